# Words and phrases that count wherever they stand in a text, in the syntax of labels.yaml.

w2: [wage and tax statement, form w-2]
not_w2: [corrected wage and tax statement, transmittal of wage and tax, individual income tax return]
pay_stub: [earnings statement, statement of earnings, pay (stub|statement|slip|advice), (paystub|payslip|payroll)]
bank_statement: [checking, savings, bank, credit union, account statement, deposits, money market, share draft]
statement_title: [(combined|consolidated|account|bank|monthly|your) statement]
not_bank_statement: [minimum payment due, total amount due, amount due, credit limit, escrow balance, kwh]
statement_notice:
  - (errors or questions|your statement is wrong|balance your account|reconcile your|member fdic|insured by ncua)
  - (intentionally left blank|left blank intentionally|check images|daily ending balance|daily balance summary)
  - (balance|reconcile|balancing) your (checkbook|statement)
  - (outstanding checks|checks outstanding|outstanding deposits|electronic transfer|electronic funds transfer)
id: [(driver|drivers|driver's|operator) (license|licence), identification card, id card, passport, learner permit]
appraisal: [appraisal, appraiser, appraised, valuation report]
not_appraisal: [loan application, closing disclosure, loan estimate, insurance application, performance appraisal]
credit_report: [credit report, credit file disclosure]
credit_terms: [tradelines, trade lines, inquiries, public records, equifax, experian, transunion]
appraisal_value: [opinion (of|that|) (the|its|) (market|) value, (market|appraised) value of the (subject|property|vehicle), (its|property's|subject's) (market|appraised) value]
appraisal_method: [(sales comparison|cost|income) approach, comparable sales]

# For a line of a statement's summary that is no label that we know, in the order tried.
money_out: [(withdrawal|debit|check|fee|charge|purchase|payment|subtraction)(s|), out, spent, paid out]
money_in: [(deposit|credit|addition|dividend|refund)(s|), interest, in, received]
deposit_account: [checking, savings, money market, share, shares, certificate, cd, banking, spending, (holiday|christmas) club]
loan_account: [loan, loans, visa, mastercard, credit card, line of credit, mortgage, heloc]
loan_terms: [annual percentage rate, daily periodic rate, finance charge, principal]

# For a table whose title is no label that we know, in the order tried.
not_withheld: [employer, company, memo, leave, time off, balances, taxable, distribution]
deductions: [deduction, deductions, tax, taxes, withheld, withholding, withholdings, contributions]
earnings: [earnings, compensation]

weekly: [weekly, every week]
biweekly: [(biweekly|bi-weekly|bi weekly|fortnightly), every (other|two|2) (week|weeks)]
semimonthly: [(semimonthly|semi-monthly|semi monthly), twice (a|per) month, twice monthly]
monthly: [monthly, every month]

married: [married, mfj, mfs]
single: [single]
head of household: [head of household, hoh]
public_assistance:
  - (ssa|ssi|ssdi|tanf|snap|ebt|wic|xxsoc sec|xxva benef|va benefit|va benefits|section 8|welfare)
  - (unemployment|ui|social security|disability) (benefit|benefits|payment|deposit|compensation)
  - social security (administration|admin)
  - (public assistance|cash assistance|supplemental security|housing assistance)

title: [mr, mrs, ms, miss, mx, dr, rev, sra, srta]
legal_form: [inc, llc, llp, lp, pllc, pc, ltd, corp, corporation, company, co, incorporated, limited, group, holdings]
company:
  - (inc|llc|llp|lp|pllc|pc|ltd|corp|corporation|company|co|incorporated|limited|group|holdings|partners|associates|sons)
  - (bank|credit union|fcu|financial|trust|national|federal|insurance|savings|bancorp|capital|realty|mortgage)
  - (services|systems|solutions|industries|enterprises|technologies|logistics|manufacturing|consulting|labs|works|supply)
  - (university|college|school|schools|district|county|city of|state of|department|authority|foundation|institute)
  - (hospital|clinic|medical|health|healthcare|dental|care|center|pharmacy|restaurant|cafe|bakery|grill|market|foods)
  - (living|management|properties|partnership|agency|security|staffing|software|engineering|design|media|energy|products)
  - (church|academy|library|salon|brewing|grocery|hardware|automotive|distribution|international|resort|childcare)
  - (store|stores|motors|auto|construction|plumbing|electric|roofing|landscaping|freight|transport|hotel|studio|farms)
not_a_name:
  - (statement|earnings|pay|payroll|account|summary|balance|total|period|date|page|number|deposit|check|checking|tax|taxes)
  - (the|of|for|to|your|our|this|is|not|void|non|negotiable|copy|sample|specimen|invented|information|details|address)
  - (license|driver|class|customer|service|member|employee|employer|name|form|report|street|avenue|suite|box|stub|advice)
  - (hourly|salary|regular|overtime|federal|state|status|single|married|weekly|biweekly|monthly|direct|amount|usa|none)
  - (description|legal|office|division|dept|location|schedule|frequency|method|type|code|id|nbr|num|emp|empl|personnel)
  - (current|ytd|hours|rate|net|deductions|withholding|filing|exempt|allowances|benefits|resources|operations|shift)
  - (manager|supervisor|assistant|associate|specialist|technician|analyst|engineer|director|representative|coordinator|operator)
  - (property|subject|appraiser|appraisal|lender|client|borrower|owner|assessor|parcel|vehicle|signature|authorized|record)
  - (contact|questions|phone|mail|mailing|online|mobile|banking|important|notice|message|attn|attention|return|requested|processing)
  - (dba|male|female|unmarried|widow|widower|divorced|separated|husband|wife|spouse)
payroll_provider: [adp, gusto, paylocity, paycor, paychex, quickbooks, intuit, workday, paycom, rippling, ukg, dayforce]
street:
  - (st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|pkwy|parkway|hwy|highway)
  - (cir|circle|ter|terrace|trl|trail|loop|sq|square|plaza|row|pike)
