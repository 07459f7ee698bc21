// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 9pt, header: context align(right, text(7pt)[Page #counter(page).display() of 2]))
#let title(body) = block(above: 16pt, sticky: true, text(12pt, body))
#let list = sheet.with(look: "lines")
#let (refund, plan) = (8437, d.benefits.first())
#beside(columns: (1.3fr, 1fr, 1fr), gap: 6pt)[
  #text(19pt)[Earnings Statement]

  Pay period: #period(brief) \ Pay Day: #brief(d.pay_date) \ Checking (. . . 5521): #usd(d.net_pay + refund)
][#frame(stroke: none, fill: pale)[*Company* \ #firm \ 555-555-0163]][#frame(stroke: none, fill: pale)[*Employee* \ #d.name \ #masked \ #d.street \ #d.city]]
#title[Employee Gross Earnings]
#list(columns: (2.4fr,) + (1fr,) * 4, ("Description", "Rate", "Hours", "Current", "Year To Date"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Regular Hours | Hourly", "Overtime Hours | Hourly", "Bonus"), form: usd), ("Totals", "", num(sum(d.earnings, "hours")), both(d.earnings, form: usd)))
#title[Employee Taxes Withheld]
#list(("Employee Tax", "Current", "Year To Date"), ..rows(d.taxes, form: usd))
#title[Employer Taxes]
#list(("Company Tax", "Current", "Year To Date"), ..rows(d.taxes.slice(1, 3), form: usd), ("FUTA", "$0.00", "$42.00"), (d.state + " Unemployment Tax", "$0.00", "$243.00"))
#title[Employee Deductions]
#list(words: 2, columns: (2fr, 1fr, 1fr, 1fr), ("Description", "Type", "Current", "Year To Date"), ..rows(d.benefits, labels: ("Traditional 401(k)", "Employee Medical Insurance"), form: usd).map(((label, ..amounts)) => (label, "Pre-Tax", amounts)))
#title[Employer Contributions]
#list(("Description", "Current", "Year To Date"), ("Traditional 401(k)", usd(calc.quo(plan.now * 3, 4)), usd(calc.quo(plan.ytd * 3, 4))), ("Employee Medical Insurance", usd(d.benefits.last().now * 4), usd(d.benefits.last().ytd * 4)))
#title[Reimbursements]
#list(("Description", "Current", "Year To Date"), ("Mileage", usd(refund), usd(refund + 11250)))
#pagebreak()
#title[Summary]
#list(("Description", "Current", "Year To Date"), ("Gross Earnings", both(d.earnings, form: usd)), ("Pre-Tax Deductions/Contributions", both(d.benefits, form: usd)), ("Taxes", both(d.taxes, form: usd)), ("Post-Tax Deductions/Contributions", "$0.00", "$0.00"), ("Net Pay", usd(d.net_pay), usd(d.net_ytd)), ("Total Reimbursements", usd(refund), usd(refund + 11250)), ("Check Amount", usd(d.net_pay + refund), usd(d.net_ytd + refund + 11250)))
#beside(..("Paid Time Off Policy", "Sick Policy").zip(("52.31", "18.00")).map(((policy, left)) => [#title(policy) #list(("Description", "Hours"), ("Hours used this period", "0.00"), ("Hours accrued this period", "3.08"), ("Remaining Balance", left))]))
