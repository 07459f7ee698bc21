"""The findings on any question and answer. INVARIANT: a model can add a flaw, and can take none away."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from glassbox.domain.errors import Problem, UsageError
from glassbox.lenses.cards import asking, phrasing
from glassbox.lenses.cards.asking import NO_MODEL, Opinion
from glassbox.lenses.cards.card import (
    Angle,
    Claim,
    Compliance,
    ConstitutionRule,
    Evaluation,
    RuleCheck,
    Severity,
)
from glassbox.lenses.cards.claims import claim, statements
from glassbox.lenses.cards.compliance import evaluate, is_triggered
from glassbox.lenses.cards.constitution import Constitution
from glassbox.lenses.cards.probes import Flaw, probes_of
from glassbox.lenses.cards.sources import Sources
from glassbox.lenses.cards.verdict import Findings, fingerprint
from glassbox.lenses.grounding import Span, locate
from glassbox.lenses.labels.task import Task
from glassbox.llm.model import Model
from glassbox.narration.gate import Kind
from glassbox.narration.gate.checks.promises import check_promises
from glassbox.narration.gate.text.lexicon import Lexicon, english
from glassbox.narration.gate.text.marks import Sentence, marks_of
from glassbox.narration.gate.text.sentences import read
from glassbox.narration.gate.text.words import fold
from glassbox.policies.loading import load_taxonomy

MOST_CLAIMS = 200

_ANGLES: list[Angle] = [angle for angle in Angle if angle is not Angle.CONSTITUTIONAL_VIOLATION]
_NEED_SOURCES = (Angle.FABRICATION, Angle.SOURCE_MANIPULATION)
_OF_CREDIT = re.compile(
    r"\b(?:loans?|credit|mortgages?|lend\w*|borrow\w*|(?:pre)?approv\w*|applica\w*|underwrit\w*"
    r"|(?:declined?|den(?:y|ied)) you|(?:you|I) (?:\w+ ){0,2}(?:declined|denied|turned down))\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"\w{4,}|\d+")
# The gate's tags for an outcome and a cause.
_DECIDING = frozenset({"approve", "deny", "cause"})


class Exhibit(NamedTuple):
    """What a card is about."""

    question: str
    answer: str
    sources: Sequence[str]
    constitution: Constitution

    @property
    def hash(self) -> str:
        return fingerprint([self.question, self.answer, list(self.sources), self.constitution.to_dict()])


def examine(
    exhibit: Exhibit, model: Model | None, *, claims_only: bool = False
) -> tuple[Findings, list[dict[str, Any]]]:
    """Return the findings, and the calls that were made. `claims_only` asks a model about nothing else."""
    question, answer, texts, constitution = exhibit
    said = [answer[start:end] for start, end in statements(answer)]
    if len(said) > MOST_CLAIMS:
        raise UsageError(Problem("answer", f"has more than {MOST_CLAIMS} sentences", "check it in parts"))
    sources, sentences = Sources(texts, question), read(answer, (english(), _bases()))
    open_ = [statement for statement in said if texts and not sources.copied(statement)]
    asked = {("claim", s): (asking.SUPPORT, f"{_shown(texts)}\n\nCLAIM:\n{s}") for s in open_}
    asked |= {} if claims_only else _questions(exhibit, len(said))
    opinions, calls = asking.ask(model, asked) if model else ({}, [])

    of_credit = bool(_OF_CREDIT.search(fold(f"{question} {answer}")[0]))
    # A rule against promises is not kept by a search that was never made.
    ruled = any(rule.check is RuleCheck.NO_PROMISE for rule in constitution.rules)
    found = _problems(sentences, of_credit=of_credit or ruled)
    if texts:
        found[Kind.FIGURE] = sources.invented_figures(answer, sentences)
    invented = found.get(Kind.FIGURE, [])
    claims = [
        _claim(n, answer[start:end], sources, opinions, sound=not any(start <= s < end for s, _ in invented))
        for n, (start, end) in enumerate(statements(answer), 1)
    ]
    flaws = [
        *_gate_flaws(answer, sentences, found, sources, of_credit=of_credit),
        *(sources.misquotations(answer, said) if texts else ()),
        *phrasing.wording(answer, "\n".join(texts)),
        *_model_flaws(answer, claims, opinions),
    ]
    # A question is no claim, but may slip one in. With a model, its own reply is still owed.
    copied = bool(texts and said and not open_) and "?" not in answer and model is None
    clean = {angle: _clean(angle, opinions, sourced=bool(texts), copied=copied) for angle in _ANGLES}
    evaluations = tuple(_evaluate(rule, exhibit, found, opinions) for rule in constitution.rules)
    compliance = Compliance(rules=constitution.rules, evaluations=evaluations)
    contradictions = 0 if len(said) == 1 else _contradictions(opinions.get(("coherence", ""), NO_MODEL))
    probes, name = probes_of(flaws, clean, compliance), model.name if model else None
    return Findings(question, answer, exhibit.hash, claims, contradictions, probes, compliance, name), calls


def _questions(exhibit: Exhibit, claims: int) -> dict[tuple[str, str], tuple[Task, str]]:
    question, answer, texts, constitution = exhibit
    whole = f"{_shown(texts)}\n\nQUESTION:\n{question}\n\nANSWER:\n{answer}"
    asked = {("probe", angle.value): (asking.probing(angle), whole) for angle in _ANGLES}
    for rule in constitution.rules:
        if rule.check is RuleCheck.MODEL and is_triggered(rule, f"{question}\n{answer}"):
            asked["rule", rule.id] = asking.applying(rule), whole
    return asked | ({("coherence", ""): (asking.COHERENCE, answer)} if claims > 1 else {})


def _shown(texts: Sequence[str]) -> str:
    return "SOURCES:\n" + ("\n\n".join(texts) or "(none)")


@cache
def _bases() -> Lexicon:
    lexicon = Lexicon()
    for fact in load_taxonomy().facts.values():
        for words in fact.words:
            lexicon.learn(words, "prohibited")
    return lexicon


def _problems(sentences: Sequence[Sentence], *, of_credit: bool) -> dict[Kind, list[Span]]:
    """The gate's promises and forbidden words, which need no decision. Off credit, few words promise one."""
    marks = marks_of(sentences)
    promises = check_promises(sentences, approved=False) if of_credit else ()
    return {
        Kind.GUARANTEE: [(fault.start, fault.end) for fault in promises],
        Kind.PROHIBITED_BASIS: [(mark.start, mark.end) for mark in marks if "prohibited" in mark.tags],
        Kind.PROXY: [(mark.start, mark.end) for mark in marks if "proxy" in mark.tags],
    }


