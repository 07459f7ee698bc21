"""Printing. INVARIANT: a user's text reaches the terminal with no escape code or other control character."""

import json
import shutil
import textwrap
from collections.abc import Iterable
from typing import Annotated

import typer

MAX_WIDTH = 100

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for a program to read.")]


def to_json(data: object, *, indent: int | None = 2) -> str:
    """Write JSON in ASCII, which escapes every control character and suits any terminal's encoding."""
    return json.dumps(data, indent=indent, separators=None if indent else (",", ":"), allow_nan=False)


def print_json(data: object) -> None:
    typer.echo(to_json(data))


def safe(text: object) -> str:
    """Return text as one line, with `?` for each character that could act on a terminal."""
    line = str(text)
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line)


def say(text: object = "", *, err: bool = False, bold: bool = False, colour: str | None = None) -> None:
    """Print lines of plain text. Styles are left out unless they go to a terminal."""
    plain = "\n".join(map(safe, str(text).split("\n")))
    typer.echo(typer.style(plain, bold=bold or None, fg=colour) if bold or colour else plain, err=err)


def print_table(rows: Iterable[Iterable[str]], indent: str = "") -> None:
    """Print rows in columns, the first as a heading."""
    cells = [[safe(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        say(indent + line.rstrip(), bold=number == 0)


def wrap(text: object, first: str = "", rest: str | None = None) -> str:
    """Fit a paragraph to the terminal. `first` starts its first line, and the others line up under it."""
    lines = textwrap.wrap(
        safe(text),
        width=max(width(), len(first) + 20),
        initial_indent=first,
        subsequent_indent=" " * len(first) if rest is None else rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join(lines) or first.rstrip()


def width() -> int:
    return min(shutil.get_terminal_size().columns, MAX_WIDTH) - 1
