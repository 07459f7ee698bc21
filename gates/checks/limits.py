"""Each limit of the gates' policies, met exactly and missed by the least amount there is."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import NamedTuple

import glassbox
from gates.applications import POLICIES, RECEIVED, verdict_on
from gates.gate import Json, expect_equal, gate
from glassbox import Policy

_CENT = Decimal("0.01")
_BELOW, _ABOVE = -1, 1
_AMOUNT, _TERM = 5_000, 36
_TITLE_FEE = 100


class _Limit(NamedTuple):
    """`fields` gives an application's figures from the limit, a number of steps above it, and the payment.

    `parameter` may name a table or a term. `fails_at` is the step that breaks the rule.
    A review `band` lies inside the limit, and fails first.
    """

    rule: str
    parameter: str
    fails_at: int
    fields: Callable[[Decimal, int, Decimal], Json]
    band: str = ""


def _debt(limit: Decimal, step: int, payment: Decimal) -> Json:
    return {"income": 4_100, "debt": limit * 4_100 - payment + step * _CENT}


def _amount(limit: Decimal, step: int, payment: Decimal) -> Json:
    return {"amount": limit + step * _CENT}


def _charge(limit: Decimal, step: int, payment: Decimal) -> Decimal:
    """Return the charge that takes the APR to a number of hundredths of a point from the limit."""
    monthly = (limit + step * _CENT / 100) / 12
    return (_AMOUNT - payment * (1 - (1 + monthly) ** -_TERM) / monthly).quantize(_CENT)


_LIMITS = (
    _Limit("debt_to_income", "max_dti", _ABOVE, _debt, band="dti_review"),
    _Limit("dti_review", "review_dti", _ABOVE, _debt),
    _Limit(
        "payment_to_income",
        "max_pti",
        _BELOW,
        lambda limit, step, payment: {"income": payment / limit + step * _CENT},
    ),
    _Limit(
        "residual",
        "min_residual_income",
        _BELOW,
        lambda limit, step, payment: {"income": limit + payment + step * _CENT},
    ),
    _Limit(
        "unsecured_share",
        "max_unsecured_share",
        _ABOVE,
        lambda limit, step, _: {"income": 2_300, "amount": limit * 12 * 2_300 + step * _CENT},
    ),
    _Limit(
        "loan_to_value",
        "max_ltv",
        _ABOVE,
        lambda limit, step, _: {"collateral": 7_300, "amount": limit * 7_300 + step * _CENT},
    ),
    _Limit(
        "amount_ceiling",
        "max_amount",
        _ABOVE,
        lambda limit, step, _: {"collateral": 2 * limit, "amount": limit + step * _CENT},
    ),
    _Limit("amount_floor", "min_amount", _BELOW, _amount),
    _Limit("second_signature", "unsecured_signing_limit", _ABOVE, _amount),
    _Limit("unsecured_ceiling", "max_unsecured", _ABOVE, _amount, band="second_signature"),
    _Limit("thin_file_amount", "max_thin_file_amount", _ABOVE, lambda *at: _amount(*at) | {"score": None}),
    _Limit("rate_ceiling", "federal_credit_union_ceiling", _ABOVE, lambda *at: {"fee": _charge(*at)}),
    _Limit("military_cap", "military_rate_cap", _ABOVE, lambda *at: {"add_on": _charge(*at)}),
    _Limit(
        "payoff_statement",
        "amount",
        _ABOVE,
        lambda limit, step, _: {"payoff": limit - _TITLE_FEE + step * _CENT},
    ),
    _Limit("vehicle_term", "max_term", _ABOVE, lambda limit, step, _: {"term": limit + step}),
    _Limit("term_floor", "min_term", _BELOW, lambda limit, step, _: {"term": limit + step}),
    _Limit("term_ceiling", "max_term", _ABOVE, lambda limit, step, _: {"term": limit + step}),
    _Limit("income_history", "min_income_months", _BELOW, lambda limit, step, _: {"months": limit + step}),
    _Limit(
        "score_floor",
        "min_credit_score",
        _BELOW,
        lambda limit, step, _: {"score": limit + step},
        "score_review",
    ),
    _Limit("score_review", "review_score", _BELOW, lambda limit, step, _: {"score": limit + step}),
    _Limit("inquiries", "max_inquiries", _ABOVE, lambda limit, step, _: {"inquiries": limit + step}),
    _Limit("collections", "max_collections", _ABOVE, lambda limit, step, _: {"owed": limit + step * _CENT}),
    _Limit("delinquencies", "max_delinquencies", _ABOVE, lambda limit, step, _: {"late": limit + step}),
)
_COMFORTABLE = {
    "amount": _AMOUNT,
    "term": _TERM,
    "income": 20_000,
    "debt": 0,
    "months": 24,
    "score": 720,
    "late": 0,
}


@gate("limits-exact")
def limits_exact() -> str:
    tried = 0
    for policy in map(glassbox.load_policy, POLICIES):
        limits = [limit for limit in _LIMITS if limit.rule in policy.rule]
        untried = {rule.id for rule in policy.rules if rule.threshold} - {limit.rule for limit in limits}
        expect_equal(f"limits of {policy.name} that this gate does not try", untried, set())
        for limit in limits:
            _check(limit, policy)
        tried += len(limits)
    return f"{tried} limits pass on the limit and just inside it, and fail one cent, point or month beyond"


def _check(limit: _Limit, policy: Policy) -> None:
    usual = _COMFORTABLE | ({"collateral": 50_000} if policy.name == "auto-loan" else {})
    sound = verdict_on(_application(usual), policy).to_dict()
    if parameter := policy.parameters.get(limit.parameter):
        value = Decimal(str(parameter.on(date.fromisoformat(RECEIVED))))
    else:
        value = Decimal((sound["terms"] | sound["review"]["values"])[limit.parameter])
    for step, place in ((_BELOW, "below"), (0, "on"), (_ABOVE, "above")):
        given = usual | limit.fields(value, step, Decimal(sound["terms"]["payment"]))
        decision = verdict_on(_application(given), policy).to_dict()
        subject = f"{place} `{limit.parameter}` of {policy.name}"
        wanted = ({limit.band} & policy.rule.keys()) | ({limit.rule} if step == limit.fails_at else set())
        for author in (decision["assessments"], [decision["review"]]):
            failed = {rule["rule"] for part in author for rule in part["rules"] if rule["result"] == "fail"}
            expect_equal(f"the rules that fail {subject}", failed, wanted)
        outright = decision["outcome"] == "approve" and not decision["conditions"]
        expect_equal(f"outright approval {subject}", outright, not wanted)


def _application(given: Json) -> Json:
    income = {"amount": given["income"], "frequency": "monthly", "months_received": given["months"]}
    person = {
        "address": {"state": "CA", "zip_code": "94301"},
        "identity_verified": True,
        "can_contract": True,
        "incomes": [income | {"verified": True}],
        "mla_covered": "add_on" in given,
        "credit": {
            "status": "scored" if given["score"] else "no_score",
            "score": given["score"],
            "delinquencies_24m": given["late"],
            "inquiries_6m": given.get("inquiries"),
            "collections_balance": given.get("owed"),
        },
        "banking": {"months": 12},
    }
    charges = {
        f"{name}s": [{"amount": given[name], "finance_charge": name == "fee"}]
        for name in given.keys() & {"fee", "add_on"}
    }
    debts = [{"kind": "housing", "monthly_payment": given["debt"]}]
    if "payoff" in given:
        charges["fees"] = [{"amount": _TITLE_FEE, "finance_charge": False, "financed": True}]
        debts.append(
            {"kind": "installment", "monthly_payment": 200, "balance": given["payoff"], "paid_by_loan": True}
        )
    car = {"kind": "vehicle", "appraised": True, "model_year": 2020, "mileage": 60_000}
    return {
        "received": RECEIVED,
        "loan": {"amount": given["amount"], "term_months": given["term"], **charges},
        "applicants": [person],
        "debts": debts,
        "assets": [],
        "collateral": car | {"value": given["collateral"]} if "collateral" in given else None,
    }
