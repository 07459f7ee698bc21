"""What a backtest counts by, and no policy ever sees: groups, and how each loan performed."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from glassbox.domain.errors import Problem, UsageError, printable, suggest
from glassbox.domain.row import column_name
from glassbox.portfolio.groups import ATTRIBUTES, age_62, age_band
from glassbox.portfolio.series import translated
from glassbox.portfolio.spellings import is_unknown
from glassbox.portfolio.statistics import UNKNOWN

DEFAULTED, REPAID, OPEN = "defaulted", "repaid", "open"

_OLD_POLICY = "does not meet the credit policy. status:"
_STATUS_COLUMNS = ("loan_status", "defaulted", "charged_off")
_BAD: tuple[str, ...] = ("charged off", "charge off", "default", "defaulted", f"{_OLD_POLICY}charged off")
_GOOD: tuple[str, ...] = ("fully paid", "paid", "paid off", "repaid", f"{_OLD_POLICY}fully paid")


class Performance(NamedTuple):
    """The words are in lower case. A loan with any other is still open, and a blank cell means no loan."""

    column: str
    defaulted: tuple[str, ...]
    repaid: tuple[str, ...]

    def of(self, cells: pl.DataFrame) -> pl.Series:
        words = dict.fromkeys(self.repaid, REPAID) | dict.fromkeys(self.defaulted, DEFAULTED)
        return translated(cells[self.column], lambda cell: words.get(_folded(cell), OPEN), pl.Categorical)


def performance_in(
    columns: Sequence[str], named: str | None, defaulted: Sequence[str], repaid: Sequence[str]
) -> Performance | None:
    column = _column(named, columns, "--performance") if named else None
    if (column := column or next((name for name in _STATUS_COLUMNS if name in columns), None)) is None:
        if defaulted or repaid:
            raise UsageError(
                Problem("--defaulted and --repaid", "need a column", "name it with --performance")
            )
        return None
    bad, good = _BAD, _GOOD
    # In a column called `repaid`, a 1 is no default.
    if column.startswith(("default", "charged_off", "bad")):
        bad, good = (*bad, "1", "true", "yes", "y"), (*good, "0", "false", "no", "n")
    return Performance(column, tuple(map(_folded, defaulted)) or bad, tuple(map(_folded, repaid)) or good)


def groups_in(columns: Sequence[str], named: Sequence[str]) -> tuple[str, ...]:
    """With none named, take those that the table has. `age` may come from a date of birth."""
    known = [*columns, *(["age"] if "date_of_birth" in columns else [])]
    if named:
        return tuple(dict.fromkeys(_column(name, known, "--group") for name in named))
    return tuple(name for name in ATTRIBUTES if name in known)


def group_of(attribute: str, cells: pl.Series) -> pl.Series:
    """Ages in years are split at 62. Any other cell, such as a band of ages, is its own group."""

    def label(cell: str) -> str | None:
        if attribute == "age" and age_band(cell) != cell:
            return (side := age_62(cell)) and side.lower()
        return None if is_unknown(cell) else cell

    return translated(cells, label, pl.Categorical).fill_null(UNKNOWN)


def _column(header: str, columns: Sequence[str], flag: str) -> str:
    if (name := column_name(header)) not in columns:
        message = f"the table has no column `{printable(header)}`"
        raise UsageError(Problem(flag, message, suggest(name, map(printable, columns))))
    return name


def _folded(word: str) -> str:
    return word.strip().lower().removesuffix(".0")
