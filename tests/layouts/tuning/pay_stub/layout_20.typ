// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 8pt)
#let saved = 5000
#let less(line, mark) = (line.label, num(-line.now) + mark, num(line.ytd))
#let part = sheet.with(columns: (2fr, 1fr, 1fr))
#beside(columns: (3fr, 2fr))[
  #over(5, stroke: none, "CO.", "K7Q", "FILE", "004127", "DEPT.", "000310", "CLOCK", "WH2", "VCHR. NO.", "0000" + d.serial)
  #emph(upper(firm))

  #pairs("Filing Status:", d.marital_status, "Exemptions/Allowances:", "", "Federal:", "Standard Withholding Table")
][#big[Earnings Statement] #pairs("Period Beginning:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date)) #v(16pt) #strong(upper(home))]
#v(12pt)
#beside(columns: (3fr, 2fr))[
  #sheet(columns: (1.3fr, 0.8fr, 1fr, 1fr, 1.1fr), ("Earnings", "rate", "salary/hours", "this period", "year to date"), ..rows(d.earnings, keys: "label rate hours now ytd"), ("", table.cell(colspan: 2, fill: pale, align: left)[*Gross Pay*], table.cell(fill: pale, strong(usd(d.gross_pay))), num(d.gross_ytd)))
  #beside(columns: (52pt, 1fr), gap: 0pt, pad(top: 3pt)[*Deductions*])[
    #part(("Statutory", "", ""), ..d.taxes.map(line => less(line, "")))
    #part(("Other", "", ""), ..d.benefits.map(line => less(line, "*")), (table.cell(fill: pale)[*Net Pay*], table.cell(fill: pale, strong(usd(d.net_pay))), ""), ("Checking 1", num(saved - d.net_pay), num(d.net_ytd - saved * 3)), ("Savings 1", num(-saved), num(saved * 3)), ([*Net Check*], [*\$0.00*], ""))
    *\* Excluded from federal taxable wages*

    Your federal taxable wages this period are #usd(d.gross_pay - sum(d.benefits, "now"))
  ]
][
  #sheet(([Other Benefits and \ Information], "this period", "total to date"), ("401K Elig Earns", num(d.gross_pay), num(d.gross_ytd)), ("ER Match", num(calc.quo(d.benefits.first().now, 2)), num(calc.quo(d.benefits.first().ytd, 2))), ("Totl Hrs Worked", num(sum(d.earnings, "hours")), ""), ("Sick Balance", "", "22.50"), ("Vac Balance", "", "61.25"))
  #underline(offset: 2pt)[*Important Notes*] \ YOUR COMPANY PHONE NUMBER IS 555-0142 \ BASIS OF PAY: HOURLY \ OPEN ENROLLMENT CLOSES 12/04/2026

  #underline(offset: 2pt)[*Additional Tax Withholding Information*] \ Exemptions/Allowances: \ #d.state: 0, \$0 Additional Tax
]
#v(1fr) #perforation
#beside(columns: (3fr, 2fr), upper(firm), pairs([*Advice number:*], "00000" + d.serial, "Pay date:", day(d.pay_date)))
#sheet(words: 3, columns: (2fr, 1fr, 1fr, 1fr), ("Deposited to the account of", "account number", "transit ABA", "amount"), (strong(upper(d.name)), "xxxxxx4471", "xxxx xxxx", usd(d.net_pay - saved)), ("", "xxxxxx9038", "xxxx xxxx", usd(saved)))
#v(20pt) #align(right, big[NON-NEGOTIABLE]) #v(30pt)
