// A service bureau's statement: earnings and deductions at left, memo items at right, an advice of deposit below.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let sp(c) = num(c, comma: " ", point: " ")
#let (k, med) = d.benefits
#beside(columns: (1.25fr, 1fr), [
  #text(6.5pt, pairs(across: 3, "CO.", "FILE", "DEPT.", "CLOCK", "VCHR. NO.", "", "R7K", d.serial, "000300", "", "0000" + d.serial, "1"))
  #pad(left: 30pt, emph(upper(firm))) #v(18pt)
  #pad(left: 30pt)[Taxable Marital Status: #h(6pt) #d.marital_status \ Exemptions/Allowances: \ #h(10pt) Federal: #h(10pt) Standard Withholding Table \ #h(10pt) #d.state: #h(24pt) 0]
], [#big[Earnings Statement] #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date)) #v(18pt) #pad(left: 18pt, text(10pt, strong(upper(home))))])
#v(16pt)
#let hd(..c) = (..c.pos().map(strong), table.hline(stroke: 0.7pt))
#let lit(b) = table.cell(fill: pale, strong(b))
#beside(columns: (1.5fr, 1fr), gap: 22pt, [
#table(columns: (1.1fr, 1.1fr, 0.7fr, 1.1fr, 1.2fr), stroke: none, inset: 3pt, align: (x, _) => if x == 0 { left } else { right },
  ..hd("Earnings", "rate", "hours", "this period", "year to date"),
  ..d.earnings.map(l => (l.label, if "rate" in l { num(l.rate) + "00" } else { "" }, if "hours" in l { num(l.hours) } else { "" }, if l.now > 0 { num(l.now) } else { "" }, num(l.ytd))).flatten(),
  "", lit("Gross Pay"), lit(""), lit(usd(d.gross_pay)), num(d.gross_ytd))
#table(columns: (1.1fr, 1.8fr, 1.1fr, 1.2fr), stroke: none, inset: 3pt, align: (x, _) => if x < 2 { left } else { right },
  ..hd("Deductions", "Statutory", "", ""),
  ..d.taxes.zip(("Federal Income Tax", "Social Security Tax", "Medicare Tax", d.state + " State Income Tax")).map(((l, n)) => ("", n, num(-l.now), num(l.ytd))).flatten(),
  "", strong("Other"), "", "", table.hline(start: 1, stroke: 0.7pt),
  "", "Medical Ppo", num(-med.now), num(med.ytd), "", "401K Pretax", num(-k.now) + "*", num(k.ytd),
  "", lit("Net Pay"), lit(usd(d.net_pay)), "", "", "Checking 1", num(10000 - d.net_pay), "", "", "Savings 1", "-100.00", "", "", lit("Net Check"), lit("$0.00"), "")
*\* Excluded from federal taxable wages* \ Your federal taxable wages this period are #usd(d.gross_pay - k.now)
], [*Other Benefits and* #sheet(("Information", "this period", "total to date"), ("Er Match", num(calc.quo(k.now, 2)), num(calc.quo(k.ytd, 2))), ("401K Elig Wages", num(d.gross_pay), num(d.gross_ytd)), ("Pto Balance", "", "61.54"), ("Totl Hrs Worked", num(sum(d.earnings, "hours")), ""))
*Important Notes* #v(-6pt) #line(length: 100%) #text(7.5pt)[COMPANY PH\#: 555-555-0171 \ BASIS OF PAY: HOURLY \ BENEFITS ENROLLMENT OPENS 11/02/2026]])
#v(1fr) #perforation
#beside(emph(upper(firm)), pairs([*Advice number:*], strong("0000" + d.serial), "Pay date:", day(d.pay_date)))
#sheet(columns: (2.4fr, 1.2fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx4417", "xxxx xxxx", usd(d.net_pay - 10000)), ("", "xxxxxx9052", "xxxx xxxx", "$100.00"))
#align(center, big(size: 22pt, fill: luma(190))[THIS IS NOT A CHECK]) #align(right, big[NON-NEGOTIABLE]) #v(16pt)
