"""Nothing that did not decide may be given as a reason, or asked for as if it were missing."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from glassbox.domain.findings import Outcome, Status
from glassbox.domain.money import Unit
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.grammar import is_supposed, opens_reasons, subject_marks
from glassbox.narration.gate.text.lexicon import group, papers, suggested, vocabulary
from glassbox.narration.gate.text.marks import (
    ADVERSE,
    GENERIC,
    Mark,
    Sentence,
    plain_topics_of,
    tags_of,
    topics_of,
)
from glassbox.narration.gate.text.words import texts_of
from glassbox.narration.gate.truth.record import Record

_NO_BLAME = frozenset({"lever", "proxy", "vague", "loose", "good"})


def check_reasons(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    bad_news = record.for_applicant and record.verdict.outcome is not Outcome.APPROVE
    for sentence in sentences:
        yield from _check_papers(sentence, record)
        for mark in sentence.marks:
            topics = mark.topics - GENERIC
            if bad_news and _is_under_the_cap(mark, sentence, record):
                yield mark.fault(Kind.REASON, record.no_reason(topics))
            if bad_news and _faults_a_passed_ratio(mark, sentence, record):
                yield mark.fault(Kind.REASON, record.no_reason(frozenset({"dti"})))
            if topics & papers() and not topics & record.wanted and _asks(mark, sentence, record):
                yield mark.fault(Kind.REASON, "This is not missing.")
            foreign = topics and not topics & record.at_issue and not mark.tags & _NO_BLAME
            if foreign and _is_misused(mark, sentence, record, bad_news=bad_news):
                yield mark.fault(Kind.REASON, record.no_reason(topics))


def _is_misused(mark: Mark, sentence: Sentence, record: Record, *, bad_news: bool) -> bool:
    """The more often sound texts mention a topic that is not at issue, the more it takes to reject it."""
    topics, cleared = mark.topics - GENERIC, _is_cleared(mark, sentence)
    if topics <= record.unread:
        example = "paper" in mark.tags and "or" in sentence.tags
        return not example and not (cleared and (bad_news or "not" in sentence.tags))
    if cleared:
        return False
    if "adverse" in mark.tags:
        phrase = tags_of(_phrase(mark, sentence)) | tags_of(sentence.before(mark)) & {"looked", "concedes"}
        neutral = phrase & {"high", "low", "mild", "not", "number", "looked", "concedes", "if", "lever"}
        return not neutral or _is_blamed(mark, sentence)
    if not bad_news:
        return False
    if topics & group("common"):
        left, right = sentence.around(mark)
        item = [*_up_to_and(left[::-1]), *_up_to_and(right)] if "debt" in topics else left + right
        alone = not topics_of(item) & record.at_issue and "amount" not in topics
        figured = "number" in sentence.tags and "assets" not in topics
        return alone and not figured and "lever" not in sentence.tags and _is_blamed(mark, sentence)
    return _is_blamed(mark, sentence) or _is_joined_to_a_reason(mark, sentence, record)


def _is_cleared(mark: Mark, sentence: Sentence) -> bool:
    clause = sentence.clause_of(mark)
    priced = mark.topics & {"score", "credit"} and "rate" in sentence.topics
    if _clears(clause) or "thanks" in tags_of(clause) or priced:
        return True
    if not mark.negated:
        sides = sentence.before(mark)[::-1], sentence.after(mark)
        stretch = [m for side in sides for m in takewhile(lambda m: "but" not in m.tags, side)]
        return _clears(_phrase(mark, sentence)) or (_clears(stretch) and not _is_blamed(mark, sentence))
    # "You have no savings" blames; "you have no bankruptcy" and "it was not your savings" clear.
    blemish = "adverse" in mark.tags or mark.topics <= group("blemishes")
    lacking = "you" in tags_of(sentence.left_of(mark)) or mark.topics <= group("unread")
    lacking = lacking or (
        mark.previous_word == "no" and "deny" in sentence.tags and _follows_a_cause(mark, sentence)
    )
    return blemish or not lacking or bool(tags_of(clause) & {"looked", "lever"})


def _is_blamed(mark: Mark, sentence: Sentence) -> bool:
    """It takes a word of cause or effect. A topic that is merely near bad news is not blamed for it."""
    left, right = sentence.around(mark)
    effect = "effect" in tags_of(left + right) or tags_of(_phrase(mark, sentence)) >= {"effect", "which"}
    listed = sentence.lead & {"cause", "effect"} and not sentence.tags & {"high", "low", "mild", "good"}
    return bool(mark.negated or effect or listed or "cause" in tags_of(right)) or _follows_a_cause(
        mark, sentence
    )


def _follows_a_cause(mark: Mark, sentence: Sentence) -> bool:
    for other in reversed(sentence.before(mark)):
        if _clears([other]) or other.tags & {"but", "looked", "will"}:
            return False
        if "cause" in other.tags or opens_reasons(other, sentence):
            return True
    return False


def _up_to_and(marks: Sequence[Mark]) -> list[Mark]:
    return list(takewhile(lambda mark: "and" not in mark.tags, marks))


def _is_joined_to_a_reason(mark: Mark, sentence: Sentence, record: Record) -> bool:
    """In "your debts are too high, and your score is 705", a bare fact reads as a second reason."""
    joint = sentence.clause_of(mark)[:2]
    earlier = [m for m in sentence.before(mark) if m.clause < mark.clause]
    bare = not tags_of(_phrase(mark, sentence)) & {"high", "low", "mild", "not", "looked"}
    faulted = tags_of(earlier) & (ADVERSE | {"adverse"}) and topics_of(earlier) & record.at_issue
    return bare and bool(faulted) and "and" in tags_of(joint) and not sentence.tags & {"good", "but", "lever"}


def _asks(mark: Mark, sentence: Sentence, record: Record) -> bool:
    """Say whether the nearest word before a mark that asks for anything, or excuses it, asks."""
    for other in reversed(sentence.before(mark)):
        if _clears([other]) or other.tags & {"but", "thanks"}:
            return False
        wanted = other.topics & record.wanted & papers()
        if other.tags & {"need", "provide", "pending", "until"} or (wanted and other.clause == mark.clause):
            return not _clears(sentence.clause_of(mark)) and not _is_held(mark, sentence)
    listed = sentence.item and sentence.lead & {"need", "provide"} and not sentence.tags & {"colon", "pause"}
    return bool(listed) and not _clears(sentence.marks) and not _is_held(mark, sentence)


def _is_held(mark: Mark, sentence: Sentence) -> bool:
    words = texts_of(sentence.words_beside(mark))
    return bool(words & {"already", "received", "got", "thanks", "thank"}) and "not" not in words


def _faults_a_passed_ratio(mark: Mark, sentence: Sentence, record: Record) -> bool:
    """`Your income is too low` or `a high debt load`, where its size goes into no rule that failed."""
    left, right = sentence.around(mark)
    beyond = mark.tags >= {"high", "split"} and "limit" in tags_of(right)  # "More debt than we can accept."
    compared = "debt" in mark.topics and "vague" not in mark.tags and "income" in topics_of(right)
    part = (
        "income" if "scant" in mark.tags else "debt" if beyond or compared or "too_high" in mark.tags else ""
    )
    if not part or any(s.parts.get(part) or part in s.names for s in record.failed):
        return False
    subjects = plain_topics_of(subject_marks(mark, sentence))
    if part == "debt" and "payment" in subjects and any("payment_share" in s.names for s in record.failed):
        return False  # "The car payment" may be the new one.
    if compared:
        return not _is_cleared(mark, sentence) and _is_blamed(mark, sentence)
    # "Five months of income is too little", "too many payments were overdue".
    timed = any(m.unit == Unit.MONTHS for m in left)
    words = {
        w.text for w in sentence.words_beside(mark) if w.start >= mark.start or mark.previous_word != "and"
    }
    late = part == "debt" and "delinquency" in suggested(words) | topics_of(right[:3])
    return part in subjects and not (timed or late or mark.negated or is_supposed(mark, sentence))


def _is_under_the_cap(mark: Mark, sentence: Sentence, record: Record) -> bool:
    """`The amount is above our maximum`, with no word of what else a maximum might hang on."""
    if mark.topics != {"amount"} or "vague" in mark.tags or "number" in sentence.tags:
        return False
    rest = _up_to_and(sentence.after(mark))
    over = any("high" in m.tags and not m.negated and not is_supposed(m, sentence) for m in rest[:1])
    bare = topics_of(sentence.left_of(mark) + rest) - GENERIC <= {"amount"} and "you" not in tags_of(rest)
    caps = [s for s in record.named({"amount"}) if s.bound == 1]
    passed = bool(caps) and all(s.status is Status.PASS for s in caps)
    return over and bare and passed and "ceiling" in tags_of(rest[:2])


def _phrase(mark: Mark, sentence: Sentence) -> list[Mark]:
    """Return a mark's clause, and those after it that bring in no subject of their own."""
    marks = list(sentence.clause_of(mark))
    for clause in sentence.clauses[mark.clause + 1 :]:
        if topics_of(clause) - GENERIC - mark.topics or clause[0].tags & {"but"}:
            break
        marks += clause
    return marks


