// shows: name period_start period_end beginning_balance ending_balance deposits withdrawals account_last4
#import "/parts.typ": *
#show: paper(font: serif, size: 10pt)
#big[First Orchard Bank & Trust] #v(14pt) #home
#over(3, stroke: none, label: 8pt, "Account", "Checking ending in " + d.account_last4, "Period began", long(d.period_start), "This statement", long(d.period_end))
#over((1fr, 12pt, 1fr, 12pt, 1fr, 12pt, 1fr), stroke: none, fill: pale, label: 8pt, "Opening balance", usd(d.beginning_balance), "", "+", "Money in", usd(d.deposits), "", "−", "Money out", usd(d.withdrawals), "", "=", "Closing balance", usd(d.ending_balance))
Activity from #period(long, between: " to ")
#sheet(look: "zebra", words: 2, ("Date", "Details", "Debits", "Credits", "Balance"), ..main.entries.rev().map(e => (short(e.day), e.text, sides(e, form: usd).rev(), usd(e.balance))))
