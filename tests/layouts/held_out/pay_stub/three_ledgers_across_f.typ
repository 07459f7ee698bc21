// A statement with earnings, deductions and taxes across the page, totalled on one line, and a deposit notice under it.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#beside([*Statement of Earnings For:* #h(5pt) #big(size: 10pt, d.name)], align(right)[*#d.employer* \ #d.office, #d.city])
#frame(pairs(across: 4, "Employee #:", "2094", "Department:", "410", "Period Begin:", loose(d.period_start), "Check Date:", loose(d.pay_date),
 "Clock Number:", "", "Federal Filing:", d.marital_status, "Period End:", loose(d.period_end), "Pay Type:", "Hourly",
 "SSN:", masked, "State Filing:", d.marital_status, "Exemptions:", "0", "Additional Tax:", "", "Company Id:", "81377", "Hire Date:", "8/16/2021", "", "", "", ""))
#sheet(look: "grid", words: 0, columns: (1fr,) * 5, ("Voucher Id", "Check Amount", "Gross Pay", "Net Pay", "Check Message"), ("V" + d.serial, "$0.00", usd(d.gross_pay), usd(d.net_pay), ""))
#let e = rows(d.earnings, keys: "label rate hours now ytd", blank: "0.00")
#let t = rows(d.taxes, labels: ("FEDERAL WH", "SOC SEC EE", "MED EE", upper(d.state_name) + " WH"))
#let b = rows(d.benefits, labels: ("401k %", "Med125"))
#table(columns: (1.1fr, 0.7fr, 0.7fr, 1fr, 1.1fr, 1.6fr, 0.9fr, 1fr, 1.2fr, 0.9fr, 1fr), inset: 3pt, align: (x, y) => if y == 0 { center } else if x in (0, 5, 8) { left } else { right },
 stroke: (x, y) => (left: if x in (0, 5, 8) { 0.6pt }, right: if x == 10 { 0.6pt }, top: if y in (0, 1, 2, 10) { 0.6pt }, bottom: if y == 10 { 0.6pt }), fill: (_, y) => if y == 0 { pale },
 table.cell(colspan: 5)[*EARNINGS*], table.cell(colspan: 3)[*TAXES*], table.cell(colspan: 3)[*DEDUCTIONS*],
 ..("Description", "Rate", "Hours", "Dollars", "YTD Dollars", "Description", "Current", "YTD", "Description", "Current", "YTD").map(strong),
 ..range(8).map(i => e.at(i, default: (" ",) * 5) + t.at(i, default: ("",) * 3) + b.at(i, default: ("",) * 3)).flatten(),
 ..("Total:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd), "Total:", ..both(d.taxes), "Total:", ..both(d.benefits)).map(strong))
#beside([#band(fill: pale, ink: black)[CURRENT PERIOD LEAVE ACCRUAL] #sheet(("Plan", "Accrued", "Taken", "Balance"), ("PTO", "4.6200", "0.00", "52.3400"))], [#band(fill: pale, ink: black)[DISTRIBUTION OF NET PAY] #totals("Checking   Account: ####6120", "Deposit Amount:  " + num(d.net_pay - 7500), "Savings   Account: ####0483", "Deposit Amount:  75.00")])
#v(90pt) #perforation
#beside(columns: (2fr, 1fr), firm, over(2, "CHECK DATE", loose(d.pay_date), "VOUCHER ID", "V" + d.serial))
#v(12pt) #align(right, block(width: 25%, over(1, "TOTAL NET PAY", strong("******" + usd(d.net_pay)))))
Your pay went to the accounts listed above. #pad(left: 45pt)[2094 410 \ #text(9pt, home)] #align(right, big[NOT NEGOTIABLE])
