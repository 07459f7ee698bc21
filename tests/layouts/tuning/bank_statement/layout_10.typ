// shows: name period_start period_end beginning_balance ending_balance
// with: accounts=2
#import "/parts.typ": *
#show: paper()
#let md = day.with(form: "[month repr:short] [day padding:none]")
#let titles = d.accounts.zip(("Checking", "Savings"))
#beside([#big(fill: navy)[Civic Bank] #v(16pt) #upper(home)], align(right)[*BASIC BANKING PACKAGE* \ Statement Period \ #md(d.period_start) - #brief(d.period_end)])
#band[Relationship Summary]
#sheet(total: true, ("Value of Accounts", "Last Period", "This Period"), ..titles.map(((a, title)) => (title, num(a.beginning_balance), num(a.ending_balance))), ("Relationship Total", usd(d.beginning_balance), usd(d.ending_balance)))
#for (a, title) in titles [
  #band(upper(title) + " ACTIVITY")
  #beside([*Regular #title* \ #a.number], totals("Beginning Balance:", usd(a.beginning_balance), "Ending Balance:", usd(a.ending_balance)))
  #sheet(words: 2, total: true, ("Date", "Description", "Amount Subtracted", "Amount Added", "Balance"), ..a.entries.map(e => (short(e.day), e.text, sides(e).rev(), num(e.balance))), ("", "Total Subtracted/Added", num(a.withdrawals), num(a.deposits), ""))
]
