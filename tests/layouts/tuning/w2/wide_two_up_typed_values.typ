// Two wide copies with typewritten values, the form's title down the left, and the wage boxes in three columns.
// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 8pt)
#let t(x) = text(9pt, font: ("Liberation Mono", mono), upper(x))
#let o(c, ..x) = over(c, label: 6pt, ..x.pos().enumerate().map(((i, v)) => if calc.odd(i) { t(v) } else { v }))
#let copy(c) = { set block(spacing: 0pt)
beside(columns: (2.9in, 1fr), gap: 0pt, frame(height: 0.75in)[Form #big[W-2] *Wage and Tax Statement* #h(1fr) #big(str(d.year)) \ #text(6.5pt)[#c \ OMB No. 1545-0008]] + o(1, "c Employer's name, address, and ZIP code", firm, "e Employee's name, address, and ZIP code", [#filed \ #d.street \ #d.city]),
o(3, "7 Social security tips", "", "1 Wages, tips, other comp.", num(d.wages), "2 Federal income tax withheld", num(d.federal_tax_withheld), "8 Allocated tips", "", "3 Social security wages", num(d.social_wages), "4 Social security tax withheld", num(d.social_tax), "9", "", "5 Medicare wages and tips", num(d.social_wages), "6 Medicare tax withheld", num(d.medicare_tax), "10 Dependent care benefits", "", "11 Nonqualified plans", "", "12a See instructions for box 12", "E " + num(d.deferred), "b Employer ID number (EIN)", "00-6" + d.serial, "14 Other", "UNION 468.00", "12b", "DD 8,214.00", "a Employee's social security no.", "***-**-" + d.ssn_last4, "13 Retirement plan", "X", "12c", ""))
o((0.5fr, 1.3fr, 1.2fr, 1fr, 1.2fr, 1fr, 1fr), "15 State", d.state, "Employer's state I.D. no.", d.serial + "-7", "16 State wages, tips, etc.", num(d.wages), "17 State income tax", num(d.state_tax), "18 Local wages, tips, etc.", "", "19 Local income tax", "", "20 Locality name", "")
v(4pt); text(6pt)[Dept. of the Treasury - IRS #h(1fr) This information is being furnished to the Internal Revenue Service.] }
#copy[Copy B To Be Filed With Employee's FEDERAL Tax Return] #v(24pt) #perforation #v(24pt)
#copy[Copy C For EMPLOYEE'S RECORDS]
#v(20pt) #columns(2, text(7pt)[*Notice to Employee.* You may be due a refund even if you need not file. If a name or number here is wrong, ask payroll for Form W-2c. #colbreak() *Box 12.* Code E is a 403(b) deferral. Code DD is the cost of health coverage and is not taxed. Keep Copy C for at least three years after April #(d.year + 1).])
