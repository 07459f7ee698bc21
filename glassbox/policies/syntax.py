"""A checked expression, as a tree. This is the whole language: there is nothing else for it to reach."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import TYPE_CHECKING, TypeAlias

from glassbox.domain.money import Unit

if TYPE_CHECKING:
    from glassbox.policies.tables import Table


class Type(StrEnum):
    MONEY = "money"
    RATIO = "ratio"
    MONTHS = "months"
    NUMBER = "number"
    BOOL = "bool"
    TEXT = "text"
    NUMBERS = "numbers"
    TEXTS = "texts"
    LIST = "list"

    @property
    def numeric(self) -> bool:
        return self in _UNITS

    @property
    def unit(self) -> Unit:
        return _UNITS.get(self, Unit.NUMBER)


_UNITS = {Type(unit): unit for unit in Unit}

Scalar: TypeAlias = Decimal | bool | str
Constant: TypeAlias = Scalar | tuple[Scalar, ...]


@dataclass(frozen=True, eq=False)
class Node:
    """Nodes compare by identity, so that one can be a dictionary key however deep it is."""

    type: Type

    def children(self) -> Iterator["Node"]:
        for member in vars(self).values():
            if isinstance(member, Node):
                yield member
            elif isinstance(member, tuple):
                yield from (part for part in member if isinstance(part, Node))

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all below it. A named value's definition is not below its name."""
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Literal(Node):
    value: Constant


@dataclass(frozen=True, eq=False)
class FactName(Node):
    name: str


@dataclass(frozen=True, eq=False)
class Field(Node):
    """`d.balance`: `variable` is `d`, `field` is `balance`, and `name` is `debts.balance`."""

    variable: str
    field: str
    name: str


@dataclass(frozen=True, eq=False)
class ParameterName(Node):
    name: str


@dataclass(frozen=True, eq=False)
class ValueName(Node):
    name: str


@dataclass(frozen=True, eq=False)
class Arithmetic(Node):
    operator: str
    left: Node
    right: Node


@dataclass(frozen=True, eq=False)
class Compare(Node):
    operator: str
    left: Node
    right: Node


@dataclass(frozen=True, eq=False)
class Member(Node):
    """`item in options`, where the options are a literal list or a parameter."""

    item: Node
    options: Node


@dataclass(frozen=True, eq=False)
class Not(Node):
    operand: Node


@dataclass(frozen=True, eq=False)
class Logic(Node):
    operator: str
    operands: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Choice(Node):
    test: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True, eq=False)
class Call(Node):
    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Aggregate(Node):
    """`function(element for variable in source if where)`. The element of a bare `count` is 1."""

    function: str
    element: Node
    variable: str
    source: FactName | Field
    where: Node | None
    default: Node | None

    @property
    def items(self) -> str:
        """Name the kind of item: `incomes`, whether they are everyone's or one applicant's."""
        return self.source.name.rpartition(".")[2]


@dataclass(frozen=True, eq=False)
class Default(Node):
    fact: FactName | Field
    fallback: Node


@dataclass(frozen=True, eq=False)
class Lookup(Node):
    """The definition of the value that has a table's name."""

    table: "Table"
    keys: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Offered(Node):
    """Whether a table has a value for this application. It is what a `no_match` rule requires."""

    value: ValueName
    table: "Table"
