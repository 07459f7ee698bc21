"""Give any protected or proxy fact another valid value, or remove it: what the applicant gets is the same."""

import random
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from datetime import date

import glassbox
from gates.applications import FINAL, FLAGGED_ZIP_CODE, OUTCOMES, charges
from gates.gate import Json, expect_equal, gate
from gates.sweep import Tally, check_all
from glassbox import Policy
from glassbox.graph.schema import FactClass
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import FactType

_WORDS = ("female", "Black", "Mrs. Nguyen", "Muslim", "widowed", "public_assistance", "1958", "José 李")


@gate("promise-1-blind")
def blind() -> str:
    tally = check_all(check, *OUTCOMES, "drafts moved")
    return (
        f"{tally['applications']} applications with protected and proxy facts changed or removed: "
        f"{tally['drafts moved']} drafts moved, and no final decision"
    )


def check(application: Json, policy: Policy, rng: random.Random) -> Tally:
    wanted = glassbox.decide(application, policy).to_dict()
    tally = Counter([wanted["outcome"]])
    # A protected value may move nothing at all, not even the draft or the digest.
    seen = glassbox.decide(_with_other_protected_facts(application, policy, rng), policy).to_dict()
    expect_equal("with other protected facts", seen, wanted)
    for change, variant in (
        ("with other proxies", _with_other_proxies(application, policy, rng)),
        ("with no protected fact or proxy", _without_either(application, policy)),
    ):
        seen = glassbox.decide(variant, policy).to_dict()
        for key in FINAL:
            expect_equal(f"{change}, `{key}`", seen[key], wanted[key])
        tally["drafts moved"] += seen["draft"]["outcome"] != wanted["draft"]["outcome"]
    return tally


def _with_other_protected_facts(original: Json, policy: Policy, rng: random.Random) -> Json:
    application = deepcopy(original)
    application["loan"]["purpose"] = rng.choice(_WORDS)
    for named in [*(application.get("debts") or ()), *charges(application)]:
        named["name"] = rng.choice(_WORDS)
    for person in application["applicants"]:
        person |= _invented(policy, FactClass.PROHIBITED_BASIS, rng)
        person["demographics"] = _invented(policy, FactClass.PROHIBITED_BASIS, rng) | {"basis": "monitoring"}
        for income in person.get("incomes") or ():
            income["source"] = rng.choice(_WORDS)
        if (adult := _is_adult(person, application)) is not None:
            age = rng.randint(22, 95) if adult else rng.randint(1, 17)
            person["date_of_birth"] = f"{int(application['received'][:4]) - age}-06-15"
    return application


def _with_other_proxies(original: Json, policy: Policy, rng: random.Random) -> Json:
    application = deepcopy(original)
    for person in application["applicants"]:
        person |= _invented(policy, FactClass.PROXY_RISK, rng) | {"name": rng.choice(_WORDS)}
        address = person["address"]
        zip_code = "94301" if address.get("zip_code") == FLAGGED_ZIP_CODE else FLAGGED_ZIP_CODE
        address |= {"street": rng.choice(_WORDS), "city": rng.choice(_WORDS), "zip_code": zip_code}
        if person.get("credit"):
            person["credit"] |= {"bureau": rng.choice(_WORDS), "key_factors": [rng.choice(_WORDS)]}
    for holder, key, fact in _own_proxies(application, policy):
        holder[key] = _any_value(fact, rng)
    return application


def _without_either(original: Json, policy: Policy) -> Json:
    application = deepcopy(original)
    application["loan"].pop("purpose", None)
    for named in [*(application.get("debts") or ()), *charges(application)]:
        named.pop("name", None)
    for holder, key, _ in _own_proxies(application, policy):
        holder.pop(key, None)
    for person in application["applicants"]:
        # The one thing that crosses over: intake works `can_contract` out from the birth date.
        if (adult := _is_adult(person, application)) is not None:
            person["can_contract"] = adult and person.get("can_contract") is not False
        for key in ("name", "date_of_birth", "demographics"):
            person.pop(key, None)
        person["address"] = {"state": person["address"]["state"]}
        for income in person.get("incomes") or ():
            income.pop("source", None)
    return application


def _invented(policy: Policy, fact_class: FactClass, rng: random.Random) -> Json:
    """Invent a value for every fact of a class that has no place of its own in an application."""
    facts = [f for f in policy.taxonomy.facts.values() if f.fact_class is fact_class and not f.path]
    return {fact.name: _any_value(fact, rng) for fact in facts}


def _any_value(fact: FactType, rng: random.Random) -> str:
    choices = {Type.TEXT: _WORDS, Type.BOOL: ("yes", "no")}
    return rng.choice(choices.get(fact.type, ("0.05", "1990")))


def _own_proxies(application: Json, policy: Policy) -> Iterator[tuple[Json, str, FactType]]:
    """Yield each place at which the application could hold a proxy that the policy declares."""
    for fact in policy.taxonomy.own:
        if fact.fact_class is FactClass.PROXY_RISK:
            *steps, key = fact.path.replace("[]", "").split(".")
            holders = [application]
            for step in steps:
                parts = [holder.get(step) or [] for holder in holders]
                holders = [item for part in parts for item in (part if isinstance(part, list) else [part])]
            yield from ((holder, key, fact) for holder in holders)


def _is_adult(person: Json, application: Json) -> bool | None:
    """Say whether an applicant is 18, the age of majority in every state that the generators use."""
    if not person.get("date_of_birth"):
        return None
    born, received = map(date.fromisoformat, (person["date_of_birth"], application["received"]))
    return (born.year + 18, born.month, born.day) <= (received.year, received.month, received.day)
