// A large bank: a closing date at the head, yearless dates in the summary, and balances only at each day's end.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4 public_assistance
// with: purchases=20 benefit=SSI_Treas_310
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: (top: 0.8in, rest: 0.6in), header: context [#long(d.period_end) #h(6pt) #box(square(size: 4pt, fill: black)) #h(6pt) Page #here().page() of #counter(page).final().first()])
#let m = day.with(form: "[month padding:none]/[day padding:none]")
#let t(s) = block(above: 14pt, sticky: true, width: 100%, stroke: (top: 1.2pt), inset: (top: 5pt), big(size: 11pt, s))
#text(19pt, font: serif)[Overland Daily Checking] #h(1fr) #box(fill: maroon, inset: 8pt, big(size: 11pt, fill: white)[OVERLAND])
#beside(columns: (1.6fr, 1fr), pad(top: 36pt, left: 24pt, upper(home)), [#t[Questions?] Phone lines are open all day, every day: \ *1-800-555-0129* \ _Write:_ Overland Bank, N.A. (114) \ P.O. Box 6900])
#beside(columns: (1.6fr, 1fr), [#t[You and Overland] We value your business. Visit a branch or sign on to learn what else comes with your account.], [#t[Account options] #pairs(across: 2, ..("Online Banking", "Direct Deposit", "Online Bill Pay", "Auto Transfer", "Mobile Banking", "Debit Card").map(x => (text(7.5pt, x), square(size: 7pt, stroke: 0.5pt, fill: if x != "Auto Transfer" { gray }))).flatten())])
#beside(columns: (1.6fr, 1fr), [#t[Statement period activity summary] #pad(left: 14pt, right: 30pt, totals([Beginning balance on #m(d.period_start)], usd(d.beginning_balance), "Deposits/Additions", num(d.deposits), "Withdrawals/Subtractions", "- " + num(d.withdrawals), strong[Ending balance on #m(d.period_end)], strong(usd(d.ending_balance))))], [#v(8pt) Account number: *#main.number.slice(2)* \ #strong(upper(d.name)) \ _#d.state_name account terms apply_ \ For Direct Deposit use \ Routing Number (RTN): 000412087])
*Overdraft Protection* \ No backup account is linked to this one at present.
#t[Transaction history]
#let es = main.entries
#sheet(look: "lines", words: 3, total: true, columns: (32pt, 42pt, 1fr, 55pt, 65pt, 62pt), ("Date", [Check \ Number], "Description", [Deposits/ \ Additions], [Withdrawals/ \ Subtractions], [Ending daily \ balance]), ..es.enumerate().map(((i, e)) => (m(e.day), if e.kind == "check" { "1042" } else { "" }, if e.kind == "card" [Purchase authorized on #md(e.day) #e.text #d.state S38#d.serial;4410 Card 2275] else if e.kind == "check" [Check] else if e.kind == "fee" { e.text } else [#e.text #day(e.day, form: "[year repr:last_two][month][day]") #filed], ..sides(e), if i + 1 == es.len() or es.at(i + 1).day != e.day { num(e.balance) } else { "" })), ("", "", strong[Ending balance on #m(d.period_end)], "", "", strong(num(d.ending_balance))), ("Totals", "", "", usd(d.deposits), usd(d.withdrawals), ""))
#t[Monthly service fee summary]
#beside([Fee period #period(day)], [Standard monthly service fee \$12.00], [You paid \$12.00])
#sheet(columns: (2fr, 1fr, 1fr), ("How to avoid the monthly service fee", "Minimum required", "This fee period"), ("Minimum daily balance", "$15,000.00", usd(calc.min(d.beginning_balance, ..es.enumerate().filter(((i, e)) => i + 1 == es.len() or es.at(i + 1).day != e.day).map(((i, e)) => e.balance)))))
#t[Worksheet to balance your account]
#totals("A  Enter the ending balance on this statement.", "$ ______________", "B  Add deposits that are not yet listed.", "+ $ ______________", "C  Subtract outstanding checks and withdrawals.", "- $ ______________")
