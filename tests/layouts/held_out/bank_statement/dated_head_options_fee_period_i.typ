// Only the closing date heads the page; balances carry month and day, and the fee period gives the range.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4 public_assistance
// with: purchases=24 benefit=SSA_Treas_310_Supp_Sec
#import "/parts.typ": *
#let m = day.with(form: "[month padding:none]/[day padding:none]")
#show: paper(size: 8.5pt, margin: (top: 0.8in, rest: 0.55in), header: context if here().page() > 1 [#long(d.period_end) #h(5pt) ■ #h(5pt) Page #counter(page).display("1 of 1", both: true)])
#let title(t) = block(above: 14pt, width: 100%, sticky: true, stroke: (top: 1.4pt), inset: (top: 5pt), text(11.5pt, strong(t)))
#big(size: 19pt)[Stagewell Daily Checking] #h(1fr) #box(fill: rgb("#b3202a"), inset: 9pt, text(white)[*STAGEWELL*]) \ #long(d.period_end) #h(5pt) ■ #h(5pt) #context [Page #counter(page).display("1 of 1", both: true)]
#v(20pt)
#beside(columns: (1.6fr, 1fr), pad(top: 35pt, left: 35pt, upper(home)), [#big(size: 11pt)[Questions?] \ _Phone bankers answer day and night:_ \ *1-800-555-0119* \ _En español:_ 1-877-555-0120

_Write:_ Stagewell Bank, N.A. (114) \ P.O. Box 6400 \ Portland, OR 97228-6400])
#v(20pt)
#beside(columns: (1.6fr, 1fr), [#title[You and Stagewell] We value your business and are glad to help with whatever comes next.], [#title[Account options] #pairs(across: 2, "Online Banking", "[X]", "Direct Deposit", "[X]", "Online Bill Pay", "[X]", "Debit Card", "[X]", "Mobile Banking", "[X]", "Overdraft Service", "[ ]")])
#beside(columns: (1.6fr, 1fr), [#title[Statement period activity summary] #pad(left: 20pt, right: 40pt, totals("Beginning balance on " + m(d.period_start), usd(d.beginning_balance), "Deposits/Additions", num(d.deposits), "Withdrawals/Subtractions", "- " + num(d.withdrawals), strong("Ending balance on " + m(d.period_end)), strong(usd(d.ending_balance))))],
  [#v(8pt) Account number: *#main.number.slice(2)* \ #strong(upper(d.name)) \ _#d.state_name account terms and conditions apply_ \ For Direct Deposit use \ Routing Number (RTN): 000400248])
*Overdraft Protection* \ No other account is linked to cover overdrafts on this one.
#title[Transaction history]
#let es = main.entries
#sheet(look: "lines", words: 3, total: true, columns: (0.5fr, 0.7fr, 4fr, 1fr, 1.15fr, 1.1fr), ("Date", [Check \ Number], "Description", [Deposits/ \ Additions], [Withdrawals/ \ Subtractions], [Ending daily \ balance]),
  ..es.enumerate().map(((i, e)) => (m(e.day), if e.kind == "check" { "1042" } else { "" }, if e.kind == "card" { "Purchase authorized on " + md(e.day) + " " + e.text + " " + d.state + " S38" + d.serial + "5521 Card 7746" } else if e.kind == "check" { "Check" } else if e.kind == "fee" { e.text } else { e.text + " " + short(e.day).replace("/", "") + " " + d.name }, ..sides(e), if i + 1 == es.len() or es.at(i + 1).day != e.day { num(e.balance) } else { "" })),
  ("", "", strong("Ending balance on " + m(d.period_end)), "", "", strong(num(d.ending_balance))), ("Totals", "", "", usd(d.deposits), usd(d.withdrawals), ""))
#title[Monthly service fee summary]
#table(columns: (1.2fr, 1.2fr, 1fr), stroke: (y: 0.5pt, x: none), "Fee period " + period(day), "Standard monthly service fee $12.00", "You paid $12.00")
#sheet(columns: (3fr, 1fr, 1fr), ("How to avoid the monthly service fee", "Minimum required", "This fee period"), ("Minimum daily balance", "$15,000.00", usd(calc.min(d.beginning_balance, ..es.enumerate().filter(((i, e)) => i + 1 == es.len() or es.at(i + 1).day != e.day).map(p => p.last().balance)))), ("Age of primary account owner", "17 - 24", ""))
#title[Worksheet to balance your account]
#totals("A  Enter the ending balance on this statement", "$ ______________", "B  Add deposits not yet shown", "+ $ ______________", "C  Subtract outstanding checks and withdrawals", "- $ ______________")
