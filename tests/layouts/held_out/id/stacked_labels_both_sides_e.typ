// A photocopy of both sides of a state identification card, with each label above its value.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: 1in)
#set par(leading: 3pt)
#let f(l, v) = [#text(5.5pt, rgb("#1d5a4a"), l) \ #strong(upper(v))]
#let card = block.with(width: 4.4in, height: 2.8in, radius: 10pt, stroke: 0.6pt, inset: 10pt)
#card(fill: rgb("#eef5ec"))[
  #text(19pt, rgb("#1d5a4a"), font: serif, weight: "bold", d.state_name) #text(6pt)[USA] #h(1fr) *IDENTIFICATION CARD* #v(7pt)
  #beside(columns: (1.15in, 1fr), gap: 9pt, [#rect(width: 100%, height: 1.45in, fill: luma(175)) #v(-4pt) #text(10pt, font: serif, style: "italic", d.name)],
    grid(columns: (1.1fr, 1fr, 1fr), row-gutter: 7pt,
      f("Customer Number", "T" + d.serial + "08"), f("Date of Birth", day(d.date_of_birth)), [],
      grid.cell(colspan: 3, f("Name", filed)), grid.cell(colspan: 3, f("Address", [#d.street \ #d.city])),
      f("Sex", d.sex), f("Height", "5 FT 7 IN"), f("Eyes", "HAZ"),
      f("Iss REN", day(d.issued)), f("Exp", day(d.expires)), f("Organ Donor", "Yes"),
      grid.cell(colspan: 3, text(6pt)[DD 0#d.serial\4471 #h(1fr) *NOT A LICENSE TO DRIVE*])))
]
#v(24pt)
#card(fill: luma(248))[
  #stack(dir: ltr, ..range(90).map(i => rect(width: (1 + calc.rem(i * i + 3 * i, 5)) * 1pt, height: 52pt, fill: if calc.even(i) { black } else { white })))
  CLASS: None - identification only \ RESTRICTIONS: None #v(4pt) Report a new address to the department within 30 days. #v(1fr) #day(d.date_of_birth) #h(1fr) Rev. 04/17/2023
]
