"""Evaluation in three-valued logic, which records everything that it reads.

INVARIANT: a Scope is the only way to a fact, so what a result cites is what it was computed from.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, TypeAlias

from glassbox.domain.application import UNSCORED
from glassbox.domain.findings import Figure, Result, TableRow, Unknown, new
from glassbox.domain.money import Unit
from glassbox.graph.schema import Facts
from glassbox.policies import syntax
from glassbox.policies.arithmetic import AGGREGATES, COMPARISONS, FUNCTIONS, OPERATIONS
from glassbox.policies.syntax import Constant, Node

# The parser has checked types, so a compiled node need not.
Compiled: TypeAlias = Callable[["Scope"], Any]

_NO_SCORE = Unknown(causes=("an applicant has no credit score",))


@dataclass(frozen=True, eq=False)
class Expression:
    """An expression as written, as a checked tree, and compiled."""

    text: str
    node: Node
    label: str = ""
    run: Compiled = field(init=False, repr=False)
    unit: Unit = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "run", compile_node(self.node))
        object.__setattr__(self, "unit", self.node.type.unit)


class Scope:
    """One run over one set of facts. A named value is worked out once, when it is first read."""

    __slots__ = ("assumptions", "day", "facts", "figures", "items", "parameters", "reads", "rows", "values")

    def __init__(
        self,
        facts: Facts,
        parameters: Mapping[str, Constant | Unknown],
        values: Mapping[str, Expression],
        day: date,
    ) -> None:
        self.day = day
        self.rows: dict[str, TableRow] = {}
        self.facts = facts
        self.parameters = parameters
        self.values = values
        self.figures: dict[str, Figure] = {}
        self.reads: dict[str, None] = {}
        self.assumptions: dict[str, None] = {}
        self.items: dict[str, str] = {}

    def fact(self, key: str) -> Any:
        self.reads[key] = None
        value = self.facts.get(key)
        return self._absent(key) if value is None else value

    def _absent(self, key: str) -> Unknown:
        """No score is not a missing score: there is nothing to ask the applicant for."""
        status = key.replace("].credit_score", "].credit_status")
        if self.facts.get(status) in UNSCORED:
            self.reads[status] = None
            return _NO_SCORE
        return Unknown(lacks=(key,))

    def value(self, name: str) -> Result:
        reads = self.reads
        reads[name] = None
        if name in self.figures:
            return self.figures[name].value
        definition, items = self.values[name], self.items
        self.reads, self.items = {}, {}
        result: Result = definition.run(self)
        fields = name, definition.label, result, definition.unit, tuple(self.reads), self.rows.get(name)
        self.figures[name] = new(Figure, fields)
        self.reads, self.items = reads, items
        return result

    def take_reads(self) -> tuple[str, ...]:
        """Return the facts, values and parameters read since this was last called."""
        reads, self.reads = self.reads, {}
        return tuple(reads)


def facts_read(reads: Iterable[str], figures: Mapping[str, Figure], facts: Container[str]) -> list[str]:
    """Follow reads through named values, and return those among `facts` that they come down to."""
    pending, unopened = list(reads), dict(figures)
    found: dict[str, None] = {}
    for name in pending:
        if name in unopened:
            pending += unopened.pop(name).reads
        elif name in facts and name not in figures:
            found[name] = None
    return list(found)


def unknown_among(results: Iterable[object]) -> Unknown | None:
    """Join every unknown, so that all that is lacking can be asked for at once."""
    joined = None
    for result in results:
        if type(result) is Unknown:
            joined = result if joined is None else joined.join(result)
    return joined


@lru_cache(maxsize=4096)
def compile_node(node: Node) -> Compiled:
    match node:
        case syntax.Literal(value=constant):
            return lambda scope: constant
        case syntax.FactName(name=name):
            return _fact(name)
        case syntax.Field(variable=variable):
            return _field(variable, f".{node.field}")
        case syntax.ParameterName(name=name):
            return _parameter(name)
        case syntax.ValueName(name=name):
            return lambda scope: scope.value(name)
        case syntax.Arithmetic():
            return _binary(OPERATIONS[node.operator], node.left, node.right)
        case syntax.Compare():
            return _binary(COMPARISONS[node.operator], node.left, node.right)
        case syntax.Member():
            return _binary(lambda item, options: item in options, node.item, node.options)
        case syntax.Not():
            operand = compile_node(node.operand)
            return lambda scope: truth if type(truth := operand(scope)) is Unknown else not truth
        case syntax.Call():
            return _strict(FUNCTIONS[node.function].apply, node.arguments)
        case syntax.Logic():
            return _logic(node)
        case syntax.Choice():
            return _choice(node)
        case syntax.Aggregate():
            return _aggregate(node)
        case syntax.Default():
            return _default(node)
        case syntax.Lookup():
            return _lookup(node)
        case syntax.Offered():
            return _offered(node)
    raise AssertionError(node)


# These two are `Scope.fact` written out, since reading a fact is the commonest step of all.
def _fact(key: str) -> Compiled:
    def run(scope: Scope) -> Any:
        scope.reads[key] = None
        value = scope.facts.get(key)
        return scope.fact(key) if value is None else value

    return run


def _field(variable: str, suffix: str) -> Compiled:
    def run(scope: Scope) -> Any:
        scope.reads[key := scope.items[variable] + suffix] = None
        value = scope.facts.get(key)
        return scope.fact(key) if value is None else value

    return run


def _parameter(name: str) -> Compiled:
    def run(scope: Scope) -> Any:
        scope.reads[name] = None
        return scope.parameters[name]

    return run


def _binary(apply: Callable[[Any, Any], Any], left_node: Node, right_node: Node) -> Compiled:
    left, right = compile_node(left_node), compile_node(right_node)
    if isinstance(right_node, syntax.Literal):
        constant = right_node.value
        return lambda scope: a if type(a := left(scope)) is Unknown else apply(a, constant)

    def run(scope: Scope) -> Any:
        a, b = left(scope), right(scope)
        return unknown_among((a, b)) if type(a) is Unknown or type(b) is Unknown else apply(a, b)

    return run


def _strict(apply: Callable[..., Any], nodes: Iterable[Node]) -> Compiled:
    arguments = [compile_node(node) for node in nodes]

    def run(scope: Scope) -> Any:
        results = [argument(scope) for argument in arguments]
        return unknown_among(results) if Unknown in map(type, results) else apply(*results)

    return run


def _logic(node: syntax.Logic) -> Compiled:
    """Kleene's `or` (settled by true) and `and` (settled by false). It reads no further than it must."""
    operands, by = [compile_node(operand) for operand in node.operands], node.operator == "or"

    def run(scope: Scope) -> Any:
        unknown = None
        for operand in operands:
            if (truth := operand(scope)) is by:
                return by
            if type(truth) is Unknown:
                unknown = truth if unknown is None else unknown.join(truth)
        return (not by) if unknown is None else unknown

    return run


