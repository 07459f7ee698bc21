"""Text to a checked tree. Python's `ast` does the parsing; nothing is ever run by Python."""

import ast
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from itertools import pairwise

from glassbox.domain.errors import printable, suggest
from glassbox.domain.money import MAX_PLACES, ZERO, read_number
from glassbox.policies import syntax
from glassbox.policies.arithmetic import AGGREGATES, FUNCTIONS
from glassbox.policies.syntax import Constant, Node, Type
from glassbox.policies.taxonomy import FactType, Taxonomy
from glassbox.policies.typing_rules import (
    ExpressionError,
    arithmetic_type,
    check_can_hold,
    common_type,
    constant_type,
    expect,
)

MAX_LENGTH = 5_000
MAX_NESTING = 100
MAX_GENERATORS_DEEP = 2
# The middle of `a < b < c` is read twice, so nested chains could otherwise double without end.
MAX_NODES = 5_000

_TRUTHS = {"true": True, "false": False}
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
RESERVED = frozenset({*_TRUTHS, *AGGREGATES, *FUNCTIONS, "default"})


@dataclass
class Vocabulary:
    """The names that an expression may use. A parameter has a list of values: one for each date."""

    facts: Mapping[str, FactType]
    parameters: dict[str, list[Constant]] = field(default_factory=dict)
    values: dict[str, Node] = field(default_factory=dict)
    taxonomy: Taxonomy | None = None


def parse(text: str, vocabulary: Vocabulary) -> Node:
    """Parse and check one expression. Raises ExpressionError."""
    source = _bracketed(text)
    node = _Parser(source, vocabulary).node(_python_tree(source))
    if node.type in (Type.LIST, Type.NUMBERS, Type.TEXTS):
        raise ExpressionError("is a list", "use `sum`, `count`, `any` or `in` to get one result from it")
    return node


