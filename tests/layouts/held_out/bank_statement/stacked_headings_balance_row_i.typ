// A large bank: the balances run across under two-line headings, with counts, averages and daily balances.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=13
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let acct = "XX-XXXX-" + d.account_last4
#let title(t) = block(above: 13pt, below: 5pt, sticky: true, text(11.5pt, strong(t)))
#let row(..c) = { let p = c.pos().chunks(2); table(columns: (1fr,) * p.len(), stroke: none, align: right + bottom, inset: 3pt, ..p.map(x => text(7.5pt, x.first())), ..p.map(x => x.last())) }
#let dt(s) = { let (y, m, x) = s.split("-").map(int); datetime(year: y, month: m, day: x) }
#let days = int((dt(d.period_end) - dt(d.period_start)).days()) + 1
#let avg = calc.quo(range(days).map(i => d.beginning_balance + sum(main.entries.filter(e => dt(e.day) <= dt(d.period_start) + duration(days: i)), "amount")).sum(), days)
#big(size: 19pt)[Pocket Spend Statement] #h(1fr) #big(fill: rgb("#d3641a"))[KEYMONT BANK] #line(length: 100%, stroke: 2pt)
#beside([*For the period #period(day, between: " to ")* #v(22pt) #pad(left: 30pt, upper(home))], [Primary account number: #acct \ #context [Page #counter(page).display("1 of 1", both: true)] \ Number of enclosures: 0 #v(5pt) For customer service call 1-888-555-0126 \ Monday - Friday: 7 AM - 10 PM ET \ Write to: Customer Service, PO Box 700 \ Pittsburgh PA 15230-0700])
#v(12pt) #line(length: 100%)
#beside([#title[Pocket Spend Account Summary] *Account number:* #acct \ *Overdraft Protection* has not been set up.], align(right, upper(d.name)))
#title[Balance Summary]
#block(width: 72%)[#row([Beginning \ balance], num(d.beginning_balance), [Deposits and \ other additions], num(d.deposits), [Checks and other \ deductions], num(d.withdrawals), [Ending \ balance], num(d.ending_balance))
#row("", "", "", "", [Average monthly \ balance], num(avg), [Charges \ and fees], num(-flow("fee")))]
#title[Transaction Summary]
#block(width: 72%, row([Checks paid/ \ withdrawals], "1", [Debit Card POS \ signed transactions], str(only("card").len()), [Total ATM \ transactions], "0", [Other Bank ATM \ transactions], "0"))
#line(length: 100%) #title[Activity Detail]
#for (t, kind, lead) in (("Deposits and Other Additions", "deposit", "Direct Deposit - "), ("Checks and Substitute Checks", "check", ""), ("Banking/Debit Card Withdrawals and Purchases", "card", "2291 Debit Card Purchase "), ("Online and Electronic Banking Deductions", "bill", "Web Pmt- "), ("Other Deductions", "fee", "")) {
  block(breakable: false, beside(columns: (2.8fr, 1fr), [#text(10pt, strong(t)) #v(-6pt) #table(columns: (40pt, 60pt, 1fr), align: (left, right, left), stroke: none, inset: (x: 5pt, y: 2.5pt), ..("Date", "Amount", "Description").map(text.with(7pt)), ..only(kind).map(e => (md(e.day), num(calc.abs(e.amount)), lead + e.text)).flatten())], [There #if only(kind).len() == 1 [was] else [were] #only(kind).len() #t totaling *#usd(calc.abs(flow(kind)))*.]))
}
#title[Daily Balance Detail]
#let daily = main.entries.fold(((d.period_start): d.beginning_balance), (a, e) => a + ((e.day): e.balance))
#table(columns: (1fr,) * 8, stroke: none, inset: (x: 6pt, y: 3pt), align: (x, _) => if calc.odd(x) { right } else { left }, ..("Date", "Balance") * 4, ..daily.pairs().map(((k, v)) => (md(k), num(v))).flatten())
