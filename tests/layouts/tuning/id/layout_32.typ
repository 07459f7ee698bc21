// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 8pt, margin: 1in)
#let card = frame.with(width: 2.6in, height: 4.1in, radius: 10pt, inset: 9pt, fill: rgb("#e9f2ee"))
#let field(code, label, value) = box[#text(5.5pt, navy)[#code #label] #strong(value)]
#let dashed = day.with(form: "[month]-[day]-[year]")
#beside(card[
  #align(center)[#big(size: 16pt, fill: navy, upper(d.state_name)) \ #text(7pt)[COMMERCIAL DRIVER LICENSE #h(4pt) USA]]
  #beside(columns: (1in, 1fr), gap: 7pt, rect(width: 100%, height: 1.3in, fill: luma(165)))[
    #field("4d", "No.", "C" + d.serial + "71") \ #field("9", "Class", "B") #field("9a", "End", "P") \ #field("12", "Restr", "NONE") \ #field("4a", "Issued", dashed(d.issued)) \ #field("4b", "Expires", dashed(d.expires)) \ #field("3", "Birth date", dashed(d.date_of_birth))
  ]
  #text(5.5pt, navy)[1,2] #big(size: 9.5pt, upper(filed)) \ #text(5.5pt, navy)[8] #upper(d.street) \ #h(5pt) #upper(d.city)

  #field("15", "Sex", d.sex) #h(1fr) #field("16", "Hgt", "5'-08\"") #h(1fr) #field("17", "Wgt", "165 lb") #h(1fr) #field("18", "Eyes", "BRO") \ #field("5", "DD", "0194" + d.serial + "88213") #h(1fr) *DONOR*

  #text(13pt, font: serif, emph(d.name)) #h(1fr) #text(gray, short(d.date_of_birth))
], card[
  #rect(width: 100%, height: 0.4in, fill: black)
  *CLASS:* B - Single vehicle of 26,001 lbs or more \ *ENDORSEMENTS:* P - Passenger \ *RESTRICTIONS:* None

  Report a change of address within 30 days. This license remains the property of the state.
  #stack(dir: ltr, spacing: 1.5pt, ..range(46).map(i => rect(width: (1 + calc.rem(i * i, 3)) * 1.1pt, height: 0.7in, fill: black)))
  Inventory 2210#d.serial #h(1fr) Rev 07-01-2021
])
