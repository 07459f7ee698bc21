// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// with: purchases=22
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let green = rgb("#0b7a5b")
#let number = main.number.slice(2, 8) + "-" + d.account_last4
#let part(title, entries) = beside(columns: (3fr, 1fr))[*#title* #sheet(words: 3, columns: (0.6fr, 1fr, 4fr), ("Date", "Amount", "Description"), ..entries.map(e => (md(e.day), num(calc.abs(e.amount)), upper(e.text))))][#align(bottom + right)[*Total #title* \ #if entries.first().amount > 0 [\+] else [\-] #h(12pt) #num(calc.abs(sum(entries, "amount")))]]
#beside(columns: (3fr, 2fr))[#big(fill: green)[Commonfield Bank] \ PO Box 7000, Riverton #v(24pt) #upper(home)][#band(fill: green)[Checking Account Statement] Page 1 \ \ Beginning #long(d.period_start) \ through #long(d.period_end) \ \ Questions? Call 555-555-0109]
#band(fill: green)[Checking]
#beside(columns: (1.2fr, 1.2fr, 1fr))[
  S U M M A R Y \ *Balance Calculation*
  #totals("Previous Balance", num(d.beginning_balance) + "  ", "Checks", num(-flow("check")) + " -", "Withdrawals & Debits", num(-flow("card", "bill", "fee")) + " -", "Deposits & Credits", num(d.deposits) + " +", [*Current Balance*], strong(num(d.ending_balance) + " ="))
][
  \ *Balance* #totals("Average Daily Balance", num(calc.quo(sum(main.entries, "balance"), main.entries.len())), "Balance that waives the fee", "10,000.00", "Interest Paid this Year", ".00")
][#upper(d.name) \ *One Step Checking* \ #number]
#align(right)[*Previous Balance* \ #num(d.beginning_balance)]
T R A N S A C T I O N #h(6pt) D E T A I L S
#part("Checks", only("check")) #part("Withdrawals & Debits", only("card", "bill", "fee")) #part("Deposits & Credits", only("deposit"))
#align(right)[*Current Balance* \ = #h(12pt) #num(d.ending_balance)]
#let daily = main.entries.rev().dedup(key: e => e.day).rev()
*Daily Balance*
#block(width: 75%, sheet(words: 0, columns: (1fr,) * 6, ("Date", "Balance") * 3, ..daily.map(e => (md(e.day), num(e.balance)))))
Tell us of an error within 60 days of the first statement on which it appears. Equal Housing Lender.
