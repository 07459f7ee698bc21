"""What each role may see, written out from the docs on views and the graph, and not from the schema."""

import pytest

from glassbox.graph.provenance import ProvenanceGraph
from glassbox.graph.schema import ROOT, EdgeType, Fact, FactClass, NodeType, Role

CLASSES = {
    "income": FactClass.PERMISSIBLE,
    "zip": FactClass.PROXY_RISK,
    "race": FactClass.PROHIBITED_BASIS,
    "memo": FactClass.RESTRICTED,
}
WORK = "value assessment draft verdict review decision plan step counteroffer explanation"
EVERY_PAPER = "document alert quote:income quote:race quote:memo"

# The facts, the agents' records, and the documents, alerts and quotes.
MAY_SEE = {
    "analyst": ("income zip", "", ""),
    "adjudicator": ("income zip", "assessment", ""),
    "blind_reviewer": ("income", "", ""),
    "reviewer": ("income zip race memo", WORK, EVERY_PAPER),
    "recourse": ("income", "decision", ""),
    "narrator": ("income", "", ""),
    "lender": ("income zip", WORK, ""),
    "underwriter": ("income zip", WORK, "quote:income"),
    "applicant": ("income zip", "decision plan step counteroffer", ""),
    "compliance": ("income zip race memo", WORK, EVERY_PAPER),
}


def kind(node):
    return NodeType(node.partition(":")[0])


@pytest.fixture
def graph():
    """A fact of each class, and a node of each other type, named for it."""
    graph = ProvenanceGraph(None)
    graph.add_facts([Fact(key, "x", fact_class, key, f"/{key}") for key, fact_class in CLASSES.items()])
    for node in f"{WORK} {EVERY_PAPER}".split():
        graph.add(node, kind(node), node)
    graph.link(ROOT, EdgeType.RESTRICTED_FROM, *EVERY_PAPER.split())
    for key in ("income", "race", "memo"):
        graph.link(f"fact:{key}", EdgeType.EXTRACTED_FROM, f"quote:{key}")
    return graph


def test_no_role_class_of_fact_or_type_of_node_is_left_out_here():
    assert (set(MAY_SEE), set(CLASSES.values())) == (set(Role), set(FactClass))
    assert set(map(kind, f"application fact {WORK} {EVERY_PAPER}".split())) == set(NodeType)


@pytest.mark.parametrize("role", MAY_SEE)
def test_a_role_is_handed_and_shown_all_that_it_may_see_and_nothing_else(graph, role):
    facts, records, papers = map(str.split, MAY_SEE[role])
    view, copy = graph.view(Role(role)), graph.copy_for(Role(role), lambda *_: {})
    assert (list(view.facts), list(view.records)) == (facts, records)
    assert set(copy) == {"application", *(f"fact:{key}" for key in facts), *records, *papers}


def test_a_view_holds_the_facts_added_since_the_last_one(graph):
    earlier = graph.view(Role.BLIND_REVIEWER)
    graph.add_facts([Fact("debt", "x", FactClass.PERMISSIBLE, "debt", "/debt")])
    later = graph.view(Role.BLIND_REVIEWER)
    assert (list(earlier.facts), list(later.facts)) == (["income"], ["income", "debt"])
