"""`glassbox ledger`: checking and keeping the record. Each command imports late, for the help's sake."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from glassbox.cli.db_options import DbOption, actor, open_ledger
from glassbox.cli.output import JsonFlag, print_json, say, to_json
from glassbox.domain.errors import Problem, UsageError, printable

if TYPE_CHECKING:
    from glassbox.ledger.retention import Expired
    from glassbox.ledger.store import Ledger
    from glassbox.ledger.verification import Verification

app = typer.Typer(help="Verify, replay, export, purge and back up the ledger.", no_args_is_help=True)

_Decision = Annotated[str, typer.Argument(metavar="ID", help="A stored decision's id.")]
_DATE: dict[str, Any] = {"formats": ["%Y-%m-%d"], "metavar": "YYYY-MM-DD"}
_OBSTACLES = {"hold": "a legal hold", "pending_ruling": "a pending ruling", "open_review": "an open review"}


@app.command()
def verify(
    held: Annotated[
        list[Path] | None,
        typer.Option(
            "--checkpoint", metavar="FILE", help="Also match an earlier checkpoint. May be repeated."
        ),
    ] = None,
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Look for any edit, deletion or cut tail. Exits 1 on a finding."""
    from glassbox.ledger import checkpoints, verification

    earlier = {printable(path, 200): checkpoints.read(path) for path in held or ()}
    with open_ledger(db) as ledger, _bar("Verifying") as progress:
        result = verification.verify(ledger, earlier, progress)
    _stop_if_damaged(result, as_json)
    if as_json:
        print_json(_as_json(result) | {"checkpoints": len(earlier)})
        return
    counts = f"{_count(result.records, 'record')}, {_count(result.decisions, 'decision')} kept"
    say(f"The ledger verifies: {counts}, {result.purged:,} purged.", colour="green")
    if earlier:
        say(f"It matches {_count(len(earlier), 'checkpoint')}.")


