"""A partition boiled down to counts. Tallies add up, so any number of rows fits in the same memory."""

from collections import Counter
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, NamedTuple

import polars as pl

from glassbox.domain.errors import Problem
from glassbox.domain.findings import Outcome
from glassbox.policies.syntax import Type
from glassbox.portfolio.backtest import labels
from glassbox.portfolio.backtest.rows import Decided
from glassbox.portfolio.backtest.trial import Trial
from glassbox.portfolio.columnar.cells import Cells
from glassbox.portfolio.columnar.evaluator import day_number
from glassbox.portfolio.exact import Result
from glassbox.portfolio.groups import check_size, group_column
from glassbox.portfolio.series import as_text, spread, text_of
from glassbox.portfolio.sources import LINE, Part, load_raw
from glassbox.portfolio.spellings import group_key
from glassbox.readers.tables.rows import RowParser

EXAMPLES = 20
ID, PERFORMANCE, RECORDED = "ID", "PERFORMANCE", "RECORDED"

_RATE_UNITS = 10**8


class Change(NamedTuple):
    row: int
    id: str | None
    before: Result
    after: Result


@dataclass
class Tally:
    """A `run` is a policy's place in the trial, or a variant's after them, or None for every row.

    `counts` is keyed by (run, column, label), where a column is a group's or PERFORMANCE, or "" for all.
    It and `lent`, in cents, cover the rows that the run approves.
    """

    results: Counter[tuple[Result, ...]] = field(default_factory=Counter)
    counts: Counter[tuple[int | None, str, str]] = field(default_factory=Counter)
    lent: Counter[tuple[int | None, str, str]] = field(default_factory=Counter)
    rates: Counter[int] = field(default_factory=Counter)
    # By (column, label, whether the champion approves, whether the challenger does).
    swaps: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    payments: Counter[str] = field(default_factory=Counter)
    recorded: Counter[tuple[str, Outcome]] = field(default_factory=Counter)
    exact: Counter[str] = field(default_factory=Counter)
    causes: Counter[Problem] = field(default_factory=Counter)
    first_rows: dict[Problem, int] = field(default_factory=dict)
    refused: int = 0
    changes: list[Change] = field(default_factory=list)

    def add(self, later: "Tally") -> None:
        for name in (each.name for each in fields(self) if each.default_factory is Counter):
            getattr(self, name).update(getattr(later, name))
        self.first_rows = later.first_rows | self.first_rows
        self.refused += later.refused
        self.changes += later.changes[: EXAMPLES - len(self.changes)]
        for column, found in Counter(column for run, column, _ in self.counts if run is None).items():
            _check_groups(column, found)

    def merge_spellings(self) -> None:
        """Count `white` and `WHITE` as one group, under its commonest spelling."""
        sizes = sorted(
            (-count, column, label)
            for (run, column, label), count in self.counts.items()
            if run is None and label
        )
        usual = {(column, group_key(label)): label for _, column, label in reversed(sizes)}
        names = {(column, label): usual[column, group_key(label)] for _, column, label in sizes}
        counts, swaps = self.counts, self.swaps
        self.counts, self.swaps = Counter(), Counter()
        for (run, column, label), count in counts.items():
            self.counts[run, column, names.get((column, label), label)] += count
        for (column, label, *approved), count in swaps.items():
            self.swaps[column, names.get((column, label), label), *approved] += count


def tally_part(part: Part, trial: Trial, parser: RowParser) -> Tally:
    """This is the task that a cluster's worker is given."""
    decided, frame = Decided(trial), load_raw(part)
    decided.add_table(frame, parser)
    table, cells = frame.cells, Cells(frame.cells, parser)
    columns = {LINE: table[LINE], ID: cells.as_written("id") if "id" in cells.names else None}
    for name in trial.groups if table.height else ():
        columns[group_column(name)] = labels.group_of(name, _stated(name, table, cells, trial.today))
    if trial.performance:
        columns[PERFORMANCE] = trial.performance.of(table)
    return tally(decided, pl.DataFrame({name: c for name, c in columns.items() if c is not None}), trial)


