"""One decision: from a dict, through all seven agents, to a sealed graph."""

import json
import random
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from itertools import cycle, product
from pathlib import Path
from typing import Any

import yaml

import glassbox
from benchmarks import peers
from benchmarks.timing import Result, median_ms
from glassbox.policies.loading import parse_policy

SAMPLES = Path(glassbox.__file__).parent / "samples"


def sample(name: str) -> dict[str, Any]:
    application: dict[str, Any] = json.loads((SAMPLES / f"{name}.json").read_text())
    return application


def with_debts(count: int, share: Callable[[random.Random], Decimal]) -> dict[str, Any]:
    """Sam, with debts of which about half must go. A payment is `share` of its balance."""
    dice = random.Random(30)
    balances = [Decimal(dice.randrange(30_000, 600_000)) / 100 for _ in range(count)]
    debts = [
        {"kind": "revolving", "balance": b, "monthly_payment": round(b * share(dice), 2)} for b in balances
    ]
    application = sample("sam") | {"debts": debts}
    payments = sum(Decimal(debt["monthly_payment"]) for debt in debts)
    application["applicants"][0]["incomes"][0]["amount"] = round((payments / 2 + 474) / Decimal("0.86"))
    return application


def _varied(dice: random.Random) -> Decimal:
    return Decimal(dice.randrange(15, 60)) / 1000


def with_more_of_everything(times: int) -> dict[str, Any]:
    """Jordan, as so many applicants, each with five debts and five assets."""
    jordan = sample("jordan")
    debt = jordan["debts"][0] | {"monthly_payment": "100.00"}
    lists = {"applicants": jordan["applicants"], "debts": [debt] * 5, "assets": jordan["assets"] * 5}
    return jordan | {name: items * times for name, items in lists.items()}


def with_rules(count: int) -> glassbox.Policy:
    """`demo`, with so many more rules, each on a value of its own that reads the one before."""
    text = yaml.safe_load(glassbox.load_policy("demo").text)
    for n in range(count):
        text["values"][f"cushion_{n}"] = f"{f'cushion_{n - 1}' if n % 10 else 'residual_income'} - 1"
        rule = {"agent": "affordability", "require": f"cushion_{n} > 0", "reason": "insufficient_income"}
        text["rules"].append({"id": f"has_cushion_{n}", **rule})
    return parse_policy(json.dumps(text), "large.yaml")


def buying_a_car(name: str, amount: int, months: int) -> dict[str, Any]:
    car = {"kind": "vehicle", "value": amount + 1000, "appraised": True, "model_year": 2023, "mileage": 41000}
    return sample(name) | {
        "loan": {"amount": amount, "term_months": months, "use": "purchase"},
        "collateral": car,
    }


def deciding(
    application: dict[str, Any], given: str | glassbox.Policy, first_step: str | None
) -> Callable[[], glassbox.Decision]:
    policy = glassbox.load_policy(given) if isinstance(given, str) else given
    decision = glassbox.decide(application, policy).to_dict()
    assert decision["outcome"] == ("deny" if first_step else "approve")
    assert bool(decision["counteroffer"]) == bool(first_step and policy.counteroffer)
    assert decision["recourse"]["exhaustive"]
    assert next((plan["steps"][0]["action"] for plan in decision["recourse"]["plans"]), None) == first_step
    # No two in a row are the same loan, so that no cache can answer for the engine.
    amount = Decimal(application["loan"]["amount"])
    loans = [application["loan"] | {"amount": str(amount - dollars)} for dollars in range(100)]
    applications = cycle([application | {"loan": loan} for loan in loans])
    return lambda: glassbox.decide(next(applications), policy)


