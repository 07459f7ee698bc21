"""What a person may decide: never past a hard rule or a gap, and only for true reasons."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from glassbox.agents.recourse.levers import least_amount
from glassbox.domain.application import Application
from glassbox.domain.errors import GlassboxError, Problem, printable, suggest
from glassbox.domain.findings import UNMET, Figure, Reason, Status, Verdict
from glassbox.domain.money import Unit
from glassbox.engine import pipeline, report
from glassbox.graph.schema import Role
from glassbox.policies.loading import reason_catalogue
from glassbox.policies.model import Policy
from glassbox.policies.verdict import judge_strictly


class RulingError(GlassboxError):
    """A ruling that the policy does not let anyone make."""


class NewTerms(NamedTuple):
    """What a person changes. A part left None stays as it stands."""

    amount: Decimal | None = None
    term_months: int | None = None
    annual_rate: Decimal | None = None


class Grounds(NamedTuple):
    """A ruling's terms and reasons as JSON, and the rules that it sets aside or rests on."""

    terms: report.Json
    reasons: list[report.Json]
    rules: list[str]
    conditions: list[report.Json]


def approval(application: Application, policy: Policy, terms: NewTerms) -> Grounds:
    """Test every rule again at the terms to be approved, since a higher rate can break a hard limit."""
    verdict = _judge(application, policy, terms)
    unmet = [policy.rule[r.rule] for r in verdict.rules if r.status in UNMET]
    unmet = [rule for rule in unmet if not rule.before_funding]
    if hard := [rule.id for rule in unmet if rule.hard]:
        fix = "deny, or give terms at which it passes"
        raise RulingError(
            *(Problem("outcome", f"no one may approve past the hard rule `{r}`", fix) for r in hard)
        )
    if verdict.missing or None in verdict.terms:
        message = "no one may approve while a paper or a fact is missing"
        raise RulingError(Problem("outcome", message, "submit the completed application, with `supersedes`"))
    return Grounds(
        report.disclosed_terms(verdict), [], [rule.id for rule in unmet], report.notes(verdict.conditions)
    )


def policy_rate(application: Application, policy: Policy, amount: Decimal, term_months: int) -> str | None:
    """Return the rate that the policy itself sets for an amount and a term, as a ruling would show it."""
    verdict = _judge(application, policy, NewTerms(amount, term_months))
    rate: str | None = report.terms(verdict.terms)["annual_rate"]
    return rate


def denial(
    application: Application, policy: Policy, codes: Sequence[str], found: Mapping[str, str]
) -> Grounds:
    """`codes` are those of rules that failed. `found` gives evidence for each code that no rule tests.

    12 CFR 1002.9(b)(2): the reasons must be the principal ones, and the ones really used.
    """
    verdict = _judge(application, policy, NewTerms())
    failed = _failed(verdict, policy)
    true = sorted({reason.code for reason in failed})
    fix = f"the rules that failed give: {', '.join(true)}" if true else "no rule failed, so use `own_reasons`"
    if not codes and not found:
        raise RulingError(Problem("reason_codes", "a denial needs its reasons", fix))
    if false := [code for code in codes if code not in true]:
        raise RulingError(Problem("reason_codes", f"`{printable(false[0])}` is not true of this file", fix))
    if left_out := [reason.code for reason in verdict.reasons if reason.code not in codes]:
        raise RulingError(Problem("reason_codes", f"leaves out the principal reason `{left_out[0]}`", fix))
    untested = _left_to_a_person(policy)
    if unknown := [code for code in found if code not in untested]:
        message = f"`{printable(unknown[0])}` is no Regulation B reason that this policy leaves to a person"
        raise RulingError(Problem("own_reasons", message, suggest(unknown[0][:60], untested)))
    given = [reason for reason in failed if reason.code in codes]
    own = [
        {"rule": None, "code": code, "text": reason_catalogue()[code].text}
        | {"value": None, "limit": None, "detail": None, "evidence": evidence}
        for code, evidence in found.items()
    ]
    return Grounds(
        report.disclosed_terms(verdict),
        report.reasons(given) + own,
        [r.rule for r in given] + list(found),
        [],
    )


def reason_codes(application: Application, policy: Policy) -> report.Json:
    """List a denial's choices: the codes of rules that `failed`, and those for a person's `own` reasons."""
    verdict = _judge(application, policy, NewTerms())
    principal = {reason.code for reason in verdict.reasons}
    failed = {reason.code: reason.text for reason in _failed(verdict, policy)}
    return {
        "failed": [
            {"code": code, "text": text, "required": code in principal} for code, text in failed.items()
        ],
        "own": [{"code": code, "text": reason_catalogue()[code].text} for code in _left_to_a_person(policy)],
    }


def _failed(verdict: Verdict, policy: Policy) -> list[Reason]:
    return [
        Reason(rule.id, rule.reason.code, rule.reason.text, result.comparison)
        for result in verdict.rules
        if result.status is Status.FAIL and (rule := policy.rule[result.rule]).reason and rule.reason
    ]


def _left_to_a_person(policy: Policy) -> list[str]:
    tested = {rule.reason.code for rule in policy.rules if rule.reason}
    return [code for code in reason_catalogue() if code not in tested]


def _judge(application: Application, policy: Policy, terms: NewTerms) -> Verdict:
    assert application.received is not None
    graph, _ = pipeline.open_file(application, policy, application.received)
    changed = {"loan_amount": terms.amount, "term_months": terms.term_months}
    facts = dict(policy.blinded(graph.view(Role.BLIND_REVIEWER).values()))
    lowered = terms.amount is not None and terms.amount < application.loan.amount
    if lowered and terms.amount and terms.amount < (least_amount(facts) or application.loan.amount):
        message = "would not cover the debts that this loan pays off, with its fees and add-ons"
        raise RulingError(Problem("terms.amount", message, "submit a changed application, with `supersedes`"))
    facts |= {key: Decimal(value) for key, value in changed.items() if value is not None}
    scope = policy.scope(facts, application.received)
    if terms.annual_rate is not None:
        label = policy.values["annual_rate"].label
        scope.figures["annual_rate"] = Figure("annual_rate", label, terms.annual_rate, Unit.RATIO, ())
    return judge_strictly(policy, scope)