def _stated(name: str, table: pl.DataFrame, cells: Cells, today: date) -> pl.Series:
    """A group is the table's own column, or one that a map makes. A date of birth stands in for an age."""
    stated = table[name] if name in table else spread(cells.column(name, Type.TEXT, str).value, table.height)
    if name != "age" or "date_of_birth" not in cells.names:
        return stated
    day = cells.column("received", Type.NUMBER).value.fill_null(day_number(today))
    years = (day - cells.column("date_of_birth", Type.NUMBER).value).cast(pl.Int64) // 10_000
    return as_text(stated).fill_null(spread(years.clip(0), table.height).cast(pl.String))


def tally(decided: Decided, labelled: pl.DataFrame, trial: Trial) -> Tally:
    """`labelled` has a row for each line, in order, whether or not it was refused."""
    found = Tally(exact=decided.exact, refused=len(decided.refused))
    for line, problems in sorted(decided.refused, key=lambda refusal: refusal[0]):
        found.causes.update(set(problems))
        for problem in problems:
            found.first_rows.setdefault(problem, line)
    if (rows := decided.frame()).is_empty():
        return found
    if labelled.height != rows.height:
        labelled = labelled.filter(labelled[LINE].is_in(rows[LINE].implode()))
    results, policies = list(decided.results), range(len(trial.written))
    approves = pl.Series([result.outcome is Outcome.APPROVE for result in results])
    runs = [approves.gather(rows[f"result{n}"]) for n in policies]
    runs += [rows[f"approved{n}"] for n in range(len(trial.variants))]
    rows = rows.with_columns(*labelled.drop(LINE), *(run.alias(f"run{n}") for n, run in enumerate(runs)))

    # Counting one column's values is quicker than grouping by it.
    sizes = rows.group_by("result0", "result1").len() if len(policies) > 1 else rows["result0"].value_counts()
    for *places, count in sizes.rows():
        found.results[tuple(results[place] for place in places)] = count
    for n in policies:
        found.rates[n] = int((rows[f"rate{n}"].filter(runs[n]) * _RATE_UNITS).round().sum())
    counted = [name for name in (*map(group_column, trial.groups), PERFORMANCE) if name in rows.columns]
    for column in ("", *counted):
        _count_by(column, rows, len(runs), found)
    if len(policies) > 1:
        _compare(rows, results, counted, trial, found)
    if RECORDED in rows.columns:
        for recorded, place, count in rows.group_by(RECORDED, "result0").len().rows():
            found.recorded[recorded, results[place].outcome] += count
    return found


def mean_rate(found: Tally, policy: int) -> float | None:
    approved = found.counts[policy, "", ""]
    return round(found.rates[policy] / _RATE_UNITS / approved, 6) if approved else None


def _count_by(column: str, rows: pl.DataFrame, runs: int, found: Tally) -> None:
    sums = [pl.len(), *(pl.col(f"run{n}").sum() for n in range(runs))]
    if column in ("", PERFORMANCE):
        sums += [(pl.col("amount") * pl.col(f"run{n}")).sum().alias(f"lent{n}") for n in range(runs)]
    totals = rows.group_by(column).agg(sums) if column else rows.select(pl.lit("").alias("label"), *sums)
    _check_groups(column, totals.height)
    for label, count, *figures in totals.rows():
        found.counts[None, column, label] = count
        found.counts.update({(run, column, label): figure for run, figure in enumerate(figures[:runs])})
        found.lent.update({(run, column, label): figure for run, figure in enumerate(figures[runs:])})


def _check_groups(column: str, found: int) -> None:
    check_size(column.removeprefix(group_column("")), found)


def _compare(
    rows: pl.DataFrame, results: list[Result], counted: list[str], trial: Trial, found: Tally
) -> None:
    for column in counted:
        for *key, count in rows.group_by(column, "run0", "run1").len().rows():
            found.swaps[column, *key] = count
    rise = (rows["payment1"] - rows["payment0"]).filter(rows["run0"] & rows["run1"])
    found.payments.update(higher=int((rise > 0).sum()), lower=int((rise < 0).sum()))
    outcomes = pl.Series([list(Outcome).index(result.outcome) for result in results])
    changed = rows.filter(outcomes.gather(rows["result0"]) != outcomes.gather(rows["result1"]))
    listed = changed.select(LINE, ID if ID in rows.columns else pl.lit(None), "result0", "result1")
    for line, name, before, after in (listed if trial.all_changes else listed.head(EXAMPLES)).rows():
        found.changes.append(Change(line, text_of(name) or None, results[before], results[after]))
