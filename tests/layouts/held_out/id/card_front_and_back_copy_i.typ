// A photocopy of both sides of a license: short labels without numbers, LN and FN, and a repeated birth date.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 1.2in)
#let it(l, v, ink: black, size: 9pt) = [#text(6.5pt, navy, l) #text(size, ink, strong(upper(v)))]
#let card = frame.with(width: 4.4in, height: 2.75in, radius: 10pt, inset: 9pt)
#card(fill: rgb("#f5f2e2"))[
  #text(19pt, navy, font: serif, strong(d.state_name)) #text(6pt)[USA] #h(1fr) #text(navy)[*DRIVER LICENSE*] #h(8pt) #text(14pt, orange)[★]
  #v(0pt)
  #beside(columns: (1.1in, 1fr, 0.85in), gap: 7pt, [#rect(width: 100%, height: 1.45in, fill: luma(165)) #v(-5pt) #text(9pt, font: serif, emph(d.name))], [
    #set par(leading: 5pt)
    #it("DL", "Y4" + d.serial, ink: maroon, size: 12pt) \ #it("EXP", day(d.expires), ink: maroon, size: 10pt) \ #it("LN", surname, size: 10pt) \ #it("FN", given, size: 10pt) \ #text(7pt, upper[#d.street \ #d.city]) \ #it("DOB", day(d.date_of_birth), ink: maroon, size: 10pt) \ #it("RSTR", "CORR LENS", size: 7pt) \
    #it("SEX", d.sex, size: 7pt) #h(6pt) #it("HAIR", "BLK", size: 7pt) #h(6pt) #it("EYES", "BRN", size: 7pt) \ #it("HGT", "5'-07\"", size: 7pt) #h(6pt) #it("WGT", "158 lb", size: 7pt) \ #it("DD", day(d.issued) + "61207/AAFD", size: 6.5pt)],
    [#it("CLASS", "C") \ #it("END", "NONE") #v(14pt) #rect(width: 0.45in, height: 0.55in, fill: luma(210)) #text(8pt, gray, day(d.date_of_birth).replace("/", "")) \ #text(6.5pt, navy)[ISS] \ #strong(day(d.issued))])
]
#v(30pt)
#card[#rect(width: 100%, height: 26pt, fill: black) #text(7pt)[CLASS: C - Non-commercial vehicles up to 26,000 lb GVWR \ ENDORSEMENTS: None \ RESTRICTIONS: 01 - Corrective lenses required]
  #stack(dir: ltr, ..range(90).map(i => rect(width: (1 + calc.rem(i * i, 3)) * 1.3pt, height: 42pt, fill: if calc.even(i) { black } else { white })))
  #text(6.5pt)[Report a change of address within 10 days. #h(1fr) Rev 08/29/2019]]
