"""What several kinds of document share: dates, periods, numbers and restricted facts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from glassbox.readers.documents import figures
from glassbox.readers.documents.clues import Basis, Clue, Findings
from glassbox.readers.documents.sheet import Sheet, is_day
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import phrase

_TO = re.compile(figures.TO, re.I)
_STATUS_CODES = {"M": "married", "S": "single", "H": "head of household"}
_STATUS_IN_PASSING = re.compile(
    r"(?<=\()(?:single|married)(?=/)|\b(?:single(?= or mar)|married(?= filing))", re.I
)
_LAST_FOUR = re.compile(r"[-\dXx*\u2022.\u2026# ]*\d{4}(?![\d/])|[-\dXx*\u2022 ]*\d[- ]\d[-\d ]*\d")


def dates(sheet: Sheet, field: str, *roles: str, basis: Basis = Basis.LABELLED) -> Iterator[Clue]:
    for label in sheet.labelled(*roles or [field]):
        if (span := sheet.value_of(label, is_day)) and span.day:
            yield sheet.clue(field, span.day, span, label, basis)
        elif span := _wrapped_day(sheet, label):
            yield sheet.clue(field, span.day or "", span, label, max(basis, Basis.PLACED))
        # A label may be a caption under its date.
        elif (span := next(sheet.over(label, 1), None)) and span.day and not sheet.before(span):
            yield sheet.clue(field, span.day, span, label, max(basis, Basis.GUESSED))


def _wrapped_day(sheet: Sheet, label: Span) -> Span | None:
    """Read "May 1," whose year starts the next line."""
    for start in sheet.after(label)[:1]:
        for year in (span for row in sheet.rows[start.row + 1 : start.row + 3] for span in row):
            text = f"{start.text} {year.text}"
            if year.left < start.right and figures.FIGURE.fullmatch(text) and (day := figures.day(text)):
                return replace(start, text=text, day=day, score=start.score * year.score)
    return None


def periods(sheet: Sheet) -> Iterator[Clue]:
    """Find a period's ends, each with its own label or as a range, which may have none."""
    named = {value: label for label in sheet.labelled("period") if (value := sheet.value_of(label, is_day))}
    ranged, closing = set(), set()
    for row in sheet.rows:
        days = [span for span in row if span.day]
        for start, end in pairwise(days):
            between = row[row.index(start) + 1 : row.index(end)]
            joined = all(_TO.fullmatch(span.text.rstrip(":")) for span in between)
            label = named.get(start) or named.get(end)
            if joined and (between or label or not figures.day(start.text)) and start.day and end.day:
                basis = Basis.LABELLED if label else Basis.PLACED
                ranged.add(start)
                closing.add(end)
                yield sheet.clue("period_start", start.day, start, label, basis)
                yield sheet.clue("period_end", end.day, end, label, basis)
    for start, label in named.items():
        # In a narrow column the range wraps.
        rest = [*sheet.after(start)[:1], *islice(sheet.under(start), 2)]
        for word, last in pairwise(rest):
            if start not in ranged and start.day and last.day and _TO.fullmatch(word.text):
                yield sheet.clue("period_start", start.day, start, label)
                yield sheet.clue("period_end", last.day, last, label)
    for field, taken in (("period_start", ranged | closing), ("period_end", ranged)):
        for label in sheet.labelled(field):
            if (span := sheet.value_of(label, is_day)) and span.day and span not in taken:
                # "Start date" may be the job's, and "through" may be anything's.
                plain = not re.search("period|pay|statement|week", label.text, re.I)
                yield sheet.clue(field, span.day, span, label, Basis.PLACED if plain else Basis.LABELLED)


def choose_period(findings: Findings, longest: int) -> tuple[Clue, Clue] | None:
    start, end = findings.choose("period_start"), findings.choose("period_end")
    if not (start and end):
        return None
    if 0 <= (end.day - start.day).days <= longest:
        return start, end
    findings.doubt("period_start", "The period's dates are out of order or too far apart", start, end)
    del findings.chosen["period_start"], findings.chosen["period_end"]
    return None


def last_four(sheet: Sheet, field: str, span: Span, text: str, basis: Basis) -> Iterator[Clue]:
    number = _LAST_FOUR.search(text)
    if number and len(digits := re.sub(r"\D", "", number[0])[-4:]) == 4:
        yield sheet.clue(field, digits, span.part(f"****{digits}"), None, basis)


def benefits(sheet: Sheet) -> Iterator[Clue]:
    if sheet.says("public_assistance") and (found := phrase("public_assistance").search(sheet.text)):
        for span in sheet.spans:
            if match := found[0] in span.text.lower() and phrase("public_assistance").search(span.text):
                yield sheet.clue("public_assistance", match[0], span.part(match[0]), None, Basis.PLACED)
                return


def marital_status(sheet: Sheet) -> Iterator[Clue]:
    for label in sheet.labelled("marital_status"):
        if span := sheet.value_of(label, lambda span: _status(span) is not None):
            yield sheet.clue("marital_status", _status(span) or "", span, label)
    for span in sheet.spans:
        if span.text.lower() in _STATUS_CODES.values():
            yield sheet.clue("marital_status", span.text.lower(), span, None, Basis.PLACED)
        elif found := _STATUS_IN_PASSING.search(span.text):
            yield sheet.clue("marital_status", found[0].lower(), span.part(found[0]), None, Basis.PLACED)


def _status(span: Span) -> str | None:
    spelt = (
        status for status in ("single", "married", "head of household") if phrase(status).search(span.text)
    )
    return next(spelt, None) or _STATUS_CODES.get(span.text.strip("-/0123456789 "))
