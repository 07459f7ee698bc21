// A payroll bureau's sheet: a reference copy beside a reconciliation of pay, and three narrow filing copies below.
// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7pt, margin: 0.35in)
#let r(c) = [#h(1fr) #strong(bare(c))]
#let bx = over.with(label: 5pt)
#let copy(title, foot) = { set block(spacing: 0pt); set par(leading: 2.5pt)
 bx(2, "1 Wages, tips, other comp.", r(d.wages), "2 Federal income tax withheld", r(d.federal_tax_withheld), "3 Social security wages", r(d.social_wages), "4 Social security tax withheld", r(d.social_tax), "5 Medicare wages and tips", r(d.social_wages), "6 Medicare tax withheld", r(d.medicare_tax))
 bx((1.4fr, 0.8fr, 0.7fr, 1.4fr), "d Control number", d.serial, "Dept.", "300", "Corp.", "", "Employer use only", "A   62")
 bx(1, "c Employer's name, address, and ZIP code", strong(upper(firm)))
 bx(2, "b Employer's FED ID number", strong("00-3" + d.serial), "a Employee's SSA number", strong(masked), "7 Social security tips", " ", "8 Allocated tips", " ", "11 Nonqualified plans", " ", "12a See instructions for box 12", [D #r(d.deferred)], "14 Other", " ", "13 Stat emp. | Ret. plan | 3rd party sick", [#h(32pt) X])
 bx(1, "e/f Employee's name, address and ZIP code", strong(upper(home)))
 bx(2, "15 State  Employer's state ID no.", d.state + "   " + d.serial + "-01", "16 State wages, tips, etc.", r(d.wages), "17 State income tax", r(d.state_tax), "18 Local wages, tips, etc.", " ")
 frame(inset: 4pt)[#align(center, strong(title)) #v(3pt) #big(size: 16pt)[W-2] #h(1fr) #box[Wage and Tax \ Statement] #h(1fr) #big(size: 16pt, str(d.year)) \ #text(5pt)[#foot #h(1fr) OMB No. 1545-0008]] }
#beside(columns: (1fr, 2.05fr), gap: 10pt, copy("Employee Reference Copy", "Copy C for employee's records."), [#big(size: 14pt)[#d.year W-2 and EARNINGS SUMMARY] #v(4pt)
 This panel shows how your pay for the year became the amounts on your form. #v(6pt)
 *1. Adjustments made to your Gross Pay*
 #let caf = 156000
 #sheet(total: true, columns: (1.4fr,) + (1fr,) * 4, ("", [Wages, Tips, other Compensation \ Box 1 of W-2], [Social Security Wages \ Box 3 of W-2], [Medicare Wages \ Box 5 of W-2], [#d.state. State Wages, Tips, Etc. \ Box 16 of W-2]), ("Gross Pay", ..(num(d.social_wages + caf),) * 4), ("Less 401(k) (D-Box 12)", num(d.deferred), "N/A", "N/A", num(d.deferred)), ("Less Other Cafe 125", ..(num(caf),) * 4), ("Reported W-2 Wages", num(d.wages), num(d.social_wages), num(d.social_wages), num(d.wages)))
 #v(20pt) *2. Employee Name and Address* #pad(left: 30pt, text(9pt, strong(upper(home))))])
#v(10pt) #perforation
#beside(gap: 10pt, copy("Federal Filing Copy", "Copy B, for the federal return."), copy(d.state + ". State Reference Copy", "Copy 2, for the state return."), copy(d.state + ". State Filing Copy", "Copy 2, for the state return."))
