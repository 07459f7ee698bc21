"""What an expression means."""

import decimal
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from glassbox.domain.findings import Status, Unknown
from glassbox.domain.money import Unit
from glassbox.policies.loading import parse_policy

TODAY = date(2026, 12, 1)
T, F, U = "true", "false", "collateral_appraised"  # No test gives that fact, so it is unknown.
DEBTS = {
    "debts": ("debts[0]", "debts[1]", "debts[2]"),
    **{f"debts[{i}].kind": kind for i, kind in enumerate(["housing", "revolving", "revolving"])},
    **{f"debts[{i}].monthly_payment": Decimal(amount) for i, amount in enumerate(["900", "60.50", "40"])},
    "debts[1].balance": Decimal(2000),
}


def policy(value="1", rule="require: true", parameters="{}"):
    return parse_policy(
        f"format: 1\nname: t\nversion: 1\nparameters: {parameters}\n"
        f"values:\n  annual_rate: 0\n  payment: 0\n  x: >-\n    {value}\n"
        f"rules:\n  - {{id: r, agent: risk, reason: bankruptcy, {rule}}}\n",
        "t.yaml",
    )


def value_of(expression, facts=None, day=TODAY, parameters="{}"):
    return policy(expression, parameters=parameters).scope(facts or {}, day).value("x")


def truth_of(expression, facts=None):
    result = value_of(expression, facts)
    return U if isinstance(result, Unknown) else {True: T, False: F}[result]


@pytest.mark.parametrize(
    ("a", "b", "both", "either"),
    [(T, T, T, T), (T, F, F, T), (T, U, U, T), (F, F, F, F), (F, U, F, U), (U, U, U, U)],
)
def test_and_and_or_follow_kleenes_tables_in_either_order(a, b, both, either):
    assert truth_of(f"{a} and {b}") == truth_of(f"{b} and {a}") == both
    assert truth_of(f"{a} or {b}") == truth_of(f"{b} or {a}") == either


def test_not_leaves_unknown_unknown():
    assert [truth_of(f"not {a}") for a in (T, F, U)] == [F, T, U]


@pytest.mark.parametrize(
    "expression",
    [
        "loan_amount + 1",
        "0 * loan_amount",
        "-loan_amount",
        "loan_amount > 0",
        "loan_amount == loan_amount",
        "loan_amount in [1, 2]",
        "loan_amount not in [1, 2]",
        "min(loan_amount, 0)",
        "max(loan_amount, 0)",
        "round(loan_amount)",
        "1 if loan_amount > 0 else 1",
        "amortized_payment(loan_amount, 0.1, 12)",
        "count(d for d in debts if d.monthly_payment < loan_amount)",
    ],
)
def test_unknown_spreads_and_names_the_fact_that_is_lacking(expression):
    assert value_of(expression, DEBTS) == Unknown(lacks=("loan_amount",))


def test_the_branch_not_taken_does_not_matter():
    assert value_of("1 if true else loan_amount") == 1
    assert value_of("1 / 0 if false else 2") == 2


def test_everything_that_is_lacking_is_named_at_once():
    assert value_of("sum(d.balance for d in debts) + loan_amount", DEBTS).lacks == (
        "debts[0].balance",
        "debts[2].balance",
        "loan_amount",
    )


def test_division_by_zero_is_unknown_with_nothing_to_ask_for():
    assert value_of("1 / 0 < 1") == Unknown(causes=("it divides by zero",))


@pytest.mark.parametrize(
    ("when", "statuses"),
    [
        (T, [Status.PASS, Status.FAIL, Status.UNKNOWN]),
        (F, [Status.NOT_APPLICABLE] * 3),
        (U, [Status.PASS, Status.UNKNOWN, Status.UNKNOWN]),
    ],
)
def test_a_rule_with_an_unknown_when_is_unknown_unless_it_would_pass(when, statuses):
    policies = [policy(rule=f"when: {when}, require: {require}") for require in (T, F, U)]
    assert [p.rules[0].evaluate(p.scope({}, TODAY)).status for p in policies] == statuses


