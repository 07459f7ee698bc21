"""Subjects that are not the decision's. They need no vocabulary: each is known by the place that it fills."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from glassbox.domain.findings import Outcome
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.grammar import opens_reasons
from glassbox.narration.gate.text.lexicon import group, papers, suggested
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    GENERIC,
    OUTCOMES,
    Mark,
    Sentence,
    plain_topics_of,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.text.words import Word, texts_of
from glassbox.narration.gate.truth.record import Record

_JOINTS = frozenset({"and", "pause", "colon", "break", "but", "if", "or", "cause", "effect", "until"})
# Each of these gives a part some business other than naming a subject.
_ERRANDS = frozenset({"contact", "lever", "promise", "thanks", "rights", "reapply", "option"})
_BUSINESS = OUTCOMES - {"incomplete"} | _ERRANDS
_KIND = frozenset({"good", "may", "will", "would", "looked", "provide", "glad"})
_CHECKS = ("check", "checks", "rule", "rules", "exception")
_VERBS = ("is", "are", "does", "do", "has", "can")
_ASKS = frozenset({"need", "provide"})


class Part(NamedTuple):
    """The words from one "and", comma or "because" to the next, and the marks that join them on."""

    joint: list[Mark]
    words: list[Word]
    marks: list[Mark]

    @property
    def topics(self) -> frozenset[str]:
        return plain_topics_of(self.marks) - GENERIC

    @property
    def opening(self) -> str:
        return next((word.text for word in self.words if word.text not in group("lead_ins")), "")

    def fault(self, message: str) -> Fault:
        return Fault(Kind.REASON, message, self.words[0].start, self.words[-1].end)


def check_strangers(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    outcome = record.verdict.outcome
    for sentence in sentences:
        parts = list(_parts(sentence))
        if not record.for_applicant:
            yield from _strange_checks(sentence)
        if outcome is Outcome.DENY:
            yield from _strange_reasons(sentence, parts, record)
        conditional = sentence.context & {"conditional", "funding"}
        if outcome is Outcome.INCOMPLETE or (outcome is Outcome.APPROVE and conditional):
            yield from _strange_items(sentence, parts, record)


def _parts(sentence: Sentence) -> Iterator[Part]:
    part, ahead = Part([], [], []), sentence.marks[::-1]
    reached = 0
    for word in sentence.words:
        while ahead and ahead[-1].start <= word.start:
            mark = ahead.pop()
            joins = bool(mark.tags & _JOINTS or opens_reasons(mark, sentence))
            if joins and part.words:
                yield part
                part = Part([], [], [])
            (part.joint if joins else part.marks).append(mark)
            reached = mark.end
        if part.marks or word.start >= reached:
            part.words.append(word)
    if part.words or part.joint:
        yield part


def _strange_checks(sentence: Sentence) -> Iterator[Fault]:
    """`The deposit check passes`, under a policy that has none."""
    for word, noun in pairwise(sentence.words):
        if noun.text in _CHECKS and word.text.isalpha() and word.text not in group("idle"):
            mark = next((m for m in sentence.marks if m.start <= word.start < m.end), None)
            if mark is None or (mark.end < noun.end and not mark.topics and mark.tags & {"paper", "staff"}):
                yield Fault(Kind.REASON, "The policy has nothing of this name.", word.start, noun.end)


def _strange_reasons(sentence: Sentence, parts: Sequence[Part], record: Record) -> Iterator[Fault]:
    """Whatever is given as a cause, is listed with one, or is found wanting, must be at issue."""
    listing = sentence.item and bool(sentence.lead & {"cause", "effect", "deny"})
    listing = listing and not sentence.lead & {"option", "lever", "may", "looked", "good"}
    for part, following in zip_longest(parts, parts[1:]):
        joint, tags = tags_of(part.joint), tags_of(part.marks)
        after = following.joint if following else []
        yours = any(word.text in ("your", "you") for word in part.words)
        caused = any(_gives_a_reason(mark, sentence) for mark in part.joint)
        # "..., and the rule is firm" is a remark about the lender, and no further reason.
        remark = "we" in tags or (not yours and any(word.text in _VERBS for word in part.words))
        # "... due to your debts and market conditions."
        caused_before = listing and "preposition" in sentence.tags and len(part.words) > 1
        blamed = (
            caused
            or (listing and part is parts[0] and not joint)
            or (listing and "and" in joint and part.opening in group("determiners") and not remark)
            or (caused_before and "and" in joint and not part.marks and not following and not remark)
            or (part.opening in group("determiners") and any(map(_blames_its_subject, after)))
            or (yours and any(m.tags & ADVERSE and not m.negated for m in part.marks))
            or (
                (yours or any(word.text in group("noticing") for word in part.words))
                and "also" in sentence.tags
                and not sentence.tags & (_BUSINESS | _KIND)
            )
        )
        strange = sentence.strange.intersection(part.words) or _is_listed_bare(part, sentence)
        praised = any(m.praises for m in part.marks)
        # A step that no plan can have, such as a co-signer, may be blamed for its absence.
        absent = any(word.text in ("lack", "absence") for word in part.words)
        if blamed and absent and "lever" in tags:
            yield part.fault(record.no_reason(frozenset()))
        elif tags & (_BUSINESS | {"may", "will", "lessen", "raise"}) or praised or joint & {"but", "if"}:
            listing = False
        elif blamed and strange and not _is_at_issue(part, record) and "colon" not in tags_of(after):
            yield part.fault(record.no_reason(frozenset()))
        else:
            listing = listing or caused or bool(part.topics & record.at_issue)


def _is_listed_bare(part: Part, sentence: Sentence) -> bool:
    """`... because of your score and the size of your student loan`, with no word later to excuse it."""
    later = [mark for mark in sentence.marks if part.words and mark.start >= part.words[0].start]
    excused = tags_of(later) & {"good", "not"} or part.topics & {"score", "credit"}
    return bool(part.topics) and "cause" in sentence.tags and not excused


def _gives_a_reason(mark: Mark, sentence: Sentence) -> bool:
    """The "because" of "I am calling because" or "we have a limit because" explains something else."""
    if mark.negated or not ("cause" in mark.tags or opens_reasons(mark, sentence)):
        return False
    if mark.first == sentence.first and "break" in mark.tags and "pause" in sentence.tags:
        return bool(sentence.tags & (OUTCOMES | {"rebuff"}))
    if tags_of(sentence.before(mark)) & (OUTCOMES | ADVERSE | {"rebuff", "not"}):
        return True
    return group("asides").isdisjoint(texts_of(sentence.words_before(mark)))


def _blames_its_subject(mark: Mark) -> bool:
    """`... counted against you`, `... was a further reason`."""
    named = "cause" in mark.tags and "break" not in mark.tags and mark.next_word in ("", ".", "for", "we")
    named = named and mark.previous_word in ("a", "another", "further", "other", "second", "main")
    return not mark.negated and (named or ("effect" in mark.tags and mark.next_word != "to"))


def _is_at_issue(part: Part, record: Record) -> bool:
    """Figures and forbidden words have checks of their own."""
    topics = part.topics | suggested(texts_of(part.words) | {f"+{t}" for t in topics_of(part.marks)})
    figures = any(n and (n.unit or not n.spelt or n.value > 3) for n in (mark.number for mark in part.marks))
    akin = not part.topics and not record.field.isdisjoint(word.text for word in part.words)
    checked = figures or tags_of(part.marks) & {"prohibited", "proxy", "wording"}
    return bool(topics & record.at_issue or akin or checked)


def _strange_items(sentence: Sentence, parts: Sequence[Part], record: Record) -> Iterator[Fault]:
    """Whatever is asked for must be missing. What follows "such as" or "or" is only an example of it."""
    asking = sentence.item and bool(sentence.lead & (_ASKS | {"incomplete"}))
    for part in parts:
        joint, tags = tags_of(part.joint), tags_of(part.marks)
        asks = [m for m in part.marks if m.tags & _ASKS and not m.negated and "must" not in m.tags]
        words = (word for word in part.words if not asks or word.start >= asks[-1].end)
        item = part._replace(words=[word for word in words if word.text not in ("us", "me")])
        follows = asking and (joint & {"and", "colon", "pause"} or not joint) and not tags & {"will", "may"}
        named = item.opening in group("determiners") - {"you", "there", "no", "not"}
        if (asks or follows) and (named or (record.verdict.outcome is Outcome.APPROVE and "paper" in tags)):
            strange = sentence.strange.intersection(item.words)
            # Once the appraisal is asked for, "and the vehicle's title" is a further thing.
            further = strange and "and" in joint and record.wanted & papers() <= sentence.topics
            wanted = record.wanted & (papers() | group("unread")) if further else record.wanted
            excused = part.topics & wanted or tags & (_BUSINESS | {"wording", "good"})
            if (strange or part.topics) and not excused:
                yield item.fault("This is not missing.")
        examples = any(word.text in ("such", "like", "example", "either") for word in part.words)
        asking = (
            bool(asks) or (asking and not joint & {"or", "but", "break", "if", "until"})
        ) and not examples
