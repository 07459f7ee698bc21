"""A text as the checks see it: sentences of clauses, in which each known phrase and each number is a mark."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from glassbox.domain.plans import Lever
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.numbers import Stated
from glassbox.narration.gate.text.words import Word

# Tags.
ADVERSE = frozenset({"too_high", "too_low", "bad"})
STANCES = ADVERSE | {"high", "low", "good"}
OUTCOMES = frozenset({"approve", "deny", "decide", "pending", "incomplete", "refer", "upheld", "vetoed"})
COMPARING = frozenset({"high", "low", "too_high", "too_low"})
SUPPOSING = frozenset(
    {"if", "would", "may", "will", "lever", "advise", "must", "option", "result", "raise", "lessen"}
)
WISHES = SUPPOSING - {"lever", "raise", "lessen"}
PERIODS = frozenset({"monthly", "yearly"})

# Topics.
GENERIC = frozenset({"application", "applicants", "plan"})
LEVERS = frozenset(Lever)


@dataclass(slots=True, eq=False)
class Mark:
    """`first` and `last` count words, fillers aside; `start` and `end` count characters."""

    tags: frozenset[str]
    topics: frozenset[str]
    start: int
    end: int
    first: int
    last: int
    number: Stated | None
    previous_word: str
    next_word: str
    clause: int = 0
    negated: bool = False

    @property
    def unit(self) -> str | None:
        return self.number.unit if self.number else None

    @property
    def praises(self) -> bool:
        return "good" in self.tags and not self.negated

    def gap_to(self, later: "Mark") -> int:
        return later.first - self.last - 1

    def fault(self, kind: Kind, message: str, *others: "Mark") -> Fault:
        marks = (self, *others)
        return Fault(kind, message, min(mark.start for mark in marks), max(mark.end for mark in marks))


@dataclass(slots=True, eq=False)
class Sentence:
    """An item of a list takes its `lead`, the tags of the words that opened the list.

    "Before" and "after" a mark reach across the sentence. "Left", "right" and "beside" keep to its clause.
    """

    marks: list[Mark]
    lead: frozenset[str]
    item: bool
    first: int
    words: list[Word] = field(default_factory=list)
    # The words that are in no mark, and are not mere grammar or courtesy.
    strange: frozenset[Word] = frozenset()
    clauses: list[list[Mark]] = field(default_factory=list)
    tags: frozenset[str] = frozenset()
    question: bool = False

    @property
    def opening(self) -> str:
        return self.words[0].text if self.words else ""

    @property
    def context(self) -> frozenset[str]:
        """Its own tags, and those of the words that opened its list."""
        return self.tags | self.lead

    @property
    def topics(self) -> frozenset[str]:
        return topics_of(self.marks)

    def clause_of(self, mark: Mark) -> list[Mark]:
        return self.clauses[mark.clause]

    def words_before(self, mark: Mark) -> list[Word]:
        return [word for word in self.words if word.start < mark.start]

    def words_left_of(self, mark: Mark) -> list[Word]:
        return [word for word in self.words_beside(mark) if word.start < mark.start]

    def words_beside(self, mark: Mark) -> list[Word]:
        """Return all the words of a mark's clause, those that are in no mark as well."""
        place = mark.clause
        start = self.clauses[place][0].start if place else 0
        end = self.clauses[place + 1][0].start if place + 1 < len(self.clauses) else inf
        return [word for word in self.words if start <= word.start < end]

    def before(self, mark: Mark) -> list[Mark]:
        return self.marks[: self.marks.index(mark)]

    def after(self, mark: Mark) -> list[Mark]:
        return self.marks[self.marks.index(mark) + 1 :]

    def around(self, mark: Mark) -> tuple[list[Mark], list[Mark]]:
        return self.left_of(mark), self.right_of(mark)

    def left_of(self, mark: Mark) -> list[Mark]:
        clause = self.clause_of(mark)
        return clause[: clause.index(mark)]

    def right_of(self, mark: Mark) -> list[Mark]:
        clause = self.clause_of(mark)
        return clause[clause.index(mark) + 1 :]


def marks_of(sentences: Sequence[Sentence]) -> list[Mark]:
    return [mark for sentence in sentences for mark in sentence.marks]


def tags_of(marks: Sequence[Mark]) -> frozenset[str]:
    return frozenset().union(*[mark.tags for mark in marks])


def topics_of(marks: Sequence[Mark]) -> frozenset[str]:
    return frozenset().union(*[mark.topics for mark in marks])


def plain_topics_of(marks: Sequence[Mark]) -> frozenset[str]:
    """Leave out the topics of vague words, such as "the loan" for its amount."""
    return topics_of([mark for mark in marks if "vague" not in mark.tags])
