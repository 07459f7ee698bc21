// shows: name period_start period_end beginning_balance ending_balance deposits account_last4 public_assistance
// with: benefit=SSI_TREAS_310_XXSUPP_SEC purchases=36
#import "/parts.typ": *
#show: paper()
#let md = day.with(form: "[month repr:short] [day padding:none]")
#beside([#big(fill: navy)[Union Prairie Bank] #v(40pt) #upper(home)], align(right)[*Account Statement* \ Account Number: \ #main.number.slice(0, 4) #main.number.slice(4, 8) #d.account_last4 \ Statement Period: \ #brief(d.period_start) \ through \ #brief(d.period_end)])
#band[EASY CHECKING] *Account Summary*
#beside(columns: (3fr, 2fr), grid(columns: (1fr, auto, 60pt), align: (left, left, right), row-gutter: 5pt, "Beginning Balance on " + md(d.period_start), "$", num(d.beginning_balance), "Deposits / Credits", "", num(d.deposits), "Card Withdrawals", "", trailing(flow("card")), "Other Withdrawals", "", trailing(flow("bill", "fee")), "Checks Paid", "", trailing(flow("check")), [*Ending Balance on #brief(d.period_end)*], "$", strong(num(d.ending_balance))), totals("Interest Paid this Year", "$ 0.00", "Customer since", "2019"))
#for (title, ..kinds) in (("Deposits / Credits", "deposit"), ("Card Withdrawals", "card"), ("Other Withdrawals", "bill", "fee"), ("Checks Paid", "check")) [
  === #title
  #sheet(words: 2, total: true, ("Date", "Description of Transaction", "Amount"), ..only(..kinds).map(e => (md(e.day), e.text, trailing(e.amount))), ("", "Total " + title, "$ " + trailing(flow(..kinds))))
]
