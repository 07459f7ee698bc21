// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay deductions frequency
#import "/parts.typ": *
#show: paper(font: serif, size: 10pt)
#let date = day.with(form: "[day]-[month repr:short]-[year]")
#big[Payslip] #h(1fr) Page 1 of 2
#over(3, label: 8pt, "Employee Name", filed, "Person Number", d.serial, "Employer Name", d.employer)
#sheet(look: "grid", words: 4, columns: (1fr,) * 4, ("Period Type", "Period Start Date", "Period End Date", "Payment Date"), (often("Weekly", "Biweekly", "Semimonthly", "Calendar Monthly"), date(d.period_start), date(d.period_end), date(d.pay_date)))
#for (title, lines) in (("Earnings", d.earnings), ("Pretax Deductions", d.benefits), ("Tax Deductions", d.taxes)) [#band(title) #sheet(look: "grid", ("Description", "Current", "Year to Date"), ..rows(lines, blank: "0.00"))]
#pagebreak() #big[Payslip] #h(1fr) Page 2 of 2
#band[Summary] #sheet(look: "grid", ("Description", "Current", "Year to Date"), ("Gross Earnings", both(d.earnings)), ("Total Deductions", num(d.deductions), num(d.deductions_ytd)), ("Net Payment", num(d.net_pay), num(d.net_ytd)))
