// A live check, then earnings, deductions and taxes as three panels whose totals share a line.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.45in)
#let ones = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN FOURTEEN FIFTEEN SIXTEEN SEVENTEEN EIGHTEEN NINETEEN".split()
#let tens = "- - TWENTY THIRTY FORTY FIFTY SIXTY SEVENTY EIGHTY NINETY".split()
#let say(n) = { let (u, w) = if n >= 1000 { (1000, " THOUSAND") } else if n >= 100 { (100, " HUNDRED") } else { (10, "") }
 if n < 20 { ones.at(n) } else { (if u == 10 { tens.at(calc.quo(n, 10)) } else { say(calc.quo(n, u)) + w }) + (if calc.rem(n, u) > 0 { " " + say(calc.rem(n, u)) }) } }
#frame(inset: 14pt, fill: rgb("#f3f6ee"))[
#beside(columns: (2fr, 1.2fr, 1.3fr), text(9pt, strong(upper(firm))), [Granite Union Bank \ 00-12/420], over(2, "DATE", short(d.pay_date), "CHECK NO.", d.serial))
#v(16pt) PAY #h(14pt) #say(calc.quo(d.net_pay, 100)) AND #num(d.net_pay).slice(-2)/100 DOLLARS #h(1fr) #big(size: 11pt, "$****" + num(d.net_pay))
#v(12pt) #beside(columns: (45pt, 1fr, 170pt), [TO THE \ ORDER OF], text(9pt, upper(home)), [#v(18pt) #line(length: 100%) AUTHORIZED SIGNATURE \ VOID AFTER 90 DAYS])
#v(12pt) #align(center, text(font: mono, 10pt)[C#d.serial;C A000000120A 7700419265C])]
#v(14pt) #perforation #v(6pt)
#beside(columns: (1.1fr, 1fr, 1fr), [Statement of Earnings For: #strong(d.name) \ Employee \#: 2093 #h(10pt) Department: 400 \ Clock Number: \ SSN: #masked], pairs("Period Begin:", loose(d.period_start), "Period End:", loose(d.period_end), "Check Date:", loose(d.pay_date), "Company Id:", "88214"), [#strong(firm)])
#pairs(across: 4, "Federal Filing:", d.marital_status, "Exemptions:", "0", "Additional Tax:", "$0.00", "Pay Type:", "Hourly", "State Filing:", d.marital_status, "Exemptions:", "0", "Additional Tax:", "$0.00", "", "")
#sheet(look: "grid", words: 1, columns: (1fr,) * 5, ("Check Number", "Check Amount", "Gross Pay", "Net Pay", "Check Message"), (d.serial, usd(d.net_pay), usd(d.gross_pay), usd(d.net_pay), ""))
#let e = rows(d.earnings, keys: "label rate hours now ytd", blank: "0.00") + (("*ER Match", "", "", num(calc.quo(d.benefits.at(0).now * 3, 4)), num(calc.quo(d.benefits.at(0).ytd * 3, 4))),)
#let x = rows(d.taxes, labels: ("FEDERAL WH", "SOC SEC EE", "MED EE", upper(d.state_name) + " WH"))
#let b = rows(d.benefits, labels: ("401k Pct", "Medical PreTx")) + (("", "", ""),) * 2
#table(columns: (1.2fr, 0.7fr, 0.7fr, 1fr, 1.1fr, 1.5fr, 0.9fr, 1fr, 1.4fr, 0.8fr, 0.9fr), inset: 3pt, align: (c, _) => if c in (0, 5, 8) { left } else { right }, stroke: (c, y) => (left: if c in (0, 5, 8) { 0.5pt }, right: if c == 10 { 0.5pt }, y: if y in (0, 1, 6) { 0.5pt }),
 ..((5, [*EARNINGS* #h(8pt) #text(6pt)[\*Not included in Totals]]), (3, [*TAXES*]), (3, [*DEDUCTIONS*])).map(((n, t)) => table.cell(colspan: n, fill: pale, align: center, t)),
 ..("Description", "Rate", "Hours", "Dollars", "YTD Dollars", "Description", "Current", "YTD", "Description", "Current", "YTD").map(strong), ..e.zip(x, b).flatten(),
 ..("Total:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd), "Total:", ..both(d.taxes), "Total:", ..both(d.benefits)).map(strong))
#beside([#band(fill: pale, ink: black)[CURRENT PERIOD LEAVE ACCRUAL] #sheet(("Plan", "Accrued", "Taken", "Balance"), ("PTO", "4.6200", "0.00", "38.1100"))], [#band(fill: pale, ink: black)[DISTRIBUTION OF NET PAY] #totals("Paid by check", usd(d.net_pay))])
