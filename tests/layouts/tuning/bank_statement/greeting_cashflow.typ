// An online bank: a greeting, one large total, accounts under two dated columns, then signed entries for each account.
// shows: name period_start period_end beginning_balance ending_balance
// with: accounts=2 purchases=12
#import "/parts.typ": *
#show: paper(size: 8.5pt, margin: (top: 1in, rest: 0.6in), header: context [#big(fill: navy)[Northlight Direct] #h(1fr) #if here().page() > 1 { box(align(right)[#d.name \ #text(7pt)[STATEMENT PERIOD] \ #day(d.period_start, form: "[month repr:short] [day padding:none]") - #brief(d.period_end)]) }])
#let m = day.with(form: "[month repr:short] [day padding:none]")
#let names = ("Everyday Checking", "Performance Savings")
#let interest = d.accounts.at(1).entries.find(e => e.text == "Interest Paid").amount
#v(14pt) #home #v(26pt)
#beside(columns: (1.5fr, 1fr), [#text(18pt, navy)[Your #day(d.period_end, form: "[month repr:long] [year]") statement is here.] #v(-4pt) #text(7pt)[STATEMENT PERIOD] \ #period(brief)], align(right)[#big(size: 24pt, fill: navy, usd(d.ending_balance)) \ TOTAL ENDING BALANCE \ IN ALL ACCOUNTS])
#v(14pt)
#beside(columns: (1.6fr, 1fr), gap: 24pt, [#text(13pt, navy)[Account Summary] #sheet(look: "lines", total: true, columns: (2.2fr, 1fr, 1fr), ("ACCOUNT NAME", m(d.period_start), m(d.period_end)), ..d.accounts.zip(names).map(((a, n)) => (n + "..." + a.number.slice(-4), usd(a.beginning_balance), usd(a.ending_balance))), ("All Accounts", usd(d.beginning_balance), usd(d.ending_balance)))],
 [#text(13pt, navy)[Cashflow Summary] #grid(columns: (auto, 1fr), gutter: 9pt, strong("+ " + usd(interest)), [INTEREST EARNED \ THIS PERIOD], [*\- \$12.00*], [FEES \ THIS PERIOD], [*\- \$0.00*], [FINANCE CHARGES \ THIS PERIOD])])
#for (i, a) in d.accounts.enumerate() [
 #block(breakable: false, above: 22pt)[#text(14pt, navy)[#names.at(i) - #a.number]
 #grid(columns: (1fr,) * 3, align: center, row-gutter: 5pt, ..(("0.00%", "1.10%").at(i), usd(i * interest * int(d.period_end.slice(5, 7))), str(int((datetime(year: 2026, month: int(d.period_end.slice(5, 7)), day: int(d.period_end.slice(8))) - datetime(year: 2026, month: int(d.period_start.slice(5, 7)), day: int(d.period_start.slice(8)))).days()) + 1)).map(big.with(size: 12pt)), "ANNUAL PERCENTAGE YIELD (APY)", "YTD INTEREST AND BONUSES", "DAYS IN STATEMENT CYCLE")]
 #sheet(look: "zebra", words: 3, columns: (0.7fr, 4fr, 1fr, 1.1fr, 1.1fr), ("DATE", "DESCRIPTION", "CATEGORY", "AMOUNT", "BALANCE"), (m(d.period_start), [*Opening Balance*], "", "", usd(a.beginning_balance)), ..a.entries.map(e => (m(e.day), if i == 1 or e.kind in ("fee", "check") { e.text } else { (card: "Debit Card Purchase - ", bill: "Withdrawal to ", deposit: "Deposit from ").at(e.kind) + upper(e.text) }, if e.amount > 0 { "Credit" } else { "Debit" }, (if e.amount > 0 { "+ " } else { "- " }) + usd(calc.abs(e.amount)), usd(e.balance))), (m(d.period_end), [*Closing Balance*], "", "", usd(a.ending_balance)))
 *Fees Summary* #sheet(("", "TOTAL FOR THIS PERIOD", "TOTAL YEAR-TO-DATE"), ("Total Overdraft Fees", "$0.00", "$0.00"))
]
