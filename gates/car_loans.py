"""What turns an invented application into one for a car loan, and the troubles that such a loan can have."""

import random
from copy import deepcopy

from gates.gate import Json


def buy_a_car(application: Json, rng: random.Random) -> None:
    loan = application["loan"]
    fee = {"name": "Origination", "amount": rng.randint(50, 150), "finance_charge": True, "financed": True}
    waiver = {"name": "GAP waiver", "amount": 400, "finance_charge": False, "financed": True}
    loan |= {"use": "purchase", "autopay": rng.random() < 0.5, "fees": [fee], "add_ons": [waiver]}
    car = {"kind": "vehicle", "model_year": rng.randint(2021, 2026), "mileage": rng.randint(10, 80_000)}
    application["collateral"] = car | {"value": loan["amount"], "appraised": True}


def _trade_in_and_no_pay_stub(application: Json, rng: random.Random) -> None:
    trade_in = {"kind": "installment", "monthly_payment": 430, "balance": 2_500, "paid_by_loan": True}
    application["debts"].append(trade_in)
    for person in application["applicants"]:
        person["incomes"][0]["verified"] = False


def _trade_in_and_heavy_debts(application: Json, rng: random.Random) -> None:
    del application["applicants"][1:]
    _trade_in_and_no_pay_stub(application, rng)
    application["debts"][0]["monthly_payment"] = 1_600
    application["debts"].append({"kind": "revolving", "monthly_payment": 320, "balance": 3_100})


def _no_score_and_a_cosigner(application: Json, rng: random.Random) -> None:
    borrower = application["applicants"][0]
    cosigner = deepcopy(borrower) | {"role": "cosigner", "credit": {"score": 745, "delinquencies_24m": 0}}
    application["applicants"] = [borrower, cosigner]
    application["debts"].append({"kind": "lease", "monthly_payment": 300, "owner": 1})
    borrower["credit"] = {"status": "no_score", "delinquencies_24m": 0}


def _worth_too_little(application: Json, rng: random.Random) -> None:
    application["collateral"]["value"] = application["loan"]["amount"] * 7 // 10


def _frozen_file(application: Json, rng: random.Random) -> None:
    application["applicants"][0]["credit"] = {"status": "frozen"}


def _identity_alert(application: Json, rng: random.Random) -> None:
    application["applicants"][0]["credit"]["identity_alert"] = True
    application["applicants"][0]["identity_verified"] = False


TROUBLES = (
    _trade_in_and_no_pay_stub,
    _trade_in_and_heavy_debts,
    _no_score_and_a_cosigner,
    _worth_too_little,
    _frozen_file,
    _identity_alert,
)
