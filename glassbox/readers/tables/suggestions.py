"""A first draft of a map, guessed from a table's headers. A guess is shown to a person and never applied."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from glassbox.domain.errors import printable
from glassbox.domain.fields import squeezed
from glassbox.domain.parsing import read_data
from glassbox.domain.row import COLUMNS, REQUIRED_COLUMNS, column_name
from glassbox.domain.unknown_keys import is_misspelling
from glassbox.readers.tables.column_map import load_map, shipped_maps
from glassbox.readers.tables.sources import open_table

_UNIT = re.compile(r"\(?(\$|%|#|\busd\b)\)?")
_CHECKS = {
    "annual_income": "check that it is for a year; if for a month, change the name to monthly_income",
    "monthly_debt": "check that it is all monthly payments, housing included",
    "term_months": "check that it is in months",
    "annual_rate": "if 8.5 means 8.5%, write {from: ..., percent: true}",
}


def guess(columns: Sequence[str]) -> dict[str, list[str]]:
    """Return each of our columns that is absent, with the table's other columns that may hold it."""
    absent = [name for name in COLUMNS if name not in columns]
    if {"annual_income", "monthly_income"} & set(columns):
        absent = [name for name in absent if not name.endswith("_income")]
    guesses: dict[str, list[str]] = {}
    for theirs in (name for name in columns if name not in COLUMNS):
        bare = squeezed(_UNIT.sub("", theirs.replace("_", " ")))
        ours = _other_names().get(bare) or next((name for name in absent if is_misspelling(bare, name)), None)
        if ours in absent:
            guesses.setdefault(ours, []).append(theirs)
    return {name: guesses[name] for name in COLUMNS if name in guesses}


def offer(columns: Sequence[str]) -> str:
    """Say how to get a map for this header. The text is empty if no column suggests one."""
    for name in shipped_maps():
        if (reads := load_map(name).reads) and len(reads.intersection(columns)) >= len(reads) - 1:
            return f"use --map {name}, which fits this header"
    if not (guesses := guess(columns)):
        return ""
    pairs = ", ".join(f"`{printable(theirs[0])}` for `{ours}`" for ours, theirs in list(guesses.items())[:4])
    return (
        f"perhaps {pairs}{', ...' * (len(guesses) > 4)}; "
        "add `--suggest-map -o map.yaml` to save a map, check it, then use `--map map.yaml`"
    )


def map_for(path: Path, sheet: str | None = None) -> str:
    """Write a map's text. Where several columns could be meant, each is left as a comment to choose from."""
    known = {*COLUMNS, *(column_name(name) for names in _listed().values() for name in names)}
    with open_table(path, known, sheet) as source:
        columns = source.columns
    guesses = guess(columns)
    lines = ["# Guessed from the headers alone. Check each line before you use it.", "columns:"]
    for ours in COLUMNS:
        if ours in columns:
            lines.append(f"  {ours}: {ours}")
        elif len(theirs := guesses.get(ours, [])) == 1:
            check = f"  # {_CHECKS[ours]}" if ours in _CHECKS else ""
            lines.append(f"  {ours}: {_quoted(theirs[0])}{check}")
        elif theirs:
            lines += [f"  # {ours}: {_quoted(name)}  # keep one of these" for name in theirs]
        elif ours in REQUIRED_COLUMNS:
            lines.append(f"  # {ours}: ?  # required: name its column")
    placed = {*COLUMNS, *(name for theirs in guesses.values() for name in theirs)}
    if rest := [_quoted(name) for name in columns if name not in placed]:
        lines += ["# These are not read, unless you list them:", f"# keep: [{', '.join(rest)}]"]
    return "\n".join(lines)


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=not name.isprintable())


@cache
def _listed() -> dict[str, list[str]]:
    return dict(read_data(Path(__file__).with_name("other_names.yaml")).data)


@cache
def _other_names() -> dict[str, str]:
    return {squeezed(name): ours for ours, names in _listed().items() for name in names}
