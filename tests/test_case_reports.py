"""What a run of cases, a re-check or a decision reports as data."""

import json
from datetime import date

import pytest

import glassbox
from glassbox.domain.errors import FileError
from glassbox.domain.narration import Passage
from glassbox.domain.parsing import parse_yaml
from glassbox.engine.case_facts import with_own_facts
from glassbox.engine.changes import changes
from glassbox.engine.policy_cases import read_cases
from glassbox.engine.policy_runs import run_cases
from glassbox.engine.report import passage
from tests.policy_writing import written

GIVEN = "loan_amount: 1000, term_months: 10, monthly_debt: 50"


def cases(text, folder=None):
    return read_cases(parse_yaml(text, "c.yaml"), folder)


def passes(policy, expect):
    read = cases(f"- {{name: A, given: {{{GIVEN}}}, expect: {{{expect}}}}}")
    return not run_cases(policy, read, today=date(2026, 12, 1)).failed


def test_a_failed_case_is_counted_and_gives_the_waiver_and_the_reviewers_ground(sample):
    given = [
        {"name": outcome, "application": sample("avery"), "expect": {"outcome": outcome}}
        for outcome in ("refer", "approve")
    ]
    read = cases(json.dumps(given))
    report = run_cases(glassbox.load_policy("demo"), read, today=date.min).to_dict()
    assert (report["passed"], report["failed"]) == (1, 1)
    assert [case["passed"] for case in report["cases"]] == [True, False]
    _, waiver, ground, _ = report["cases"][1]["grounds"]
    assert waiver == "exception long_banking_relationship waived income_history"
    assert ground.startswith("reviewer: The long banking relationship exception")


def test_a_recheck_lists_the_rules_and_figures_that_moved_and_no_others(sample):
    patch = [{"op": "replace", "path": "/applicants/0/incomes/0/months_received", "value": 6}]
    before, after = glassbox.decide(sample("avery"), "demo"), glassbox.recheck(sample("avery"), patch, "demo")
    moved = changes(before.to_dict(), after.to_dict())
    assert moved["values"] == [{"name": "income_months", "before": "3", "after": "6"}]
    assert moved["rules"] == [{"rule": "income_history", "before": "fail", "after": "pass"}]


def test_the_files_date_is_for_the_cases_that_have_none_of_their_own(sample):
    given = {"loan_amount": 1000, "term_months": 10}
    facts = [
        {"application": sample("jordan")},
        {"application": sample("jordan") | {"received": None}},
        {"given": given | {"received": "2026-12-01"}},
        {"given": given},
    ]
    listed = [{"name": f"c{n}", "expect": {"outcome": "approve"}} | each for n, each in enumerate(facts)]
    read = cases(json.dumps({"as_of": "2027-01-05", "cases": listed}))
    assert [str(case.application.received) for case in read] == ["2026-12-01", "2027-01-05"] * 2


def test_an_application_file_that_is_not_there_is_reported_on_the_line_that_names_it(tmp_path):
    with pytest.raises(FileError, match=r"c\.yaml:2: .*absent\.json"):
        cases("- name: A\n  application: absent.json\n  expect: {outcome: deny}", tmp_path)


def test_a_lenders_own_fact_about_a_debt_goes_on_the_cases_first():
    policy = written("facts: {fixed: {class: PERMISSIBLE, why: X, path: 'debts[].fixed', type: bool}}")
    given = f"{GIVEN}, fixed: true, other_debts: [{{monthly_payment: 9}}]"
    (case,) = cases(f"- {{name: A, given: {{{given}}}, expect: {{outcome: approve}}}}")
    debts = with_own_facts(case.application, case.own_facts, policy.taxonomy).to_dict()["debts"]
    assert [debt.get("fixed") for debt in debts] == [True, None]


@pytest.mark.parametrize(
    ("value", "agrees"),
    [("third: 333.33", True), ("third: 333.3", False), ("share: 0.333", True), ("share: 0.33", False)],
)
def test_a_quotient_is_expected_to_the_cent_or_to_a_tenth_of_one_percent(value, agrees):
    values = "annual_rate: 0, third: loan_amount / 3, share: third / loan_amount"
    policy = written(values=values, rule="require: share > 0, refer: Look")
    assert passes(policy, f"values: {{{value}}}") is agrees


@pytest.mark.parametrize(("amount", "agrees"), [(900, True), (800, False)])
def test_each_step_of_an_expected_plan_must_have_its_amount(amount, agrees):
    rule = "require: loan_amount <= 900 and term_months >= 20, reason: bankruptcy"
    policy = written("recourse: {levers: [lower_amount, longer_term], terms_months: [20]}", rule=rule)
    assert passes(policy, f"plans: [{{lower_amount: {amount}, longer_term: 20}}]") is agrees


@pytest.mark.parametrize(("rate", "shown"), [("0.123456789", "0.123456789"), ("1 / 15", "0.06666667")])
def test_a_rate_is_reported_as_written_and_one_that_never_ends_to_eight_places(sample, rate, shown):
    decided = glassbox.decide(sample("jordan"), written(values=f"annual_rate: {rate}")).to_dict()
    assert decided["terms"]["annual_rate"] == shown


def test_a_value_is_never_rounded_onto_any_of_its_limits_and_an_unknown_one_is_null(sample):
    values = "annual_rate: 0.1, share: loan_amount / (3 * loan_amount), big: score > 700, stake: down_payment"
    tests = ("share < 1", "share > 0.3333", "big", "stake > 0")
    rules = "require: score > 0, refer: Look" + "".join(
        f"}}, {{id: r{n}, agent: risk, require: {test}, refer: Look" for n, test in enumerate(tests)
    )
    shown = glassbox.decide(sample("jordan"), written(values=values, rule=rules)).to_dict()["review"][
        "values"
    ]
    assert [shown[name] for name in ("share", "big", "stake")] == ["0.33333", True, None]


def test_only_words_that_a_model_was_asked_for_name_it_and_its_setbacks():
    assert passage(Passage("Hi"), "text") == {"text": "Hi", "author": "template"}
    asked = passage(Passage("Hi", "template", "m", ("slow",)), "text")
    assert (asked["model"], asked["setbacks"]) == ("m", ["slow"])
