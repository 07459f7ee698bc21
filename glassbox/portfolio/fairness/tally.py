"""One pass over a book. Every row goes into sums by group, and a bounded sample is kept row by row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from glassbox.portfolio.fairness import bisg, cells
from glassbox.portfolio.fairness.book import Layout
from glassbox.portfolio.groups import age_band, check_size, group_column
from glassbox.portfolio.series import translated
from glassbox.portfolio.sources import LINE
from glassbox.portfolio.spellings import folded, group_key, is_unknown
from glassbox.portfolio.statistics import UNKNOWN, Count

# No column of a book comes out in capitals.
APPROVED, PERIOD, DRAW = "APPROVED", "PERIOD", "DRAW"
MAX_PERIODS = 120
ROWS_IN_A_SAMPLE, CELLS_IN_A_SAMPLE = 250_000, 8_000_000
SET_ASIDE = "set aside"
_NEGLIGIBLE = 1e-9


def measure_column(name: str) -> str:
    return f"MEASURE {name}"


def weight_column(group: str) -> str:
    return f"WEIGHT {group}"


class Sums(NamedTuple):
    """Of one measure over one group. A row's weight is 1, unless the group is estimated."""

    weight: float
    total: float
    total_squares: float

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def variance(self) -> float:
        spread = self.total_squares / self.weight - self.mean**2
        # What is left of equal values is rounding.
        return spread * self.weight / (self.weight - 1) if spread > 1e-12 * self.mean**2 else 0.0

    def as_count(self) -> Count:
        return Count(*(int(sum_) if sum_.is_integer() else sum_ for sum_ in (self.weight, self.total)))


