"""How a request reaches a route's function: its caller is admitted first, and only then is it parsed.

FastAPI reads each function's signature to write the OpenAPI document. It does not bind the arguments,
because it would parse a body before it knew the caller, and through floats.
"""

from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar, get_origin, get_type_hints

from fastapi.routing import APIRoute
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from glassbox.api import bodies, problems
from glassbox.api.access import NOBODY, STAFF, Caller, Gate
from glassbox.domain.errors import GlassboxError, Problem
from glassbox.ledger.chain import Json, to_json
from glassbox.ledger.errors import LedgerError, Unavailable
from glassbox.ledger.store import Ledger
from glassbox.lenses.cards.constitution import Constitution
from glassbox.llm.model import Model
from glassbox.notices.lender import Lender
from glassbox.readers.workers import Busy

Endpoint: TypeAlias = Callable[..., Json | Response | None]
M = TypeVar("M", bound=BaseModel)

# A body up to this size is taken in before its sender is known, to save a second trip to the thread pool.
_SMALL_BYTES = 65_536


@dataclass(frozen=True)
class Service:
    ledger: Ledger
    gate: Gate
    default_policy: str
    demo: bool
    model: Model | None
    lender: Lender
    constitution: Constitution | None


class Call(Request):
    """A request whose caller has been admitted. `content` is its body, unparsed."""

    caller: Caller = NOBODY
    content: bytes = b""

    @property
    def service(self) -> Service:
        service: Service = self.app.state.service
        return service

    @property
    def ledger(self) -> Ledger:
        return self.service.ledger

    @property
    def actor(self) -> str:
        return self.caller.name


def reply(data: Json, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(to_json(data), status, headers, "application/json")


class Route(APIRoute):
    """A function takes `call`, the path's parameters, and optionally a `query` and a `body` model.

    It returns JSON data, which `returns` describes and the tests check, or a whole response.
    """

    def __init__(
        self,
        path: str,
        endpoint: Endpoint,
        roles: frozenset[str],
        returns: type[BaseModel] | None,
        max_bytes: int | None = None,
        **described: Any,
    ) -> None:
        hints = get_type_hints(endpoint)
        self.roles, self.query, self.body = roles, hints.get("query"), hints.get("body")
        self.max_bytes = max_bytes or (bodies.MAX_JSON_BYTES if self.body else 0)
        self._path = {name: TypeAdapter(hint) for name, hint in hints.items() if f"{{{name}}}" in path}
        name = to_camel(endpoint.__name__)
        super().__init__(path, endpoint, response_model=returns, operation_id=name, **described)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self._handle

    async def _handle(self, request: Request) -> Response:
        call = Call(request.scope, request.receive)
        try:
            if self.max_bytes:
                if (size := bodies.declared_size(call)) is None or size > _SMALL_BYTES:
                    await run_in_threadpool(self._admit, call)
                call.content = await bodies.read(call, self.max_bytes)
            return await run_in_threadpool(self._answer, call)
        except (Unavailable, Busy) as error:
            # The cause can name the database's host, which is no stranger's business.
            causes = error.problems if call.caller.roles & STAFF else [Problem("", "try again shortly")]
            return problems.respond(503, *causes, headers={"Retry-After": "1"})
        except LedgerError:
            raise  # A damaged ledger is the server's fault, and not the request's.
        except GlassboxError as error:
            return problems.refusal(error)

    def _admit(self, call: Call) -> None:
        if self.roles and call.caller is NOBODY:
            gate, address = call.service.gate, call.client.host if call.client else ""
            call.caller = call.scope["caller"] = gate.identify(call.headers.get("authorization", ""), address)
            gate.admit(call.caller, self.roles)

    def _answer(self, call: Call) -> Response:
        self._admit(call)
        answer = self.endpoint(call, **self._arguments(call))
        if isinstance(answer, Response):
            return answer
        return Response(status_code=204) if answer is None else reply(answer, self.status_code or 200)

    def _arguments(self, call: Call) -> Json:
        arguments = {}
        for name, adapter in self._path.items():
            try:
                arguments[name] = adapter.validate_python(call.path_params[name])
            except ValidationError as error:
                raise problems.invalid(error, name) from None
        if self.query:
            arguments["query"] = _read(self.query, _query_data(call, self.query), "query")
        if self.body:
            arguments["body"] = _read(self.body, bodies.as_json(call, call.content), "body")
        return arguments


class Routes(list[Route]):
    """The routes of one topic. INVARIANT: none can be declared without saying who may call it."""

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self.get, self.post, self.delete = (
            partial(self._declare, verb) for verb in ("GET", "POST", "DELETE")
        )

    def _declare(
        self,
        method: str,
        path: str,
        roles: frozenset[str],
        returns: type[BaseModel] | None = None,
        **options: Any,
    ) -> Callable[[Endpoint], Endpoint]:
        def add(endpoint: Endpoint) -> Endpoint:
            self.append(Route(path, endpoint, roles, returns, methods=[method], tags=[self._tag], **options))
            return endpoint

        return add


def _read(model: type[M], data: object, whole: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise problems.invalid(error, whole, model) from None


def _query_data(call: Call, model: type[BaseModel]) -> Json:
    """A parameter that is given twice stays a list, so that one which takes a single value is refused."""
    lists = {name for name, field in model.model_fields.items() if get_origin(field.annotation) is list}
    given = {name: call.query_params.getlist(name) for name in call.query_params}
    return {name: values if name in lists or values[1:] else values[0] for name, values in given.items()}
