// A health plan's explanation of benefits: an employer, a period, deductibles and year-to-date figures.
#import "/parts.typ": *
#show: paper(size: 9pt)
#let allowed = d.amounts.map(a => calc.quo(a * 7, 10))
#let paid = allowed.map(a => calc.quo(a * 8, 10))
#beside([#big(fill: teal)[Clearspring Health Plan] \ PO Box 9041, Dayton, OH 45401 #v(28pt) #upper(home)], [#big(size: 13pt)[Explanation of Benefits] \ *THIS IS NOT A BILL* #pairs("Statement date:", day(d.end), "Claims processed:", day(d.start) + " - " + day(d.end), "Employee:", d.name, "Employer group:", d.employer, "Member ID:", "CHP" + d.serial + "01")])
#v(12pt) #band(fill: teal)[Your claim summary]
#block(width: 55%, totals("Total billed", usd(d.amounts.sum()), "Network discounts", usd(allowed.sum() - d.amounts.sum()), "Net amount paid by plan", usd(-paid.sum()), [*You may owe*], strong(usd(allowed.sum() - paid.sum()))))
#band(fill: teal)[Claim 26#d.serial #h(1fr) Provider: Riverbend Family Medicine]
#sheet(look: "zebra", total: true, ("Service", "Billed", "Allowed", "Deductible", "Plan paid", "Coinsurance"), ..("Office visit", "Laboratory", "Imaging", "Therapy").zip(d.amounts, allowed, paid).map(((t, a, b, c)) => (t, usd(a), usd(b), "$0.00", usd(c), usd(b - c))), ("Total", usd(d.amounts.sum()), usd(allowed.sum()), "$0.00", usd(paid.sum()), usd(allowed.sum() - paid.sum())))
#band(fill: teal)[Year to date]
#sheet(("In network", "Annual limit", "Applied YTD", "Remaining balance"), ("Deductible", "$750.00", "$750.00", "$0.00"), ("Out-of-pocket maximum", "$4,000.00", "$1,264.30", "$2,735.70"))
If you disagree with a decision on this statement, you have 180 days to ask in writing for a review.
