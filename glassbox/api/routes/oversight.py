"""Watching the whole: alerts, events, reports, the examiner's export and legal holds."""

from typing import Annotated

from fastapi import Query, Response

from glassbox.api import downloads, views
from glassbox.api.access import COMPLIANCE, STAFF, UNDERWRITER
from glassbox.api.models import oversight, requests
from glassbox.api.models.base import Paging
from glassbox.api.routing import Call, Routes
from glassbox.ledger import export, reports, retention, search
from glassbox.ledger.chain import Json

_CSV = downloads.content("text/csv")

routes = Routes("oversight")


@routes.get("/v1/alerts", COMPLIANCE, oversight.AlertPage)
def list_alerts(call: Call, query: Annotated[Paging, Query()]) -> Json:
    """List the decisions that raised alerts, newest first. The read of each is logged."""
    return search.alerts(call.ledger, call.actor, **vars(query))


@routes.get("/v1/events", STAFF, oversight.EventPage)
def list_events(call: Call, query: Annotated[Paging, Query()]) -> Json:
    """Follow the ledger, oldest first. Only compliance sees restricted reads, keys and holds."""
    return search.events(call.ledger, everything=bool(call.caller.roles & COMPLIANCE), **vars(query))


@routes.get(
    "/v1/reports/exceptions",
    UNDERWRITER | COMPLIANCE,
    oversight.ExceptionReport,
    responses={200: _CSV},
)
def get_exception_report(call: Call, query: Annotated[requests.ExceptionQuery, Query()]) -> Json | Response:
    """Count the rulings made in a period and applied, by officer, rule and direction."""
    report = reports.exceptions(call.ledger, query.first, query.last)
    if query.format == "csv":
        return downloads.spreadsheet("exceptions.csv", reports.EXCEPTION_COLUMNS, report["rows"])
    return report


@routes.get("/v1/reports/pilot", STAFF, oversight.PilotReport)
def get_pilot_report(call: Call, query: Annotated[requests.Period, Query()]) -> Json:
    """Measure the pilot, over the applications received in a period."""
    return reports.pilot(call.ledger, query.first, query.last)


@routes.get("/v1/export", COMPLIANCE, response_class=Response, responses={200: _CSV})
def export_applications(call: Call, query: Annotated[requests.Period, Query()]) -> Response:
    """Give an examiner one row for each application received in a period. It has no restricted fact."""
    rows = export.rows(call.ledger, query.first, query.last)
    return downloads.spreadsheet("applications.csv", export.COLUMNS, rows)


@routes.get("/v1/decisions/{decision_id}/holds", COMPLIANCE, oversight.HoldList)
def list_holds(call: Call, decision_id: str) -> Json:
    """List the legal holds in force on a decision."""
    return {"items": list(map(views.hold, call.ledger.file(decision_id).holds.values()))}


@routes.post("/v1/decisions/{decision_id}/holds", COMPLIANCE, oversight.Hold, status_code=201)
def place_hold(call: Call, decision_id: str, body: requests.HoldRequest) -> Json:
    """Keep an application from any purge."""
    file, hold_id = retention.place_hold(call.ledger, decision_id, body.reason, call.actor)
    return views.hold(file.holds[hold_id])


@routes.delete("/v1/decisions/{decision_id}/holds/{hold_id}", COMPLIANCE, status_code=204)
def lift_hold(call: Call, decision_id: str, hold_id: str) -> None:
    """Lift a legal hold."""
    retention.lift_hold(call.ledger, decision_id, hold_id, call.actor)
