"""The rows by which loan files are found. They are worked out from the records, and verified against them."""

import sqlalchemy as sa

from glassbox.domain.errors import printable
from glassbox.ledger import lifecycle, tables
from glassbox.ledger.chain import Json, canonical_json
from glassbox.ledger.loan_file import LoanFile

# Each index, with the column that holds the decision's id.
OWNERS = {
    tables.decisions: tables.decisions.c.id,
    tables.reviews: tables.reviews.c.decision_id,
    tables.rulings: tables.rulings.c.decision_id,
}
_INSERTS = {table: table.insert() for table in OWNERS}


def rows_of(file: LoanFile) -> dict[sa.Table, list[Json]]:
    decision, body, standing = file.decision, file.decided.body, file.standing
    row = {
        "seq": file.decided.seq,
        "id": file.id,
        "application_id": decision["application_id"] and searchable(decision["application_id"]),
        "received": decision["received"],
        "decided_at": file.decided.at,
        "policy": decision["policy"]["name"],
        "policy_version": decision["policy"]["version"],
        "outcome": decision["outcome"],
        "standing": standing["outcome"],
        "finding": decision["review"]["finding"],
        "amount": standing["terms"]["amount"],
        "superseded_by": file.superseded_by,
        **progress(file),
        **{key: body[key] for key in ("shadow_outcome", "origin", "has_alerts", "idempotency_key")},
    }
    reviews = [
        {"decision_id": file.id, "closed": review.closed_at is not None}
        | {
            key: getattr(review, key)
            for key in ("id", "kind", "due", "opened_at", "closed_at", "state", "claimed_by")
        }
        for review in file.reviews.values()
    ]
    rulings = [
        {"decision_id": file.id, "rules": canonical_json(ruling.rules)}
        | {key: getattr(ruling, key) for key in ("id", "at", "officer", "direction", "state")}
        for ruling in file.rulings.values()
    ]
    return {tables.decisions: [row], tables.reviews: reviews, tables.rulings: rulings}


def progress(file: LoanFile) -> Json:
    due = lifecycle.notice_due(file)
    return {"status": lifecycle.status(file).value, "notice_due": due and due.isoformat()}


def add(connection: sa.Connection, file: LoanFile) -> None:
    for table, rows in rows_of(file).items():
        if rows:
            connection.execute(_INSERTS[table], rows)


def remove(connection: sa.Connection, decision_id: str) -> None:
    for table, owner in OWNERS.items():
        connection.execute(table.delete().where(owner == decision_id))


def searchable(text: str) -> str:
    """PostgreSQL takes no NUL in text, and no long entry in an index."""
    return printable(text, 200)
