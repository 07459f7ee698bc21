// A large bank: a cover with dated balances, a page of notices, and activity grouped by kind.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// with: purchases=18
#import "/parts.typ": *
#let no = main.number.clusters().chunks(4).map(array.join).join(" ")
#show: paper(margin: (top: 0.85in, rest: 0.6in), header: context if here().page() > 1 { text(8pt)[#upper(d.name) | Account \# #no | #period(long, between: " to ") #h(1fr) Page #here().page()] })
#let red = rgb("#b3202c")
#let t(s, size: 14pt) = block(above: 16pt, sticky: true, text(size, red, s))
#beside(columns: (1.5fr, 1fr), [#big(fill: navy)[UNION CONTINENTAL BANK] \ P.O. Box 25000 #v(50pt) #upper(home)], [#v(30pt) #band(fill: red)[Customer service information] Customer service: 1.800.555.0152 \ En Español: 1.800.555.0153 \ Union Continental Bank, N.A. \ P.O. Box 25118])
#v(30pt) #text(18pt)[Your Everyway Plus Banking] \ for #period(long, between: " to ") #h(1fr) Account number: #no \ #strong(upper(d.name))
#t[Account summary]
#table(columns: (3.3in, 1.2in), align: (left, right), stroke: (bottom: 0.3pt + gray, rest: none), [Beginning balance on #long(d.period_start)], usd(d.beginning_balance), "Deposits and other additions", num(d.deposits), "ATM and debit card subtractions", num(flow("card")), "Other subtractions", num(flow("bill")), "Checks", num(flow("check")), "Service fees", num(flow("fee")), strong[Ending balance on #long(d.period_end)], strong(usd(d.ending_balance)))
#v(1fr) #frame(inset: 14pt)[#big(size: 12pt)[Refer a friend and you could each get \$100] \ A qualifying direct deposit of \$250 or more is needed within 90 days. Ask at any financial center.]
#pagebreak() #big(size: 12pt)[IMPORTANT INFORMATION: BANK DEPOSIT ACCOUNTS]

*Electronic transfers.* If an entry looks wrong, call or write within 60 days of the first statement that showed it. Give your name, account number and the dollar amount in question.

*Direct deposits.* You can call us at any time to learn whether an expected deposit has arrived.
#pagebreak()
#let part(kind, title) = sheet(look: "lines", words: 2, total: true, columns: (55pt, 1fr, 80pt), ("Date", "Description", "Amount"), ..only(kind).map(e => (short(e.day), if kind == "card" { "CHECKCARD " + md(e.day).replace("/", "") + " " + upper(e.text) + " 2469216" + d.serial } else if kind in ("bill", "deposit") { upper(e.text.replace(" Payroll", "")) + " DES:" + (if kind == "bill" { "PAYMENT" } else { "PAYROLL" }) + " ID:" + d.serial + " INDN:" + upper(filed) + " PPD" } else { e.text }, num(e.amount))), ("", "Total " + title, usd(flow(kind))))
#t[Deposits and other additions] #part("deposit", "deposits and other additions")
#t[Withdrawals and other subtractions] #t(size: 10pt)[ATM and debit card subtractions] #part("card", "ATM and debit card subtractions") #t(size: 10pt)[Other subtractions] #part("bill", "other subtractions")
#t[Checks] #part("check", "checks") #t[Service fees]
#sheet(look: "grid", ("", "Total for this period", "Total year-to-date"), ("Total Overdraft fees", "$0.00", "$10.00"), ("Total NSF: Returned Item fees", "$0.00", "$0.00")) #part("fee", "service fees")
