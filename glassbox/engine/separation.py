"""Parting a decision's restricted facts from the rest, so that the two can be stored apart."""

from typing import Any, NamedTuple

from glassbox.agents.documented import IN_DOCUMENTS
from glassbox.domain.application import Application
from glassbox.engine.decision import Decision, export_of
from glassbox.engine.report import Json
from glassbox.graph.schema import EdgeType, NodeType


class Separated(NamedTuple):
    """Each half holds an `application` and the `nodes` and `edges` of a graph.

    INVARIANT: deciding the open application gives the same digest, and so a re-check or a replay need never
    read a restricted fact. The restricted application is the whole of what was given.
    """

    open: Json
    restricted: Json


def separate(application: Application, decision: Decision) -> Separated:
    nodes, edges = export_of(decision)
    restricting = str(EdgeType.RESTRICTED_FROM)
    hidden = {edge["target"] for edge in edges if edge["type"] == restricting}
    halves = Separated({"nodes": [], "edges": []}, {"nodes": [], "edges": []})
    for node in nodes:
        halves[node["id"] in hidden]["nodes"].append(node)
    for edge in edges:
        halves[edge["source"] in hidden or edge["target"] in hidden]["edges"].append(edge)

    package: Json = application.to_dict() | {"received": decision.received.isoformat()}
    package.pop("documents", None)
    for node in halves.restricted["nodes"]:
        if node["type"] == NodeType.FACT and not node["path"].startswith(IN_DOCUMENTS):
            holder, key = _place_of(node["path"], package)
            holder.pop(key, None)
    for node in halves.open["nodes"]:
        # The one thing that crosses over from a birth date.
        if node.get("key", "").endswith("].can_contract"):
            package["applicants"][node["applicant"]]["can_contract"] = node["value"]
    for person in package["applicants"]:
        person.pop("demographics", None)
    halves.open["application"], halves.restricted["application"] = package, application.to_dict()
    return halves


def _place_of(pointer: str, package: Json) -> tuple[Any, str]:
    *steps, key = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    holder: Any = package
    for step in steps:
        holder = holder[int(step) if isinstance(holder, list) else step]
    return holder, key
