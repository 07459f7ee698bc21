// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 8pt)
#let copy(title) = block(height: 4.6in)[
  #set block(spacing: 0pt)
  #beside(gap: 0pt, columns: (2fr, 3fr), over(1, "Form W-2 Wage and Tax Statement", big(str(d.year)), "c Employer's name, address, and ZIP code", upper(firm), "e Employee's name, address, and ZIP code", upper(home), "a Employee's SSN", masked), over(2, ..w2-boxes(form: num), "16 State wages, tips, etc.", num(d.wages), "17 State income tax", num(d.state_tax)))
  #v(5pt) #title #h(1fr) OMB No. 1545-0008
]
#copy[Copy B To Be Filed With Employee's FEDERAL Tax Return] #perforation #copy[Copy C For EMPLOYEE'S RECORDS]
