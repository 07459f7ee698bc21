"""RFC 6902 patches: writing a plan's, and applying anyone's without letting it near a restricted fact."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from decimal import Decimal
from functools import lru_cache
from typing import Any

from glassbox.domain.application import Application
from glassbox.domain.errors import PatchError, Problem
from glassbox.domain.fields import write_money
from glassbox.domain.plans import Change
from glassbox.graph.schema import Fact, FactClass
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import Taxonomy

MAX_OPERATIONS = 1_000

_INDEX = re.compile(r"/(0|[1-9]\d{0,5}|-)(?=/|$)", re.ASCII)
# A new debt or income may carry its label. Writing one reads nothing, and no rule can see it.
_LABELS = frozenset(
    {"/debts/[]/name", "/applicants/[]/incomes/[]/source", "/loan/fees/[]/name", "/loan/add_ons/[]/name"}
)


def patch_for(
    change: Change, application: Application, facts: Mapping[str, Fact], taxonomy: Taxonomy
) -> tuple[dict[str, Any], ...]:
    """Write a change to the facts as a patch against the application as it was given."""
    debts = facts["debts"].value if change.debts_paid else ()
    assert isinstance(debts, tuple)
    # From the last debt to the first, so that no removal shifts the index of the next.
    indexes = sorted(map(debts.index, change.debts_paid), reverse=True)
    patch: list[dict[str, Any]] = [{"op": "remove", "path": f"/debts/{index}"} for index in indexes]
    for key, value in change.values.items():
        path, fact = facts[key].path, taxonomy.type_of(key)
        written: object = value
        if isinstance(value, Decimal):
            written = write_money(value) if fact and fact.type is Type.MONEY else int(value)
        patch.append(
            {"op": "replace" if _is_given(application, path) else "add", "path": path, "value": written}
        )
    if change.added_income:
        income = {"amount": write_money(change.added_income), "frequency": "monthly", "months_received": 0}
        patch.append({"op": "add", "path": "/applicants/0/incomes/-", "value": income | {"verified": True}})
    return tuple(patch)


def patched(application: Application, patch: object, taxonomy: Taxonomy) -> Application:
    """Apply a patch. Raises PatchError, or ApplicationError if the result is no valid application."""
    import jsonpatch  # Most decisions are approvals, which have no plan to check.

    if not isinstance(patch, list | tuple) or len(patch) > MAX_OPERATIONS:
        raise PatchError(Problem("patch", f"must be a list of at most {MAX_OPERATIONS:,} operations"))
    operations = [_checked(operation, f"patch[{index}]", taxonomy) for index, operation in enumerate(patch)]
    # The parts that no operation enters stay as they are, and so are not checked again.
    entered = {operation["path"].split("/")[1] for operation in operations}
    given = application.model_fields_set
    document = {name: part for name, part in application if name in given}
    document |= application.model_dump(mode="json", exclude_unset=True, include=entered)
    for index, operation in enumerate(operations):
        try:
            jsonpatch.JsonPatch.operations[operation["op"]](operation).apply(document)
        except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError, IndexError):
            # The library's own message would quote the application.
            fix = "`replace` and `remove` need the field to be there; `add` needs what holds it to be there"
            raise PatchError(
                Problem(f"patch[{index}]", f"finds nothing at `{operation['path']}`", fix)
            ) from None
    return Application.parse(document)


def _checked(operation: object, place: str, taxonomy: Taxonomy) -> dict[str, Any]:
    """INVARIANT: this never looks at the application, so a refusal says nothing about what it holds."""
    if not isinstance(operation, Mapping) or not isinstance(path := operation.get("path"), str):
        raise PatchError(Problem(place, "must be an object with an `op` and a `path`"))
    if (op := operation.get("op")) not in ("add", "replace", "remove"):
        raise PatchError(
            Problem(place, "has an `op` that a re-check does not take", "use add, replace or remove")
        )
    if op != "remove" and "value" not in operation:
        raise PatchError(Problem(place, "has no `value`"))
    permitted = _permitted(taxonomy)
    shape = _INDEX.sub("/[]", path)
    value = operation.get("value") if op != "remove" else None
    if (
        "[]" in path
        or shape not in permitted
        or not all(s in permitted or s in _LABELS for s in _shapes(shape, value))
    ):
        fix = "a re-check can change the loan, incomes, credit, banking, debts, assets and collateral"
        raise PatchError(Problem(place, "touches something that is not a permissible fact", fix))
    return {"op": op, "path": path, "value": deepcopy(value)}


@lru_cache(maxsize=8)
def _permitted(taxonomy: Taxonomy) -> frozenset[str]:
    """Return the shape, such as `/debts/[]/balance`, of each permissible fact and of what holds it."""
    shapes = {"/applicants/[]/credit/score_range/[]"}
    for fact in taxonomy.facts.values():
        if fact.fact_class is FactClass.PERMISSIBLE and fact.path:
            steps = fact.path.replace("[]", ".[]").split(".")
            shapes.update("/" + "/".join(steps[:end]) for end in range(1, len(steps) + 1))
    return frozenset(shapes)


def _shapes(shape: str, value: object) -> Iterator[str]:
    """Yield the shape of everything inside a value, outermost first, so that a bad one ends the walk."""
    members = [("[]", item) for item in value] if isinstance(value, list | tuple) else []
    if isinstance(value, Mapping):
        members = [
            (key if isinstance(key, str) and key.isidentifier() else "?", v) for key, v in value.items()
        ]
    for key, member in members:
        yield f"{shape}/{key}"
        yield from _shapes(f"{shape}/{key}", member)


def _is_given(application: Application, path: str) -> bool:
    *holders, field = path.split("/")[1:]
    part: Any = application
    for step in holders:
        part = part[int(step)] if step.isdigit() else getattr(part, step)
    return field in part.model_fields_set
