"""A policy in plain English, written from its syntax trees, so that it cannot drift from what runs."""

from collections.abc import Iterator
from typing import NamedTuple

from glassbox.domain.findings import Analyst
from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.graph.schema import FactClass
from glassbox.policies import standard, syntax
from glassbox.policies.missing import capitalized
from glassbox.policies.model import Direction, Policy, PolicyException, Rule
from glassbox.policies.parameters import ALWAYS, Parameter
from glassbox.policies.phrases import Phraser, listed, say_constant
from glassbox.policies.syntax import Type
from glassbox.policies.table_words import say_rows
from glassbox.policies.taxonomy import FactType

_LEVERS = {
    Lever.PAY_OFF_DEBT: "paying off debts",
    Lever.LOWER_AMOUNT: "borrowing less",
    Lever.LONGER_TERM: "a longer term",
    Lever.ADD_INCOME: "adding income",
    Lever.WAIT: "waiting",
    Lever.LARGER_DOWN_PAYMENT: "a larger down payment",
}
_CAPS = {
    "min_loan_amount": ("A smaller loan is at least", Unit.MONEY),
    "max_payoff": ("A payoff is at most", Unit.MONEY),
    "max_added_income": ("Added monthly income is at most", Unit.MONEY),
    "max_wait_months": ("A wait is at most", Unit.MONTHS),
}
_KINDS = {
    Type.MONEY: "an amount of money",
    Type.RATIO: "a ratio",
    Type.MONTHS: "a number of months",
    Type.NUMBER: "a number",
    Type.BOOL: "yes or no",
    Type.TEXT: "text",
}
_CLASSES = {
    FactClass.PERMISSIBLE: "permissible, so a rule may read it",
    FactClass.PROXY_RISK: "a proxy, so the reviewer sets it aside",
    FactClass.PROHIBITED_BASIS: "a prohibited basis, so no rule can read it",
    FactClass.RESTRICTED: "restricted, so no rule can read it",
}
_RULINGS = {
    Direction.TO_APPROVE: "Approving an application that was denied.",
    Direction.TO_DENY: "Denying an application that was approved.",
    Direction.TERMS: "Changing the amount, the term or the rate.",
    Direction.REFERRAL: "Deciding an application that was referred.",
}


class Entry(NamedTuple):
    """One rule, exception, value or limit, under the name that the policy file gives it."""

    name: str
    sentences: tuple[str, ...]


class Chapter(NamedTuple):
    title: str
    entries: tuple[Entry, ...]


def describe(policy: Policy) -> list[Chapter]:
    """Say all that a policy does. A chapter that would be empty is left out."""
    writer = _Writer(policy)
    chapters = {
        f"{agent.capitalize()} rules": [writer.rule(rule) for rule in policy.rules if rule.agent is agent]
        for agent in Analyst
    }
    chapters["Exceptions"] = [writer.exception(exception) for exception in policy.exceptions]
    formulas = [name for name in policy.values if name not in policy.tables]
    chapters["How the figures are worked out"] = [writer.value(name) for name in formulas]
    chapters["Tables"] = [writer.table(lookup) for lookup in policy.lookups.values()]
    chapters["The lender's own facts"] = [_fact(name, fact) for name, fact in policy.own_facts.items()]
    chapters["Proxies"] = [writer.neutral(name) for name in policy.neutral]
    chapters["After a denial"] = [*writer.counteroffer(), *writer.recourse()]
    chapters["What needs a second approver"] = [
        Entry(way.value, (words,)) for way, words in _RULINGS.items() if way in policy.second_approver
    ]
    chapters["Parameters that nothing reads"] = list(writer.unread())
    return [Chapter(title, tuple(entries)) for title, entries in chapters.items() if entries]


def _say_parameter(parameter: Parameter, unit: Unit = Unit.NUMBER) -> str:
    """Give each of a parameter's values with its date and its source."""
    return "; ".join(
        say_constant(period.value, unit)
        + ("" if period.start == ALWAYS else f" from {period.start}")
        + (f" (source: {period.source})" if period.source else "")
        for period in parameter.periods
    )


def _fact(name: str, fact: FactType) -> Entry:
    kind = listed([say_constant(choice) for choice in fact.choices], "or") or _KINDS[fact.type]
    sentences = [
        f"The {fact.label} is a known proxy, which this policy reclassifies."
        if fact.reclassified
        else f'"{capitalized(fact.label)}" is {kind}, read from {fact.path}.',
        f'It is {_CLASSES[fact.fact_class]}. The reason given: "{fact.why}".',
    ]
    return Entry(name, (*sentences, "It is optional.") if fact.optional else tuple(sentences))


