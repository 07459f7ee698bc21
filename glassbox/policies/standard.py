"""The figures and limits that the law defines, which any policy may name."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from glassbox.domain.errors import PolicyError
from glassbox.domain.parsing import read_data
from glassbox.domain.sections import Section
from glassbox.policies import syntax
from glassbox.policies.evaluator import Expression
from glassbox.policies.parameters import Parameter, read_parameter
from glassbox.policies.parser import Vocabulary, parse

VALUES = ("amount_financed", "apr", "military_apr")
PARAMETERS = ("military_rate_cap", "federal_credit_union_ceiling")


def standard_parameter(name: str) -> Parameter:
    return read_parameter(name, _file()["parameters"][name])


def standard_value(name: str, policy: Vocabulary) -> tuple[str, syntax.Node]:
    """Return the source and the tree. None of the policy's names reaches it but the two terms."""
    source = _file()["values"][name].text()
    terms = {term: policy.values[term] for term in terms_read_by(name)}
    if terms and is_level(terms["payment"]):
        source = f"round(annual_rate, 4) if {_file()['same_as_the_rate'][name].text()} else {source}"
    return source, parse(source, Vocabulary(policy.facts, values=terms))


def in_words(name: str) -> str:
    return _file()["in_words"][name].text()


def terms_read_by(name: str) -> tuple[str, ...]:
    return () if name == "amount_financed" else ("annual_rate", "payment")


@lru_cache(maxsize=64)
def is_level(payment: syntax.Node) -> bool:
    """Say whether a payment is just `amortized_payment(loan_amount, annual_rate, term_months)`."""
    match payment:
        case syntax.Call(
            function="amortized_payment",
            arguments=(
                syntax.FactName(name="loan_amount"),
                syntax.ValueName(name="annual_rate"),
                syntax.FactName(name="term_months"),
            ),
        ):
            return True
    return False


def sets_a_rate_limit(require: syntax.Node, values: Mapping[str, Expression]) -> bool:
    """Say whether a requirement is a ceiling on the rate, so that a low enough rate always meets it."""
    match require:
        case syntax.Compare(operator="<" | "<=", left=rate) | syntax.Compare(operator=">" | ">=", right=rate):
            return rate.type is syntax.Type.RATIO and _is_a_rate(rate, values)
        case syntax.Logic():
            parts = [sets_a_rate_limit(part, values) for part in require.operands]
            return any(parts) if require.operator == "or" else all(parts)
        case syntax.Choice():
            branches = [part for part in (require.then, require.otherwise) if not _is_true(part)]
            return bool(branches) and all(sets_a_rate_limit(part, values) for part in branches)
        case syntax.Aggregate(function="all"):
            return sets_a_rate_limit(require.element, values)
        case syntax.ValueName():
            return sets_a_rate_limit(values[require.name].node, values)
    return False


def _is_a_rate(node: syntax.Node, values: Mapping[str, Expression]) -> bool:
    """A figure that the rate reaches only through the payment, as it does a debt ratio, is none."""
    nodes, seen = [node], {"payment"}
    for part in nodes:
        if isinstance(part, syntax.Call) and part.function == "apr":
            return True
        if isinstance(part, syntax.ValueName) and part.name not in seen:
            seen.add(part.name)
            nodes.append(values[part.name].node)
        elif not (isinstance(part, syntax.Call) and part.function == "amortized_payment"):
            nodes += part.children()
    return "annual_rate" in seen


def _is_true(node: syntax.Node) -> bool:
    return isinstance(node, syntax.Literal) and node.value is True


@cache
def _file() -> Section:
    return Section.whole(read_data(Path(__file__).with_suffix(".yaml")), PolicyError)
