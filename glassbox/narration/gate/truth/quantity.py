"""A number that is true of a decision, and what it is."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from glassbox.domain.findings import Status
from glassbox.domain.money import Unit, say_against, say_number
from glassbox.domain.plans import Lever
from glassbox.narration.gate.text.lexicon import widened
from glassbox.narration.gate.truth.record import Standing

VALUE, LIMIT, GAP, MOVE, EFFECT, WORDING = "value", "limit", "gap", "move", "effect", "wording"
# The levers that change the loan itself, and so its payment.
RESHAPING = (Lever.LOWER_AMOUNT, Lever.LONGER_TERM, Lever.LARGER_DOWN_PAYMENT)


class Quantity(NamedTuple):
    """A MOVE is what a plan asks for, and an EFFECT is what follows from it."""

    value: float
    unit: str
    label: str
    topics: frozenset[str]
    role: str = VALUE
    standing: Standing | None = None
    plan: int | None = None
    lever: str | None = None
    yearly: bool = False
    # True of one debt among the several that a plan pays off.
    partial: bool = False
    # One of the policy's own values, and so the first to be offered as a correction.
    headline: bool = False
    # One applicant's own, which the other applicant may not read.
    private: bool = False
    exact: Decimal | Fraction | None = None
    # Words that a figure cannot stand beside: the debts with the new payment are not "existing" debts.
    never: frozenset[str] = frozenset()

    @property
    def failed(self) -> bool:
        return self.standing is not None and self.standing.status is Status.FAIL

    def say(self) -> str:
        """Write the figure as the decision's own sentences do."""
        unit = Unit(self.unit)
        if self.standing and (compared := self.standing.comparison) and self.exact == compared.value:
            return say_against(compared.value, compared.limit, unit)[0]
        return say_number(Decimal(f"{self.value:.4f}") if self.exact is None else self.exact, unit)


def quantity(
    value: Any, unit: str, label: str, topics: Iterable[str], role: str = VALUE, **more: Any
) -> Quantity:
    """A figure may stand beside its own topics or, unless it is money, beside their `company`."""
    names = frozenset(topics) if unit == Unit.MONEY else widened(frozenset(topics), "company")
    exact = value if isinstance(value, Decimal | Fraction) else None
    return Quantity(float(value), unit, label, names, role, exact=exact, **more)
