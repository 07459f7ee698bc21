// A payroll firm's sheet: a narrow reference copy beside an earnings summary, over three more narrow copies.
// shows: name employer year wages federal_tax_withheld ssn_last4 marital_status
#import "/parts.typ": *
#show: paper(size: 7pt, margin: 0.35in)
#let o = over.with(label: 5pt)
#let copy(title, letter) = { set block(spacing: 0pt); set par(leading: 2.5pt)
  o(2, ..w2-boxes().slice(0, 12)); o(3, "d Control number", d.serial + " K7Q", "Dept.", "000200", "Employer use only", "A   41")
  o(1, "c Employer's name, address, and ZIP code", strong(upper(firm)), "e/f Employee's name, address, and ZIP code", strong(upper(home)))
  o(2, "b Employer's FED ID number", "00-3" + d.serial, "a Employee's SSA number", masked, "11 Nonqualified plans", "", "12a See instructions for box 12", [D #h(1fr) #bare(d.deferred)], "13 Ret. plan", "X", "12b", [DD #h(1fr) 7412.16], "15 State  Employer's state ID no.", d.state + "  " + d.serial + "-01", "16 State wages, tips, etc.", [#h(1fr) #bare(d.wages)], "17 State income tax", [#h(1fr) #bare(d.state_tax)], "18 Local wages, tips, etc.", "")
  frame(inset: 4pt)[#align(center, strong(title)) #v(4pt) #big[W-2] #h(1fr) #box[Wage and Tax \ Statement] #h(1fr) #big(str(d.year)) \ #text(5pt)[#letter #h(1fr) OMB No. 1545-0008]] }
#let gross = d.social_wages + 156000
#beside(columns: (1fr, 2.05fr), gap: 12pt, copy("Employee Reference Copy", "Copy C for employee's records"), [
  #align(center, big[#d.year W-2 and EARNINGS SUMMARY])
  #text(8pt)[This panel shows how the pay on your last stub of the year became the amounts on your form. It is for your records and is not filed.]

  *1. Totals from your final #d.year pay statement*
  #pairs(across: 3, "Gross Pay", num(gross), [Social Security \ Tax Withheld], num(d.social_tax), [#d.state State Income Tax], num(d.state_tax), [Fed. Income \ Tax Withheld], num(d.federal_tax_withheld), [Medicare Tax \ Withheld], num(d.medicare_tax))

  *2. Adjustments made to Gross Pay*
  #sheet(total: true, ("", [Wages, Tips, other Compensation \ Box 1 of W-2], [Social Security Wages \ Box 3 of W-2], [Medicare Wages \ Box 5 of W-2]), ("Gross Pay", ..(num(gross),) * 3), ("Less 401(k) (D-Box 12)", num(d.deferred), "N/A", "N/A"), ("Less Other Cafe 125", ..("1,560.00",) * 3), ("Reported W-2 Wages", num(d.wages), num(d.social_wages), num(d.social_wages)))

  *3. Employee W-4 Profile*
  #beside(text(9pt, strong(upper(home))), pairs("Social Security Number:", masked, "Taxable Marital Status:", upper(d.marital_status), "Exemptions/Allowances:", "FEDERAL: 0   STATE: 0"))
])
#perforation
#beside(gap: 12pt, copy("Federal Filing Copy", "Copy B, for the federal return"), copy(d.state + " State Reference Copy", "Copy 2, for the state return"), copy(d.state + " State Filing Copy", "Copy 2, for the state return"))
