// An online payroll's airy stub: company and employee side by side, both parties' taxes, a closing summary.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let h2(b) = block(above: 13pt, below: 5pt, text(11pt, b))
#beside(columns: (1.8fr, 1fr, 1fr), [#text(18pt)[Earnings Statement] \ #v(3pt) Pay period: #period(brief) #h(5pt) Pay Day: #brief(d.pay_date) \ Everyday Checking ( . . . 3308): #usd(d.net_pay)], [*Company* \ #firm \ 555-555-0119], [*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#h2[Employee Gross Earnings]
#sheet(look: "zebra", ("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", form: usd, labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus")))
#beside([#h2[Employee Taxes Withheld] #sheet(look: "zebra", ("Employee Tax", "Current", "Year To Date"), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax")))],
 [#h2[Employer Taxes] #sheet(look: "zebra", ("Company Tax", "Current", "Year To Date"), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), (d.state + " Unemployment Tax", "$0.00", "$189.00"))])
#h2[Employee Deductions]
#sheet(look: "zebra", words: 2, columns: (2fr, 1.5fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ..d.benefits.zip(("Traditional 401(k)", "Employee Medical Insurance")).map(((l, n)) => (n, "Pre-Tax", usd(l.now), usd(l.ytd))))
#let m = d.benefits.last()
#h2[Employer Contributions]
#sheet(look: "zebra", words: 2, columns: (2fr, 1.5fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ("Employee Medical Insurance", "", usd(m.now * 3), usd(m.ytd * 3)))
#h2[Summary]
#sheet(look: "zebra", columns: (3.5fr, 1fr, 1fr), ("Description", "Current", "Year To Date"), ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", ..both(d.benefits, form: usd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$0.00"), ("Check Amount", usd(d.net_pay), usd(d.net_ytd)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))
#beside([#h2[Paid Time Off Policy] #sheet(("Description", "Hours"), ("Hours used this period", "0.00"), ("Hours accrued this period", "3.08"), ("Remaining Paid Time Off Balance", "47.20"))], [#h2[Sick Policy] #sheet(("Description", "Hours"), ("Hours used this period", "0.00"), ("Remaining Sick Balance", "24.00"))])
