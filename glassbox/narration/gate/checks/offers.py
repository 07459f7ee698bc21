"""A counteroffer is an approval of other terms, so the words that make it are held to that approval."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from glassbox.domain.findings import Outcome
from glassbox.domain.money import Unit
from glassbox.domain.plans import Counteroffer, Recourse
from glassbox.engine.dossier import Dossier
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.marks import Mark, Sentence, tags_of
from glassbox.narration.gate.text.numbers import DAYS
from glassbox.narration.gate.truth.record import Record

_OFFERS = re.compile(
    r"\bwe (can|are able to|(are|would be) (pleased|happy|glad) to|would like to|are)"
    r"( ,)?( \w+ ,| instead| still)?"
    r" (offer|offering|lend|approve|do|finance|make \w+ loan)\b(?! (is|you is)\b)"
)
_NAMES_IT = re.compile(r"\b(counter ?offer|(this|that|our|the) offer)\b|^counter\b")
_IN_PLACE_OF = re.compile(r"(instead of|than|in place of|not)( the| your)? $", re.IGNORECASE)
_A_LIMIT = re.compile(r"\b(than|what|most|maximum|up to|limit|not)\b")


class Stretch(NamedTuple):
    """Words that make an offer, or go on about one."""

    start: int
    end: int
    marks: list[Mark]


def find_offers(sentences: Sequence[Sentence], record: Record) -> Iterator[Stretch]:
    offer, open_ = record.dossier.recourse.counteroffer, False
    for sentence in sentences if record.verdict.outcome is Outcome.DENY else ():
        first = next((c for c in sentence.clauses if c and _offers(c, sentence, real=bool(offer))), None)
        goes_on = open_ and not sentence.tags & {"lever", "option", "deny", "cause", "limit", "must"}
        if not first and goes_on and (sentence.tags & {"number", "need", "provide"} or sentence.item):
            first = sentence.clauses[0]
        if open_ := bool(first):
            marks = [mark for mark in sentence.marks if first and mark.start >= first[0].start]
            turn = next(
                (m for m in marks[1:] if m.tags & {"but", "cause", "or"} and _turns(m, sentence)), None
            )
            start = sentence.words_beside(marks[0])[0].start
            end, open_ = (turn.start, False) if turn else (sentence.words[-1].end, True)
            yield Stretch(start, end, [mark for mark in marks if mark.start < end])


def _offers(clause: list[Mark], sentence: Sentence, *, real: bool) -> bool:
    words = " ".join(word.text for word in sentence.words_beside(clause[0]))
    later = [mark for mark in sentence.marks if mark.start >= clause[0].start]
    if _NAMES_IT.search(words):
        return "not" not in tags_of(clause) and (real or ("counter" in words and "offer" in words))
    priced = any(m.unit in (Unit.MONEY, Unit.MONTHS) for m in later)
    if not priced or not (found := _OFFERS.search(words)):
        return False
    lead = words[: found.end()] + re.split(r"\d", words[found.end() :])[0]
    return not (
        _A_LIMIT.search(lead) or "if" in sentence.tags or "lever" in tags_of(sentence.before(clause[0]))
    )


def _turns(mark: Mark, sentence: Sentence) -> bool:
    """Say whether what follows is about the denial again, or about a plan."""
    rest = tags_of([mark, *sentence.after(mark)])
    return bool(rest & {"cause", "lever", "deny", "not", "too_high", "too_low"})


def apart(text: str, offers: Sequence[Stretch]) -> tuple[str, str]:
    """Return the offers and the rest, each with blanks for the other, so that every word keeps its place."""
    offered, rest = [" "] * len(text), list(text)
    for start, end, marks in offers:
        offered[start : end + 1], rest[start:end] = f"{text[start:end]}.", " " * (end - start)
        for mark in marks:
            # Elsewhere, "we can offer" and "we can do" open a limit.
            if "range" in mark.tags or _OFFERS.fullmatch(text[mark.start : mark.end].lower()):
                offered[mark.start : mark.end] = " " * (mark.end - mark.start)
    return "".join(offered), "".join(rest)


def as_approval(dossier: Dossier, offer: Counteroffer) -> Dossier:
    amount, _, months, _ = offer.verdict.terms
    terms = {"loan_amount": amount, "term_months": Decimal(months or 0)}
    facts = {key: fact._replace(value=terms.get(key, fact.value)) for key, fact in dossier.facts.items()}
    review = dossier.review._replace(final=offer.verdict)
    return dossier._replace(facts=facts, review=review, recourse=Recourse("none", (), (), ()))


def is_excused(fault: Fault, mark: Mark, text: str, record: Record, offer: Counteroffer) -> bool:
    """Beside an offer may stand how long it is open, and the request that it takes the place of."""
    if fault.kind is Kind.OUTCOME:
        return text[mark.start : mark.end].endswith("open")
    if fault.kind is not Kind.FIGURE or not mark.number:
        return False
    if mark.unit == DAYS:
        return mark.number.value == offer.valid_days
    requested = (record.verdict.terms.amount, record.verdict.terms.term_months)
    return mark.number.value in requested and bool(
        _IN_PLACE_OF.search(text, max(0, mark.start - 24), mark.start)
    )
