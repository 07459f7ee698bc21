// A photocopy of both faces of a state license, with the dates set under their labels and a ghost birth date.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 1.2in)
#let f(l, v) = [#text(5.5pt, navy, l) \ #strong(upper(v))]
#let card = frame.with(width: 4.5in, height: 2.85in, radius: 10pt, inset: 9pt, fill: rgb("#f3efe2"))
#card[#text(20pt, navy, font: serif, style: "italic", d.state_name) #text(6pt)[USA] #h(1fr) #big(size: 10pt, fill: navy)[DRIVER'S LICENSE] #h(6pt) #box(circle(radius: 6pt, fill: olive))
#v(-10pt) #set par(leading: 3pt, spacing: 6pt)
#v(6pt) #beside(columns: (1.1in, 1fr), gap: 9pt, [#rect(width: 100%, height: 1.45in, fill: luma(160)) #text(9pt, font: serif, style: "italic", d.name)], [
#grid(columns: (1.3fr, 1fr), row-gutter: 7pt, f("Customer identifier", "T61-" + d.serial), f("Date of birth", day(d.date_of_birth)), grid.cell(colspan: 2, f("Name", filed)), grid.cell(colspan: 2, f("Address", [#d.street \ #d.city])))
#grid(columns: (1fr, 1fr, 1fr, 1.4fr), row-gutter: 7pt, f("Sex", d.sex), f("Class", "D"), f("Height", "5-07"), f("Iss REN", day(d.issued)), f("Eyes", "HAZ"), f("Restr", "C"), f("Endorse", "None"), f("Exp", day(d.expires)))
#text(6pt)[DD 08#d.serial;417 #h(8pt) ORGAN DONOR] #h(1fr) #text(10pt, gray, day(d.date_of_birth, form: "[month][day][year repr:last_two]"))])]
#v(24pt)
#card(fill: luma(245))[#rect(width: 100%, height: 24pt, fill: luma(30)) #text(7.5pt)[CLASS: D - Passenger vehicles under 26,001 lbs. \ RESTRICTIONS: C - Corrective lenses \ ENDORSEMENTS: None] #v(2pt) #stack(dir: ltr, spacing: 1.4pt, ..range(78).map(i => rect(width: (1 + calc.rem(i * i + i * 3, 7) / 2.5) * 1pt, height: 50pt, fill: black, inset: 0pt))) #text(6.5pt)[Report a change of address within 30 days. #h(1fr) Rev 03/14/2021]]
