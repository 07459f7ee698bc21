"""The cells of a column that are plainly whole numbers, or dollars and cents. Every other cell is unknown.

INVARIANT: a figure that is given here is just what `decide` would read in that cell.
"""

from dataclasses import replace
from typing import Any

import polars as pl

from glassbox.portfolio.columnar.values import Column, given, pick
from glassbox.portfolio.series import as_text

_DOLLARS, _WHOLE = r"^[0-9]{1,9}(\.[0-9]{1,2})?$", r"^[0-9]{1,9}(\.0)?$"
_DIGITS, _SAMPLE = 9, 100
# A float is read to fifteen digits, which hide a relative difference of this size and a rounding more.
_UNSEEN = 3e-16


def plain_figures(cells: pl.Series, *, money: bool) -> Column:
    kind, places = cells.dtype, 2 * money
    if kind.is_integer():
        return bounded(cells.cast(pl.Float64), 0, money=money)
    if isinstance(kind, pl.Decimal) and kind.scale <= places:
        units = cells.to_physical().cast(pl.Int64, strict=False)
        return bounded(units.cast(pl.Float64), kind.scale, money=money)
    if kind == pl.Float64:
        units = (scaled := cells * 10.0**places).round()
        return bounded(pick((scaled - units).abs() <= units * _UNSEEN, units, None), places, money=money)
    # Trimming is slow, and a cell that needed it unseen is merely not plain.
    if kind != pl.String or not (top := cells.head(_SAMPLE)).equals(as_text(top)):
        cells = as_text(cells)
    if _whole_numbers(cells.head(_SAMPLE)) is not None and (whole := _whole_numbers(cells)) is not None:
        return bounded(whole, 0, money=money)
    is_plain = cells.str.contains(_DOLLARS if money else _WHOLE)
    numbers = pick(is_plain, cells.cast(pl.Float64, strict=False), None)
    return bounded((numbers * 100.0).round() if money else numbers, places, money=money)


def bounded(units: pl.Series, places: int, *, money: bool) -> Column:
    """Leave out what is negative or huge, and a zero amount, which some fields refuse."""
    least, most = int(money), 10 ** (_DIGITS + places) - 1
    ends: Any = (units.min(), units.max())
    if None not in ends and not least <= ends[0] <= ends[1] <= most:
        units = pick(units.is_between(least, most), units, None)
    return replace(given(units), places=places)


def _whole_numbers(text: pl.Series) -> pl.Series | None:
    whole = text.cast(pl.Int32, strict=False)
    longest: Any = text.str.len_bytes().max()
    fits = whole.null_count() == text.null_count() and (longest or 0) <= _DIGITS
    return whole.cast(pl.Float64) if fits else None
