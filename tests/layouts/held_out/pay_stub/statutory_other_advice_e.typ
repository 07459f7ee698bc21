// Earnings and signed deductions at the left, memo items at the right, and a deposit advice at the foot.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let n = num.with(comma: ",")
#let (k, med) = d.benefits
#let r = table.hline.with(stroke: 0.7pt)
#let taxable = d.gross_pay - sum(d.benefits, "now")
#beside(columns: (1.25fr, 1fr), pad(left: 45pt)[
  #text(6.5pt, grid(columns: 5, column-gutter: 10pt, row-gutter: 3pt, "CO.", "FILE", "DEPT.", "CLOCK", "VCHR. NO.", "7RK", "004417", "000310", "", "0000" + d.serial))
  #v(6pt) #emph(upper(firm)) #v(22pt)
  Taxable Marital Status: #h(6pt) #d.marital_status \ Exemptions/Allowances: \ #h(10pt) Federal: #h(8pt) Standard Withholding Table \ #h(10pt) #d.state: #h(24pt) 0
], [#big(size: 16pt)[Earnings Statement] #v(2pt) #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date)) #v(18pt) #text(10pt, strong(upper(home)))])
#v(18pt)
#beside(columns: (1.45fr, 1fr), gap: 18pt, [
  #table(columns: (62pt, 48pt, 48pt, 1fr, 1fr), stroke: none, inset: 2.8pt, align: (x, _) => if x == 0 { left } else { right },
    [*Earnings*], ..("rate", "hours", "this period", "year to date").map(strong), r(end: 4),
    ..d.earnings.map(l => (l.label, if "rate" in l { n(l.rate) + "00" } else { "" }, if "hours" in l { n(l.hours) } else { "" }, if l.now > 0 { n(l.now) } else { "" }, n(l.ytd))).flatten(),
    "", table.cell(colspan: 2, align: left, fill: pale)[*Gross Pay*], table.cell(fill: pale, strong(usd(d.gross_pay))), n(d.gross_ytd))
  #table(columns: (62pt, 116pt, 1fr, 68pt), stroke: none, inset: 2.8pt, align: (x, _) => if x < 2 { left } else { right },
    [*Deductions*], [*Statutory*], "", "", r(end: 3),
    ..d.taxes.zip(("Federal Income Tax", "Social Security Tax", "Medicare Tax", d.state + " State Income Tax")).map(((l, t)) => ("", t, n(-l.now), n(l.ytd))).flatten(),
    "", [*Other*], "", "", r(start: 1, end: 3),
    "", "Med Pre-Tax", n(-med.now) + "*", n(med.ytd), "", "401K", n(-k.now) + "*", n(k.ytd),
    "", table.cell(fill: pale)[*Net Pay*], table.cell(fill: pale, strong(usd(d.net_pay))), "",
    "", "Checking 1", n(15000 - d.net_pay), "", "", "Savings 1", "-150.00", "",
    "", table.cell(fill: pale)[*Net Check*], table.cell(fill: pale, strong(usd(0))), "")
  #pad(left: 62pt)[*\* Excluded from federal taxable wages* #v(4pt) Federal taxable wages for this period come to #usd(taxable)]
], [
  #sheet(columns: (1.6fr, 1fr, 1.1fr), ([Other Benefits and \ Information], "this period", "total to date"), ("Group Term Life", "1.84", "23.92"), ("401K Er Match", n(calc.quo(k.now, 2)), n(calc.quo(k.ytd, 2))), ("401K Elig Wages", n(d.gross_pay), n(d.gross_ytd)), ("Sick Balance", "", "26.50"), ("Vac Balance", "", "71.25"), ("Totl Hrs Worked", n(sum(d.earnings, "hours")), ""))
  *Important Notes* #v(-6pt) #line(length: 100%, stroke: 0.6pt) #v(-4pt) COMPANY PH\#: (555) 555-0148 \ BASIS OF PAY: HOURLY \ BENEFIT ELECTIONS CLOSE 11/20.
])
#v(1fr) #perforation
#beside(columns: (1.25fr, 1fr), pad(left: 45pt, emph(upper(firm))), pairs([*Advice number:*], strong("00000" + d.serial), "Pay date:", day(d.pay_date)))
#v(14pt)
#sheet(columns: (2.4fr, 1.2fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx4471", "xxxx xxxx", usd(d.net_pay - 15000)), ("", "xxxxxx9026", "xxxx xxxx", "$150.00"))
#v(16pt) #text(18pt, luma(190))[THIS IS NOT A CHECK] #h(1fr) #big[NON-NEGOTIABLE] #v(18pt)
