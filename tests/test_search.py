"""Mixed plans, blockers, counteroffers and the limits on searching, for Sam as test_levers describes them."""

import pytest

import glassbox
from glassbox.agents.recourse import effort, search
from tests.policy_writing import written
from tests.small_denials import VALUES, decided, plans

SAVINGS = "sum(x.balance for x in assets)"
# Too much income fails as too little does, so a lever's far end is no answer and its range must be split.
WINDOW = "4500 <= income <= 4600"
# Never true, though no range of amounts shows that until it is one amount wide.
NO_AMOUNT = "loan_amount - loan_amount > 0"
OFFERS = "counteroffer: {levers: [lower_amount, longer_term], min_share: 0.6, valid_days: 9}\n"


def under_two_rules(application, first, second, recourse, failing="reason: bankruptcy", section=""):
    rules = f"require: '{first}', reason: bankruptcy}}, {{id: s, agent: risk, require: '{second}', {failing}"
    policy = written(f"{section}recourse: {{{recourse}}}", values=VALUES, rule=rules)
    return glassbox.decide(application, policy).to_dict()


def moves(found):
    return [{step["action"]: float(step["amount"]) for step in plan["steps"]} for plan in found["plans"]]


def test_each_search_has_its_own_count_of_trials_and_the_decision_has_one_for_them_all(monkeypatch):
    monkeypatch.setattr(effort, "PER_SEARCH", 3)
    monkeypatch.setattr(effort, "IN_ALL", 5)
    one = effort.Effort()
    assert [(one.spend(), one.cut_short) for _ in range(4)] == [(True, False)] * 3 + [(False, True)]
    two = effort.Effort()
    assert [two.spend() for _ in range(3)] == [True] * 3
    two.begin_search()
    assert [(two.spend(), two.cut_short) for _ in range(3)] == [(True, False)] * 2 + [(False, True)]


def test_one_search_does_not_use_up_the_trials_of_the_next(sample, monkeypatch):
    # Halving eight notches down to each one takes 15 trials, and no range wider than one is ruled out.
    monkeypatch.setattr(effort, "PER_SEARCH", 15)
    require = "income - income + max(i.months_received - i.months_received for i in incomes) > 0"
    levers = "levers: [add_income, wait], max_added_income: 7, max_wait_months: 7"
    assert plans(sample("sam"), require, levers) == []


@pytest.mark.parametrize(
    ("require", "levers", "mixed"),
    [
        # The longest term is not enough alone, so all of it is used.
        (
            "payment <= 200 or loan_amount <= 9000",
            "longer_term, lower_amount",
            {"longer_term": 60, "lower_amount": 12000},
        ),
        ("payment <= 250", "longer_term, lower_amount", {"longer_term": 48, "lower_amount": 12000}),
        ("loan_amount <= 3 * income", "lower_amount, add_income", {"lower_amount": 13500, "add_income": 500}),
        # No amount down to the least of $9,000 is enough alone.
        (
            "loan_amount <= 2 * income",
            "lower_amount, add_income",
            {"lower_amount": 12000, "add_income": 2000},
        ),
    ],
)
def test_a_mixed_plan_goes_half_way_with_the_easier_lever(sample, require, levers, mixed):
    found = plans(
        sample("sam"), require, f"levers: [{levers}], terms_months: [48, 60], min_loan_amount: 9000"
    )
    assert [plan for plan in found if len(plan) > 1] == [mixed]


def test_at_most_two_mixed_plans_follow_those_of_one_lever(sample):
    found = plans(sample("sam"), "owed + payment <= 0.47 * income", "terms_months: [48, 60]")
    assert [len(plan) for plan in found] == [1, 1, 1, 1, 2, 2]


def test_a_mix_that_comes_down_to_one_lever_is_not_a_second_plan_for_it(sample):
    application = sample("sam")
    application["debts"][3]["balance"] = 1200
    require = "owed == 1510 or owed == 1495 and term_months == 36"
    assert plans(application, require, "levers: [pay_off_debt, longer_term], terms_months: [48]") == [
        {"pay_off_debt": 1200}
    ]


def test_where_one_lever_approves_and_another_only_refers_a_mixed_plan_approves(sample):
    levers = "levers: [lower_amount, add_income]"
    decision = under_two_rules(
        sample("sam"), "loan_amount <= 3 * income", "income > 4000", levers, "refer: Look"
    )
    assert moves(decision["recourse"]) == [
        {"lower_amount": 12000},
        {"add_income": 1000},
        {"lower_amount": 13500, "add_income": 500},
    ]
    assert [plan["outcome"] for plan in decision["recourse"]["plans"]] == ["refer", "approve", "approve"]


