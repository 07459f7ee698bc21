"""The reviewer's grounds, its derivation check and its leak scan."""

import pytest

import glassbox
from glassbox.agents import analysts
from glassbox.domain.findings import Analyst, Status
from tests.policy_writing import written


def alerts(application):
    graph = glassbox.decide(application, "demo").graph_for("compliance")
    return {(data["basis"], data["fact"]) for _, data in graph.nodes(data=True) if data["type"] == "alert"}


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("name", "Maria Alvarez", set()),
        ("name", "Missy Mrsic", set()),
        ("name", "Mrs. Maria Alvarez", {("sex", "name"), ("marital status", "name")}),
        ("email", "maria1996@example.com", {("age", "email")}),
        ("email", "maria96@example.com", {("age", "email")}),
        ("email", "maria2004@example.com", set()),
        ("school", "Hispanic or Latino Leadership Academy", {("national origin", "school")}),
    ],
)
def test_a_giveaway_raises_an_alert_and_an_innocent_value_does_not(sample, field, value, expected):
    application = sample("maria")
    application["applicants"][0][field] = value
    assert alerts(application) == expected


def test_a_price_that_rests_on_a_proxy_is_vetoed_for_the_blind_one(sample, demo_with):
    policy = demo_with(
        ("0.065 if credit_score >= 760", '0.2 if zip_code == "94301" else 0.065 if credit_score >= 760')
    )
    decision = glassbox.decide(sample("jordan"), policy).to_dict()
    assert (decision["draft"]["terms"]["annual_rate"], decision["terms"]["annual_rate"]) == ("0.2", "0.065")
    assert (decision["outcome"], decision["review"]["finding"]) == ("approve", "vetoed")
    assert [ground["facts"] for ground in decision["review"]["grounds"]] == [["zip_code"]]


def test_a_favour_that_rests_on_a_proxy_is_vetoed_too(sample, demo_with):
    policy = demo_with(("any(a.banking_months >= 60 for a in applicants)", 'zip_code == "94301"'))
    decision = glassbox.decide(sample("avery"), policy).to_dict()
    assert (decision["draft"]["outcome"], decision["outcome"]) == ("approve", "deny")
    assert [(g["kind"], g["rule"]) for g in decision["review"]["grounds"]] == [("proxy", "income_history")]


def test_a_veto_traces_proxies_through_a_value_whether_they_are_the_files_or_an_items(sample):
    section = (
        "facts: {shop: {class: PROXY_RISK, why: X, path: 'debts[].shop', type: text}}\n"
        "neutral: {zip_code: '00000', shop: a}"
    )
    values = """annual_rate: 0.1, flagged: 'zip_code == "94301" and any(d.shop == "b" for d in debts)'"""
    application = sample("jordan")
    application["debts"][0]["shop"] = "b"
    policy = written(section, values=values, rule="require: not flagged, reason: bankruptcy")
    (ground,) = glassbox.decide(application, policy).to_dict()["review"]["grounds"]
    assert (ground["rule"], ground["facts"]) == ("r", ["zip_code", "debts.shop"])


def test_a_price_and_a_waiver_that_made_no_difference_are_no_grounds_for_a_veto(sample, demo_with):
    policy = demo_with(("0.065 if credit_score", '0.2 if zip_code == "99999" else 0.065 if credit_score'))
    application = sample("avery")
    application["applicants"][0]["address"]["zip_code"] = "94112"
    application["applicants"][0]["credit"]["delinquencies_24m"] = 3
    decision = glassbox.decide(application, policy).to_dict()
    assert (decision["outcome"], decision["review"]["finding"]) == ("deny", "vetoed")
    assert [(g["kind"], g["rule"]) for g in decision["review"]["grounds"]] == [("proxy", "lending_area")]


def test_a_missing_proxy_holds_nothing_up(sample):
    application = sample("jordan")
    del application["applicants"][0]["address"]
    decision = glassbox.decide(application, "demo").to_dict()
    assert (decision["draft"]["outcome"], decision["outcome"], decision["missing"]) == (
        "incomplete",
        "approve",
        [],
    )
    assert decision["review"]["grounds"][0]["facts"] == ["zip_code"]


def test_an_exception_that_might_have_applied_asks_for_its_fact(sample):
    application = sample("avery")
    del application["applicants"][0]["banking"]
    decision = glassbox.decide(application, "demo").to_dict()
    assert decision["outcome"] == "deny"
    assert decision["missing"] == [{"rule": "long_banking_relationship", "text": "Length of banking history"}]


def test_an_assessment_that_does_not_follow_from_its_citations_goes_to_a_person(sample, monkeypatch):
    honest, calls = analysts.assess, []

    def wrong_the_first_time(agent, facts, **rest):
        calls.append(agent)
        found = honest(agent, facts, **rest)
        return (
            found._replace(finding=Status.FAIL)
            if calls.count(agent) == 1 and agent is Analyst.RISK
            else found
        )

    monkeypatch.setattr(analysts, "assess", wrong_the_first_time)
    decision = glassbox.decide(sample("jordan"), "demo").to_dict()
    assert (decision["outcome"], decision["review"]["finding"]) == ("refer", "disagreed")
    assert [ground["kind"] for ground in decision["review"]["grounds"]] == ["derivation"]
