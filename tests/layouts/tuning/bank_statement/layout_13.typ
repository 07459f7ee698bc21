// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
#import "/parts.typ": *
#show: paper()
#beside([#big(fill: olive)[Tidewell Bank] #v(16pt) #upper(home)], [STATEMENT OF ACCOUNT #totals("Page:", "1 of 2", "Statement Period:", period(brief, between: "-"), "Primary Account #:", "432-" + main.number.slice(5))])
#band(fill: olive)[ACCOUNT SUMMARY]
#beside(gap: 30pt, totals("Beginning Balance", num(d.beginning_balance), "Electronic Deposits", num(d.deposits), "Checks Paid", num(-flow("check")), "Electronic Payments", num(-flow("card", "bill")), "Service Charges", "12.00", "Ending Balance", num(d.ending_balance)), totals("Average Collected Balance", num(calc.quo(sum(main.entries, "balance"), main.entries.len())), "Interest Earned This Period", "0.00", "Interest Paid Year-to-Date", "0.00", "Annual Percentage Yield Earned", "0.00%"))
#band(fill: olive)[DAILY ACCOUNT ACTIVITY]
#sheet(words: 2, ("POSTING DATE", "DESCRIPTION", "AMOUNT"), ..main.entries.map(e => (md(e.day), upper(if e.amount > 0 { "ACH DEPOSIT, " } else { "DEBIT, " } + e.text), num(calc.abs(e.amount)))))
#pagebreak()
== How to Balance your Account
+ Your ending balance shown on this statement is: #h(1fr) #num(d.ending_balance)
+ List the deposits that do not appear on this statement. #h(1fr) Total Deposits #box(width: 50pt, line(length: 100%))
+ List the withdrawals that do not appear on this statement. #h(1fr) Total Withdrawals #box(width: 50pt, line(length: 100%))
