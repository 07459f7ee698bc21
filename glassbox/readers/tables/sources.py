"""Any table as a header and rows of text: CSV and its kin, a workbook's sheet, or a Parquet file."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import TypeAlias

from glassbox.domain import workbooks
from glassbox.domain.errors import FileError, Problem, UsageError, printable
from glassbox.domain.parsing import kind_of
from glassbox.readers.lines import open_lines
from glassbox.readers.tables import parquet
from glassbox.readers.tables.delimited import Table
from glassbox.readers.tables.headers import (
    MAX_LINES_ABOVE_HEADER,
    is_header,
    is_total,
    likeliest_header,
    name_columns,
)

Row: TypeAlias = tuple[int, list[str] | Problem]

ROWS_SEEN_IN_A_PIPE = 1_000


@dataclass(frozen=True)
class Source:
    """`rows` gives each row that is not empty, with its line or row number, or why it cannot be read.

    `preview` gives the same beforehand: all of a file, or the start of a pipe. `place` is the header's.
    """

    name: str
    place: str
    columns: tuple[str, ...]
    rows: Iterator[Row]
    preview: Callable[[], Iterable[Row]]
    share_read: Callable[[], float | None] = lambda: None
    notes: tuple[str, ...] = ()
    delimiter: str | None = None
    day_zero: date | None = None


@contextmanager
def open_table(path: Path, expected: Collection[str] = (), sheet: str | None = None) -> Iterator[Source]:
    """`expected` names some of the columns, by which the header and a workbook's sheet are recognised.

    Rows of totals, which may be of any width, are left in: see `without_totals`. Raises FileError.
    """
    name, kind = printable(path, 200), kind_of(path)
    if kind == "workbook":
        with path.open("rb") as file:
            yield _from_workbook(workbooks.Workbook(file, name), expected, sheet)
    elif sheet is not None:
        raise UsageError(Problem("--sheet", "applies only to a workbook", "leave it out"))
    elif kind == "parquet":
        yield _from_parquet(parquet.Parquet(path, name), name)
    else:
        with open_lines(path) as lines:
            table = Table(lines, expected)
            rows = table.rows()
            first = list(islice(rows, ROWS_SEEN_IN_A_PIPE))
            again = len(first) == ROWS_SEEN_IN_A_PIPE and path.is_file()
            yield Source(
                name,
                table.place,
                table.columns,
                chain(first, rows),
                lambda: _read_again(path, expected) if again else first,
                lines.share_read,
                _titles_note(table.place) if table.has_titles else (),
                table.delimiter,
            )


def without_totals(rows: Iterable[Row], passed_over: list[int] | None = None) -> Iterator[Row]:
    """Leave out rows of totals, and add their numbers to `passed_over`."""
    for number, cells in rows:
        if isinstance(cells, Problem) or not is_total(cells):
            yield number, cells
        elif passed_over is not None:
            passed_over.append(number)


def _read_again(path: Path, expected: Collection[str]) -> Iterator[Row]:
    with open_lines(path) as lines:
        yield from Table(lines, expected).rows()


def _from_parquet(file: parquet.Parquet, name: str) -> Source:
    rows = _Progress(_filled(file.rows()), file.height)
    return Source(name, name, name_columns(file.header, name), iter(rows), file.rows, rows.share)


def _from_workbook(book: workbooks.Workbook, expected: Collection[str], named: str | None) -> Source:
    tops = {s: list(islice(_filled(s.rows()), MAX_LINES_ABOVE_HEADER + 1)) for s in book.sheets(named)}
    if not (tops := {sheet: top for sheet, top in tops.items() if top}):
        raise FileError(Problem(book.name, "is empty"))
    known = {s: [row for row in top if is_header(row[1], expected)] for s, top in tops.items()}
    if len(sheets := [sheet for sheet in tops if known[sheet]] or list(tops)) > 1:
        titles = printable(", ".join(sheet.title for sheet in sheets), 200)
        message = f"has {len(sheets)} sheets that could be the table: {titles}"
        raise FileError(Problem(book.name, message, "choose one with --sheet NAME"))
    top = tops[sheet := sheets[0]]
    line, header = known[sheet][0] if known[sheet] else top[likeliest_header([cells for _, cells in top])]
    place = f"{book.name}:{line}"
    notes: tuple[str, ...] = (f"Only the sheet `{sheet.title}` was read.",) if len(tops) > 1 else ()

    def below() -> Iterator[Row]:
        return _filled(islice(sheet.rows(), line, None))

    rows = _Progress(below(), sheet.height)
    notes += _titles_note(place) if line != top[0][0] else ()
    columns = name_columns(header, place)
    return Source(book.name, place, columns, iter(rows), below, rows.share, notes, day_zero=book.day_zero)


def _filled(rows: Iterable[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    return (row for row in rows if any(map(str.strip, row[1])))


def _titles_note(place: str) -> tuple[str]:
    return (f"The header is at {place}; the text above it was not read.",)


class _Progress:
    def __init__(self, rows: Iterator[Row], height: int) -> None:
        self._rows, self._height, self._reached = rows, height, 0

    def __iter__(self) -> Iterator[Row]:
        for self._reached, cells in self._rows:  # noqa: B020
            yield self._reached, cells

    def share(self) -> float:
        return self._reached / max(self._height, 1)
