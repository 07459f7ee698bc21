// A public payroll office's leave and earnings statement: numbered boxes, with no start to the period.
// shows: name employer period_end pay_date gross_pay gross_ytd net_pay deductions
// implies: marital_status
// with: frequency=biweekly
#import "/parts.typ": *
#show: paper(size: 8pt, margin: 0.5in)
#set block(spacing: 0pt)
#let bar(t) = block(width: 100%, stroke: 0.5pt, fill: pale, inset: 4pt, align(center, strong(t)))
#let (reg, ot, bonus) = d.earnings
#let (k, med) = d.benefits
#let ds = (("MEDICAL", "104", med), ("MEDICARE", "", d.taxes.at(2)), ("OASDI", "", d.taxes.at(1)), ("TAX, FEDERAL", "", d.taxes.at(0)), ("TAX, STATE", d.state, d.taxes.at(3)), ("SAVINGS PLAN", "", k)).map(((t, c, l)) => (t, c, bare(l.now), bare(l.ytd)))
#beside(columns: (3.2fr, 1fr), gap: 0pt, block(width: 100%, inset: 9pt, align(center)[#big(size: 11pt, upper(d.employer)) \ #v(4pt) #big(size: 12pt)[CIVILIAN LEAVE AND EARNINGS STATEMENT]]), over(1, "1. Pay Period End", short(d.period_end), "2. Pay Date", short(d.pay_date)))
#over((2fr, 1.2fr, 1.1fr, 1fr, 2fr), "3. Name", upper(filed), "4. Pay Plan/Grade/Step", "WG 08 03", "5. Hourly/Daily Rate", bare(reg.rate), "6. Basic OT Rate", bare(ot.rate), "7. Basic Pay + Locality Adj = Adjusted Basic Pay", bare(reg.rate * 2080) + "   0.00   " + bare(reg.rate * 2080))
#over(6, "8. Soc Sec No", "***-**-" + d.ssn_last4, "9. Locality %", "0.00", "10. FLSA Category", "N", "11. SCD Leave", "06/18/17", "12. Max Leave Carry Over", "240", "13. Leave Year End", "01/09/27")
#over(3, "14. Financial Institution - Net Pay", "HARBORSIDE FCU", "15. Financial Institution - Allotment #1", "", "16. Financial Institution - Allotment #2", "")
#beside(columns: (1.5fr, 1fr), gap: 0pt, frame[#text(6.5pt)[17.] #sheet(("", "Current", "Year to Date"), ("GROSS PAY", bare(d.gross_pay), bare(d.gross_ytd)), ("TAXABLE WAGES", bare(d.gross_pay - k.now - med.now), bare(d.gross_ytd - k.ytd - med.ytd)), ("NONTAXABLE WAGES", bare(med.now), bare(med.ytd)), ("TAX DEFERRED WAGES", bare(k.now), bare(k.ytd)), ("DEDUCTIONS", bare(d.deductions), bare(d.deductions_ytd)), ("AEIC", "", ""), ("NET PAY", bare(d.net_pay), bare(d.net_ytd)))],
  block(inset: 6pt)[#text(6.5pt)[18. Tax] #sheet(columns: 4, ("", "Marital Status", "Exemptions", "Add'l"), ("FED", d.marital_status.first(), "0", "0"), (d.state, d.marital_status.first(), "0", "0")) #v(10pt) #text(6.5pt)[19. Savings Plan Data] \ TRADITIONAL 4%])
#bar[CURRENT EARNINGS]
#frame(beside(..((reg, "REGULAR PAY"), (ot, "OVERTIME")).map(((l, t)) => sheet(look: "none", ("TYPE", "HOURS/DAYS", "AMOUNT"), (t, bare(l.hours), bare(l.now))))))
#bar[DEDUCTIONS]
#frame(beside(..ds.chunks(3).map(c => sheet(look: "none", columns: (1.7fr, 0.7fr, 1fr, 1.5fr), ("TYPE", "CODE", "CURRENT", "YEAR TO DATE"), ..c))))
#bar[LEAVE]
#frame(sheet(look: "none", ("TYPE", "PRIOR YR BALANCE", "ACCRUED PAY PD", "ACCRUED YTD", "USED PAY PD", "USED YTD", "CURRENT BALANCE"), ("ANNUAL", "112.00", "6.00", "30.00", "", "16.00", "126.00"), ("SICK", "208.50", "4.00", "20.00", "", "8.00", "220.50")))
#bar[BENEFITS PAID BY THE EMPLOYER FOR YOU]
#frame(beside(sheet(look: "none", ("TYPE", "CURRENT", "YTD"), ("MEDICAL", bare(med.now * 3), bare(med.ytd * 3)), ("PLAN MATCHING", bare(k.now), bare(k.ytd))), sheet(look: "none", ("TYPE", "CURRENT", "YTD"), ..rows(d.taxes.slice(1, 3), labels: ("OASDI", "MEDICARE"), form: bare))))
#bar[REMARKS]
#frame[YOUR PAYROLL OFFICE NUMBER IS 9700#d.serial.slice(2). REPORT ANY ERROR TO YOUR TIMEKEEPER. \ PRETAX HEALTH EXCLUSION \$ #bare(med.now)]
