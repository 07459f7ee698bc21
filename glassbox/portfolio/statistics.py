"""Rates, ratios, intervals and tests, from counts alone.

    rows = compare("race", {"White": Count(200, 160), "Black": Count(100, 60), UNKNOWN: Count(9, 5)}, "White")
    screen(rows)

INVARIANT: a figure that cannot be worked out is None, never NaN or infinity.
"""

import re
from collections.abc import Mapping, Sequence
from math import erfc, exp, sqrt
from typing import Any, NamedTuple, TypeAlias

Json: TypeAlias = dict[str, Any]
Interval: TypeAlias = tuple[float, float]

UNKNOWN = "Unknown"
SMALL_GROUP = 30
# From employment guidance, 29 CFR 1607.4(D). No lending rule sets a figure.
FOUR_FIFTHS = 0.8
SIGNIFICANCE = 0.05
Z = 1.959963984540054

_ENOUGH_EXPECTED = 5
# A sum of probabilities below this rounds to no one.
_SOMEONE = 0.5


class Count(NamedTuple):
    """`hits` of `n`. Sums of probabilities are treated as whole rows, which makes their intervals wide."""

    n: float
    hits: float

    @property
    def rate(self) -> float:
        return min(self.hits / self.n, 1.0)


def rate_interval(count: Count) -> Interval:
    """Wilson's score interval, which stays sound at 0% and 100%."""
    n, rate = count.n, count.rate
    centre, half = rate + Z**2 / (2 * n), Z * sqrt(rate * (1 - rate) / n + (Z / (2 * n)) ** 2)
    low, high = ((centre + sign * half) / (1 + Z**2 / n) for sign in (-1, 1))
    return 0.0 if rate == 0 else max(low, 0.0), 1.0 if rate == 1 else min(high, 1.0)


def ratio_interval(group: Count, reference: Count) -> Interval:
    """The log interval. An empty cell breaks it, so then two Wilson intervals are joined (Donner and Zou)."""
    p, q = group.rate, reference.rate
    if min(group.hits, reference.hits, group.n - group.hits, reference.n - reference.hits) >= _SOMEONE:
        spread = exp(Z * sqrt((1 - p) / group.hits + (1 - q) / reference.hits))
        return p / q / spread, p / q * spread
    (p_low, p_high), (q_low, q_high) = rate_interval(group), rate_interval(reference)

    def reach(top: float, bottom: float) -> float:
        return p * q + sqrt(max((p * q) ** 2 - top * (2 * p - top) * bottom * (2 * q - bottom), 0))

    low = p_low * (2 * p - p_low) / reach(p_low, q_high) if p else 0.0
    return low, reach(p_high, q_low) / (q_low * (2 * q - q_low))


def gap_interval(group: Count, reference: Count) -> Interval:
    """Newcombe's interval for the group's rate less the reference's."""
    p, q = group.rate, reference.rate
    (p_low, p_high), (q_low, q_high) = rate_interval(group), rate_interval(reference)
    below, above = sqrt((p - p_low) ** 2 + (q_high - q) ** 2), sqrt((p_high - p) ** 2 + (q - q_low) ** 2)
    return p - q - below, p - q + above


def p_value(a: Count, b: Count) -> float:
    """Two-sided: the pooled z test, or Fisher's exact test where a cell expects fewer than five."""
    pooled = (a.hits + b.hits) / (a.n + b.n)
    if min(a.n, b.n) * min(pooled, 1 - pooled) >= _ENOUGH_EXPECTED:
        return two_sided((a.rate - b.rate) / sqrt(pooled * (1 - pooled) * (1 / a.n + 1 / b.n)))
    from scipy.stats import fisher_exact

    return float(fisher_exact([[round(c.hits), round(c.n - c.hits)] for c in (a, b)]).pvalue)


def two_sided(z: float) -> float:
    return erfc(abs(z) / sqrt(2))


def correct(rows: Sequence[Json], raw: str = "p_value", corrected: str = "p_corrected") -> None:
    """Add Holm's correction to one family of tests. The unknown are shown, but are no group to test."""
    for row in rows:
        row[corrected] = None
    tested = sorted((r for r in rows if r[raw] is not None and not r.get("unknown")), key=lambda r: r[raw])
    floor = 0.0
    for rank, row in enumerate(tested):
        row[corrected] = floor = max(floor, min(1.0, row[raw] * (len(tested) - rank)))


def is_significant(p: float | None) -> bool:
    return p is not None and p < SIGNIFICANCE


def is_low(row: Json) -> bool:
    """A ratio of just four fifths is not low, however its division was rounded."""
    return row["air"] is not None and bool(row["air"] < FOUR_FIFTHS - 1e-12)


def in_order(sizes: Mapping[str, float], reference: str | None) -> list[str]:
    """Groups go by size, but bands such as `<25` and `25-34` by where they start."""

    def place(group: str) -> tuple[bool, bool, int, float, str]:
        band = re.fullmatch(r"(<?)>?([0-9]{1,4})(-[0-9]+|\+)?", group)
        start = int(band[2]) - len(band[1]) if band else 0
        return group != reference, group == UNKNOWN, start, -sizes[group], group

    return sorted(sizes, key=place)


def compare(attribute: str, counts: Mapping[str, Count], reference: str | None) -> list[Json]:
    """Give a row for each group's approvals: the reference first, and `UNKNOWN` last."""
    counts = {group: count for group, count in counts.items() if count.n > 0}
    base = counts.get(reference or "")
    varies = any(c.rate > 0 for c in counts.values()) and any(c.rate < 1 for c in counts.values())
    rows = []
    for group in in_order({group: count.n for group, count in counts.items()}, reference):
        count = counts[group]
        row: Json = {"attribute": attribute, "group": group, "reference": reference if base else None}
        row |= {"n": count.n, "approved": count.hits, "denied": count.n - count.hits, "rate": count.rate}
        row["rate_low"], row["rate_high"] = rate_interval(count)
        row |= dict.fromkeys(("air", "air_low", "air_high", "gap", "gap_low", "gap_high", "p_value"))
        if base and varies and group == reference:
            row |= dict.fromkeys(("air", "air_low", "air_high"), 1.0 if base.hits else None) | {"gap": 0.0}
        elif base and varies:
            row |= _against(count, base)
        rows.append(row | {"small": count.n < SMALL_GROUP, "unknown": group == UNKNOWN})
    return rows


def screen(rows: Sequence[Json]) -> None:
    """Correct rows from `compare` as one family, and say which deserve a closer look.

    `flagged` is a significant ratio below four fifths, `significant` any other significant shortfall, and
    `low` any other ratio below four fifths.
    """
    correct(rows)
    for row in rows:
        short = is_significant(row["p_corrected"]) and row["gap"] < 0
        low = is_low(row) and not row["unknown"]
        row["screen"] = "flagged" if short and low else "significant" if short else "low" if low else None


def _against(group: Count, reference: Count) -> Json:
    low, high = gap_interval(group, reference)
    found = {"gap": 100 * (group.rate - reference.rate), "gap_low": 100 * low, "gap_high": 100 * high}
    if min(reference.hits, group.n) >= _SOMEONE:
        found["air"] = group.rate / reference.rate
        found["air_low"], found["air_high"] = ratio_interval(group, reference)
    return found | {"p_value": p_value(group, reference)}
