// A deposit voucher on top; below, coded taxes with taxable wages, and totals named as their sections.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions marital_status
#import "/parts.typ": *
#show: paper(size: 8pt, font: serif)
#beside(columns: (1.5fr, 1fr, 1fr), text(10pt, firm), big(size: 12pt)[Direct Deposit Advice], over(2, stroke: none, label: 8pt, [*Check Date*], long(d.pay_date), [*Voucher Number*], d.serial.slice(1)))
#v(15pt)
#beside(columns: (1fr, 1.5fr), [DIRECT DEPOSIT VOUCHER #v(25pt) 71504 #h(6pt) 200-20 #h(6pt) 1187 #h(6pt) #d.serial.slice(1) \ #text(10pt, home)], [#sheet(total: true, columns: (2fr, 0.6fr, 1fr, 1fr), ("Direct Deposits", "Type", "Account", "Amount"), ("Lakemont Bank NA", "C", "***6620", num(d.net_pay - 7500)), ("Prairie Rail CU", "S", "***0154", "75.00"), ("Total Direct Deposits", "", "", num(d.net_pay)))])
#v(25pt) #align(center, big(size: 13pt, fill: gray)[Non Negotiable - This is not a check - Non Negotiable]) #v(15pt) #perforation
#big(size: 12pt, d.employer)
#v(-4pt) #big(size: 10pt, d.name) #h(1fr) #big(size: 12pt)[Earnings Statement] #v(-6pt) #line(length: 100%)
#let m = d.marital_status.first()
#grid(columns: (auto, 1fr, auto, 1fr, auto, auto, auto, auto), column-gutter: 9pt, row-gutter: 5pt, align: (left, left, left, left, left, right, left, right),
 "Employee ID", "1187", "Fed Taxable Income", num(d.gross_pay - sum(d.benefits, "now")), "Check Date", long(d.pay_date), "Voucher Number", d.serial.slice(1),
 "Location", "200-20", "Fed Filing Status", m + "+ $0", "Period Beginning", long(d.period_start), "Net Pay", strong(num(d.net_pay)),
 "Hourly", usd(d.earnings.first().rate), "State Filing Status", m + "-0", "Period Ending", long(d.period_end), "Total Hours Worked", num(sum(d.earnings, "hours")))
#v(8pt)
#let pre = sum(d.benefits, "now")
#let med = d.benefits.at(1).now
#beside([
#sheet(total: true, ("Earnings", "Rate", "Hours", "Amount", "YTD"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("REG", "OT", "BONUS")).rev(), ("Gross Earnings", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))
#sheet(total: true, ("Taxes", "Taxable", "Amount", "YTD"), ..d.taxes.zip(("FITW", "SS", "MED", d.state), (pre, med, med, pre)).map(((l, n, less)) => (n, num(d.gross_pay - less), num(l.now), num(l.ytd))), ("Taxes", "", ..both(d.taxes)))
], [
#sheet(total: true, ("Deductions", "Amount", "YTD"), ..rows(d.benefits, labels: ("401K", "MEDICAL 125")), ("Deductions", ..both(d.benefits)))
#sheet(total: true, ("Direct Deposits", "Type", "Account", "Amount"), ("Lakemont Bank NA", "C", "***6620", num(d.net_pay - 7500)), ("Prairie Rail CU", "S", "***0154", "75.00"), ("Total Direct Deposits", "", "", num(d.net_pay)))
#sheet(("Time Off", "Available to Use", "Plan Year Used"), ("SICK", "22.00", "8.00"), ("VAC", "57.85", "24.00"))
])
#v(1fr) #align(center)[#d.employer | #d.office #d.city | (555) 010-7731 | FEIN: 00-4#d.serial]
