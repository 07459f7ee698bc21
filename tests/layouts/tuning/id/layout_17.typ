// shows: name expires state sex date_of_birth
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#frame(width: 3.9in, radius: 8pt, fill: rgb("#fbf3df"))[
  #big(fill: navy, d.state_name) #text(6pt)[USA] #h(1fr) *DRIVER'S LICENSE*
  #beside(columns: (0.95in, 1fr), gap: 8pt, rect(width: 100%, height: 1.25in, fill: luma(160)))[
    DL *Y#(d.serial)3* \ EXP #text(red.darken(20%), strong(day(d.expires))) #h(1fr) CLASS C \ LN *#upper(surname)* \ FN *#upper(given)* \ #text(7pt, upper(d.street + ", " + d.city)) \ DOB *#day(d.date_of_birth)* \ SEX *#d.sex* #h(6pt) HAIR *BLK* #h(1fr) ISS *#day(d.issued)*
  ]
]
