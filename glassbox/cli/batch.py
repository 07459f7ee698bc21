"""Deciding a batch on every core, in input order. Memory stays flat, as only a few chunks are in hand."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from glassbox.cli.batch_report import Chunk, Tally, decided_line, refused_line
from glassbox.cli.output import to_json
from glassbox.domain.application import Application
from glassbox.domain.errors import GlassboxError, Problem
from glassbox.domain.plans import Lever
from glassbox.engine import pipeline
from glassbox.policies.loading import parse_policy
from glassbox.readers.files import Batch, Record, with_documents

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

CHUNK_ROWS = 50
CHUNK_CHARACTERS = 500_000
# Starting processes costs about as much as deciding this many chunks.
CHUNKS_IN_PROCESS = 4
CHUNKS_AHEAD_PER_PROCESS = 3
# Windows can wait on no more.
MAX_PROCESSES = 61


class Job(NamedTuple):
    """All that a process needs. A policy travels as its text, since its compiled rules cannot be pickled."""

    parse: Callable[[Any], Application]
    policy_text: str
    policy_file: str
    sheets: tuple[tuple[str, str], ...]
    rule_out: tuple[Lever, ...]
    today: date
    as_json: bool
    file: Path = Path()


class _Work(NamedTuple):
    records: list[Record]
    share_read: float | None


@contextmanager
def decide_all(batch: Batch, job: Job, processes: int | None = None) -> Iterator[Iterator[Chunk]]:
    """Give the batch's results chunk by chunk. Leaving the block stops whatever work remains."""
    work = _divide(batch)
    first = list(islice(work, CHUNKS_IN_PROCESS + 1))
    processes = min(processes or _cores(), MAX_PROCESSES)
    if processes == 1 or len(first) <= CHUNKS_IN_PROCESS:
        yield (_decide_chunk(job, part) for part in chain(first, work))
        return

    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_serve_the_parent)
    try:
        yield _in_order(pool, job, chain(first, work), processes * CHUNKS_AHEAD_PER_PROCESS)
    except BrokenExecutor:
        message = "a worker process was ended from outside, so the later rows were not decided"
        raise GlassboxError(Problem("", message, "if memory ran out, try fewer --jobs")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _divide(batch: Batch) -> Iterator[_Work]:
    records: list[Record] = []
    size = 0
    for record in batch.records:
        records.append(record)
        size += len(record.content) if isinstance(record.content, str) else sum(map(len, record.content))
        if len(records) == CHUNK_ROWS or size >= CHUNK_CHARACTERS:
            yield _Work(records, batch.share_read())
            records, size = [], 0
    if records:
        yield _Work(records, batch.share_read())


def _in_order(pool: "Executor", job: Job, work: Iterator[_Work], ahead: int) -> Iterator[Chunk]:
    pending: deque[Future[Chunk]] = deque()
    for part in work:
        pending.append(pool.submit(_decide_chunk, job, part))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _decide_chunk(job: Job, work: _Work) -> Chunk:
    """Decide and write out each record here, so that the parent process has only to print."""
    lines, tally = [], Tally()
    for record in work.records:
        result = _decide(job, record)
        if isinstance(result, str):
            tally.refused += 1
            refusal = {"row": record.line, "error": result}
            lines.append(to_json(refusal, indent=None) if job.as_json else refused_line(record.line, result))
        else:
            tally.add(result)
            lines.append(to_json(result, indent=None) if job.as_json else decided_line(record.line, result))
    return Chunk("\n".join(lines), tally, work.share_read)


def _decide(job: Job, record: Record) -> dict[str, Any] | str:
    """Return a record's decision, or why it was refused."""
    if isinstance(record.content, Problem):
        return _one_line(record.content)
    try:
        application, papers = with_documents(job.parse(record.content), job.file)
        policy = parse_policy(job.policy_text, job.policy_file, sheets=job.sheets)
        return pipeline.decide(
            application, policy, today=job.today, rule_out=job.rule_out, papers=papers
        ).to_dict()
    except GlassboxError as error:
        return "; ".join(map(_one_line, error.problems))
    except Exception as error:
        if os.environ.get("GLASSBOX_DEBUG"):
            raise
        return f"GlassBox itself failed ({type(error).__name__}); set GLASSBOX_DEBUG=1 to see where"


def _one_line(problem: Problem) -> str:
    return f"{problem._replace(fix='')} ({problem.fix})" if problem.fix else str(problem)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve_the_parent() -> None:
    """Leave Ctrl-C to the parent process, and end with it even if it is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
