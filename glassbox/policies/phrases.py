"""One expression as an English phrase.

INVARIANT: a part that has parts of its own goes in brackets, so no reader need know which word binds tighter.
"""

from collections.abc import Sequence

from glassbox.domain.money import Unit, plain, round_half_up, say_number
from glassbox.policies import syntax
from glassbox.policies.model import Policy
from glassbox.policies.parameters import ALWAYS
from glassbox.policies.syntax import Constant, Node, Type

_Named = syntax.FactName | syntax.Field | syntax.ValueName

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_OPERATORS |= {"<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}
_OPERATORS |= {"==": "is", "!=": "is not"}
_TOTALS = {"sum": "total", "avg": "average", "min": "lowest", "max": "highest"}
# Each function's sentence, and the units of its arguments where they are not those of its result.
_CALLS: dict[str, tuple[str, tuple[Unit, ...]]] = {
    "abs": ("{} without its sign", ()),
    "floor": ("{} rounded down", ()),
    "ceil": ("{} rounded up", ()),
    "amortized_payment": (
        "the level monthly payment on {} at {} over {}",
        (Unit.MONEY, Unit.RATIO, Unit.MONTHS),
    ),
    "apr": ("the APR of borrowing {} and paying {} a month for {}", (Unit.MONEY, Unit.MONEY, Unit.MONTHS)),
}
# The taxonomy's labels name a fact that is missing. These say it where those would read badly.
_NOUNS = {
    "collateral_book_value": "book value of the collateral",
    "incomes.monthly_amount": "monthly amount",
    "incomes.months_received": "length of history",
    "debts.kind": "kind",
    "assets.kind": "kind",
    "first_period_days": "number of days until the first payment",
    "prepaid_finance_charges": "total of prepaid finance charges",
    "fees.amount": "amount",
    "add_ons.amount": "price",
    "applicants.credit_status": "credit file status",
    "incomes.owner_role": "earner's role",
    "debts.owner_role": "owner's role",
    "debts.owner": "owner's number",
}
_CLAIMS = {
    "has_collateral": ("the loan is secured", "the loan is unsecured"),
    "collateral_appraised": ("the collateral has been appraised", "the collateral has not been appraised"),
    "applicants.identity_verified": ("{}'s identity is verified", "{}'s identity is not verified"),
    "applicants.can_contract": ("{} can enter into a contract", "{} cannot enter into a contract"),
    "incomes.verified": ("{} is verified", "{} is not verified"),
    "incomes.taxable": ("{} is taxable", "{} is not taxable"),
    "incomes.variable": ("{} varies", "{} does not vary"),
    "debts.paid_by_loan": ("this loan pays off {}", "this loan does not pay off {}"),
    "debts.with_us": ("{} is owed to this lender", "{} is not owed to this lender"),
    "applicants.primary": ("{} is the primary one", "{} is not the primary one"),
    "applicants.identity_alert": ("{} has an identity alert", "{} has no identity alert"),
    "applicants.mla_covered": (
        "the Military Lending Act covers {}",
        "the Military Lending Act does not cover {}",
    ),
    **{
        f"{charges}.{field}": (f"{{}} is {what}", f"{{}} is not {what}")
        for charges in ("fees", "add_ons")
        for field, what in (("finance_charge", "a finance charge"), ("financed", "financed"))
    },
}


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def say_constant(constant: Constant, unit: Unit = Unit.NUMBER) -> str:
    """Write a literal or a parameter's value in full: a limit is never rounded."""
    if isinstance(constant, tuple):
        return f"[{', '.join(say_constant(member, unit) for member in constant)}]"
    if isinstance(constant, bool):
        return str(constant).lower()
    if isinstance(constant, str):
        return f'"{constant}"'
    if unit is Unit.MONEY and round_half_up(constant) != constant:
        return f"${plain(constant)}"
    return say_number(constant, unit)


class Phraser:
    """Puts a policy's expressions into words, and keeps note of the parameters that they read."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._items: dict[str, str] = {}
        self._parameters: dict[str, Unit] = {}

    def take_parameters(self) -> dict[str, Unit]:
        """Return the parameters said since this was last called, each with the unit that it was said in."""
        parameters, self._parameters = self._parameters, {}
        return parameters

    def say(self, node: Node, unit: Unit = Unit.NUMBER) -> str:
        """Say a node. A bare number in it is written in `unit`, which comes from what stands beside it."""
        unit = _unit_of(node) or unit
        match node:
            case syntax.Literal():
                return say_constant(node.value, unit)
            case syntax.ParameterName():
                self._parameters.setdefault(node.name, unit)
                first = self._policy.parameters[node.name].periods[0]
                undated = first.start == ALWAYS
                return say_constant(first.value, unit) if undated else f"the {node.name} then in force"
            case syntax.FactName() | syntax.Field() | syntax.ValueName():
                return self._claim(node, True) if node.type is Type.BOOL else self._noun(node)
            case syntax.Arithmetic():
                return self._arithmetic(node, unit)
            case syntax.Compare():
                unit = _unit_of(node.left) or _unit_of(node.right) or Unit.NUMBER
                left, right = self.part(node.left, unit), self.part(node.right, unit)
                return f"{left} {_OPERATORS[node.operator]} {right}"
            case syntax.Member():
                return self._member(node, "is one of")
            case syntax.Not():
                return self._denial(node.operand)
            case syntax.Logic():
                return f" {node.operator} ".join(map(self._clause, node.operands))
            case syntax.Choice():
                chained = isinstance(node.otherwise, syntax.Choice)
                then, test = self.part(node.then, unit), self._clause(node.test)
                otherwise = (self.say if chained else self.part)(node.otherwise, unit)
                return f"{then} if {test}; otherwise {otherwise}"
            case syntax.Call():
                return self._call(node, unit)
            case syntax.Aggregate():
                return self._aggregate(node, unit)
            case syntax.Default():
                return self._default(node, unit)
            case syntax.Offered():
                return f"the table {node.table.name} has a value for the application"
        raise AssertionError(node)

    def part(self, node: Node, unit: Unit = Unit.NUMBER) -> str:
        """Say a node that will stand among others."""
        return self.say(node, unit) if _is_one_thing(node) else f"({self.say(node, unit)})"

    def _clause(self, node: Node) -> str:
        """Say a condition. A single comparison reads as one clause, and needs no brackets."""
        inner = node.operand if isinstance(node, syntax.Not) else node
        simple = isinstance(node, syntax.Compare) or isinstance(inner, syntax.Member | _Named)
        return self.say(node) if simple else self.part(node)

    def _noun(self, node: _Named) -> str:
        if isinstance(node, syntax.ValueName):
            return f"the {self._policy.values[node.name].label}"
        owner = f"{self._items[node.variable]}'s" if isinstance(node, syntax.Field) else "the"
        return f"{owner} {self._label(node.name)}"

    def _label(self, fact: str) -> str:
        return _NOUNS.get(fact, self._policy.taxonomy.facts[fact].label)

    def _claim(self, node: _Named, truth: bool) -> str:
        if isinstance(node, syntax.ValueName):
            return f'"{self._policy.values[node.name].label}" {"holds" if truth else "does not hold"}'
        if node.name not in _CLAIMS:
            return f"{self._noun(node)} is marked {'yes' if truth else 'no'}"
        item = self._items[node.variable] if isinstance(node, syntax.Field) else ""
        return _CLAIMS[node.name][not truth].format(item)

    def _denial(self, node: Node) -> str:
        if isinstance(node, _Named):
            return self._claim(node, False)
        if isinstance(node, syntax.Member):
            return self._member(node, "is not one of")
        return f"it is not true that ({self.say(node)})"

    def _default(self, node: syntax.Default, unit: Unit) -> str:
        if node.type is Type.BOOL and isinstance(node.fallback, syntax.Literal):
            return f"{self.say(node.fact)}, taken as {self.say(node.fallback)} if that is not given"
        return f"{self.say(node.fact)}, or {self.part(node.fallback, unit)} if that is not given"

    def _member(self, node: syntax.Member, verb: str) -> str:
        return f"{self.part(node.item)} {verb} {self.say(node.options, node.item.type.unit)}"

    def _arithmetic(self, node: syntax.Arithmetic, unit: Unit) -> str:
        adds = node.operator in "+-"
        unit = unit if adds else Unit.NUMBER
        # A run of plus and minus is read from the left, as everybody reads it.
        runs_on = adds and isinstance(node.left, syntax.Arithmetic) and node.left.operator in "+-"
        left = (self.say if runs_on else self.part)(node.left, unit)
        return f"{left} {_OPERATORS[node.operator]} {self.part(node.right, unit)}"

    def _call(self, node: syntax.Call, unit: Unit) -> str:
        first, *rest = node.arguments
        if node.function == "round":
            places = f"{self.say(rest[0])} decimal places" if rest else "a whole number"
            return f"{self.part(first, unit)} rounded to {places}"
        if node.function in _TOTALS:
            return f"the {_TOTALS[node.function]} of {listed([self.part(a, unit) for a in node.arguments])}"
        sentence, units = _CALLS[node.function]
        if node.function == "apr" and len(node.arguments) == 4:
            sentence, units = f"{sentence}, starting after {{}} days", (*units, Unit.NUMBER)
        return sentence.format(*map(self.part, node.arguments, units or [unit] * len(node.arguments)))

    def _aggregate(self, node: syntax.Aggregate, unit: Unit) -> str:
        items = node.items.replace("_", "-")
        item = items.removesuffix("s")
        if f"that {item}" in self._items.values():
            items, item = f"{items} (call each the second {item})", f"second {item}"
        owner = f" of {self._items[node.source.variable]}" if isinstance(node.source, syntax.Field) else ""
        self._items[node.variable] = f"that {item}"
        where = f"{owner} for which {self.part(node.where)}" if node.where else owner
        if node.function == "count":
            phrase = f"the number of {items}{where}"
        elif node.function in ("any", "all"):
            how_many = "every" if node.function == "all" else "at least one"
            phrase = f"for {how_many} {item}{where}, {self._clause(node.element)}"
        elif isinstance(node.element, syntax.Field) and node.element.variable == node.variable:
            phrase = f"the {_TOTALS[node.function]} {self._label(node.element.name)} of all {items}{where}"
        else:
            element = self.part(node.element, unit)
            phrase = f"the {_TOTALS[node.function]}, over all {items}{where}, of {element}"
        del self._items[node.variable]
        return f"{phrase}, or {self.part(node.default, unit)} if there are none" if node.default else phrase


def _unit_of(node: Node) -> Unit | None:
    return None if node.type.unit is Unit.NUMBER else node.type.unit


def _is_one_thing(node: Node) -> bool:
    if isinstance(node, syntax.Aggregate):
        plain_element = isinstance(node.element, syntax.Field | syntax.Literal)
        return node.type.numeric and plain_element and not node.where and not node.default
    if isinstance(node, _Named):
        return node.type is not Type.BOOL
    return isinstance(node, syntax.Literal | syntax.ParameterName)