def looking_up(amounts: int, terms: int) -> Callable[[], object]:
    """Read a rate from a grid of so many bands of amount by so many terms, at a new cell each time."""
    cells = list(product(range(1000, 1000 * (amounts + 1), 1000), range(1, terms + 1)))
    rows = [
        [f"{low}..{low + 999}.99", term, f"{5 + n % 997 / 100:.2f}%"] for n, (low, term) in enumerate(cells)
    ]
    text = {
        "format": 1,
        "name": "grid",
        "version": 1,
        "tables": {"rate": {"keys": ["loan_amount", "term_months"], "rows": rows}},
        "values": {"annual_rate": "rate", "payment": "amortized_payment(loan_amount, rate, term_months)"},
        "rules": [{"id": "cap", "agent": "risk", "require": "rate <= 0.18", "reason": "terms_not_offered"}],
    }
    policy, day = parse_policy(json.dumps(text), "grid.yaml"), date.today()
    loans = cycle(
        {"loan_amount": Decimal(low + 500), "term_months": Decimal(term)}
        for low, term in random.Random(1).choices(cells, k=1000)
    )
    assert isinstance(policy.scope(next(loans), day).value("rate"), Decimal)
    return lambda: policy.scope(next(loans), day).value("rate")


def run() -> Iterator[Result]:
    yield from _approvals()
    yield from _denials()
    yield from _ten_times()
    ms = median_ms({"large": looking_up(100, 50), "small": looking_up(10, 5)}, calls=1000)
    yield Result("table look-up, 5,000 rows", ms["large"] * 1000, ms["small"] * 1000, "µs", "50 rows", 1.5)


def _approvals() -> Iterator[Result]:
    approve = deciding(sample("jordan"), "demo", None)
    jobs: dict[str, tuple[Callable[[], object], float | None]] = {
        "approval": (approve, 1 / 5),
        "approval, with rationales, digest and JSON": (lambda: approve().to_dict(), None),
        "approval, `auto-loan`": (deciding(buying_a_car("jordan", 21000, 60), "auto-loan", None), 2 / 3),
    }
    timed = {name: job for name, (job, _) in jobs.items()}
    ms = median_ms(timed | {"peer": peers.langgraph_empty_nodes()}, calls=40)
    for name, (_, target) in jobs.items():
        yield Result(name, ms[name], ms["peer"], "ms", "LangGraph, 7 empty nodes", target)


def _denials() -> Iterator[Result]:
    varied = with_debts(30, _varied)
    level = with_debts(30, lambda dice: Decimal("0.025"))
    ms = median_ms(
        {
            "denial": deciding(sample("sam"), "demo", "pay_off_debt"),
            "30 debts": deciding(varied, "demo", "pay_off_debt"),
            "30 debts, each paying 2.5%": deciding(level, "demo", "pay_off_debt"),
            "auto": deciding(buying_a_car("sam", 15000, 36), "auto-loan", "pay_off_debt"),
            "peer": peers.dice_one_counterfactual(),
        },
        calls=3,
    )
    dice = "DiCE, 1 counterfactual"
    yield Result("denial, 5 verified plans", ms["denial"], ms["peer"], "ms", dice, 1 / 12)
    for name in ("30 debts", "30 debts, each paying 2.5%"):
        yield Result(f"denial, {name}", ms[name], ms["denial"], "ms", "the denial above", 10)
    yield Result("denial, `auto-loan`, with a counteroffer", ms["auto"], ms["peer"], "ms", dice, 2 / 5)


def _ten_times() -> Iterator[Result]:
    jobs: dict[str, Callable[[int], Callable[[], object]]] = {
        "approval, 10 applicants, 50 debts and 50 assets": lambda n: deciding(
            with_more_of_everything(n), "demo", None
        ),
        "approval, 200 more rules": lambda n: deciding(sample("jordan"), with_rules(20 * n), None),
        "denial, 100 debts": lambda n: deciding(with_debts(10 * n, _varied), "demo", "pay_off_debt"),
    }
    for name, job in jobs.items():
        ms = median_ms({"large": job(10), "usual": job(1)}, rounds=7, calls=2)
        yield Result(name, ms["large"], 10 * ms["usual"], "ms", "ten of a tenth the size", 1.25)
