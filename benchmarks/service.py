"""The service under 8 clients, against a bare route that commits to the same database. Linux only."""

import json
import os
import secrets
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from decimal import Decimal
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.decisions import sample
from benchmarks.timing import Result
from glassbox.ledger import keys
from glassbox.ledger.store import Ledger
from tests.postgres import Cluster, find_binaries
from tests.service_process import Client, Server

CLIENTS, ROUNDS, REQUESTS = 8, 7, 160
APPROVALS = {"jordan": 1}
# Of each ten: six approvals, two denials with their plans, a referral and an incomplete file.
MIX = {"jordan": 5, "maria": 1, "sam": 1, "riley": 1, "avery": 1, "casey": 1}


class Round(NamedTuple):
    """In milliseconds. `ms` is the round's length over its requests: the inverse of throughput."""

    ms: float
    cpu_ms: float
    waits: list[float]


def run() -> Iterator[Result]:
    with databases() as (folder, kinds):
        for kind, create in kinds.items():
            yield from _compare(kind, create(), folder)


@contextmanager
def databases() -> Iterator[tuple[Path, dict[str, Callable[[], str]]]]:
    """Yield a throwaway folder and, for each kind of database, a way to make an empty, durable one."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, GLASSBOX_SECRET=secrets.token_hex(32)),
    ):
        kinds = {"SQLite": lambda: f"sqlite:///{folder}/{secrets.token_hex(4)}.db"}
        if (binaries := find_binaries()) and find_spec("psycopg"):
            with Cluster(binaries, durable=True) as cluster:
                yield Path(folder), kinds | {"PostgreSQL": cluster.create_database}
        else:
            print("PostgreSQL is left out: it needs initdb and psycopg", file=sys.stderr)
            yield Path(folder), kinds


def applications(shares: Mapping[str, int]) -> Iterator[dict]:
    """No two near each other are the same loan, so that no cache can answer for the engine."""
    samples = [sample(name) for name, share in shares.items() for _ in range(share)]
    for number, application in enumerate(cycle(samples)):
        amount = Decimal(application["loan"]["amount"]) - Decimal(number % 10_000) / 100
        yield application | {"id": f"A-{number}", "loan": application["loan"] | {"amount": str(amount)}}


def _compare(kind: str, url: str, folder: Path) -> Iterator[Result]:
    with closing(Ledger(url, create=True)) as ledger:
        key = keys.create(ledger, keys.StaffRole.LENDER, None, "benchmark")
    with (
        Server.glassbox(url, folder / "log") as ours,
        Server(["-m", "benchmarks.service_bare", url], folder / "log") as bare,
    ):
        jobs = {
            "approvals": (ours, applications(APPROVALS)),
            "bare": (bare, applications(APPROVALS)),
            "mix": (ours, applications(MIX)),
        }
        turns = [{name: _load(*job, key) for name, job in jobs.items()} for _ in range(ROUNDS + 1)]
    # The first turn warms caches and connections.
    figures = {name: _figures([turn[name] for turn in turns[1:]]) for name in jobs}
    for name in ("approvals", "mix"):
        for measure, ms in figures[name].items():
            # A quarter of the throughput is four times the time.
            target = 4 if (name, measure) == ("approvals", "time a request") else None
            job = f"{kind}, {CLIENTS} clients, {name}: {measure}"
            yield Result(job, ms, figures["bare"][measure], "ms", "a bare route", target)


def _load(server: Server, source: Iterator[dict], key: str) -> Round:
    bodies = iter([json.dumps({"application": each}).encode() for each in islice(source, REQUESTS)])

    def work(_: int) -> list[float]:
        waits = []
        with Client(server, key) as client:
            for body in bodies:
                sent = time.perf_counter()
                reply = client.post("/v1/decisions", body, secrets.token_hex(16))
                waits.append((time.perf_counter() - sent) * 1000)
                assert reply.status == 201, reply
        return waits

    start, cpu = time.perf_counter(), server.cpu_seconds()
    with ThreadPoolExecutor(CLIENTS) as pool:
        waits = [wait for some in pool.map(work, range(CLIENTS)) for wait in some]
    seconds, cpu = time.perf_counter() - start, server.cpu_seconds() - cpu
    return Round(seconds / REQUESTS * 1000, cpu / REQUESTS * 1000, waits)


def _figures(rounds: list[Round]) -> dict[str, float]:
    percentiles = statistics.quantiles([wait for each in rounds for wait in each.waits], n=100)
    return {
        "time a request": statistics.median(each.ms for each in rounds),
        "server's CPU a request": statistics.mean(each.cpu_ms for each in rounds),
        "p50": percentiles[49],
        "p99": percentiles[98],
    }
