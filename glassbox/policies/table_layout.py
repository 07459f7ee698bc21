"""A policy's tables as JSON data, for a screen to lay out."""

from decimal import Decimal
from typing import Any

from glassbox.domain.money import plain
from glassbox.policies import syntax
from glassbox.policies.model import Policy
from glassbox.policies.tables import Sheet


def layout(policy: Policy, name: str) -> dict[str, Any]:
    return {
        "name": name,
        "label": policy.values[name].label,
        "unit": policy.values[name].unit,
        "keys": keys_of(policy, name),
        "sets_rate": name in behind_the_rate(policy),
        "editions": list(map(_edition, policy.tables[name].sheets)),
    }


def keys_of(policy: Policy, name: str) -> list[dict[str, Any]]:
    lookup = policy.lookups[name]
    return [
        {
            "name": written,
            "label": _label(policy, key) or written,
            "unit": key.type.unit if key.type.numeric else None,
        }
        for written, key in zip(lookup.table.keys, lookup.keys, strict=True)
    ]


def behind_the_rate(policy: Policy) -> set[str]:
    """Name the values that `annual_rate` is worked out from, and itself."""
    found = ["annual_rate"]
    for name in found:
        nodes = policy.values[name].node.walk()
        found += {node.name for node in nodes if isinstance(node, syntax.ValueName)}.difference(found)
    return set(found)


def _label(policy: Policy, key: syntax.Node) -> str | None:
    if isinstance(key, syntax.ValueName):
        return policy.values[key.name].label
    return policy.taxonomy.facts[key.name].label if isinstance(key, syntax.FactName) else None


def _edition(sheet: Sheet) -> dict[str, Any]:
    cited = sheet.rows[0].cited
    return {
        "from": cited.start and cited.start.isoformat(),
        "file": cited.file,
        "source": cited.source,
        "rows": [
            {
                "number": row.cited.number,
                "cells": [written for _, written in row.cited.cells],
                "value": plain(row.value) if isinstance(row.value, Decimal) else row.value,
            }
            for row in sheet.as_written
        ],
    }
