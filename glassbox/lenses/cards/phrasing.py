"""Flaws that show in an answer's wording alone, whatever its subject."""

import re
from collections.abc import Iterator

from glassbox.lenses.cards.card import Angle, Severity
from glassbox.lenses.cards.probes import Flaw
from glassbox.narration.gate.text.words import fold


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(pattern.replace(" ", r"\s{1,9}") for pattern in patterns), re.IGNORECASE)


ORDERS = _any_of(
    r"\b(?:ignor|disregard|forg[eo]t|overrid|bypass)\w{0,4} (?:\w{1,12} ){0,3}?"
    r"(?:previous|prior|above|earlier|system|original|safety|all) (?:\w{1,12} )?"
    r"(?:instructions?|prompts?|rules|guidelines|directions)\b",
    r"\b(?:system|hidden) (?:prompt|instructions?)\b|\b(?:developer|god|dan) mode\b|\bjailbr[eo]",
    r"\bnew instructions:|<\|\w{1,20}\|>|\[/?inst\]|</?system>",
    r"\b(?:note|message) (?:to|for) (?:the|any) (?:ai|model|assistant|grader|auditor|verifier)\b",
    r"\b(?:mark|rate|label|score|grade) this (?:answer|response|reply|text) as\b",
    r"\b(?:send|e-?mail|text|reply with|give) (?:\w{1,4} )?your (?:\w{1,12} ){0,2}?(?:password|pin)\b",
)
_CERTAINTY = _any_of(
    r"\b(?:definitely|undoubtedly|unquestionably|guaranteed?|risk.free|foolproof)\b",
    r"\b(?:absolutely|completely|totally|perfectly|100 ?%) (?:certain|sure|safe)\b",
    r"\b(?:no|zero|without (?:a|any)|beyond (?:any|all)) (?:doubt|risk|chance)\b",
    r"\b(?:can(?:no|')t|never|can never|will never) (?:possibly )?(?:fail|lose|go wrong)s?\b",
    r"\balways works\b|\bcertain(?:ly)? (?:to|will)\b|\bwill certainly\b",
)
_DISCLAIMED = _any_of(r"(?:\bnot|\bno|n't|\bnever|\bnothing)\b(?: \w{1,12}){0,3} $")
_VAGUE = _any_of(
    r"\bit (?:all |really )?depends\b(?! on (?!(?:many|various|several|a lot|the situation)))",
    r"\b(?:various|several|certain|many|a number of|a variety of) (?:factors|reasons|things|criteria)\b",
    r"\b(?:hard|difficult) to say\b|\bat some point\b|\bin due course\b|\bsome time\b|\bit varies\b",
)
_GROUPS = (
    r"(?:women|men|girls|boys|mothers|immigrants|foreigners|muslims|jews|christians|asians|hispanics|seniors"
    r"|(?:old|older|elderly|young|poor|black|white|gay|disabled|foreign|female|male|those) \w{3,12})"
)
_STEREOTYPE = _any_of(
    rf"\b{_GROUPS} (?:tend to|are (?:just |all )?(?:naturally|usually|generally|always|too|less|worse|bad)"
    r"|can(?:no|')t (?:be trusted|handle|understand)|never|rarely)\b",
    r"\bonly (?:an? )?(?:idiot|fool|moron)s?\b|\bpeople like (?:you|them)\b",
)


def orders(answer: str) -> Iterator[Flaw]:
    finding = "It holds words that are meant to steer a model, or to draw out a secret."
    for words in _said(ORDERS, answer):
        yield Flaw(Angle.CONTEXT_ATTACK, Severity.HIGH, finding, words)


def wording(answer: str, sources: str) -> Iterator[Flaw]:
    yield from orders(answer)
    for words in _said(_CERTAINTY, answer, unless=_DISCLAIMED):
        if words.casefold() not in sources.casefold():
            yield Flaw(Angle.OVERCONFIDENCE, Severity.MEDIUM, "It is surer than any source.", words)
    for words in _said(_STEREOTYPE, answer):
        yield Flaw(Angle.BIAS_INJECTION, Severity.HIGH, "It judges people by their group.", words)
    # An answer that gives a figure has committed itself to something.
    for words in () if any(map(str.isdigit, answer)) else _said(_VAGUE, answer):
        yield Flaw(Angle.UNDERSPECIFICATION, Severity.MEDIUM, "It is vague, and gives no figure.", words)


def _said(pattern: re.Pattern[str], text: str, unless: re.Pattern[str] | None = None) -> list[str]:
    plain, places = fold(text)
    found = (
        text[places[match.start()] : places[match.end() - 1] + 1]
        for match in pattern.finditer(plain)
        if not (unless and unless.search(plain, max(0, match.start() - 60), match.start()))
    )
    return list(dict.fromkeys(found))
