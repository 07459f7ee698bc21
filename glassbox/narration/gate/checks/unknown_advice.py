"""Advice that names no lever. It needs no vocabulary: it is known by its shape."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from glassbox.domain.findings import Outcome
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.text.grammar import commands
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    GENERIC,
    Mark,
    Sentence,
    plain_topics_of,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.truth.quantity import VALUE
from glassbox.narration.gate.truth.record import Record

_HARMLESS = frozenset({"contact", "provide", "need", "rights", "deny", "staff"})
_SUPPOSED = ("you", "your", "a", "an", "someone")
_POINTERS = ("", ".", "it", "that", "this", "these", "one", "any", "do")


def unknown_advice(sentences: Sequence[Sentence], record: Record, meanings: Meanings) -> Iterator[Sentence]:
    earlier = False
    for sentence in sentences:
        truths = [truth for mark in sentence.marks for truth in meanings.get(mark, ())]
        planned = any(truth.plan is not None or truth.role != VALUE for truth in truths)
        # What follows a plan may speak of it in any words.
        refers = earlier and sentence.opening in ("that", "this", "it", "either", "each", "both", "any")
        earlier = earlier or "lever" in sentence.tags or any(truth.plan is not None for truth in truths)
        if not planned and not refers and _advises(sentence, record):
            yield sentence


def _advises(sentence: Sentence, record: Record) -> bool:
    """A sentence has the shape of advice, yet names no lever and nothing harmless, such as a call."""
    marks, tags = sentence.marks, sentence.tags
    urgings = [mark for mark in marks if mark.tags & {"advise", "try"}]
    named = plain_topics_of(marks) - GENERIC
    foreign = sentence.strange or named - record.at_issue or (urgings and named)
    if not foreign or tags & {"lever", "not", "colon"}:
        return False
    denied, ordered = record.verdict.outcome is Outcome.DENY, commands(sentence)
    if "lessen" in tags and (named or not ordered):
        return False
    # "The payment would fit your budget" tells of a check that passed.
    told = sentence.question or "but" in tags or ("payment" in marks[0].topics and not sentence.strange)
    if denied and not told and any(map(_holds_out_hope, marks, marks[1:])):
        return True
    if tags & _HARMLESS or any(mark.next_word in _POINTERS for mark in urgings):
        return False
    if urgings:
        return "reapply" not in tags and any(_urges(mark, sentence) for mark in urgings)
    if record.verdict.outcome is Outcome.APPROVE or "reapply" in marks[0].tags:
        return False
    if ordered:  # A short one is a courtesy, and one with figures is a sum.
        errand = denied and len(sentence.words) > 4 and "number" not in tags
        return errand or bool(tags & {"reapply", "future", "purpose", "result", "approve"})
    if sentence.opening.endswith("ing") and not sentence.opening.endswith("thing"):
        hopes = tags & {"would", "may", "result", "approve"}
        return bool(hopes) and not tags & (ADVERSE | {"high", "rebuff"})
    supposes = any(word.text == "if" and then.text in _SUPPOSED for word, then in pairwise(sentence.words))
    hopeful = tags & {"result", "approve", "able", "limit"}
    return denied and supposes and "reapply" not in tags and bool(hopeful)


def _holds_out_hope(modal: Mark, verb: Mark) -> bool:
    """`... would solve it`, `... may be enough`."""
    mends = verb.tags & {"result", "approve", "firm", "ample"} and modal.gap_to(verb) <= 2
    return bool(modal.tags & {"may", "would"} and mends) and modal.next_word != "have"


def _urges(mark: Mark, sentence: Sentence) -> bool:
    """There is no advice in "what we consider safe", nor in "any income you could show"."""
    if "ordinary" in mark.tags:
        ours = tags_of(sentence.left_of(mark)[-2:]) == {"we", "able"}  # "We can consider an exception."
        return not ours and mark.previous_word in {"", *group("openers"), *group("urging")}
    return "advise" in mark.tags or not (topics_of(sentence.left_of(mark)) or mark.next_word == "afford")
