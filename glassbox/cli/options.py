"""The arguments and options that several commands share, so that each is spelt one way."""

from pathlib import Path
from typing import Annotated

import typer

from glassbox.domain.plans import Lever

OneFile = Annotated[Path, typer.Argument(help="One application, as JSON or YAML.")]
PolicyOption = Annotated[
    str, typer.Option("--policy", metavar="NAME|FILE", help="A shipped policy, or a file.")
]
RuleOutOption = Annotated[
    list[Lever] | None,
    typer.Option(
        "--rule-out",
        metavar="LEVER",
        help=f"Leave a lever out of the plans; may be repeated. One of {', '.join(Lever)}.",
    ),
]
MapOption = Annotated[
    str | None,
    typer.Option("--map", metavar="NAME|FILE", help="Adapt a table's columns: lendingclub, or a file."),
]
SheetOption = Annotated[
    str | None, typer.Option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
]
