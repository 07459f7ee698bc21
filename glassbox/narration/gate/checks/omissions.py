"""What a text leaves out: a principal reason, a missing item or a condition."""

from collections.abc import Iterator, Sequence

from glassbox.agents.phrases import sentence as as_sentence
from glassbox.domain.findings import Outcome
from glassbox.domain.narration import Speaker
from glassbox.narration.gate.checks.mentions import gestures_at_the_reason, rules_spoken_of
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.lexicon import group, papers, suggested, vocabulary
from glassbox.narration.gate.text.marks import Mark, Sentence, tags_of, topics_of
from glassbox.narration.gate.text.words import split, texts_of
from glassbox.narration.gate.truth.record import Record


def check_omissions(sentences: Sequence[Sentence], record: Record, meanings: Meanings) -> Iterator[Fault]:
    named = rules_spoken_of(sentences, record, meanings, as_reasons=True)
    left_out = [words for rule, words in record.to_name().items() if rule not in named]
    if left_out and not (record.for_applicant and any(gestures_at_the_reason(s, record) for s in sentences)):
        yield from (Fault(Kind.OMISSION, f"A principal reason is left out: {words}") for words in left_out)
    must_ask = record.speaker in (Speaker.EXPLANATION, Speaker.ADJUDICATOR)
    if must_ask and record.verdict.outcome in (Outcome.INCOMPLETE, Outcome.APPROVE):
        yield from _items_left_out(sentences, record)


def _items_left_out(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    asked: set[str] = set()
    topics: frozenset[str] = frozenset()
    for sentence in sentences:
        # "You gave us your income. We need a paper that shows it."
        meant = topics if sentence.tags >= {"it", "need"} else frozenset()
        topics = topics_of([mark for mark in sentence.marks if not _is_in_hand(mark, sentence)]) or meant
        asked |= topics
        asks = sentence.context & {"verified", "paper", "need", "provide", "until", "not"}
        if asks or topics & papers():
            asked.update(paper for paper, about in vocabulary()["papers"].items() if about[0] in topics)
    hinted = set().union(*(suggested(texts_of(s.words)) for s in sentences))
    approved = record.verdict.outcome is Outcome.APPROVE
    for note in record.verdict.conditions if approved else record.verdict.missing:
        # Any approval speaks of the amount and the payment, which asks for nothing.
        cued = suggested(texts_of(split(note.text))) & group("cued_papers") & hinted
        if not cued and not record.missing[note] & (asked - group("common") if approved else asked):
            item = "condition" if approved else "missing item"
            yield Fault(Kind.OMISSION, f"A {item} is left out: {as_sentence(note.text)}")


def _is_in_hand(mark: Mark, sentence: Sentence) -> bool:
    """`Thanks for the pay stubs`, `we have your ID`, `ID received`."""
    left, right = sentence.around(mark)
    wants = {"not", "need", "provide", "until", "if", "incomplete", "pending", "must"}
    if (tags_of(sentence.before(mark) + right) | sentence.lead) & wants:
        return False
    words = texts_of(sentence.words_beside(mark))
    held = "received" in words or ({"we", "have"} <= words and "to" not in words and "all" not in words)
    return (held or "thanks" in tags_of(left)) and not words & {"but", "except", "everything", "bar"}
