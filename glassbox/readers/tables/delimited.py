"""CSV and its kin as a header and rows. A row that could be misread is refused, and only that row."""

import csv
from collections.abc import Collection, Iterator
from itertools import islice

from glassbox.domain.errors import FileError, Problem
from glassbox.readers.lines import TOO_LONG, Line, Lines
from glassbox.readers.tables.headers import (
    MAX_COLUMNS,
    MAX_LINES_ABOVE_HEADER,
    is_header,
    is_total,
    likeliest_header,
    name_columns,
)

MAX_LINES_IN_A_ROW = 200

_DELIMITERS = ",\t;|"
_UNCLOSED = Problem(
    "", "a quote mark opens a cell and does not close it", 'write a quote inside a cell as ""'
)


class Table:
    """`expected` names some of the columns, by which the header and its delimiter are recognised."""

    def __init__(self, lines: Lines, expected: Collection[str]) -> None:
        self._lines = lines
        top = list(islice(lines, MAX_LINES_ABOVE_HEADER + 1))
        header, self.delimiter = _find_header(lines.name, top, expected)
        self.place = f"{lines.name}:{header.number}"
        self.has_titles = any(map(self._holds_text, top[: header.number - 1]))
        lines.put_back(top[header.number :])
        self.columns = self._name_columns(header)

    def rows(self) -> Iterator[tuple[int, list[str] | Problem]]:
        """Yield each row with the line on which it starts, leaving out the empty ones.

        Each is as wide as the header, unless it is a row of totals.
        """
        for line in self._lines:
            cells = self._cells(line, len(self.columns))
            if isinstance(cells, Problem):
                yield line.number, cells
            elif any(map(str.strip, cells)):
                fits = len(cells) == len(self.columns) or is_total(cells)
                yield line.number, cells if fits else self._wrong_width(len(cells))

    def _holds_text(self, line: Line) -> bool:
        return line.text is None or line.text.strip(f'{self.delimiter}" \n').lower() not in ("", "sep=")

    def _name_columns(self, header: Line) -> tuple[str, ...]:
        cells = self._cells(header, MAX_COLUMNS)
        if isinstance(cells, Problem):
            raise FileError(cells._replace(place=self.place))
        return name_columns(cells, self.place)

    def _cells(self, first: Line, width: int) -> list[str] | Problem:
        if first.text is None:
            return TOO_LONG
        if '"' not in first.text:
            return first.text.rstrip("\n").split(self.delimiter)
        further: list[Line] = []
        texts = self._run_on(first.text, further)
        try:
            cells = next(csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True))
        except csv.Error as error:
            self._lines.put_back(further)
            if "field limit" in str(error) and not further:
                return Problem(
                    "", f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
                )
            return _UNCLOSED
        # A second stray quote closes the first, and the rows between them become one cell.
        broken = (cell for cell in cells if "\n" in cell)
        if further and any(cell.count(self.delimiter) >= width - 1 for cell in broken):
            self._lines.put_back(further)
            return _UNCLOSED
        return cells

    def _run_on(self, first: str, taken: list[Line]) -> Iterator[str]:
        """Yield the lines that a quoted cell may span, noting each so that it can be put back."""
        yield first
        for line in islice(self._lines, MAX_LINES_IN_A_ROW - 1):
            taken.append(line)
            if line.text is None:
                return
            yield line.text

    def _wrong_width(self, count: int) -> Problem:
        # Even a blank cell too many is refused: an unquoted 52,000 pushes every later cell along by one.
        message = f"has {count} cell{'s' * (count != 1)}, but the header has {len(self.columns)}"
        if count > len(self.columns):
            return Problem("row", message, f"put quotes around a cell that holds {self.delimiter!r}")
        return Problem("row", message, "give every column a cell, even a blank one")


def _find_header(name: str, top: list[Line], expected: Collection[str]) -> tuple[Line, str]:
    """Return the first line that names two expected columns, or else the first that is no title."""
    texts = [(line, line.text) for line in top if line.text and line.text.strip()]
    if top and top[0].text is None:
        raise FileError(TOO_LONG._replace(place=f"{name}:1"))
    if not texts:
        raise FileError(Problem(name, "is empty"))
    splits = {d: [text.replace('"', "").split(d, MAX_COLUMNS) for _, text in texts] for d in _DELIMITERS}
    for index, (line, _) in enumerate(texts):
        for delimiter in _DELIMITERS:
            if is_header(splits[delimiter][index], expected):
                return line, delimiter
    # Decimal commas may outnumber a row's semicolons, but they leave its header in one piece.
    delimiter = max(_DELIMITERS, key=lambda d: (sum(len(s) > 1 for s in splits[d]), len(splits[d][0])))
    return texts[likeliest_header(splits[delimiter])][0], delimiter
