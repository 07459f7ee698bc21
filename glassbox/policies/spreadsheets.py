"""A rate sheet saved as CSV: a list with one rate a line, or a grid with the last key across the top.

INVARIANT: a line that holds rates is read, refused or warned of. Only titles and notes are passed over.
INVARIANT: a sheet that loads keeps its reading, since ledgers and archives hold it. A new doubt is a warning.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glassbox.domain.errors import PolicyError, Problem
from glassbox.domain.fields import squeezed
from glassbox.policies.bands import is_band

_DELIMITERS = ",;\t"
_VALUE_WORDS = frozenset({"rate", "apr", "value", "limit", "max", "maximum", "margin", "tier", "grade"})
_SYNONYMS = {"fico": "score", "month": "months"}
_ONE_NUMBER = re.compile(r"[-+$ ]*[\d,]*\.?\d+ ?%?")


class Line(NamedTuple):
    """The cells of a line of the file or, once read, of one rate: each key's, and then the value."""

    number: int
    cells: tuple[str, ...]


def read_sheet(text: str, file: str, keys: Sequence[str], name: str, warnings: list[Problem]) -> list[Line]:
    """Find the rates of the table `name`, below any titles. Any doubt is added to `warnings`."""
    reader = _Reader(file, keys, name, warnings)
    lines = _lines(text, file)
    for index, line in enumerate(lines):
        if columns := reader.list_heading(line.cells):
            reader.check_titles(lines[:index])
            return reader.listed(line, columns, lines[index + 1 :])
    for index, line in enumerate(lines):
        cells = _trimmed(line.cells)
        if reader.is_bare_row(cells):
            reader.check_titles(lines[:index])
            return [Line(n, row[: len(cells)]) for n, row in reader.under(line, lines[index:])]
        if reader.is_grid_heading(cells):
            reader.check_titles(lines[:index])
            return list(reader.grid(line, lines[index + 1 :]))
    raise reader.refuse(None, f"holds no rows that fit the table `{name}`")


