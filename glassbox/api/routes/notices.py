"""After the decision: its letters, their deadlines, the loan's later events, and the evidence."""

from typing import Annotated, get_args

from fastapi import Query, Response

from glassbox.api import downloads, letters, views
from glassbox.api.access import COMPLIANCE, LENDER, STAFF, UNDERWRITER, require
from glassbox.api.models import files, notices, requests
from glassbox.api.routing import Call, Routes
from glassbox.domain.errors import Problem
from glassbox.evidence.report import PRIVILEGE
from glassbox.ledger import decisions, events, evidence, lifecycle, search
from glassbox.ledger.chain import Json, Kind
from glassbox.ledger.errors import Conflict
from glassbox.ledger.letters import letter, owed

WARNING = "GlassBox-Warning"

_ARCHIVE = {
    **downloads.content("application/zip"),
    "headers": {WARNING: {"description": "Present with `restricted`.", "schema": {"type": "string"}}},
}

routes = Routes("notices")


@routes.get("/v1/notices", STAFF, notices.DeadlinePage)
def list_notices(call: Call, query: Annotated[requests.DeadlineQuery, Query()]) -> Json:
    """List the decisions that are owed a notice, by deadline, so the overdue come first."""
    return search.notices(call.ledger, **vars(query))


@routes.get("/v1/decisions/{decision_id}/notices", STAFF, notices.NoticesOwed)
def list_notices_owed(call: Call, decision_id: str) -> Json:
    """Say who is owed which letter, and whether it was sent; or why no one is."""
    file = call.ledger.file(decision_id)
    people = decisions.application_of(call.ledger, file).applicants
    due, why_none = lifecycle.notice_due(file), []
    try:
        kinds = owed(call.ledger, file)
    except Conflict as error:
        kinds, why_none = {}, [problem._asdict() for problem in error.problems]
    return {
        "items": [views.addressee(file, index, people[index].name, kind) for index, kind in kinds.items()],
        "why_none": why_none,
        "notice_due": due and due.isoformat(),
        "overdue": due is not None and due < call.ledger.clock().date(),
        "sample_lender": call.service.lender.sample,
    }


@routes.get("/v1/decisions/{decision_id}/notice", STAFF, notices.Letter, responses=letters.RESPONSES)
def get_notice(call: Call, decision_id: str, query: Annotated[requests.NoticeQuery, Query()]) -> Response:
    """Get one applicant's letter: the one that was sent, or else the one to send. Nothing is recorded."""
    file = call.ledger.file(decision_id)
    try:
        written = letter(call.ledger, file, call.service.lender, query.applicant, query.date)
    except Conflict as error:
        due = lifecycle.notice_due(file)
        raise Conflict(*error.problems, *([Problem("notice", f"is due by {due}")] if due else [])) from None
    return letters.respond(call, written, file.id, query.format)


@routes.get("/v1/decisions/{decision_id}/events", STAFF, notices.LoanEvents)
def list_loan_events(call: Call, decision_id: str) -> Json:
    """List what has happened since the decision, and what could happen next."""
    file = call.ledger.file(decision_id)
    open_until, kinds = lifecycle.offer_open_until(file), map(Kind, get_args(notices.EventType))
    return {
        "items": list(map(views.event, file.events)),
        "possible": [kind.value for kind in kinds if events.could_happen(call.ledger, file, kind)],
        "offer_open_until": open_until and open_until.isoformat(),
    }


@routes.post(
    "/v1/decisions/{decision_id}/events", LENDER | UNDERWRITER, files.StoredDecision, status_code=201
)
def record_event(call: Call, decision_id: str, body: requests.EventRequest) -> Json:
    """Record something that has happened to the loan. The answer is the decision as it now stands."""
    return views.decision(
        events.record(call.ledger, decision_id, body.event(), call.service.lender, call.actor)
    )


@routes.get(
    "/v1/decisions/{decision_id}/evidence", STAFF, response_class=Response, responses={200: _ARCHIVE, 409: {}}
)
def get_evidence(call: Call, decision_id: str, query: Annotated[requests.EvidenceQuery, Query()]) -> Response:
    """Download the signed archive. It holds every applicant's data, so it is not for an applicant."""
    if query.restricted:
        require(call.caller, COMPLIANCE)
    file = call.ledger.file(decision_id)
    content = evidence.export(call.ledger, file, call.service.lender, call.actor, restricted=query.restricted)
    name = f"evidence-{file.id}{'-restricted' * query.restricted}.zip"
    headers = downloads.attachment(name) | ({WARNING: PRIVILEGE} if query.restricted else {})
    return Response(content, headers=headers, media_type="application/zip")
