// A transmittal letter, then a summary with comparable sales and a reconciliation in running text.
// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 10pt, font: serif, margin: 0.85in)
#align(center)[#big[Thornbury Valuation Services] \ #d.office, #d.city]
#v(14pt) #long(d.signed)

Lakemont Mortgage Company \ Collateral Review Desk

#pairs("Re:", "Property:  " + d.street + ", " + d.city, "", "Borrower:  " + d.name, "", "File No.:  R-" + d.serial)

As you asked, I have inspected the dwelling named above and prepared the attached report for use in a mortgage decision. The interest valued is the fee simple.

On the evidence set out there, I conclude that the property's market value as of #long(d.effective_date) was:
#align(center, big(dollars(d.value)))
That opinion is bound by the assumptions and limiting conditions in the report.

Respectfully, \ \ Imogen Thornbury, Certified Residential Appraiser \ Certificate CR-20817, expires 06/30/2028
#pagebreak()
#set text(8.5pt, font: sans)
#band(fill: black)[SALES COMPARISON APPROACH #h(1fr) File No. R-#d.serial]
#let comps = (d.below.last(), d.above.first(), d.above.at(1))
#let adj = (comps.at(0) + 200000, comps.at(1) - 100000, comps.at(2) - 250000)
#sheet(look: "grid", columns: (1.3fr,) + (1fr,) * 4, ("FEATURE", "SUBJECT", "COMP 1", "COMP 2", "COMP 3"), ("Address", d.street, "41 Heron Ct", "907 Sumac Ln", "18 Kiln Rd"), ("Sale Price", dollars(d.below.at(1)), ..comps.map(dollars)), ("Date of Sale", "Pending", ..(day(d.earlier),) * 3), ("Gross Living Area", "1,740 sq.ft.", "1,700 sq.ft.", "1,760 sq.ft.", "1,790 sq.ft."), ("Net Adjustment", "", "+2,000", "-1,000", "-2,500"), ("Adjusted Sale Price", "", ..adj.map(dollars)))
#band(fill: black)[RECONCILIATION]
*Indicated Value by: Sales Comparison Approach* #dollars(d.value) #h(8pt) *Cost Approach (if developed)* #dollars(d.above.last()) #h(8pt) *Income Approach* N/A

The sales carry the most weight. The appraisal is made "as is". Site value is estimated at #dollars(calc.quo(d.value, 500000) * 100000).
#over(3, "Effective Date of Appraisal", day(d.effective_date), "Date of Signature and Report", day(d.signed), "Contract Price", dollars(d.below.at(1)))
