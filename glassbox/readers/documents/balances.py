"""The summaries on a statement's page: a list from opening to closing balance, or a table of accounts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice

from glassbox.readers.documents.clues import Clue
from glassbox.readers.documents.sheet import Sheet, is_amount
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import phrase

_FIELDS = {
    "beginning": "beginning_balance",
    "total_beginning": "beginning_balance",
    "ending": "ending_balance",
    "total_ending": "ending_balance",
    "deposits": "deposits",
    "interest": "deposits",
    "withdrawals": "withdrawals",
    "fees": "withdrawals",
}
_OPENING, _CLOSING = ("beginning", "total_beginning"), ("ending", "total_ending")
_TOTALS = ("total", "total_beginning", "total_ending")
_DAY = re.compile(r"\d\d?[/-]\d\d?|[A-Z][A-Za-z]{2}\.? ?\d\d?")
MARKS = {
    "title_kind": re.compile("checking|savings", re.I),
    "title_number": re.compile(r"(?!19|20)\d{4}$"),
}

# A field, its amount, and the label that names it.
Entry = tuple[str, Span, Span]


def summaries(sheet: Sheet) -> Iterator[Clue]:
    """Yield each summary's clues under one `group`, with a clue `whole` if it is of all the accounts."""
    for number, (entries, whole) in enumerate([*_lists(sheet), *_tables(sheet)]):
        group = (sheet.page.number, number)
        yield from (clue._replace(group=group) for clue in _title(sheet, entries[0][2]))
        if _is_named(sheet, entries[0][1]):
            yield sheet.clue("named", "", entries[0][1], None)._replace(group=group)
        for field, span, label in entries:
            assert span.amount is not None
            value = abs(span.amount) if field == "withdrawals" else span.amount
            clue = sheet.clue(field, value, span, label)
            yield clue._replace(group=group)
            if whole:
                yield clue._replace(field="whole", group=group)


def _title(sheet: Sheet, opening: Span) -> Iterator[Clue]:
    """Yield what the line over a list says of its account, to tell it from another with the same balances."""
    if sheet.beside(opening) and (span := next(sheet.over(opening), None)) and not sheet.beside(span):
        for field, pattern in MARKS.items():
            if phrase("deposit_account").search(span.text) and len(found := pattern.findall(span.text)) == 1:
                yield sheet.clue(field, found[0].lower(), span.part(found[0]), None)


def _is_named(sheet: Sheet, first: Span) -> bool:
    """Say whether a balance's own line, or the nearest title over it, calls it a deposit account."""
    for row in [sheet.line(first), *sheet.rows[max(0, first.row - 5) : first.row][::-1]]:
        words = " ".join(span.text for span in row if len(span.text) < 60)
        if row[0].row < first.row - 1 and any(span.has(*_CLOSING) for span in row):
            return False
        if (first in row or not any(map(is_amount, row))) and phrase("deposit_account").search(words):
            return True
    return False


def _field(label: Span) -> str | None:
    return next((field for role, field in _FIELDS.items() if role in label.roles), None)


def _lists(sheet: Sheet) -> Iterator[tuple[list[Entry], bool]]:
    ends = [(label, row) for label in sheet.labelled(*_OPENING, *_CLOSING) if (row := sheet.beside(label))]
    dated = [(label, row) for label in sheet.labelled("balance") if (row := sheet.beside(label))]
    if not ends and len(dated) == 2:
        # "Balance on March 1" and "Balance on March 31".
        roles = (frozenset([role, "hinted"]) for role in ("beginning", "ending"))
        ends = [(replace(label, roles=role), row) for (label, row), role in zip(dated, roles, strict=True)]
    ends.sort(key=lambda end: (end[0].row, end[0].left))
    while ends:
        label, row = ends.pop(0)
        entries: list[Entry] = [(_field(label) or "", row[0], label)]
        closings = [end for end in ends if end[0].has(*_CLOSING)] if label.has(*_OPENING) else []
        aligned = [end for end in closings if end[0].gap(label) < 0]
        for closing, closing_row in (aligned or closings)[:1]:
            ends.remove((closing, closing_row))
            change = Decimal(closing_row[0].amount or 0) - (row[0].amount or 0)
            flows = _between(sheet, label, row[0], closing) or _footer(sheet, closing, change)
            entries += [("ending_balance", closing_row[0], closing), *flows]
        if not (_is_loan(sheet, label) or _has_loan_terms(sheet, label, entries)):
            yield entries, label.has(*_TOTALS)


def _between(sheet: Sheet, opening: Span, first: Span, closing: Span) -> list[Entry]:
    """Return a summary's flows. A list of transactions is not one: it has dates and a running balance."""
    if opening.gap(closing) >= 0:
        labels = sheet.labelled("deposits", "withdrawals", "fees", "interest")
        near = [label for label in labels if opening.row <= label.row <= closing.row + 1]
        return [(_field(label) or "", row[0], label) for label in near if (row := sheet.beside(label))]
    flows: list[Entry] = []
    for span in (span for row in sheet.rows[opening.row + 1 : closing.row] for span in row):
        if is_amount(span) and span.gap(first) < span.height and (label := sheet.row_label(span)):
            field = _flow(label, span)
            if not (field or span.amount):
                continue
            if not field or sheet.beside(label)[:1] != [span]:
                return []
            flows.append((field, span, label))
    return list(_outermost(flows)) if len(flows) < 12 else []


