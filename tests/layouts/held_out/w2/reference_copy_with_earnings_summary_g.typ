// A bureau's sheet: a narrow reference copy beside a reconciliation of gross pay, and three filing copies below.
// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7pt, margin: 0.35in)
#let o = over.with(label: 5pt, inset: 2.5pt)
#let o(columns, ..c) = block(spacing: 0pt, table(columns: (1fr,) * columns, stroke: 0.5pt, inset: 2.6pt, ..c.pos().chunks(2).map(((n, v)) => [#text(5.3pt, n) \ #strong(v)])))
#let r(x) = [#h(1fr) #bare(x)]
#let copy(title, note) = [
 #o(2, "1 Wages, tips, other comp.", r(d.wages), "2 Federal income tax withheld", r(d.federal_tax_withheld), "3 Social security wages", r(d.social_wages), "4 Social security tax withheld", r(d.social_tax), "5 Medicare wages and tips", r(d.social_wages), "6 Medicare tax withheld", r(d.medicare_tax))
 #o(3, "d Control number", d.serial, "Dept.", "000310", "Employer use only", "A  47")
 #o(1, "c Employer's name, address, and ZIP code", upper(firm))
 #o(2, "b Employer's FED ID number", "00-3" + d.serial, "a Employee's SSA number", masked, "7 Social security tips", "", "12a See instructions for box 12", [D #r(d.deferred)], "14 Other", "", "13 Stat emp. | Ret. plan | 3rd party", [#h(36pt) X])
 #o(1, "e/f Employee's name, address and ZIP code", upper(home))
 #o(2, "15 State  Employer's state ID no.", d.state + "  52-" + d.serial, "16 State wages, tips, etc.", r(d.wages), "17 State income tax", r(d.state_tax), "18 Local wages, tips, etc.", "")
 #frame(above: 0pt, inset: 4pt)[#align(center, strong(title)) #v(-4pt) #big[W-2] Wage and Tax Statement #h(1fr) #big(str(d.year)) \ #text(5pt)[#note #h(1fr) OMB No. 1545-0008]]]
#beside(columns: (1fr, 2.05fr), gap: 12pt, copy("Employee Reference Copy", "Copy C for employee's records."), text(8pt)[
 #big[#d.year W-2 and EARNINGS SUMMARY] #v(2pt) This summary explains how the amounts on your form were reached from your last pay statement of the year.

 *1. Your gross pay was adjusted as shown.*
 #sheet(total: true, columns: (1.4fr, 1fr, 1fr, 1fr), ("", [Wages, Tips, other Compensation \ Box 1 of W-2], [Social Security Wages \ Box 3 of W-2], [Medicare Wages \ Box 5 of W-2]), ("Gross Pay", ..(num(d.social_wages),) * 3), ("Less 401(k) (D-Box 12)", num(d.deferred), "N/A", "N/A"), ("Reported W-2 Wages", num(d.wages), num(d.social_wages), num(d.social_wages)))
 *2. Employee W-4 profile. File a new W-4 with payroll to change it.*
 #beside(strong(upper(home)), pairs("Social Security Number:", masked, "Taxable Marital Status:", upper(d.marital_status), "Exemptions/Allowances:", "FEDERAL: 0"))])
#v(14pt) #perforation
#beside(gap: 12pt, copy("Federal Filing Copy", "Copy B to be filed with federal return."), copy(d.state + ". State Reference Copy", "Copy 2 for state return."), copy(d.state + ". State Filing Copy", "Copy 2 for state return."))
