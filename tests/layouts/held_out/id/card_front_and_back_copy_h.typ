// A photocopy of both sides of a state identification card, with labels above their values.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 1in)
#set par(leading: 3pt, spacing: 5pt)
#let f(l, x) = [#text(5.5pt, rgb("#7a2c22"), l) \ #strong(upper(x))]
#let card = frame.with(width: 4.4in, height: 2.75in, radius: 10pt, inset: 10pt, fill: rgb("#f6f1e4"))
#card[#text(font: serif, 19pt, navy, strong(d.state_name)) #text(6pt)[USA] #h(1fr) *IDENTIFICATION CARD* #sym.star.filled
#line(length: 100%, stroke: navy)
#beside(columns: (1fr, 1.05in), gap: 8pt, [#beside(gap: 4pt, f("4d ID NO.", "07" + d.serial + "5"), f("3 Date of birth", day(d.date_of_birth)))
#v(2pt) #f("1, 2 Name", filed) \ #f("8 Address", [#d.street \ #d.city])
#v(2pt) #beside(gap: 4pt, f("15 Sex", d.sex), f("16 Hgt", "5-07"), f("17 Wgt", "162 lb"), f("18 Eyes", "HAZ"))
#v(2pt) #beside(gap: 4pt, f("4a Issued", day(d.issued)), f("4b Expires", day(d.expires)))
#text(6pt)[5 DD 0048#d.serial;7731 #h(8pt) NOT A LICENSE TO DRIVE]], [#rect(width: 100%, height: 1.35in, fill: luma(165)) #text(font: serif, 9pt, emph(d.name)) \ #text(7pt, red)[DONOR]])]
#v(30pt)
#card[#rect(width: 100%, height: 26pt, fill: black) #v(4pt) #text(7pt)[CLASS: ID - Identification only \ RESTRICTIONS: None \ Report a change of address within 30 days.] #v(10pt)
#stack(dir: ltr, spacing: 1.2pt, ..range(80).map(i => rect(width: (1 + calc.rem(i * i + i * 3, 7) / 2.5) * 1pt, height: 48pt, fill: black))) #v(8pt) #text(7pt)[#day(d.date_of_birth) #h(1fr) Rev 03/01/2021]]
