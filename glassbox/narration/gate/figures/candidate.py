"""One number of a text, held to each truth that it might be."""

from glassbox.domain.findings import Status
from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.narration.gate.figures.role import Role
from glassbox.narration.gate.text.lexicon import composed, vocabulary
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    COMPARING,
    LEVERS,
    OUTCOMES,
    PERIODS,
    SUPPOSING,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.text.numbers import POINTS
from glassbox.narration.gate.truth.quantity import (
    EFFECT,
    GAP,
    LIMIT,
    MOVE,
    RESHAPING,
    VALUE,
    WORDING,
    Quantity,
)

_FLOWS = frozenset({"income", "payment", "residual", "debt"})
_LIMITED = frozenset({"score", "dti", "ltv", "share", "residual", "amount", "income_history"})
# A file holds many such figures, so that one with no word for it near is too likely a coincidence.
_INCIDENTAL = frozenset({"cost", "assets"})


class Candidate(Role):
    def meanings(self) -> list[Quantity]:
        about = self.about()
        return [
            truth for truth in self.pool.near(self.number) if self._says(truth) and self._fits(truth, about)
        ]

    def _fits(self, truth: Quantity, about: frozenset[str]) -> bool:
        topics = self.sentence.topics
        if truth.role == WORDING:
            if truth.unit == Unit.MONTHS and self.follows("in", "within", "last", "past", "any", "back", "/"):
                topics = topics.union(*(t.topics for t in self.truths.of_rules if t.failed))
            in_place = (truth.topics & topics or truth.value >= 100) and (
                not self.noun or self.noun & truth.topics
            )
            scale = truth.label and self.is_limit
            return bool(in_place) and not scale and (self.number.unit or Unit.NUMBER) == truth.unit
        if self._is_named_otherwise(truth, about):
            return False
        if about and not self._may_stray(truth, about):
            # "Income net of debts" is the figure that the two go into.
            named = topics_of(self.run) - {"payment", "amount"}
            parts = named & truth.standing.parts.keys() if truth.standing else ()
            if not about & truth.topics and (len(parts) < 2 or self.follows("of")):
                return False
        elif truth.role == VALUE and not self._is_at_hand(truth, topics):
            return False
        return self._in_role(truth)

    def _may_stray(self, truth: Quantity, about: frozenset[str]) -> bool:
        """The request, the gap and the plans turn up beside any words, so only a tied name rules them out."""
        loose = bool(self.number.unit or self.number.spelt) and not self.is_bound()
        if truth.role == GAP and truth.failed:
            waited = about == {Lever.WAIT} and "income_history" in truth.topics
            return waited or (
                self.is_a_difference() and (loose or about <= {"debt", "payment"} or self.follows("by"))
            )
        if truth.lever == Lever.ADD_INCOME:
            return "more" in tags_of(self.suffix) and "income" in topics_of(self.rest[:4])
        if truth.lever == Lever.PAY_OFF_DEBT and truth.role == MOVE:
            return not topics_of(self.run) & LEVERS and truth.lever in topics_of(
                self.sentence.before(self.mark)
            )
        if truth.role == VALUE:
            return truth.unit == Unit.MONEY and "amount" in truth.topics and (loose or self.follows("owe"))
        return loose and (truth.role == EFFECT or truth.lever == Lever.WAIT)

    def _is_named_otherwise(self, truth: Quantity, about: frozenset[str]) -> bool:
        """Tell apart the figures that share their topics, as all the ratios and all the payments do."""
        near = topics_of(self.run + self.suffix)
        if truth.unit == Unit.MONEY:
            alone = (
                "new" in truth.never and about & {"debt", "payment"} == {"payment"} and not self.is_summed()
            )
            if "financed" in truth.topics and truth.standing is None:
                return "financed" not in near
            return bool(truth.never & self.qualifiers()) or (alone and self.is_bound())
        is_rate = "rate" in truth.topics and truth.topics.isdisjoint(vocabulary()["measures"])
        if is_rate and truth.role in (VALUE, EFFECT) and truth.unit == Unit.RATIO:
            name = next((m for m in (*self.suffix, *self.run[::-1]) if "rate" in m.topics), None)
            if ("apr" in truth.topics) != bool(name and "apr" in name.topics) and not (
                truth.standing and not name
            ):
                return True
        if truth.unit != Unit.RATIO or truth.role != VALUE or truth.failed:
            return False
        if is_rate:
            return "rate" not in near and bool(near & {"dti", "ltv", "income", "collateral"})
        if "share" in truth.topics:
            return "yearly" not in self.sentence.tags and "share" not in self.sentence.topics
        return "dti" in truth.topics - near and (
            "yearly" in tags_of(self.suffix) or "collateral" in self.noun
        )

    def _is_at_hand(self, truth: Quantity, topics: frozenset[str]) -> bool:
        """Say whether a value may be given with no word to name it."""
        if truth.topics & topics or truth.failed:
            return True
        if truth.unit == Unit.MONEY:
            if truth.topics & {"amount", "payment", "debt"} in ({"amount"}, {"payment"}) or self.is_summed():
                return True
            # Beside the outcome or the term, a sum with no name is the amount or the payment.
            spread = any(m.unit == Unit.MONTHS for m in self.sentence.after(self.mark))
            return not (truth.topics & _INCIDENTAL or spread or tags_of(self.run) & OUTCOMES)
        if truth.unit == Unit.MONTHS:
            return "term" in truth.topics
        if "rate" in truth.topics and any(t.failed for t in self.pool.of_rules):
            # Where a ratio failed, a lone percentage is that ratio.
            return any(m.unit in (Unit.MONEY, Unit.MONTHS) for m in self.sentence.marks)
        return truth.unit != Unit.NUMBER or truth.value >= 13 or truth.topics == {"plan"}

    def correction(self) -> str:
        about, roles = self.about(), (LIMIT,) if self.is_limit else (VALUE, MOVE)
        meant = [
            t for t in self.pool.all if about & t.topics and t.role in roles and not (t.yearly or t.partial)
        ]
        meant = [truth for truth in meant if not truth.private]
        meant.sort(key=lambda truth: (truth.plan is not None, truth.standing is None, not truth.headline))
        real = any(map(self._says, self.pool.near(self.number)))
        opening = "This figure belongs to something else" if real else "The decision has no such figure"
        return f"{opening}: the {meant[0].label} is {meant[0].say()}." if meant else f"{opening}."

    def _says(self, truth: Quantity) -> bool:
        """Say whether the number is this truth, or a rounding of it that keeps to its side of the limit."""
        bare = self.number.unit is None
        number = self.number.taken_as(truth.unit, truth.value) if bare else self.number
        if bare and self.is_limit and "term" in truth.topics and number.value * 12 == truth.value:
            return True  # "You asked for seven years, and we stop at six."
        true = abs(truth.value) if number.value > 0 else truth.value
        if abs(number.value - true) > abs(true) / 2 + 0.5 or not self._in_period(truth):
            return False
        count = bare and self.number.digit >= 1 and self.number.value < 13
        if count and self.noun and truth.unit != Unit.NUMBER:
            return False
        side = 0 if "not" in self.prefix else ("high" in self.prefix) - ("low" in self.prefix)
        # A loan is repaid "over 30 months", which is no way to say 36.
        if side and truth.role != LIMIT and "term" not in truth.topics and number.bounds(true, side):
            return number.fraction or self._keeps_its_side(number.value, truth, strictly=False)
        limited = truth.role == VALUE and "rate" not in truth.topics and truth.topics & _LIMITED
        if limited and self.is_wanted():
            return False
        if truth.role == LIMIT and truth.unit != Unit.MONEY:
            return abs(number.value - true) <= min(number.digit / 2, abs(true) / 200) + 1e-9
        hedged = "about" in self.prefix | tags_of(self.suffix)
        if not number.rounds(true, hedged=hedged):
            return False
        if truth.role == LIMIT and not hedged:
            return self.is_limit or abs(number.value - true) < 1
        return true != truth.value or self._keeps_its_side(number.value, truth, strictly=True)

    def _keeps_its_side(self, stated: float, truth: Quantity, *, strictly: bool) -> bool:
        """A fact and the figure that a rule makes of it are one number, and have the same limit."""
        if truth.role != VALUE:
            return True
        twins = (t.standing for t in self.pool.of_rules if t.role == VALUE and t.value == truth.value)
        for standing in [truth.standing] if truth.standing else twins:
            if standing and standing.comparison and standing.names & truth.topics:
                distance = round(stated - float(standing.comparison.limit), 9)
                side = (distance > 0) - (distance < 0)
                if side != standing.side and (strictly or side):
                    return False
        return True

    def _in_period(self, truth: Quantity) -> bool:
        if truth.unit != Unit.MONEY:
            return True
        period = tags_of(self.suffix) & PERIODS or tags_of(self.run[-4:]) & PERIODS
        if self.is_monthly() and truth.role in (VALUE, MOVE) and not truth.topics & _FLOWS:
            return False
        if truth.yearly:
            implied = "yearly" in self.sentence.tags or ("income" in truth.topics and truth.role == VALUE)
            return "yearly" in period or (not period and implied)
        return period != {"yearly"} or not truth.topics & {"income", "payment", "residual"}

    def _is_under_a_plan(self) -> bool:
        """After a plan's own amount or term, the payment is that plan's."""
        amounts = {t.value for t in self.truths.moves if t.lever in RESHAPING and "by" not in t.topics}
        earlier = self.sentence.before(self.mark)
        compares = tags_of(self.run) & {"instead", "versus", "high", "low"}
        return not compares and any(m.number and m.number.value in amounts for m in earlier)

    def _in_role(self, truth: Quantity) -> bool:
        """Tell a limit from a value, and the size of a change from where it ends."""
        if self.is_the_request():
            return truth.role == VALUE
        if self.is_limit:
            return self._may_limit(truth)
        if truth.role == MOVE:
            return self._may_move(truth)
        if truth.role == EFFECT:
            moves = {t.value for t in self.truths.moves if t.plan == truth.plan}
            return not moves.isdisjoint(self.given) or self._is_wished()
        if truth.role == VALUE:
            payment = truth.unit == Unit.MONEY and truth.topics & {"payment", "debt"} == {"payment"}
            if payment and self._is_under_a_plan():
                return False
            return self.is_terse() or not self.is_a_difference()
        if self.number.unit == POINTS:
            return self._is_in_view(truth)
        if truth.role == GAP:
            if self.follows("to"):
                return False
            lacking = truth.unit == Unit.MONEY and tags_of(self.run[-3:]) & (ADVERSE | {"need"})
            if not (lacking or tags_of(self.rest[:3]) & COMPARING or self.may_be_a_change()):
                return False
        elif self.is_a_difference() or "more" in tags_of(self.suffix):
            # "At most 10% over its value."
            return truth.unit == Unit.RATIO and "ltv" in truth.topics
        return self._is_in_view(truth) and not self.is_stated_as_so()

    def _is_wished(self) -> bool:
        return bool(self.sentence.context & SUPPOSING)

    def _may_limit(self, truth: Quantity) -> bool:
        kind = tags_of([*self.run[-3:], *self.suffix])
        bound = ("ceiling" in kind) - ("floor" in kind)
        if truth.role == LIMIT and truth.standing:
            turned = truth.standing.comparison and truth.unit == truth.standing.comparison.unit
            return self._is_in_view(truth) and not (turned and bound * truth.standing.bound < 0)
        if truth.role == VALUE and "amount" in truth.topics and truth.unit == Unit.MONEY and not bound:
            # "We can lend you the $3,000" sets no limit.
            return any("limit" in m.tags and m.next_word in ("you", "the") for m in self.run)
        if truth.role == GAP or truth.lever == Lever.WAIT or "by" in truth.topics:
            return self.may_be_a_change()
        if truth.role != MOVE:
            return truth.role == EFFECT and "rate" in truth.topics and "range" in kind  # "We can offer 8%."
        if "superlative" in kind:
            limits = (t.standing for t in self.pool.of_rules if t.role == LIMIT and t.standing)
            return not any(standing.names & truth.topics for standing in limits)
        return truth.lever in RESHAPING or self._is_wished()

    def _may_move(self, truth: Quantity) -> bool:
        given = self.follows("requested", "is", "was") and "amount" in topics_of(self.run)
        if given and truth.lever == Lever.LOWER_AMOUNT and not self._is_wished():
            return False
        if truth.lever == Lever.WAIT:
            return self.may_be_a_change() or not (self.is_yours() or "income_history" in self.noun)
        if truth.lever not in (*RESHAPING, Lever.ADD_INCOME):
            return True
        usual = "by" if truth.lever == Lever.ADD_INCOME else "to"
        own = next((word for word in ("by", "to") if word in truth.topics), usual)
        if self.is_a_difference():
            return own == "by"
        if "by" in truth.topics and not (self.may_be_a_change() or self.mark.next_word == "off"):
            return False
        word = next((w for m in self.run[:-3:-1] for w in ("by", "to") if m.tags == {w}), None)
        return not (word and self.run[-1].tags & {"by", "to", "about"}) or word == own

    def _is_in_view(self, truth: Quantity) -> bool:
        """A passed rule's limit is too likely a coincidence, unless the sentence is about that rule."""
        standing, topics = truth.standing, self.sentence.topics - {"application"}
        if standing and standing.refers and "superlative" in self.sentence.tags:
            return bool(self.sentence.tags & {"staff", "refer"} or "pledge" in topics)
        if standing is None or standing.status is Status.FAIL:
            return True
        if (topics | composed(topics)) & (truth.topics - standing.parts.keys() | standing.names):
            return True
        if not topics & self.pool.topics:
            # With no subject, a limit is that of the rule that failed.
            rival = any(t.failed and t.role == LIMIT and t.unit != Unit.MONEY for t in self.pool.of_rules)
            rival = rival and self.number.unit in (None, Unit.MONTHS)
            return not rival and (self.is_limit or (truth.role == GAP and "limit" in self.sentence.tags))
        if self.is_limit and topics_of(self.sentence.before(self.mark)) & truth.topics:
            return True
        return "limit" in self.sentence.tags and bool(topics & standing.parts.keys())
