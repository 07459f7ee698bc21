"""A loaded policy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from glassbox.domain.errors import Problem
from glassbox.domain.findings import Analyst, Comparison, RuleResult, Status, Unknown, new
from glassbox.domain.money import Unit
from glassbox.domain.plans import Lever
from glassbox.graph.schema import FactClass, Facts
from glassbox.policies import syntax
from glassbox.policies.arithmetic import COMPARISONS
from glassbox.policies.evaluator import Compiled, Expression, Scope, compile_node, unknown_among
from glassbox.policies.parameters import ALWAYS, Parameter
from glassbox.policies.syntax import Constant, Node, Scalar
from glassbox.policies.tables import Table
from glassbox.policies.taxonomy import FactType, Taxonomy

TERMS = ("annual_rate", "payment")

_STATUS = {True: Status.PASS, False: Status.FAIL, None: Status.NOT_APPLICABLE}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Direction(StrEnum):
    """Which way a person's ruling moves a decision."""

    TO_APPROVE = "to_approve"
    TO_DENY = "to_deny"
    TERMS = "terms"
    REFERRAL = "referral"


class ReasonCode(NamedTuple):
    code: str
    text: str
    hmda: int


@dataclass(frozen=True, slots=True)
class Threshold:
    """A requirement that is one number against a limit, turned so that the limit is on the right."""

    subject: Node
    operator: str
    limit: Node
    unit: Unit
    read_subject: Compiled
    read_limit: Compiled


@dataclass(frozen=True, eq=False)
class Rule:
    """Exactly one of `reason` (substance), `needs` (paperwork) and `refer` (a person must look) is set.

    A paper that is wanted only `before_funding` is a condition, and holds no outcome up.
    """

    id: str
    agent: Analyst
    require: Expression
    when: Expression | None
    reason: ReasonCode | None
    needs: str | None
    refer: str | None
    hard: bool
    source: str
    place: str
    before_funding: bool = False

    @cached_property
    def threshold(self) -> Threshold | None:
        node = self.require.node
        if not isinstance(node, syntax.Compare) or not node.left.type.numeric:
            return None
        subject, operator, limit = node.left, node.operator, node.right
        if isinstance(subject, syntax.Literal | syntax.ParameterName):
            subject, operator, limit = limit, _MIRRORED[operator], subject
        unit = (limit if subject.type is syntax.Type.NUMBER else subject).type.unit
        return Threshold(subject, operator, limit, unit, compile_node(subject), compile_node(limit))

    def evaluate(self, scope: Scope) -> RuleResult:
        applies = self.when.run(scope) if self.when else True
        comparison = None
        if applies is False:
            holds = None
        elif (threshold := self.threshold) is None:
            holds = self.require.run(scope)
        else:
            value, limit = threshold.read_subject(scope), threshold.read_limit(scope)
            if type(value) is Unknown or type(limit) is Unknown:
                holds = unknown_among((value, limit))
            else:
                operator = threshold.operator
                holds = COMPARISONS[operator](value, limit)
                comparison = new(Comparison, (self.require.label, value, operator, limit, threshold.unit))
        if holds is True or applies is False or (holds is False and applies is True):
            return new(RuleResult, (self.id, _STATUS[holds], scope.take_reads(), comparison, None))
        return RuleResult(self.id, Status.UNKNOWN, scope.take_reads(), None, unknown_among((applies, holds)))


@dataclass(frozen=True, eq=False)
class PolicyException:
    id: str
    waives: tuple[str, ...]
    when: Expression
    source: str
    place: str


@dataclass(frozen=True)
class RecourseLimits:
    """The levers that the lender offers, and how far each may go. A cap may depend on the facts."""

    levers: tuple[Lever, ...]
    terms_months: tuple[int, ...]
    caps: Mapping[str, Expression]


@dataclass(frozen=True)
class CounterofferLimits:
    """`min_share` is the least part of the amount asked for that is worth offering."""

    levers: tuple[Lever, ...]
    min_share: Decimal
    valid_days: int


