"""A table's rows as applications: its header checked once, and each cell read by the table's conventions."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from glassbox.domain.application import Application
from glassbox.domain.dates import Order
from glassbox.domain.errors import ApplicationError, FileError, Problem, printable
from glassbox.domain.row import (
    COLUMNS,
    DATE_COLUMNS,
    REQUIRED_COLUMNS,
    TEXT_COLUMNS,
    application_from_row,
    check_columns,
)
from glassbox.readers.tables.column_map import ColumnMap
from glassbox.readers.tables.conventions import Clues, Conventions
from glassbox.readers.tables.sources import Source, without_totals
from glassbox.readers.tables.suggestions import offer


@dataclass(frozen=True)
class RowParser:
    """`dates` gives the file's own name for each column of dates. `figures` are those that may be numbers."""

    columns: tuple[str, ...]
    column_map: ColumnMap | None
    conventions: Conventions
    dates: Mapping[str, str]
    figures: tuple[str, ...]
    today: date

    def __call__(self, cells: list[str]) -> Application:
        row = dict(zip(self.columns, map(str.strip, cells), strict=True))
        if self.column_map is None:
            return self._application(row)
        converted = self.column_map.convert(row, self.conventions.read_number)
        try:
            return self._application(converted)
        except ApplicationError as error:
            raise ApplicationError(*map(self.column_map.trace, error.problems)) from None

    def _application(self, row: Mapping[str, object]) -> Application:
        clean, problems = dict(row), []
        for name in (*self.dates, *self.figures):
            if isinstance(cell := row[name], str) and cell:
                try:
                    clean[name] = self.read_cell(name, cell)
                except ValueError as error:
                    problems.append(Problem(name, str(error)))
        if problems:
            raise ApplicationError(*problems)
        return application_from_row(clean)

    def read_cell(self, name: str, cell: str) -> object:
        if name in self.dates:
            return self.conventions.day(cell, self.dates[name], self.today, birth=name == "date_of_birth")
        # A column that is not ours may be text, or a number among the policy's own facts.
        return self.conventions.number(cell) if name in COLUMNS else self.conventions.with_point(cell)


def expected_columns(column_map: ColumnMap | None) -> set[str]:
    return {*COLUMNS, *(column_map.reads if column_map else ())}


def prepare(source: Source, column_map: ColumnMap | None) -> tuple[RowParser, list[str]]:
    """Check the header and look through the rows. Return their parser, and notes on how they are read."""
    notes = [*source.notes, *_check_header(source, column_map)]
    origins = _origins(source.columns, column_map)
    dates = {name: origins[name] for name in DATE_COLUMNS if name in origins}
    conversions = column_map.conversions.values() if column_map else ()
    stated = {c.source: Order(c.date_order) for c in conversions if c.source and c.date_order}

    position = {name: index for index, name in enumerate(source.columns)}
    numbers = [position[name] for name in expected_columns(column_map) - {*TEXT_COLUMNS} if name in position]
    clues = Clues(numbers, {name: position[name] for name in dates.values()}, source.delimiter)
    totals: list[int] = []
    for _, cells in without_totals(source.preview(), totals):
        if not isinstance(cells, Problem):
            clues.add(cells)
    conventions = clues.conventions(stated, source.day_zero)

    figures = tuple(
        name
        for name in origins
        if name not in (*TEXT_COLUMNS, *DATE_COLUMNS) and (name in COLUMNS or conventions.decimal_comma)
    )
    if conventions.decimal_comma:
        notes.append("A comma in a number is read as the decimal mark.")
    for name, order in conventions.orders.items():
        if order and name not in stated:
            notes.append(f"Dates in `{printable(name)}` are read as {order}.")
    if totals:
        notes.append(f"Lines of totals that were not read: {_some(list(map(str, totals)))}.")
    return RowParser(source.columns, column_map, conventions, dates, figures, date.today()), notes


def _origins(columns: tuple[str, ...], column_map: ColumnMap | None) -> dict[str, str]:
    """Return each column that takes a cell as it was written, with the file's own name for that cell."""
    if column_map is None:
        return {name: name for name in columns}
    return {name: name for name in column_map.passes_through(columns)} | {
        name: conversion.source
        for name, conversion in column_map.conversions.items()
        if conversion.source and conversion.source in columns and conversion.values is None
    }


def _check_header(source: Source, column_map: ColumnMap | None) -> list[str]:
    """Raises FileError for a header that cannot be used. Returns notes on the columns that go unread."""
    columns, problems = source.columns, []
    if column_map:
        column_map.check_fits(columns, source.place)
        columns = (*column_map.passes_through(columns), *column_map.conversions)
    try:
        check_columns(columns)
    except ApplicationError as error:
        problems += [Problem(source.place, f"`{p.place}` {p.message}", p.fix) for p in error.problems]
    suggestion = "" if column_map else offer(columns)
    if absent := [f"`{name}`" for name in REQUIRED_COLUMNS if name not in columns]:
        fix = suggestion or "start the file with a header, or describe its layout with --map"
        problems.append(Problem(source.place, f"has no column {' or '.join(absent)}", fix))
    if problems:
        raise FileError(*problems)
    if not column_map:
        return [f"Some columns may be GlassBox's under other names: {suggestion}."] if suggestion else []
    read = {*column_map.reads, *column_map.passes_through(source.columns)}
    unread = [printable(name) for name in source.columns if name not in read]
    return [f"Columns that the map does not read: {_some(unread)}."] if unread else []


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
