"""What a model is told of one speaker's work: the finding, and a line for each thing behind it.

INVARIANT: a brief is made from a Dossier alone, and a rule that read a proxy is named without its figures.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from glassbox.agents import intake
from glassbox.agents.explanation import Audience
from glassbox.agents.phrases import ACTIONS, counted, in_words, listed, say_standing, say_terms
from glassbox.domain.findings import (
    Assessment,
    Comparison,
    Finding,
    Outcome,
    RuleResult,
    Status,
    Verdict,
)
from glassbox.domain.money import ZERO, Unit, dollars, say_number
from glassbox.domain.narration import Speaker
from glassbox.domain.plans import Counteroffer
from glassbox.engine.dossier import Dossier
from glassbox.narration.reads import Reads
from glassbox.policies.missing import name_fact

_ANALYSTS_FIND = {
    Status.PASS: "the application meets the {} rules",
    Status.FAIL: "the application does not meet the {} rules",
    Status.UNKNOWN: "the {} rules could not all be checked",
    Status.NOT_APPLICABLE: "no {} rule applies",
}
_OPEN = (Status.FAIL, Status.UNKNOWN)
_DUE = "is a condition, to be met before funding"
_APPLICANT_HEARS = {
    Outcome.APPROVE: "approved",
    Outcome.DENY: "not approved",
    Outcome.INCOMPLETE: "no decision yet, as something is missing",
    Outcome.REFER: "no decision yet",
}


class Line(NamedTuple):
    """One note. `facts` are the taxonomy's names for what it rests on; advice and gaps rest on none.

    A text names a line by naming its `rule`, or by using one of its `cues`.
    No model is sent one that is `withheld`.
    """

    topic: str
    detail: str
    facts: frozenset[str] = frozenset()
    rule: str | None = None
    cues: tuple[str, ...] = ()
    decides: bool = True
    verbatim: bool = False
    label: str = ""
    withheld: bool = False
    # Figures that a proxy went into. A template gives them, but a model is not told that there are any.
    unsent: str = ""

    @property
    def name(self) -> str:
        return in_words(self.rule) if self.rule else self.label or self.topic.lower()

    def __str__(self) -> str:
        return f"{self.topic}: {self.detail}"


class Brief(NamedTuple):
    """`kind` is the finding in one word, and `grounds` are the rules or counts that make it what it is.

    `setting` names facts that the finding needs but no line offers, so that no text could cite them.
    """

    speaker: Speaker
    kind: str
    finding: str
    lines: tuple[Line, ...]
    grounds: tuple[str, ...] = ()
    setting: frozenset[str] = frozenset()

    @property
    def sent(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if not line.withheld)

    @property
    def essence(self) -> str:
        """Two briefs have the same finding if this is the same, whatever their figures."""
        return f"{self.kind} ({', '.join(self.grounds)})"


def brief_for(dossier: Dossier, speaker: Speaker) -> Brief:
    """That a rule on military coverage applies at all shows who is covered, so its lines are withheld."""
    brief, policy = _brief(dossier, speaker), dossier.policy
    read = ((rule.id, part) for rule in policy.rules for part in (rule.require, rule.when) if part)
    covert = {rule for rule, part in read if "applicants.mla_covered" in policy.may_read(part.node)}
    lines = tuple(line._replace(withheld=line.rule in covert) for line in brief.lines)
    unsent = frozenset[str]().union(*(line.facts for line in lines if line.withheld))
    offered = (line.facts for line in lines if not line.withheld)
    return brief._replace(lines=lines, setting=brief.setting | unsent.difference(*offered))


def _brief(dossier: Dossier, speaker: Speaker) -> Brief:
    match speaker:
        case Speaker.INTAKE:
            return _intake(dossier)
        case Speaker.AFFORDABILITY | Speaker.RISK | Speaker.COLLATERAL:
            return _analyst(dossier, dossier.assessments[speaker])
        case Speaker.ADJUDICATOR:
            return _adjudicator(dossier)
        case Speaker.REVIEWER:
            return _reviewer(dossier)
        case Speaker.RECOURSE:
            return _recourse(dossier)
        case Speaker.EXPLANATION:
            return _explanation(dossier)


def _intake(dossier: Dossier) -> Brief:
    sizes = intake.sizes(dossier.facts)
    lines = [
        Line("Received", size, frozenset({name}), cues=(name[:-1],), label=name)
        for name, size in sizes.items()
    ]
    finding = f"the application was taken in with its {listed(sizes)}" if sizes else "nothing was taken in"
    return Brief(Speaker.INTAKE, "taken_in", finding, tuple(lines), tuple(sizes.values()))


def _analyst(dossier: Dossier, assessment: Assessment) -> Brief:
    reads, finding = Reads(dossier, assessment.figures), assessment.finding
    due = [r for r in assessment.rules if r.status in _OPEN and dossier.policy.rule[r.rule].before_funding]
    deciding = [r for r in assessment.rules if r.status is finding and r not in due]
    others = [
        r for r in assessment.rules if r.status not in (finding, Status.NOT_APPLICABLE) and r not in due
    ]
    lines = [_check(result, reads)._replace(decides=result.status is finding) for result in deciding + others]
    lines += (Line(f"{in_words(r.rule)} check", _DUE, rule=r.rule, decides=False) for r in due)
    if finding in (Status.UNKNOWN, Status.NOT_APPLICABLE):  # These rest on a lack, which cannot be erased.
        lines = [line._replace(facts=frozenset()) for line in lines]
    words = _ANALYSTS_FIND[finding].format(assessment.agent)
    grounds = tuple(result.rule for result in deciding)
    idle = (r for r in assessment.rules if r.status is Status.NOT_APPLICABLE)
    setting = reads.behind(key for result in idle for key in result.reads)
    return Brief(Speaker(assessment.agent), finding, words, tuple(lines), grounds, setting)


def _check(result: RuleResult, reads: Reads) -> Line:
    facts, check = reads.behind(result.reads), f"{in_words(result.rule)} check"
    proxies = reads.proxies(facts)
    if result.unknown is not None:
        lacks = [name_fact(reads.taxonomy, key) for key in result.unknown.lacks]
        detail = f"waits for the {listed(lacks)}" if lacks else "could not be worked out"
        return Line(check, detail, rule=result.rule)
    if result.comparison and not proxies:
        return Line(result.comparison.label, say_standing(result.comparison), facts, result.rule)
    detail = {Status.PASS: "passes", Status.FAIL: "fails"}.get(result.status, "does not apply")
    if proxies and result.status is Status.FAIL:
        detail += f", and it read the {listed(proxies)}"
    return Line(check, detail, facts, result.rule, unsent=_standing(result.comparison))


def _adjudicator(dossier: Dossier) -> Brief:
    draft = dossier.draft
    reads = Reads(dossier, draft.figures)
    lines = [*_reasons(draft, reads), *_missing(draft)]
    for rule, exception in draft.waivers:
        detail = f"the {in_words(exception)} exception waives the {in_words(rule)} check"
        lines.append(Line("Waiver", detail, rule=rule))
    for rule, text in draft.referrals:
        lines.append(Line("Needs a person", f"the {in_words(rule)} check ({text.rstrip('.')})", rule=rule))
    if draft.outcome is Outcome.APPROVE:
        lines += _approval(draft, reads)
    finding = f"the draft is to {ACTIONS[draft.outcome]}"
    return Brief(Speaker.ADJUDICATOR, draft.outcome, finding, tuple(lines), _rules_failed(draft))


def _reviewer(dossier: Dossier) -> Brief:
    review, draft, final = dossier.review, dossier.draft, dossier.review.final
    read = Reads(dossier, final.figures).behind_verdict(final) - set(dossier.policy.neutral)
    verdict, cues = f"to {ACTIONS[final.outcome]}", ("permissible", "verdict")
    lines = [Line("Verdict on permissible facts alone", verdict, read, cues=cues, label="permissible facts")]
    lines += (
        Line("Ground", g.text, frozenset(g.facts), g.rule, () if g.rule else ("price",))
        for g in review.grounds
    )
    fate = "goes to a person" if review.finding is Finding.DISAGREED else f"is {review.finding}"
    if final.outcome is Outcome.INCOMPLETE:
        lines = [line._replace(facts=frozenset()) for line in lines]
    finding = f"the draft to {ACTIONS[draft.outcome]} {fate}"
    offered = (line.facts for line in lines)
    setting = Reads(dossier, draft.figures).behind_verdict(draft).difference(*offered)
    return Brief(
        Speaker.REVIEWER, review.finding, finding, tuple(lines), (draft.outcome, final.outcome), setting
    )


def _recourse(dossier: Dossier) -> Brief:
    recourse, final = dossier.recourse, dossier.review.final
    if recourse.kind == "none":
        return Brief(Speaker.RECOURSE, "none", "no way back is needed", ())
    reads = Reads(dossier, final.figures)
    behind = {result.rule: reads.behind(result.reads) for result in final.rules}
    lines = [Line("Gap", gap.text, behind[gap.rule], gap.rule) for gap in recourse.gaps]
    for rule, _ in recourse.blockers:
        lines.append(Line("Blocker", f"the open levers do not clear {in_words(rule)}", behind[rule], rule))
    if recourse.plans:
        lines.append(_plan("First plan", " ".join(step.text for step in recourse.plans[0].steps)))
    if recourse.counteroffer:
        lines.append(_offer(recourse.counteroffer))
    if not recourse.exhaustive:
        caution = "the search met its limit, so another plan may exist"
        lines.append(Line("Caution", caution, cues=("search",), decides=False))
    finding = f"found {counted(len(recourse.plans), 'plan')}" if recourse.plans else "no plan was found"
    return Brief(
        Speaker.RECOURSE, "plans" if recourse.plans else "blocked", finding, tuple(lines), (recourse.kind,)
    )


def _explanation(dossier: Dossier) -> Brief:
    final = dossier.review.final
    reads = Reads(dossier, final.figures)
    lines: list[Line] = []
    if final.outcome is Outcome.APPROVE:
        lines += _approval(final, reads)
    elif final.outcome is Outcome.INCOMPLETE:
        lines += _missing(final)
    elif final.outcome is Outcome.REFER:
        lines.append(Line("Next step", "a person reviews the application", cues=("review",), decides=False))
    else:
        audience, recourse = Audience(dossier.policy, dossier.facts), dossier.recourse
        lines += _reasons(final, reads, [r.rule for r in final.reasons if audience.hides_rule(r.rule)])
        if offer := recourse.counteroffer:
            lines += [_offer(offer), *_conditions("The offer is subject to", offer.verdict)]
        if recourse.plans:
            lines.append(_plan("Way back", audience.say_plan(recourse.plans[0])))
    finding = _APPLICANT_HEARS[final.outcome]
    return Brief(Speaker.EXPLANATION, final.outcome, finding, tuple(lines), _rules_failed(final))


def _approval(verdict: Verdict, reads: Reads) -> Iterator[Line]:
    yield Line(
        "Terms", say_terms(verdict.terms), cues=(dollars(verdict.terms.amount or ZERO),), decides=False
    )
    if (apr := verdict.disclosure.apr) is not None and apr != verdict.terms.annual_rate:
        yield Line("APR", say_number(apr, Unit.RATIO), cues=("apr",), decides=False)
    yield from _conditions("Needed before funding", verdict)
    met = f"every {'other ' * bool(verdict.waivers or verdict.conditions)}rule is met"
    yield Line(
        "Policy", met, reads.behind_verdict(verdict), cues=("rule", "requirement"), label="the rules met"
    )


def _reasons(verdict: Verdict, reads: Reads, private: Iterable[str] = ()) -> Iterator[Line]:
    results = {result.rule: result for result in verdict.rules}
    for rule, _, text, comparison in verdict.reasons:
        facts, detail = reads.behind(results[rule].reads), text.rstrip(".")
        figures = "" if rule in private else _standing(comparison)
        if figures and not reads.proxies(facts):
            detail, figures = f"{detail} ({figures})", ""
        yield Line("Reason", detail, facts, rule, unsent=figures)


def _standing(comparison: Comparison | None) -> str:
    return f"{comparison.label}: {say_standing(comparison)}" if comparison else ""


def _missing(verdict: Verdict) -> Iterator[Line]:
    items = ((rule, text.rstrip(".")) for rule, text in verdict.missing)
    return (Line("Missing", text, rule=rule, cues=(text.casefold(),)) for rule, text in items)


def _conditions(topic: str, verdict: Verdict) -> Iterator[Line]:
    items = ((rule, text.rstrip(".")) for rule, text in verdict.conditions)
    return (Line(topic, text, rule=rule, cues=(text.casefold(),), decides=False) for rule, text in items)


def _offer(offer: Counteroffer) -> Line:
    return Line(
        "Counteroffer", say_terms(offer.verdict.terms), cues=("counteroffer", "offer you"), decides=False
    )


def _plan(topic: str, steps: str) -> Line:
    """A plan was verified as it is worded, so a model may place it but not reword it."""
    steps = steps.rstrip(".")
    return Line(topic, steps, cues=(steps.casefold(),), decides=False, verbatim=True)


def _rules_failed(verdict: Verdict) -> tuple[str, ...]:
    return tuple(reason.rule for reason in verdict.reasons)
