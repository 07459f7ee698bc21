"""Numbers as people write them, and when one is an honest rounding of another."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from glassbox.domain.money import Unit

DAYS, POINTS = "days", "points"

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NAMES = {name: n for n, name in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NAMES |= {name: 20 + 10 * n for n, name in enumerate(_TENS)}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "dozen": 12, "grand": 1000, "million": 10**6}
_PARTS = {
    "half": 2,
    "third": 3,
    "thirds": 3,
    "quarter": 4,
    "quarters": 4,
    "fifth": 5,
    "fifths": 5,
    "tenth": 10,
}
_UNITS: dict[str, tuple[str, float]] = {
    words: unit
    for spellings, unit in {
        "%,percent,per cent,pct,cents of every,cents of each,cents out of,cents on the": (Unit.RATIO, 0.01),
        "times,x": (Unit.RATIO, 1),
        "percentage points,percentage point,% points,percent points": (POINTS, 1),
        "points,point,pts,pp": (POINTS, 1),
        "dollars,dollar,usd,bucks": (Unit.MONEY, 1),
        "months,month,m,mo,mos,mth,mths,monthly payments,monthly installments,installments": (Unit.MONTHS, 1),
        "more months,more month,additional months,full months,extra months,further months": (Unit.MONTHS, 1),
        "equal monthly payments,equal payments,fixed monthly payments": (Unit.MONTHS, 1),
        "years,year,yr,yrs,more years,more year": (Unit.MONTHS, 12),
        "decade,decades": (Unit.MONTHS, 120),
        "days,day,business days,working days,calendar days,hours": (DAYS, 1),
        "weeks,week": (DAYS, 7),
    }.items()
    for words in spellings.split(",")
}
# After these, "a year" is a length of time. Elsewhere it is how often: "what you earn in a year".
_BEFORE_A_DURATION = re.compile(
    r"\b(least|wait|requires?|need|than|under|only|just|give it|rule is|(again|back|reapply)( in| after)?)$"
)
_DURATIONS = {"a year": 12, "next year": 12, "a month": 1, "next month": 1, "another month": 1}
_FURTHER = frozenset({"more", "additional", "extra", "further"})
_BANDS = ("low", "mid", "high", "upper")
_OPENERS = frozenset({"a", "an", "next", "another", "twice", *_BANDS})
# How far a rounding may stray, as a share of the true figure: with a word like "about", and without.
_HEDGED, _BARE, _BOUNDED = 0.07, 0.015, 0.2
_EPSILON = 1e-9


class Stated(NamedTuple):
    """A number in a text. `digit` is the worth of its last digit, `grain` of its last that is not a zero."""

    value: float
    unit: str | None
    digit: float
    grain: float
    spelt: bool = False
    fraction: bool = False
    # "The 580s" is anything from `value` to the next `grain`.
    band: bool = False
    # "Four more months."
    further: bool = False

    def taken_as(self, unit: str, true: float) -> "Stated":
        """Speech drops the unit: "forty-three" may be a percentage, and "fifteen" may be thousands."""
        scale = 1.0
        if unit == Unit.RATIO and not (self.digit < 1 and self.value < true * 10):
            scale = 0.01
        elif unit == Unit.MONEY and self.spelt and self.value * 100 < true:
            scale = 1000
        return self._replace(
            value=self.value * scale, unit=unit, digit=self.digit * scale, grain=self.grain * scale
        )

    def ranges(self) -> list[tuple[float, float]]:
        """INVARIANT: these hold the size of each truth that `rounds` or `bounds` accepts, in any unit."""
        size = abs(self.value)
        reach = size if self.fraction else self.grain + 1
        # With no unit it may be a percentage, years or thousands.
        scales = (1,) if self.unit else (0.01, 1, 12, 1000)
        return [((size - reach) * scale, (size + reach) * scale) for scale in scales]

    def rounds(self, true: float, *, hedged: bool) -> bool:
        error = abs(self.value - true) - _EPSILON
        if error <= 0 or (self.unit == Unit.MONEY and self.digit == 1 and error < 1 - 2 * _EPSILON):
            return True
        if self.band:
            return 0 <= true - self.value < self.grain
        if self.fraction:
            return error <= true * _HEDGED * 1.5
        if error <= self.digit * 0.55 and (
            self.digit < 0.01 or self.unit == POINTS or error <= abs(true) * 0.025
        ):
            return True
        if hedged:
            return error <= self.grain * 0.6 and error <= abs(true) * _HEDGED * (1 + (self.digit == 12))
        return self.unit == Unit.MONEY and error <= self.grain / 2 and error <= abs(true) * _BARE

    def bounds(self, true: float, side: int) -> bool:
        """Say whether "over" (1) or "under" (-1) this number is a fair account of `true`."""
        reach = (
            abs(true) * _BOUNDED
            if self.fraction
            else min(self.grain, max(abs(true) * _BOUNDED * 2, self.unit == Unit.MONTHS))
        )
        return 0 < (true - self.value) * side <= reach


def read_number(words: Sequence[str], at: int) -> tuple[Stated, int] | None:
    """Read the number that starts at `at`, with its unit, and say where it ends."""
    first = words[at]
    if not (first[-1].isdigit() or first in _NAMES or first in _PARTS or first in _OPENERS):
        return None
    ahead = [*words[at : at + 20], *[""] * 8]
    months = _DURATIONS.get(f"{first} {ahead[1]}")
    if months and _BEFORE_A_DURATION.search(" ".join(words[max(at - 2, 0) : at])):
        return Stated(months, Unit.MONTHS, months, months, spelt=True), at + 2
    if first == "twice" and "late" in (*words[max(at - 3, 0) : at], *ahead[:3]):
        return Stated(2, Unit.NUMBER, 1, 1, spelt=True), at + 1
    if (part := _fraction(ahead) or _band(ahead)) is not None:
        return part[0], at + part[1]
    if first[-1].isdigit():
        digits = first.replace("$", "").replace(",", "")
        value, digit, used = float(digits), 10.0 ** -len(digits.partition(".")[2][:20]), 1
        if ahead[1] in _SCALES:
            value, digit, used = value * _SCALES[ahead[1]], digit * _SCALES[ahead[1]], 2
    else:
        value, digit, used = _spelt(ahead)
    if not used:
        return None
    if ahead[used : used + 3] == ["and", "a", "half"]:
        value, digit, used = value + 0.5, 0.5, used + 3
    if ahead[used] == "and" and "hundredths" in ahead[used + 2 : used + 4]:
        hundredths, _, more = _spelt(ahead[used + 1 :])
        value, digit, used = value + hundredths / 100, 0.01, used + more + 2
    unit, scale = (Unit.MONEY if "$" in first or ahead[used - 1] == "grand" else None), 1.0
    found: str | None = unit
    for length in (3, 2, 1):
        if (name := " ".join(ahead[used : used + length])) in _UNITS and unit in (None, _UNITS[name][0]):
            (found, scale), used = _UNITS[name], used + length
            break
    if found == Unit.MONEY and ahead[used] == "and" and "cents" in ahead[used + 2 : used + 4]:
        cents, _, more = _spelt(ahead[used + 1 :])
        value, digit, used = value + cents / 100, 0.01, used + more + 2
    if ahead[used - 1] in ("times", "x") and digit >= 1:
        found, used = None, used - 1  # "Late three times" is a count.
    stated = Stated(value * scale, found, digit * scale, _grain(value, digit) * scale, first.isalpha())
    return stated._replace(further=not _FURTHER.isdisjoint(ahead[:used])), at + used


def _band(words: list[str]) -> tuple[Stated, int] | None:
    """Read `580s` or `high 500s`."""
    at = int(words[0] in _BANDS)
    if not (words[at].isdecimal() and words[at].endswith("0") and words[at + 1] == "s"):
        return None
    return Stated(float(words[at]), None, 1, 100 if words[at].endswith("00") else 10, band=True), at + 2


def _fraction(words: list[str]) -> tuple[Stated, int] | None:
    if words[:3] == ["half", "a", "dozen"]:
        return Stated(6, None, 1, 1, spelt=True), 3
    if words[:3] == ["half", "a", "year"]:
        return Stated(6, Unit.MONTHS, 1, 1, spelt=True), 3
    if words[0] == "a" and words[1] in ("full", "whole") and words[2] == "year":
        return Stated(12, Unit.MONTHS, 1, 1, spelt=True), 3
    if words[0] == "half":
        return Stated(0.5, Unit.RATIO, 0.01, 0.1, spelt=True, fraction=True), 1
    if words[1] in _PARTS and (words[0] in _NAMES or words[0] == "a") and words[2] in ("of", "your", "the"):
        share = _NAMES.get(words[0], 1) / _PARTS[words[1]]
        return Stated(share, Unit.RATIO, 0.01, 0.1, spelt=True, fraction=True), 2
    return None


def _spelt(words: list[str]) -> tuple[float, float, int]:
    """Read `six thousand five hundred` or `eight point five`: the value, its last digit, the words used."""
    total, group, used = 0, 0, 0
    if words[0] in ("a", "an") and (words[1] in _SCALES or words[1] == "decade"):
        group, used = 1, 1
    while used < 14:
        word = words[used]
        if word in _NAMES and (
            group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 < 10 - _NAMES[word])
        ):
            group += _NAMES[word]
        elif used == 1 and 0 < group < 10 and _NAMES.get(word, 0) >= 10:
            group = group * 100 + _NAMES[word]
        elif word == "hundred" and group:
            group *= 100
        elif word in _SCALES and group:
            total, group = total + group * _SCALES[word], 0
        elif not (word == "and" and used and words[used - 1] in _SCALES and words[used + 1] in _NAMES):
            break
        used += 1
    if used and words[used] == "point" and words[used + 1] in _NAMES:
        end = used + 2 + (words[used + 2] in _NAMES)
        decimals = "".join(str(_NAMES[word]) for word in words[used + 1 : end])
        return float(f"{total + group}.{decimals}"), 10.0 ** -len(decimals), end
    return total + group, 1, used


def _grain(value: float, digit: float) -> float:
    steps = (digit * step for step in (10_000, 5000, 1000, 500, 100, 50, 10, 5))
    return next((step for step in steps if digit >= 1 and value and value % step == 0), digit)
