// A national bank's package statement: last and this period by account, then each account's subtracted and added columns.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits withdrawals
// with: accounts=2 purchases=14
#import "/parts.typ": *
#show: paper(size: 8pt, margin: (top: 0.8in, rest: 0.55in), header: context align(right)[Page #counter(page).display() of #counter(page).final().first()])
#beside(columns: (1.3fr, 1fr), [Client Services 014 \ PO Box 6201, Stonegate, SD 57000 #v(28pt) #pad(left: 30pt, strong(upper(home)))], [#big(fill: navy, size: 19pt)[unionmark] \ UNIONMARK BANK, N. A. \ *Account* \ *#main.number* #v(6pt) *Statement Period* \ *#day(d.period_start, form: "[month repr:short] [day padding:none]") - #brief(d.period_end)*])
#v(14pt) #band[EVERYDAY ACCOUNT PACKAGE AS OF #upper(long(d.period_end))]
#let (c, s) = d.accounts
#let int = s.entries.find(e => e.text == "Interest Paid").amount
#beside(sheet(look: "lines", total: true, ("Value of Accounts", "Last Period", "This Period"), ("Checking", num(c.beginning_balance), num(c.ending_balance)), ("Savings", num(s.beginning_balance), num(s.ending_balance)), ("Relationship Total", usd(d.beginning_balance), usd(d.ending_balance))),
 sheet(look: "lines", total: true, ("Earnings Summary", "This Period", "This Year"), ("Checking", "0.00", "0.00"), ("Savings", num(int), num(int + 311)), ("Relationship Total", usd(int), usd(int + 311))))
#band[ACCOUNT FEES AND CHARGES]
The fee for this package depends on the average balance that you kept in the calendar month before this statement.
#sheet(look: "grid", ("Fees", "Your Combined Balance Range $1,500-$14,999"), ("Monthly Service Fee", "$12.00"), ("Fee for using another bank's ATM", "$2.50 each; none this period"), columns: (1fr, 1fr))
#for (a, head, title) in d.accounts.zip(("CHECKING ACTIVITY", "SAVINGS ACTIVITY"), ("Regular Checking", "Day-to-Day Savings")).map(x => x) [
 #band(head)
 #beside(columns: (2fr, 1fr), [*#title* \ *#a.number*], totals([*Beginning Balance:*], usd(a.beginning_balance), [*Ending Balance:*], usd(a.ending_balance)))
 #sheet(words: 2, total: true, columns: (0.6fr, 4fr, 1.4fr, 1.2fr, 1fr), ("Date", "Description", "Amount Subtracted", "Amount Added", "Balance"), ..a.entries.map(e => (md(e.day), if e.kind == "card" and a == c [Debit Card Purchase #md(e.day) 04:12p \#6604 \ #text(6.5pt, upper(e.text))] else if e.kind == "bill" [ACH Electronic Debit #upper(e.text)] else if e.kind == "deposit" and a == c [ACH Electronic Credit #upper(e.text)] else { e.text }, ..sides(e).rev(), num(e.balance))), ("", "Total Subtracted/Added", num(a.withdrawals), num(a.deposits), ""))
]
#emph[Times and dates of transactions are given in Eastern Time.]
#band[CUSTOMER SERVICE INFORMATION] Call 800-555-0188 at any hour. Tell us of a suspected error within 60 days of the first statement on which it appears.
