"""A text file of any size, one bounded line at a time."""

import codecs
import io
import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from glassbox.domain.errors import FileError, Problem, printable

MAX_LINE = 2_000_000
TOO_LONG = Problem("", f"the line is longer than the limit of {MAX_LINE:,} characters")

# Files are often renamed, so their first bytes count for more than their names.
_SIGNATURES = {
    b"PK\x03\x04": "a workbook or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"PAR1": "a Parquet file",
    b"\x1f\x8b": "compressed with gzip",
    b"%PDF": "a PDF",
    # Many systems export a page of HTML under the name of a workbook.
    **dict.fromkeys((b"<html", b"<HTML", b"<!DOCTYPE", b"<!doctype", b"<table", b"<?xml"), "HTML or XML"),
}


class Line(NamedTuple):
    """`text` keeps its newline, and is None if the line is past the limit."""

    number: int
    text: str | None


class Lines:
    """The lines of a file in UTF-8, UTF-16 or Windows-1252. Lines that were taken can be put back."""

    def __init__(self, name: str, file: io.BufferedReader) -> None:
        self.name = name
        self._file = file
        self._text = self._as_text(file)
        self._returned: deque[Line] = deque()
        self._count = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        if self._returned:
            return self._returned.popleft()
        if not (text := self._text.readline(MAX_LINE + 1)):
            raise StopIteration
        self._count += 1
        if len(text) > MAX_LINE and not text.endswith("\n"):
            while text and not text.endswith("\n"):
                text = self._text.readline(MAX_LINE)
            return Line(self._count, None)
        return Line(self._count, text if text.isascii() else _mended(text))

    def put_back(self, lines: Sequence[Line]) -> None:
        self._returned.extendleft(reversed(lines))

    def share_read(self) -> float | None:
        """Say how far through the file reading is, or None for a pipe."""
        size = os.fstat(self._file.fileno()).st_size
        return self._file.tell() / size if size and self._file.seekable() else None

    def _as_text(self, file: io.BufferedReader) -> io.TextIOWrapper:
        start = file.peek(64)[:64]
        for signature, kind in _SIGNATURES.items():
            if start.startswith(signature):
                fix = "save a table as CSV, .xlsx or Parquet; only text can come through a pipe"
                raise FileError(Problem(self.name, f"is {kind}, which cannot be read here", fix))
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and start[2:4] != b"\0\0":
            return io.TextIOWrapper(file, encoding="utf-16", errors="replace")
        if b"\0" in start:
            raise FileError(Problem(self.name, "is not readable text", "save it as UTF-8"))
        return io.TextIOWrapper(file, encoding="utf-8", errors="surrogateescape")


@contextmanager
def open_lines(path: Path) -> Iterator[Lines]:
    name = printable(path, 200)
    try:
        file = path.open("rb")
    except OSError as error:
        raise FileError(Problem(name, f"cannot be read: {str(error.strerror).lower()}")) from None
    with file:
        yield Lines(name, file)


def _mended(text: str) -> str:
    """Read a line that is not UTF-8 as Windows-1252. The first sign of that may come late in a file."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raw = text.encode(errors="surrogateescape")
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    # Files that were joined end to end each bring their own byte-order mark.
    return text.removeprefix("\ufeff")
