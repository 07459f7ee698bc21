"""A backtest from start to finish: partitions in, tallies added up, JSON data out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from glassbox.domain.errors import printable
from glassbox.policies.model import Policy
from glassbox.portfolio import cluster
from glassbox.portfolio.alternatives import variants_of
from glassbox.portfolio.backtest import labels
from glassbox.portfolio.backtest.findings import findings
from glassbox.portfolio.backtest.tally import Change, Tally, tally_part
from glassbox.portfolio.backtest.trial import Trial, Written
from glassbox.portfolio.sources import BYTES_IN_A_PART, open_frames
from glassbox.portfolio.statistics import Json
from glassbox.readers.tables.column_map import ColumnMap
from glassbox.readers.tables.rows import expected_columns


@dataclass(frozen=True)
class Question:
    """`today` dates a row that has none. `on_changes` is handed every row that changes outcome, in order."""

    policy: Policy
    today: date
    challenger: Policy | None = None
    groups: Sequence[str] = ()
    references: Sequence[str] = ()
    alternatives: bool = False
    scheduler: str | None = None
    on_changes: Callable[[list[Change]], object] | None = None


def backtest_table(
    path: Path,
    question: Question,
    *,
    column_map: ColumnMap | None = None,
    sheet: str | None = None,
    performance: str | None = None,
    defaulted: Sequence[str] = (),
    repaid: Sequence[str] = (),
    part_size: int = BYTES_IN_A_PART,
) -> Json:
    with open_frames(path, expected_columns(column_map), sheet, part_size) as table:
        parser, notes = table.parser(column_map)
        columns = [*table.columns, *(column_map.conversions if column_map else ())]
        groups = labels.groups_in(columns, question.groups)
        trial = trial_of(
            question, groups, labels.performance_in(table.columns, performance, defaulted, repaid)
        )
        total = total_of(partial(tally_part, trial=trial, parser=parser), table.parts(), question)
    # The reader's note on unread columns is about decisions, and would name those that are counted by here.
    notes = [note for note in notes if not note.startswith("Columns that the map does not read")]
    notes += [f"Assumed by the map: {text}" for text in (column_map.assumptions if column_map else ())]
    if not groups:
        notes.append("The table has no column for race, ethnicity, sex or age. Name another with --group.")
    return findings(total, trial, printable(path.name, 200), question.references, notes)


def trial_of(question: Question, groups: tuple[str, ...], performance: labels.Performance | None) -> Trial:
    written = tuple(Written.of(policy) for policy in (question.policy, question.challenger) if policy)
    variants = tuple(variants_of(question.policy)) if question.alternatives else ()
    return Trial(written, question.today, variants, groups, performance, question.on_changes is not None)


def total_of(task: Callable[[Any], Tally], parts: Iterable[object], question: Question) -> Tally:
    total, address = Tally(), question.scheduler
    for found in map(task, parts) if address is None else cluster.map_on(address, task, parts):
        if question.on_changes:
            question.on_changes(found.changes)
        total.add(found)
    total.merge_spellings()
    return total
