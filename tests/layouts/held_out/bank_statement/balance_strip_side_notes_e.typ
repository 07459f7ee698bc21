// The summary runs across under two-line headings; amounts come before descriptions, with totals in side notes.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=11
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let t(x) = block(above: 12pt, below: 4pt, sticky: true, big(size: 10.5pt, x))
#let across(..c) = { let p = c.pos().chunks(2); pad(right: 130pt, grid(columns: (1fr,) * p.len(), align: right + bottom, row-gutter: 6pt, ..p.map(x => text(7.5pt, x.first())), ..p.map(x => x.last()))) }
#let acct = "XX-XXXX-" + d.account_last4
#let days = main.entries.map(e => e.day).dedup().map(x => (x, main.entries.filter(e => e.day == x).last().balance))
#let daily = { let (y, m, dd) = d.period_start.split("-").map(int); let s = datetime(year: y, month: m, day: dd); range(32).map(i => (s + duration(days: i)).display()).filter(x => x <= d.period_end).map(x => (((x, d.beginning_balance),) + days.filter(p => p.first() <= x)).last().last()) }
#big(size: 18pt)[Spend Account Statement] #h(1fr) #big(fill: navy)[ALLEGAN BANK] #line(length: 100%)
#beside([*For the period #period(day, between: " to ")* #v(20pt) #pad(left: 30pt, upper(home))], [Primary account number: #acct \ Page 1 \ Number of enclosures: 0 #v(4pt) For balances and rates at any hour, sign on at allegan.example or call 1-888-555-0126. \ Write to: Customer Service, PO Box 600, Millbrook, OH 44000])
#band(fill: pale, ink: black)[Spend Account Summary #h(1fr) #upper(d.name)]
*Account number:* #acct \ Overdraft Coverage - you have chosen to opt out.
#t[Balance Summary]
#across([Beginning \ balance], num(d.beginning_balance), [Deposits and \ other additions], num(d.deposits), [Checks and other \ deductions], num(d.withdrawals), [Ending \ balance], num(d.ending_balance))
#across("", "", "", "", [Average monthly \ balance], num(calc.quo(daily.sum(), daily.len())), [Charges \ and fees], "12.00")
#t[Transaction Summary]
#across([Checks paid/ \ withdrawals], "1", [Debit Card POS \ signed transactions], str(only("card").len()), [Debit Card/Bankcard \ POS PIN transactions], "0", [Total ATM \ transactions], "0")
#band(fill: pale, ink: black)[Activity Detail]
#for (k, name, pre) in (("deposit", "Deposits and Other Additions", "Direct Deposit - "), ("check", "Checks and Substitute Checks", ""), ("card", "Banking/Debit Card Withdrawals and Purchases", "6120 Debit Card Purchase "), ("bill", "Online and Electronic Banking Deductions", "Web Pmt- "), ("fee", "Other Deductions", "")) {
  block(breakable: false, beside(columns: (1fr, 120pt), [#t(name) #table(columns: (36pt, 55pt, 1fr), inset: 2.5pt, stroke: none, align: (left, right, left), ..("Date", "Amount", "Description").map(x => text(7pt, x)), ..only(k).map(e => (md(e.day), num(calc.abs(e.amount)), pre + e.text)).flatten())], text(8pt)[There #if only(k).len() == 1 [was 1 item] else [were #only(k).len() items] under #name totaling *#usd(calc.abs(flow(k)))*.]))
}
#t[Daily Balance Detail]
#table(columns: (1fr,) * 8, stroke: none, inset: 3pt, align: (x, _) => if calc.odd(x) { right } else { center }, ..(("Date", "Balance") * 4), ..days.map(((x, b)) => (md(x), num(b))).flatten())
