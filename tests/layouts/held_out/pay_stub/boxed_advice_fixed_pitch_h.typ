// A public-sector style system: fixed-pitch data on a ruled form, taxes listed among the deductions.
// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay deductions
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 7.5pt, font: mono, margin: 0.45in)
#let lab(x) = text(font: sans, 7pt, strong(x))
#text(font: sans, 12pt, strong(d.employer)) #h(1fr) #lab[EMPLOYEE COPY - RETAIN FOR YOUR RECORDS]
#table(columns: (0.7fr, 2.2fr, 0.6fr, 1fr, 1fr, 1fr, 0.9fr), stroke: 0.5pt, align: center, fill: (_, y) => if y == 0 { pale }, ..("Emp No", "Employee Name", "Loc", "Advice Date", "Period Begin", "Period End", "Advice No").map(lab), "10462", upper(filed), "215", day(d.pay_date), day(d.period_start), day(d.period_end), d.serial)
#let e = rows(d.earnings, keys: "label hours rate now ytd", labels: ("HOURLY REG", "OT 1.5", "LONGEVITY")) + (("",) * 5,) * 3
#let all = d.taxes + d.benefits
#let x = all.zip(("FED W/H", "FICA", "MEDICARE", "STATE W/H", "DEF COMP", "HEALTH INS"), (0, 1, 1, 0, 0, 6)).map(((l, n, k)) => (n, num(l.now), num(l.ytd), if k > 0 { num(l.now * k) } else { "" }))
#table(columns: (1.3fr, 0.8fr, 0.7fr, 1.1fr, 1.2fr, 1.3fr, 1fr, 1.1fr, 1fr), inset: 4pt, stroke: (_, y) => (x: 0.5pt, top: if y < 2 { 0.5pt }), fill: (_, y) => if y == 0 { pale }, align: (c, _) => if c in (0, 5) { left } else { right }, ..("Earnings", "Hrs/Days", "Rate", "Current", "YTD", "Deductions", "Current", "YTD", "Employer").map(lab), ..e.zip(x).flatten(), ..(v(40pt),) * 9, table.hline(stroke: 0.5pt))
#beside(columns: (1.2fr, 0.9fr, 1.4fr), gap: 6pt,
 sheet(look: "grid", columns: (1fr,) * 4, ("Leave", "Earned", "Used", "Balance").map(lab), ("VAC", "3.70", ".00", "96.40"), ("SICK", "3.70", ".00", "212.75"), ("COMP", ".00", ".00", "6.50")),
 sheet(look: "grid", columns: (1fr,) * 3, ("W/H", "Allow", "Extra").map(lab), ("FED", "00", ".00"), ("STATE", "00", ".00")),
 sheet(look: "grid", columns: (1.2fr, 1fr, 1.1fr), ("Advice Totals", "Current", "YTD").map(lab), (lab[Taxable Pay], num(d.gross_pay - sum(d.benefits, "now")), num(d.gross_ytd - sum(d.benefits, "ytd"))), (lab[Gross Pay], num(d.gross_pay), num(d.gross_ytd)), (lab[Deductions], num(d.deductions), num(d.deductions_ytd)), (lab[Net Pay], num(d.net_pay), num(d.net_ytd))))
TIMESHEETS ARE DUE BY NOON ON THE MONDAY BEFORE A HOLIDAY.
#v(40pt) #perforation #v(10pt)
#beside(columns: (2fr, 1fr), text(font: sans, 9pt, firm), over(2, lab[Advice Date], day(d.pay_date), lab[Advice Amount], usd(d.net_pay)))
#v(20pt) #beside(columns: (60pt, 1fr, 1.3fr), lab[To The \ Account(s) Of], upper(home), sheet(("Bank", "Account", "Deposit").map(lab), ("RIVERBEND CU", "*****8841", num(d.net_pay))))
#align(right, text(font: sans, 14pt, gray)[DIRECT DEPOSIT - NON-NEGOTIABLE])
