"""The columnar backtest against the full pipeline, on every row. `GLASSBOX_TEST_SCALE` runs more of them."""

import os
import random
from collections import Counter
from decimal import Decimal

import pytest

pytest.importorskip("polars", reason="needs the `portfolio` extra")

import polars as pl

from glassbox.domain.errors import GlassboxError
from glassbox.domain.findings import Outcome
from glassbox.domain.row import application_from_row
from glassbox.engine import pipeline
from glassbox.policies.loading import load_policy, parse_policy, shipped_policies
from glassbox.portfolio.alternatives import variants_of
from glassbox.portfolio.backtest.rows import Decided
from glassbox.portfolio.backtest.trial import Trial, Written
from glassbox.portfolio.exact import result_of
from glassbox.portfolio.sources import LINE, load_raw, open_frames
from glassbox.readers.files import open_batch
from glassbox.readers.tables.column_map import load_map, parse_map
from glassbox.readers.tables.rows import expected_columns
from tests import backtests
from tests.backtests import TODAY
from tests.reference import full_policies, generators

SCALE = int(os.environ.get("GLASSBOX_TEST_SCALE", "1"))


def final_verdict(application, policy):
    day = application.received or TODAY
    return pipeline.judge(pipeline.open_file(application, policy, day)[0], policy, day).review.final


def assert_equal_on_every_row(path, policy, column_map=None, variants=()):
    """Return how many rows the exact evaluator decided, by cause, and how many the columns did."""
    trial, ours, refused, paths = Trial((Written.of(policy),), TODAY, tuple(variants)), {}, {}, Counter()
    with open_frames(path, expected_columns(column_map)) as table:
        parser, _ = table.parser(column_map)
        for part in table.parts():
            decided = Decided(trial)
            decided.add_table(load_raw(part), parser)
            results = list(decided.results)
            ours |= {
                row[LINE]: row | {"result": results[row["result0"]]} for row in decided.frame().to_dicts()
            }
            refused |= {line: tuple(problems) for line, problems in decided.refused}
            paths += decided.exact
    paths["columnar"] = len(ours) - paths.total()
    theirs = {}
    with open_batch(path, column_map) as batch:
        for line, cells in batch.records:
            try:
                application = batch.parse(cells)
                verdict = final_verdict(application, policy)
            except GlassboxError as error:
                theirs[line] = error.problems
                continue
            row, (amount, rate, _, payment) = ours.pop(line), verdict.terms
            assert row["result"] == result_of(verdict, policy), cells
            assert (row["amount"], row["payment0"]) == (amount * 100, payment and payment * 100), cells
            assert row["rate0"] == (None if rate is None else pytest.approx(float(rate), rel=1e-12)), cells
            for n, variant in enumerate(trial.varied):
                assert row[f"approved{n}"] == (final_verdict(application, variant).outcome is Outcome.APPROVE)
    assert not ours
    assert refused == theirs
    return paths


