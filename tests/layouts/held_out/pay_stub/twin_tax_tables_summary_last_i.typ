// A small firm's service: party cards at the top, employee and employer taxes side by side, a summary last.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date
// implies: deductions frequency
#import "/parts.typ": *
#show: paper(size: 8pt)
#let title(t) = block(above: 13pt, below: 4pt, text(10.5pt, t))
#let t = sheet.with(look: "lines")
#let (k, med) = d.benefits
#beside(columns: (1.3fr, 1fr, 1fr), gap: 8pt, [#text(19pt)[Earnings Statement] #v(-6pt)
  Pay period: #period(brief) \ Pay Day: #brief(d.pay_date) \ Hire Date: Aug 9, 2021 \ Everyday checking ( . . . 6621 ): #usd(d.net_pay)],
  block(fill: luma(244), inset: 8pt, width: 100%, height: 70pt)[*Company* \ #firm \ 555-010-2290], block(fill: luma(244), inset: 8pt, width: 100%, height: 70pt)[*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#title[Employee Earnings]
#t(("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd), ([*Gross Earnings*], "", "", usd(d.gross_pay), usd(d.gross_ytd)))
#beside([#title[Employee Taxes Withheld] #t(("Employee Tax", "Current", "Year To Date"), ..rows(d.taxes, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax"), form: usd))],
  [#title[Employer Taxes] #t(("Company Tax", "Current", "Year To Date"), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), (d.state + " Unemployment Tax", "$0.00", "$189.00"))])
#title[Employee Deductions]
#t(words: 2, columns: (2fr, 1fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ("Traditional 401(k)", "Pre-Tax", usd(k.now), usd(k.ytd)), ("Employee Medical Insurance", "Pre-Tax", usd(med.now), usd(med.ytd)))
#title[Employer Contributions]
#t(("Description", "Current", "Year To Date"), ("Traditional 401(k)", usd(calc.quo(k.now * 3, 4)), usd(calc.quo(k.ytd * 3, 4))), ("Employee Medical Insurance", usd(med.now * 3), usd(med.ytd * 3)))
#title[Summary]
#t(("Description", "Current", "Year To Date"), ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", ..both(d.benefits, form: usd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$0.00"), ([*Check Amount*], strong(usd(d.net_pay)), usd(d.net_ytd)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))
#beside([#title[Paid Time Off Policy] #t(columns: (3fr, 1fr), ("Description", "Hours"), ("Hours used this period", "0.00"), ("Hours accrued this period", "3.08"), ("Remaining Paid Time Off Balance", "52.31"))], [#title[Sick Policy] #t(columns: (3fr, 1fr), ("Description", "Hours"), ("Hours used this period", "0.00"), ("Remaining Sick Balance", "24.00"))])
