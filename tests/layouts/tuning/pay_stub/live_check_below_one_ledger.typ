// One wide ledger with subtotals by group, over a live check.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt, font: ("Liberation Sans Narrow", ..sans))
#set text(9pt)
#beside(columns: (1.1fr, 1fr, 1fr), [*#d.name* \ #d.street \ #d.city \ Emp \#: 3092 #h(8pt) Hire Date: 4/12/2021], pairs("Pay Date:", loose(d.pay_date), "Period Start:", loose(d.period_start), "Period End:", loose(d.period_end), "Check #:", d.serial), pairs("Pay Frequency:", often("Weekly", "Biweekly", "Semimonthly", "Monthly"), "Fed W/H Status:", if d.marital_status == "Single" { "Single or Married filing separately" } else { "Married filing jointly" }, "Dependents Amt:", "$0.00"))
#let sec(t) = table.cell(colspan: 6, align: left, fill: pale, strong(t))
#let sub(t, l) = (table.hline(stroke: 0.4pt), strong(t), "", "", "", ..both(l).map(strong))
#table(columns: (2.3fr, 1fr, 1fr, 1fr, 1fr, 1fr), stroke: none, inset: 3pt, align: (x, _) => if x == 0 { left } else { right },
"", "Rate", "Curr Hours", "Curr Wages", "Curr Dollars", "YTD Dollars", sec[Earnings and Memos], ..d.earnings.zip(("Hourly Regular", "Overtime Straight + Half", "Discretionary Bonus")).map(((l, t)) => (t, if "rate" in l { num(l.rate) } else { "" }, num(l.at("hours", default: 0)), "", num(l.now), num(l.ytd))).flatten(), ..sub("Gross Pay", d.earnings),
sec[Pre-Tax Deductions], ..d.benefits.zip(("401K EE", "Medical Pre-tax")).map(((l, t)) => (t, "", "", "", num(l.now), num(l.ytd))).flatten(), ..sub("Total Deductions", d.benefits),
sec[Employee Taxes], ..d.taxes.zip(("FEDERAL WH", "SOC SEC EE", "MED EE", upper(d.state_name) + " WH")).map(((l, t)) => (t, "", "", num(d.gross_pay - if t.ends-with("WH") { sum(d.benefits, "now") } else { 0 }), num(l.now), num(l.ytd))).flatten(), ..sub("Total Taxes", d.taxes),
table.hline(), [*Net Pay*], "", "", "", strong(num(d.net_pay)), strong(num(d.net_ytd)))
#block(width: 60%, sheet(("Absence Plan", "Earned", "Used", "Available"), ("PTO", "64.00", "16.00", "48.00")))
#v(1fr) #perforation
#let ones = "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen".split()
#let say(n) = if n < 20 { ones.at(n) } else { let (u, w) = if n < 100 { (10, "Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety".split().at(calc.quo(n, 10) - 2)) } else if n < 1000 { (100, ones.at(calc.quo(n, 100)) + " Hundred") } else { (1000, say(calc.quo(n, 1000)) + " Thousand") }; w + if calc.rem(n, u) > 0 { " " + say(calc.rem(n, u)) } }
#frame(fill: rgb("#eef4ee"), inset: 14pt)[#beside([*#d.employer* \ #d.office \ #d.city], [First Prairie Bank \ 00-101/0000], align(right)[No. #d.serial \ Date #loose(d.pay_date)])
#v(12pt) PAY #h(12pt) #say(calc.quo(d.net_pay, 100)) and #num(d.net_pay).slice(-2)/100 Dollars #h(1fr) #big(size: 12pt, "$****" + num(d.net_pay)) #v(12pt)
#beside(columns: (0.6in, 1fr, 2in), text(7pt)[TO THE \ ORDER OF], upper(home), [Void after 90 days #v(16pt) #line(length: 100%) Authorized Signature])
#align(center, raw("C" + d.serial + "C A000000000A 4410092281C"))]
