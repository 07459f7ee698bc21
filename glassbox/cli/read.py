"""`glassbox read`: show what GlassBox makes of a file, and decide nothing."""

from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glassbox.cli.model_options import (
    DEFAULT_TIMEOUT,
    BackendOption,
    HostOption,
    ModelOption,
    TimeoutOption,
    choose_model,
)
from glassbox.cli.options import MapOption, SheetOption
from glassbox.cli.output import JsonFlag, print_json, print_table, say, to_json, wrap
from glassbox.domain.discrepancies import KINDS, in_words
from glassbox.domain.errors import GlassboxError, ModelError, Problem, UsageError, printable
from glassbox.domain.readings import ReadDocument
from glassbox.llm.model import Message, Model, Prompt
from glassbox.readers.files import Batch, is_batch, open_batch, read_application
from glassbox.readers.tables.column_map import load_map

if TYPE_CHECKING:
    from glassbox.domain.papers import Package

Json = dict[str, Any]


def read(
    file: Annotated[
        Path, typer.Argument(help="Documents (PDF, image), a credit report, a loan file or a table.")
    ],
    map_name: MapOption = None,
    sheet: SheetOption = None,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Show what is read from a file, and where it stands there. Exits 1 if some rows were refused."""
    from glassbox.readers import mismo
    from glassbox.readers.packages import reading as package

    column_map = None if map_name is None else load_map(map_name)
    is_paper, is_xml = package.holds_documents(file), package.is_xml(file)
    if (is_paper or is_xml) and column_map:
        raise UsageError(Problem("--map", "applies only to a table, such as a CSV file", "leave it out"))
    if not (is_paper or is_xml) and (is_batch(file, column_map) or sheet):
        with open_batch(file, column_map, sheet) as batch:
            refused = _print_rows(batch, as_json=as_json)
        raise typer.Exit(bool(refused))

    name, show = printable(file, 200), print_json if as_json else _print
    pointer = _pointer(choose_model(model, backend, host, timeout)) if model or backend or host else None
    if is_paper:
        documents = package.read_file(package.content_of(file), name, pointer).documents
        show({"documents": list(map(_document, documents))})
    elif is_xml:
        application, totals, warnings = mismo.read_loan_file(package.content_of(file), name)
        show({"application": application.to_dict(), "totals": totals, "warnings": list(warnings)})
    else:
        checked = package.read_package(read_application(file), file.parent, today=date.today(), model=pointer)
        show(_package(checked))


def _pointer(model: Model) -> Callable[[str], str]:
    if origin := model.origin:
        say(
            f"warning: where a figure is not found, this sends a document's amounts and the words beside "
            f"them to the model `{model.name}` at {origin}. They may identify the applicant.",
            err=True,
        )

    def point(prompt: str) -> str:
        [reply] = model.ask([Prompt((Message("user", prompt),), max_tokens=8)])
        if reply.fault:
            raise ModelError(Problem("model", f"gave no reply: {reply.fault}", "try again, or leave it out"))
        return reply.text

    return point


def _document(document: ReadDocument) -> Json:
    """Of the restricted facts, only the names are given."""
    from glassbox.readers.packages.stored import quoted

    return quoted(document) | {"restricted": list(document.restricted)}


def _package(package: "Package") -> Json:
    application, papers = package
    found: Json = {"application": application.to_dict()}
    if papers:
        found["documents"] = [
            {"document": paper.file, "applicant": paper.owner, **_document(paper.read)}
            for paper in papers.documents
        ]
        found["referrals"] = [in_words(each.as_fact()) for each in application.discrepancies or ()]
        found["warnings"] = list(papers.warnings)
    return found


def _print_rows(batch: Batch, *, as_json: bool) -> int:
    """Return the number of rows that were refused."""
    for note in batch.notes:
        say(note, err=True)
    refused = 0
    for line, content in batch.records:
        try:
            if isinstance(content, Problem):
                raise GlassboxError(content)
            row: Json = {"application": batch.parse(content).to_dict()}
        except GlassboxError as error:
            refused += 1
            row = {"error": "; ".join(str(problem._replace(fix="")) for problem in error.problems)}
        plain = row.get("error") or to_json(row["application"], indent=None)
        say(to_json({"row": line, **row}, indent=None) if as_json else f"line {line}: {plain}")
    return refused


def _print(found: Json) -> None:
    if "application" in found:
        say("Application", bold=True)
        print_json(found["application"])
        say()
    _list("Totals", (f"{name}: {figure or 'unknown'}" for name, figure in found.get("totals", {}).items()))
    for document in found.get("documents", ()):
        _print_document(document)
    _list("For a person to look at", found.get("referrals", ()))
    _list("Warnings", found.get("warnings", ()))


def _print_document(document: Json) -> None:
    pages, title = document["pages"], KINDS[document["kind"]]
    where = [f"document {document['document']}"] if "document" in document else []
    where += [f"pages {pages[0]} to {pages[-1]}" if pages[1:] else f"page {pages[0]}"] if pages else []
    say(", ".join([title[0].upper() + title[1:], *where]), bold=True)
    rows = [
        (
            name,
            printable(said["value"], 30),
            f"{said['confidence']:.1%}",
            str(said["page"] or ""),
            printable(said["quote"], 32),
        )
        for name, said in document["fields"].items()
    ]
    if rows:
        print_table([("Field", "Value", "Confidence", "Page", "Quote"), *rows], indent="  ")
    for doubt in document["doubts"]:
        say(wrap(doubt["text"], "  Doubt: "), colour="yellow")
    if document["restricted"]:
        say(wrap(", ".join(document["restricted"]), "  Restricted, and not shown: "))
    say()


def _list(title: str, lines: Iterable[str]) -> None:
    if body := "\n".join(wrap(line, "  - ") for line in lines):
        say(title, bold=True)
        say(f"{body}\n")
