// A workforce suite's statement: one table, each section's total on its heading row, above its lines.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#beside(text(9pt, upper(firm)), align(right)[\##d.serial - #loose(d.pay_date)]) #v(14pt)
#frame(beside(columns: (1.1fr, 1.1fr, 1.2fr), gap: 8pt,
 pairs([*Employer Name:*], d.employer, [*Employer Phone:*], "555-555-0127", [*Employer Address:*], [#d.office \ #d.city]),
 pairs([*Employee Name:*], d.name, [*Employee \#:*], "77310", [*Employee Address:*], [#d.street \ #d.city], [*Department:*], "Receiving", [*Job Title:*], "Coordinator"),
 pairs([*Pay Date:*], loose(d.pay_date), [*Pay Period:*], period(loose), [*Deposit Advice \#:*], "418" + d.serial, [*Pay Frequency:*], often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), [*Pay Rate:*], num(d.earnings.first().rate) + "00", [*Federal Filing Status:*], d.marital_status, [*Federal 2c/Extra Withholding:*], "No/$0.00")))
#let yh(l) = if l.now > 0 { l.hours * calc.quo(l.ytd, l.now) } else { 0 }
#let top(..c) = c.pos().map(x => table.cell(fill: pale, strong(x)))
#let sub(ls, names) = ls.zip(names).map(((l, n)) => (pad(left: 10pt, n), "", "", usd(l.now), "", usd(l.ytd))).flatten()
#let tot(n, ls) = top(n, "", "", usd(sum(ls, "now")), "", usd(sum(ls, "ytd")))
#table(columns: (2fr, 1fr, 1fr, 1.1fr, 1fr, 1.1fr), inset: 3.5pt, stroke: (x, _) => (left: if x in (1, 4) { 0.4pt }), align: (x, y) => if y == 0 { center } else if x == 0 { left } else { right },
 "", table.cell(colspan: 3)[*Current \ #period(loose)*], table.cell(colspan: 2)[*YTD \ As of #loose(d.period_end)*],
 ..("", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong), table.hline(),
 ..top("Earnings", num(sum(d.earnings, "hours")), "", usd(d.gross_pay), num(d.earnings.map(yh).sum()), usd(d.gross_ytd)),
 ..d.earnings.zip(("Regular", "OT 1.5", "Incentive")).map(((l, n)) => (pad(left: 10pt, n), ..if l.now > 0 { (num(l.hours), num(l.rate) + "00", usd(l.now), num(yh(l))) } else { ("",) * 4 }, usd(l.ytd))).flatten(),
 ..top("Memo Information", "", "", "", "", ""), ..sub(d.benefits.slice(0, 1), ("ER Safe Harbor",)),
 ..tot("Pre-Tax Deductions", d.benefits), ..sub(d.benefits, ("401k EE", "Med Pre-Tax")),
 ..tot("Taxes", d.taxes), ..sub(d.taxes, ("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")),
 table.hline(), ..("", "Routing #", "Account #", "Amount", "", "Amount").map(strong),
 ..top("Net Pay", "", "", usd(d.net_pay), "", usd(d.net_ytd)), pad(left: 10pt)[Direct Deposit], "XXXXX0219", "XXXXX5568", usd(d.net_pay), "", "", table.hline())
#band(fill: pale, ink: black)[Accruals & Balances]
#pairs(across: 2, "Vacation Balance:", "44.67 Hours", "Vacation Accrued:", "3.33 Hours", "Sick Balance:", "21.00 Hours", "Floating Holiday:", "1.00 Days")
#v(8pt) *Message:* Confirm your mailing address with Human Resources before year-end tax forms go out.
