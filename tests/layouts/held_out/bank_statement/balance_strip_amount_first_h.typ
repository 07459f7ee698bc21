// The balance summary runs across under two-line headings; detail puts the amount before the description.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4 public_assistance
// with: purchases=16 benefit=SSI_TREAS_310
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let t(x) = block(above: 12pt, below: 4pt, sticky: true, text(11pt, strong(x)))
#let acct = "XX-XXXX-" + d.account_last4
#big(size: 18pt)[Pocket Spend Statement] #h(1fr) #big[KEYSTONE RIVER BANK] #line(length: 100%, stroke: 1.5pt)
#beside(columns: (1.3fr, 1fr), [*For the period #period(day, between: " to ")* #v(22pt) #pad(left: 30pt, upper(home))], [Primary account number: #acct \ Page 1 of 2 \ Number of enclosures: 0 #v(5pt) Banking by phone, day or night: 1-888-555-0119 \ Moving? Call us with your new address. \ Write to: Customer Service, PO Box 700])
#t[Pocket Spend Account Summary]
Account number: #acct #h(1fr) #upper(d.name) \ Overdraft Protection has not been set up for this account. \ Overdraft Coverage - Your account is currently *Opted-Out.*
#let strip(..c) = table(columns: (1fr,) * 4, align: right + bottom, stroke: none, inset: 3pt, ..c)
#let dt(s) = datetime(year: int(s.slice(0, 4)), month: int(s.slice(5, 7)), day: int(s.slice(8)))
#let avg = d.beginning_balance + calc.quo(main.entries.map(e => e.amount * (int((dt(d.period_end) - dt(e.day)).days()) + 1)).sum(), int((dt(d.period_end) - dt(d.period_start)).days()) + 1)
#block(width: 76%)[#t[Balance Summary] #line(length: 100%)
#strip([Beginning \ balance], [Deposits and \ other additions], [Checks and other \ deductions], [Ending \ balance], num(d.beginning_balance), num(d.deposits), num(d.withdrawals), num(d.ending_balance), "", "", [Average monthly \ balance], [Charges \ and fees], "", "", num(avg), "12.00")
#t[Transaction Summary] #line(length: 100%)
#strip([Checks paid/ \ withdrawals], [Card POS \ signed transactions], [Card POS \ PIN transactions], [Total ATM \ transactions], "1", str(only("card").len()), "0", "0")]
#t[Activity Detail]
#for (title, lead, kind) in (("Deposits and Other Additions", "Direct Deposit - ", "deposit"), ("Checks and Substitute Checks", "", "check"), ("Banking/Debit Card Withdrawals and Purchases", "3306 Debit Card Purchase ", "card"), ("Online and Electronic Banking Deductions", "Web Pmt - ", "bill"), ("Other Deductions", "", "fee")) {
 let k = only(kind).len()
 block(breakable: false, beside(columns: (3fr, 1fr), [#strong(title) #v(-5pt) #table(columns: (34pt, 55pt, 1fr), inset: 3pt, align: (left, right, left), stroke: (_, y) => if y == 0 { (top: 0.5pt) }, "Date", "Amount", "Description", ..only(kind).map(e => (md(e.day), num(calc.abs(e.amount)), lead + e.text)).flatten())], [There #if k == 1 [was 1 item] else [were #k items] in this group totaling *#usd(calc.abs(flow(kind)))*.]))
}
#t[Daily Balance Detail]
#table(columns: (1fr,) * 8, inset: 3pt, stroke: none, align: (x, _) => if calc.even(x) { center } else { right }, ..("Date", "Balance") * 4, ..(((d.period_start, d.beginning_balance),) + main.entries.map(e => (e.day, e.balance))).to-dict().pairs().map(((k, b)) => (md(k), num(b))).flatten())
