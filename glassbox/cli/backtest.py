"""`backtest`. polars is imported only when it runs."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import glassbox
from glassbox.cli.db_options import DbOption, actor, open_ledger
from glassbox.cli.files import printing_to
from glassbox.cli.options import PolicyOption
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.errors import Problem, UsageError
from glassbox.policies.loading import DEFAULT_POLICY, sheet_file
from glassbox.readers.tables.column_map import load_map

if TYPE_CHECKING:
    from glassbox.portfolio.backtest.tally import Change

_CHANGE_COLUMNS = ("row", "id", "from", "to", "rules")


def _option(flag: str, metavar: str, text: str, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, **more)


def _day(flag: str, text: str) -> Any:
    return _option(flag, "DATE", text, formats=["%Y-%m-%d"])


def backtest(
    file: Annotated[
        Path | None,
        typer.Argument(help="Past applications: CSV, TSV, xlsx or Parquet. If left out, the ledger."),
    ] = None,
    policy: PolicyOption = DEFAULT_POLICY,
    challenger: Annotated[
        str | None, _option("--challenger", "NAME|FILE", "A policy to compare with.")
    ] = None,
    alternatives: Annotated[
        bool, typer.Option("--alternatives", help="Look for variants of --policy with less disparity.")
    ] = False,
    groups: Annotated[
        list[str] | None,
        _option("--group", "COLUMN", "Count by this; may be repeated. Default: race, sex and so on."),
    ] = None,
    references: Annotated[
        list[str] | None,
        _option("--reference", "VALUE", "The group to compare others with; may be repeated."),
    ] = None,
    performance: Annotated[
        str | None,
        _option("--performance", "COLUMN", "How each loan ended. Default: loan_status or defaulted."),
    ] = None,
    defaulted: Annotated[
        list[str] | None, _option("--defaulted", "VALUE", "What it holds for a default.")
    ] = None,
    repaid: Annotated[
        list[str] | None, _option("--repaid", "VALUE", "What it holds for a repaid loan.")
    ] = None,
    map_name: Annotated[
        str | None, _option("--map", "NAME|FILE", "Adapt a table's columns: lendingclub, or a file.")
    ] = None,
    sheet: Annotated[str | None, _option("--sheet", "NAME", "The sheet of a workbook to read.")] = None,
    db: DbOption = None,
    start: Annotated[datetime | None, _day("--from", "In the ledger, the first day received.")] = None,
    end: Annotated[datetime | None, _day("--to", "In the ledger, the last day received.")] = None,
    scheduler: Annotated[str | None, _option("--scheduler", "ADDRESS", "Run on this Dask cluster.")] = None,
    html: Annotated[Path | None, _option("--html", "FILE", "Also write a report, with charts.")] = None,
    changes: Annotated[
        Path | None, _option("--changes", "FILE", "Also list every row that changes, as CSV.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Run a policy, or a champion and a challenger, over past applications. Exits 1 if rows were refused."""
    of_a_table = {"--map": map_name, "--sheet": sheet, "--performance": performance}
    of_a_table |= {"--defaulted": defaulted, "--repaid": repaid}  # type: ignore[dict-item]
    _check_usage(of_a_table if file is None else {"--from": start, "--to": end}, file)
    if changes and challenger is None:
        raise UsageError(Problem("--changes", "needs two policies to compare", "add --challenger"))
    if changes and html and changes.resolve() == html.resolve():
        raise UsageError(Problem("--changes", "names the same file as --html", "give each its own"))

    from glassbox.cli.backtest_report import print_backtest
    from glassbox.portfolio.backtest.page import page
    from glassbox.portfolio.backtest.run import Question, backtest_table

    champion, *others = policies = [
        glassbox.load_policy(name) for name in (policy, challenger) if name is not None
    ]
    column_map = None if map_name is None else load_map(map_name)
    inputs = [Path(each.file) for each in (*policies, column_map) if each] + ([file] if file else [])
    inputs += [Path(each.file).parent / sheet_file(name)[0] for each in policies for name in each.sheets]
    with ExitStack() as stack:
        listing = _Listing(stack, changes, inputs) if changes else None
        question = Question(
            champion,
            date.today(),
            next(iter(others), None),
            groups or (),
            references or (),
            alternatives,
            scheduler,
            listing,
        )
        if file is None:
            from glassbox.portfolio.backtest.ledger import backtest_ledger

            ledger = stack.enter_context(open_ledger(db))
            found = backtest_ledger(ledger, question, actor(), start and start.date(), end and end.date())
        else:
            found = backtest_table(
                file,
                question,
                column_map=column_map,
                sheet=sheet,
                performance=performance,
                defaulted=defaulted or (),
                repaid=repaid or (),
            )
        if listing:
            listing([])
    if html:
        with printing_to(html, inputs, flag="--html"):
            print(page(found))
    (print_json if as_json else print_backtest)(found)
    if html:
        say(f"The report is in {html}.", err=as_json)
    if found["refused"]:
        raise typer.Exit(1)


def _check_usage(misplaced: dict[str, Any], file: Path | None) -> None:
    if flag := next((flag for flag, given in misplaced.items() if given), None):
        message, fix = ("the ledger", "leave it out") if file else ("a table", "give the table's file")
        raise UsageError(Problem(flag, f"applies only to {message}", fix))
    if find_spec("polars") is None:
        fix = "install the `portfolio` extra: pip install '.[portfolio]' in GlassBox's folder"
        raise UsageError(Problem("backtest", "needs polars", fix))


class _Listing:
    """Writes changed rows as they come. It opens the file only then, so bad input leaves an old one."""

    def __init__(self, stack: ExitStack, path: Path, inputs: list[Path]) -> None:
        self._stack, self._output, self._begun = stack, printing_to(path, inputs, flag="--changes"), False

    def __call__(self, changes: list["Change"]) -> None:
        from glassbox.ledger.spreadsheet import csv_lines
        from glassbox.portfolio.backtest.findings import changed_row

        lines: Iterator[str] = csv_lines(_CHANGE_COLUMNS, map(changed_row, changes))
        if self._begun:
            next(lines)
        else:
            self._stack.enter_context(self._output)
        self._begun = True
        for line in lines:
            print(line, end="")
