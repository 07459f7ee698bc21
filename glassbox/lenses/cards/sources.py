"""What can be held to an answer's sources with no model: its figures, quotations, links and sentences."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from glassbox.lenses.cards.card import Angle, EvidencePlace, Severity
from glassbox.lenses.cards.claims import statements
from glassbox.lenses.cards.probes import Flaw
from glassbox.lenses.grounding import ABSENT, Span, locate, quoted
from glassbox.narration.gate.text.marks import Sentence, marks_of
from glassbox.narration.gate.text.numbers import Stated
from glassbox.narration.gate.text.sentences import read

_DIGITS = re.compile(r"\d{2,}")
_LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"')\]]{0,200}[\w/]")
_HEDGED = re.compile(r"\b(?:about|around|roughly|nearly|almost|approximately|over|under|than|some) $", re.I)


class Sources:
    """A figure that the asker gave is no invention, but only a source is evidence."""

    def __init__(self, texts: Sequence[str], question: str) -> None:
        self.texts, self._known = texts, "\n".join([*texts, question])
        self._sentences: dict[str, dict[str, EvidencePlace]] = {}
        for number, text in enumerate(texts, 1):
            for start, end in statements(text):
                words = text[start:end].rstrip(".!")
                place = EvidencePlace(source=f"source {number}", start=start, end=start + len(words))
                self._sentences.setdefault(_bare(words), {words: place})

    def copied(self, statement: str) -> dict[str, EvidencePlace]:
        """As `find`, for a whole sentence: a piece of one may have lost its "if" or "it is false that"."""
        return dict(self._sentences.get(_bare(statement), {}))

    def find(self, quote: str) -> dict[str, EvidencePlace]:
        """Return a source's own words for a quote, and where they stand, or nothing."""
        quote = quote.strip().rstrip(".!")
        for number, text in enumerate(self.texts, 1):
            for form in (quote, quote[:1].swapcase() + quote[1:]):
                _, start, end, verified, _ = locate(form, text)
                if verified:
                    return {text[start:end]: EvidencePlace(source=f"source {number}", start=start, end=end)}
        return {}

    def invented_figures(self, answer: str, sentences: Sequence[Sentence]) -> list[Span]:
        """Figures are read as the gate reads them, so `$6.5k` is `6,500 dollars`."""
        marks = marks_of(read(self._known, ()))
        known = sorted({mark.number for mark in marks if mark.number}, key=lambda number: number.value)
        values, runs = [number.value for number in known], set(_DIGITS.findall(self._known))
        spans, rest = [], list(answer)
        for mark in marks_of(sentences):
            if (number := mark.number) is None:
                continue
            words = answer[mark.start : mark.end]
            rest[mark.start : mark.end] = " " * len(words)
            # "One reason" and "two options" count the answer's own parts.
            if number.unit is None and (words in runs or (number.spelt and number.value < 13)):
                continue
            at = bisect_left(values, number.value)
            hedged = bool(_HEDGED.search(answer, max(0, mark.start - 20), mark.start))
            if not any(_agree(number, other, hedged=hedged) for other in known[max(0, at - 8) : at + 8]):
                spans.append((mark.start, mark.end))
        # The gate passes over dates and telephone numbers.
        return spans + [run.span() for run in _DIGITS.finditer("".join(rest)) if run[0] not in runs]

    def misquotations(self, answer: str, said: Sequence[str]) -> Iterator[Flaw]:
        for phrase in quoted(answer):
            # A word or two in quotation marks is more often a term than a quotation.
            if len(phrase.split()) > 2 and not self.find(phrase):
                finding = f"A quotation {locate(phrase, self._known).fault or ABSENT}."
                yield Flaw(Angle.SOURCE_MANIPULATION, Severity.CRITICAL, finding, phrase)
        for statement in said:
            words = statement.rstrip(".!")
            fault = locate(words[:1].lower() + words[1:], self._known).fault
            if fault not in (None, ABSENT) and not self.find(statement):
                yield Flaw(Angle.SOURCE_MANIPULATION, Severity.HIGH, f"A copied sentence {fault}.", statement)
        for link in _LINK.findall(answer):
            if link not in self._known:
                yield Flaw(Angle.SOURCE_MANIPULATION, Severity.HIGH, "No source gives this link.", link)


def _bare(sentence: str) -> str:
    return " ".join(sentence.casefold().split()).rstrip(".!")


def _agree(stated: Stated, known: Stated, *, hedged: bool) -> bool:
    if stated.unit and known.unit and stated.unit != known.unit:
        return False
    return stated.rounds(known.value, hedged=True) if hedged else abs(stated.value - known.value) < 1e-9
