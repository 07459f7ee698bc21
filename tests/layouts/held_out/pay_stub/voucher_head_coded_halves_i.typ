// A deposit voucher on top; beneath it coded earnings and taxes at the left, deductions and time off at the right.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: deductions frequency
#import "/parts.typ": *
#show: paper(size: 8pt)
#beside(columns: (1.7fr, 1fr), [#text(10pt, strong(d.employer)) \ #d.office \ #d.city], [#big(size: 11pt)[Direct Deposit Advice] #over(2, stroke: none, label: 7.5pt, [*Check Date*], long(d.pay_date), [*Voucher Number*], d.serial.slice(1))])
#v(10pt)
#beside(columns: (1fr, 1.5fr), [#big(size: 10pt)[DIRECT DEPOSIT VOUCHER] #v(26pt) #text(6.5pt)[B4471 #h(5pt) 200-OPS #h(5pt) 1186 #h(5pt) #d.serial.slice(1)] \ #home],
  sheet(total: true, words: 3, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Lakemont Bank, N.A.", "C", "***4902", num(d.net_pay - 12500)), ("Prairie Star FCU", "S", "***0071", "125.00"), ("Total Direct Deposits", "", "", num(d.net_pay))))
#v(22pt) #align(center, text(11pt)[*Non Negotiable - This is not a check - Non Negotiable*]) #v(18pt) #perforation
#big(size: 11pt, d.employer) #v(-4pt)
#text(10pt, strong(d.name)) #h(1fr) #big(size: 12pt)[Earnings Statement] #v(-6pt) #line(length: 100%)
#grid(columns: (auto, 1fr) * 4, column-gutter: 7pt, row-gutter: 5pt,
  "Employee ID", "1186", "Fed Taxable Income", num(d.gross_pay - sum(d.benefits, "now")), "Check Date", brief(d.pay_date), "Voucher Number", d.serial.slice(1),
  "Location", "200-OPS", "Fed Filing Status", d.marital_status, "Period Beginning", brief(d.period_start), [*Net Pay*], strong(num(d.net_pay)),
  "Hourly", usd(d.earnings.first().rate), "State Filing Status", d.marital_status.first() + "-0", "Period Ending", brief(d.period_end), "Total Hours Worked", num(sum(d.earnings, "hours")))
#v(8pt)
#beside(gap: 20pt, [
  #sheet(total: true, columns: (1.8fr, 0.8fr, 0.8fr, 1fr, 1.2fr), ("Earnings", "Rate", "Hours", "Amount", "YTD"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("REG", "OT", "BONUS")).rev(), ("Gross Earnings", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))
  #sheet(total: true, columns: (3.4fr, 1fr, 1.2fr), ("Taxes", "Amount", "YTD"), ..rows(d.taxes, labels: ("FITW", "SS", "MED", d.state)).sorted(key: r => r.first()), ("Taxes", ..both(d.taxes)))
], [
  #sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL INS 125")), ("Deductions", ..both(d.benefits)))
  #sheet(("Benefits (Memo)", "Amount", "YTD"), ("ER Cost of Medical", num(d.benefits.at(1).now * 4), num(d.benefits.at(1).ytd * 4)))
  #sheet(("Time Off", "Available to Use", "Plan Year Used"), ("Sick", "18.50", "8.00"), ("Vacation", "61.24", "16.00"))
])
#v(1fr) #align(center, text(7pt)[#d.employer | #d.office #d.city | (555) 010-8830 | FEIN: 00-4#d.serial])
