// A large institution's system: ruled boxes across a landscape page, and one strip of totals.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date frequency marital_status
// implies: deductions
#import "/parts.typ": *
#show: paper(size: 8pt, font: serif, flipped: true, margin: 0.5in)
#let (k, m) = d.benefits
#let box-row(cols, ..c) = block(spacing: 0pt, table(columns: cols, stroke: 0.6pt, inset: 5pt, ..c))
#let ttl(t) = block(width: 100%, fill: pale, inset: 2pt, below: 2pt, align(center, strong(t)))
#let h3 = ("Description", "Current", "YTD")
#box-row((1fr, 1.2fr, 1fr), [#strong(d.employer) \ #d.office \ #d.city], pairs("Pay Group:", often("WKH-Weekly Hourly", "BWH-Biweekly Hourly", "SMH-Semimonthly Staff", "MON-Monthly Staff"), "Pay Begin Date:", day(d.period_start), "Pay End Date:", day(d.period_end)), pairs("Business Unit:", "OPS01", "Advice #:", "000000000" + d.serial, "Advice Date:", day(d.pay_date)))
#box-row((1fr, 1.2fr, 1fr), [#strong(d.name) \ #d.street \ #d.city], pairs("Employee ID:", "10" + d.serial, "Department:", "4410-Facilities Services", "Location:", "Main Campus", "Job Title:", "Operations Specialist II", "Pay Rate:", usd(d.earnings.first().rate) + "0000 Hourly"), grid(columns: (1fr,) * 3, row-gutter: 5pt, [*TAX DATA:*], [*Federal*], [*#d.state State*], "Tax Status:", d.marital_status, d.marital_status, "Allowances:", "N/A", "0", "Addl. Percent:", "", "", "Addl. Amount:", "", ""))
#box-row((2fr, 1.2fr), [#ttl[HOURS AND EARNINGS] #grid(columns: (1.8fr, 3fr, 2fr), align: center, [], [*------------- Current -------------*], [*-------- YTD --------*]) #v(-8pt)
 #let yh(l) = if "rate" in l { calc.quo(l.ytd, l.now) * l.hours } else { 0 }
 #sheet(total: true, ("Description", "Rate", "Hours", "Earnings", "Hours", "Earnings"), ..d.earnings.zip(("Regular Earnings", "Overtime 1.5", "Recognition Award")).map(((l, n)) => if "rate" in l { (n, num(l.rate) + "0000", num(l.hours), num(l.now), num(yh(l)), num(l.ytd)) } else { (n, "", "", "0.00", "", num(l.ytd)) }), ("TOTAL:", "", num(sum(d.earnings, "hours")), num(d.gross_pay), num(d.earnings.map(yh).sum()), num(d.gross_ytd)))],
 [#ttl[TAXES] #sheet(total: true, h3, ..rows(d.taxes, labels: ("Fed Withholdng", "Fed OASDI/EE", "Fed MED/EE", d.state + " Withholdng")), ("TOTAL:", ..both(d.taxes)))])
#box-row((1fr, 1fr, 1.2fr), [#ttl[BEFORE-TAX DEDUCTIONS] #sheet(total: true, h3, ("401(k) Savings", ..both((k,))), ("TOTAL:", ..both((k,))))], [#ttl[AFTER-TAX DEDUCTIONS] #sheet(total: true, h3, ("Health Plan", ..both((m,))), ("TOTAL:", ..both((m,))))], [#ttl[EMPLOYER PAID BENEFITS] #sheet(h3, ("Health Plan", num(m.now * 4), num(m.ytd * 4)), ("401(k) Savings", ..both((k,))), ("*TAXABLE", "", ""))])
#box-row((1fr,), sheet(look: "shade", columns: (0.5fr,) + (1fr,) * 5, ("", "TOTAL GROSS", "FED TAXABLE GROSS", "TOTAL TAXES", "TOTAL DEDUCTIONS", "NET PAY"), ..(("Current", "now", d.gross_pay, d.net_pay), ("YTD", "ytd", d.gross_ytd, d.net_ytd)).map(((n, y, g, t)) => (n, num(g), num(g - k.at(y)), num(sum(d.taxes, y)), num(sum(d.benefits, y)), num(t)))))
#box-row((1fr, 1.4fr), sheet(("LEAVE HOURS", "VACATION", "SICK"), ("Start Balance", "40.00", "72.50"), ("+ Earned", "56.00", "24.00"), ("- Taken", "32.00", "8.00"), ("End Balance", "64.00", "88.50")), [#ttl[NET PAY DISTRIBUTION] #sheet(total: true, ("", "Account Type", "Account Number", "Deposit Amount"), ("Advice #000000000" + d.serial, "Checking", "XXXXXX8846", num(d.net_pay)), ("TOTAL:", "", "", num(d.net_pay)))])
MESSAGE: Please confirm your mailing address in self service before year end.
