"""The invented applications that the gates decide, each with the policy that it is for."""

import json
import random
from collections.abc import Iterator

import glassbox
from gates import car_loans
from gates.gate import Json
from glassbox import Decision, Policy, samples
from glassbox.domain.plans import Lever

POLICIES = ("demo", "personal-loan", "auto-loan")
OUTCOMES = ("approve", "deny", "incomplete", "refer")
# The parts of a decision that rest on the blind verdict alone.
FINAL = (
    "outcome",
    "terms",
    "reasons",
    "missing",
    "conditions",
    "referrals",
    "recourse",
    "counteroffer",
    "explanation",
)
RECEIVED = "2026-12-01"
FLAGGED_ZIP_CODE = "94112"


def sample(name: str) -> Json:
    application: Json = json.loads((samples.FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    return application


def verdict_on(application: Json, policy: Policy | str) -> Decision:
    """Decide without a search for plans, which is most of the cost of a denial."""
    return glassbox.decide(application, policy, rule_out=Lever)


def charges(application: Json) -> list[Json]:
    return [*(application["loan"].get("fees") or ()), *(application["loan"].get("add_ons") or ())]


def cases() -> Iterator[tuple[Json, Policy]]:
    for name in POLICIES:
        rng, policy = random.Random(name), glassbox.load_policy(name)
        for_a_car = name == "auto-loan"
        for number, trouble in enumerate(car_loans.TROUBLES if for_a_car else _TROUBLES, 1):
            application = _sound(rng) | {"id": f"INVENTED-{number}"}
            if for_a_car:
                car_loans.buy_a_car(application, rng)
            trouble(application, rng)
            yield application, policy


def _sound(rng: random.Random) -> Json:
    amount = rng.randrange(4_000, 14_000, 50)
    pledge = {"kind": "vehicle", "value": amount + rng.randint(0, 5_000), "appraised": True}
    return {
        "received": RECEIVED,
        "loan": {"amount": amount, "term_months": rng.choice((36, 48, 60)), "purpose": "Repairs"},
        "applicants": [_applicant(rng) for _ in range(rng.choice((1, 1, 2)))],
        "debts": [{"name": "Rent", "kind": "housing", "monthly_payment": rng.randint(400, 700)}],
        "assets": [{"kind": "savings", "balance": rng.randint(0, 6_000)} for _ in range(rng.randint(1, 2))],
        "collateral": rng.choice((pledge, {"kind": "none"})),
    }


def _applicant(rng: random.Random) -> Json:
    frequency, amount = rng.choice((("weekly", 900), ("biweekly", 1_800), ("annual", 47_000)))
    income = {
        "source": rng.choice(("wages", "pension", "public_assistance")),
        "amount": f"{amount + rng.randrange(99)}.{rng.randrange(100):02}",
        "frequency": frequency,
        "months_received": rng.randint(6, 120),
        "verified": True,
    }
    return {
        "name": rng.choice(("Pat Example", "Lee Sample", "Kit Specimen")),
        "date_of_birth": f"{rng.randint(1945, 2003)}-04-12",
        "address": {"street": "1 Example Street", "state": "CA", "zip_code": "94301"},
        "identity_verified": True,
        "incomes": [income],
        "credit": {"score": rng.randint(640, 735), "delinquencies_24m": rng.randint(0, 2)},
        "banking": {"months": rng.randint(0, 48)},
        "demographics": {"basis": "self_test", "sex": rng.choice(("female", "male"))},
    }


def _no_trouble(application: Json, rng: random.Random) -> None:
    pass


def _flagged_address(application: Json, rng: random.Random) -> None:
    application["applicants"][0]["address"]["zip_code"] = FLAGGED_ZIP_CODE


def _heavy_debts(application: Json, rng: random.Random) -> None:
    del application["applicants"][1:]
    application["debts"][0]["monthly_payment"] = 950
    for kind in ("revolving", "installment", "student"):
        debt = {"name": "Example Bank", "kind": kind, "monthly_payment": rng.randint(210, 230)}
        application["debts"].append(debt | {"balance": rng.randint(900, 5_000)})


def _new_income(application: Json, rng: random.Random) -> None:
    for person in application["applicants"]:
        person["incomes"][0]["months_received"] = rng.randint(0, 5)
    application["applicants"][0]["identity_verified"] = rng.random() < 0.5


def _new_income_but_well_known(application: Json, rng: random.Random) -> None:
    _new_income(application, rng)
    for person in application["applicants"]:
        person["credit"]["score"], person["banking"]["months"], person["identity_verified"] = 780, 72, True


def _unproved_income(application: Json, rng: random.Random) -> None:
    application["applicants"][-1]["incomes"][0]["verified"] = rng.choice((False, None))


def _unknown_score(application: Json, rng: random.Random) -> None:
    del application["applicants"][-1]["credit"]["score"]


def _too_young(application: Json, rng: random.Random) -> None:
    application["applicants"][-1]["date_of_birth"] = "2008-12-02"


_TROUBLES = (
    _no_trouble,
    _flagged_address,
    _heavy_debts,
    _new_income,
    _new_income_but_well_known,
    _unproved_income,
    _unknown_score,
    _too_young,
)
