# LendingClub's public loan files. Only what was known when the loan was asked for is read: `loan_status`,
# `recoveries`, `grade`, `installment` and the date of issue all came later.
format: 1
name: lendingclub

choices:
  application_type: [Individual, Joint App]

columns:
  loan_amount: loan_amnt
  term_months:
    from: term
    values: {36 months: 36, 60 months: 60, 36: 36, 60: 60}
  annual_rate:
    from: int_rate
    percent: true
    assumes: LendingClub's rate is the requested rate. A policy may set its own.
  annual_income:
    from: annual_inc
    only_if: application_type == "Individual"
    assumes: >-
      Unknown on a joint application, as are the debts: `annual_inc` and `dti` are one borrower's alone.
  income_verified:
    from: verification_status
    values: {Verified: true, Source Verified: true, Not Verified: false}
    assumes: '"Source Verified" counts as verified.'
  income_months:
    from: emp_length
    values:
      < 1 year: null
      1 year: 12
      2 years: 24
      3 years: 36
      4 years: 48
      5 years: 60
      6 years: 72
      7 years: 84
      8 years: 96
      9 years: 108
      10+ years: 120
      n/a: null
    assumes: >-
      Whole years in the present job. "< 1 year" is unknown, since it could be on either side of a limit.
  monthly_debt:
    formula: round(annual_inc / 12 * dti / 100, 2)
    only_if: application_type == "Individual" and annual_inc > 0 and 0 <= dti < 999
    assumes: >-
      Worked back from `dti`, which leaves out the mortgage, and the file has no rent. So housing is not
      counted, and more is approved than would be with it. Unknown where `dti` is blank, negative or 999.
  credit_score:
    from: fico_range_low
    assumes: The low end of the reported range.
  delinquencies_24m: delinq_2yrs
  state: {from: addr_state, optional: true}
  identity_verified:
    value: true
    assumes: True for everyone. The file does not say, but these loans were made.
  can_contract:
    value: true
    assumes: True for everyone, for the same reason.

assumptions:
  - Every loan is unsecured, and is decided as of today. Banking history and savings are unknown.
