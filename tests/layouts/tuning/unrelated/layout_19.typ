#import "/parts.typ": *
#show: paper()
#let (before, spent, more, _) = d.amounts
#beside([#big[Cardco Rewards Credit Card] #v(12pt) #upper(home)], over(2, "Minimum Payment Due", "$35.00", "New Balance", usd(spent + more)))
== Account Summary
#block(width: 55%, totals("Account ending in", d.serial.slice(2), "Opening/Closing Date", short(d.start) + " - " + short(d.end), "Previous Balance", usd(before), "Payments, Credits", usd(-before), "Purchases", "+" + usd(spent + more), "Interest Charged", "$0.00", [*New Balance*], usd(spent + more), "Credit Limit", "$6,500"))
*Late Payment Warning:* a late payment may cost a fee of up to \$40.00.