class Tally:
    def __init__(
        self, layout: Layout, every: str = "quarter", estimator: bisg.Estimator | None = None
    ) -> None:
        self.layout, self.estimator, self._every = layout, estimator, every
        self.outcomes: Counter[str | None] = Counter()
        self.unpriced: Counter[str] = Counter()
        self.periods: set[str] = set()
        self.sample = pl.DataFrame()
        self._measures = (APPROVED, *map(measure_column, (*layout.prices, *layout.events, SET_ASIDE)))
        self._keys = (*map(group_column, layout.groups), PERIOD)
        self._spellings: dict[str, dict[str, str]] = {group: {} for group in layout.groups}
        self._whole, self._weighted = pl.DataFrame(), pl.DataFrame()
        self._room = min(ROWS_IN_A_SAMPLE, CELLS_IN_A_SAMPLE // (len(layout.details) + 1))
        self._random, self._last_draw = np.random.default_rng(0), 1.0
        self._approvals, self._denials = _values(layout.approved), _values(layout.denied)

    @property
    def attributes(self) -> tuple[str, ...]:
        return (bisg.ATTRIBUTE,) * bool(self.estimator) + self.layout.groups

    def meaning(self, outcome: str | None) -> float | None:
        """1 for an approval, 0 for a denial, and None for neither."""
        if outcome is None:
            return None
        if (word := folded(outcome)) in self._approvals:
            return 1.0
        if self._denials:
            return 0.0 if word in self._denials else None
        return None if is_unknown(outcome) and not word.startswith("decline") else 0.0

    def add(self, text: pl.DataFrame) -> None:
        if text.is_empty():
            return
        self.outcomes.update(dict(text[self.layout.outcome].value_counts(name="COUNT").iter_rows()))
        rows = pl.DataFrame(list(self._read(text)))
        self._whole = _merged([self._whole, self._summed(rows, None)], self._keys)
        if self.estimator:
            weights = self.estimator.weights(text).rename(weight_column)
            rows, estimated = rows.hstack(weights), group_column(bisg.ATTRIBUTE)
            each = (self._summed(rows, g).with_columns(pl.lit(g).alias(estimated)) for g in bisg.GROUPS)
            self._weighted = _merged([self._weighted, *each], (*self._keys, estimated))
        layout = self.layout
        if layout.controls or layout.facts or layout.matches or layout.officer:
            self._keep(rows.hstack(text.select(LINE, *layout.details)))

    def sums(
        self, attributes: Sequence[str], measure: str = APPROVED, period: str | None = None
    ) -> dict[str, Sums]:
        """Sum a measure by one attribute, or by a crossing, which is unknown if any part of it is."""
        table = self._weighted if bisg.ATTRIBUTE in attributes else self._whole
        if period is not None:
            table = table.filter(pl.col(PERIOD) == period)
        parts = [pl.col(group_column(attribute)) for attribute in attributes]
        unknown = pl.any_horizontal(part == UNKNOWN for part in parts)
        label = pl.when(unknown).then(pl.lit(UNKNOWN)).otherwise(pl.concat_str(parts, separator=", "))
        summed = table.group_by(label).agg(pl.col(f"{field} {measure}").sum() for field in Sums._fields)
        return {group: Sums(*sums) for group, *sums in summed.iter_rows() if sums[0] > _NEGLIGIBLE}

    def _read(self, text: pl.DataFrame) -> Iterator[pl.Series]:
        layout = self.layout
        approved = translated(text[layout.outcome], self.meaning, pl.Float64)
        yield approved.alias(APPROVED)
        yield approved.is_null().cast(pl.Float64).alias(measure_column(SET_ASIDE))
        for attribute in layout.groups:
            yield self._groups(text[attribute]).alias(group_column(attribute))
        for price in layout.prices:
            # A denied application was charged nothing, whatever rate it would have had.
            charged = cells.numbers(text[price]).set((approved != 1).fill_null(True), None)
            self.unpriced[price] += int(approved.sum()) - charged.count()
            yield charged.alias(measure_column(price))
        for event in layout.events:
            yield cells.yes_or_no(text[event]).alias(measure_column(event))
        periods = pl.Series(dtype=pl.String).clear(text.height)
        if layout.period and len(self.periods) <= MAX_PERIODS:
            found = cells.periods(text[layout.period], self._every)
            self.periods.update(found.unique().drop_nulls().head(MAX_PERIODS + 1))
            periods = found if len(self.periods) <= MAX_PERIODS else periods
        yield periods.alias(PERIOD)

    def _groups(self, column: pl.Series) -> pl.Series:
        """A group with several spellings is named by the commonest."""
        spellings, names = self._spellings[column.name], {}
        counted = column.drop_nulls().value_counts(name="COUNT").sort("COUNT", column.name, descending=True)
        for cell in counted[column.name]:
            name = age_band(cell) if column.name == "age" else cell
            if name is not None and not is_unknown(name):
                names[cell] = spellings.setdefault(group_key(name), name)
            check_size(column.name, len(spellings))
        if any(names.get(cell) != cell for cell in counted[column.name]):
            column = translated(column, names.get, pl.String)
        return column.fill_null(UNKNOWN)

    def _summed(self, rows: pl.DataFrame, estimated: str | None) -> pl.DataFrame:
        sums = []
        for measure in self._measures:
            value = pl.col(measure)
            # Only a price is other than 0 or 1.
            square = value * value if measure in map(measure_column, self.layout.prices) else value
            if estimated is None:
                parts = (value.count(), value.sum(), square.sum())
            else:
                weight = pl.col(weight_column(estimated)) * value.is_not_null()
                parts = (
                    weight.sum(),
                    (weight * value).sum(),
                    (weight * square).sum(),
                )
            sums += [
                p.cast(pl.Float64).alias(f"{f} {measure}") for f, p in zip(Sums._fields, parts, strict=True)
            ]
        return rows.lazy().group_by(self._keys).agg(sums).collect()

    def _keep(self, rows: pl.DataFrame) -> None:
        """Each decided row draws a number and the lowest stay: a fair sample, whatever the file's order."""
        rows = rows.with_columns(pl.Series(DRAW, self._random.random(rows.height)))
        rows = rows.filter(pl.col(APPROVED).is_not_null() & (pl.col(DRAW) <= self._last_draw))
        self.sample = pl.concat([self.sample, rows]) if self.sample.width else rows
        if self.sample.height > self._room:
            self._last_draw = float(
                np.partition(self.sample[DRAW].to_numpy(), self._room - 1)[self._room - 1]
            )
            self.sample = self.sample.filter(pl.col(DRAW) <= self._last_draw).rechunk()


def _values(given: Sequence[str]) -> set[str]:
    """`1,2` may be two values, or one that holds a comma."""
    return {folded(part.strip()) for value in given for part in (value, *value.split(","))}


def _merged(tables: list[pl.DataFrame], keys: Sequence[str]) -> pl.DataFrame:
    return pl.concat((table for table in tables if table.width), how="diagonal").group_by(keys).sum()
