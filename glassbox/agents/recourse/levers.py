"""What an applicant can change, and what each change does to the facts."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from glassbox.agents.recourse.bounds import RANKED, Bounds
from glassbox.agents.recourse.spans import FALSE, TRUE
from glassbox.domain.application import MAX_ITEMS, total
from glassbox.domain.fields import MAX_MONTHS
from glassbox.domain.findings import UNMET, Figure, RuleResult, Unknown, Verdict
from glassbox.domain.money import EXACT, ZERO
from glassbox.domain.plans import Change, Lever
from glassbox.graph.schema import Facts
from glassbox.policies.evaluator import Expression, Scope
from glassbox.policies.model import Policy
from glassbox.policies.verdict import reach_verdict

# How far each lever is moved; 0 is not at all. For a payoff, bit `i` stands for the `i`th payable debt.
Position: TypeAlias = Mapping[Lever, int]

PAYABLE_KINDS = ("revolving", "installment", "student")
# What can be turned into a down payment by the day of closing, with no sale and no penalty on withdrawal.
_NOT_AT_HAND = (None, "vehicle", "real_estate", "retirement", "life_insurance", "other")

# Where the search ends if the policy sets no cap.
_UNCAPPED = {
    "min_loan_amount": 1,
    "max_payoff": 10**15,
    "max_added_income": 1_000_000,
    "max_wait_months": 120,
}
_VARIES = {
    Lever.PAY_OFF_DEBT: {"debts", "applicants.debts", "assets.balance"},
    Lever.LOWER_AMOUNT: {"loan_amount"},
    Lever.LONGER_TERM: {"term_months"},
    Lever.ADD_INCOME: {"incomes", "applicants.incomes", "incomes.monthly_amount"},
    Lever.WAIT: {"incomes.months_received", "applicants.banking_months"},
    Lever.LARGER_DOWN_PAYMENT: {"loan_amount", "down_payment", "assets.balance"},
}
_PRIMARY = "applicants[0]"
_INCOME_LISTS = ("incomes", f"{_PRIMARY}.incomes")
_VERIFIED = re.compile(r"incomes\[\d+\]\.verified")


class Dial(NamedTuple):
    """A lever with notches 1 to `size`, smallest move first. `amount` gives a notch's step amount."""

    size: int
    amount: Callable[[int], int]


class Debt(NamedTuple):
    key: str
    cents: int