class _Reader:
    def __init__(self, file: str, keys: Sequence[str], name: str, warnings: list[Problem]) -> None:
        self._file, self._keys, self._name, self._warnings = file, keys, name, warnings
        self._sides = len(keys) - 1

    def list_heading(self, cells: Sequence[str]) -> list[int] | None:
        """If this line heads a list, return the column of each key and then that of the value."""
        headed = [column for column, cell in enumerate(cells) if cell]
        if len(headed) <= len(self._keys) or any(map(is_band, cells)):
            return None
        named = self._columns_named([*self._keys, self._name], cells)
        value = named.pop(self._name, None)
        others = [column for column in headed if column not in named.values()]
        if value is None and len(worded := [c for c in others if _words(cells[c]) & _VALUE_WORDS]) == 1:
            value = worded[0]
        if value is None and len(named) == len(self._keys) and len(others) == 1:
            value = others[0]
        rest = [column for column in others if column != value]
        # A column with no known use could be a key that the policy forgot, so it must leave no doubt.
        if value is None or (len(named) < len(self._keys) and len(headed) > len(self._keys) + 1):
            return None
        return [*(named[key] if key in named else rest.pop(0) for key in self._keys), value]

    def listed(self, heading: Line, columns: Sequence[int], lines: Sequence[Line]) -> list[Line]:
        rates = [Line(n, tuple(row[c] for c in columns)) for n, row in self.under(heading, lines)]
        # Where a table gives words, a row such as `CA,Tier A` looks like a heading.
        is_named = self._columns_named(self._keys, heading.cells) or self._name in heading.cells
        if not is_named and not any(is_band(rate.cells[-1]) for rate in rates):
            self._doubt(heading, "names no key, but is taken for the heading: rows are read below it")
        return rates

    def is_bare_row(self, cells: Sequence[str]) -> bool:
        """Say whether this line is the first of a list that has no heading."""
        if len(cells) != len(self._keys) + 1 or not all(cells):
            return False
        if not is_band(cells[0]) and any(_words(key) & _words(cells[0]) for key in self._keys):
            return False
        return not self._sides or is_band(cells[0]) or bool(_ONE_NUMBER.fullmatch(cells[-1]))

    def is_grid_heading(self, cells: Sequence[str]) -> bool:
        corner, top = cells[: self._sides], cells[self._sides :]
        return bool(corner) and len(top) > 1 and all(top) and not any(map(is_band, corner))

    def grid(self, heading: Line, lines: Sequence[Line]) -> Iterator[Line]:
        *sides, across = self._keys
        corner, top = heading.cells[: self._sides], _trimmed(heading.cells)[self._sides :]
        named = self._columns_named(sides, corner)
        if across in self._columns_named(self._keys, corner):
            turned = f"has `{across}` down the side, but a grid has the last key across the top"
            if len(named) < len(sides):
                raise self.refuse(heading, turned)
            self._doubt(heading, f"{turned}, so its keys may be swapped")
        rest = [column for column in range(self._sides) if column not in named.values()]
        columns = [named[key] if key in named else rest.pop(0) for key in sides]
        above = [""] * self._sides
        for number, cells in self.under(heading, lines):
            # Cells that were merged down the side are saved with their text in the first line alone.
            side = [cells[column] for column in columns]
            above = [cell or old for cell, old in zip(side, above, strict=True)] if any(side) else side
            for band, value in zip(top, cells[self._sides :], strict=False):
                yield Line(number, (*above, band, value))

    def under(self, heading: Line, lines: Sequence[Line]) -> Iterator[Line]:
        """A cell too many or too few would move each later rate into its neighbour's column."""
        width = len(_trimmed(heading.cells))
        for line in lines:
            if not len(_trimmed(line.cells)) <= width <= len(line.cells):
                message = f"has {len(_trimmed(line.cells))} cells, but line {heading.number} has {width}"
                fix = "fill each column, with N/A for what is not offered, and put quotes around a comma"
                raise PolicyError(Problem(f"{self._file}:{line.number}", message, fix))
            yield line

    def check_titles(self, lines: Sequence[Line]) -> None:
        for line in lines:
            if sum(map(is_band, line.cells)) > 1:
                raise self.refuse(line, f"holds figures that do not fit the table `{self._name}`")

    def refuse(self, line: Line | None, message: str) -> PolicyError:
        fix = f"head the columns `{','.join([*self._keys, self._name])}`"
        if self._sides:
            fix += f", or make a grid with `{self._keys[-1]}` across the top"
        return PolicyError(Problem(f"{self._file}:{line.number}" if line else self._file, message, fix))

    def _doubt(self, line: Line, message: str) -> None:
        self._warnings += self.refuse(line, message).problems

    @staticmethod
    def _columns_named(names: Sequence[str], cells: Sequence[str]) -> dict[str, int]:
        """Match names to headings: in full, or else by a word that links just one name and one heading."""
        exact = [squeezed(cell) for cell in cells]
        named = {name: exact.index(squeezed(name)) for name in names if exact.count(squeezed(name)) == 1}
        links = [
            (name, column)
            for name in names
            for column, cell in enumerate(cells)
            if name not in named and column not in named.values() and _words(name) & _words(cell)
        ]
        alone = (link for link in links if sum(link[0] == n or link[1] == c for n, c in links) == 1)
        return named | dict(alone)


def _lines(text: str, file: str) -> list[Line]:
    """Split the text into cells. Empty lines and columns go, as do titles and notes in a single cell."""
    splits = {delimiter: _split(text, file, delimiter) for delimiter in _DELIMITERS}
    delimiter = max(_DELIMITERS, key=lambda mark: sum(_filled(line) > 1 for line in splits[mark]))
    lines = [
        line for line in _split(text, file, delimiter, strict=True) if _filled(line) > 1 or _has_figure(line)
    ]
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    return [Line(n, tuple(cells[column] for column in used if column < len(cells))) for n, cells in lines]


def _split(text: str, file: str, delimiter: str, *, strict: bool = False) -> list[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    lines, start = [], 1
    try:
        for cells in reader:
            lines.append(Line(start, tuple(cell.strip() for cell in cells)))
            start = reader.line_num + 1
    except csv.Error as error:
        fix = "close each quote mark, or save it again as CSV"
        raise PolicyError(Problem(f"{file}:{start}", f"is not valid CSV: {error}", fix)) from None
    return lines


def _has_figure(line: Line) -> bool:
    """Tell a note from a row that has one cell filled, or that was typed with another delimiter."""
    text = "".join(line.cells)
    # `January 5, 2026` and `$5,000` are a note's commas, and part no cells.
    parts = re.split(r"[;|\t]|,(?! |\d{3}\b)", text)
    return is_band(text) or any(map(is_band, parts[1:]))


def _filled(line: Line) -> int:
    return sum(map(bool, line.cells))


def _trimmed(cells: tuple[str, ...]) -> tuple[str, ...]:
    return cells[: max((column + 1 for column, cell in enumerate(cells) if cell), default=0)]


def _words(text: str) -> set[str]:
    return {_SYNONYMS.get(word, word) for word in re.findall(r"[a-z]{3,}", text.lower())}
