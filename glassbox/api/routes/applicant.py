"""An applicant's link. INVARIANT: its routes take no id, so the token alone says whose file they open."""

from typing import Annotated

from fastapi import Query, Response

from glassbox.api import letters
from glassbox.api.access import APPLICANT, LENDER, UNDERWRITER
from glassbox.api.models import requests
from glassbox.api.models.applicant import ApplicantRecheck, ApplicantRequest, ApplicantView
from glassbox.api.models.files import Link
from glassbox.api.models.notices import Letter
from glassbox.api.routing import Call, Routes
from glassbox.ledger import applicants, queue
from glassbox.ledger.chain import Json
from glassbox.notices.lender import Lender

routes = Routes("applicant")


@routes.post("/v1/decisions/{decision_id}/links", LENDER | UNDERWRITER, Link, status_code=201)
def create_link(call: Call, decision_id: str, body: requests.LinkRequest) -> Json:
    """Make an expiring token with which one applicant can see this decision."""
    return applicants.issue_link(call.ledger, decision_id, body.applicant, body.days, call.actor)


@routes.delete("/v1/decisions/{decision_id}/links", LENDER | UNDERWRITER, status_code=204)
def revoke_links(call: Call, decision_id: str) -> None:
    """Revoke every link to this decision."""
    applicants.revoke_links(call.ledger, decision_id, call.actor)


@routes.get("/v1/applicant", APPLICANT, ApplicantView)
def applicant_view(call: Call, query: Annotated[requests.ApplicantQuery, Query()]) -> Json:
    """Read one's own decision, its plans, and the facts that it rests on."""
    return applicants.view(call.ledger, _visit(call), query.rule_out, _sender(call))


@routes.get("/v1/applicant/notice", APPLICANT, Letter, responses=letters.RESPONSES)
def applicant_notice(call: Call, query: Annotated[requests.LetterQuery, Query()]) -> Response:
    """Get one's own letter, if one's consent to electronic notices is on record."""
    visit = _visit(call)
    letter = applicants.own_letter(call.ledger, visit, _sender(call))
    return letters.respond(call, letter, visit.file.id, query.format)


@routes.post("/v1/applicant/recheck", APPLICANT, ApplicantRecheck)
def applicant_recheck(call: Call, body: requests.PlanRequest) -> Json:
    """Try one of the plans. Nothing is stored."""
    return applicants.recheck(call.ledger, _visit(call), body.plan, body.rule_out)


@routes.post("/v1/applicant/disputes", APPLICANT, ApplicantRequest, status_code=201)
def applicant_dispute(call: Call, body: requests.DisputeRequest) -> Json:
    """Say that one of the facts is wrong."""
    _, file, applicant = _visit(call)
    return applicants.request(
        queue.dispute(call.ledger, file.id, body.fact, body.message, call.actor, applicant)
    )


@routes.post("/v1/applicant/appeals", APPLICANT, ApplicantRequest, status_code=201)
def applicant_appeal(call: Call, body: requests.AppealRequest) -> Json:
    """Ask for a person to look at the decision."""
    _, file, applicant = _visit(call)
    return applicants.request(queue.appeal(call.ledger, file.id, body.message, call.actor, applicant))


def _sender(call: Call) -> Lender | None:
    """A real applicant is never given a letter from an invented lender."""
    lender = call.service.lender
    return None if lender.sample and not call.service.demo else lender


def _visit(call: Call) -> applicants.Visit:
    assert call.caller.visit is not None
    return call.caller.visit
