"""A missing permissible fact, a typo or an arithmetic error cannot yield an approval."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

import glassbox
from gates.applications import POLICIES, cases, sample, verdict_on
from gates.gate import Json, expect, expect_equal, gate
from gates.sweep import Tally, check_all
from glassbox import ApplicationError, Policy, PolicyError
from glassbox.policies.loading import parse_policy

_Path = tuple[str | int, ...]

_HUGE = 9_000_000
# For each field whose absence means unknown: values at both ends of what the gap could be hiding.
_COULD_HIDE: dict[str, tuple[object, ...]] = {
    "identity_verified": (False,),
    "can_contract": (False,),
    "incomes": ([], [{"amount": 1, "frequency": "annual", "months_received": 0, "verified": False}]),
    "incomes.amount": (1, _HUGE),
    "incomes.frequency": ("annual", "weekly"),
    "incomes.months_received": (0, 1_200),
    "incomes.verified": (False, True),
    "credit": ({"score": 300, "delinquencies_24m": 99},),
    "credit.score": (300, 850),
    "credit.delinquencies_24m": (99,),
    "banking": ({"months": 0},),
    "banking.months": (0,),
    "debts": ([], [{"kind": "revolving", "monthly_payment": _HUGE, "balance": _HUGE}]),
    "debts.kind": ("housing", "revolving"),
    "debts.monthly_payment": (0, _HUGE),
    "debts.balance": (0, _HUGE),
    "debts.payments_left": (1, 600),
    "assets": ([],),
    "assets.balance": (0,),
    "collateral.kind": ("none", "vehicle", "real_estate"),
    "collateral.value": (1,),
    "collateral.appraised": (False,),
    "collateral.model_year": (1950,),
    "collateral.mileage": (900_000,),
    "credit.bankruptcies": (9,),
    "credit.collections_balance": (_HUGE,),
    "credit.tradelines": (0,),
    "mla_covered": (True,),
    "loan.fees.amount": (0, 300),
    "loan.fees.finance_charge": (True,),
    "loan.add_ons.amount": (0, 300),
    "loan.add_ons.finance_charge": (True,),
}
# Absent, these have a meaning of their own, so a slip that hid one would be no gap: it must be refused.
_DEFAULTED = (
    *("collateral", "collateral.price", "loan.annual_rate", "date_of_birth", "role", "credit.status"),
    *("credit.identity_alert", "incomes.taxable", "incomes.variable", "debts.paid_by_loan", "debts.owner"),
    *("debts.with_us", "loan.fees", "loan.add_ons", "loan.first_payment_date"),
)
_TYPOS_IN_APPLICATION = 4
_TYPOS_IN_POLICY = 8

_ERRORS = (
    "loan_amount / (term_months - term_months)",
    "min(d.monthly_payment for d in debts if d.monthly_payment < 0)",
    "amortized_payment(loan_amount, 0.1, 0)",
    "not_yet_in_force",
)
_PLACES = (
    ("0.1", "require: 'broken <= 1'"),
    ("0.1", "require: 'not broken > 1'"),
    ("0.1", "require: 'loan_amount < 0', when: 'broken > 1'"),
    ("0.1 if broken > 1 else 0.2", "require: 'loan_amount > 0'"),
)
_POLICY = """
format: 1
name: broken-arithmetic
version: 1
parameters:
  not_yet_in_force: {{from: {{2999-01-01: 1}}, source: Invented}}
values:
  broken: {error}
  annual_rate: {rate}
  payment: amortized_payment(loan_amount, annual_rate, term_months)
rules:
  - {{id: only, agent: risk, reason: excessive_obligations, {rule}}}
