// A health plan's explanation of benefits, with an employer, a statement period and year-to-date figures.
#import "/parts.typ": *
#show: paper(size: 9pt)
#let claims = d.amounts.zip(("Office visit", "Laboratory", "Radiology", "Physical therapy"))
#let row(a) = (usd(a * 2), usd(a), usd(a - calc.quo(a, 5)), usd(calc.quo(a, 5)))
#let mine = d.amounts.map(a => calc.quo(a, 5)).sum()
#let all = d.amounts.sum()
#beside([#big(fill: teal)[Clearspring Health Plan] \ PO Box 7700 #v(24pt) #upper(home)], [#big(size: 13pt)[Explanation of Benefits] \ *THIS IS NOT A BILL* #v(2pt) #pairs("Member:", d.name, "Member ID:", "ZX" + d.serial, "Employer group:", d.employer, "Statement period:", day(d.start) + " - " + day(d.end), "Date paid:", day(d.end))])
#band[Claims summary]
#block(width: 60%, totals("Amount billed", usd(all * 2), "Network discount", usd(-all), "Net paid by plan", usd(all - mine), [*You may owe*], strong(usd(mine))))
#band[Claim detail]
#sheet(look: "grid", total: true, ("Service", "Billed", "Allowed", "Plan paid", "Coinsurance"), ..claims.map(((a, t)) => (t, ..row(a))), ("Total", usd(all * 2), usd(all), usd(all - mine), usd(mine)))
#band[Your plan year so far]
#sheet(look: "lines", ("", "Annual limit", "Year to date", "Remaining balance"), ("Individual deductible", "$750.00", "$750.00", "$0.00"), ("Out-of-pocket maximum", "$4,000.00", usd(75000 + mine), usd(325000 - mine)))
You may appeal in writing within 180 days. Keep this notice with your tax records.
