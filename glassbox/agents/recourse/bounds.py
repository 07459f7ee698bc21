"""The best outcome that any move within a range could give.

Passing need not be monotone: with a minimum amount or a rate tier, borrowing less can fail. So a search
may not bisect on trial results. It evaluates the policy over a whole range, and drops the range only when
no value in it can pass.
"""

from collections.abc import Callable, Container, Mapping
from decimal import Decimal
from functools import partial, reduce
from itertools import repeat
from typing import Any, TypeAlias

from glassbox.agents.recourse import spans
from glassbox.agents.recourse.lookups import Found, look_up
from glassbox.agents.recourse.spans import FALSE, GAPS, LACKING, TRUE, UNDEFINED, Span, Truth
from glassbox.agents.recourse.whole_numbers import is_whole
from glassbox.domain.findings import Outcome, Unknown
from glassbox.domain.money import ZERO
from glassbox.policies import syntax
from glassbox.policies.arithmetic import FUNCTIONS
from glassbox.policies.bands import Band
from glassbox.policies.evaluator import Scope, compile_node
from glassbox.policies.model import TERMS, Policy, Rule
from glassbox.policies.syntax import Node, Type
from glassbox.policies.verdict import is_held_up

# Outcomes from best to worst. A goal is the worst rank that will do.
RANKED = (Outcome.APPROVE, Outcome.REFER, Outcome.INCOMPLETE, Outcome.DENY)
APPROVE, REFER, INCOMPLETE, DENY = range(4)

# What varies: a Span for a fact's key, a Truth for whether a list holds an item, and for a sum's node, a
# number that the sum is known not to go below.
Ranges: TypeAlias = Mapping[str | Node, Any]
_Bound: TypeAlias = Callable[[], Any]
# Whether a rule could hold, and the best outcome left where it could not.
_RuleBound: TypeAlias = tuple[Callable[[], Truth], Callable[[Truth], int]]
_ONE = Decimal(1)


