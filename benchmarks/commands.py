"""The command line: its start-up, and a batch's memory, growth and use of cores."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.decisions import SAMPLES
from benchmarks.timing import Result, median_ms

_GLASSBOX = [sys.executable, "-m", "glassbox"]
_DECIDE = [*_GLASSBOX, "decide", "--policy", "demo", "--json"]
_DEPENDENCIES = "import networkx, typer, yaml; from pydantic import BaseModel\nclass Model(BaseModel): a: int"
# A fresh parent for each measurement, since a child's peak memory starts from its parent's.
_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, "
    "stderr=subprocess.DEVNULL); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def run() -> Iterator[Result]:
    ms = median_ms(
        {
            "decide": lambda: _output([*_DECIDE, str(SAMPLES / "jordan.json")]),
            "check": lambda: _output([*_GLASSBOX, "policy", "check", "demo"]),
            "imports": lambda: _output([sys.executable, "-c", _DEPENDENCIES]),
        },
        calls=1,
        clock=time.perf_counter,
    )
    peer = ms["imports"], "ms", "importing GlassBox's dependencies"
    yield Result("`glassbox decide`, one file", ms["decide"], *peer, 1.25)
    yield Result("`glassbox policy check`", ms["check"], *peer, 1)

    with tempfile.TemporaryDirectory() as folder:
        small, large = (_table(Path(folder), rows) for rows in (2_000, 20_000))
        one_core, _ = _batch(small, "--jobs", "1")
        small_time, small_peak = _batch(small)
        every_core, large_peak = _batch(large)
    yield Result("batch of 20,000, peak memory", large_peak, small_peak, "MB", "batch of 2,000", 1.1)
    yield Result("batch of 20,000, time", every_core, 10 * small_time, "s", "ten batches of 2,000", 1.25)
    cores = os.cpu_count()
    yield Result(f"batch, a row on {cores} cores", every_core / 20, one_core / 2, "ms", "on one core")


def _output(command: list[str]) -> str:
    # An installed package has its bytecode on disk, so a checkout must be allowed to write it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return subprocess.run(command, check=True, capture_output=True, text=True, env=env).stdout


def _batch(table: Path, *flags: str) -> tuple[float, float]:
    """Return the seconds that a batch takes, and the megabytes that its largest process reaches."""
    start = time.perf_counter()
    peak = int(_output([sys.executable, "-c", _PEAK, *_DECIDE, str(table), *flags]))
    return time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10)


def _table(folder: Path, rows: int) -> Path:
    dice = random.Random(1)
    fixed = {"income_verified": "Y", "income_months": 24, "identity_verified": "Y", "can_contract": "Y"}
    fixed |= {"delinquencies_24m": 0, "zip_code": "94301", "term_months": 48}
    ranges = {"loan_amount": (2_000, 30_000), "monthly_income": (2_500, 12_000), "monthly_debt": (0, 2_000)}
    ranges |= {"credit_score": (600, 820)}
    path = folder / f"{rows}.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, [*fixed, *ranges])
        writer.writeheader()
        writer.writerows(
            fixed | {name: dice.randint(*ends) for name, ends in ranges.items()} for _ in range(rows)
        )
    return path
