"""Uploads: keeping them, reading them, and deciding with them."""

import atexit
from typing import Annotated

from fastapi import Query, Response

from glassbox.api import downloads, views
from glassbox.api.access import COMPLIANCE, LENDER, STAFF, UNDERWRITER, require
from glassbox.api.models import documents as models
from glassbox.api.models import files, requests
from glassbox.api.routing import Call, Routes, reply
from glassbox.ledger import documents, readings
from glassbox.ledger.chain import Json
from glassbox.ledger.store import not_found
from glassbox.readers.documents import page_image
from glassbox.readers.upload import read_upload
from glassbox.readers.workers import Workers

_BYTES, _PNG = downloads.content("application/octet-stream"), downloads.content("image/png")
_ONE = "/v1/decisions/{decision_id}/documents/{document_id}"

routes = Routes("documents")
workers = Workers()
atexit.register(workers.close)


@routes.post(
    "/v1/decisions/{decision_id}/documents",
    LENDER | UNDERWRITER,
    files.Document,
    max_bytes=documents.MAX_BYTES,
    status_code=201,
    openapi_extra=downloads.UPLOAD,
)
def add_document(call: Call, decision_id: str, query: Annotated[requests.DocumentQuery, Query()]) -> Response:
    """Keep the request's body with a decision, encrypted. It is on disk before the reply, but unread."""
    document = documents.Document(query.name, call.content)
    file, document_id = documents.add(call.ledger, decision_id, document, call.actor)
    location = f"/v1/decisions/{file.id}/documents/{document_id}"
    return reply(views.document(file.documents[document_id]), 201, {"Location": location})


@routes.get("/v1/decisions/{decision_id}/documents", STAFF, models.FiledDocuments)
def list_documents(call: Call, decision_id: str) -> Json:
    """List the files of a decision and of those that it corrected."""
    file = call.ledger.file(decision_id)
    checked = file.decided.body.get("documents", ())
    return {
        "items": [
            views.document(added)
            | {"number": number, "decision_id": added.subject, "checked": added.body["id"] in checked}
            for number, added in enumerate(documents.of_application(call.ledger, file), 1)
        ]
    }


@routes.get(_ONE, UNDERWRITER | COMPLIANCE, response_class=Response, responses={200: _BYTES})
def get_document(call: Call, decision_id: str, document_id: str) -> Response:
    """Download a document. The read is logged."""
    name, content = documents.read(call.ledger, decision_id, document_id, call.actor)
    return Response(content, headers=downloads.attachment(name), media_type="application/octet-stream")


@routes.get(f"{_ONE}/reading", STAFF, models.FileReading)
def get_reading(
    call: Call, decision_id: str, document_id: str, query: Annotated[models.ReadingQuery, Query()]
) -> Json:
    """See what a file holds. The first call reads it, which for a scan takes some seconds a page."""
    if query.quotes:
        require(call.caller, UNDERWRITER | COMPLIANCE)
    if (added := call.ledger.file(decision_id).documents.get(document_id)) is None:
        raise not_found("document")
    return readings.shown(call.ledger, workers, added, call.actor, quotes=query.quotes)


@routes.get(
    f"{_ONE}/pages/{{page}}", UNDERWRITER | COMPLIANCE, response_class=Response, responses={200: _PNG}
)
def get_page(call: Call, decision_id: str, document_id: str, page: int) -> Response:
    """See a page, in the frame that a reading's `box` is measured in. The read is logged."""
    content = documents.read(call.ledger, decision_id, document_id, call.actor).content
    return Response(workers.run(page_image, content, page), media_type="image/png")


@routes.post(
    "/v1/decisions/{decision_id}/redecide", LENDER | UNDERWRITER, files.StoredDecision, status_code=201
)
def decide_with_documents(call: Call, decision_id: str) -> Response:
    """Check the application against its files, and make a new decision that supersedes this one."""
    file = readings.decide_again(call.ledger, workers, call.ledger.file(decision_id), call.actor)
    return reply(views.decision(file), 201, {"Location": f"/v1/decisions/{file.id}"})


@routes.post(
    "/v1/applications/read",
    LENDER,
    models.ReadApplication,
    max_bytes=documents.MAX_BYTES,
    openapi_extra=downloads.UPLOAD,
)
def read_application(call: Call, query: Annotated[requests.DocumentQuery, Query()]) -> Json:
    """Read MISMO 3.4, JSON, YAML or a table of one row as an application. Nothing is stored or decided."""
    application, totals, warnings = workers.run(read_upload, call.content, query.name)
    return {"application": application.to_dict(), "totals": totals, "warnings": list(warnings)}
