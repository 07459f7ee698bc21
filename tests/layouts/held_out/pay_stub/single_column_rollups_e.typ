// One long table in which each section's total stands above its lines, under two tiers of headings.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let p(..c) = pairs(..c.pos().chunks(2).map(((a, b)) => (strong(a), b)).flatten())
#let head(t, now, ytd, hours: "") = (t, hours, "", usd(now), "", usd(ytd)).map(c => table.cell(fill: pale, strong(c)))
#let item(l, t) = (pad(left: 10pt, t), if "hours" in l { num(l.hours) + "00" } else { "" }, if "rate" in l { num(l.rate) + "00" } else { "" }, if l.now > 0 { usd(l.now) } else { "" }, if "hours" in l { num(l.hours * calc.quo(l.ytd, l.now)) + "00" } else { "" }, usd(l.ytd))
#let group(t, ls, names, ..o) = head(t, sum(ls, "now"), sum(ls, "ytd"), ..o) + ls.zip(names).map(((l, n)) => item(l, n)).flatten()
#align(right, text(13pt)[Earning Statement])
#frame(beside(columns: (1.25fr, 1.2fr, 1.15fr), gap: 8pt,
  p("Employer Name:", d.employer, "Employer Phone:", "555-555-0163", "Employer Address:", [#d.office \ #d.city]),
  p("Employee Name:", d.name, "Employee #:", d.serial, "Employee Address:", [#d.street \ #d.city], "Department:", "Operations", "Job Title:", "Team Lead II"),
  p("Pay Date:", loose(d.pay_date), "Pay Period:", period(loose), "Deposit Advice #:", "41" + d.serial, "Pay Frequency:", often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), "Pay Rate:", num(d.earnings.first().rate) + "00", "Federal Filing Status:", d.marital_status, "Federal 2c/Extra:", "No/$0.00")))
#table(columns: (2.2fr, 1fr, 1fr, 1.1fr, 1fr, 1.2fr), inset: 3.5pt, align: (x, _) => if x == 0 { left } else { right }, stroke: (x, y) => (left: if x in (1, 4) { 0.4pt }, bottom: if y == 1 { 0.6pt }),
  "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)],
  "", ..("Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong),
  ..group("Earnings", d.earnings, ("Regular", "OT 1.5", "Referral Bonus"), hours: num(sum(d.earnings, "hours")) + "00"),
  ..group("Memo Information", ((now: calc.quo(d.gross_pay, 33), ytd: calc.quo(d.gross_ytd, 33)),), ("ER 401K Match",)),
  ..group("Pre-Tax Deductions", d.benefits, ("401K EE", "Medical HDHP")),
  ..group("Taxes", d.taxes, ("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")),
  "", ..("Routing #", "Account #", "Amount", "", "Amount").map(strong),
  ..head("Net Pay", d.net_pay, d.net_ytd), pad(left: 10pt)[Direct Deposit], "XXXXX0412", "XXXXXX7731", usd(d.net_pay), "", "")
#band(fill: pale, ink: black)[Accruals & Balances]
#pairs(across: 3, "PTO Balance:", "64.18 Hours", "PTO Accrued:", "4.00 Hours", "PTO Taken:", "0.00 Hours")
#band(fill: pale, ink: black)[Messages]
Please confirm your mailing address in self service before year-end tax forms are prepared.