@pytest.mark.parametrize(
    "claim",
    [
        "0.1 + 0.2 == 0.3",
        "100 / 3 * 3 == 100",
        "1 / 3 + 1 / 3 + 1 / 3 == 1",
        "2150 / 5000 <= 0.43",
        "2150.00000000000000000001 / 5000 > 0.43",
        "1 / 3 > 0.33333333333333333333",
        "999999999999.99 * 999999999999.99 - 999999999999.98 * 999999999999.99 == 9999999999.9999",
        "1 < 2 <= 2 and not 1 < 3 < 2",
        "2 + 3 * 4 == 14 and 10 - 3 - 2 == 5 and 12 / 3 / 2 == 2",
    ],
)
def test_arithmetic_is_exact(claim):
    assert value_of(claim) is True


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("round(0.5)", "1"),
        ("round(2.5)", "3"),
        ("round(-2.5)", "-3"),
        ("round(2.675, 2)", "2.68"),
        ("round(1 / 8, 2)", "0.13"),
        ("round(0.12499999999999999999, 2)", "0.12"),
        ("floor(-1.5)", "-2"),
        ("ceil(7 / 2)", "4"),
        ("ceil(6 / 2)", "3"),
        ("abs(1 - 3.5)", "2.5"),
        ("abs(-1 / 4)", "0.25"),
        ("min(3, 1 / 2, 2)", "0.5"),
        ("max(3, 1 / 2, 2)", "3"),
        ("sum(d.monthly_payment for d in debts)", "1000.50"),
        ('sum(d.monthly_payment for d in debts if d.kind == "revolving")', "100.50"),
        ('sum(d.monthly_payment for d in debts if d.kind == "lease")', "0"),
        ("avg(d.monthly_payment for d in debts)", "333.5"),
        ("min(d.monthly_payment for d in debts)", "40"),
        ("max(d.monthly_payment for d in debts)", "900"),
        ('max((d.monthly_payment for d in debts if d.kind == "lease"), default=7)', "7"),
        ("count(debts)", "3"),
        ('count(d for d in debts if d.kind in ["revolving", "lease"])', "2"),
        ('count(d for d in debts if d.kind == "revolving" if d.monthly_payment > 50)', "1"),
        ("max(count(e for e in debts if e.kind == d.kind) for d in debts)", "2"),
        ("amortized_payment(200000, 0.06, 360)", "1199.10"),
        ("amortized_payment(25000, 0.07, 60)", "495.03"),
        ("amortized_payment(1000, 0, 3)", "333.33"),
        ("amortized_payment(100.10, 0, 4)", "25.03"),
        ("amortized_payment(1000, 0.12, 1)", "1010"),
        ("apr(1200, 100, 12)", "0"),
        ("apr(1000, 1010, 1)", "0.12"),
    ],
)
def test_each_function_gives_its_exact_result(expression, expected):
    assert value_of(expression, DEBTS) == Decimal(expected)


@pytest.mark.parametrize(
    ("loan", "published", "recomputed"),
    [("1000, 33.61, 36", "0.1283", "0.128256"), ("5000, 230, 24", "0.0969", "0.096857")],
    ids=["(b)(9)", "(c)(1)(i)"],
)
def test_apr_gives_the_level_monthly_examples_of_regulation_z_appendix_j(loan, published, recomputed):
    assert value_of(f"round(apr({loan}), 4)") == Decimal(published)
    assert value_of(f"apr({loan})") == Decimal(recomputed)


@pytest.mark.parametrize(
    "expression",
    [
        "amortized_payment(-1, 0.1, 12)",
        "amortized_payment(1000, -0.1, 12)",
        "amortized_payment(1000, 0.1, 0)",
        "amortized_payment(1000, 0.1, 1.5)",
        "amortized_payment(1000, 0.1, 999999999)",
        "apr(0, 10, 12)",
        "apr(1000, 0, 12)",
        "max(d.monthly_payment for d in debts)",
        "avg(d.monthly_payment for d in debts)",
        " * ".join(["999999999999"] * 30),
        "1 / 7" + " / 999999999989" * 30,
    ],
)
def test_a_sum_with_no_answer_is_unknown_and_says_why(expression):
    result = value_of(expression, {"debts": ()})
    assert (result.lacks, len(result.causes)) == ((), 1)


