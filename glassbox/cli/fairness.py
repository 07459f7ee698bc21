"""`fairness`. polars and SciPy are imported only when it runs."""

from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

import glassbox
from glassbox.cli.db_options import DbOption, actor, open_ledger
from glassbox.cli.files import printing_to
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.errors import Problem, UsageError
from glassbox.readers.tables.column_map import load_map

_TABLE, _DEEPER, _BISG, _LEDGER = "Any table", "Looking deeper", "Estimating race (BISG)", "The ledger"
_Text: TypeAlias = str | None
_Texts: TypeAlias = list[str] | None


def _option(flag: str, metavar: str, text: str, panel: str | None = None, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel, **more)


def _day(flag: str, text: str) -> Any:
    return _option(flag, "DATE", text, _LEDGER, formats=["%Y-%m-%d"])


def fairness(
    file: Annotated[
        Path | None,
        typer.Argument(help="HMDA data, as published or as filed, or any table. If left out, the ledger."),
    ] = None,
    outcome: Annotated[
        _Text, _option("--outcome", "COLUMN", "The column that holds the decision.", _TABLE)
    ] = None,
    approved: Annotated[
        _Texts, _option("--approved", "VALUE", "What it holds for an approval.", _TABLE)
    ] = None,
    denied: Annotated[
        _Texts, _option("--denied", "VALUE", "What it holds for a denial. Default: all else.", _TABLE)
    ] = None,
    groups: Annotated[
        _Texts, _option("--group", "COLUMN", "Compare by this; may be repeated.", _TABLE)
    ] = None,
    references: Annotated[
        _Texts,
        _option("--reference", "VALUE", "The group to compare with, for each --group in turn.", _TABLE),
    ] = None,
    prices: Annotated[_Texts, _option("--price", "COLUMN", "A rate or a fee to compare.", _TABLE)] = None,
    override: Annotated[_Text, _option("--override", "COLUMN", "Yes if a person overrode.", _TABLE)] = None,
    veto: Annotated[_Text, _option("--veto", "COLUMN", "Yes if the draft was vetoed.", _TABLE)] = None,
    map_name: Annotated[
        _Text, _option("--map", "NAME|FILE", "Add the columns that a map makes.", _TABLE)
    ] = None,
    sheet: Annotated[_Text, _option("--sheet", "NAME", "The sheet of a workbook to read.", _TABLE)] = None,
    controls: Annotated[
        _Texts, _option("--controls", "A,B", "Credit factors to hold fixed.", _DEEPER)
    ] = None,
    matches: Annotated[
        _Texts,
        _option("--match", "REASON=COLUMN:high", "Match files on this; high or low is worse.", _DEEPER),
    ] = None,
    reason: Annotated[
        _Text, _option("--reason", "COLUMN", "The stated reasons for a denial.", _DEEPER)
    ] = None,
    facts: Annotated[_Texts, _option("--facts", "A,B", "The columns to test as proxies.", _DEEPER)] = None,
    policy: Annotated[
        _Text, _option("--policy", "NAME|FILE", "Test the facts that this reads.", _DEEPER)
    ] = None,
    period: Annotated[
        _Text, _option("--period", "COLUMN", "Dates or periods, to show drift.", _DEEPER)
    ] = None,
    every: Annotated[
        str, _option("--every", "year|quarter|month", "The length of a period.", _DEEPER)
    ] = "quarter",
    surnames: Annotated[
        Path | None, _option("--surnames", "FILE", "The Census table of surnames.", _BISG)
    ] = None,
    areas: Annotated[
        list[Path] | None,
        _option("--areas", "FILE", "A Census table of ZIP codes, tracts or block groups.", _BISG),
    ] = None,
    surname: Annotated[
        _Text, _option("--surname", "COLUMN", "Default: surname, last_name or name.", _BISG)
    ] = None,
    area: Annotated[
        _Text, _option("--area", "COLUMN", "Default: zip_code, census_tract or block_group.", _BISG)
    ] = None,
    db: DbOption = None,
    start: Annotated[datetime | None, _day("--from", "The first day received.")] = None,
    end: Annotated[datetime | None, _day("--to", "The last day received.")] = None,
    shadow: Annotated[
        bool, typer.Option("--shadow", help="Screen the shadow decisions instead.", rich_help_panel=_LEDGER)
    ] = False,
    html: Annotated[Path | None, _option("--html", "FILE", "Also write a report, with charts.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Screen a portfolio for gaps between groups, and for proxies. Exits 1 if rows could not be read."""
    of_a_table = {"--map": map_name, "--sheet": sheet}
    for flag, given in (
        of_a_table if file is None else {"--from": start, "--to": end, "--shadow": shadow}
    ).items():
        if given:
            raise UsageError(
                Problem(flag, f"applies only to {'the ledger' if file else 'a file'}", "leave it out")
            )
    if not all(map(find_spec, ("polars", "scipy"))):
        fix = 'in a clone of GlassBox, run: pip install ".[portfolio]"'
        raise UsageError(Problem("fairness", "needs polars and SciPy", fix))

    from glassbox.cli.fairness_report import print_fairness
    from glassbox.portfolio.fairness import Options, render_html, screen_file, screen_ledger

    options = Options(
        outcome=outcome,
        approved=tuple(approved or ()),
        denied=tuple(denied or ()),
        groups=_columns(groups),
        references=tuple(references or ()),
        controls=_columns(controls),
        prices=_columns(prices),
        override=override,
        veto=veto,
        reason=reason,
        matches=tuple(matches or ()),
        facts=_columns(facts),
        policy=None if policy is None else glassbox.load_policy(policy),
        period=period,
        every=every,
        surnames=surnames,
        areas=tuple(areas or ()),
        surname=surname,
        area=area,
        column_map=None if map_name is None else load_map(map_name),
        sheet=sheet,
        shadow=shadow,
    )
    inputs = [Path(each.file) for each in (options.policy, options.column_map) if each]
    inputs += filter(None, (file, surnames, *options.areas))
    if file is None:
        with open_ledger(db) as ledger:
            report = screen_ledger(
                ledger, actor(), options, start=start and start.date(), end=end and end.date()
            )
            if ledger.database.is_sqlite:
                inputs.append(Path(ledger.database.engine.url.database or ""))
    else:
        report = screen_file(file, options)
    if html:
        with printing_to(html, inputs, flag="--html"):
            print(render_html(report), end="")
    (print_json if as_json else print_fairness)(report)
    if html:
        say(f"Wrote {html}.", err=True)
    raise typer.Exit(1 if report["unreadable"] else 0)


def _columns(given: list[str] | None) -> tuple[str, ...]:
    return tuple(name for text in given or () for part in text.split(",") if (name := part.strip()))
