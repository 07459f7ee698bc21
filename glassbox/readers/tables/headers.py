"""Finding a table's header below its titles, naming its columns, and telling its totals from its rows."""

import re
from collections.abc import Collection, Sequence

from glassbox.domain.errors import FileError, Problem, printable
from glassbox.domain.row import column_name, repeated

MAX_COLUMNS = 2_000
MAX_LINES_ABOVE_HEADER = 20

_TOTAL = re.compile(r"(grand |sub-?)?totals?:?", re.IGNORECASE)
_TOTAL_IN_WORDS = re.compile(r"(grand )?total\b.*:.*", re.IGNORECASE)
_FIGURE = re.compile(r"[-+$(\d][-$\d.,%)\s]*")


def is_header(cells: Sequence[str], expected: Collection[str]) -> bool:
    return sum(column_name(cell) in expected for cell in cells[:MAX_COLUMNS]) >= 2


def likeliest_header(rows: Sequence[Sequence[str]]) -> int:
    """Where no row has known names, return the index of the first that is too full to be a title."""
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows]
    return next(index for index, count in enumerate(filled) if count * 2 > max(filled) or not max(filled))


def name_columns(cells: Sequence[str], place: str) -> tuple[str, ...]:
    if len(cells) > MAX_COLUMNS:
        raise FileError(Problem(place, f"has more than {MAX_COLUMNS:,} columns"))
    names = tuple(column_name(cell) or f"unnamed_{number}" for number, cell in enumerate(cells, 1))
    if twice := repeated(names):
        message = f"the header has the column `{printable(twice[0])}` twice"
        raise FileError(Problem(place, message, "remove or rename one of the two"))
    return names


def is_total(cells: Sequence[str]) -> bool:
    """Say whether a row is a label such as `Total`, and nothing else but figures."""
    filled = filter(None, map(str.strip, cells))
    label = next(filled, "")
    if _TOTAL.fullmatch(label):
        return all(map(_FIGURE.fullmatch, filled))
    return bool(_TOTAL_IN_WORDS.fullmatch(label[:200])) and not any(filled)
