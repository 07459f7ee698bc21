"""One decision's graph: append-only, checked against the schema, and sealed when the decision is made."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeAlias

import networkx as nx

from glassbox.graph.export import RoleGraph
from glassbox.graph.schema import (
    ACCESS,
    EDGE_TO_CLASS,
    ROOT,
    SCHEMA,
    EdgeType,
    Fact,
    NodeType,
    Role,
    fact_node,
)
from glassbox.graph.views import View

Json: TypeAlias = dict[str, Any]

_NOTHING: frozenset[NodeType] = frozenset()
# INVARIANT: never written to. An edge's type is its key, and a node's record is kept beside the graph.
_NO_DATA: Json = {}


class SchemaError(RuntimeError):
    """A write that the schema forbids. It is a fault in the program, never in its input."""


class _Graph(nx.MultiDiGraph):  # type: ignore[type-arg]
    """Does as `add_node` and `add_edge` do, many at a time. Calling those was a fifth of an approval."""

    frozen = False
    _node: dict[str, Any]
    _succ: dict[str, dict[str, Any]]
    _pred: dict[str, dict[str, Any]]

    def place(self, node: str) -> None:
        self._check_open()
        self._node[node], self._succ[node], self._pred[node] = _NO_DATA, {}, {}

    def hang(self, source: str, edges: Mapping[str, EdgeType]) -> None:
        """Place new nodes, each on one edge from `source`."""
        self._check_open()
        nodes, successors, predecessors, out = self._node, self._succ, self._pred, self._succ[source]
        for node, edge in edges.items():
            out[node] = between = {edge: _NO_DATA}
            nodes[node], successors[node], predecessors[node] = _NO_DATA, {}, {source: between}

    def join(self, source: str, edge: EdgeType, targets: Iterable[str]) -> None:
        self._check_open()
        out, into = self._succ[source], self._pred
        for target in targets:
            if target in out:
                out[target][edge] = _NO_DATA
            else:
                out[target] = into[target][source] = {edge: _NO_DATA}

    def edges_from(self, source: str) -> Mapping[str, Collection[EdgeType]]:
        """Return the types of the edges that lead from `source` to each node."""
        return self._succ[source]

    def _check_open(self) -> None:
        if self.frozen:
            raise nx.NetworkXError("Frozen graph can't be modified")


class ProvenanceGraph:
    """A networkx graph whose edge keys are edge types, and the one immutable record of each node."""

    def __init__(self, application: object) -> None:
        self.application = application
        self._graph = _Graph()
        self._types: dict[str, NodeType] = {}
        self._facts: dict[str, Fact] = {}
        self._records: dict[str, object] = {}
        # Several roles follow the same edges, and those lead to the same facts until more are added.
        self._reached: dict[frozenset[EdgeType], dict[str, Fact]] = {}
        self.add(ROOT, NodeType.APPLICATION, application)

    def __contains__(self, node: str) -> bool:
        return node in self._types

    def add(self, node: str, node_type: NodeType, record: object) -> None:
        if node in self._types:
            raise SchemaError(f"`{node}` is already in the graph, which is append-only")
        self._graph.place(node)
        self._types[node], self._records[node] = node_type, record

    def add_facts(self, facts: Collection[Fact]) -> None:
        """Add facts, each on the one edge that its class allows."""
        self._reached.clear()
        new = {fact_node(fact.key): fact for fact in facts}
        if len(new) < len(facts) or not self._types.keys().isdisjoint(new):
            raise SchemaError("a fact is already in the graph, which is append-only")
        self._graph.hang(ROOT, {node: EDGE_TO_CLASS[fact.fact_class] for node, fact in new.items()})
        self._types |= dict.fromkeys(new, NodeType.FACT)
        self._facts |= new

    def link(self, source: str, edge: EdgeType, *targets: str) -> None:
        types = self._types
        allowed = SCHEMA.get((types.get(source), edge), _NOTHING)
        if source == ROOT:  # A fact's one edge from the application is chosen by its class.
            allowed -= {NodeType.FACT}
        for target in targets:
            if target not in types or types[target] not in allowed:
                raise SchemaError(f"`{edge}` cannot be drawn from `{source}` to `{target}`")
        if targets:
            self._graph.join(source, edge, targets)

    def seal(self) -> None:
        nx.freeze(self._graph)

    def view(self, role: Role) -> View:
        """Copy what an agent in this role may read."""
        follows = ACCESS[role].follows
        if follows not in self._reached:
            misses, adjacent = follows.isdisjoint, self._graph.edges_from(ROOT)
            self._reached[follows] = {
                fact.key: fact for node, fact in self._facts.items() if not misses(adjacent.get(node, ()))
            }
        return View(role, self._reached[follows].copy(), self._readable(role) if ACCESS[role].reads else {})

    def facts_behind(self, node: str) -> list[Fact]:
        """Return the facts that an assessment's `cites` edges lead to, directly or through values."""
        # The schema lets only `cites` lead from an assessment or a value to a fact or a value.
        facts, types, value, pending = self._facts, self._types, NodeType.VALUE, [node]
        cited: dict[str, Fact] = {}
        for source in pending:
            for target in self._graph.edges_from(source):
                if target in facts:
                    cited[target] = facts[target]
                elif types[target] is value and target not in pending:
                    pending.append(target)
        return list(cited.values())

    def copy_for(
        self, role: Role, describe: Callable[[NodeType, Any], Json], *, applicant: int = 0
    ) -> RoleGraph:
        """Copy what a person in this role may read, as a frozen graph of plain JSON data."""
        follows, adjacent = ACCESS[role].follows, self._graph.edges_from(ROOT)
        reached = [node for node, edges in adjacent.items() if not follows.isdisjoint(edges)]
        visible = {ROOT, *reached, *self._readable(role)}
        if ACCESS[role].quotes:
            quotes = (node for node, node_type in self._types.items() if node_type is NodeType.QUOTE)
            visible.update([node for node in quotes if visible.issuperset(self._graph.predecessors(node))])
        copy = RoleGraph(role=role.value)
        for node, node_type in self._types.items():
            fact = self._facts.get(node)
            someone_elses = fact is not None and fact.owner not in (None, applicant)
            if node in visible and not (role is Role.APPLICANT and someone_elses):
                copy.add_node(node, type=node_type.value, **describe(node_type, fact or self._records[node]))
        for source, target, edge in self._graph.edges(keys=True):
            if source in copy and target in copy:
                copy.add_edge(source, target, str(edge), type=str(edge))
        nx.freeze(copy)
        return copy

    def export(self, describe: Callable[[NodeType, Any], Json]) -> tuple[list[Json], list[Json]]:
        """List every node and edge as `RoleGraph.to_dict` would for compliance, without building a copy."""
        # Types are written as plain text: a JSON writer takes longer over one enum than over a whole edge.
        nodes = [
            {"id": node, "type": str(kind), **describe(kind, self._facts.get(node) or self._records[node])}
            for node, kind in self._types.items()
        ]
        edges = [
            {"source": source, "target": target, "type": str(edge)}
            for source, targets in self._graph.adjacency()
            for target, edges in targets.items()
            for edge in edges
        ]
        return nodes, edges

    def _readable(self, role: Role) -> dict[str, object]:
        reads, types = ACCESS[role].reads, self._types
        return {node: record for node, record in self._records.items() if types[node] in reads}
