"""Which debts to pay off for the least cash.

This is a knapsack problem inside an arbitrary policy, solved by branch and bound. For each sum over debts
that a failed rule reads, a table gives the most that any budget can take off it. With one such sum the
bound is exact and the search never turns back. Past `EXACT_UP_TO` debts, balances are counted in units
coarser than a cent, which keeps the tables small and the cash within 1% of the least.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate

from glassbox.agents.recourse.effort import Effort
from glassbox.agents.recourse.levers import Levers, Position
from glassbox.agents.recourse.relief import BestValueFirst, Relief
from glassbox.domain.findings import Status, Unknown
from glassbox.domain.money import EXACT, Number
from glassbox.domain.plans import Lever
from glassbox.policies import syntax
from glassbox.policies.evaluator import compile_node
from glassbox.policies.model import Policy

EXACT_UP_TO = 12
_TABLES_UP_TO = 30
_MOVED = ("debts", "applicants.debts", "assets.balance")


class Payoff:
    """The search for one goal, with the other levers held still. A set of debts is a bit mask."""

    def __init__(self, levers: Levers, held: Position, goal: int, effort: Effort) -> None:
        self._levers, self._goal, self._effort = levers, goal, effort
        self._held = {**held, Lever.PAY_OFF_DEBT: 0}
        self._bounds = levers.bounds(held, [Lever.PAY_OFF_DEBT])
        self._cents = [debt.cents for debt in levers.debts]
        down = held.get(Lever.LARGER_DOWN_PAYMENT, 0)
        self._ranges = partial(levers.payoff_ranges, down=(down, down))

    def least_cash(self) -> int | None:
        """Return the cheapest set of debts whose payoff reaches the goal, which may be the empty set."""
        self._effort.begin_search()
        self._bounds.keep_within(anything := self._ranges(0, self._levers.every_debt, 0))
        if not self._bounds.allows(anything, self._goal):
            return None
        if self._passes(0):
            return 0
        self._sums = list(self._failed_sums())
        limit = min(sum(self._cents), self._levers.max_payoff_cents)
        if (found := self._best_value_first(limit)) is not None:
            return found
        if len(self._cents) > EXACT_UP_TO:
            return self._nearly_cheapest(limit)
        self._count_in(1, limit)
        return self._cheapest()

    def _best_value_first(self, limit: int) -> int | None:
        """Among very many debts the obvious choice is mostly within 1%. Return it where that is proved."""
        if len(self._cents) <= _TABLES_UP_TO or len(self._sums) != 1:
            return None
        ((node, total, shares),) = self._sums
        relief, anything = BestValueFirst(self._cents, shares), self._ranges(0, self._levers.every_debt, 0)

        def allows(cents: int) -> bool:
            return self._bounds.allows(anything | {node: _less(total, relief.most(cents))}, self._goal)

        least = bisect_left(range(limit + 1), True, key=allows)
        chosen = sorted(relief.rounded_up(least), key=self._cents.__getitem__, reverse=True)
        paid = sum(1 << debt for debt in chosen)
        near = self._levers.cents(paid) <= min(least + least // 100, limit)
        if not (near and self._passes(paid)):
            return None
        # The last debt may take off so much that an earlier one is not needed.
        spare = sum(shares[debt] for debt in chosen) - (relief.most(least - 1) if least else 0)
        for debt in chosen:
            if shares[debt] <= spare and self._passes(paid ^ 1 << debt):
                paid, spare = paid ^ 1 << debt, spare - shares[debt]
        return paid

    def _nearly_cheapest(self, limit: int) -> int | None:
        self._count_in(limit // (16 * len(self._cents)) + 1, limit)
        if (least := self._least_budget()) is None:
            return None
        floor = max(least * self._unit, min((cents for cents in self._cents if cents), default=0), 1)
        ceiling = min(floor + len(self._cents) * self._unit, 2 * floor, limit)
        while True:
            # Rounding a balance down to units hides less than one unit a debt, so under 1% of `floor` in all.
            most_debts = bisect_right(list(accumulate(sorted(self._cents))), ceiling + ceiling // 50)
            self._count_in(max(1, floor // (100 * (most_debts + 1))), ceiling)
            if (found := self._cheapest()) is not None or ceiling == limit:
                return found
            floor, ceiling = ceiling, min(2 * ceiling, limit)

    def _count_in(self, unit: int, ceiling: int) -> None:
        self._unit, self._ceiling = unit, ceiling // unit
        self._weights = [cents // unit for cents in self._cents]
        self._tables = [Relief(self._weights, shares, self._ceiling) for *_, shares in self._sums]

    def _least_budget(self) -> int | None:
        # The bound changes only at a budget that affords another debt, or a better set of them.
        steps = {0, *self._weights}.union(*(table.budgets() for table in self._tables))
        budgets = sorted(budget for budget in steps if budget <= self._ceiling)
        least = bisect_left(budgets, True, key=lambda budget: self._allows(0, 0, budget, 0))
        return budgets[least] if least < len(budgets) else None

    def _cheapest(self) -> int | None:
        """Search budgets upward from the least that the bound allows, in widening bands."""
        if (least := self._least_budget()) is None:
            return None
        width = 0
        while least <= self._ceiling:
            budget = min(least + width, self._ceiling)
            if (found := self._cheapest_within(least, budget)) is not None:
                return found
            least, width = budget + 1, max(4 * width, least // 50 + 1)
        return None

    def _cheapest_within(self, least: int, budget: int) -> int | None:
        """INVARIANT: a set is met before any that holds it, so no debt is paid for nothing."""
        best = None
        pending = [(0, 0, 0)]
        while pending and budget >= least and self._effort.spend():
            decided, paid, weight = pending.pop()
            if weight > budget or not self._allows(decided, paid, budget - weight, least):
                continue
            if decided < len(self._weights):
                pending.append((decided + 1, paid | 1 << decided, weight + self._weights[decided]))
                pending.append((decided + 1, paid, weight))
            elif self._passes(paid):
                best, budget = paid, weight - 1
        return best

    def _allows(self, decided: int, paid: int, spare: int, least: int) -> bool:
        """Could paying `paid`, and later debts that fit in `spare` units, reach the goal?"""
        if (cents := self._levers.cents(paid)) > self._levers.max_payoff_cents:
            return False
        undecided = sum(1 << i for i in range(decided, len(self._weights)) if self._weights[i] <= spare)
        ranges = self._ranges(paid, undecided, max(cents, least * self._unit))
        for (node, total, shares), table in zip(self._sums, self._tables, strict=True):
            relief = sum(shares[i] for i in range(decided) if paid >> i & 1) + table.most(decided, spare)
            ranges[node] = _less(total, relief)
        return self._bounds.allows(ranges, self._goal)

    def _passes(self, paid: int) -> bool:
        return self._levers.rank({**self._held, Lever.PAY_OFF_DEBT: paid}) <= self._goal

    def _failed_sums(self) -> Iterator[tuple[syntax.Aggregate, int, list[int]]]:
        """Yield each sum with its total and each payable debt's share, in millionths, rounded safely."""
        levers, policy = self._levers, self._levers.policy
        failed = [policy.rule[r.rule] for r in levers.verdict(self._held).rules if r.status is Status.FAIL]
        roots = tuple(part.node for rule in failed for part in (rule.require, rule.when) if part)
        facts = levers.facts_at(self._held)
        keys, scope = facts["debts"], policy.scope(facts, levers.day)
        for node in _sums_over_debts(policy, roots):
            shares = {}
            for key in keys:
                facts["debts"] = (key,)
                share = compile_node(node)(scope)
                shares[key] = 0 if isinstance(share, Unknown) else _in_millionths(share)
            yield node, math.floor(sum(shares.values())), [math.ceil(shares[d.key]) for d in levers.debts]


def _less(total: int, relief: int) -> Decimal:
    return Decimal(total - relief).scaleb(-6, EXACT)


def _in_millionths(share: Number) -> int | Fraction:
    top, bottom = share.as_integer_ratio()
    whole, rest = divmod(top * 1_000_000, bottom)
    return whole + Fraction(rest, bottom) if rest else whole


@lru_cache(maxsize=64)
def _sums_over_debts(policy: Policy, roots: tuple[syntax.Node, ...]) -> list[syntax.Aggregate]:
    """Find the sums and counts to which each debt adds an amount of its own, whatever else is paid."""
    sums, pending, seen = [], list(roots), set(roots)
    for node in pending:
        if isinstance(node, syntax.Aggregate):
            reads = {name for part in (node.element, node.where) if part for name in policy.may_read(part)}
            adds_up = node.function in ("sum", "count") and node.default is None
            if adds_up and node.source.name == "debts" and reads.isdisjoint(_MOVED):
                sums.append(node)
            continue
        below = [policy.values[node.name].node] if isinstance(node, syntax.ValueName) else node.children()
        pending += (fresh := [child for child in below if child not in seen])
        seen.update(fresh)
    return sums
