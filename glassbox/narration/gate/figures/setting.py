"""The words around a number, which say what it is a figure of."""

from collections.abc import Sequence, Set
from itertools import takewhile

from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.narration.gate.figures.pool import Pool
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import LEVERS, PERIODS, STANCES, Mark, Sentence, tags_of, topics_of
from glassbox.narration.gate.text.numbers import Stated

COPULAS = ("is", "was", "are", "be", "been")
_LINKS = frozenset({"of", "monthly", "yearly", "raise", "more"})
# What a bare figure is, after "approved for" or "approved ... at".
_TERMS = {"for": frozenset({"amount", "term", "payment"}), "at": frozenset({"rate"})}
_QUALIFIERS = frozenset({"existing", "new", "housing"})
_NEAR = 3
_BINDING = (*COPULAS, "of", "for", "to", "at", ":")
_TYING = (*COPULAS, "of", "at", ":", ",", "only", "just", "about", "around", "roughly")


class Setting:
    """`run` leads up to a number and `rest` follows it. `prefix`, `suffix` and `noun` touch it."""

    def __init__(
        self, mark: Mark, number: Stated, sentence: Sentence, truths: Pool, given: Set[float]
    ) -> None:
        # The numbers that the text holds, up to the end of this sentence.
        self.given = given
        self.mark, self.number, self.sentence, self.truths = mark, number, sentence, truths
        self.pool = truths.in_unit(number.unit)
        self.left, right = sentence.around(mark)
        if name := _named_before(mark, sentence):
            self.left = name + self.left[1:]
        self.run, self.rest = _until_number(self.left[::-1])[::-1], _until_number(right)
        self.prefix = tags_of(_touching(mark, self.run[::-1], frozenset({"about", "high", "low", "not"})))
        self.suffix = _touching(mark, right, _LINKS)
        if (
            self.suffix
            and self.suffix[-1].previous_word in ("the", "your", "a", "our")
            and "of" not in tags_of(self.suffix)
        ):
            self.suffix = self.suffix[:-1]
        self.noun = self.suffix[-1].topics if self.suffix else frozenset()
        self.words_before = [word.text for word in sentence.words_before(mark)]
        self.is_limit = self._is_limit()

    def follows(self, *phrases: str) -> bool:
        return f" {' '.join(self.words_before[-3:])}".endswith(tuple(f" {phrase}" for phrase in phrases))

    def qualifiers(self) -> frozenset[str]:
        """Return what narrows a sum of money: `your existing debts`, `the new loan`, `rent`, `a month`."""
        said = [m for m in self.run if m.topics - {"application"}]
        single = said if len(said) == 1 and said[0].gap_to(self.mark) <= _NEAR else []
        if self.noun or tags_of(self.run) & {"and", "with", "to"} or len(self.run) < len(self.left):
            single = []
        touching = self.suffix if self.noun or not said else []
        if touching and touching[-1].next_word in ("and", ",", "plus"):
            touching = []  # "$1,800 in rent and card payments."
        monthly = {"monthly"} if self.is_monthly() else set()
        return tags_of([*single, *touching]) & _QUALIFIERS | monthly

    def is_monthly(self) -> bool:
        paid = self.follows("payment of", "payment is", "payments of", "installments of")
        paid = paid and not self.follows("down payment of", "down payment is")
        return "monthly" in tags_of(self.suffix[:1]) or (
            paid and not self.is_summed() and "time" not in self.words_before[-3:]
        )

    def is_found(self) -> bool:
        """`We pulled a 611`, `yours came out at 49%`."""
        words = (word for word in reversed(self.words_before) if word not in group("leading"))
        return next(words, "") in group("finding")

    def is_summed(self) -> bool:
        return any(word.text in group("summing") for word in self.sentence.words)

    def is_bound(self) -> bool:
        """Say whether a name is tied to the number (`rent of $900`, `$900 left`), and not merely near it."""
        marks = self._subjects()
        tied = marks and (marks[-1].gap_to(self.mark) == 0 or self.is_found() or self.follows(*_TYING))
        return bool(self.noun or tied or self.is_monthly())

    def about(self) -> frozenset[str]:
        """Return the topics that the number is said of, among those that have figures of its unit."""
        unit, previous = self.number.unit, self.mark.previous_word
        if "instead" in tags_of(self.run[-2:]):
            return frozenset()
        if "lookback" in tags_of(self.run[-1:]) and "delinquency" in self.sentence.topics:
            return frozenset({"delinquency"})
        marks = self._subjects()
        last = marks[-1].topics if marks else frozenset()
        for lever in sorted((last | self.noun) & LEVERS):
            fits = unit == (Unit.MONTHS if lever in (Lever.WAIT, Lever.LONGER_TERM) else Unit.MONEY)
            nouns = {lever} if lever == Lever.WAIT else {"debt", "income", lever}
            if fits and not self.is_limit and (not self.noun or self.noun & nouns):
                weak = bool(marks) and "weak" in marks[-1].tags
                return last if weak else frozenset({lever}) | (last | self.noun) & {"lessen"}
        near = (topics_of(marks) | self.noun) - {"application"}
        if near and previous == "on":  # "The payments on $15,000."
            near |= {"amount", "income"}
        if near & {"payment"} and self.is_summed():
            near |= {"cost"}
        if "amount" in near and "monthly" in tags_of(self.suffix[:1]):  # "New loan: $516 a month."
            near |= {"payment"}
        if "appraisal" in near:
            near |= {"collateral"}
        if unit is None and self.number.value < 100 and not self.noun:
            near -= {"amount", "debt", "income", "payment", *LEVERS}
        near = (near or self._implied()) & self.pool.topics
        if self.noun & {"residual"} or (marks and previous == "of" and not self.noun):
            return near
        later = [m for m in self.rest if self.mark.gap_to(m) <= _NEAR and "vague" not in m.tags]
        return near if not near or tags_of(later) & (STANCES | {"versus"}) else near | topics_of(later)

    def _subjects(self) -> list[Mark]:
        """Return the marks before the number that are near enough to name it."""
        mark = self.mark
        if self.follows("and a", "and an") or (self.follows("the") and self.prefix & {"high", "low"}):
            return []
        reach = 1 if self.number.unit and mark.previous_word in _BINDING else -1
        marks = [m for m in self.run if m.topics and ("vague" not in m.tags or m.gap_to(mark) <= reach)]
        owner = marks and mark.previous_word == "of" and marks[-1].gap_to(mark) <= 1
        owner = owner and self.number.unit == Unit.MONEY and "residual" not in topics_of(marks)
        if owner and marks[-1].topics & {"income", "payment", "assets"}:
            return marks[-1:]
        if marks and any(m.number and m.gap_to(marks[0]) == 0 for m in self.sentence.before(mark)):
            marks = marks[1:]  # The noun of the figure before.
        stated = (mark.previous_word in COPULAS or self.is_found()) and len(marks) == 1
        return marks if marks and marks[-1].gap_to(mark) <= _NEAR * (1 + stated) else []

    def _implied(self) -> frozenset[str]:
        """Return the topics of a figure that no noun names: `approved for $9,000 at 8.5%`."""
        if tags_of(self.suffix) & {"monthly", "yearly"}:
            return frozenset()
        granted = "approve" in tags_of(self.sentence.before(self.mark))
        if granted and not self.sentence.tags & {"lever", "but", "not"} and "limit" not in tags_of(self.run):
            return _TERMS.get(self.mark.previous_word, frozenset())
        return frozenset()

    def _is_limit(self) -> bool:
        mark = self.mark
        if self.suffix and "limit" in self.suffix[-1].tags and "of" not in tags_of(self.suffix):
            return not self.suffix[-1].tags & STANCES and "opens" not in self.suffix[-1].tags
        if mark.previous_word == "the" and mark.next_word in ("that", "we"):  # "The 640 that we require."
            asks = next((m for m in self.rest if not m.tags <= {"it", "we"} or m.topics), None)
            if asks and asks.tags & {"limit", "need"} and mark.gap_to(asks) <= _NEAR:
                return True
        if mark.previous_word == "in" or (mark.previous_word == "at" and tags_of(self.run[-4:]) & STANCES):
            return False
        if self.follows("up to") and not tags_of(self.run[:-1]) & {"we", "limit", "able", "may"}:
            return False  # "It would push your ratio up to 49%."
        dates = mark.next_word == "old" or ("collateral" in self.noun and not self.number.unit)
        if dates and mark.previous_word in ("a", "an", "this"):
            return False  # "The most that we lend on a 2017 car", "on a 12-year-old car".
        if mark.previous_word in ("the", "your") and mark.next_word in ("loan", "you", ".", ","):
            return False
        if mark.next_word in ("is", "was") and self.rest and mark.gap_to(self.rest[0]) == 1:
            said_of = self.rest[0].tags  # "640 is our minimum."
            if "limit" in said_of and "opens" not in said_of:
                return True
        said = [m for m in self.run if m.topics or m.tags & {"limit", "by", "instead", "lever"}]
        if len(said) > 1 and _bounds(*said[-2:]):
            return mark.previous_word in (*COPULAS, "of", ":") and said[-1].gap_to(mark) <= _NEAR
        if len(said) > 1 and "ceiling" in said[-2].tags and self.follows("at") and said[-2].gap_to(mark) == 2:
            return True  # "We cap payments at 43%."
        return bool(said) and "limit" in said[-1].tags and said[-1].gap_to(mark) <= 2


