// A large eastern bank: the summary runs across under two-line headings, and the balances by day close it.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=11
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let t(s) = block(above: 13pt, below: 4pt, sticky: true, big(size: 11pt, s))
#let no = "XX-XXXX-" + main.number.slice(-4)
#let ord(s) = { let (y, m, x) = s.split("-").map(int); datetime(year: y, month: m, day: x).ordinal() }
#let days = range(ord(d.period_start), ord(d.period_end) + 1).map(n => d.beginning_balance + sum(main.entries.filter(e => ord(e.day) <= n), "amount"))
#big(size: 18pt)[Standard Checking Statement] #h(1fr) #big(fill: navy)[ALLEGHANY TRUST] #line(length: 100%)
#beside([*For the period #period(day, between: " to ")* #v(18pt) #pad(left: 30pt, upper(home))], [Primary account number: #no \ Page 1 \ Number of enclosures: 0 #v(4pt) For 24-hour banking call 1-888-555-0126 \ Moving? Tell us at 1-888-555-0127 \ Write to: Customer Service, PO Box 609])
#t[Standard Checking Account Summary] *Account number:* #no #h(1fr) #upper(d.name) \ *Overdraft Coverage* - You have chosen to opt out.
#t[Balance Summary]
#pad(left: 110pt, grid(columns: (1fr,) * 4, align: right + bottom, row-gutter: 7pt, ..([Beginning \ balance], [Deposits and \ other additions], [Checks and other \ deductions], [Ending \ balance]).map(text.with(7.5pt)), num(d.beginning_balance), num(d.deposits), num(d.withdrawals), num(d.ending_balance), "", "", text(7.5pt)[Average monthly \ balance], text(7.5pt)[Charges \ and fees], "", "", num(calc.quo(days.sum(), days.len())), "12.00"))
#t[Transaction Summary]
#pad(left: 110pt, grid(columns: (1fr,) * 4, align: right + bottom, row-gutter: 7pt, ..([Checks paid/ \ withdrawals], [Card POS \ signed transactions], [Card POS \ PIN transactions], [Total ATM \ transactions]).map(text.with(7.5pt)), "1", str(only("card").len()), "0", "0"))
#t[Activity Detail]
#for (title, ks) in (("Deposits and Other Additions", ("deposit",)), ("Checks and Substitute Checks", ("check",)), ("Banking/Debit Card Withdrawals and Purchases", ("card",)), ("Online and Electronic Banking Deductions", ("bill",)), ("Other Deductions", ("fee",))) { block(breakable: false, beside(columns: (2.4fr, 1fr), [*#title* #v(-6pt) #table(columns: (35pt, 60pt, 1fr), stroke: none, inset: (x: 5pt, y: 2pt), align: (left, right, left), ..("Date", "Amount", "Description").map(text.with(7pt)), ..only(..ks).map(e => (md(e.day), num(calc.abs(e.amount)), (card: "4471 Debit Card Purchase ", bill: "Web Pmt - ", deposit: "Direct Deposit - ").at(e.kind, default: "") + e.text)).flatten())], [This section has #only(..ks).len() item(s) totaling *#usd(calc.abs(flow(..ks)))*.])) }
#t[Daily Balance Detail]
#let daily = main.entries.map(e => (md(e.day), num(e.balance))).to-dict()
#table(columns: (1fr,) * 8, stroke: none, align: (center, right) * 4, ..("Date", "Balance") * 4, ..daily.pairs().flatten())
