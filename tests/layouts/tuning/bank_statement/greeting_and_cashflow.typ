// An online bank: a greeting, one large total, dated columns for the accounts, then signed activity for each.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits withdrawals
// with: accounts=3 purchases=9
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 0.65in)
#let dm = day.with(form: "[month repr:short] [day padding:none]")
#let names = ("Simple Checking", "High Yield Savings", "Vacation Fund")
#big(size: 20pt, fill: navy)[Summit Direct] #v(18pt) #home #v(28pt)
#beside(columns: (1.5fr, 1fr), [#text(19pt, navy)[Your #day(d.period_end, form: "[month repr:long] [year]") bank statement is here.] #v(2pt) #text(7.5pt)[STATEMENT PERIOD] \ #dm(d.period_start) - #brief(d.period_end)], align(right)[#big(size: 22pt, usd(d.ending_balance)) \ TOTAL ENDING BALANCE \ IN ALL ACCOUNTS])
#v(16pt)
#let interest = d.accounts.map(a => sum(a.entries.filter(e => e.text == "Interest Paid"), "amount"))
#beside(columns: (1.6fr, 1fr), gap: 26pt, [#text(14pt)[Account Summary] #sheet(look: "lines", total: true, ("ACCOUNT NAME", dm(d.period_start), dm(d.period_end)), ..d.accounts.zip(names).map(((a, n)) => (n + "..." + a.number.slice(-4), usd(a.beginning_balance), usd(a.ending_balance))), ("All Accounts", usd(d.beginning_balance), usd(d.ending_balance)))],
 [#text(14pt)[Cashflow Summary] #pairs(strong("+ " + usd(interest.sum())), text(7pt)[INTEREST EARNED THIS PERIOD], strong("- $0.00"), text(7pt)[OVERDRAFT AND RETURN ITEM FEES THIS PERIOD], strong("- $0.00"), text(7pt)[FINANCE CHARGES THIS PERIOD])])
#for (i, (a, n)) in d.accounts.zip(names).enumerate() { block(breakable: false, above: 22pt)[
 #text(14pt, navy)[#n - #a.number]
 #grid(columns: (1fr,) * 2, align: center, row-gutter: 4pt, big(size: 12pt, if i == 0 { "0.00%" } else { "0.85%" }), big(size: 12pt, usd(interest.at(i) * 2)), text(7pt)[ANNUAL PERCENTAGE YIELD (APY)], text(7pt)[YTD INTEREST AND BONUSES])
 #sheet(look: "lines", words: 3, columns: (0.7fr, 4fr, 1fr, 1.2fr, 1.2fr), ("DATE", "DESCRIPTION", "CATEGORY", "AMOUNT", "BALANCE"), (dm(d.period_start), strong("Opening Balance"), "", "", usd(a.beginning_balance)), ..a.entries.map(e => (dm(e.day), if i > 0 { e.text.replace("Interest Paid", "Monthly Interest Paid") } else { (deposit: "Deposit from ", card: "Debit Card Purchase - ", bill: "Withdrawal from ").at(e.kind, default: "") + upper(e.text) }, if e.amount > 0 { "Credit" } else { "Debit" }, (if e.amount > 0 { "+ " } else { "- " }) + usd(calc.abs(e.amount)), usd(e.balance))), (dm(d.period_end), strong("Closing Balance"), "", "", usd(a.ending_balance)))
 #if i == 0 { sheet(("Fees Summary", "TOTAL FOR THIS PERIOD", "TOTAL YEAR-TO-DATE"), ("Total Overdraft Fees", "$0.00", "$0.00"), ("Total Return Item Fees", "$0.00", "$0.00")) }
] }
#v(10pt) Something look wrong? Call 1-888-555-0193 within 60 days. Member FDIC.
