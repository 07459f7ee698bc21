"""The cheapest debts to pay off. A debt is its balance and its payment; `cut` is the fall in the payments."""

import random
from datetime import date
from decimal import Decimal

import pytest

from glassbox.agents.recourse import effort
from glassbox.agents.recourse.bounds import APPROVE
from glassbox.agents.recourse.payoff import Payoff
from glassbox.domain.plans import Lever
from tests.policy_writing import written
from tests.ranges import levers_of

DAY = date(2026, 12, 1)
STUDENT_LOAN_STAYS = 'any(d.kind == "student" for d in debts)'
SAVINGS = "sum(x.balance for x in assets)"
# Counts of debts for which the payoff is exact, is counted in coarser units, and is first guessed at.
FEW, MANY, VERY_MANY = 12, 13, 40


def debt(balance, payment, kind="revolving"):
    return {"kind": kind, "balance": str(balance), "monthly_payment": str(payment)}


def padded(debts, count, balance=9000):
    """Add debts that are not worth paying."""
    return [*debts, *[(balance, "0.01")] * (count - len(debts))]


def least_cash(debts, require, cap=None, trials=None):
    """Search for an applicant who has $7,000 and earns $4,000 a month."""
    application = {
        "received": DAY.isoformat(),
        "loan": {"amount": 1000, "term_months": 10},
        "applicants": [{"credit": {"score": 700}, "incomes": [{"amount": 4000, "frequency": "monthly"}]}],
        "debts": [debt(*each) for each in debts],
        "assets": [{"kind": "savings", "balance": 7000}],
    }
    today = sum(Decimal(each["monthly_payment"]) for each in application["debts"])
    policy = written(
        f"recourse: {{max_payoff: {cap}}}" if cap else "",
        values=f"annual_rate: 0, owed: sum(d.monthly_payment for d in debts), cut: {today} - owed",
        rule=f"require: '{require}', reason: bankruptcy",
    )
    levers = levers_of(application, policy, [Lever.PAY_OFF_DEBT])
    paid = Payoff(levers, {}, APPROVE, trials := trials or effort.Effort()).least_cash()
    assert not trials.cut_short
    return None if paid is None else levers.cents(paid) / 100


def drawn(seed, count):
    """Return debts, a cut in their payments, and the least cash for it by a plain knapsack."""
    rng = random.Random(seed)
    cents = [(rng.randint(100, 10 ** rng.randint(4, 6)), rng.randint(1, 20)) for _ in range(count)]
    cut = rng.randint(1, min(80, sum(payment for _, payment in cents)))
    least = [0, *[float("inf")] * cut]
    for balance, payment in cents:
        least = [min(cash, balance + least[max(gain - payment, 0)]) for gain, cash in enumerate(least)]
    return [(balance / 100, payment) for balance, payment in cents], cut, least[cut] / 100


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("count", "margin"), [(FEW, 1), (MANY, 1.01), (VERY_MANY, 1.01)])
def test_under_one_sum_the_search_goes_straight_to_the_least_cash_or_within_1_percent_of_it_beyond_12_debts(
    monkeypatch, count, margin, seed
):
    monkeypatch.setattr(effort, "PER_SEARCH", 2 * count + 1)
    debts, cut, least = drawn(seed, count)
    assert least <= least_cash(debts, f"cut >= {cut}") <= least * margin


@pytest.mark.parametrize("count", [FEW, MANY])
def test_a_payoff_that_would_leave_too_little_in_savings_is_ruled_out_without_trying_each_set(
    monkeypatch, count
):
    monkeypatch.setattr(effort, "PER_SEARCH", 2 * count + 1)
    assert least_cash([(500, 10)] * count, f"cut >= 60 and {SAVINGS} >= 4500") is None


def test_a_payoff_does_not_use_up_the_trials_of_the_next(monkeypatch):
    monkeypatch.setattr(effort, "PER_SEARCH", 3)
    trials = effort.Effort()
    assert [least_cash([(500, 10)], "cut >= 10", trials=trials) for _ in range(2)] == [500, 500]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("barred", [[], [(990, 100, "student")]])
def test_up_to_12_debts_one_cent_decides_which_is_paid(order, barred):
    debts = padded([*barred, *[(1000, 100), (1000.01, 100)][::order]], FEW)
    assert least_cash(debts, f"cut >= 100 and {STUDENT_LOAN_STAYS if barred else 'true'}") == 1000


def test_a_payoff_on_the_cap_is_found_one_cent_above_a_debt_that_must_stay():
    debts = [(1000, 100, "student"), (1000.01, 100)]
    assert least_cash(debts, f"cut >= 100 and {STUDENT_LOAN_STAYS}", cap=1000.01) == 1000.01