def _choice(node: syntax.Choice) -> Compiled:
    test, then, otherwise = map(compile_node, (node.test, node.then, node.otherwise))

    def run(scope: Scope) -> Any:
        truth = test(scope)
        return then(scope) if truth is True else otherwise(scope) if truth is False else truth

    return run


def _aggregate(node: syntax.Aggregate) -> Compiled:
    source, variable, element = compile_node(node.source), node.variable, compile_node(node.element)
    where = compile_node(node.where) if node.where else None
    combine, of_none = AGGREGATES[node.function], _of_no_items(node)
    settled_by = {"any": True, "all": False}.get(node.function)

    def run(scope: Scope) -> Any:
        items = source(scope)
        if type(items) is Unknown:
            return items
        # Every item is read, even once `any` or `all` is settled, so that each missing paper is found.
        results, unknown = [], None
        for item in items:
            scope.items[variable] = item
            if where is None or (result := where(scope)) is True:
                result = element(scope)
            elif result is False:
                continue
            if type(result) is Unknown:
                unknown = result if unknown is None else unknown.join(result)
            results.append(result)
        if not results:
            return of_none(scope)
        if unknown is None:
            return combine(results)
        return settled_by if settled_by is not None and settled_by in results else unknown

    return run


def _of_no_items(node: syntax.Aggregate) -> Compiled:
    if node.default:
        return compile_node(node.default)
    if node.function in ("min", "max", "avg"):
        return lambda scope: Unknown(causes=(f"it takes the `{node.function}` of an empty list",))
    return lambda scope: AGGREGATES[node.function](())


def _default(node: syntax.Default) -> Compiled:
    fact, fallback = node.fact, compile_node(node.fallback)
    variable, name = (fact.variable, f".{fact.field}") if isinstance(fact, syntax.Field) else ("", fact.name)

    def run(scope: Scope) -> Any:
        scope.reads[key := scope.items[variable] + name if variable else name] = None
        if (given := scope.facts.get(key)) is not None:
            return given
        scope.assumptions[key] = None
        return fallback(scope)

    return run


def _lookup(node: syntax.Lookup) -> Compiled:
    table, keys = node.table, [compile_node(key) for key in node.keys]

    def run(scope: Scope) -> Any:
        sheet, values = table.on(scope.day), [key(scope) for key in keys]
        if (unknown := unknown_among([*values, sheet])) is not None:
            return unknown
        assert not isinstance(sheet, Unknown)
        if (row := sheet.find(values)) is None:
            return table.not_offered
        scope.rows[table.name] = row.cited
        return table.not_offered if row.value is None else row.value

    return run


def _offered(node: syntax.Offered) -> Compiled:
    def run(scope: Scope) -> Any:
        found = scope.value(node.value.name)
        if isinstance(found, Unknown):
            return False if found == node.table.not_offered else found
        return True

    return run
