// One long ledger with shaded section rows, company-paid items under net pay, and a voucher.
// shows: name employer gross_pay gross_ytd net_pay deductions period_start period_end pay_date frequency marital_status
#import "/parts.typ": *
#show: paper(size: 8pt)
#let green = rgb("#1d6b43")
#beside([#big(size: 12pt, upper(d.employer)) \ #upper(d.office) \ #upper(d.city)], align(right)[#big(fill: green)[Earnings Statement] \ #text(11pt, strong(upper(filed)))])
#v(4pt)
#pairs(across: 3, [*Pay Date:*], day(d.pay_date), [*Company:*], "0KX42 - " + upper(d.employer), [*Emp \#:*], "A1" + d.serial.slice(4), [*Period Start:*], day(d.period_start), [*Dept:*], "300 - Field Services", [*Pay Basis:*], "Hourly", [*Period End:*], day(d.period_end), [*Frequency:*], often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly"), [*Hire Date:*], "04/11/2022")
#v(4pt)
#let sec(t) = table.cell(colspan: 5, fill: pale, align: left, strong(t))
#let ln(n, a, b) = (pad(left: 10pt, n), "", "", a, b)
#let tot(n, a, b) = (n, "", "", a, b).map(x => table.cell(stroke: (top: 0.5pt), strong(x)))
#table(columns: (3.2fr, 1fr, 1fr, 1.2fr, 1.2fr), stroke: none, inset: 3pt, align: (left, right, right, right, right),
 ..("", "Rate", "Hours/Units", "Current Period", "Year To Date").map(x => table.cell(fill: green, text(white, strong(x)))),
 sec("Earnings"), ..d.earnings.map(l => (pad(left: 10pt, l.label), num(l.at("rate", default: 0)), num(l.at("hours", default: 0)), bare(l.now), bare(l.ytd))).flatten(), ..tot("Gross", bare(d.gross_pay), bare(d.gross_ytd)),
 sec("W/H Taxes"), ..d.taxes.zip(("Federal W/H (" + d.marital_status + "/0)", "Social Security", "Medicare", d.state_name + " State W/H (" + d.marital_status.first() + "/0)")).map(((l, n)) => ln(n, bare(l.now), bare(l.ytd))).flatten(),
 sec("Deductions"), ..d.benefits.zip(("401K %", "Medical Pre-Tax")).map(((l, n)) => ln(n, bare(l.now), bare(l.ytd))).flatten(), ..tot("Total Taxes & Deductions", bare(d.deductions), bare(d.deductions_ytd)), ..tot("Net Pay", bare(d.net_pay), bare(d.net_ytd)),
 sec("Net Pay Distribution"), ..ln("Direct Deposit Net Check   A/C: 5830", bare(d.net_pay), bare(d.net_ytd)),
 sec("Employee Benefits *Company Paid"), ..ln("401K Match*", bare(calc.quo(d.benefits.at(0).now, 2)), bare(calc.quo(d.benefits.at(0).ytd, 2))), ..ln("Medical ER Memo*", bare(3 * d.benefits.at(1).now), bare(3 * d.benefits.at(1).ytd)))
#sheet(("Accruals", "Current Period", "YTD Accrued", "YTD Taken", "Available"), ("PTO Hours", "4.62", "46.20", "16.00", "30.20"))
#v(1fr) #perforation
#beside(columns: (2fr, 1fr), upper(firm), pairs("Voucher No.", "2" + d.serial + "DD", "DATE:", day(d.pay_date)))
#v(10pt) *Net Pay:* #h(1fr) #big(size: 12pt, bare(d.net_pay)) #v(10pt)
#beside(pad(left: 40pt, upper(home)), align(right)[*For Record Purposes Only* \ \*\*NON-NEGOTIABLE\*\*]) #v(30pt)
