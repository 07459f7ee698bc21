// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay deductions marital_status
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 7.5pt, flipped: true)
#beside(gap: 3pt, frame(strong(firm)), frame(pairs("Pay Group:", "STF-Staff", "Pay Begin Date:", day(d.period_start), "Pay End Date:", day(d.period_end))), frame(pairs("Business Unit:", "MAIN1", "Advice #:", "000" + d.serial, "Advice Date:", day(d.pay_date))))
#beside(gap: 3pt, frame(home), frame(pairs("Employee ID:", "0071932", "Job Title:", "Technician II", "Pay Rate:", usd(d.earnings.first().rate) + " Hourly")), frame(pairs([*TAX DATA:*], "Federal", "Tax Status:", d.marital_status, "Allowances:", "N/A")))
#let head = band.with(fill: pale, ink: black)
#beside(gap: 3pt, columns: (3fr, 2fr))[#head[HOURS AND EARNINGS]
  #sheet(total: true, ("Description", "Rate", [Current \ Hours], [Current \ Earnings], [YTD \ Earnings]), ..rows(d.earnings, keys: "label rate hours now ytd"), ("TOTAL:", "", num(sum(d.earnings, "hours")), both(d.earnings)))
  #head[BEFORE-TAX DEDUCTIONS] #sheet(total: true, ("Description", "Current", "YTD"), ..rows(d.benefits), ("TOTAL:", both(d.benefits)))
][#head[TAXES] #sheet(total: true, ("Description", "Current", "YTD"), ..rows(d.taxes, labels: ("Fed Withholdng", "Fed OASDI/EE", "Fed MED/EE", d.state + " Withholdng")), ("TOTAL:", both(d.taxes)))]
#sheet(look: "grid", ("", "TOTAL GROSS", "FED TAXABLE GROSS", "TOTAL TAXES AND DEDUCTIONS", "NET PAY"), ("Current", (d.gross_pay, d.gross_pay - d.benefits.first().now, d.deductions, d.net_pay).map(num)), ("YTD", (d.gross_ytd, d.gross_ytd - d.benefits.first().ytd, d.deductions_ytd, d.net_ytd).map(num)))
