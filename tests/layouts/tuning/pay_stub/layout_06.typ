// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay
// implies: frequency
#import "/parts.typ": *
#show: paper(size: 10pt)
#d.employer #h(1fr) #d.name

#big(size: 20pt, brief(d.pay_date)) \ Pay date
#beside(..(("Take home", d.net_pay), ("Gross", d.gross_pay), ("Gross year to date", d.gross_ytd)).map(((label, amount)) => frame(radius: 6pt, stroke: gray, inset: 10pt)[#text(gray.darken(40%), label) \ #big(usd(amount))]))
Pay period #period(brief, between: " – ")
#for (title, lines, sign) in (("Earnings", d.earnings.filter(l => l.now > 0), 1), ("Taxes", d.taxes, -1), ("Benefits", d.benefits, -1)) [
  #line(length: 100%, stroke: gray) #totals(strong(title), strong(usd(sign * sum(lines, "now"))), ..lines.map(l => (l.label, usd(sign * l.now))).flatten())
]
