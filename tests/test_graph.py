"""The graph: its schema, its role views, lineage and exports."""

import json
import random
import shutil
import subprocess

import networkx as nx
import pytest
from prov.model import ProvDerivation, ProvDocument, ProvEntity

import glassbox
from glassbox.graph.provenance import ProvenanceGraph, SchemaError, _Graph
from glassbox.graph.schema import ROOT, EdgeType, Fact, FactClass, NodeType, Role

PROTECTED = ["1996-05-14", "public_assistance", "Hispanic", "female", "unmarried", "Used car", "Credit card"]


@pytest.fixture
def maria(sample):
    return glassbox.decide(sample("maria"), "demo")


def exports(graph):
    return [json.dumps(graph.to_dict()), json.dumps(graph.to_prov()), graph.to_dot()]


def test_writing_many_at_a_time_leaves_networkx_as_its_own_methods_would():
    """`_Graph` writes networkx's protected dictionaries, whose layout a new release of it may change."""
    draw, ours, theirs = random.Random(1), _Graph(), nx.MultiDiGraph()
    for turn in range(20):
        ours.place(f"n{turn}")
        theirs.add_node(f"n{turn}")
        source, edge = draw.choice(list(theirs)), draw.choice(list(EdgeType))
        hung = {f"n{turn}.{n}": draw.choice(list(EdgeType)) for n in range(draw.randrange(3))}
        ours.hang(source, hung)
        # Among the first few nodes come parallel edges, repeats and loops.
        first, *targets = draw.choices(list(theirs)[:4], k=4)
        ours.join(first, edge, targets)
        for ends in [*((source, *pair) for pair in hung.items()), *((first, t, edge) for t in targets)]:
            theirs.add_edge(*ends)
        for view in ("nodes", "succ", "pred"):
            assert repr(list(getattr(ours, view).items())) == repr(list(getattr(theirs, view).items()))
    assert all(ours.succ[a][b][key] is ours.pred[b][a][key] for a, b, key in theirs.edges)
    nx.freeze(ours)
    for write in (lambda: ours.place("x"), lambda: ours.hang("n0", {}), lambda: ours.join("n0", edge, [])):
        with pytest.raises(nx.NetworkXError, match="Frozen"):
            write()


def test_the_schema_refuses_what_would_open_a_way_round_it():
    graph = ProvenanceGraph(None)
    graph.add_facts([Fact("race", "x", FactClass.PROHIBITED_BASIS, "race", "/race")])
    graph.add("draft", NodeType.DRAFT, None)
    for source, edge, target in [
        (ROOT, EdgeType.DERIVED_FROM, "fact:race"),
        ("draft", EdgeType.VETOES, "fact:race"),
        ("draft", EdgeType.CITES, "fact:absent"),
    ]:
        with pytest.raises(SchemaError):
            graph.link(source, edge, target)
    with pytest.raises(SchemaError, match="append-only"):
        graph.add("draft", NodeType.DRAFT, None)


def test_a_decisions_graph_is_sealed_and_its_copies_are_read_only(maria):
    with pytest.raises(nx.NetworkXError):
        maria._graph.add("late", NodeType.VALUE, None)
    with pytest.raises(nx.NetworkXError):
        maria.graph.remove_node("draft")
    maria.graph.nodes["decision"]["outcome"] = "deny"
    assert maria.graph.nodes["decision"]["outcome"] == "approve"


@pytest.mark.parametrize("role", [role for role in Role if role is not Role.REVIEWER])
def test_every_export_shows_restricted_values_to_compliance_alone(maria, role):
    for text in exports(maria.graph_for(role)):
        assert [value for value in PROTECTED if value in text] == PROTECTED * (role == "compliance")


@pytest.mark.parametrize(
    ("role", "sees_zip", "sees_draft"),
    [
        ("analyst", True, False),
        ("blind_reviewer", False, False),
        ("recourse", False, False),
        ("narrator", False, False),
        ("lender", True, True),
    ],
)
def test_a_role_sees_proxies_and_the_draft_only_if_it_should(maria, role, sees_zip, sees_draft):
    graph = maria.graph_for(role)
    assert ("94112" in exports(graph)[0], "draft" in graph) == (sees_zip, sees_draft)


def test_an_applicant_sees_their_own_facts_and_no_one_elses(sample):
    application = sample("maria")
    application["applicants"].append(sample("sam")["applicants"][0])
    application["applicants"][1]["credit"]["score"] = 587
    decision = glassbox.decide(application, "demo")
    first, second = (exports(decision.graph_for("applicant", applicant=i))[0] for i in (0, 1))
    assert [text in first for text in ("Alvarez", '"712"', "Rivera", "587", "draft")] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert [text in second for text in ("Alvarez", '"712"', "Rivera", "587")] == [False, False, True, True]


