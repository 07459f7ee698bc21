// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.4in)
#let boxes = over.with(label: 5.5pt)
#let copy(title) = block(height: 3.2in)[
  #set block(spacing: 0pt)
  #beside(columns: (1.5fr, 1fr, 2fr), gap: 0pt)[
    #boxes(1, stroke: none, "Form", [#big(size: 11pt)[W-2] *Wage and Tax Statement* #h(6pt) #big(size: 13pt, str(d.year))])
    #boxes(1, "c Employer's name, address, and ZIP code", upper(firm), "e Employee's name, address, and ZIP code", [#upper(filed) \ #upper(d.street) \ #upper(d.city)])
  ][
    #boxes(1, "7 Social security tips", hide[0], "8 Allocated tips", hide[0], "10 Dependent care benefits", hide[0], "b Employer identification number (EIN)", "00-4" + d.serial, "a Employee's social security no.", masked, "d Control number", "0412-" + d.serial)
  ][
    #boxes(2, ..w2-boxes().slice(0, 12), "11 Nonqualified plans", hide[0], "12a See instructions for box 12", [D #h(1fr) #bare(d.deferred)], "13 Statutory emp. / Retirement plan / Sick pay", align(center)[X], "12b", [DD #h(1fr) 7418.16], "14 Other", [UNION #h(1fr) 384.00], "12c", [W #h(1fr) 600.00])
  ]
  #boxes((0.5fr, 1.2fr) + (1fr,) * 5, "15 State", d.state, "Employer's state ID no.", "52-" + d.serial, "16 State wages, tips, etc.", bare(d.wages), "17 State income tax", bare(d.state_tax), "18 Local wages, tips, etc.", bare(d.social_wages), "19 Local income tax", bare(calc.quo(d.social_wages, 100)), "20 Locality name", upper(d.city.split(",").first()))
  #v(4pt) *#title* #h(1fr) #text(5.5pt)[This information is being furnished to the Internal Revenue Service. OMB No. 1545-0029 #h(6pt) Dept. of the Treasury - IRS]
]
#("Copy B To Be Filed With Employee's FEDERAL Tax Return", "Copy C For EMPLOYEE'S RECORDS", "Copy 2 For State, City, or Local Tax Return").map(copy).join(perforation)
