"""`demo`, `decide`, `recheck` and `graph`. What one decision does not need is imported late."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import glassbox
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.cli.report import print_decision, print_lineage, print_recheck
from glassbox.domain.errors import FileError, Problem, UsageError, printable
from glassbox.domain.parsing import read_data
from glassbox.domain.plans import Lever
from glassbox.policies.loading import DEFAULT_POLICY, sheet_file
from glassbox.readers.files import is_batch, open_batch, read_application
from glassbox.readers.tables.column_map import load_map

if TYPE_CHECKING:
    from glassbox.domain.papers import Package

OneFile = Annotated[Path, typer.Argument(help="One application, as JSON or YAML.")]
PolicyOption = Annotated[
    str, typer.Option("--policy", metavar="NAME|FILE", help="A shipped policy, or a file.")
]
_RuleOut = Annotated[
    list[Lever] | None,
    typer.Option(
        "--rule-out",
        metavar="LEVER",
        help=f"Leave a lever out of the plans; may be repeated. One of {', '.join(Lever)}.",
    ),
]


class Reader(StrEnum):
    """The roles that people hold. The others belong to agents."""

    LENDER = "lender"
    UNDERWRITER = "underwriter"
    APPLICANT = "applicant"
    COMPLIANCE = "compliance"


class GraphFormat(StrEnum):
    JSON = "json"
    PROV = "prov"
    DOT = "dot"


def open_package(file: Path) -> "Package":
    """Read one application, and the documents that it names."""
    from glassbox._public import from_loan_file, with_documents

    if file.suffix.lower() == ".xml":
        return from_loan_file(file)
    return with_documents(read_application(file), file)


def demo(as_json: JsonFlag = False) -> None:
    """Decide six invented applications, and show two vetoes, a re-check and a false explanation caught."""
    from glassbox.cli.demo import run_demo

    run_demo(as_json=as_json)


def decide(
    file: Annotated[
        Path,
        typer.Argument(help="One application (JSON, YAML) or many (JSON Lines, CSV, TSV, xlsx, Parquet)."),
    ],
    policy: PolicyOption = DEFAULT_POLICY,
    map_name: Annotated[
        str | None,
        typer.Option("--map", metavar="NAME|FILE", help="Adapt a table's columns: lendingclub, or a file."),
    ] = None,
    rule_out: _RuleOut = None,
    as_json: JsonFlag = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", min=1, metavar="N", help="Processes for a batch. Default: one for each core."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write to a file; as JSON if .json or .jsonl."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
    ] = None,
    suggest_map: Annotated[
        bool, typer.Option("--suggest-map", help="Decide nothing: draft a map from a table's header.")
    ] = False,
) -> None:
    """Decide one application, or a batch. Exits 1 if some rows were refused."""

    loaded = glassbox.load_policy(policy)
    column_map = None if map_name is None else load_map(map_name)
    levers = tuple(rule_out or ())
    as_json = as_json or (output is not None and output.suffix.lower() in (".json", ".jsonl", ".ndjson"))
    inputs = [file, Path(loaded.file), *([Path(column_map.file)] if column_map else [])]
    inputs += [Path(loaded.file).parent / sheet_file(name)[0] for name in loaded.sheets]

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


def recheck(
    file: OneFile,
    policy: PolicyOption = DEFAULT_POLICY,
    plan: Annotated[
        int | None, typer.Option("--plan", metavar="N", help="Follow one of the plans that `decide` gave.")
    ] = None,
    patch_file: Annotated[
        Path | None, typer.Option("--patch", metavar="FILE", help="Make your own changes, as a JSON Patch.")
    ] = None,
    counteroffer: Annotated[
        bool, typer.Option("--counteroffer", help="Take the terms of the counteroffer that `decide` gave.")
    ] = False,
    rule_out: _RuleOut = None,
    as_json: JsonFlag = False,
) -> None:
    """Decide an application again, as if a plan had been followed or a counteroffer taken."""

    if (plan is not None) + (patch_file is not None) + counteroffer != 1:
        message = "needs either --plan N or --patch FILE or --counteroffer"
        raise UsageError(Problem("recheck", message, "give one of the three"))
    loaded = glassbox.load_policy(policy)
    application = open_package(file)
    before = glassbox.decide(application, policy=loaded, rule_out=rule_out or ()).to_dict()
    if patch_file:
        chosen = {"steps": [], "patch": read_data(patch_file).data}
    else:
        chosen = _counteroffer(before) if plan is None else _plan(before, plan)
    after = glassbox.recheck(application, chosen["patch"], policy=loaded, rule_out=rule_out or ()).to_dict()
    if as_json:
        print_json(after)
    else:
        print_recheck(before, after, chosen["steps"])


def graph(
    file: OneFile,
    policy: PolicyOption = DEFAULT_POLICY,
    role: Annotated[
        Reader, typer.Option("--role", help="Whose view. Only compliance sees restricted facts.")
    ] = Reader.LENDER,
    graph_format: Annotated[
        GraphFormat | None,
        typer.Option("--format", help="JSON (the default), W3C PROV-JSON or Graphviz DOT."),
    ] = None,
    lineage: Annotated[
        str | None, typer.Option("--lineage", metavar="NODE", help="List the facts that led to one node.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Export a decision's provenance graph, or trace a node back to its facts."""

    if graph_format not in (None, GraphFormat.JSON) and lineage is not None:
        raise UsageError(Problem("--lineage", f"gives a list of facts, not {graph_format}", "drop --format"))
    if graph_format is GraphFormat.DOT and as_json:
        raise UsageError(Problem("--json", "cannot go with --format dot", "give one of the two"))
    view = glassbox.decide(open_package(file), policy=policy).graph_for(role.value)
    if lineage is not None:
        facts = [{"id": node, **view.nodes[node]} for node in view.lineage(lineage)]
        if as_json or graph_format:
            print_json({"role": role.value, "node": lineage, "facts": facts})
        else:
            print_lineage(lineage, facts)
    elif graph_format is GraphFormat.DOT:
        say(view.to_dot().rstrip("\n"))
    else:
        print_json(view.to_prov() if graph_format is GraphFormat.PROV else view.to_dict())


