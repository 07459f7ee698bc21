// A home appraisal as delivered: a summary of salient features, then the form's sales grid and reconciliation.
// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 8.5pt, header: align(right, text(7pt)[File No. R#d.serial]))
#let sec(t, body) = block(spacing: 0pt, table(columns: (16pt, 1fr), stroke: 0.7pt, inset: (3pt, 7pt), table.cell(fill: black, align: center + horizon, rotate(-90deg, reflow: true, text(6pt, white, strong(t)))), body))
#let p(..c) = grid(columns: (2in, 1fr), row-gutter: 11pt, ..c)
#align(center, big[SUMMARY OF SALIENT FEATURES]) #v(8pt)
#sec("SUBJECT", p("Subject Address", d.street, "City, State, Zip", d.city, "Legal Description", "Lot 14, Block 3, Heron Meadows Sec. 2", "Census Tract", "0412.07"))
#sec("PRICE", p("Sale Price", "$ " + dollars(d.below.last()).slice(1), "Date of Sale", day(d.earlier)))
#sec("CLIENT", p("Borrower", d.name, "Lender/Client", "Bluestem Home Lending"))
#sec("IMPROVEMENTS", p("Size (Square Feet)", "1,840", "Price per Square Foot", usd(calc.quo(d.below.last(), 1840)), "Age", "27", "Condition", "C3", "Bedrooms", "3", "Baths", "2.1"))
#sec("APPRAISER", p("Appraiser", "Corinne Vasquez-Thorne", "Date of Appraised Value", day(d.effective_date), "Date of Report", day(d.signed)))
#sec("VALUE", p("Final Estimate of Value", "$ " + dollars(d.value).slice(1)))
#pagebreak() #align(center, big[Uniform Residential Appraisal Report])
#let cs = (d.below.at(1), d.above.at(0), d.above.at(1))
#let adj = (d.value - 100000, d.value, d.value + 200000)
#sec("SALES COMPARISON APPROACH", [#sheet(look: "grid", columns: (1.4fr,) + (1fr,) * 4, ("FEATURE", "SUBJECT", "COMPARABLE # 1", "COMPARABLE # 2", "COMPARABLE # 3"), ("Address", d.street, "88 Plover Ct", "1407 Sedge Ln", "52 Wicker Way"), ("Proximity to Subject", "", "0.21 miles NE", "0.48 miles S", "0.66 miles W"), ("Sale Price", dollars(d.below.last()), ..cs.map(dollars)), ("Location", ..("N;Res;",) * 4), ("Condition", "C3", "C4", "C3", "C2"), ("Gross Living Area", "1,840 sq.ft.", "1,765 sq.ft.", "1,930 sq.ft.", "1,988 sq.ft."), ("Net Adjustment (Total)", "", ..cs.zip(adj).map(((c, a)) => dollars(a - c))), ("Adjusted Sale Price", "", ..adj.map(dollars))) Indicated Value by Sales Comparison Approach #dollars(d.value)])
#sec("RECONCILIATION", [*Indicated Value by: Sales Comparison Approach* #dollars(d.value) #h(8pt) *Cost Approach (if developed)* #dollars(d.above.first()) #h(8pt) *Income Approach* \$ N/A

The second sale needed the fewest adjustments and carries the most weight. The appraisal is made "as is".

*Having inspected the property inside and out, and subject to the stated limiting conditions, my opinion of its market value is #dollars(d.value), as of #day(d.effective_date), the date of inspection and the effective date of this appraisal.*])
