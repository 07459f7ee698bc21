"""A policy's `facts` section: the lender's own facts, and any proxy that the lender reclassifies."""

import re
from dataclasses import replace
from typing import get_args

from glassbox.domain.application import Application, Part
from glassbox.domain.errors import Problem, printable
from glassbox.domain.fields import read_yes_no
from glassbox.domain.sections import Section
from glassbox.domain.unknown_keys import is_misspelling
from glassbox.graph.schema import FactClass
from glassbox.policies.likeness import check_likeness
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import FactType, Taxonomy

_TYPES = (Type.MONEY, Type.RATIO, Type.MONTHS, Type.NUMBER, Type.BOOL, Type.TEXT)
_PATH = re.compile(r"([A-Za-z]\w{0,63}(\[\])?\.){0,5}[A-Za-z]\w{0,63}", re.ASCII)
_LISTS = {
    "": "",
    "applicants[]": "applicants.",
    "applicants[].incomes[]": "incomes.",
    "debts[]": "debts.",
    "assets[]": "assets.",
    "loan.fees[]": "fees.",
    "loan.add_ons[]": "add_ons.",
}


def read_fact(name: str, entry: Section, taxonomy: Taxonomy) -> tuple[FactType, list[Problem]]:
    """Return the fact and any warnings about it. Raises PolicyError."""
    entry.with_keys(["class", "why"], ["path", "type", "label", "optional", "choices"])
    fact_class = FactClass(entry["class"].choice(list(FactClass)))
    if not any(map(str.isalnum, why := entry["why"].text())):
        raise entry["why"].refuse(f"fact `{name}` has no `why`", "say why it bears on credit")
    if (known := taxonomy.find(name)) and known.name == name and known.fact_class is FactClass.PROXY_RISK:
        return _reclassified(known, entry, fact_class, why)
    if known and known.fact_class is FactClass.PROHIBITED_BASIS and not entry["path"]:
        message = (
            f"`{name}` is the prohibited basis `{known.name}` ({known.why}), which cannot be reclassified"
        )
        raise entry.refuse(message, "remove it")
    entry.with_keys(["path", "type"], entry.data)
    path = entry["path"].text()
    fact = FactType(
        name=_LISTS.get(_holder(path), "") + name,
        type=Type(entry["type"].choice(_TYPES)),
        fact_class=fact_class,
        label=entry["label"].text() or name.replace("_", " "),
        why=why,
        path=path,
        choices=tuple(choice.text() for choice in entry["choices"].members()),
        optional=bool(entry["optional"]) and entry["optional"].read(read_yes_no),
        own=True,
    )
    if fact.choices and fact.type is not Type.TEXT:
        raise entry["choices"].refuse(f"fact `{name}` has `choices`, but is not text", "write `type: text`")
    warnings = [] if fact.restricted else list(check_likeness(fact, entry, taxonomy))
    if fact.name in taxonomy.facts:
        raise entry.refuse(f"`{name}` is already a fact", "choose another name")
    _check_path(entry["path"], taxonomy)
    return fact, warnings


def _reclassified(
    known: FactType, entry: Section, fact_class: FactClass, why: str
) -> tuple[FactType, list[Problem]]:
    entry.with_keys(["class", "why"], ["path", "type"])
    given = {key: entry[key].text() for key in ("path", "type") if entry[key]}
    if any(text != getattr(known, key) and getattr(known, key) for key, text in given.items()):
        fix = "give only `class` and `why`, or choose another name"
        raise entry.refuse(f"`{known.name}` is a known proxy, with a `path` and a `type` of its own", fix)
    message = (
        f"the proxy `{known.name}` ({known.why}) is reclassified, so the reviewer no longer sets it aside"
    )
    warnings = [Problem(entry.place, message, "have counsel confirm the justification in `why`")]
    fact = replace(known, fact_class=fact_class, why=why, reclassified=True)
    return fact, warnings if fact_class is FactClass.PERMISSIBLE else []


def _check_path(entry: Section, taxonomy: Taxonomy) -> None:
    """A fact's path leads through the application's own parts to a key that the format lacks."""
    path = entry.text()
    fix = 'write one such as "applicants[].banking.direct_deposit" or "loan.autopay"'
    if not _PATH.fullmatch(path) or _holder(path) not in _LISTS:
        raise entry.refuse(f"`{printable(path)}` is no place in an application", fix)
    for known in taxonomy.facts.values():
        if known.path == path or (known.own and f"{known.path}.".startswith(f"{path}.")):
            raise entry.refuse(f"`{path}` already holds the fact `{known.name}`", "read that fact instead")
        if known.own and path.startswith(f"{known.path}."):
            raise entry.refuse(f"`{path}` is inside the fact `{known.name}`", fix)
    part: type[Part] = Application
    for step in path.split("."):
        if (field := part.model_fields.get(step.removesuffix("[]"))) is None:
            if near := next((name for name in part.model_fields if is_misspelling(step, name)), None):
                message = f"`{step}` is so like `{near}` that an application holding it would be refused"
                raise entry.refuse(message, "choose another key")
            return
        inner, is_list = _inner_part(field.annotation)
        if inner is None or is_list != step.endswith("[]"):
            break
        part = inner
    raise entry.refuse(f"`{path}` is a part of the application's own format", fix)


def _inner_part(annotation: object) -> tuple[type[Part] | None, bool]:
    pending = [annotation]
    for member in pending:
        if isinstance(member, type) and issubclass(member, Part):
            return member, any(getattr(outer, "__origin__", None) is list for outer in pending)
        pending += get_args(member)
    return None, False


def _holder(path: str) -> str:
    before, separator, _ = path.rpartition("[].")
    return before + separator[:2]
