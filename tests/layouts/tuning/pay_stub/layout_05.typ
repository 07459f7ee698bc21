// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let gap = num.with(comma: " ", point: " ")
#beside(columns: (2fr, 1fr), [#over(4, stroke: none, "Company Code", "RB/7QX 2291", "Loc/Dept", "01/200", "Number", d.serial, "Page", "1 of 1") #firm], [#big[Earnings Statement] #pairs("Period Starting:", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date))])
#beside(columns: (2fr, 1fr), [Taxable Filing Status: #d.marital_status \ Social Security Number: XXX-XX-XXXX \ Basis of pay: #often("Weekly", "Biweekly", "Semimonthly", "Monthly")], strong(home))
#block(width: 62%)[
  #sheet(columns: (1.2fr, 0.8fr, 1fr, 1fr, 1.1fr), ("Earnings", "rate", "hours/units", "this period", "year to date"), ..rows(d.earnings, keys: "label rate - now ytd", form: gap), ([*Gross Pay*], "", "", strong("$" + gap(d.gross_pay)), "$" + gap(d.gross_ytd)))
  #for (title, lines) in (("Statutory Deductions", d.taxes), ("Voluntary Deductions", d.benefits)) { pad(left: 15%, sheet((title, "this period", "year to date"), ..lines.map(l => (l.label, gap(-l.now), gap(l.ytd))))) }
  #pad(left: 15%, sheet(("Net Pay", "$" + gap(d.net_pay), "")))
]
Your federal taxable wages this period are \$#gap(d.gross_pay - d.benefits.first().now)
