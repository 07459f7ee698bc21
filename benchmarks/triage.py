"""`python -m benchmarks.triage FILE... --model NAME`: each lens's results on labelled documents."""

import argparse
import sys
from pathlib import Path

from glassbox.domain.errors import GlassboxError
from glassbox.lenses.documents import batch
from glassbox.lenses.documents.checkpoint import Checkpointed
from glassbox.lenses.documents.rows import read_rows
from glassbox.lenses.labels.task import Task
from glassbox.llm.loading import load_model

COLUMNS = ("Model", "Prompt", "Data", "Rows", "Parsed", "Right", *map(str.title, batch.RATES))
COLUMNS += ("ECE", "Brier", "Gap")
JOBS = 16


def measure(model, task, path):
    """Return a table row's figures: counts of rows, and then the calibration of those that were parsed."""
    rows = read_rows(path)
    scored = list(batch.run_rows(batch.score_row, rows, model, task, JOBS))
    audited = list(batch.run_rows(batch.audit_row, rows, model, task, JOBS))
    for item in scored + audited:
        if item.get("cause") in ("backend", "row"):
            sys.exit(f"{path}:{item['row']}: {item['error']}")
    report = batch.calibration(scored)
    right = sum(item.get("correct", False) for item in scored)
    passed = [sum(item.get(name, False) for item in audited) for name in batch.RATES]
    figures = [f"{report.ece:.2f}", f"{report.brier:.2f}", f"{report.gap:+.2f}"] if report.n else ["n/a"] * 3
    return [len(rows), *(f"{n} ({n / len(rows):.0%})" for n in (report.n, right, *passed)), *figures]


def main(args=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--model", action="append", required=True, help="may be repeated")
    parser.add_argument("--host")
    parser.add_argument("--prompt", choices=("plain", "few-shot"), default="plain")
    parser.add_argument("--checkpoint", type=Path, help="keep the replies here, to resume")
    options = parser.parse_args(args)
    task = Task(few_shot=options.prompt == "few-shot")
    _print_row(COLUMNS)
    _print_row(["---"] * len(COLUMNS))
    for name in options.model:
        model = load_model(name, host=options.host)
        if options.checkpoint:
            model = Checkpointed(model, options.checkpoint, options.host)
        for path in options.files:
            _print_row([name.rpartition("/")[2], options.prompt, path.stem, *measure(model, task, path)])


def _print_row(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    try:
        main()
    except GlassboxError as error:
        sys.exit(str(error))
