"""What letters are written from: a decision as it stands, and each applicant's own view of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from glassbox.domain.application import UNSCORED, Application
from glassbox.domain.findings import Outcome
from glassbox.engine.decision import Decision, dossier_of
from glassbox.engine.report import Json
from glassbox.engine.separation import separate
from glassbox.graph.schema import EdgeType, NodeType
from glassbox.notices import privacy
from glassbox.policies.model import Policy


class Person(NamedTuple):
    """INVARIANT: `facts` holds this applicant's own and no one else's, by names such as `credit_score`.

    `priced` says that they are owed the score disclosure that goes with an approval.
    """

    applicant: int
    role: str
    facts: Mapping[str, Any]
    report_read: bool
    score_read: bool
    priced: bool


@dataclass(frozen=True)
class Matter:
    """A stored decision and a fresh one come here as the same JSON, so they get the same letter.

    `graph` is the open half, which has no restricted fact. `standing` holds the `outcome`, `terms`, `reasons`
    and `conditions` that hold now: the decision's, a person's, or those of a counteroffer that was accepted.
    With `offer_lapsed`, the file ended before its counteroffer was sent, so the letter makes none.
    """

    decision: Json
    graph: Json
    policy: Policy
    standing: Json
    dated: date
    by_a_person: bool = False
    offer_lapsed: bool = False

    @classmethod
    def of(cls, application: Application, decision: Decision, dated: date | None = None) -> "Matter":
        """With no date, a letter bears the application's own, so that it is the same on any day."""
        said = decision.to_dict()
        dated = dated or max(application.completed or date.min, decision.received)
        return cls(said, separate(application, decision).open, dossier_of(decision).policy, said, dated)

    @property
    def offer(self) -> Json | None:
        return self.decision.get("counteroffer") if self.denied_by_rules and not self.offer_lapsed else None

    @property
    def denied_by_rules(self) -> bool:
        return self.standing["outcome"] == Outcome.DENY and not self.by_a_person

    @property
    def secured_by_a_home(self) -> bool:
        return bool(self._facts.get("fact:collateral_kind", {}).get("value") == "real_estate")

    @cached_property
    def people(self) -> list[Person]:
        rate = "value:blind:annual_rate" if "value:blind:annual_rate" in self._cites else "value:annual_rate"
        # A person who decides has the whole file before them.
        read = set(self._facts) if self.by_a_person else self._behind(["verdict"])
        count, behind_the_rate = len(self._facts["fact:applicants"]["value"]), self._behind([rate])
        return [self._person(index, read, behind_the_rate) for index in range(count)]

    def _person(self, index: int, read: set[str], behind_the_rate: set[str]) -> Person:
        own = {node: fact for node, fact in self._facts.items() if _is_about(fact, index)}
        facts = {fact["key"].rpartition(".")[2]: fact["value"] for fact in own.values()}
        # `scored` is also what is assumed of an applicant whose report was never pulled.
        report = {n for n, f in own.items() if "/credit/" in f["path"] and f["value"] not in (None, "scored")}
        score = report & {f"fact:applicants[{index}].credit_score"}
        score_read = bool(score & read)
        # 12 CFR 1022.72(a) turns on any part of a report. 15 USC 1681g(g) covers a home loan at any rate.
        priced = bool(report & behind_the_rate) and (bool(score) or facts.get("credit_status") in UNSCORED)
        role = facts.get("role") or ("co_borrower" if index else "borrower")
        priced = priced or (score_read and self.secured_by_a_home)
        return Person(index, role, facts, bool(report & read), score_read, priced)

    def withheld_from(self, person: Person) -> set[str]:
        """Name the rules whose figures this person's letter leaves out."""
        return privacy.personal_rules(self.policy, self._facts.values(), person.applicant)

    def facts_behind(self, rule: str) -> set[str]:
        """Name the facts that a rule read in the final verdict, as in `verified` or `collateral_value`."""
        reads = [name for r in self.decision["review"]["rules"] if r["rule"] == rule for name in r["reads"]]
        starts = [f"{kind}:{name}" for name in reads for kind in ("fact", "value", "value:blind")]
        return {self._facts[node]["key"].rpartition(".")[2] for node in self._behind(starts)}

    def plans_for(self, person: Person) -> list[Json]:
        """Leave out a plan that would name another applicant's own debt."""
        theirs = privacy.anothers_debts(self._facts.values(), person.applicant)
        plans = self.decision["recourse"]["plans"] if self.denied_by_rules else []
        return [plan for plan in plans if not any(change["path"] in theirs for change in plan["patch"])]

    def _behind(self, starts: Iterable[str]) -> set[str]:
        reached: set[str] = set()
        step = set(starts)
        while step:
            reached |= step
            step = {cited for node in step for cited in self._cites.get(node, ())} - reached
        return self._facts.keys() & reached

    @cached_property
    def _facts(self) -> dict[str, Json]:
        return {node["id"]: node for node in self.graph["nodes"] if node["type"] == NodeType.FACT}

    @cached_property
    def _cites(self) -> dict[str, list[str]]:
        cites: dict[str, list[str]] = {}
        for edge in self.graph["edges"]:
            if edge["type"] == EdgeType.CITES:
                cites.setdefault(edge["source"], []).append(edge["target"])
        return cites


def _is_about(fact: Json, applicant: int) -> bool:
    return fact["applicant"] == applicant and not fact["key"].startswith(("incomes", "debts"))
