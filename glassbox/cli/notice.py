"""`glassbox notice`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

import glassbox
from glassbox.cli.files import writing
from glassbox.cli.options import OneFile, PolicyOption
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.fields import read_date
from glassbox.notices.compose import compose, notices_owed
from glassbox.notices.deadlines import notice_due
from glassbox.notices.formats import Format, render
from glassbox.notices.lender import load_lender
from glassbox.notices.letter import NoticeError
from glassbox.notices.matter import Matter
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import open_package


def notice(
    file: OneFile,
    lender: Annotated[
        str,
        typer.Option(
            "--lender", metavar="FILE", help="The lender's profile, or `sample` for an invented one."
        ),
    ],
    policy: PolicyOption = DEFAULT_POLICY,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .pdf, .html or .txt file. A co-applicant's goes beside it. Default: print the text.",
        ),
    ] = None,
    dated: Annotated[
        str | None,
        typer.Option(
            "--date", metavar="YYYY-MM-DD", help="The letter's date. Default: the application's own."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the letters that a decision calls for, and say when they are due."""
    suffix = output.suffix.lower().removeprefix(".") if output else Format.TXT
    if suffix not in list(Format):
        raise UsageError(Problem("-o", "must name a .pdf, .html or .txt file"))
    profile, package = load_lender(lender), open_package(file)
    application, decision = package.application, glassbox.decide(package, policy=policy)
    matter = Matter.of(application, decision, None if dated is None else _day(dated, decision.received))
    due = notice_due(decision.received, application.completed)
    try:
        owed = notices_owed(matter)
    except NoticeError as error:
        raise NoticeError(
            *(p._replace(fix=f"{p.fix}, and it is due by {due}") for p in error.problems)
        ) from None
    # All are made before any is written, so that a refusal leaves no half of a set.
    letters = [compose(matter, profile, applicant) for applicant in owed]
    contents = [render(letter, Format(suffix)) for letter in letters]
    paths = [output and _beside(output, letter.applicant) for letter in letters]
    for path, content in zip(paths, contents, strict=True):
        if path:
            with writing(path, [file, Path(profile.file)]):
                path.write_bytes(content)
        elif not as_json:
            say(content.decode())

    if as_json:
        written = [
            letter.to_dict() | {"file": p and str(p)} for letter, p in zip(letters, paths, strict=True)
        ]
        print_json({"outcome": decision.outcome, "notice_due": due.isoformat(), "notices": written})
        return
    for letter, path in zip(letters, paths, strict=True):
        if path:
            say(f"Wrote {path}: {letter.kind.replace('_', ' ')} notice, dated {matter.dated}.")
        if not matter.people[letter.applicant].facts.get("street"):
            say(f"warning: applicants[{letter.applicant}] has no street address to post it to", err=True)
    if matter.dated > due:
        say("warning: the letter is dated after the day on which it was due", err=True)
    say(f"Due by {due}.", err=output is None)


def _day(text: str, received: date) -> date:
    try:
        day = read_date(text)
    except ValueError as error:
        raise UsageError(Problem("--date", str(error))) from None
    if day < received:
        raise UsageError(Problem("--date", "is before the application was received"))
    return day


def _beside(output: Path, applicant: int) -> Path:
    return output.with_stem(f"{output.stem}-applicant-{applicant + 1}") if applicant else output
