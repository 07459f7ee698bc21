// A self-service portal's print: profile grid, stacked tables, and a cross-table summary at the foot.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#let t(x) = block(above: 12pt, below: 4pt, text(11pt, rgb("#145c5a"), strong(x)))
#beside(columns: (1.7fr, 1fr), text(9pt)[#firm \ 555-010-9034], [#big(size: 13pt)[Pay Statement] #totals([*Period Start Date*], day(d.period_start), [*Period End Date*], day(d.period_end), [*Pay Date*], day(d.pay_date), [*Document*], d.serial, [*Net Pay*], strong(usd(d.net_pay)))])
#t[Pay Details]
#frame(stroke: 0.4pt + gray, beside(columns: (1fr, 1.2fr, 1.2fr), [#strong(upper(d.name)) \ #d.street \ #d.city \ USA], pairs("Employee Number", "0" + d.serial.rev(), "SSN", "XXX-XX-XXXX", "Job", "Lead Technician", "Pay Rate", usd(d.earnings.first().rate) + "00", "Pay Frequency", often("Weekly", "Biweekly", "Semi-Monthly", "Monthly")), pairs("Pay Group", "Field Hourly", "Location", "North Campus", "Division", "SVC - Services", "Department", "6120 - Facilities")))
#t[Earnings]
#sheet(look: "lines", ("Pay Type", "Hours", "Pay Rate", "Current", "YTD"), ..d.earnings.zip(("Regular Pay", "Overtime", "Referral Bonus")).rev().map(((l, n)) => (n, num(l.at("hours", default: 0)) + "00", usd(l.at("rate", default: 0)) + "00", usd(l.now), usd(l.ytd))))
Total Hours #h(6pt) #num(sum(d.earnings, "hours"))00
#t[Deductions]
#table(columns: (1.8fr, 0.7fr, 1fr, 1fr, 1fr, 1fr), inset: 3pt, stroke: (_, y) => (bottom: if y > 0 { 0.5pt }), align: (x, _) => if x < 2 { left } else { right }, "", "", table.cell(colspan: 2, align: center)[*Employee*], table.cell(colspan: 2, align: center)[*Employer*], ..("Deduction", "Pre-Tax", "Current", "YTD", "Current", "YTD").map(strong),
 ..d.benefits.zip(("401K Plan", "Medical HDHP"), (1, 5)).map(((l, n, k)) => (n, "Yes", usd(l.now), usd(l.ytd), usd(l.now * k), usd(l.ytd * k))).flatten())
#t[Taxes]
#sheet(look: "lines", ("Tax", "Current", "YTD"), ..rows(d.taxes, form: usd, labels: ("Federal Income Tax", "Social Security Employee Tax", "Employee Medicare", d.state + " State Income Tax")))
#beside([#t[Paid Time Off] #sheet(look: "lines", ("Plan", "Current", "Balance"), ("Floating Holiday", "0.0000", "8.0000"), ("PTO", "5.5385", "73.2310"))], [#t[Net Pay Distribution] #sheet(look: "lines", ("Account Number", "Account Type", "Amount"), ("xxxxxx2290", "Savings", "$100.00"), ("xxxxxxxx5517", "Checking", usd(d.net_pay - 10000)), ("Total", "", usd(d.net_pay)))])
#t[Pay Summary]
#sheet(look: "shade", columns: (0.7fr,) + (1fr,) * 5, ("", "Gross", "FIT Taxable Wages", "Taxes", "Deductions", "Net Pay"), ..(("Current", "now", d.gross_pay, d.net_pay), ("YTD", "ytd", d.gross_ytd, d.net_ytd)).map(((n, k, g, p)) => (n, usd(g), usd(g - sum(d.benefits, k)), usd(sum(d.taxes, k)), usd(sum(d.benefits, k)), usd(p))))
