"""A re-check decides a changed application, and cannot be used to read a restricted fact."""

import copy
from datetime import date
from decimal import Decimal

import jsonpatch
import pytest

import glassbox


def refusal(application, *patch):
    with pytest.raises(glassbox.PatchError) as caught:
        glassbox.recheck(application, list(patch), "demo")
    return str(caught.value)


@pytest.mark.parametrize("part", ["loan/amount", "debts/0/monthly_payment", "applicants/0/credit/score"])
def test_a_recheck_holds_the_facts_that_deciding_the_changed_application_does(part, sample):
    given = sample("sam") | {"memo": Decimal("1.5")}
    given["loan"]["signed"], given["applicants"][0]["pets"] = date(2026, 1, 2), [Decimal(2)]
    patch = [{"op": "replace", "path": f"/{part}", "value": 700}]
    again = glassbox.recheck(given, patch, "demo")
    afresh = glassbox.decide(jsonpatch.apply_patch(given, patch), "demo")
    assert again.graph_for("compliance").to_dict() == afresh.graph_for("compliance").to_dict()


def test_a_recheck_is_hypothetical_and_changes_neither_input(sample):
    application = sample("sam")
    patch = [
        {
            "op": "add",
            "path": "/applicants/0/incomes/-",
            "value": {"source": "wages", "amount": 1, "frequency": "monthly"},
        },
        {"op": "replace", "path": "/applicants/0/incomes/1/amount", "value": "$900"},
    ]
    given = copy.deepcopy((application, patch))
    decision = glassbox.recheck(application, patch, policy="demo")
    assert (decision.outcome, decision.hypothetical, decision.to_dict()["hypothetical"]) == (
        "incomplete",
        True,
        True,
    )
    assert (application, patch) == given
    assert not glassbox.decide(application, "demo").hypothetical


@pytest.mark.parametrize("op", ["add", "replace", "remove"])
def test_the_refusal_is_the_same_whether_or_not_a_restricted_path_exists(sample, op):
    paths = [
        "/applicants/0/demographics/sex",
        "/applicants/0/demographics/race",
        "/applicants/0/demographics",
    ]
    paths += [
        "/applicants/0/date_of_birth",
        "/applicants/0/incomes/0/source",
        "/debts/0/name",
        "/debts/9/name",
    ]
    paths += [
        "/loan/purpose",
        "/applicants/0/address/zip_code",
        "/received",
        "",
        "/",
        "/debts/[]",
        "/loan/amount/0",
    ]
    assert len({refusal(sample("sam"), {"op": op, "path": path, "value": "1"}) for path in paths}) == 1


@pytest.mark.parametrize("op", ["copy", "move", "test", None, ["add"]])
def test_operations_that_could_read_are_refused(sample, op):
    operation = {"op": op, "from": "/applicants/0/date_of_birth", "path": "/loan/amount", "value": "15000.00"}
    assert "add, replace or remove" in refusal(sample("sam"), operation)


@pytest.mark.parametrize(
    "inside", [{"demographics": {"sex": "female"}}, {"credit/score": 800}, {"address": {"zip_code": "94112"}}]
)
def test_a_value_cannot_carry_in_what_its_path_could_not(sample, inside):
    assert "permissible" in refusal(sample("sam"), {"op": "add", "path": "/applicants/-", "value": inside})


@pytest.mark.parametrize("path", ["/debts/9", "/debts/-", "/debts/9/balance", "/collateral/price"])
def test_a_path_that_is_not_there_is_named_without_quoting_the_application(sample, path):
    message = refusal(sample("sam"), {"op": "remove", "path": path})
    assert f"finds nothing at `{path}`" in message
    assert "Rent" not in message


@pytest.mark.parametrize("patch", [None, "[]", {"op": "remove"}, [1], [{"op": "add", "path": "/debts"}]])
def test_a_malformed_patch_is_refused(sample, patch):
    with pytest.raises(glassbox.PatchError):
        glassbox.recheck(sample("sam"), patch, "demo")


def test_a_patch_may_hold_a_thousand_operations_and_each_may_replace_a_whole_part(sample):
    patch = [{"op": "replace", "path": "/debts", "value": []}] * 1000
    assert glassbox.recheck(sample("sam"), patch, "demo").outcome == "approve"
    assert "at most 1,000 operations" in refusal(sample("sam"), *patch, patch[0])


def test_a_patch_that_makes_an_impossible_application_is_refused(sample):
    with pytest.raises(glassbox.ApplicationError, match=r"loan\.amount"):
        glassbox.recheck(sample("sam"), [{"op": "replace", "path": "/loan/amount", "value": -1}], "demo")


@pytest.mark.parametrize("function", [glassbox.explain, glassbox.check_explanation, glassbox.trust_card])
def test_what_is_no_decision_is_refused_in_words(function):
    with pytest.raises(glassbox.UsageError, match="what `decide` returned"):
        function({"outcome": "deny"}, "words")
