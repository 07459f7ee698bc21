#import "/parts.typ": *
#show: paper()
#let (principal, interest, escrow, _) = d.amounts.map(cents => cents * 2)
#let due = principal + interest + escrow
#beside([#big[Wendlow Loan Servicing] #v(16pt) #upper(home)], [#big(size: 12pt)[Mortgage Statement] \ Statement Date: #day(d.end) #frame(totals("Account Number", "00" + d.serial, [*Amount Due*], strong(usd(due))))])
#beside([#band[Account Information] #totals("Outstanding Principal", "$148,220.16", "Interest Rate", "4.125%", "Escrow Balance", usd(escrow * 4))], [#band[Explanation of Amount Due] #totals("Principal", usd(principal), "Interest", usd(interest), "Escrow (Taxes and Insurance)", usd(escrow), [*Regular Monthly Payment*], usd(due))])
#band[Transaction Activity (#day(d.start) to #day(d.end))]
#sheet(words: 2, ("Date", "Description", "Charges", "Payments"), (day(d.start), "Payment Received - Thank you", "", usd(due)))
#band[Past Payments Breakdown]
#sheet(total: true, ("", "Paid Last Month", "Paid Year to Date"), ..("Principal", "Interest", "Escrow", "Total").zip((principal, interest, escrow, due)).map(((label, cents)) => (label, usd(cents), usd(cents * int(d.end.slice(5, 7))))))
