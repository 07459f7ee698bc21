// An enterprise system: one ledger in which each section's total stands on its heading row, above its lines.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let (k, m) = d.benefits
#let p(..c) = pairs(..c.pos().enumerate().map(((i, x)) => if calc.even(i) { strong(x) } else { x }))
#frame(beside(gap: 8pt, p("Employer Name:", d.employer, "Employer Phone:", "555-555-0188", "Employer Address:", [#d.office \ #d.city]), p("Employee Name:", d.name, "Employee #:", d.serial, "Employee Address:", [#d.street \ #d.city], "Department:", "Distribution", "Job Title:", "Team Lead"), p("Pay Date:", loose(d.pay_date), "Pay Period:", period(loose), "Deposit Advice #:", "61" + d.serial + "3", "Pay Frequency:", often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), "Pay Rate:", num(d.earnings.first().rate) + "00", "Federal Filing Status:", d.marital_status, "Federal 2c/Extra W/H:", "No/$0.00")))
#let hd(n, a, b, hrs: "") = (n, hrs, "", usd(a), usd(b)).map(x => table.cell(fill: pale, strong(x)))
#let ln(ls, labels) = rows(ls, keys: "label hours rate now ytd", labels: labels, form: usd).map(r => (h(10pt) + r.first(), ..r.slice(1))).flatten()
#table(columns: (2.2fr, 1fr, 1fr, 1.1fr, 1.6fr), inset: 3.5pt, stroke: (x, y) => (left: if x in (0, 1, 4) { 0.4pt }, right: if x == 4 { 0.4pt }), align: (x, y) => if x == 0 { left } else { right },
 table.hline(), "", table.cell(colspan: 3, align: center)[*Current* \ #period(loose)], table.cell(align: center)[*YTD* \ As of #loose(d.period_end)],
 "", [*Hours/Units*], [*Rate*], [*Amount*], [*Amount*], table.hline(),
 ..hd("Earnings", d.gross_pay, d.gross_ytd, hrs: num(sum(d.earnings, "hours"))), ..ln(d.earnings, ("Regular Pay", "Overtime 1.5x", "Spot Bonus")),
 ..hd("Memo Information", k.now, k.ytd), ..ln((k,), ("401K ER Match",)),
 ..hd("Pre-Tax Deductions", k.now, k.ytd), ..ln((k,), ("401K EE",)),
 ..hd("Taxes", sum(d.taxes, "now"), sum(d.taxes, "ytd")), ..ln(d.taxes, ("Fed W/H", "FICA EE", "Fed MWT EE", d.state + " W/H")),
 ..hd("Post-Tax Deductions", m.now, m.ytd), ..ln((m,), ("Medical EE Only",)), table.hline(),
 "", [*Routing \#*], [*Account \#*], [*Amount*], [*Amount*],
 ..hd("Net Pay", d.net_pay, d.net_ytd), [#h(10pt) Direct Deposit], "XXXXX0417", "XXXXXX9052", usd(d.net_pay), "", table.hline())
#block(width: 55%)[*Accruals & Balances* #sheet(look: "grid", ("Type", "Accrued", "Balance"), ("PTO", "4.6200 Hours", "71.3400 Hours"), ("Volunteer", "0.0000 Hours", "8.0000 Hours"))]
