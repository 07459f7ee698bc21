// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
#import "/parts.typ": *
#show: paper(size: 7pt, margin: 0.45in)
#let hours = num(sum(d.earnings, "hours"))
#let group(title, lines, hours: "") = (
  (title, hours, "", usd(sum(lines, "now")), "", usd(sum(lines, "ytd"))).map(cell => table.cell(fill: pale, strong(cell))),
  rows(lines, keys: "label hours rate now - ytd", form: usd).map(((label, ..cells)) => (pad(left: 8pt, label), cells)))
#align(right, text(7pt)[\##d.serial - #d.name])
#beside(columns: (1.1fr, 1fr, 1.15fr), gap: 10pt,
  pairs([*Employer Name:*], d.employer, [*Employer Phone:*], "555-555-0188", [*Employer Address:*], [#d.office \ #d.city]),
  pairs([*Employee Name:*], d.name, [*Employee \#:*], "30518", [*Employee Address:*], [#d.street \ #d.city], [*Department:*], "Receiving", [*Job Title:*], "Team Lead"),
  pairs([*Pay Date:*], loose(d.pay_date), [*Pay Period:*], period(loose), [*Deposit Advice \#:*], d.serial + "04", [*Pay Frequency:*], often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), [*Pay Rate:*], num(d.earnings.first().rate) + "00", [*Federal Filing Status:*], d.marital_status, [*Federal 2c/Extra Withholding:*], "No/$0.00"))
#table(columns: (2.2fr,) + (1fr,) * 5, inset: 3.5pt, align: (x, _) => if x == 0 { left } else { right }, stroke: (x, _) => if x in (1, 4) { (left: 0.4pt) },
  table.hline(), "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(colspan: 2, align: center)[*YTD* \ As of #loose(d.period_end)],
  ..("", "Hours/Units", "Rate", "Amount", "Hours/Units", "Amount").map(strong), table.hline(),
  ..group("Earnings", d.earnings, hours: hours).flatten(),
  ..group("Memo Information", ((label: "ER Medical", now: d.benefits.last().now * 3, ytd: d.benefits.last().ytd * 3),)).flatten(),
  ..group("Pre-Tax Deductions", d.benefits).flatten(),
  ..group("Taxes", d.taxes.zip(("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")).map(((line, label)) => line + (label: label))).flatten(),
  table.hline(), ..("", "Routing #", "Account #", "Amount", "", "Amount").map(strong),
  ..group("Net Pay", ((label: "", now: d.net_pay, ytd: d.net_ytd),)).first(),
  pad(left: 8pt)[Direct Deposit], "XXXXX0019", "XXXXXX6604", usd(d.net_pay), "", "", table.hline())
#band(fill: pale, ink: black)[Accruals & Balances]
#pairs(across: 3, "Vacation Balance:", "64.62 Hours", "Vacation Accrued:", "4.62 Hours", "Vacation Taken:", "0.00 Hours", "Sick Balance:", "27.00 Hours", "Sick Accrued:", "1.85 Hours", "Sick Taken:", "0.00 Hours")
#band(fill: pale, ink: black)[Messages from your Employer]
Review your address before year-end tax forms are mailed. Time card corrections appear on the next statement.
