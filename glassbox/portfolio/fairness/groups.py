"""Each group beside its reference: approvals, prices, overrides and vetoes, and approvals over time."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import log, sqrt

from scipy.special import chdtrc, stdtr, stdtrit

from glassbox.domain.errors import Problem, UsageError, printable
from glassbox.portfolio import statistics
from glassbox.portfolio.fairness import bisg
from glassbox.portfolio.fairness.tally import SET_ASIDE, Sums, Tally, measure_column
from glassbox.portfolio.groups import reference_among
from glassbox.portfolio.spellings import group_key
from glassbox.portfolio.statistics import SMALL_GROUP, UNKNOWN, Json, Z

References = Mapping[str, str | None]

CROSSED = " and "
# A value that few rows hold may be one person's, so no message quotes it.
QUOTABLE = 5


def references(tally: Tally) -> References:
    """The group that the user named, or the customary one, or else the largest. Raises UsageError."""
    chosen: dict[str, str | None] = {}
    for attribute in tally.attributes:
        found = tally.sums([attribute]) or tally.sums([attribute], measure_column(SET_ASIDE))
        sizes = {group: sums.weight for group, sums in found.items() if group != UNKNOWN}
        asked = tally.layout.references.get(attribute)
        chosen[attribute] = reference_among(sizes, [] if asked is None else [asked])
        if asked is not None and group_key(asked) not in map(group_key, sizes):
            listed = sorted(sizes, key=lambda group: (-sizes[group], group))
            common = ", ".join(printable(group) for group in listed if sizes[group] >= QUOTABLE)
            message = f"no decided application has `{printable(asked)}` in `{printable(attribute)}`"
            raise UsageError(Problem("--reference", message, common and f"use one of: {common}"))
    return chosen


def approvals(tally: Tally, chosen: References) -> list[Json]:
    """Crossings are corrected as a family apart, so that their many small cells drown no main result."""
    varied = [a for a in tally.attributes if len(tally.sums([a]).keys() - {UNKNOWN}) > 1]
    crossable = [attribute for attribute in varied if attribute != "age" or "age_62" not in varied]
    pairs = [
        p
        for p in combinations(crossable, 2)
        if p not in ((bisg.ATTRIBUTE, "race"), (bisg.ATTRIBUTE, "ethnicity"))
    ]
    rows = []
    for family in ([(attribute,) for attribute in tally.attributes], pairs):
        found = []
        for attributes in family:
            counts = {group: sums.as_count() for group, sums in tally.sums(attributes).items()}
            reference = ", ".join(chosen[attribute] or "" for attribute in attributes)
            kind = {"crossing": len(attributes) > 1, "estimated": bisg.ATTRIBUTE in attributes}
            found += [row | kind for row in statistics.compare(CROSSED.join(attributes), counts, reference)]
        statistics.screen(found)
        rows += found
    return rows


def prices(tally: Tally, chosen: References) -> list[Json]:
    rows = []
    for price in tally.layout.prices:
        for attribute, reference in chosen.items():
            sums = tally.sums([attribute], measure_column(price))
            for group in statistics.in_order({g: s.weight for g, s in sums.items()}, reference):
                row = {"price": price} | _heading(attribute, group, reference, sums[group])
                base = None if group == reference else sums.get(reference or "")
                rows.append(row | {"mean": sums[group].mean} | _difference(sums[group], base))
    statistics.correct(rows)
    return rows


def events(tally: Tally, chosen: References) -> list[Json]:
    """How often each group's files were overridden, vetoed or set aside, among those that could have been."""
    rows = []
    undecided = any(tally.meaning(outcome) is None for outcome in tally.outcomes)
    for event in tally.layout.events + (SET_ASIDE,) * undecided:
        for attribute, reference in chosen.items():
            sums = tally.sums([attribute], measure_column(event))
            for row in statistics.compare(attribute, {g: s.as_count() for g, s in sums.items()}, reference):
                kept = ("rate", "rate_low", "rate_high", "gap", "gap_low", "gap_high", "p_value")
                heading = _heading(attribute, row["group"], reference, sums[row["group"]])
                rows.append(
                    {"event": event, **heading, "count": row["approved"]} | {key: row[key] for key in kept}
                )
    statistics.correct(rows)
    return rows


def drift(tally: Tally, chosen: References, periods: Sequence[str]) -> list[Json]:
    """Each group's ratio in each period in which neither it nor its reference is small."""
    rows = []
    for attribute, reference in chosen.items():
        series: dict[str, list[Json]] = {}
        for period in periods:
            counts = {
                group: sums.as_count() for group, sums in tally.sums([attribute], period=period).items()
            }
            large = {g: count for g, count in counts.items() if count.n >= SMALL_GROUP and g != UNKNOWN}
            for row in statistics.compare(attribute, large, reference)[1:]:
                if row["air"] is not None:
                    point = {key: row[key] for key in ("n", "air", "air_low", "air_high")}
                    series.setdefault(row["group"], []).append({"period": period, **point})
        for group, points in series.items():
            logs = [
                (log(p["air"]), log(p["air_high"] / p["air_low"]) / (2 * Z))
                for p in points
                if p["air_low"] > 1e-9
            ]
            if len(points) > 1:
                rows.append(
                    {"attribute": attribute, "group": group, "periods": points, "p_value": sameness(logs)}
                )
    statistics.correct(rows)
    return rows


def sameness(estimates: Sequence[tuple[float, float]]) -> float | None:
    """Cochran's test that estimates, each with its standard error, are all of one value."""
    if len(estimates) < 2:
        return None
    mean = sum(value / error**2 for value, error in estimates) / sum(1 / error**2 for _, error in estimates)
    return float(chdtrc(len(estimates) - 1, sum(((value - mean) / error) ** 2 for value, error in estimates)))


def _heading(attribute: str, group: str, reference: str | None, sums: Sums) -> Json:
    row = {"attribute": attribute, "group": group, "reference": reference, "n": sums.as_count().n}
    return row | {"small": sums.weight < SMALL_GROUP, "unknown": group == UNKNOWN}


def _difference(group: Sums, base: Sums | None) -> Json:
    """Welch's interval and test, and the difference in pooled standard deviations."""
    found: Json = dict.fromkeys(
        ("difference", "difference_low", "difference_high", "standardized", "p_value")
    )
    if base is None:
        return found
    found["difference"] = difference = group.mean - base.mean
    both = (group, base)
    if min(sums.weight for sums in both) < 2 or not (squared := sum(s.variance / s.weight for s in both)):
        return found
    freedom = squared**2 / sum((s.variance / s.weight) ** 2 / (s.weight - 1) for s in both)
    reach = float(stdtrit(freedom, 0.975)) * sqrt(squared)
    pooled = sum(s.variance * (s.weight - 1) for s in both) / sum(s.weight - 1 for s in both)
    found |= {"difference_low": difference - reach, "difference_high": difference + reach}
    p_value = 2 * float(stdtr(freedom, -abs(difference) / sqrt(squared)))
    return found | {"standardized": difference / sqrt(pooled), "p_value": p_value}
