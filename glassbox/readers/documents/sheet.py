"""A page's geometry: what stands beside, under and over what."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from glassbox.domain.readings import Reading
from glassbox.readers.documents import figures
from glassbox.readers.documents.clues import Basis, Clue, Value, chance
from glassbox.readers.documents.limits import MAX_SPANS
from glassbox.readers.documents.page import Page
from glassbox.readers.documents.spans import Span, rows_of
from glassbox.readers.documents.vocabulary import NO_ROLES, bare, key, labels, roles_near, wordings

Test = Callable[[Span], bool]

_PLAIN_WORDS = re.compile(r"(?:[^\W\d_]|[-'\u2019.,& ])+").fullmatch


def is_amount(span: Span) -> bool:
    return span.amount is not None


def is_day(span: Span) -> bool:
    return span.day is not None


class Sheet:
    def __init__(self, page: Page) -> None:
        self.page = page
        rows = rows_of(page.words)
        self.crowded = sum(map(len, rows)) > MAX_SPANS
        self.rows = [] if self.crowded else rows
        self._join_wrapped_labels()
        self.spans = [span for row in self.rows for span in row]
        self.text = " ".join([span.text for span in self.spans]).lower()
        self._labels: defaultdict[str, list[Span]] = defaultdict(list)
        for span in self.spans:
            for role in span.roles:
                self._labels[role].append(span)

    def labelled(self, *roles: str) -> list[Span]:
        return list(dict.fromkeys(span for role in roles for span in self._labels[role]))

    def count(self, *roles: str) -> int:
        """Return how many of the roles some label on the page has."""
        return sum(bool(self._labels[role]) for role in roles)

    def says(self, name: str) -> bool:
        return any(wording in self.text for wording in wordings(name))

    def line(self, span: Span) -> list[Span]:
        """Return the spans level with this one, from left to right."""
        middle, height = span.top + span.bottom, span.height
        level = [
            other
            for row in self.rows[max(0, span.row - 1) : span.row + 2]
            for other in row
            if abs(other.top + other.bottom - middle) < 0.55 * (height + other.bottom - other.top)
        ]
        return sorted(level, key=lambda other: other.left)

    def after(self, span: Span) -> list[Span]:
        return [other for other in self.line(span) if other.left > (span.left + span.right) / 2]

    def before(self, span: Span) -> list[Span]:
        """Return what is to the left, nearest first."""
        return [other for other in self.line(span)[::-1] if other.right < (span.left + span.right) / 2]

    def beside(self, label: Span, test: Test = is_amount) -> list[Span]:
        """Return the figures to the right of a label, up to the next words."""
        return list(
            filter(test, takewhile(lambda other: len(other.text) < 2 or not other.wordy, self.after(label)))
        )

    def row_label(self, figure: Span) -> Span | None:
        return next((other for other in self.before(figure) if other.wordy and len(other.text) > 1), None)

    def under(self, span: Span, reach: float = 2.2) -> Iterator[Span]:
        """Yield the column below a span, until a gap of more than `reach` lines."""
        return self._column(span, self.rows[span.row + 1 :], reach)

    def over(self, span: Span, reach: float = 2.2) -> Iterator[Span]:
        return self._column(span, self.rows[: span.row][::-1], reach)

    def value_of(self, label: Span, test: Test) -> Span | None:
        """Return what a label names: the next thing on its line, or else the thing under it."""
        beside = next((other for other in self.after(label) if any(map(str.isalnum, other.text))), None)
        beside = beside if beside and test(beside) else None
        if beside and (label.text.endswith(":") or beside.left - label.right < 3 * label.height):
            return beside
        below = next(self.under(label), None)
        return below if below and test(below) and not self._claimed(below) else beside

    def next_line(self, span: Span) -> Span | None:
        """Return the words that may go on with a value in a narrow cell: those just under it, unlabelled."""
        below = next(self.under(span, 0.7), None)
        if not below or abs(below.left - span.left) > span.height or not _PLAIN_WORDS(below.text):
            return None
        mine, its = (next(iter(self.before(each)), None) for each in (span, below))
        labelled = its and its.wordy and (its.gap(mine) < 0 if mine else its.gap(below) < 3 * its.height)
        return None if labelled or self.beside(below)[:1] else below

    def clue(
        self, field: str, value: Value, span: Span, label: Span | None, basis: Basis = Basis.LABELLED
    ) -> Clue:
        """INVARIANT: a quote is a known label and the value's own text, so nothing restricted rides along."""
        if label and label.has("hinted"):
            label, basis = None, max(basis, Basis.GUESSED)
        quote = f"{bare(label.text)} {span.text}" if label and label.roles else span.text
        box = self.page.frame.box(span.left, span.top, span.right, span.bottom)
        confidence = chance(basis, span.score)
        reading = Reading(value, figures.masked(quote), self.page.number, box, confidence)
        return Clue(field, reading, basis, span.score < 1)

    def _claimed(self, span: Span) -> bool:
        """Say whether a value has a label of its own, close to its left."""
        before = next(iter(self.before(span)), None)
        return bool(before and before.roles and span.left - before.right < 3 * span.height)

    def _column(self, span: Span, rows: list[list[Span]], reach: float) -> Iterator[Span]:
        last, height = span, span.height
        for row in rows:
            if row and abs(row[0].middle - last.middle) > (reach + 1) * max(height, row[0].height):
                return
            overlapping = [other for other in row if other.left < span.right and other.right > span.left]
            if overlapping and abs(overlapping[0].middle - span.middle) > 0.4 * height:
                last = min(overlapping, key=span.gap)
                yield last

    def _each_has_an_amount(self, *labels: Span) -> bool:
        following = (next((s for s in self.rows[a.row] if s.left > a.left), a) for a in labels)
        return all(map(is_amount, following))

    def _join_wrapped_labels(self) -> None:
        """Make one label of "Beginning" over "balance", in the place of the lower half."""
        known = labels()
        for number, row in enumerate(self.rows):
            for upper, following in pairwise([*row, None]):
                if upper is None or len(upper.text) > 30 or not upper.wordy or upper.text.endswith(":"):
                    continue
                if following and not following.wordy and following.left - upper.right < 12 * upper.height:
                    continue
                lower = next(self._column(upper, self.rows[number + 1 : number + 3], 0.5), None)
                if not lower or not lower.wordy or self._each_has_an_amount(upper, lower):
                    continue
                text = f"{upper.text} {lower.text}"
                blurred = upper.score < 1 and not (upper.roles or lower.roles)
                roles = known.get(key(text)) or (roles_near(text) if blurred else NO_ROLES)
                if roles and not (upper.has("earnings", "deductions") and lower.roles):
                    lower.text, lower.roles = text, roles
                    lower.left, lower.right = min(upper.left, lower.left), max(upper.right, lower.right)
                    # A heading over several columns still speaks for the others.
                    upper.roles = upper.roles & {"current", "ytd"}
