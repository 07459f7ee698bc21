"""The gate: a check on any free text about a decision, which uses no model.

`text` reads the words by the `vocabulary`, `truth` says what is so, `figures` matches the numbers of the one
to the other, and `checks` find the faults.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from glassbox.domain.findings import Outcome
from glassbox.domain.narration import Speaker
from glassbox.engine.dossier import Dossier
from glassbox.narration.gate.checks.advice import check_advice
from glassbox.narration.gate.checks.directions import check_directions
from glassbox.narration.gate.checks.findings import check_finding
from glassbox.narration.gate.checks.forbidden import check_places, check_words
from glassbox.narration.gate.checks.mentions import rules_spoken_of
from glassbox.narration.gate.checks.offers import Stretch, apart, as_approval, find_offers, is_excused
from glassbox.narration.gate.checks.omissions import check_omissions
from glassbox.narration.gate.checks.outcomes import check_outcome
from glassbox.narration.gate.checks.promises import check_promises
from glassbox.narration.gate.checks.reasons import check_reasons
from glassbox.narration.gate.checks.strangers import check_strangers
from glassbox.narration.gate.figures.bands import mark_bands
from glassbox.narration.gate.figures.meanings import Meanings, match_figures
from glassbox.narration.gate.problems import Check, Fault, HouseRules, Kind, TextProblem, merged
from glassbox.narration.gate.text.marks import Sentence
from glassbox.narration.gate.text.moves import mark_moves
from glassbox.narration.gate.text.sentences import read
from glassbox.narration.gate.truth.quantities import quantities_of
from glassbox.narration.gate.truth.record import Record

__all__ = [
    "MAX_CHARACTERS",
    "Check",
    "HouseRules",
    "Kind",
    "Reading",
    "TextProblem",
    "check",
    "check_reading",
    "rules_named",
]

MAX_CHARACTERS = 20_000


class Reading:
    """A text as one speaker's words on a decision. It is read once, however many ask about it."""

    def __init__(self, dossier: Dossier, text: str, speaker: Speaker = Speaker.EXPLANATION) -> None:
        self.text, self.record = text, Record(dossier, speaker)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return read(self.text, self.record.lexicons)

    @cached_property
    def figures(self) -> tuple[Meanings, list[Fault]]:
        """Match the figures. This also marks the levers and the review bands in `sentences`."""
        mark_moves(self.sentences)
        mark_bands(self.sentences, self.record)
        return match_figures(self.sentences, quantities_of(self.record))


def check(
    dossier: Dossier, text: str, speaker: Speaker = Speaker.EXPLANATION, house: HouseRules | None = None
) -> Check:
    """Hold a text to what `speaker` found. Problems come in the text's order, then what it leaves out."""
    return check_reading(Reading(dossier, text, speaker), house)


def check_reading(reading: Reading, house: HouseRules | None = None) -> Check:
    text = reading.text
    # House rules are for what an applicant reads, and not for an agent's notes to staff.
    own = house(text[:MAX_CHARACTERS]) if house and reading.record.for_applicant else ()
    faults = merged([*_faults(reading), *own])
    return Check(tuple(TextProblem(f.kind, f.start, f.end, text[f.start : f.end], f.message) for f in faults))


def rules_named(dossier: Dossier, text: str, speaker: Speaker = Speaker.EXPLANATION) -> frozenset[str]:
    """Return the ids of those of the speaker's rules whose subject or figures the text names."""
    reading = Reading(dossier, text[:MAX_CHARACTERS], speaker)
    meanings, _ = reading.figures
    return frozenset(rules_spoken_of(reading.sentences, reading.record, meanings, as_reasons=False))


def _faults(reading: Reading) -> Iterator[Fault]:
    text, record = reading.text, reading.record
    if len(text) > MAX_CHARACTERS:
        yield Fault(
            Kind.UNREADABLE, f"The text is longer than the {MAX_CHARACTERS:,} characters that are checked."
        )
        return
    if not any(character.isalnum() for character in text):
        yield Fault(Kind.OMISSION, "The text is empty.")
        return
    yield from check_words(reading.sentences, record)
    yield from check_places(text, reading.sentences)
    if offers := list(find_offers(reading.sentences, record)):
        offered, rest = apart(text, offers)
        yield from _check_offer(reading, offers, offered)
        reading = Reading(record.dossier, rest, record.speaker)
    yield from _check_claims(reading)


def _check_offer(whole: Reading, offers: Sequence[Stretch], offered: str) -> Iterator[Fault]:
    record = whole.record
    if (offer := record.dossier.recourse.counteroffer) is None:
        yield Fault(Kind.OUTCOME, "There is no counteroffer.", offers[0].start, offers[0].end)
        return
    marks = {mark.start: mark for stretch in offers for mark in reversed(stretch.marks)}
    for fault in _check_claims(Reading(as_approval(record.dossier, offer), offered)):
        # The offer says what is approved, but staff need not be told its conditions.
        if fault.kind is Kind.OMISSION and not (record.for_applicant and "left out" in fault.message):
            continue
        if not (fault.start in marks and is_excused(fault, marks[fault.start], whole.text, record, offer)):
            yield fault


def _check_claims(reading: Reading) -> Iterator[Fault]:
    meanings, wrong_figures = reading.figures
    sentences, record = reading.sentences, reading.record
    yield from wrong_figures
    yield from check_outcome(sentences, record)
    yield from check_finding(sentences, record)
    yield from check_promises(sentences, approved=record.verdict.outcome is Outcome.APPROVE)
    yield from check_directions(sentences, record, meanings)
    yield from check_reasons(sentences, record)
    yield from check_strangers(sentences, record)
    yield from check_advice(sentences, record, meanings)
    yield from check_omissions(sentences, record, meanings)
