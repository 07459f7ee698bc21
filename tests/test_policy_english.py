"""A policy in plain English."""

import itertools

import pytest

from glassbox.policies.english import describe
from glassbox.policies.loading import load_policy, parse_policy


def entries(policy):
    return {entry.name: entry.sentences for chapter in describe(policy) for entry in chapter.entries}


def said(expression, parameters="{}"):
    text = (
        f"format: 1\nname: t\nversion: 1\nparameters: {parameters}\nvalues: {{annual_rate: 0, payment: 0}}\n"
        f"rules:\n  - id: r\n    agent: risk\n    refer: Look\n    require: >-\n      {expression}\n"
    )
    return entries(parse_policy(text, "t.yaml"))["r"]


def test_a_rule_gives_its_limit_its_source_and_what_follows_from_failing():
    demo = entries(load_policy("demo"))
    assert demo["loan_to_value"] == (
        "Applies only when the loan is secured.",
        "Passes when the loan-to-value ratio is at most 110%.",
        "If it fails, the application is denied, with the reason: "
        '"Value or type of collateral not sufficient".',
        "max_ltv is 110% (source: Sample credit manual 6.1).",
    )
    assert "It is a hard rule: no exception can waive it." in demo["debt_to_income"]
    assert "It can be waived by long_banking_relationship." in demo["income_history"]
    assert "incomplete" in demo["identity"][1]
    assert "reads the proxy zip_code" in demo["lending_area"][2]
    assert "never lets it waive debt_to_income" in demo["strong_collateral"][1]


@pytest.mark.parametrize("name", ["demo", "personal-loan"])
def test_nothing_in_a_policy_is_left_out(name):
    policy = load_policy(name)
    described = entries(policy)
    wanted = {*policy.rule, *policy.values, *policy.neutral, *policy.recourse.caps}
    assert wanted | {exception.id for exception in policy.exceptions} <= described.keys()
    assert policy.parameters.keys() <= {line.split()[0] for lines in described.values() for line in lines}


def test_a_dated_limit_gives_each_date_and_source():
    dated = "{cap: {source: Rev. 7, from: {2026-03-01: 9000, 2025-01-01: {value: 8000, source: Rev. 6}}}}"
    first, _, last = said("loan_amount <= cap", dated)
    assert first == "Passes when the loan amount is at most the cap then in force."
    assert last == "cap is $8,000 from 2025-01-01 (source: Rev. 6); $9,000 from 2026-03-01 (source: Rev. 7)."


@pytest.mark.parametrize(
    ("expression", "english"),
    [
        ("loan_amount < 1000.005", "the loan amount is below $1000.005"),
        ("term_months in [36, 60]", "the term is one of [36 months, 60 months]"),
        ("not has_collateral", "the loan is unsecured"),
        ("not loan_amount > 5", "it is not true that (the loan amount is above $5)"),
        (
            'has_collateral or state == "CA" and term_months > 6',
            'the loan is secured or (the state of residence is "CA" and the term is above 6 months)',
        ),
        (
            "default(requested_rate, 0.1) >= 0.05",
            "(the requested rate, or 10% if that is not given) is at least 5%",
        ),
        (
            'count(d for d in debts if d.kind != "housing") < 3',
            '(the number of debts for which (that debt\'s kind is not "housing")) is below 3',
        ),
        (
            "sum(d.balance * 0.05 for d in debts) < min(loan_amount, 900)",
            "(the total, over all debts, of (that debt's balance owed times 0.05)) "
            "is below (the lowest of the loan amount and $900)",
        ),
        (
            "round(apr(loan_amount, payment, 12), 2) <= 0.36",
            "((the APR of borrowing the loan amount and paying the new monthly payment a month "
            "for 12 months) rounded to 2 decimal places) is at most 36%",
        ),
        (
            "all(any(e.balance > d.balance for e in debts) for d in debts)",
            "for every debt, (for at least one second debt, "
            "that second debt's balance owed is above that debt's balance owed)",
        ),
    ],
)
def test_an_expression_reads_as_a_sentence(expression, english):
    assert said(expression)[0] == f"Passes when {english}."


def test_two_groupings_never_read_alike():
    numbers = [
        f"{form.format(x, y)} > 0"
        for x, y in itertools.product("+-*/", repeat=2)
        for form in ("(7 {} 5) {} 3", "7 {} (5 {} 3)")
    ]
    forms = [
        "(A {} B) {} C",
        "A {} (B {} C)",
        "not (A {} B) {} C",
        "not ((A {} B) {} C)",
        "(not A {} B) {} C",
    ]
    truths = [form.format(*words) for words in itertools.product(["and", "or"], repeat=2) for form in forms]
    truths += ["(A if B else C) if A else B", "A if B else (C if A else B)", "A if (B if C else A) else B"]
    truths += ["all(A for d in debts) and B", "all(A and B for d in debts)", "all(B for d in debts if A)"]
    facts = str.maketrans({"A": "has_collateral", "B": "(1 < 2)", "C": "(2 < 3)"})
    expressions = numbers + [truth.translate(facts) for truth in truths]
    assert len({said(expression)[0] for expression in expressions}) == len(expressions)


@pytest.mark.parametrize(
    ("function", "words"), [("floor", "rounded down"), ("ceil", "rounded up"), ("abs", "without its sign")]
)
def test_a_function_that_keeps_its_unit_says_its_argument_in_that_unit(function, words):
    assert f"$1,200.50 {words}" in said(f"loan_amount <= {function}(1200.5)")[0]
