// shows: name employer period_start period_end pay_date gross_pay gross_ytd net_pay frequency marital_status
#import "/parts.typ": *
#show: paper(size: 8pt)
#beside(strong(firm), pad(left: 35%)[#big[Pay Statement] #pairs("Period Start Date", day(d.period_start), "Period End Date", day(d.period_end), "Pay Date", day(d.pay_date), "Document", d.serial, [*Net Pay*], strong(usd(d.net_pay)))])
#band[Pay Details]
#beside(home, pairs("Employee Number", "004418", "SSN", masked, "Pay Rate", usd(d.earnings.first().rate) + "00", "Pay Frequency", often("Weekly", "Biweekly", "Semi-Monthly", "Monthly")), pairs("Pay Group", "Hourly Staff", "Filing Status", d.marital_status))
#band[Earnings] #sheet(look: "lines", ("Pay Type", "Hours", "Pay Rate", "Current", "YTD"), ..rows(d.earnings, keys: "label hours rate now ytd", form: usd))
#band[Deductions] #sheet(look: "lines", ("Deduction", "Employee Current", "Employee YTD", "Employer Current", "Employer YTD"), ..rows(d.benefits, form: usd).map(r => (r, "$0.00", "$0.00")))
#band[Taxes] #sheet(look: "lines", ("Tax", "Current", "YTD"), ..rows(d.taxes, form: usd))
#band[Pay Summary]
#sheet(look: "lines", ("", "Gross", "FIT Taxable Wages", "Taxes", "Deductions", "Net Pay"), ..(("Current", "now", d.gross_pay, d.net_pay), ("YTD", "ytd", d.gross_ytd, d.net_ytd)).map(((label, k, gross, net)) => (label, (gross, gross - d.benefits.first().at(k), sum(d.taxes, k), sum(d.benefits, k), net).map(usd))))
