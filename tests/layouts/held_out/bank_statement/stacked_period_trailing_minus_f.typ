// A regional giant: the period stacked at top right, a summary with trailing minus signs, a section for each kind of item.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// implies: withdrawals
// with: purchases=18
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let n = main.number
#let acct = n.slice(0, 1) + " " + n.slice(1, 4) + " " + n.slice(4, 8) + " " + n.slice(8)
#let dm = day.with(form: "[month repr:short] [day padding:none]")
#beside(columns: (1.7fr, 1fr), [#big(fill: navy, size: 18pt)[Northstar Bank] \ P.O. Box 1900 \ Fairhaven, Minnesota 55000-0900 \ 4417 #h(10pt) TRN #h(30pt) S #h(10pt) Y ST01 #v(34pt) #pad(left: 30pt, upper(home))], align(right)[#big(size: 12pt)[Uni-Account Statement] \ Account Number: \ #acct \ Statement Period: \ #brief(d.period_start) \ through \ #brief(d.period_end) #v(10pt) #emph(strong[To Contact Northstar Bank]) #totals([*By Phone:*], "800-555-0146", [*Relay calls:*], "accepted")])
#band[INFORMATION YOU SHOULD KNOW] A revised deposit agreement takes effect on January 11, 2027. The amount of a check deposit that is available on the next business day will be \$275.00.
#band[NORTHSTAR SMART CHECKING #h(1fr) #emph[Member FDIC]]
Northstar Bank National Association #h(1fr) Account Number #acct.replace(" ", "-") \ #big(size: 10pt)[Account Summary]
#beside(columns: (1.2fr, 1fr), gap: 30pt, grid(columns: (1fr, 12pt, 55pt), align: (left, left, right), row-gutter: 5pt, "Beginning Balance on " + dm(d.period_start), "$", num(d.beginning_balance), "Deposits / Credits", "", num(d.deposits), "Card Withdrawals", "", trailing(flow("card")), "Other Withdrawals", "", trailing(flow("bill", "fee")), "Checks Paid", "", trailing(flow("check")), pad(left: 14pt, strong("Ending Balance on " + brief(d.period_end))), strong("$"), strong(num(d.ending_balance))),
 totals("Annual Percentage Yield Earned", "0.00%", "Interest Paid this Year", "$  0.00", "Number of Days in Statement Period", { let t(s) = { let p = s.split("-").map(int); datetime(year: p.at(0), month: p.at(1), day: p.at(2)) }; str(int((t(d.period_end) - t(d.period_start)).days()) + 1) }))
#for (title, kinds, pre) in (("Deposits / Credits", ("deposit",), "Electronic Deposit From "), ("Card Withdrawals", ("card",), "Debit Purchase "), ("Other Withdrawals", ("bill", "fee"), "Electronic Withdrawal To ")) [
 #block(sticky: true, below: 3pt, big(size: 10pt, title))
 #sheet(words: 3, total: true, columns: (0.6fr, 4fr, 1.8fr, 1fr), ("Date", "Description of Transaction", "Ref Number", "Amount"), ..only(..kinds).enumerate().map(((i, e)) => (dm(e.day), if e.kind == "fee" { "Monthly Maintenance Fee" } else { pre + upper(e.text) }, d.serial + str(1100 + i * 37), (if i == 0 { "$    " }) + trailing(e.amount))), ("", "", "Total " + title, "$    " + trailing(flow(..kinds))))
]
#block(sticky: true, big(size: 10pt)[Checks Presented Conventionally])
#sheet(words: 3, total: true, columns: (1fr, 1fr, 3fr, 1fr), ("Check", "Date", "Ref Number", "Amount"), ..only("check").map(e => ("1042", dm(e.day), "80" + d.serial, num(-e.amount))), ("", "", "Conventional Checks Paid (1)", "$    " + trailing(flow("check"))))
#block(sticky: true, big(size: 10pt)[Balance Summary])
#let days = main.entries.map(e => e.day).dedup().map(x => (dm(x), num(main.entries.filter(e => e.day == x).last().balance)))
#beside(..days.chunks(calc.ceil(days.len() / 3)).map(c => sheet(columns: (1fr, 1.5fr), ("Date", "Ending Balance"), ..c)))
Only days on which the balance changed are listed.
