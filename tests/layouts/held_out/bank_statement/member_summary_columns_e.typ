// A credit union: a summary with one row for each account and a row of totals, then the accounts in turn.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals
// with: accounts=3 purchases=7
#import "/parts.typ": *
#show: paper(size: 8.3pt)
#let dash = day.with(form: "[month]-[day]")
#let names = ("Free Active Checking", "Membership Savings", "Money Market Savings")
#beside(columns: (1.5fr, 1fr), [#big(fill: navy)[SEAWARD FEDERAL] \ *Credit Union* \ PO Box 3000 • Stonegate, VA 22100 #v(24pt) #pad(left: 30pt, upper(home))], [#align(right)[#big(size: 12pt)[Statement of Account] #v(0pt) Statement Period \ #period(short) #v(0pt) Access No. 0#d.serial #v(0pt) Routing Number: 0000-7497-4 \ Member services 1-888-555-0132]])
#frame[*Certificates are on special.* Earn 4.05% APY for 12 months with a minimum deposit of \$1,000.]
#big(size: 12pt)[Summary of your deposit accounts]
#let four(a) = (a.beginning_balance, a.deposits, a.withdrawals, a.ending_balance).map(usd)
#let div(a) = sum(a.entries.filter(e => e.text == "Interest Paid"), "amount") * int(d.period_end.slice(5, 7))
#sheet(look: "lines", total: true, ("", [Previous \ Balance], [Deposits/ \ Credits], [Withdrawals/ \ Debits], [Ending \ Balance], [YTD \ Dividends]), ..d.accounts.zip(names).map(((a, n)) => ([*#n* \ #a.number.slice(2)], ..four(a), usd(div(a)))), ("Totals", ..four(d), usd(d.accounts.map(div).sum())))
#v(1fr) #perforation
#beside([#text(7pt)[DETACH FOR DEPOSITS BY MAIL. DO NOT SEND CASH.] #v(4pt) #upper(d.name) \ 0#d.serial #v(10pt) SEAWARD FEDERAL CREDIT UNION \ PO BOX 3100 \ STONEGATE VA 22100], [*DEPOSIT VOUCHER* #sheet(look: "grid", columns: (1.2fr, 1fr, 1.4fr), ("ACCOUNT NUMBER", "TYPE", "AMOUNT ENCLOSED"), ..d.accounts.zip(("Checking", "Savings", "MMSA")).map(((a, n)) => (a.number.slice(2), n, "")), ("", "TOTAL", ""))])
#pagebreak()
*Statement of Account* \ For #upper(d.name) #h(1fr) Statement Period #period(short)
#for (a, n) in d.accounts.zip(names) [
  #band(n + " - " + a.number.slice(2))
  #sheet(words: 2, total: true, columns: (0.6fr, 5fr, 1fr, 1fr), ("Date", "Transaction Detail", "Amount($)", "Balance($)"), (dash(d.period_start), "Beginning Balance", "", num(a.beginning_balance)), ..a.entries.map(e => (dash(e.day), if "Payroll" in e.text { "Deposit - ACH Paid From " + e.text } else if e.kind == "bill" { "Paid To - " + e.text + " Chk 9100001" } else if e.kind == "card" and not "ATM" in e.text { "POS Debit- Debit Card 4406 " + e.text } else { e.text.replace("Interest Paid", "Dividend") }, trailing(e.amount), num(e.balance))), (dash(d.period_end), "Ending Balance", "", num(a.ending_balance)))
]
#text(7pt)[Federally insured. Tell us of any error within 60 days after this statement is sent.]
