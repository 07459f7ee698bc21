"""The commands that audit a model's verdict on any document."""

from pathlib import Path
from typing import Annotated

import typer

from glassbox.cli.documents_options import Options, with_options
from glassbox.cli.documents_run import audit_all, examine, score_all

Document = Annotated[
    Path | None,
    typer.Argument(metavar="FILE", help="A text file, or - for standard input.", show_default=False),
]
Rows = Annotated[
    Path | None, typer.Argument(metavar="FILE", help="JSON Lines, a document on each.", show_default=False)
]
Jobs = Annotated[int, typer.Option(min=1, max=64, metavar="N", help="How many rows to work on at once.")]
Checkpoint = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Keep the model's replies here, and reuse those that it holds."),
]
JOBS = 8


@with_options
def triage(options: Options, file: Document = None) -> None:
    """Label a document, and check that each quote is in it."""
    examine("triage", file, options)


@with_options
def probe(options: Options, file: Document = None) -> None:
    """Erase the quotes, to see whether the verdict rests on them."""
    examine("probe", file, options)


@with_options
def stress(options: Options, file: Document = None) -> None:
    """Reword a document, to see whether the verdict moves."""
    examine("stress", file, options)


@with_options
def audit(options: Options, file: Document = None) -> None:
    """Run triage, probe and stress on one verdict."""
    examine("audit", file, options)


@with_options
def batch(
    options: Options,
    file: Rows = None,
    min_trustworthy: Annotated[
        float, typer.Option(min=0, max=1, metavar="SHARE", help="The share of all rows that must pass.")
    ] = 1.0,
    jobs: Jobs = JOBS,
    checkpoint: Checkpoint = None,
) -> None:
    """Audit many documents, and give each lens's rate. Run it again to resume."""
    audit_all(file, options, jobs, checkpoint, min_trustworthy)


@with_options
def calibrate(options: Options, file: Rows = None, jobs: Jobs = JOBS, checkpoint: Checkpoint = None) -> None:
    """Check a model's stated confidence against labelled documents."""
    score_all(file, options, jobs, checkpoint)
