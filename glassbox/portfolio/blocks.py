"""A delimited file cut into blocks of whole rows, each of which can be parsed on its own.

INVARIANT: a block gives the rows that `Table.rows` would. polars parses it only where the two must agree.
"""

import codecs
import io
import re
from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import polars as pl

from glassbox.portfolio.series import WHITE_SPACE
from glassbox.readers.lines import Lines
from glassbox.readers.tables.delimited import MAX_LINES_IN_A_ROW, Table
from glassbox.readers.tables.sources import Row

# No line of twice this length can pass a limit on a cell or a line.
_LONG = 50_000


@dataclass(frozen=True)
class Block:
    """It carries its own bytes, so a machine that is sent one need not see the file."""

    text: bytes
    first_line: int
    lines: int
    delimiter: str
    columns: tuple[str, ...]

    def quickly(self) -> pl.DataFrame | None:
        """Return one row for each line, or None unless every line is just that."""
        text, bare = self.text, _unquoted(self.text, self.delimiter)
        has_long_line = any(text.find(b"\n", at, at + _LONG) < 0 for at in range(0, len(text), _LONG))
        if b'"' in bare or has_long_line or (b"\xef" in text and codecs.BOM_UTF8 in text):
            return None
        schema = dict.fromkeys(self.columns, pl.String)
        try:
            frame = pl.read_csv(text, has_header=False, separator=self.delimiter, schema=schema)
        except (pl.exceptions.PolarsError, OSError):
            return None
        # polars refuses a line with too many cells, but fills a short one with nulls.
        marks = self.lines * (len(self.columns) - 1)
        is_short = frame[self.columns[-1]].has_nulls() and bare.count(self.delimiter.encode()) != marks
        return None if is_short or frame.height != self.lines else frame

    def is_tidy(self) -> bool:
        """Say whether no cell can need trimming."""
        marks = set(b'"' + WHITE_SPACE.encode("ascii", "ignore")) - set(f"\r\n{self.delimiter}".encode())
        return self.text.isascii() and not any(mark in self.text for mark in marks)

    def rows(self) -> list[Row]:
        # A long header of our own, so that the block's first bytes are never taken for a file's signature.
        names = [f"column{index:064}" for index in range(len(self.columns))]
        text = f"{self.delimiter.join(names)}\n".encode() + self.text
        table = Table(Lines("block", io.BufferedReader(io.BytesIO(text))), names)
        return [(number - 2 + self.first_line, cells) for number, cells in table.rows()]


def cut(
    path: Path, first_line: int, delimiter: str, columns: tuple[str, ...], size: int
) -> Generator[Block, None, int | None]:
    """Yield blocks from `first_line` on. If the rest must be read in order, return its first line."""
    with path.open("rb") as file:
        wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if wide or len(columns) < 2 or b"\r" in file.peek(1).replace(b"\r\n", b"")[:-1]:
            return first_line
        if _has_lone_return(b"".join(islice(file, first_line - 1))):
            return first_line
        while text := file.read(size):
            text += file.readline(size)
            more = bool(file.peek(1))
            if _has_lone_return(text) or (more and not _ends_a_row(text, delimiter)):
                return first_line
            text = text if more else text.rstrip(b"\r\n") + b"\n"
            yield (block := Block(text, first_line, text.count(b"\n"), delimiter, columns))
            first_line += block.lines
    return None


def _has_lone_return(text: bytes) -> bool:
    return b"\r" in text and text.count(b"\r") != text.count(b"\r\n")


def _ends_a_row(text: bytes, delimiter: str) -> bool:
    """A quoted cell can span only so many lines, so no earlier one can be open."""
    tail = b"\n".join(text.rsplit(b"\n", MAX_LINES_IN_A_ROW + 1)[-MAX_LINES_IN_A_ROW - 1 :])
    return text.endswith(b"\n") and b'"' not in _unquoted(tail, delimiter)


def _unquoted(text: bytes, delimiter: str) -> bytes:
    """Take out each cell that is quoted properly and on one line."""
    if b'"' not in text:
        return text
    edge = re.escape(delimiter.encode())
    return re.sub(rb'"(?<![^%b\n]")[^"\n]*+(?:""[^"\n]*+)*+"(?![^%b\r\n])' % (edge, edge), b"", text)
