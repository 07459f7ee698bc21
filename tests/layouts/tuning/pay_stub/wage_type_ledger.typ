// An ERP's remuneration statement in fixed type: an equation across the top, then coded wage types with trailing minus signs.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date deductions
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 8pt)
#let r(c, t, a, b, rate: "", h: "") = typed(6, c, 32, t, -10, rate, -10, h, -16, a, -18, b)
#let neg(x) = num(x) + "-"
#let pos(x) = num(x) + " "
#let bar = "-" * 92
#raw(block: true, (
 typed(56, d.employer, -36, "Remuneration Statement"), typed(56, d.office + ", " + d.city, -36, "Page 1 / 1"), bar,
 typed(15, "Name", 35, d.name, 17, "Personnel no.", 20, "00" + d.serial),
 typed(15, "Address", 35, d.street, 17, "Payroll area", 20, "U2"),
 typed(15, "", 35, d.city, 17, "For-period", 25, period(day)),
 typed(15, "Cost center", 35, "4100230 Assembly", 17, "Check date", 20, day(d.pay_date)), bar,
 typed(12, "", -18, "Earnings", -6, "-", -22, "Taxes & Deductions", -6, "=", -18, "Net Pay"),
 typed(12, "This period", -18, num(d.gross_pay), -28, num(d.deductions) + "      ", -24, num(d.net_pay)).slice(0, 30) + typed(-28, num(d.deductions), -24, num(d.net_pay)),
 typed(12, "Year to date", -18, num(d.gross_ytd), -28, num(d.deductions_ytd), -24, num(d.net_ytd)), bar,
 r("WT", "Wage type text", "Amount ", "Cumulated YTD ", rate: "Rate", h: "Number"), bar,
 d.earnings.zip(("1000", "1210", "3050"), ("Straight time", "Overtime 150%", "Incentive payment")).map(((l, c, t)) => if l.now > 0 { r(c, t, pos(l.now), pos(l.ytd), rate: num(l.rate), h: num(l.hours)) } else { r(c, t, "", pos(l.ytd)) }),
 r("/101", "Total gross", pos(d.gross_pay), pos(d.gross_ytd)), "", "      Tax authority: Federal",
 d.taxes.slice(0, 3).zip(("/401", "/403", "/405"), ("TX Withholding Tax", "TX EE Social Security Tax", "TX EE Medicare Tax")).map(((l, c, t)) => r(c, t, neg(l.now), neg(l.ytd))),
 "      Tax authority: " + d.state_name, r("/401", "TX Withholding Tax", neg(d.taxes.last().now), neg(d.taxes.last().ytd)), "",
 d.benefits.zip(("2410", "2105"), ("Savings plan EE pre-tax", "Medical EE pre-tax")).map(((l, c, t)) => r(c, t, neg(l.now), neg(l.ytd))), "",
 r("/559", "Bank transfer", pos(d.net_pay), pos(d.net_ytd)), bar, "Information only",
 r("/701", "RE Withholding wages", pos(d.gross_pay - sum(d.benefits, "now")), pos(d.gross_ytd - sum(d.benefits, "ytd"))), r("2106", "Medical ER share", pos(d.benefits.last().now * 3), pos(d.benefits.last().ytd * 3)), bar,
 typed(24, "Quota", -14, "Entitlement", -14, "Used", -14, "Remaining"), typed(24, "Vacation", -14, "120.00", -14, "44.00", -14, "76.00"), bar,
 typed(20, "Payment method", 26, "Bank", 18, "Account", -16, "Amount"), typed(20, "ACH", 26, "Pinemark Savings", 18, "******4426", -16, num(d.net_pay), 4, " USD"),
).flatten().join("\n"))
