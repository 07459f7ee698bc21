// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
#import "/parts.typ": *
#show: paper(size: 8pt, flipped: true)
#let taxable(key) = sum(d.earnings, key) - sum(d.benefits, key)
#let summary(label, key, gross, net) = (strong(label), usd(gross), "-", usd(sum(d.taxes, key)), "-", usd(sum(d.benefits, key)), "=", usd(net))
#big(size: 13pt, upper(d.employer)) #h(1fr) #big(size: 13pt)[Remuneration Statement] \ #d.office, #d.city #h(1fr) Payroll service center 555-555-0171
#line(length: 100%)
#beside(columns: (1.3fr, 1fr, 1.2fr, 1fr), pairs("Name", filed, "Pers. No.", "00" + d.serial, "Cost Center", "4410 Assembly"), pairs("Payroll Area", often("U1 Weekly", "U2 Biweekly", "U3 Semi-monthly", "U4 Monthly"), "EE Group", "Active hourly", "Plant", "0210"), pairs("For Period", period(day, between: " to "), "Paid On", day(d.pay_date), "Service Date", "09/03/2019"), pairs("Fed. Status", d.marital_status, "Add'l W/H", "0.00", "Work State", d.state))
#sheet(look: "grid", columns: (1fr, 1fr, 20pt, 1fr, 20pt, 1fr, 20pt, 1fr), ("", "Earnings", "", "Taxes", "", "Deductions", "", "Net Pay"), summary("Current", "now", d.gross_pay, d.net_pay), summary("Y-T-D", "ytd", d.gross_ytd, d.net_ytd))
#let coded(codes, lines) = codes.zip(lines)
#beside(columns: (1.15fr, 1fr))[
  #sheet(words: 2, total: true, columns: (0.6fr, 2fr) + (1fr,) * 5, ("WT", "Earnings", "Rate", "Hours", "Retro", "Current", "Y-T-D"), ..coded(("1000", "1210", "3050"), rows(d.earnings, keys: "label rate hours - now ytd", labels: ("Straight Time", "Overtime 1.5", "Gainshare Award"))), ("", "Total Earnings", "", num(sum(d.earnings, "hours")), "", both(d.earnings)))
  #sheet(words: 2, total: true, columns: (0.6fr, 5fr, 1fr, 1fr), ("WT", "Pre-Tax Deductions", "Current", "Y-T-D"), ..coded(("2400", "2110"), rows(d.benefits, labels: ("Savings Plan EE", "Medical PPO EE"), form: cents => trailing(-cents))), ("", "Total Pre-Tax", both(d.benefits, form: cents => trailing(-cents))))
  #sheet(("Quota", "Entitlement", "Used", "Remaining"), ("Vacation", "120.00", "48.00", "72.00"), ("Personal", "24.00", "8.00", "16.00"))
][
  #sheet(total: true, ("Taxes", "Taxable Cur.", "Taxable YTD", "Current", "Y-T-D"), ..d.taxes.zip(("FED Withholding", "FED EE Soc Sec", "FED EE Medicare", d.state + " Withholding"), (true, false, false, true)).map(((line, label, sheltered)) => (label, ("now", "ytd").map(key => num(if sheltered { taxable(key) } else { sum(d.earnings, key) })), trailing(-line.now), trailing(-line.ytd))), ("Total EE Taxes", "", "", both(d.taxes, form: cents => trailing(-cents))))
  #sheet(words: 3, columns: (1fr,) * 4, ("Payment Method", "Bank", "Account", "Amount"), ("Bank transfer", "Ostrand Mutual", "******8125", num(d.net_pay) + " USD"))
  #frame[Retro amounts correct an earlier period and are included in the current column. Keep this statement with your tax records.]
]
