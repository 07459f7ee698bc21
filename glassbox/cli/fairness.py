"""`fairness`. polars and SciPy are imported only when it runs."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

import glassbox
from glassbox.cli.db_options import DbOption, actor
from glassbox.cli.files import files_of
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.cli.portfolio_options import (
    LEDGER,
    FromOption,
    ReportOption,
    ToOption,
    check_extra,
    check_source,
    ledger_read,
    option,
    write_report,
)
from glassbox.readers.tables.column_map import load_map

_TABLE, _DEEPER, _BISG = "Any table", "Looking deeper", "Estimating race (BISG)"
_Text: TypeAlias = str | None
_Texts: TypeAlias = list[str] | None


def fairness(
    file: Annotated[
        Path | None,
        typer.Argument(help="HMDA data, as published or as filed, or any table. If left out, the ledger."),
    ] = None,
    outcome: Annotated[
        _Text, option("--outcome", "COLUMN", "The column that holds the decision.", _TABLE)
    ] = None,
    approved: Annotated[
        _Texts, option("--approved", "VALUE", "What it holds for an approval.", _TABLE)
    ] = None,
    denied: Annotated[
        _Texts, option("--denied", "VALUE", "What it holds for a denial. Default: all else.", _TABLE)
    ] = None,
    groups: Annotated[
        _Texts, option("--group", "COLUMN", "Compare by this; may be repeated.", _TABLE)
    ] = None,
    references: Annotated[
        _Texts,
        option("--reference", "VALUE", "The group to compare with, for each --group in turn.", _TABLE),
    ] = None,
    prices: Annotated[_Texts, option("--price", "COLUMN", "A rate or a fee to compare.", _TABLE)] = None,
    override: Annotated[_Text, option("--override", "COLUMN", "Yes if a person overrode.", _TABLE)] = None,
    veto: Annotated[_Text, option("--veto", "COLUMN", "Yes if the draft was vetoed.", _TABLE)] = None,
    map_name: Annotated[
        _Text, option("--map", "NAME|FILE", "Add the columns that a map makes.", _TABLE)
    ] = None,
    sheet: Annotated[_Text, option("--sheet", "NAME", "The sheet of a workbook to read.", _TABLE)] = None,
    controls: Annotated[_Texts, option("--controls", "A,B", "Credit factors to hold fixed.", _DEEPER)] = None,
    matches: Annotated[
        _Texts,
        option("--match", "REASON=COLUMN:high", "Match files on this; high or low is worse.", _DEEPER),
    ] = None,
    reason: Annotated[
        _Text, option("--reason", "COLUMN", "The stated reasons for a denial.", _DEEPER)
    ] = None,
    facts: Annotated[_Texts, option("--facts", "A,B", "The columns to test as proxies.", _DEEPER)] = None,
    policy: Annotated[
        _Text, option("--policy", "NAME|FILE", "Test the facts that this reads.", _DEEPER)
    ] = None,
    period: Annotated[
        _Text, option("--period", "COLUMN", "Dates or periods, to show drift.", _DEEPER)
    ] = None,
    every: Annotated[
        str, option("--every", "year|quarter|month", "The length of a period.", _DEEPER)
    ] = "quarter",
    surnames: Annotated[
        Path | None, option("--surnames", "FILE", "The Census table of surnames.", _BISG)
    ] = None,
    areas: Annotated[
        list[Path] | None,
        option("--areas", "FILE", "A Census table of ZIP codes, tracts or block groups.", _BISG),
    ] = None,
    surname: Annotated[
        _Text, option("--surname", "COLUMN", "Default: surname, last_name or name.", _BISG)
    ] = None,
    area: Annotated[
        _Text, option("--area", "COLUMN", "Default: zip_code, census_tract or block_group.", _BISG)
    ] = None,
    db: DbOption = None,
    start: FromOption = None,
    end: ToOption = None,
    shadow: Annotated[
        bool, typer.Option("--shadow", help="Screen the shadow decisions instead.", rich_help_panel=LEDGER)
    ] = False,
    html: ReportOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Screen a portfolio for gaps between groups, and for proxies. Exits 1 if rows could not be read."""
    of_the_ledger = {"--from": start, "--to": end, "--shadow": shadow}
    check_source(file, of_a_table={"--map": map_name, "--sheet": sheet}, of_the_ledger=of_the_ledger)
    check_extra("fairness", "polars", "scipy")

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
    inputs = files_of(options.policy) if options.policy else []
    inputs += [Path(options.column_map.file)] if options.column_map else []
    inputs += filter(None, (file, surnames, *options.areas))
    if file is None:
        with ledger_read(db, inputs) as ledger:
            report = screen_ledger(
                ledger, actor(), options, start=start and start.date(), end=end and end.date()
            )
    else:
        report = screen_file(file, options)
    if html:
        write_report(html, render_html(report), inputs)
    (print_json if as_json else print_fairness)(report)
    if html:
        say(f"Wrote {html}.", err=True)
    raise typer.Exit(1 if report["unreadable"] else 0)


def _columns(given: list[str] | None) -> tuple[str, ...]:
    return tuple(name for text in given or () for part in text.split(",") if (name := part.strip()))
