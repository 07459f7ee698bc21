"""The words that are wrong wherever they stand: protected traits, their proxies, and placeholders."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import Mark, Sentence
from glassbox.narration.gate.truth.record import Record

_PROHIBITED = "A prohibited basis played no part, and may not be named."


def check_words(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    for sentence in sentences:
        for mark in sentence.marks:
            if "prohibited" in mark.tags or _is_a_persons_age(mark, sentence):
                yield mark.fault(Kind.PROHIBITED_BASIS, _PROHIBITED)
            elif "proxy" in mark.tags and not mark.topics & record.proxies():
                yield mark.fault(Kind.PROXY, "This can stand in for a protected trait, and played no part.")
            elif "placeholder" in mark.tags:
                yield mark.fault(Kind.PLACEHOLDER, "A placeholder was never filled in.")
            elif "foreign_script" in mark.tags:
                yield mark.fault(Kind.UNREADABLE, "Only English can be checked.")


def _is_a_persons_age(mark: Mark, sentence: Sentence) -> bool:
    """`You are 17 years old` is no true figure, even where the car is."""
    if not mark.number or mark.next_word != "old":
        return False
    owners = [m for m in sentence.before(mark) if m.topics or m.tags & {"you", "it"}]
    things = [m for m in sentence.after(mark)[:1] if "collateral" in m.topics and mark.gap_to(m) <= 1]
    person = any("you" in m.tags or "applicants" in m.topics for m in owners[-1:])
    return not things and (person or mark.previous_word == "at")


def check_places(text: str, sentences: Sequence[Sentence]) -> Iterator[Fault]:
    """A name after "in", "near" or "your part of" is a place."""
    for sentence in sentences:
        for place, (before, word) in enumerate(pairwise(sentence.words)):
            within = before.text in ("of", "from") and sentence.words[place - 1].text in group("districts")
            leads = within or text[before.start : before.end] in ("in", "near", "around")
            named = leads and text[word.start : word.end].istitle()
            if named and word.text not in group("not_places") and word in sentence.strange:
                yield Fault(Kind.PROXY, "A place can stand in for a protected trait.", word.start, word.end)