def _clears(marks: Sequence[Mark]) -> bool:
    """Look for praise that stands, or blame that is denied."""
    return any(
        not mark.negated
        if "good" in mark.tags or {"verified", "past"} <= mark.tags
        else mark.negated and bool(mark.tags & (ADVERSE | {"cause", "effect", "need", "apply"}))
        for mark in marks
    )


def _check_papers(sentence: Sentence, record: Record) -> Iterator[Fault]:
    """Reject "it is verified" while the proof is wanted, and "we could not verify it" once it is in."""
    for mark in sentence.marks:
        if "verified" not in mark.tags:
            continue
        clause = sentence.clause_of(mark)
        # "Your income is unverified and we have no ID" is said of the income alone.
        subject = sentence.left_of(mark)[-1:] if mark.previous_word in ("is", "was") else []
        topics = topics_of(subject) or topics_of(clause)
        named = {paper for paper, about in vocabulary()["papers"].items() if topics & {paper, about[0]}}
        wanted = [note for note, about in record.missing.items() if named & about]
        if mark.negated:
            settled = [s for s in record.named(named) if s.status in (Status.PASS, Status.NOT_APPLICABLE)]
            if settled and not wanted and not sentence.tags & {"if", "lever"}:
                yield mark.fault(Kind.REASON, record.no_reason(frozenset(), settled))
            continue
        context = tags_of([*clause, *sentence.before(mark)])
        awaited = context & {"need", "provide", "until", "yet", "not", "if"} or is_supposed(mark, sentence)
        if wanted and "past" in mark.tags and not awaited:
            yield mark.fault(Kind.DIRECTION, f"This is still missing: {wanted[0].text}.")
