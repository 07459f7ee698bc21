// A health plan's explanation of benefits, with an employer, a period, year-to-date sums and a net payment.
#import "/parts.typ": *
#show: paper(size: 9.5pt)
#beside([#big(fill: teal)[Larkspur Health Plan] \ PO Box 7200 #v(22pt) #upper(home)], [#big(size: 13pt)[Explanation of Benefits] \ *THIS IS NOT A BILL* #pairs("Statement date:", long(d.end), "Claims period:", day(d.start) + " - " + day(d.end), "Member ID:", "LHP" + d.serial, "Group / Employer:", d.employer)])
#v(14pt) #band(fill: teal.darken(30%))[Claim detail]
#let line(n, a) = { let ok = calc.quo(a * 7, 10); let paid = calc.quo(ok * 8, 10); (n, a, a - ok, paid, ok - paid) }
#let ls = ("Office visit", "Laboratory panel", "Diagnostic imaging", "Physical therapy").zip(d.amounts).map(((n, a)) => line(n, a))
#let tot(i) = ls.map(l => l.at(i)).sum()
#sheet(look: "zebra", total: true, ("Service", "Amount billed", "Plan discount", "Plan paid", "Your share"), ..ls.map(l => (l.first(), ..l.slice(1).map(usd))), ("Total", ..range(1, 5).map(i => usd(tot(i)))))
#frame(totals("Net payment to provider", usd(tot(3)), [*You may owe*], strong(usd(tot(4)))))
#band(fill: teal.darken(30%))[Your plan year so far]
#sheet(("", "Annual limit", "Year to date", "Remaining balance"), ("Deductible", "$750.00", "$750.00", "$0.00"), ("Out-of-pocket maximum", "$4,000.00", usd(75000 + tot(4)), usd(325000 - tot(4))))
If you disagree with a decision, you have 180 days to ask for a review. Keep this page with your tax records.
