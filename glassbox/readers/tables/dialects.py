"""How a delimited file is written, for code that hands it to a faster reader."""

import codecs
from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from glassbox.domain.errors import Problem
from glassbox.domain.row import TEXT_COLUMNS
from glassbox.readers.lines import open_lines
from glassbox.readers.tables.conventions import Evidence
from glassbox.readers.tables.delimited import Table
from glassbox.readers.tables.sources import without_totals


class Dialect(NamedTuple):
    """`header_line` counts from 1. A UTF-8 file may start with a byte-order mark."""

    encoding: Literal["utf-8", "utf-16", "cp1252"]
    delimiter: str
    header_line: int
    columns: tuple[str, ...]
    decimal_comma: bool


def dialect_of(path: Path, expected: Collection[str] = ()) -> Dialect:
    """`expected` names the columns of interest, as for `open_table`. Raises FileError."""
    with open_lines(path) as lines:
        table = Table(lines, expected)
        wanted = set(expected or table.columns).difference(TEXT_COLUMNS)
        evidence = Evidence(
            [i for i, name in enumerate(table.columns) if name in wanted], {}, table.delimiter
        )
        for _, cells in () if table.delimiter == "," else without_totals(table.rows()):
            if not isinstance(cells, Problem):
                evidence.add(cells)
            if evidence.point:
                break
    decimal_comma = evidence.conventions({}, None).decimal_comma
    return Dialect(_encoding(path), table.delimiter, table.header_line, table.columns, decimal_comma)


def _encoding(path: Path) -> Literal["utf-8", "utf-16", "cp1252"]:
    """The first sign of Windows-1252 may come on the last line, so the whole file is read."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    with path.open("rb") as file:
        if file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        try:
            while chunk := file.read(1 << 20):
                decoder.decode(chunk)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8"
