"""Running partitions on a Dask cluster. Each carries its own rows, so a worker need not see the file."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from typing import Any, TypeVar

from glassbox.domain.errors import Problem, UsageError, printable
from glassbox.extras import DISTRIBUTION, how_to_add

_In = TypeVar("_In")
_Out = TypeVar("_Out")

SECONDS_TO_WAIT = 30
# Enough that no worker waits for the next part, and few enough that the file is never in memory.
_PARTS_A_THREAD = 2


def map_on(address: str, task: Callable[[_In], _Out], parts: Iterable[_In]) -> Iterator[_Out]:
    """Yield each part's result, in order. The part of a worker that dies is run again on another."""
    try:
        import distributed
    except ImportError:
        raise _failure("needs Dask", how_to_add("cluster")) from None
    import dask.config

    # The parts are large on purpose. Scattered data would be lost with the worker that held it.
    with dask.config.set({"distributed.admin.large-graph-warning-threshold": "1GB"}):
        try:
            with _connect(distributed, address) as client:
                pending: deque[Any] = deque()
                for part in parts:
                    pending.append(client.submit(task, part, pure=False))
                    while len(pending) > _PARTS_A_THREAD * max(1, sum(client.nthreads().values())):
                        yield _result(client, pending.popleft())
                while pending:
                    yield _result(client, pending.popleft())
        except distributed.KilledWorker:
            fix = "give each worker at least 1 GB of memory a thread"
            raise _failure("had several workers die on the same partition", fix) from None
        except (distributed.CancelledError, distributed.comm.core.CommClosedError):
            raise _failure(
                "went away before the run was done", "start it again, and run this again"
            ) from None


def _connect(distributed: Any, address: str) -> Any:
    if not address.strip():
        # Given no address, Dask would start a cluster of its own.
        raise _failure("names no scheduler", "give its address, such as tcp://HOST:8786")
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=SECONDS_TO_WAIT, set_as_default=False)
    except (OSError, ValueError, TypeError):
        fix = "start one with `dask scheduler`, and give its address, such as tcp://HOST:8786"
        raise _failure(f"no Dask scheduler answers at {printable(address)}", fix) from None
    try:
        _wait_for_a_worker(client)
        versions = client.run(metadata.version, DISTRIBUTION, on_error="return")
        if any(version != metadata.version(DISTRIBUTION) for version in versions.values()):
            fix = "install this version, with the `cluster` extra, on the scheduler and on every worker"
            raise _failure("has a worker with no GlassBox, or with another version", fix)
    except BaseException:
        client.close()
        raise
    return client


def _wait_for_a_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=SECONDS_TO_WAIT)
    except TimeoutError:
        raise _failure("has no workers", "start one with `dask worker ADDRESS`") from None


def _result(client: Any, future: Any) -> Any:
    """Dask itself would wait for ever for a worker to come back."""
    while True:
        try:
            return future.result(timeout=SECONDS_TO_WAIT)
        except TimeoutError:
            _wait_for_a_worker(client)


def _failure(message: str, fix: str) -> UsageError:
    return UsageError(Problem("--scheduler", message, fix))
