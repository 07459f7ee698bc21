"""A group's approval rate in words, as both reports show it. A row is one from `statistics.compare`."""

from collections.abc import Iterable, Sequence

from glassbox.portfolio.pages import Table, chance, figure, ranged
from glassbox.portfolio.statistics import FOUR_FIFTHS, Json, is_low

RATIO_GUIDES = ((FOUR_FIFTHS, "four fifths"), (1.0, "equal"))
RATIO_MEANING = (
    "The adverse impact ratio is a group's approval rate divided by the reference group's. “Look closer” "
    "marks a ratio below 0.80 that chance is unlikely to explain."
)

_SCREENS = {"flagged": "look closer", "significant": "significant gap", "low": "low, may be chance", None: ""}


def rate_table(title: str, rows: Sequence[Json]) -> Table:
    """The odds with credit factors held fixed are shown where there are any."""
    held = any(row.get("adjusted_odds_ratio") for row in rows)
    header = [title, "Decided", "Rate", "Ratio (95%)", "p", *["Adj. odds"] * held, "Screen"]
    cells = [
        [
            *(row["group"], figure(row["n"]), figure(row["rate"], ".1%")),
            *(ratio(row), chance(row["p_corrected"])),
            *[figure(row.get("adjusted_odds_ratio"), ".2f")] * held,
            marks(row),
        ]
        for row in rows
    ]
    return Table(header, cells, (0, len(header) - 1), list(map(tone_of, rows)))


def ratio(row: Json) -> str:
    """Write the adverse impact ratio, which is never rounded up onto four fifths."""
    forms = (
        f for f in (".2f", ".3f", ".4f") if not is_low(row) or float(format(row["air"], f)) < FOUR_FIFTHS
    )
    return ranged(row["air"], row["air_low"], row["air_high"], next(forms, ".6f"))


def marks(row: Json) -> str:
    """Say in words what a row's colour shows."""
    screen = "reference" if row["group"] == row["reference"] else _SCREENS[row.get("screen")]
    return ", ".join(filter(None, (screen, "small group" * row["small"])))


def tone_of(row: Json, marked: bool | None = None) -> str:
    if row.get("screen") == "flagged" if marked is None else marked:
        return "marked"
    return "faint" if row["small"] or row["unknown"] else "plain"


def grouped(rows: Iterable[Json], key: str) -> Iterable[tuple[str, list[Json]]]:
    found: dict[str, list[Json]] = {}
    for row in rows:
        found.setdefault(row[key], []).append(row)
    return found.items()
