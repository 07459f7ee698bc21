// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=14
#import "/parts.typ": *
#show: paper(size: 8pt)
#let less(cents) = if cents < 0 { "(" + num(-cents) + ")" } else { num(cents) }
#let count(..kinds) = str(only(..kinds).len())
#beside(columns: (3fr, 2fr))[#big(fill: maroon)[Sawtooth Educators] \ FEDERAL CREDIT UNION \ PO Box 970, Riverton #v(6pt) #text(6.5pt)[RETURN SERVICE REQUESTED] #v(20pt) #pad(left: 30pt, upper(home))][
  #align(right, big(size: 12pt)[Member Statement])
  #table(columns: (1fr,) * 3, align: center, stroke: 0.4pt, fill: (_, y) => if y == 0 { pale }, [FROM], [THRU], [PAGE], short(d.period_start), short(d.period_end), "1")
  #band(fill: maroon)[At a Glance] #totals("Total Shares", usd(d.ending_balance), "Total Loans", "$11,204.57", "YTD Dividends", "$0.00")
]
#frame(stroke: none, fill: pale)[*Drive home a lower rate.* Refinance a vehicle loan of \$10,000.00 or more and make no payment for 60 days. The annual meeting is on March 18, 2027.]
#band(fill: maroon)[FREE SHARE DRAFT CHECKING #h(1fr) Acct XXXXXX#d.account_last4]
#sheet(look: "zebra", words: 3, columns: (0.7fr, 0.7fr, 4fr, 1fr, 1fr, 1fr), ([Posting \ Date], [Effective \ Date], "Transaction Description", "Withdrawal", "Deposit", "Balance"), (md(d.period_start), "", [*Balance Forward*], "", "", num(d.beginning_balance)), ..main.entries.map(e => (md(e.day), md(e.day), (deposit: "Deposit ACH ", card: "Withdrawal Debit Card ", bill: "Withdrawal ACH ", check: "Draft ", fee: "Withdrawal ").at(e.kind) + upper(e.text), if e.amount < 0 { (less(e.amount), "") } else { ("", num(e.amount)) }, num(e.balance))), (md(d.period_end), "", [*New Balance*], "", "", num(d.ending_balance)))
#count("deposit") Deposits and Other Credits for #usd(d.deposits) #h(1fr) #count(..debits) Withdrawals and Other Charges for #usd(d.withdrawals)
#band(fill: maroon)[USED VEHICLE LOAN #h(1fr) Loan 41]
#pairs(across: 3, "Annual Percentage Rate", "6.490%", "Daily Periodic Rate", ".017781%", "Payment Due", "$312.40")
#sheet(look: "zebra", words: 2, columns: (0.7fr, 3.7fr) + (1fr,) * 4, ("Date", "Transaction Description", "Amount", "Interest", "Principal", "Balance"), (md(d.period_start), [*Balance Forward*], "", "", "", "11,455.86"), (md(d.period_end), "Payment at Branch", "312.40", "61.11", "(251.29)", "11,204.57"), (md(d.period_end), [*New Balance*], "", "", "", "11,204.57"))
