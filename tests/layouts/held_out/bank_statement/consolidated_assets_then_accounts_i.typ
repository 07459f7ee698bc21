// A large bank's consolidated statement: a table of assets, then each account's own summary and detail.
// shows: name period_start period_end beginning_balance ending_balance
// implies: deposits
// with: accounts=2 purchases=19
#import "/parts.typ": *
#let full = day.with(form: "[month repr:long] [day], [year]")
#show: paper(size: 8.5pt, margin: (top: 0.95in, rest: 0.6in), header: align(right, text(8pt)[#period(full, between: " through ") \ Primary Account: *000#main.number* \ #context [Page #counter(page).display("1 of 1", both: true)]]))
#let tab(t) = block(above: 14pt, below: 5pt, width: 100%, sticky: true, stroke: (bottom: 1.2pt), box(stroke: 1.2pt, inset: 4pt, text(10.5pt, strong(t))))
#beside(columns: (1.5fr, 1fr), [#big(fill: navy, size: 19pt)[CORLAND] \ Corland Bank, N.A. \ P O Box 44120 \ Columbus, OH 43218 - 0044 #v(26pt) #text(6pt)[00#d.serial DRE 201 219 NNNNNNNNNNN 1 000000000 11 0000] \ #upper(home)],
  [#v(20pt) *CUSTOMER SERVICE INFORMATION* #totals("Web site:", [*corland.example*], "Service Center:", [*1-800-555-0171*], "International Calls:", [*1-614-555-0102*])])
#v(20pt) #big(size: 11pt)[A change to our wire transfer pricing]

Next quarter the fee for a domestic wire sent from a branch becomes \$35.00. Nothing else in your account agreement changes.
#let titles = ("Corland Everyday Checking", "Corland Savings")
#tab[CONSOLIDATED BALANCE SUMMARY]
#big(size: 10pt)[ASSETS]
#sheet(look: "lines", total: true, words: 2, columns: (2fr, 1.3fr, 1.2fr, 1.2fr), ("Checking & Savings", "ACCOUNT", [BEGINNING BALANCE \ THIS PERIOD], [ENDING BALANCE \ THIS PERIOD]), ..d.accounts.zip(titles).map(((a, t)) => (t, "000" + a.number, usd(a.beginning_balance), usd(a.ending_balance))), ("Total", "", usd(d.beginning_balance), usd(d.ending_balance)), ("TOTAL ASSETS", "", usd(d.beginning_balance), usd(d.ending_balance)))
#for (i, a) in d.accounts.enumerate() [
  #if i == 1 { pagebreak(weak: true) }
  #band(fill: luma(50), text(11pt, upper(titles.at(i))))
  #upper(d.name) #h(1fr) Account Number: 000#a.number
  #tab(("CHECKING", "SAVINGS").at(i) + " SUMMARY")
  #block(width: 58%, breakable: false, totals("", text(7pt)[*AMOUNT*], [*Beginning Balance*], strong(usd(a.beginning_balance)), "Deposits and Additions", num(a.deposits),
    ..(("check", "Checks Paid"), ("card", "ATM & Debit Card Withdrawals"), ("bill", "Electronic Withdrawals"), ("fee", "Fees")).map(((k, t)) => (t, sum(a.entries.filter(e => e.kind == k), "amount"))).filter(p => p.last() != 0).map(((t, v)) => (t, num(v))).flatten(), [*Ending Balance*], strong(usd(a.ending_balance)),
    ..if i == 1 { ("Interest Paid This Period", usd(a.entries.find(e => e.text == "Interest Paid").amount)) }))
  #tab[TRANSACTION DETAIL]
  #sheet(look: "lines", words: 2, columns: (0.6fr, 4.5fr, 1fr, 1fr), ("DATE", "DESCRIPTION", "AMOUNT", "BALANCE"), ("", [*Beginning Balance*], "", strong(usd(a.beginning_balance))),
    ..a.entries.map(e => (md(e.day), if e.kind == "card" and i == 0 { "Card Purchase With Pin " + md(e.day) + " " + e.text + " Card 5083" } else if e.kind == "bill" or "Payroll" in e.text { e.text + "   PPD ID: 91" + d.serial + "07" } else { e.text }, if e.amount > 0 { strong(num(e.amount)) } else { num(e.amount) }, num(e.balance))), ("", [*Ending Balance*], "", strong(usd(a.ending_balance))))
]
#v(12pt) #text(7.5pt)[*QUESTIONS ABOUT AN ELECTRONIC TRANSFER:* Contact us within 60 days of the first statement on which it appears, with your name, account number and the dollar amount.]
