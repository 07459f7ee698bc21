"""A decision's quantities, arranged so that a number is held only to the few that it could be."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from glassbox.domain.money import Unit
from glassbox.narration.gate.text.numbers import POINTS, Stated
from glassbox.narration.gate.truth.quantity import MOVE, Quantity


class Pool:
    def __init__(self, truths: Sequence[Quantity]) -> None:
        self.all = truths
        self.of_rules = [truth for truth in truths if truth.standing]
        self.moves = [truth for truth in truths if truth.role == MOVE]
        self.topics = frozenset[str]().union(*(truth.topics for truth in truths))
        self._by_size = sorted((abs(truth.value), place) for place, truth in enumerate(truths))
        self._by_unit: dict[str, Pool] = {}

    def in_unit(self, unit: str | None) -> "Pool":
        """A number with no unit may have any, and points may be those of a score."""
        if unit is None:
            return self
        if unit not in self._by_unit:
            units = (POINTS, Unit.NUMBER) if unit == POINTS else (unit,)
            self._by_unit[unit] = Pool([truth for truth in self.all if truth.unit in units])
        return self._by_unit[unit]

    def near(self, number: Stated) -> list[Quantity]:
        """Return the truths of about a number's size, in their own order."""
        places = set()
        for low, high in number.ranges():
            first, last = (
                bisect_left(self._by_size, (low,)),
                bisect_right(self._by_size, (high, len(self.all))),
            )
            places |= {place for _, place in self._by_size[first:last]}
        return [self.all[place] for place in sorted(places)]
