"""`glassbox samples`: something to try, for a user who has no clone."""

from pathlib import Path
from typing import Annotated

import typer

from glassbox.cli.files import create, writing
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.samples import FOLDER

_KINDS = (".csv", ".json", ".pdf", ".xml", ".yaml")
_LENDER = FOLDER.parent / "notices" / "sample-lender.yaml"


def samples(
    folder: Annotated[Path, typer.Argument(help="Where to put them.")] = Path("samples"),
    as_json: JsonFlag = False,
) -> None:
    """Copy the invented applications, documents, policy and past loans into a folder, to try."""
    shipped = (path for path in sorted(FOLDER.rglob("*")) if path.suffix in _KINDS)
    files = {folder / path.relative_to(FOLDER): path.read_bytes() for path in shipped}
    files[folder / "lender.yaml"] = _LENDER.read_bytes()
    with writing(folder):
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
    create(files)
    if as_json:
        print_json({"files": list(map(str, files))})
    else:
        say(f"Wrote {len(files)} files in {folder}. Every person and lender in them is invented.")
