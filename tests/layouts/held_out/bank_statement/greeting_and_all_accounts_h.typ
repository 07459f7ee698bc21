// An online bank: a greeting, a headline total, balances under dates, then each account's ledger.
// shows: name period_start period_end beginning_balance ending_balance
// with: accounts=2 purchases=9
#import "/parts.typ": *
#show: paper(size: 9pt)
#let sd = day.with(form: "[month repr:short] [day padding:none]")
#let names = ("Simply Checking", "High Yield Savings")
#big(fill: navy, size: 18pt)[Summit Direct] #v(18pt) #home #v(20pt)
#text(10pt)[Hello #given.split().first(), it's good to have you with us.]
#beside(columns: (1.6fr, 1fr), text(19pt, navy)[Your #day(d.period_end, form: "[month repr:long] [year]") \ bank statement is ready.], align(right)[#text(7pt)[STATEMENT PERIOD] \ #sd(d.period_start) - #brief(d.period_end) #v(6pt) #big(size: 22pt, usd(d.ending_balance)) \ #text(7pt)[TOTAL ENDING BALANCE \ IN ALL ACCOUNTS]])
#v(14pt)
#beside(columns: (1.5fr, 1fr), gap: 24pt, [#big(size: 12pt)[Account Summary] #sheet(look: "lines", total: true, columns: (2.2fr, 1fr, 1fr), ("ACCOUNT NAME", sd(d.period_start), sd(d.period_end)), ..d.accounts.zip(names).map(((a, n)) => (n + "..." + a.number.slice(-4), usd(a.beginning_balance), usd(a.ending_balance))), ("All Accounts", usd(d.beginning_balance), usd(d.ending_balance)))],
 [#big(size: 12pt)[Cashflow Summary] #v(2pt) #text(8pt, totals("INTEREST EARNED THIS PERIOD", usd(sum(d.accounts.at(1).entries.filter(e => e.text == "Interest Paid"), "amount")), "OVERDRAFT AND RETURN ITEM FEES THIS PERIOD", "$0.00", "FINANCE CHARGES THIS PERIOD", "$0.00"))])
#for (a, n) in d.accounts.zip(names) [
 #block(breakable: false, above: 18pt)[#big(size: 13pt, fill: navy)[#n - #a.number]
 #over(2, stroke: none, label: 11pt, if n == names.first() { "0.00%" } else { "0.55%" }, text(7pt)[ANNUAL PERCENTAGE YIELD (APY)], if n == names.first() { "$12.00" } else { "$0.00" }, text(7pt)[TOTAL FEES THIS PERIOD])
 #sheet(look: "lines", words: 3, columns: (0.7fr, 4fr, 1fr, 1.2fr, 1.1fr), ("DATE", "DESCRIPTION", "CATEGORY", "AMOUNT", "BALANCE"), (sd(d.period_start), [*Opening Balance*], "", "", usd(a.beginning_balance)), ..a.entries.map(e => (sd(e.day), (if n == names.first() { (card: "Debit Card Purchase - ", bill: "Withdrawal to ", deposit: "Deposit from ").at(e.kind, default: "") }) + e.text, if e.amount > 0 { "Credit" } else { "Debit" }, (if e.amount > 0 { "+ " } else { "- " }) + usd(calc.abs(e.amount)), usd(e.balance))), (sd(d.period_end), [*Closing Balance*], "", "", usd(a.ending_balance)))]
]
#text(7.5pt)[Something look wrong? Call 1-888-555-0164 within 60 days and give us the date and amount in question. Member FDIC.]
