"""What `backtest` and `fairness` both take, and both check."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glassbox.cli.db_options import open_ledger
from glassbox.cli.files import writing
from glassbox.domain.errors import GlassboxError, Problem, UsageError
from glassbox.extras import how_to_add

if TYPE_CHECKING:
    from glassbox.ledger.store import Ledger

LEDGER = "The ledger"


def option(flag: str, metavar: str, text: str, panel: str | None = None, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel, **more)


FromOption = Annotated[
    datetime | None, option("--from", "YYYY-MM-DD", "The first day received.", LEDGER, formats=["%Y-%m-%d"])
]
ToOption = Annotated[
    datetime | None, option("--to", "YYYY-MM-DD", "The last day received.", LEDGER, formats=["%Y-%m-%d"])
]
ReportOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", "--html", metavar="FILE", help="Also write an HTML report, with charts."),
]


def check_source(
    file: Path | None, *, of_a_table: Mapping[str, object], of_the_ledger: Mapping[str, object]
) -> None:
    """Refuse a flag that was given for the other kind of source."""
    for flag, given in (of_the_ledger if file else of_a_table).items():
        if given:
            source, fix = ("the ledger", "leave it out") if file else ("a table", "give the table's file")
            raise UsageError(Problem(flag, f"applies only to {source}", fix))


def check_extra(command: str, *packages: str) -> None:
    if absent := [package for package in packages if find_spec(package) is None]:
        raise UsageError(Problem(command, f"needs {' and '.join(absent)}", how_to_add("portfolio")))


@contextmanager
def ledger_read(db: str | None, inputs: list[Path]) -> Iterator["Ledger"]:
    """Open the ledger, and add its file to the `inputs`, which no output may replace."""
    with ExitStack() as stack:
        try:
            ledger = stack.enter_context(open_ledger(db))
        except GlassboxError as error:
            if db is None and error.problems[0].message == "holds no ledger":
                fix = "name a table of applications, or a ledger with --db"
                error.problems = (error.problems[0]._replace(fix=fix),)
            raise
        if ledger.database.is_sqlite:
            inputs.append(Path(ledger.database.engine.url.database or ""))
        yield ledger


def write_report(path: Path, page: str, inputs: Iterable[Path]) -> None:
    with writing(path, inputs):
        path.write_text(page, encoding="utf-8")