"""


@gate("promise-4-no-approval-on-a-gap")
def no_approval_on_a_gap() -> str:
    tally = check_all(check_missing_facts, "gaps that stop approval")
    tally += check_all(check_application_typos, "typos")
    for name in POLICIES:
        applications = [application for application, policy in cases() if policy.name == name]
        tally += check_policy_typos(applications, glassbox.load_policy(name), random.Random(name))
    tally += check_arithmetic_errors(sample("jordan"))
    return (
        f"{tally['gaps']} missing facts, {tally['typos']} typos in applications, {tally['policy typos']} in "
        f"policies and {tally['errors']} arithmetic errors: none gained an approval"
    )


def check_missing_facts(original: Json, policy: Policy, rng: random.Random) -> Tally:
    """Take each fact away in turn. If what is left is approved, so must it be whatever the fact was."""
    application = deepcopy(original)
    for person in application["applicants"]:
        # With no birth date to work it out from, `can_contract` can go missing like any other fact.
        if person.pop("date_of_birth", None):
            person["can_contract"] = True
    paths = [path for path in _paths(application) if _field(path) in _COULD_HIDE]
    if verdict_on(application, policy).outcome != "approve":
        paths = rng.sample(paths, min(3, len(paths)))
    tally: Tally = Counter(gaps=len(paths))
    for path in paths:
        decision = verdict_on(_replaced(application, path, rng.choice(({}, {path[-1]: None}))), policy)
        if decision.outcome != "approve":
            tally["gaps that stop approval"] += 1
        elif not _is_assumed(path, decision.to_dict(), policy):
            for value in _COULD_HIDE[_field(path)]:
                try:
                    outcome = verdict_on(_replaced(application, path, {path[-1]: value}), policy).outcome
                except ApplicationError:
                    continue  # No valid application could be hiding this value.
                cause = f"approved without `{_field(path)}`, though {value!r} there gives {outcome}"
                expect(outcome == "approve", cause)
    return tally


def check_application_typos(application: Json, policy: Policy, rng: random.Random) -> Tally:
    """Misspell a key. It is refused, or else leaves a gap, and is warned of."""
    paths = [path for path in _paths(application) if _field(path) in (*_COULD_HIDE, *_DEFAULTED)]
    paths = [path for path in paths if _at(application, path) is not None]
    chosen = rng.sample(paths, min(_TYPOS_IN_APPLICATION, len(paths)))
    for path in chosen:
        typo = _misspelt(str(path[-1]), rng)
        try:
            seen = verdict_on(_replaced(application, path, {typo: _at(application, path)}), policy).to_dict()
        except ApplicationError:
            continue
        subject = f"`{typo}` for `{_field(path)}`"
        expect(_field(path) not in _DEFAULTED, f"{subject} was not refused")
        expect(any(typo in warning for warning in seen["warnings"]), f"{subject} drew no warning")
        wanted = verdict_on(_replaced(application, path, {}), policy).outcome
        expect_equal(f"the outcome with {subject}", seen["outcome"], wanted)
    return Counter(typos=len(chosen))


def check_policy_typos(applications: Sequence[Json], policy: Policy, rng: random.Random) -> Tally:
    """Misspell a word. The policy is refused, or approves nothing that it did not approve before."""
    unapproved = [one for one in applications if verdict_on(one, policy).outcome != "approve"]
    # A slip in a comment or in a sentence for people would test nothing.
    prose = r"#.*|\b(?:source|text|needs|refer|description):[^,}\n]*"
    words = [word for word in re.finditer(rf"{prose}|([a-z_]{{4,}})", policy.text) if word[1]]
    for word in rng.sample(words, _TYPOS_IN_POLICY):
        typo = _misspelt(word[1], rng)
        try:
            text = policy.text[: word.start()] + typo + policy.text[word.end() :]
            changed = parse_policy(text, "typo.yaml", sheets=tuple(policy.sheets.items()))
        except PolicyError:
            continue
        for application in unapproved:
            cause = f"`{typo}` for `{word[1]}` in {policy.name} approves {application['id']}"
            expect(verdict_on(application, changed).outcome != "approve", cause)
    return Counter({"policy typos": _TYPOS_IN_POLICY})


def check_arithmetic_errors(application: Json) -> Tally:
    """Put each error in a rule, under `not`, in a `when` and in the price, where a sound value approves."""
    for rate, rule in _PLACES:
        for error in ("loan_amount * 0", *_ERRORS):
            policy = parse_policy(_POLICY.format(error=error, rate=rate, rule=rule), "arithmetic.yaml")
            decision = verdict_on(application, policy).to_dict()
            for verdict in (decision, decision["draft"]):
                subject = f"approval with `{error}` as `broken`, a rate of `{rate}` and {rule}"
                expect_equal(subject, verdict["outcome"] == "approve", error not in _ERRORS)
    return Counter(errors=len(_PLACES) * len(_ERRORS))


def _is_assumed(path: _Path, decision: Json, policy: Policy) -> bool:
    """Say whether the policy gave this optional fact a default, and the decision owns up to it."""
    place = "".join("[]" if isinstance(step, int) else f".{step}" for step in path)[1:]
    labels = [fact.label for fact in policy.taxonomy.facts.values() if fact.optional and fact.path == place]
    return any(label in w and "default is assumed" in w for label in labels for w in decision["warnings"])


def _misspelt(word: str, rng: random.Random) -> str:
    """Drop, double, swap or mistype one letter."""
    at = rng.choice([index for index, letter in enumerate(word[:-1]) if letter != "_"])
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = (tail, 2 * letter + tail, tail[0] + letter + tail[1:], rng.choice("qxz") + tail)
    return rng.choice([head + slip for slip in slips if head + slip != word])


def _paths(part: object, path: _Path = ()) -> Iterator[_Path]:
    members = part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ()
    for key, member in members:
        if isinstance(key, str):
            yield (*path, key)
        yield from _paths(member, (*path, key))


def _field(path: _Path) -> str:
    return ".".join(step for step in path if isinstance(step, str)).removeprefix("applicants.")


def _at(part: Any, path: _Path) -> Any:
    return _at(part[path[0]], path[1:]) if path else part


def _replaced(original: Json, path: _Path, entries: dict[Any, Any]) -> Json:
    """Return a copy with `entries` in place of the key that `path` ends in."""
    holder = _at(application := deepcopy(original), path[:-1])
    del holder[path[-1]]
    holder.update(entries)
    return application
