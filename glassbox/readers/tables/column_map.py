"""A map: how another layout's columns become ours, and what is assumed where it has none."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from glassbox.domain.errors import ApplicationError, FileError, Problem, printable, suggest
from glassbox.domain.fields import read_yes_no
from glassbox.domain.findings import Unknown
from glassbox.domain.money import read_number, round_half_up
from glassbox.domain.parsing import parse_yaml, read_text
from glassbox.domain.row import COLUMNS, REQUIRED_COLUMNS, application_from_row, column_name, is_blank
from glassbox.domain.sections import Section
from glassbox.policies.evaluator import Expression, Scope
from glassbox.policies.parser import RESERVED, Vocabulary, names_in, parse
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import FactType
from glassbox.policies.typing_rules import ExpressionError, expect

Cells: TypeAlias = Mapping[str, str]
NumberReader: TypeAlias = Callable[[str], Decimal]

_ORIGINS = ("from", "formula", "value")
_READINGS = ("values", "percent", "date")
_FOR_FROM = (*_READINGS, "optional")
_QUOTIENT_PLACES = 10
# A year needs its four digits: a birth date of 01/02/30 has no safe reading.
_DATE = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", re.ASCII)
_DATE_ORDERS = {"month/day/year": r"\3-\1-\2", "day/month/year": r"\3-\2-\1"}


@dataclass(frozen=True)
class Formula:
    """An expression over the file's columns. Those with `choices` are text, and the rest are numbers."""

    expression: Expression
    reads: tuple[str, ...]
    choices: Mapping[str, Mapping[str, str]]

    def evaluate(self, cells: Cells, read: NumberReader) -> object:
        """Return the result, or None where a blank cell or a division by zero leaves it unknown."""
        facts = {name: self._read(name, cells[name], read) for name in self.reads if cells[name].strip()}
        result = self.expression.run(Scope(facts, {}, {}, date.min))
        if isinstance(result, Fraction):
            return round_half_up(result, _QUOTIENT_PLACES)
        return None if isinstance(result, Unknown) else result

    def _read(self, name: str, cell: str, read: NumberReader) -> Decimal | str:
        if name in self.choices:
            return str(_look_up(name, cell, self.choices[name]))
        try:
            return read(cell)
        except ValueError as error:
            raise ApplicationError(Problem(name, str(error))) from None


@dataclass(frozen=True)
class Conversion:
    """Where one of our columns comes from: a column of the file, a formula, or else a fixed value."""

    place: str
    source: str | None = None
    formula: Formula | None = None
    value: object = None
    values: Mapping[str, object] | None = None
    percent: bool = False
    date_order: str | None = None
    optional: bool = False
    only_if: Formula | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        """The columns that its value is made from."""
        return (self.source,) if self.source else self.formula.reads if self.formula else ()

    @property
    def reads(self) -> tuple[str, ...]:
        return self.sources + (self.only_if.reads if self.only_if else ())

    def apply(self, cells: Cells, read: NumberReader) -> object:
        if self.only_if and not self.only_if.evaluate(cells, read):
            return None
        if self.source is None:
            return self.formula.evaluate(cells, read) if self.formula else self.value
        if not (cell := cells.get(self.source, "").strip()):
            return None
        if self.values is not None:
            return _look_up(self.source, cell, self.values)
        if self.date_order and (day := _DATE.fullmatch(cell)):
            return day.expand(_DATE_ORDERS[self.date_order])
        return f"{cell.removesuffix('%')}%" if self.percent else cell


