"""How far a failed limit is from being met. Sam asks for $15,000, earns $4,000 a month and pays $1,605."""

import pytest

import glassbox
from tests.policy_writing import written

VALUES = (
    "annual_rate: 0, income: sum(i.monthly_amount for i in incomes), "
    "owed: sum(d.monthly_payment for d in debts), load: (owed + payment) / income, size: loan_amount / income"
)


@pytest.mark.parametrize(
    ("require", "ending"),
    [
        ("load <= 0.5", "monthly payments must fall by $21.67."),
        ("load < 0.5", "monthly payments must fall by $21.68."),
        ("load <= 0.499999", "monthly payments must fall by $21.68."),
        ("load < 0.499999", "monthly payments must fall by $21.68."),
        ("size <= 3", "the loan amount must fall by $3,000."),
        ("size >= 4", "the loan amount must rise by $1,000."),
        ("loan_amount / (income / 8000) <= 28000", "the loan amount must fall by $1,000."),
        ("(loan_amount + owed) / income <= 4", "must fall by 15.13 percentage points."),
        ("owed / loan_amount <= 0.097", "must fall by 1 percentage point."),
        ("owed / loan_amount < 0.1", "must fall by more than 0.7 percentage points."),
        ("income >= 4000.001", "The income must rise by $0.01."),
        ("income > 4100", "The income must rise by $100.01."),
        ("score >= 710", "The score must rise by 5."),
        ("score == 710", None),
        ("score > 710 or income > 5000", None),
    ],
)
def test_a_gap_is_rounded_up_and_is_in_dollars_only_where_a_dollar_closes_it(sample, require, ending):
    policy = written(
        "recourse: {levers: []}", values=VALUES, rule=f"require: '{require}', reason: bankruptcy"
    )
    gaps = glassbox.decide(sample("sam"), policy).to_dict()["recourse"]["gaps"]
    assert [gap["text"][-len(ending or "") :] for gap in gaps] == ([ending] if ending else [])
