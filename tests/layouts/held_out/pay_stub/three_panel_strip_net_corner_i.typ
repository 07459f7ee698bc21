// A mailer on top; one ruled strip has earnings, deductions and taxes abreast, with the net in a corner.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status frequency
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#beside(columns: (2fr, 1fr), text(9pt, upper(firm)), pairs([*DATE*], day(d.pay_date), [*DIRECT DEPOSIT \#*], "10" + d.serial))
#v(12pt) #align(center, big(size: 11pt)[\*\*\* DIRECT DEPOSIT - NOT NEGOTIABLE \*\*\*]) #v(10pt)
#beside(columns: (1.4fr, 1fr), pad(left: 45pt, text(9pt, upper(home))), sheet(("DEPOSIT TO", "ACCOUNT", "AMOUNT"), ("Checking", "XXXXX8153", usd(d.net_pay))))
#v(40pt) #perforation
#band(fill: pale, ink: black)[Statement of Earnings For: #h(6pt) #d.name #h(1fr) #d.employer]
#table(columns: (1fr, 1.1fr, 1.25fr, 1.2fr), stroke: 0.5pt, inset: 5pt,
  pairs("Employee #:", "20418", "Clock Number:", "418", "Department:", "300", "Company Id:", "88214"),
  pairs("Period Begin:", loose(d.period_start), "Period End:", loose(d.period_end), "Check Date:", loose(d.pay_date), "Frequency:", often("Weekly", "Bi-Weekly", "Semi-Monthly", "Monthly")),
  pairs("Federal Filing:", d.marital_status, "State Filing:", d.marital_status, "Exemptions:", "0", "Additional Tax:", "$0.00"), [#d.office \ #d.city \ Pay Type: Hourly])
#v(-8pt)
#let cols(lines, labels) = rows(lines, labels: labels, blank: "0.00") + ((("",) * 3),) * (7 - lines.len())
#let earn = rows(d.earnings, keys: "label rate hours now ytd", labels: ("Reg", "OT 1.5", "Bonus")) + ((("",) * 5),) * 4
#table(columns: (1fr, 0.7fr, 0.7fr, 1fr, 1.1fr, 1.15fr, 0.9fr, 1fr, 1.15fr, 0.9fr, 1fr), inset: 3.5pt,
  align: (x, _) => if x in (0, 5, 8) { left } else { right }, fill: (_, y) => if y == 0 { pale },
  stroke: (x, y) => (left: if x in (0, 5, 8) { 0.5pt }, right: if x == 10 { 0.5pt }, top: if y in (0, 1, 2, 9) { 0.5pt }, bottom: if y == 9 { 0.5pt }),
  table.cell(colspan: 5, align: center)[*EARNINGS*], table.cell(colspan: 3, align: center)[*TAXES*], table.cell(colspan: 3, align: center)[*DEDUCTIONS*],
  ..("Description", "Rate", "Hours", "Dollars", "YTD Dollars", "Description", "Current", "YTD", "Description", "Current", "YTD").map(strong),
  ..earn.zip(cols(d.taxes, ("FED WH", "SOC SEC EE", "MED EE", d.state + " WH")), cols(d.benefits, ("401k EE %", "Med125"))).flatten(),
  ..("Total:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd), "Total:", ..both(d.taxes), "Total:", ..both(d.benefits)).map(strong))
#beside(columns: (2fr, 1fr), sheet(look: "grid", ("LEAVE PLAN", "Accrued", "Taken", "Balance"), ("PTO", "4.6200", "0.0000", "73.1400"), ("Floating Holiday", "0.0000", "0.0000", "8.0000")),
  frame(totals([*NET PAY*], strong(usd(d.net_pay)), "YTD Net", usd(d.net_ytd))))
Message: Report time card corrections to your supervisor by noon on the Monday after the period closes.
