"""Advice must be one of the plans that were verified, and the whole of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from glassbox.domain.findings import Outcome
from glassbox.domain.plans import PROVIDE, Lever
from glassbox.narration.gate.checks.unknown_advice import unknown_advice
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.grammar import commands
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    LEVERS,
    OUTCOMES,
    STANCES,
    WISHES,
    Mark,
    Sentence,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.text.words import texts_of
from glassbox.narration.gate.truth.quantity import EFFECT, GAP, LIMIT, MOVE, RESHAPING, VALUE, Quantity
from glassbox.narration.gate.truth.record import Record

_UNVERIFIED = "unverified"

_THEM = ("it", "that", "them", "this", "these", "those")
_LONGEST_OPTION = 200

# One course of action: the marks that tell of it, each in its sentence.
Option = list[tuple[Sentence, Mark]]


class Asked(NamedTuple):
    mention: Mark
    figures: list[Mark]


def check_advice(sentences: Sequence[Sentence], record: Record, meanings: Meanings) -> Iterator[Fault]:
    plans = [{step.action for step in plan.steps} - {PROVIDE} for plan in record.plans]
    unverified = "No verified plan asks for this. " + (
        f"The first is: {_say(record, 0)}" if plans else "This decision has no plan."
    )
    for option in _options(sentences, meanings):
        asked = _levers_asked(option, record, meanings)
        told = _plans_told(option, asked, plans, meanings)
        for lever, (mention, figures) in asked.items():
            fitting = {index for index, levers in enumerate(plans) if lever in levers}
            if "soon" in mention.tags:
                fitting = {n for n in fitting if any(step.amount == 1 for step in record.plans[n].steps)}
            for figure in figures:
                fitting &= {truth.plan for truth in meanings[figure] if truth.lever == lever}
            if not fitting:
                yield mention.fault(Kind.ADVICE, unverified, *figures)
            elif not any(n in told and _adds_up(n, figures, meanings, record) for n in fitting):
                message = f"This is only part of a verified plan: {_say(record, min(fitting))}"
                yield mention.fault(Kind.ADVICE, message, *figures)
    for sentence in unknown_advice(sentences, record, meanings) if record.for_applicant else ():
        yield sentence.marks[0].fault(Kind.ADVICE, unverified, sentence.marks[-1])


def _plans_told(
    option: Option, asked: dict[str, Asked], plans: Sequence[set[str]], meanings: Meanings
) -> set[int]:
    """Return the plans of which every step is given, with that plan's own figure or with none."""
    moves = {(t.lever, t.plan) for _, mark in option for t in meanings.get(mark, ()) if t.role == MOVE}
    bare = asked.keys() - {lever for lever, _ in moves}
    whole = {n for n, levers in enumerate(plans) if all((lever, n) in moves for lever in levers - bare)}
    figures = [meanings[mark] for _, mark in option if mark in meanings]
    payments = [ts for ts in figures if all(t.role == EFFECT and t.topics == {"payment"} for t in ts)]
    paid = {truth.plan for truths in payments for truth in truths}
    return {n for n in whole if not paid or n in paid or plans[n].isdisjoint(RESHAPING)}


def _options(sentences: Sequence[Sentence], meanings: Meanings) -> Iterator[Option]:
    """Part the courses of action at an "or", a new item, or a new sentence that does not add to the last."""
    option: Option = []
    for sentence in sentences:
        first, earlier = sentence.marks[0], option[-1][0] if option else sentence
        if sentence.item:
            rival = sentence.topics & topics_of([mark for _, mark in option]) & LEVERS
            rival |= (first.tags | earlier.marks[-1].tags) & {"or"}
            goes_on = "both" in sentence.lead or not (rival or sentence.lead & {"or", "option", "any"})
        else:
            continues = first.first == sentence.first and bool(first.tags & {"lever", "and", "then"})
            adds = bool(sentence.tags & {"also", "both"} or "both" in earlier.tags)
            goes_on = continues or adds or "lever" not in sentence.tags
        if not goes_on or len(option) > _LONGEST_OPTION:
            yield option
            option = []
        for place, mark in enumerate(sentence.marks):
            other = "or" in mark.tags and tags_of(sentence.marks[place : place + 7]) & {"lever", "number"}
            if other or (mark in meanings and _is_a_rival(mark, option, meanings)):
                yield option
                option = []
            option.append((sentence, mark))
    yield option


