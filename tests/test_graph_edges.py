"""The edges and descriptions that let a reader follow a decision back to its facts."""

import pytest

import glassbox
from tests.policy_writing import written

OFFER = (
    "counteroffer: {levers: [lower_amount], min_share: 0, valid_days: 9}\nrecourse: {levers: [lower_amount]}"
)


@pytest.fixture
def denied(sample):
    application = sample("sam") | {"documents": ["stub.pdf"]}
    application["applicants"][0]["name"] = "Mr Sam Rivera"
    policy = written(OFFER, rule="require: loan_amount <= 900, reason: bankruptcy")
    return glassbox.decide(application, policy)


def test_each_agents_work_is_joined_to_what_it_rests_on(denied):
    assert {
        ("assessment:risk", "draft", "supports"),
        ("draft", "application", "drafts"),
        ("draft", "value:payment", "cites"),
        ("draft", "fact:term_months", "cites"),
        ("verdict", "fact:loan_amount", "cites"),
        ("review", "draft", "reviews"),
        ("review", "verdict", "reviews"),
        ("verdict", "decision", "finalizes"),
        ("plan:1", "decision", "advises"),
        ("step:1.1", "plan:1", "step_of"),
        ("step:1.1", "fact:loan_amount", "targets_fact"),
        ("counteroffer", "decision", "advises"),
        ("explanation", "decision", "explains"),
        ("application", "document:1", "restricted_from"),
        ("application", "alert:1", "restricted_from"),
        ("alert:1", "fact:name", "cites"),
    } <= set(denied.graph_for("compliance").edges(keys=True))


def test_a_node_names_its_author_and_writes_only_money_with_cents(denied):
    nodes = denied.graph.nodes
    authors = [nodes[node]["agent"] for node in ("draft", "verdict", "counteroffer", "step:1.1")]
    assert authors == ["adjudicator", "reviewer", "recourse", "recourse"]
    assert (nodes["fact:loan_amount"]["value"], nodes["fact:term_months"]["value"]) == ("15000.00", "36")
    assert nodes["counteroffer"]["terms"]["amount"] == nodes["step:1.1"]["amount"] == "900.00"
    assert denied.graph.to_dict()["format"] == 1


def test_a_patch_writes_money_as_text_and_months_as_a_number(sample):
    policy = written("recourse: {terms_months: [48]}", rule="require: payment < 400, reason: bankruptcy")
    plans = glassbox.decide(sample("sam"), policy).to_dict()["recourse"]["plans"]
    assert [plan["patch"][0]["value"] for plan in plans[:2]] == ["12396.00", 48]


def test_hard_reasons_come_first_whatever_the_policys_order(sample):
    failing = "require: score > 800, reason: bankruptcy"
    rules = f"{failing}}}, {{id: h, agent: risk, hard: true, {failing}"
    decided = glassbox.decide(sample("sam"), written(rule=rules)).to_dict()
    assert [reason["rule"] for reason in decided["reasons"]] == ["h", "r"]


def test_a_value_that_a_proxy_reaches_has_a_second_node_for_the_blind_run(sample):
    rate = """annual_rate: '0.1 if zip_code == "94301" else 0.2'"""
    policy = written("neutral: {zip_code: '00000'}", values=rate)
    graph = glassbox.decide(sample("jordan"), policy).graph
    rates = ("value:annual_rate", "value:blind:annual_rate")
    assert [graph.nodes[node]["value"] for node in rates] == ["0.1", "0.2"]
    assert [graph.lineage(node) for node in rates] == [["fact:zip_code"], []]
