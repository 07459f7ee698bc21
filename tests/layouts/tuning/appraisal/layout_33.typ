// shows: name value effective_date
#import "/parts.typ": *
#show: paper(size: 8.5pt, header: context text(7pt)[Uniform Residential Appraisal Report #h(1fr) Reference ID #d.serial #h(10pt) Page #counter(page).display() of 2])
#let tab(body) = block(above: 14pt, below: 6pt, sticky: true, width: 100%, stroke: (bottom: 1.5pt), box(fill: black, inset: 4pt, radius: (top: 4pt), text(white, strong(body))))
#let facts(..cells) = table(columns: (1fr, 1fr), inset: 3.5pt, stroke: (bottom: 0.3pt + gray, rest: none), ..cells.pos().chunks(2).map(((label, value)) => (strong(label), value)).flatten())
#let sold = (d.below.first(), d.above.last(), d.below.at(1))
#let adjusted = (d.below.last(), d.above.first(), d.value)
#big[Uniform Residential Appraisal Report] \ #big(size: 11pt)[#d.street, #d.city]
#tab[SUMMARY]
#beside(facts("Opinion of Market Value", dollars(d.value), "Market Value Condition", "As Is", "Effective Date of Appraisal", day(d.effective_date), "Assignment Reason", "Purchase", "Borrower Name", d.name, "Current Owner of Public Record", "Walter Penhallow", "Contract Price", dollars(d.below.last()), "Listing Status", "Pending", "Property Valuation Method", "Traditional Appraisal", "Appraiser Name", "Ingrid Solvang"), rect(width: 100%, height: 2.2in, fill: luma(190)))
#tab[Property Description]
#beside(facts("Construction Method", "Site Built", "Attachment Type", "Detached", "Overall Quality", "Q4", "Overall Condition", "C3"), facts("Property Rights Appraised", "Fee Simple", "Year Built", "1998", "Finished Area Above Grade", "1,842 Sq. Ft.", "Zoning Compliance", "Legal"))
#tab[Assignment Information]
#beside(facts("Client/Lender", "Pellworth Lending", "Seller Name", "Walter Penhallow", "Contract Date", day(d.earlier)), facts("Exterior Inspection", "Physical", "Interior Inspection", "Physical", "Appraiser Fee", "$625"))
#tab[Market]
#beside(facts("Active Listings", "14", "Median List Price", dollars(d.above.at(1)), "Median Days on Market", "31"), facts("Sales in Past 12 Months", "58", "Lowest Sale Price", dollars(d.below.first()), "Highest Sale Price", dollars(d.above.last())))
#pagebreak()
#tab[Sales Comparison Approach]
#sheet(look: "grid", ("", "Subject Property", "Comparable #1", "Comparable #2", "Comparable #3"), ("Property Address", d.street, "41 Wren Ct", "807 Mill Ln", "16 Ash Pl"), ("Proximity to Subject", "", "0.3 Miles N", "0.6 Miles SE", "0.8 Miles W"), ("Contract Price", dollars(d.below.last()), "", "", ""), ("Sale Price", "", sold.map(dollars)), ("Site Size", "9,150 Sq. Ft.", "8,700 Sq. Ft.", "11,020 Sq. Ft.", "9,400 Sq. Ft."), ("Bedrooms", "3", "3", "4", "3"), ("Overall Condition", "C3", "C4", "C2", "C3"), ("Net Adjustment Total", "", adjusted.zip(sold).map(((after, before)) => dollars(after - before))), ("Adjusted Price", "", adjusted.map(dollars)))
#tab[Reconciliation]
#sheet(look: "grid", ("", "Sales Comparison Approach", "Income Approach", "Cost Approach"), ("Indicated Value", dollars(d.value), "Not developed", dollars(d.above.at(1))))
The sales comparison approach has the most weight, since buyers in this market price homes by recent sales. Reasonable exposure time is 30 to 60 days.
#tab[Signature]
#facts("Appraiser", "Ingrid Solvang", "Date of Signature and Report", day(d.signed), "Level", "Certified Residential", "State", d.state, "Expires", "06/30/2028")
