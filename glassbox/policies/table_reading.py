"""A policy's `tables` section to tables, with each fault placed on its line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import islice

from glassbox.domain.errors import PolicyError, Problem, printable
from glassbox.domain.fields import read_date
from glassbox.domain.findings import TableRow, Unknown
from glassbox.domain.money import plain, read_ratio
from glassbox.domain.sections import Section
from glassbox.policies import syntax
from glassbox.policies.bands import Cell, read_cell, read_figure
from glassbox.policies.parameters import ALWAYS
from glassbox.policies.parser import Vocabulary
from glassbox.policies.spreadsheets import Line, read_sheet
from glassbox.policies.syntax import Node, Scalar, Type
from glassbox.policies.tables import Row, Sheet, Table
from glassbox.policies.typing_rules import ExpressionError, check_can_hold

MAX_KEYS = 6
MAX_ROWS = 10_000

_SHOWN = 5
_ROWS = ("rows", "csv")
_NOT_OFFERED = frozenset({"", "-", "--", "\u2013", "\u2014", "n/a", "na", "not offered", "null"})
_TRUTHS = {"true": True, "false": False}
# A number that could not be read, or a spreadsheet's error such as #REF!, must not pass for a tier's name.
_NO_WORD = re.compile(r"[\W\d]+|[#=].*|.*\d ?%.*|[-\d.]+[eE][-+]?\d+")


def key_entries(entry: Section) -> list[Section]:
    entry.with_keys(["keys"], [*_ROWS, "from", "no_match", "source"])
    if not 1 <= len(keys := entry["keys"].members()) <= MAX_KEYS:
        fix = "write, for one, `keys: [credit_score, term_months]`"
        raise entry["keys"].refuse(f"{entry.title} must have from 1 to {MAX_KEYS} keys", fix)
    return keys


def sheets_named(tables: Section) -> Iterator[Section]:
    """Yield each `csv` entry, so that the files can be fetched before the policy is built."""
    for _, entry in tables.entries():
        yield from (part["csv"] for _, part in _dated(entry) if part["csv"])


class TableReader:
    """Reads one table, whose keys have been parsed."""

    def __init__(
        self,
        name: str,
        entry: Section,
        keys: Sequence[Node],
        vocabulary: Vocabulary,
        sheets: Mapping[str, str],
    ) -> None:
        self._name, self._entry, self._keys = name, entry, tuple(keys)
        self._names = tuple(key.text() for key in key_entries(entry))
        self._vocabulary, self._sheets = vocabulary, sheets
        self._cells: dict[tuple[int, str], Cell] = {}
        self._examples: dict[type, str] = {}
        self._type = Type.NUMBER
        self.warnings: list[Problem] = []

    def lookup(self) -> syntax.Lookup:
        sheets = sorted((self._sheet(*dated) for dated in _dated(self._entry)), key=lambda sheet: sheet.start)
        if len({sheet.start for sheet in sheets}) < len(sheets):
            raise self._entry["from"].refuse("a date is a duplicate", "keep one set of rows for each date")
        not_offered = Unknown(causes=(f"the table `{self._name}` offers nothing for this application",))
        return syntax.Lookup(
            self._type, Table(self._name, self._names, tuple(sheets), not_offered), self._keys
        )

    def _sheet(self, start: date, part: Section) -> Sheet:
        file = part["csv"].text() or None
        placed = self._from_file(part["csv"]) if file else list(self._inline(part["rows"]))
        if not 1 <= len(placed) <= MAX_ROWS:
            raise part.refuse(
                f"table `{self._name}` has {len(placed):,} rows", f"give it from 1 to {MAX_ROWS:,}"
            )
        source = part["source"].text() or self._entry["source"].text()
        cited = TableRow(0, (), file, None if start == ALWAYS else start, source)
        rows = [self._row(line, place, cited) for line, place in placed]
        self._check_percentages(placed)
        if all(row.value is None for row in rows):
            raise part.refuse(f"table `{self._name}` offers nothing", "end each row with its value")
        if file and (blank := next((place for line, place in placed if not line.cells[-1]), None)):
            message = f"table `{self._name}` has a blank value, which is read as not offered"
            self.warnings.append(Problem(blank, message, "fill it in, with N/A if that is meant"))
        sheet = Sheet(start, rows)
        if overlaps := list(islice(sheet.overlaps(), _SHOWN)):
            raise PolicyError(*(self._overlap(*pair) for pair in overlaps))
        self.warnings += (
            self._hole(part, values) for values in islice(sheet.holes(self._steps(rows)), _SHOWN)
        )
        return sheet

    def _inline(self, rows: Section) -> Iterator[tuple[Line, str]]:
        for number, row in enumerate(rows.members(), 1):
            if len(cells := row.members()) != len(self._keys) + 1:
                fix = (
                    f"write [{', '.join(self._names)}, its value], with quotes around a cell that has a comma"
                )
                raise row.refuse(f"a row of table `{self._name}` has {len(cells)} cells", fix)
            yield Line(number, tuple(map(_written, cells))), row.place

    def _from_file(self, entry: Section) -> list[tuple[Line, str]]:
        if (text := self._sheets.get(file := entry.text())) is None:
            fix = "send its text in `sheets`, or write the rows in the policy"
            raise entry.refuse(f"the spreadsheet `{printable(file)}` did not come with the policy", fix)
        lines = read_sheet(text, file, self._names, self._name, self.warnings)
        return [(line, f"{file}:{line.number}") for line in lines]

    def _row(self, line: Line, place: str, cited: TableRow) -> Row:
        *written, value = line.cells
        cells = tuple(self._cell(index, text, place) for index, text in enumerate(written))
        cited = cited._replace(number=line.number, cells=tuple(zip(self._names, written, strict=True)))
        return Row(cells, self._value(value, place), cited, place)

    def _cell(self, index: int, text: str, place: str) -> Cell:
        if (index, text) not in self._cells:
            key, about = self._keys[index], f"table `{self._name}`"
            try:
                self._cells[index, text] = cell = read_cell(text, key.type)
                if isinstance(cell, frozenset):
                    check_can_hold(key, tuple(cell), self._vocabulary.facts, self._vocabulary.values)
            except ValueError as error:
                message = f"in {about}, the cell `{printable(text)}` for `{self._names[index]}` {error}"
                fix = "correct it, or remove the line or column if it holds no rates"
                raise PolicyError(Problem(place, message, fix)) from None
            except ExpressionError as error:
                raise PolicyError(Problem(place, f"{about} {error.message}", error.fix)) from None
        return self._cells[index, text]

    def _value(self, text: str, place: str) -> Scalar | None:
        if text.lower() in _NOT_OFFERED:
            return None
        value: Scalar = _TRUTHS.get(text.lower(), text)
        try:
            value = read_figure(text)
            self._type = Type.RATIO if "%" in text else Type.MONEY if "$" in text else self._type
        except ValueError:
            self._type = Type.BOOL if isinstance(value, bool) else Type.TEXT
        self._examples[type(value)] = f"`{printable(text)}`"
        if len(self._examples) > 1 or (isinstance(value, str) and _NO_WORD.fullmatch(value)):
            given = " and ".join(self._examples.values())
            message = f"table `{self._name}` gives {given}, but must give all numbers or all words"
            raise PolicyError(Problem(place, message, "write a number as 0.0625 or 6.25%, or write N/A"))
        return value

    def _check_percentages(self, placed: Sequence[tuple[Line, str]]) -> None:
        """Among percentages, a bare 6.5 would be 650%, and 0.5 could be meant either way."""
        if any("%" in line.cells[-1] for line, _ in placed):
            for line, place in placed:
                if "%" not in (text := line.cells[-1]) and re.search("[1-9]", text):
                    message = f"table `{self._name}` gives `{printable(text)}` among percentages"
                    raise PolicyError(Problem(place, message, "write each of its values with a % sign"))

    def _steps(self, rows: Sequence[Row]) -> list[Decimal | None]:
        """Nothing lies between scores of 699 and 700, but something does between ratios of 80% and 81%."""
        steps: list[Decimal | None] = []
        for index, key in enumerate(self._keys):
            whole = not any(re.search(r"\d\.\d|%", row.cited.cells[index][1]) for row in rows)
            counted = key.type in (Type.MONTHS, Type.NUMBER) and whole
            steps.append(Decimal("0.01") if key.type is Type.MONEY else Decimal(1) if counted else None)
        return steps

    def _overlap(self, one: Row, other: Row) -> Problem:
        first, second = sorted((one, other), key=lambda row: row.cited.number)
        cells = [", ".join(printable(text) for _, text in row.cited.cells) for row in (second, first)]
        message = f"in table `{self._name}`, the row [{cells[0]}] overlaps [{cells[1]}] at {first.place}"
        return Problem(second.place, message, "ranges include both ends: write ..699 and 700.., or >0.8..0.9")

    def _hole(self, part: Section, values: Sequence[object]) -> Problem:
        said = (plain(v) if isinstance(v, Decimal) else printable(v) for v in values)
        case = " and ".join(f"{name} {value}" for name, value in zip(self._names, said, strict=False))
        fix = "add the row, with N/A as its value if it is not offered"
        return Problem(part.place, f"table `{self._name}` has a hole: no row covers {case}", fix)


def _dated(entry: Section) -> Iterator[tuple[date, Section]]:
    key_entries(entry)
    if sum(bool(entry[key].data) for key in (*_ROWS, "from")) != 1:
        fix = "give `rows`, or `csv: FILE`, or `from:` with one of those for each date"
        raise entry.refuse(f"{entry.title} must have exactly one of `rows`, `csv` and `from`", fix)
    if not entry["from"]:
        yield ALWAYS, entry
    for day, part in entry["from"].entries():
        start = replace(part, data=day).read(read_date)
        if isinstance(part.data, list):
            part = _BareRows(part.parsed, part.error, {"rows": part.data}, part.steps)
        if bool(part.with_keys(optional=[*_ROWS, "source"])["rows"]) == bool(part["csv"]):
            raise part.refuse(f"{part.title} must have either `rows` or `csv`", "keep one of the two")
        yield start, part


class _BareRows(Section):
    """A date followed by its rows with no `rows:` between, whose lines are filed under the date itself."""

    def __getitem__(self, key: str) -> Section:
        return Section(self.parsed, self.error, self.data.get(key), self.steps)


def _written(cell: Section) -> str:
    if isinstance(cell.data, list):
        return "|".join(member.text() for member in cell.members())
    if isinstance(cell.data, bool):
        return str(cell.data).lower()
    return plain(cell.read(read_ratio)) if isinstance(cell.data, Decimal) else cell.text()
