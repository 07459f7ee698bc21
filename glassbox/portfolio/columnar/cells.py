"""A table's cells as typed columns.

Plain figures, and a map's formulas on them, are left to polars. Every other spelling goes, once, through the
very reader that `decide` uses.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache, partial
from typing import Annotated, Any, get_args

import polars as pl
from pydantic import TypeAdapter

from glassbox.domain.application import Application, Part
from glassbox.domain.errors import GlassboxError
from glassbox.domain.fields import read_money
from glassbox.domain.money import read_number
from glassbox.domain.row import COLUMN_STEPS, is_blank
from glassbox.policies.syntax import Type
from glassbox.portfolio.columnar.evaluator import Formulas, day_number
from glassbox.portfolio.columnar.figures import bounded, plain_figures
from glassbox.portfolio.columnar.values import (
    LACKS,
    Column,
    any_of,
    choice,
    column_of,
    gathered,
    given,
    unknown,
)
from glassbox.portfolio.series import distinct, spread, text_of, translated
from glassbox.readers.tables.column_map import Conversion, Formula
from glassbox.readers.tables.rows import RowParser

INCOMES = ("annual_income", "monthly_income")
# Where each column goes in an application, written as the taxonomy writes it.
PATHS = {name: ".".join(map(str, steps)).replace(".0.", "[].") for name, steps in COLUMN_STEPS.items()}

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
        """Return a column as the file has it, unless a map changes it."""
        conversion = self._conversions[name]
        return self._frame[conversion.source or ""] if self._copies(conversion) else None

    def column(self, name: str, kind: Type, reader: Callable[[object], object] | None = None) -> Column:
        """A date is read as its `day_number`."""
        if name not in self._conversions:
            return unknown(kind, LACKS)
        if (key := (name, reader or reader_of(name))) not in self._read:
            self._read[key] = self._column(name, kind, key[1])
        return self._read[key]

    def _column(self, name: str, kind: Type, reader: Callable[[object], object]) -> Column:
        conversion, parser = self._conversions[name], self._parser
        sources = [self._frame[source] for source in dict.fromkeys(conversion.reads) if source in self._frame]

        def checked(cell: object) -> Any:
            if cell and isinstance(cell, str) and name in (*parser.dates, *parser.figures):
                cell = parser.read_cell(name, cell)
            value = None if is_blank(cell) else reader(cell)
            return day_number(value) if isinstance(value, date) else value

        def read(*row: object) -> Any:
            cells = {source.name: text_of(cell) for source, cell in zip(sources, row, strict=True)}
            return checked(conversion.apply(cells, parser.conventions.read_number))

        if not kind.numeric or name in parser.dates or (quick := self._figures(conversion, kind)) is None:
            return self._each_spelling(sources, kind, read)
        unread = quick.value.is_null()
        if conversion.only_if:
            applies = self._worked_out(conversion.only_if)
            quick = quick.unless(~applies.where(True), LACKS)
            unread = quick.value.is_null() & ~applies.where(False)
        elif not conversion.formula:
            unread &= sources[0].is_not_null()
        # What a field allows is a range, so its least and greatest cells speak for the rest.
        ends: Any = (quick.value.min(), quick.value.max())
        if None in ends or any(_tried(checked, f"{end / 10**quick.places:.2f}") is _REFUSED for end in ends):
            return self._each_spelling(sources, kind, read)
        if not unread.any():
            return quick
        others = self._each_spelling([source.filter(unread) for source in sources], kind, read, among=unread)
        return choice(Column(unread), lambda: others, lambda: quick)

    def _figures(self, conversion: Conversion, kind: Type) -> Column | None:
        """Give the rows whose value is a plain figure, and leave the others unknown."""
        money = kind is Type.MONEY
        if conversion.formula:
            result = self._worked_out(conversion.formula)
            if result.error is not None or result.places > 2 * money:
                return None
            return bounded(spread(result.value, self._frame.height), result.places, money=money)
        if conversion.source and self._copies(replace(conversion, only_if=None)):
            return plain_figures(self._frame[conversion.source], money=money)
        return None

    def _worked_out(self, formula: Formula) -> Column:
        """A row is unknown unless each cell that is read is plain, since any other may be refused."""
        columns = {}
        for name in formula.reads:
            if name in formula.choices:
                listed = Conversion("", name, values=formula.choices[name])
                columns[name] = given(translated(self._frame[name], partial(_choice, listed), pl.String))
            else:
                columns[name] = plain_figures(self._frame[name], money=True)
        unread = any_of(column.value.is_null() for column in columns.values())
        return Formulas(columns).of(formula.expression.node).unless(unread, LACKS)

    def _copies(self, conversion: Conversion) -> bool:
        plain = Conversion(conversion.place, conversion.source, optional=conversion.optional) == conversion
        return plain and conversion.source in self._frame.columns

    def _each_spelling(
        self,
        sources: list[pl.Series],
        kind: Type,
        read: Callable[..., object],
        among: pl.Series | None = None,
    ) -> Column:
        """If `sources` hold only the rows that `among` marks, each other row gets some other row's value."""
        is_yes_or_no = kind is Type.BOOL and [source.dtype for source in sources] == [pl.Boolean]
        if is_yes_or_no and all(_tried(read, cell) is cell for cell in (True, False, None)):
            return given(sources[0])
        rows, places = distinct(sources)
        if among is not None:
            places = places.gather(among.cum_sum().clip(1) - 1)
        values = [_tried(read, *row) for row in rows]
        if any(refused := [value is _REFUSED for value in values]):
            doubt = pl.Series(refused).gather(places)
            self.doubts.append(doubt if among is None else doubt & among)
        return gathered(column_of([None if value is _REFUSED else value for value in values], kind), places)


def _tried(read: Callable[..., object], *cells: object) -> object:
    try:
        return read(*cells)
    except (ValueError, GlassboxError):
        return _REFUSED


def _choice(listed: Conversion, cell: str) -> object:
    found = _tried(listed.apply, {listed.source: cell}, read_number)
    return None if found is _REFUSED else found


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
