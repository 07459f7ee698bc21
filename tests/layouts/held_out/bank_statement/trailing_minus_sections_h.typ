// A summary with detached dollar signs and trailing minuses; withdrawals in parts; a stacked period.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// with: purchases=14
#import "/parts.typ": *
#let n = main.number
#let acct = n.slice(0, 1) + "-" + n.slice(1, 4) + "-" + n.slice(4, 8) + "-" + n.slice(8)
#show: paper(size: 8.5pt)
#let sd = day.with(form: "[month repr:short] [day padding:none]")
#beside(columns: (2.2fr, 1fr), [#big(fill: navy)[Northstar Bank] \ P.O. Box 1900 \ Saint Anne, Minnesota 55000-0900 \ 4417 #h(14pt) TRN #h(30pt) S #h(20pt) Y #h(10pt) ST01 #v(26pt) #upper(home)], align(right)[#big(size: 12pt)[Uni-Account Statement] \ Account Number: \ #acct.replace("-", " ") \ Statement Period: \ #brief(d.period_start) \ through \ #brief(d.period_end) #v(4pt) *To Contact Us* \ By Phone: 800-555-0126])
#band[INFORMATION YOU SHOULD KNOW]
Beginning next quarter the first \$275 of a deposited check will be available on the following business day.
#band[EVERYDAY CHECKING #h(1fr) _Member FDIC_]
Northstar Bank National Association #h(1fr) Account Number #acct \ *Account Summary*
#beside(columns: (1.2fr, 1fr), gap: 26pt, grid(columns: (1fr, 12pt, 58pt), row-gutter: 5pt, align: (left, left, right), "Beginning Balance on " + sd(d.period_start), "$", num(d.beginning_balance), "Deposits / Credits", "", num(d.deposits), "Card Withdrawals", "", trailing(flow("card")), "Other Withdrawals", "", trailing(flow("bill", "fee")), "Checks Paid", "", trailing(flow("check")), strong("Ending Balance on " + brief(d.period_end)), [*\$*], strong(num(d.ending_balance))),
 { let dt(s) = datetime(year: int(s.slice(0, 4)), month: int(s.slice(5, 7)), day: int(s.slice(8)))
 let days = int((dt(d.period_end) - dt(d.period_start)).days()) + 1
 let avg = d.beginning_balance + calc.quo(main.entries.map(e => e.amount * (int((dt(d.period_end) - dt(e.day)).days()) + 1)).sum(), days)
 totals("Number of Days in Statement Period", str(days), "Average Account Balance", "$ " + num(avg)) })
#for (title, lead, kinds) in (("Deposits / Credits", "Electronic Deposit From ", ("deposit",)), ("Card Withdrawals", "Debit Purchase ", ("card",)), ("Other Withdrawals", "Electronic Withdrawal To ", ("bill", "fee"))) [
 #block(sticky: true, below: 3pt, text(10pt, strong(title)) + if kinds == ("card",) [ \ Card Number: xxxx-xxxx-xxxx-6054])
 #sheet(words: 2, total: true, columns: (0.6fr, 4fr, 1.7fr, 1fr), ("Date", "Description of Transaction", "Ref Number", "Amount"), ..only(..kinds).enumerate().map(((i, e)) => (sd(e.day), (if e.kind != "fee" { lead }) + upper(e.text), str(4100273310 + i * 70913), trailing(e.amount))), ("", "", "Total " + title, "$ " + trailing(flow(..kinds))))
]
#block(breakable: false)[#text(10pt)[*Checks Presented Conventionally*]
#sheet(("Check", "Date", "Ref Number", "Amount"), ..only("check").map(e => ("1042", sd(e.day), "8053" + d.serial, num(-e.amount))))]
#block(breakable: false)[#text(10pt)[*Balance Summary*]
#let daily = main.entries.map(e => (e.day, e.balance)).to-dict().pairs()
#beside(..daily.chunks(calc.ceil(daily.len() / 3)).map(c => sheet(columns: (1fr, 1.3fr), ("Date", "Ending Balance"), ..c.map(((k, b)) => (sd(k), num(b))))))
Only days on which the balance changed are listed.]
