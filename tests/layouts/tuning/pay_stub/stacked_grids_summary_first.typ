// A cloud payslip: stacked grids with headings over values, the summary first, and a second page of withholding details.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 0.8in, header: context [#h(1fr) Page #counter(page).display("1 of 1", both: true)])
#let dd = day.with(form: "[day]-[month repr:short]-[year]")
#let g(title, ..r) = block(breakable: false, above: 14pt)[#band(fill: rgb("#cfe0f1"), ink: black, title) #sheet(look: "grid", ..r)]
#let H = ("Description", "Current", "Year to Date")
#align(center, big[Payslip])
#sheet(look: "grid", words: 3, columns: (1fr,) * 3, ("Employee Name", "Payroll Relationship Number", "Tax Reporting Unit Name"), (d.name, d.serial, d.employer), ("Employee Address", "Assignment Number", "Tax Reporting Unit Address").map(strong), ([#d.street \ #d.city \ US], "E" + d.serial, [#d.office \ #d.city \ US]))
#sheet(look: "grid", words: 5, columns: (1fr,) * 5, ("Period Type", "Period Start Date", "Period End Date", "Payment Date", "Base Rate"), (often("Weekly", "Biweekly", "Semimonthly", "Monthly Calendar"), dd(d.period_start), dd(d.period_end), dd(d.pay_date), num(d.earnings.first().rate) + " USD"))
#g("Summary", H, ("Gross Earnings", num(d.gross_pay), num(d.gross_ytd)), ("Imputed Earnings", "0.00", "0.00"), ("Pretax Deductions", ..both(d.benefits)), ("Employee Tax Deductions", ..both(d.taxes)), ("Voluntary Deductions", "0.00", "0.00"), ("Net Payment", num(d.net_pay), num(d.net_ytd)))
#g("Earnings", H, ..rows(d.earnings, blank: "0.00", labels: ("Regular Hourly Earnings", "Overtime Earnings", "Recognition Bonus")))
#g("Hours", ("Description", "Quantity", "Type", "Rate", "Amount"), ..d.earnings.slice(0, 2).map(l => (l.label + " Hours Worked", num(l.hours), "Hours", num(l.rate), num(l.now))))
#g("Pretax Deductions", H, ..rows(d.benefits, labels: ("401k Deferral", "Medical Pretax")))
#g("Tax Deductions", H, ..rows(d.taxes, labels: ("FIT Withheld", "Social Security Employee Withheld", "Medicare Employee Withheld", "SIT Withheld (" + d.state + ")")))
#g("Absence Accruals", ("Description", "Unit of Measure", "Balance"), ("Vacation", "Hours", "72.31"), ("Floating Holiday", "Hours", "8.00"))
#g("Net Pay Distribution", columns: (1.4fr, 1.4fr, 1.2fr, 0.8fr, 1.2fr), ("Check/Deposit Number", "Bank Name", "Account Number", "Currency", "Payment Amount"), ("31" + d.serial, "Lakemont Bank", "XXXXXX1873", "USD", num(d.net_pay)))
#g("Tax Withholding Information", columns: (1fr,) * 4, ("Type", "Marital Status", "Total Dependent Amount", "Extra Withholding"), ("FEDERAL_2020", d.marital_status, "0.00", "0.00"), (d.state, d.marital_status, "0.00", "0.00"))
