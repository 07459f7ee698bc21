"""A backtest over the ledger. Its applications are not flat, so the exact evaluator decides each."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import polars as pl

from glassbox.domain.application import Application
from glassbox.domain.errors import Problem, UsageError, printable, suggest
from glassbox.domain.fields import read_date
from glassbox.domain.row import column_name
from glassbox.ledger.store import Ledger
from glassbox.portfolio import stored
from glassbox.portfolio.backtest import labels
from glassbox.portfolio.backtest.findings import findings
from glassbox.portfolio.backtest.rows import Decided
from glassbox.portfolio.backtest.run import Question, total_of, trial_of
from glassbox.portfolio.backtest.tally import ID, RECORDED, Tally, tally
from glassbox.portfolio.backtest.trial import Trial
from glassbox.portfolio.columnar.evaluator import day_number
from glassbox.portfolio.groups import ATTRIBUTES, group_column
from glassbox.portfolio.sources import LINE
from glassbox.portfolio.statistics import Json


def backtest_ledger(
    ledger: Ledger, question: Question, actor: str, start: date | None = None, end: date | None = None
) -> Json:
    """Demographics are unsealed only if the question names groups, and each such read is logged."""
    groups = tuple(dict.fromkeys(map(column_name, question.groups)))
    for name in groups:
        if name not in ATTRIBUTES:
            message = f"the ledger cannot be grouped by `{printable(name)}`"
            raise UsageError(Problem("--group", message, suggest(name, ATTRIBUTES)))
    trial = trial_of(question, groups, None)
    pages = stored.pages(ledger, stored.listed(ledger, start, end), actor if groups else None)
    parts = (_labelled(ledger, page, number * stored.PAGE + 1, groups) for number, page in enumerate(pages))
    total = total_of(partial(_tally_stored, trial=trial), parts, question)
    notes = (
        []
        if groups
        else ["No demographics were read. Add --group race, or sex, ethnicity or age; each read is logged."]
    )
    return findings(total, trial, "the ledger", question.references, notes)


def _labelled(
    ledger: Ledger, page: list[stored.Stored], first: int, groups: Sequence[str]
) -> tuple[list[Json], pl.DataFrame]:
    """Of what is sealed, only each primary applicant's groups go any further than this."""
    columns = {
        LINE: pl.int_range(first, first + len(page), eager=True),
        ID: pl.Series([each.file.id for each in page]),
        RECORDED: pl.Series([each.file.decision["outcome"] for each in page]),
    }
    for name in groups:
        text = pl.Series([_stated(name, each) for each in page], dtype=pl.String)
        columns[group_column(name)] = labels.group_of(name, text)
    return [ledger.annex(each.file.decided.seq)["application"] for each in page], pl.DataFrame(columns)


def _stated(name: str, each: stored.Stored) -> str | None:
    said = stored.demographics(each.whole) if each.whole else {}
    if name == "age" and "age" not in said and "date_of_birth" in said:
        day, born = (read_date(text) for text in (each.file.decision["received"], said["date_of_birth"]))
        return str(max(day_number(day) - day_number(born), 0) // 10_000)
    value = said.get("sex" if name == "gender" else name)
    return None if value is None else str(value)


def _tally_stored(part: tuple[list[Json], pl.DataFrame], trial: Trial) -> Tally:
    applications, labelled = part
    decided = Decided(trial)
    for line, application in zip(labelled[LINE], applications, strict=True):
        decided.add_one(line, Application.parse, application, "stored_application")
    return tally(decided, labelled, trial)
