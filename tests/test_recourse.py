"""Plans as an applicant meets them. Their minimality is tested against brute force elsewhere."""

from decimal import Decimal

import pytest

import glassbox
from glassbox.agents.recourse import effort
from glassbox.policies.loading import load_taxonomy

NO_LEVERS = ["pay_off_debt", "lower_amount", "longer_term", "add_income", "wait"]


def recourse(application, policy="demo", **options):
    return glassbox.decide(application, policy, **options).to_dict()["recourse"]


def moves(plan):
    return {step["action"]: step["amount"] for step in plan["steps"]}


def with_rule(demo_with, require, *changes):
    rule = f"rules:\n  - {{id: extra, agent: risk, reason: insufficient_income, require: '{require}'}}\n"
    return demo_with(("rules:\n", rule), *changes)


def test_a_debt_that_the_loan_pays_off_is_never_paid_in_cash_or_left_uncovered(sample):
    application = sample("sam")
    assert {"lower_amount": "3643.00"} in map(moves, recourse(application)["plans"])
    debt = application["debts"][2]
    debt |= {"paid_by_loan": True, "balance": 3644}
    plans = recourse(application)["plans"]
    assert plans
    assert not any(op["path"] == "/debts/2" for plan in plans for op in plan["patch"])
    assert min(float(moves(plan).get("lower_amount", 15000)) for plan in plans) >= 3644
    debt["balance"] = None
    assert not any("lower_amount" in moves(plan) for plan in recourse(application)["plans"])


def test_a_value_that_loops_may_be_read_inside_a_loop_with_the_same_letter(sample, demo_with):
    application = sample("jordan")
    application["debts"] = [
        {"kind": "revolving", "monthly_payment": 90, "balance": 700},
        {"kind": "housing", "monthly_payment": 500},
    ]
    policy = with_rule(demo_with, 'all(monthly_debt < 550 or d.kind == "housing" for d in debts)')
    assert {"pay_off_debt": "700.00"} in map(moves, recourse(application, policy)["plans"])
    application["debts"] = [{"kind": "housing", "monthly_payment": 600}, *application["debts"][:1] * 2]
    assert {"pay_off_debt": "1400.00"} in map(moves, recourse(application, policy)["plans"])


def test_a_search_is_not_spent_on_approving_a_file_that_lacks_what_the_apr_needs(sample, monkeypatch):
    monkeypatch.setattr(effort, "PER_SEARCH", 500)
    application = sample("sam")
    application["loan"]["fees"] = [{"amount": 100}]
    found = recourse(application)
    assert found["exhaustive"]
    assert {plan["outcome"] for plan in found["plans"]} == {None}


def test_a_lever_that_is_ruled_out_is_in_no_plan(sample):
    plans = recourse(sample("sam"), rule_out=["pay_off_debt", "add_income"])["plans"]
    assert {action for plan in plans for action in moves(plan)} == {"lower_amount", "longer_term"}
    with pytest.raises(glassbox.UsageError, match="did you mean `add_income`"):
        recourse(sample("sam"), rule_out=["income"])


def test_with_every_lever_ruled_out_the_reason_is_a_blocker(sample):
    found = recourse(sample("sam"), rule_out=NO_LEVERS)
    assert (found["plans"], [blocker["rule"] for blocker in found["blockers"]]) == ([], ["debt_to_income"])


def test_only_the_rule_that_no_lever_moves_is_a_blocker(sample):
    application = sample("sam")
    application["applicants"][0]["date_of_birth"] = "2008-12-15"
    found = recourse(application)
    assert (found["plans"], [blocker["rule"] for blocker in found["blockers"]]) == ([], ["capacity"])


def test_reasons_that_need_different_levers_get_a_mixed_plan(sample):
    application = sample("sam")
    application["applicants"][0]["incomes"][0]["months_received"] = 2
    plans = recourse(application)["plans"]
    assert len(plans) == 2
    assert {"add_income": "834.00", "wait": "4"} in map(moves, plans)
    assert all(glassbox.recheck(application, plan["patch"], "demo").outcome == "approve" for plan in plans)


def test_a_payoff_says_when_it_needs_more_cash_than_there_is(sample):
    application = sample("sam") | {
        "assets": [{"kind": "savings", "balance": 1000}, {"kind": "checking", "balance": 250}]
    }
    plan = recourse(application)["plans"][0]
    assert plan["steps"][0]["shortfall"] == "5250.00"
    assert "$5,250 more cash" in plan["steps"][0]["text"]
    assert [op["value"] for op in plan["patch"] if op["op"] == "replace"] == ["0.00", "0.00"]


def test_unknown_assets_are_not_taken_for_none(sample):
    step = recourse(sample("sam") | {"assets": None})["plans"][0]["steps"][0]
    assert "shortfall" not in step
    assert "do not know" in step["text"]


@pytest.mark.parametrize(("reserves", "offered"), [(500, True), (501, False)])
def test_payoff_cash_leaves_the_assets_before_reserves_are_tested(sample, demo_with, reserves, offered):
    policy = with_rule(demo_with, f"sum(a.balance for a in assets) >= {reserves}")
    assert ({"pay_off_debt": "6500.00"} in map(moves, recourse(sample("sam"), policy)["plans"])) is offered


