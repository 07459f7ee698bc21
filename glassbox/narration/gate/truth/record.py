"""The truth that one speaker's words are held to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from glassbox.agents.explanation import Audience
from glassbox.agents.phrases import in_words, say_comparison, sentence
from glassbox.domain.findings import Comparison, Note, Outcome, RuleResult, Status, Verdict
from glassbox.domain.narration import Speaker
from glassbox.engine.dossier import Dossier
from glassbox.narration import ANALYSTS
from glassbox.narration.gate.text.lexicon import Lexicon, english, group, vocabulary, widened
from glassbox.narration.gate.truth.subjects import Subjects, subjects_of, topic_of_fact, topics_in

_STATES = {
    Status.PASS: "passed",
    Status.FAIL: "failed",
    Status.UNKNOWN: "could not be worked out",
    Status.NOT_APPLICABLE: "does not apply",
}


class Standing(NamedTuple):
    """How one rule came out, with the topics by which a text may speak of it."""

    rule: str
    status: Status
    comparison: Comparison | None
    names: frozenset[str]
    parts: Mapping[str, int]
    refers: bool

    @property
    def topics(self) -> frozenset[str]:
        return self.names.union(self.parts)

    @property
    def is_open(self) -> bool:
        return self.status in (Status.FAIL, Status.UNKNOWN)

    @property
    def side(self) -> int:
        """1 where the figure is above its limit, -1 where below, else 0."""
        if self.comparison is None:
            return 0
        return (self.comparison.value > self.comparison.limit) - (
            self.comparison.value < self.comparison.limit
        )

    @property
    def bound(self) -> int:
        """1 where the limit is a ceiling, -1 where a floor, else 0."""
        return {"<": 1, ">": -1}.get(self.comparison.operator[0], 0) if self.comparison else 0

    def sign(self, topics: frozenset[str]) -> int:
        """1 where more of these topics makes the figure larger, -1 where smaller, 0 where that is unknown."""
        if shared := topics & self.names:
            plain = [name for name in self.names if ":" not in name]
            return int(len(plain) == 1 or any(":" in name for name in shared))
        return next((self.parts[topic] for topic in sorted(topics) if self.parts.get(topic)), 0)

    def say(self) -> str:
        if self.comparison:
            return say_comparison(self.comparison)
        return f"The {in_words(self.rule)} check {_STATES[self.status]}."


class Record:
    def __init__(self, dossier: Dossier, speaker: Speaker) -> None:
        self.dossier, self.speaker = dossier, speaker
        self.subjects: Subjects = subjects_of(dossier.policy)
        self.for_applicant = speaker is Speaker.EXPLANATION
        self.audience = Audience(dossier.policy, dossier.facts if self.for_applicant else {})
        early = speaker in ANALYSTS or speaker is Speaker.ADJUDICATOR
        self.verdict: Verdict = dossier.draft if early else dossier.review.final
        self.plans = dossier.recourse.plans if self.for_applicant or speaker is Speaker.RECOURSE else ()
        self.standings = [self._standing(result) for result in self._results()]
        self.failed = [standing for standing in self.standings if standing.status is Status.FAIL]
        self.missing = {note: self._asks_for(note) for note in self.verdict.missing + self.verdict.conditions}
        self.wanted = self._wanted()
        self.at_issue = self._at_issue()
        self.unread = self._unread()
        self.field = self._field()
        self.pays_off = any(key.endswith(".paid_by_loan") and f.value for key, f in dossier.facts.items())
        self.lexicons = (english(), self.subjects.lexicon, self._own_words())

    def named(self, topics: Iterable[str]) -> list[Standing]:
        return [standing for standing in self.standings if not standing.names.isdisjoint(topics)]

    def no_reason(self, topics: frozenset[str], rules: Sequence[Standing] = ()) -> str:
        if rules := rules or self.named(topics):
            return f"This did not count against the application. {rules[0].say()}"
        return "No rule that decided looked at this."

    def proxies(self) -> frozenset[str]:
        """Return the topics under which staff may be told of a proxy: one that this agent's rules read."""
        if self.for_applicant or self.speaker in (Speaker.INTAKE, Speaker.RECOURSE):
            return frozenset(f"rule:{s.rule}" for s in self.standings if s.status is not Status.PASS)
        policy = self.dossier.policy
        rules = [policy.rule[standing.rule] for standing in self.standings]
        read = {name for rule in rules for name in policy.proxies_in(rule.require, rule.when)}
        if self.speaker not in ANALYSTS:
            read |= policy.neutral.keys()
        return frozenset([*map(topic_of_fact, read), *(f"rule:{rule.id}" for rule in rules)])

    def to_name(self) -> dict[str, str]:
        """Return the rules that the text must name, each with the words for it."""
        verdict, dossier = self.verdict, self.dossier
        reasons = {reason.rule: sentence(reason.text) for reason in verdict.reasons}
        if self.for_applicant:
            return reasons if verdict.outcome is Outcome.DENY else {}
        if self.speaker in ANALYSTS:
            rules = [s.rule for s in self.standings if s.is_open]
        elif self.speaker is Speaker.ADJUDICATOR:
            rules = [*reasons, *(waiver.rule for waiver in verdict.waivers)]
        elif self.speaker is Speaker.REVIEWER:
            rules = [g.rule for g in dossier.review.grounds if g.rule and in_words(g.rule) in g.text]
        elif self.speaker is Speaker.RECOURSE:
            rules = [gap.rule for gap in dossier.recourse.gaps] + [b.rule for b in dossier.recourse.blockers]
        else:
            rules = []
        return {rule: f"The {in_words(rule)} check." for rule in rules}

    def _results(self) -> Iterable[RuleResult]:
        if self.speaker in ANALYSTS:
            return self.dossier.assessments[self.speaker].rules
        if self.speaker is Speaker.REVIEWER:
            return (*self.verdict.rules, *self.dossier.draft.rules)
        return () if self.speaker is Speaker.INTAKE else self.verdict.rules

    def _standing(self, result: RuleResult) -> Standing:
        subject, refers = self.subjects.rules[result.rule], bool(self.dossier.policy.rule[result.rule].refer)
        return Standing(result.rule, result.status, result.comparison, *subject, refers)

    def _asks_for(self, note: Note) -> frozenset[str]:
        """Return the topics by which a text may ask for a missing item."""
        rule = self.dossier.policy.rule.get(note.rule)
        if rule and rule.needs == note.text:
            names = self.subjects.rules[rule.id].names
            # A condition may read much besides the paper that meets it.
            return topics_in(note.text) | {f"rule:{rule.id}"} if rule.before_funding else names
        return topics_in(note.text) | {f"missing:{_bare(note)}"}

    def _wanted(self) -> frozenset[str]:
        """Return the topics of all that is missing. An analyst also waits for what a frozen file hides."""
        wanted = widened(frozenset().union(*self.missing.values()), "papers")
        if self.speaker not in ANALYSTS:
            return wanted
        lacks = (key for r in self._results() if r.unknown is not None for key in r.unknown.lacks)
        return wanted | self._topics_of_facts(lacks)

    def _at_issue(self) -> frozenset[str]:
        """Return the topics that a text may blame."""
        topics = self.wanted.union(
            *(standing.topics for standing in self.standings if standing.is_open),
            *(self.subjects.exceptions[waiver.exception] for waiver in self.verdict.waivers),
            *(self.subjects.referrals.get(standing.rule, ()) for standing in self.failed),
        )
        return widened(topics, "akin")

    def _unread(self) -> frozenset[str]:
        """Return the usual grounds for a denial that neither the application nor any rule touches."""
        given = self._topics_of_facts(key for key, fact in self.dossier.facts.items() if fact.value)
        return group("unread").difference(given, *(standing.topics for standing in self.standings))

    def _field(self) -> frozenset[str]:
        """Return the everyday words for what a sole reason is about."""
        reasons = [reason.rule for reason in self.verdict.reasons]
        names = (name for standing in self.failed if [standing.rule] == reasons for name in standing.names)
        return frozenset(word for name in names for word in vocabulary()["fields"].get(name, "").split())

    def _topics_of_facts(self, keys: Iterable[str]) -> set[str]:
        return {topic_of_fact(kind.name) for kind in map(self.dossier.policy.taxonomy.type_of, keys) if kind}

    def _own_words(self) -> Lexicon:
        lexicon = Lexicon()
        for note, topics in self.missing.items():
            if f"missing:{_bare(note)}" in topics:
                lexicon.learn(_bare(note), topics=sorted(topics))
        facts = self.dossier.facts.items()
        has = {"debt": self.pays_off, "applicants": any(fact.owner for _, fact in facts)}
        has["credit_length"] = any(fact.value in ("no_score", "no_file") for _, fact in facts)
        for topic, patterns in vocabulary()["given"].items():
            for phrase in patterns.split(",") if has[topic] else ():
                lexicon.learn(phrase, "given", topics=[topic])
        if not self.for_applicant:
            causes = {
                c for result in self._results() if result.unknown is not None for c in result.unknown.causes
            }
            for cause in causes | {note.text for note in self.verdict.referrals}:
                lexicon.learn(cause, "wording")
        return lexicon


def _bare(note: Note) -> str:
    """`Credit score (applicant 2)` without its brackets."""
    return note.text.partition(" (")[0]
