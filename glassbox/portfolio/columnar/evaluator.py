"""A policy's syntax tree as polars operations. It mirrors `policies/evaluator.py`, node for node."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import partial
from typing import TypeVar

import polars as pl

from glassbox.policies import syntax
from glassbox.policies.model import Policy
from glassbox.policies.syntax import Constant, Node, Type
from glassbox.portfolio.columnar.arithmetic import (
    FUNCTIONS,
    ONE,
    OPERATIONS,
    ZERO,
    compare,
    divide,
    multiply,
    rounded,
)
from glassbox.portfolio.columnar.lookups import look_up
from glassbox.portfolio.columnar.values import (
    CAUSE,
    LACKS,
    NO_FORM,
    NOT_OFFERED,
    Column,
    choice,
    constant,
    logic,
    negated,
    unknown,
)

_T = TypeVar("_T")
_TRUE, _FALSE = constant(True), constant(False)
# Times the finest unit, it stays exact as a float.
_MAX_DIVISOR = 10**6
_OF_NOTHING = {"sum": ZERO, "count": ZERO, "any": _FALSE, "all": _TRUE}


@dataclass(frozen=True)
class Facts:
    """By the taxonomy's names. A row's lists hold at most one item, so a list is whether it has one."""

    columns: Mapping[str, Column]
    day: pl.Series


def day_number(day: date) -> int:
    """2026-01-31 is 20260131. These sort as dates do, and a difference's ten thousands are whole years."""
    return day.year * 10_000 + day.month * 100 + day.day


class Formulas:
    """Expressions that read facts and nothing of a policy, as a map's do."""

    def __init__(self, columns: Mapping[str, Column]) -> None:
        self._columns = columns

    def fact(self, name: str, kind: Type) -> Column:
        return self._columns.get(name) or unknown(kind, LACKS)

    def of(self, node: Node) -> Column:
        match node:
            case syntax.Literal():
                return constant(node.value)
            case syntax.FactName() | syntax.Field():
                return self.fact(node.name, node.type)
            case syntax.Arithmetic():
                return OPERATIONS[node.operator](self.of(node.left), self.of(node.right))
            case syntax.Compare() if node.left.type not in (Type.LIST, Type.NUMBERS, Type.TEXTS):
                return compare(node.operator, self.of(node.left), self.of(node.right))
            case syntax.Member(options=syntax.Literal(value=options)):
                return _is_among(self.of(node.item), options)
            case syntax.Not():
                return negated(self.of(node.operand))
            case syntax.Call(function="round", arguments=(number, syntax.Literal(value=2))):
                product, divisor = self._over_a_constant(number)
                return rounded(product, over=divisor)
            case syntax.Call() if node.function in FUNCTIONS:
                return FUNCTIONS[node.function](*map(self.of, node.arguments))
            case syntax.Logic():
                return logic(node.operator, map(self.of, node.operands))
            case syntax.Choice():
                return choice(
                    self.of(node.test), partial(self.of, node.then), partial(self.of, node.otherwise)
                )
            case syntax.Aggregate():
                return self._aggregate(node)
            case syntax.Default():
                fact = self.of(node.fact)
                return choice(Column(fact.value.is_null()), partial(self.of, node.fallback), lambda: fact)
        return unknown(node.type, NO_FORM)

    def _over_a_constant(self, node: Node) -> tuple[Column, int]:
        """Put off dividing by whole constants, so that `income / 12 * share` meets a half-cent exactly."""
        match node:
            case syntax.Arithmetic(operator="/", right=syntax.Literal(value=Decimal() as by)):
                product, divisor = self._over_a_constant(node.left)
                if by == int(by) and 0 < divisor * int(by) <= _MAX_DIVISOR:
                    return product, divisor * int(by)
                return divide(product, multiply(constant(by), constant(divisor))), 1
            case syntax.Arithmetic(operator="*"):
                product, divisor = self._over_a_constant(node.left)
                return multiply(product, self.of(node.right)), divisor
        return self.of(node), 1

    def _aggregate(self, node: syntax.Aggregate) -> Column:
        def of_one() -> Column:
            element = self.of(node.element)
            return _if_known(element, ONE) if node.function == "count" else element

        def of_nothing() -> Column:
            if node.default:
                return self.of(node.default)
            return _OF_NOTHING.get(node.function) or unknown(node.type, CAUSE)

        taken = choice(
            self.of(node.source), lambda: self.of(node.where) if node.where else _TRUE, lambda: _FALSE
        )
        return choice(taken, of_one, of_nothing)


