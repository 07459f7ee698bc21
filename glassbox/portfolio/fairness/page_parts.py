"""A report's rows as charts, tables and cells."""

from collections.abc import Callable

from glassbox.portfolio.charts import Mark, intervals
from glassbox.portfolio.fairness.words import who
from glassbox.portfolio.pages import Html, ranged, table
from glassbox.portfolio.rates import tone_of
from glassbox.portfolio.statistics import Json


def chart_of(
    title: str,
    rows: list[Json],
    key: str,
    guides: tuple[tuple[float, str], ...],
    label: Callable[[Json], str] = lambda row: row["group"],
    tone: Callable[[Json], str] = tone_of,
) -> Html:
    drawn = [
        Mark(label(r), r[key], r[f"{key}_low"], r[f"{key}_high"], tone(r)) for r in rows if r[key] is not None
    ]
    return intervals(f"{title}, with its 95% interval", drawn, guides)


def table_of(
    header: tuple[str, ...],
    rows: list[Json],
    cells: Callable[[Json], tuple[str, ...]],
    words: tuple[int, ...] = (0,),
    tone: Callable[[Json], str] = tone_of,
) -> Html:
    tones = ["base" if row["group"] == row["reference"] else tone(row) for row in rows]
    return table(header, [cells(row) for row in rows], words, tones)


def label_of(row: Json) -> str:
    reference, small = bool(row["group"] == row["reference"]), bool(row.get("small"))
    return who(row) + ", reference" * reference + ", small" * small


def interval_of(row: Json, key: str, form: str = ".2f") -> str:
    return ranged(row[key], row[f"{key}_low"], row[f"{key}_high"], form)
