"""The three analysts: affordability, risk and collateral.

They differ only in which of the policy's rules are theirs, and none sees another's work.
"""

from datetime import date

from glassbox.agents.phrases import in_words, listed, say_comparison
from glassbox.domain.findings import UNMET, Analyst, Assessment, RuleResult, Status
from glassbox.graph.schema import FactClass, Facts
from glassbox.policies.evaluator import facts_read
from glassbox.policies.missing import name_fact
from glassbox.policies.model import Policy

_SEVERITY = {Status.NOT_APPLICABLE: 0, Status.PASS: 1, Status.UNKNOWN: 2, Status.FAIL: 3}
_OPENINGS = {
    Status.PASS: "The application meets the {} rules.",
    Status.FAIL: "The application does not meet the {} rules.",
    Status.UNKNOWN: "The {} rules could not all be checked.",
    Status.NOT_APPLICABLE: "No {} rule applies to this application.",
}


def assess(agent: Analyst, facts: Facts, *, policy: Policy, day: date) -> Assessment:
    """Evaluate every one of this analyst's rules, whatever the ones before it gave."""
    scope = policy.scope(facts, day)
    results = tuple([rule.evaluate(scope) for rule in policy.rules_of[agent]])
    reads: list[str] = []
    finding = Status.NOT_APPLICABLE
    for result in results:
        reads += result.reads
        status = result.status
        if status in UNMET and policy.rule[result.rule].before_funding:
            status = Status.PASS
        if _SEVERITY[status] > _SEVERITY[finding]:
            finding = status
    return Assessment(
        agent=agent,
        finding=finding,
        rules=results,
        figures=tuple(scope.figures.values()),
        cites=tuple(facts_read(reads, scope.figures, facts)),
        assumptions=tuple(scope.assumptions),
    )


def rationale(assessment: Assessment, policy: Policy) -> str:
    sentences = [_OPENINGS[assessment.finding].format(assessment.agent)]
    plain_passes = []
    for result in sorted(assessment.rules, key=lambda result: -_SEVERITY[result.status]):
        if result.comparison is None and result.status is Status.PASS:
            plain_passes.append(in_words(result.rule))
        elif result.status is not Status.NOT_APPLICABLE:
            sentences.append(_say_result(result, assessment, policy))
    if plain_passes:
        checks = "check passes" if len(plain_passes) == 1 else "checks pass"
        sentences.append(f"The {listed(plain_passes)} {checks}.")
    return " ".join(sentences)


def _say_result(result: RuleResult, assessment: Assessment, policy: Policy) -> str:
    check = f"The {in_words(result.rule)} check"
    if policy.rule[result.rule].before_funding and result.status is not Status.PASS:
        return f"{check} is a condition, to be met before funding."
    if result.unknown is not None:
        if lacks := [name_fact(policy.taxonomy, key) for key in result.unknown.lacks]:
            return f"{check} waits for the {listed(lacks)}."
        return f"{check} could not be worked out: {result.unknown.causes[0]}."
    if result.comparison and result.status is Status.FAIL and policy.rule[result.rule].refer:
        return f"{say_comparison(result.comparison)} That calls for a person's review."
    if result.comparison:
        return say_comparison(result.comparison)
    figures = {figure.name: figure for figure in assessment.figures}
    read = (policy.taxonomy.type_of(key) for key in facts_read(result.reads, figures, assessment.cites))
    if proxies := [fact.label for fact in read if fact and fact.fact_class is FactClass.PROXY_RISK]:
        return f"{check} fails; it read the {listed(proxies)}."
    return f"{check} fails."