def test_the_largest_loan_is_found_in_a_window_that_bisection_would_miss(sample, demo_with):
    policy = with_rule(demo_with, "1200 <= loan_amount <= 1203 or loan_amount > 3700")
    assert {"lower_amount": "1203.00"} in map(moves, recourse(sample("sam"), policy)["plans"])


def test_a_cap_can_depend_on_the_facts(sample, demo_with):
    for share, offered in [("0.2085", True), ("0.2084", False)]:
        policy = demo_with(
            ("  min_loan_amount:", f"  max_added_income: {share} * monthly_income\n  min_loan_amount:")
        )
        assert ({"add_income": "834.00"} in map(moves, recourse(sample("sam"), policy)["plans"])) is offered


def test_papers_are_assumed_but_values_are_not(sample):
    application = sample("casey")
    del application["applicants"][0]["identity_verified"]
    (plan,) = recourse(application)["plans"]
    assert plan["outcome"] == "approve"
    assert plan["patch"] == [
        {"op": "add", "path": "/applicants/0/identity_verified", "value": True},
        {"op": "replace", "path": "/applicants/0/incomes/0/verified", "value": True},
    ]
    del application["applicants"][0]["credit"]["score"]
    (plan,) = recourse(application)["plans"]
    assert (plan["outcome"], [step["action"] for step in plan["steps"]]) == (None, ["provide"] * 3)


def test_income_that_only_lacks_proof_is_a_way_back_from_a_denial(sample, demo_with):
    policy = demo_with(
        ("sum(i.monthly_amount for i in incomes)", "sum(i.monthly_amount for i in incomes if i.verified)"),
        ("all(i.verified for i in incomes)", "any(i.verified for i in incomes)"),
    )
    application = sample("sam")
    application["applicants"][0]["incomes"].append(
        {"amount": 900, "frequency": "monthly", "months_received": 9, "verified": False}
    )
    found = recourse(application, policy)
    assert found["kind"] == "substantive"
    assert [[step["text"] for step in plan["steps"]] for plan in found["plans"]] == [
        ["Provide: Proof of income (income 2)."]
    ]


def test_the_stated_gap_is_enough_and_not_a_cent_more(sample):
    application = sample("sam")
    assert recourse(application)["gaps"][0]["amount"] == "358.51"
    for rent, outcome in [("481.49", "approve"), ("481.50", "deny")]:
        patch = [{"op": "replace", "path": "/debts/0/monthly_payment", "value": rent}]
        assert glassbox.recheck(application, patch, "demo").outcome == outcome


def test_a_search_that_meets_its_limit_says_so(sample, monkeypatch):
    monkeypatch.setattr(effort, "PER_SEARCH", 3)
    found = recourse(sample("sam"))
    assert not found["exhaustive"]
    assert "met its limit" in found["rationale"]


def test_a_debts_own_name_never_reaches_a_plan(sample):
    application = sample("sam")
    for debt in application["debts"]:
        debt["name"] = "My wife's church loan"
    assert "church" not in str(recourse(application))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Ask your Spouse to sign", "Spouse"),
        ("Proof of public-assistance income", "public-assistance"),
        ("A grace period on the mortgage, on average, in Essex", None),
        ("Your Social Security card", None),
        ("The age of the vehicle and your age", "age"),
    ],
)
def test_prohibited_words_are_found_whole(text, word):
    assert load_taxonomy().prohibited_word(text) == word


def test_a_rule_that_levers_can_clear_is_not_called_a_blocker(sample, demo_with):
    found = recourse(sample("sam"), with_rule(demo_with, "avg(d.monthly_payment for d in debts) <= 150"))
    assert ([blocker["rule"] for blocker in found["blockers"]], found["exhaustive"]) == (["extra"], True)


def test_no_plan_pays_a_debt_off_only_to_get_round_its_missing_payment(sample):
    application = sample("sam")
    application["applicants"][0]["incomes"][0]["months_received"] = 1
    application["debts"][0]["monthly_payment"], application["debts"][1]["monthly_payment"] = 0, None
    assert list(map(moves, recourse(application)["plans"])) == [{"wait": "5", "provide": None}]


def test_no_dollar_gap_is_stated_where_the_payment_is_on_both_sides_of_a_ratio(sample, demo_with):
    gaps = recourse(sample("sam"), with_rule(demo_with, "payment / residual_income <= 0.1"))["gaps"]
    assert [gap["text"].endswith("percentage points.") for gap in gaps if gap["rule"] == "extra"] == [True]


def test_among_very_many_debts_none_is_paid_that_is_not_needed(sample):
    owed = sample("sam")
    payments = sum(Decimal(debt["monthly_payment"]) for debt in owed["debts"])
    closing = {"kind": "revolving", "balance": 0, "monthly_payment": 20}
    rest = {"kind": "housing", "monthly_payment": payments - 800}
    owed["debts"] = [*[closing] * 40, rest]
    plan = glassbox.decide(owed, "demo").to_dict()["recourse"]["plans"][0]
    # Sam's payments must fall by $358.51, which takes 18 of these.
    assert len(plan["patch"]) == 18
