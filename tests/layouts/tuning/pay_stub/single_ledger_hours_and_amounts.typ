// One ledger whose section headings carry the totals, under spanning current and year-to-date headings.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#frame(beside(columns: (1fr, 1.1fr, 1.05fr), gap: 8pt,
 pairs([*Employer Name:*], d.employer, [*Employer Phone:*], "555-010-6100", [*Employer Address:*], [#d.office \ #d.city]),
 pairs([*Employee Name:*], d.name, [*Employee \#:*], d.serial, [*Employee Address:*], [#d.street \ #d.city], [*Department:*], "Operations", [*Job Title:*], "Associate II"),
 pairs([*Pay Date:*], loose(d.pay_date), [*Pay Period:*], period(loose), [*Deposit Advice \#:*], "417" + d.serial, [*Pay Frequency:*], often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), [*Pay Rate:*], num(d.earnings.first().rate) + "00", [*Federal Filing Status:*], d.marital_status, [*Federal 2c/Extra Withholding:*], "No/$0.00")))
#let sec(n, a, b, h: "", hy: "") = (n, h, "", usd(a), hy, usd(b)).map(c => table.cell(fill: pale, strong(c)))
#let ln(l, n) = (pad(left: 8pt, n), "", "", usd(l.now), "", usd(l.ytd))
#let hy(l) = if "hours" in l { l.hours * calc.quo(l.ytd, l.now) } else { 0 }
#table(columns: (2.2fr, 1fr, 1fr, 1.1fr, 1fr, 1.1fr), inset: 4pt, stroke: (x, y) => (left: if x in (0, 1, 4) { 0.4pt }, right: if x == 5 { 0.4pt }), align: (x, _) => if x == 0 { left } else { right }, table.hline(),
 "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)],
 ..("", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong), table.hline(),
 ..sec("Earnings", d.gross_pay, d.gross_ytd, h: num(sum(d.earnings, "hours")), hy: num(d.earnings.map(hy).sum())),
 ..d.earnings.zip(("Regular Pay", "Overtime 1.5", "Spot Award")).map(((l, n)) => if l.now > 0 { (pad(left: 8pt, n), num(l.hours), num(l.rate) + "00", usd(l.now), num(hy(l)), usd(l.ytd)) } else { (pad(left: 8pt, n), "", "", "", "", usd(l.ytd)) }).flatten(),
 ..sec("Memo Information", d.benefits.at(1).now * 4, d.benefits.at(1).ytd * 4), ..ln((now: d.benefits.at(1).now * 4, ytd: d.benefits.at(1).ytd * 4), "ER Medical"),
 ..sec("Pre-Tax Deductions", sum(d.benefits, "now"), sum(d.benefits, "ytd")), ..d.benefits.zip(("401K Savings", "Medical PPO")).map(p => ln(..p)).flatten(),
 ..sec("Taxes", sum(d.taxes, "now"), sum(d.taxes, "ytd")), ..d.taxes.zip(("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")).map(p => ln(..p)).flatten(), table.hline(),
 ..("", "Routing #", "Account #", "Amount", "", "Amount").map(strong),
 ..sec("Net Pay", d.net_pay, d.net_ytd), pad(left: 8pt)[Direct Deposit], "000000518", "XXXXX7302", usd(d.net_pay), "", "", table.hline())
#beside([#band[Accruals & Balances] #pairs(across: 2, "Vacation Balance:", "52.31 Hours", "Accrued:", "3.08 Hours", "Sick Balance:", "16.00 Hours", "Accrued:", "1.00 Hours")], [#band[Messages] Report any missed punch to your manager within two working days.])