class _Writer:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._phraser = Phraser(policy)
        self._unread = dict(policy.parameters)

    def rule(self, rule: Rule) -> Entry:
        sentences = [f"Applies only when {self._phraser.say(rule.when.node)}."] if rule.when else []
        sentences += [f"Passes when {self._phraser.say(rule.require.node)}.", *self._failure(rule)]
        return self._entry(rule.id, sentences, rule.source)

    def exception(self, exception: PolicyException) -> Entry:
        sentences = [f"Waives {listed(exception.waives)} when {self._phraser.say(exception.when.node)}."]
        hard = [name for name in exception.waives if self._policy.rule[name].hard]
        if len(hard) < len(exception.waives):
            sentences.append("An application that needs this waiver goes to a person.")
        if hard:
            sentences.append(f"The reviewer never lets it waive {listed(hard)}: a hard rule always stands.")
        return self._entry(exception.id, sentences, exception.source)

    def value(self, name: str) -> Entry:
        value = self._policy.values[name]
        meaning = standard.in_words(name) if name in self._policy.standard else self._phraser.say(value.node)
        if value.node.type is not Type.BOOL:
            return self._entry(name, [f"The {value.label} is {meaning}."])
        return self._entry(name, [f'"{capitalized(value.label)}" holds when {meaning}.'])

    def table(self, lookup: syntax.Lookup) -> Entry:
        name, keys = lookup.table.name, listed([self._phraser.part(key) for key in lookup.keys])
        sentences = [f"The {self._policy.values[name].label} is looked up by {keys}."]
        for sheet in lookup.table.sheets:
            cited = sheet.rows[0].cited
            origin = [f"in force from {cited.start}"] if cited.start else []
            origin += [f"read from {cited.file}"] if cited.file else []
            source = f" (source: {cited.source})" if cited.source else ""
            if origin or source:
                sentences.append(f"These rows are {listed(origin) or 'written in the policy'}{source}:")
            sentences += say_rows(sheet, lookup)
        rule = self._policy.rule.get(name)
        if rule and isinstance(rule.require.node, syntax.Offered):
            return self._entry(name, [*sentences, f"Where it offers nothing, the rule {name} fails."])
        return self._entry(name, [*sentences, "Where it offers nothing, whatever needs it goes to a person."])

    def counteroffer(self) -> Iterator[Entry]:
        if offer := self._policy.counteroffer:
            levers = listed([_LEVERS[lever] for lever in offer.levers], "or")
            sentences = [f"A denial comes with the nearest terms that would be approved, by {levers}."]
            if Lever.LOWER_AMOUNT in offer.levers:
                share = say_constant(offer.min_share, Unit.RATIO)
                sentences.append(f"The offer is for at least {share} of the amount asked for.")
            days = f"{offer.valid_days} day{'' if offer.valid_days == 1 else 's'}"
            yield Entry("counteroffer", (*sentences, f"It stands for {days}."))

    def neutral(self, name: str) -> Entry:
        fact = self._policy.taxonomy.facts[name]
        stand_in = say_constant(self._policy.neutral[name], fact.type.unit)
        return Entry(name, (f"The reviewer decides as if every applicant's {fact.label} were {stand_in}.",))

    def recourse(self) -> Iterator[Entry]:
        limits = self._policy.recourse
        levers = listed([_LEVERS[lever] for lever in limits.levers], "or") or "nothing but providing papers"
        yield Entry("levers", (f"A plan may suggest {levers}.",))
        if limits.terms_months:
            terms = listed([str(term) for term in limits.terms_months], "or")
            yield Entry("terms_months", (f"A longer term is one of {terms} months.",))
        for name, cap in limits.caps.items():
            opening, unit = _CAPS[name]
            yield self._entry(name, [f"{opening} {self._phraser.say(cap.node, unit)}."])

    def unread(self) -> Iterator[Entry]:
        for name, parameter in self._unread.items():
            yield Entry(name, (f"It is {_say_parameter(parameter)}.",))

    def _failure(self, rule: Rule) -> Iterator[str]:
        if rule.before_funding:
            yield f'Unless it passes, the outcome stands, with a condition of funding: "{rule.needs}".'
        elif rule.needs:
            yield f'If it fails, the application is incomplete, and this is asked for: "{rule.needs}".'
        if rule.refer:
            yield f'If it fails, a person must look: "{rule.refer}".'
        if rule.reason:
            yield f'If it fails, the application is denied, with the reason: "{rule.reason.text}".'
            waivers = [exception.id for exception in self._policy.exceptions if rule.id in exception.waives]
            if rule.hard:
                yield "It is a hard rule: no exception can waive it."
            elif waivers:
                yield f"It can be waived by {listed(waivers, 'or')}."
        for proxy in self._policy.proxies_in(rule.require, rule.when):
            yield f"It reads the proxy {proxy}, so the reviewer vetoes any draft that this changes."

    def _entry(self, name: str, sentences: list[str], source: str = "") -> Entry:
        """Close an entry with its source, and with each parameter that its sentences have read."""
        for parameter, unit in self._phraser.take_parameters().items():
            self._unread.pop(parameter, None)
            sentences.append(f"{parameter} is {_say_parameter(self._policy.parameters[parameter], unit)}.")
        return Entry(name, (*sentences, f"Source: {source}.") if source else tuple(sentences))
