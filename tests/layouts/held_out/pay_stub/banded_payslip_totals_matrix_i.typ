// An enterprise payslip: a one-row identity table, a current and YTD matrix, dated earnings lines.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: deductions frequency
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#let g = sheet.with(look: "grid")
#let sec(t, body) = block(above: 9pt)[#block(width: 100%, fill: luma(110), inset: 3pt, below: 0pt, align(center, text(white, strong(t)))) #body]
#let hrs = num(sum(d.earnings, "hours"))
#let (k, med) = d.benefits
#align(center)[#d.employer #h(6pt) #d.office #d.city #h(6pt) +1 (555) 0106200 \ #d.name #h(6pt) #d.street #d.city]
#g(words: 3, columns: (1.5fr, 2fr, 1fr, 1.1fr, 1fr, 1fr, 1fr), ("Name", "Company", "Employee ID", "Pay Period Begin", "Pay Period End", "Check Date", "Check Number"), (d.name, d.employer, "W" + d.serial, day(d.period_start), day(d.period_end), day(d.pay_date), ""))
#g(columns: (0.6fr, 1fr, 1fr, 1.2fr, 1fr, 1.2fr, 1fr), ("", "Hours Worked", "Gross Pay", "Pre Tax Deductions", "Employee Taxes", "Post Tax Deductions", "Net Pay"),
  ("Current", hrs, num(d.gross_pay), num(sum(d.benefits, "now")), num(sum(d.taxes, "now")), "0.00", num(d.net_pay)),
  ("YTD", num(d.earnings.slice(0, 2).map(l => calc.quo(l.ytd, l.now) * l.hours).sum()), num(d.gross_ytd), num(sum(d.benefits, "ytd")), num(sum(d.taxes, "ytd")), "0.00", num(d.net_ytd)))
#v(6pt)
#beside(columns: (1.7fr, 1fr), gap: 7pt,
  sec("Earnings", g(words: 2, total: true, columns: (1.4fr, 2.2fr, 0.7fr, 0.7fr, 1fr, 1fr), ("Description", "Dates", "Hours", "Rate", "Amount", "YTD"), ..rows(d.earnings, keys: "label hours rate now ytd", labels: ("Base Hourly Pay", "Overtime Pay", "Spot Award")).map(r => (r.first(), if r.at(1) == "" { "" } else { period(day) }, ..r.slice(1))), ("Earnings", "", "", "", num(d.gross_pay), num(d.gross_ytd)))),
  sec("Employee Taxes", g(total: true, ("Description", "Amount", "YTD"), ..rows((1, 2, 0, 3).map(i => d.taxes.at(i)), labels: ("OASDI", "Medicare", "Federal Withholding", "State Tax - " + d.state)), ("Employee Taxes", ..both(d.taxes)))))
#sec("Pre Tax Deductions", g(total: true, columns: (5fr, 1fr, 1fr), ("Description", "Amount", "YTD"), ..rows(d.benefits, labels: ("401(k) Savings Plan", "Medical - HDHP")), ("Pre Tax Deductions", ..both(d.benefits))))
#beside(gap: 7pt, sec("Employer Paid Benefits", g(total: true, columns: (2.6fr, 1fr, 1fr), ("Description", "Amount", "YTD"), ("401(k) Company Match", num(k.now), num(k.ytd)), ("Medical - ER", num(med.now * 5), num(med.ytd * 5)), ("Employer Paid Benefits", num(k.now + med.now * 5), num(k.ytd + med.ytd * 5)))),
  sec("Taxable Wages", g(columns: (3fr, 1fr, 1fr), ("Description", "Amount", "YTD"), ..("OASDI", "Medicare").map(t => (t + " - Taxable Wages", num(d.gross_pay - med.now), num(d.gross_ytd - med.ytd))), ("Federal Withholding - Taxable Wages", num(d.gross_pay - med.now - k.now), num(d.gross_ytd - med.ytd - k.ytd)))))
#beside(gap: 7pt, g(columns: (1.2fr, 1.7fr, 0.8fr), ("", "Federal", "State"), ("Marital Status", if d.marital_status == "Single" { "Single or Married filing separately" } else { "Married filing jointly" }, d.marital_status), ("Allowances", "0", "0"), ("Additional Withholding", "0", "0")),
  sec("Absence Plans", g(("Description", "Accrued", "Reduced", "Available"), ("Paid Time Off", "5.54", "0", "88.62"), ("Volunteer Time", "0", "0", "16"))))
#sec("Payment Information", g(words: 3, columns: (1.3fr, 1.5fr, 1fr, 1fr, 1fr), ("Bank", "Account Name", "Account Number", "USD Amount", "Amount"), ("Harborline Bank", "Harborline Bank ******2745", "******2745", "", num(d.net_pay) + "  USD")))
