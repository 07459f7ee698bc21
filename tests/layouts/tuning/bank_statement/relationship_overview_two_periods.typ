// A relationship summary with last period and this period, then checking and savings activity.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits withdrawals
// with: accounts=2 purchases=14
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let (c, s) = d.accounts
#beside([#big(fill: navy)[Corvell Bank] \ Client Services 014 \ PO Box 6201 #v(20pt) #upper(home)], align(right)[*EVERYDAY ACCOUNT PACKAGE* \ \ *Statement Period* \ #brief(d.period_start) - #brief(d.period_end) \ \ Questions? 1-888-555-0107])
#band[YOUR RELATIONSHIP AT A GLANCE]
#beside(columns: (1.15fr, 1fr), sheet(total: true, ("Value of Accounts", "Last Period", "This Period"), ("Checking", num(c.beginning_balance), num(c.ending_balance)), ("Savings", num(s.beginning_balance), num(s.ending_balance)), ("Relationship Total", usd(d.beginning_balance), usd(d.ending_balance))), { let i = s.entries.find(e => e.text == "Interest Paid").amount; sheet(total: true, ("Earnings Summary", "This Period", "This Year"), ("Checking", "0.00", "0.00"), ("Savings", num(i), num(i + 412)), ("Relationship Total", usd(i), usd(i + 412))) })
Package fees depend on your combined average monthly balance, which for the prior calendar month fell in the range \$0 - \$29,999.
#for (a, t) in ((c, "Checking"), (s, "Savings")) [
 #band(fill: pale, ink: navy, upper(t) + " ACTIVITY")
 #beside(columns: (2fr, 1fr), strong("Regular " + t + " " + a.number), totals([*Beginning Balance:*], usd(a.beginning_balance), [*Ending Balance:*], usd(a.ending_balance)))
 #sheet(words: 2, total: true, columns: (0.8fr, 3.6fr, 1.4fr, 1.2fr, 1fr), ("Date", "Description", "Amount Subtracted", "Amount Added", "Balance"), ..a.entries.map(e => (short(e.day), (if t == "Checking" { (card: "Debit Card Purchase ", bill: "ACH Electronic Debit ", deposit: "ACH Electronic Credit ").at(e.kind, default: "") }) + e.text, ..sides(e).rev(), num(e.balance))), ("", "Total Subtracted/Added", num(a.withdrawals), num(a.deposits), ""))
]
Activity dated on a weekend or holiday shows in your account on the next business day.
