// An airy small-business stub: employee and employer taxes side by side, and a summary at the end.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let t(x) = block(above: 13pt, below: 4pt, text(11pt, x))
#let ss = d.taxes.slice(1, 3)
#text(19pt)[Earnings Statement]
#beside(columns: (1.45fr, 1fr, 1fr), [Pay period: #period(brief) \ Pay Day: #brief(d.pay_date) \ Everyday Checking ( . . . 3318): #usd(d.net_pay)], frame(stroke: none, fill: luma(244))[*Company* \ #firm \ 555-010-2288], frame(stroke: none, fill: luma(244))[*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#t[Employee Earnings]
#sheet(look: "lines", ("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd), ("Gross Earnings", "", "", usd(d.gross_pay), usd(d.gross_ytd)))
#beside([#t[Employee Taxes Withheld] #sheet(look: "lines", ("Employee Tax", "Current", "Year To Date"), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax")))],
 [#t[Employer Taxes] #sheet(look: "lines", ("Company Tax", "Current", "Year To Date"), ..rows(ss, form: usd), ("FUTA", "$0.00", usd(calc.min(4200, calc.quo(d.gross_ytd * 6, 1000)))), (d.state + " Unemployment Tax", usd(calc.quo(d.gross_pay, 90)), usd(calc.quo(d.gross_ytd, 90))))])
#t[Employee Deductions]
#sheet(look: "lines", words: 2, columns: (2fr, 1fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ..d.benefits.zip(("Traditional 401(k)", "Employee Medical Insurance")).map(((l, n)) => (n, "Pre-Tax", usd(l.now), usd(l.ytd))))
#t[Employer Contributions]
#sheet(look: "lines", ("Description", "Current", "Year To Date"), ("Employee Medical Insurance", usd(d.benefits.at(1).now * 3), usd(d.benefits.at(1).ytd * 3)))
#t[Summary]
#sheet(look: "zebra", ("Description", "Current", "Year To Date"), ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", ..both(d.benefits, form: usd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$0.00"), ("Check Amount", usd(d.net_pay), usd(d.net_ytd)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))
#beside([#t[Paid Time Off Policy] #totals("Hours used this period", "0.00", "Hours accrued this period", "3.08", "Remaining balance", "44.20")], [#t[Sick Policy] #totals("Hours used this period", "0.00", "Hours accrued this period", "1.54", "Remaining balance", "19.00")])
