"""Splitting a file into documents. Each page is boiled down to its clues and let go, so memory stays flat."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from glassbox.domain.readings import DocumentKind, Doubt, ReadDocument
from glassbox.extras import how_to_add
from glassbox.readers.documents import appraisal, bank_statement, identity, limits, pay_stub, pointing, w2
from glassbox.readers.documents.clues import Basis, Clue, Findings
from glassbox.readers.documents.files import opened
from glassbox.readers.documents.page import Page
from glassbox.readers.documents.sheet import Sheet


class Reader(Protocol):
    """A module that reads one kind. Pages that differ in an `IDENTITY` field are of different documents."""

    @property
    def NEEDED(self) -> Sequence[str]: ...
    @property
    def IDENTITY(self) -> Sequence[str]: ...
    def recognizes(self, sheet: Sheet) -> bool: ...
    def gather(self, sheet: Sheet) -> Iterator[Clue]: ...
    def settle(self, findings: Findings) -> None: ...


# In the order tried: a W-2 may show gross pay, and a pay stub a balance of leave.
READERS: dict[DocumentKind, Reader] = {
    DocumentKind.W2: w2,
    DocumentKind.PAY_STUB: pay_stub,
    DocumentKind.BANK_STATEMENT: bank_statement,
    DocumentKind.APPRAISAL: appraisal,
    DocumentKind.ID: identity,
}

_NEEDS_OCR = Doubt("pages", "This page is a scan, and reading one needs the `ocr` extra.")
_CROWDED = Doubt(
    "pages", f"This page has more than {limits.MAX_SPANS:,} labels and figures, and was not read."
)
_FOLIO = re.compile(r"\bpage:? ?(\d{1,3})(?: ?(?:of|/) ?\d|$)", re.I)
_DATED = re.compile(r"\d\d?[/-]\d\d?\b|[A-Z][a-z]{2} \d\d?\b")


@dataclass
class _Draft:
    kind: DocumentKind
    pages: list[int]
    clues: list[Clue] = field(default_factory=list)
    offers: list[pointing.Offer] = field(default_factory=list)
    doubts: tuple[Doubt, ...] = ()


def read_documents(
    content: bytes, name: str, model: Callable[[str], str] | None = None
) -> list[ReadDocument]:
    """Read every document in a PDF or an image. Raises FileError for a file that cannot be read.

    `model` takes a prompt and returns its reply. It is asked only to point at a figure that was not found.
    """
    with opened(content, name) as file:
        documents = list(read_pages((file.page(number + 1) for number in range(file.count)), model))
    if all(_NEEDS_OCR in document.doubts for document in documents):
        raise limits.refusal(
            name, "is a scan or a photo, and reading one needs the `ocr` extra", how_to_add("ocr")
        )
    return documents


def read_pages(pages: Iterable[Page], model: pointing.Pointer | None = None) -> Iterator[ReadDocument]:
    draft = None
    for page in pages:
        whole = Sheet(page)
        kind = _kind(whole)
        if draft and kind == DocumentKind.UNRELATED and _runs_on(draft, whole):
            kind = draft.kind
        for sheet in w2.forms(whole) if kind == DocumentKind.W2 else [whole]:
            clues = list(READERS[kind].gather(sheet)) if kind in READERS else []
            if not (draft and draft.kind == kind and _belongs(draft, sheet, clues)):
                if draft:
                    yield _finish(draft, model)
                draft = _Draft(kind, [])
            if page.number not in draft.pages:
                draft.pages.append(page.number)
            draft.clues += clues
            if page.unread or sheet.crowded:
                draft.doubts = (_NEEDS_OCR if page.unread else _CROWDED,)
            if model and len(draft.pages) <= pointing.PAGES:
                draft.offers += pointing.offers(sheet)
    if draft:
        yield _finish(draft, model)


def _kind(sheet: Sheet) -> DocumentKind:
    if sheet.page.unread:
        return DocumentKind.UNRELATED
    return next(
        (kind for kind, reader in READERS.items() if reader.recognizes(sheet)), DocumentKind.UNRELATED
    )


def _folio(sheet: Sheet) -> int | None:
    margins = (span for row in sheet.rows[:6] + sheet.rows[-4:] for span in row)
    return next((int(match[1]) for span in margins if (match := _FOLIO.search(span.text))), None)


def _runs_on(draft: _Draft, sheet: Sheet) -> bool:
    """Say whether a page with no marks of its own goes on with the document before it."""
    if draft.kind not in READERS or sheet.page.unread or sheet.crowded:
        return False
    if draft.kind == DocumentKind.BANK_STATEMENT:
        entries = sum(bool(_DATED.match(row[0].text)) and len(row) > 1 for row in sheet.rows)
        listing = entries >= max(min(3, len(sheet.rows) - 1), len(sheet.rows) / 3) > 0 or (
            entries and sheet.count("deposits", "withdrawals")
        )
        if listing or sheet.says("statement_notice"):
            return True
    if (folio := _folio(sheet)) is not None:
        return folio == len(draft.pages) + 1
    return (
        draft.kind == DocumentKind.APPRAISAL and sheet.says("appraisal") and not sheet.says("not_appraisal")
    )


def _belongs(draft: _Draft, sheet: Sheet, clues: list[Clue]) -> bool:
    """Say whether a page of the same kind as the document before it is part of that document."""
    if draft.kind not in READERS:
        return False
    folio = _folio(sheet)
    if (
        folio == 1
        and draft.kind in (DocumentKind.PAY_STUB, DocumentKind.BANK_STATEMENT)
        and sheet.count("beginning", "gross")
    ):
        return False
    weakest = Basis.LABELLED if folio == len(draft.pages) + 1 else Basis.PLACED
    for name in READERS[draft.kind].IDENTITY:
        ours, theirs = (
            {c.identity for c in side if c.field == name and c.basis <= weakest}
            for side in (draft.clues, clues)
        )
        if ours and theirs and not ours & theirs:
            return False
    return True


def _finish(draft: _Draft, model: pointing.Pointer | None) -> ReadDocument:
    if draft.kind not in READERS:
        return ReadDocument(draft.kind, tuple(draft.pages), {}, {}, draft.doubts)
    reader = READERS[draft.kind]

    def settled(clues: list[Clue]) -> ReadDocument:
        findings = Findings(clues)
        reader.settle(findings)
        return findings.document(draft.kind, draft.pages, reader.NEEDED)

    document = settled(draft.clues)
    if model and (pointed := pointing.ask(model, document, draft.offers)):
        return settled(draft.clues + pointed)
    return document