@pytest.mark.parametrize(
    ("require", "limits", "plan"),
    [
        (f"{WINDOW} and loan_amount <= 9000", "", {"add_income": 500, "lower_amount": 9000}),
        (f"{WINDOW} and term_months == 36 and owed < 1605", "", {"add_income": 500, "pay_off_debt": 1200}),
        (f"{WINDOW} and term_months == 48 and {SAVINGS} >= 7000", "", {"add_income": 500, "longer_term": 48}),
        (f"{WINDOW} and owed == 1215", "max_payoff: 9800", {"add_income": 500, "pay_off_debt": 9800}),
    ],
)
def test_a_mixed_plan_is_found_at_the_edge_of_each_lever_and_leaves_out_those_it_does_not_need(
    sample, require, limits, plan
):
    assert plans(sample("sam"), require, f"terms_months: [48], max_added_income: 2000, {limits}") == [plan]


def test_a_range_is_kept_where_there_are_too_many_payoffs_to_rule_it_out(sample, monkeypatch):
    monkeypatch.setattr(search, "_MAX_PAYOFFS_A_BOX", 1)
    found = plans(sample("sam"), f"{WINDOW} and owed == 1340", "levers: [pay_off_debt, add_income]")
    assert found == [{"pay_off_debt": 5300, "add_income": 500}]


@pytest.mark.parametrize(
    ("require", "levers"),
    [
        ("owed == 1341", "pay_off_debt, add_income"),
        (f"{SAVINGS} < 7000 and owed == 1605", "pay_off_debt, add_income"),
        # These take two splits of one lever to rule out, and no number of splits of the other.
        ("term_months - term_months > 0", "longer_term, add_income"),
        ("income - income > 300000", "lower_amount, add_income"),
    ],
)
def test_a_rule_that_no_move_meets_is_known_to_have_no_plan(sample, require, levers):
    assert plans(sample("sam"), require, f"levers: [{levers}], terms_months: [48, 60, 72]") == []


def test_a_search_that_the_amounts_use_up_says_so_and_still_finds_a_plan_at_the_amount_asked(
    sample, monkeypatch
):
    monkeypatch.setattr(search, "_MAX_BOXES", 30)
    require = f"income > 4000 and term_months > 36 and ({WINDOW} and loan_amount == 15000 or {NO_AMOUNT})"
    levers = "levers: [lower_amount, longer_term, add_income], terms_months: [48], max_added_income: 2000"
    found = decided(sample("sam"), require, levers)["recourse"]
    assert (moves(found), found["exhaustive"]) == ([{"longer_term": 48, "add_income": 500}], False)


def test_a_larger_down_payment_alone_may_leave_just_the_savings_that_are_required(sample):
    application = sample("sam") | {"collateral": {"kind": "vehicle", "value": 20000, "price": 20000}}
    require = f"(loan_amount <= 14000 or income >= 5000) and {SAVINGS} >= 6000"
    found = plans(application, require, "levers: [pay_off_debt, add_income, larger_down_payment]")
    assert found == [{"add_income": 1000}, {"larger_down_payment": 1000}]


@pytest.mark.parametrize(
    ("first", "second"), [("owed < 840", "loan_amount == 9000"), ("owed == 1341", "loan_amount <= 9000")]
)
def test_the_blocker_is_the_rule_that_no_lever_clears(sample, first, second):
    found = under_two_rules(sample("sam"), first, second, "levers: [pay_off_debt, lower_amount]")["recourse"]
    assert (found["plans"], [blocker["rule"] for blocker in found["blockers"]]) == ([], ["r"])


@pytest.mark.parametrize(
    ("asked", "require", "offered"),
    [
        (15000, "loan_amount <= 9000 and term_months >= 48", ("9000.00", 48)),
        # The least share of this is $9,000.30.
        ("15000.50", "loan_amount <= 9001", ("9001.00", 36)),
        ("15000.50", "loan_amount <= 9000", None),
        (
            15000,
            "loan_amount <= 10000 + sum(i.monthly_amount for i in incomes if i.verified)",
            ("10000.00", 36),
        ),
    ],
)
def test_a_counteroffer_is_in_whole_dollars_over_the_shortest_term_and_assumes_no_paper(
    sample, asked, require, offered
):
    application = sample("sam")
    application["loan"]["amount"], application["applicants"][0]["incomes"][0]["verified"] = asked, False
    offer = decided(application, require, "levers: [], terms_months: [48, 60]", OFFERS)["counteroffer"]
    assert (offer and (offer["terms"]["amount"], offer["terms"]["term_months"])) == offered


def test_a_referral_gets_no_counteroffer(sample):
    decision = under_two_rules(sample("sam"), "income > 0", "loan_amount <= 9000", "", "refer: Look", OFFERS)
    assert (decision["outcome"], decision["counteroffer"]) == ("refer", None)
