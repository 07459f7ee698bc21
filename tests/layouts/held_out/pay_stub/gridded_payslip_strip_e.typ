// An HR suite's payslip: every fact is a cell under a heading, and the totals run across in two rows.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.3pt, margin: 0.4in)
#let cap(t, body) = { block(width: 100%, fill: luma(200), stroke: 0.4pt, inset: 3pt, below: 0pt, align(center, strong(t))); block(above: 0pt, body) }
#let g = sheet.with(look: "grid")
#let hrs = sum(d.earnings, "hours")
#text(8.5pt)[#d.employer #h(8pt) #d.office #d.city #h(8pt) +1 (555) 555-0191 \ #d.name #h(8pt) #d.street #d.city]
#g(words: 2, columns: (1.6fr, 2fr, 1fr, 1.1fr, 1.1fr, 1fr, 1fr), ("Name", "Company", "Employee ID", "Pay Period Begin", "Pay Period End", "Check Date", "Check Number"), (d.name, d.employer, "10" + d.serial, day(d.period_start), day(d.period_end), day(d.pay_date), ""))
#g(columns: (0.7fr, 1fr, 1fr, 1.3fr, 1.1fr, 1.3fr, 1fr), ("", "Hours Worked", "Gross Pay", "Pre Tax Deductions", "Associate Taxes", "Post Tax Deductions", "Net Pay"),
  ("Current", num(hrs), num(d.gross_pay), num(sum(d.benefits, "now")), num(sum(d.taxes, "now")), "0.00", num(d.net_pay)),
  ("YTD", num(d.earnings.slice(0, 2).map(l => l.hours * calc.quo(l.ytd, l.now)).sum()), num(d.gross_ytd), num(sum(d.benefits, "ytd")), num(sum(d.taxes, "ytd")), "0.00", num(d.net_ytd)))
#beside(columns: (1.7fr, 1fr), gap: 6pt,
  cap("Earnings", g(words: 2, columns: (1.5fr, 2.3fr, 0.8fr, 0.8fr, 1fr, 1.1fr), ("Description", "Dates", "Hours", "Rate", "Amount", "YTD"), ..rows(d.earnings, keys: "label hours rate now ytd", labels: ("Hourly Pay", "Overtime 1.5", "Spot Award")).enumerate().map(((i, r)) => (r.first(), if i < 2 { period(day) } else { "" }) + r.slice(1)), ("Earnings", "", "", "", num(d.gross_pay), num(d.gross_ytd)))),
  cap("Associate Taxes", g(("Description", "Amount", "YTD"), ..rows(d.taxes, labels: ("Federal Withholding", "OASDI", "Medicare", "State Tax - " + d.state)), ("Associate Taxes", ..both(d.taxes)))))
#beside(gap: 6pt, cap("Pre Tax Deductions", g(("Description", "Amount", "YTD"), ..rows(d.benefits, labels: ("401(k) Savings Plan", "Medical PPO")), ("Pre Tax Deductions", ..both(d.benefits)))),
  cap("Employer Paid Benefits", { let p = ((label: "401(k) Match", now: calc.quo(d.gross_pay, 50), ytd: calc.quo(d.gross_ytd, 50)), (label: "Medical ER", now: 4 * d.benefits.last().now, ytd: 4 * d.benefits.last().ytd)); g(("Description", "Amount", "YTD"), ..rows(p), ("Employer Paid Benefits", ..both(p))) }))
#cap("Taxable Wages", g(columns: (4fr, 1fr, 1fr), ("Description", "Amount", "YTD"), ("OASDI - Taxable Wages", num(d.gross_pay), num(d.gross_ytd)), ("Medicare - Taxable Wages", num(d.gross_pay), num(d.gross_ytd)), ("Federal Withholding - Taxable Wages", num(d.gross_pay - sum(d.benefits, "now")), num(d.gross_ytd - sum(d.benefits, "ytd")))))
#beside(gap: 6pt, g(columns: (1.3fr, 2fr, 0.8fr), ("", "Federal", "State"), ("Marital Status", if d.marital_status == "Single" { "Single" } else { "Married filing jointly" }, d.marital_status), ("Allowances", "0", "0"), ("Additional Withholding", "0", "0")),
  cap("Absence Plans", g(("Description", "Accrued", "Reduced", "Available"), ("Paid Time Off", "4.62", "0", "83.16"), ("Volunteer Time", "0", "0", "8"))))
#cap("Payment Information", g(words: 3, columns: (1.5fr, 1.6fr, 1.2fr, 1fr, 1fr, 0.5fr), ("Bank", "Account Name", "Account Number", "USD Amount", "Amount", ""), ("Lakeline Bank", "Lakeline Bank ******2290", "******2290", "", num(d.net_pay), "USD")))
