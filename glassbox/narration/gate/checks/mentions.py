"""Which rules a text names, at all or as reasons."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from glassbox.domain.money import Unit
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.text.lexicon import composed, suggested, vocabulary
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    OUTCOMES,
    STANCES,
    WISHES,
    Mark,
    Sentence,
    plain_topics_of,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.truth.quantity import VALUE
from glassbox.narration.gate.truth.record import Record

_AGAINST = ADVERSE | {"cause", "effect", "high", "low", "not", "deny", "limit", "must", "need"}
_NO_LEVERS = frozenset({"dti", "ltv", "residual", "income_history"})
_TERMS = frozenset({"amount", "term"})
_MEASURED = frozenset({"debt", "income", "dti", "ltv", "residual", "score", "delinquency", "income_history"})


def rules_spoken_of(
    sentences: Sequence[Sentence], record: Record, meanings: Meanings, *, as_reasons: bool
) -> set[str]:
    """Return the rules that a text names. One that only advice or a list of sources touches is no reason."""
    named: set[str] = set()
    said: set[str] = set()
    strict = as_reasons and record.for_applicant
    for sentence in sentences:
        clauses = _grounds(sentence) if strict else sentence.clauses
        marks = [mark for clause in clauses for mark in clause]
        topics = topics_of(marks) | _implied(sentence, clauses, record, as_reasons=as_reasons)
        if strict:
            # "The trouble is the car. It is not worth enough."
            own = _said(sentence, clauses)
            topics |= suggested(own | said if "it" in sentence.tags else own)
            topics, said = topics - _TERMS | _terms_faulted(sentence, clauses), own
            named.update(_faulted_through_a_part(clauses, record))
        elif record.for_applicant and "amount" not in plain_topics_of(marks):
            topics -= {"amount"}
        named.update(standing.rule for standing in record.named(topics))
        named.update(_named_by_figures(sentence, marks, meanings, as_reasons=as_reasons))
    return named


def _implied(
    sentence: Sentence, clauses: Sequence[list[Mark]], record: Record, *, as_reasons: bool
) -> frozenset[str]:
    """Return the measures that the topics of some clauses make together, or hint at in a complaint."""
    marks = [mark for clause in clauses for mark in clause]
    # The debts and income of "too little income left after debts" do not also name the ratio.
    leftover_fails = any("residual" in standing.names for standing in record.failed)
    rest = [c for c in clauses if not (leftover_fails and "residual" in topics_of(c))]
    rest = [_unpraised(clause) for clause in rest] if as_reasons and record.for_applicant else rest
    spare = topics_of([mark for clause in rest for mark in clause])
    made = composed(spare.difference(vocabulary()["measures"]))
    # To recite the income and the payment is not to say that one is too much for the other.
    units = {mark.unit for mark in marks if mark.number}
    if as_reasons and units == {Unit.MONEY} and not sentence.context & (_AGAINST | {"versus"}):
        made -= {"dti"}
    if not (tags_of(marks) | sentence.lead) & _AGAINST:
        return made
    # The "credit report" that shows late payments is not the score.
    if any({"credit", "delinquency"} <= topics_of(c) and "and" not in tags_of(c[1:]) for c in clauses):
        spare -= {"credit"}
    return made.union(*(vocabulary()["hints"].get(topic, ()) for topic in spare))


def _named_by_figures(
    sentence: Sentence, counted: Sequence[Mark], meanings: Meanings, *, as_reasons: bool
) -> Iterator[str]:
    """A rule's value names it wherever it stands, and its other figures only among the marks that count."""
    for mark in sentence.marks:
        if mark.number is None:
            continue
        truths = [t for t in meanings.get(mark, ()) if mark in counted or t.role == VALUE]
        judged = as_reasons and tags_of(sentence.clause_of(mark)) & (STANCES | {"limit"})
        asked_for = any(truth.standing is None and truth.topics & _TERMS for truth in truths)
        if judged or (not asked_for and (mark.unit or mark.number.value > 12)):
            yield from (truth.standing.rule for truth in truths if truth.standing)


def _unpraised(clause: list[Mark]) -> list[Mark]:
    """Leave out what hints at no reason: "your credit is good", or the bills of "late on bills"."""
    tags = tags_of(clause)
    praised = any(mark.praises for mark in clause)
    if praised and not tags & (_AGAINST | {"would", "number"}):
        return []
    topics = topics_of(clause)
    if "delinquency" in topics and "income" not in topics and "and" not in tags_of(clause[1:]):
        return [mark for mark in clause if "debt" not in mark.topics]
    return clause


