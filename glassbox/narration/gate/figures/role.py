"""The part that a number plays in its sentence: the request, a difference, or what is simply so."""

from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.narration.gate.figures.setting import COPULAS, Setting
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import COMPARING, STANCES, tags_of, topics_of
from glassbox.narration.gate.text.numbers import DAYS

# Beside any of these, a number may be what is asked for rather than what is so.
_DEMANDING = frozenset({"limit", "must", "need", "versus", "if", "lever"})
_ASKING = STANCES | _DEMANDING | {"we", "lessen", "instead", "by", "purpose"}
_CHANGING = frozenset({"by", "more", "raise", "lessen", "gap"})
_COUNTED = frozenset({"delinquency", "income_history"})
_MEASURES = frozenset({"score", "dti", "ltv", "residual", "income_history", "delinquency", "amount", "term"})


class Role(Setting):
    def is_a_claim(self) -> bool:
        """Pass over the "one" of "one way back", a figure of speech, and a statutory deadline."""
        number, topics, after = self.number, self.sentence.topics, self.mark.next_word
        if number.fraction:
            return bool(topics & {"income", "dti", "ltv", "collateral", "share"})
        if "delinquency" in topics and number.value == 30 and number.unit in (None, DAYS):
            return False  # What makes a payment late.
        if number.unit == DAYS:
            return "rights" not in self.sentence.tags
        if number.unit is None and self.mark.previous_word == "in" and not self.noun:
            return False
        if number.unit is not None or not number.spelt or number.value >= 13:
            return True
        placed = self.follows("you have", "have had", "you had") or self.is_limit or self.is_a_difference()
        if placed and self._is_elliptical():
            return True
        if "delinquency" in topics and after in ("times", "occasions"):
            return not tags_of(self.rest[:2]) & {"limit", "we"}
        if topics & _COUNTED and number.value > 1 and after in (",", ".", "in", "we", ""):
            return "cause" not in tags_of(self.run)
        counted = self.noun & {"debt", "delinquency", "income", "applicants", "plan"}
        return bool(counted) and (number.value != 1 or "delinquency" in counted) and after != "of"

    def _is_elliptical(self) -> bool:
        """`We allow two`, but not `we need two things`, whose noun is merely unknown."""
        bare_one = self.number.value == 1 and not self.follows("only", "just", "is", "allow", "than")
        if self.noun or bare_one or self.mark.next_word in ("limits", "requirements"):
            return False
        ends = self.mark.next_word in (",", ".", ";", "", "and", "but", "so", "in", "at", "we")
        return ends or bool(tags_of(self.suffix[:1]) & (STANCES | {"limit", "more"}))

    def is_the_request(self) -> bool:
        """`You asked for $9,000`, `the $9,000 that you requested`, `your $9,000 request`."""
        before = self.run and "requested" in self.run[-1].tags and self.run[-1].gap_to(self.mark) == 0
        after = self.follows("the") and "requested" in tags_of(self.suffix)
        own = self.follows("your") and self.mark.next_word in ("request", "application")
        own = own or self.follows("your request for", "your application for")
        supposed = tags_of(self.run) & {"if", "would"}
        return bool(before or after or own) and not (supposed or self.may_be_a_change())

    def is_a_difference(self) -> bool:
        """`$8,000 more than our maximum`, `35 points short`, `another two months`, `over it by $90`."""
        mark, money = self.mark, self.number.unit == Unit.MONEY
        if not money and (self.follows("another") or self.number.further):
            return True
        if self.follows("by", "by about") and not self.noun and tags_of(self.run) & (COMPARING | {"bad"}):
            return True
        if self.follows("gap is", "gap of", "shortfall is", "shortfall of"):
            return True
        last = self.suffix[-1] if self.suffix else mark
        if not last.tags & COMPARING or "mild" in last.tags or last.previous_word == "'s":
            return "gap" in last.tags
        if mark.next_word in ("<", ">"):
            return False
        if mark.next_word.endswith(("s", "ed")) and mark.next_word != "less":
            return False  # "$56,000 exceeds it."
        later = self.sentence.after(last)[:3]
        spread = any(m.unit == Unit.MONTHS for m in later)  # "$9,000 over three years."
        return not (spread and any(w.start == last.start and w.text == "over" for w in self.sentence.words))

    def may_be_a_change(self) -> bool:
        around = tags_of([*self.run, *self.suffix, *self.rest[:4]])
        return bool(around & _CHANGING) or Lever.WAIT in topics_of(self.run) or self.is_a_difference()

    def is_terse(self) -> bool:
        """In `score 611 below minimum`, what looks like a difference is the value."""
        named = topics_of(self.run[-1:]) and self.run[-1].gap_to(self.mark) == 0
        named = named and "requested" not in self.run[-1].tags and not self.follows(*COPULAS)
        return bool(named) or self.number.unit == Unit.RATIO or self.follows("of", "at", ":")

    def is_wanted(self) -> bool:
        """`Under 640` and `you would need a 640` are no ways to give what one has."""
        if self.prefix & {"high", "low"}:
            return not self.follows("the", "your", "that") and self.number.unit != Unit.MONTHS
        return self.follows("need", "need a", "needs", "needed", "not yet") and self.number.unit != Unit.MONEY

    def is_asked_for(self) -> bool:
        """Say whether anything before the number makes it a mark to be met."""
        return self.is_limit or bool(tags_of(self.run) & (_DEMANDING | {"high", "low", "firm", "until"}))

    def is_stated_as_so(self) -> bool:
        """`Your ratio is 43%`, `debts take 43% of your income`: nothing makes it a limit or a gap."""
        mark, before = self.mark, tags_of(self.run) - {"about"}
        if self.is_a_difference() or mark.next_word == "too":
            return False
        if self.is_yours() or (self.is_found() and not before & {"limit", "must", "need", "if", "not"}):
            return "lever" not in self.sentence.tags or not self.is_found()
        if self._is_a_share() or (self.follows("at") and tags_of(self.run[-2:-1]) & {"too_high", "too_low"}):
            return True
        if "which" in before and "limit" in tags_of(self.sentence.before(mark)):
            return False
        beside = not self.run or self.run[-1].gap_to(mark) == 0 or mark.previous_word in group("stating")
        if not beside or before & (_ASKING | {"not"}) or self.follows("it takes"):
            return False
        if tags_of(self.suffix) & {"more", "raise"} or "to" in tags_of(self.run[-2:]):
            return False
        following = [m for m in self.rest if not m.topics and not m.tags & {"of", "monthly", "yearly"}]
        verdict = next((m for m in following if m.tags & (_ASKING | {"may", "would", "result"})), None)
        if verdict and (not verdict.tags & STANCES or mark.gap_to(verdict) <= 1 + len(self.suffix)):
            return bool(verdict.tags & STANCES) and verdict.previous_word in ("is", "was", "are")
        if tags_of(self.sentence.before(mark)) & {"lever", "if", "must"} or self._is_awaited():
            return False
        if self.follows("at", "have", "a") and "you" in tags_of(self.run[-2:]):
            return True
        return bool(self.about()) and not self.sentence.lead & {"limit", "need"}

    def _is_a_share(self) -> bool:
        """`About 43% of your pay would go to debts.`"""
        clause = tags_of(self.sentence.clause_of(self.mark)) | self.sentence.lead
        opens = tags_of(self.run) <= {"about", "nearly", "cause", "break", "pause", "and", "it"}
        supposed = clause & (_ASKING | {"may", "able"}) or self.sentence.tags & {"lever", "if", "then"}
        return self.number.unit == Unit.RATIO and "income" in self.noun and opens and not supposed

    def _is_awaited(self) -> bool:
        """`After you have six months`, `had you been there for six months`."""
        words = f" {' '.join(self.words_before[-8:])} "
        return any(f" {word} you " in words for word in ("after", "until", "before", "had", "once", "when"))

    def is_yours(self) -> bool:
        """`Your 611`, `your score of 611`, `your ratio: 52%`."""
        mark, unit = self.mark, self.number.unit
        # A bare "ratio" stands for whichever was last spoken of, and so has no topic of its own.
        if mark.next_word == "ago" or self.follows("your ratio is", "your ratio was", "your ratio of"):
            return True
        if self.follows("your"):
            return unit in (None, Unit.RATIO) and self.noun <= {"score", "dti", "ltv"}
        linking = {"of", "about", "colon", "pause", "at"}
        named = next((m for m in reversed(self.sentence.before(mark)) if not m.tags & linking), None)
        linked = self.follows("of", ":", "is", "was") or (self.follows(",", ", at") and mark.next_word == ",")
        if not (named and linked and named.gap_to(mark) <= 2 and named.topics & _MEASURES):
            return False
        return named.previous_word == "your" or "requested" in named.tags
