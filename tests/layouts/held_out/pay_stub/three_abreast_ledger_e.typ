// Earnings, deductions and taxes run abreast in one ruled ledger, under a block of filing codes.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.3pt, margin: 0.4in)
#let e = rows(d.earnings, keys: "label rate hours now ytd", labels: ("Reg", "OT", "Bonus"))
#let b = rows(d.benefits, labels: ("401k", "Med125"))
#let t = rows(d.taxes, labels: ("FITWH", "SOC", "MED", d.state))
#beside(columns: (1.2fr, 1fr), text(9pt, upper(firm)), over(3, "DATE", short(d.pay_date), "DIRECT DEPOSIT #", d.serial, "AMOUNT", "**VOID**"))
#v(20pt) #text(9pt)[PAY #h(30pt) \*\*\* Deposit notice only. No funds are payable on this form \*\*\*] #v(14pt)
#beside(columns: (50pt, 1fr, 1fr), [TO THE \ ORDER OF], text(9pt, upper(home)), align(right + bottom, big(size: 12pt)[NON-NEGOTIABLE])) #v(36pt) #perforation
#big(size: 9pt)[Statement of Earnings For: #h(6pt) #d.name] #h(1fr) #big(size: 9pt, d.employer)
#frame(grid(columns: (1fr, 1fr, 1.3fr, 1.3fr, 1.3fr), row-gutter: 5pt,
  [Employee \#: 2093], [Division: 1], [Period Begin: #loose(d.period_start)], [Check Date: #loose(d.pay_date)], d.office,
  [Clock Number: 417], [Department: 400], [Period End: #loose(d.period_end)], [Pay Type: Hourly], d.city,
  [SSN: #masked], [Company Id: 88214], [Federal Filing: #d.marital_status], [Exemptions: 0], [Additional Tax: \$0.00],
  "", "", [State Filing: #d.marital_status], [Exemptions: 0], [Additional Tax: \$0.00]))
#table(columns: (1fr,) * 4, align: center, stroke: 0.5pt, fill: (_, y) => if y == 0 { pale }, ..("Voucher Id", "Check Amount", "Gross Pay", "Net Pay").map(strong), "V" + d.serial, "$0.00", usd(d.gross_pay), usd(d.net_pay))
#table(columns: (1.15fr, 0.8fr, 0.8fr, 1fr, 1.1fr, 1.15fr, 1fr, 1fr, 1.15fr, 1fr, 1fr), inset: 3.5pt,
  align: (x, y) => if y == 0 { center } else if x in (0, 5, 8) { left } else { right },
  stroke: (x, y) => (left: if x in (0, 5, 8) { 0.5pt }, right: if x == 10 { 0.5pt }, top: if y in (0, 1, 2, 8) { 0.5pt }, bottom: if y == 8 { 0.5pt }), fill: (_, y) => if y == 0 { pale },
  table.cell(colspan: 5)[*EARNINGS* #h(6pt) \*Not included in Totals], table.cell(colspan: 3)[*TAXES*], table.cell(colspan: 3)[*DEDUCTIONS*],
  ..("Description", "Rate", "Hours", "Dollars", "YTD Dollars", "Description", "Current", "YTD", "Description", "Current", "YTD").map(strong),
  ..range(6).map(i => (e + (("*ER Match", "", "", num(calc.quo(d.gross_pay, 40)), num(calc.quo(d.gross_ytd, 40))),)).at(i, default: ("",) * 5) + t.at(i, default: ("",) * 3) + b.at(i, default: ("",) * 3)).flatten(),
  ..("Total:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd), "Total:", ..both(d.taxes), "Total:", ..both(d.benefits)).map(strong))
#beside([#band(fill: pale, ink: black)[CURRENT PERIOD LEAVE ACCRUAL] #pairs(across: 2, "Vacation", "Accrued: 3.0800", "Taken: 0.00", "Balance: 58.52", "Sick", "Accrued: 1.5400", "Taken: 0.00", "Balance: 17.86")],
 [#band(fill: pale, ink: black)[DISTRIBUTION OF NET PAY] #grid(columns: (1fr, 1.3fr, 1.8fr), row-gutter: 5pt, "Checking", "Account: ####0754", "Deposit Amount: " + num(d.net_pay - 7500), "Savings", "Account: ####8812", "Deposit Amount: 75.00")])
