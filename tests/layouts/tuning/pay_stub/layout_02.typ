// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay marital_status
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 8pt)
#beside(columns: (2fr, 1fr), upper(firm), pairs([*DIRECT DEPOSIT \#*], d.serial, [*DATE*], day(d.pay_date)))
#v(20pt) #pad(left: 40pt, upper(home)) #align(center, big[\*\*\* NON-NEGOTIABLE \*\*\*]) #perforation
#beside(columns: (1fr, 1fr, 1.2fr), [*#upper(d.name)* \ EMPLOYEE ID: 5120], [FITWH Filing Status: #d.marital_status \ DEPARTMENT: 20], pairs("Check Date", short(d.pay_date), "Pay Period", period(short)))
#let wide = sheet.with(look: "shade", total: true, columns: (2fr,) + (1fr,) * 5)
#wide(("Earnings", "Rate", "Current Hrs", "Current $", "YTD Hrs", "YTD $"), ..rows(d.earnings, keys: "label rate hours now - ytd", labels: ("Reg", "OT", "Bonus")), ("TOTAL", "", num(sum(d.earnings, "hours")), usd(d.gross_pay), "", usd(d.gross_ytd)))
#beside(..(("Deductions", d.benefits, none), ("Taxes", d.taxes, ("FITWH", "SOC", "MED", d.state))).map(((title, lines, labels)) => sheet(look: "shade", total: true, (title, "Current $", "YTD $"), ..rows(lines, labels: labels), ("TOTAL", ..both(lines, form: usd)))))
#align(right, big(size: 11pt)[NET #h(20pt) #usd(d.net_pay)])