class Levers:
    """The moves that are open on one application, and the blind verdict after any of them."""

    def __init__(
        self,
        facts: Facts,
        policy: Policy,
        day: date,
        offered: Collection[Lever],
        *,
        assume_papers: bool = True,
    ) -> None:
        self.policy, self.day = policy, day
        self.facts: Mapping[str, Any] = facts
        # A search assumes that papers check out. Each plan then asks for the ones that it needs.
        self.papers = [
            key for key, value in facts.items() if assume_papers and value is not True and self._is_paper(key)
        ]
        # Each income has a `verified` fact, even where the list of everyone's incomes is unknown.
        self._incomes = [key.removesuffix(".verified") for key in facts if _VERIFIED.fullmatch(key)]
        self._added = f"incomes[{len(self._incomes)}]"
        people = self.facts.get("applicants")
        self.histories = self._known(self._incomes, "months_received") + self._known(people, "banking_months")
        self.balances = self._known(self.facts.get("assets"), "balance")
        self.at_hand = [key for key in self.balances if facts.get(_kind_of(key)) not in _NOT_AT_HAND]
        self.dials = {lever: dial for lever in offered if (dial := self._dial(lever)) and dial.size > 0}
        cap = self._cap("max_payoff") if Lever.PAY_OFF_DEBT in offered else None
        self.max_payoff_cents = -1 if cap is None else math.floor(cap * 100)
        self.debts = [debt for debt in self._payable() if debt.cents <= self.max_payoff_cents]
        self.every_debt = (1 << len(self.debts)) - 1
        self.open = [
            lever for lever in offered if lever in self.dials or (lever is Lever.PAY_OFF_DEBT and self.debts)
        ]
        self._verdicts: dict[object, Verdict] = {}
        self._unmoved: dict[frozenset[Lever], tuple[dict[str, Figure], dict[str, RuleResult]]] = {}

    def paid(self, mask: int) -> list[Debt]:
        return [debt for index, debt in enumerate(self.debts) if mask >> index & 1]

    def cents(self, mask: int) -> int:
        return sum([debt.cents for debt in self.paid(mask)]) if mask else 0

    def change(self, position: Position, papers: Iterable[str]) -> Change:
        mask = position.get(Lever.PAY_OFF_DEBT, 0)
        down = position.get(Lever.LARGER_DOWN_PAYMENT, 0)
        values: dict[str, Decimal | bool] = (
            {**self._assets_after(self.cents(mask), down)} if mask or down else {}
        )
        for lever in self.dials:
            values |= self._turned(lever, position[lever]) if position.get(lever) else {}
        values = {key: value for key, value in values.items() if value != self.facts[key]}
        added = position.get(Lever.ADD_INCOME)
        debts = tuple(debt.key for debt in self.paid(mask))
        return Change(values | dict.fromkeys(papers, True), debts, Decimal(added) if added else None)

    def facts_at(self, position: Position, papers: Iterable[str] | None = None) -> dict[str, Any]:
        change = self.change(position, self.papers if papers is None else papers)
        facts = {**self.facts, **change.values}
        if change.debts_paid:
            for name in ("debts", *(f"{person}.debts" for person in facts.get("applicants") or ())):
                if facts.get(name):
                    facts[name] = tuple(key for key in facts[name] if key not in change.debts_paid)
        if change.added_income:
            for name in _INCOME_LISTS:
                if facts.get(name) is not None:
                    facts[name] += (self._added,)
            income = {"monthly_amount": change.added_income, "months_received": ZERO, "verified": True}
            income |= {
                "taxable": True,
                "variable": False,
                "owner_role": facts.get(f"{_PRIMARY}.role", "borrower"),
            }
            facts |= {f"{self._added}.{name}": value for name, value in income.items()}
            return dict(self.policy.blinded(facts))
        return facts

    def verdict(self, position: Position, papers: Iterable[str] | None = None) -> Verdict:
        given = frozenset(self.papers if papers is None else papers)
        moves = frozenset([move for move in position.items() if move[1]])
        if (verdict := self._verdicts.get((moves, given))) is None:
            scope, passed = self.policy.scope(self.facts_at(position, given), self.day), {}
            if moves and given == frozenset(self.papers):
                passed = self._carry_over(scope, [lever for lever, _ in moves])
            results = [passed.get(rule.id) or rule.evaluate(scope) for rule in self.policy.rules]
            verdict = self._verdicts[moves, given] = reach_verdict(self.policy, scope, results, strict=True)
        return verdict

    def rank(self, position: Position) -> int:
        return RANKED.index(self.verdict(position).outcome)

    def bounds(self, held: Position, moving: Collection[Lever]) -> Bounds:
        """Return the policy over ranges of the `moving` levers, with the others where `held` has them."""
        # An income that may be added must be in the list, for its range to say whether it is there.
        start = {**held, **{lever: int(lever is Lever.ADD_INCOME) for lever in moving}}
        scope = self.policy.scope(self.facts_at(start), self.day)
        passed = self._carry_over(scope, start)
        return Bounds(self.policy, scope, _moved_by(frozenset(moving)), passed)

    def _carry_over(self, scope: Scope, levers: Iterable[Lever]) -> dict[str, RuleResult]:
        """Give a scope the figures that these levers cannot move, and return the passes that they cannot."""
        if (turned := frozenset(levers)) not in self._unmoved:
            today, (values, rules) = self.verdict({}), _out_of_reach(self.policy, _moved_by(turned))
            self._unmoved[turned] = (
                {figure.name: figure for figure in today.figures if figure.name in values},
                {r.rule: r for r in today.rules if r.rule in rules and r.status not in UNMET},
            )
        figures, passed = self._unmoved[turned]
        scope.figures.update(figures)
        return passed

    def dial_ranges(self, lever: Lever, low: int, high: int, paid: int = 0) -> dict[Any, Any]:
        """`paid` is the payoff that is held still, which draws on the same assets as a down payment."""
        if lever is Lever.ADD_INCOME:
            amounts = (Decimal(max(low, 1)), Decimal(max(high, 1)), 0)
            held = (high > 0) * TRUE | (low == 0) * FALSE
            return {self._added: held, f"{self._added}.monthly_amount": amounts}
        ranges = _between(self._turned(lever, low), self._turned(lever, high))
        if lever is Lever.LARGER_DOWN_PAYMENT:
            ranges |= _between(*(self._assets_after(self.cents(paid), down) for down in (low, high)))
        return ranges

    def payoff_ranges(
        self, paid: int, undecided: int, least_cents: int, down: tuple[int, int] = (0, 0)
    ) -> dict[Any, Any]:
        """`down` is the least and the most that is added to the down payment."""
        ranges = {}
        if "assets.balance" in self.policy.facts_named:
            least, most = self._assets_after(least_cents, down[0]), self.cents(paid | undecided)
            ranges = _between(least, self._assets_after(most, down[1]))
        for index, debt in enumerate(self.debts):
            ranges[debt.key] = (
                FALSE if paid >> index & 1 else TRUE | FALSE if undecided >> index & 1 else TRUE
            )
        return ranges

    def _turned(self, lever: Lever, notch: int) -> dict[str, Decimal]:
        if lever is Lever.WAIT:
            return {key: Decimal(min(int(self.facts[key]) + notch, MAX_MONTHS)) for key in self.histories}
        if lever is Lever.ADD_INCOME:
            return {}
        if lever is Lever.LARGER_DOWN_PAYMENT:
            moves = {"loan_amount": -notch, "down_payment": notch}
            return {
                k: EXACT.add(self.facts[k], by) for k, by in moves.items() if self.facts.get(k) is not None
            }
        (key,) = _VARIES[lever]
        return {key: Decimal(self.dials[lever].amount(notch)) if notch else self.facts[key]}

    def _assets_after(self, cents: int, down: int) -> dict[str, Decimal]:
        """The down payment is drawn first, then the payoff. No balance rises as either grows."""
        left = {key: self.facts[key] for key in self.balances}
        for owed, keys in ((Decimal(down), self.at_hand), (Decimal(cents).scaleb(-2, EXACT), self.balances)):
            for key in keys if owed else ():
                taken = min(owed, left[key])
                owed, left[key] = EXACT.subtract(owed, taken), EXACT.subtract(left[key], taken)
        return left

    def _dial(self, lever: Lever) -> Dial | None:
        amount, months = self.facts.get("loan_amount"), self.facts.get("term_months")
        listed = any(self.facts.get(name) is not None for name in _INCOME_LISTS)
        if lever is Lever.LOWER_AMOUNT and amount and (least := self._cap("min_loan_amount")) is not None:
            top, needed = math.ceil(amount), least_amount(self.facts)
            lowest = top if needed is None else max(math.ceil(least), math.ceil(needed))
            return Dial(top - lowest, lambda notch: top - notch)
        if (
            lever is Lever.LARGER_DOWN_PAYMENT
            and amount
            and (least := self._cap("min_loan_amount")) is not None
        ):
            needed, cash = least_amount(self.facts), total(self.facts[key] for key in self.at_hand)
            room = 0 if needed is None else Fraction(amount) - max(least, Fraction(needed))
            return Dial(min(math.floor(room), math.floor(cash)), int)
        if lever is Lever.LONGER_TERM and months:
            terms = [term for term in self.policy.recourse.terms_months if term > months]
            return Dial(len(terms), lambda notch: terms[notch - 1])
        if lever is Lever.ADD_INCOME and listed and len(self._incomes) < MAX_ITEMS:
            return Dial(min(math.floor(self._cap("max_added_income") or 0), 10**9), int)
        if lever is Lever.WAIT and self.histories:
            return Dial(min(math.floor(self._cap("max_wait_months") or 0), MAX_MONTHS), int)
        return None

    def _cap(self, name: str) -> Fraction | int | None:
        """Return a lever's cap, or None, which closes the lever, if the facts do not settle it."""
        if (expression := self.policy.recourse.caps.get(name)) is None:
            return _UNCAPPED[name]
        cap = expression.run(self.policy.scope({**self.facts, **dict.fromkeys(self.papers, True)}, self.day))
        return None if isinstance(cap, Unknown) else Fraction(cap)

    def _payable(self) -> list[Debt]:
        return [
            Debt(key, int(balance.scaleb(2, EXACT)))
            for key in self.facts.get("debts") or ()
            if self.facts.get(f"{key}.kind") in PAYABLE_KINDS
            and not self.facts.get(f"{key}.paid_by_loan")
            and (balance := self.facts.get(f"{key}.balance")) is not None
        ]

    def _known(self, items: Any, field: str) -> list[str]:
        keys = (f"{item}.{field}" for item in items or ())
        return [key for key in keys if self.facts.get(key) is not None]

    def _is_paper(self, key: str) -> bool:
        if self.facts[key] not in (None, False) or (fact := self.policy.taxonomy.type_of(key)) is None:
            return False
        return fact.paper and (key != "collateral_appraised" or self.facts.get("has_collateral") is not False)


