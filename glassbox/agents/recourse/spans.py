"""Arithmetic and logic on ranges of values.

INVARIANT: each result holds everything that the exact evaluator could give for values within its inputs.
It may hold more, which costs time but never a wrong answer.
"""

from collections.abc import Iterable, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from itertools import accumulate
from typing import TypeAlias

from glassbox.domain.findings import Unknown
from glassbox.domain.money import ZERO, Number
from glassbox.policies.arithmetic import FUNCTIONS

# A Truth is the set of results that a test could give, as bits. The last two are the kinds of unknown.
Truth: TypeAlias = int
TRUE, FALSE, LACKING, UNDEFINED = 1, 2, 4, 8
GAPS = LACKING | UNDEFINED

# A Span is the lowest and highest that a number could be, and the unknowns that it could be instead.
# With the lowest above the highest, it is never known.
Span: TypeAlias = tuple[Decimal, Decimal, Truth]

# Beyond anything that the exact evaluator will hold.
_MOST = Decimal("1e250")
_LEAST = _MOST.copy_negate()

DOWN = Context(prec=50, rounding=ROUND_FLOOR)
UP = Context(prec=50, rounding=ROUND_CEILING)


def point(number: Number | Unknown) -> Span:
    if isinstance(number, Decimal):
        return number, number, 0
    if isinstance(number, Unknown):
        return never_known(gap(number))
    return (
        DOWN.divide(number.numerator, number.denominator),
        UP.divide(number.numerator, number.denominator),
        0,
    )


def gap(unknown: Unknown) -> Truth:
    return LACKING if unknown.lacks else UNDEFINED


def never_known(gaps: Truth) -> Span:
    return _MOST, _LEAST, gaps


def undefined_within(span: Span) -> Span:
    """Allow that what is worked out from a range may have no answer somewhere between its ends."""
    return (span[0], span[1], span[2] | UNDEFINED) if span[0] < span[1] else span


def hull(a: Span, b: Span) -> Span:
    return min(a[0], b[0]), max(a[1], b[1]), a[2] | b[2]


def negate(truth: Truth) -> Truth:
    return (truth & TRUE) << 1 | (truth & FALSE) >> 1 | truth & GAPS


def both(a: Truth, b: Truth) -> Truth:
    return (a | b) & FALSE | a & b & TRUE | (a & GAPS if b != FALSE else 0) | (b & GAPS if a != FALSE else 0)


def either(a: Truth, b: Truth) -> Truth:
    return (a | b) & TRUE | a & b & FALSE | (a & GAPS if b != TRUE else 0) | (b & GAPS if a != TRUE else 0)


def operate(operator: str, a: Span, b: Span) -> Span:
    (a_low, a_high, gaps), (b_low, b_high, b_gaps) = a, b
    gaps |= b_gaps
    if a_low > a_high or b_low > b_high:
        return never_known(gaps)
    if operator == "+":
        return DOWN.add(a_low, b_low), UP.add(a_high, b_high), gaps
    if operator == "-":
        return DOWN.subtract(a_low, b_high), UP.subtract(a_high, b_low), gaps
    if operator == "*":
        down, up = DOWN.multiply, UP.multiply
    elif b_low <= ZERO <= b_high:
        return never_known(gaps | UNDEFINED) if b_low == b_high else (_LEAST, _MOST, gaps | UNDEFINED)
    elif a_low >= ZERO and b_low > ZERO:
        return _held(DOWN.divide(a_low, b_high)), _held(UP.divide(a_high, b_low)), gaps
    else:
        down, up = DOWN.divide, UP.divide
    corners = [(x, y) for x in (a_low, a_high) for y in (b_low, b_high)]
    return _held(min(down(x, y) for x, y in corners)), _held(max(up(x, y) for x, y in corners)), gaps


def compare(operator: str, a: Span, b: Span) -> Truth:
    if operator in (">", ">="):
        a, b = b, a
    (a_low, a_high, gaps), (b_low, b_high, b_gaps) = a, b
    gaps |= b_gaps
    if a_low > a_high or b_low > b_high:
        return gaps
    if operator in ("<", ">"):
        return (a_low < b_high) * TRUE | (a_high >= b_low) * FALSE | gaps
    if operator in ("<=", ">="):
        return (a_low <= b_high) * TRUE | (a_high > b_low) * FALSE | gaps
    equal = (a_low <= b_high and b_low <= a_high) * TRUE | (not a_low == a_high == b_low == b_high) * FALSE
    return (equal if operator == "==" else negate(equal)) | gaps


def call(name: str, arguments: Sequence[Span]) -> Span:
    lows, highs, gaps, known = [], [], 0, True
    for low, high, its_gaps in arguments:
        lows.append(low)
        highs.append(high)
        gaps, known = gaps | its_gaps, known and low <= high
    if not known:
        return never_known(gaps)
    if name == "abs":
        ends = lows[0].copy_abs(), highs[0].copy_abs()
        return ZERO if lows[0] <= 0 <= highs[0] else min(ends), max(ends), gaps
    function = FUNCTIONS[name]
    for falling in function.falls_with:
        if falling < len(arguments):
            lows[falling], highs[falling] = highs[falling], lows[falling]
    least, most = function.apply(*lows), function.apply(*highs)
    if isinstance(least, Decimal) and isinstance(most, Decimal):
        return least, most, gaps
    return never_known(gaps | UNDEFINED) if lows == highs else (_LEAST, _MOST, gaps | UNDEFINED)


def aggregate(function: str, items: Iterable[tuple[Truth, Span]], empty: Span) -> Span:
    """Combine numbers, each with whether it is in the list. `empty` is the result if none is."""
    sure: list[Span] = []
    unsure: list[Span] = []
    gaps, spoilt = 0, False
    for kept, span in items:
        known = kept & TRUE and span[0] <= span[1]
        gaps |= kept & GAPS | (span[2] if kept & TRUE else 0)
        if known:
            (unsure if kept & FALSE else sure).append(span)
        elif not kept & FALSE:
            spoilt = True
    if spoilt:
        return never_known(gaps)
    low, high = _combine(function, sure, unsure) if sure or unsure else (_MOST, _LEAST)
    return (low, high, gaps) if sure else hull((low, high, gaps), empty)


def _combine(function: str, sure: list[Span], unsure: list[Span]) -> tuple[Decimal, Decimal]:
    if function in ("sum", "count"):
        low = high = ZERO
        for span in sure:
            low, high = DOWN.add(low, span[0]), UP.add(high, span[1])
        for span in unsure:
            low = DOWN.add(low, span[0]) if span[0] < ZERO else low
            high = UP.add(high, span[1]) if span[1] > ZERO else high
        return low, high
    if function == "avg":
        lows = _averages([span[0] for span in sure], sorted(span[0] for span in unsure), DOWN)
        highs = _averages([span[1] for span in sure], sorted((span[1] for span in unsure), reverse=True), UP)
        return min(lows), max(highs)
    low, high = min(span[0] for span in sure + unsure), max(span[1] for span in sure + unsure)
    if function == "min":
        return low, min((span[1] for span in sure), default=high)
    return max((span[0] for span in sure), default=low), high


def _averages(sure: list[Decimal], unsure: list[Decimal], context: Context) -> list[Decimal]:
    """Return the average of the sure numbers with none, the first, the first two, ... of the unsure."""
    totals = enumerate(accumulate(sure + unsure, context.add), 1)
    return [context.divide(total, count) for count, total in totals if count >= len(sure)]


def _held(number: Decimal) -> Decimal:
    return number if _LEAST <= number <= _MOST else _MOST.copy_sign(number)
