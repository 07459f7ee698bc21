// shows: name employer period_end pay_date gross_pay gross_ytd net_pay deductions
#import "/parts.typ": *
#show: paper(size: 8.5pt)
#let row(label, ..cells) = typed(10, label, ..cells.pos().map(c => (-11, if type(c) == int { bare(c) } else { c })).flatten())
#printout(d.employer, "", typed(34, d.name, 22, d.ssn, 20, "CHECK NO " + d.serial), typed(34, "PERIOD ENDING " + short(d.period_end), 22, "DATE " + short(d.pay_date)), "",
  row("", "GROSS", "FED W/H", "FICA", "MEDICARE", "STATE", "OTHER", "TOT DED", "NET"),
  row("THIS CHECK", d.gross_pay, ..d.taxes.map(l => l.now), sum(d.benefits, "now"), d.deductions, d.net_pay),
  row("YR TO DATE", d.gross_ytd, ..d.taxes.map(l => l.ytd), sum(d.benefits, "ytd"), d.deductions_ytd, d.net_ytd), "", "DETACH AND RETAIN THIS STATEMENT OF EARNINGS")
