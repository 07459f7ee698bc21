// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay deductions marital_status
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 7.5pt)
#let span(count, body, ..more) = table.cell(colspan: count, align: center, fill: pale, ..more, strong(body))
#let pay = rows(d.earnings, keys: "label hours rate now ytd", labels: ("Reg", "OT", "Bon")) + (("",) * 5,) * 3
#let taken = rows(d.taxes + d.benefits, labels: ("FITWH", "SOC", "MED", d.state, "401k", "Med125"))
#beside(columns: (1.2fr, 1fr, 1fr), [*Statement of Earnings For:* #h(4pt) *#d.name*], [], align(right, strong(d.employer)))
#frame(grid(columns: (1fr,) * 4 + (1.2fr,), row-gutter: 5pt,
  "Employee #: 2046", "Division: 01", [Period Begin: #loose(d.period_start)], [Check Date: #loose(d.pay_date)], d.office,
  "Clock Number: 318", "Department: 400", [Period End: #loose(d.period_end)], "Pay Type: Hourly", d.city,
  [SSN: #masked], [Federal Filing: #d.marital_status], "Exemptions: 0", "Additional Tax: $0.00", "Company Id: 71-204"))
#over(5, align: center, fill: luma(245), [*Voucher Id*], "V" + d.serial, [*Check Amount*], "$0.00", [*Gross Pay*], usd(d.gross_pay), [*Net Pay*], usd(d.net_pay), [*Check Message*], "Drive safely")
#table(columns: (1fr,) * 8, inset: 3pt, align: (x, _) => if x in (0, 5) { left } else { right }, stroke: (_, y) => if y < 3 or y == 9 { 0.4pt } else { (x: 0.4pt) },
  span(5, "EARNINGS"), span(3, "TAXES / DEDUCTIONS"),
  span(1, ""), span(3, "CURRENT"), span(1, "YEAR TO DATE"), span(1, ""), span(1, "CURRENT"), span(1, "YEAR TO DATE"),
  ..("Code", "Hours", "Rate", "Dollars", "Dollars", "Code", "Dollars", "Dollars").map(strong),
  ..pay.zip(taken).flatten(),
  ..("Total:", num(sum(d.earnings, "hours")), "", ..both(d.earnings), "Total:", num(d.deductions), num(d.deductions_ytd)).map(strong))
#beside[#band(fill: pale, ink: black)[CURRENT PERIOD LEAVE ACCRUAL] #sheet(("Plan", "Accrued", "Taken", "Balance"), ("Vacation", "3.0800", "0.00", "37.42"), ("Sick", "1.5400", "0.00", "12.10"))][#band(fill: pale, ink: black)[DISTRIBUTION OF NET PAY] #totals("Checking   Account: ####7716", "Deposit Amount: " + num(d.net_pay))]
#v(1fr) #perforation
#beside(columns: (2fr, 1fr), firm, over(2, "CHECK DATE", loose(d.pay_date), "VOUCHER ID", "V" + d.serial))
#v(10pt) Your entire net pay of #usd(d.net_pay) has been deposited in your bank account(s). #v(16pt)
#beside(columns: (50pt, 1fr, auto), [TO THE \ ORDER OF], upper(home), big[NOT NEGOTIABLE]) #v(70pt)
