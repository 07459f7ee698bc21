"""Intake: an application to classified facts. It alone sees the raw package, and it judges nothing."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from glassbox.agents import derived, documented
from glassbox.agents.derived import WorkedOut
from glassbox.agents.phrases import counted
from glassbox.agents.unlisted import Unlisted
from glassbox.domain.application import ASSET_KINDS, Application, Asset, Part
from glassbox.domain.findings import new
from glassbox.domain.papers import Papers
from glassbox.graph.schema import Fact, FactClass, FactValue
from glassbox.policies.taxonomy import FactType, Taxonomy

_AS_FACT: dict[type, Callable[[Any], FactValue]] = {int: Decimal, list: tuple}
_FOR_THE_APR = frozenset(
    {"prepaid_finance_charges", "first_period_days", "fees", "add_ons", "fees.amount", "add_ons.amount"}
)


class Intake(NamedTuple):
    """`version` is the earliest of the taxonomy that has all of the facts."""

    facts: list[Fact]
    documents: list[str]
    warnings: list[str]
    version: int


def take_in(
    application: Application,
    *,
    taxonomy: Taxonomy,
    day: date,
    wanted: frozenset[str] = frozenset(),
    papers: Papers | None = None,
) -> Intake:
    """List every fact of an application. One that a policy could need is listed even when it is unknown.

    `wanted` names the facts that the policy reads. `papers` are the documents that were read for it.
    """
    loan = application.loan
    if loan.fees or loan.add_ons or loan.first_payment_date:
        wanted |= _FOR_THE_APR
    reader = _Reader(application, taxonomy, wanted)
    lists = reader.read_people(day) | reader.read_lists()
    worked_out = lists | derived.of_loan(loan, day) | derived.of_collateral(application.collateral, day)
    reader.read("", application, "", "", None, worked_out)

    facts, warnings = reader.facts, reader.warnings
    Unlisted(taxonomy, facts, warnings).keep(application, reader.own_keys)
    for key in reader.own_keys.values():
        if facts[key].value is None and facts[key].fact_class is not FactClass.PERMISSIBLE:
            del facts[key]
    if application.discrepancies:
        facts |= {fact.key: fact for fact in documented.discrepancies(application, taxonomy)}
        wanted |= {"discrepancies"}
    documents = list(papers.files if papers else application.documents or ())
    if papers:
        facts |= {fact.key: fact for fact in documented.restricted(papers, taxonomy)}
        warnings += papers.warnings
    elif documents:
        warnings.append("`documents` are kept on record but not read: no fact came from them")
    if (pledge := application.collateral) and pledge.kind == "none" and pledge.value:
        warnings.append("`collateral.value` is not used, because `collateral.kind` is `none`")
    return Intake(list(facts.values()), documents, warnings, max(reader.version, _version(taxonomy, wanted)))


def without(taken: Intake, names: Collection[str], taxonomy: Taxonomy) -> Intake:
    """Make unknown each fact of the named kinds, such as `debts.monthly_payment`."""
    if any(fact.key == "has_collateral" and fact.value is False for fact in taken.facts):
        names = set(names) - {"has_collateral"}  # To say nothing of collateral is to have none.
    facts = [
        fact._replace(value=None) if (kind := taxonomy.type_of(fact.key)) and kind.name in names else fact
        for fact in taken.facts
    ]
    return taken._replace(facts=facts)


def rationale(facts: Mapping[str, Fact]) -> str:
    """Describe what was taken in, from permissible facts alone."""
    return (
        f"Took in the application: {', '.join(sizes(facts).values())}. "
        "Each fact was classed, and anything protected was put where the analysts cannot read it."
    )


def sizes(facts: Mapping[str, Fact]) -> dict[str, str]:
    """Count each list that is known: `{"debts": "5 debts"}`."""
    lists = {name: facts[name].value for name in ("applicants", "incomes", "debts") if name in facts}
    return {name: counted(len(keys), name[:-1]) for name, keys in lists.items() if isinstance(keys, tuple)}


@dataclass(frozen=True, slots=True)
class _Slot:
    """Where one fact stands within a part of the application. A `required` one is listed even if unknown.

    One that is `only_if_given` is left out unless the application itself has it.
    """

    field: str
    inner_part: str
    attribute: str
    required: bool
    only_if_given: bool
    key: str
    path: str
    kind: FactType


@lru_cache(maxsize=2048)
def _slots(
    taxonomy: Taxonomy, wanted: frozenset[str], holder: str, item: str, path: str, prefixed: bool
) -> list[_Slot]:
    """`prefixed` keys are those of any applicant but the first: `applicants[1].zip_code`, not `zip_code`."""
    slots = []
    for fact in taxonomy.facts.values():
        before, separator, rest = fact.path.rpartition("[].")
        unwanted = fact.since > 1 and fact.name not in wanted
        if fact.path and before + separator[:2] == holder and not (unwanted and fact.derived):
            field, (inner_part, _, attribute) = fact.name.rpartition(".")[2], rest.rpartition(".")
            required = fact.fact_class is FactClass.PERMISSIBLE and fact.for_policy and not fact.optional
            key = field if field == fact.name and not prefixed else f"{item}.{field}"
            pointer = f"{path}/{rest.replace('.', '/')}"
            slots.append(_Slot(field, inner_part, attribute, required, unwanted, key, pointer, fact))
    return slots


@lru_cache(maxsize=64)
def _version(taxonomy: Taxonomy, wanted: frozenset[str]) -> int:
    return max((taxonomy.facts[name].since for name in wanted), default=1)


class _Reader:
    def __init__(self, application: Application, taxonomy: Taxonomy, wanted: frozenset[str]) -> None:
        self._application, self._taxonomy, self._wanted = application, taxonomy, wanted
        self._owners = [application.owner_of(index) for index in range(len(application.debts or ()))]
        self.facts: dict[str, Fact] = {}
        self.own_keys: dict[str, str] = {}
        self.warnings: list[str] = []
        self.version = 1

    def read_people(self, day: date) -> WorkedOut:
        application, count = self._application, 0
        for owner, person in enumerate(application.applicants):
            path, incomes = f"/applicants/{owner}", person.incomes or ()
            keys = tuple([f"incomes[{count + index}]" for index in range(len(incomes))])
            own = derived.of_applicant(application, owner, self._taxonomy, day)
            own["incomes"] = None if person.incomes is None else keys
            if "applicants.debts" in self._wanted:
                # A debt with no owner is the primary applicant's, so that each is in one list.
                owed = tuple(f"debts[{i}]" for i, debtor in enumerate(self._owners) if (debtor or 0) == owner)
                own["debts"] = None if application.debts is None else owed
            self.read("applicants[]", person, f"applicants[{owner}]", path, owner, own)
            if person.credit and person.credit.status == "frozen" and person.credit.score:
                self.warnings.append(f"`applicants[{owner}].credit.score` is not used: the file is frozen")
            for index, income in enumerate(incomes):
                worked_out = {"monthly_amount": derived.monthly_amount(income), "owner_role": own["role"]}
                self.read(
                    "applicants[].incomes[]",
                    income,
                    keys[index],
                    f"{path}/incomes/{index}",
                    owner,
                    worked_out,
                )
            count += len(incomes)
        all_known = all(person.incomes is not None for person in application.applicants)
        return {
            "applicants": _keys("applicants", len(application.applicants)),
            "incomes": _keys("incomes", count) if all_known else None,
        }

    def read_lists(self) -> WorkedOut:
        application, loan = self._application, self._application.loan
        for index, debt in enumerate(application.debts or ()):
            owner = self._owners[index]
            whose: WorkedOut = {
                "owner": None if owner is None else Decimal(owner),
                "owner_role": application.role_of(owner or 0),
            }
            self.read("debts[]", debt, f"debts[{index}]", f"/debts/{index}", owner, whose)
        for index, asset in enumerate(application.assets or ()):
            self.read(
                "assets[]", asset, f"assets[{index}]", f"/assets/{index}", None, self._kind(asset, index)
            )
        for name, charges in (("fees", loan.fees), ("add_ons", loan.add_ons)):
            for index, charge in enumerate(charges or ()):
                self.read(f"loan.{name}[]", charge, f"{name}[{index}]", f"/loan/{name}/{index}", None, {})
        given = {"debts": application.debts, "assets": application.assets}
        lists = given | {"fees": loan.fees or [], "add_ons": loan.add_ons or []}
        return {name: None if items is None else _keys(name, len(items)) for name, items in lists.items()}

    def read(
        self,
        holder: str,
        part: Part,
        item: str,
        path: str,
        owner: int | None,
        worked_out: Mapping[str, FactValue],
    ) -> None:
        facts, outer = self.facts, part.__dict__
        for slot in _slots(self._taxonomy, self._wanted, holder, item, path, bool(owner)):
            kind = slot.kind
            if kind.own:
                facts[slot.key] = Fact(slot.key, None, kind.fact_class, kind.label, slot.path, owner)
                self.own_keys[slot.path] = slot.key
                continue
            if not slot.inner_part:
                value = outer[slot.attribute]
            else:
                value = None if (inner := outer[slot.inner_part]) is None else inner.__dict__[slot.attribute]
            if slot.only_if_given:
                if value is None:
                    continue
                self.version = max(self.version, kind.since)
            if slot.field in worked_out:
                value = worked_out[slot.field]
            elif value is None:
                value = kind.default
            elif type(value) in _AS_FACT:
                value = _AS_FACT[type(value)](value)
            if value is not None or slot.required:
                facts[slot.key] = new(Fact, (slot.key, value, kind.fact_class, kind.label, slot.path, owner))

    def _kind(self, asset: Asset, index: int) -> WorkedOut:
        """A kind that is not on the list is free text: it is kept restricted, and unknown to a policy."""
        kind = asset.kind and "_".join(asset.kind.lower().replace("-", " ").split())
        if kind and kind not in ASSET_KINDS:
            path = f"/assets/{index}/kind"
            self.facts[path] = Fact(path, asset.kind, FactClass.RESTRICTED, "kind of asset, as written", path)
            self.warnings.append(
                f"`assets[{index}].kind` is not a known kind: it is kept as a restricted fact"
            )
        return {"kind": kind if kind in ASSET_KINDS else None}


@lru_cache(maxsize=256)
def _keys(items: str, count: int) -> tuple[str, ...]:
    return tuple(f"{items}[{index}]" for index in range(count))
