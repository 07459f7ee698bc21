// A relationship summary by last and this period, beside earnings, then each account's subtracted and added columns.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits withdrawals
// with: accounts=2 purchases=14
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: (top: 0.8in, rest: 0.55in), header: align(right)[#day(d.period_start, form: "[month repr:long] [day padding:none]") - #long(d.period_end) #h(20pt) Page #context counter(page).display("1 of 1", both: true)])
#let s = d.accounts.last()
#let earned = s.entries.find(e => e.text == "Interest Paid").amount
#beside([#big(fill: navy)[Harborline] \ Client Services 014 \ PO Box 6100, Stonegate #v(24pt) #upper(home)], align(right)[*ACCESS ACCOUNT PACKAGE* \ Statement Period \ #period(brief) #v(12pt) For help, call 1-800-555-0177 \ Relay calls are welcome.])
#v(20pt)
#beside(columns: (1.2fr, 1fr), [#band[Value of Accounts] #sheet(total: true, ("", "Last Period", "This Period"), (strong("Checking"), "", ""), ("Regular Checking", num(main.beginning_balance), num(main.ending_balance)), (strong("Savings"), "", ""), ("Savings Plus", num(s.beginning_balance), num(s.ending_balance)), ("Relationship Total", usd(d.beginning_balance), usd(d.ending_balance)))], [#band[Earnings Summary] #sheet(total: true, ("", "This Period", "This Year"), (strong("Checking"), "", ""), ("Regular Checking", "0.00", "0.00"), (strong("Savings"), "", ""), ("Savings Plus", num(earned), num(earned * 2 + 7)), ("Relationship Total", usd(earned), usd(earned * 2 + 7)))])
#band[Package Fees]
Fees depend on the balances you kept during the prior calendar month.
#sheet(look: "grid", ("Fee", "Standard", "Your fee"), ("Monthly Service Fee", "$12.00", "$12.00"), ("Out-of-network ATM", "$2.50", "None"))
#for (a, (t, n)) in d.accounts.zip((("CHECKING ACTIVITY", "Regular Checking"), ("SAVINGS ACTIVITY", "Savings Plus"))) [
#band(t)
#block(sticky: true, beside(columns: (2fr, 1fr), [*#n* \ #a.number], totals(strong("Beginning Balance:"), usd(a.beginning_balance), strong("Ending Balance:"), usd(a.ending_balance))))
#sheet(words: 2, columns: (0.5fr, 3fr, 1.3fr, 1.1fr, 1fr), ("Date", "Description", "Amount Subtracted", "Amount Added", "Balance"), ..a.entries.map(e => (md(e.day), if e.kind == "card" and a == main [Debit Card Purchase #md(e.day) 04:12p \#3318 \ #text(7pt, upper(e.text))] else if e.kind == "bill" { "ACH Electronic Debit " + upper(e.text) } else { e.text }, ..sides(e).rev(), num(e.balance))), ("", strong("Total Subtracted/Added"), strong(num(a.withdrawals)), strong(num(a.deposits)), ""))
]
