"""Who is named: people, firms, and the address blocks that they head. No arithmetic can check a name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from glassbox.readers.documents.clues import Basis, Clue, Findings, letters
from glassbox.readers.documents.sheet import Sheet
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import NO_ROLES, key, labels, phrase, states

_NAME = re.compile(r"[^\W\d_]+(?:[-'\u2019., ]+[^\W\d_]+){1,5}\.?")
_NUMBERED = re.compile(r"(?:\d{1,6}[A-Za-z]? ?[A-Za-z]|\d{1,6} \d+[a-z]{2} |p\.? ?o\.? ?box|one [a-z])", re.I)
_CITY = re.compile(r"[A-Za-z][,. ] ?[A-Z]{2,3},? ?\d(?: ?\d){4}")
_ONE_LINE = re.compile(r"([A-Z]\D{3,50}?)(?:,| [-\u00b7\u2022])? (?:\d{1,6} [A-Z]|P\.?O\.? Box)")
# An employee's number, or the like, after a name.
_TAG = re.compile(r"\s*(?:[(#\u00b7\u2022]| - |,? (?:id|emp|ssn)\b|\b\d(?![a-z]{3})).*", re.I)
_JOINT = re.compile(r" (?:and|or|&) .*", re.I)
# "O'Dell" and "Reyes-Holt" are one word each, and so half of a name.
_TWO_WORDS = re.compile(r"[., ]+[^\W\d_]")
_HALF_A_NAME = re.compile(r"\S+,|.*\w-")
_ENDS_IN_INITIAL = re.compile(r"[^, ]+ [A-Z]\.?")
_UNFINISHED = re.compile(r"(?:[-,&]| (?:of|and|the|for))$", re.I)
_TOWN = re.compile(rf".*, ?(?:{'|'.join([*states(), *states().values()])})", re.I)
# A payroll provider's code for its client, as in "0KX42 - Juniper Tile" or "Juniper Tile (4471)".
_CLIENT_CODE = re.compile(r"^\(?(?=\w*\d)\w{4,}(?:\) | ?[-\u2013] )| ?\((?=\w*\d)\w{4,}\)?$")


def person(span: Span) -> str | None:
    """Return the name that a span holds, less any title, which would show sex or marital status."""
    text = _JOINT.sub("", _TAG.sub("", span.text)).strip(" ,")
    if span.roles or span.text.endswith(":") or phrase("company").search(text) or _CITY.search(span.text):
        return None
    if title := phrase("title").match(text):
        text = text[title.end() :].lstrip(". ")
    capitals = text[:1].isupper() and text.split()[-1][:1].isupper()
    shaped = capitals and _NAME.fullmatch(text) and _TWO_WORDS.search(text)
    return text if shaped and not phrase("not_a_name").search(text) else None


def name_clue(sheet: Sheet, span: Span, label: Span | None, basis: Basis) -> Iterator[Clue]:
    span = _whole_name(sheet, span)
    if name := person(span):
        if _ENDS_IN_INITIAL.fullmatch(name) and sheet.next_line(span):
            # The family name may have wrapped, or be one letter long.
            basis = max(basis, Basis.GUESSED)
        family, comma, given = name.partition(",")
        turned = comma and given.strip(" .").lower() not in ("jr", "sr", "ii", "iii", "iv")
        value = f"{given.strip()} {family}" if turned else name
        yield sheet.clue("name", value, span.part(name), label, basis)


def names(sheet: Sheet, role: str, basis: Basis = Basis.LABELLED) -> Iterator[Clue]:
    for label in sheet.labelled(role):
        span = sheet.value_of(label, lambda span: person(_whole_name(sheet, span)) is not None)
        # An employee's number may come first.
        following = sheet.after(label)[:2]
        if (
            not span
            and following
            and "#" not in label.text
            and (number := re.match(r"\d{3,}\b ?", following[0].text))
        ):
            rest = following[0].text[number.end() :]
            span = following[0].part(rest) if rest and not phrase("street").search(rest) else following[-1]
        if span and label.text.endswith(":") and span in following:
            yield from name_clue(sheet, span, label, basis)
        elif span:
            # Without a colon, a label that we do not know looks like a name. So this one does not outrank
            # an addressee, and where the words beside and under the label could both be it, both are put up.
            # A borrower must still outrank an appraisal's client.
            rank = basis if role == "borrower" else max(basis, Basis.PLACED)
            close = [other for other in following[:1] if not other.roles and other.gap(label) < other.height]
            if close and close[0] is not span and not person(close[0]):
                # The label has its value beside it, so what is under it is the next label.
                rank = Basis.GUESSED
            for rival in dict.fromkeys([span, *following[:1]]):
                yield from name_clue(sheet, rival, label, rank)
    # With no colon, a label and its value can be one run of text. "Employee" also starts many a title.
    for span in sheet.spans[:60]:
        words = span.text.split()
        if span.roles or not 3 <= len(words) <= 8 or not words[-1][0].isupper():
            continue
        if size := next((n for n in (4, 3, 2, 1) if role in labels().get(key("".join(words[:n])), ())), None):
            sure = size > 1 or role == "borrower"
            name = span.part(" ".join(words[size:]))
            yield from name_clue(sheet, name, None, max(basis, Basis.PLACED if sure else Basis.GUESSED))


def addressees(sheet: Sheet) -> Iterator[list[Span]]:
    """Yield, for each postal address, the one or two lines over it, from the top down."""
    for span in sheet.spans:
        if len(span.text) > 30 and (whole := _ONE_LINE.match(span.text)) and _CITY.search(span.text):
            yield [span.part(whole[1])]
        if not _NUMBERED.match(span.text) or span.roles or not span.wordy:
            continue
        lines = [span, *islice(sheet.under(span, 1), 2)]
        if phrase("street").search(span.text) or any(_CITY.search(line.text) for line in lines):
            block: list[Span] = []
            for above in islice(sheet.over(span, 1.3), 2):
                # Over an address, "Odile Gross" is no hint at pay.
                line = replace(above, roles=NO_ROLES) if above.has("hinted") else above
                if line.roles or not line.wordy or _NUMBERED.match(line.text) or not _aligned(line, span):
                    break
                # The last line of another address may stand close above.
                if block and _CITY.search(line.text):
                    break
                block.insert(0, line)
            if block:
                yield block


def _aligned(a: Span, b: Span) -> bool:
    left, right = a.left - b.left, a.right - b.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 1.5 * b.height


def _joined(first: Span, second: Span) -> Span:
    space = "" if first.text.endswith("-") else " "
    text, right = f"{first.text}{space}{second.text}", max(first.right, second.right)
    return replace(first, text=text, right=right, bottom=second.bottom, score=first.score * second.score)


def _rest_of(sheet: Sheet, span: Span) -> Span | None:
    """Return the next line, unless it is plainly something else. It must hold nothing restricted."""
    rest = sheet.next_line(span)
    others = ("not_a_name", "title", "public_assistance", "payroll_provider", "street")
    if not rest or _TOWN.fullmatch(rest.text) or any(phrase(name).search(rest.text) for name in others):
        return None
    return rest


def _whole_name(sheet: Sheet, span: Span) -> Span:
    """Join a name that wraps after the family name's comma, or at a hyphen."""
    rest = _rest_of(sheet, span) if _HALF_A_NAME.fullmatch(span.text) else None
    return _joined(span, rest) if rest and not rest.roles else span


