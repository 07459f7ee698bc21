// A national bureau: one running column of pay, memo items to the right, and a deposit advice at the foot.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let sp(c) = num(c, comma: " ")
#let k = d.benefits.first()
#let ul(..c) = (..c.pos().map(strong), table.hline(stroke: 0.7pt))
#beside(columns: (1.25fr, 1fr), [
  #text(6.5pt, grid(columns: 5, column-gutter: 12pt, row-gutter: 3pt, "CO.", "FILE", "DEPT.", "CLOCK", "VCHR. NO.", "K7R", "004418", "000310", "", "0000" + d.serial))
  #pad(left: 30pt, top: 8pt, emph(upper(firm)))
  #pad(left: 30pt, top: 18pt)[Taxable Marital Status: #h(8pt) #d.marital_status \ Exemptions/Allowances: \ #h(10pt) Federal: #h(10pt) Standard Withholding Table \ #h(10pt) #d.state: #h(26pt) 0]
], [#big(size: 16pt)[Earnings Statement] #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date)) #v(20pt) #text(10pt, strong(upper(home)))])
#v(14pt)
#beside(columns: (1.55fr, 1fr), gap: 20pt, table(columns: (58pt, 1fr, 42pt, 60pt, 66pt), stroke: none, inset: 2.8pt, align: (left, left, right, right, right),
  ..ul("Earnings", "rate", "hours", "this period", "year to date"),
  ..rows(d.earnings, keys: "label rate hours now ytd").map(r => (r.at(0), if r.at(1) != "" { r.at(1) + "00" } else { "" }, ..r.slice(2))).flatten(),
  "", table.cell(colspan: 2, fill: pale)[*Gross Pay*], table.cell(fill: pale, strong(usd(d.gross_pay))), num(d.gross_ytd),
  table.cell(colspan: 5, v(8pt)), ..ul("Deductions", "Statutory", "", "", ""),
  ..d.taxes.zip(("Federal Income Tax", "Social Security Tax", "Medicare Tax", d.state + " State Income Tax")).map(((l, n)) => ("", table.cell(colspan: 2, n), num(-l.now), num(l.ytd))).flatten(),
  table.cell(colspan: 5, v(4pt)), ..ul("", "Other", "", "", ""),
  ..d.benefits.zip(("401K Pretax", "Med Plan B"), ("*", "")).map(((l, n, s)) => ("", table.cell(colspan: 2, n), num(-l.now) + s, num(l.ytd))).flatten(),
  "", table.cell(colspan: 2, fill: pale)[*Net Pay*], table.cell(fill: pale, strong(usd(d.net_pay))), "",
  "", table.cell(colspan: 2)[Checking 1], num(15000 - d.net_pay), "", "", table.cell(colspan: 2)[Savings 1], "-150.00", "",
  "", table.cell(colspan: 2, fill: pale)[*Net Check*], table.cell(fill: pale)[*\$0.00*], "",
  "", table.cell(colspan: 4)[#v(8pt) *\* Excluded from federal taxable wages* \ Your federal taxable wages this period are #usd(d.gross_pay - k.now)]),
 [#sheet(columns: (1.5fr, 1fr, 1.1fr), ([Other Benefits and Information], "this period", "total to date"), ("401K Er Match", num(calc.quo(k.now, 2)), num(calc.quo(k.ytd, 2))), ("Pto Balance", "", "46.25"), ("Sick Balance", "", "18.00"), ("Totl Hrs Worked", num(sum(d.earnings, "hours")), ""))
  *Important Notes* #v(-7pt) #line(length: 100%, stroke: 0.6pt) #v(-5pt) #text(7.5pt)[YOUR COMPANY PHONE NUMBER IS 555-555-0164 \ BASIS OF PAY: HOURLY]])
#v(1fr)
#frame(fill: luma(246), inset: 14pt)[#beside(columns: (1.4fr, 1fr), emph(upper(firm)), pairs([*Advice number:*], strong("00000" + d.serial), "Pay date:", day(d.pay_date)))
#v(16pt) #sheet(columns: (2.4fr, 1fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx3308", "xxxx xxxx", usd(d.net_pay - 15000)), ("", "xxxxxx7741", "xxxx xxxx", "$150.00"))
#v(14pt) #text(14pt, gray)[THIS IS NOT A CHECK] #h(1fr) #big[NON-NEGOTIABLE]]
