// Checking and savings on one statement: a table of assets first, then each account with counted instances.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits
// with: accounts=2 purchases=14
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: (top: 0.95in, rest: 0.6in), header: align(right)[#day(d.period_start, form: "[month repr:long] [day], [year]") through #day(d.period_end, form: "[month repr:long] [day], [year]") \ Primary Account: *000#main.number*])
#let tab(t) = block(above: 14pt, below: 5pt, sticky: true, stack(box(stroke: 1pt, inset: 4pt, big(size: 10.5pt, t)), line(length: 100%)))
#let names = ("Corvell Everyday Checking", "Corvell Savings")
#beside(columns: (1.4fr, 1fr), [#big(size: 19pt, fill: navy)[CORVELL] \ Corvell Bank, N.A. \ P O Box 44100 \ Fairhaven, OH 43000 - 4100 #v(28pt) #text(6pt)[000#d.serial DRE 201 219 NNNNNNNNNNN 1 000000000] \ #upper(home)], [#line(length: 100%) *CUSTOMER SERVICE INFORMATION* #totals("Web site:", "corvell.example", "Service Center:", "1-800-555-0117", "International Calls:", "1-555-555-0160") Relay calls are welcome.])
#v(14pt) *Our fee for cashier's checks is changing.* From next quarter each will cost \$10.00. The rest of your deposit agreement stays as it is.
#tab[CONSOLIDATED BALANCE SUMMARY]
*ASSETS*
#sheet(total: true, columns: (2fr, 1.3fr, 1.3fr, 1.3fr), ("Checking & Savings", "ACCOUNT", [BEGINNING BALANCE \ THIS PERIOD], [ENDING BALANCE \ THIS PERIOD]), ..d.accounts.zip(names, (usd, num)).map(((a, t, f)) => (t, "000" + a.number, f(a.beginning_balance), f(a.ending_balance))), ("Total", "", usd(d.beginning_balance), usd(d.ending_balance)), ("TOTAL ASSETS", "", usd(d.beginning_balance), usd(d.ending_balance)))
#for (i, a) in d.accounts.enumerate() {
  let of(k) = a.entries.filter(e => e.kind == k)
  let kinds = (("deposit", "Deposits and Additions"), ("check", "Checks Paid"), ("card", "ATM & Debit Card Withdrawals"), ("bill", "Electronic Withdrawals"), ("fee", "Fees")).filter(k => of(k.first()).len() > 0)
  v(10pt); block(breakable: false)[#band(big(size: 12pt, fill: white, upper(names.at(i))), fill: black) #upper(d.name) #h(1fr) Account Number: 000#a.number
  #tab(("CHECKING SUMMARY", "SAVINGS SUMMARY").at(i))
  #block(width: 65%, sheet(look: "none", total: true, columns: (2.5fr, 1fr, 1fr), ("", "INSTANCES", "AMOUNT"), ([*Beginning Balance*], "", strong(usd(a.beginning_balance))), ..kinds.map(((k, t)) => (t, str(of(k).len()), num(sum(of(k), "amount")))), ("Ending Balance", str(a.entries.len()), usd(a.ending_balance))))]
  for (k, t) in kinds { tab(upper(t)); sheet(look: "lines", words: 2, total: true, columns: (0.6fr, 5fr, 1fr), ("DATE", "DESCRIPTION", "AMOUNT"), ..of(k).map(e => (md(e.day), if k == "card" and i == 0 { "Card Purchase With Pin " + md(e.day) + " " + e.text + " Card 5521" } else if k == "bill" or "Payroll" in e.text { e.text + "   PPD ID: 9" + d.serial + "002" } else { e.text }, num(calc.abs(e.amount)))), ("", "Total " + t, usd(calc.abs(sum(of(k), "amount"))))) }
}
