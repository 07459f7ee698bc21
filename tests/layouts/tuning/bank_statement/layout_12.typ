// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals
// with: accounts=3 purchases=5
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let titles = d.accounts.zip(("Active Checking", "Membership Savings", "Money Market Savings"))
#let flows(a) = (a.beginning_balance, a.deposits, a.withdrawals, a.ending_balance).map(usd)
#beside([#big[Mariners Credit Union] #v(16pt) #upper(home)], align(right)[*Statement of Account* \ Statement Period \ #period(short) \ Access No. #d.serial])
== Summary of your deposit accounts
#sheet(look: "lines", total: true, ("", [Previous \ Balance], [Deposits/ \ Credits], [Withdrawals/ \ Debits], [Ending \ Balance]), ..titles.map(((a, title)) => ([*#title* \ #a.number], flows(a))), ("Totals", flows(d)))
#for (a, title) in titles [
  === #title - #a.number
  #sheet(words: 2, ("Date", "Transaction Detail", "Amount($)", "Balance($)"), (md(d.period_start), "Beginning Balance", "", num(a.beginning_balance)), ..a.entries.map(e => (md(e.day), e.text, trailing(e.amount), num(e.balance))), (md(d.period_end), "Ending Balance", "", num(a.ending_balance)))
]
