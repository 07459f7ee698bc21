"""`glassbox decide`. What one decision does not need is imported late."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

import glassbox
from glassbox.cli.files import files_of, printing_to
from glassbox.cli.options import MapOption, PolicyOption, RuleOutOption, SheetOption
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.cli.report import print_decision
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import is_batch, open_batch, open_package
from glassbox.readers.tables.column_map import load_map


def decide(
    file: Annotated[
        Path,
        typer.Argument(help="One application (JSON, YAML) or many (JSON Lines, CSV, TSV, xlsx, Parquet)."),
    ],
    policy: PolicyOption = DEFAULT_POLICY,
    map_name: MapOption = None,
    rule_out: RuleOutOption = None,
    as_json: JsonFlag = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", min=1, metavar="N", help="Processes for a batch. Default: one for each core."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write to a file; as JSON if .json or .jsonl."),
    ] = None,
    sheet: SheetOption = None,
    suggest_map: Annotated[
        bool, typer.Option("--suggest-map", help="Decide nothing: draft a map from a table's header.")
    ] = False,
) -> None:
    """Decide one application, or a batch. Exits 1 if some rows were refused."""
    loaded = glassbox.load_policy(policy)
    column_map = None if map_name is None else load_map(map_name)
    levers = tuple(rule_out or ())
    as_json = as_json or (output is not None and output.suffix.lower() in (".json", ".jsonl", ".ndjson"))
    inputs = [file, *files_of(loaded), *([Path(column_map.file)] if column_map else [])]

    if suggest_map:
        from glassbox.readers.tables.suggestions import map_for

        draft = map_for(file, sheet)
        with printing_to(output, inputs):
            print_json({"map": draft}) if as_json else say(draft)
        return
    if not is_batch(file, column_map) and sheet is None:
        decision = glassbox.decide(open_package(file), policy=loaded, rule_out=levers).to_dict()
        with printing_to(output, inputs):
            (print_json if as_json else print_decision)(decision)
        return

    from glassbox.cli.batch import Job, decide_all
    from glassbox.cli.batch_report import print_batch, print_preamble, print_summary

    with open_batch(file, column_map, sheet) as batch:
        job = Job(
            batch.parse,
            loaded.text,
            loaded.file,
            tuple(loaded.sheets.items()),
            levers,
            date.today(),
            as_json,
            file,
        )
        aside = as_json or output is not None
        with printing_to(output, inputs), decide_all(batch, job, jobs) as chunks:
            print_preamble(batch.notes, column_map, err=aside)
            tally = print_batch(chunks)
    print_summary(tally, loaded, err=as_json)
    if tally.refused:
        raise typer.Exit(1)
