// A state identification card, both faces copied onto one sheet, with LN and FN labels and a ghost date of birth.
// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: 1.1in)
#let it(l, v, ink: black) = box[#text(5.5pt, navy, l) #text(ink, strong(upper(v)))]
#let card = frame.with(width: 4.2in, height: 2.65in, radius: 10pt, inset: 9pt, fill: rgb("#f6f2e2"))
#card[#text(17pt, navy, font: serif, weight: "bold", d.state_name) #text(6pt)[USA] #h(1fr) #text(navy)[*IDENTIFICATION CARD*] ★ #v(-6pt) #line(length: 100%, stroke: navy) #v(-5pt)
#beside(columns: (1.1in, 1fr), gap: 9pt, [#rect(width: 1.1in, height: 1.4in, fill: luma(165)) #v(-5pt) #text(9pt, font: serif, style: "italic", d.name)], [#set par(leading: 5pt, spacing: 8pt)
#it("ID", "Y" + d.serial + "8", ink: maroon) \ #it("EXP", day(d.expires), ink: maroon) \ #it("LN", surname) \ #it("FN", given) \ #text(7pt, upper[#d.street \ #d.city]) \ #it("DOB", day(d.date_of_birth), ink: maroon) #h(1fr) #text(11pt, gray, day(d.date_of_birth, form: "[month][day][year]"))

#it("SEX", d.sex) #h(8pt) #it("HAIR", "BLK") #h(8pt) #it("EYES", "HZL") \ #it("HGT", "5'-07\"") #h(8pt) #it("WGT", "158 lb") #h(8pt) #text(6pt)[DONOR] \ #text(6pt)[DD #day(d.issued)#d.serial/AAFD] #h(1fr) #it("ISS", day(d.issued))])]
#v(30pt)
#card[#rect(width: 100%, height: 26pt, fill: black) #text(7pt)[THIS CARD DOES NOT PERMIT ITS HOLDER TO DRIVE. \ Report a change of address to the department within 30 days.]
#stack(dir: ltr, spacing: 1.3pt, ..range(70).map(i => rect(width: (0.6 + calc.rem(i * i + 3 * i, 7) * 0.4) * 1pt, height: 46pt, fill: black)))
#text(6.5pt)[#d.serial 0418 2207 #h(1fr) Rev 08/29/2019]]
