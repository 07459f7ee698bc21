// A payroll service's sheet: a narrow reference copy beside a reconciliation of gross pay, and three copies below.
// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.35in)
#let o = over.with(label: 5pt)
#let r(v) = [#h(1fr) *#bare(v)*]
#let copy(t, foot) = [
  #set block(spacing: 0pt)
  #set par(leading: 2.5pt)
  #o(2, "1 Wages, tips, other comp.", r(d.wages), "2 Federal income tax withheld", r(d.federal_tax_withheld), "3 Social security wages", r(d.social_wages), "4 Social security tax withheld", r(d.social_tax), "5 Medicare wages and tips", r(d.social_wages), "6 Medicare tax withheld", r(d.medicare_tax))
  #o((1.6fr, 1fr, 1fr), "d Control number", d.serial + " CLE2/7QK", "Dept.", "000310", "Corp.", "A")
  #o(1, "c Employer's name, address, and ZIP code", strong(upper(firm)))
  #o(2, "b Employer's FED ID number", "00-3" + d.serial, "a Employee's SSA number", masked, "7 Social security tips", " ", "8 Allocated tips", " ", "11 Nonqualified plans", " ", "12a See instructions for box 12", [D #r(d.deferred)], "13 Stat emp. | Ret. plan | Sick pay", [#h(34pt) X], "12b", [DD #r(684000)])
  #o(1, "e/f Employee's name, address, and ZIP code", strong(upper(home)))
  #o(2, "15 State   Employer's state ID no.", d.state + "    52-" + d.serial, "16 State wages, tips, etc.", r(d.wages), "17 State income tax", r(d.state_tax), "18 Local wages, tips, etc.", " ")
  #frame(inset: 4pt)[#align(center, strong(t)) #v(3pt) #big[W-2] #text(7pt)[Wage and Tax Statement] #h(1fr) #big(str(d.year)) \ #text(5pt)[#foot #h(1fr) OMB No. 1545-0008]]
]
#beside(columns: (1fr, 2.05fr), gap: 12pt, copy("Employee Reference Copy", "Copy C for employee's records."), block(fill: rgb("#e7eff8"), inset: 10pt)[
  #align(center, big[#d.year W-2 and EARNINGS SUMMARY])
  This panel shows how the totals on your last pay statement of the year became the amounts in the boxes.

  *1. Gross pay and the adjustments made to it*
  #let g = d.social_wages + 182000
  #sheet(total: true, columns: (1.4fr, 1fr, 1fr, 1fr, 1fr), ("", [Wages, Tips, other Compensation \ Box 1 of W-2], [Social Security Wages \ Box 3 of W-2], [Medicare Wages \ Box 5 of W-2], [#d.state State Wages, Tips, Etc. \ Box 16 of W-2]), ("Gross Pay", ..(num(g),) * 4), ("Less 401(k) (D-Box 12)", num(d.deferred), "N/A", "N/A", num(d.deferred)), ("Less Other Cafe 125", ..("1,820.00",) * 4), ("Reported W-2 Wages", num(d.wages), num(d.social_wages), num(d.social_wages), num(d.wages)))
  #v(25pt) *2. Employee Name and Address* #v(4pt) #pad(left: 25pt, text(10pt, upper(home))) #v(30pt)
])
#perforation
#beside(gap: 12pt, copy("Federal Filing Copy", "Copy B, filed with the federal return."), copy(d.state + " State Reference Copy", "Copy 2, for the state return."), copy(d.state + " State Filing Copy", "Copy 2, for the state return."))