def _is_a_rival(figure: Mark, option: Option, meanings: Meanings) -> bool:
    """A plan has one sum for each lever, so a second sum opens another plan."""
    own = _sums(meanings[figure])
    others = (_sums(meanings[mark]) for _, mark in option if mark in meanings)
    return any(own.isdisjoint(other) and dict(own).keys() & dict(other).keys() for other in others)


def _sums(truths: Sequence[Quantity]) -> set[tuple[str | None, int | None]]:
    """Return the levers and plans whose whole sum a figure is, if it can be nothing else."""
    sure = all(truth.lever and not truth.partial for truth in truths)
    return {(truth.lever, truth.plan) for truth in truths if sure and truth.role == MOVE}


def _levers_asked(option: Option, record: Record, meanings: Meanings) -> dict[str, Asked]:
    """Return each lever that an option asks for."""
    asked: dict[str, Asked] = {}
    for sentence, mark in option:
        levers = _levers_of(mark, sentence, meanings) if mark in meanings else []
        if not (levers or "lever" in mark.tags) or _is_ruled_out(mark, sentence, record):
            continue
        if "lever" in mark.tags:
            if _is_advice(mark, sentence, record, meanings):
                asked.setdefault(min(mark.topics & LEVERS, default=_UNVERIFIED), Asked(mark, []))
        else:
            lever = next((lever for lever in levers if lever in asked), levers[0])
            follows = any(truth.role == EFFECT and truth.lever in asked for truth in meanings[mark])
            if lever in asked or not follows:
                asked.setdefault(lever, Asked(mark, [])).figures.append(mark)
    return asked


def _levers_of(figure: Mark, sentence: Sentence, meanings: Meanings) -> list[str]:
    """Return the levers that a figure sets: "a 72-month term could work" is advice with no verb."""
    truths, left = meanings[figure], sentence.left_of(figure)
    moves = [truth.lever for truth in truths if truth.role == MOVE and truth.lever]
    if all(truth.plan is not None for truth in truths):
        return moves
    if figure.next_word in ("short", "shy", "under", "below", "too") and any(t.role == GAP for t in truths):
        return []  # "You are one month short."
    balance = all("monthly" in truth.never and "debt" in truth.topics for truth in truths)
    if Lever.PAY_OFF_DEBT in topics_of(sentence.before(figure)) and (balance or Lever.PAY_OFF_DEBT in moves):
        return moves or [Lever.PAY_OFF_DEBT]
    smaller = any(t.lever == Lever.LOWER_AMOUNT for m in left[-2:] for t in meanings.get(m, ()))
    if smaller and figure.previous_word == "over" and all(truth.role != VALUE for truth in truths):
        return moves  # "$5,000 over 72 months."
    clause = tags_of(sentence.clause_of(figure))
    hopeful = sentence.context & {"may", "would", "advise", "option", "result", "if", "lever"}
    if not hopeful or clause & {"limit", "high", "cause", "must", "we"} or "instead" in tags_of(left[-2:]):
        return []
    limits = [t for t in truths if t.role == LIMIT and t.standing and t.standing.names & {"amount", "term"}]
    if any(truth.plan is None and truth.role == VALUE for truth in truths):
        return [lever for lever in moves if lever in topics_of(sentence.before(figure))]
    return moves or [
        Lever.LONGER_TERM if "term" in t.topics and t.unit == "months" else Lever.LOWER_AMOUNT for t in limits
    ]


