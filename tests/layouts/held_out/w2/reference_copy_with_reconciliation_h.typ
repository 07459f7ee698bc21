// A narrow reference copy beside a reconciliation of gross pay to box wages, with filing copies below.
// shows: name employer year wages federal_tax_withheld ssn_last4
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.35in)
#let o = over.with(label: 5.3pt, stroke: 0.4pt)
#let r(c) = [#h(1fr) #strong(bare(c))]
#let copy(title) = { set block(spacing: 0pt); set par(leading: 2.5pt)
 o(2, "1 Wages, tips, other comp.", r(d.wages), "2 Federal income tax withheld", r(d.federal_tax_withheld), "3 Social security wages", r(d.social_wages), "4 Social security tax withheld", r(d.social_tax), "5 Medicare wages and tips", r(d.social_wages), "6 Medicare tax withheld", r(d.medicare_tax))
 o(3, "d Control number", d.serial, "Dept.", "000420", "Employer use only", "A  31")
 o(1, "c Employer's name, address, and ZIP code", upper(firm))
 o(2, "b Employer's FED ID number", "00-3" + d.serial, "a Employee's SSA number", masked, "11 Nonqualified plans", "", "12a See instructions for box 12", [D #r(d.deferred)], "13 Ret. plan", "X", "12b", [DD #r(684000)])
 o(1, "e/f Employee's name, address and ZIP code", upper(home))
 o((0.6fr, 1.3fr, 1.2fr), "15 State", d.state, "16 State wages, tips, etc.", r(d.wages), "17 State income tax", r(d.state_tax))
 frame(inset: 4pt)[#strong(title) \ #big[W-2] Wage and Tax Statement #h(1fr) #big(str(d.year)) \ #text(5.5pt)[OMB No. 1545-0008]] }
#beside(columns: (1fr, 2fr), gap: 12pt, copy[Employee Reference Copy C], [#big[#d.year W-2 and EARNINGS SUMMARY] #v(4pt)
 This part is for your records. It shows how the pay on your last stub of the year became the figures on the form.

 *1. Gross pay was adjusted as below to reach each wage box.*
 #let g = d.social_wages + 156000
 #sheet(total: true, columns: (1.3fr, 1fr, 1fr, 1fr, 1fr), ("", [Wages, Tips, other Compensation \ Box 1 of W-2], [Social Security Wages \ Box 3 of W-2], [Medicare Wages \ Box 5 of W-2], [#d.state State Wages, Tips, Etc. \ Box 16 of W-2]), ("Gross Pay", ..(num(g),) * 4), ("Less 401(k) (D-Box 12)", num(d.deferred), "N/A", "N/A", num(d.deferred)), ("Less Other Cafe 125", ..("1,560.00",) * 4), ("Reported W-2 Wages", num(d.wages), num(d.social_wages), num(d.social_wages), num(d.wages)))
 *2. Employee name and address on file.* #pad(left: 20pt, text(9pt, upper(home)))])
#v(14pt) #perforation #v(8pt)
#beside(gap: 10pt, copy[Federal Filing Copy B], copy[#d.state State Reference Copy 2], copy[#d.state State Filing Copy 2])
