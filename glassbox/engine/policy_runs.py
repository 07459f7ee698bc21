"""Running a policy's cases through the real pipeline. Nothing here touches a file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from glassbox.agents.phrases import say_comparison
from glassbox.domain.application import Application
from glassbox.domain.errors import ApplicationError, FileError, Problem, suggest
from glassbox.domain.findings import UNMET, Result, Status, Unknown
from glassbox.domain.money import Number, Unit, plain, round_half_up, write_number
from glassbox.engine import pipeline
from glassbox.engine.case_facts import placed, with_own_facts
from glassbox.engine.policy_cases import Case, Expected, ExpectedPlan
from glassbox.policies.model import Policy


class Mismatch(NamedTuple):
    what: str
    expected: str
    actual: str


class CaseResult(NamedTuple):
    """`grounds` gives, for a case that failed, the figures behind the rules that decided it."""

    name: str
    place: str
    mismatches: tuple[Mismatch, ...]
    grounds: tuple[str, ...]


class Report(NamedTuple):
    """A rule is exercised by a case that makes it fail, and an exception by one in which it waives a rule."""

    results: tuple[CaseResult, ...]
    unexercised_rules: tuple[str, ...]
    unapplied_exceptions: tuple[str, ...]

    @property
    def failed(self) -> list[CaseResult]:
        return [result for result in self.results if result.mismatches]

    def to_dict(self) -> dict[str, Any]:
        return {
            "passed": len(self.results) - len(self.failed),
            "failed": len(self.failed),
            "cases": [
                {"name": name, "place": place, "passed": not mismatches}
                | {"mismatches": [mismatch._asdict() for mismatch in mismatches], "grounds": list(grounds)}
                for name, place, mismatches, grounds in self.results
            ],
            "unexercised_rules": list(self.unexercised_rules),
            "unapplied_exceptions": list(self.unapplied_exceptions),
        }


def run_cases(policy: Policy, cases: Iterable[Case], *, today: date) -> Report:
    """Decide each case. `today` dates those that give no date of their own.

    Raises FileError, with the file and line of each case whose facts do not suit this policy.
    """
    results = []
    exercised: set[str] = set()
    problems: list[Problem] = []
    for case in cases:
        try:
            result, judgement = _run(case, policy, case.application.received or today)
        except FileError as error:
            problems += error.problems
            continue
        results.append(result)
        for verdict in (judgement.draft, judgement.review.final):
            exercised |= {result.rule for result in verdict.rules if result.status is Status.FAIL}
            exercised |= {waiver.exception for waiver in verdict.waivers}
    if problems:
        raise FileError(*dict.fromkeys(problems))
    return Report(
        tuple(results),
        tuple(rule.id for rule in policy.rules if rule.id not in exercised),
        tuple(exception.id for exception in policy.exceptions if exception.id not in exercised),
    )


def _run(case: Case, policy: Policy, day: date) -> tuple[CaseResult, pipeline.Judgement]:
    application = with_own_facts(case.application, case.own_facts, policy.taxonomy)
    try:
        graph, _ = pipeline.open_file(application, policy, day)
    except ApplicationError as error:
        raise placed(error, lambda _: case.place) from None
    judgement = pipeline.judge(graph, policy, day)
    mismatches = (
        *_mismatches(case.expected, judgement, policy),
        *_recourse_mismatches(case.expected, application, policy, day),
    )
    grounds = tuple(_grounds(case.expected, judgement, policy)) if mismatches else ()
    return CaseResult(case.name, case.place, mismatches, grounds), judgement


def _mismatches(expected: Expected, judgement: pipeline.Judgement, policy: Policy) -> Iterator[Mismatch]:
    final = judgement.review.final
    for what, word, actual in (
        ("outcome", expected.outcome, final.outcome),
        ("draft", expected.draft, judgement.draft.outcome),
        ("review", expected.review, judgement.review.finding),
    ):
        if word is not None and word != actual:
            yield Mismatch(what, word, actual.value)
    for what, names, items in (
        ("reasons", expected.reasons, [(reason.rule, reason.code) for reason in final.reasons]),
        ("missing", expected.missing, final.missing),
        ("referrals", expected.referrals, final.referrals),
        ("conditions", expected.conditions, final.conditions),
    ):
        if names is not None and not _names_exactly(names, items):
            yield Mismatch(what, _listed(names), _listed(f"{rule} ({other})" for rule, other in items))
    for what, number, term, unit in (
        ("annual_rate", expected.annual_rate, final.terms.annual_rate, Unit.RATIO),
        ("payment", expected.payment, final.terms.payment, Unit.MONEY),
        ("apr", expected.apr, final.disclosure.apr, Unit.RATIO),
        ("amount_financed", expected.amount_financed, final.disclosure.amount_financed, Unit.MONEY),
    ):
        if number is not None:
            yield from _value_mismatch(what, number, Unknown() if term is None else term, unit)
    figures = {figure.name: figure for figure in final.figures}
    for name, value in expected.values.items():
        if figure := figures.get(name):
            yield from _value_mismatch(name, value, figure.value, figure.unit)
        elif name in policy.values:
            yield Mismatch(name, _written(value), "nothing, as no rule needed it in this case")
        else:
            yield Mismatch(name, _written(value), f"no such value; {suggest(name, policy.values)}")


def _names_exactly(names: Sequence[str], items: Sequence[tuple[str, str]]) -> bool:
    """Say whether the names cover the items and nothing else, in any order. An item goes by two names."""
    wanted = {name.casefold() for name in names}
    spellings = [{name.casefold() for name in item} for item in items]
    return all(wanted & spelt for spelt in spellings) and wanted <= set().union(*spellings)


def _value_mismatch(
    what: str, wanted: Decimal | bool | str, actual: Result, unit: Unit
) -> Iterator[Mismatch]:
    if isinstance(wanted, Decimal) and not isinstance(actual, Unknown | bool | str):
        if not _agrees(wanted, actual, unit):
            yield Mismatch(what, _written(wanted), write_number(actual, unit, limit=wanted))
    elif _written(wanted) != _written(actual, unit):
        yield Mismatch(what, _written(wanted), _written(actual, unit))


def _agrees(wanted: Decimal, actual: Number, unit: Unit) -> bool:
    """A quotient may never end, so it is compared at the places written: at least cents, or tenths of 1%."""
    if isinstance(actual, Decimal):
        return wanted == actual
    places = max(-int(wanted.as_tuple().exponent), 2 if unit is Unit.MONEY else 3)
    return wanted == round_half_up(actual, places)


def _recourse_mismatches(
    expected: Expected, application: Application, policy: Policy, day: date
) -> Iterator[Mismatch]:
    """The search for plans is most of a decision's time, so it is run only for a case that asks."""
    if expected.plans is None and expected.counteroffer is None:
        return
    decision = pipeline.decide(application, policy, today=day).to_dict()
    if expected.plans is not None:
        yield from _plan_mismatches(expected.plans, decision["recourse"]["plans"])
    if (wanted := expected.counteroffer) is not None:
        terms = decision["counteroffer"]["terms"] if decision["counteroffer"] else {}
        offered = {term: Decimal(value) for term, value in terms.items() if value is not None}
        if not (wanted.items() <= offered.items() if wanted else not offered):
            yield Mismatch("counteroffer", _say_offer(wanted), _say_offer(offered))


