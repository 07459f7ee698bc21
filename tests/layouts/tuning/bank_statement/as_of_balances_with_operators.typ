// No period is printed as such: a closing date, balances 'as of', and operators down the summary.
// shows: name period_end beginning_balance ending_balance deposits account_last4
// with: purchases=16
#import "/parts.typ": *
#show: paper(size: 9pt)
#let plum = rgb("#35204f")
#let before = { let (a, b, c) = d.period_start.split("-").map(int); (datetime(year: a, month: b, day: c) - duration(days: 1)).display("[month]/[day]/[year]") }
#beside(big(size: 18pt, fill: plum)[Verrant Bank], align(right)[Page 1 #h(12pt) #short(d.period_end) \ #d.state #h(12pt) 1#main.number])
#v(15pt) #pad(left: 40pt)[#text(7pt)[831-04-01-00 52210 0 C 001 30 S 66 002] \ #upper(home)] #v(15pt)
#beside(columns: (2fr, 1fr), [#big(size: 20pt, fill: plum)[Your account statement] \ For #day(d.period_end)], [*Contact us* \ (844) 555-0178])
#line(length: 100%, stroke: 1.5pt + plum)
#big(size: 11pt)[■ ESSENTIAL CHECKING 1#main.number]

*Account summary*
#block(width: 62%, totals("Your previous balance as of " + before, usd(d.beginning_balance), "Checks", "- " + num(-flow("check")), "Other withdrawals, debits and service charges", "- " + num(-flow("card", "bill", "fee")), "Deposits, credits and interest", "+ " + num(d.deposits), grid.hline(stroke: 0.4pt), pad(top: 3pt, "Your new balance as of " + day(d.period_end)), pad(top: 3pt, "= " + usd(d.ending_balance))))
#for (t, ks) in (("Checks", ("check",)), ("Other withdrawals, debits and service charges", ("card", "bill", "fee")), ("Deposits, credits and interest", ("deposit",))) [
 #block(sticky: true, below: 3pt, strong(t))
 #sheet(look: "lines", words: 2, columns: (0.5fr, 5fr, 1fr), ("DATE", "DESCRIPTION", "AMOUNT($)"), ..only(..ks).map(e => (md(e.day), upper((card: "Debit card purchase ", bill: "Internet payment ").at(e.kind, default: "") + e.text), num(calc.abs(e.amount)))), (table.cell(colspan: 2, "Total " + lower(t)), "= " + usd(calc.abs(flow(..ks)))))
]
#pagebreak()
#big(size: 11pt)[Questions, comments or errors?]

If an electronic transfer looks wrong, reach us within sixty days of the first statement that showed it.

*How to reconcile your account*
#table(columns: (3fr, 1fr), stroke: 0.4pt, "1. Enter the new balance from this statement", "$", "2. Enter the total of outstanding checks and debits", "$", "3. Subtract line 2 from line 1", "$", "4. Enter the total of outstanding deposits", "$", "5. Add lines 3 and 4; compare with your register", "$")
