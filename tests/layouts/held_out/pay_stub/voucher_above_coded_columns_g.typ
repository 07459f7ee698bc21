// A mid-market service: the voucher face first, then coded taxes with their taxable bases.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date
// implies: frequency deductions marital_status
#import "/parts.typ": *
#show: paper(size: 8pt)
#let (k, m) = d.benefits
#beside(columns: (1.3fr, 1fr), [#strong(d.employer) \ #d.office \ #d.city], [#big(size: 12pt)[Direct Deposit Advice] #over(2, stroke: none, label: 8pt, [*Check Date*], long(d.pay_date), [*Voucher Number*], d.serial.slice(1))])
#v(12pt)
#beside(columns: (1fr, 1.2fr), [#text(gray, 13pt)[DIRECT DEPOSIT VOUCHER] #v(12pt) #pad(left: 24pt)[#text(6.5pt)[B4471 #h(5pt) 200-30 #h(5pt) 1187 #h(5pt) #d.serial.slice(1)] \ #home]], sheet(total: true, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Harbor Natl Bank", "C", "***2209", num(d.net_pay - 7500)), ("Pinecrest FCU", "S", "***0031", "75.00"), ("Total Direct Deposits", "", "", num(d.net_pay))))
#v(18pt) #align(center, big(size: 11pt)[Non Negotiable - This is not a check - Non Negotiable]) #v(14pt) #perforation
#big(size: 11pt, d.employer) \ #strong(d.name) #h(1fr) #big(size: 12pt)[Earnings Statement]
#v(-5pt) #line(length: 100%)
#grid(columns: (auto, 1fr, auto, 1fr, auto, 1.3fr, auto, 0.9fr), column-gutter: 9pt, row-gutter: 5pt, align: (left, right) * 4,
 "Employee ID", "1187", "Fed Taxable Income", num(d.gross_pay - k.now), "Check Date", long(d.pay_date), "Voucher Number", d.serial.slice(1),
 "Location", "200-30", "Fed Filing Status", d.marital_status.first() + "-0", "Period Beginning", long(d.period_start), [*Net Pay*], strong(num(d.net_pay)),
 "Hourly", usd(d.earnings.first().rate), "State Filing Status", d.marital_status.first() + "-0", "Period Ending", long(d.period_end), "Total Hours Worked", num(sum(d.earnings, "hours")))
#v(8pt)
#beside([#sheet(total: true, ("Earnings", "Rate", "Hours", "Amount", "YTD"), ("ER Match", "", "0.00", "0.00", "0.00"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("REG", "OT", "BONUS")), ("Gross Earnings", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))
#sheet(total: true, ("Taxes", "Taxable", "Amount", "YTD"), ..d.taxes.zip(("FITW", "SS", "MED", d.state), (k.now, 0, 0, k.now)).map(((l, n, x)) => (n, num(d.gross_pay - x), num(l.now), num(l.ytd))), ("Taxes", "", ..both(d.taxes)))],
[#sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL INS")), ("Deductions", ..both(d.benefits)))
#sheet(("Time Off", "Available to Use", "Plan Year Used"), ("PTO", "52.31", "24.00"), ("Float Holiday", "8.00", "0.00"))])
#v(1fr) #align(center, text(7pt)[#d.employer | #d.office #d.city | (555) 555-0119 | FEIN: 00-4#d.serial])
