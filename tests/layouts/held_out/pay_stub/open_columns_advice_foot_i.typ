// Unruled columns, trailing minus signs, benefits at the right and a deposit advice at the foot.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: deductions frequency
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let hl = table.hline.with(stroke: 0.7pt)
#let out(l, label, star: "") = ("", label, "-" + num(l.now) + star, num(l.ytd))
#beside(columns: (1.25fr, 1fr), pad(left: 45pt)[
  #text(6.5pt, grid(columns: 5, column-gutter: 13pt, row-gutter: 3pt, "CO.", "FILE", "DEPT.", "CLOCK", "VCHR. NO.", "7QK", "004417", "000310", "", "0000" + d.serial))
  #emph(upper(firm))
  #v(12pt) Taxable Marital Status: #h(8pt) #d.marital_status \ Exemptions/Allowances: \ #h(10pt) Federal: #h(10pt) Standard Withholding Table \ #h(10pt) #d.state: #h(24pt) 0
], [#big[Earnings Statement] #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date)) #v(20pt) #text(10pt, strong(upper(home)))])
#v(18pt)
#beside(columns: (1.6fr, 1fr), gap: 22pt, [
  #table(columns: (62pt, 1fr, 1fr, 62pt, 66pt), stroke: none, inset: 2.5pt, align: (x, _) => if x == 0 { left } else { right },
    [*Earnings*], [*rate*], [*hours*], [*this period*], [*year to date*], hl(),
    ..d.earnings.map(l => (l.label, if "rate" in l { num(l.rate) + "00" } else { "" }, if "hours" in l { num(l.hours) } else { "" }, if l.now > 0 { num(l.now) } else { "" }, num(l.ytd))).flatten(),
    hl(start: 1, end: 4), "", table.cell(colspan: 2, align: left, fill: pale)[*Gross Pay*], table.cell(fill: pale, strong(usd(d.gross_pay))), num(d.gross_ytd), hl(start: 1, end: 4))
  #table(columns: (62pt, 1fr, 62pt, 66pt), stroke: none, inset: 2.5pt, align: (x, _) => if x < 2 { left } else { right },
    [*Deductions*], [*Statutory*], "", "", hl(end: 3),
    ..d.taxes.zip(("Federal Income Tax", "Social Security Tax", "Medicare Tax", d.state + " State Income Tax")).map(((l, t)) => out(l, t)).flatten(),
    table.cell(colspan: 4)[ ], "", [*Other*], "", "", hl(start: 1, end: 3), ..out(d.benefits.at(1), "Med Ppo Aftx"), ..out(d.benefits.at(0), "401K Pre-Tax", star: "*"),
    hl(start: 1, end: 3), "", table.cell(fill: pale)[*Net Pay*], table.cell(fill: pale, strong(usd(d.net_pay))), "", hl(start: 1, end: 3),
    "", "Checking 1", "-" + num(d.net_pay - 7500), "", "", "Savings 1", "-75.00", "", hl(start: 1, end: 3), "", [*Net Check*], [*\$0.00*], "", hl(start: 1, end: 3))
  #pad(left: 64pt)[*\* Excluded from federal taxable wages*

  Your federal taxable wages this period are \ #usd(d.gross_pay - d.benefits.at(0).now)]
], [
  #sheet(columns: (1.4fr, 1fr, 1.1fr), ("Other Benefits and Information", "this period", "total to date"), ("Er 401K Match", num(calc.quo(d.benefits.at(0).now, 2)), num(calc.quo(d.benefits.at(0).ytd, 2))), ("Pto Balance", "", "46.18"), ("Totl Hrs Worked", num(sum(d.earnings, "hours")), ""))
  *Important Notes* #v(-7pt) #line(length: 100%, stroke: 0.5pt) #v(-5pt)
  #text(7pt)[COMPANY PH\#: 555-010-4471 \ BASIS OF PAY: HOURLY \ PLEASE CONFIRM YOUR ADDRESS BEFORE YEAR END.]
])
#v(1fr)
#place(dx: 110pt, dy: 112pt, rotate(-9deg, text(27pt, luma(215), weight: "bold")[THIS IS NOT A CHECK]))
#beside(columns: (1.25fr, 1fr), pad(left: 45pt, emph(upper(firm))), pairs([*Advice number:*], strong("00000" + d.serial), "Pay date:", day(d.pay_date)))
#v(14pt)
#sheet(columns: (2.4fr, 1fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx3308", "xxxx xxxx", usd(d.net_pay - 7500)), ("", "xxxxxx7714", "xxxx xxxx", "$75.00"))
#v(50pt) #align(right, big[NON-NEGOTIABLE])
