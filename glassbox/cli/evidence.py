"""`glassbox evidence`. `verify` must load no database, so the ledger is imported late."""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

import glassbox
from glassbox.cli.db_options import DbOption, actor, open_ledger
from glassbox.cli.files import writing
from glassbox.cli.model_options import (
    DEFAULT_TIMEOUT,
    BackendOption,
    HostOption,
    ModelOption,
    TimeoutOption,
    choose_model,
)
from glassbox.cli.output import JsonFlag, print_json, say, wrap
from glassbox.domain.errors import Problem, UsageError
from glassbox.evidence import archive, keys, report, verification
from glassbox.evidence.export import of_application
from glassbox.notices.lender import load_lender
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import open_package

app = typer.Typer(help="Pack one decision's evidence for an examiner, and check it.", no_args_is_help=True)

_WITHOUT_A_KEY = (
    "No --key was given, so this shows that the archive agrees with itself, but not who made it: anyone can "
    "decide other facts and sign the result. Get the lender's public key by another route, and give it."
)


@app.command()
def export(
    source: Annotated[
        str, typer.Argument(metavar="FILE|ID", help="An application file, or a stored decision's id.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The .zip file to write.")],
    policy: Annotated[
        str | None,
        typer.Option("--policy", metavar="NAME|FILE", help=f"For a file. Default: {DEFAULT_POLICY}."),
    ] = None,
    lender: Annotated[
        str, typer.Option("--lender", metavar="FILE", help="The lender's profile, for letters not yet sent.")
    ] = "sample",
    restricted: Annotated[
        bool,
        typer.Option(
            "--restricted", help="Add protected facts. To hand over self-test data ends its privilege."
        ),
    ] = False,
    db: DbOption = None,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Write a signed archive of one decision. It holds every applicant's data: it is not for applicants."""
    # No application, policy, profile or ledger is a ZIP, so none can be overwritten.
    if output.suffix.lower() != ".zip":
        raise UsageError(Problem("-o", "must name a .zip file"))
    profile, narrated = load_lender(lender), bool(model or backend or host)
    if source.startswith("dec_") and not os.path.exists(source):  # noqa: PTH110 (as in `find_policy`)
        from glassbox.ledger import evidence

        if policy or narrated:
            message = "is for a file: a stored decision has its own policy and model's words"
            raise UsageError(Problem("--policy" if policy else "--model", message, "leave it out"))
        with open_ledger(db) as ledger:
            content = evidence.export(ledger, ledger.file(source), profile, actor(), restricted=restricted)
    else:
        package, signer = open_package(Path(source)), keys.own_key()
        decision = glassbox.decide(package, policy or DEFAULT_POLICY)
        narrator = choose_model(model, backend, host, timeout) if narrated else None
        gathered = of_application(package.application, decision, profile, narrator, restricted=restricted)
        content = gathered.signed_by(signer)
    _write(output, content)

    # The lender should not learn of a difference from the examiner.
    result = verification.verify(written := archive.read(content))
    notices = archive.from_json(written.files["notices.json"])
    warnings = [report.PRIVILEGE] * restricted
    warnings += [f"a letter is not in it: {absent['why']}" for absent in notices["absent"]]
    if profile.sample and any(not each["sent"] for each in notices["letters"]):
        warnings.append("its unsent letters name an invented lender: give --lender")
    for warning in warnings:
        say(f"warning: {warning}", err=True)
    if as_json:
        print_json({"file": str(output), **result.to_dict(), "warnings": warnings})
    else:
        say(f"Wrote {output}. It holds every applicant's data: it is for an examiner, not for applicants.")
        say(f"Give the examiner this public key by another route: {written.manifest.public_key}")
    if result.difference:
        say(f"error: the archive does not verify: {result.difference}", err=True)
        raise typer.Exit(1)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(metavar="ARCHIVE", help="A ZIP that `evidence export` wrote.")],
    key: Annotated[
        str | None, typer.Option("--key", metavar="HEX", help="The public key that must have signed it.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check an archive with no database, model or network. Exits 1, naming the first thing that differs."""
    result = verification.verify(archive.load(file), None if key is None else keys.public_key(key))
    if as_json:
        print_json(result.to_dict())
    else:
        _print(result)
    raise typer.Exit(1 if result.difference else 0)


def _print(result: verification.Verification) -> None:
    for name, passed, saw in result.checks:
        say(wrap(saw, f"{'pass' if passed else 'FAIL'}  {name:<13}"), colour=None if passed else "red")
    for note in result.notes:
        say(wrap(note, "note  "), colour="yellow")
    say()
    if result.difference:
        say(wrap(f"The archive does NOT verify. First difference: {result.difference}."), colour="red")
        return
    say("The archive verifies.", colour="green")
    say(f"Digest:    {result.manifest.digest}\nSigned by: {result.manifest.public_key}")
    if not result.key_given:
        say(wrap(_WITHOUT_A_KEY), colour="yellow")


def _write(path: Path, content: bytes) -> None:
    """The file is its owner's alone, and appears whole or not at all."""
    with writing(path), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder) / "evidence").touch(0o600)
        draft.write_bytes(content)
        draft.replace(path)