def uncoded(span: Span) -> Span:
    return span.part(_CLIENT_CODE.sub("", span.text) or span.text)


def employer_clues(sheet: Sheet, span: Span, label: Span | None, basis: Basis) -> Iterator[Clue]:
    """A firm's name may wrap. Where the next line may or may not be its end, it must be printed twice."""
    if not label:
        # The words that show it to be a firm may be on the second line.
        span = next((line for line in islice(sheet.over(span, 0.7), 1) if _starts(sheet, line, span)), span)
    span = uncoded(span)
    rest = None if _ends_in("legal_form", span) else _rest_of(sheet, span)
    if rest and (_UNFINISHED.search(span.text) or _ends_in("legal_form", rest)):
        span, rest = _joined(span, rest), None
    if not rest or rest.roles or (_ends_in("company", span) and not _ends_in("company", rest)):
        yield sheet.clue("employer", span.text, span, label, basis)
        return
    for reading in (_joined(span, rest), span):
        again = (o for o in sheet.spans if o.row != span.row and letters(o.text) == letters(reading.text))
        if any(reading is not span or not sheet.next_line(other) for other in again):
            yield sheet.clue("employer", reading.text, reading, label, basis)
            return
    likelier = _joined(span, rest) if _ends_in("company", rest) else span
    yield sheet.clue("employer", likelier.text, likelier, label, Basis.GUESSED)


def _starts(sheet: Sheet, line: Span, rest: Span) -> bool:
    plain = line.wordy and not line.roles and not phrase("not_a_name").search(line.text)
    labelled = any(other.has("employer") for other in sheet.before(line)[:1])
    return plain and labelled and _rest_of(sheet, line) is rest


def keep_apart(findings: Findings) -> None:
    """OCR easily makes "Employer" of "Employee", and then one party is read as both."""
    name, employer = findings.chosen.get("name"), findings.chosen.get("employer")
    if name and employer and name.identity == employer.identity:
        del findings.chosen["employer"]


def _ends_in(name: str, span: Span) -> bool:
    return bool(phrase(name).fullmatch(span.text.split()[-1].replace(".", "")))
