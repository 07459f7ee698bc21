// A cover page with the summary, a page of notices, then transactions grouped by kind with totals.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4
// with: purchases=17
#import "/parts.typ": *
#let acct = main.number.clusters().chunks(4).map(array.join).join(" ")
#let wine = rgb("#b5122e")
#show: paper(margin: (top: 0.8in, rest: 0.6in), header: context if here().page() > 1 { text(8pt)[#upper(d.name) #h(4pt) | #h(4pt) Account \# #acct #h(4pt) | #h(4pt) #period(long, between: " to ") #h(1fr) Page #here().page() of 3] })
#let title(t) = block(above: 16pt, below: 6pt, sticky: true, text(13pt, wine, t))
#beside(columns: (1.5fr, 1fr), [#big(fill: navy)[BANK OF THE REPUBLIC] \ P.O. Box 15020 \ Wilmington, DE 19850 #v(50pt) #upper(home)], [#v(30pt) #text(wine)[*Customer service information*]

Customer service: 1.800.555.0164 \ En Español: 1.800.555.0188

Bank of the Republic, N.A. \ P.O. Box 25007 \ Tampa, FL 33622-5007])
#v(40pt) #text(19pt)[Your Adv Core Banking] \ #v(1pt) for #period(long, between: " to ") #h(1fr) Account number: #acct \ #strong(upper(d.name))
#title[Account summary]
#block(width: 64%, table(columns: (1fr, auto), align: (left, right), stroke: (_, y) => if y < 6 { (bottom: 0.4pt + gray) }, inset: (x: 0pt, y: 5pt), "Beginning balance on " + long(d.period_start), usd(d.beginning_balance), "Deposits and other additions", num(d.deposits), "ATM and debit card subtractions", num(flow("card")), "Other subtractions", num(flow("bill")), "Checks", num(flow("check")), "Service fees", num(flow("fee")), strong("Ending balance on " + long(d.period_end)), strong(usd(d.ending_balance))))
#v(1fr) #frame(inset: 14pt)[#text(14pt, navy)[Put a goal within reach] \ Open a savings account, add \$1,000 within 90 days and we will add a \$50 bonus. Terms apply.]
#text(6.5pt)[PULL: E CYCLE: 14 SPEC: E DELIVERY: E TYPE: IMAGE: I BC: #d.state #h(1fr) Page 1 of 3]
#pagebreak() #big(size: 13pt)[IMPORTANT INFORMATION: \ BANK DEPOSIT ACCOUNTS]

*Keeping your details current* - Tell us promptly when your address or phone number changes.

*Errors in electronic transfers* - Call or write within 60 days after we sent the statement that first showed the item. If our review takes over 10 business days we will credit your account in the meantime.

*Direct deposits* - You may call the number on page 1 to learn whether a recurring deposit has arrived.
#pagebreak()
#let list(label, kind, f) = [#sheet(look: "lines", words: 2, columns: (0.8fr, 6fr, 1fr), ("Date", "Description", "Amount"), ..only(kind).map(e => (short(e.day), f(e), num(e.amount)))) #v(-6pt) #totals(strong(label), strong(usd(flow(kind))))]
#let ach(e) = upper(e.text.replace(" Payroll", "")) + " DES:" + (if e.amount > 0 { "PAYROLL" } else { "AUTOPAY" }) + " ID:" + d.serial + "12 INDN:" + upper(filed) + " CO ID:XXXXX41907 PPD"
#set text(8pt)
#title[Deposits and other additions] #list("Total deposits and other additions", "deposit", ach)
#title[Withdrawals and other subtractions] *ATM and debit card subtractions* #list("Total ATM and debit card subtractions", "card", e => "CHECKCARD " + md(e.day).replace("/", "") + " " + upper(e.text) + " " + d.state + " 2469216" + d.serial + "0041")
*Other subtractions* #list("Total other subtractions", "bill", ach)
#title[Checks] #list("Total checks", "check", e => "1042")
#title[Service fees] #list("Total service fees", "fee", e => "Monthly Maintenance Fee")
