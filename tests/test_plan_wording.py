"""What a plan asks for, and what is said where there is none. Sam has $7,000 and earns $4,000 a month."""

import pytest

import glassbox
from tests.policy_writing import written
from tests.small_denials import decided

LEFT_OPEN = "The steps left open, each taken as far as the policy allows, do not clear"
PROOF = "require: all(i.verified for i in incomes), needs: A pay stub"


@pytest.fixture
def unproved(sample):
    application = sample("sam")
    application["applicants"][0]["incomes"][0]["verified"] = False
    return application


def recourse(application, first_rule, second_rule, levers=""):
    rules = f"{first_rule}}}, {{id: s, agent: risk, {second_rule}"
    policy = written(f"recourse: {{levers: [{levers}]}}", rule=rules)
    return glassbox.decide(application, policy).to_dict()["recourse"]


def test_cash_for_the_down_payment_is_not_counted_again_towards_a_payoff(sample):
    application = sample("sam")
    application["loan"] |= {"use": "purchase", "down_payment": 0}
    require, levers = "down_payment >= 5000 and owed <= 1400", "levers: [pay_off_debt, larger_down_payment]"
    [plan] = decided(application, require, levers)["recourse"]["plans"]
    [payoff] = [step for step in plan["steps"] if step["action"] == "pay_off_debt"]
    assert payoff["text"].endswith("needs $1,100 more cash than the $2,000 of assets that would be left.")


def test_a_paper_is_asked_for_once_in_the_words_of_the_rule_that_needs_it(unproved):
    [plan] = recourse(unproved, PROOF, "require: score > 700, reason: bankruptcy")["plans"]
    assert [step["text"] for step in plan["steps"]] == ["Provide: A pay stub."]


def test_an_incomplete_file_is_told_of_the_denial_that_its_papers_would_bring(unproved):
    found = recourse(
        unproved, PROOF, "when: all(i.verified for i in incomes), require: score > 800, reason: bankruptcy"
    )
    assert (found["kind"], found["plans"]) == ("fixable", [])
    [blocker] = found["blockers"]
    assert (blocker["rule"], blocker["text"].endswith(f"{LEFT_OPEN} this.")) == ("s", True)


def test_rules_that_can_each_be_cleared_but_not_together_are_said_to_be_so(sample):
    rules = (
        "require: loan_amount < 10, reason: bankruptcy",
        "require: loan_amount > 100, reason: bankruptcy",
    )
    [blocker] = recourse(sample("sam"), *rules, "lower_amount")["blockers"]
    assert blocker["text"].endswith(f"{LEFT_OPEN} this along with every other rule.")
