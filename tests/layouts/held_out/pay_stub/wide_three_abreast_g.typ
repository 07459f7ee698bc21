// A regional service: a header of short codes, with earnings, deductions and taxes abreast on one wide band.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 7.5pt, margin: 0.4in)
#beside(columns: (2fr, 1fr), upper(firm), over(2, stroke: 0.4pt, "DATE", loose(d.pay_date), "DIRECT DEPOSIT #", "40" + d.serial))
#v(14pt) #text(9pt)[PAY #h(20pt) \*\*\* VOID \*\*\* NON-NEGOTIABLE \*\*\* VOID \*\*\* #h(1fr) \$\*\*\*\*\*\*0.00]
#v(12pt) #grid(columns: (60pt, 1fr), [TO THE \ ORDER OF], text(9pt, upper(home))) #v(36pt) #perforation
#band(fill: luma(70))[Statement of Earnings For: #h(5pt) #upper(d.name) #h(1fr) #d.employer]
#frame(grid(columns: (1.1fr, 1.3fr, 1.3fr, 1.1fr, 1.3fr), row-gutter: 5pt,
 [Employee \#: 2096], [Period Begin: #loose(d.period_start)], [Federal Filing: #d.marital_status], [Exemptions: 0], d.office,
 [Department: 400], [Period End: #loose(d.period_end)], [State Filing: #d.marital_status], [Additional Tax: \$0.00], d.city,
 [Company Id: 88214], [Check Date: #loose(d.pay_date)], [SSN: #masked], [Pay Type: Hourly], []))
#sheet(look: "grid", words: 0, columns: (1fr,) * 4, ("Voucher Id", "Check Amount", "Gross Pay", "Net Pay"), ("V" + d.serial, "$0.00", usd(d.gross_pay), usd(d.net_pay)))
#let b(t) = band(fill: luma(70), align(center, t))
#beside(columns: (1.6fr, 1fr, 1fr), gap: 4pt,
[#b[EARNINGS] #sheet(total: true, columns: (1.2fr, 1fr, 1fr, 1.1fr, 1.2fr), ("Description", "Rate", "Hours", "Dollars", "YTD Dollars"), ..rows(d.earnings, keys: "label rate hours now ytd", labels: ("Reg", "OT", "Bonus")), ("", "", "", "", hide[0]), ("Total:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.gross_ytd)))],
[#b[TAXES] #sheet(total: true, columns: (1.3fr, 1fr, 1fr), ("Description", "Current", "YTD"), ..rows(d.taxes, labels: ("FEDERAL WH", "SOC SEC EE", "MED EE", d.state + " WH")), ("Total:", ..both(d.taxes)))],
[#b[DEDUCTIONS] #sheet(total: true, columns: (1.3fr, 1fr, 1fr), ("Description", "Current", "YTD"), ..rows(d.benefits, labels: ("401k EE %", "Med PPO")), ("", "", hide[0]), ("", "", hide[0]), ("Total:", ..both(d.benefits)))])
#beside(gap: 4pt, [#b[CURRENT PERIOD LEAVE ACCRUAL] #sheet(("Plan", "Accrued", "Taken", "Balance"), ("Vacation", "3.0800", "0.0000", "61.6000"), ("Sick", "1.5400", "0.0000", "14.2200"))], [#b[DISTRIBUTION OF NET PAY] #totals([Checking #h(20pt) Account: \#\#\#\#5518], [Deposit Amount: #h(10pt) #num(d.net_pay)])])
