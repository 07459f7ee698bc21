// A home appraisal's opening summary of features, then the comparison grid and reconciliation.
// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let n(c) = dollars(c).slice(1)
#align(right)[File No. R#d.serial] #align(center, big[SUMMARY OF SALIENT FEATURES]) #v(12pt)
#let part(title, ..c) = frame(inset: 0pt, below: 0pt, above: 0pt, grid(columns: (1.1in, 2.2in, 1fr), inset: 6pt, grid.cell(rowspan: calc.quo(c.pos().len(), 2), fill: pale, align: horizon, text(7pt, strong(title))), ..c))
#part("SUBJECT INFORMATION", "Subject Address", d.street, "Legal Description", "Lot 14, Block 3, Heron Glen Addition", "City, State, Zip", d.city, "Census Tract", "0114.02")
#part("SALES PRICE", "Sale Price", "$ " + n(d.below.last()), "Date of Sale", day(d.earlier))
#part("CLIENT", "Borrower", d.name, "Lender/Client", "Tidewater Home Lending", "Owner of Public Record", "Pruitt, Harold & Elaine")
#part("DESCRIPTION OF IMPROVEMENTS", "Size (Square Feet)", "1,840", "Price per Square Foot", "$ " + num(calc.quo(d.below.last(), 1840)), "Age", "27", "Condition", "C3", "Rooms / Bedrooms / Baths", "7 / 3 / 2.1")
#part("APPRAISER", "Appraiser", "Corinne Vasquez-Hale", "Date of Report", day(d.signed), "Date of Appraised Value", day(d.effective_date))
#part("VALUE", "Final Estimate of Value", "$ " + n(d.value))
#pagebreak()
#band[SALES COMPARISON APPROACH]
#let comps = (d.below.first(), d.above.first(), d.below.at(1))
#let adj = (d.value - 100000, d.value + 200000, d.value)
#sheet(look: "grid", ("FEATURE", "SUBJECT", "COMPARABLE # 1", "COMPARABLE # 2", "COMPARABLE # 3"), ("Proximity", "", "0.21 miles N", "0.48 miles SE", "0.66 miles W"), ("Sale Price", ..((d.below.last(),) + comps).map(c => "$ " + n(c))), ("Gross Living Area", "1,840 sq.ft.", "1,655 sq.ft.", "1,990 sq.ft.", "1,760 sq.ft."), ("Net Adjustment (Total)", "", ..comps.zip(adj).map(((c, a)) => dollars(a - c))), ("Adjusted Sale Price", "", ..adj.map(c => "$ " + n(c))))
#band[RECONCILIATION]
Indicated Value by: Sales Comparison Approach \$ #n(d.value) #h(10pt) Cost Approach (if developed) \$ #n(d.above.at(1)) #h(10pt) Income Approach \$ N/A

Most weight rests on the third sale, the nearest in size. Having viewed the home inside and out, I conclude a market value, as is, of \$ #n(d.value) as of #day(d.effective_date).

Corinne Vasquez-Hale, Certified Residential Appraiser #h(1fr) Signed #day(d.signed) #h(1fr) License expires 06/30/2028
