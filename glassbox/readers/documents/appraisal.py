"""Appraisals: the final opinion of value, and not the price, a comparable or one approach's figure."""

import re
from collections.abc import Iterator

from glassbox.readers.documents import common, parties
from glassbox.readers.documents.clues import Basis, Clue, Findings
from glassbox.readers.documents.sheet import Sheet, is_amount
from glassbox.readers.documents.vocabulary import phrase

NEEDED = ("value",)
IDENTITY = ("name",)

_IS = re.compile(r"\b(?:is|was|to be)\W*$", re.I)
_AS_OF = re.compile(r"\bas of\W*$", re.I)


def recognizes(sheet: Sheet) -> bool:
    if not sheet.says("appraisal") or sheet.says("not_appraisal"):
        return False
    title = " ".join(span.text for row in sheet.rows[:4] for span in row if len(span.text) < 70)
    signs = sheet.count("value", "effective_date", "borrower") + sheet.says("appraisal_value")
    signs += sheet.says("appraisal_method")
    return signs + bool(phrase("appraisal").search(title)) >= 2 or "appraisal report" in title.lower()


def gather(sheet: Sheet) -> Iterator[Clue]:
    for label in sheet.labelled("value"):
        if (span := sheet.value_of(label, is_amount)) and span.amount:
            # A bare "market value" may be the assessor's.
            bare = label.text.lower().strip(" :$") == "market value"
            yield sheet.clue("value", span.amount, span, label, Basis.PLACED if bare else Basis.LABELLED)
    yield from _in_prose(sheet)
    yield from common.dates(sheet, "effective_date")
    yield from parties.names(sheet, "borrower")
    yield from parties.names(sheet, "client", Basis.PLACED)
    # In a purchase the owner is the seller.
    yield from parties.names(sheet, "owner", Basis.GUESSED)


def settle(findings: Findings) -> None:
    for field in ("value", "effective_date", "name"):
        findings.choose(field)


def _in_prose(sheet: Sheet) -> Iterator[Clue]:
    """Read "my opinion of the market value ... is $340,000, as of 05/01/2026", as Form 1004 words it."""
    spans = [span for span in sheet.spans if span.text not in ("$", ",")]
    for at, span in enumerate(spans):
        if span.amount is None and not span.day:
            continue
        since = spans[max(0, at - 6) : at]
        # The opinion is the first amount after its words.
        while span.amount and any(map(is_amount, since)):
            since = since[1:]
        before = " ".join(other.text for other in since)[-260:]
        if phrase("appraisal_value").search(before):
            if span.amount and _IS.search(before):
                yield sheet.clue("value", span.amount, span, None)
            elif span.day and _AS_OF.search(before):
                yield sheet.clue("effective_date", span.day, span, None)
