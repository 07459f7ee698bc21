"""`glassbox policy`: the policy author's commands. Only those that need the engine import it."""

import json
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glassbox.agents.phrases import counted
from glassbox.cli.files import create
from glassbox.cli.output import JsonFlag, print_json, say, wrap
from glassbox.domain.errors import FileError, PolicyError, Problem, UsageError, printable, suggest
from glassbox.policies.diff import Change, compare
from glassbox.policies.english import describe
from glassbox.policies.loading import DEFAULT_POLICY, find_policy, load_policy, shipped_policies
from glassbox.policies.model import Policy
from glassbox.policies.phrases import listed

if TYPE_CHECKING:
    from glassbox.engine.policy_runs import Report

app = typer.Typer(help="Write, check, test and compare lending policies.", no_args_is_help=True)

_PolicyName = Annotated[str, typer.Argument(help="A shipped policy's name, or a policy file.")]
_Named = Annotated[str | None, typer.Argument(help="A shipped policy's name, or a policy file.")]
_Flagged = Annotated[
    str | None, typer.Option("--policy", metavar="NAME|FILE", help="The same, as other commands take it.")
]


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The new policy's name, or the file to write.")],
    source: Annotated[str, typer.Option("--from", help="The shipped policy to start from.")] = DEFAULT_POLICY,
    as_json: JsonFlag = False,
) -> None:
    """Start a policy, with its test cases and rate sheets, from a shipped one."""
    from glassbox.engine.policy_cases import cases_beside

    if (original := shipped_policies().get(source)) is None:
        raise UsageError(
            Problem(printable(source), "is not a shipped policy", suggest(source, shipped_policies()))
        )
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.fullmatch(r"\w[\w .-]*", path.stem):
        raise UsageError(Problem(printable(name), "cannot name a policy", "use letters, digits, _ and -"))
    heading = {"name": json.dumps(path.stem), "version": "1"}
    starter = load_policy(source)
    text = re.sub(r"(?m)^(name|version): .*", lambda m: f"{m[1]}: {heading[m[1]]}", starter.text)
    sheets = {}
    for sheet, rows in starter.sheets.items():
        # Each takes the policy's name, so that two policies in one folder never share a rate sheet.
        own = path.stem + (sheet.removeprefix(source) if sheet.startswith(source) else f".{Path(sheet).name}")
        text, sheets[path.with_name(own)] = text.replace(sheet, own), rows
    files = {path: text, cases_beside(path): cases_beside(original).read_text("utf-8"), **sheets}
    create({file: content.encode() for file, content in files.items()})
    if as_json:
        print_json({"policy": str(path), "cases": str(cases_beside(path)), "sheets": list(map(str, sheets))})
    else:
        say(f"Wrote {listed(list(map(str, files)))}.")
        say("Put in your own limits, then run `glassbox policy test` on the policy.")


@app.command()
def check(policy: _Named = None, flagged: _Flagged = None, as_json: JsonFlag = False) -> None:
    """Find a policy's faults. Exits 2 if it would be refused; a warning is no failure."""
    if policy is None and flagged is None:
        raise UsageError(Problem("policy check", "needs a policy", "name its file"))
    try:
        loaded = load_policy(_chosen(policy, flagged))
    except PolicyError as error:
        if not as_json:
            raise
        print_json({"ok": False, "policy": None, "errors": _as_json(error.problems), "warnings": []})
        raise typer.Exit(2) from None
    if as_json:
        print_json(
            {"ok": True, "policy": _identity(loaded), "errors": [], "warnings": _as_json(loaded.warnings)}
        )
        return
    for warning in loaded.warnings:
        say(f"warning: {warning}", colour="yellow")
    counts = {"rule": loaded.rules, "exception": loaded.exceptions, "warning": loaded.warnings}
    say(f"{_title(loaded)} loads: {', '.join(counted(len(of), noun) for noun, of in counts.items())}.")