class Run(Formulas):
    """One policy over one set of columns. A variant takes from its `base` all that it does not change."""

    def __init__(self, policy: Policy, facts: Facts, base: "Run | None" = None) -> None:
        super().__init__(facts.columns)
        self.policy, self.facts, self._base = policy, facts, base
        self._kept: dict[Node, Column] = {}
        theirs = base.policy.parameters if base else policy.parameters
        self._changed = {name for name, ours in policy.parameters.items() if ours != theirs[name]}

    def kept(self, node: Node) -> Column:
        if self._base and node in self._base._kept and not self._changed & parameters_in(node, self.policy):
            return self._base._kept[node]
        if node not in self._kept:
            self._kept[node] = self.of(node)
        return self._kept[node]

    def value(self, name: str) -> Column:
        return self.kept(self.policy.values[name].node)

    def of(self, node: Node) -> Column:
        match node:
            case syntax.ParameterName():
                return self._parameter(node, constant, unknown(node.type, CAUSE))
            case syntax.ValueName():
                return self.value(node.name)
            case syntax.Member(options=syntax.ParameterName() as parameter):
                item = self.of(node.item)
                too_early = replace(unknown(Type.BOOL, CAUSE), why=item.why | CAUSE)
                return self._parameter(parameter, partial(_is_among, item), too_early)
            case syntax.Lookup():
                find = partial(look_up, keys=list(map(self.of, node.keys)), kind=node.type)
                return self._dated(
                    [(sheet.start, sheet) for sheet in node.table.sheets], find, partial(find, None)
                )
            case syntax.Offered():
                found = self.value(node.value.name)
                return choice(
                    Column(found.why == NOT_OFFERED), lambda: _FALSE, lambda: _if_known(found, _TRUE)
                )
        return super().of(node)

    def _parameter(
        self, node: syntax.ParameterName, use: Callable[[Constant], Column], too_early: Column
    ) -> Column:
        periods = self.policy.parameters[node.name].periods
        return self._dated([(period.start, period.value) for period in periods], use, lambda: too_early)

    def _dated(
        self, periods: Sequence[tuple[date, _T]], use: Callable[[_T], Column], too_early: Callable[[], Column]
    ) -> Column:
        if not periods:
            return too_early()
        *earlier, (start, latest) = periods
        begun = Column(self.facts.day >= day_number(start))
        return choice(begun, lambda: use(latest), lambda: self._dated(earlier, use, too_early))


def parameters_in(node: Node, policy: Policy) -> set[str]:
    """Name every parameter that a node could read, through named values too."""
    found, pending, opened = set(), [node], set()
    for part in (part for root in pending for part in root.walk()):
        if isinstance(part, syntax.ParameterName):
            found.add(part.name)
        elif isinstance(part, syntax.ValueName) and part.name not in opened:
            opened.add(part.name)
            pending.append(policy.values[part.name].node)
    return found


def _if_known(column: Column, result: Column) -> Column:
    known = Column(column.value.eq(column.value), column.why)
    return choice(known, lambda: result, lambda: result)


def _is_among(item: Column, options: Constant) -> Column:
    assert isinstance(options, tuple)
    if item.value.dtype == pl.String:
        return Column(item.value.is_in(options), item.why)
    return _if_known(item, logic("or", (compare("==", item, constant(option)) for option in options)))
