"""Group rates on a million invented rows against fairlearn's, and the whole screen of ten million."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from fairlearn.metrics import MetricFrame, selection_rate

from benchmarks.memory import peak_megabytes
from benchmarks.timing import Result, median_ms
from glassbox.portfolio.fairness import Options, groups, render_html, screen_file
from glassbox.portfolio.fairness.book import Layout
from glassbox.portfolio.fairness.tally import Tally
from glassbox.portfolio.sources import LINE

ROWS = 1_000_000
RACES = {"White": 0.62, "Black": 0.13, "Asian": 0.07, "Native American": 0.02, "Two or more": 0.16}


def invented(seed: int) -> pl.DataFrame:
    random = np.random.default_rng(seed)
    race = random.choice(len(RACES), ROWS, p=list(RACES.values()))
    score = random.normal(710 - 8 * race, 55).astype(int)
    columns = {
        "race": pl.Series(list(RACES)).gather(race),
        "sex": pl.Series(["Male", "Female"]).gather(random.integers(0, 2, ROWS)),
        "age": random.integers(18, 85, ROWS),
        "outcome": pl.Series(["deny", "approve"]).gather((score + random.logistic(0, 25, ROWS) > 650) * 1),
        "interest_rate": (14 - score / 100 + random.normal(0, 0.5, ROWS)).round(3),
        "credit_score": score,
        "annual_income": random.lognormal(11, 0.5, ROWS).astype(int),
        "zip_code": random.integers(10_000, 11_000, ROWS),
    }
    return pl.DataFrame(columns)


def rates() -> Result:
    """Both start from columns in memory. Ours starts from the outcome's text, and fairlearn from 0 and 1."""
    table = invented(0).select("race", "outcome").with_row_index(LINE)
    approved, race = (table["outcome"] == "approve").cast(int).to_numpy(), table["race"].to_numpy()
    found = {}

    def ours() -> None:
        tally = Tally(Layout(outcome="outcome", approved=("approve",), groups=("race",)))
        tally.add(table)
        found["ours"] = {
            row["group"]: row["rate"] for row in groups.approvals(tally, groups.references(tally))
        }

    def theirs() -> None:
        frame = MetricFrame(metrics=selection_rate, y_true=approved, y_pred=approved, sensitive_features=race)
        found["theirs"] = frame.by_group.to_dict()

    times = median_ms({"ours": ours, "theirs": theirs}, rounds=3, calls=1)
    assert all(abs(found["ours"][group] - found["theirs"][group]) < 1e-12 for group in RACES)
    name = "Approval rates by group on 1,000,000 rows, with intervals and tests"
    return Result(name, times["ours"], times["theirs"], "ms", "fairlearn, rates alone", 1 / 20)


def at_ten_times() -> Iterator[Result]:
    controls = ("credit_score", "annual_income")
    with tempfile.TemporaryDirectory() as folder:
        usual, large = Path(folder) / "usual.csv", Path(folder) / "large.csv"
        invented(0).write_csv(usual)
        with large.open("wb") as file:
            for seed in range(10):
                invented(seed).write_csv(file, include_header=not seed)

        def screen(path: Path) -> float:
            start = time.process_time()
            render_html(screen_file(path, Options(controls=controls)))
            return time.process_time() - start

        one = statistics.median(screen(usual) for _ in range(3))
        yield Result(
            "Whole screen of ten million rows", screen(large), 10 * one, "s", "a million, ten times", 1.25
        )
        flags = ("--controls", ",".join(controls), "-o", f"{folder}/report.html")
        peak = peak_megabytes("fairness", str(large), *flags, expecting="10,000,000 applications")
    yield Result("`glassbox fairness` on ten million rows, peak memory", peak, 2_000, "MB", "the limit", 1)


def run() -> Iterator[Result]:
    yield rates()
    yield from at_ten_times()
