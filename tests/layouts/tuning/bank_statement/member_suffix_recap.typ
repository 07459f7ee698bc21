// A credit union's statement: balances at a glance, two suffixes each with a recap line, a loan and year-to-date dividends.
// shows: name period_start period_end ending_balance
// implies: beginning_balance deposits withdrawals
// with: accounts=2 purchases=10
#import "/parts.typ": *
#show: paper(size: 8pt)
#let green = rgb("#23603a")
#let (c, s) = d.accounts
#beside(columns: (1.2fr, 1fr), [#big(fill: green)[Prairie Educators Credit Union] \ PO Box 3170, #d.city \ RETURN SERVICE REQUESTED #v(34pt) #pad(left: 36pt)[#text(6pt)[004812 1 AV 0.593 T17 P1] \ #text(9pt, upper(home))]],
 [#big(size: 13pt)[Member Statement] #totals("Member Number", "XXXXX" + d.serial.slice(3), "Statement For", period(short, between: " thru "), "Page", "1")
 #band(fill: green)[Your Balances at a Glance] #totals("Total Savings", usd(s.ending_balance), "Total Checking", usd(c.ending_balance), "Total Certificates", "$0.00", [*Total Shares*], strong(usd(d.ending_balance)), [*Total Loans*], strong("$6,204.77"))])
#v(8pt) #frame[*Member news:* auto loans from 5.24% APR on amounts up to \$60,000. Ask at any branch.]
#for (a, t) in ((s, "REGULAR SHARES (Suffix 00)"), (c, "FREE CHOICE CHECKING (Suffix 75)")) [
 #band(fill: green, t)
 #let ins = a.entries.filter(e => e.amount > 0).len()
 #over(4, stroke: none, "Previous Balance", usd(a.beginning_balance), str(ins) + " Deposits/Credits (+)", usd(a.deposits), str(a.entries.len() - ins) + " Withdrawals/Debits (-)", usd(a.withdrawals), "New Balance", usd(a.ending_balance))
 #sheet(look: "shade", words: 3, columns: (0.7fr, 0.7fr, 4.2fr, 1fr, 1fr, 1fr), ("Posted", "Effective", "Transaction", "Withdrawal", "Deposit", "Balance"), ..a.entries.map(e => (md(e.day), md(e.day), if a == s { e.text.replace("Interest Paid", "Deposit Dividend") } else { (deposit: "Deposit ACH ", card: "Withdrawal POS ", bill: "Withdrawal ACH ").at(e.kind, default: "") + upper(e.text.replace("Check", "Draft")) }, if e.amount < 0 { num(e.amount) } else { "" }, if e.amount > 0 { num(e.amount) } else { "" }, num(e.balance))))
]
#band(fill: green)[SIGNATURE LOAN (Suffix L2)]
#over(4, stroke: none, "Previous Balance", "$6,391.50", "Principal Paid", "$186.73", "Interest Charged", "$53.27", "New Balance", "$6,204.77")
Annual Percentage Rate 10.000%. Payment of \$240.00 received by mail. Daily periodic rate .027397%.
#band(fill: green)[YEAR TO DATE SUMMARY]
#pairs(across: 2, "Total Dividends Paid YTD", usd(s.entries.find(e => e.text == "Interest Paid").amount + 274), "Total Overdraft Fees YTD", "$0.00")
#v(4pt) Federally insured by NCUA.