def _named_before(mark: Mark, sentence: Sentence) -> list[Mark]:
    """Return what names a figure that opens its clause: `income: $4,000`, `your income, $4,000, is`."""
    left, right = sentence.around(mark)
    if not mark.clause or not left or any(m.tags not in ({"about"}, {"at"}) for m in left[1:]):
        return []
    earlier = sentence.clauses[mark.clause - 1]
    if "colon" in left[0].tags:
        return earlier
    noun = earlier[-1]
    alone = all(m.tags & PERIODS for m in right) if right else mark.next_word in (",", ".", "")
    named = (noun.topics and "vague" not in noun.tags) or noun.tags & {"ceiling", "floor"}
    if not (alone and named and "pause" in left[0].tags and noun.gap_to(left[0]) == 0):
        return []
    if right and "amount" in noun.topics:
        return []  # "A smaller loan, $200 a month."
    return [] if any(m.number for m in earlier) else [m for m in earlier if m.gap_to(noun) <= 0]


def _bounds(word: Mark, noun: Mark) -> bool:
    """A `minimum score` is a limit, and a `minimum payment` is not."""
    bounding = word.tags & {"floor", "ceiling"} and "opens" not in word.tags
    return bool(bounding) and word.gap_to(noun) == 0 and not noun.topics & {"debt", "payment"}


def _until_number(marks: Sequence[Mark]) -> list[Mark]:
    return list(takewhile(lambda mark: mark.number is None, marks))


def _touching(mark: Mark, marks: Sequence[Mark], links: frozenset[str]) -> list[Mark]:
    """Return the run of `links` that touches a mark, and the mark that touches its far end."""
    run: list[Mark] = []
    for other in marks:
        if other.number or max(mark.gap_to(other), other.gap_to(mark)) > 0:
            break
        run.append(mark := other)
        if other.topics or not other.tags & links:
            break
    return run