@dataclass(frozen=True)
class ColumnMap:
    """A checked map. Get one from `load_map`."""

    name: str
    conversions: Mapping[str, Conversion]
    assumptions: tuple[str, ...]
    text: str
    file: str

    def __reduce__(self) -> tuple[Any, ...]:
        # Compiled formulas cannot be pickled, so another process builds its own from the text.
        return parse_map, (self.text, self.file)

    @property
    def reads(self) -> set[str]:
        return {name for conversion in self.conversions.values() for name in conversion.reads}

    def passes_through(self, columns: Collection[str]) -> list[str]:
        """Name the file's columns that already have one of our names, and that the map leaves alone."""
        return [name for name in columns if name in COLUMNS and name not in self.conversions]

    def check_fits(self, columns: Collection[str], place: str) -> None:
        """Refuse a file that lacks a column which the map reads. `place` is the file's header."""
        problems = {
            name: Problem(
                conversion.place,
                f"reads the column `{printable(name)}`, which is not in the header at {place}",
                suggest(name, map(printable, columns)),
            )
            for conversion in self.conversions.values()
            for name in conversion.reads
            if name not in columns and not (conversion.optional and name == conversion.source)
        }
        if len(problems) > 3:
            message = f"lacks {len(problems)} columns that the map `{self.name}` reads"
            raise FileError(
                Problem(place, f"{message}: {printable(', '.join(problems), 200)}", "check the map")
            )
        if problems:
            raise FileError(*problems.values())

    def convert(self, cells: Cells, read: NumberReader = read_number) -> dict[str, object]:
        """Return a row in our columns. Nothing else of the file's row gets through."""
        row: dict[str, object] = {name: cells[name] for name in self.passes_through(cells)}
        return row | {name: conversion.apply(cells, read) for name, conversion in self.conversions.items()}

    def trace(self, problem: Problem) -> Problem:
        """Name the file's own columns in a problem that names one of ours."""
        conversion = self.conversions.get(problem.place)
        if conversion is None or conversion.sources in ((), (problem.place,)):
            return problem
        return problem._replace(place=f"{', '.join(conversion.sources)} (read as {problem.place})")


def load_map(name: str) -> ColumnMap:
    """Load a shipped map by name, or any map by path. Raises FileError, with file, line and a fix."""
    path = shipped_maps().get(name, Path(name))
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        message = "is neither a shipped map nor a file"
        raise FileError(Problem(printable(name, 200), message, suggest(name, shipped_maps())))
    return parse_map(read_text(path), str(path))


@cache
def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted((Path(__file__).parent / "maps").glob("*.yaml"))}


@lru_cache(maxsize=8)
def parse_map(text: str, file: str) -> ColumnMap:
    whole = Section.whole(parse_yaml(text, file), FileError)
    whole.with_keys(["columns"], ["format", "name", "choices", "keep", "assumptions"])
    if whole["format"] and whole["format"].text() != "1":
        raise whole["format"].refuse("is in a format that this version cannot read", "write `format: 1`")
    choices = {
        column_name(name): {_folded(member.text()): member.text() for member in listed.members()}
        for name, listed in whole["choices"].entries()
    }
    conversions, assumptions = {}, []
    for name, entry in whole["columns"].entries():
        if name not in COLUMNS:
            raise entry.refuse(
                f"`{printable(name)}` is not one of GlassBox's columns", suggest(name, COLUMNS)
            )
        conversions[name] = _conversion(name, entry, choices)
        if isinstance(entry.data, dict) and entry["assumes"]:
            assumptions.append(f"{name}: {entry['assumes'].text()}")
    for member in whole["keep"].members():
        if (name := column_name(member.text())) not in COLUMNS:
            conversions[name] = Conversion(member.place, name)
    assumptions += [member.text() for member in whole["assumptions"].members()]
    return ColumnMap(whole["name"].text() or Path(file).stem, conversions, tuple(assumptions), text, file)


