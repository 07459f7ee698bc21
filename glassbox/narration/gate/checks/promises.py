"""No text may promise an approval that has not been given."""

from collections.abc import Iterator, Sequence

from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.grammar import commands
from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import Mark, Sentence, tags_of, topics_of
from glassbox.narration.gate.text.words import texts_of

_MESSAGE = "Nothing may promise an approval: a plan is an estimate, and each application is decided afresh."
_STEPS = frozenset({"lever", "provide", "reapply", "lessen", "if"})
_HEDGES = frozenset({"may", "would", "not", "looked", "decide", "need", "if", "contact", "limit"})
_SUBJECTS = ("you", "we", "i", "the", "consider")
_HOPES = frozenset({"approve", "approval", "good", "lever", "result", "reapply"})


def check_promises(sentences: Sequence[Sentence], *, approved: bool) -> Iterator[Fault]:
    if approved:
        # An approval may be put in the future tense; it may not be guaranteed, nor another one promised.
        sentences = [one for one in sentences if one.tags & {"future", "reapply", "guarantee", "also"}]
    for sentence in sentences:
        if not approved and (joint := _rewards_a_step(sentence)):
            yield joint.fault(Kind.GUARANTEE, _MESSAGE, sentence.marks[-1])
        for mark in sentence.marks:
            if "deny" in mark.tags and mark.negated and _is_foreseen(mark, sentence):
                yield mark.fault(Kind.GUARANTEE, _MESSAGE)
            if not _is_hope(mark, sentence) or mark.negated or _disclaimed(mark, sentence):
                continue
            if "promise" not in mark.tags:
                if (will := _foretold(mark, sentence)) is not None:
                    yield mark.fault(Kind.GUARANTEE, _MESSAGE, will)
            elif _promises_approval(mark, sentence):
                yield mark.fault(Kind.GUARANTEE, _MESSAGE)


def _rewards_a_step(sentence: Sentence) -> Mark | None:
    """`Do this and ...`: to go on to the money, with no hedge, is to promise it in whatever idiom."""
    stepped = commands(sentence) or tags_of(sentence.marks[:3]) & _STEPS
    joints = [m for m in sentence.marks if m.tags & {"and", "pause"} and m.next_word in _SUBJECTS]
    if not stepped or not joints or tags_of(sentence.after(joints[-1])) & _HEDGES:
        return None
    later = (word.text for word in sentence.words if word.start >= joints[-1].end)
    return None if group("rewards").isdisjoint(later) or "residual" in sentence.topics else joints[-1]


def _is_foreseen(mark: Mark, sentence: Sentence) -> bool:
    """`It will not be declined`, `there is no chance that it gets declined`."""
    words = texts_of(sentence.words_left_of(mark))
    ruled_out = words & {"no", "zero"} and words & {"chance", "risk", "danger", "possibility"}
    return bool(ruled_out) or "will" in tags_of(sentence.left_of(mark))


def _is_hope(mark: Mark, sentence: Sentence) -> bool:
    """After a step, "and you will be fine" stands for an approval."""
    if mark.tags & {"promise", "approve", "approval"}:
        return True
    of_a_rule = (
        mark.topics or mark.tags & {"object", "mild"} or ("firm" in mark.tags and mark.next_word != ".")
    )
    vague = mark.tags & {"good", "result"} and not of_a_rule
    return bool(vague and sentence.tags & {"lever", "number"}) and "will" in tags_of(
        sentence.left_of(mark)[-2:]
    )


def _promises_approval(mark: Mark, sentence: Sentence) -> bool:
    clause = tags_of(sentence.clause_of(mark))
    if "contact" in clause and not clause & {"approve", "approval"}:
        return False
    left, right = sentence.around(mark)
    ahead = sentence.tags & {"will", "would", "if", "lever", "reapply", "future", "approval", "approve"}
    if "guarantee" in mark.tags:
        # "Rest assured, your score was fine" and "it is promised to others" vouch for something else.
        past = any(word.text in ("was", "were", "did", "had") for word in sentence.words)
        other = past or clause & {"looked", "limit"} or topics_of(left) & {"score", "credit", "income"}
        return bool(ahead or "number" in sentence.tags or not other) and "income" not in topics_of(left[-2:])
    if any(m.negated and "approve" in m.tags for m in left) or tags_of(right[:2]) & {"glad", "looked"}:
        return False
    if clause & {"reapply", "thanks"} and clause & {"able", "option", "thanks"} and "approve" not in clause:
        return False  # "You can certainly apply again."
    withdrawn = any(m.negated and (m in right or "promise" in m.tags) for m in sentence.after(mark))
    return bool(ahead and sentence.tags & _HOPES) and not withdrawn


def _disclaimed(mark: Mark, sentence: Sentence) -> bool:
    """Look back for a "not" that has not been spent on something else, as far as the last "but"."""
    spent = False
    for other in reversed(sentence.before(mark)):
        if other.tags & {"but", "break"}:
            return False
        if "whether" in other.tags or (other.negated and other.tags & {"promise", "offer"}):
            return True
        if "not" in other.tags and not spent and (other.clause == mark.clause or "promise" in mark.tags):
            return "until" not in other.tags or other.clause == mark.clause
        spent = other.negated or (spent and "not" not in other.tags)
    return False


def _foretold(mark: Mark, sentence: Sentence) -> Mark | None:
    """Find the "will" of "you will be approved", or the bare present of "do this and you are approved"."""
    left, right = sentence.around(mark)
    if "will" in mark.tags:
        return mark
    if tags_of(left + right[:2]) & {"may", "whether", "must", "need", "purpose", "decide", "deny", "until"}:
        return None
    if will := next((m for m in reversed(left) if "will" in m.tags and m.gap_to(mark) <= 6), None):
        return None if any(m.tags & {"if", "looked"} and m.first > will.first for m in left) else will
    if "if" in tags_of(left):
        return None
    if "approval" in mark.tags and (will := next((m for m in right[:2] if "will" in m.tags), None)):
        return None if "not" in tags_of(right) else will
    hedged = sentence.context & {"would", "may", "must", "advise", "able", "option"}
    on_a_step = tags_of(sentence.before(mark)) & {"lever", "provide", "if", "reapply"}
    return mark if on_a_step and not hedged and not tags_of(left[-1:]) & {"to", "of"} else None
