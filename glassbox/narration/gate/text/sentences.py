"""Words to marks, and marks to sentences and clauses."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from glassbox.narration.gate.text.lexicon import Lexicon, Sense, group, longest
from glassbox.narration.gate.text.marks import OUTCOMES, STANCES, Mark, Sentence, tags_of, topics_of
from glassbox.narration.gate.text.numbers import read_number
from glassbox.narration.gate.text.words import ITEM, STOP, Word, split

_NEGATABLE = (
    STANCES
    | OUTCOMES
    | {"promise", "cause", "effect", "verified", "need", "lever", "offer", "apply", "result"}
)
_PUNCTUATION = {",": "pause", ":": "colon", ";": "break", "{}": "placeholder", "¿": "foreign_script"}
# Longer runs are cut here, so that work within a sentence is bounded and the whole stays linear.
_MOST_MARKS = 80
_NEGATION_REACH = 7
_PERSONS = ("your", "his", "her", "their", "my")
_BEFORE_AN_ANSWER = frozenset({"a", "is", "was", "'s", "be", "or", ":", "still"})
_AFTER_AN_ANSWER = frozenset(
    {"", STOP, ",", ";", ":", "for", "from", "this", "on", "at", "because", "as", "or", "yet", "is", "was"}
)


def read(text: str, lexicons: Sequence[Lexicon]) -> list[Sentence]:
    words = _without_notice([word for word in split(text) if word.text not in group("adverbs")])
    sentences: list[Sentence] = []
    current = Sentence([], frozenset(), item=False, first=0)
    starts, taken = [word.start for word in words], 0
    for mark in _marks(words, lexicons):
        # A semicolon ends a sentence, unless it parts the items of a list.
        parted = text[mark.start] == ";" and mark.next_word not in ("that", "it", "this")
        parted = parted and not tags_of(current.marks) & {"colon", "lever", "need", "provide"}
        ends = STOP in mark.tags or ITEM in mark.tags or parted
        if not ends:
            current.marks.append(mark)
        if ends or len(current.marks) == _MOST_MARKS:
            upto = bisect_left(starts, mark.end)
            current.words, taken = words[taken : upto - ends], upto
            current.question = text[mark.start] == "?"
            opens_list = bool(current.marks) and "colon" in current.marks[-1].tags
            item = ITEM in mark.tags or opens_list or (current.item and not current.marks)
            lead = current.lead if item else frozenset()
            if current.marks:
                sentences.append(_parsed(current))
                if opens_list:
                    lead = tags_of([mark for mark in current.marks if not mark.negated])
            elif ITEM in mark.tags and sentences and sentences[-1].item:
                lead = lead or sentences[-1].lead
            current = Sentence([], lead, item, mark.last + 1)
    current.words = words[taken:]
    return [*sentences, _parsed(current)] if current.marks else sentences


def _without_notice(words: list[Word]) -> list[Word]:
    """Drop the list of bases in the notice of 12 CFR 1002.9(b)(1), as far as it keeps to its words."""
    known = group("notice") | {",", ";"}
    kept, inside = [], False
    for place, word in enumerate(words):
        if word.text in ("prohibits", "forbids"):
            inside = any(later.text.startswith("discriminat") for later in words[place : place + 5])
        inside = inside and word.text in known
        if not inside:
            kept.append(word)
    return kept


def _marks(words: list[Word], lexicons: Sequence[Lexicon]) -> Iterator[Mark]:
    texts, skipped = [word.text for word in words], group("fillers")
    at = count = 0
    while at < len(texts):
        phrase, number, stated = longest(lexicons, texts, at), read_number(texts, at), None
        if phrase and texts[at] in ("you", "your") and at + 1 < len(texts):
            # "Your credit" gives way to "credit score", and "you pay" to "pay off".
            rival = longest(lexicons, texts, at + 1)
            if rival and rival[1] > phrase[1] and (texts[at] == "your" or "pay_off_debt" in rival[0].topics):
                phrase = None
        if number and not (phrase and phrase[1] >= number[1] + (number[0].unit == "months")):
            stated, phrase = number[0], (Sense(frozenset({"number"})), number[1])
        elif phrase is None and (texts[at] in _PUNCTUATION or texts[at] in (STOP, ITEM)):
            phrase = Sense(frozenset({_PUNCTUATION.get(texts[at], texts[at])})), at + 1
        if phrase is None:
            count, at = count + (texts[at] not in skipped), at + 1
            continue
        sense, end = phrase
        beside = texts[at - 1] if at else "", texts[end] if end < len(texts) else ""
        tags = _in_context(sense.tags, texts[at:end], *beside, ahead=texts[end : end + 6])
        topics = sense.topics if "plain" not in tags or tags == sense.tags else frozenset()
        yield Mark(tags, topics, words[at].start, words[end - 1].end, count, count, stated, *beside)
        count, at = count + 1, end


def _in_context(
    tags: frozenset[str], phrase: list[str], before: str, after: str, ahead: list[str]
) -> frozenset[str]:
    """Settle the words whose sense hangs on their neighbours: "it is a no", "more debt than we allow"."""
    if phrase in (["no"], ["yes"]) and before in _BEFORE_AN_ANSWER and after in _AFTER_AN_ANSWER:
        return frozenset({"deny" if phrase == ["no"] else "approve", "past"})
    if any(word == "age" and owner in _PERSONS for owner, word in pairwise([before, *phrase])):
        return frozenset({"prohibited"})  # Fillers are skipped, but "car your age" is not "car age".
    if phrase[0] in ("fall", "falls", "fell") and after in group("places"):
        return frozenset({"plain"})
    if phrase == ["that"] and before in ("is", "was") and after in ("too", "so", "not", "there"):
        return frozenset({"plain"})  # It opens a clause, and points at nothing.
    if phrase == ["worth"] and before in ("'s", "months", "years"):
        return frozenset({"plain"})
    if "parted" in tags:  # "We turned the roof loan down."
        refused = any(
            noun in ("loan", "request", "application") and w == "down" for noun, w in pairwise(ahead)
        )
        return frozenset({"deny", "past"} if refused else {"plain"})
    if phrase == ["within"] and ahead[1:2] in (["months"], ["years"]):
        return frozenset({"lookback"})
    if "noun" in tags and before in group("before_verbs"):
        return frozenset({"plain"})
    if "lever" in tags and after == "than":
        return frozenset({"high" if {"more", "longer"} & set(phrase) else "low"})
    compares = tags & {"raise", "lessen", "more"} and "verb" not in tags and "than" in ahead
    if compares and not {",", STOP, "rather"} & set(ahead[: ahead.index("than")]):
        return frozenset({"low" if "lessen" in tags else "high", "split"})
    return tags


def _parsed(sentence: Sentence) -> Sentence:
    """Cut a sentence into clauses, and let each "not" reach the first thing that it could deny."""
    clause: list[Mark] = []
    denial, complete = None, False
    for mark in sentence.marks:
        tags = mark.tags
        if clause and (tags & {"pause", "colon", "break", "but", "if"} or ("and" in tags and complete)):
            sentence.clauses.append(clause)
            # "Nothing about your job, savings or score worried us."
            lists = sentence.opening in ("nothing", "none", "neither") and "pause" in tags and not complete
            clause, denial, complete = [], mark if lists and denial else None, False
        if "requested" in tags and clause and "term" in clause[-1].topics and not clause[-1].gap_to(mark):
            mark.topics = frozenset({"term"})  # "The term that you chose" is no amount.
        if "too_low" in tags and mark.topics == {"income_history"} and "bankruptcy" in topics_of(clause):
            mark.topics = frozenset({"bankruptcy"})  # It is the bankruptcy that is "too recent".
        if "and" in tags and mark.next_word in ("your", "you", "we") and "you" in tags_of(clause):
            denial = None  # "You have no late payments and your income covers it."
        mark.clause = len(sentence.clauses)
        clause.append(mark)
        complete = complete or bool(tags & (STANCES | OUTCOMES) or mark.number)
        if denial and denial.gap_to(mark) <= _NEGATION_REACH and (mark.topics or tags & _NEGATABLE):
            mark.negated = True
            if tags & _NEGATABLE:
                denial = None
        if "or" in tags and any(earlier.negated and earlier.tags & _NEGATABLE for earlier in clause):
            denial = mark
        if tags & {"not", "bars"}:
            denial = mark
            mark.negated = mark.negated or bool(tags & _NEGATABLE)
    sentence.clauses.append(clause)
    sentence.tags, sentence.strange = tags_of(sentence.marks), frozenset(_strange(sentence))
    return sentence


def _strange(sentence: Sentence) -> Iterator[Word]:
    starts, idle = [mark.start for mark in sentence.marks], group("idle")
    for word in sentence.words:
        place = bisect_right(starts, word.start)
        if word.text not in idle and not (place and word.start < sentence.marks[place - 1].end):
            yield word