def test_lineage_shows_that_the_zip_code_led_to_the_draft_and_not_to_the_decision(maria):
    graph = maria.graph
    assert "fact:zip_code" in graph.lineage("draft")
    assert set(graph.lineage("draft")) - set(graph.lineage("decision")) == {"fact:zip_code"}
    assert set(graph.lineage("value:ltv")) == {"fact:loan_amount", "fact:collateral_value"}
    assert graph.lineage("loan_amount") == ["fact:loan_amount"]


def test_lineage_answers_for_every_node_and_names_the_nearest_to_a_wrong_one(sample):
    graph = glassbox.decide(sample("sam"), "demo").graph
    assert [node for node in graph if not graph.lineage(node)] == ["application"]
    assert "fact:debts[4].balance" in graph.lineage("plan:1")
    with pytest.raises(glassbox.UsageError, match="did you mean `decision`"):
        graph.lineage("decison")


def test_an_assessment_cites_what_it_read_and_nothing_that_it_skipped(sample):
    decision = glassbox.decide(sample("jordan"), "demo")
    assert decision.to_dict()["assessments"][2]["cites"] == ["has_collateral"]
    for assessment in decision.to_dict()["assessments"]:
        lineage = decision.graph.lineage(f"assessment:{assessment['agent']}")
        assert set(lineage) == {f"fact:{key}" for key in assessment["cites"]}


def test_only_a_vetoed_draft_has_a_vetoes_edge(maria, sample):
    assert maria.graph.has_edge("review", "draft", "vetoes")
    assert not glassbox.decide(sample("avery"), "demo").graph.has_edge("review", "draft", "vetoes")


def test_the_prov_library_reads_the_prov_export(maria):
    graph = maria.graph_for("compliance")
    document = ProvDocument.deserialize(content=json.dumps(graph.to_prov()), format="json")
    assert len(list(document.get_records(ProvEntity))) == len(graph)
    derived = [tuple(map(str, record.args[:2])) for record in document.get_records(ProvDerivation)]
    assert len(derived) == graph.number_of_edges()
    assert {("gb:decision", "gb:verdict"), ("gb:fact/zip_code", "gb:application")} <= set(derived)


def test_graphviz_reads_the_dot_export_whatever_the_names_hold(sample):
    if not shutil.which("dot"):
        pytest.skip("needs Graphviz's `dot`")
    application = sample("maria") | {'"]; injected [label="\\': "x\\"}
    application["applicants"][0]["name"] = '"]; injected -> draft; //\n\\'
    graph = glassbox.decide(application, "demo").graph_for("compliance")
    drawn = json.loads(
        subprocess.run(
            ["dot", "-Tjson0"], input=graph.to_dot().encode(), capture_output=True, check=True
        ).stdout
    )
    assert (len(drawn["objects"]), len(drawn["edges"])) == (len(graph), graph.number_of_edges())


def test_an_unknown_role_is_refused(maria):
    with pytest.raises(glassbox.UsageError, match="did you mean `compliance`"):
        maria.graph_for("Compliance")


@pytest.mark.parametrize("keys", [["race"], ["state", "state"]])
def test_a_fact_cannot_be_added_again_under_another_class(keys):
    graph = ProvenanceGraph(None)
    graph.add_facts([Fact("race", "x", FactClass.PROHIBITED_BASIS, "race", "/race")])
    with pytest.raises(SchemaError, match="append-only"):
        graph.add_facts([Fact(key, "x", FactClass.PERMISSIBLE, key, f"/{key}") for key in keys])
    assert graph.view(Role.ANALYST).facts == {}


def test_an_assessment_rests_on_the_facts_behind_its_values_and_not_on_those_of_the_draft():
    graph = ProvenanceGraph(None)
    graph.add_facts([Fact(key, "x", FactClass.PERMISSIBLE, key, f"/{key}") for key in "abc"])
    for node in ("assessment", "value", "draft"):
        graph.add(node, NodeType(node), None)
    graph.link("assessment", EdgeType.CITES, "fact:a", "value")
    graph.link("value", EdgeType.CITES, "fact:b")
    graph.link("assessment", EdgeType.SUPPORTS, "draft")
    graph.link("draft", EdgeType.CITES, "fact:c")
    assert [fact.key for fact in graph.facts_behind("assessment")] == ["a", "b"]


def test_a_prov_name_is_the_nodes_type_and_then_its_escaped_key_and_a_list_keeps_its_letters(sample):
    application = sample("jordan")
    application["applicants"][0] |= {"a:b": "x", "credit": {"key_factors": ["é"]}}
    entities = glassbox.decide(application, "demo").graph_for("compliance").to_prov()["entity"]
    assert entities["gb:fact//applicants/0/a%3Ab"]["gb:value"] == "x"
    assert entities["gb:fact/applicants%5B0%5D.key_factors"]["gb:value"] == '["é"]'
