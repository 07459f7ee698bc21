"""Any table as polars frames of text, a partition at a time. `stored.py` gives the ledger.

    with open_frames(path, expected=["race", "action_taken"]) as table:
        for part in table.parts():
            frame, unreadable = load(part)

Cells are trimmed, a blank one is null, and `LINE` holds each row's line. Headers are as `column_name` gives
them. Empty rows and rows of totals are left out, as `decide` leaves them out.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import polars as pl

from glassbox.domain.errors import FileError, GlassboxError, Problem
from glassbox.domain.money import read_number
from glassbox.domain.parsing import kind_of
from glassbox.domain.row import DATE_COLUMNS
from glassbox.domain.workbooks import cell_text, refusing_damage
from glassbox.portfolio.blocks import WHITE_SPACE, Block, cut
from glassbox.readers.tables.column_map import ColumnMap
from glassbox.readers.tables.headers import is_total
from glassbox.readers.tables.rows import RowParser, expected_columns, prepare
from glassbox.readers.tables.sources import Row, Source, open_table

# No header comes out in capitals.
LINE = "LINE"
BYTES_IN_A_PART = 16 << 20

_BYTES_IN_A_CELL = 12
_SAMPLE, _FEW = 10_000, 12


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
            for column in load(part).cells.select(wanted):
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
            yield Frames(source, lambda: _slices(path, source, height), True)
        else:
            yield Frames(source, in_blocks if source.delimiter else lambda: in_order(0), True)


def load(part: Part) -> Frame:
    if isinstance(part, Frame):
        return part
    if (cells := part.quickly()) is None:
        return _from_rows(part.rows(), part.columns)
    lines = pl.int_range(part.first_line, part.first_line + cells.height, eager=True)
    return Frame(_cleaned(cells, lines, trim=not part.is_tidy()))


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


def distinct(columns: Sequence[pl.Series]) -> tuple[list[tuple[Any, ...]], pl.Series]:
    """Return the different rows, and each row's place among them, so that Python sees each only once."""
    if not columns:
        return [()], pl.Series([0], dtype=pl.UInt32)
    if len(columns) == 1 and len(few := columns[0].head(_SAMPLE).unique()) <= _FEW:
        # Most columns show all their values early, and comparing with each is far quicker than a join.
        found = pl.lit(None, pl.UInt32)
        for place, value in enumerate(few):
            found = pl.when(columns[0].eq_missing(value)).then(pl.lit(place, pl.UInt32)).otherwise(found)
        if not (places := pl.select(found).to_series()).has_nulls():
            return [(value,) for value in few], places
    frame = pl.DataFrame([column.alias(str(index)) for index, column in enumerate(columns)])
    different = frame.unique()
    numbered = different.with_row_index("place")
    places = frame.join(numbered, frame.columns, "left", nulls_equal=True, maintain_order="left")["place"]
    return different.rows(), places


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
            whole.append(cells)
    frame = pl.DataFrame(whole, dict.fromkeys(columns, pl.String), orient="row")
    return Frame(_cleaned(frame, pl.Series(lines, dtype=pl.Int64)), unreadable)


def _cleaned(cells: pl.DataFrame, lines: pl.Series, *, trim: bool = True) -> pl.DataFrame:
    if trim:
        cells = cells.select(pl.all().str.strip_chars(WHITE_SPACE))
        cells = cells.select(pl.when(pl.all() != "").then(pl.all()))
    label = cells.select(pl.coalesce(pl.all())).to_series()
    suspects = label.str.contains(r"(?i)^(grand|su[bm]|total|average)").arg_true()
    totals = [i for i, row in zip(suspects, cells[suspects].rows(), strict=True) if is_total(_texts(row))]
    cells = cells.with_columns(lines.alias(LINE))
    if totals or label.has_nulls():
        return cells.filter(label.is_not_null().scatter(totals, False) if totals else label.is_not_null())
    return cells


def _texts(row: Iterable[str | None]) -> list[str]:
    return [cell or "" for cell in row]


def _slices(path: Path, source: Source, height: int) -> Iterator[Frame]:
    # An absolute path with no globbing can name nothing but this one local file.
    whole, start = pl.scan_parquet(path.resolve(), glob=False, hive_partitioning=False), 0
    while True:
        with refusing_damage(source.name, "Parquet file"):
            typed = whole.slice(start, height).collect()
        if typed.is_empty():
            return
        cells = pl.DataFrame(dict(zip(source.columns, map(_as_text, typed), strict=True)))
        yield Frame(_cleaned(cells, pl.int_range(start + 1, start + 1 + typed.height, eager=True)))
        start += height


def _as_text(column: pl.Series) -> pl.Series:
    """Write each cell as `cell_text` does. It is asked only about those that polars might write otherwise."""
    kind = column.dtype
    if kind.is_integer() or kind in (pl.String, pl.Boolean, pl.Date, pl.Categorical, pl.Enum):
        return column.cast(pl.String)
    if not kind.is_float():
        return pl.Series([cell_text(value) for value in column.to_list()], dtype=pl.String)
    text = column.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    odd = (~text.str.contains(r"^[0-9]{1,12}(\.[0-9]{1,2})?$")).arg_true()
    return text.scatter(odd, [cell_text(float(cell)) for cell in text[odd]]) if len(odd) else text
