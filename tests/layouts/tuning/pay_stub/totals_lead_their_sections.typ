// One long table in which each section's heading carries its total, above its lines.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let (k, m) = d.benefits
#beside(big(size: 13pt, d.employer), align(right, big(size: 12pt)[Earnings Statement]))
#frame(beside(gap: 6pt, pairs([*Employer Name:*], d.employer, [*Employer Phone:*], "555-010-7712", [*Employer Address:*], [#d.office \ #d.city]), pairs([*Employee Name:*], d.name, [*Employee \#:*], d.serial, [*Employee Address:*], [#d.street \ #d.city], [*Department:*], "Receiving", [*Job Title:*], "Team Lead"), pairs([*Pay Date:*], loose(d.pay_date), [*Pay Period:*], period(loose), [*Deposit Advice \#:*], "708" + d.serial, [*Pay Frequency:*], often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), [*Pay Rate:*], num(d.earnings.first().rate) + "00", [*Federal Filing Status:*], d.marital_status, [*Federal 2c/Extra:*], "No / $0.00")))
#let top(t, a, b, h: "") = (t, h, "", usd(a), "", usd(b)).map(c => table.cell(fill: pale, strong(c)))
#let sub(t, l) = (pad(left: 10pt, t), if "hours" in l { num(l.hours) + "00" } else { "" }, if "rate" in l { num(l.rate) + "00" } else { "" }, if l.now > 0 { usd(l.now) } else { "" }, if "hours" in l { num(l.hours * calc.quo(l.ytd, l.now)) + "00" } else { "" }, usd(l.ytd))
#table(columns: (2fr,) + (1fr,) * 5, inset: 4pt, stroke: none, align: (x, _) => if x == 0 { left } else { right }, "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)], ..("", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong), table.hline(),
 ..top("Earnings", d.gross_pay, d.gross_ytd, h: num(sum(d.earnings, "hours")) + "00"), ..d.earnings.zip(("Regular", "Overtime 1.5", "Spot Award")).map(((l, t)) => sub(t, l)).flatten(),
 ..top("Memo Information", calc.quo(k.now, 2), calc.quo(k.ytd, 2)), ..sub("401K ER Match", (now: calc.quo(k.now, 2), ytd: calc.quo(k.ytd, 2))),
 ..top("Pre-Tax Deductions", k.now + m.now, k.ytd + m.ytd), ..sub("401K EE", k), ..sub("Med HDHP", m),
 ..top("Taxes", sum(d.taxes, "now"), sum(d.taxes, "ytd")), ..d.taxes.zip(("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")).map(((l, t)) => sub(t, l)).flatten(),
 ..("", "Routing #", "Account #", "Amount", "", "Amount").map(strong), ..top("Net Pay", d.net_pay, d.net_ytd), pad(left: 10pt)[Direct Deposit], "000000518", "XXXXX3302", usd(d.net_pay), "", "")
#band(fill: pale, ink: black)[Accruals & Balances]
#pairs(across: 2, "Vacation Balance:", "48.25 Hours", "Sick Balance:", "16.00 Hours")
Messages: Benefit elections may be reviewed at any time from the self-service page.
