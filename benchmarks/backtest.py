"""A backtest of a million invented applications against zen-engine on the same rules, and of ten million."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl

import glassbox
from benchmarks.memory import peak_megabytes
from benchmarks.timing import Result, median_ms
from glassbox.portfolio.backtest.run import Question, backtest_table

ROWS = 1_000_000
SAMPLE = 50_000
ROUNDS = 5

_MONEY = ("loan_amount", "annual_income", "monthly_debt", "collateral_value")

# The demo policy's blind verdict. Like a backtest, it gives the terms, each rule's result and the outcome.
_ZEN = {
    "income": "round(annual_income / 12, 2)",
    "rate": "credit_score >= 760 ? 0.065 : credit_score >= 700 ? 0.085 : credit_score >= 660 ? 0.115 : 0.155",
    "payment": "round(loan_amount * ($.rate / 12) / (1 - 1 / (1 + $.rate / 12) ^ term_months), 2)",
    "secured": "collateral_kind != null",
    "debt_to_income": "(monthly_debt + $.payment) / $.income <= 0.43",
    "residual": "$.income - monthly_debt - $.payment >= 800",
    "income_history": "income_months >= 6",
    "score_floor": "credit_score >= 620",
    "delinquencies": "delinquencies_24m <= 2",
    "lending_area": "'00000' not in ['94112', '94124', '94621']",
    "appraisal": "not $.secured or collateral_appraised",
    "loan_to_value": "not $.secured or loan_amount / collateral_value <= 1.10",
    "outcome": "not ($.debt_to_income and $.residual and can_contract and $.score_floor and $.delinquencies"
    " and $.lending_area and $.loan_to_value and ($.income_history or banking_months >= 60)) ? 'deny'"
    " : not (income_verified and identity_verified and $.appraisal) ? 'incomplete'"
    " : $.income_history ? 'approve' : 'refer'",
}


def invented(rows: int) -> pl.DataFrame:
    """The same applications each time."""
    rng = np.random.default_rng(9)
    income, amount = rng.lognormal(11, 0.45, rows).round(2), rng.integers(20, 700, rows) * 50
    secured = pl.Series(rng.random(rows) < 0.3)
    pledge = {
        "collateral_kind": pl.repeat("vehicle", rows, eager=True),
        "collateral_value": pl.Series((amount * rng.uniform(0.8, 2, rows)).round().astype(int)),
        "collateral_appraised": pl.Series(rng.random(rows) < 0.95),
    }
    columns = {
        "id": np.arange(rows),
        "loan_amount": amount,
        "term_months": rng.choice([24, 36, 48, 60, 72], rows),
        "annual_income": income,
        "income_verified": rng.random(rows) < 0.95,
        "income_months": rng.integers(0, 120, rows),
        "monthly_debt": (income / 12 * rng.uniform(0, 0.4, rows)).round(2),
        "credit_score": rng.normal(700, 60, rows).clip(300, 850).astype(int),
        "delinquencies_24m": rng.poisson(0.5, rows),
        "identity_verified": rng.random(rows) < 0.99,
        "can_contract": rng.random(rows) < 0.999,
        "banking_months": rng.integers(0, 180, rows),
        "zip_code": rng.integers(10000, 99999, rows),
        **{name: column.set(~secured, None) for name, column in pledge.items()},
        "race": rng.choice(["White", "Black", "Asian"], rows, p=[0.7, 0.2, 0.1]),
    }
    return pl.DataFrame(columns)


def write_parquet(table: pl.DataFrame, path: Path, copies: int = 1) -> Path:
    """Type the columns as a warehouse does: money as DECIMAL(12, 2), and codes as text."""
    typed = table.cast({**dict.fromkeys(_MONEY, pl.Decimal(12, 2)), "zip_code": pl.String})
    pl.concat([typed.lazy()] * copies).sink_parquet(path, compression="snappy")
    return path


def run() -> Iterator[Result]:
    question, table = Question(glassbox.load_policy("demo"), date.today()), invented(ROWS)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        table.write_csv(text := folder / "all.csv")
        typed = write_parquet(table, folder / "all.parquet")
        yield from against_zen(table.head(SAMPLE), {"CSV": text, "Parquet": typed}, question)
        yield from at_ten_times(typed, write_parquet(table, folder / "ten.parquet", 10), question)


def against_zen(sample: pl.DataFrame, files: dict[str, Path], question: Question) -> Iterator[Result]:
    """zen-engine is handed its rows already read and typed. Ours include reading and checking the file."""
    import zen

    engine = zen.ZenEngine({"loader": {"type": "static", "content": {"demo": _zen_graph()}}})
    inputs, found = sample.to_dicts(), {}

    def theirs() -> None:
        found["zen"] = Counter(engine.evaluate("demo", row)["result"]["outcome"] for row in inputs)

    def ours(kind: str) -> None:
        found[kind] = backtest_table(files[kind], question) | {"source": None}

    times = median_ms({"zen": theirs} | {kind: partial(ours, kind) for kind in files}, rounds=ROUNDS, calls=1)
    assert found["CSV"] == found["Parquet"]
    assert found["CSV"]["decided"] == ROWS
    few = backtest_table(write_parquet(sample, files["Parquet"].with_stem("sample")), question)
    assert found["zen"] == Counter(few["outcomes"]), "the rules are not the same"
    peer, peer_name = times["zen"] / SAMPLE * 1e3, f"zen-engine, on the first {SAMPLE:,}"
    for kind, target in (("CSV", 1 / 10), ("Parquet", 1 / 25)):
        name = f"Backtest of a million rows, {kind} included"
        yield Result(name, times[kind] / ROWS * 1e3, peer, "µs a row", peer_name, target)


def at_ten_times(usual: Path, large: Path, question: Question) -> Iterator[Result]:
    jobs = {
        "usual": lambda: [backtest_table(usual, question) for _ in range(10)],
        "large": lambda: backtest_table(large, question),
    }
    times = median_ms(jobs, rounds=1, calls=1)
    name = "Backtest of ten million rows, Parquet included"
    yield Result(name, times["large"] / 1e3, times["usual"] / 1e3, "s", "a million, ten times", 1.25)
    flags = ("--policy", "demo", "--challenger", "personal-loan")
    peak = peak_megabytes("backtest", str(large), *flags, expecting="10,000,000 rows decided")
    yield Result(
        "`glassbox backtest` of two policies on ten million rows, peak memory",
        peak,
        2_000,
        "MB",
        "the limit",
        1,
    )


def _zen_graph() -> dict[str, object]:
    expressions = [{"id": key, "key": key, "value": value} for key, value in _ZEN.items()]
    nodes = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "rules", "name": "rules", "type": "expressionNode", "content": {"expressions": expressions}},
        {"id": "out", "name": "out", "type": "outputNode"},
    ]
    edges = [{"id": a, "sourceId": a, "targetId": b} for a, b in (("in", "rules"), ("rules", "out"))]
    return {"nodes": nodes, "edges": edges}
