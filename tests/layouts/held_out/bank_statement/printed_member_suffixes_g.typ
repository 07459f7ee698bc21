// A credit union's line-printer statement: each suffix opens and closes in its own ledger, and a loan follows.
// shows: name period_start period_end
// implies: beginning_balance ending_balance deposits withdrawals
// with: accounts=2 purchases=9
#import "/parts.typ": *
#show: paper(size: 7.6pt)
#let dm = day.with(form: "[month repr:short][day]")
#let full = day.with(form: "[day][month repr:short][year repr:last_two]")
#beside([#big(fill: rgb("#1d5c3a"))[Millrace Community Credit Union] \ PO Box 310 · (555) 555-0140 #v(26pt) #pad(left: 30pt, printout(d.name, d.street, d.city))], [#align(right, big(size: 12pt)[Member Statement]) #over((1fr, 2fr, 0.5fr), "MEMBER NUMBER", raw("XXX" + d.serial.slice(3)), "STATEMENT PERIOD", raw(period(short, between: " THRU ")), "PAGE", raw("1"))])
#v(14pt)
#let r(a, b, c, e, f) = typed(8, a, 58, b, -14, c, -14, e, -16, f)
#band(fill: rgb("#1d5c3a"), raw(r("DATE", "TRANSACTION", "DEBITS", "CREDITS", "BALANCE")))
#for (a, n) in d.accounts.zip(("Suffix 71  Value draft account", "Suffix 00  Regular shares")) {
 printout(n, r(dm(d.period_start), "Previous balance", "", "", num(a.beginning_balance)),
  a.entries.map(e => r(dm(e.day), if "Payroll" in e.text { "ACH dep " + e.text } else if e.kind == "bill" { "ACH w/d " + e.text } else if e.kind == "card" and "ATM" not in e.text { "POS w/d " + e.text } else { e.text.replace("Check", "Draft").replace("Interest Paid", "Dividend") }, ..sides(e).rev(), num(e.balance))),
  r(dm(d.period_end), "New balance", "", "", num(a.ending_balance)), "",
  "        " + str(a.entries.filter(e => e.amount > 0).len()) + " deposits totaling " + num(a.deposits) + "        " + str(a.entries.filter(e => e.amount < 0).len()) + " withdrawals totaling " + num(a.withdrawals), "-" * 110)
}
#printout("Loan 12  Signature loan     annual percentage rate 10.900%     daily periodic rate .029863%", r(dm(d.period_start), "Previous balance", "", "", "3,204.77"), r(dm(d.period_end), "Teller payment 145.00  finance charge 28.71", "", "116.29", "3,088.48"), r(dm(d.period_end), "New balance", "", "", "3,088.48"), "-" * 110, "", typed(44, "", -22, "Total this period", -22, "Total year-to-date"), typed(44, "Total overdraft fees", -22, "0.00", -22, "0.00"), typed(44, "Total returned item fees", -22, "0.00", -22, "25.00"), "", "A 5.00 par value must stay in regular shares to keep your membership open.")
