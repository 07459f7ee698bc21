// shows: name period_start period_end beginning_balance ending_balance
// with: accounts=2 purchases=18
#import "/parts.typ": *
#show: paper(size: 8.5pt, header: context align(right, text(7.5pt)[#period(long, between: " through ") \ Primary Account: *000#main.number* #h(8pt) Page #counter(page).display()]), margin: (x: 0.6in, top: 0.9in, bottom: 0.6in))
#let tab(body) = block(sticky: true, above: 14pt, width: 100%, stroke: (bottom: 1pt), box(stroke: 1pt, inset: 4pt, big(size: 11pt, body)))
#let titles = d.accounts.zip(("Corvane Complete Checking", "Corvane Savings"))
#beside(columns: (3fr, 2fr))[#big(fill: navy)[CORVANE] \ Corvane National Bank, N.A. \ P O Box 18205 #v(30pt) #text(6pt)[00041872 DRE 201 219 NNNNNNNNNNN 1 000000000] \ #upper(home)][#v(30pt) *CUSTOMER SERVICE INFORMATION* #totals("Service Center:", "1-555-555-0135", "Para Espanol:", "1-555-555-0136", "International Calls:", "1-555-555-0137")]
#v(16pt) *We are changing a fee.* Starting January 15, 2027, the monthly service fee will be \$15.00 unless you keep a balance at the beginning of each day of \$15,000.00 or more. Your other terms stay the same.
#tab[CONSOLIDATED BALANCE SUMMARY]
*ASSETS*
#sheet(words: 2, total: true, columns: (2fr, 1.3fr, 1.3fr, 1.3fr), ("Checking & Savings", "ACCOUNT", [BEGINNING BALANCE \ THIS PERIOD], [ENDING BALANCE \ THIS PERIOD]), ..titles.enumerate().map(((i, (a, title))) => (title, "000" + a.number, (a.beginning_balance, a.ending_balance).map(if i == 0 { usd } else { num }))), ("Total", "", usd(d.beginning_balance), usd(d.ending_balance)))
#for (a, title) in titles [
  #pagebreak()
  #band(fill: black, upper(title)) #upper(d.name) #h(1fr) Account Number: 000#a.number
  #tab(upper(title.split().last()) + " SUMMARY")
  #let parts = (("Deposits and Additions", "deposit"), ("Checks Paid", "check"), ("ATM & Debit Card Withdrawals", "card"), ("Electronic Withdrawals", "bill"), ("Fees", "fee")).map(((label, kind)) => (label, sum(a.entries.filter(e => e.kind == kind), "amount")))
  #block(width: 55%, sheet(look: "none", total: true, ("", "AMOUNT"), ([*Beginning Balance*], strong(usd(a.beginning_balance))), ..parts.filter(part => part.last() != 0).map(((label, cents)) => (label, num(cents))), ("Ending Balance", usd(a.ending_balance))))
  #tab[TRANSACTION DETAIL]
  #sheet(look: "lines", words: 2, columns: (0.6fr, 5fr, 1fr, 1fr), ("DATE", "DESCRIPTION", "AMOUNT", "BALANCE"), ("", [*Beginning Balance*], "", strong(usd(a.beginning_balance))), ..a.entries.map(e => (md(e.day), if e.kind == "card" { "Card Transaction  " + md(e.day) + " " + e.text + " Card 3318" } else if e.kind == "bill" { e.text + "  Web ID: 91" + d.serial } else { e.text }, num(e.amount), num(e.balance))), ("", [*Ending Balance*], "", strong(usd(a.ending_balance))))
]