def _size(span: Span) -> Decimal:
    return abs(span.amount or Decimal(0))


def _outermost(flows: list[Entry]) -> Iterator[Entry]:
    """Pass over the indented lines that only break down the line above them."""
    while flows:
        (field, span, label), *flows = flows
        yield field, span, label
        indent = label.left + label.height / 2
        size = [*(kind == field and name.left > indent for kind, _, name in flows), False].index(False)
        if sum(_size(part) for _, part, _ in flows[:size]) == _size(span):
            flows = flows[size:]


def _footer(sheet: Sheet, closing: Span, change: Decimal) -> list[Entry]:
    """Return the totals under a list of transactions, if they account for the change in its balance."""
    flows = [
        (_field(label) or "", row[0], label)
        for label in sheet.labelled("deposits", "withdrawals")
        if 0 < label.row - closing.row <= 2 and (row := sheet.beside(label))
    ]
    net = sum(_size(span) if field == "deposits" else -_size(span) for field, span, _ in flows)
    return flows if net == change else []


def _flow(label: Span, span: Span) -> str | None:
    if (span.amount or 0) < 0 or label.has("withdrawals", "fees") or label.text.startswith("-"):
        return "withdrawals"
    if label.has("deposits", "interest") or "+" in span.text + label.text[:1]:
        return "deposits"
    worded = {"withdrawals": phrase("money_out"), "deposits": phrase("money_in")}
    return next((field for field, words in worded.items() if words.search(label.text)), None)


def _is_loan(sheet: Sheet, label: Span) -> bool:
    """A credit union's statement sums up the member's loans in the same words as the deposits."""
    for row in sheet.rows[max(0, label.row - 3) : label.row + 1][::-1]:
        text = " ".join(span.text for span in row if span.left < label.right)
        if phrase("deposit_account").search(text) or (row[0].row < label.row and any(map(is_amount, row))):
            return False
        if len(text) < 60 and phrase("loan_account").search(text):
            return True
    return False


def _has_loan_terms(sheet: Sheet, opening: Span, entries: list[Entry]) -> bool:
    """A loan may be titled only by what it bought. Its terms then head its columns or follow its balances."""
    above = [row for row in sheet.rows[max(0, opening.row - 2) : opening.row] if not any(map(is_amount, row))]
    headings = " ".join(span.text for row in above for span in row)
    last = max(label.row for _, _, label in entries)
    notes = " ".join(span.text for row in sheet.rows[last + 1 : last + 2] for span in row)
    text = f"{headings} {notes}"
    # What follows may instead be the title of a loan's own part.
    titled = phrase("deposit_account").search(headings) or phrase("loan_account").search(notes)
    return not titled and bool(phrase("loan_terms").search(text))


def _tables(sheet: Sheet) -> Iterator[tuple[list[Entry], bool]]:
    for closing in sheet.labelled(*_CLOSING, "balance"):
        headings = [other for other in sheet.line(closing) if other.wordy]
        columns = {other: field for other in headings if (field := _field(other))}
        # A running balance has dates down its side, and a bare "Balance" yields to "Ending balance".
        running = any(re.search(r"(?<!to.)\bdate\b", other.text.lower()) for other in headings)
        if (
            running
            or any(phrase("loan_terms").search(other.text) for other in headings)
            or sheet.beside(closing)
            or (closing not in columns and "ending_balance" in columns.values())
        ):
            continue
        columns[closing] = "ending_balance"
        for row in _body(sheet, closing):
            cells = {min(headings, key=span.gap): span for span in row if is_amount(span)}
            whole = any(span.has(*_TOTALS) for span in (*row, closing))
            if closing in cells and (whole or _is_deposit(row, named=closing.has("balance"))):
                yield [(columns[h], span, h) for h, span in cells.items() if h in columns], whole
            if whole:
                break


def _is_deposit(row: list[Span], *, named: bool) -> bool:
    """Say whether a table's row is one deposit account. With `named`, its name must say so."""
    words = " ".join(span.text for span in row if not is_amount(span))
    # A row that starts with a date is a day's balance.
    if row[0].day or _DAY.fullmatch(row[0].text):
        return False
    # "Total checking" is a subtotal, unless it is an account of that name and has a number.
    if words.lower().startswith("total") and not re.search(r"\d", words):
        return False
    return not phrase("loan_account").search(words) and bool(
        not named or phrase("deposit_account").search(words)
    )


def _body(sheet: Sheet, heading: Span) -> Iterator[list[Span]]:
    """Yield the lines under a heading that have an amount in its column."""
    for span in islice(sheet.under(heading, 3.5), 20):
        line = sheet.line(span)
        listed = any(other.has(*_OPENING, *_CLOSING) and not other.has(*_TOTALS) for other in line)
        if listed or span.roles or (span.wordy and len(span.text) > 12):
            return
        if is_amount(span):
            yield line