def on_offer(facts: Mapping[str, Any], policy: Policy) -> list[Lever]:
    """To borrow less for the same purchase is to put more down, so the two levers are never both offered."""
    levers = policy.recourse.levers
    if Lever.LARGER_DOWN_PAYMENT not in levers:
        return list(levers)
    use = facts.get("loan_use")
    buying = use == "purchase" if use else facts.get("collateral_price") is not None
    closed = Lever.LOWER_AMOUNT if buying else Lever.LARGER_DOWN_PAYMENT
    return [lever for lever in levers if lever is not closed]


def least_amount(facts: Mapping[str, Any]) -> Decimal | None:
    """Return the least loan that covers its payoffs and its charges, or None if one of them is unknown."""
    debts = [key for key in facts.get("debts") or () if facts.get(f"{key}.paid_by_loan")]
    charges = [
        key
        for key in (*(facts.get("fees") or ()), *(facts.get("add_ons") or ()))
        if facts.get(f"{key}.financed") is not False or facts.get(f"{key}.finance_charge")
    ]
    payoffs, costs = (
        [facts.get(f"{k}.{name}") for k in keys] for keys, name in ((debts, "balance"), (charges, "amount"))
    )
    if None in payoffs + costs:
        return None
    return max(total(payoffs + costs), total([*costs, Decimal(1)]))


@cache
def _moved_by(levers: frozenset[Lever]) -> frozenset[str]:
    return frozenset().union(*(_VARIES[lever] for lever in levers))


@lru_cache(maxsize=256)
def _out_of_reach(policy: Policy, moved: frozenset[str]) -> tuple[set[str], set[str]]:
    """Name the values, and the rules, that read none of the `moved` facts."""

    def is_unmoved(*expressions: Expression | None) -> bool:
        return all(moved.isdisjoint(policy.may_read(e.node)) for e in expressions if e)

    values = {name for name, value in policy.values.items() if is_unmoved(value)}
    return values, {rule.id for rule in policy.rules if is_unmoved(rule.require, rule.when)}


def _kind_of(balance: str) -> str:
    return balance.removesuffix("balance") + "kind"


def _between(one: Mapping[str, Decimal], other: Mapping[str, Decimal]) -> dict[Any, Any]:
    return {key: (a, b, 0) if a <= (b := other[key]) else (b, a, 0) for key, a in one.items()}
