"""Facts that intake works out or sets aside, at their edges. Jordan's application is dated 2026-12-01."""

from datetime import date

import pytest

import glassbox
from glassbox.engine import pipeline
from tests.policy_writing import written


def facts(application, policy=None):
    graph = glassbox.decide(application, policy or written()).graph_for("compliance")
    return {data["key"]: data for _, data in graph.nodes(data=True) if data["type"] == "fact"}


@pytest.fixture
def jordan(sample):
    def with_changes(**changes):
        application = sample("jordan")
        application["applicants"][0] |= changes
        return application

    return with_changes


@pytest.mark.parametrize(
    ("changes", "can"),
    [
        ({"date_of_birth": "2008-12-01"}, True),
        ({"date_of_birth": "2008-12-02"}, False),
        ({"can_contract": False}, False),
        ({"can_contract": True}, True),
    ],
)
def test_one_can_contract_from_the_eighteenth_birthday_unless_the_file_says_not(jordan, changes, can):
    assert facts(jordan(**changes))["applicants[0].can_contract"]["value"] is can


def test_a_frozen_files_score_is_unknown(jordan):
    frozen = facts(jordan(credit={"status": "frozen", "score": 771}))
    assert frozen["applicants[0].credit_score"]["value"] is None


def test_the_first_payment_falls_from_a_day_to_ten_years_after_the_application(jordan):
    def days(first):
        application = jordan()
        application["loan"]["first_payment_date"] = first
        return int(facts(application)["first_period_days"]["value"])

    assert days("2026-12-02") == 1
    assert days("2036-11-28") > 3500
    for first in ("2026-12-01", "2036-11-29"):
        with pytest.raises(glassbox.ApplicationError, match="by at most ten years"):
            days(first)


def test_a_value_on_collateral_of_no_kind_is_a_warning(jordan):
    def warnings(kind):
        application = jordan() | {"collateral": {"kind": kind, "value": 5}}
        return glassbox.decide(application, written()).to_dict()["warnings"]

    assert (len(warnings("none")), warnings("vehicle")) == (1, [])


def test_an_unknown_key_never_replaces_a_proxy_and_is_kept_restricted_as_it_was_written(jordan):
    found = facts(jordan(zip="10001", school=["é"], is_pregnant_now="yes"))
    kept = {name: found[f"/applicants/0/{name}"] for name in ("zip", "school", "is_pregnant_now")}
    assert found["zip_code"]["value"] != "10001"
    assert [(fact["value"], fact["class"]) for fact in kept.values()] == [
        ("10001", "RESTRICTED"),
        ('["é"]', "RESTRICTED"),
        ("yes", "PROHIBITED_BASIS"),
    ]


def test_a_lenders_own_fact_may_sit_in_an_object_of_its_own_or_come_as_a_tables_column(jordan):
    policy = written("facts: {autopay: {class: PERMISSIBLE, why: X, path: loan.terms.autopay, type: bool}}")
    nested = jordan()
    nested["loan"]["terms"] = {"autopay": "yes"}
    for application in (nested, jordan(autopay="yes")):
        assert facts(application, policy)["autopay"]["value"] is True
        assert glassbox.decide(application, policy).to_dict()["warnings"] == []


def test_an_erased_fact_is_unknown_but_having_no_collateral_stays_known(sample):
    def erased(name, *kinds):
        application, policy = glassbox.Application.parse(sample(name)), glassbox.load_policy("demo")
        return pipeline.decide(application, policy, today=date.min, erased=kinds).graph.nodes

    unsecured = erased("jordan", "has_collateral", "debts.monthly_payment")
    keys = ("has_collateral", "debts[0].monthly_payment", "loan_amount")
    assert [unsecured[f"fact:{key}"]["value"] for key in keys] == [False, None, "15000.00"]
    assert erased("maria", "has_collateral")["fact:has_collateral"]["value"] is None
