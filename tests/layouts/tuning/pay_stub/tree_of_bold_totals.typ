// One table in which each group's total heads its items, under spanning headings.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let p(..c) = pairs(..c.pos().enumerate().map(((i, x)) => if calc.even(i) { strong(x) } else { x }))
#align(right, big(size: 11pt)[\##d.serial#"18" - #loose(d.pay_date)])
#frame(beside(columns: (1.25fr, 1.1fr, 1.15fr), gap: 6pt, p("Employer Name:", d.employer, "Employer Phone:", "555-010-3300", "Employer Address:", [#d.office \ #d.city]), p("Employee Name:", d.name, "Employee #:", "70" + d.serial.slice(3), "Employee Address:", [#d.street \ #d.city], "Department:", "Receiving"), p("Pay Date:", loose(d.pay_date), "Pay Period:", period(loose), "Deposit Advice #:", d.serial + "18", "Pay Frequency:", often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), "Pay Rate:", num(d.earnings.at(0).rate) + "00", "Federal Filing Status:", d.marital_status)))
#let top(..c) = c.pos().map(x => table.cell(fill: pale, strong(x)))
#let sub(ls, names) = ls.zip(names).map(((l, n)) => (h(10pt) + n, "", "", usd(l.now), "", usd(l.ytd)))
#let yh(l) = if l.now == 0 { 0 } else { l.hours * calc.quo(l.ytd, l.now) }
#table(columns: (2fr,) + (1fr,) * 5, stroke: (x: 0.4pt), inset: 4pt, align: (x, _) => if x == 0 { left } else { right }, table.hline(), "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)], "", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount", table.hline(),
..top("Earnings", num(sum(d.earnings, "hours")), "", usd(d.gross_pay), num(d.earnings.map(yh).sum()), usd(d.gross_ytd)),
..d.earnings.map(l => (h(10pt) + l.label,) + if l.now == 0 { ("", "", "", "", usd(l.ytd)) } else { (num(l.hours), num(l.rate) + "00", usd(l.now), num(yh(l)), usd(l.ytd)) }).flatten(),
..top("Pre-Tax Deductions", "", "", usd(sum(d.benefits, "now")), "", usd(sum(d.benefits, "ytd"))), ..sub(d.benefits, ("401k EE", "Health EE Only")).flatten(),
..top("Taxes", "", "", usd(sum(d.taxes, "now")), "", usd(sum(d.taxes, "ytd"))), ..sub(d.taxes, ("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")).flatten(), table.hline(),
"", "Routing #", "Account #", "Amount", "", "Amount", ..top("Net Pay", "", "", usd(d.net_pay), "", usd(d.net_ytd)), h(10pt) + "Direct Deposit", "000004417", "XXXXX3056", usd(d.net_pay), "", "", table.hline())
*Accruals & Balances* #pairs(across: 2, "Vacation Balance:", "38.46 Hours", "Vacation Accrued:", "3.08 Hours", "Sick Balance:", "12.00 Hours", "Floating Holiday:", "8.00 Hours")
