// One long table in which each section's total is its heading row, above its parts.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 7pt, margin: 0.4in)
#let hrs = num(sum(d.earnings, "hours"))
#let b(..c) = pairs(..c.pos().enumerate().map(((i, x)) => if calc.even(i) { strong(x) } else { x }))
#table(columns: (1.15fr, 1.15fr, 1.15fr), stroke: 0.5pt + gray, inset: 6pt,
  b("Employer Name:", d.employer, "Employer Phone:", "555-010-7718", "Employer Address:", [#d.office \ #d.city]),
  b("Employee Name:", d.name, "Employee #:", d.serial, "Employee Address:", [#d.street \ #d.city], "Department:", "Receiving", "Job Title:", "Team Lead"),
  b("Pay Date:", loose(d.pay_date), "Pay Period:", period(loose), "Deposit Advice #:", "417" + d.serial, "Pay Frequency:", often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), "Pay Rate:", num(d.earnings.first().rate) + "00", "Federal Filing Status:", d.marital_status, "Federal 2c/Extra W/H:", "No/$0.00", "State Exemptions:", "0 (" + d.state + ")"))
#let lead(..c) = c.pos().map(x => table.cell(fill: pale, strong(x)))
#let part(l, t) = (pad(left: 9pt, t), if "hours" in l { num(l.hours) + "00" } else { "" }, if "rate" in l { num(l.rate) + "00" } else { "" }, if l.now > 0 { usd(l.now) } else { "" }, if "hours" in l { num(calc.quo(l.ytd, l.now) * l.hours) + "00" } else { "" }, usd(l.ytd))
#let group(t, lines, labels) = (lead(t, "", "", usd(sum(lines, "now")), "", usd(sum(lines, "ytd"))), lines.zip(labels).map(p => part(..p))).flatten()
#table(columns: (2.2fr,) + (1fr,) * 5, inset: 4pt, stroke: (x, y) => if x in (1, 4) { (left: 0.5pt + gray) }, align: (x, _) => if x == 0 { left } else { right },
  "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)],
  ..("", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong),
  ..lead("Earnings", hrs + "00", "", usd(d.gross_pay), num(d.earnings.slice(0, 2).map(l => calc.quo(l.ytd, l.now) * l.hours).sum()) + "00", usd(d.gross_ytd)), ..d.earnings.zip(("Regular", "Overtime 1.5", "Incentive")).map(p => part(..p)).flatten(),
  ..group("Memo Information", ((now: calc.quo(d.benefits.first().now, 2), ytd: calc.quo(d.benefits.first().ytd, 2)),), ("401K ER Match",)),
  ..group("Pre-Tax Deductions", d.benefits, ("401K", "Medical Pre-Tax")), ..group("Taxes", d.taxes, ("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")),
  ..("", "Routing #", "Account #", "Amount", "", "Amount").map(strong), ..lead("Net Pay", "", "", usd(d.net_pay), "", usd(d.net_ytd)),
  pad(left: 9pt)[Direct Deposit], "XXXXX0248", "XXXXXX5517", usd(d.net_pay - 20000), "", "", pad(left: 9pt)[Direct Deposit], "XXXXX0248", "XXXXXX8830", "$200.00", "", "")
#band(fill: pale, ink: black)[Accruals & Balances]
#pairs(across: 2, "Vacation Balance:", "57.3300 Hours", "Vacation Accrued:", "3.0800 Hours", "Sick Balance:", "21.0000 Hours", "Sick Taken YTD:", "8.0000 Hours")
