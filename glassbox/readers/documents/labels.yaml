# What documents call things. `(a|b|)` is a choice, here of `a`, `b` or nothing. Only letters count: letter case,
# spaces, digits and punctuation are dropped from both sides. A label must match whole, and may have several roles.

# Columns. The `s` is a dollar sign as OCR reads it.
current:
  - (current|curr|cur|this) (pay|) (period|check|pay|) (amount|amt|total|totals|earnings|dollars|s|)
  - (period|per period|pay period|this payroll|this run|this stub|this payment|this paycheck) (amount|total|)
ytd:
  - (ytd|year to date|yr to date|total to date|calendar ytd|cal ytd|this year|to date) (amount|amt|total|totals|earnings|dollars|s|)
  - (amount|total) (ytd|year to date)
amount: [amount, amt, dollars, total, earnings, pay, wages]
not_money:
  - (current|ytd|year to date|total|) (hours|hrs|units|qty|quantity|hour unit|hours units|hrs units) (worked|ytd|)
  - (pay|hourly|) rate
  - (qtd|mtd|quarter to date|month to date|accrued|taken|used|available) (amount|)
  - (current|ytd|) (taxable|subject) (wages|)

# Pay stubs
gross:
  - (total|) (current|) gross (pay|earnings|wages|income|amount|salary|compensation|) (this period|current|total|)
  - (current|) total (current|) (earnings|pay|wages|compensation) (this period|)
  - (earnings|wages) (total|totals)
  - (this period|period) gross (pay|)
  - (tot|total) (ent|entitlements|earn)
gross_ytd:
  - (total|) (ytd|year to date) (total|) gross (pay|earnings|wages|income|)
  - (total|) gross (pay|earnings|wages|income|) (ytd|year to date)
  - total (earnings|pay) (ytd|year to date)
  - (ytd|year to date) total (earnings|pay)
net:
  - (total|) (current|) net (pay|earnings|wages|amount|amt|income|payment|pay amount|) (this period|current|this check|)
  - (net|total|) take home (pay|)
  - (equals|your) net pay
net_paid:
  - (net|) (check|deposit|payment) amount
  - (net check|amount paid|amount deposited|total deposited|pay this amount|direct deposit|total direct deposit|net deposit)
withheld:
  - (less|) total (current|) (employee|associate|) (taxes|tax|deductions|withholding|withholdings|withheld|taxes withheld) (this period|)
  - total (pre tax|post tax|before tax|after tax|voluntary|statutory|other|benefit) (deductions|)
  - total (taxes|withholdings) (and|) deductions
  - total deductions (and|) taxes
  - (current|less) (deductions|taxes)
  - (employee|) (benefits|retirement|contributions)
  - (tot|total) (ded|deds|allt|allotments)
  - (deductions|taxes|tax|withholdings) (total|totals)
earnings:
  - (hours and|hours|employee|gross|current|your|) (earnings|wages|income|pay|entitlements) (and hours|type|description|detail|details|code|)
deductions:
  - (employee|associate|personal|your|) (pre tax|post tax|before tax|after tax|voluntary|involuntary|statutory|other|benefit|tax|) (deductions|deduction|deds) (type|description|withheld|contributions|)
  - (employee|associate|statutory|payroll|your|wh|) (taxes|tax|withholdings|withholding|tax withholdings) (withheld|and deductions|deductions|type|)
  - (deductions and taxes|deductions from gross|garnishments|allotments|statutory|pre tax|post tax|before tax|after tax)
additions:
  - (total|) (non taxable|expense|) (reimbursements|reimbursement|adjustment|adjustments|additions) (to net pay|)
not_withheld:
  - (employer|company|er) (paid|) (taxes|tax|benefits|contributions|contribution|match|taxes and contributions) (memo|)
  - (other benefits and|other benefits and information|other information|memo|memos|important notes|taxable wages|subject wages)
  - (paid|) (time off|leave|pto|absence|accruals|vacation) (balances|balance|hours|plans|policy|summary|)
  - (net pay|pay|direct deposit|deposit|payment) (distribution|distributions|information|details|allocations)
  - direct deposits
imputed:
  - (imputed|non cash|taxable fringe) (income|earnings|pay|life|benefits|)
  - (gtl|group term life|cash tips|reported tips)
total: [(grand|) (total|totals) (balance|balances|), total (deposit|all|of all|combined|) (accounts|assets|deposits accounts), all accounts]
period:
  - (pay|payroll|statement|earnings|work|reporting|service|for|for pay|for the|for the pay|) period (dates|covered|range|from|of|)
  - (statement dates|statement cycle|pay dates|dates covered|period beg end|period start end)
period_start:
  - (pay|statement|) (period|) (start|starting|starts|begin|beginning|begins|beg|from) (date|)
  - (last statement|previous statement) (date|)
period_end:
  - (pay|statement|for|for pay|) (period|) (end|ending|ends|ended|through|thru) (date|)
  - (pay|) period to
  - (week ending|ppe)
statement_date: [(this|) statement (closing|) (date|), closing date]
pay_date:
  - (pay|check|chk|cheque|advice|payment|deposit|paycheck|issue|voucher) (date|day)
  - (date paid|paid on|date of pay|date of payment|paid)
date: [date, dated]
frequency: [(pay|payroll|) (frequency|freq|schedule|cycle|group|basis|period|period type)]
employee:
  - (employee|emp|ee|associate|worker|payee|staff|team member) (name|full name|information|info|details|name and address|name address|)
  - (pay|paid|payable) to (the|) (order of|)
  - (statement of earnings|earnings statement|pay stub|pay statement|statement|prepared) for
  - (to the order of|order of|deposited to the account of|name|full name|personal and check information|personal information)