def _counteroffer(decision: dict[str, Any]) -> dict[str, Any]:
    if (offer := decision["counteroffer"]) is None:
        message = f"this decision has no counteroffer; its outcome is {decision['outcome']}"
        raise UsageError(
            Problem("--counteroffer", message, "only a denial under a policy that makes them has one")
        )
    return {"steps": [offer], "patch": offer["patch"]}


def _plan(decision: dict[str, Any], number: int) -> dict[str, Any]:
    plans: list[dict[str, Any]] = decision["recourse"]["plans"]
    if not plans:
        message = f"this decision has no plans; its outcome is {decision['outcome']}"
        raise UsageError(Problem("--plan", message, "check --policy, or give your own changes with --patch"))
    if not 1 <= number <= len(plans):
        fix = f"use a number from 1 to {len(plans)}" if len(plans) > 1 else "use --plan 1"
        raise UsageError(Problem("--plan", f"this decision has no plan {number}", fix))
    return plans[number - 1]


@contextmanager
def printing_to(output: Path | None, inputs: list[Path], *, flag: str = "-o") -> Iterator[None]:
    """Send standard output to a file. It is opened only now, so that bad input leaves an old one intact."""
    if output is None:
        yield
        return
    name = printable(output, 200)
    try:
        if output.is_file() and any(output.samefile(path) for path in inputs):
            raise UsageError(Problem(name, "is one of this run's inputs", f"give {flag} another file"))
        file = output.open("w", encoding="utf-8")
    except OSError as error:
        raise FileError(Problem(name, f"cannot be written: {str(error.strerror).lower()}")) from None
    with file, redirect_stdout(file):
        yield