@pytest.mark.parametrize(("cheap", "dear"), [(0.02, 0.03), (1, 1.02), (1000, 1010.01)])
@pytest.mark.parametrize("others", [0.05, 900_000])
def test_among_many_debts_the_1_percent_is_of_the_payoff_whatever_the_others_come_to(cheap, dear, others):
    assert least_cash(padded([(cheap, 100), (dear, 100)], MANY, others), "cut >= 100") == cheap


@pytest.mark.parametrize("barred", [100, 5000])
@pytest.mark.parametrize(("cap", "cash"), [(None, 8000), (8000, 8000), (7999.99, None)])
def test_among_many_debts_the_search_goes_on_to_dearer_ones_as_far_as_the_cap(barred, cap, cash):
    debts = [(barred, 100, "student"), *[(7999, 0)] * 10, (4000, 50), (4000, 50)]
    assert least_cash(debts, f"cut >= 100 and {STUDENT_LOAN_STAYS}", cap) == cash


@pytest.mark.parametrize("count", [FEW, MANY])
@pytest.mark.parametrize("others", [0, 9000])
def test_a_debt_with_no_balance_is_closed_without_touching_the_savings(count, others):
    assert least_cash(padded([(0, 100)], count, others), f"cut >= 100 and {SAVINGS} >= 7000") == 0


@pytest.mark.parametrize(
    ("debts", "require", "cap", "cash"),
    [
        ([(101, 101)], "cut >= 100", None, 101),
        ([(101, 101)], "cut >= 100 and owed >= 0", None, 101),
        ([(50, 50), (50, 50)], "cut >= 100", 100, 100),
        ([(0.01, 50), (0.01, 50)], "cut >= 100", 0.02, 0.02),
        ([(0, 100)], f"cut >= 100 and {SAVINGS} >= 7000", None, 0),
        ([(500, 1, "student"), (100, 100)], f"cut >= 100 and {STUDENT_LOAN_STAYS}", None, 100),
        # The large debt leaves one of the small ones unneeded, and it is the dearer that is spared.
        ([(0.2, 1), (0.3, 1), (1000, 999)], "cut >= 1000", None, 1000.2),
    ],
)
def test_among_very_many_debts_an_obvious_choice_within_1_percent_takes_no_search(
    monkeypatch, debts, require, cap, cash
):
    monkeypatch.setattr(effort, "PER_SEARCH", 0)
    assert least_cash(padded(debts, VERY_MANY, cap or 9000), require, cap) == cash


@pytest.mark.parametrize(
    ("debts", "require", "cap", "cash"),
    [
        ([(1.01, 2), (100, 100)], "cut >= 100", None, 100),
        ([(60, 61), (42, 39), (100, 100)], "cut >= 100", None, 100),
        ([(100, 100, "student"), (150, 100)], f"cut >= 100 and {STUDENT_LOAN_STAYS}", None, 150),
        ([(50.5, 50.5), (50.5, 50.5)], "cut >= 100", 100.99, None),
        ([(100, 100)], "all(d.monthly_payment < 100 for d in debts)", None, 100),
        ([(100, 100), (5, 1)], f"cut >= 100 and count(debts) <= {VERY_MANY - 2}", None, 105),
    ],
)
def test_among_very_many_debts_the_obvious_choice_is_not_taken_where_it_is_dear_or_fails(
    debts, require, cap, cash
):
    assert least_cash(padded(debts, VERY_MANY, cap or 9000), require, cap) == cash


@pytest.mark.parametrize(
    ("require", "cash"),
    [
        ("sum(d.monthly_payment / 3 for d in debts) <= 100 / 3", 550),
        ("sum(d.monthly_payment / 3 for d in debts) <= 500 / 3", 250),
        ("sum(d.monthly_payment / 3 for d in debts) <= 400 / 3", 300),
        ("max(d.monthly_payment for d in debts) <= 200", 250),
        ("min(d.monthly_payment for d in debts) <= 100 and cut > 0", 100),
        ("sum((d.monthly_payment for d in debts if d.balance < 150), default=50) <= 50", 100),
        ("sum(i.monthly_amount for i in incomes) <= 4000 and cut > 0", 100),
        ("sum(d.monthly_payment for d in debts if owed > 600) == 0", 100),
        ("all(sum(d.balance for d in debts if d.balance < a.credit_score) <= 500 for a in applicants)", 100),
    ],
)
def test_the_least_cash_is_found_however_a_rule_adds_the_debts_up(require, cash):
    assert least_cash([(100, 200), (200, 200), (250, 300), (5000, 100)], require) == cash