class Bounds:
    """A policy over ranges. What does not read a `varying` fact is worked out once, exactly.

    No closure here holds `self`: a denial builds a dozen of these, and collecting cycles took a tenth of it.
    """

    def __init__(self, policy: Policy, scope: Scope, varying: frozenset[str], passed: Container[str]) -> None:
        """`passed` names rules that are known to pass within any ranges."""
        self._policy = policy
        self._scope = scope
        self._varying = varying
        self._ranges: dict[str | Node, Any] = {}
        self._values: dict[str, _Bound] = {}
        self._worked_out: dict[str, Any] = {}
        self._texts: dict[str, Decimal] = {}
        self._point = partial(_point, self._texts)
        self._rules = {r.id: bound for r in policy.rules if r.id not in passed and (bound := self._rule(r))}
        self._terms = [self._value(name) for name in TERMS]
        undoubted = REFER if scope.facts.get("discrepancies") else APPROVE
        self._at_best = INCOMPLETE if is_held_up(self._scope) else undoubted

    def allows(self, ranges: Ranges, goal: int) -> bool:
        """Say whether an outcome as good as `goal` might lie within `ranges`. No means surely not."""
        if self._at_best > goal:
            return False
        self._move_to(ranges)
        for holds, at_best in self._rules.values():
            if not (truth := holds()) & TRUE and at_best(truth) > goal:
                return False
        for term in self._terms:
            low, high, gaps = term()
            if low > high and (REFER if gaps & UNDEFINED else INCOMPLETE) > goal:
                return False
        return True

    def keep_within(self, ranges: Ranges) -> None:
        """Promise to ask about nothing outside `ranges`, so that what passes all over them is left out."""
        self._move_to(ranges)
        self._rules = {rule: bound for rule, bound in self._rules.items() if bound[0]() != TRUE}
        self._terms = [term for term in self._terms if term()[2]]

    def sure_to_deny(self, ranges: Ranges) -> list[str]:
        """Name the rules that deny everywhere within `ranges`."""
        self._move_to(ranges)
        truths = ((rule, holds(), at_best) for rule, (holds, at_best) in self._rules.items())
        return [rule for rule, truth, at_best in truths if not truth & TRUE and at_best(truth) == DENY]

    def _move_to(self, ranges: Ranges) -> None:
        if ranges != self._ranges:
            self._worked_out.clear()
            self._ranges.clear()
            self._ranges.update(ranges)

    def _rule(self, rule: Rule) -> _RuleBound | None:
        applies = self._settled(rule.when.node) if rule.when else TRUE
        if rule.before_funding or applies == FALSE:
            return None
        holds = self._compile(rule.require.node)
        if rule.when and applies != TRUE:
            holds = partial(_holds_where, self._compile(rule.when.node), holds)
        offered = () if rule.hard else self._policy.exceptions
        waivers = [self._compile(exception.when.node) for exception in offered if rule.id in exception.waives]
        on_failure = DENY if rule.reason else INCOMPLETE if rule.needs else REFER

        def at_best(truth: Truth) -> int:
            if truth & UNDEFINED or (waivers and truth & FALSE and any(w() & TRUE for w in waivers)):
                return REFER
            return min(INCOMPLETE if truth & LACKING else DENY, on_failure if truth & FALSE else DENY)

        return holds, at_best

    def _varies(self, node: Node) -> bool:
        return not self._varying.isdisjoint(self._policy.may_read(node))

    def _settled(self, test: Node) -> Span | Truth | None:
        """Return a test's result if nothing that it reads varies, so that dead branches are skipped."""
        return None if self._varies(test) else self._exactly(test)

    def _compile(self, node: Node) -> _Bound:
        if not self._varies(node):
            return repeat(self._exactly(node)).__next__
        match node:
            case syntax.FactName() | syntax.Field():
                return partial(self._ranges.get, self._key(node), self._exactly(node))
            case syntax.ValueName():
                return self._value(node.name)
            case syntax.Arithmetic(operator=operator):
                a, b = self._compile(node.left), self._compile(node.right)
                return lambda: spans.operate(operator, a(), b())
            case syntax.Compare(operator=operator):
                left, right = self._number(node.left), self._number(node.right)
                return lambda: spans.compare(operator, left(), right())
            case syntax.Member():
                return self._member(node)
            case syntax.Not():
                operand = self._compile(node.operand)
                return lambda: spans.negate(operand())
            case syntax.Logic():
                join, by = (spans.both, FALSE) if node.operator == "and" else (spans.either, TRUE)
                if by in map(self._settled, node.operands):
                    return lambda: by
                operands = [self._compile(operand) for operand in node.operands]
                return lambda: reduce(join, [operand() for operand in operands])
            case syntax.Choice():
                return self._choice(node)
            case syntax.Call():
                return self._call(node)
            case syntax.Aggregate():
                return self._aggregate(node)
            case syntax.Lookup():
                found = self._lookup(node)
                return lambda: found().span
            case syntax.Offered():
                lookup = self._policy.values[node.value.name].node
                assert isinstance(lookup, syntax.Lookup)
                found = self._lookup(lookup)
                return lambda: found().offered
            case syntax.Default():
                # No lever makes a fact known or unknown.
                given = self._scope.facts.get(self._key(node.fact)) is not None
                return self._compile(node.fact if given else node.fallback)
        raise AssertionError(node)

    def _key(self, node: syntax.FactName | syntax.Field) -> str:
        return (
            f"{self._scope.items[node.variable]}.{node.field}"
            if isinstance(node, syntax.Field)
            else node.name
        )

    def _exactly(self, node: Node) -> Span | Truth:
        result = compile_node(node)(self._scope)
        if node.type is Type.BOOL:
            return spans.gap(result) if isinstance(result, Unknown) else TRUE if result else FALSE
        return self._point(result)

    def _number(self, node: Node) -> _Bound:
        bound = self._compile(node)
        if node.type is not Type.BOOL:
            return bound
        return lambda: (Decimal(not (t := bound()) & FALSE), Decimal(t & TRUE), t & GAPS)

    def _value(self, name: str) -> _Bound:
        if name not in self._values:
            # A value's loops are its own, though they may use the same letters as the loop that reads it.
            outer, self._scope.items = self._scope.items, {}
            definition = self._compile(self._policy.values[name].node)
            self._scope.items, worked_out = outer, self._worked_out

            def once() -> Any:
                if name not in worked_out:
                    worked_out[name] = definition()
                return worked_out[name]

            self._values[name] = once
        return self._values[name]

    def _call(self, node: syntax.Call) -> _Bound:
        function, arguments = node.function, [self._compile(argument) for argument in node.arguments]
        if (at := FUNCTIONS[function].months_at) is not None and not is_whole(
            self._policy, node.arguments[at]
        ):
            months = arguments[at]
            arguments[at] = lambda: spans.undefined_within(months())
        return lambda: spans.call(function, [argument() for argument in arguments])

    def _member(self, node: syntax.Member) -> _Bound:
        item, options = self._compile(node.item), compile_node(node.options)(self._scope)
        if isinstance(options, Unknown):
            return lambda: spans.gap(options) | item()[2]
        points = [self._point(option) for option in options]

        def bound() -> Truth:
            span: Span = item()
            none = span[2] | (span[0] <= span[1]) * FALSE
            return reduce(spans.either, [spans.compare("==", span, option) for option in points], none)

        return bound

    def _lookup(self, node: syntax.Lookup) -> Callable[[], Found]:
        """Text and truths stand as numbers here, so such a key narrows the rows only if it is settled."""
        sheet, keys = node.table.on(self._scope.day), [self._number(key) for key in node.keys]
        name = f"table:{node.table.name}"
        worked_out, numbered, point = self._worked_out, self._texts, self._point

        def words(key: Node, span: Span) -> frozenset[str | bool] | None:
            if span[0] != span[1]:
                return None
            texts = (text for text, number in numbered.items() if number == span[0])
            return frozenset([bool(span[0])] if key.type is Type.BOOL else texts)

        def bound() -> Found:
            if name not in worked_out:
                given = [key() for key in keys]
                cells = [
                    Band((span[0], 0), (span[1], 0)) if key.type.numeric else words(key, span)
                    for key, span in zip(node.keys, given, strict=True)
                ]
                worked_out[name] = look_up(sheet, given, cells, node.type, point)
            found: Found = worked_out[name]
            return found

        return bound

    def _choice(self, node: syntax.Choice) -> _Bound:
        if (settled := self._settled(node.test)) in (TRUE, FALSE):
            return self._compile(node.then if settled == TRUE else node.otherwise)
        test, then, otherwise = map(self._compile, (node.test, node.then, node.otherwise))

        def bound() -> Any:
            truth = test()
            branches = [branch() for bit, branch in ((TRUE, then), (FALSE, otherwise)) if truth & bit]
            if node.type is Type.BOOL:
                return reduce(int.__or__, branches, truth & GAPS)
            return reduce(spans.hull, branches, spans.never_known(truth & GAPS))

        return bound

    def _aggregate(self, node: syntax.Aggregate) -> _Bound:
        keys = self._scope.fact(self._key(node.source))
        if isinstance(keys, Unknown):
            unknown = self._exactly(node)
            return lambda: unknown
        items = []
        for key in keys:
            self._scope.items[node.variable] = key
            items.append(
                (key, self._compile(node.where) if node.where else None, self._compile(node.element))
            )
        default = self._compile(node.default) if node.default else None
        held = self._ranges.get

        def members() -> list[tuple[Truth, Any]]:
            return [
                (spans.both(held(key, TRUE), where()) if where else held(key, TRUE), element())
                for key, where, element in items
            ]

        if node.type is Type.BOOL:
            return lambda: _quantify(node.function, members(), default() if default else None)
        nothing = spans.point(ZERO) if node.function in ("sum", "count") else spans.never_known(UNDEFINED)

        def bound() -> Span:
            found = members()
            if node.function == "count":
                found = [(kept, (_ONE, _ONE, s[2]) if s[0] <= s[1] else s) for kept, s in found]
            low, high, gaps = spans.aggregate(node.function, found, default() if default else nothing)
            return max(low, held(node, low)), high, gaps

        return bound


def _holds_where(when: _Bound, require: _Bound) -> Truth:
    exempt = spans.negate(when())
    return exempt if exempt == TRUE else spans.either(exempt, require())


def _point(texts: dict[str, Decimal], value: Any) -> Span:
    # Text is only ever tested for equality, so any number of its own can stand for it.
    if isinstance(value, str):
        value = texts.setdefault(value, Decimal(len(texts)))
    return spans.point(value)


def _quantify(function: str, members: list[tuple[Truth, Truth]], default: Truth | None) -> Truth:
    join, of_none = (spans.either, FALSE) if function == "any" else (spans.both, TRUE)
    each = [
        (element if kept & TRUE else 0) | (of_none if kept & FALSE else 0) | kept & GAPS
        for kept, element in members
    ]
    truth = reduce(join, each, of_none)
    if default is None or not all(kept & FALSE for kept, _ in members):
        return truth
    return default if all(kept == FALSE for kept, _ in members) else truth | default
