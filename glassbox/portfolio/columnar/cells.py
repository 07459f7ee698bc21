"""A table's text as typed columns.

Plain figures are read by polars. Every other spelling goes, once, through the very reader that `decide` uses.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Annotated, Any, get_args

import polars as pl
from pydantic import TypeAdapter

from glassbox.domain.application import Application, Part
from glassbox.domain.errors import GlassboxError
from glassbox.domain.fields import read_money
from glassbox.domain.row import COLUMN_STEPS, is_blank
from glassbox.policies.syntax import Type
from glassbox.portfolio.columnar.evaluator import day_number
from glassbox.portfolio.columnar.values import (
    LACKS,
    Column,
    choice,
    column_of,
    gathered,
    given,
    pick,
    unknown,
)
from glassbox.portfolio.sources import distinct
from glassbox.readers.tables.column_map import Conversion
from glassbox.readers.tables.rows import RowParser

INCOMES = ("annual_income", "monthly_income")
# Where each column goes in an application, written as the taxonomy writes it.
PATHS = {name: ".".join(map(str, steps)).replace(".0.", "[].") for name, steps in COLUMN_STEPS.items()}

_DOLLARS, _WHOLE = r"^[0-9]{1,9}(\.[0-9]{1,2})?$", r"^[0-9]{1,9}(\.0)?$"
_LONGEST_WHOLE, _SAMPLE = 9, 100
_REFUSED = object()


class Cells:
    """One partition, by GlassBox's column names. `doubts` gathers the rows that intake may well refuse."""

    def __init__(self, frame: pl.DataFrame, parser: RowParser) -> None:
        self._frame, self._parser = frame, parser
        self.doubts: list[pl.Series] = []
        column_map = parser.column_map
        own = column_map.passes_through(parser.columns) if column_map else parser.columns
        self._conversions = {name: Conversion("", name) for name in own}
        self._conversions |= column_map.conversions if column_map else {}
        self._read: dict[tuple[str, Callable[[object], object]], Column] = {}

    @property
    def names(self) -> list[str]:
        return list(self._conversions)

    def needs_reading(self, name: str) -> bool:
        """Say whether a cell can be refused before intake sees it."""
        return self.as_written(name) is None or name in self._parser.figures

    def as_written(self, name: str) -> pl.Series | None:
        """Return a column's text, unless a map changes it."""
        conversion = self._conversions[name]
        plain = Conversion(conversion.place, conversion.source, optional=conversion.optional) == conversion
        return self._frame[conversion.source] if plain and conversion.source in self._frame.columns else None

    def column(self, name: str, kind: Type, reader: Callable[[object], object] | None = None) -> Column:
        """A date is read as its `day_number`."""
        if name not in self._conversions:
            return unknown(kind, LACKS)
        if (key := (name, reader or reader_of(name))) not in self._read:
            self._read[key] = self._column(name, kind, key[1])
        return self._read[key]

    def _column(self, name: str, kind: Type, reader: Callable[[object], object]) -> Column:
        conversion, text = self._conversions[name], self.as_written(name)
        sources = [source for source in dict.fromkeys(conversion.reads) if source in self._frame.columns]

        def read(*row: str | None) -> Any:
            try:
                cells = {source: (cell or "").strip() for source, cell in zip(sources, row, strict=True)}
                cell = conversion.apply(cells, self._parser.conventions.read_number)
                if cell and isinstance(cell, str) and name in (*self._parser.dates, *self._parser.figures):
                    cell = self._parser.read_cell(name, cell)
                value = None if is_blank(cell) else reader(cell)
            except (ValueError, GlassboxError):
                return _REFUSED
            return day_number(value) if isinstance(value, date) else value

        if text is None or not kind.numeric or name in self._parser.dates:
            return self._each_spelling([self._frame[source] for source in sources], kind, read)
        quick = _plain_figures(text, money=kind is Type.MONEY)
        # What a field allows is a range, so its least and greatest cells speak for the rest.
        ends: Any = (quick.value.min(), quick.value.max())
        if None in ends or any(read(f"{end / 10**quick.places:.2f}") is _REFUSED for end in ends):
            return self._each_spelling([text], kind, read)
        if quick.value.null_count() == text.null_count():
            return quick
        plain = quick.value.is_not_null()
        rest = self._each_spelling([pick(plain, None, text)], kind, read)
        return choice(Column(plain), lambda: quick, lambda: rest)

    def _each_spelling(self, texts: list[pl.Series], kind: Type, read: Callable[..., object]) -> Column:
        rows, places = distinct(texts)
        values = [read(*row) for row in rows]
        if any(refused := [value is _REFUSED for value in values]):
            self.doubts.append(pl.Series(refused).gather(places))
        return gathered(column_of([None if value is _REFUSED else value for value in values], kind), places)


def _plain_figures(text: pl.Series, *, money: bool) -> Column:
    """Read whole numbers, and dollars and cents. A zero amount, which some fields refuse, is left out."""
    if (whole := _whole_numbers(text.head(_SAMPLE))) is not None:
        whole = _whole_numbers(text)
    if whole is not None:
        figures = Column(whole)
    else:
        plain = text.str.contains(_DOLLARS if money else _WHOLE)
        numbers = pick(plain, text.cast(pl.Float64, strict=False), None)
        figures = Column((numbers * 100.0).round(), places=2) if money else Column(numbers)
    kept = pick(figures.value > 0, figures.value, None) if money else figures.value
    return replace(given(kept), places=figures.places)


def _whole_numbers(text: pl.Series) -> pl.Series | None:
    whole = text.cast(pl.Int32, strict=False)
    longest: Any = text.str.len_bytes().max()
    fits = whole.null_count() == text.null_count() and (longest or 0) <= _LONGEST_WHOLE
    return whole.cast(pl.Float64) if fits else None


@cache
def reader_of(name: str) -> Callable[[object], object]:
    """Return the check that an application makes of the field that a column fills."""
    if name in INCOMES:
        return read_money
    annotation: Any = Application
    for step in COLUMN_STEPS[name]:
        if isinstance(step, str):
            field = _part_in(annotation).model_fields[step]
            annotation = Annotated[field.annotation, field]
    return TypeAdapter(annotation).validate_python


def _part_in(annotation: object) -> type[Part]:
    pending = [annotation]
    for member in pending:
        pending += get_args(member)
    return next(member for member in pending if isinstance(member, type) and issubclass(member, Part))
