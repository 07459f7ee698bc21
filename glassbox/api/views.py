"""A loan file as staff see it. INVARIANT: a view is built up key by key, so nothing new leaks into one."""

from datetime import date

from glassbox.ledger import lifecycle
from glassbox.ledger.chain import Json, Record
from glassbox.ledger.loan_file import LoanFile, Review
from glassbox.ledger.search import is_overdue

_RULING = (
    *("id", "at", "officer", "review_id", "outcome", "direction"),
    *("terms", "reasons", "conditions", "rules", "reason", "state", "second"),
)
_REVIEW = (
    *("id", "kind", "state", "due", "opened_at", "closed_at", "claimed_by"),
    *("opened_by", "fact", "applicant", "has_message", "resolution"),
)


def decision(file: LoanFile) -> Json:
    """INVARIANT: nothing here depends on the clock, so that a retry gets the very same answer."""
    due = lifecycle.notice_due(file)
    return {
        "id": file.id,
        **file.decision,
        "decided_at": file.decided.at,
        "supersedes": file.decided.body["supersedes"],
        "superseded_by": file.superseded_by,
        "shadow_outcome": file.shadow_outcome,
        "standing": file.standing,
        "rulings": [_some(ruling, _RULING) for ruling in file.rulings.values()],
        "reviews": [_some(review, _REVIEW) for review in file.reviews.values()],
        "documents": list(map(document, file.documents.values())),
        "status": lifecycle.status(file),
        "notice_due": due and due.isoformat(),
        "events": list(map(event, file.events)),
        "open_conditions": lifecycle.open_conditions(file),
    }


def event(record: Record) -> Json:
    body = record.body
    return {
        "type": record.kind,
        "date": body["date"],
        "recorded_at": record.at,
        "recorded_by": record.actor,
        "applicants": [body["applicant"]] if "applicant" in body else body.get("applicants"),
        **{key: body.get(key) for key in ("method", "kept", "reply_by", "condition")},
    }


def addressee(file: LoanFile, applicant: int, name: str | None, notice: str) -> Json:
    theirs = [sent for sent in lifecycle.notices_sent(file) if applicant in sent.body["applicants"]]
    return {
        "applicant": applicant,
        "name": name,
        "notice": notice,
        "consented": lifecycle.has_consented(file, applicant),
        "sent": event(theirs[-1]) if theirs else None,
    }


def case(file: LoanFile, review: Review, today: date) -> Json:
    return _some(review, _REVIEW) | {
        "decision_id": file.id,
        "application_id": file.decision["application_id"],
        "amount": file.standing["terms"]["amount"],
        "overdue": is_overdue(review.due, review.closed_at, today),
        "standing": file.standing,
        "pending_ruling": file.pending and _some(file.pending, _RULING),
    }


def document(added: Record) -> Json:
    return {
        "id": added.body["id"],
        "bytes": added.body["bytes"],
        "added_at": added.at,
        "added_by": added.actor,
    }


def hold(placed: Record) -> Json:
    body = placed.body
    return {"id": body["id"], "reason": body["reason"], "placed_at": placed.at, "placed_by": placed.actor}


def _some(holder: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(holder, name) for name in names}
