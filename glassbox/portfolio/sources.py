"""Any table as polars frames, a partition at a time. `stored.py` gives the ledger.

    with open_frames(path, expected=["race", "action_taken"]) as table:
        for part in table.parts():
            frame, unreadable = load(part)

`LINE` holds each row's line. Headers are as `column_name` gives them. Empty rows and rows of totals are left
out, as `decide` leaves them out.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import polars as pl

from glassbox.domain.errors import FileError, GlassboxError, Problem
from glassbox.domain.money import read_number
from glassbox.domain.parsing import kind_of
from glassbox.domain.row import DATE_COLUMNS
from glassbox.domain.workbooks import cell_text, refusing_damage
from glassbox.portfolio.blocks import Block, cut
from glassbox.portfolio.series import as_text, distinct, text_of
from glassbox.readers.tables.column_map import ColumnMap
from glassbox.readers.tables.headers import is_total
from glassbox.readers.tables.rows import RowParser, expected_columns, prepare
from glassbox.readers.tables.sources import Row, Source, open_table

# No header comes out in capitals.
LINE = "LINE"
BYTES_IN_A_PART = 16 << 20

# A cell that Python has read costs more than one that polars has.
_BYTES_IN_A_CELL, _BYTES_IN_A_TYPED_CELL = 12, 4


class Frame(NamedTuple):
    """`unreadable` gives the line of each row that could not be parted into cells, and why."""

    cells: pl.DataFrame
    unreadable: Sequence[tuple[int, Problem]] = ()


# Either can be sent to another machine.
Part: TypeAlias = Block | Frame


@dataclass(frozen=True)
class Frames:
    """An open table. If it is `repeatable`, as a pipe is not, `parts` may be called more than once."""

    source: Source
    parts: Callable[[], Iterator[Part]]
    repeatable: bool

    @property
    def columns(self) -> tuple[str, ...]:
        return self.source.columns

    def parser(self, column_map: ColumnMap | None) -> tuple[RowParser, list[str]]:
        """Check the header as `decide` does. Return what makes a row an application, and notes on it."""
        source = self.source
        if self.repeatable:
            source = replace(source, preview=lambda: self._telling_cells(column_map))
        return prepare(source, column_map)

    def _telling_cells(self, column_map: ColumnMap | None) -> Iterator[Row]:
        """Give one of each cell that could show how the table writes its dates and decimals."""
        conversions = column_map.conversions if column_map else {}
        dates = {*DATE_COLUMNS, *(conversions[name].source for name in DATE_COLUMNS if name in conversions)}
        figures = () if self.source.delimiter in (None, ",") else expected_columns(column_map)
        wanted = [name for name in self.columns if name in dates or name in figures]
        for part in self.parts() if wanted else ():
            for column in map(as_text, load_raw(part).cells.select(wanted)):
                if column.name in dates:
                    telling = column.filter(~column.str.contains(r"^[0-9]{4}-"))
                else:
                    telling = column.filter(column.str.contains("[.,]")).str.replace_all("[2-9]", "1")
                for cell in telling.unique():
                    yield 0, [cell if name == column.name else "" for name in self.columns]


@contextmanager
def open_frames(
    path: Path, expected: Collection[str] = (), sheet: str | None = None, size: int = BYTES_IN_A_PART
) -> Iterator[Frames]:
    """Open CSV or its kin, a workbook or Parquet. `expected` names some columns, to find the header by."""
    with open_table(path, expected, sheet) as source:
        if (first := next(source.rows, None)) is None:
            raise FileError(Problem(source.name, "has a header but no rows"))
        height = size // _BYTES_IN_A_CELL // len(source.columns) + 1

        def in_order(start: int | None) -> Iterator[Part]:
            if start is not None:
                with open_table(path, expected, sheet) as again:
                    yield from _gathered(dropwhile(lambda r: r[0] < start, again.rows), source, height)

        def in_blocks() -> Iterator[Part]:
            rest = yield from cut(path, first[0], source.delimiter or ",", source.columns, size)
            yield from in_order(rest)

        if not path.is_file():
            yield Frames(source, lambda: _gathered(chain([first], source.rows), source, height), False)
        elif kind_of(path) == "parquet":
            yield Frames(source, lambda: _slices(path, source, size), True)
        else:
            yield Frames(source, in_blocks if source.delimiter else lambda: in_order(0), True)


def load(part: Part) -> Frame:
    """Every cell is trimmed text, and a blank one is null."""
    frame = load_raw(part)
    if isinstance(part, Block) and part.is_tidy():
        return frame
    return frame._replace(cells=frame.cells.with_columns(map(as_text, frame.cells.drop(LINE))))


def load_raw(part: Part) -> Frame:
    """Cells are as the file has them: untrimmed, and from Parquet of any type. `as_text` reads a column."""
    if isinstance(part, Frame):
        return part
    if (cells := part.quickly()) is None:
        return _from_rows(part.rows(), part.columns)
    return Frame(_numbered(cells, pl.int_range(part.first_line, part.first_line + cells.height, eager=True)))


def mapped(cells: pl.DataFrame, column_map: ColumnMap) -> pl.DataFrame:
    """Add the columns that a map makes, as text. What it cannot convert is null."""
    made = []
    for name, conversion in column_map.conversions.items():
        reads = [column for column in dict.fromkeys(conversion.reads) if column in cells.columns]
        rows, index = distinct([cells[column] for column in reads])
        texts: list[str | None] = []
        for row in rows:
            try:
                given = {column: cell or "" for column, cell in zip(reads, row, strict=True)}
                texts.append(cell_text(conversion.apply(given, read_number)) or None)
            except GlassboxError:
                texts.append(None)
        column = pl.Series(name, texts, pl.String).gather(index)
        made.append(column if reads else column.new_from_index(0, cells.height))
    return cells.with_columns(made)


def _gathered(rows: Iterator[Row], source: Source, height: int) -> Iterator[Frame]:
    while some := list(islice(rows, height)):
        yield _from_rows(some, source.columns)


def _from_rows(rows: Iterable[Row], columns: tuple[str, ...]) -> Frame:
    lines, whole, unreadable = [], [], []
    for line, cells in rows:
        if isinstance(cells, Problem):
            unreadable.append((line, cells))
        else:
            lines.append(line)
            whole.append([cell or None for cell in cells])
    frame = pl.DataFrame(whole, dict.fromkeys(columns, pl.String), orient="row")
    return Frame(_numbered(frame, pl.Series(lines, dtype=pl.Int64)), unreadable)


def _numbered(cells: pl.DataFrame, lines: pl.Series) -> pl.DataFrame:
    """Add the lines, and leave out rows that are empty or totals. Their first cell gives them away."""
    numbered = cells.with_columns(lines.alias(LINE))
    first = cells.to_series()
    suspects = (first.is_null() if first.dtype.is_numeric() else _may_be_skipped(as_text(first))).arg_true()
    if suspects.is_empty():
        return numbered
    labels = pl.select(pl.coalesce(map(as_text, cells[suspects]))).to_series()
    suspects = suspects.filter(_may_be_skipped(labels))
    rows = (list(map(text_of, row)) for row in cells[suspects].iter_rows())
    skipped = [lines[at] for at, row in zip(suspects, rows, strict=True) if not any(row) or is_total(row)]
    return numbered.filter(~pl.col(LINE).is_in(skipped)) if skipped else numbered


def _may_be_skipped(labels: pl.Series) -> pl.Series:
    return labels.str.contains(r"(?i)^(grand|su[bm]|total|average)").fill_null(True)


def _slices(path: Path, source: Source, size: int) -> Iterator[Frame]:
    height = size // _BYTES_IN_A_TYPED_CELL // len(source.columns) + 1
    # An absolute path with no globbing can name nothing but this one local file.
    whole, start = pl.scan_parquet(path.resolve(), glob=False, hive_partitioning=False), 0
    while True:
        with refusing_damage(source.name, "Parquet file"):
            typed = whole.slice(start, height).collect()
        if typed.is_empty():
            return
        cells = pl.DataFrame(dict(zip(source.columns, map(_plainly_typed, typed), strict=True)))
        yield Frame(_numbered(cells, pl.int_range(start + 1, start + 1 + typed.height, eager=True)))
        start += height


def _plainly_typed(column: pl.Series) -> pl.Series:
    """Keep numbers, yes or no, and dates as they are. Anything else becomes text."""
    kind = column.dtype
    if kind.is_float():
        # Widened, a 32-bit 0.085 would be 0.0850000009. pandas stores a missing number as NaN.
        return (column if kind == pl.Float64 else column.cast(pl.String).cast(pl.Float64)).fill_nan(None)
    if kind in (pl.Categorical, pl.Enum, pl.Null):
        return column.cast(pl.String)
    is_kept = kind.is_numeric() or kind in (pl.String, pl.Boolean, pl.Date, pl.Datetime)
    return column if is_kept else as_text(column)