@app.command("test")
def run_tests(
    policy: _Named = None,
    cases: Annotated[
        Path | None, typer.Argument(help="The cases. By default, NAME.cases.yaml beside the policy.")
    ] = None,
    flagged: _Flagged = None,
    as_json: JsonFlag = False,
) -> None:
    """Run a policy's test cases, and name the rules that none exercised. Exits 1 if a case fails."""
    from glassbox.engine.policy_cases import cases_beside, load_cases
    from glassbox.engine.policy_runs import run_cases

    if policy and flagged and cases is None:
        cases, policy = Path(policy), None
    policy = _chosen(policy, flagged)
    loaded = load_policy(policy)
    path = cases or cases_beside(find_policy(policy))
    if cases is None and not path.exists():
        raise FileError(Problem(str(path), "does not exist", "write the cases there, or name their file"))
    report = run_cases(loaded, load_cases(path), today=date.today())
    if as_json:
        print_json({"policy": _identity(loaded), **report.to_dict()})
    else:
        _print_report(loaded, report)
    if report.failed:
        raise typer.Exit(1)


@app.command()
def show(policy: _Named = None, flagged: _Flagged = None, as_json: JsonFlag = False) -> None:
    """Print a policy in plain English."""
    loaded = load_policy(_chosen(policy, flagged))
    chapters = describe(loaded)
    if as_json:
        sections = [{"title": c.title, "entries": [e._asdict() for e in c.entries]} for c in chapters]
        print_json({"policy": _identity(loaded), "description": loaded.description, "sections": sections})
        return
    say(_title(loaded), bold=True)
    if loaded.description:
        say(wrap(loaded.description))
    for chapter in chapters:
        say(f"\n{chapter.title}", bold=True)
        for entry in chapter.entries:
            say("\n".join([f"  {entry.name}", *(wrap(line, " " * 4, " " * 6) for line in entry.sentences)]))


@app.command()
def diff(old: _PolicyName, new: _PolicyName, as_json: JsonFlag = False) -> None:
    """Compare two policies by meaning, and say which rules each change reaches."""
    before, after = load_policy(old), load_policy(new)
    changes, warnings = compare(before, after)
    if as_json:
        rows = [{"kind": change.kind, **change._asdict()} for change in changes]
        print_json({"old": _identity(before), "new": _identity(after), "changes": rows, "warnings": warnings})
        return
    found = counted(len(changes), "change") if changes else "no difference in meaning"
    say(f"From {_title(before)} to {_title(after)}: {found}.", bold=True)
    for change in changes:
        _print_change(change)
    for warning in warnings:
        say(f"\nwarning: {warning}", colour="yellow")


def _chosen(named: str | None, flagged: str | None) -> str:
    if named is not None and flagged is not None:
        raise UsageError(Problem("--policy", "names a second policy", "give one of the two"))
    return next(name for name in (named, flagged, DEFAULT_POLICY) if name is not None)


def _print_report(policy: Policy, report: "Report") -> None:
    for result in report.failed:
        say(wrap(f"{result.name} ({result.place})", "FAILED "), colour="red")
        for mismatch in result.mismatches:
            say(wrap(f"{mismatch.what}: expected {mismatch.expected}, got {mismatch.actual}", "  ", "    "))
        for ground in result.grounds:
            say(wrap(ground, "  - "))
        say()
    passed = len(report.results) - len(report.failed)
    say(f"{_title(policy)}: {passed} of {counted(len(report.results), 'case')} passed.", bold=True)
    if report.unexercised_rules:
        say(wrap(f"Rules that no case made fail: {', '.join(report.unexercised_rules)}."), colour="yellow")
    if report.unapplied_exceptions:
        say(
            wrap(f"Exceptions that no case applied: {', '.join(report.unapplied_exceptions)}."),
            colour="yellow",
        )
    if not report.unexercised_rules and not report.unapplied_exceptions:
        say("Every rule and exception was exercised.")


def _print_change(change: Change) -> None:
    nameless = change.part in ("policy", "recourse", "counteroffer")
    subject = change.part if nameless else f"{change.part} {change.name}"
    say(f"\n{subject}{f', {change.field}' if change.field else ''}: {change.kind}")
    for word, text in (("was", change.before), ("now", change.after), ("reaches", ", ".join(change.reaches))):
        if text:
            say(wrap(text, f"  {word:8}"))


def _title(policy: Policy) -> str:
    return f"{policy.name} version {policy.version}"


def _identity(policy: Policy) -> dict[str, object]:
    return {"name": policy.name, "version": policy.version, "digest": policy.digest}


def _as_json(problems: Iterable[Problem]) -> list[dict[str, str]]:
    return [problem._asdict() for problem in problems]
