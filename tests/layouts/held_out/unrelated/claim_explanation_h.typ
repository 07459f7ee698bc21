// A health plan's explanation of benefits, with an employer, a period and year-to-date figures.
#import "/parts.typ": *
#show: paper(size: 9.5pt)
#let (a, b, c, e) = d.amounts
#beside([#big(fill: navy)[Clearwell Health Plan] \ PO Box 4410 #v(20pt) #upper(home)], [#big(size: 13pt)[Explanation of Benefits] \ *This is not a bill* #v(4pt) #pairs("Statement date", day(d.end), "Statement period", day(d.start) + " - " + day(d.end), "Member ID", "CW" + d.serial, "Employer group", d.employer)])
#band[Claim summary]
#totals("Amount billed", usd(5 * (a + b) + c + e), "Plan discount", usd(-c - e), "Net amount paid to provider", usd(4 * (a + b)), [*Your share*], strong(usd(a + b)))
#band[Claim detail]
#sheet(look: "lines", words: 2, columns: (1fr, 2fr, 1fr, 1fr, 1fr, 1fr), ("Date", "Service", "Billed", "Allowed", "Plan paid", "Coinsurance"), ..(("Specialist visit", a, c), ("Imaging", b, e)).map(((n, x, y)) => (short(d.start), n, usd(5 * x + y), usd(5 * x), usd(4 * x), usd(x))))
#band[Where you stand this year]
#sheet(("", "Annual limit", "Year to date", "Remaining balance"), ("Deductible", "$750.00", "$750.00", "$0.00"), ("Out-of-pocket maximum", "$4,000.00", usd(75000 + a + b), usd(325000 - a - b)))
If you disagree with a decision, you have 180 days to ask us in writing for a review.
