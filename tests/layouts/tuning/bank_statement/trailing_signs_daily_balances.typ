// Centred section bars, a summary with trailing plus and minus signs, and a three-up daily balance table.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4 public_assistance
// implies: withdrawals
// with: purchases=16 benefit=SSI_TREAS_310
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let bar(t) = band(fill: luma(215), ink: black, align(center, t))
#beside(columns: (1.5fr, 1fr), [#big(fill: rgb("#4b7d1c"))[PINEBELT] \ Pinebelt Bank \ Stonegate Main Office \ 210 Court Square #v(18pt) #pad(left: 30pt, upper(home))], [#v(30pt) #totals([*ACCOUNT \#*], strong(main.number.slice(2)), "", "092", "Cycle", "14", "Enclosures", "0", "Page", "1")])
#align(center)[#big(size: 11pt)[EVERGREEN CHECKING] \ #period(long, between: " through ")]
#bar[SUMMARY]
#let days = main.entries.map(e => e.day).dedup().map(x => (x, main.entries.filter(e => e.day == x).last().balance))
#grid(columns: (1.5fr, 1fr, 0.5fr, 1.4fr, 0.8fr), align: (left, right, left, left, right), column-gutter: 5pt, row-gutter: 5pt,
[*Beginning Balance*], strong(usd(d.beginning_balance)), "", "Minimum Balance", dollars(calc.min(d.beginning_balance, ..days.map(x => x.last()))),
"Deposits & Credits", usd(d.deposits), "+", "Average Balance", dollars(calc.quo(days.map(x => x.last()).sum(), days.len())),
"Withdrawals", usd(-flow("card", "bill")), "-", "", "", "Fees", usd(-flow("fee")), "-", "", "", "Automatic Transfers", "$0.00", "+", "", "", "Checks", usd(-flow("check")), "-", "", "", [*Ending Balance*], strong(usd(d.ending_balance)))
#let part(t, tot, ..k) = [#bar(t) #grid(columns: (0.6in, 1fr, 1in), align: (left, left, right), row-gutter: 4pt, ..only(..k).map(e => (md(e.day), (if e.kind == "card" { "Card Purchase " }) + e.text + if e.kind == "card" { " 5411 " + d.state + " 4406" } else if e.kind != "fee" { " " + surname }, num(calc.abs(e.amount)))).flatten(), ..if tot != none { ("", align(right, tot), usd(calc.abs(flow(..k)))) } else { () })]
#part("DEPOSITS & CREDITS", "Total Deposits & Credits", "deposit")
#part("WITHDRAWALS", "Total Withdrawals", "card", "bill")
#part("FEES", none, "fee")
#align(center, block(width: 70%, sheet(look: "grid", ("", "Total For This Statement Period", "Total Calendar Year-to-Date"), ("Total Overdraft Fees", "0.00", "0.00"), ("Total Returned Item Fees", "0.00", "0.00"))))
#bar[CHECKS]
#block(width: 50%, sheet(("Date", "Check No.", "Amount"), ..only("check").map(e => (md(e.day), "1042", num(-e.amount))), ("", "Total Checks", usd(-flow("check")))))
#bar[DAILY BALANCE SUMMARY]
#beside(gap: 40pt, ..days.chunks(calc.ceil(days.len() / 3)).map(c => sheet(("Date", "Balance"), ..c.map(((x, v)) => (md(x), num(v))))))
#align(center)[*Call 1-800-555-0104 or stop by any branch for help. Member FDIC.*]
