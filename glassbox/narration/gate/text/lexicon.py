"""Phrases and what they mean: those of `vocabulary/`, and those of a policy.

A key of `phrases` is what they mean: tags, and topics after a `+`. `(a|b|)` is a choice. The longest wins.
"""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from glassbox.narration.gate.text.words import STOP, split

_CHOICE = re.compile(r"\(([^()]*)\)")


class Sense(NamedTuple):
    """`tags` say what a phrase does in its sentence, and `topics` what it is about."""

    tags: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()

    def join(self, other: "Sense") -> "Sense":
        return Sense(self.tags | other.tags, self.topics | other.topics)


class Lexicon:
    """A tree of words, so that finding a phrase takes no longer for there being many."""

    __slots__ = ("next", "sense")

    def __init__(self) -> None:
        self.next: dict[str, Lexicon] = {}
        self.sense: Sense | None = None

    def add(self, words: Sequence[str], sense: Sense) -> None:
        node = self
        for word in words:
            node = node.next.get(word) or node.next.setdefault(word, Lexicon())
        node.sense = node.sense.join(sense) if node.sense else sense

    def learn(self, text: str, *tags: str, topics: Sequence[str] = ()) -> None:
        """Add a phrase as a policy spells it. Its articles may be dropped or changed."""
        words = [word.text for word in split(text) if word.text not in group("fillers")]
        while words and words[-1] == STOP:
            words.pop()
        if words:
            self.add(words, Sense(frozenset(tags), frozenset(topics)))


def longest(lexicons: Sequence[Lexicon], words: Sequence[str], at: int) -> tuple[Sense, int] | None:
    """Find the longest phrase that starts at `at`, and where it ends. Two fillers in a row may be skipped."""
    nodes = [(lexicon.next[words[at]], 0) for lexicon in lexicons if words[at] in lexicon.next]
    found, skippable = None, group("fillers")
    while nodes:
        at += 1
        for node, skipped in nodes:
            if node.sense and not skipped:
                found = (found[0].join(node.sense) if found and found[1] == at else node.sense), at
        word = words[at] if at < len(words) else ""
        waiting = [(node, skipped + 1) for node, skipped in nodes if skipped < 2] if word in skippable else []
        nodes = [(node.next[word], 0) for node, _ in nodes if word in node.next] + waiting
    return found


@cache
def vocabulary() -> dict[str, Any]:
    data: dict[str, Any] = {"phrases": []}
    for file in files("glassbox.narration.gate").joinpath("vocabulary").iterdir():
        if file.name.endswith(".yaml"):
            part = yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            data["phrases"] += part.pop("phrases", {}).items()
            data |= part
    return data


@cache
def group(name: str) -> frozenset[str]:
    """Return one of the vocabulary's plain lists of words."""
    return frozenset(vocabulary()[name].split())


@cache
def english() -> Lexicon:
    lexicon = Lexicon()
    for meaning, patterns in vocabulary()["phrases"]:
        names = meaning.split()
        tags = frozenset(name for name in names if name[0] != "+")
        sense = Sense(tags, frozenset(name[1:] for name in names if name[0] == "+"))
        for pattern in patterns.split(","):
            for phrase in _expand(pattern):
                lexicon.add(phrase.split(), sense)
    return lexicon


@cache
def papers() -> frozenset[str]:
    """Return the topics that are documents, such as proof of income."""
    return frozenset(vocabulary()["papers"])


@lru_cache(maxsize=1024)
def widened(topics: frozenset[str], table: str) -> frozenset[str]:
    """Add to topics those that one of the vocabulary's tables joins to them."""
    return topics.union(*(vocabulary()[table].get(topic, ()) for topic in topics))


def suggested(said: Set[str]) -> set[str]:
    """Return the topics that words point to in any order, as "paychecks" and "recently" do."""
    return {topic for topic, parts in _cues() if not any(map(said.isdisjoint, parts))}


@lru_cache(maxsize=1024)
def composed(topics: frozenset[str]) -> frozenset[str]:
    """Return the measures that topics make together: debts beside income are the debt-to-income ratio."""
    measures = vocabulary()["measures"]
    made = (
        name for name, measure in measures.items() if any(topics.issuperset(p) for p in measure["said_as"])
    )
    return frozenset(topics & measures.keys() or made)


def _expand(pattern: str) -> Iterator[str]:
    if (choice := _CHOICE.search(pattern)) is None:
        yield pattern
        return
    for option in choice[1].split("|"):
        yield from _expand(pattern[: choice.start()] + option + pattern[choice.end() :])


@cache
def _cues() -> list[tuple[str, list[frozenset[str]]]]:
    """A cue is its topic and its parts. One word of each part must be said."""
    cues = vocabulary()["cues"].items()
    return [
        (topic, [frozenset(part.split()) for part in way.split("&")]) for topic, ways in cues for way in ways
    ]
