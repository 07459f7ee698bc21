"""Each number in a text must be one of the decision's, and be said of the right thing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.narration.gate.figures.candidate import Candidate
from glassbox.narration.gate.figures.pool import Pool
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.marks import SUPPOSING, Mark, Sentence
from glassbox.narration.gate.truth.quantity import MOVE, Quantity

Meanings = dict[Mark, list[Quantity]]

_PRIVATE = "One applicant's own figure is not for the other to read."


def match_figures(sentences: Sequence[Sentence], truths: Sequence[Quantity]) -> tuple[Meanings, list[Fault]]:
    """Return what each sound figure may stand for, and the faults of the others."""
    meanings: Meanings = {}
    faults: list[Fault] = []
    everything, facts = Pool(truths), Pool([truth for truth in truths if truth.plan is None])
    # To give a plan's own sum is to speak of that plan.
    sums = {t.value for t in truths if t.role == MOVE and t.lever != Lever.WAIT and not t.partial}
    waits = {t.value for t in truths if t.lever == Lever.WAIT}
    planning = per_hundred = False
    given: set[float] = set()
    figures: list[Candidate] = []
    for sentence in sentences:
        planning = planning or bool(sentence.tags & SUPPOSING)
        for value, word in ((m.number.value, m.previous_word) for m in sentence.marks if m.number):
            given.add(value)
            planning = planning or value in sums or (value in waits and word == "in")
        per_hundred = per_hundred or "per_hundred" in sentence.tags
        for mark in sentence.marks:
            if (number := mark.number) is None:
                continue
            if per_hundred and number.unit == Unit.MONEY and number.value < 100:
                number = number.taken_as(Unit.RATIO, 0)
            figure = Candidate(mark, number, sentence, everything if planning else facts, given)
            if not figure.is_a_claim():
                continue
            if found := figure.meanings():
                meanings[mark] = found
                figures.append(figure)
                if all(truth.private for truth in found):
                    faults.append(mark.fault(Kind.FIGURE, _PRIVATE))
            else:
                faults.append(mark.fault(Kind.FIGURE, figure.correction()))
    return meanings, [*faults, *_check_pairs(figures, meanings)]


def _check_pairs(figures: Sequence[Candidate], meanings: Meanings) -> Iterator[Fault]:
    """One number cannot be both what the applicant has and what a rule asks, whatever the wording."""
    truths = [truth for found in meanings.values() for truth in found]
    for standing in {t.standing.rule: t.standing for t in truths if t.standing and t.failed}.values():
        compared = standing.comparison
        ends = [compared.value, compared.limit] if compared and standing.side else []
        given = {t.exact for t in truths if t.standing and t.exact in ends}
        same = [
            figure
            for figure in figures
            if all(t.plan is None for t in meanings[figure.mark])
            and any(t.standing is standing and t.exact in given for t in meanings[figure.mark])
            and not figure.follows("percent ,", "dollars ,", "months ,")  # "Two percent (2%)."
        ]
        for first, second in pairwise(same if len(given) == 1 else ()):
            together = first.sentence is second.sentence and first.noun <= second.noun
            opposed = first.is_asked_for() != second.is_asked_for() and first.number.unit != Unit.MONTHS
            if together or opposed:
                wrong = first if first.is_asked_for() == (ends[0] in given) else second
                yield wrong.mark.fault(
                    Kind.FIGURE, f"This figure belongs to something else. {standing.say()}"
                )
