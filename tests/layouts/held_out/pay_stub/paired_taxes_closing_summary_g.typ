// A small-business service: company and employee side by side, both parties' taxes paired, a summary last.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let t(s) = block(above: 13pt, below: 4pt, text(10.5pt, weight: "bold", s))
#let s = sheet.with(look: "lines")
#let h3 = ("Description", "Current", "Year To Date")
#let (k, m) = d.benefits
#beside(columns: (1.4fr, 1fr, 1fr), [#text(18pt)[Earnings Statement] #v(0pt) Pay period: #period(brief) \ Pay Day: #brief(d.pay_date) \ Everyday Checking ( . . . 6120): #usd(d.net_pay)], [*Company* \ #firm \ 555-555-0171], [*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#t[Employee Gross Earnings]
#s(("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd))
#beside([#t[Employee Taxes Withheld] #s(("Employee Tax", ..h3.slice(1)), ..rows(d.taxes, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax"), form: usd))],
 [#t[Employer Taxes] #s(("Company Tax", ..h3.slice(1)), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), (d.state + " Unemployment Tax", "$0.00", "$189.00"))])
#t[Employee Deductions]
#s(words: 2, columns: (2fr, 1.5fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ("Traditional 401(k)", "Pre-Tax", usd(k.now), usd(k.ytd)), ("Employee Medical Insurance", "Post-Tax", usd(m.now), usd(m.ytd)))
#t[Employer Contributions]
#s(h3, ("Traditional 401(k)", usd(k.now), usd(k.ytd)), ("Employee Medical Insurance", usd(m.now * 3), usd(m.ytd * 3)))
#beside(columns: (1.6fr, 1fr), [#t[Summary]
#s(h3, ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", usd(k.now), usd(k.ytd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", usd(m.now), usd(m.ytd)), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$64.18"), ("Check Amount", usd(d.net_pay), usd(d.net_ytd + 6418)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))],
[#t[Paid Time Off Policy] #s(("Description", "Hours"), ("Hours used this period", "0.00"), ("Hours accrued this period", "3.08"), ("Remaining balance", "37.44"))])
