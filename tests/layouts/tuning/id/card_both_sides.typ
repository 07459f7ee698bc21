// A photocopy of both sides of a license, with each value under its label and the birth date repeated large.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 1in)
#set par(leading: 3pt)
#let f(l, x) = [#text(5.5pt, rgb("#245c4a"), l) \ #strong(upper(x))]
#let card = frame.with(width: 4.7in, height: 2.95in, radius: 11pt, inset: 10pt, fill: rgb("#eef4ec"))
#card[#text(19pt, rgb("#245c4a"), font: serif, weight: "bold", d.state_name) #h(4pt) #text(6pt)[USA] #h(1fr) *DRIVER'S LICENSE* #h(5pt) ★
 #beside(columns: (1.15in, 1fr), gap: 9pt, [#rect(width: 100%, height: 1.5in, fill: luma(175)) #text(font: serif, style: "italic", d.name) #v(2pt) #text(7pt, maroon)[♥ DONOR]],
 [#set block(spacing: 7pt)
 #beside(gap: 4pt, f("4d Customer identifier", "T" + d.serial + "07"), f("3 Date of birth", day(d.date_of_birth)))
 #block(f("1,2 Name", [#surname, \ #given])) #block(f("8 Address", text(8pt)[#d.street \ #d.city]))
 #grid(columns: (1fr,) * 4, row-gutter: 7pt, f("15 Sex", d.sex), f("16 Height", "5-07"), f("18 Eyes", "HAZ"), f("9 Class", "C"))
 #beside(gap: 4pt, f("4a Iss", day(d.issued)), f("4b Exp", day(d.expires)), f("12 Restrictions", "B"))
 #text(6pt)[5 DD 0#d.serial#d.serial.rev()] #h(1fr) #text(12pt, luma(120), day(d.date_of_birth, form: "[month][day][year repr:last_two]"))])]
#v(24pt)
#card[#rect(width: 100%, height: 24pt, fill: black) #text(7.5pt)[CLASS: C - Non-commercial vehicles to 26,000 lbs \ ENDORSEMENTS: None \ RESTRICTIONS: B - Corrective lenses] #v(6pt)
 #stack(dir: ltr, spacing: 1.2pt, ..range(85).map(i => rect(width: (0.7 + calc.rem(i * i + 3 * i, 7) / 2.5) * 1pt, height: 55pt, fill: black)))
 #text(7pt)[Report a new address within 30 days. #h(1fr) Rev 03/14/2021]]
