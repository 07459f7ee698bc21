"""Approvals by group under each policy, and how they change."""

from collections.abc import Sequence

from glassbox.domain.errors import Problem, UsageError, printable
from glassbox.portfolio.backtest.tally import Tally
from glassbox.portfolio.backtest.trial import Trial
from glassbox.portfolio.groups import group_column, reference_among
from glassbox.portfolio.spellings import group_key
from glassbox.portfolio.statistics import UNKNOWN, Count, Json, compare, screen

_SAME_UNDER_BOTH = ("attribute", "group", "reference", "n", "small", "unknown")


def share(part: int, whole: int) -> float | None:
    return round(part / whole, 6) if whole else None


def approvals(total: Tally, run: int, attribute: str, group: str) -> Count:
    column = group_column(attribute)
    return Count(total.counts[None, column, group], total.counts[run, column, group])


def by_group(total: Tally, trial: Trial, references: Sequence[str]) -> list[Json]:
    """Each rate is of all who were decided, so a referral or an incomplete file counts as not approved."""
    sizes = {
        name: {
            label: n
            for (run, column, label), n in total.counts.items()
            if (run, column) == (None, group_column(name))
        }
        for name in trial.groups
    }
    present = {group_key(label) for found in sizes.values() for label in found if label != UNKNOWN}
    for named in references if total.results else ():
        if group_key(named) not in present:
            message = f"no group is called `{printable(named)}`"
            raise UsageError(Problem("--reference", message, "leave it out to see the groups"))
    champion, *challenger = (_screened(total, run, sizes, references) for run in range(len(trial.written)))
    for index, row in enumerate(champion):
        row["challenger"] = _beside(row, challenger[0][index], total) if challenger else None
    return champion


def _screened(
    total: Tally, run: int, sizes: dict[str, dict[str, int]], references: Sequence[str]
) -> list[Json]:
    rows = []
    for name, found in sizes.items():
        counts = {group: approvals(total, run, name, group) for group in found}
        rows += compare(name, counts, reference_among(found, references))
    screen(rows)
    # What is not approved here is not always denied.
    return [{key: value for key, value in row.items() if key != "denied"} for row in rows]


def _beside(champion: Json, challenger: Json, total: Tally) -> Json:
    place = group_column(champion["attribute"]), champion["group"]
    return {
        **{key: value for key, value in challenger.items() if key not in _SAME_UNDER_BOTH},
        "change": 100 * (challenger["rate"] - champion["rate"]),
        "newly_approved": total.swaps[*place, False, True],
        "no_longer_approved": total.swaps[*place, True, False],
    }
