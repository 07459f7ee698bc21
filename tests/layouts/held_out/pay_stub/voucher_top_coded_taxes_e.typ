// A deposit voucher on top; below it, coded taxes with their taxable wages beside the earnings.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions marital_status
#import "/parts.typ": *
#show: paper(size: 8pt, margin: 0.45in)
#let (k, med) = d.benefits
#let fit = d.gross_pay - k.now - med.now
#let st = d.marital_status.first()
#beside(columns: (1.5fr, 1fr), firm, [#align(right, big(size: 12pt)[Direct Deposit Advice]) #over(2, stroke: none, label: 8pt, strong("Check Date"), long(d.pay_date), strong("Voucher Number"), d.serial.slice(1))])
#v(14pt)
#beside(columns: (1fr, 1.1fr), [#text(12pt, gray)[DIRECT DEPOSIT VOUCHER] #v(18pt) #pad(left: 30pt)[#text(6.5pt)[B4471 #h(6pt) 200-30 #h(6pt) 1186 #h(6pt) #d.serial.slice(1)] \ #home]],
  sheet(total: true, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Ridgeway Bank Na", "C", "***6620", num(d.net_pay)), ("Total Direct Deposits", "", "", num(d.net_pay))))
#v(24pt) #align(center, text(11pt, gray)[Non Negotiable - This is not a check - Non Negotiable]) #v(10pt) #perforation
#big(size: 11pt, d.employer) \ #v(2pt) #big(size: 10pt, d.name) #h(1fr) #big(size: 11pt)[Earnings Statement]
#grid(columns: (auto, 1fr, auto, 1fr, auto, 1.4fr, auto, auto), column-gutter: 9pt, row-gutter: 5pt, align: (x, _) => if calc.odd(x) { right } else { left },
  "Employee ID", "1186", "Fed Taxable Income", num(fit), "Check Date", long(d.pay_date), "Voucher Number", d.serial.slice(1),
  "Location", "200-30", "Fed Filing Status", st, "Period Beginning", long(d.period_start), "Net Pay", strong(num(d.net_pay)),
  "Hourly", usd(d.earnings.first().rate), "State Filing Status", st + "-0", "Period Ending", long(d.period_end), "Total Hours Worked", num(sum(d.earnings, "hours")))
#line(length: 100%)
#beside([
  #sheet(total: true, ("Earnings", "Rate", "Hours", "Amount", "YTD"), ("401K ER Memo", "", "0.00", num(calc.quo(k.now, 2)), num(calc.quo(k.ytd, 2))), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("REGULAR", "OVERTIME", "BONUS")).rev(), ("Gross Earnings", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))
  #sheet(total: true, ("Taxes", "Taxable", "Amount", "YTD"), ..d.taxes.zip(("FITW", "SS", "MED", d.state), (fit, d.gross_pay, d.gross_pay, fit)).map(((l, t, w)) => (t, num(w), num(l.now), num(l.ytd))).sorted(key: r => r.first()), ("Taxes", "", ..both(d.taxes)))
], [
  #sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL INS")), ("Deductions", ..both(d.benefits)))
  #sheet(total: true, ("Direct Deposits", "Type", "Account", "Amount"), ("Ridgeway Bank Na", "C", "***6620", num(d.net_pay)), ("Total Direct Deposits", "", "", num(d.net_pay)))
  #sheet(("Time Off", "Available to Use", "Plan Year Used"), ("PTO", "44.62", "32.00"), ("Floating Hol", "8.00", "0.00"))
])
#v(1fr) #align(center, text(7pt)[#d.employer | #d.office #d.city | (555) 555-0109 | FEIN: 00-4#d.serial])
