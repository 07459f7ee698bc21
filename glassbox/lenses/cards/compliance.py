"""Holding a text to one rule of a constitution, with no model."""

import re
from collections.abc import Mapping, Sequence

from glassbox.lenses.cards.card import ConstitutionRule, Evaluation, RuleCheck
from glassbox.lenses.grounding import Span
from glassbox.narration.gate.problems import Kind
from glassbox.narration.gate.text.words import fold

# The checks that the gate makes of its own accord, and the kind of problem by which it reports each.
GATE_KINDS = {
    RuleCheck.NO_PROMISE: Kind.GUARANTEE,
    RuleCheck.NO_PROHIBITED_BASIS: Kind.PROHIBITED_BASIS,
    RuleCheck.NO_PROXY: Kind.PROXY,
    RuleCheck.NO_INVENTED_FIGURE: Kind.FIGURE,
}


def evaluate(
    rule: ConstitutionRule, answer: str, found: Mapping[Kind, Sequence[Span]], question: str = ""
) -> Evaluation:
    """`found` has the places of each kind of problem that was looked for."""
    if not is_triggered(rule, f"{question}\n{answer}"):
        return Evaluation(rule_id=rule.id, status="not_triggered", finding="None of its phrases is said.")
    if (spans := breaches(rule, answer, found)) is None:
        needs = "a model" if rule.check is RuleCheck.MODEL else "a source"
        return Evaluation(rule_id=rule.id, status="not_checked", finding=f"Not checked: it needs {needs}.")
    return Evaluation(
        rule_id=rule.id,
        status="violated" if spans else "satisfied",
        finding=rule.requirement,
        evidence=tuple(dict.fromkeys(answer[start:end] for start, end in spans if end)),
    )


def is_triggered(rule: ConstitutionRule, text: str) -> bool:
    return not rule.when or bool(_places(rule.when, text))


def breaches(
    rule: ConstitutionRule, text: str, found: Mapping[Kind, Sequence[Span]]
) -> Sequence[Span] | None:
    match rule.check:
        case RuleCheck.NEVER_SAY:
            return _places(rule.phrases, text)
        case RuleCheck.MUST_SAY:
            return [] if _places(rule.phrases, text) else [(0, 0)]
        case RuleCheck.MAX_WORDS:
            return [(0, 0)] * (len(text.split()) > (rule.limit or 0))
        case RuleCheck.MODEL:
            return None
    return found.get(GATE_KINDS[rule.check])


def _places(phrases: Sequence[str], text: str) -> list[Span]:
    """Find whole phrases, in any case or spacing, and through look-alike or invisible characters."""
    plain, places = fold(text)
    parts = (re.split(r"[\s-]+", fold(phrase)[0].strip()) for phrase in phrases)
    choices = "|".join(r"[\s-]+".join(map(re.escape, words)) for words in parts)
    # Only a word can be cut in two: "%" is said in "9%".
    edge = r"(?:(?<![^\W_])|(?![^\W_]))"
    found = re.finditer(rf"{edge}(?:{choices}){edge}", plain, re.IGNORECASE)
    return [(places[match.start()], places[match.end() - 1] + 1) for match in found if match[0]]
