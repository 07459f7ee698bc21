// A health plan's explanation of benefits, with an employer, a period, a deductible and year-to-date totals.
#import "/parts.typ": *
#show: paper(size: 9pt)
#let (a, b, c, e) = d.amounts
#beside([#big(fill: teal.darken(40%))[Clearpath Health Plan] \ PO Box 4410, #d.city #v(24pt) #home], [#big(size: 13pt)[Explanation of Benefits] \ *This is not a bill* #pairs("Statement date", long(d.end), "Claims processed", day(d.start) + " - " + day(d.end), "Employee", d.name, "Employer group", d.employer, "Member ID", "CPH" + d.serial)])
#v(14pt) #band[Claim detail]
#let row(t, x) = (day(d.start), t, usd(2 * x), usd(x), usd(x - 1500), "$15.00")
#sheet(look: "lines", words: 2, total: true, columns: (1fr, 2fr, 1fr, 1fr, 1fr, 1fr), ("Service date", "Service", "Amount billed", "Plan discount", "Plan paid", "Your share"), row("Office visit", a), row("Laboratory", b), row("Imaging", c), ("Total", "", usd(2 * (a + b + c)), usd(a + b + c), usd(a + b + c - 4500), "$45.00"))
#frame(totals("Net payment to provider", usd(a + b + c - 4500), [*What you may owe*], strong("$45.00")))
#band[Your plan year so far]
#sheet(("In network", "Annual limit", "Year to date", "Remaining balance"), ("Deductible", "$1,500.00", usd(e), usd(150000 - e)), ("Out-of-pocket maximum", "$5,000.00", usd(e + 4500), usd(495500 - e)))
You have 180 days to ask us to review this decision. Call 1-800-555-0177 to begin.