def test_an_empty_list_is_none_but_an_absent_one_is_unknown():
    claims = ["any(d.balance > 0 for d in debts)", "all(d.balance > 0 for d in debts)", "count(debts) == 0"]
    assert [truth_of(claim, {"debts": ()}) for claim in claims] == [F, T, T]
    assert [truth_of(claim) for claim in claims] == [U, U, U]
    assert truth_of("max((d.balance for d in debts), default=0) == 0") == U


def test_one_known_item_can_settle_any_and_all():
    def over_debts(function, test):
        return truth_of(f"{function}(d.balance {test} for d in debts)", DEBTS)

    assert [over_debts("any", "> 0"), over_debts("any", "< 0")] == [T, U]
    assert [over_debts("all", "> 0"), over_debts("all", "< 0")] == [U, F]


def test_the_callers_decimal_context_changes_nothing():
    expressions = ["12345.678 * 1.0001 + 0.005", "amortized_payment(25001, 0.0713, 61)", "apr(5000, 230, 24)"]
    expressions += ["round(2.5)", "-12345.678", "abs(-12345.678)", "avg(d.monthly_payment for d in debts)"]
    expected = [value_of(expression, DEBTS) for expression in expressions]
    hostile = decimal.Context(prec=2, rounding=decimal.ROUND_DOWN, traps=[decimal.Inexact, decimal.Rounded])
    with decimal.localcontext(hostile):
        # The space makes it a new text, so that it is loaded in this context too.
        assert [value_of(f"{expression} ", DEBTS) for expression in expressions] == expected
    assert expected[0] == Fraction(12345678, 1000) * Fraction(10001, 10000) + Fraction(5, 1000)


def test_a_default_fills_only_what_is_absent_and_is_recorded():
    scope = policy("sum(default(d.balance, 10 * d.monthly_payment) for d in debts)").scope(DEBTS, TODAY)
    assert scope.value("x") == 9000 + 2000 + 400
    assert list(scope.assumptions) == ["debts[0].balance", "debts[2].balance"]


def test_a_default_does_not_replace_zero():
    assert value_of("default(requested_rate, 0.1)", {"requested_rate": Decimal(0)}) == 0


DATED = "{cap: {from: {2026-03-01: 43%, 2025-01-01: {value: 0.45, source: Manual}}}}"


@pytest.mark.parametrize(
    ("day", "expected"),
    [("2025-01-01", "0.45"), ("2026-02-28", "0.45"), ("2026-03-01", "0.43"), ("2099-01-01", "0.43")],
)
def test_a_dated_parameter_takes_the_value_in_force_on_the_day(day, expected):
    assert value_of("cap", day=date.fromisoformat(day), parameters=DATED) == Decimal(expected)


def test_a_dated_parameter_is_unknown_before_its_first_date():
    result = value_of("cap", day=date(2024, 12, 31), parameters=DATED)
    assert result == Unknown(causes=("`cap` has no value on 2024-12-31",))


@pytest.mark.parametrize(
    ("written", "meant"),
    [("43%", Decimal("0.43")), ('"$1,200"', 1200), ('"02134"', "02134"), ("02134", "02134"), ("no", "no")],
)
def test_a_parameter_is_read_as_people_write_it(written, meant):
    assert value_of("p", parameters=f"{{p: {written}}}") == meant


def test_a_result_cites_what_it_read_and_nothing_else():
    scope = policy("loan_amount if term_months > 12 else collateral_value").scope(
        {"term_months": Decimal(36), "loan_amount": Decimal(5), "collateral_value": Decimal(9)}, TODAY
    )
    assert scope.value("x") == 5
    assert scope.figures["x"].reads == ("term_months", "loan_amount")


def test_a_result_cites_the_values_and_parameters_that_it_read():
    scope = policy("payment + fee", parameters="{fee: 5}").scope({}, TODAY)
    assert scope.value("x") == 5
    assert scope.figures["x"].reads == ("payment", "fee")


@pytest.mark.parametrize(
    ("quotient", "unit"),
    [("payment / loan_amount", Unit.RATIO), ("loan_amount / 12", Unit.MONEY), ("1 / 2", Unit.NUMBER)],
)
def test_a_quotient_is_a_ratio_only_if_both_sides_have_the_same_unit(quotient, unit):
    assert policy(quotient).values["x"].unit is unit
