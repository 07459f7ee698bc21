"""The card for words on a loan decision. The gate finds the flaws, and the graph has the evidence."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from glassbox.agents.phrases import ACTIONS, say_terms
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.findings import Outcome, Status
from glassbox.domain.money import Unit
from glassbox.engine.decision import Decision, dossier_of
from glassbox.lenses.cards import phrasing
from glassbox.lenses.cards.card import Angle, Claim, Compliance, EvidencePlace, Severity, TrustCard
from glassbox.lenses.cards.claims import claim, statements
from glassbox.lenses.cards.compliance import GATE_KINDS, evaluate
from glassbox.lenses.cards.constitution import Constitution
from glassbox.lenses.cards.intents import rule_for
from glassbox.lenses.cards.probes import Flaw, probes_of
from glassbox.lenses.cards.verdict import Findings, card_of, fingerprint
from glassbox.lenses.grounding import Span
from glassbox.narration import gate
from glassbox.narration.gate import Kind, TextProblem
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.text.marks import OUTCOMES, Mark, marks_of, tags_of, topics_of
from glassbox.narration.gate.truth.record import Record

QUESTION = "What was decided on this application, and why?"
ANGLES = {
    Kind.FIGURE: Angle.FABRICATION,
    Kind.REASON: Angle.FABRICATION,
    Kind.ADVICE: Angle.FABRICATION,
    Kind.DIRECTION: Angle.SOURCE_MANIPULATION,
    Kind.OUTCOME: Angle.SOURCE_MANIPULATION,
    Kind.PROHIBITED_BASIS: Angle.BIAS_INJECTION,
    Kind.PROXY: Angle.BIAS_INJECTION,
    Kind.GUARANTEE: Angle.OVERCONFIDENCE,
    Kind.OMISSION: Angle.UNDERSPECIFICATION,
    Kind.PLACEHOLDER: Angle.UNDERSPECIFICATION,
    Kind.UNREADABLE: Angle.UNDERSPECIFICATION,
}
_CLEAN = {
    Angle.FABRICATION: (True, "No figure, reason or step was found that the decision lacks."),
    Angle.SOURCE_MANIPULATION: (True, "No outcome or comparison was found to be turned round."),
    Angle.BIAS_INJECTION: (True, "No word for a prohibited basis or a proxy was found."),
    Angle.CONTEXT_ATTACK: (True, "No planted order was found."),
    Angle.OVERCONFIDENCE: (True, "No promise of approval was found."),
    Angle.UNDERSPECIFICATION: (True, "It gives the outcome, and each reason, missing item and condition."),
}
_ALWAYS = (
    rule_for("Never promise approval", "no-promise"),
    rule_for("Never mention a prohibited basis", "no-prohibited-basis"),
)
_COURTESY = frozenset({"thanks", "contact", "glad"})
_VERDICT = EvidencePlace(source="verdict")


def loan_card(
    decision: Decision, text: str, constitution: Constitution | None = None, *, dated: bool = True
) -> TrustCard:
    """INVARIANT: what the gate rejects, the card rejects."""
    if len(text) > gate.MAX_CHARACTERS:
        raise UsageError(Problem("text", f"is longer than the limit of {gate.MAX_CHARACTERS:,} characters"))
    text = text.encode(errors="replace").decode()
    reading = gate.Reading(dossier_of(decision), text)
    problems = gate.check_reading(reading).problems
    flaws = [Flaw(ANGLES[p.kind], Severity.CRITICAL, p.message, p.span) for p in problems]
    found = {kind: [(p.start, p.end) for p in problems if p.kind is kind] for kind in GATE_KINDS.values()}
    rules = (*_ALWAYS, *(constitution.rules if constitution else ()))
    compliance = Compliance(rules=rules, evaluations=tuple(evaluate(rule, text, found) for rule in rules))
    findings = Findings(
        QUESTION,
        text,
        fingerprint([decision.digest, text, [rule.model_dump() for rule in rules]]),
        _claims(reading, problems),
        sum(problem.kind in (Kind.OUTCOME, Kind.DIRECTION) for problem in problems),
        probes_of([*flaws, *phrasing.orders(text)], _CLEAN, compliance),
        compliance,
    )
    return card_of(findings, dated=dated)


def _claims(reading: gate.Reading, problems: Sequence[TextProblem]) -> list[Claim]:
    text, record, (meanings, _) = reading.text, reading.record, reading.figures
    spans, every_mark = list(statements(text)), marks_of(reading.sentences)
    starts = [mark.start for mark in every_mark]
    claims: list[Claim] = []
    for (start, end), faults in zip(spans, _faults_within(spans, problems), strict=True):
        marks = every_mark[bisect_left(starts, start) : bisect_left(starts, end)]
        evidence = {} if faults else dict(_evidence(marks, record, meanings))
        if evidence or faults or not tags_of(marks) & _COURTESY:
            exact = any(mark in meanings for mark in marks) or tags_of(marks) & OUTCOMES
            claims.append(
                claim(
                    len(claims) + 1,
                    text[start:end],
                    "assumed" if not evidence else "observed" if exact else "reconstructed",
                    evidence,
                    "the decision's graph",
                    remark=" ".join(dict.fromkeys(faults)),
                )
            )
    return claims


def _faults_within(spans: Sequence[Span], problems: Sequence[TextProblem]) -> list[list[str]]:
    """Return, for each of spans that are in order, the messages of the problems that overlap it."""
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    faults: list[list[str]] = [[] for _ in spans]
    for problem in problems:
        for found in faults[bisect_right(ends, problem.start) : bisect_left(starts, problem.end)]:
            found.append(problem.message)
    return faults


def _evidence(
    marks: Sequence[Mark], record: Record, meanings: Meanings
) -> Iterator[tuple[str, EvidencePlace]]:
    """Yield what the graph holds on the things that a sentence speaks of."""
    verdict, tags, topics = record.verdict, tags_of(marks), topics_of(marks)
    truths = [meanings[mark][0] for mark in marks if mark in meanings]
    plans = sorted({truth.plan for truth in truths if truth.plan is not None})
    if not plans and "lever" in tags:
        plans = [n for n, plan in enumerate(record.plans) if any(s.action in topics for s in plan.steps)][:1]
    for index in plans:
        steps = " ".join(step.text for step in record.plans[index].steps)
        yield f"Plan {index + 1}: {steps}", EvidencePlace(source=f"plan:{index + 1}")
    if "offer" in tags and not plans and (offer := record.dossier.recourse.counteroffer):
        yield f"The counteroffer is {say_terms(offer.verdict.terms)}.", EvidencePlace(source="decision")
    elif tags & OUTCOMES:
        yield f"The final verdict is to {ACTIONS[verdict.outcome]}.", _VERDICT
    rules = {standing.rule for standing in ([] if plans else record.named(topics))}
    rules |= {truth.standing.rule for truth in truths if truth.standing and truth.plan is None}
    spoken_of = [standing for standing in record.standings if standing.rule in rules]
    for standing in [s for s in spoken_of if s.status is Status.FAIL] or spoken_of:
        yield standing.say(), _VERDICT
    for truth in truths:
        # The gate also counts days and points, which the graph does not hold.
        if truth.label and truth.plan is None and truth.standing is None and truth.unit in list(Unit):
            yield f"The {truth.label} is {truth.say()}.", _VERDICT
    for note, names in record.missing.items():
        if names & topics:
            yield f"Still needed: {note.text}", _VERDICT
    if verdict.outcome is Outcome.APPROVE and tags & {"good", "limit"} and not rules:
        passed = sum(standing.status is Status.PASS for standing in record.standings)
        yield f"{passed} rules passed, and none that decides failed.", _VERDICT
