"""The fair-lending screen and the backtest, as the service's worker runs them. This imports polars."""

from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager
from datetime import date
from pathlib import Path

from glassbox.api.models import portfolio as models
from glassbox.domain.errors import FileError, GlassboxError, printable
from glassbox.ledger.chain import Json
from glassbox.ledger.secret import Secret
from glassbox.ledger.store import Ledger
from glassbox.portfolio import fairness
from glassbox.portfolio.backtest import account
from glassbox.portfolio.backtest.ledger import backtest_ledger
from glassbox.portfolio.backtest.page import page
from glassbox.portfolio.backtest.run import Question, backtest_table
from glassbox.portfolio.backtest.trial import Trial, Written
from glassbox.portfolio.fairness import words
from glassbox.portfolio.statistics import SMALL_GROUP
from glassbox.readers.tables.column_map import ColumnMap, load_map


def screen_ledger(ledger: Ledger, actor: str, asked: models.LedgerScreen) -> Json:
    options = fairness.Options(
        groups=tuple(asked.group),
        references=tuple(asked.reference),
        controls=tuple(asked.controls),
        every=asked.every,
        shadow=asked.shadow,
    )
    return _screened(fairness.screen_ledger(ledger, actor, options, start=asked.first, end=asked.last))


def screen_table(path: Path, asked: models.TableScreen) -> Json:
    options = fairness.Options(
        outcome=asked.outcome,
        approved=tuple(asked.approved),
        denied=tuple(asked.denied),
        groups=tuple(asked.group),
        references=tuple(asked.reference),
        controls=tuple(asked.controls),
        prices=tuple(asked.price),
        facts=tuple(asked.facts),
        period=asked.period,
        every=asked.every,
        column_map=_map(asked),
        sheet=asked.sheet,
    )
    return _screened(fairness.screen_file(path, options, name=asked.name))


def try_on_ledger(
    ledger: Ledger, actor: str, asked: models.LedgerBacktest, tried: list[Written], today: date
) -> Json:
    return _tried(backtest_ledger(ledger, _question(asked, tried, today), actor, asked.first, asked.last))


def try_on_table(path: Path, asked: models.TableBacktest, tried: list[Written], today: date) -> Json:
    found = backtest_table(
        path,
        _question(asked, tried, today),
        column_map=_map(asked),
        sheet=asked.sheet,
        performance=asked.performance,
        defaulted=asked.defaulted,
        repaid=asked.repaid,
    )
    return _tried(found | {"source": printable(asked.name, 200)})


def beside(path: Path, job: Callable[..., Json], *arguments: object) -> Json:
    """Run from the file's folder, so that no message or note can give that folder's name."""
    with chdir(path.parent), _no_file_errors():
        return job(Path(path.name), *arguments)


def with_ledger(url: str, secret: Secret, job: Callable[..., Json], *arguments: object) -> Json:
    with closing(Ledger(url, secret=secret)) as ledger, _no_file_errors():
        return job(ledger, *arguments)


@contextmanager
def _no_file_errors() -> Iterator[None]:
    """To the server, a FileError means that the worker did not come back."""
    try:
        yield
    except FileError as error:
        raise GlassboxError(*error.problems) from None


def _map(asked: models.Upload) -> ColumnMap | None:
    return None if asked.map is None else load_map(asked.map)


def _question(asked: models.Backtest, tried: list[Written], today: date) -> Question:
    champion, *others = Trial(tuple(tried), today).policies
    return Question(
        champion, today, next(iter(others), None), asked.group, asked.reference, asked.alternatives
    )


def _screened(found: Json) -> Json:
    return {
        "headline": words.headline(found),
        "findings": [*(found["findings"] or [words.nothing_found(found)]), *_small_groups(found)],
        "notes": found["notes"],
        "results": found,
        "html": fairness.render_html(found),
    }


def _tried(found: Json) -> Json:
    return {
        "headline": f"{account.heading(found)}.",
        "findings": [*_chief_findings(found), *_small_groups(found)],
        "notes": found["notes"],
        "results": found,
        "html": page(found),
    }


def _chief_findings(found: Json) -> Iterator[str]:
    for title, side in account.sides(found).items() if found["decided"] else ():
        yield f"{title}: {', '.join(f'{name} {count:,}' for name, count in side['outcomes'].items())}."
    for section in account.sections(found):
        if section.key in ("changes", "recorded", "refused") and isinstance(section.parts[0], str):
            yield section.parts[0]


def _small_groups(found: Json) -> Iterator[str]:
    """The report marks each in its tables, which a summary lacks."""
    known = [row for row in found["groups"] if not row.get("crossing") and not row.get("unknown")]
    if small := sum(row["small"] for row in known):
        yield (
            f"Groups that are too small to show much, with under {SMALL_GROUP} decisions: "
            f"{small:,} of {len(known):,}. One file more or less can move their rates a long way."
        )
