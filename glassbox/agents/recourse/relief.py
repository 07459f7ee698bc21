"""The most that a budget can take off a sum over debts. Each costs its weight, and takes off its share."""

from bisect import bisect_right
from fractions import Fraction
from itertools import accumulate


class Relief:
    """Exact, for paying only debts from a given one on. Its time grows faster than the count of debts."""

    def __init__(self, weights: list[int], shares: list[int], ceiling: int) -> None:
        # A table holds the sets that no cheaper set matches, in order of weight. Each is packed into one
        # integer, its weight above the relief that it falls short of, since sorting and sifting these is
        # most of a large search's time.
        self._bits = bits = sum(share for share in shares if share > 0).bit_length()
        self._all = everything = (1 << bits) - 1
        self._tables = [[everything]]
        for weight, share in zip(reversed(weights), reversed(shares), strict=True):
            last, step, shortest = self._tables[-1], (weight << bits) - share, everything + 1
            affordable = last[: self._end(last, ceiling - weight)] if share > 0 else []
            table = []
            for entry in sorted(last + [entry + step for entry in affordable]):
                if (short := entry & everything) < shortest:
                    table.append(entry)
                    shortest = short
            self._tables.append(table)
        self._tables.reverse()

    def budgets(self) -> list[int]:
        return [entry >> self._bits for entry in self._tables[0]]

    def most(self, first: int, budget: int) -> int:
        table = self._tables[first]
        return self._all - (table[self._end(table, budget) - 1] & self._all)

    def _end(self, table: list[int], budget: int) -> int:
        """Count the sets in a table that a budget affords."""
        return bisect_right(table, budget << self._bits | self._all)


class BestValueFirst:
    """Pays debts in order of share for weight, and the last in part, which no set of whole debts can beat."""

    def __init__(self, weights: list[int], shares: list[int]) -> None:
        self._weights, self._shares = weights, shares
        useful = (debt for debt, share in enumerate(shares) if share > 0)
        self._order = sorted(useful, key=lambda debt: Fraction(weights[debt], shares[debt]))
        self._spent = list(accumulate((weights[debt] for debt in self._order), initial=0))

    def most(self, budget: int) -> int:
        whole, _, part = self._spend(budget)
        return sum(self._shares[debt] for debt in whole) + part

    def rounded_up(self, budget: int) -> list[int]:
        """Return the debts that are paid whole, and the cheapest other that does as much as the part."""
        whole, rest, part = self._spend(budget)
        enough = (debt for debt in rest if self._shares[debt] >= part > 0)
        return whole + sorted(enough, key=self._weights.__getitem__)[:1]

    def _spend(self, budget: int) -> tuple[list[int], list[int], int]:
        count = bisect_right(self._spent, budget) - 1
        whole, rest, left = self._order[:count], self._order[count:], budget - self._spent[count]
        return whole, rest, -(-left * self._shares[rest[0]] // self._weights[rest[0]]) if rest else 0
