"""Form W-2: each figure stands in a box, under its label. The boxes are checked against one another."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from glassbox.domain.readings import Doubt
from glassbox.readers.documents import common, figures, parties
from glassbox.readers.documents.clues import Basis, Clue, Findings
from glassbox.readers.documents.page import Page, Word
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span

NEEDED = ("wages", "year")
# Not wages: two figures from one employer for one year are a doubt, and never two incomes.
IDENTITY = ("employer", "year", "ssn_last4")

_BOXES = {"box_1": "wages", "box_2": "federal_tax_withheld"} | {f"box_{n}": f"box_{n}" for n in range(3, 8)}
_LABELS = (*_BOXES, "box_other", "box_employee", "box_employer", "ssn")
_PARTNERS = {"box_1": "box_2", "box_3": "box_4", "box_5": "box_6"}
_YEAR = re.compile(r"(?<![-\d/.,$])20[0-4]\d(?![-\d/]|[.,]\d)")
_WHOLE = re.compile(r"(?!20[0-4]\d$)[1-9][0-9]{2,6}")
_WORKSHEET = re.compile(r"box ?\d+ ?of\b", re.I)
_TITLE = re.compile(r"w-?2\b|tax statement|tax year", re.I)
# A name may start with a digit too, as "3M" and "7-Eleven" do.
_HOUSE_NUMBER = re.compile(r"\d\d|\d ")
# Stars at the start of a span were dropped as a leader.
_SSN = re.compile(r"(?:(?<![-\d])[\dXx*]{3}|^(?=-\*))([- ]?)[\dXx*]{2}[- ]?\d{4}\b")
# 26 U.S.C. 3101: 6.2% and 1.45%, and 0.9% more on what an employer pays over $200,000 (3102(f)).
_SOCIAL_SECURITY, _MEDICARE = Decimal("0.062"), Decimal("0.0145")
_ADDITIONAL, _THRESHOLD = Decimal("0.009"), 200_000
# Box 3 stops at the year's wage base, which has been above this since 2017.
_LOWEST_CAP = 127_000
# Tax is rounded in each pay period.
_ROUNDING = 1


def recognizes(sheet: Sheet) -> bool:
    boxes = sheet.count(*_BOXES)
    titled = sheet.says("w2") and boxes >= 3 and not sheet.count("net")
    return (titled or (sheet.count("box_1") > 0 and boxes >= 2)) and not sheet.says("not_w2")


def forms(sheet: Sheet) -> list[Sheet]:
    """Cut a page into its forms, where they are not all copies of one."""
    anchors = [label for label in _labels(sheet, "box_1") if _in_box(sheet, label)]
    if len({span.amount for label in anchors if (span := _in_box(sheet, label))}) < 2:
        return [sheet]
    labels = sheet.labelled(*_LABELS)
    # Each form starts as far from its box 1 as the first form does.
    first, height = anchors[0], anchors[0].height
    dx = min(a.left for a in anchors) - min(label.left for label in labels) + height
    dy = first.top - min(label.top for label in labels) + 2 * height
    parts: dict[Span, list[Word]] = {anchor: [] for anchor in anchors}
    for word in sheet.page.words:
        reached = [a for a in anchors if word.left >= a.left - dx and word.top >= a.top - dy] or [first]
        parts[min(reached, key=lambda a: word.left - a.left + word.top - a.top)].append(word)
    return [Sheet(Page(sheet.page.number, words, sheet.page.frame)) for words in parts.values()]


def gather(sheet: Sheet) -> Iterator[Clue]:
    for role, field in _BOXES.items():
        for label in _labels(sheet, role):
            if (span := _in_box(sheet, label)) and span.amount is not None:
                yield sheet.clue(field, span.amount, span, label)
    yield from _years(sheet)
    yield from _parties(sheet)
    yield from common.marital_status(sheet)
    for span in sheet.spans:
        if (number := _SSN.search(span.text)) and (number[1] or _under_ssn(sheet, span)):
            yield from common.last_four(sheet, "ssn_last4", span, number[0], Basis.LABELLED)


def settle(findings: Findings) -> None:
    wages, tax = findings.choose("wages"), findings.choose("federal_tax_withheld")
    findings.choose("year")
    findings.choose("name")
    for field in ("employer", "ssn_last4"):
        findings.choose(field, quietly=True)
    parties.keep_apart(findings)
    box = {n: next(iter(findings.candidates(f"box_{n}")), None) for n in range(3, 8)}
    if wages and tax and tax.amount > wages.amount:
        text = f"Federal tax withheld, {tax.amount}, is more than wages, {wages.amount}."
        findings.contradict(text, wages, tax)
    if box[3] and box[4]:
        # Some employers count tips in box 3 already.
        bases = (box[3].amount, box[3].amount + (box[7].amount if box[7] else 0))
        _check_tax(findings, "Social Security", box[4], box[3], [base * _SOCIAL_SECURITY for base in bases])
    if box[5] and box[6]:
        due = box[5].amount * _MEDICARE + max(Decimal(0), box[5].amount - _THRESHOLD) * _ADDITIONAL
        _check_tax(findings, "Medicare", box[6], box[5], [due])
    if wages and any(other and other.amount == wages.amount for other in (box[3], box[5])):
        findings.confirm("wages")
    elif wages and box[5] and box[5].amount and not 0.5 <= wages.amount / box[5].amount <= 1.1:
        # Box 1 is box 5 less what was deferred, and now and then a little more.
        text = f"Wages, {wages.amount}, are far from Medicare wages, {box[5].amount}."
        findings.contradict(text, wages, box[5])
    elif wages and wages.scanned and (same := box[5] or box[3]) and same.amount < wages.amount < _LOWEST_CAP:
        # That is seldom so, and on a scan the figure is likelier another box's.
        findings.doubt(
            "wages", "Wages are more than those taxed for Social Security or Medicare", wages, same
        )


def _check_tax(findings: Findings, name: str, tax: Clue, base: Clue, due: list[Decimal]) -> None:
    if all(abs(tax.amount - amount) > _ROUNDING for amount in due):
        text = f"{name} tax withheld is {tax.amount}, but {due[0]:.2f} is due on wages of {base.amount}."
        findings.doubts.append(Doubt("wages", text, (tax.reading, base.reading)))


def _labels(sheet: Sheet, role: str) -> list[Span]:
    """Return a box's labels on the form itself, and not those that head a worksheet's columns."""

    def near(a: Span, b: Span) -> bool:
        return abs(a.middle - b.middle) < 2.5 * a.height and a.gap(b) < 25 * a.height

    found, partners = sheet.labelled(role), sheet.labelled(_PARTNERS.get(role, role))
    return [label for label in found if any(near(label, partner) for partner in partners)] or found


def _contents(sheet: Sheet, label: Span, lines: float) -> Iterator[Span]:
    """Yield what is in a label's box. The box ends at the next label to the right, and at the next below."""
    height = label.height
    level = [other for other in sheet.labelled(*_LABELS) if abs(other.middle - label.middle) < 1.2 * height]
    widest = label.left + max(2 * (label.right - label.left), 20 * height)
    right = min((other.left for other in level if other.left > label.right - height), default=widest)
    for row in sheet.rows[label.row :]:
        inside = [s for s in row if label.left - 2 * height < s.left and (s.left + s.right) / 2 < right]
        inside = [s for s in inside if s.middle > label.middle + 0.4 * height]
        if row[0].top > label.bottom + lines * height:
            return
        if any(span.has(*_LABELS) and span.left < label.right for span in inside):
            return
        yield from inside