def _say_offer(terms: Mapping[str, Decimal]) -> str:
    return _listed(f"{term} {plain(value)}" for term, value in terms.items())


def _plan_mismatches(wanted: Sequence[ExpectedPlan], offered: Sequence[Mapping[str, Any]]) -> list[Mismatch]:
    plans = [
        {step["action"]: step["amount"] and Decimal(step["amount"]) for step in plan["steps"]}
        for plan in offered
    ]
    found = all(any(_is_plan(expected, plan) for plan in plans) for expected in wanted)
    if found and (wanted or not plans):
        return []
    return [Mismatch("plans", _listed(map(_say_plan, wanted)), _listed(map(_say_plan, plans)))]


def _is_plan(expected: ExpectedPlan, plan: ExpectedPlan) -> bool:
    return expected.keys() == plan.keys() and all(expected[action] in (None, plan[action]) for action in plan)


def _say_plan(plan: ExpectedPlan) -> str:
    return " + ".join(
        action if amount is None else f"{action} {plain(amount)}" for action, amount in plan.items()
    )


def _grounds(expected: Expected, judgement: pipeline.Judgement, policy: Policy) -> Iterator[str]:
    """Give the rules that did not pass, and those that the case named, with the figures that they read."""
    final = judgement.review.final
    lists = (expected.reasons, expected.missing, expected.referrals, expected.conditions)
    named = {name for names in lists for name in names or ()}
    for result in final.rules:
        reason = policy.rule[result.rule].reason
        if result.status in UNMET or named & {result.rule, reason and reason.code}:
            detail = (
                say_comparison(result.comparison)
                if result.comparison
                else policy.rule[result.rule].require.text
            )
            if result.unknown is not None:
                detail = ", ".join(
                    [*(f"{key} is not given" for key in result.unknown.lacks), *result.unknown.causes]
                )
            yield f"rule {result.rule}, {result.status.replace('_', ' ')}: {detail}"
    yield from (f"exception {waiver.exception} waived {waiver.rule}" for waiver in final.waivers)
    yield from (f"reviewer: {ground.text}" for ground in judgement.review.grounds)
    yield "values: " + _listed(f"{f.name} {_written(f.value, f.unit)}" for f in final.figures)


def _written(value: Result, unit: Unit = Unit.NUMBER) -> str:
    if isinstance(value, Unknown):
        return "unknown"
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else write_number(value, unit)


def _listed(words: Iterable[str]) -> str:
    return ", ".join(words) or "none"
