"""A review band lies between two rules' limits: one that refers, and one that denies."""

from collections.abc import Sequence
from itertools import pairwise

from glassbox.domain.findings import Comparison, Status
from glassbox.domain.money import Unit
from glassbox.narration.gate.text.marks import Sentence, tags_of
from glassbox.narration.gate.text.numbers import Stated
from glassbox.narration.gate.truth.record import Record


def mark_bands(sentences: Sequence[Sentence], record: Record) -> None:
    """Settle "within the 45% to 50% band" where it is true, so that neither end is read as a lone limit."""
    bands = [
        sorted((near.comparison, far.comparison), key=lambda comparison: comparison.limit)
        for near in record.failed
        for far in record.named(near.names)
        if near.refers and near.comparison and far.comparison and far.status is Status.PASS
    ]
    for sentence in sentences if bands else ():
        for low, high in pairwise(mark for mark in sentence.marks if mark.number):
            joined = low.gap_to(high) <= 1 and high.previous_word not in (",", "versus", "against")
            if joined and any(_ends(low.number, a, 1) and _ends(high.number, b, -1) for a, b in bands):
                inside = [m for m in sentence.left_of(low)[-3:] if "firm" in m.tags and not m.negated]
                for mark in (*inside, low, high):
                    mark.tags, mark.number = frozenset({"plain"}), None
        sentence.tags = tags_of(sentence.marks)


def _ends(number: Stated | None, comparison: Comparison, inwards: int) -> bool:
    """A band of scores below 610 may be said to end at 609."""
    limit, unit = float(comparison.limit), comparison.unit
    if number is None or number.unit not in (None, unit):
        return False
    value = round((number if number.unit else number.taken_as(unit, limit)).value, 9)
    return value == limit or (unit is Unit.NUMBER and value == limit + inwards)
