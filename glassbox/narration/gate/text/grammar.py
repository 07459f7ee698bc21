"""Grammar that several checks need: what a word is said of, and whether it supposes, orders or explains."""

from itertools import dropwhile

from glassbox.narration.gate.text.lexicon import group
from glassbox.narration.gate.text.marks import ADVERSE, GENERIC, STANCES, Mark, Sentence, tags_of, topics_of

_BEFORE_A_NOUN = ("and", "a", "an", "for", ",")
_AFTER_A_VERDICT = ("", ".", ",", "for", "to", "of", "by")
_PLANNING = frozenset({"lever", "if", "option", "advise", "lessen"})


def subject_marks(mark: Mark, sentence: Sentence) -> list[Mark]:
    """Return what a judgement is about: the noun that it qualifies, else its subject."""
    if mark.topics:
        return [mark]
    left, right = sentence.around(mark)
    if "bad" in mark.tags and mark.previous_word in ("the", "only") and mark.next_word in ("is", "was"):
        return [m for m in right[:1] if m.topics and mark.gap_to(m) <= 1]  # "The trouble is the car."
    links = {"monthly", "with", "of"} if "good" in mark.tags else {"monthly", "with"}
    noun = next((m for m in right[:2] if m.topics), None)
    sized = mark.tags & {"too_high", "too_low"} and "versus" not in tags_of(right[:1])
    if sized and noun and mark.gap_to(noun) == 1:  # "Too many recent late payments".
        qualifies = mark.next_word not in group("prepositions") and not topics_of(left)
        return [noun] if qualifies else _behind(mark, sentence)
    ahead = next((m for m in right[:2] if m.topics or not m.tags & links), None)
    if (
        ahead
        and mark.next_word not in ("for", "on", "to")
        and (mark.next_word != "of" or "of" in links)
        and ahead.topics - GENERIC
        and (ahead.first - mark.last == right.index(ahead) + 1)
    ):
        has_subject = bool(topics_of(left) - GENERIC)
        takes_object = "firm" in mark.tags or "object" in mark.tags
        if "split" in mark.tags or not (mark.tags & {"high", "low"} or (takes_object and has_subject)):
            return [ahead]
    attributive = mark.previous_word in _BEFORE_A_NOUN and mark.next_word not in _AFTER_A_VERDICT
    if attributive and mark.tags & ADVERSE:
        return []  # It qualifies a noun that is unknown.
    return _behind(mark, sentence)


def _behind(mark: Mark, sentence: Sentence) -> list[Mark]:
    left, own = sentence.left_of(mark), _has_own_subject(mark, sentence)
    found: list[Mark] = []
    for other in reversed(sentence.before(mark)):
        bounded = other.tags & (STANCES | {"cause"}) or (found and other.clause != found[-1].clause)
        if (
            (found and other.tags & {"but", "break"})
            or ("break" in other.tags and not other.tags & {"which", "cause"} and "it" not in tags_of(left))
            or (bounded and topics_of(found))
            or "other" in other.tags
        ):
            break
        if not found and (other.clause != mark.clause or "and" in other.tags) and own:
            break
        if other.topics - GENERIC or other.number:
            found.append(other)
    return found[::-1]


def _has_own_subject(mark: Mark, sentence: Sentence) -> bool:
    """In ", and we are glad", the subject is not to be looked for in the clause before."""
    left = sentence.left_of(mark)
    if tags_of(left) & {"which", "it"}:
        return False
    words = sentence.words_left_of(mark)
    unknown = any(word.text == "there" for word in words) or (
        any(word.text in ("the", "your") for word in words) and sentence.strange.intersection(words)
    )
    leads = mark.previous_word == "and" and mark.next_word in ("a", "of")
    leads = leads or (mark.previous_word == "the" and mark.next_word in ("time", "period", "while", "length"))
    return bool(topics_of(left) & GENERIC or tags_of(left) & {"we", "you"} or unknown or leads)


def is_supposed(mark: Mark, sentence: Sentence) -> bool:
    """Say whether a word describes what a plan would bring about, or what a rule asks for."""
    marks = sentence.left_of(mark)
    left = tags_of(marks)
    if left & {"if", "must", "purpose", "need", "until", "whether", "lessen", "advise", "will", "limit"}:
        return True
    if sentence.opening in group("imperatives") and not mark.clause:
        return True
    if mark.praises and (mark.previous_word == "to" or "may" in left):
        return True
    earlier = tags_of(sentence.before(mark)) | sentence.lead
    if "may" in left and not mark.negated:
        return True
    hoped = (
        "would" in left
        and not mark.negated
        and (sentence.tags & (_PLANNING | {"result"}) or mark.tags & {"firm", "ample"})
    )
    return bool(earlier & _PLANNING - {"if"} or ("if" in earlier and "would" in left) or hoped)


def commands(sentence: Sentence) -> bool:
    """An unknown word that opens a sentence, and takes an object, is a verb."""
    words = list(dropwhile(lambda word: word.text in group("before_commands"), sentence.words))
    if len(words) < 2:
        return False
    unknown = words[0] in sentence.strange and not words[0].text.endswith(("s", "ed", "ly", "ing"))
    return words[0].text in group("imperatives") or (unknown and words[1].text in group("articles"))


def opens_reasons(mark: Mark, sentence: Sentence) -> bool:
    """The colon of "two things counted against you:", or the "for" of "declined for"."""
    if "colon" in mark.tags:
        said = [m for m in sentence.before(mark) if not m.negated]
        return bool(tags_of(said) & {"effect", "deny", "bad"}) and not topics_of(said) - GENERIC - {"amount"}
    if "effect" in mark.tags:  # "Another factor was".
        return not mark.negated and mark.next_word in ("is", "was", "were")
    return "deny" in mark.tags and not mark.negated and mark.next_word in ("for", "on", "over")
