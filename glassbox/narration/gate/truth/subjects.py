"""What each of a policy's rules and values is about, worked out from what it reads and from its wording."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from glassbox.agents.phrases import in_words
from glassbox.domain.money import Unit
from glassbox.graph.schema import FactClass
from glassbox.narration.gate.text.lexicon import Lexicon, english, group, papers, vocabulary
from glassbox.narration.gate.text.marks import marks_of, topics_of
from glassbox.narration.gate.text.numbers import Stated
from glassbox.narration.gate.text.sentences import read
from glassbox.policies import syntax
from glassbox.policies.model import Policy, Rule


class Subject(NamedTuple):
    """To speak of one of `names` is to speak of the thing itself. Its `parts` are what goes into it.

    A part has 1 if more of it makes the figure larger, -1 if smaller, and 0 where that is not known.
    """

    names: frozenset[str]
    parts: Mapping[str, int]


class Subjects(NamedTuple):
    lexicon: Lexicon
    rules: Mapping[str, Subject]
    values: Mapping[str, Subject]
    exceptions: Mapping[str, frozenset[str]]
    # What makes a rule that refers apply, which is part of the ground for the referral.
    referrals: Mapping[str, frozenset[str]]
    # Numbers within the policy's own wording, such as the 24 of "late payments in 24 months".
    worded: tuple[tuple[Stated, frozenset[str]], ...]


@lru_cache(maxsize=32)
def subjects_of(policy: Policy) -> Subjects:
    lexicon = Lexicon()
    _learn_taxonomy(lexicon, policy)
    values = {}
    for name, value in policy.values.items():
        subject = _subject(syntax.ValueName(value.node.type, name), policy)
        values[name] = subject._replace(names=subject.names | {f"value:{name}"})
        if not _is_known(value.label, subject.names):
            lexicon.learn(value.label, topics=[f"value:{name}", *subject.names])
    rules = {rule.id: _learn_rule(lexicon, rule, policy) for rule in policy.rules}
    for exception in policy.exceptions:
        lexicon.learn(f"{in_words(exception.id)} exception", "exception")
        lexicon.learn(f"exception for {in_words(exception.id)}", "exception")
    worded = tuple(
        (mark.number, rules[rule.id].names.union(rules[rule.id].parts))
        for rule in policy.rules
        for mark in marks_of(read(f"{rule.require.label}. {_wording(rule)}", ()))
        if mark.number
    )
    exceptions = {exception.id: _read_by(exception.when.node, policy) for exception in policy.exceptions}
    referrals = {r.id: _read_by(r.when.node, policy) for r in policy.rules if r.refer and r.when}
    return Subjects(lexicon, rules, values, exceptions, referrals, worded)


@lru_cache(maxsize=1024)
def topics_in(text: str) -> frozenset[str]:
    return topics_of(marks_of(read(text, [english()])))


def topic_of_fact(name: str) -> str:
    return str(vocabulary()["facts"].get(name, name))


def _learn_taxonomy(lexicon: Lexicon, policy: Policy) -> None:
    for fact in policy.taxonomy.facts.values():
        for words in fact.words:
            lexicon.learn(words, "prohibited")
        if fact.name in policy.neutral:
            lexicon.learn(fact.label, "proxy", topics=[topic_of_fact(fact.name)])
        elif (
            fact.fact_class is FactClass.PERMISSIBLE
            and fact.for_policy
            and (fact.own or len(fact.label.split()) > 2)
        ):
            lexicon.learn(fact.label, topics=[topic_of_fact(fact.name)])


def _learn_rule(lexicon: Lexicon, rule: Rule, policy: Policy) -> Subject:
    own, title = f"rule:{rule.id}", in_words(rule.id)
    names, parts = _subject(rule.threshold.subject if rule.threshold else rule.require.node, policy)
    worded = topics_in(_wording(rule))
    if rule.needs and not names & papers():
        names |= worded
    names |= worded & group("unread")
    parts = dict.fromkeys(worded | _read_by(rule.require.node, policy), 0) | dict(parts)
    for noun in ("check", "checks", "rule", "test", "requirement", "figure"):
        lexicon.learn(f"{title} {noun}", "title", topics=[own])
    if not policy.taxonomy.prohibited_word(title):
        lexicon.learn(title, topics=[own])
    tags = ["proxy"] if policy.proxies_in(rule.require) else []
    lexicon.learn(_wording(rule), *tags, "adverse" if rule.reason else "wording", topics=[own])
    if rule.threshold and isinstance(rule.threshold.subject, syntax.ValueName):
        names |= {f"value:{rule.threshold.subject.name}"}
    return Subject(names | {own}, parts)


def _wording(rule: Rule) -> str:
    return rule.reason.text if rule.reason else rule.needs or rule.refer or ""


def _is_known(label: str, names: frozenset[str]) -> bool:
    """A short label that English already takes the right way keeps all of its senses, like "annual"."""
    return len(label.split()) <= 3 and bool(topics_in(label) & names)


def _subject(node: syntax.Node, policy: Policy) -> Subject:
    """Recognise the usual measures by their unit and their parts, whatever a policy calls them."""
    topics = _read_by(node, policy)
    for name, measure in vocabulary()["measures"].items():
        if node.type.numeric and node.type.unit == Unit(measure["unit"]) and set(measure["of"]) <= topics:
            return Subject(frozenset({name}), {part: int(sign) for part, sign in measure["parts"].items()})
    if node.type.unit is Unit.MONEY and "income" in topics:
        topics -= {"income_history", "income_proof"}
    return Subject(topics, {})


def _read_by(node: syntax.Node, policy: Policy) -> frozenset[str]:
    match node:
        case syntax.ValueName(name="payment" | "annual_rate" as name):
            return frozenset({topic_of_fact(name)})
        case syntax.ValueName(name="apr" | "military_apr"):
            return frozenset({"rate", "apr"})
        case syntax.ValueName(name="amount_financed"):
            return frozenset({"financed"})
        case syntax.ValueName(name=name):
            return _read_by_value(name, policy)
        case syntax.FactName(name=name) | syntax.Field(name=name):
            return frozenset({topic_of_fact(name)}) - group("selectors")
        case syntax.Aggregate(element=element) if element.type.unit is Unit.MONEY and node.type.numeric:
            return _read_by(element, policy)
        case syntax.Aggregate(element=element, where=where, function=function) if function != "count":
            return _read_by(element, policy) | (_read_by(where, policy) if where else frozenset())
    return frozenset().union(*(_read_by(child, policy) for child in node.children()))


@lru_cache(maxsize=1024)
def _read_by_value(name: str, policy: Policy) -> frozenset[str]:
    return _read_by(policy.values[name].node, policy)
