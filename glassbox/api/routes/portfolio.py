"""Fairness across a portfolio, and backtests: on the ledger, or on a table that is sent and not kept."""

import atexit
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

from fastapi import Query, Response

from glassbox.api import downloads, problems
from glassbox.api.access import COMPLIANCE
from glassbox.api.models import portfolio as models
from glassbox.api.routing import Call, Routes
from glassbox.domain.errors import FileError, GlassboxError, Problem, UsageError
from glassbox.extras import how_to_add
from glassbox.ledger import policies
from glassbox.ledger.chain import Json
from glassbox.ledger.errors import NotFound, Refused, Unavailable
from glassbox.readers.workers import Busy, Workers

if TYPE_CHECKING:
    from glassbox.portfolio.backtest.trial import Written

MAX_BYTES = 50_000_000

_NEEDS = ("polars", "scipy")
_RESPONSES = {
    200: downloads.content("text/html"),
    501: {
        "description": "The server lacks the `portfolio` extra.",
        "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDocument"}}},
    },
}
_FIELDS = {*models.LedgerScreen.model_fields, *models.TableScreen.model_fields}
_FLAG = re.compile(rf"--({'|'.join(sorted({*_FIELDS, *models.TableBacktest.model_fields}))})\b")

routes = Routes("portfolio")
_on_ledger = partial(routes.post, roles=COMPLIANCE, returns=models.PortfolioReport, responses=_RESPONSES)
_on_table = partial(_on_ledger, max_bytes=MAX_BYTES, openapi_extra=downloads.UPLOAD)

_running = threading.Lock()
# Its own process, so that a long run can be stopped, and keeps no document waiting for a reader.
_worker = Workers(processes=1, seconds=300)
atexit.register(_worker.close)


@_on_ledger("/v1/portfolio/fairness")
def screen_ledger(call: Call, query: Annotated[models.LedgerScreen, Query()]) -> Json | Response:
    """Screen the ledger for gaps between groups, and for proxies. Each read of demographics is logged."""
    with _turn():
        from glassbox.api import portfolio

        return _answer(_run_on_ledger(call, portfolio.screen_ledger, query), query)


@_on_table("/v1/portfolio/fairness/table")
def screen_table(call: Call, query: Annotated[models.TableScreen, Query()]) -> Json | Response:
    """Screen the request's body: HMDA data, or any table with an outcome and groups."""
    with _turn():
        from glassbox.api import portfolio

        return _answer(_run_on_table(call, portfolio.screen_table, query), query)


@_on_ledger("/v1/portfolio/backtest")
def backtest_ledger(call: Call, query: Annotated[models.LedgerBacktest, Query()]) -> Json | Response:
    """Run published policies over the ledger. Demographics are read, and logged, only with `group`."""
    with _turn():
        from glassbox.api import portfolio

        tried, today = _published(call, query), call.ledger.clock().date()
        return _answer(_run_on_ledger(call, portfolio.try_on_ledger, query, tried, today), query)


@_on_table("/v1/portfolio/backtest/table")
def backtest_table(call: Call, query: Annotated[models.TableBacktest, Query()]) -> Json | Response:
    """Run published policies over the request's body, a table of past applications."""
    with _turn():
        from glassbox.api import portfolio

        tried, today = _published(call, query), call.ledger.clock().date()
        return _answer(_run_on_table(call, portfolio.try_on_table, query, tried, today), query)


@contextmanager
def _turn() -> Iterator[None]:
    """A second run is turned away and not queued, since each that waited would hold a thread and a table."""
    if not all(map(find_spec, _NEEDS)):
        fix = how_to_add("portfolio")
        raise problems.Rejection(501, Problem("", "the server lacks the `portfolio` extra", fix))
    if not _running.acquire(blocking=False):
        raise Busy(Problem("", "another screen or backtest is running", "try again when it ends"))
    try:
        yield
    except GlassboxError as error:
        error.problems = tuple(
            Problem(place.removeprefix("--"), _unflagged(message), _unflagged(fix))
            for place, message, fix in error.problems
        )
        raise
    finally:
        _running.release()


def _unflagged(text: str) -> str:
    """Advice that names a command's flag is to name the request's field."""
    return _FLAG.sub(r"`\1`", text)


def _published(call: Call, query: models.Backtest) -> list["Written"]:
    from glassbox.portfolio.backtest.trial import Written

    def find(place: str, name: str, version: int | None) -> Written:
        try:
            policy = policies.latest(call.ledger, name)
            return Written.of(policies.version(call.ledger, name, version) if version else policy)
        except Refused as error:
            raise UsageError(error.problems[0]._replace(place=place)) from None
        except NotFound:
            raise UsageError(Problem(f"{place}_version", "is not published", "see /v1/policies")) from None

    tried = [find("policy", query.policy or call.service.default_policy, query.policy_version)]
    if query.challenger:
        return [*tried, find("challenger", query.challenger, query.challenger_version)]
    if query.challenger_version:
        raise UsageError(Problem("challenger_version", "needs `challenger`", "name that policy too"))
    return tried


def _run_on_ledger(call: Call, job: Callable[..., Json], *arguments: object) -> Json:
    from glassbox.api.portfolio import with_ledger

    try:
        url, secret = call.ledger.database.url, call.ledger.secret
        return _worker.run(with_ledger, url, secret, job, call.actor, *arguments)
    except FileError:
        raise _stopped(
            "ledger", "narrow `from` and `to`, or use the command line, which has no limit"
        ) from None


def _run_on_table(call: Call, job: Callable[..., Json], query: models.Upload, *more: object) -> Json:
    """Of the table's name only the ending is used. The folder goes even if the worker is killed."""
    from glassbox.api.portfolio import beside

    ending = re.search(r"\.[A-Za-z]{1,8}\Z", query.name)
    try:
        with TemporaryDirectory(prefix="glassbox-") as folder:
            (path := Path(folder, f"table{ending[0] if ending else ''}")).write_bytes(call.content)
            return _worker.run(beside, path, job, query, *more)
    except OSError:
        raise Unavailable(Problem("", "the server has no room for this table")) from None
    except FileError:
        raise _stopped("table", "use the command line, which has no limit") from None


def _stopped(place: str, fix: str) -> FileError:
    return FileError(Problem(place, f"stopped the run, or took more than {_worker.seconds:g} seconds", fix))


def _answer(report: Json, query: models.Run) -> Json | Response:
    if query.format == "html":
        return downloads.inert_page(report["html"])
    return report | {"notes": list(map(_unflagged, report["notes"]))}
