"""A deployer's intents as rules: made once, and saved for a person to edit."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from glassbox.domain.errors import FileError, Problem, UsageError
from glassbox.domain.parsing import read_data
from glassbox.domain.sections import Section
from glassbox.lenses.cards.card import ConstitutionRule, RuleCheck, Severity
from glassbox.lenses.cards.compliance import GATE_KINDS, breaches, is_triggered
from glassbox.lenses.cards.intents import rule_for
from glassbox.narration.gate.problems import Fault, HouseRules, Kind

FORMAT = 1
MOST_RULES, LONGEST_INTENT = 100, 1000

_HEADER = f"""\
# A GlassBox constitution. Edit it freely: what is applied is each rule's `check`, not its prose.
# check: {", ".join(RuleCheck)}
# `never_say` and `must_say` (any one will do) take `phrases`, and `max_words` a `limit`.
# `model` has a model judge the `requirement`. A rule with `when` applies only if such a phrase is said.
"""


@dataclass(frozen=True)
class Constitution:
    """The rules that every answer is held to."""

    rules: tuple[ConstitutionRule, ...] = ()

    def __post_init__(self) -> None:
        given: object = self.rules
        if not isinstance(given, Collection) or not all(isinstance(rule, ConstitutionRule) for rule in given):
            fix = "for rules in plain words, use `Constitution.from_intents`; for a file, `Constitution.load`"
            raise UsageError(Problem("constitution", "takes only the rules of another constitution", fix))

    @classmethod
    def from_intents(cls, intents: Iterable[str]) -> "Constitution":
        """Make a rule of each intent, such as "never promise approval". No model is used."""
        return cls().with_intents(intents)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Constitution":
        """Read what `save` wrote. Raises FileError, with the line and a fix."""
        whole = Section.whole(read_data(Path(path)), FileError).with_keys(["format", "rules"])
        whole["format"].choice([str(FORMAT)])
        if not 0 < len(entries := whole["rules"].members()) <= MOST_RULES:
            raise whole["rules"].refuse(f"`rules` must hold 1 to {MOST_RULES} rules", "add or remove some")
        rules: dict[str, ConstitutionRule] = {}
        for entry in entries:
            if (rule := _read_rule(entry)).id in rules:
                raise entry.refuse(f"{entry.title} has the `id` of an earlier rule", "give it its own")
            rules[rule.id] = rule
        return cls(tuple(rules.values()))

    @classmethod
    def given(cls, given: "Constitution | str | os.PathLike[str] | None") -> "Constitution":
        """Take a constitution as a caller has it: itself, its file, or None for no rules."""
        if isinstance(given, str | os.PathLike):
            return cls.load(given)
        if not isinstance(given, Constitution | None):
            fix = "make one with `Constitution.from_intents`"
            raise UsageError(Problem("constitution", "must be a Constitution or its file", fix))
        return given or cls()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a new YAML file. One that exists may hold a person's edits, so it is left alone."""
        try:
            with Path(path).open("x", encoding="utf-8") as file:
                file.write(self.to_yaml())
        except OSError as error:
            raise FileError(Problem(str(path), f"cannot be written: {str(error.strerror).lower()}")) from None

    def to_dict(self) -> dict[str, Any]:
        rules = (rule.model_dump(mode="json") for rule in self.rules)
        return {"format": FORMAT, "rules": [{key: v for key, v in rule.items() if v} for rule in rules]}

    def to_yaml(self) -> str:
        return _HEADER + yaml.safe_dump(self.to_dict(), sort_keys=False, allow_unicode=True, width=110)

    def with_intents(self, intents: Iterable[str]) -> "Constitution":
        if not isinstance(intents, Iterable):
            raise UsageError(Problem("intents", "must be a list of texts"))
        given = [intents] if isinstance(intents, str) else list(intents)
        if len(self.rules) + len(given) > MOST_RULES:
            raise UsageError(Problem("intents", f"come to more than {MOST_RULES} rules"))
        taken = {rule.id for rule in self.rules}
        names = (name for n in range(1, MOST_RULES + 1) if (name := f"r-{n}") not in taken)
        for intent in given:
            if not (
                isinstance(intent, str) and any(map(str.isalnum, intent)) and len(intent) <= LONGEST_INTENT
            ):
                raise UsageError(Problem("intents", f"each must be text of 1 to {LONGEST_INTENT} characters"))
        added = tuple(map(rule_for, given, names))
        if not all(phrase.strip() for rule in added for phrase in (*rule.phrases, *rule.when)):
            raise UsageError(Problem("intents", "one quotes an empty phrase", "write a word in the quotes"))
        return Constitution((*self.rules, *added))

    def for_the_gate(self) -> HouseRules:
        """The gate says yes or no, so it cannot take a rule that it would have to leave unchecked."""
        fix = "give it a `check` that needs none, such as `never_say` with `phrases`"
        if needy := [rule for rule in self.rules if rule.check is RuleCheck.MODEL]:
            message = "needs a model, and the explanation gate uses none"
            raise UsageError(*(Problem(f"constitution, rule {rule.id}", message, fix) for rule in needy))
        return self._faults

    def _faults(self, text: str) -> Iterator[Fault]:
        """Yield what these rules add to the gate's own problems with a text."""
        for rule in self.rules:
            if rule.check not in GATE_KINDS and is_triggered(rule, text):
                for span in breaches(rule, text, {}) or ():
                    yield Fault(Kind.CONSTITUTION, f"Rule {rule.id}: {rule.requirement}", *span)


def _read_rule(entry: Section) -> ConstitutionRule:
    optional = ["source_intent", "trigger", "rationale", "phrases", "when", "limit"]
    entry.with_keys(["id", "requirement", "severity", "check"], optional)
    check = RuleCheck(entry["check"].choice(list(RuleCheck)))
    takes = {"phrases": check in (RuleCheck.NEVER_SAY, RuleCheck.MUST_SAY), "limit": check == "max_words"}
    for key, needed in takes.items():
        if needed != bool(entry[key].data):
            lack, fix = ("needs", "add it") if needed else ("takes no", "remove it, or change the `check`")
            raise entry.refuse(f"{entry.title} has `check: {check}`, which {lack} `{key}`", fix)
    return ConstitutionRule(
        id=entry["id"].text(),
        source_intent=entry["source_intent"].text() or entry["requirement"].text(),
        trigger=entry["trigger"].text(),
        requirement=entry["requirement"].text(),
        rationale=entry["rationale"].text(),
        severity=Severity(entry["severity"].choice(list(Severity))),
        check=check,
        phrases=tuple(map(_phrase, entry["phrases"].members())),
        when=tuple(map(_phrase, entry["when"].members())),
        limit=entry["limit"].read(_count) if takes["limit"] else None,
    )


def _phrase(section: Section) -> str:
    if not section.text():
        raise section.refuse(f"{section.title} is empty", "write a word or a phrase")
    return section.text()


def _count(given: object) -> int:
    if not (isinstance(given, Decimal) and 0 < given < 10**6 and given == int(given)):
        raise ValueError("must be a whole number above 0")
    return int(given)