def names_in(text: str) -> set[str]:
    """Return the bare names in an expression, so that values can be put in order before they are checked."""
    nodes = list(ast.walk(_python_tree(_bracketed(text))))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
    return {name.id for name in names} - {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _bracketed(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(
            f"is longer than the limit of {MAX_LENGTH:,} characters", "split it into values"
        )
    # On one line and in brackets, a `#` is a syntax error. Otherwise it would silently drop the rest.
    return f"({' '.join(text.splitlines())})"


# An expression's names are asked for just before it is parsed.
@lru_cache(maxsize=1)
def _python_tree(source: str) -> ast.expr:
    too_deep = ExpressionError(f"is nested more than {MAX_NESTING} levels deep", "split it into values")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
            # `a) or (b` is valid between round brackets, but not between square ones.
            ast.parse(f"[{source[1:-1]}]", mode="eval")
    except (RecursionError, MemoryError):
        raise too_deep from None
    except (SyntaxError, ValueError):
        hints = {"%": "write 43% as 0.43", "$": "write $1,000 as 1000", "#": "put comments on their own line"}
        hints |= {"&": "write `and`", "|": "write `or`", " = ": "write `==` to compare"}
        hints |= dict.fromkeys("\u2013\u2014\u2212", "type a plain `-` for the long dash")
        hints |= dict.fromkeys("\u2018\u2019\u201c\u201d", 'type a straight `"` for each curly quote')
        fix = next(
            (hint for sign, hint in hints.items() if sign in source), "check its brackets and operators"
        )
        raise ExpressionError("is not a valid expression", fix) from None
    level: list[ast.AST] = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return tree
    raise too_deep


class _Parser:
    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self._source = source.encode()
        self._vocabulary = vocabulary
        self._variables: dict[str, str] = {}
        self._nodes = 0

    def node(self, tree: ast.expr) -> Node:
        self._nodes += 1
        if self._nodes > MAX_NODES:
            raise ExpressionError(f"has more than {MAX_NODES:,} parts", "split it into values")
        match tree:
            case ast.Constant() | ast.List() | ast.Tuple() | ast.UnaryOp(ast.USub(), ast.Constant()):
                value = self._constant(tree)
                return syntax.Literal(constant_type(value), value)
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(ast.Name(variable), name) if variable in self._variables:
                return self._field(variable, name)
            case ast.UnaryOp(ast.Not(), operand):
                return syntax.Not(Type.BOOL, self._typed(operand, Type.BOOL))
            case ast.UnaryOp(ast.USub(), operand):
                number = self._typed(operand, Type.NUMBER)
                return syntax.Arithmetic(number.type, "-", syntax.Literal(Type.NUMBER, ZERO), number)
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                sign = _ARITHMETIC[type(operator)]
                a, b = self._typed(left, Type.NUMBER), self._typed(right, Type.NUMBER)
                return syntax.Arithmetic(arithmetic_type(sign, a.type, b.type), sign, a, b)
            case ast.BoolOp(operator, operands):
                word = "and" if isinstance(operator, ast.And) else "or"
                return syntax.Logic(Type.BOOL, word, tuple(self._typed(o, Type.BOOL) for o in operands))
            case ast.Compare(first, operators, rest):
                pairs = zip(operators, pairwise([first, *rest]), strict=True)
                links = tuple(self._compare(operator, *sides) for operator, sides in pairs)
                return links[0] if len(links) == 1 else syntax.Logic(Type.BOOL, "and", links)
            case ast.IfExp(test, body, orelse):
                then, otherwise = self.node(body), self.node(orelse)
                result = common_type([then.type, otherwise.type], self._text(tree))
                return syntax.Choice(result, self._typed(test, Type.BOOL), then, otherwise)
            case ast.Call(ast.Name(function)):
                return self._call(function, tree)
        raise ExpressionError(
            f"holds `{self._text(tree)}`, which is not part of the policy language",
            "use only names, numbers, text, + - * /, comparisons, and, or, not, if and the listed functions",
        )

    def _typed(self, tree: ast.expr, wanted: Type) -> Node:
        return expect(self.node(tree), wanted, self._text(tree))

    def _constant(self, tree: ast.expr) -> Constant:
        match tree:
            case ast.Constant(bool() | str() as value):
                return value
            case ast.Constant(int() | float()) | ast.UnaryOp(ast.USub(), ast.Constant(int() | float())):
                try:
                    return read_number(Decimal(self._text(tree, MAX_LENGTH).replace(" ", "")))
                except (ValueError, InvalidOperation) as error:
                    why = error if isinstance(error, ValueError) else "is not a decimal number"
                    raise ExpressionError(f"holds `{self._text(tree)}`, which {why}", "correct it") from None
            case ast.List(members) | ast.Tuple(members):
                self._check_commas(members)
                values = [self._constant(member) for member in members]
                if not any(isinstance(value, tuple) for value in values):
                    return tuple(value for value in values if not isinstance(value, tuple))
        fix = "write numbers without commas, text in quotes, and only those in a list"
        raise ExpressionError(f"holds `{self._text(tree)}`, which is not a number or quoted text", fix)

    def _check_commas(self, members: list[ast.expr]) -> None:
        """Refuse `min(x, 25,000)`, which would otherwise be read as the least of x, 25 and 0."""
        for left, right in pairwise(members):
            joined = f"{self._text(left)},{self._text(right)}"
            if right.col_offset - 1 == left.end_col_offset and re.search(r"\b\d{1,3},\d{3}\b", joined):
                fix = "write a number without commas, or put a space between two numbers"
                raise ExpressionError(f"holds `{joined}`, which could be one number or two", fix)

    def _name(self, name: str) -> Node:
        words = self._vocabulary
        if name in self._variables:
            example = next(n for n in words.facts if n.startswith(f"{self._variables[name]}.")).partition(
                "."
            )[2]
            raise ExpressionError(
                f"uses `{name}`, which is a whole item", f"name a field: `{name}.{example}`"
            )
        if name in _TRUTHS:
            return syntax.Literal(Type.BOOL, _TRUTHS[name])
        if name in words.values:
            return syntax.ValueName(words.values[name].type, name)
        if name in words.parameters:
            return syntax.ParameterName(constant_type(*words.parameters[name]), name)
        if fact := self._readable(name, name):
            return syntax.FactName(fact.type, name)
        fix = suggest(name, [*self._known(""), *words.parameters, *words.values])
        if words.taxonomy and (meant := words.taxonomy.find(name)) and "." not in meant.name:
            fix = f"did you mean `{meant.name}`?"
        for items in ("add_ons", "fees", "applicants", "incomes", "debts", "assets"):
            if f"{items}.{name}" in words.facts:
                fix = f"each of the `{items}` has one: write `{items[0]}.{name} for {items[0]} in {items}`"
        raise ExpressionError(f"reads `{printable(name)}`, which is not a fact, parameter or value", fix)

    def _field(self, variable: str, name: str) -> syntax.Field:
        items = self._variables[variable]
        if fact := self._readable(f"{items}.{name}", name):
            return syntax.Field(fact.type, variable, name, fact.name)
        fix = suggest(name, self._known(items))
        raise ExpressionError(f"reads `{variable}.{printable(name)}`, which `{items}` do not have", fix)

    def _readable(self, name: str, spelling: str) -> FactType | None:
        fact = self._vocabulary.facts.get(name)
        taxonomy = self._vocabulary.taxonomy
        meant = fact or (taxonomy.find(spelling) if taxonomy else None)
        if meant and meant.restricted:
            raise ExpressionError(
                f"reads `{spelling}`, a restricted fact ({meant.why})", "remove this condition"
            )
        return fact if fact and fact.for_policy else None

    def _known(self, items: str) -> list[str]:
        readable = (
            n for n, fact in self._vocabulary.facts.items() if fact.for_policy and not fact.restricted
        )
        return [name.rpartition(".")[2] for name in readable if name.rpartition(".")[0] == items]

    def _compare(self, operator: ast.cmpop, left_tree: ast.expr, right_tree: ast.expr) -> Node:
        left, right = self.node(left_tree), self.node(right_tree)
        text = f"{self._text(left_tree)}` with `{self._text(right_tree)}"
        if isinstance(operator, ast.In | ast.NotIn):
            if right.type not in (Type.NUMBERS, Type.TEXTS):
                fix = 'write a list such as ["a", "b"], or name a parameter that holds one'
                raise ExpressionError(f"looks in `{self._text(right_tree)}`, which is not a list", fix)
            if any(self._constants(right)):
                common_type([left.type, Type.NUMBER if right.type is Type.NUMBERS else Type.TEXT], text)
            self._check_literals(left, right)
            member = syntax.Member(Type.BOOL, left, right)
            return member if isinstance(operator, ast.In) else syntax.Not(Type.BOOL, member)
        if type(operator) not in _COMPARISONS:
            raise ExpressionError("uses `is`, which is not part of the policy language", "write `==` or `!=`")
        sign = _COMPARISONS[type(operator)]
        if not common_type([left.type, right.type], text).numeric and sign not in ("==", "!="):
            raise ExpressionError(f"uses `{sign}` on `{text}`, which are not numbers", "use `==` or `in`")
        if sign in ("==", "!="):
            self._check_literals(left, right)
            self._check_literals(right, left)
        return syntax.Compare(Type.BOOL, sign, left, right)

    def _constants(self, node: Node) -> list[Constant]:
        if isinstance(node, syntax.ParameterName):
            return self._vocabulary.parameters[node.name]
        return [node.value] if isinstance(node, syntax.Literal) else []

    def _check_literals(self, subject: Node, other: Node) -> None:
        for constant in self._constants(other):
            check_can_hold(subject, constant, self._vocabulary.facts, self._vocabulary.values)

    def _call(self, function: str, call: ast.Call) -> Node:
        if function == "default":
            return self._default(call)
        if function in AGGREGATES and (function not in FUNCTIONS or len(call.args) == 1):
            return self._aggregate(function, call)
        if function not in FUNCTIONS:
            fix = suggest(function, RESERVED - _TRUTHS.keys())
            raise ExpressionError(f"calls `{printable(function)}`, which is not a function", fix)
        known = FUNCTIONS[function]
        self._check_commas(call.args)
        if call.keywords or len(call.args) not in known.arguments:
            raise ExpressionError(f"gives `{function}` the wrong arguments", f"write `{known.usage}`")
        arguments = tuple(self._typed(argument, Type.NUMBER) for argument in call.args)
        if function == "round" and len(arguments) == 2:
            places = arguments[1]
            if not isinstance(places, syntax.Literal) or places.value not in range(MAX_PLACES + 1):
                raise ExpressionError(f"rounds to other than 0 to {MAX_PLACES} places", "write `round(x, 2)`")
        return syntax.Call(known.result or common_type([a.type for a in arguments], ""), function, arguments)

    def _default(self, call: ast.Call) -> Node:
        if len(call.args) != 2 or call.keywords:
            raise ExpressionError("gives `default` the wrong arguments", "write `default(fact, value)`")
        fact, fallback = map(self.node, call.args)
        facts = self._vocabulary.facts
        if not isinstance(fact, syntax.FactName | syntax.Field) or not facts[fact.name].optional:
            optional = ", ".join(name for name, known in facts.items() if known.optional)
            raise ExpressionError(
                f"gives a default to `{self._text(call.args[0])}`, which is not an optional fact",
                f"let it be asked for when it is missing; the optional facts are {optional}",
            )
        return syntax.Default(common_type([fact.type, fallback.type], self._text(call)), fact, fallback)

    def _aggregate(self, function: str, call: ast.Call) -> Node:
        one = syntax.Literal(Type.NUMBER, Decimal(1))
        match call.args, [keyword.arg for keyword in call.keywords]:
            case [ast.Name() | ast.Attribute() as items], [] if function == "count":
                return syntax.Aggregate(Type.NUMBER, function, one, "", self._list(items), None, None)
            case [ast.GeneratorExp(body, [ast.comprehension(ast.Name(name), items, tests)])], [] | [
                "default"
            ]:
                source = self._list(items)
            case _:
                fix = (
                    f'write it like `{function}(... for d in debts if d.kind == "revolving")`, with one `for`'
                )
                raise ExpressionError(f"gives `{function}` the wrong arguments", fix)
        wanted = Type.BOOL if function in ("any", "all") else Type.NUMBER
        default = self._typed(call.keywords[0].value, wanted) if call.keywords else None
        self._bind(name, source.name.rpartition(".")[2])
        counts_items = function == "count" and isinstance(body, ast.Name) and body.id == name
        element = one if counts_items else self._typed(body, wanted)
        filters = tuple(self._typed(test, Type.BOOL) for test in tests)
        del self._variables[name]
        where = syntax.Logic(Type.BOOL, "and", filters) if len(filters) > 1 else next(iter(filters), None)
        result = Type.NUMBER if function == "count" else element.type
        return syntax.Aggregate(result, function, element, name, source, where, default)

    def _list(self, tree: ast.expr) -> syntax.FactName | syntax.Field:
        source = self.node(tree)
        if not isinstance(source, syntax.FactName | syntax.Field) or source.type is not Type.LIST:
            lists = [name for name in self._known("") if self._vocabulary.facts[name].type is Type.LIST]
            raise ExpressionError(
                f"goes through `{self._text(tree)}`, which is not a list", suggest("", lists)
            )
        return source

    def _bind(self, variable: str, items: str) -> None:
        if variable in self._variables:
            raise ExpressionError(
                f"uses `{variable}` for two lists at once", "give the inner one another letter"
            )
        if len(self._variables) == MAX_GENERATORS_DEEP:
            message = f"nests more than {MAX_GENERATORS_DEEP} `for` clauses"
            raise ExpressionError(message, "move the innermost into a value")
        self._variables[variable] = items

    def _text(self, tree: ast.expr, limit: int = 60) -> str:
        return printable(self._source[tree.col_offset : tree.end_col_offset].decode(), limit)
