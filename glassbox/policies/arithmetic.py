"""Exact arithmetic and the policy language's functions. Each gives an Unknown where it has no answer."""

import math
import operator
from collections.abc import Callable, Sequence
from decimal import Decimal, DecimalException
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from glassbox.domain.apr import MONTH, Run, Timing, annual_percentage_rate
from glassbox.domain.fields import MAX_MONTHS
from glassbox.domain.findings import Unknown
from glassbox.domain.money import EXACT, ZERO, Number, round_half_up, round_quotient
from glassbox.policies.syntax import Type

_MAX_BITS = 700
_A_MONTH = Decimal(MONTH)
_TOO_LARGE = Unknown(causes=("a number is too large to work with exactly",))
_DIVISION_BY_ZERO = Unknown(causes=("it divides by zero",))
_NO_SUCH_LOAN = Unknown(causes=("its amount, rate or term is one that no loan can have",))

Operation = Callable[[Number, Number], Number | Unknown]


def _operation(on_decimals: Callable[[Any, Any], Decimal], on_fractions: Any) -> Operation:
    def operate(left: Number, right: Number) -> Number | Unknown:
        try:
            return on_decimals(left, right)
        except DecimalException:
            return _TOO_LARGE
        except TypeError:  # One of them is a Fraction.
            return _bounded(on_fractions(Fraction(left), Fraction(right)))

    return operate


def _bounded(number: Fraction) -> Fraction | Unknown:
    too_large = max(number.numerator.bit_length(), number.denominator.bit_length()) > _MAX_BITS
    return _TOO_LARGE if too_large else number


# One decision asks for the same payment and ratios several times: blind, by an analyst, and to check.
@lru_cache(maxsize=16)
def divide(left: Number, right: Number) -> Number | Unknown:
    if not right:
        return _DIVISION_BY_ZERO
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return _bounded(Fraction(a * d, b * c))


add = _operation(EXACT.add, operator.add)
subtract = _operation(EXACT.subtract, operator.sub)
multiply = _operation(EXACT.multiply, operator.mul)

OPERATIONS: dict[str, Operation] = {"+": add, "-": subtract, "*": multiply, "/": divide}
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def total(numbers: Sequence[Any]) -> Number | Unknown:
    try:
        return reduce(EXACT.add, numbers, ZERO)
    except DecimalException:
        return _TOO_LARGE
    except TypeError:  # There is a Fraction among them.
        return _bounded(sum(map(Fraction, numbers), Fraction()))


def average(numbers: Sequence[Number]) -> Number | Unknown:
    summed = total(numbers)
    return summed if isinstance(summed, Unknown) else divide(summed, Decimal(len(numbers)))


@lru_cache(maxsize=16)
def amortized_payment(amount: Number, annual_rate: Number, months: Number) -> Decimal | Unknown:
    """Return the level monthly payment, rounded half-up to the cent from its exact value."""
    if amount < 0 or annual_rate < 0 or not _is_term(months):
        return _NO_SUCH_LOAN
    per_dollar, divisor = _payment_per_dollar(annual_rate, int(months))
    numerator, denominator = amount.as_integer_ratio()
    return round_quotient(numerator * per_dollar, denominator * divisor)


@lru_cache(maxsize=512)
def _payment_per_dollar(annual_rate: Number, months: int) -> tuple[int, int]:
    # With a monthly rate of r = p/q, the factor r / (1 - (1 + r)^-n) is p (q+p)^n / (q ((q+p)^n - q^n)).
    p, q = (Fraction(annual_rate) / 12).as_integer_ratio()
    if p == 0:
        return 1, months
    grown = (q + p) ** months
    return p * grown, q * (grown - q**months)


@lru_cache(maxsize=256)
def apr(
    amount_financed: Number, payment: Number, months: Number, first_period_days: Number = _A_MONTH
) -> Decimal | Unknown:
    """Return the annual percentage rate of level monthly payments, to six places."""
    starts = 1 <= first_period_days <= MONTH * MAX_MONTHS
    if amount_financed <= 0 or payment <= 0 or not _is_term(months) or not starts:
        return _NO_SUCH_LOAN
    when = Timing(Fraction(12), Fraction(first_period_days) / MONTH)
    return annual_percentage_rate(amount_financed, [Run(payment, int(months))], when)


def _is_term(months: Number) -> bool:
    return 1 <= months <= MAX_MONTHS and months == int(months)


def _round(number: Number, places: Number = ZERO) -> Decimal:
    return round_half_up(number, int(places))


def _abs(number: Number) -> Number:
    return number.copy_abs() if isinstance(number, Decimal) else abs(number)


class Function(NamedTuple):
    """A function of numbers. `result` is its type, or None if it keeps the type of its arguments.

    INVARIANT: but for `abs`, each never rises with the arguments at `falls_with` and never falls with the
    others. Recourse relies on that to rule out a whole range of moves at once. It has an answer everywhere
    between two points at which it has one, except where the months, at `months_at`, are a fraction.
    """

    apply: Callable[..., Number | Unknown]
    arguments: range
    usage: str
    result: Type | None = None
    falls_with: tuple[int, ...] = ()
    months_at: int | None = None


FUNCTIONS = {
    "abs": Function(_abs, range(1, 2), "abs(x)"),
    "floor": Function(lambda x: Decimal(math.floor(x)), range(1, 2), "floor(x)"),
    "ceil": Function(lambda x: Decimal(math.ceil(x)), range(1, 2), "ceil(x)"),
    "round": Function(_round, range(1, 3), "round(x) or round(x, 2)"),
    "min": Function(min, range(2, 21), "min(x, y) or min(d.balance for d in debts)"),
    "max": Function(max, range(2, 21), "max(x, y) or max(d.balance for d in debts)"),
    "amortized_payment": Function(
        amortized_payment,
        range(3, 4),
        "amortized_payment(amount, annual_rate, term_months)",
        Type.MONEY,
        falls_with=(2,),
        months_at=2,
    ),
    "apr": Function(
        apr,
        range(3, 5),
        "apr(amount_financed, payment, term_months)",
        Type.RATIO,
        falls_with=(0, 3),
        months_at=2,
    ),
}

# Over a list whose elements are all known.
AGGREGATES: dict[str, Callable[[Sequence[Any]], Number | bool | Unknown]] = {
    "sum": total,
    "count": lambda numbers: Decimal(len(numbers)),
    "avg": average,
    "min": min,
    "max": max,
    "any": any,
    "all": all,
}
