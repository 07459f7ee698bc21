// A relationship summary with last and this period, then subtracted and added columns with totals.
// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
// with: purchases=20
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let span = day(d.period_start, form: "[month repr:short] [day padding:none]") + " - " + brief(d.period_end)
#beside(columns: (1.5fr, 1fr), [Harborline Client Services 014 \ PO Box 6100 \ Sioux Plain, SD 57000 #v(28pt) #upper(home)], [#big(fill: navy)[harborline] \ HARBORLINE BANK, N.A. \ *Account* \ *#main.number* #v(4pt) *Statement Period* \ *#span* \ Page 1 of 2])
#band[ACCESS ACCOUNT PACKAGE AS OF #upper(long(d.period_end))]
#beside(sheet(total: true, ("Relationship Summary:", "Last Period", "This Period"), ("Checking", num(d.beginning_balance), num(d.ending_balance)), ("Savings", "-----", "-----"), ("Investments (not insured)", "-----", "-----"), ("Loans", "-----", "-----"), ("Relationship Total", usd(d.beginning_balance), usd(d.ending_balance))), sheet(("Earnings Summary", "This Period", "This Year"), ("Checking", "0.00", "0.00"), ("Savings", "-----", "-----")))
#band[SUGGESTIONS AND RECOMMENDATIONS]
Your account manual is being revised. The new terms for wire cut-off times and stop payments can be read online or collected at a branch.
#band[PACKAGE FEES]
Fees are worked out from the prior calendar month. A combined average monthly balance of \$15,000 or more removes the monthly charge.
#sheet(look: "grid", ("Fee", "Standard", "Charged"), ("Monthly Service Fee", "$12.00", "$12.00"), ("Out-of-network ATM", "$2.50", "None"))
#band[CHECKING ACTIVITY]
*Regular Checking*
#beside(columns: (2fr, 1fr), strong(main.number), totals([*Beginning Balance:*], usd(d.beginning_balance), [*Ending Balance:*], usd(d.ending_balance)))
#sheet(words: 2, columns: (0.7fr, 3.6fr, 1.4fr, 1.2fr, 1fr), ("Date", "Description", "Amount Subtracted", "Amount Added", "Balance"), ..main.entries.map(e => (short(e.day), if e.kind == "card" [Debit Card Purchase #md(e.day) 02:14p \#7719 \ #text(7pt, upper(e.text) + "  " + upper(d.city.slice(0, -6)))] else if e.kind == "deposit" [ACH Electronic Credit #upper(e.text)] else if e.kind == "bill" [ACH Electronic Debit #upper(e.text)] else { e.text }, ..sides(e).rev(), num(e.balance))), ("", [*Total Subtracted/Added*], strong(num(d.withdrawals)), strong(num(d.deposits)), ""))
#emph[Items made on a weekend or bank holiday appear under the next business day.]
#band[CUSTOMER SERVICE INFORMATION]
For questions on Checking call 1-800-555-0177. Tell us of any error within 60 days after the first statement that shows it.
