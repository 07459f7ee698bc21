"""Each "above", "too low", "meets" and "must rise" is held to the rule that it is said of."""

from collections.abc import Iterator, Sequence

from glassbox.domain.findings import Status
from glassbox.domain.money import Unit
from glassbox.narration.gate.figures.meanings import Meanings
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.grammar import is_supposed, subject_marks
from glassbox.narration.gate.text.lexicon import composed, group, papers, widened
from glassbox.narration.gate.text.marks import (
    COMPARING,
    GENERIC,
    OUTCOMES,
    STANCES,
    Mark,
    Sentence,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.text.moves import moved_by
from glassbox.narration.gate.text.numbers import POINTS
from glassbox.narration.gate.text.words import texts_of
from glassbox.narration.gate.truth.quantity import GAP, LIMIT, RESHAPING, VALUE
from glassbox.narration.gate.truth.record import Record, Standing

_WAYS = {"high": 1, "too_high": 1, "raise": 1, "low": -1, "too_low": -1, "lessen": -1}


def check_directions(sentences: Sequence[Sentence], record: Record, meanings: Meanings) -> Iterator[Fault]:
    carried: list[Mark] = []
    for sentence in sentences:
        for mark in sentence.marks:
            if not mark.tags & (STANCES | {"raise", "lessen"}) or "lever" in mark.tags:
                continue
            if _is_a_degree(mark, sentence) or (mark.first == sentence.first and sentence.opening == "over"):
                continue
            if fault := _Judgement(mark, sentence, carried, record, meanings).fault():
                yield fault
        carried = [
            m for m in sentence.marks if (m.topics - GENERIC and "vague" not in m.tags) or m in meanings
        ]


def _points_back(mark: Mark, sentence: Sentence) -> bool:
    """The pronouns of `any of these passed:` and `a plan that passes` are not of the sentence before."""
    before = sentence.before(mark)
    if "other" in sentence.tags or "colon" in tags_of(sentence.after(mark)):
        return False
    return "it" in tags_of(before) and not (
        mark.previous_word == "that" and tags_of(before[-2:]) & {"option", "both"}
    )


def _is_a_degree(mark: Mark, sentence: Sentence) -> bool:
    """`Less than two points over` and `large enough to need a review` say how much, and judge nothing."""
    right = sentence.right_of(mark)
    if "good" in mark.tags:
        ahead = [word.text for word in sentence.words if word.start >= mark.end][:2]
        sets_off = ahead[:1] == ["to"] and ahead[-1] in group("setting_off")
        return sets_off or ahead == ["up", "to"]  # "We are comfortable up to 43%."
    if len(right) < 2 or mark.gap_to(right[1]) > 1:
        return False
    return bool(mark.tags & {"high", "low"} and right[0].number and right[1].tags & COMPARING)


class _Judgement:
    """One word of judgement, comparison or change, with what it is said of."""

    def __init__(
        self, mark: Mark, sentence: Sentence, carried: list[Mark], record: Record, meanings: Meanings
    ) -> None:
        subject = subject_marks(mark, sentence) or (carried if _points_back(mark, sentence) else [])
        self.mark, self.sentence, self.subject, self.record = mark, sentence, subject, record
        self.meanings = meanings
        self.left, self.right = sentence.around(mark)
        self.topics = topics_of(subject) - GENERIC
        if mark.tags & {"high", "low"} and "superlative" in tags_of(self.right[:2]):
            self.topics = topics_of(self.right[:3]) & {"amount", "term"} or self.topics
        self.way = next((way for tag, way in _WAYS.items() if tag in mark.tags), 0)
        self.near = [m for m in self.right[:6] if mark.gap_to(m) <= 5]
        self.limit = next((m for m in self.near if m.tags & {"limit", "we", "need"}), None)
        figure = next((m for m in self.near if m.number), None)
        truths = meanings.get(figure, ()) if figure else ()
        # "Over $1,600" may be a rounding of the value rather than a comparison with the limit.
        self.rounds = any(t.role != LIMIT for t in truths) and self.limit is None
        self.against = [t.standing for t in truths if t.role == LIMIT and t.standing]
        self.gaps = [t.standing for t in truths if t.role == GAP and t.standing]
        if self.left and self.left[-1].gap_to(mark) == 0:  # "Two months shorter."
            self.gaps += [t.standing for t in meanings.get(self.left[-1], ()) if t.role == GAP and t.standing]
        self.off = self._missed_by()
        earlier = [t for m in sentence.before(mark) for t in meanings.get(m, ())]
        self.reshaped = any(truth.lever in RESHAPING for truth in earlier)
        # What is praised after a plan's figure is the plan.
        recent = [meanings[m] for m in [*carried, *sentence.before(mark)] if m in meanings]
        self.planned = any(t.plan is not None for truths in recent[-2:] for t in truths)
        self.planned &= not any(t.role == VALUE and t.standing for truths in recent[-1:] for t in truths)
        # "At 49%, you are under our limit."
        yours = sentence.opening == "at" and not subject and "you" in tags_of(self.left)
        given = earlier if yours else [t for m in subject for t in meanings.get(m, ())]
        self.valued = [t.standing for t in given if t.role in (VALUE, GAP) and t.standing]

    def _missed_by(self) -> list[Standing]:
        """`Four under the limit`: a gap in a rule's own unit lies on the side that the value does."""
        size = next((m for m in self.left[:-3:-1] if m.number and m.gap_to(self.mark) <= 1), None)
        truths = self.meanings.get(size, []) if size and (self.limit or not self.near) else []
        if any(truth.role in (VALUE, LIMIT) for truth in truths):
            return []
        gaps = [(t.standing, t.unit) for t in truths if t.role == GAP and t.standing]
        return [s for s, unit in gaps if s.comparison and unit in (s.comparison.unit, POINTS)]

    def fault(self) -> Fault | None:
        mark, tags = self.mark, self.mark.tags
        supposed = is_supposed(mark, self.sentence) or (self.planned and "would" in tags_of(self.left))
        if self.against and not self.rounds and (own := self._set_against_another()):
            return self._at(Kind.FIGURE, f"This limit belongs to another rule. {own.say()}")
        if tags & {"high", "low"} and self._cites_no_limit():
            return self._at(Kind.REASON, "The policy sets no such limit.")
        if tags & {"high", "low"}:
            compares = self.limit or self.against or self.off or "must" in tags_of(self.left[-1:])
            wrong = self._miscompared_parts() or (self._miscompared() if compares else None)
        elif tags & {"raise", "lessen"}:
            wrong = self._misdirected()
        elif supposed or any({"not", "effect"} <= m.tags for m in self.left[:2]):
            return None
        elif ("good" in tags) != mark.negated or ("mild" in tags and self._is_praise()):
            wrong = self._wrongly_praised()
        else:
            return self._wrongly_faulted()
        return self._at(Kind.DIRECTION, wrong.say()) if wrong else None

    def _at(self, kind: Kind, message: str) -> Fault:
        own = [m for m in self.subject if m in self.sentence.marks]
        return self.mark.fault(kind, message, *own[-1:], *filter(None, [self.limit]))

    def _rules(self) -> list[Standing]:
        named = self.record.named(composed(self.topics)) or self.record.named(self.topics)
        return (
            [s for s in self.against if s in self.valued]
            or [s for s in self.against if s in named]
            or self.against
            or self.valued
            or named
        )

    def _set_against_another(self) -> Standing | None:
        """`The residual income is $3,260, which meets the minimum of 6 months` joins two rules."""
        figure = self.subject[-1] if self.subject else self.mark
        truths = self.meanings.get(figure, []) if figure in self.sentence.before(self.mark) else []
        own = [t.standing for t in truths if t.role == VALUE and t.standing]
        if not own or topics_of(self.right) - GENERIC or "and" in tags_of(self.left):
            return None
        about = frozenset().union(*(truth.topics for truth in truths))
        related = any(about & s.names or own[0].names & s.parts.keys() for s in self.against)
        return None if related else own[0]

    def _cites_no_limit(self) -> bool:
        """`The term is shorter than we offer`, where no rule limits it or a ratio that is about it."""
        topics = topics_of(self.left + self.right) - GENERIC
        topics = topics or frozenset().union(*(t.topics for m in self.left for t in self.meanings.get(m, ())))
        if not self.limit or not topics or not topics <= {"amount", "term"} or self.record.named(topics):
            return False
        sized = any(s.names & {"ltv", "share"} for s in self.record.failed) and "amount" in topics
        excused = sized or self.against or self.mark.negated or is_supposed(self.mark, self.sentence)
        bounded = self.limit.tags & {"ceiling", "floor", "range"} or topics == {"term"}
        return not excused and bool(bounded)

    def _is_praise(self) -> bool:
        """A low ratio is good, and a low score is not."""
        topics = self.topics | composed(self.topics)
        pulls = {s.bound * s.sign(frozenset({topic})) for s in self.record.standings for topic in topics}
        return pulls - {0} == {-self.way}

    def _misdirected(self) -> Standing | None:
        mark, before = self.mark, tags_of(self.left)
        wished = before & {"must", "advise", "if", "need", "option"} or mark.first == self.sentence.first
        moved = moved_by(mark, self.sentence)
        topics = moved.topics if moved else self.topics
        # A smaller loan or a longer term can only bring the payment down.
        wished = wished or bool(self.reshaped and moved and "payment" in topics)
        if mark.negated or mark.tags & {"better", "transitive"} or not wished:
            return None
        pulls = [(s, s.bound * s.sign(topics)) for s in self.record.failed]
        pulls = [(s, pull) for s, pull in pulls if pull]
        if not pulls and not topics and "must" in before:  # "You are at 49%, and that has to go up."
            pulls = [(s, s.bound) for s in self.valued if s.status is Status.FAIL]
        if self.gaps and not topics & {"income", "collateral"}:
            pulls = [(s, s.bound) for s in self.gaps]
        return pulls[0][0] if pulls and all(pull == self.way for _, pull in pulls) else None

    def _miscompared(self) -> Standing | None:
        rules = [standing for standing in self._rules() if standing.comparison]
        before, negated = tags_of(self.left), self.mark.negated
        if self.off and not negated and not is_supposed(self.mark, self.sentence):
            return None if any(s.side == self.way for s in self.off) else self.off[0]
        if self.rounds:
            return None
        if negated and before & {"able", "may", "we"}:
            # "We cannot go above 43%" is said of a ceiling.
            ruled = self.against and not self.valued and not any(m.tags & OUTCOMES for m in self.left)
            return self.against[0] if ruled and all(s.bound == -self.way for s in self.against) else None
        words = texts_of(self.sentence.words_left_of(self.mark))
        if (before & {"must", "limit"} or words & {"keep", "keeping", "stay", "stays"}) and not self.valued:
            # A requirement: "it must stay below 43%".
            firm = (self.against or "must" in before) and "not" not in self.sentence.tags
            return rules[0] if rules and firm and all(s.bound == self.way for s in rules) else None
        if is_supposed(self.mark, self.sentence) or any(m.negated and m.tags & OUTCOMES for m in self.left):
            return None
        if not self.against and not self.valued:
            # "More debt than we allow" is true of a ratio that the debt goes into.
            wholes = [s for s in self.record.failed if s.comparison and self.topics & s.parts.keys()]
            wholes = [] if ("superlative" in tags_of(self.near) or before == {"it"}) and rules else wholes
            if any(s.side * s.sign(frozenset({t})) == self.way for s in wholes for t in self.topics):
                return None if not negated or rules else wholes[0]
            rules = rules or [s for s in wholes if not negated and self.topics & {"debt", "payment"}]
        # Two rules may have the same limit.
        if not self.valued and len(self.against) > 1:
            rules = self.against
        # Of a floor and a ceiling on one thing, "more than we allow" is about the ceiling.
        kinds = tags_of(self.near)
        bound = ("ceiling" in kinds) - ("floor" in kinds) or self.way
        rules = [s for s in rules if s.bound == bound] or rules
        if any((s.side == self.way or (not s.side and "at" in before)) != negated for s in rules):
            return None
        return rules[0] if rules else None

    def _miscompared_parts(self) -> Standing | None:
        """`The loan is less than the car's value`."""
        other = topics_of(self.near) & {"amount", "collateral"}
        own = self.topics & {"amount", "collateral"}
        if len(own) != 1 or len(other) != 1 or own == other or is_supposed(self.mark, self.sentence):
            return None
        shared = any(m.unit == Unit.RATIO for m in self.near)
        if shared or tags_of(self.left) & {"we", "limit", "able", "may"}:
            return None
        for standing in self.record.named(["ltv"]):
            if standing.comparison and standing.comparison.value != 1:
                side = (1 if standing.comparison.value > 1 else -1) * standing.sign(own)
                return standing if (side == self.way) == self.mark.negated else None
        return None

    def _wrongly_praised(self) -> Standing | None:
        """Praise is false only of a failed rule that its subject names, or gives the figure of."""
        mark, named, before = self.mark, self.record.named, tags_of(self.left)
        # "Covers" and "supports" are said of any sum.
        elsewhere = "object" in mark.tags or "split" in before or "other" in before | tags_of(self.right)
        if elsewhere or self.planned or mark.next_word in ("of", "only"):
            return None
        if (self.rounds and not self.topics) or (mark.topics and mark.previous_word in ("about", "of", "to")):
            return None
        if "firm" not in mark.tags and self.topics <= self.record.wanted and not self.valued:
            return None  # "A pay stub is fine."
        groups = [self._rules()] if self.against or self.valued else []
        if not any(standing in self.valued for standing in self.against):
            groups += [named(m.topics) for m in self.subject if not m.negated or mark.negated]
            groups.append(named(composed(self.topics)))
        # An income may be called good and still be too small for the loan.
        vague = frozenset() if self.limit else {"income", "amount", "term", "collateral"}
        failed = (g[0] for g in groups if g and all(s.status is Status.FAIL for s in g))
        return next((standing for standing in failed if standing.names.isdisjoint(vague)), None)

    def _wrongly_faulted(self) -> Fault | None:
        record, topics = self.record, self.topics | composed(self.topics)
        rules = self.against or self.valued
        if self.valued and self.topics and not any(self.topics & s.topics for s in rules):
            rules = []  # The figure is of something else that the sentence spoke of.
        if not rules and (not topics or all("vague" in m.tags for m in self.subject)):
            return None
        topics = widened(topics, "stands_for")
        open_ = [s for s in rules or record.standings if s.is_open]
        bearing = [s for s in open_ if rules or topics & s.names or topics & s.parts.keys()]
        if self.limit and "limit" in self.limit.tags and not rules and self.topics == {"income"}:
            bearing = [s for s in bearing if "dti" not in s.names]
        # Wanting proof of an income is no ground for calling it too low.
        of_size = self.way and not ("paper" in self.sentence.tags or topics & papers())
        bearing = [s for s in bearing if not (of_size and record.dossier.policy.rule[s.rule].needs)]
        if any(word.text in ("worth", "value") for word in self.sentence.words_beside(self.mark)):
            # A car's years and miles are no ground for faulting its value.
            bearing = [s for s in bearing if topics & s.names or "model_year" not in s.names]
        if not bearing:
            excused = topics & record.wanted and not of_size
            excused = excused or (not rules and topics <= {"pledge"} and topics & record.at_issue)
            return None if excused else self._at(Kind.REASON, record.no_reason(topics, rules))
        signs = [(s, sign) for s in bearing for t in self.topics if (sign := s.sign(frozenset({t})))]
        # "That falls short of 43%" is said of the figure, whatever goes into it.
        if not signs or (self.against and self.mark.next_word == "of" and not topics_of(self.left)):
            signs = [(s, int(bool(rules))) for s in bearing]
        nearest = next((m.topics for m in reversed(self.subject) if m.topics), frozenset())
        if not rules and not composed(self.topics) and not any(s.sign(nearest) for s in bearing):
            return None
        too_little = "ample" in self.mark.tags and self.subject and self.subject[0].first > self.mark.first
        way = self.way if not self.mark.negated else -1 if too_little else 0
        if way and all(s.side * sign == -way for s, sign in signs):
            return self._at(Kind.DIRECTION, bearing[0].say())
        return None
