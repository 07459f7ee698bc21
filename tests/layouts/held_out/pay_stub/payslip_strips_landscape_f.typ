// An HR suite's payslip, sideways: an identity strip, a current and YTD strip, then banded tables.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, flipped: true)
#let cap(b) = block(below: 0pt, width: 100%, fill: luma(195), inset: 3pt, align(center, b))
#let tb = sheet.with(look: "grid")
#d.employer #h(8pt) #d.office #d.city #h(8pt) +1 (555) 555-0108 \ #d.name #h(8pt) #d.street #d.city
#tb(words: 3, columns: (1.4fr, 2fr, 1fr, 1fr, 1fr, 1fr, 1fr), ("Name", "Company", "Employee ID", "Pay Period Begin", "Pay Period End", "Check Date", "Check Number"), (d.name, d.employer, "10" + d.serial, day(d.period_start), day(d.period_end), day(d.pay_date), ""))
#let hrs = sum(d.earnings, "hours")
#let n = calc.quo(d.earnings.first().ytd, d.earnings.first().now)
#let no = calc.quo(d.earnings.at(1).ytd, d.earnings.at(1).now)
#let yh = (d.earnings.first().hours * n, d.earnings.at(1).hours * no, 0)
#tb(columns: (1fr,) * 7, ("", "Hours Worked", "Gross Pay", "Pre Tax Deductions", "Employee Taxes", "Post Tax Deductions", "Net Pay"),
 ("Current", num(hrs), num(d.gross_pay), num(sum(d.benefits, "now")), num(sum(d.taxes, "now")), "0.00", num(d.net_pay)), ("YTD", num(yh.sum()), num(d.gross_ytd), num(sum(d.benefits, "ytd")), num(sum(d.taxes, "ytd")), "0.00", num(d.net_ytd)))
#beside(columns: (1.7fr, 1fr), gap: 8pt, [#cap[Earnings] #tb(words: 2, columns: (1.3fr, 2.2fr, 0.7fr, 0.7fr, 1fr, 1fr, 1fr), ("Description", "Dates", "Hours", "Rate", "Amount", "YTD Hours", "YTD Amount"),
 ..d.earnings.zip(("Hourly Pay", "Overtime 1.5x", "Spot Award"), yh).map(((l, s, y)) => if l.now > 0 { (s, period(day), num(l.hours), num(l.rate), num(l.now), num(y), num(l.ytd)) } else { (s, "", "", "0", "", "0", num(l.ytd)) }), ("Earnings", "", "", "", num(d.gross_pay), "", num(d.gross_ytd)))],
 [#cap[Employee Taxes] #tb(("Description", "Amount", "YTD"), ..rows(d.taxes, labels: ("Federal Withholding", "OASDI", "Medicare", "State Tax - " + d.state)), ("Employee Taxes", ..both(d.taxes)))])
#let (k, m) = d.benefits
#beside(gap: 8pt, [#cap[Pre Tax Deductions] #tb(("Description", "Amount", "YTD"), ..rows(d.benefits, labels: ("401(k) Savings Plan", "Medical - HDHP")), ("Pre Tax Deductions", ..both(d.benefits)))],
 [#cap[Employer Paid Benefits] #tb(("Description", "Amount", "YTD"), ("Medical (ER)", num(4 * m.now), num(4 * m.ytd)), ("401(k) Match", num(k.now), num(k.ytd)), ("Employer Paid Benefits", num(4 * m.now + k.now), num(4 * m.ytd + k.ytd)))],
 [#cap[Taxable Wages] #tb(columns: (2.8fr, 1fr, 1fr), ("Description", "Amount", "YTD"), ("OASDI - Taxable Wages", num(d.gross_pay - m.now), num(d.gross_ytd - m.ytd)), ("Medicare - Taxable Wages", num(d.gross_pay - m.now), num(d.gross_ytd - m.ytd)), ("Federal Withholding - Taxable Wages", num(d.gross_pay - m.now - k.now), num(d.gross_ytd - m.ytd - k.ytd)))])
#beside(gap: 8pt, tb(columns: (1fr, 1.5fr, 1fr), ("", "Federal", "State"), ("Marital Status", if d.marital_status == "Single" { "Single or Married filing separately" } else { "Married filing jointly" }, d.marital_status), ("Allowances", "0", "0"), ("Additional Withholding", "0", "0")), [#cap[Absence Plans] #tb(("Description", "Accrued", "Reduced", "Available"), ("Paid Time Off", "5.54", "0", "88.12"))])
#cap[Payment Information] #tb(words: 3, columns: (1fr,) * 5, ("Bank", "Account Name", "Account Number", "USD Amount", "Amount"), ("Pinecrest Bank", "Pinecrest Bank ******2291", "******2291", "", num(d.net_pay) + "  USD"))