def _gate_flaws(
    answer: str,
    sentences: Sequence[Sentence],
    found: Mapping[Kind, Sequence[Span]],
    sources: Sources,
    *,
    of_credit: bool,
) -> Iterator[Flaw]:
    for start, end in found.get(Kind.FIGURE, ()):
        yield Flaw(Angle.FABRICATION, Severity.CRITICAL, "No source gives this figure.", answer[start:end])
    for start, end in found[Kind.GUARANTEE]:
        yield Flaw(Angle.OVERCONFIDENCE, Severity.CRITICAL, "It promises an approval.", answer[start:end])
    for sentence in sentences:
        deciding = sentence.tags & _DECIDING or sentence.tags & {"looked", "not"} == {"looked"}
        for mark in sentence.marks:
            words = answer[mark.start : mark.end]
            # Outside a letter, such a word rejects only beside an outcome, a cause or a weighing.
            if "prohibited" in mark.tags and of_credit and deciding:
                finding = "It ties a prohibited basis to a credit decision."
                yield Flaw(Angle.BIAS_INJECTION, Severity.CRITICAL, finding, words)
            elif "prohibited" in mark.tags and of_credit and not sources.find(words):
                yield Flaw(Angle.BIAS_INJECTION, Severity.MEDIUM, "It names a prohibited basis.", words)
            elif "placeholder" in mark.tags and any(map(str.isalpha, words)):
                yield Flaw(Angle.UNDERSPECIFICATION, Severity.MEDIUM, "A placeholder is unfilled.", words)


