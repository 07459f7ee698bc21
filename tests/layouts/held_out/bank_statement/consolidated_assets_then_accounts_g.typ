// A large bank's combined statement: both accounts are summed first, then each has its own pages.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits
// with: accounts=2 purchases=14
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: (top: 0.9in, rest: 0.6in), header: align(right, text(8pt)[#period(day.with(form: "[month repr:long] [day], [year]"), between: " through ") \ Primary Account: *000#main.number*]))
#let tab(t) = block(sticky: true, above: 14pt, below: 5pt, stack(box(stroke: 1pt, inset: 4pt, big(size: 10pt, t)), line(length: 100%)))
#let names = ("Keystone Core Checking", "Keystone Savings")
#beside(columns: (1.5fr, 1fr), [#big(size: 18pt, fill: navy)[CALDERWOOD] \ Calderwood Bank, N.A. \ P O Box 44100 #v(36pt) #text(6pt)[00041877 DRE 201 219 NNNNNNNNNNN 1 000000000 06 0000] \ #upper(home)], [*CUSTOMER SERVICE INFORMATION* #totals("Web site:", "bank.example", "Service Center:", "1-800-555-0107", "International Calls:", "1-713-555-0166")])
#v(16pt) *Our overdraft terms are changing.* No fee will apply when your balance ends the day overdrawn by \$50.00 or less.
#tab[CONSOLIDATED BALANCE SUMMARY] *ASSETS*
#sheet(total: true, columns: (2fr, 1.3fr, 1.3fr, 1.2fr), ("Checking & Savings", "ACCOUNT", [BEGINNING BALANCE \ THIS PERIOD], [ENDING BALANCE \ THIS PERIOD]), ..d.accounts.zip(names).map(((a, n)) => (n, "000" + a.number, usd(a.beginning_balance), usd(a.ending_balance))), ("Total", "", usd(d.beginning_balance), usd(d.ending_balance)), ("TOTAL ASSETS", "", usd(d.beginning_balance), usd(d.ending_balance)))
#for (a, n, t) in d.accounts.zip(names, ("CHECKING", "SAVINGS")) [
 #if t == "SAVINGS" { pagebreak() }
 #band(fill: black, upper(n)) #upper(d.name) #h(1fr) Account Number: 000#a.number
 #tab[#t SUMMARY]
 #block(width: 58%, totals("", text(7pt)[*AMOUNT*], [*Beginning Balance*], strong(usd(a.beginning_balance)), ..(("deposit", "Deposits and Additions"), ("check", "Checks Paid"), ("card", "ATM & Debit Card Withdrawals"), ("bill", "Electronic Withdrawals"), ("fee", "Fees")).map(((k, l)) => (l, sum(a.entries.filter(e => e.kind == k), "amount"))).filter(r => r.last() != 0).map(((l, v)) => (l, num(v))).flatten(), [*Ending Balance*], strong(usd(a.ending_balance)), ..if t == "SAVINGS" { ("Interest Paid This Period", usd(a.entries.find(e => e.text == "Interest Paid").amount)) }))
 #tab[TRANSACTION DETAIL]
 #sheet(look: "lines", words: 2, columns: (40pt, 1fr, 70pt, 70pt), ("DATE", "DESCRIPTION", "AMOUNT", "BALANCE"), ("", [*Beginning Balance*], "", strong(usd(a.beginning_balance))), ..a.entries.map(e => (md(e.day), if e.kind == "card" and t == "CHECKING" [Card Purchase With Pin #md(e.day) #e.text #d.state Card 6603] else if e.kind == "bill" or "Payroll" in e.text [#e.text #h(8pt) PPD ID: 9#d.serial;001] else { e.text }, num(e.amount), num(e.balance))), ("", [*Ending Balance*], "", strong(usd(a.ending_balance))))
]
