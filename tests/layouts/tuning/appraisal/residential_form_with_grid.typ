// A lender's residential form: subject and contract on page one, comparables and reconciliation on page two.
// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: (top: 0.8in, rest: 0.5in), header: [#h(1fr) #big(size: 13pt)[Uniform Residential Appraisal Report] #h(1fr) File \# #d.serial])
#let n(c) = dollars(c).slice(1)
#let u(x) = underline(offset: 2pt, text(font: ("Liberation Mono", mono), size: 8pt, x))
#let ln(..c) = block(width: 100%, stroke: (bottom: 0.3pt), inset: 3pt, spacing: 0pt, c.pos().chunks(2).map(((a, b)) => [#a #h(3pt) #text(font: ("Liberation Mono", mono), size: 8pt, b)]).join(h(1fr)))
#let b = band.with(fill: black)
#let price = d.below.last()
#b[SUBJECT]
#ln("Property Address", d.street, "City, State, Zip", d.city) #ln("Borrower", d.name, "Owner of Public Record", "Harold & Edith Vance", "County", "Marlow") #ln("Legal Description", "Lot 14 Blk 3 Larkfield Addn", "Assessor's Parcel #", "18-" + d.serial) #ln("Tax Year", "2025", "R.E. Taxes $", "3,914", "Special Assessments $", "0", "HOA $", "0") #ln("Property Rights Appraised", "[X] Fee Simple [ ] Leasehold", "Assignment Type", "[X] Purchase [ ] Refinance") #ln("Lender/Client", "Summit Row Mortgage", "Address", d.office)
#b[CONTRACT] #ln("Contract Price $", n(price), "Date of Contract", day(d.earlier), "Seller is owner of record?", "[X] Yes") #ln("Financial assistance", "$3,000;;Closing costs paid by seller")
#b[NEIGHBORHOOD] #ln("Location", "Suburban", "Property Values", "Stable", "Marketing Time", "Under 3 mths") #ln("One-Unit Housing Price $(000) Low", str(calc.quo(d.value, 140000)), "High", str(calc.quo(d.value, 70000)), "Pred.", str(calc.quo(d.below.at(1), 100000)))
#b[SITE] #ln("Area", "9,150 sf", "Zoning", "R-1", "FEMA Flood Zone", "X", "FEMA Map Date", "09/26/2014")
#b[IMPROVEMENTS] #ln("Design (Style)", "Ranch", "Year Built", "1994", "Effective Age (Yrs)", "15") #ln("Finished area above grade contains:", "7 Rooms 3 Bedrooms 2.0 Bath(s) 1,742 Square Feet") #ln("Condition", "C3;Kitchen-updated-six to ten years ago;No repairs are needed.")
#pagebreak() #b[SALES COMPARISON APPROACH]
#let cs = (d.below.first(), d.above.first(), d.above.last())
#let adj = (d.below.last(), d.value, d.above.at(1))
#let df = cs.zip(adj).map(((c, a)) => (if a > c { "+" }) + dollars(a - c).replace("$", ""))
#sheet(look: "grid", words: 5, columns: (1.3fr, 1fr, 1.2fr, 1.2fr, 1.2fr), ("FEATURE", "SUBJECT", "COMPARABLE SALE # 1", "COMPARABLE SALE # 2", "COMPARABLE SALE # 3"), ("Address", d.street, "41 Wren Ct", "806 Alder Ln", "1290 Birch Way"), ("Proximity to Subject", "", "0.31 miles NE", "0.54 miles S", "0.78 miles W"), ("Sale Price", dollars(price), ..cs.map(dollars)), ("Date of Sale/Time", "", "s12/25;c11/25", "s01/26;c12/25", "s11/25;c10/25"), ("Gross Living Area", "1,742 sq. ft.", "1,610 sq. ft.", "1,835 sq. ft.", "1,880 sq. ft."), ("Garage/Carport", "2ga2dw", "2ga2dw", "2ga2dw", "2ga2dw"), ("Net Adjustment (Total)", "", ..df), ("Adjusted Sale Price of Comparables", "", ..adj.map(dollars)))
#ln("Date of Prior Sale/Transfer", "05/17/2011", "Price of Prior Sale", dollars(calc.quo(d.value, 200000) * 100000), "Effective Date of Data Source(s)", day(d.signed))
#b[RECONCILIATION]
#ln("Indicated Value by: Sales Comparison Approach $", n(d.value), "Cost Approach (if developed) $", n(d.above.first()), "Income Approach $", "N/A")
#v(4pt) Sale 2 is the closest match and is weighted most. This appraisal is made [X] "as is".

*Having inspected the home inside and out, and subject to the stated limiting conditions, my (our) opinion of the market value, as defined, of the real property covered by this report is \$* #u(n(d.value)) *, as of* #u(day(d.effective_date)) *, the date of inspection and the effective date of this appraisal.*
#b[APPRAISER] #ln("Name", "Corinne Haldane", "Date of Signature and Report", day(d.signed)) #ln("State Certification #", "CR-00418", "Expiration Date of Certification or License", "06/30/2028")
