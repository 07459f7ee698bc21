"""Refusals and warnings that few files meet, each of which keeps a wrong figure out of a decision."""

from datetime import date

import pytest

import glassbox
from glassbox.domain.parsing import parse_yaml
from glassbox.engine.policy_cases import read_cases
from glassbox.engine.policy_runs import run_cases
from glassbox.policies.english import describe
from tests.policy_writing import refusal, written

AUTOPAY = "facts: {autopay: {class: PERMISSIBLE, why: Pays on time, path: loan.terms.autopay, type: bool}}"


def test_a_rate_below_zero_goes_to_a_person_and_is_no_term(sample):
    decided = glassbox.decide(sample("jordan"), written(values="annual_rate: -0.01")).to_dict()
    assert (decided["outcome"], decided["terms"]["annual_rate"]) == ("refer", None)
    assert decided["referrals"][0] == {
        "rule": "annual_rate",
        "text": "It could not be worked out: it is below zero",
    }


def test_a_payment_that_is_not_the_level_one_has_an_apr_of_its_own(sample, demo_with):
    level = "amortized_payment(loan_amount, annual_rate, term_months)"
    terms = glassbox.decide(sample("jordan"), demo_with((level, f"{level} + 20"))).to_dict()["terms"]
    assert float(terms["apr"]) > float(terms["annual_rate"]) + 0.02


def test_what_intake_sets_aside_is_a_warning(sample):
    application = sample("jordan") | {"assets": [{"kind": "stamps", "balance": 5}]}
    application["applicants"][0]["credit"] = {"status": "frozen", "score": 771}
    frozen, unlisted = glassbox.decide(application, written()).to_dict()["warnings"]
    assert frozen == "`applicants[0].credit.score` is not used: the file is frozen"
    assert unlisted.startswith("`assets[0].kind` is not a known kind")


@pytest.mark.parametrize(
    ("terms", "message"),
    [("yes", "must be an object with named fields"), ({"autopay": "no"}, "is given twice")],
)
def test_a_lenders_own_fact_is_refused_out_of_place_or_twice(sample, terms, message):
    application = sample("jordan")
    application["loan"]["terms"], application["applicants"][0]["autopay"] = terms, "yes"
    with pytest.raises(glassbox.ApplicationError, match=message):
        glassbox.decide(application, written(AUTOPAY))


def test_a_proxy_on_each_applicant_is_set_to_its_neutral_value_and_named_in_the_veto(sample):
    section = (
        "facts: {renter: {class: PROXY_RISK, why: X, path: 'applicants[].renter', type: bool}}\n"
        "neutral: {renter: no}"
    )
    policy = written(section, rule="require: not any(a.renter for a in applicants), reason: bankruptcy")
    application = sample("jordan")
    application["applicants"][0]["renter"] = True
    decided = glassbox.decide(application, policy).to_dict()
    assert (decided["draft"]["outcome"], decided["outcome"]) == ("deny", "approve")
    assert decided["review"]["proxies_read"] == ["applicants.renter"]


@pytest.mark.parametrize(
    ("value", "message"), [("[1]", "must be an expression"), ("'1 in loan_amount'", "which is not a list")]
)
def test_a_list_is_refused_where_an_expression_belongs_and_the_other_way_round(value, message):
    assert message in refusal(values=f"annual_rate: 0, x: {value}").message


def test_a_policy_is_named_by_text_or_a_path():
    with pytest.raises(glassbox.PolicyError, match="a shipped policy's name or a path"):
        glassbox.load_policy(7)


def test_a_value_may_read_the_apr_before_the_terms_are_defined():
    assert "apr" in written(values="dear: apr > 0.2, annual_rate: 0.1").standard


def test_a_counteroffers_terms_and_a_denied_claim_are_described():
    section = (
        "counteroffer: {levers: [longer_term], min_share: 1, valid_days: 1}\nrecourse: {terms_months: [48]}"
    )
    policy = written(section, values="annual_rate: 0, big: score > 5", rule="require: not big, refer: Look")
    said = {name: sentences for chapter in describe(policy) for name, sentences in chapter.entries}
    assert said["counteroffer"][-1] == "It stands for 1 day."
    assert said["terms_months"] == ("A longer term is one of 48 months.",)
    assert said["r"][0] == 'Passes when "big" does not hold.'


def test_a_case_that_gives_an_assets_fact_needs_an_asset():
    policy = written("facts: {held: {class: PERMISSIBLE, why: X, path: 'assets[].held', type: bool}}")
    text = "- {name: A, given: {loan_amount: 900, term_months: 12, held: yes}, expect: {outcome: approve}}"
    with pytest.raises(glassbox.FileError, match="`held` belongs to `assets`, and the case has none"):
        run_cases(policy, read_cases(parse_yaml(text, "c.yaml")), today=date(2026, 12, 1))