employer: [(employer|company|business) (name|information|info|name and address|), paid by, (legal employer|legal entity|tax reporting unit) (name|)]
marital_status: [(federal|fed|taxable|tax|state|) (marital|filing) status, (federal|fed|tax) status, status fed state, (federal|fed) filing]

# W-2s, by box
box_1:
  - (box|) wages tips (and|) (other|oth) (compensation|comp|compens)
  - box (of w|) wages
box_2: [(box|) (federal|fed) (income|inc) tax (withheld|wh)]
box_3: [(box|) (social security|soc sec|ss) wages]
box_4: [(box|) (social security|soc sec|ss) tax (withheld|wh)]
box_5: [(box|) medicare wages (and|) tips]
box_6: [(box|) medicare tax (withheld|wh)]
box_7: [(box|) (social security|soc sec) tips]
box_other:
  - (allocated tips|dependent care benefits|nonqualified plans|statutory employee|retirement plan|third party sick pay)
  - (state|local) (wages tips etc|income tax)
  - (a|d|) control (number|no)
  - (b|) (employer|employers) (fed|federal|) (identification|id) (number|no) (ein|)
  - (a|) (code|) see (instructions|inst) for box
  - (f|) employees address and zip code
  - (suff|omb no|locality name|verification code)
box_employee:
  - (e|ef|) employees name (address and zip code|address zip code|and address|address and zip|)
  - (e|) employees first name and (initial|init) (last name|) (suff|)
box_employer: [(c|) employers name (address and zip code|address zip code|and address|address and zip|)]
ssn: [(a|d|) (employees|employee|) (social security|soc sec|ssa) (number|no|num), (a|) (employees|employee|) ssn]
reported: [reported (w|) wages]
tax_year: [(tax|calendar) year]

# Bank statements
beginning:
  - (beginning|opening|starting|previous|prior|start|begin) (account|ledger|statement|) (balance|bal) (this period|)
  - (ending|) balance (last|previous|prior) statement
  - balance (forward|brought forward|at start of period|at beginning of period)
  - (last statement balance|last period)
ending:
  - (ending|closing|new|end|final|current) (account|ledger|statement|) (balance|bal) (this period|)
  - (ending|) balance this statement
  - balance at end of period
total_beginning: [(total|combined) (beginning|opening|starting|previous) (balance|balances)]
total_ending: [(total|combined) (ending|closing|new) (balance|balances), total (shares|share balance|share balances)]
balance: [(account|) balance]
deposits:
  - (plus|) (total|) (electronic|other|atm|direct|) (deposits|credits|additions|deposit) (and|) (other|) (additions|credits|deposits|interest|credits and interest|) (this period|)
  - (total|) (money in|paid in|amount in|incoming)
interest: [(plus|) (interest|dividends|dividend) (paid|earned|credited|) (this period|)]
withdrawals:
  - (less|) (total|) (electronic|other|atm|card|atm and debit card|atm debit card|debit card|) (withdrawals|debits|subtractions|deductions|payments|purchases|withdrawal) (and|) (other|) (subtractions|debits|withdrawals|deductions|fees|charges|payments|debits and service charges|) (this period|)
  - (less|) (total|) checks (paid|posted|cleared|) (and|) (other|) (deductions|debits|withdrawals|)
  - (total|) (money out|paid out|amount out|outgoing)
fees: [(less|) (total|) (monthly|) (service|bank|) (fees|fee|charges|charge) (charged|and charges|)]
account_number: [(primary|checking|savings|) (account|acct|account plan) (number|no|num|ending in|ending|)]
holder:
  - (primary|) (account|) (holder|owner|customer|member|client) (name|s|)
  - (account name|account title|prepared for|statement for|name)

# IDs. The numbers that AAMVA puts before these labels drop out, but not its letters.
expires: [(b|) (exp|expires|expiry|expiration) (date|on|), date of (expiration|expiry) (date dexpiration fecha de caducidad|), valid (until|through|thru)]
issued: [(a|) (iss|issued|issue date|date of issue)]
date_of_birth: [dob, (date of birth|birth date|born), date of birth date de naissance (fecha de nacimiento|)]
sex: [sex (sexe sexo|), gender]
last_name: [ln, surname (nom apellidos|), (last|family) name]
first_name: [fn, (first|given) (name|names) (prnoms nombres|prenoms nombres|)]

# Appraisals
value:
  - (final|) (appraised|reconciled|concluded) (market|) value (of subject property|)
  - (final|) (opinion|estimate) of (market|) value
  - (as is|fair|estimated|final|) market value (opinion|conclusion|estimate|)
  - (final value|value conclusion|value opinion|as is value|final value estimate)
effective_date:
  - effective date (of appraisal|of the appraisal|of value|of valuation|of this appraisal|)
  - (date of value|date of valuation|valuation date|appraisal effective date|as of date|value as of|as of)
borrower: [(borrower|borrowers|applicant) (name|client|)]
client: [prepared for, (client|buyer|purchaser) (name|)]
owner: [(owner of public record|owner of record|property owner|vehicle owner|owner)]

# Labels that give nothing, known so that none is taken for a name or for a label like it.
other:
  - (fed|federal|state|fit|total|) taxable (gross|wages|earnings|pay|income)
  - (description|type|code|department|dept|location|title|job title|position|address|phone|email|status|page|summary)
  - (employee|payroll|check|advice|file|voucher|routing|member|company) (id|number|no|code)
  - (pers|personnel|emp|ee|associate|badge|clock) (id|number|no|nbr)
  - (hire|start of employment|birth|print) date
  - (ending|average) daily balance
  - (ytd|year to date) (net|net pay|deductions|taxes|dividends|interest)
  - net (pay|) (ytd|year to date)