def _is_ruled_out(mark: Mark, sentence: Sentence, record: Record) -> bool:
    """A lever that is asked about, or said to do too little, is not advised."""
    before, later = sentence.before(mark), sentence.after(mark)
    said = texts_of(sentence.words_before(mark))
    words = {word.text for word in sentence.words if word.start > mark.start}
    left = tags_of(sentence.left_of(mark))
    asks = sentence.question and not left & {"you", "advise", "try"}
    asks = asks or "whether" in left or bool(said & group("wondering"))
    if asks and not any(m.unit for m in sentence.marks):
        return True
    # "We cannot promise it" is said of advice, and takes nothing from it.
    noes = [m for m in sentence.marks if "not" in m.tags and not m.tags & {"instead", "until"}]
    noes = [m for m in noes if not _denied_by(m, sentence) & {"promise", "offer"}]
    for no in noes:
        low, high = sorted((no.first, mark.first))
        between = tags_of([m for m in sentence.marks if low < m.first < high])
        spent = _denied_by(no, sentence)
        parted = between & {"but", "break", "colon", "if"}
        if no in before and not parted and not spent & (OUTCOMES | STANCES):
            return True
        if no in later and not spent & (STANCES - {"good"} | {"lever"}):
            hopeful = between & {"result", "good", "low", "approve", "and", "with", "break", "colon", "if"}
            if not hopeful or between >= {"would", "but"} or said & group("searches"):
                return True
    if any(m.tags & {"approve", "approval", "reapply"} and not m.negated for m in later):
        return False
    if sentence.opening == "even" or "unchanged" in sentence.tags:
        return "result" not in sentence.tags
    stays = any(m.tags & {"would", "will"} and m.next_word == "still" for m in later)
    partly = ("only" in words and words & group("portions")) or (stays and tags_of(later) & ADVERSE)
    # Of several reasons, to say what a lever would do for one holds out no approval.
    named = not record.plans and topics_of(later) & record.at_issue - {"amount"}
    several = len(record.verdict.reasons) > 1 and mark.topics & LEVERS and "weak" not in mark.tags
    return bool(partly or (several and (named or "but" in tags_of(later))))


def _denied_by(no: Mark, sentence: Sentence) -> frozenset[str]:
    return tags_of([mark for mark in sentence.right_of(no) if mark.negated])


def _is_advice(mark: Mark, sentence: Sentence, record: Record, meanings: Meanings) -> bool:
    """Tell advice from an account of the request, of a gap, or of what happens next."""
    outcome, (left, right) = record.verdict.outcome, sentence.around(mark)
    wished = (
        mark.previous_word in {"", *group("openers")}
        or commands(sentence)
        or sentence.context & WISHES
        or sentence.item
        or ("is", "to") in pairwise(word.text for word in sentence.words_before(mark)[-4:])
    )
    if "given" in mark.tags and mark.previous_word not in ("a", "another", "second"):
        return False
    if not wished or "cause" in tags_of(left) or (not record.for_applicant and not record.plans):
        return False
    paid = "debt" in topics_of(right[:3]) or "number" in tags_of(right[:3]) or mark.next_word in _THEM
    slow = mark.previous_word == "to" and "too_high" in tags_of(left[-2:])
    if slow or ("ordinary" in mark.tags and not paid):
        return False  # One can "clear" much besides a debt, and a loan can take "too long to pay off".
    if "lessen" in mark.topics and Lever.PAY_OFF_DEBT in mark.topics:
        return not any(truth.role in (GAP, LIMIT) for m in right for truth in meanings.get(m, ()))
    if "weak" in mark.tags:
        given = [meanings[m] for m in right if m in meanings and mark.gap_to(m) <= 2]
        asked = any(t.role == VALUE and "amount" in t.topics for t in given[0]) if given else True
        asked = asked or any(t.role == GAP for t in given[0])
        return outcome is Outcome.DENY and not asked and "not" not in tags_of(left)
    if outcome is Outcome.APPROVE and "habit" in mark.tags:
        return False
    if outcome is Outcome.APPROVE and Lever.PAY_OFF_DEBT in mark.topics:
        ours = tags_of(sentence.before(mark)) & {"we", "will", "you"} == {"we", "will"}
        return "debt" in topics_of(right) and not (ours and record.pays_off)
    if Lever.WAIT in mark.topics and (outcome is not Outcome.DENY or mark.next_word in ("is", "can")):
        return any(m.number for m in right)
    return True


def _adds_up(index: int, figures: Sequence[Mark], meanings: Meanings, record: Record) -> bool:
    """A payoff that is given debt by debt must give every one."""
    truths = [t for figure in figures for t in meanings[figure] if t.plan == index and t.role == MOVE]
    if not truths or not all(truth.partial for truth in truths):
        return True
    payoff = next(step for step in record.plans[index].steps if step.action == Lever.PAY_OFF_DEBT)
    return len(figures) >= len(payoff.targets)


def _say(record: Record, index: int) -> str:
    return record.audience.say_plan(record.plans[index])
