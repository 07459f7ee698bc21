"""The service on a ledger of 100,000 decisions against one of 1,000, and whole-ledger jobs at ten times.

Linux only. `python -m benchmarks.scale 10000` runs it with a smaller large ledger.
"""

import random
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.scale_ledgers import ACTOR, DAYS, LAST_DAY, fill
from benchmarks.service import APPROVALS, applications, databases
from benchmarks.timing import Result, median_ms
from glassbox.ledger import export, keys, reports, spreadsheet, verification
from glassbox.ledger.keys import StaffRole
from glassbox.ledger.store import Ledger
from tests.service_process import Client, Server

SMALL, LARGE, TARGET = 1_000, 100_000, 1.5
USUAL, TENFOLD_TARGET = 500, 1.25
PAGE = 20

Job = tuple[StaffRole, Callable[[Client], None]]


def run(large: int = LARGE) -> Iterator[Result]:
    with databases() as (folder, kinds):
        for kind, create in kinds.items():
            yield from _tenfold(kind, create)
            yield from _compare(kind, create, large, folder)


def _tenfold(kind: str, create: Callable[[], str]) -> Iterator[Result]:
    with closing(Ledger(create(), create=True)) as usual, closing(Ledger(create(), create=True)) as large:
        fill(usual, USUAL, comebacks=True)
        fill(large, 10 * USUAL, comebacks=True)
        jobs = [("verify", _verify, 3), ("export", _export, 3), ("the pilot's report", reports.pilot, 15)]
        for name, job, rounds in jobs:
            turns = {"large": partial(job, large), "ten": lambda job=job: [job(usual) for _ in range(10)]}
            ms = median_ms(turns, rounds=rounds, calls=1, clock=time.perf_counter)
            title, against = f"{kind} at {10 * USUAL:,}: {name}", f"ten runs at {USUAL}"
            yield Result(title, ms["large"], ms["ten"], "ms", against, TENFOLD_TARGET)


def _verify(ledger: Ledger) -> None:
    assert verification.verify(ledger).ok


def _export(ledger: Ledger) -> None:
    assert sum(1 for _ in spreadsheet.csv_lines(export.COLUMNS, export.rows(ledger))) > USUAL


def _compare(kind: str, create: Callable[[], str], size: int, folder: Path) -> Iterator[Result]:
    title, against = f"{kind} at {size:,}", f"at {SMALL:,}"
    with ExitStack() as stack:
        small, large = (stack.enter_context(_served(create(), each, folder)) for each in (SMALL, size))
        for name in large.jobs:
            with large.job(name) as on_large, small.job(name) as on_small:
                # A list takes about a millisecond, so short turns are needed to share out a stall.
                turns = {"large": on_large, "small": on_small}
                ms = median_ms(turns, rounds=75, calls=2, clock=time.perf_counter)
            yield Result(f"{title}: {name}", ms["large"], ms["small"], "ms", against, TARGET)
        peaks = large.server.megabytes(), small.server.megabytes()
    yield Result(f"{title}: server's peak memory", *peaks, "MB", against, 1.1)


class Served(NamedTuple):
    server: Server
    keys: dict[StaffRole, str]
    jobs: dict[str, Job]

    @contextmanager
    def job(self, name: str) -> Iterator[Callable[[], None]]:
        role, request = self.jobs[name]
        with Client(self.server, self.keys[role]) as client:
            yield partial(request, client)


@contextmanager
def _served(url: str, size: int, folder: Path) -> Iterator[Served]:
    with closing(Ledger(url, create=True)) as ledger:
        ids = fill(ledger, size)
        staff = {role: keys.create(ledger, role, None, ACTOR) for role in StaffRole}
    with Server.glassbox(url, folder / "log") as server:
        yield Served(server, staff, _jobs(ids))


def _jobs(ids: list[str]) -> dict[str, Job]:
    """Each list must give as many rows on either ledger, so that the two do the same work."""
    dice, fresh = random.Random(1), applications(APPROVALS)
    first, last = (LAST_DAY - timedelta(days) for days in (DAYS // 2 + 30, DAYS // 2))

    def anywhere() -> int:
        return dice.randrange(100, len(ids) - 100)

    def read_one(client: Client) -> None:
        assert client.get(f"/v1/decisions/{dice.choice(ids)}").status == 200

    def write(client: Client) -> None:
        body = {"application": next(fresh)}
        assert client.post("/v1/decisions", body, secrets.token_hex(16)).status == 201

    def listing(path: str, query: str = "", rows: int = PAGE) -> Job:
        def read(client: Client) -> None:
            reply = client.get(f"/v1/{path}?limit={PAGE}&{query.format(anywhere())}".rstrip("&"))
            assert len(reply.json()["items"]) == rows, path

        return StaffRole.UNDERWRITER, read

    return {
        "read one decision": (StaffRole.LENDER, read_one),
        "list, from any cursor": listing("decisions", "cursor={}"),
        "list by outcome": listing("decisions", "outcome=deny"),
        "list by application": listing("decisions", "application_id=COPY-{}", rows=1),
        "list by policy": listing("decisions", "policy=demo"),
        "list by date": listing("decisions", f"received_from={first}&received_to={last}"),
        "list by shadow": listing("decisions", "shadow=true"),
        "the queue": listing("reviews"),
        "the queue, by a kind that has no case": listing("reviews", "kind=dispute", rows=0),
        "the queue, by an officer who has no case": listing("reviews", "claimed_by=Ana", rows=0),
        "the event feed, from any cursor": listing("events", "cursor={}"),
        "write an approval": (StaffRole.LENDER, write),
    }


if __name__ == "__main__":
    for result in run(int(sys.argv[1])):
        print(f"{result.name}: {result.ours:.4g} {result.unit}, {result.ratio:.2f} times {result.peer_name}")
