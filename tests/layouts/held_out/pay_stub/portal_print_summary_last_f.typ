// A self-service portal's printed statement: the pay block at top right, stacked tables, the pay summary last.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt, header: text(7pt)[12/7/26, 8:41 PM #h(1fr) Pay Statement #h(1fr) 1/1])
#let sec(b) = block(above: 11pt, below: 4pt, big(size: 10.5pt, fill: rgb("#0b5351"), b))
#let tb = sheet.with(look: "lines")
#beside(columns: (1.8fr, 1fr), [#v(10pt) #firm \ 555-555-0150], [#big(size: 13pt)[Pay Statement] #totals("Period Start Date", day(d.period_start), "Period End Date", day(d.period_end), "Pay Date", day(d.pay_date), "Document", d.serial, [*Net Pay*], strong(usd(d.net_pay)))])
#sec[Pay Details]
#frame(beside(columns: (1fr, 1.15fr, 1.15fr, 1.3fr), gap: 6pt, [#strong(upper(d.name)) \ #d.street \ #d.city \ USA], pairs("Employee Number", "004471", "SSN", "XXX-XX-XXXX", "Job", "Lead II", "Pay Rate", usd(d.earnings.first().rate) + "00", "Pay Frequency", often("Weekly", "Biweekly", "Semi-Monthly", "Monthly")), pairs("Pay Group", "Hourly Staff", "Location", "Main Campus", "Division", "OPS - Operations", "Department", "220 - Support"), pairs("Federal Income Tax", d.marital_status, d.state + " State Tax (Residence)", d.marital_status, d.state + " State Tax (Work)", d.marital_status)))
#sec[Earnings]
#tb(("Pay Type", "Hours", "Pay Rate", "Current", "YTD"), ..d.earnings.zip(("Regular Pay", "Overtime", "Referral Bonus")).rev().map(((l, n)) => (n, num(l.at("hours", default: 0)) + "00", usd(l.at("rate", default: 0)) + "00", usd(l.now), usd(l.ytd))))
Total Hours #h(5pt) #num(sum(d.earnings, "hours"))00
#sec[Deductions]
#tb(columns: (1.5fr, 0.6fr, 1.2fr, 1fr, 1.2fr, 1fr), ("Deduction", "Pre-Tax", "Employee Current", "Employee YTD", "Employer Current", "Employer YTD"), ..d.benefits.zip(("401K Plan", "Medical Silver"), (1, 3)).map(((l, n, x)) => (n, "Yes", usd(l.now), usd(l.ytd), usd(l.now * x), usd(l.ytd * x))), ("Basic Life", "No", "$0.00", "$0.00", "$0.00", "$38.40"))
#sec[Taxes]
#tb(("Tax", "Current", "YTD"), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security Employee Tax", "Employee Medicare", d.state + " State Income Tax")))
#beside([#sec[Paid Time Off] #tb(("Plan", "Current", "Balance"), ("Vacation", "3.0800", "71.4400"), ("Sick", "1.5400", "19.0000"))], [#sec[Net Pay Distribution] #tb(("Account Number", "Account Type", "Amount"), ("xxxxxx8834", "Checking", usd(d.net_pay - 15000)), ("xxxxxx1207", "Savings", "$150.00"), ("Total", "", usd(d.net_pay)))])
#sec[Pay Summary]
#tb(columns: (0.6fr, 1fr, 1.2fr, 1fr, 1fr, 1fr), ("", "Gross", "FIT Taxable Wages", "Taxes", "Deductions", "Net Pay"), ..(("Current", "now", d.gross_pay, d.net_pay), ("YTD", "ytd", d.gross_ytd, d.net_ytd)).map(((n, k, g, p)) => (n, usd(g), usd(g - sum(d.benefits, k)), usd(sum(d.taxes, k)), usd(sum(d.benefits, k)), usd(p))))
