// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay deductions frequency marital_status
#import "/parts.typ": *
#show: paper(size: 9pt, margin: 0.7in, header: text(7pt)[12/18/26, 9:41 AM #h(1fr) Employee Self Service - Pay Stub Detail])
#let head(body) = block(above: 12pt, below: 5pt, sticky: true, text(11pt, navy, emph(strong(body))))
#let list = sheet.with(look: "lines")
#text(navy)[Personal Information #h(10pt) | #h(10pt) *Employee* #h(10pt) | #h(10pt) Site Map #h(10pt) | #h(10pt) Help #h(10pt) | #h(10pt) Exit]

#big[Pay Stub Detail] #line(length: 100%, stroke: 2pt + orange)
#beside(pairs([*Employee ID:*], "A00" + d.serial, [*SSN/SIN/TIN:*], "*****" + d.ssn_last4, [*Employee:*], d.name, [*Address:*], [#d.street \ #d.city]), pairs([*Employer:*], d.employer, [*Address:*], [#d.office \ #d.city], [*Payroll:*], often("Weekly Staff", "Biweekly Staff", "Semi-Monthly Staff", "Monthly Staff")))
#head[Payment Summary]
#pairs([*Pay Stub Date:*], brief(d.pay_date), [*Pay Period:*], period(brief, between: " to "))
#block(width: 65%, list(("Type", "Current Period", "YTD Amount"), ("Gross Amount:", usd(d.gross_pay), usd(d.gross_ytd)), ("Total Personal Deductions:", usd(d.deductions), usd(d.deductions_ytd)), ("Net Amount:", usd(d.net_pay), usd(d.net_ytd)), ("Total Employer Contributions:", both(d.taxes.slice(1, 3) + d.benefits, form: usd))))
#head[Earnings]
#list(words: 3, columns: (1.6fr, 1fr, 0.5fr) + (1fr,) * 4, ("Job", "Earnings", "Shift", "Hours or Units", "Rate", "Amount", "YTD Amount"), ..rows(d.earnings, keys: "label hours rate now ytd", form: usd).map(((label, ..cells)) => ("Program Assistant", label, "1", cells)))
#head[Benefits, Deductions and Taxes]
#let line-of(line, matched) = (line.label, usd(line.now), usd(line.ytd), (line.now, line.ytd).map(cents => usd(if matched { cents } else { 0 })), usd(d.gross_pay), usd(d.gross_ytd))
#list(total: true, ("Type", "Employee", "Employee YTD", "Employer", "Employer YTD", "Applicable Gross", "Applicable Gross YTD"), ..d.benefits.map(line => line-of(line, true)), ..d.taxes.zip((false, true, true, false)).map(((line, matched)) => line-of(line, matched)), ("Total:", usd(d.deductions), usd(d.deductions_ytd), both(d.taxes.slice(1, 3) + d.benefits, form: usd), "", ""))
#head[Check or Direct Deposit]
#list(words: 4, columns: (1fr,) * 5, ("Number", "Document Type", "Bank Name", "Account Type", "Amount"), (d.serial, "Direct Deposit", "Quillmere Bank", "Checking", usd(d.net_pay)))
#head[Filing Status]
#list(words: 2, columns: (1fr,) * 3, ("Description", "Status", "Additional Withholding"), ("Federal", d.marital_status, "$0.00"))
