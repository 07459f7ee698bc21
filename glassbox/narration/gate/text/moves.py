"""Levers that are said in two parts, as in `raise your income`."""

from collections.abc import Sequence
from itertools import pairwise

from glassbox.domain.plans import Lever
from glassbox.narration.gate.text.lexicon import vocabulary
from glassbox.narration.gate.text.marks import WISHES, Mark, Sentence, tags_of
from glassbox.narration.gate.text.words import texts_of


def mark_moves(sentences: Sequence[Sentence]) -> None:
    """Join "raise" or "lessen" to the thing raised or lessened, and mark the lever that the two make."""
    for sentence in sentences:
        words = texts_of(sentence.words)
        for before, mark in pairwise(sentence.marks):
            if before.number and before.next_word == "down" and words & {"put", "putting"}:
                mark.tags |= {"lever"}  # "Put $950 down."
        for mark in sentence.marks:
            if "debt" in mark.topics and mark.next_word in ("down", "off") and words & {"pay", "paying"}:
                mark.tags, mark.topics = mark.tags | {"lever"}, mark.topics | {Lever.PAY_OFF_DEBT}
            way = "raise" if "raise" in mark.tags else "lessen" if "lessen" in mark.tags else None
            if way is None or mark.tags & {"lever", "high", "low"} or not (moved := moved_by(mark, sentence)):
                continue
            lever = next((to for of, to in vocabulary()["moves"][way].items() if of in moved.topics), "")
            wished = sentence.context & WISHES or "verb" in mark.tags
            # "Your score must rise by 20" tells of a gap; "raise your score" is advice.
            gap = moved.first < mark.first and "must" in tags_of(sentence.left_of(mark))
            gap |= "transitive" in mark.tags and lever != Lever.ADD_INCOME and mark.next_word[:1] == "$"
            if lever and wished and not gap and not _is_an_effect(mark, sentence):
                mark.tags |= {"lever"}
                mark.topics |= {lever, way}
                moved.topics |= {lever, way}
        sentence.tags = tags_of(sentence.marks)


def moved_by(mark: Mark, sentence: Sentence) -> Mark | None:
    left, right = sentence.around(mark)
    ahead = next((m for m in right if m.topics or m.tags & {"by", "to", "limit", "and", "would"}), None)
    if ahead and ahead.topics and mark.gap_to(ahead) <= 4 and mark.next_word != "for":
        return ahead
    behind = [m for m in left if m.topics - {"application"}]
    return behind[-1] if behind and behind[-1].gap_to(mark) <= 4 and "transitive" not in mark.tags else None


def _is_an_effect(mark: Mark, sentence: Sentence) -> bool:
    """In "a longer term would lower your payments", the second verb asks for nothing."""
    left = tags_of(sentence.left_of(mark)[-1:])
    follows = left & {"would", "to", "will", "purpose"} and "lever" in tags_of(sentence.before(mark))
    return "which" in left or bool(follows)
