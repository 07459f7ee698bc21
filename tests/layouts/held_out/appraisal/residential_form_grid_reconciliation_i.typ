// The uniform residential form: subject and contract, then a comparables grid and the opinion in a sentence.
// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: (top: 0.8in, rest: 0.5in), header: [#h(1fr) #big(size: 13pt)[Uniform Residential Appraisal Report] #h(1fr) File \# R#d.serial])
#let f(..c) = table(columns: c.pos().chunks(2).map(_ => 1fr), stroke: 0.4pt, inset: 3.5pt, ..c.pos().chunks(2).map(((l, v)) => [#text(6.5pt, l) #h(3pt) #text(font: mono, 7pt, v)]))
#let sec(t) = band(fill: black, t)
#let n(c) = dollars(c).slice(1)
#set block(spacing: 2pt)
#sec[SUBJECT]
#f("Property Address", d.street, "City, State, Zip", d.city)
#f("Borrower", d.name, "Owner of Public Record", "Haldane, Peter", "County", "Marlow")
#f("Legal Description", "Lot 14, Block 3, Orchard Hill Sec. 2")
#f("Assessor's Parcel #", "14-" + d.serial, "Tax Year", "2025", "R.E. Taxes $", "4,118")
#f("Assignment Type", "[X] Purchase Transaction [ ] Refinance", "Lender/Client", "Summit Row Mortgage")
#sec[CONTRACT]
#f("Contract Price $", n(d.below.last()), "Date of Contract", day(d.earlier), "Seller is owner of record?", "Yes")
#sec[NEIGHBORHOOD]
#f("Location", "Suburban", "Property Values", "Stable", "Marketing Time", "Under 3 mths")
#f("One-Unit Price $(000) Low", n(calc.quo(d.below.first(), 100000) * 100 - 2000), "High", n(calc.quo(d.above.last(), 100000) * 100 + 4000), "Pred.", n(calc.quo(d.below.at(1), 1000)))
#sec[SITE AND IMPROVEMENTS]
#f("Area", "9,150 sf", "Zoning", "R-1", "FEMA Flood Zone", "X", "Map Date", "09/26/2014")
#f("Year Built", "1996", "Effective Age (Yrs)", "12", "Design", "Ranch", "Foundation", "Crawl")
#f("Condition", "C3; kitchen updated six to ten years ago; no needed repairs were observed.")
#pagebreak()
#sec[SALES COMPARISON APPROACH]
#let sales = (d.below.at(1), d.above.first(), d.above.at(1))
#let adj = (d.value - 100000, d.value, d.value + 200000)
#let signed(c) = (if c > 0 { "+" } else { "" }) + num(c).slice(0, -3)
#sheet(look: "grid", words: 5, columns: (1.3fr,) + (1.2fr,) * 4, ("FEATURE", "SUBJECT", "COMPARABLE SALE # 1", "COMPARABLE SALE # 2", "COMPARABLE SALE # 3"), ("Address", d.street, "418 Linden Ct", "77 Hollis Way", "2305 Brook Ln"), ("Proximity to Subject", "", "0.21 miles NE", "0.48 miles S", "0.66 miles W"), ("Sale Price", dollars(d.below.last()), ..sales.map(dollars)), ("Sale or Financing", "", "ArmLth Conv;0", "ArmLth FHA;0", "ArmLth Cash;0"), ("Date of Sale/Time", "", "s12/25;c11/25", "s11/25;c10/25", "s10/25;c09/25"), ("Condition", "C3", "C4", "C3", "C2"), ("Gross Living Area", "1,780 sq.ft.", "1,655 sq.ft.", "1,840 sq.ft.", "1,910 sq.ft."), ("Net Adjustment (Total)", "", ..adj.zip(sales).map(((a, s)) => signed(a - s))), ("Adjusted Sale Price", "", ..adj.map(dollars)))
#f("Date of Prior Sale/Transfer", "06/14/2017", "Price of Prior Sale/Transfer", dollars(calc.quo(d.value, 150000) * 100000), "Effective Date of Data Source(s)", day(d.signed))
#f("Indicated Value by Sales Comparison Approach $", n(d.value))
#sec[RECONCILIATION]
#f("Indicated Value by: Sales Comparison $", n(d.value), "Cost Approach (if developed) $", n(d.above.first() + 41200), "Income Approach (if developed) $", "")
#frame[Most weight goes to the sales comparison approach. This appraisal is made \[X\] "as is". \ \
*Having inspected the interior and exterior, and subject to the stated scope of work and limiting conditions, my (our) opinion of the market value, as defined, of the subject real property is \$* #underline(text(font: mono, n(d.value))) *, as of* #underline(text(font: mono, day(d.effective_date))) *, which is the date of inspection and the effective date of this appraisal.*]
#sec[APPRAISER]
#f("Name", "Corinne Vasquez-Hale", "Company Name", "Hale Valuation Services")
#f("Date of Signature and Report", day(d.signed), "State Certification #", "CR-20417", "Expiration Date", "06/30/2028")
