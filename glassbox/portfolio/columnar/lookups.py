"""Rate and limit tables over columns. Keys are cut into stretches, and the table is asked once for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import polars as pl

from glassbox.domain.money import EXACT
from glassbox.policies.bands import HIGHEST, LOWEST, Band
from glassbox.policies.syntax import Type
from glassbox.policies.tables import Sheet
from glassbox.portfolio.columnar.values import (
    CAUSE,
    NEAR,
    NOT_OFFERED,
    SLACK,
    Column,
    choice,
    column_of,
    flag,
    gathered,
    joined,
    pick,
    unknown,
)
from glassbox.portfolio.series import distinct, spread


def look_up(sheet: Sheet | None, keys: Sequence[Column], kind: Type) -> Column:
    """`sheet` is None for a date before the table's first."""
    if sheet is None:
        return Column(unknown(kind, CAUSE).value, _as_cause(joined(key.why for key in keys)) | CAUSE)
    cells = zip(*(row.cells for row in sheet.rows), strict=True)
    places, samplers = zip(*map(_placed, keys, cells), strict=True)
    height = max(len(place.value) for place in places)
    combinations, index = distinct([spread(place.value, height) for place in places])
    values = []
    for combination in combinations:
        sample = None if None in combination else [f(at) for f, at in zip(samplers, combination, strict=True)]
        row = sheet.find(sample) if sample else None
        values.append(row.value if row else None)
    why = _as_cause(joined(place.why for place in places))
    found = gathered(column_of(values, kind, NOT_OFFERED), index)
    return choice(Column(why == 0), lambda: found, lambda: replace(unknown(kind, CAUSE), why=why))


def _as_cause(why: pl.Series) -> pl.Series:
    """What another table did not offer is, to this one, just a key that could not be worked out."""
    return (why & (0xFF ^ NOT_OFFERED)) | flag((why & NOT_OFFERED) != 0, CAUSE)


def _placed(key: Column, cells: Sequence[Any]) -> tuple[Column, Callable[[Any], object]]:
    """Number the stretches so that the odd ones are the ends of bands, and the even ones lie between."""
    if not isinstance(cells[0], Band):
        return key, lambda word: word
    ends = sorted({end[0] for band in cells for end in band if end not in (LOWEST, HIGHEST)}) or [Decimal(0)]
    if key.error is None:
        marks = pl.Series([_in_units(end, key.places) for end in ends])
        low = high = key.value
    else:
        marks, off = pl.Series([float(end) for end in ends]), key.error + key.value.abs() * SLACK
        low, high = key.value - off, key.value + off
    below, through = (
        marks.search_sorted(low.fill_null(0), "left"),
        marks.search_sorted(high.fill_null(0), "right"),
    )
    place = Column(pick(key.value.is_null(), None, below + through), key.why)
    outer = [EXACT.subtract(ends[0], 1), *ends, EXACT.add(ends[-1], 1)]

    def sample(at: int) -> Decimal:
        return ends[at // 2] if at % 2 else EXACT.divide(EXACT.add(outer[at // 2], outer[at // 2 + 1]), 2)

    return place.unless((below != through) & (low != high), NEAR), sample


def _in_units(end: Decimal, places: int) -> float:
    """An end that is finer than the key falls between two of the key's values, wherever exactly."""
    units = end.scaleb(places, EXACT)
    whole = units.__floor__()
    return float(whole) if whole == units else whole + 0.5
