"""Facts that intake works out or sets aside, at their edges. Jordan's application is dated 2026-12-01."""

from datetime import date

import pytest

import glassbox
from glassbox.agents import documented
from glassbox.agents.intake import take_in
from glassbox.domain.papers import Paper, Papers
from glassbox.domain.readings import DocumentKind, ReadDocument, Reading
from glassbox.engine import pipeline
from glassbox.engine.separation import separate
from glassbox.policies.loading import load_taxonomy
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
        ({"date_of_birth": "2026-12-01"}, False),
        ({"can_contract": False}, False),
        ({"can_contract": True}, True),
    ],
)
def test_one_can_contract_from_the_eighteenth_birthday_unless_the_file_says_not(jordan, changes, can):
    assert facts(jordan(**changes))["applicants[0].can_contract"]["value"] is can


@pytest.mark.parametrize(("born", "can"), [("2005-12-01", True), ("2005-12-02", None)])
def test_with_no_state_given_one_is_known_to_be_of_age_only_at_twenty_one(jordan, born, can):
    assert facts(jordan(date_of_birth=born, address=None))["applicants[0].can_contract"]["value"] is can


@pytest.mark.parametrize("income", [{"amount": 100}, {"frequency": "monthly"}])
def test_an_income_without_its_amount_or_how_often_it_is_paid_is_unknown(jordan, income):
    assert facts(jordan(incomes=[income]))["incomes[0].monthly_amount"]["value"] is None


def test_the_incomes_are_unknown_while_one_applicant_has_not_listed_theirs(jordan):
    application = jordan()
    application["applicants"].append({"address": {"state": "NV"}})
    found = facts(application)
    assert found["incomes"]["value"] is None
    assert [found[key]["value"] for key in ("state", "applicants[1].state")] == ["CA", "NV"]


def test_a_fact_that_is_not_given_is_listed_only_if_a_rule_could_wait_for_it(jordan):
    found = facts(jordan(address=None))
    assert found["state"]["value"] is None
    assert not found.keys() & {"zip_code", "requested_rate", "applicants[0].bureau"}


@pytest.mark.parametrize(
    ("wanted", "discrepancies", "version"),
    [
        ((), None, 1),
        (("loan_amount",), None, 1),
        (("loan_amount", "down_payment"), None, 2),
        (("loan_amount",), [{"check": "stale", "document": 1, "kind": "w2"}], 2),
    ],
)
def test_the_taxonomy_cited_is_the_earliest_with_each_fact_that_is_read(
    jordan, wanted, discrepancies, version
):
    application = glassbox.Application.parse(jordan() | {"discrepancies": discrepancies})
    taken = take_in(application, taxonomy=load_taxonomy(), day=application.received, wanted=frozenset(wanted))
    assert taken.version == version


@pytest.mark.parametrize(
    ("name", "read", "kept"),
    [
        ("dob", date(1986, 9, 3), (date(1986, 9, 3), "PROHIBITED_BASIS", "date of birth")),
        ("age", 40, ("40", "PROHIBITED_BASIS", "age")),
        ("zip", "94301", ("94301", "RESTRICTED", "ZIP code")),
        ("height", 70, ("70", "RESTRICTED", "height")),
    ],
)
def test_what_a_documents_reader_set_aside_stays_restricted_whatever_its_name(name, read, kept):
    document = ReadDocument(DocumentKind.ID, (1,), {}, {name: Reading(read, "", 1, None, 1)}, ())
    (fact,) = documented.restricted(Papers(("id.pdf",), (Paper(1, 1, document),), ()), load_taxonomy())
    assert (fact.value, fact.fact_class, fact.label) == kept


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


def test_a_lenders_own_months_may_be_zero_and_a_proxy_that_cannot_be_read_is_kept_restricted(jordan):
    policy = written(
        "facts: {tenure: {class: PROXY_RISK, why: X, path: 'applicants[].tenure', type: months}}"
    )
    assert facts(jordan(tenure=0), policy)["applicants[0].tenure"]["value"] == "0"
    kept = facts(jordan(tenure="ages"), policy)["/applicants/0/tenure"]
    assert (kept["value"], kept["class"]) == ("ages", "RESTRICTED")


def test_the_open_half_of_an_application_does_not_show_that_demographics_were_collected(jordan):
    application = glassbox.Application.parse(jordan())
    halves = separate(application, glassbox.decide(application, written()))
    assert ["demographics" in half["application"]["applicants"][0] for half in halves] == [False, True]


def test_an_erased_fact_is_unknown_but_having_no_collateral_stays_known(sample):
    def erased(name, *kinds):
        application, policy = glassbox.Application.parse(sample(name)), glassbox.load_policy("demo")
        return pipeline.decide(application, policy, today=date.min, erased=kinds).graph.nodes

    unsecured = erased("jordan", "has_collateral", "debts.monthly_payment")
    keys = ("has_collateral", "debts[0].monthly_payment", "loan_amount")
    assert [unsecured[f"fact:{key}"]["value"] for key in keys] == [False, None, "15000.00"]
    assert erased("maria", "has_collateral")["fact:has_collateral"]["value"] is None