def _terms_faulted(sentence: Sentence, clauses: Sequence[Sequence[Mark]]) -> frozenset[str]:
    """Any letter gives the amount and the term, so words about other things do not make them reasons."""
    own = [
        clause
        for clause in clauses
        if topics_of(clause) & _TERMS - topics_of([m for m in clause if "vague" in m.tags])
        or not (topics_of(clause) & _MEASURED or any(m.unit == Unit.RATIO for m in clause))
    ]
    marks = [mark for clause in own for mark in clause]
    plain = plain_topics_of(marks)
    judged = topics_of(marks) if tags_of(marks) & (STANCES | {"adverse"}) else frozenset()
    blamed = plain if (tags_of(marks) | sentence.lead) & {"limit", "cause", "effect"} else frozenset()
    return (judged | blamed | suggested(_said(sentence, own))) & _TERMS


def _faulted_through_a_part(clauses: Sequence[Sequence[Mark]], record: Record) -> Iterator[str]:
    """To fault what goes into one failed rule, and into no other, is to give that rule."""
    for clause in clauses:
        against = any(
            m.tags & (ADVERSE | {"high", "low"}) or (m.negated and "good" in m.tags) for m in clause
        )
        # "The loan is too large" does not say for what.
        topics = plain_topics_of(clause) - {"amount"}
        for topic in topics if against else ():
            rules = [s.rule for s in record.failed if topic in s.names or topic in s.parts]
            yield from rules if len(rules) == 1 else ()


def _said(sentence: Sentence, clauses: Sequence[Sequence[Mark]]) -> set[str]:
    said: set[str] = set()
    for clause in sentence.clauses:
        if clause in clauses and not any(mark.praises for mark in clause):
            # The "month" of "$900 a month" is no length of time.
            rates = {m.end for m in clause if "monthly" in m.tags and m.previous_word[-1:].isdigit()}
            said.update(word.text for word in sentence.words_beside(clause[0]) if word.end not in rates)
            said.update(f"+{topic}" for topic in topics_of(clause))
            said.update(mark.unit for mark in clause if mark.unit)
    return said


def _grounds(sentence: Sentence) -> list[list[Mark]]:
    kept, advising, listing = [], False, False
    wished = sentence.item or "lever" in tags_of(sentence.marks[:2]) or sentence.context & WISHES
    for clause in sentence.clauses:
        tags = tags_of(clause)
        told = takewhile(lambda m: not m.tags & {"cause", "too_high"}, clause)
        advises = (wished or "number" in tags) and any(
            "lever" in m.tags and "weak" not in m.tags for m in told
        )
        advising = bool(advises) or (
            advising and not tags & {"but", "cause", "break", "adverse", "too_low", "too_high"}
        )
        telling = _AGAINST - {"not", "deny"} | {"number", "adverse", "colon", "which", "it"}
        listing = listing or "looked" in tags
        if (listing and not sentence.tags & telling) or _is_excused(clause):
            continue
        # "That would mend the shortfall in collateral" owns that there is one.
        mended = next((clause[n:] for n, m in enumerate(clause) if "result" in m.tags), [])
        owned = mended if tags_of(mended) & ADVERSE else []
        facts = [m for m in clause if m in owned or (m.topics & _NO_LEVERS and "lever" not in m.tags)]
        kept.append(facts if advising else list(clause))
    return kept


def _is_excused(clause: Sequence[Mark]) -> bool:
    """`It had nothing to do with your score` gives no reason."""
    return (
        any(mark.negated and mark.tags & {"effect", "cause"} for mark in clause[:3])
        and not tags_of(clause) & OUTCOMES
    )


def gestures_at_the_reason(sentence: Sentence, record: Record) -> bool:
    """A sole reason cannot be taken for another, so any complaint within its field gives it."""
    marks = [mark for clause in _grounds(sentence) for mark in _unpraised(clause)]
    said = _said(sentence, [clause for clause in sentence.clauses if not set(clause).isdisjoint(marks)])
    return bool(said & record.field) and any(_complains(mark, sentence) for mark in marks)


def _complains(mark: Mark, sentence: Sentence) -> bool:
    """`Too long`, `not enough`, `more than we do`, `we do not offer`, but not `over 36 months`."""
    ours = "we" in tags_of(sentence.right_of(mark)) and mark.tags & {"high", "low"}
    lacks = (mark.negated and "good" in mark.tags) or ("not" in mark.tags and mark.previous_word == "do")
    return bool(mark.tags & (ADVERSE | {"limit"}) or ours or lacks)
