"""Comparing two policies by meaning."""

import pytest

from glassbox.policies.diff import compare
from glassbox.policies.loading import find_policy, load_policy, parse_policy

DEMO = find_policy("demo").read_text()
IDENTITY = DEMO[DEMO.index("  - id: identity") : DEMO.index("  - id: capacity")]


def difference(*edits):
    text = DEMO
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return compare(load_policy("demo"), parse_policy(text, "new.yaml"))


def test_another_way_of_writing_the_same_thing_is_no_difference():
    assert difference(
        ("{value: 0.43,", "{value: 43.0%,"),
        ('["94112", "94124",', '["94124", "94112",'),
        ("require: dti <= max_dti", "require: (max_dti>=dti)  # turned round"),
        ("d.monthly_payment for d in", "debt.monthly_payment for debt in"),
        ("(monthly_debt + payment)", "(payment + monthly_debt)"),
        ("dti < 0.55", "dti < 0.550"),
        ("[36, 48, 60, 72]", "[72, 60, 48, 36]"),
        ("    reason: length_of_income", "    hard: no\n    reason: length_of_income"),
    ) == ((), ())


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("{value: 0.43,", "{value: 0.45,", ("parameter", "max_dti", "value", "0.43", "0.45")),
        (
            "manual 4.2",
            "manual 9",
            ("parameter", "max_dti", "source", "Sample credit manual 4.2", "Sample credit manual 9"),
        ),
        (
            "dti <= max_dti",
            "dti < max_dti",
            ("rule", "debt_to_income", "require", "dti <= max_dti", "dti < max_dti"),
        ),
        (
            "dti <= max_dti",
            "max_dti <= dti",
            ("rule", "debt_to_income", "require", "dti <= max_dti", "max_dti <= dti"),
        ),
        (
            "id: score_floor",
            "id: score_floor\n    hard: true",
            ("rule", "score_floor", "hard", "false", "true"),
        ),
        ("id: identity", "id: identity\n    when: true", ("rule", "identity", "when", None, "True")),
        (
            "[income_history]",
            "[score_floor]",
            ("exception", "long_banking_relationship", "waives", "[income_history]", "[score_floor]"),
        ),
        ('"00000"', '"99999"', ("neutral", "zip_code", "value", '"00000"', '"99999"')),
        ("minimum, hmda: 3", "minimum, hmda: 9", ("reason", "credit_score", "hmda", "3", "9")),
        (
            "min_loan_amount: 1000",
            "min_loan_amount: 500",
            ("recourse", "limits", "min_loan_amount", "1000", "500"),
        ),
    ],
)
def test_each_change_is_found_alone_with_both_its_sides(old, new, change):
    assert [found[:5] for found in difference((old, new)).changes] == [change]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("loan_amount / collateral_value", "collateral_value / loan_amount"),
        ("monthly_income - monthly_debt - payment", "monthly_income - (monthly_debt - payment)"),
        ("min(a.credit_score", "max(a.credit_score"),
        ("default=0", "default=1"),
        ("for d in debts", 'for d in debts if d.kind != "housing"'),
    ],
)
def test_a_small_change_to_a_formula_is_a_difference(old, new):
    assert [(change.part, change.field) for change in difference((old, new)).changes] == [
        ("value", "formula")
    ]


def test_a_change_names_all_that_it_reaches_through_other_values():
    (change,) = difference(("0.155", "0.165")).changes
    assert change.reaches == (
        "rule debt_to_income",
        "rule residual",
        "exception strong_collateral",
        "term annual_rate",
        "term payment",
    )


def test_a_new_date_for_a_parameter_is_an_addition():
    dated = "{from: {2025-01-01: 0.43},"
    old = parse_policy(DEMO.replace("{value: 0.43,", dated), "old.yaml")
    new = parse_policy(DEMO.replace("{value: 0.43,", dated.replace("}", ", 2027-01-01: 0.4}")), "new.yaml")
    change = compare(old, new).changes[0]
    assert (change.kind, change.field, change.after) == ("added", "value from 2027-01-01", "0.4")
    assert change.reaches == ("rule debt_to_income",)


def test_removing_a_rule_is_not_a_change_of_order_but_moving_one_is():
    (removed,) = difference((IDENTITY, "")).changes
    assert (removed.kind, removed.name) == ("removed", "identity")
    (moved,) = difference((IDENTITY, ""), ("  - id: score_floor", f"{IDENTITY}  - id: score_floor")).changes
    assert (moved.field, moved.before, moved.after) == ("order", "identity, capacity", "capacity, identity")


def test_a_change_of_order_names_every_rule_from_the_first_that_moved_to_the_last():
    (moved,) = difference((IDENTITY, ""), ("  - id: delinq", f"{IDENTITY}  - id: delinq")).changes
    assert (moved.before, moved.after) == (
        "identity, capacity, score_floor",
        "capacity, score_floor, identity",
    )


def test_a_change_under_the_same_version_is_warned_of():
    edit = ("{value: 0.43,", "{value: 0.45,")
    assert "Raise the version" in difference(edit).warnings[0]
    assert difference(edit, ("version: 1", "version: 2")).warnings == ()
