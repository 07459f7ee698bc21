"""From a file and a model to a report and an exit status: 0 passed, 1 failed, 2 could not be run."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, NoReturn

import typer

from glassbox.cli import documents_report as show
from glassbox.cli.documents_options import Options
from glassbox.cli.output import print_json, say, wrap
from glassbox.domain.errors import FileError, ModelError, Problem
from glassbox.lenses.documents import batch, reports, toy
from glassbox.lenses.documents.auditor import Auditor
from glassbox.lenses.documents.checkpoint import Checkpointed
from glassbox.lenses.documents.reports import Json
from glassbox.lenses.documents.rows import read_document, read_rows
from glassbox.lenses.labels.labeller import NoVerdict
from glassbox.llm.model import Model

Command = Literal["triage", "probe", "stress", "audit"]


def examine(command: Command, file: Path | None, options: Options) -> NoReturn:
    task = options.task()
    if file is None:
        options.require_demo()
    document = read_document(file) if file else toy.DOCUMENT
    auditor = Auditor(options.load_model(), task)
    try:
        report, passed = _run_lenses(command, auditor, document)
    except NoVerdict as error:
        fix = "" if auditor.fault else "try --prompt few-shot, a higher --max-tokens, or a larger model"
        raise ModelError(Problem("model", f"gave no verdict, so nothing was checked: {error}", fix)) from None
    if options.as_json:
        print_json(report["verdict"] if command == "triage" else report)
    else:
        if file is None:
            say("\n".join(["An invented document", *(wrap(line, "  ") for line in document.split("\n")), ""]))
        show.document(command, report)
    if auditor.fault:
        raise ModelError(Problem("model", f"a check could not run: {auditor.fault}"))
    raise typer.Exit(0 if passed else 1)


def _run_lenses(command: Command, auditor: Auditor, document: str) -> tuple[Json, bool]:
    if command == "audit":
        report = reports.audit_json(auditor.audit(document))
        return report, report["trustworthy"]
    triage = auditor.triage(document)
    report = {"verdict": reports.triage_json(triage)}
    if command == "probe":
        report |= reports.faithfulness_json(auditor.probe(triage))
        return report, report["load_bearing"]
    if command == "stress":
        report |= auditor.stress(triage).to_dict(triage.answer)
        return report, report["robust"]
    return report, triage.grounded


def audit_all(
    file: Path | None, options: Options, jobs: int, checkpoint: Path | None, least: float
) -> NoReturn:
    items = _run_rows(batch.audit_row, file, options, jobs, checkpoint)
    report = batch.rates(items)
    share = sum(item.get("trustworthy", False) for item in items) / len(items)
    (print_json if options.as_json else show.rates)(report)
    _finish(items, passed=share >= least and not report["row_errors"])


def score_all(file: Path | None, options: Options, jobs: int, checkpoint: Path | None) -> NoReturn:
    items = _run_rows(batch.score_row, file, options, jobs, checkpoint)
    result = batch.calibration(items)
    report = result.to_dict() | {"items": items}
    (print_json if options.as_json else show.calibration)(report)
    _finish(items, passed=result.passed)


def _finish(items: list[Json], *, passed: bool) -> NoReturn:
    if faults := [item["error"] for item in items if item.get("cause") == "backend"]:
        message = f"gave no reply on {len(faults):,} of {len(items):,} rows: {faults[0]}"
        raise ModelError(
            Problem("model", message, "run the same command again, to ask for only what is missing")
        )
    if all("error" in item for item in items):
        raise ModelError(Problem(f"row {items[0]['row']}", f"{items[0]['error']}; no row could be checked"))
    raise typer.Exit(0 if passed else 1)


def _run_rows(
    work: batch.Work, file: Path | None, options: Options, jobs: int, checkpoint: Path | None
) -> list[Json]:
    task = options.task()
    if file is None:
        options.require_demo()
    rows = read_rows(file) if file else toy.ROWS
    items: list[Json] = []
    with (
        _resumable(options, file, checkpoint, items) as model,
        closing(batch.run_rows(work, rows, model, task, jobs)) as results,
        show.progress(len(rows)) as advance,
    ):
        for item in results:
            items.append(item)
            advance(None if options.as_json else show.row(item))
    return items


@contextmanager
def _resumable(options: Options, file: Path | None, named: Path | None, items: list[Json]) -> Iterator[Model]:
    """Keep replies in the named file, or else beside the input until every row has had its own."""
    model = options.load_model()
    beside = (
        file.with_name(f"{file.name}.checkpoint") if file and file.is_file() and not options.demo else None
    )
    kept = None
    if path := named or beside:
        try:
            kept = Checkpointed(model, path, options.host)
        except FileError as error:
            if named:
                raise
            say(f"warning: this run cannot be resumed: {error}", err=True)
    if kept is None:
        yield model
        return
    try:
        yield kept
    except KeyboardInterrupt:
        say("Stopping after the calls in hand. Run the same command again to resume.", err=True)
        raise
    finally:
        kept.stop()
    if kept.reused:
        say(f"Resumed: {kept.reused:,} replies came from {kept.path}", err=True)
    if not named and not any(item.get("cause") == "backend" for item in items):
        kept.path.unlink(missing_ok=True)
