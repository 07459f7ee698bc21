// A cover with a dated summary, a page of notices, and then the detail by section.
// shows: name period_start period_end beginning_balance ending_balance deposits account_last4 public_assistance
// with: purchases=16 benefit=SSI_TREAS_310
#import "/parts.typ": *
#let acct = main.number.clusters().chunks(4).map(array.join).join(" ")
#show: paper(size: 9pt, margin: (top: 0.85in, rest: 0.6in), header: context if here().page() > 1 { text(8pt)[#upper(d.name) #h(6pt) | #h(6pt) Account \# #acct #h(6pt) | #h(6pt) #period(long, between: " to ") #h(1fr) Page #here().page()] })
#let red = rgb("#b3202c")
#let t(x) = block(above: 16pt, below: 6pt, sticky: true, text(14pt, red, x))
#beside(columns: (1.4fr, 1fr), [#big(fill: navy)[UNION CONTINENTAL BANK] \ P.O. Box 15200 \ Stonegate, VA 22000 #v(50pt) #upper(home)], [#v(30pt) *Customer service information* #v(2pt) Customer service: 1.800.555.0124 \ En Español: 1.800.555.0188 #v(2pt) Union Continental Bank, N.A. \ P.O. Box 25100 \ Millbrook, GA 30000])
#v(34pt) #text(20pt, red)[Your Plus Banking] \ for #period(long, between: " to ") #h(1fr) Account number: #acct \ #v(2pt) *#upper(d.name)*
#t[Account summary]
#block(width: 66%, table(columns: (1fr, auto), align: (left, right), stroke: (_, y) => (bottom: 0.3pt + gray), [Beginning balance on #long(d.period_start)], usd(d.beginning_balance), "Deposits and other additions", num(d.deposits), "ATM and debit card subtractions", num(flow("card")), "Other subtractions", num(flow("bill")), "Checks", num(flow("check")), "Service fees", num(flow("fee")), [*Ending balance on #long(d.period_end)*], strong(usd(d.ending_balance))))
#v(1fr) #frame(inset: 14pt)[#big(size: 13pt, fill: navy)[A \$200 bonus for new savers] \ Open a savings account and make deposits of \$10,000 or more within 30 days. Ask at any branch.] #v(30pt)
#pagebreak()
#big(size: 12pt)[IMPORTANT INFORMATION:] \ #text(12pt)[BANK DEPOSIT ACCOUNTS]

*Keeping your details current* - Tell us promptly when you move or change your phone number.

*Questions about electronic transfers* - If an entry looks wrong, call or write within 60 days of the first statement on which it appears. Give your name, your account number and the dollar amount. If our review takes over 10 business days we will credit you in the meantime.

*Direct deposits* - You may phone us to learn whether an expected deposit has arrived.
#pagebreak()
#let words(e) = if e.kind == "card" { "CHECKCARD " + day(e.day, form: "[month][day] ") + upper(e.text) + " " + d.state + " 2469216" + d.serial } else if e.kind in ("deposit", "bill") { upper(e.text.replace(" Payroll", "")) + " DES:" + (if e.kind == "bill" { "WEB PMT" } else if "Payroll" in e.text { "PAYROLL" } else { "XXSUPP SEC" }) + " ID:" + d.serial + " INDN:" + upper(d.name) + " CO ID:XXXXX41036 PPD" } else { e.text }
#for (k, name) in (("deposit", "Deposits and other additions"), ("card", "ATM and debit card subtractions"), ("bill", "Other subtractions"), ("check", "Checks"), ("fee", "Service fees")) [
  #t(name) #sheet(look: "lines", words: 2, columns: (0.8fr, 5fr, 1.2fr), ("Date", "Description", "Amount"), ..only(k).map(e => (short(e.day), words(e), num(e.amount))))
  *Total #lower(name).replace("atm", "ATM") #h(1fr) #usd(flow(k))*
]
#sheet(look: "lines", ("", "Total for this period", "Total year-to-date"), ("Total Overdraft fees", "$0.00", "$10.00"))
