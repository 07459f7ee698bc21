// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 7.5pt)
#let match = d.benefits.first()
#beside(columns: (1.5fr, 1fr, 1.3fr), firm, [*Direct Deposit Advice*], over(2, stroke: none, [*Check Date*], long(d.pay_date), [*Voucher Number*], d.serial.slice(1)))
#pad(left: 40%, sheet(words: 3, columns: (1.6fr, 1fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Tarnwick Savings", "C", "***2290", num(d.net_pay)), ([*Total Direct Deposits*], "", "", num(d.net_pay))))
#pad(left: 40pt)[B4410 #h(8pt) 200-15 #h(8pt) 1187 #h(8pt) #d.serial.slice(1) \ #home]
#align(center, big(size: 12pt)[Non Negotiable - This is not a check - Non Negotiable]) #v(30pt) #perforation
#big(size: 10pt, d.employer) \ #big(size: 10pt, d.name) #h(1fr) #big(size: 11pt)[Earnings Statement]
#grid(columns: (auto, 1fr) * 4, column-gutter: 8pt, row-gutter: 5pt, align: (left, right) * 4,
  "Employee ID", "1187", "Fed Taxable Income", num(d.gross_pay - sum(d.benefits, "now")), "Check Date", long(d.pay_date), "Voucher Number", d.serial.slice(1),
  "Location", "200-15", "Fed Filing Status", d.marital_status, "Period Beginning", long(d.period_start), "Net Pay", num(d.net_pay),
  "Hourly", usd(d.earnings.first().rate), "State Exemptions", "0", "Period Ending", long(d.period_end), "Check Amount", "0.00",
  "Hire Date", "06/14/2021", "", "", "", "", "Total Hours Worked", num(sum(d.earnings, "hours")))
#line(length: 100%)
#beside[
  #sheet(total: true, ("Earnings", "Rate", "Hours", "Amount", "YTD"), ("401K ER Memo", "", "0.00", num(calc.quo(match.now, 2)), num(calc.quo(match.ytd, 2))), ..rows(d.earnings, keys: "label rate hours now ytd").rev(), ("Gross Earnings", "", num(sum(d.earnings, "hours")), both(d.earnings)))
  #sheet(total: true, ("Taxes", "Amount", "YTD"), ..rows(d.taxes, labels: ("FITW", "SS", "MED", d.state)), ("Taxes", both(d.taxes)))
][
  #sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL INS 125")), ("Deductions", both(d.benefits)))
  #sheet(("Time Off", [Available \ to Use], [Plan Year \ Used]), ("PTO", "43.17", "56.00"), ("Floating Holiday", "8.00", "8.00"), ("Volunteer", "16.00", "0.00"))
  Memo earnings are not paid to you and are left out of the gross.
]
#v(1fr) #align(center)[#d.employer | #d.office #d.city | (555) 555-0117 | FEIN: 00-3#d.serial]
