// A credit union: a recap of two suffixes with a total, a loan beside it, and ledgers with two dates.
// shows: name period_start period_end ending_balance
// implies: beginning_balance deposits withdrawals
// with: accounts=2 purchases=10
#import "/parts.typ": *
#show: paper(size: 8pt)
#let held = d.accounts.rev().zip(("S00 Membership Savings", "S71 Choice Checking"))
#beside(columns: (1.4fr, 1fr), [#big(fill: rgb("#2c6236"))[Prairie Educators Credit Union] \ PO Box 3320 · (555) 010-8850 \ RETURN SERVICE REQUESTED #v(22pt) #pad(left: 25pt, upper(home))], [#big(size: 12pt)[Member Statement] #totals("Member Number", "XXXXXX" + d.serial.slice(3), "Statement For", period(day), "Page", "1 of 1")
 #band(fill: rgb("#2c6236"))[Your Balances at a Glance] #totals(..held.map(((a, n)) => (n, usd(a.ending_balance))).flatten(), [*Total Shares*], strong(usd(d.ending_balance)), "L02 Signature Loan", "$2,904.55", [*Total Loans*], [*\$2,904.55*])])
#frame[Share certificates now open with as little as \$500. Ask a member advisor about our 11-month term.]
#for (a, n) in held [
 #band(fill: rgb("#2c6236"), upper(n))
 #table(columns: (1fr, 8pt, 1fr, 8pt, 1fr, 8pt, 1fr), stroke: none, inset: 2pt, align: center, "Previous Balance", "", "Deposits & Credits (" + str(a.entries.filter(e => e.amount > 0).len()) + ")", "", "Withdrawals & Debits (" + str(a.entries.filter(e => e.amount < 0).len()) + ")", "", "New Balance", usd(a.beginning_balance), "+", usd(a.deposits), "-", usd(a.withdrawals), "=", usd(a.ending_balance))
 #sheet(look: "shade", words: 3, columns: (0.6fr, 0.6fr, 4fr, 1fr, 1fr, 1fr), ("Post", "Eff.", "Transaction", "Withdrawal", "Deposit", "Balance"), ..a.entries.map(e => (md(e.day), md(e.day), (if a == main { (card: "POS W/D ", bill: "External W/D ", deposit: "External Dep ").at(e.kind, default: "") }) + e.text.replace("Interest Paid", "Dividend Credit").replace("Check", "Draft"), ..sides(e).rev(), num(e.balance))))
]
#block(width: 62%, sheet(look: "grid", ("", "This Period", "Year-to-Date"), ("Total Overdraft Fees", "$0.00", "$28.00"), ("Total Returned Item Fees", "$0.00", "$0.00")))
#band(fill: rgb("#2c6236"))[L02 SIGNATURE LOAN #h(1fr) APR 10.900%]
#sheet(look: "shade", words: 2, ("Post", "Transaction", "Payment", "Interest", "Principal", "Balance"), (md(d.period_start), "Previous Balance", "", "", "", "3,012.19"), (md(d.period_end), "Payment - Teller, Cash", "135.00", "27.36", "-107.64", "2,904.55"))
Federally insured by NCUA.
