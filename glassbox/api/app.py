"""Putting the service together."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from fastapi import FastAPI, Request, Response

from glassbox.api import openapi, problems, web
from glassbox.api.access import DEFAULT_RATE, Gate
from glassbox.api.routes import (
    applicant,
    decisions,
    documents,
    notices,
    oversight,
    policies,
    portfolio,
    reviews,
    service,
)
from glassbox.api.routing import Service
from glassbox.api.watch import Metrics, Watch
from glassbox.domain.errors import Problem
from glassbox.ledger.store import Ledger
from glassbox.lenses.cards.constitution import Constitution
from glassbox.llm.model import Model
from glassbox.notices.lender import SAMPLE, Lender, load_lender
from glassbox.policies.loading import DEFAULT_POLICY

ROUTES = [
    route
    for topic in (decisions, documents, notices, reviews, applicant, policies, oversight, portfolio, service)
    for route in topic.routes
]


def create_app(
    ledger: Ledger,
    *,
    default_policy: str = DEFAULT_POLICY,
    demo: bool = False,
    rate: int = DEFAULT_RATE,
    model: Model | None = None,
    lender: Lender | None = None,
    constitution: Constitution | None = None,
) -> FastAPI:
    """Serve a ledger whose policies are published. With `demo`, a caller with no key has every staff role."""
    app = _App(
        openapi_url=None,
        redirect_slashes=False,
        lifespan=_collecting_seldom,
        exception_handlers={404: _no_route, 405: _no_method},
    )
    app.router.routes += ROUTES
    gate = Gate(ledger, demo=demo, rate=rate)
    lender = lender or load_lender(SAMPLE)
    app.state.service = Service(ledger, gate, default_policy, demo, model, lender, constitution)
    app.state.metrics = Metrics()
    app.add_middleware(Watch, metrics=app.state.metrics)
    return app


@asynccontextmanager
async def _collecting_seldom(_: FastAPI) -> AsyncIterator[None]:
    """A decision is thousands of short-lived objects, which by default would set off several collections."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)
        gc.unfreeze()


class _App(FastAPI):
    def openapi(self) -> dict[str, object]:
        return _document()


@cache
def _document() -> dict[str, object]:
    return openapi.document(ROUTES)


async def _no_route(request: Request, _: Exception) -> Response:
    return web.respond(request) or problems.respond(
        404, Problem("", "there is no such route", "see /openapi.json")
    )


async def _no_method(request: Request, _: Exception) -> Response:
    # Starlette would name only the first of the routes that share a path.
    path = request.scope["route"].path
    allowed = ", ".join(sorted(m for route in ROUTES if route.path == path for m in route.methods or ()))
    return problems.respond(405, Problem("", f"this route takes {allowed}"), headers={"Allow": allowed})