def _in_box(sheet: Sheet, label: Span) -> Span | None:
    """A payroll portal's summary has no boxes, and puts the amount beside its label."""
    if any(_WORKSHEET.search(span.text) for span in _contents(sheet, label, 4)):
        # The column starts from gross pay, and works down to what the box holds.
        reported = [span for total in sheet.labelled("reported") for span in sheet.beside(total)]
        return next((span for span in reported if span.gap(label) < 0), None)
    for span in _contents(sheet, label, 3):
        if span.amount is not None:
            return span
        # Whole dollars. From OCR, it is as likely that the point was lost.
        if span.score == 1 and _WHOLE.fullmatch(span.text):
            return replace(span, amount=figures.amount(span.text))
    beside = sheet.beside(label)
    return beside[0] if len(beside) == 1 else None


def _under_ssn(sheet: Sheet, span: Span) -> bool:
    return any(
        span in (*_contents(sheet, label, 3), *sheet.after(label)[:1]) for label in sheet.labelled("ssn")
    )


def _years(sheet: Sheet) -> Iterator[Clue]:
    titles = [span for span in sheet.spans if len(span.text) < 70 and _TITLE.search(span.text)]
    for span in sheet.spans:
        if not span.day and (year := _YEAR.search(span.text)) and not re.search(r"\brev\b", span.text, re.I):
            alone = span.text == year[0]
            near = any(
                abs(title.middle - span.middle) < 2 * max(span.height, title.height) for title in titles
            )
            if alone or span in titles:
                basis = Basis.LABELLED if near else Basis.PLACED
                yield sheet.clue("year", int(year[0]), span.part(year[0]), None, basis)


def _parties(sheet: Sheet) -> Iterator[Clue]:
    for label in sheet.labelled("box_employer", "employer"):
        first = next((span for span in _contents(sheet, label, 4) if span.wordy), None)
        if label.text.endswith(":"):
            first = sheet.value_of(label, lambda span: span.wordy)
        if first and not first.roles and not _HOUSE_NUMBER.match(first.text):
            yield from parties.employer_clues(sheet, first, None, Basis.LABELLED)
    yield from parties.names(sheet, "employee", Basis.PLACED)
    for label in sheet.labelled("box_employee"):
        first = next((span for span in _contents(sheet, label, 4) if span.wordy and not span.roles), None)
        if label.text.endswith(":"):
            first = sheet.value_of(label, lambda span: span.wordy)
        if not first:
            continue
        # The IRS's own form has a column for the last name.
        for heading in (other for other in sheet.after(label)[:1] if other.has("last_name")):
            for last in sheet.after(first):
                if last.wordy and not last.roles and last.left < heading.right + heading.height:
                    first = replace(first, text=f"{first.text} {last.text}", right=last.right)
        yield from parties.name_clue(sheet, first, None, Basis.LABELLED)
