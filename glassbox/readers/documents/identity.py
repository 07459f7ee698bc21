"""Driver's licences, state ID cards and passports."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from glassbox.readers.documents import common, parties
from glassbox.readers.documents.clues import Basis, Clue, Findings, derived
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import phrase, states

NEEDED = ("name", "expires")
IDENTITY = ("name", "expires")

_MOST_SPANS = 90
_SEX = re.compile(r"sex\W*([MFX])(?:ale|emale)?(?![a-z])", re.I)
# AAMVA's card design numbers the family name 1 and the given names 2. California prints LN and FN.
_PARTS = {"last_name": r"(?:1 ?|LN )", "first_name": r"(?:2 ?|FN )"}
_PART = r"([^\W\d_]['\u2019]?[^\W\d_]+(?:[-', ]+[^\W\d_]+){0,3}\.?)"
_BOTH_PARTS = re.compile(r"1 ?[,/&] ?2\.? (\D+)")
_STREET = re.compile(r"(?:8 ?)?\d+ ?[A-Za-z]")


def recognizes(sheet: Sheet) -> bool:
    """A long form may ask for a licence and a birth date too, but a card has few words."""
    if len(sheet.spans) > _MOST_SPANS or not any(span.day for span in sheet.spans):
        return False
    signs = sheet.count("expires", "date_of_birth", "issued") + bool(_SEX.search(sheet.text))
    return signs == 4 or (sheet.says("id") and (signs > 1 or sheet.count("expires", "sex") > 0))


def gather(sheet: Sheet) -> Iterator[Clue]:
    for field in ("expires", "issued", "date_of_birth"):
        yield from common.dates(sheet, field)
    yield from _name(sheet)
    yield from parties.names(sheet, "holder")
    for span in sheet.spans:
        if match := _SEX.search(span.text):
            yield sheet.clue("sex", match[1].upper(), span.part(match[0]), None)
    for label in sheet.labelled("sex"):
        if value := sheet.value_of(
            label, lambda span: span.text.upper() in ("M", "F", "X", "MALE", "FEMALE")
        ):
            yield sheet.clue("sex", value.text[0].upper(), value, label)
    if "passport" not in sheet.text:
        yield from _state(sheet)


def settle(findings: Findings) -> None:
    findings.choose("name")
    findings.choose("state", quietly=True)
    expires = findings.choose("expires")
    # The doubt must not show a date that may be the birth date.
    if expires and any(
        c.day >= expires.day for c in findings.clues["date_of_birth"] + findings.clues["issued"]
    ):
        del findings.chosen["expires"]
        findings.doubt("expires", "The expiry date is not the latest date on the card")


def _name(sheet: Sheet) -> Iterator[Clue]:
    for span in sheet.spans:
        if both := _BOTH_PARTS.fullmatch(span.text):
            yield from parties.name_clue(sheet, span.part(both[1]), None, Basis.LABELLED)
    marked = [part for role in _PARTS if (part := _part(sheet, role))]
    lines, basis = (marked, Basis.LABELLED) if len(marked) == 2 else (_over_address(sheet), Basis.PLACED)
    if len(lines) == 1:
        yield from parties.name_clue(sheet, lines[0], None, basis)
    elif lines:
        parts = [sheet.clue("name", span.text, span, None, basis) for span in reversed(lines)]
        yield derived("name", f"{lines[1].text} {lines[0].text}", parts, " ")


def _over_address(sheet: Sheet) -> list[Span]:
    """Unmarked, the name stands over the address: on one line, or family name first on two."""
    street = next((s for s in sheet.spans if _STREET.match(s.text) and phrase("street").search(s.text)), None)
    lines: list[Span] = []
    for line in islice(sheet.over(street, 1.5), 2) if street else ():
        match = re.fullmatch(f"(?:{'|'.join(_PARTS.values())})?{_PART}", line.text)
        if not match or line.roles or phrase("not_a_name").search(line.text) or match[1].lower() in states():
            break
        lines.insert(0, line.part(match[1]))
    return lines


def _part(sheet: Sheet, role: str) -> Span | None:
    def plain(span: Span) -> bool:
        return not span.roles and bool(re.fullmatch(_PART, span.text))

    for label in sheet.labelled(role):
        if value := sheet.value_of(label, plain):
            return value
    for span in sheet.spans:
        if not span.roles and (match := re.fullmatch(_PARTS[role] + _PART, span.text)):
            if not phrase("street").search(span.text):
                return span.part(match[1])
        elif re.fullmatch(_PARTS[role], f"{span.text} ") and (value := sheet.value_of(span, plain)):
            return value
    return None


def _state(sheet: Sheet) -> Iterator[Clue]:
    """The issuer heads the card. Further down, a state's name may be a street's or a person's."""
    pattern = re.compile(rf"\b(?:{'|'.join(states())})\b", re.I)
    for span in (span for row in sheet.rows[:4] for span in row):
        if match := pattern.search(span.text):
            # OCR does not spell a state by accident.
            spelt = replace(span, text=match[0], score=max(span.score, 0.99))
            yield sheet.clue("state", states()[match[0].lower()], spelt, None)
            return
