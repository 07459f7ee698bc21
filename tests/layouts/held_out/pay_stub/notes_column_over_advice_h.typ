// Earnings and signed deductions run down the left, memo items down the right, above a deposit advice.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let neg(ls, labels) = ls.zip(labels).map(((l, n)) => ("", n, num(-l.now) + (if n in ("401K", "Med Pretax") { "*" } else { "" }), num(l.ytd))).flatten()
#let head(a, b) = (strong(a), table.cell(colspan: 3, strong(b)), table.hline(start: 1, stroke: 0.7pt))
#let taxable = d.gross_pay - sum(d.benefits, "now")
#let dollar(c) = "$" + num(c)
#beside(columns: (1.3fr, 1fr), [#text(6.5pt, grid(columns: 5, column-gutter: 13pt, row-gutter: 3pt, "CO.", "FILE", "DEPT.", "CLOCK", "VCHR. NO.", "R7K", "004127", "000310", "", "0000" + d.serial)) #v(8pt) #emph(upper(firm))],
 [#big(size: 17pt)[Earnings Statement] #v(2pt) #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date))])
#v(14pt)
#beside(columns: (1.3fr, 1fr), text(7.5pt)[Taxable Marital Status: #h(6pt) #d.marital_status \ Exemptions/Allowances: \ #h(10pt) Federal: Standard Withholding Table \ #h(10pt) #d.state: #h(18pt) 0], text(10pt, strong(upper(home))))
#v(18pt)
#beside(columns: (1.55fr, 1fr), gap: 22pt, [
 #sheet(("Earnings", "rate", "hours", "this period", "year to date"), columns: (1fr, 0.8fr, 0.7fr, 1fr, 1.1fr), ..d.earnings.map(l => (l.label, if "rate" in l { num(l.rate) + "00" } else { "" }, if "hours" in l { num(l.hours) } else { "" }, if l.now > 0 { num(l.now) } else { "" }, num(l.ytd))),
 ("", table.cell(colspan: 2, align: left, fill: pale)[*Gross Pay*], table.cell(fill: pale, strong(dollar(d.gross_pay))), num(d.gross_ytd)))
 #table(columns: (1fr, 1.5fr, 1fr, 1.1fr), stroke: none, inset: 3pt, align: (left, left, right, right),
 ..head("Deductions", "Statutory"), ..neg(d.taxes, ("Federal Income Tax", "Social Security Tax", "Medicare Tax", d.state + " State Income Tax")),
 ..head("", "Other"), ..neg(d.benefits, ("401K", "Med Pretax")),
 "", table.cell(fill: pale)[*Net Pay*], table.cell(fill: pale, strong(dollar(d.net_pay))), "",
 "", "Checking 1", num(15000 - d.net_pay), "", "", "Savings 1", "-150.00", "",
 "", table.cell(fill: pale)[*Net Check*], table.cell(fill: pale)[*\$0.00*], "")
 #pad(left: 70pt)[*\* Excluded from federal taxable wages* \ Your federal taxable wages this period are \ #usd(taxable)]
], [
 *Other Benefits and* #v(-8pt)
 #sheet(columns: (1.3fr, 1fr, 1.15fr), ("Information", "this period", "total to date"), ("401K Match", num(calc.quo(d.benefits.at(0).now, 2)), num(calc.quo(d.benefits.at(0).ytd, 2))), ("401K Elig Wage", num(d.gross_pay), num(d.gross_ytd)), ("Pto Balance", "", "61.54"), ("Totl Hrs Worked", num(sum(d.earnings, "hours")), ""))
 *Important Notes* #v(-7pt) #line(length: 100%) #text(7pt)[BASIS OF PAY: HOURLY \ COMPANY PH\#: 555-010-4400 \ REVIEW YOUR BENEFICIARIES BEFORE ENROLLMENT CLOSES]
])
#v(1fr)
#frame(fill: rgb("#eef3f6"), inset: 14pt)[
#beside(emph(upper(firm)), pairs([*Advice number:*], strong("00000" + d.serial), "Pay date:", day(d.pay_date)))
#v(14pt)
#sheet(columns: (2fr, 1.2fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx4471", "xxxx xxxx", usd(d.net_pay - 15000)), ("", "xxxxxx9028", "xxxx xxxx", "$150.00"))
#v(12pt) #big(fill: gray)[THIS IS NOT A CHECK] #h(1fr) #big[NON-NEGOTIABLE]]
