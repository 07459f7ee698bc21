"""Which expressions can only be whole. A payment over such months is defined between any two that are."""

from decimal import Decimal
from functools import lru_cache

from glassbox.policies import syntax
from glassbox.policies.model import Policy
from glassbox.policies.syntax import Node, Type


@lru_cache(maxsize=4096)
def is_whole(policy: Policy, node: Node) -> bool:
    """Say whether a number is whole wherever it is known. In doubt, no."""
    match node:
        case syntax.Literal():
            return _is_integer(node.value)
        case syntax.ParameterName():
            return all(_is_integer(period.value) for period in policy.parameters[node.name].periods)
        case syntax.Lookup():
            return all(_is_integer(row.value or Decimal()) for s in node.table.sheets for row in s.rows)
        case syntax.FactName() | syntax.Field():
            counts = node.type is Type.NUMBER and not policy.taxonomy.facts[node.name].own
            return counts or node.type is Type.MONTHS
        case syntax.Call(function="floor" | "ceil") | syntax.Call(function="round", arguments=(_,)):
            return True
        case syntax.Aggregate(function="count"):
            return True
    parts = _made_of(policy, node)
    return bool(parts) and all(is_whole(policy, part) for part in parts)


def _made_of(policy: Policy, node: Node) -> list[Node]:
    """Return the parts whose being whole makes a node whole, if there are such."""
    match node:
        case syntax.ValueName():
            return [policy.values[node.name].node]
        case syntax.Choice():
            return [node.then, node.otherwise]
        case syntax.Aggregate(function="sum" | "min" | "max"):
            return [part for part in (node.element, node.default) if part]
        case syntax.Arithmetic(operator="+" | "-" | "*") | syntax.Default():
            return list(node.children())
        case syntax.Call(function="min" | "max" | "abs" | "round"):
            return list(node.arguments)
    return []


def _is_integer(constant: object) -> bool:
    return isinstance(constant, Decimal) and constant == constant.to_integral_value()
