"""`backtest`. polars is imported only when it runs."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import glassbox
from glassbox.cli.db_options import DbOption, actor
from glassbox.cli.files import files_of, printing_to
from glassbox.cli.options import MapOption, PolicyOption, SheetOption
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.cli.portfolio_options import (
    FromOption,
    ReportOption,
    ToOption,
    check_extra,
    check_source,
    ledger_read,
    option,
    write_report,
)
from glassbox.domain.errors import Problem, UsageError
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.tables.column_map import load_map

if TYPE_CHECKING:
    from glassbox.portfolio.backtest.tally import Change

_CHANGE_COLUMNS = ("row", "id", "from", "to", "rules")


def backtest(
    file: Annotated[
        Path | None,
        typer.Argument(help="Past applications: CSV, TSV, xlsx or Parquet. If left out, the ledger."),
    ] = None,
    policy: PolicyOption = DEFAULT_POLICY,
    challenger: Annotated[
        str | None, option("--challenger", "NAME|FILE", "A policy to compare with.")
    ] = None,
    alternatives: Annotated[
        bool, typer.Option("--alternatives", help="Look for variants of --policy with less disparity.")
    ] = False,
    groups: Annotated[
        list[str] | None,
        option("--group", "COLUMN", "Count by this; may be repeated. Default: race, sex and so on."),
    ] = None,
    references: Annotated[
        list[str] | None,
        option("--reference", "VALUE", "The group to compare others with; may be repeated."),
    ] = None,
    performance: Annotated[
        str | None,
        option("--performance", "COLUMN", "How each loan ended. Default: loan_status or defaulted."),
    ] = None,
    defaulted: Annotated[
        list[str] | None, option("--defaulted", "VALUE", "What it holds for a default.")
    ] = None,
    repaid: Annotated[
        list[str] | None, option("--repaid", "VALUE", "What it holds for a repaid loan.")
    ] = None,
    map_name: MapOption = None,
    sheet: SheetOption = None,
    db: DbOption = None,
    start: FromOption = None,
    end: ToOption = None,
    scheduler: Annotated[str | None, option("--scheduler", "ADDRESS", "Run on this Dask cluster.")] = None,
    html: ReportOption = None,
    changes: Annotated[
        Path | None, option("--changes", "FILE", "Also list every row that changes, as CSV.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Run a policy, or a champion and a challenger, over past applications. Exits 1 if rows were refused."""
    of_loans = {"--performance": performance, "--defaulted": defaulted, "--repaid": repaid}
    of_a_table = {"--map": map_name, "--sheet": sheet, **of_loans}
    check_source(file, of_a_table=of_a_table, of_the_ledger={"--from": start, "--to": end})
    check_extra("backtest", "polars")
    if changes and challenger is None:
        raise UsageError(Problem("--changes", "needs two policies to compare", "add --challenger"))
    if changes and html and changes.resolve() == html.resolve():
        raise UsageError(Problem("--changes", "names the same file as -o", "give each its own"))

    from glassbox.cli.backtest_report import print_backtest
    from glassbox.portfolio.backtest.page import page
    from glassbox.portfolio.backtest.run import Question, backtest_table

    champion, *others = policies = [
        glassbox.load_policy(name) for name in (policy, challenger) if name is not None
    ]
    column_map = None if map_name is None else load_map(map_name)
    inputs = [path for each in policies for path in files_of(each)]
    inputs += filter(None, (file, Path(column_map.file) if column_map else None))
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

            ledger = stack.enter_context(ledger_read(db, inputs))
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
        write_report(html, page(found), inputs)
    (print_json if as_json else print_backtest)(found)
    if html:
        say(f"Wrote {html}.", err=True)
    if found["refused"]:
        raise typer.Exit(1)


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
