"""From words to rows of spans: a label, an amount, a date, or a run of other text."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from operator import attrgetter

from glassbox.readers.documents import figures
from glassbox.readers.documents.page import Word
from glassbox.readers.documents.vocabulary import (
    NO_ROLES,
    Roles,
    key,
    labels,
    roles_hinted,
    roles_near,
    roles_of,
)

# A figure is near a digit and one of these. Most text has no such place, and is passed over quickly.
_MAY_HOLD_FIGURE = re.compile(r"\d[.,/]|\$|\d-\d\d?[- ]|(?:19|20)\d\d\b|\d-[A-Za-z]{3}-").search
# A piece also ends where a footnote starts, as in "Earnings *Not included in totals".
_PIECE = re.compile(r"[^\s:|.*_=][^:|*]*(?:\*(?![A-Za-z])[^:|*]*)*:?")
# The start of an amount that OCR broke in two, as in "$41,9 82.42". What follows is no amount by itself.
_BROKEN = re.compile(r"(?:\d,\d{0,2}|\$ ?\d{1,3}) ?$")
_NOT_AMOUNTS = frozenset(["pay_date", "period_start", "period_end", "ssn", "account_number", "other"])
_LEADER = " .*_=\u00b7\u2026"
_WORD = re.compile(r"\S+")
_LETTER = re.compile(r"[^\W\d_]").search


@dataclass(slots=True, eq=False)
class Span:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    score: float
    roles: Roles = NO_ROLES
    amount: Decimal | None = None
    day: date | None = None
    row: int = 0

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def wordy(self) -> bool:
        return self.amount is None and self.day is None and bool(_LETTER(self.text))

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    def part(self, text: str) -> "Span":
        """Return some of the text in the same place, with its share of OCR's doubt."""
        return replace(self, text=text, score=self.score ** min(1, len(text) / len(self.text)))

    def gap(self, other: "Span") -> float:
        """Return how far apart two spans are from side to side. It is negative where they overlap."""
        return max(self.left, other.left) - min(self.right, other.right)


def rows_of(words: Sequence[Word]) -> list[list[Span]]:
    rows = [[span for run in _runs(line) for span in _split(run)] for line in _lines(words)]
    rows = [row for row in rows if row]
    for number, row in enumerate(rows):
        for span in row:
            span.row = number
    return rows


def _lines(words: Sequence[Word]) -> Iterator[list[Word]]:
    line: list[Word] = []
    limit = 0.0
    for word in sorted(words, key=lambda word: word.top + word.bottom):
        if not line or word.top + word.bottom > limit:
            if line:
                yield sorted(line, key=attrgetter("left"))
            line, limit = [], word.top + word.bottom + 0.8 * (word.bottom - word.top)
        line.append(word)
    if line:
        yield sorted(line, key=attrgetter("left"))


def _runs(line: list[Word]) -> Iterator[list[Word]]:
    """Group the words that are at most a space apart."""
    run = line[:1]
    for word in line[1:]:
        last = run[-1]
        gap, height = word.left - last.right, min(word.bottom - word.top, last.bottom - last.top)
        if word.characters:
            # OCR has already grouped its words into lines.
            height *= 0.3
        if gap < -0.3 * height or (gap > 0.66 * height and (gap > height or not _typewritten(last, word))):
            yield run
            run = [word]
        elif gap < 0.06 * height and word.score == 1:
            run[-1] = last._replace(text=last.text + word.text, right=word.right)
        else:
            run.append(word)
    yield run


def _typewritten(a: Word, b: Word) -> bool:
    """In a fixed pitch a space is as wide as any letter, which is wider than other fonts' spaces."""
    gap = b.left - a.right
    return all(abs((word.right - word.left) / len(word.text) - gap) < 0.05 * gap for word in (a, b))


def _split(run: list[Word]) -> Iterator[Span]:
    text = " ".join([word.text for word in run])
    if figures.UNPOINTED.fullmatch(text):
        yield _cut(run, text, 0, len(text), amount=figures.amount(text))
        return
    at = 0
    for match in figures.FIGURE.finditer(text) if _MAY_HOLD_FIGURE(text) else ():
        if match["amount"] and _BROKEN.search(text, at, match.start()):
            continue
        if at < match.start():
            yield from _wording(run, text, at, match.start())
        at = match.end()
        if match["amount"]:
            yield _cut(run, text, *match.span(), amount=figures.amount(match[0]))
        elif match["date"]:
            yield _cut(run, text, *match.span(), day=figures.day(match[0]))
        else:
            ends = ("from", "to") if match["from"] else ("first", "last")
            for end, day in zip(ends, figures.days(*match.group(*ends)), strict=True):
                span = _cut(run, text, *match.span(end), day=day)
                span.text = match[0]
                yield span
    if at < len(text):
        yield from _wording(run, text, at, len(text))


def _wording(run: list[Word], text: str, start: int, end: int) -> Iterator[Span]:
    for piece in _PIECE.finditer(text, start, end):
        wording, at = piece[0].rstrip(_LEADER), piece.start()
        if not wording:
            continue
        roles = roles_of(wording) or (roles_near(wording) if run[0].score < 1 else NO_ROLES)
        for first, last, its_roles in [(0, len(wording), roles)] if roles else _labels_within(wording):
            span = _cut(run, text, at + first, at + last)
            span.roles = its_roles
            yield span


def _labels_within(text: str) -> list[tuple[int, int, Roles]]:
    """Part labels that are set too close to one another, or to the text before them."""
    if text.count(" ") not in range(1, 14):
        return [(0, len(text), NO_ROLES)]
    known = labels()
    words = [word.span() for word in _WORD.finditer(text)]
    letters = [key(word) for word in text.split()]
    found: list[tuple[int, int, Roles]] = []
    end = len(words)
    while end:
        start = next((i for i in range(end) if b"".join(letters[i:end]) in known), None)
        if start is None:
            break
        found.insert(0, (words[start][0], words[end - 1][1], known[b"".join(letters[start:end])]))
        end = start
    # Two labels of a word each may as well be one that we do not know, unless they head columns.
    if not end and (len(words) > 3 or all(roles & {"current", "ytd", "not_money"} for *_, roles in found)):
        return found
    if found and text.endswith(":"):
        # Words before a label may be another's value, or may change its sense: "Taxable gross pay:".
        lead = text[: found[-1][0]].rstrip()
        if not lead.replace(" ", "").isalpha() or (" " in lead and found[-1][2] <= _NOT_AMOUNTS):
            return [(0, len(lead), NO_ROLES), found[-1]]
    return [(0, len(text), roles_hinted(text))]


def _cut(
    run: list[Word], text: str, start: int, end: int, amount: Decimal | None = None, day: date | None = None
) -> Span:
    first = run[0]
    left = _x(run, start) if start else first.left
    right = _x(run, end) if end < len(text) else run[-1].right
    score = first.score * _legibility(run, text, start, end) if first.characters else first.score
    return Span(text[start:end], left, first.top, right, first.bottom, score, NO_ROLES, amount, day)


def _legibility(run: list[Word], text: str, start: int, end: int) -> float:
    """OCR is often unsure of a space or a comma, which changes no value."""
    chances = [chance for word in run for chance in (*word.characters, 1.0)]
    return math.prod(chances[at] for at in range(start, end) if text[at].isalnum())


def _x(run: list[Word], offset: int) -> float:
    for word in run:
        if offset <= len(word.text):
            return word.left + (word.right - word.left) * offset / len(word.text)
        offset -= len(word.text) + 1
    return run[-1].right
