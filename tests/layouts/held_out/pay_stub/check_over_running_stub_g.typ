// Desktop bookkeeping software: a live check, then the stub twice, whose totals carry no label.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#let (k, m) = d.benefits
#let ones = "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen".split()
#let say(n) = if n < 20 { ones.at(n) } else if n < 100 { "x x Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety".split().at(calc.quo(n, 10)) + if calc.rem(n, 10) > 0 { "-" + ones.at(calc.rem(n, 10)) } } else { let (u, w) = if n < 1000 { (100, " Hundred") } else { (1000, " Thousand") }; say(calc.quo(n, u)) + w + if calc.rem(n, u) > 0 { " " + say(calc.rem(n, u)) } }
#block(height: 2.7in, text(9pt)[#beside(columns: (2fr, 1.5fr, 0.8fr), strong(firm), text(7pt)[FIRST PRAIRIE BANK \ 00-417/0912], align(right)[#big(size: 11pt, d.serial.slice(2)) #v(6pt) #day(d.pay_date)])
#v(14pt) #text(6pt)[PAY TO THE ORDER OF] #h(10pt) #d.name #h(1fr) \$ \*\*#num(d.net_pay)
#v(4pt) #say(calc.quo(d.net_pay, 100)) and #num(d.net_pay).slice(-2)/100#box(width: 1fr, repeat[\*]) DOLLARS
#pad(left: 50pt, home) #text(6pt)[MEMO] Pay Period: #period(day) #h(1fr) #box(line(length: 170pt, stroke: 0.5pt))])
#let hd(..c) = (..c.pos(), table.hline(stroke: 0.5pt))
#let tb = table.with(stroke: none, inset: 2pt, align: (x, _) => if x == 0 { left } else { right })
#let neg(ls, labels) = ls.zip(labels).map(((l, n)) => (n, "", "", num(-l.now), num(-l.ytd))).flatten()
#let stub = [#perforation #strong(upper(d.employer)) #h(1fr) #d.serial.slice(2)
#tb(columns: (2.4fr, 0.9fr, 1.6fr, 1.2fr), align: left, ..hd("Employee", "SSN", "Status (Fed/State)", "Allowances/Extra"), [#d.name, #d.street, #d.city], "***-**-" + d.ssn_last4, d.marital_status + "/" + d.marital_status, "Fed-0/0/" + d.state + "-0/0", "", table.cell(colspan: 2)[Pay Period: #period(day)], [Pay Date: #day(d.pay_date)])
#v(-6pt)
#beside(columns: (1.4fr, 1fr), tb(columns: (2.5fr, 0.7fr, 0.7fr, 1fr, 1.2fr), ..hd("Earnings and Hours", "Qty", "Rate", "Current", "YTD Amount"), ..rows(d.earnings, keys: "label hours rate now ytd", labels: ("Hourly Wage", "Overtime (x1.5) hourly", "Bonus")).flatten(), table.hline(start: 1, stroke: 0.4pt), "", num(sum(d.earnings, "hours")), "", num(d.gross_pay), num(d.gross_ytd),
 ..hd("Deductions From Gross", "", "", "Current", "YTD Amount"), ..neg((k,), ("401k Emp.",)),
 ..hd("Taxes", "", "", "Current", "YTD Amount"), ..neg(d.taxes, ("Federal Withholding", "Social Security Employee", "Medicare Employee", d.state + " - Withholding")), table.hline(start: 3, stroke: 0.4pt), "", "", "", num(-sum(d.taxes, "now")), num(-sum(d.taxes, "ytd")),
 ..hd("Adjustments to Net Pay", "", "", "Current", "YTD Amount"), ..neg((m,), ("Health Insurance (taxable)",)), [*Net Pay*], "", "", strong(num(d.net_pay)), strong(num(d.net_ytd))),
 tb(columns: (1.8fr, 1fr, 1.1fr), ..hd("Paid Time Off", "YTD Used", "Available"), "Sick", "8:00", "22:30", "Vacation", "16:00", "41:15", ..hd("Non-taxable Company Items", "Current", "YTD Amount"), "401k Co. Match", num(calc.quo(k.now, 2)), num(calc.quo(k.ytd, 2))))]
#stub #stub
