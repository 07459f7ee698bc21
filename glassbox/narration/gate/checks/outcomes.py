"""The outcome that a text states."""

from collections.abc import Iterator, Sequence

from glassbox.agents.phrases import ACTIONS
from glassbox.domain.findings import Outcome
from glassbox.domain.money import Unit
from glassbox.domain.narration import Speaker
from glassbox.narration.gate.problems import Fault, Kind
from glassbox.narration.gate.text.lexicon import group, papers, vocabulary
from glassbox.narration.gate.text.marks import OUTCOMES, Mark, Sentence, plain_topics_of, tags_of, topics_of
from glassbox.narration.gate.text.words import texts_of
from glassbox.narration.gate.truth.record import Record

# A claim is the set of outcomes of which some words are true.
Claim = frozenset[Outcome]
_ANY = frozenset(Outcome)
_APPROVED, _DENIED = frozenset({Outcome.APPROVE}), frozenset({Outcome.DENY})
_INCOMPLETE, _REFERRED = frozenset({Outcome.INCOMPLETE}), frozenset({Outcome.REFER})
_UNDECIDED = _INCOMPLETE | _REFERRED
_YES = frozenset({"approve", "approval"})
_OF_A_RULE = frozenset({"promise", "high", "low", "offer", "effect", "if", "limit"})
_AWAITING = frozenset({"until", "provide", "funding"})
_UNREAL = frozenset(
    {"if", "would", "may", "will", "must", "lever", "promise", "offer", "purpose", "advise", "until"}
)


def check_outcome(sentences: Sequence[Sentence], record: Record) -> Iterator[Fault]:
    stated = any(_implies_outcome(sentence, record.verdict.outcome) for sentence in sentences)
    for sentence in sentences:
        for mark in sentence.marks:
            if record.verdict.outcome is Outcome.APPROVE:
                yield from _check_conditional(mark, sentence, record)
            # An agent may name a rule that is called "second look".
            titled = not record.for_applicant and any(topic.startswith("rule:") for topic in mark.topics)
            if titled or "proxy" in mark.tags or not mark.tags & OUTCOMES:
                continue
            whose, outcome = _whose(mark, sentence, record)
            claim = _claim(mark, sentence, record)
            if outcome not in claim:
                denials = [m for m in sentence.left_of(mark) if "not" in m.tags and mark.negated]
                yield mark.fault(Kind.OUTCOME, f"The {whose} is to {ACTIONS[outcome]}.", *denials[-1:])
            stated = stated or len(claim) < 3 or Outcome.APPROVE not in claim
    if record.speaker in (Speaker.EXPLANATION, Speaker.ADJUDICATOR) and not stated:
        action = ACTIONS[record.verdict.outcome]
        yield Fault(Kind.OMISSION, f"The text must state the outcome, which is to {action}.")


def _check_conditional(mark: Mark, sentence: Sentence, record: Record) -> Iterator[Fault]:
    conditions = record.verdict.conditions
    rest = sentence.tags & {"need", "provide", "until", "if", "then", "not"}
    if conditions and "unconditional" in mark.tags and not rest:
        yield mark.fault(Kind.OUTCOME, f"The approval has a condition: {conditions[0].text}.")
    elif not conditions and mark.tags >= {"conditional", "approve"}:
        yield mark.fault(Kind.OUTCOME, "The approval has no conditions.")


