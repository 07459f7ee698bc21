"""A batch at a terminal: a line for each row, a progress bar, and a summary."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from glassbox.agents.phrases import in_words
from glassbox.cli.output import safe, say, wrap
from glassbox.cli.report import Json, read_terms
from glassbox.domain.errors import printable
from glassbox.domain.findings import Finding, Outcome
from glassbox.domain.money import dollars
from glassbox.policies.model import Policy
from glassbox.readers.tables.column_map import ColumnMap

_COMMONEST = 5
_LINE_WIDTH = 79


@dataclass
class Tally:
    """Counts for the summary. Every key comes from the policy or the header, so they stay few."""

    refused: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    findings: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    missing: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)

    @property
    def rows(self) -> int:
        return self.outcomes.total() + self.refused

    def add(self, decision: Json) -> None:
        self.outcomes[decision["outcome"]] += 1
        self.findings[decision["review"]["finding"]] += 1
        self.reasons.update(list(dict.fromkeys(reason["text"] for reason in decision["reasons"])))
        self.missing.update(list(dict.fromkeys(item["text"] for item in decision["missing"])))
        self.warnings.update(decision["warnings"])

    def merge(self, other: "Tally") -> None:
        self.refused += other.refused
        self.outcomes.update(other.outcomes)
        self.findings.update(other.findings)
        self.reasons.update(other.reasons)
        self.missing.update(other.missing)
        # A warning can name a key, and each line of JSON could bring a new one.
        self.warnings = Counter(dict((self.warnings + other.warnings).most_common(1_000)))


class Chunk(NamedTuple):
    """Some consecutive rows, ready to print, and how far through the file they reach."""

    text: str
    tally: Tally
    share_read: float | None


def decided_line(line: int, decision: Json) -> str:
    terms, finding = read_terms(decision), decision["review"]["finding"]
    grounds = {
        Outcome.DENY: decision["reasons"],
        Outcome.INCOMPLETE: decision["missing"],
        Outcome.REFER: decision["referrals"] + decision["waivers"],
    }.get(decision["outcome"], [])
    # A missing fact's rule is only the first that wanted it, so the item itself is named.
    names = (
        g["text"].partition(",")[0] if g in decision["missing"] else in_words(g["rule"]) for g in grounds
    )
    detail = ", ".join(dict.fromkeys(names))
    if not grounds and terms.amount is not None and terms.payment is not None:
        detail = f"{dollars(terms.amount)} at {dollars(terms.payment)} a month"
    if finding == Finding.VETOED:
        detail = f"(draft vetoed) {detail}"
    name = f"{printable(decision['application_id'], 24):12}  " if decision["application_id"] else ""
    start = f"line {line:<6} {name}{decision['outcome']:10}  "
    room = _LINE_WIDTH - len(start)
    return safe(start + (detail if len(detail) <= room else f"{detail[: room - 3]}..."))


def refused_line(line: int, error: str) -> str:
    return safe(f"line {line:<6} REFUSED  {error}")


def print_preamble(notes: Iterable[str], column_map: ColumnMap | None, *, err: bool) -> None:
    lines = []
    if column_map and column_map.assumptions:
        lines = [wrap(f"The map {column_map.name} assumes:")]
        lines += [wrap(assumption, "  - ") for assumption in column_map.assumptions]
    if lines := lines + list(map(wrap, notes)):
        say("\n".join([*lines, ""]), err=err)


def print_batch(chunks: Iterable[Chunk]) -> Tally:
    tally = Tally()
    with _progress() as show:
        for chunk in chunks:
            tally.merge(chunk.tally)
            show(chunk, tally.rows)
    return tally


def print_summary(tally: Tally, policy: Policy, *, err: bool) -> None:
    decided = tally.outcomes.total()
    say(err=err)
    rows = f"{tally.rows:,} row{'s' * (tally.rows != 1)}"
    heading = f"Decided {decided:,} of {rows} under {policy.name}, version {policy.version}"
    say(wrap(heading + (f"; {tally.refused:,} refused" if tally.refused else "")), bold=True, err=err)
    sections = {
        "Outcomes": [(outcome.value, tally.outcomes[outcome]) for outcome in Outcome],
        "Review": [(finding.value, tally.findings[finding]) for finding in Finding],
        "Commonest reasons": tally.reasons.most_common(_COMMONEST),
        "Most often missing": tally.missing.most_common(_COMMONEST),
        "Commonest warnings": tally.warnings.most_common(_COMMONEST),
    }
    for title, counts in sections.items():
        if decided and counts:
            lines = (wrap(text, f"  {count:>7,}  {count / decided:>6.1%}  ") for text, count in counts)
            say("\n".join(["", title, *lines]), err=err)


@contextmanager
def _progress() -> Iterator[Callable[[Chunk, int], None]]:
    """Give a function that prints a chunk, above a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda chunk, rows: say(chunk.text)
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    # No refresh thread: worker processes may be forked while the bar is up.
    bar = Progress(
        *("{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("Deciding", total=None)

    def show(chunk: Chunk, rows: int) -> None:
        # A pipe to a pager or `head` may end at this same terminal, so the bar always makes way.
        bar.stop()
        say(chunk.text)
        total = None if chunk.share_read is None else 1
        bar.update(task, description=f"{rows:,} rows", total=total, completed=chunk.share_read)
        bar.start()

    with bar:
        yield show
