"""Finding positions that reach a goal and ask no more than needed: one lever alone, then mixed."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from glassbox.agents.recourse.bounds import APPROVE, DENY, INCOMPLETE, REFER, Bounds, Ranges
from glassbox.agents.recourse.effort import Effort
from glassbox.agents.recourse.levers import Levers, Position
from glassbox.agents.recourse.payoff import Payoff
from glassbox.domain.plans import Lever

MAX_MIXED = 2
_MAX_BOXES = 200
_MAX_PAYOFFS_A_BOX = 300
_GOALS = (APPROVE, REFER, INCOMPLETE)
_HARDEST_FIRST = (
    *(Lever.ADD_INCOME, Lever.WAIT, Lever.PAY_OFF_DEBT),
    *(Lever.LARGER_DOWN_PAYMENT, Lever.LOWER_AMOUNT, Lever.LONGER_TERM),
)
# Go part of the way with the first lever, and the rest with the second. The easiest pairs come first.
_BLENDS = (
    (Lever.LONGER_TERM, Lever.PAY_OFF_DEBT),
    (Lever.LONGER_TERM, Lever.LOWER_AMOUNT),
    (Lever.LONGER_TERM, Lever.LARGER_DOWN_PAYMENT),
    (Lever.LOWER_AMOUNT, Lever.PAY_OFF_DEBT),
    (Lever.LARGER_DOWN_PAYMENT, Lever.PAY_OFF_DEBT),
    (Lever.LONGER_TERM, Lever.ADD_INCOME),
    (Lever.LOWER_AMOUNT, Lever.ADD_INCOME),
    (Lever.LARGER_DOWN_PAYMENT, Lever.ADD_INCOME),
    (Lever.ADD_INCOME, Lever.PAY_OFF_DEBT),
)

_Box = dict[Lever, tuple[int, int]]


class Search:
    def __init__(self, levers: Levers) -> None:
        self._levers = levers
        self.effort = Effort()

    def positions(self) -> list[Position]:
        """Return each lever's smallest move that works alone, then up to two that mix levers."""
        singles = {lever: notch for lever in self._levers.open if (notch := self.smallest(lever, {}, _GOALS))}
        found: list[Position] = [{lever: notch} for lever, notch in singles.items()]
        best = min(map(self._levers.rank, found), default=DENY)
        # Where a plan waits only for a missing value, it asks less than any move that gets round the value.
        for goal in [best] if best == INCOMPLETE else _GOALS:
            if goal == best:
                return found + _first_new(self._blends(singles, goal), found)
            if start := self._anywhere(goal):
                orders = (_HARDEST_FIRST, _HARDEST_FIRST[::-1])
                return found + _first_new((self._trimmed(start, order, goal) for order in orders), found)
        return found

    def immovable(self, rules: Collection[str]) -> list[str]:
        """Name those of `rules` that surely deny wherever the levers are, or else at each far end tried."""
        levers, box = self._levers, self._whole_box()
        if sure := [r for r in levers.bounds({}, levers.open).sure_to_deny(self._ranges(box)) if r in rules]:
            return sure
        ends = {lever: high for lever, (_, high) in box.items()} | {Lever.PAY_OFF_DEBT: levers.every_debt}
        tried = [levers.verdict(position) for position in [ends, *({lever: ends[lever]} for lever in ends)]]
        return [rule for rule in rules if all(rule in [r.rule for r in verdict.reasons] for verdict in tried)]

    def smallest(
        self, lever: Lever, held: Position, goals: Iterable[int], most: int | None = None
    ) -> int | None:
        """Return the smallest move of `lever`, 0 included, for the first of `goals` that any move reaches."""
        if lever is Lever.PAY_OFF_DEBT:
            masks = (Payoff(self._levers, held, goal, self.effort).least_cash() for goal in goals)
            return next((mask for mask in masks if mask is not None), None)
        bounds, size = self._levers.bounds(held, [lever]), self._levers.dials[lever].size
        paid, furthest = held.get(Lever.PAY_OFF_DEBT, 0), size if most is None else min(size, most)
        bounds.keep_within(self._levers.dial_ranges(lever, 0, furthest, paid))
        for goal in goals:
            self.effort.begin_search()
            pending = [(0, furthest)]
            while pending and self.effort.spend():
                low, high = pending.pop()
                if not bounds.allows(self._levers.dial_ranges(lever, low, high, paid), goal):
                    continue
                if low < high:
                    # Most moves are small, so a range that spans magnitudes is split by magnitude.
                    middle = min((low + high) // 2, 8 * low + 511)
                    pending += [(middle + 1, high), (low, middle)]
                elif self._levers.rank({**held, lever: low}) <= goal:
                    return low
        return None

    def _blends(self, singles: Position, goal: int) -> Iterator[Position]:
        for first, second in _BLENDS:
            if first in self._levers.dials and second in self._levers.open:
                size = self._levers.dials[first].size
                whole_way = first is Lever.LONGER_TERM and first not in singles
                part = size if whole_way else singles.get(first, size) // 2
                if part and (rest := self.smallest(second, {first: part}, [goal])):
                    blend = self._trimmed({first: part, second: rest}, [first, second], goal, settled=second)
                    if len(blend) > 1:
                        yield blend

    def _trimmed(
        self, start: Position, order: Iterable[Lever], goal: int, settled: Lever | None = None
    ) -> Position:
        """Shrink each move in turn, until none can be made smaller with the others held."""
        position, least = dict(start), {settled}
        while lever := next((lever for lever in order if position.get(lever) and lever not in least), None):
            notch = self.smallest(lever, position, [goal])
            if notch is not None and self._cost(lever, notch) < self._cost(lever, position[lever]):
                position[lever], least = notch, set()
            least.add(lever)
        return {lever: position[lever] for lever in self._levers.open if position.get(lever)}

    def _cost(self, lever: Lever, notch: int) -> tuple[int, int]:
        return (self._levers.cents(notch), notch.bit_count()) if lever is Lever.PAY_OFF_DEBT else (notch, 0)

    def _anywhere(self, goal: int) -> Position | None:
        whole = self._whole_box()
        found = self._within(whole, goal)
        if found is None and self.effort.cut_short and Lever.LOWER_AMOUNT in whole:
            # An APR is bounded only loosely over a range of amounts, and those can use up the whole search.
            return self._within(whole | {Lever.LOWER_AMOUNT: (0, 0)}, goal)
        return found

    def _within(self, whole: _Box, goal: int) -> Position | None:
        """Find any position that reaches `goal`, by trying the far corner of ever smaller boxes."""
        bounds = self._levers.bounds({}, self._levers.open)
        bounds.keep_within(self._ranges(whole))
        pending = [whole] if bounds.allows(self._ranges(whole), goal) else []
        tried = set()
        for _ in range(_MAX_BOXES):
            if not pending:
                return None
            box = pending.pop()
            corner = {lever: high for lever, (_, high) in box.items()}
            if tuple(corner.values()) not in tried:
                tried.add(tuple(corner.values()))
                if found := self._completed(corner, goal):
                    return found
            if not self._some_payoff_allows(bounds, box, goal):
                continue
            # Split where that rules most out, or else along the lever that has been split least.
            wide = sorted((lever for lever in box if box[lever][0] < box[lever][1]), key=self._share(box))
            splits = [
                [h for h in _halves(box, lever) if bounds.allows(self._ranges(h), goal)] for lever in wide
            ]
            pending += sorted(splits, key=len)[0] if splits else []
        self.effort.cut_short = True
        return None

    def _some_payoff_allows(self, bounds: Bounds, box: _Box, goal: int) -> bool:
        """Rule a box out when rules pull against each other on what to pay off, which no one range shows."""
        levers, pending = self._levers, [(0, 0)]
        self.effort.begin_search()
        for _ in range(_MAX_PAYOFFS_A_BOX):
            if not pending:
                return False
            decided, paid = pending.pop()
            within_cap = not paid or levers.cents(paid) <= levers.max_payoff_cents
            if within_cap and self.effort.spend() and bounds.allows(self._ranges(box, paid, decided), goal):
                if decided == len(levers.debts):
                    return True
                pending += [(decided + 1, paid), (decided + 1, paid | 1 << decided)]
        return True

    def _completed(self, held: Position, goal: int) -> Position | None:
        if Lever.PAY_OFF_DEBT not in self._levers.open:
            return held if self._levers.rank(held) <= goal else None
        mask = self.smallest(Lever.PAY_OFF_DEBT, held, [goal])
        return None if mask is None else {**held, Lever.PAY_OFF_DEBT: mask}

    def _share(self, box: _Box) -> Callable[[Lever], float]:
        return lambda lever: (box[lever][0] - box[lever][1] - 1) / (self._levers.dials[lever].size + 1)

    def _whole_box(self) -> _Box:
        return {lever: (0, dial.size) for lever, dial in self._levers.dials.items()}

    def _ranges(self, box: _Box, paid: int = 0, decided: int = 0) -> Ranges:
        undecided = self._levers.every_debt >> decided << decided
        ranges: dict[Any, Any] = {}
        down = box.get(Lever.LARGER_DOWN_PAYMENT, (0, 0))
        for lever, (low, high) in box.items():
            ranges |= self._levers.dial_ranges(lever, low, high)
        return ranges | self._levers.payoff_ranges(paid, undecided, self._levers.cents(paid), down)


def _halves(box: _Box, lever: Lever) -> list[_Box]:
    low, high = box[lever]
    middle = (low + high) // 2
    return [{**box, lever: (low, middle)}, {**box, lever: (middle + 1, high)}]


def _first_new(positions: Iterable[Position], found: list[Position]) -> list[Position]:
    new: list[Position] = []
    new.extend(islice((p for p in positions if p not in found and p not in new), MAX_MIXED))
    return new
