# An invented credit union's, from the guide "Write your policy". Its limits are examples, not advice.
as_of: 2026-12-01
given:
  loan_amount: 15000
  term_months: 60
  monthly_income: 4000
  income_verified: true
  monthly_debt: 900
  credit_score: 700
  delinquencies_24m: 0
  identity_verified: true
  collateral_kind: vehicle
  collateral_value: 16000

cases:
  - name: A sound application is priced from the sheet
    expect: {outcome: approve, annual_rate: 7.00%, payment: 297.02}
  - name: Debts of exactly 45% are approved
    given: {monthly_debt: 1502.98}
    expect: {outcome: approve}
  - name: A cent more is denied, and a longer term is offered
    given: {monthly_debt: 1502.99}
    expect: {outcome: deny, reasons: [debt_to_income], counteroffer: {amount: 15000, term_months: 72}}
  - name: A trade-in's payment is left out, and the pay stub can follow
    given:
      income_verified: false
      other_debts: [{kind: installment, monthly_payment: 700, balance: 3000, paid_by_loan: true}]
    expect: {outcome: approve, conditions: [pay_stub], values: {monthly_debt: 900}}
  - name: A borrower with no score is priced on the co-signer's
    given: {credit_status: no_score, other_applicants: [{role: cosigner, credit_score: 745}]}
    expect: {outcome: approve, annual_rate: 5.75%}
  - name: A financed fee raises the APR
    given: {fees: [{amount: 150, finance_charge: true, financed: true}]}
    expect: {amount_financed: 14850, apr: 7.42%}
  - name: A cell that is not offered is denied
    given: {credit_score: 679, term_months: 72}
    expect: {outcome: deny, reasons: [terms_not_offered]}
  - name: Too little car and too many late payments give both reasons
    given: {collateral_value: 13000, delinquencies_24m: 3}
    expect: {outcome: deny, reasons: [loan_to_value, late_payments]}
  - name: A score of 639 goes to a person
    given: {credit_score: 639}
    expect: {outcome: refer, referrals: [second_look]}
  - name: A missing ID holds the file up
    given: {identity_verified: false}
    expect: {outcome: incomplete, missing: [identity]}
