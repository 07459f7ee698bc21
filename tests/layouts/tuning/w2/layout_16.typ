// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#let copy(title) = block(height: 4.7in)[
  #set block(spacing: 0pt)
  #let boxes = over.with(label: 5.5pt)
  #boxes((2fr, 1fr), title, "", "OMB No. 1545-0008", big(size: 11pt, str(d.year)))
  #boxes(3, "a Employee's soc. sec. no.", d.ssn, "1 Wages, tips, other comp.", ..w2-boxes().slice(1, 4), "b Employer ID number (EIN)", "00-7" + d.serial, ..w2-boxes().slice(4, 8), "d Control number", d.serial, ..w2-boxes().slice(8, 12))
  #boxes(1, "c Employer's name, address, and ZIP code", firm, "e Employee's name, address, and ZIP code", home)
  #boxes(3, "15 State", d.state, "16 State wages, tips, etc.", bare(d.wages), "17 State income tax", bare(d.state_tax))
  #v(4pt) Form W-2 Wage and Tax Statement #h(1fr) Dept. of the Treasury - IRS
]
#beside(columns: (1fr, 1fr), ..("Copy B - Federal Tax Return", "Copy 2 - State Tax Return", "Copy C - Employee's Records", "Copy 2 - Local Tax Return").map(copy))
