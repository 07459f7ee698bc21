// A deposit voucher on top; below, the employee's block and two columns of coded tables.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions marital_status
#import "/parts.typ": *
#show: paper(size: 8pt, font: serif)
#beside(columns: (1.3fr, 1fr), strong(firm), [#big(size: 13pt)[Direct Deposit Advice] #over(2, stroke: none, label: 8pt, [*Check Date*], long(d.pay_date), [*Voucher Number*], d.serial.slice(1))])
#v(10pt)
#beside(columns: (1fr, 1.4fr), [#text(13pt, gray)[DIRECT DEPOSIT VOUCHER] #v(22pt) 20417 #h(8pt) 300-10 #h(8pt) 1186 #h(8pt) #d.serial.slice(1) \ #strong(home)],
 sheet(total: true, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Lakeshore Bank NA", "C", "***7726", num(d.net_pay)), ("Total Direct Deposits", "", "", num(d.net_pay))))
#v(20pt) #align(center, big(size: 12pt)[Non Negotiable - This is not a check - Non Negotiable]) #perforation
#big(size: 11pt, d.employer) \ #big(size: 10pt, d.name) #h(1fr) #big(size: 12pt)[Earnings Statement] #v(-5pt) #line(length: 100%)
#grid(columns: (auto, 1fr) * 4, column-gutter: 7pt, row-gutter: 5pt,
 "Employee ID", "1186", "Fed Taxable Income", num(d.gross_pay - sum(d.benefits, "now")), "Check Date", box(width: 80pt, long(d.pay_date)), "Voucher Number", d.serial.slice(1),
 "Location", "300-10", "Fed Filing Status", d.marital_status.first() + "+ $0", "Period Beginning", box(width: 80pt, long(d.period_start)), "Net Pay", num(d.net_pay),
 "Hourly", usd(d.earnings.first().rate), "State Filing Status", d.marital_status.first() + "-0", "Period Ending", box(width: 80pt, long(d.period_end)), "Total Hours Worked", num(sum(d.earnings, "hours")))
#v(8pt)
#let (k, m) = d.benefits
#beside([
#sheet(total: true, ("Earnings", "Rate", "Hours", "Amount", "YTD"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("REG", "OT", "BONUS")), ("Gross Earnings", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))
#sheet(total: true, ("Taxes", "Amount", "YTD"), ..rows(d.taxes, labels: ("FITW", "SS", "MED", d.state)).sorted(key: r => r.first()), ("Taxes", ..both(d.taxes)))
], [
#sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL S125")), ("Deductions", ..both(d.benefits)))
#sheet(total: true, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Lakeshore Bank NA", "C", "***7726", num(d.net_pay)), ("Total Direct Deposits", "", "", num(d.net_pay)))
#sheet(("Time Off", "Available to Use", "Plan Year Used"), ("Vacation", "38.15", "32.00"), ("Sick", "16.00", "8.00"))
#sheet(("Benefits", "Amount", "YTD"), ("401K ER Match", num(calc.quo(k.now * 3, 4)), num(calc.quo(k.ytd * 3, 4))))
])
#v(1fr) #align(center)[#d.employer | #d.office #d.city | (555) 555-0164 | FEIN: 00-4#d.serial]
