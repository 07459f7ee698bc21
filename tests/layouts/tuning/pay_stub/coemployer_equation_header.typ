// A co-employer's stub: the worksite company is named as employer, and a row of figures leads to net.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency
// implies: deductions
// with: frequency=semimonthly
#import "/parts.typ": *
#show: paper(size: 9pt, font: ("Noto Sans", ..sans), margin: 0.65in)
#beside([#big(size: 14pt, d.employer) \ #d.office, #d.city], align(right, text(7.5pt, luma(90))[Paid through \ Plainwork Employment Group LLC \ P.O. Box 7100, Fairhaven, NY 10000]))
#line(length: 100%, stroke: 0.4pt)
#over((1.4fr, 1.6fr, 1fr, 1fr), stroke: none, label: 7pt, "PAID TO", home, "FOR WORK FROM", period(brief, between: " to "), "PAID ON", brief(d.pay_date), "PAY SCHEDULE", often("Weekly", "Biweekly", "Semi-monthly", "Monthly"))
#block(fill: rgb("#eef3fb"), inset: 10pt, radius: 4pt, grid(columns: (1fr, 12pt, 1fr, 12pt, 1fr, 12pt, 1fr), align: center + horizon, ..(("Gross pay", d.gross_pay), "–", ("Taxes withheld", sum(d.taxes, "now")), "–", ("Deductions", sum(d.benefits, "now")), "=", ("Take-home pay", d.net_pay)).map(x => if type(x) == str { x } else [#big(size: 13pt, usd(x.last())) \ #x.first()])))
#let s = sheet.with(look: "rule", total: true, columns: (4fr, 1fr, 1fr))
#s(("Earnings", "This payment", "Year to date"), ..d.earnings.map(l => (l.label + if "rate" in l { " (" + num(l.hours) + " hrs @ " + usd(l.rate) + "/hr)" }, if l.now > 0 { usd(l.now) } else { "—" }, usd(l.ytd))), ("Total", usd(d.gross_pay), usd(d.gross_ytd)))
#let par(c) = "(" + usd(c) + ")"
#s(("Taxes withheld", "This payment", "Year to date"), ..rows(d.taxes, form: par, labels: ("Federal income tax", "Social Security (OASDI)", "Medicare", d.state_name + " income tax")), ("Total", ..both(d.taxes, form: par)))
#s(("Deductions", "This payment", "Year to date"), ..rows(d.benefits, form: par, labels: ("401(k) deferral (pre-tax)", "Health insurance (pre-tax)")), ("Total", ..both(d.benefits, form: par)))
#let m = d.benefits.last()
#s(("Company-paid benefits", "This payment", "Year to date"), ("Health insurance", usd(m.now * 4), usd(m.ytd * 4)), ("Total", usd(m.now * 4), usd(m.ytd * 4)))
*Where it went* \ Direct deposit to checking ending in 8842 #h(1fr) #usd(d.net_pay)

#text(7.5pt)[Payment ID #d.serial · Member ID M40218 · Non-exempt · Vacation left: 6.5 days. Your W-2 will carry the name of your company's professional employer organization.]
