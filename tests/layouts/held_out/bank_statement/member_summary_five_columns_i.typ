// A credit union: one summary row for each account with a totals row, then ledgers with trailing minus signs.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals
// with: accounts=3 purchases=9
#import "/parts.typ": *
#show: paper(size: 8pt)
#let dash = day.with(form: "[month]-[day]")
#let titles = ("Everyday Share Checking", "Membership Savings", "Money Market Savings")
#beside(columns: (1.6fr, 1fr), [#big(fill: navy, size: 17pt)[ANCHOR POINT] \ #text(11pt, navy)[Federal Credit Union] \ PO Box 3100 · Merrifield, VA 22119 #v(28pt) #text(6pt)[\#BWNLLSV \#000000P#d.serial] \ #upper(home)],
  [#big(size: 11pt)[Statement of Account] \ For #upper(d.name) #v(4pt) #frame(align(center)[Statement Period \ #period(short)]) #frame(align(center)[Access No. 07#d.serial]) Routing Number: 0000-7497-4 \ Questions? Toll-free 1-888-555-0147])
#v(8pt) #frame(fill: luma(244))[*Certificates from 4.05% APY.* Start with as little as \$250.00. Ask at any branch.]
#big(size: 12pt, fill: navy)[Summary of your deposit accounts]
#let four(a) = (a.beginning_balance, a.deposits, a.withdrawals, a.ending_balance).map(usd)
#let div(a) = sum(a.entries.filter(e => e.text == "Interest Paid"), "amount") * int(d.period_end.slice(5, 7))
#sheet(look: "lines", total: true, ("", [Previous \ Balance], [Deposits/ \ Credits], [Withdrawals/ \ Debits], [Ending \ Balance], [YTD \ Dividends]), ..d.accounts.zip(titles).map(((a, t)) => ([*#t* \ #a.number.slice(2)], ..four(a), usd(div(a)))), ("Totals", ..four(d), usd(d.accounts.map(div).sum())))
#v(1fr) #perforation
#beside([#upper(d.name) \ 07#d.serial #v(8pt) *DEPOSIT VOUCHER* \ For mail use only. Do not send cash.], table(columns: (1.3fr, 1fr, 1.2fr), stroke: 0.5pt, "ACCOUNT NUMBER", "ACCOUNT TYPE", "AMOUNT ENCLOSED", ..d.accounts.zip(("Checking", "Savings", "MMSA")).map(((a, t)) => (a.number.slice(2), t, "")).flatten(), "", "TOTAL", ""))
#pagebreak()
Statement of Account for #upper(d.name) #h(1fr) Statement Period #period(short) #h(10pt) Page 2 of 2
#for (a, t) in d.accounts.zip(titles) [
  #band[#t - #a.number.slice(2)]
  #sheet(look: "zebra", words: 2, columns: (0.6fr, 5fr, 1fr, 1fr), ("Date", "Transaction Detail", "Amount($)", "Balance($)"), (dash(d.period_start), "Beginning Balance", "", num(a.beginning_balance)),
    ..a.entries.map(e => (dash(e.day), (if e.kind == "bill" { "Paid To - " } else if "Payroll" in e.text { "Deposit - ACH Paid From " } else if e.kind == "card" and "ATM" not in e.text { "POS Debit - Debit Card 6610 " } else { "" }) + e.text.replace("Interest Paid", "Dividend"), trailing(e.amount), num(e.balance))), (dash(d.period_end), [*Ending Balance*], "", strong(num(a.ending_balance))))
]
Savings are federally insured to at least \$250,000.
