// An eastern bank: balances in a strip under two-line headings, counts of transactions, amounts ahead of descriptions.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4 public_assistance
// with: purchases=12 benefit=SSI_TREAS_310
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let acct = "XX-XXXX-" + d.account_last4
#let h1(b) = block(sticky: true, above: 12pt, below: 4pt, big(size: 11pt, b))
#let strip(..c) = { let p = c.pos().chunks(2); table(columns: (1fr,) * p.len(), stroke: none, align: right + bottom, inset: 3pt, ..p.map(x => text(7.5pt, x.first())), ..p.map(x => x.last())) }
#big(size: 18pt)[Digital Pocket Spend Statement] #h(1fr) #big(fill: rgb("#c25a10"))[KEYRIDGE BANK] #line(length: 100%)
#beside([*For the period #period(day, between: " to ")* #v(24pt) #pad(left: 24pt, upper(home))], [Primary account number: #acct \ Page 1 of #context counter(page).final().first() \ Number of enclosures: 0 #v(6pt) Bank online or by phone at any hour. \ Customer service: 1-888-555-0122 \ Write to: Customer Service, PO Box 609 \ Millbrook, PA 15000-9738])
#v(16pt) #line(length: 100%, stroke: 1.5pt)
#big(size: 13pt)[Spend Account Summary] #h(1fr) #upper(d.name) \ *Account number:* #acct \ *Overdraft Protection* is not set up on this account. \ *Overdraft Coverage* - You are *Opted-Out.*
#h1[Balance Summary]
#let avg = calc.quo(sum(main.entries, "balance"), main.entries.len())
#pad(left: 130pt)[#strip([Beginning \ balance], num(d.beginning_balance), [Deposits and \ other additions], num(d.deposits), [Checks and other \ deductions], num(d.withdrawals), [Ending \ balance], num(d.ending_balance))
#strip("", "", "", "", [Average monthly \ balance], num(avg), [Charges \ and fees], "12.00")]
#h1[Transaction Summary]
#pad(left: 130pt, strip([Checks paid/ \ withdrawals], "1", [Debit Card POS \ signed transactions], "9", [Debit Card/Bankcard \ POS PIN transactions], "3", [Total ATM \ transactions], "0"))
#big(size: 13pt)[Activity Detail]
#for (title, kinds, pre, what) in (("Deposits and Other Additions", ("deposit",), "Direct Deposit - ", "Deposits and Other Additions"), ("Checks and Substitute Checks", ("check",), "", "check listed"), ("Banking/Debit Card Withdrawals and Purchases", ("card",), "5530 Debit Card Purchase ", "card deductions"), ("Online and Electronic Banking Deductions", ("bill",), "Web Pmt - ", "Online or Electronic Banking Deductions"), ("Other Deductions", ("fee",), "", "Other Deduction")) {
 let es = only(..kinds)
 block(breakable: false, beside(columns: (2.6fr, 1fr), [#h1(title) #table(columns: (40pt, 55pt, 1fr), stroke: none, inset: (x: 5pt, y: 2.5pt), align: (left, right, left), ..("Date", "Amount", "Description").map(text.with(7pt)), ..es.map(e => (md(e.day), num(calc.abs(e.amount)), pre + e.text)).flatten())], [There #(if es.len() == 1 { "was" } else { "were" }) #es.len() #what totaling *#usd(calc.abs(flow(..kinds)))*.]))
}
#h1[Daily Balance Detail]
#let days = main.entries.map(e => e.day).dedup().map(x => (md(x), num(main.entries.filter(e => e.day == x).last().balance)))
#beside(..days.chunks(calc.ceil(days.len() / 4)).map(c => sheet(columns: (1fr, 1fr), ("Date", "Balance"), ..c)))
