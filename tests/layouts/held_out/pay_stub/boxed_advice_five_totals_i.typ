// A large institution's boxed advice: tax data in the head, three deduction boxes, a strip of five totals.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status frequency
// implies: deductions
#import "/parts.typ": *
#show: paper(font: serif, size: 9pt, flipped: true, margin: 0.5in)
#let head(t) = table.cell(fill: pale, align: center, strong(t))
#let hrs = num(sum(d.earnings, "hours"))
#let (k, med) = d.benefits
#set block(spacing: 5pt)
#table(columns: (1fr, 1.1fr, 1.1fr), stroke: 0.6pt, inset: 6pt,
  [#strong(d.employer) \ #d.office \ #d.city], pairs("Pay Group:", "N01-Nonexempt " + often("Weekly", "Biweekly", "Semimonthly", "Monthly"), "Pay Begin Date:", day(d.period_start), "Pay End Date:", day(d.period_end)), pairs("Business Unit:", "CORP1", "Advice #:", strong("000000000" + d.serial), "Advice Date:", day(d.pay_date)),
  [#strong(d.name) \ #d.street \ #d.city], pairs("Employee ID:", "01" + d.serial, "Department:", "41200-Facilities Services", "Location:", "North Annex", "Job Title:", "Operations Specialist II", "Pay Rate:", usd(d.earnings.first().rate) + "0000 Hourly"),
  sheet(words: 3, columns: (1fr,) * 3, ("TAX DATA:", "Federal", d.state + " State"), ("Tax Status:", d.marital_status, d.marital_status), ("Allowances:", "N/A", "0"), ("Addl. Percent:", "N/A", ""), ("Addl. Amount:", "", "")))
#table(columns: (1.8fr, 1fr), stroke: 0.6pt, inset: 3pt, head[HOURS AND EARNINGS], head[TAXES],
  [#grid(columns: (1.8fr, 3fr, 2fr), align: center, "", [*------------- Current -------------*], [*--------- YTD ---------*])
  #sheet(total: true, ("Description", "Rate", "Hours", "Earnings", "Hours", "Earnings"), ..d.earnings.zip(("Regular Earnings", "Overtime Premium", "One-Time Payment")).map(((l, t)) => if l.now > 0 { (t, num(l.rate) + "0000", num(l.hours), num(l.now), num(calc.quo(l.ytd, l.now) * l.hours), num(l.ytd)) } else { (t, "", "", "0.00", "", num(l.ytd)) }), (" ",) * 6, ("TOTAL:", "", hrs, num(d.gross_pay), num(d.earnings.slice(0, 2).map(l => calc.quo(l.ytd, l.now) * l.hours).sum()), num(d.gross_ytd)))],
  sheet(total: true, ("Description", "Current", "YTD"), ..rows((0, 2, 1, 3).map(i => d.taxes.at(i)), labels: ("Fed Withholdng", "Fed MED/EE", "Fed OASDI/EE", d.state + " Withholdng")), (" ",) * 3, ("TOTAL:", ..both(d.taxes))))
#table(columns: (1fr,) * 3, stroke: 0.6pt, inset: 3pt, head[BEFORE-TAX DEDUCTIONS], head[AFTER-TAX DEDUCTIONS], head[EMPLOYER PAID BENEFITS],
  sheet(total: true, ("Description", "Current", "YTD"), ..rows((med,), labels: ("Health Plan PPO",)), (" ",) * 3, ("TOTAL:", ..both((med,)))),
  sheet(total: true, ("Description", "Current", "YTD"), ..rows((k,), labels: ("Roth 401(k)",)), (" ",) * 3, ("TOTAL:", ..both((k,)))),
  sheet(("Description", "Current", "YTD"), ("Health Plan PPO", num(med.now * 6), num(med.ytd * 6)), ("Basic Life", "2.15", num(215 * calc.quo(med.ytd, med.now))), ([\*TAXABLE], "", "")))
#frame(inset: 0pt, sheet(look: "shade", columns: (0.5fr,) + (1fr,) * 5, ("", "TOTAL GROSS", "FED TAXABLE GROSS", "TOTAL TAXES", "TOTAL DEDUCTIONS", "NET PAY"), ("Current", num(d.gross_pay), num(d.gross_pay - med.now), num(sum(d.taxes, "now")), num(sum(d.benefits, "now")), num(d.net_pay)), ("YTD", num(d.gross_ytd), num(d.gross_ytd - med.ytd), num(sum(d.taxes, "ytd")), num(sum(d.benefits, "ytd")), num(d.net_ytd))))
#table(columns: (1fr, 1.5fr), stroke: 0.6pt, inset: 3pt, head[LEAVE HOURS], head[NET PAY DISTRIBUTION],
  sheet(("Year to Date", "Vacation", "Sick"), ("Start Balance", "40.0", "62.5"), ("+ Earned", "36.9", "22.1"), ("- Taken", "24.0", "8.0"), ("End Balance", "52.9", "76.6")),
  sheet(total: true, ("", "Account Type", "Account Number", "Deposit Amount"), ("Advice #000000000" + d.serial, "Checking", "XXXXXX9140", num(d.net_pay)), ("TOTAL:", "", "", num(d.net_pay))))
*MESSAGE:* Benefits elections can be reviewed in Employee Self Service.