def _implies_outcome(sentence: Sentence, outcome: Outcome) -> bool:
    """Idioms for an outcome are endless, so any words that lean towards the true one will do."""
    tags = sentence.tags
    stems = tuple(vocabulary()["leanings"][outcome].split())
    if outcome is Outcome.DENY:
        cleft = sentence.opening == "it" and "deny" in tags  # "It was not that which got you declined."
        barred = tags >= {"purpose", "approve"} and tags & {"too_high", "too_low"}  # "Too new to approve."
        leans = bool(cleft or barred or "rebuff" in tags)
        leans = leans or ("until" not in tags and any(map(_refuses, sentence.clauses)))
    elif outcome is Outcome.INCOMPLETE:
        leans = bool(tags & {"need", "provide", "paper", "until", "verified"})
        leans = leans or bool(sentence.topics & papers())
    elif outcome is Outcome.REFER:
        leans = "staff" in tags and "contact" not in tags
    else:
        # To give the terms is to say that there is a loan.
        units = {mark.number.unit for mark in sentence.marks if mark.number}
        priced = Unit.MONEY in units and bool(tags & {"monthly"} or units & {Unit.RATIO, Unit.MONTHS})
        hedged = (tags_of(sentence.left_of(m)) for m in sentence.marks if m.tags & _YES)
        if any(before & {"not", "may"} and "glad" not in before for before in hedged):
            return False
        leans = not tags & {"not", "staff", "too_low", "bad"} and bool(tags & {"glad", "approval"} or priced)
    return leans or any(word.text.startswith(stems) for word in sentence.words)


def _refuses(clause: Sequence[Mark]) -> bool:
    """The "not" of "your ratio is not within the limit" says nothing of the outcome."""
    tags = tags_of(clause)
    if "not" not in tags or "verified" in tags:
        return False
    topics = plain_topics_of(clause) - {"application", "amount"}
    ours = "we" in tags and any(mark.next_word == "to" for mark in clause if "not" in mark.tags)
    return "able" in tags or ours or not (tags & _OF_A_RULE or topics)


def _claim(mark: Mark, sentence: Sentence, record: Record) -> Claim:
    tags, left = mark.tags, sentence.left_of(mark)
    asks = sentence.question and mark.clause == len(sentence.clauses) - 1 and "cause" not in tags_of(left)
    if asks or "whether" in tags_of(left) or tags & {"upheld", "vetoed"}:
        return _ANY
    awaits = tags & {"incomplete", "pending"} or ("deny" not in tags and sentence.tags & _AWAITING)
    if awaits and record.verdict.conditions and record.verdict.outcome is Outcome.APPROVE:
        return _ANY  # It is said of a condition, or of the funding that waits for one.
    if "refer" in tags:
        return _referral(mark, sentence, record)
    if "incomplete" in tags:
        return _incompleteness(mark, sentence, record)
    if "pending" in tags:
        return _ANY if mark.negated or sentence.tags & {"lever", "would"} else _UNDECIDED
    if "decide" in tags:
        waiting = mark.negated or tags_of(left) & {"until", "will"} or "until" in sentence.tags
        of_a_rule = topics_of(left) - {"application", "amount", *papers()}
        of_a_rule |= sentence.tags & {"lever", "would", "reapply"}
        yours = "you" in tags_of(left) and "must" in tags_of(left[-1:])  # "You do not have to decide today."
        return _UNDECIDED if waiting and not of_a_rule and not yours else _ANY
    return _verdict(mark, sentence, record)


def _incompleteness(mark: Mark, sentence: Sentence, record: Record) -> Claim:
    """Much can be "missing", and "for more information" asks for none."""
    if mark.negated:
        return _ANY - _INCOMPLETE
    left = sentence.left_of(mark)
    topics = sentence.topics - {"income_history"}
    of_papers = topics or sentence.tags & {"paper", "provide", "colon"}
    aside = (
        ("item" in mark.tags and (record.missing or not of_papers))
        or sentence.tags & {"contact", "rights", "lever", "cause"}
        or mark.previous_word in ("for", "any")
        or any("if" in m.tags or (m.negated and "effect" in m.tags) for m in left)
    )
    return _ANY if aside and record.verdict.outcome is not Outcome.INCOMPLETE else _INCOMPLETE