def on_the_debt_limit(rng, rows, policy):
    """Set some debts so that the ratio is right on a limit, or a cent to either side."""
    for row in rng.sample(rows, len(rows) // 5):
        try:
            payment = final_verdict(application_from_row(row), policy).terms.payment
            room = Decimal(row["monthly_income"]) * Decimal(
                rng.choice(("0.36", "0.4", "0.43", "0.45", "0.5"))
            )
            row["monthly_debt"] = max(0, room - payment + Decimal(rng.choice((-1, 0, 0, 1))) / 100)
        except (GlassboxError, ArithmeticError, TypeError):
            continue
    return rows


@pytest.mark.parametrize("name", shipped_policies())
def test_a_shipped_policy_gives_what_the_pipeline_gives(name, tmp_path):
    rng, policy = random.Random(name), load_policy(name)
    rows = on_the_debt_limit(rng, [backtests.row(rng, large=True) for _ in range(260 * SCALE)], policy)
    paths = assert_equal_on_every_row(backtests.write(tmp_path / "t.csv", rows), policy)
    assert paths["columnar"] > 0.6 * len(rows)
    assert paths["near_a_limit"]


@pytest.mark.parametrize("make", [generators.policy, generators.tiered_policy, full_policies.policy])
def test_generated_policies_give_what_the_pipeline_gives(make, tmp_path):
    paths, height = Counter(), 50
    for seed in range(count := 12 * SCALE):
        rng = random.Random(f"{make.__module__}{make.__name__}{seed}")
        policy = parse_policy(make(rng), "generated.yaml")
        rows = on_the_debt_limit(rng, [backtests.row(rng, large=False) for _ in range(height)], policy)
        paths += assert_equal_on_every_row(backtests.write(tmp_path / "t.csv", rows), policy)
    # Many of the full policies solve for an APR, which has no columnar form.
    assert paths["columnar"] > 0.75 * (paths.total() - paths["no_columnar_form"]) > count * height / 3


def term(rng, depth):
    """Arithmetic on a few small numbers, so that ties, halves and zero divisors are common."""
    if not depth:
        return rng.choice(
            (
                "income_months",
                "late",
                "late",
                "term_months",
                "0",
                "3",
                "0.1",
                "0.125",
                "-2.5",
                "0.123456789012",
            )
        )
    a, b = term(rng, depth - 1), term(rng, rng.randrange(depth))
    forms = (
        *(f"({a} {sign} {b})" for sign in "+-*//"),
        *(f"{function}({a})" for function in ("floor", "ceil", "round", "abs")),
        *(f"round({a}, 2)", f"min({a}, {b})", f"max({a}, {b})", f"({a} if late > 1 else {b})"),
        f"amortized_payment({a}, late / 100, {b})",
        f"round({a} / 8 * {b} / {rng.choice((5, 0.5, 0))}, 2)",
    )
    return rng.choice(forms)


def test_generated_arithmetic_gives_what_the_pipeline_gives(tmp_path):
    paths = Counter()
    for seed in range(18 * SCALE):
        rng = random.Random(seed)
        tests = [f"{term(rng, 3)} {rng.choice(('<', '<=', '==', '>='))} {term(rng, 1)}" for _ in range(3)]
        tests.append(f"{term(rng, 2)} in [0, 1, 2.5, 3] or not {term(rng, 1)} > 1")
        text = ARITHMETIC.format(rate=term(rng, 2), payment=term(rng, 3), key=term(rng, 2))
        text += "".join(
            f"  - {{id: r{n}, agent: risk, require: '{t}', reason: credit_score}}\n"
            for n, t in enumerate(tests)
        )
        rows = [
            {
                "loan_amount": 1000,
                "term_months": rng.choice((1, 2, 3, 8, 12)),
                "monthly_income": 100,
                "income_months": rng.choice((0, 1, 3, 5, 10, "")),
                "delinquencies_24m": rng.choice((0, 1, 2, 3, 4, 7)),
            }
            for _ in range(25)
        ]
        paths += assert_equal_on_every_row(
            backtests.write(tmp_path / "t.csv", rows), parse_policy(text, "p.yaml")
        )
    assert paths["columnar"] > 200
    assert paths["near_a_limit"]


ARITHMETIC = """
format: 1
name: arithmetic
version: 1
reasons: {{credit_score: {{text: Outside a limit, hmda: 9}}}}
tables:
  band:
    keys: [key]
    rows: [[..<0, 1], [0..0.125, 2], [">0.125..1", N/A], [3.., 3]]
    no_match: {{agent: risk, reason: credit_score}}
values:
  late: max(a.delinquencies_24m for a in applicants)
  income_months: max(i.months_received for i in incomes)
  key: {key}
  annual_rate: {rate}
  payment: {payment}
rules:
"""


def test_a_payment_on_a_half_cent_is_rounded_as_the_pipeline_rounds_it(tmp_path, demo_with):
    free = demo_with(("0.065 if", "0 if"), ("0.085 if", "0.12 if"))
    rows = [
        {"loan_amount": f"1000.{cents:02}", "term_months": months, "credit_score": score}
        for cents in (0, 1, 2, 3, 5, 50)
        for months in (1, 2, 4, 10)
        for score in (700, 800)
    ]
    assert assert_equal_on_every_row(backtests.write(tmp_path / "t.csv", rows), free)["near_a_limit"]


def test_each_variant_approves_whom_the_pipeline_would_under_it(tmp_path):
    rng, policy = random.Random(1), load_policy("personal-loan")
    variants = [
        v for v in variants_of(policy) if v.rule in ("debt_to_income", "score_floor", "income_history")
    ]
    rows = [backtests.row(rng, large=True) for _ in range(25 * SCALE)]
    assert_equal_on_every_row(backtests.write(tmp_path / "t.csv", rows), policy, variants=variants)


@pytest.mark.parametrize("column", ["dob", "collateral_note", "sale_price_code", "autopey", "gender"])
def test_a_column_that_is_not_ours_does_just_what_it_does_to_a_decision(column, tmp_path):
    rng = random.Random(column)
    rows = [backtests.row(rng, large=True) | {column: rng.choice(("", "2020-01-01", "x"))} for _ in range(30)]
    assert_equal_on_every_row(backtests.write(tmp_path / "t.csv", rows), load_policy("auto-loan"))


def test_decimal_commas_and_day_first_dates_are_read_as_decide_reads_them(tmp_path):
    rows = [
        {"loan_amount": amount, "term_months": 36, "monthly_income": "4.000,50", "credit_score": 700}
        | {"date_of_birth": born, "monthly_debt": "100,5", "note": note}
        for amount in ("5.000,25", "7,000", "5000")
        for born in ("25/12/1990", "01/12/2008", "02/12/2008")
        for note in ("a", "7,000")
    ]
    path = backtests.write(tmp_path / "t.csv", rows, delimiter=";")
    assert assert_equal_on_every_row(path, load_policy("demo"))["columnar"]


@pytest.mark.parametrize("money", [pl.Float64, pl.Float32, pl.Decimal(12, 2), pl.Decimal(20, 4), pl.Int64])
def test_typed_parquet_gives_what_the_pipeline_gives(money, tmp_path):
    rng, height = random.Random(str(money)), 70 * SCALE

    def column(usual, odd, kind):
        cells = [rng.choice((*odd, None) if rng.random() < 0.06 else usual) for _ in range(height)]
        return pl.Series(cells, strict=False).cast(kind, strict=False)

    odd = (0.0, -1.0, 52.125, 0.1 + 0.2, 1234.5600000001, 999_999_999.99, 1e9, 1e13, float("nan"))
    columns = {
        "id": column(("A1", " A2 "), ("Total", "", "x" * 999), pl.String),
        "received": column((TODAY,), (TODAY.replace(year=1800),), rng.choice((pl.Date, pl.Datetime))),
        "loan_amount": column((5000.0, 12000.1, 19999.99), odd, money),
        "term_months": column((36.0, 60.0), odd, rng.choice((pl.Float64, pl.Decimal(38, 0), pl.UInt8))),
        "annual_income": column((48000.06, 61234.57, 90000.0), odd, money),
        "monthly_debt": column((0.0, 300.07, 1605.0), odd, money),
        "credit_score": column((619.0, 620.0, 705.0), odd, money),
        "income_months": column((5, 6, 24), (-1, 2**40), pl.Int64),
        "delinquencies_24m": column((0, 0, 3), (-1,), pl.Int8),
        "income_verified": column((True, True, False), (), pl.Boolean),
        "identity_verified": column((1,), (0, 2), pl.Int32),
        "can_contract": column(("yes",), (" No", "?", " "), pl.Categorical),
        "zip_code": column((94124, 2134), (), pl.Int32),
    }
    table = pl.DataFrame(columns)
    pl.concat([table, table.clear(1)]).write_parquet(path := tmp_path / "t.parquet")
    assert assert_equal_on_every_row(path, load_policy("demo"))["columnar"] > height / 2


FORMULAS = """
choices: {kind: [one, two]}
columns:
  loan_amount: {formula: a * 10 + b}
  term_months: {formula: 12 * ceil(b / 10)}
  annual_income: {from: pay, only_if: kind == "one" or b > 20}
  monthly_debt: {formula: "round(pay / 12 * b / 100, 2)", only_if: a > 100}
  credit_score: {formula: 600 + b if kind == "one" else a / 2}
"""


def test_a_maps_formulas_give_what_the_pipeline_gives(tmp_path):
    rng = random.Random(5)
    usual = {
        "a": (100, 1300, "1400.0"),
        "b": (6, 21, 33, "40.50"),
        "pay": (45000, "60000.06"),
        "kind": ("one", " Two"),
    }
    odd = ("", " ", "0", "-4", "1.005", "$1,200", "007", "x", "1e3")
    rows = [
        {name: rng.choice(odd if rng.random() < 0.08 else cells) for name, cells in usual.items()}
        for _ in range(200 * SCALE)
    ]
    path = backtests.write(tmp_path / "t.csv", rows)
    paths = assert_equal_on_every_row(path, load_policy("demo"), parse_map(FORMULAS, "map.yaml"))
    assert paths["columnar"] > len(rows) / 2


def test_lendingclub_through_its_map_gives_what_the_pipeline_gives(outside_data, tmp_path):
    lines = outside_data("lendingclub/accepted_5000.csv").read_text().splitlines(keepends=True)
    (path := tmp_path / "t.csv").write_text("".join(lines[: 250 * SCALE + 1]))
    paths = assert_equal_on_every_row(path, load_policy("personal-loan"), load_map("lendingclub"))
    assert paths["columnar"] > 0.95 * paths.total()
