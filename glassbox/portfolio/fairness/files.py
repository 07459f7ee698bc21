"""A file as a book: HMDA data if it is that, and otherwise any table."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from glassbox.domain.errors import printable
from glassbox.domain.row import column_name
from glassbox.portfolio.fairness import cells as read
from glassbox.portfolio.fairness import hmda
from glassbox.portfolio.fairness.book import Book, Layout
from glassbox.portfolio.fairness.options import Options
from glassbox.portfolio.groups import ATTRIBUTES, age_62
from glassbox.portfolio.series import translated
from glassbox.portfolio.sources import Frame, load, mapped, open_frames

_GROUPS = (*ATTRIBUTES, "age_62")
_OUTCOMES = ("approved", "outcome", "decision")
_APPROVALS, _DENIALS = (
    ("approve", "approved"),
    ("deny", "denied", "decline", "declined", "reject", "rejected"),
)
_PRICES = ("annual_rate", "interest_rate", "apr", "rate_spread")
_IDS = ("id", "application_id", "loan_id")
_PERIODS = ("received", "application_date", "date", "period", "activity_year", "year")


@contextmanager
def open_book(path: Path, options: Options, name: str | None = None) -> Iterator[Book]:
    name = printable(name or path.name, 200)
    if path.is_file() and not options.sheet and (found := hmda.headerless(path)):
        yield hmda.book(name, *found)
        return
    asked = filter(None, (options.outcome, *options.groups, *options.controls))
    expected = {*map(column_name, asked), *hmda.COLUMNS, *_GROUPS, *_OUTCOMES}
    with open_frames(path, expected, options.sheet) as table:
        columns, notes = table.columns, table.source.notes
        frames: Iterator[Frame] = map(load, table.parts())
        if column_map := options.column_map:
            column_map.check_fits(columns, table.source.place)
            columns = tuple(dict.fromkeys((*columns, *column_map.conversions)))
            frames = (frame._replace(cells=mapped(frame.cells, column_map)) for frame in frames)
            notes += column_map.assumptions
        yield (hmda.book if hmda.is_hmda(columns) else _table)(name, columns, frames, notes)


def with_ages(cells: pl.DataFrame) -> pl.DataFrame:
    """Add `age` where a birth date gives it, and `age_62`."""
    if "date_of_birth" in cells:
        years = read.years_between(cells["date_of_birth"], cells.get_column("received", default=None))
        cells = cells.with_columns(age=pl.coalesce("age", years) if "age" in cells else years)
    if "age" in cells and "age_62" not in cells:
        cells = cells.with_columns(age_62=translated(cells["age"], age_62, pl.String))
    return cells


def _table(name: str, given: tuple[str, ...], frames: Iterator[Frame], notes: tuple[str, ...]) -> Book:
    # polars would take such a name for a pattern.
    plain = (name for name in given if not (name.startswith("^") and name.endswith("$")))
    columns = tuple(with_ages(pl.DataFrame(schema=dict.fromkeys(plain, pl.String))).columns)

    def first(*names: str) -> str | None:
        return next((name for name in names if name in columns), None)

    outcome = first(*_OUTCOMES) or ""
    usual = Layout(
        outcome=outcome,
        approved=_APPROVALS + read.YES * (outcome == "approved"),
        denied=_DENIALS + read.NO * (outcome == "approved"),
        groups=tuple(group for group in _GROUPS if group in columns),
        prices=tuple(price for price in _PRICES if price in columns),
        id=first(*_IDS),
        reason=first("reasons", "reason", "denial_reason"),
        period=first(*_PERIODS),
    )
    if "date_of_birth" in given and "received" not in given:
        notes += ("With no `received` column, ages are worked out as of today.",)
    aged = (frame._replace(cells=with_ages(frame.cells)) for frame in frames)
    return Book(name=name, kind="table", columns=columns, frames=aged, usual=usual, notes=notes)
