"""Deciding, and reading a decision."""

from typing import Annotated

from fastapi import Query, Response

from glassbox.api import views
from glassbox.api.access import COMPLIANCE, LENDER, STAFF, UNDERWRITER, require
from glassbox.api.models import files, requests
from glassbox.api.models.decision import Recheck
from glassbox.api.models.graph import Graph
from glassbox.api.models.passages import Passage
from glassbox.api.routing import Call, Routes, reply
from glassbox.domain.application import Application
from glassbox.domain.errors import Problem
from glassbox.domain.narration import Speaker
from glassbox.engine.changes import changes
from glassbox.ledger import decisions, passages, search
from glassbox.ledger.chain import Json
from glassbox.ledger.errors import Refused
from glassbox.ledger.keys import StaffRole
from glassbox.lenses.cards.card import TrustCard

MAX_IDEMPOTENCY_KEY = 255

_IDEMPOTENCY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "The same key and body get the first answer again. Another body is refused.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_IDEMPOTENCY_KEY},
}
_CREATED = {
    "Location": {"schema": {"type": "string"}},
    "Idempotent-Replayed": {"description": "Present on a retry.", "schema": {"enum": ["true"]}},
}

routes = Routes("decisions")


@routes.post(
    "/v1/decisions",
    LENDER,
    files.StoredDecision,
    status_code=201,
    responses={201: {"headers": _CREATED}},
    openapi_extra={"parameters": [_IDEMPOTENCY]},
)
def create_decision(call: Call, body: requests.NewDecision) -> Response:
    """Decide an application. The decision is on disk before the reply is sent."""
    key = call.headers.get("idempotency-key")
    if key is not None and not 0 < len(key) <= MAX_IDEMPOTENCY_KEY:
        raise Refused(Problem("Idempotency-Key", f"must have from 1 to {MAX_IDEMPOTENCY_KEY} characters"))
    submission = decisions.Submission(body.application, body.policy, body.supersedes, body.shadow_outcome)
    file, is_new = decisions.submit(
        call.ledger, submission, call.actor, default_policy=call.service.default_policy, idempotency_key=key
    )
    headers = {"Location": f"/v1/decisions/{file.id}"} | ({} if is_new else {"Idempotent-Replayed": "true"})
    return reply(views.decision(file), 201, headers)


@routes.get("/v1/decisions", STAFF, files.DecisionPage)
def list_decisions(call: Call, query: Annotated[requests.DecisionQuery, Query()]) -> Json:
    """List decisions, newest first. With `received_from` or `received_to`, the last received is first."""
    return search.decisions(call.ledger, **vars(query))


@routes.get("/v1/decisions/{decision_id}", STAFF, files.StoredDecision)
def get_decision(call: Call, decision_id: str) -> Json:
    """Read a decision, and where it stands now."""
    return views.decision(call.ledger.file(decision_id))


@routes.get("/v1/decisions/{decision_id}/graph", STAFF, Graph)
def get_graph(call: Call, decision_id: str, query: Annotated[requests.GraphQuery, Query()]) -> Json:
    """Read the provenance graph. Only compliance's view has restricted facts, and each read is logged.

    An underwriter's has the quotes from any documents, and that read is logged too.
    """
    role = query.role or next(role for role in StaffRole if role in call.caller.roles)
    if role is StaffRole.COMPLIANCE:
        require(call.caller, COMPLIANCE)
    quotes = role is StaffRole.UNDERWRITER and bool(call.caller.roles & (UNDERWRITER | COMPLIANCE))
    return decisions.graph(call.ledger, call.ledger.file(decision_id), role.value, call.actor, quotes=quotes)


@routes.get("/v1/decisions/{decision_id}/passages/{speaker}", STAFF, Passage)
def get_passage(call: Call, decision_id: str, speaker: Speaker) -> Json:
    """Read one agent's words under the five lenses. With a model, the first call can take a minute."""
    file = call.ledger.file(decision_id)
    return passages.audited(
        call.ledger, file, speaker, call.service.model, call.actor, call.service.constitution
    )


@routes.get("/v1/decisions/{decision_id}/card", STAFF, TrustCard)
def get_card(call: Call, decision_id: str) -> Json:
    """Read the trust card on the decision's explanation. No model is used."""
    return passages.card(call.ledger, call.ledger.file(decision_id), None, call.service.constitution)


@routes.post("/v1/decisions/{decision_id}/card", STAFF, TrustCard)
def make_card(call: Call, decision_id: str, body: requests.CardRequest) -> Json:
    """Get a trust card for any words that would explain the automatic decision. Nothing is stored."""
    return passages.card(call.ledger, call.ledger.file(decision_id), body.text, call.service.constitution)


@routes.get("/v1/decisions/{decision_id}/application", STAFF, Application)
def get_application(call: Call, decision_id: str) -> Json:
    """Read the application without its restricted facts. It decides just as the whole did."""
    return decisions.application_of(call.ledger, call.ledger.file(decision_id)).to_dict()


@routes.post("/v1/decisions/{decision_id}/recheck", STAFF, Recheck)
def recheck_decision(call: Call, decision_id: str, body: requests.RecheckRequest) -> Json:
    """Decide again with a plan, a patch or the counteroffer, under the same policy. Nothing is stored."""
    file = call.ledger.file(decision_id)
    plan: Json = {"steps": [], "patch": body.patch}
    if body.plan is not None:
        plan = decisions.plan(call.ledger, file, body.plan, body.rule_out)
    elif body.counteroffer:
        if (offer := file.decision["counteroffer"]) is None:
            raise Refused(Problem("counteroffer", "this decision has none"))
        plan["patch"] = offer["patch"]
    after = decisions.recheck(call.ledger, file, plan["patch"], body.rule_out)
    return after | {"steps": plan["steps"], "changes": changes(file.decision, after)}
