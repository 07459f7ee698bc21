// An airy online stub: the worker's and the firm's taxes side by side, and a summary at the end.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.8pt)
#let title(t) = block(above: 12pt, below: 4pt, text(11pt, t))
#let part(label, rate) = (label, usd(int(d.gross_pay * rate)), usd(int(d.gross_ytd * rate)))
#let k = d.benefits.first()
#text(13pt, d.employer)
#beside(columns: (2.05fr, 1fr, 1fr), gap: 6pt, [#text(19pt)[Earnings Statement] #v(-6pt) Pay period: #period(brief) #h(5pt) Pay Day: #brief(d.pay_date) \ Hire Date: Aug 9, 2021 \ Everyday Checking ( . . . 3318): #usd(d.net_pay)],
  block(width: 100%, fill: luma(245), inset: 7pt)[*Company* \ #firm \ 555-555-0172], block(width: 100%, fill: luma(245), inset: 7pt)[*Employee* \ #d.name \ #masked \ #d.street \ #d.city])
#title[Employee Gross Earnings]
#sheet(look: "lines", columns: (3fr, 1fr, 1fr, 1fr, 1fr), ("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd))
#beside([#title[Employee Taxes Withheld] #sheet(look: "lines", ("Employee Tax", "Current", "Year To Date"), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security", "Medicare", d.state + " Withholding Tax")))],
  [#title[Employer Taxes] #sheet(look: "lines", ("Company Tax", "Current", "Year To Date"), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), part(d.state + " Unemployment Tax", 0.012))])
#title[Employee Deductions]
#sheet(look: "lines", words: 2, columns: (3fr, 2fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ..d.benefits.zip(("Traditional 401(k)", "Employee Medical Insurance")).map(((l, t)) => (t, "Pre-Tax", usd(l.now), usd(l.ytd))))
#title[Employer Contributions]
#sheet(look: "lines", columns: (5fr, 1fr, 1fr), ("Description", "Current", "Year To Date"), part("Traditional 401(k)", 0.03), ("Employee Medical Insurance", usd(d.benefits.last().now * 3), usd(d.benefits.last().ytd * 3)))
#title[Summary]
#sheet(look: "zebra", columns: (5fr, 1fr, 1fr), ("Description", "Current", "Year To Date"), ("Gross Earnings", usd(d.gross_pay), usd(d.gross_ytd)), ("Pre-Tax Deductions/Contributions", ..both(d.benefits, form: usd)), ("Taxes", ..both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", "$0.00", "$86.40"), ("Check Amount", usd(d.net_pay), usd(d.net_ytd + 8640)), ("Total Hours Worked", num(sum(d.earnings, "hours")), ""))
#beside(..(("Paid Time Off Policy", "3.08", "52.36"), ("Sick Policy", "1.50", "19.00")).map(((t, a, b)) => [#title(t) #sheet(look: "lines", ("Description", "Hours"), ("Hours used this period", "0.00"), ("Hours accrued this period", a), ("Remaining balance", b))]))
