// Employee and employer taxes stand side by side, and the totals come in a closing summary.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let t(x) = block(above: 13pt, below: 4pt, text(10.5pt, weight: "bold", x))
#let H = ("Current", "Year To Date")
#let (k, m) = d.benefits
#beside(columns: (1.5fr, 1fr, 1fr), [#text(17pt)[Earnings Statement] #v(0pt) Pay period: #period(brief) #h(4pt) Pay Day: #brief(d.pay_date) \ Acct (. . . . 5520): #usd(d.net_pay)], [*Company* \ #firm \ 555-555-0163], [*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#t[Employee Gross Earnings]
#sheet(look: "lines", columns: (3fr, 1fr, 1fr, 1fr, 1fr), ("Description", "Rate", "Hours", ..H), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd))
#beside([#t[Employee Taxes Withheld] #sheet(look: "lines", ("Employee Tax", ..H), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax")))], [#t[Employer Taxes] #sheet(look: "lines", ("Company Tax", ..H), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), (d.state + " Unemployment Tax", "$0.00", "$189.00"))])
#t[Employee Deductions]
#sheet(look: "lines", columns: (3fr, 2fr, 1fr, 1fr), words: 2, ("Description", "Type", ..H), ("Traditional 401(k)", "Pre-Tax", usd(k.now), usd(k.ytd)), ("Employee Medical Insurance", "Pre-Tax", usd(m.now), usd(m.ytd)))
#t[Employer Contributions]
#sheet(look: "lines", columns: (5fr, 1fr, 1fr), ("Description", ..H), ("Traditional 401(k)", usd(calc.quo(k.now * 3, 4)), usd(calc.quo(k.ytd * 3, 4))), ("Employee Medical Insurance", usd(m.now * 3), usd(m.ytd * 3)))
#t[Summary]
#sheet(look: "zebra", columns: (5fr, 1fr, 1fr), ("Description", ..H), ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", ..both(d.benefits, form: usd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$0.00"), ("Check Amount", usd(d.net_pay), usd(d.net_ytd)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))
#beside(..("Paid Time Off Policy", "Sick Policy").zip(("62.40", "21.33")).map(((a, b)) => [#t(a) #totals("Hours used this period", "0.00", "Hours accrued this period", "3.08", "Remaining balance", b)]))
