"""From rule results to an outcome. The adjudicator and the blind reviewer both go by this one table."""

from collections.abc import Sequence
from decimal import Decimal

from glassbox.domain import discrepancies
from glassbox.domain.apr import MONTH
from glassbox.domain.findings import (
    UNMET,
    Disclosure,
    Note,
    Outcome,
    Reason,
    RuleResult,
    Status,
    Terms,
    Unknown,
    Verdict,
    Waiver,
)
from glassbox.domain.money import EXACT, ZERO, Number, round_half_up
from glassbox.policies.arithmetic import apr
from glassbox.policies.evaluator import Scope
from glassbox.policies.missing import missing
from glassbox.policies.model import Policy
from glassbox.policies.standard import is_level


def reach_verdict(policy: Policy, scope: Scope, results: Sequence[RuleResult], *, strict: bool) -> Verdict:
    """Weigh one result for each rule, given in the policy's order.

    A strict verdict lets no exception waive a hard rule, and refers a case in which one waived any other.
    """
    open_results: list[RuleResult] = []
    conditions: dict[str, Note] = {}
    for result in results:
        if result.status in UNMET:
            if (rule := policy.rule[result.rule]).before_funding and rule.needs:
                conditions.setdefault(rule.needs, Note(rule.id, rule.needs))
            else:
                open_results.append(result)
    reasons, waivers, doubts = _apply_exceptions(policy, scope, open_results, strict=strict)
    terms, unknowns = _terms(scope)
    disclosure, unsettled = _disclosure(policy, scope, terms)
    unknowns = [(r.rule, r.unknown) for r in open_results if r.unknown is not None] + unknowns
    unknowns += unsettled + _identity_alerts(scope)
    failed = [policy.rule[result.rule] for result in open_results if result.status is Status.FAIL]
    wanted = missing(policy, scope, open_results, unknowns + doubts) if open_results or unknowns else ()
    referrals = [Note(rule.id, rule.refer) for rule in failed if rule.refer]
    if scope.facts.get("discrepancies"):
        # Under any policy, and whatever a plan or a patch takes as verified.
        found = (scope.fact(f"{key}.finding") for key in scope.fact("discrepancies"))
        referrals += [Note("documents", discrepancies.in_words(finding)) for finding in found]
    # What a table did not offer is a reason already, and nothing for a person to look into.
    said = {policy.tables[r.rule].not_offered.causes[0] for r in reasons if r.rule in policy.tables}
    for name, unknown in unknowns:
        if causes := [cause for cause in unknown.causes if cause not in said]:
            referrals.append(Note(name, f"It could not be worked out: {causes[0]}"))

    if reasons:
        outcome = Outcome.DENY
    elif any(rule.needs for rule in failed) or any(unknown.lacks for _, unknown in unknowns):
        outcome = Outcome.INCOMPLETE
    elif referrals or (strict and waivers):
        outcome = Outcome.REFER
    else:
        outcome = Outcome.APPROVE
    return Verdict(
        outcome=outcome,
        terms=terms,
        disclosure=disclosure,
        reasons=reasons,
        missing=wanted,
        conditions=tuple(conditions.values()),
        referrals=tuple(referrals),
        waivers=waivers,
        rules=tuple(results),
        figures=tuple(scope.figures.values()),
        reads=scope.take_reads(),
        assumptions=tuple(scope.assumptions),
    )


def judge_strictly(policy: Policy, scope: Scope) -> Verdict:
    """Evaluate every rule, and give the strict verdict."""
    return reach_verdict(policy, scope, [rule.evaluate(scope) for rule in policy.rules], strict=True)


def is_held_up(scope: Scope) -> bool:
    """Say whether a file is incomplete whatever the policy's rules give, and on any terms."""
    unpriced = scope.facts.get("prepaid_finance_charges", ZERO) is None
    return unpriced or bool(_identity_alerts(scope))


def _apply_exceptions(
    policy: Policy, scope: Scope, results: Sequence[RuleResult], *, strict: bool
) -> tuple[tuple[Reason, ...], tuple[Waiver, ...], list[tuple[str, Unknown]]]:
    """Sort failed rules into reasons and waivers, and name the exceptions that might have applied."""
    reasons, waivers, doubts = [], [], []
    for result in results:
        if result.status is not Status.FAIL or (rule := policy.rule[result.rule]).reason is None:
            continue
        offered = () if strict and rule.hard else policy.exceptions
        answers = {e.id: e.when.run(scope) for e in offered if rule.id in e.waives}
        if granted := next((name for name, answer in answers.items() if answer is True), None):
            waivers.append(Waiver(rule.id, granted))
        else:
            reasons.append(Reason(rule.id, rule.reason.code, rule.reason.text, result.comparison))
            doubts += [(name, answer) for name, answer in answers.items() if isinstance(answer, Unknown)]
    reasons.sort(key=lambda reason: not policy.rule[reason.rule].hard)
    return tuple(reasons), tuple(waivers), doubts


def _terms(scope: Scope) -> tuple[Terms, list[tuple[str, Unknown]]]:
    parts = {
        "loan_amount": scope.fact("loan_amount"),
        "term_months": scope.fact("term_months"),
        "annual_rate": scope.value("annual_rate"),
        "payment": scope.value("payment"),
    }
    known: dict[str, Number] = {}
    unknowns = []
    for name, part in parts.items():
        if isinstance(part, Unknown):
            unknowns.append((name, part))
        elif part < 0:
            unknowns.append((name, Unknown(causes=("it is below zero",))))
        else:
            known[name] = part
    amount, months, payment = known.get("loan_amount"), known.get("term_months"), known.get("payment")
    terms = Terms(
        amount if isinstance(amount, Decimal) else None,
        known.get("annual_rate"),
        None if months is None else int(months),
        None if payment is None else round_half_up(payment),
    )
    return terms, unknowns


def _disclosure(policy: Policy, scope: Scope, terms: Terms) -> tuple[Disclosure, list[tuple[str, Unknown]]]:
    """Work out the `apr` and `amount_financed` of `standard.yaml`, even if a policy has its own."""
    charges = scope.fact("prepaid_finance_charges") if "prepaid_finance_charges" in scope.facts else ZERO
    days = scope.fact("first_period_days") if "first_period_days" in scope.facts else MONTH
    if unknowns := [("apr", part) for part in (charges, days) if isinstance(part, Unknown)]:
        return Disclosure(None, None), unknowns
    amount, rate, months, payment = terms
    financed = None if amount is None else EXACT.subtract(amount, charges)
    if financed is None or rate is None or months is None or payment is None:
        return Disclosure(None, financed), []
    if not charges and days == MONTH and is_level(policy.values["payment"].node):
        return Disclosure(round_half_up(rate, 4), financed), []
    found = apr(financed, payment, Decimal(months), Decimal(days))
    return Disclosure(None if isinstance(found, Unknown) else round_half_up(found, 4), financed), []


def _identity_alerts(scope: Scope) -> list[tuple[str, Unknown]]:
    """15 USC 1681c-1(h): under any policy, an alert holds up credit until identity is checked."""
    people = scope.facts.get("applicants")
    alerted = (
        [key for key in people if scope.facts.get(f"{key}.identity_alert")] if type(people) is tuple else []
    )
    return [
        ("identity_alert", Unknown(lacks=(f"{key}.identity_verified",)))
        for key in alerted
        if scope.fact(f"{key}.identity_alert") and scope.fact(f"{key}.identity_verified") is not True
    ]
