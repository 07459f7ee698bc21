// The period is stacked at the top right; the summary has dated balances and trailing minus signs; sections carry reference numbers.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// with: purchases=18
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let n = main.number
#let acct = n.slice(0, 1) + " " + n.slice(1, 4) + " " + n.slice(4, 8) + " " + n.slice(8)
#let mo = day.with(form: "[month repr:short] [day padding:none]")
#beside([#big(fill: navy)[Northspan Bank] \ P.O. Box 1800 #v(40pt) #upper(home)], align(right)[#big(size: 12pt)[Combined Statement] \ Account Number: \ #acct \ Statement Period: \ #brief(d.period_start) \ through \ #brief(d.period_end) \ \ *To Contact Us* \ By Phone: 800-555-0126])
#band[SMART VALUE CHECKING #h(1fr) Member FDIC]
Account Number #acct.replace(" ", "-") \ *Account Summary*
#beside(gap: 30pt, totals("Beginning Balance on " + mo(d.period_start), "$    " + num(d.beginning_balance), "Deposits / Credits", num(d.deposits), "Card Withdrawals", trailing(flow("card")), "Other Withdrawals", trailing(flow("bill", "fee")), "Checks Paid", trailing(flow("check")), strong("Ending Balance on " + brief(d.period_end)), strong("$    " + num(d.ending_balance))), totals("Annual Percentage Yield Earned", "0.00%", "Interest Paid this Year", "$    0.00", "Number of Days in Statement Period", { let f(x) = { let (a, b, c) = x.split("-").map(int); datetime(year: a, month: b, day: c) }; str(int((f(d.period_end) - f(d.period_start)).days()) + 1) }))
#for (t, ks, p) in (("Deposits / Credits", ("deposit",), "Electronic Deposit From "), ("Card Withdrawals", ("card",), "Debit Purchase "), ("Other Withdrawals", ("bill", "fee"), "Electronic Withdrawal To "), ("Checks Paid", ("check",), "")) [
 #block(sticky: true, below: 3pt, big(size: 10pt, t))
 #sheet(words: 2, total: true, columns: (0.6fr, 4fr, 1.8fr, 1fr), ("Date", "Description of Transaction", "Ref Number", "Amount"), ..only(..ks).map(e => (mo(e.day), (if e.kind != "fee" { p }) + e.text, str(4100000000 + calc.abs(e.balance) * 37), trailing(e.amount))), ("", "", "Total " + t, "$  " + trailing(flow(..ks))))
]
#block(breakable: false)[#big(size: 10pt)[Balance Summary]
#let days = main.entries.map(e => (mo(e.day), num(e.balance))).to-dict().pairs()
#beside(..days.chunks(calc.ceil(days.len() / 3)).map(c => sheet(("Date", "Ending Balance"), ..c)))
Only days on which the balance changed are listed.]
