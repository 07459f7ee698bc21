// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4 public_assistance
// with: purchases=16 benefit=STATE_DHS_TANF_BENEFIT
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let number = "-------" + d.account_last4
#let section(title) = block(above: 12pt, sticky: true, width: 100%, stroke: (bottom: 1pt), inset: (bottom: 3pt))[#big(size: 11pt, emph(title)) #h(1fr) *Account:#number*]
#let list(entries) = sheet(words: 3, columns: (0.6fr, 1fr, 5fr), ("Date", "Amount", "Description"), ..entries.map(e => (md(e.day), num(calc.abs(e.amount)), upper(e.text))))
#beside(columns: (3fr, 2fr))[THE HALDENBY NATIONAL BANK \ PO BOX 1558 #v(28pt) #upper(home)][#big(fill: olive)[Haldenby] #v(14pt) Have a Question or Concern? \ Stop by your nearest office or call 1-555-555-0124]
#section[Haldenby Plus Checking Account]
#beside(columns: (1fr, 1.2fr))[
  *Statement Activity From:* \ *#period(short, between: " to ")*
  #block(width: 80%, totals("Average Balance", num(calc.quo(sum(main.entries, "balance"), main.entries.len())), "Low Balance", num(calc.min(d.beginning_balance, ..main.entries.map(e => e.balance))), "Overdraft Cushion", "50.00"))
][#frame(totals([*Beginning Balance*], strong(usd(d.beginning_balance)), [*Credits (+)*], strong(num(d.deposits)), pad(left: 10pt)[Electronic Deposits], pad(right: 40pt, num(d.deposits)), [*Debits (-)*], strong(num(d.withdrawals)), ..(("Regular Checks Paid", flow("check")), ("Electronic Withdrawals", flow("card", "bill")), ("Service Charges", flow("fee"))).map(((label, cents)) => (pad(left: 10pt, label), pad(right: 40pt, num(-cents)))).flatten(), [*Ending Balance*], strong(usd(d.ending_balance))))]
#section[Other Credits (+)] #list(only("deposit"))
#section[Checks (-)] #list(only("check"))
#section[Other Debits (-)] #list(only("card", "bill", "fee"))
#section[Overdraft and Return Item Fees]
#sheet(look: "grid", ("", "Total for this period", "Total year-to-date"), ("Total Overdraft Fees", "$0.00", "$15.00"), ("Total Returned Item Fees", "$0.00", "$0.00"))
#section[Balance Activity]
#sheet(look: "grid", words: 0, columns: (1fr,) * 6, ("Date", "Balance") * 3, ..main.entries.rev().dedup(key: e => e.day).rev().map(e => (md(e.day), num(e.balance))))
*Verification of electronic deposits.* If you have authorized regular deposits to your account, call us to learn whether one has arrived.