@dataclass(frozen=True, eq=False, repr=False)
class Policy:
    """A policy that has passed its load-time checks. Get one from `load_policy`."""

    name: str
    version: int
    description: str
    digest: str
    taxonomy: Taxonomy
    parameters: Mapping[str, Parameter]
    neutral: Mapping[str, Scalar]
    values: Mapping[str, Expression]
    rules: tuple[Rule, ...]
    exceptions: tuple[PolicyException, ...]
    recourse: RecourseLimits
    counteroffer: CounterofferLimits | None
    second_approver: frozenset[Direction]
    demographics_basis: str | None
    text: str
    file: str
    # The text of each spreadsheet that a table names, by the name that the policy gives it.
    sheets: Mapping[str, str]
    # The values and parameters that it takes from `standard.yaml`.
    standard: frozenset[str] = frozenset()
    warnings: tuple[Problem, ...] = ()
    _may_read: dict[Node, frozenset[str]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Policy {self.name} version {self.version}>"

    def scope(self, facts: Facts, day: date) -> Scope:
        """Start a run over `facts`, with the parameters in force on `day`."""
        parameters = self._first_values
        if self._dated:
            parameters = parameters | {parameter.name: parameter.on(day) for parameter in self._dated}
        return Scope(facts, parameters, self.values, day)

    def blinded(self, facts: Facts) -> Facts:
        """Put each proxy's neutral value in its place, on every item of a list that could hold it."""
        blind: dict[str, Any] = dict(facts)
        for name, neutral in self.neutral.items():
            items, _, field_name = name.rpartition(".")
            # One applicant's incomes may be known though the list of everyone's is not.
            own = (
                item for one in blind.get("applicants") or () for item in blind.get(f"{one}.{items}") or ()
            )
            keys = [f"{item}.{field_name}" for item in blind.get(items) or own] if items else [name]
            blind |= dict.fromkeys(keys, neutral)
        return blind

    def may_read(self, node: Node) -> frozenset[str]:
        """Name every fact that a node could read, through named values too. A field is `debts.balance`."""
        if node not in self._may_read:
            own = [node.name] if isinstance(node, syntax.FactName | syntax.Field) else []
            below = [self.values[node.name].node] if isinstance(node, syntax.ValueName) else node.children()
            self._may_read[node] = frozenset(own).union(*map(self.may_read, below))
        return self._may_read[node]

    def reads(self, node: Node, *places: str) -> bool:
        """Say whether a node could read any fact under these paths of an application."""
        return any(self.taxonomy.facts[name].path.startswith(places) for name in self.may_read(node))

    def limits_one_person(self, rule: str, *, own_debts: bool = False) -> bool:
        """Say whether a rule's value or limit could give away one applicant's score, record or debts.

        `own_debts` says that some debt is one applicant's alone.
        """
        if (threshold := self.rule[rule].threshold) is None:
            return False
        # A figure that takes in the new loan, as the debt-to-income ratio does, is the household's.
        apart = [n for n in (threshold.subject, threshold.limit) if "loan_amount" not in self.may_read(n)]
        personal = any(
            name.startswith(("applicants.", "incomes.")) for name in self.may_read(threshold.subject)
        )
        return (
            (personal and threshold.subject in apart)
            or self.reads(threshold.limit, "applicants[].credit")
            or (own_debts and any(self.reads(side, "debts") for side in apart))
        )

    def proxies_in(self, *expressions: Expression | None) -> list[str]:
        names = {name for e in expressions if e for name in self.may_read(e.node)}
        return sorted(name for name in names if self.taxonomy.facts[name].fact_class is FactClass.PROXY_RISK)

    @cached_property
    def rule(self) -> Mapping[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    @cached_property
    def lookups(self) -> Mapping[str, syntax.Lookup]:
        return {name: v.node for name, v in self.values.items() if isinstance(v.node, syntax.Lookup)}

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        return {name: lookup.table for name, lookup in self.lookups.items()}

    @cached_property
    def own_facts(self) -> Mapping[str, FactType]:
        """The facts that it adds or reclassifies, by the names that it gives them."""
        facts = (fact for fact in self.taxonomy.facts.values() if fact.own or fact.reclassified)
        return {fact.name.rpartition(".")[2]: fact for fact in facts}

    @cached_property
    def facts_named(self) -> frozenset[str]:
        """Every fact that any part of the policy could read."""
        expressions = [
            *self.values.values(),
            *(part for rule in self.rules for part in (rule.require, rule.when) if part),
            *(exception.when for exception in self.exceptions),
            *self.recourse.caps.values(),
        ]
        return frozenset().union(*(self.may_read(expression.node) for expression in expressions))

    @cached_property
    def rules_of(self) -> Mapping[Analyst, list[Rule]]:
        return {agent: [rule for rule in self.rules if rule.agent is agent] for agent in Analyst}

    @cached_property
    def values_with_proxies(self) -> frozenset[str]:
        return frozenset(name for name, value in self.values.items() if self.proxies_in(value))

    @cached_property
    def _dated(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters.values() if parameter.periods[0].start != ALWAYS]

    @cached_property
    def _first_values(self) -> dict[str, Constant | Unknown]:
        return {name: parameter.periods[0].value for name, parameter in self.parameters.items()}