@app.command()
def checkpoint(
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file.")] = None,
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Verify, then print a signed head for someone else to hold. It is JSON, on one line with --json."""
    from glassbox.ledger import verification

    with open_ledger(db) as ledger, _bar("Verifying") as progress:
        result, signed = verification.checkpoint(ledger, progress)
    _stop_if_damaged(result, as_json, instead_of="signed")
    assert signed is not None
    _write([to_json(signed.to_dict(), indent=None if as_json else 2), "\n"], output)


@app.command()
def replay(db: DbOption = None, as_json: JsonFlag = False) -> None:
    """Decide every stored decision again, and compare. Exits 1 if any differs."""
    from glassbox.ledger import replay

    tally, differences = Counter(dict.fromkeys(map(str, replay.Result), 0)), []
    with open_ledger(db) as ledger, _bar("Replaying") as progress:
        total = replay.count(ledger)
        for each in replay.replay(ledger):
            tally[each.result] += 1
            progress(tally.total(), total)
            if each.difference:
                differences.append({"id": each.decision_id, "difference": each.difference})
    if as_json:
        print_json({"ok": not differences, **tally, "differences": differences})
    else:
        for found in differences:
            say(f"{found['id']}: {found['difference']}")
        counts = ", ".join(f"{number:,} {result}" for result, number in tally.items())
        say(f"{_count(tally.total(), 'decision')}: {counts}.", colour="red" if differences else "green")
    raise typer.Exit(1 if differences else 0)


@app.command()
def export(
    start: Annotated[
        datetime | None, typer.Option("--from", help="The first date received.", **_DATE)
    ] = None,
    end: Annotated[datetime | None, typer.Option("--to", help="The last date received.", **_DATE)] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "--out", "-o", metavar="FILE", help="A new file.")
    ] = None,
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write one row an application for an examiner: CSV, or JSON Lines with --json."""
    from glassbox.ledger import export, spreadsheet

    with open_ledger(db) as ledger:
        rows = export.rows(ledger, start.date() if start else None, end.date() if end else None)
        as_lines = (f"{to_json(row, indent=None)}\n" for row in rows)
        _write(as_lines if as_json else spreadsheet.csv_lines(export.COLUMNS, rows), output)


@app.command()
def hold(
    decision_id: _Decision,
    reason: Annotated[str, typer.Option("--reason", help="The suit or investigation that asks for it.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Keep an application from any purge, until the hold is released."""
    from glassbox.ledger import retention

    with open_ledger(db) as ledger:
        _, hold_id = retention.place_hold(ledger, decision_id, reason, actor())
    if as_json:
        print_json({"decision_id": decision_id, "hold": hold_id})
    else:
        say(f"Placed {hold_id} on {decision_id}.")


@app.command()
def release(
    decision_id: _Decision,
    hold_id: Annotated[str, typer.Argument(metavar="HOLD", help="The id that `ledger hold` printed.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Release a legal hold."""
    from glassbox.ledger import retention

    with open_ledger(db) as ledger:
        left = list(retention.lift_hold(ledger, decision_id, hold_id, actor()).holds)
    if as_json:
        print_json({"decision_id": decision_id, "released": hold_id, "holds": left})
    else:
        say(f"Released {hold_id}. Holds left on {decision_id}: {', '.join(left) or 'none'}.")


@app.command()
def purge(
    months: Annotated[int, typer.Option("--months", help="How long to keep a file; at least 25.")] = 25,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would go, and change nothing.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Erase the applications whose retention period has ended. This cannot be undone."""
    from glassbox.ledger import retention, verification

    with open_ledger(db) as ledger:
        going, kept = _tally(retention.expired(ledger, months))
        if going and not dry_run:
            if not yes:
                _confirm(going)
            # A purge trusts the dates and holds that it reads, and would erase the evidence of an edit.
            with _bar("Verifying") as progress:
                result = verification.verify(ledger, progress=progress)
            _stop_if_damaged(result, as_json, instead_of="purged")
            with _bar("Purging") as progress:
                total = going + len(kept)
                going, kept = _tally(retention.purge(ledger, actor(), months), lambda n: progress(n, total))
        if as_json:
            print_json({"dry_run": dry_run, "months": months, "applications": going, "kept": kept})
        else:
            for each in kept:
                say(f"Kept for {_OBSTACLES[each['for']]}: {', '.join(each['decision_ids'])}")
            say(f"{'Would purge' if dry_run else 'Purged'} {_count(going, 'application')}.")
        if not dry_run:
            _clear_traces(ledger, purged=going)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy a SQLite ledger, even while it is in use. For PostgreSQL, use pg_dump."""
    from glassbox.ledger.backup import back_up

    with open_ledger(db) as ledger:
        back_up(ledger, file)
    if as_json:
        print_json({"ledger": ledger.id, "file": str(file), "bytes": file.stat().st_size})
    else:
        say(
            f"Wrote {file}. It cannot be opened without the secret of {ledger.id}: keep a copy apart from it."
        )


def _write(lines: Iterable[str], output: Path | None) -> None:
    from glassbox.ledger.backup import new_file

    if output is None:
        sys.stdout.buffer.writelines(map(str.encode, lines))
        sys.stdout.buffer.flush()
        return
    with new_file(output) as file:
        file.writelines(map(str.encode, lines))
    say(f"Wrote {output}.", err=True)


def _stop_if_damaged(result: "Verification", as_json: bool, instead_of: str | None = None) -> None:
    if result.ok:
        return
    if as_json:
        print_json(_as_json(result))
        raise typer.Exit(1)
    for finding in result.findings:
        say(finding, err=bool(instead_of))
    shown = f", of which the first {len(result.findings)} are shown" * (result.found > len(result.findings))
    undone = f" Nothing was {instead_of}." if instead_of else ""
    summary = f"The ledger does not verify: {_count(result.found, 'finding')}{shown}.{undone}"
    say(summary, err=bool(instead_of), colour="red")
    raise typer.Exit(1)


def _as_json(result: "Verification") -> dict[str, Any]:
    counts = {key: getattr(result, key) for key in ("ledger", "records", "decisions", "purged", "found")}
    findings = [{"place": each.place, "message": each.message} for each in result.findings]
    return {"ok": result.ok, **counts, "findings": findings}


def _tally(
    expired: Iterable["Expired"], progress: Callable[[int], None] | None = None
) -> tuple[int, list[dict[str, Any]]]:
    """Count the applications that go, and list those that stay."""
    seen, kept = 0, []
    for seen, each in enumerate(expired, 1):
        if each.kept_for:
            kept.append({"decision_ids": each.decision_ids, "for": each.kept_for})
        if progress:
            progress(seen)
    return seen - len(kept), kept


def _confirm(going: int) -> None:
    what = f"erase {_count(going, 'application')} for ever"
    if not sys.stdin.isatty():
        raise UsageError(Problem("", f"this would {what}", "check with --dry-run, then add --yes"))
    typer.confirm(f"Really {what}?", abort=True, err=True)


def _clear_traces(ledger: "Ledger", *, purged: int) -> None:
    """On SQLite this runs even if nothing went, to finish after a purge that was cut off."""
    from glassbox.ledger import retention

    if not ledger.database.is_sqlite:
        if purged:
            say("PostgreSQL keeps the old rows on disk until you run ANALYZE, then VACUUM FULL.", err=True)
    elif not retention.scrub(ledger):
        say("A long read kept the old pages on disk. Run the purge again to clear them.", err=True)
        raise typer.Exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def _bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function that shows how many are done of how many, if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