def _conversion(name: str, entry: Section, choices: Mapping[str, Mapping[str, str]]) -> Conversion:
    if entry and not isinstance(entry.data, dict):
        return Conversion(entry.place, _source(entry))
    entry.with_keys(optional=[*_ORIGINS, *_FOR_FROM, "only_if", "assumes"])
    if sum(bool(entry[key]) for key in _ORIGINS) != 1:
        raise entry.refuse(f"{entry.title} needs exactly one of `from`, `formula` and `value`", "give it one")
    for key in _FOR_FROM:
        if entry[key] and not entry["from"]:
            raise entry[key].refuse(f"{entry[key].title} applies only with `from`", "remove it")
    if sum(bool(entry[key]) for key in _READINGS) > 1:
        raise entry.refuse(f"{entry.title} has more than one of `values`, `percent` and `date`", "keep one")
    if entry["value"] and not entry["assumes"].text():
        message = f"{entry.title} gives every row a value without saying why"
        raise entry.refuse(message, "add `assumes:` with a sentence; it is printed on each run")
    return Conversion(
        entry.place,
        source=_source(entry["from"]) if entry["from"] else None,
        formula=_formula(entry["formula"], choices) if entry["formula"] else None,
        value=_cell(name, entry["value"]),
        values=_values(name, entry["values"]) if entry["values"] else None,
        percent=bool(entry["percent"]) and entry["percent"].read(read_yes_no),
        date_order=entry["date"].choice(_DATE_ORDERS) if entry["date"] else None,
        optional=bool(entry["optional"]) and entry["optional"].read(read_yes_no),
        only_if=_formula(entry["only_if"], choices, Type.BOOL) if entry["only_if"] else None,
    )


def _source(section: Section) -> str:
    if not (name := column_name(section.text())):
        raise section.refuse(f"{section.title} names no column", "write the column's header")
    return name


def _values(name: str, section: Section) -> dict[str, object]:
    values: dict[str, object] = {}
    for spelling, member in section.entries():
        if _folded(spelling) in values:
            raise member.refuse(f"{member.title} is listed twice", "letter case and spaces are ignored")
        values[_folded(spelling)] = _cell(name, member)
    return values


def _cell(name: str, section: Section) -> object:
    """Return a value that the map supplies, once it is known to suit its column."""
    if not is_blank(section.data):
        try:
            application_from_row(dict.fromkeys(REQUIRED_COLUMNS, 1) | {name: section.data})
        except ApplicationError as error:
            raise section.refuse(
                f"{section.title} {error.problems[0].message}", "correct its value"
            ) from None
    return section.data


def _formula(
    section: Section, choices: Mapping[str, Mapping[str, str]], wanted: Type | None = None
) -> Formula:
    text = section.text()
    try:
        names = sorted(names_in(text) - RESERVED)
        for name in names:
            if name != column_name(name):
                raise ExpressionError(f"reads `{printable(name)}`", f"write it as `{column_name(name)}`")
        facts = {
            name: FactType(name, Type.TEXT, choices=tuple(choices[name].values()))
            if name in choices
            else FactType(name, Type.NUMBER)
            for name in names
        }
        if not facts:
            raise ExpressionError("reads no column", "for a fixed value, use `value` with `assumes`")
        node = parse(text, Vocabulary(facts))
        return Formula(
            Expression(text, expect(node, wanted, text) if wanted else node), tuple(names), choices
        )
    except ExpressionError as error:
        mixes_text = "mixes" in error.message and "text" in error.message
        fix = "list a text column's values under `choices`" if mixes_text else error.fix
        raise section.refuse(f"{section.title} {error.message}", fix) from None


def _look_up(column: str, cell: str, values: Mapping[str, object]) -> object:
    try:
        return values[_folded(cell)]
    except KeyError:
        fix = f"correct the cell, or add it to the map, which has: {printable(', '.join(values), 120)}"
        raise ApplicationError(Problem(column, "holds a value that the map does not list", fix)) from None


def _folded(text: str) -> str:
    """Return the form in which cells are matched: any case and spacing, and 1.0 the same as 1."""
    words = " ".join(text.casefold().split())
    whole = words.removesuffix(".0")
    return whole if whole.isdigit() else words
