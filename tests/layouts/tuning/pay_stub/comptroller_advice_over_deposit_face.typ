// A public payroll's advice: an agency and a negotiating unit, a small summary box, and a non-negotiable face below.
// shows: name employer gross_pay gross_ytd net_pay period_start period_end pay_date marital_status
// implies: frequency deductions
#import "/parts.typ": *
#show: paper(size: 8pt)
#align(center)[#big(size: 12pt, upper(d.employer)) \ CENTRAL PAYROLL DIVISION · STATEMENT OF EARNINGS AND DEDUCTIONS]
#beside(columns: (1.6fr, 1fr), gap: 6pt, over((1.6fr, 1fr, 1fr), "EMPLOYEE", upper(filed), "EMPL ID", "N0" + d.serial, "AGENCY / UNIT", "17020 / 114", "PAY PERIOD", period(short, between: " THRU "), "ISSUE DATE", short(d.pay_date), "ADVICE NO.", "08-" + d.serial, "FED TAX STATUS", upper(d.marital_status), "NEGOTIATING UNIT", "02", "GRADE / STEP", "14 / 03"),
 sheet(look: "grid", columns: (1.3fr, 1fr, 1fr), ("", "CURRENT", "CAL YTD"), ("TOTAL GROSS", bare(d.gross_pay), bare(d.gross_ytd)), ("FED TAXABLE", bare(d.gross_pay - sum(d.benefits, "now")), bare(d.gross_ytd - sum(d.benefits, "ytd"))), ("OASDI WAGES", bare(d.gross_pay), bare(d.gross_ytd)), ("NET PAY", bare(d.net_pay), "")))
#beside(columns: (1.3fr, 1fr), gap: 6pt, frame(height: 125pt, sheet(look: "shade", ("PAYMENT TYPE", "HRS/DAYS", "RATE", "CURRENT", "CAL YTD"), ..rows(d.earnings, keys: "label hours rate now ytd", form: bare, labels: ("REG PAY", "OT PREMIUM", "LONGEVITY")))), frame(height: 125pt, sheet(look: "shade", ("DEDUCTION", "CURRENT", "CAL YTD"), ..rows(d.taxes + d.benefits, form: bare, labels: ("FEDERAL TAX", "SOC SEC", "MEDICARE", "STATE TAX", "*DEF COMP", "*HLTH INS")))))
#text(7pt)[\* TAKEN BEFORE TAX]
#sheet(look: "grid", ("LEAVE AS OF " + short(d.period_start), "BEGIN BAL", "CREDIT", "USED", "END BAL"), ("ANNUAL", "141.00", "7.00", "8.00", "140.00"), ("SICK LV", "206.50", "4.00", "0.00", "210.50"), ("PERS HOL", "16.00", "0.00", "0.00", "16.00"))
EMPLOYER CONTRIBUTIONS THIS PERIOD: #h(8pt) RETIREMENT #bare(calc.quo(d.gross_pay * 14, 100)) #h(8pt) HEALTH 512.40 #h(8pt) DENTAL 24.18

REPORT ANY ERROR TO YOUR AGENCY PERSONNEL OFFICE.
#v(40pt) #perforation
#frame(fill: rgb("#eef3ea"), inset: 14pt)[#beside(columns: (2fr, 1fr), upper(firm), over(2, "DATE", short(d.pay_date), "NUMBER", "08-" + d.serial))
#align(center, big(size: 12pt)[DIRECT DEPOSIT ADVICE]) #h(1fr) AMOUNT DEPOSITED #h(8pt) #box(stroke: 0.6pt, inset: 5pt, baseline: 5pt, strong("$*****" + num(d.net_pay)))

#pairs([TO THE \ ACCOUNT OF], upper(home)) #align(right, big(fill: gray)[NON-NEGOTIABLE])]
