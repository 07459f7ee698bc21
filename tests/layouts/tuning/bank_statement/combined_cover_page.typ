// A large bank's combined statement: a cover with the total balance, then a page for each account.
// shows: name period_start period_end ending_balance
// implies: beginning_balance deposits withdrawals
// with: accounts=2 purchases=9
#import "/parts.typ": *
#show: paper(size: 9pt)
#let red = rgb("#b3202c")
#let t(b) = block(above: 16pt, sticky: true, text(14pt, red, b))
#let no(a) = a.number.clusters().chunks(4).map(array.join).join(" ")
#let names = ("Plus Banking", "Regular Savings")
#beside(columns: (1.5fr, 1fr), [#big(fill: navy)[BANK OF THE PLAINS] \ P.O. Box 4410 \ Stonegate #v(40pt) #upper(home)], [#v(30pt) *Customer service information* \ Customer service: 1.800.555.0177 \ En Español: 1.800.555.0178])
#v(50pt) #text(21pt)[Your combined statement] \ for #period(long, between: " to ")
#sheet(look: "lines", total: true, ("Your deposit accounts", "Account/plan number", "Ending balance", "Details on"), ..d.accounts.enumerate().map(((i, a)) => (names.at(i), no(a), usd(a.ending_balance), "Page " + str(i + 2))), ("Total balance", "", usd(d.ending_balance), ""))
#v(40pt) #frame(fill: pale, stroke: none, inset: 14pt)[#big(size: 12pt)[A little each month adds up] \ Schedule a transfer of \$25 or more to savings in the mobile app.]
#for (a, n) in d.accounts.zip(names) [
#pagebreak()
#let f(..k) = a.entries.filter(e => e.kind in k.pos())
#upper(d.name) | Account \# #no(a) | #period(long, between: " to ")
#v(10pt) #text(19pt)[Your #n] #t[Account summary]
#block(width: 65%, totals("Beginning balance on " + long(d.period_start), usd(a.beginning_balance), "Deposits and other additions", num(a.deposits), ..(("ATM and debit card subtractions", "card"), ("Other subtractions", "bill"), ("Checks", "check"), ("Service fees", "fee")).map(((l, k)) => (l, if f(k) == () { "-0.00" } else { num(sum(f(k), "amount")) })).flatten(), strong("Ending balance on " + long(d.period_end)), strong(usd(a.ending_balance))))
#for (l, k) in (("Deposits and other additions", "deposit"), ("ATM and debit card subtractions", "card"), ("Other subtractions", "bill"), ("Checks", "check"), ("Service fees", "fee")) { if f(k) != () { t(l); sheet(look: "lines", words: 2, total: true, ("Date", "Description", "Amount"), ..f(k).map(e => (short(e.day), upper(e.text) + if k == "bill" { " DES:PAYMENT INDN:" + upper(d.name) + " PPD" }, num(e.amount))), ("", "Total " + lower(l), usd(sum(f(k), "amount")))) } }
]
