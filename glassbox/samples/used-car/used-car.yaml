# An invented credit union's, from the guide "Write your policy". Its limits are examples, not advice.
format: 1
name: used-car
version: 1

tables:
  sheet_rate:
    keys: [credit_score, term_months]
    csv: rates.csv
    no_match: {agent: risk, reason: terms_not_offered}

parameters:
  max_dti: {value: 45%, source: Credit manual 4.2}
  max_ltv: {value: 115%, source: Credit manual 6.1}
  max_late_payments: {value: 2, source: Credit manual 5.3}
  review_score: {value: 640, source: Credit manual 5.1}

values:
  credit_score: max(a.credit_score for a in applicants if a.credit_status in ["scored", "frozen"])
  annual_rate: sheet_rate
  payment: amortized_payment(loan_amount, annual_rate, term_months)
  monthly_income: sum(i.monthly_amount for i in incomes if i.owner_role in ["borrower", "co_borrower"])
  monthly_debt: >-
    sum(d.monthly_payment for d in debts if not d.paid_by_loan and d.owner_role in ["borrower", "co_borrower"])
  dti: (monthly_debt + payment) / monthly_income
  ltv: loan_amount / collateral_book_value

rules:
  - id: debt_to_income
    agent: affordability
    require: dti <= max_dti
    reason: excessive_obligations
  - id: loan_to_value
    agent: collateral
    require: ltv <= max_ltv
    reason: insufficient_collateral
  - id: late_payments
    agent: risk
    require: max(a.delinquencies_24m for a in applicants) <= max_late_payments
    reason: delinquent_obligations
  - id: second_look
    agent: risk
    require: credit_score >= review_score
    refer: A score this low needs a second signature
  - id: identity
    agent: risk
    require: all(a.identity_verified for a in applicants)
    needs: A photo ID for each applicant
  - id: pay_stub
    agent: affordability
    require: all(i.verified for i in incomes)
    needs: A recent pay stub
    before: funding

counteroffer: {levers: [lower_amount, longer_term], min_share: 60%, valid_days: 30}

recourse:
  terms_months: [48, 60, 72]
  max_added_income: 0.25 * monthly_income