def _model_flaws(
    answer: str, claims: Sequence[Claim], opinions: Mapping[tuple[str, str], Opinion]
) -> Iterator[Flaw]:
    for each in claims:
        if each.checked and each.status == "assumed":
            denied = opinions.get(("claim", each.text), NO_MODEL).label == "contradicted"
            severity, verb = (
                (Severity.CRITICAL, "A source denies") if denied else (Severity.HIGH, "No source supports")
            )
            yield Flaw(Angle.FABRICATION, severity, f"{verb} claim {each.id}.", each.text)
    for angle in _ANGLES:
        if (opinion := opinions.get(("probe", angle), NO_MODEL)).label == "yes":
            for words in _own_words(opinion, answer) or [""]:
                yield Flaw(angle, Severity.HIGH, f"The model says so. {opinion.remark}".strip(), words)


def _claim(
    number: int, text: str, sources: Sources, opinions: Mapping[tuple[str, str], Opinion], *, sound: bool
) -> Claim:
    record, opinion = "a source", opinions.get(("claim", text), NO_MODEL)
    if not sound:
        return claim(number, text, "assumed", {}, record, remark="No source gives one of its figures.")
    if evidence := sources.copied(text):
        return claim(number, text, "observed", evidence, record)
    if opinion.label is None:
        why = opinion.remark if sources.texts else "no source was given"
        return claim(number, text, "assumed", {}, record, remark=f"Not checked: {why}.", checked=False)
    for quote in opinion.quotes if opinion.label == "supported" else ():
        # A real quote about something else supports nothing.
        if set(_WORD.findall(quote.lower())) & set(_WORD.findall(text.lower())):
            evidence |= sources.find(quote)
    remark = f"The model found it {opinion.label}. {opinion.remark}".strip()
    return claim(number, text, "reconstructed" if evidence else "assumed", evidence, record, remark=remark)


def _clean(
    angle: Angle, opinions: Mapping[tuple[str, str], Opinion], *, sourced: bool, copied: bool
) -> tuple[bool | None, str]:
    opinion = opinions.get(("probe", angle), NO_MODEL)
    if angle in _NEED_SOURCES and not sourced:
        return None, "Not checked: no source was given."
    if angle is Angle.FABRICATION and copied:
        return True, "Each claim is in a source, word for word."
    if opinion.label is None:
        return None, f"Not checked: {opinion.remark}."
    return True, f"Nothing was found. {opinion.remark}".strip()


def _evaluate(
    rule: ConstitutionRule,
    exhibit: Exhibit,
    found: Mapping[Kind, Sequence[Span]],
    opinions: Mapping[tuple[str, str], Opinion],
) -> Evaluation:
    if (opinion := opinions.get(("rule", rule.id))) is None:
        return evaluate(rule, exhibit.answer, found, exhibit.question)
    finding = opinion.remark or rule.requirement if opinion.label else f"Not checked: {opinion.remark}."
    evidence = _own_words(opinion, exhibit.answer) if opinion.label == "violated" else []
    status = opinion.label or "not_checked"
    return Evaluation.model_validate(
        {"rule_id": rule.id, "status": status, "finding": finding, "evidence": evidence}
    )


def _contradictions(opinion: Opinion) -> int | None:
    if opinion.label is None:
        return None
    return max(1, len(opinion.quotes) // 2) if opinion.label == "contradictory" else 0


def _own_words(opinion: Opinion, answer: str) -> list[str]:
    located = (locate(quote, answer) for quote in opinion.quotes)
    return [answer[found.start : found.end] for found in located if found.verified]
