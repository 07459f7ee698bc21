// Only the closing date heads the page; the summary's dates have no year, and the fee period gives them whole.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=22
#import "/parts.typ": *
#show: paper(size: 8.3pt, margin: (top: 1.05in, rest: 0.55in), header: context [#text(if here().page() == 1 { 17pt } else { 9pt }, weight: "bold")[Daily Choice Checking] #h(1fr) #box(fill: rgb("#a3251f"), inset: 6pt, text(white, weight: "bold")[OVERLAND TRUST]) \ #long(d.period_end) #h(8pt) Page #here().page() of #counter(page).final().first()])
#let m = day.with(form: "[month padding:none]/[day padding:none]")
#let t(x) = block(above: 14pt, below: 6pt, sticky: true, width: 100%, stroke: (top: 1.2pt), inset: (top: 5pt), big(size: 11pt, x))
#beside(columns: (1.6fr, 1fr), pad(top: 40pt, left: 30pt, upper(home)), [#big(size: 11pt)[Questions?] \ _Our phone lines are open day and night:_ \ *1-800-555-0139* #v(2pt) _Online:_ overland.example #v(2pt) _Write:_ Overland Trust Bank, N.A. (114) \ P.O. Box 6900 \ Fairhaven, OR 97000])
#beside(columns: (1.2fr, 1fr), [#t[You and Overland Trust] We value your business and hope to serve you for years to come.], [#t[Account options] #grid(columns: (1fr, auto, 1fr, auto), gutter: 5pt, ..("Online Banking", "Direct Deposit", "Online Bill Pay", "Auto Transfer", "Online Statements", "Overdraft Protection").enumerate().map(((i, x)) => (x, box(width: 7pt, height: 7pt, stroke: 0.5pt, fill: if i in (0, 1, 4) { gray }))).flatten())])
#beside(columns: (1.2fr, 1fr), gap: 26pt, [#t[Statement period activity summary] #pad(left: 16pt, totals([Beginning balance on #m(d.period_start)], usd(d.beginning_balance), "Deposits/Additions", num(d.deposits), "Withdrawals/Subtractions", "- " + num(d.withdrawals), [*Ending balance on #m(d.period_end)*], strong(usd(d.ending_balance))))], pad(top: 8pt)[Account number: *#main.number.slice(2)* \ *#upper(d.name)* \ _#d.state_name account terms apply_ \ For Direct Deposit use \ Routing Number (RTN): 000000518])
*Overdraft Protection* \ No other account is linked to cover overdrafts on this one.
#t[Transaction history]
#let es = main.entries
#sheet(look: "lines", words: 3, total: true, columns: (0.5fr, 0.65fr, 4fr, 1fr, 1.1fr, 1.1fr), ("Date", [Check \ Number], "Description", [Deposits/ \ Additions], [Withdrawals/ \ Subtractions], [Ending daily \ balance]),
  ..es.enumerate().map(((i, e)) => (m(e.day), if e.kind == "check" { "1042" } else { "" }, if e.kind == "card" { "Purchase authorized on " + md(e.day) + " " + e.text + " " + d.state + " S386" + d.serial + str(100 + i * 7) + " Card 8804" } else if e.kind == "check" { "Check" } else if e.kind == "deposit" { e.text + " " + day(e.day, form: "[year repr:last_two][month][day] ") + filed } else { e.text }, ..sides(e), if i + 1 == es.len() or es.at(i + 1).day != e.day { num(e.balance) } else { "" })),
  ("", "", [*Ending balance on #m(d.period_end)*], "", "", num(d.ending_balance)), ("Totals", "", "", usd(d.deposits), usd(d.withdrawals), ""))
#t[Monthly service fee summary]
#table(columns: (2fr, 1.6fr, 1fr), stroke: (_, y) => (bottom: 0.4pt), [Fee period #period(day)], [Standard monthly service fee \$12.00], [You paid \$12.00], [*To avoid the fee, meet any one of these*], "Minimum required", "This fee period", "Minimum daily balance", "$15,000.00", usd(calc.min(d.beginning_balance, ..es.enumerate().filter(((i, e)) => i + 1 == es.len() or es.at(i + 1).day != e.day).map(p => p.last().balance))), "Total amount of qualifying electronic deposits", "$7,500.00", usd(d.deposits))
#t[Worksheet to balance your account]
#totals("A. Enter the ending balance from this statement", "$ ______________", "B. Add deposits that are not yet shown", "+ $ ______________", "C. Subtract outstanding checks and withdrawals", "- $ ______________")