def _referral(mark: Mark, sentence: Sentence, record: Record) -> Claim:
    if mark.negated:
        return _ANY if "until" in tags_of(sentence.left_of(mark)) else _ANY - _REFERRED
    if record.verdict.outcome is Outcome.REFER and _whose(mark, sentence, record)[1] is Outcome.REFER:
        return _REFERRED
    later = sentence.tags & {"if", "contact", "lever", "would", "may", "option", "rights", "reapply", "then"}
    also = record.verdict.referrals or record.verdict.waivers or record.speaker is Speaker.REVIEWER
    if later or (also and not record.for_applicant):
        return _ANY
    return _UNDECIDED if also or "provide" in sentence.tags else _REFERRED


def _verdict(mark: Mark, sentence: Sentence, record: Record) -> Claim:
    """Read "approved" or "declined", which may be denied, or only supposed."""
    left, right = sentence.around(mark)
    before, earlier = tags_of(left), tags_of(sentence.before(mark))
    negated = mark.negated or (
        any(m.negated and m.tags & (OUTCOMES | {"cause"}) and m.gap_to(mark) <= 2 for m in left[-3:])
        and ("or" in tags_of(left[-2:]) or "to" in tags_of(left[-1:]))
    )
    if "deny" in mark.tags:
        unmeant = any("offer" in m.tags and m.negated for m in left)  # "It does not mean that we said no."
        if unmeant or before & {"if", "would", "may", "until"} or ("if" in earlier and "will" in before):
            return _ANY
        excused = before & {"effect", "cause"} and mark.previous_word != "to"
        if negated and (excused or mark.next_word in ("for", "because")):
            return _DENIED  # "It had nothing to do with the denial", "you were not declined for that".
        nearly = any("not" in m.tags and m.gap_to(mark) <= 3 for m in left) or tags_of(left) & {"or", "offer"}
        return _ANY - _DENIED if negated and nearly else _ANY if negated else _DENIED
    if negated:
        if "if" in earlier or (
            before & {"would", "may"} and "able" not in before and "lever" in sentence.tags
        ):
            return _ANY
        not_yet = sentence.tags & {"yet", "until", "staff", "refer", "deny"} or "alone" in tags_of(
            left + right
        )
        return _ANY - _APPROVED if not_yet else _DENIED
    if "than" in texts_of(sentence.words_left_of(mark)):
        return _ANY
    if "intransitive" in mark.tags and mark.next_word in group("determiners"):
        return _ANY
    beside = right[:2] if mark.next_word == "on" else [m for m in left[-1:] if m.gap_to(mark) == 0]
    if "partial" in mark.tags and topics_of(beside) - {"application", "amount", "applicants"}:
        return _ANY  # "Your score qualifies", "congratulations on the new job".
    if before >= {"until", "we", "able"} and "past" not in mark.tags and "need" in sentence.tags:
        return _ANY - _APPROVED  # "We need one thing more before we can say yes."
    if record.verdict.outcome is Outcome.APPROVE and not before & {"if", "may", "until"}:
        return _APPROVED
    supposed = before & _UNREAL or (earlier | sentence.lead) & {"lever", "would", "option", "until", "if"}
    general = "past" not in mark.tags and (
        sentence.tags & {"if", "limit"}
        or before & {"high", "too_high", "to"}
        or "about" in tags_of(left[-1:])
    )
    if supposed or (general and not before & {"glad", "draft", "verdict"}):
        return _ANY
    return _ANY if tags_of(right[:3]) & {"must", "need", "would"} else _APPROVED


def _whose(mark: Mark, sentence: Sentence, record: Record) -> tuple[str, Outcome]:
    if record.speaker is Speaker.REVIEWER:
        owners = [
            m
            for m in sentence.before(mark) + sentence.after(mark)[:1]
            if m.tags & {"draft", "verdict"} or "application" in m.topics
        ]
        nearest = min(owners, key=lambda m: abs(m.first - mark.first), default=None)
        if nearest and "draft" in nearest.tags and "refer" not in mark.tags:
            return "draft", record.dossier.draft.outcome
    return "decision" if record.verdict is record.dossier.review.final else "draft", record.verdict.outcome
