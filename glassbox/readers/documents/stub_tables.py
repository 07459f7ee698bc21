"""The amounts on a pay stub, by their row's label, their column's heading and their table's title."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, takewhile
from math import inf

from glassbox.readers.documents.clues import Basis, Clue
from glassbox.readers.documents.sheet import Sheet, is_amount
from glassbox.readers.documents.spans import Span
from glassbox.readers.documents.vocabulary import phrase

_COLUMNS = ("current", "ytd", "not_money", "amount")
_TITLES = ("earnings", "deductions", "additions", "not_withheld")
_WORDED = ("not_withheld", "deductions", "earnings")
# A label's role, and the fields that its amounts for this period and for the year belong to.
_FIELDS = {
    "gross_ytd": ("gross_ytd", "gross_ytd"),
    "gross": ("gross_pay", "gross_ytd"),
    "net": ("net_pay", None),
    "net_paid": ("net_pay", None),
    "withheld": ("withheld", None),
    "deductions": ("withheld", None),
    "additions": ("added", None),
    "imputed": ("imputed", None),
}

# An amount, whether it is for the year to date, and how we know.
Cell = tuple[Span, bool, Basis]


def amounts(sheet: Sheet) -> Iterator[Clue]:
    tables = _Tables(sheet)
    for label in sheet.spans:
        if not label.wordy:
            continue
        role = next((role for role in _FIELDS if role in label.roles), None)
        beside = sheet.beside(label)
        if not role and label.has("earnings") and beside and _heads_its_parts(sheet, label, beside[-1]):
            role = "gross"
        if role:
            cells = tables.across(label, beside) if beside else tables.down(label)
            yield from _named(sheet, label, role, cells)
        if beside and role in (None, "imputed", "additions") and not label.has("current", "ytd", "not_money"):
            yield from _in_table(sheet, tables, label, beside)


def _heads_its_parts(sheet: Sheet, label: Span, last: Span) -> bool:
    """Say whether a line is the total of the lines that are indented under it."""
    parts = takewhile(lambda span: span.left > label.left + label.height / 2, sheet.under(label))
    cells = [cell.amount or 0 for part in parts for cell in sheet.beside(part)[-1:]]
    return bool(cells) and sum(cells) == last.amount


def _named(sheet: Sheet, label: Span, role: str, cells: list[Cell]) -> Iterator[Clue]:
    for span, for_year, basis in cells:
        assert span.amount is not None
        # A lone net pay is this period's, though it may be set under the column for the year.
        if role == "net" and for_year and len(cells) == 1:
            for_year, basis = False, Basis.GUESSED
        if role == "net_paid":
            basis = Basis.GUESSED
        if field := _FIELDS[role][for_year]:
            value = abs(span.amount) if field == "withheld" else span.amount
            yield sheet.clue(field, value, span, label, basis)


def _in_table(sheet: Sheet, tables: "_Tables", label: Span, beside: list[Span]) -> Iterator[Clue]:
    title = tables.title(label, beside[-1])
    if not title or title.has("not_withheld"):
        return
    end = tables.end(title)
    for span, for_year, basis in tables.across(label, [span for span in beside if span.left < end]):
        assert span.amount is not None
        if title.has("earnings") and (label.has("total") or label.text == title.text):
            field = "gross_ytd" if for_year else "gross_pay"
            yield sheet.clue(field, span.amount, span, label, max(basis, Basis.PLACED))
        elif title.has("earnings"):
            yield sheet.clue("earned_ytd" if for_year else "earned", span.amount, span, None, basis)
        elif for_year:
            continue
        elif (title.has("additions") and span.amount >= 0) or span.text.startswith("+"):
            yield sheet.clue("added", span.amount, span, None, basis)
        elif label.has("total"):
            yield sheet.clue("withheld", abs(span.amount), span, label, basis)
        else:
            # A deduction's name can show a faith, an illness or a child, so it is not quoted.
            clue = sheet.clue("deducted", span.amount, span, None, basis)
            yield clue._replace(group=(sheet.page.number, title.row, round(title.left)))


class _Tables:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.headings = self._upward(sheet.labelled(*_COLUMNS))
        # "Gross pay" is a table's title only where it names no amount.
        titles = [
            t for t in sheet.labelled(*_TITLES) if not (t.has("gross") and sheet.value_of(t, is_amount))
        ]
        self.titles = self._upward([*titles, *self._unknown_titles()])
        self.nets = sheet.labelled("net")

    def _upward(self, labels: list[Span]) -> list[Span]:
        """Return those labels that name no amount on their own line, from the bottom up."""
        found = [label for label in labels if not self.sheet.beside(label)]
        return sorted(found, key=lambda label: (-label.row, label.left))

    def _unknown_titles(self) -> Iterator[Span]:
        """Tell by its words what a table is, where unknown words lead its row of headings."""
        for number in {heading.row for heading in self.headings}:
            for span, following in pairwise(self.sheet.rows[number]):
                if not span.roles and following.has(*_COLUMNS) and len(span.text) < 40:
                    kinds = (kind for kind in _WORDED if phrase(kind).search(span.text))
                    yield from (replace(span, roles=frozenset([kind])) for kind in islice(kinds, 1))

    def title(self, label: Span, last: Span) -> Span | None:
        """Return the title of the table that a row is in. Some stand in the margin, to its left."""
        before = self.sheet.before(label)
        # A row may have two cells of words, as in "Federal tax | Married | 95.00".
        if before and before[0].wordy and not before[0].roles and not label.roles:
            own = self._title_over(label, last, before[0].right)
            return own or self._title_over(before[0], last, before[1].right if before[1:] else -inf)
        return self._title_over(label, last, before[0].right if before else -inf)

    def _title_over(self, label: Span, last: Span, start: float) -> Span | None:
        for title in self.titles:
            margin = 12 * label.height if title.has("earnings", "deductions") else 0
            within = start < (title.left + title.right) / 2 and label.left - margin < title.right
            if title.row < label.row and within and title.left < last.right:
                # What follows net pay is where it was sent.
                closed = any(title.row < net.row < label.row and net.gap(label) < 0 for net in self.nets)
                return None if closed and not title.has("additions") else title
        return None

    def end(self, title: Span) -> float:
        """Return where the earnings end. One row of totals may run on under the deductions beside them."""
        others = [
            t for t in self.titles if t.row == title.row and t.left > title.left and t.has("deductions")
        ]
        return others[0].left if others and title.has("earnings") else inf

    def heading(self, span: Span) -> Span | None:
        """Return the nearest heading above. Where headings wrap, the one right over the amount is meant."""
        near = [h for h in self.headings if h.row < span.row and h.gap(span) < 1.5 * span.height]
        level = [h for h in near if near[0].middle - h.middle < 1.6 * h.height]
        return min(level, key=lambda h: (max(0, h.gap(span)), -h.row, h.gap(span)), default=None)

    def across(self, label: Span, row: list[Span]) -> list[Cell]:
        """Tell this period from the year in a row of amounts, passing over hours and rates."""
        headed = [(span, self.heading(span)) for span in row]
        if len(row) == 1 and label.roles and (label.text.endswith(":") or not headed[0][1]):
            return [(row[0], self._under_year(label), Basis.LABELLED)]
        money = [(span, h) for span, h in headed if not (h and h.has("not_money") and "$" not in span.text)]
        if len(money) > 2:
            money = [(span, h) for span, h in money if h and h.has("current", "ytd")] or money
        times = [_time(h) or self._time_over(h) if len(money) == 1 else _time(h) for _, h in money]
        if len(money) == 2 and times[0] != "ytd" and times[1] != "current":
            basis = Basis.LABELLED if any(times) else Basis.PLACED
            return [(money[0][0], False, basis), (money[1][0], True, basis)]
        if len(money) == 1 and not times[0]:
            return [(money[0][0], False, Basis.PLACED)]
        if len(set(times)) == len(times):
            return [
                (span, time == "ytd", Basis.LABELLED)
                for (span, _), time in zip(money, times, strict=True)
                if time
            ]
        return [(span, bool(i), Basis.GUESSED) for i, (span, _) in enumerate(money[-2:])]

    def _under_year(self, label: Span) -> bool:
        """Say whether a label is in a list that "Year to date" heads."""
        for span in islice(self.sheet.over(label), 8):
            if not self.sheet.beside(span):
                return span.has("ytd")
        return False

    def _time_over(self, heading: Span | None) -> str | None:
        """Read "Current" or "YTD" from over a group of columns. It stands at their start or their middle."""
        if not heading:
            return None
        above = [
            h for h in self.headings if _time(h) and 0 < heading.middle - h.middle < 2.5 * heading.height
        ]
        return _time(max((h for h in above if h.left < heading.right), key=lambda h: h.left, default=None))

    def down(self, label: Span) -> list[Cell]:
        """Read a summary whose labels head its columns. Its rows, if it has two, say which is which."""
        line = self.sheet.line(label)
        timed = [heading for heading in line if heading.left > label.right and _time(heading)]
        if label.has("net") and timed:
            under = [(next(self.sheet.under(heading), heading), _time(heading)) for heading in timed[:2]]
            return [(span, time == "ytd", Basis.PLACED) for span, time in under if is_amount(span)]
        # "Deductions" heads a column of items, unless it stands in a summary.
        summary = any(other.has("net", "gross_ytd") for other in line)
        if label.has("deductions", "additions", "imputed") and not summary:
            return []
        cells: list[Cell] = []
        # So does "Gross wages", beside "Hours".
        basis = (
            Basis.PLACED if summary or not any(other.has("not_money") for other in line) else Basis.GUESSED
        )
        for span in takewhile(is_amount, islice(self.sheet.under(label), 3)):
            stub = self.sheet.row_label(span)
            if time := _time(stub):
                cells.append((span, time == "ytd", Basis.LABELLED))
            elif not cells:
                cells.append((span, False, basis))
        # A label may be a caption under its amount.
        over = filter(is_amount, islice(self.sheet.over(label, 1.2), 1))
        return cells or [(span, False, Basis.GUESSED) for span in over if not self.sheet.row_label(span)]


def _time(label: Span | None) -> str | None:
    return next((time for time in ("ytd", "current") if label and time in label.roles), None)
