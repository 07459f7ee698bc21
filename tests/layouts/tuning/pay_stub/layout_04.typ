// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency
#import "/parts.typ": *
#show: paper()
#firm #v(30pt) #beside(home, [*Pay Stub Detail* \ PAY DATE: #day(d.pay_date) \ NET PAY: #usd(d.net_pay)]) #v(50pt)
#beside([*EMPLOYER* \ #firm #v(6pt) *EMPLOYEE* \ #home], [*PAY PERIOD* #totals("Period Beginning", day(d.period_start), "Period Ending:", day(d.period_end), "Pay Date:", day(d.pay_date), "Total Hours:", num(sum(d.earnings, "hours"))) #v(10pt) #totals([*NET PAY:*], strong(usd(d.net_pay)), "Acct#....6120:", usd(d.net_pay))])
#beside(columns: (3fr, 2fr), sheet(("PAY", "Hours", "Rate", "Current", "YTD"), ..rows(d.earnings, keys: "label hours rate now ytd", blank: "-")), sheet(("DEDUCTIONS", "Current", "YTD"), ..rows(d.benefits)),
  sheet(("TAXES", "Current", "YTD"), ..rows(d.taxes)), frame(sheet(columns: (1.2fr, 1fr, 1.1fr), ("SUMMARY", "Current", "YTD"), ("Total Pay", usd(d.gross_pay), usd(d.gross_ytd)), ("Taxes", both(d.taxes, form: usd)), ("Deductions", both(d.benefits, form: usd)))))
