// A community bank's line-printer statement, with counts before the summary's labels and a reconciling form behind.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// implies: withdrawals
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let s = day.with(form: "[month padding:none]/[day]/[year repr:last_two]")
#align(center)[#text(17pt, font: serif)[*Farmers & Millers State Bank*] \ 12 Court Square · (555) 010-1904 · Member FDIC] #v(14pt)
#let out = only("card", "bill", "check")
#let days = main.entries.map(e => e.day).dedup().map(x => main.entries.filter(e => e.day == x).last())
#printout(typed(56, "", 18, "Date " + s(d.period_end), -12, "Page 1"), typed(56, "", 18, "Primary Account", -12, "XXXXXX" + d.account_last4), typed(56, "", 18, "Enclosures", -12, "1"), "      " + d.name, "      " + d.street, "      " + d.city, "", "", "-" * 33 + " CHECKING ACCOUNT " + "-" * 35, "",
typed(46, "Hometown Checking", 28, "Number of Enclosures", -12, "1"),
typed(28, "Account Number", -14, "XXXXXX" + d.account_last4, 4, "", 16, "Statement Dates", -24, period(s, between: " thru ")),
typed(28, "Previous Balance", -14, num(d.beginning_balance), 4, "", 28, "Overdraft Limit", -12, "500.00"),
typed(-5, str(only("deposit").len()), 23, " Deposits/Credits", -14, num(d.deposits), 4, "", 28, "Low Balance", -12, num(calc.min(d.beginning_balance, ..days.map(e => e.balance)))),
typed(-5, str(out.len()), 23, " Checks/Debits", -14, num(-sum(out, "amount"))), typed(28, "Service Charge", -14, "12.00"), typed(28, "Interest Paid", -14, ".00"), typed(28, "Current Balance", -14, num(d.ending_balance)), "",
"*" * 86, typed(46, "", -20, "Total this period", -20, "Total year-to-date"), typed(46, "Total Overdraft Fees", -20, "$.00", -20, "$32.00"), typed(46, "Total Returned Item Fees", -20, "$.00", -20, "$.00"), "*" * 86, "", "Activity in date order", typed(8, "Date", 48, "Description", -15, "Amount", -15, "Balance"),
main.entries.map(e => typed(8, md(e.day), 48, (if e.kind == "card" { "POS DEB " } else { "" }) + e.text, -15, trailing(e.amount) + if e.amount > 0 { " " } else { "" }, -15, num(e.balance))), "", "--- Daily balance information ---", typed(8, "Date", -14, "Balance", 8, "") * 3, days.chunks(3).map(c => c.map(e => typed(8, md(e.day), -14, num(e.balance), 8, "")).join()))
#pagebreak()
== To balance your checkbook
#block(width: 70%, totals(..("Ending balance shown on this statement", "Add deposits not yet credited", "Subtotal", "Subtract checks outstanding", "Balance in your register").map(l => (l, "$ ______________")).flatten()))
Tell us within 60 days if you think an electronic transfer on this statement is wrong.
