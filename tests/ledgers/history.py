"""An invented history that holds every kind of record, and the small tools that the ledger's tests share."""

import json
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path
from types import SimpleNamespace

import sqlalchemy as sa

import glassbox
from glassbox.domain.narration import Speaker
from glassbox.ledger import (
    applicants,
    decisions,
    documents,
    events,
    keys,
    passages,
    policies,
    queue,
    readings,
    retention,
    rulings,
    tables,
)
from glassbox.ledger.chain import Kind
from glassbox.ledger.rulings import Choice
from glassbox.notices.lender import load_lender
from glassbox.policies.loading import parse_policy
from glassbox.readers.workers import Workers
from tests.drawn import STUB, pdf
from tests.narrators import Narrator

SAMPLES = Path(glassbox.__file__).parent / "samples"
# The ledger keeps no letter of a profile that says it is a sample.
LENDER = load_lender("sample")._replace(sample=False)


def set_clock(ledger, moment):
    ledger.clock = lambda: datetime.fromisoformat(moment).replace(tzinfo=UTC)


def submit(
    ledger, name, *, policy=None, supersedes=None, shadow_outcome=None, idempotency_key=None, **changes
):
    """Decide a sample application. Unless `changes` say otherwise, it is received today."""
    application = json.loads((SAMPLES / f"{name}.json").read_text())
    del application["received"]
    sent = decisions.Submission(application | changes, policy, supersedes, shadow_outcome)
    return decisions.submit(ledger, sent, "Lee", default_policy="demo", idempotency_key=idempotency_key)[0]


def ask_for_second_approvers(ledger):
    text = glassbox.load_policy("demo").text.replace("version: 1", "version: 2", 1)
    policies.publish(ledger, parse_policy(f"{text}\nsecond_approver: [to_deny]\n", "demo"), [], None, "Cy")


def propose_denial(ledger, file):
    choice = Choice("deny", "The employer has closed", own_reasons={"unverified_employment": "Called twice"})
    return rulings.override(ledger, file.id, choice, "Uma").pending


def publish_starter(ledger):
    policies.publish(ledger, glassbox.load_policy("personal-loan"), [], None, "Cy")


def submit_for_an_offer(ledger, **changes):
    """Sam asks for $6,000, and `personal-loan` offers $5,303 over a longer term."""
    loan = {"amount": 6_000, "term_months": 36}
    return submit(ledger, "sam", policy="personal-loan", loan=loan, **changes)


def happen(ledger, file, kind, day=None, lender=LENDER, **details):
    """Record an event, of today unless `day` is given."""
    day = date.fromisoformat(day) if day else ledger.clock().date()
    return events.record(ledger, file.id, events.Event(Kind(kind), day, **details), lender, "Lee")


def sql(ledger, statement, **values):
    """Go behind the ledger's back, as anyone with the database's password could."""
    with ledger.database.writing() as connection:
        result = connection.execute(sa.text(statement), values)
        return result.all() if result.returns_rows else result.rowcount


def contents(ledger):
    with ledger.database.reading() as connection:
        return {
            name: connection.execute(sa.select(table).order_by(*table.primary_key)).all()
            for name, table in tables.metadata.tables.items()
        }


def fill(ledger):
    """Add to a ledger that has `demo` published: five decisions, of which the first is purged."""
    set_clock(ledger, "2022-01-10T09:00")
    purged = submit(ledger, "riley")

    set_clock(ledger, "2025-03-03T09:00")
    list(retention.purge(ledger, "Cy"))
    key = keys.create(ledger, keys.StaffRole.COMPLIANCE, "Cy", "Cy")
    keys.revoke(ledger, keys.create(ledger, keys.StaffRole.LENDER, "Lee", "Cy")[:28], "Cy")
    ask_for_second_approvers(ledger)

    referred = submit(ledger, "avery", idempotency_key="first try")
    [review_id] = referred.reviews
    queue.claim(ledger, review_id, "Una")
    queue.release(ledger, review_id, "Una")
    set_clock(ledger, "2025-03-04T10:30")
    queue.resolve(ledger, review_id, Choice("approve", "Long and clean history with us"), "Uma")

    denied = submit(ledger, "sam")
    applicants.issue_link(ledger, denied.id, 0, 30, "Lee")
    applicants.revoke_links(ledger, denied.id, "Lee")
    appeal = queue.appeal(ledger, denied.id, "I have paid off my cards", "applicant 1", 0)
    set_clock(ledger, "2025-03-05T10:30")
    queue.resolve(ledger, appeal.id, Choice("unchanged", "Asked for a new application"), "Uma")
    corrected = submit(ledger, "sam", supersedes=denied.id, debts=[])
    token = applicants.issue_link(ledger, corrected.id, 0, 30, "Lee")["token"]

    overridden = submit(ledger, "maria")
    _, document = documents.add(
        ledger, overridden.id, documents.Document("stub.txt", b"Invented pay stub"), "Lee"
    )
    passages.audited(ledger, overridden, Speaker("collateral"), Narrator(), "Lee")
    decisions.restricted_part(ledger, overridden, "Cy", "graph")
    for agree in (False, True):
        rulings.second(
            ledger, overridden.id, propose_denial(ledger, overridden).id, "Una", "Checked", agree=agree
        )
    retention.lift_hold(
        ledger, overridden.id, retention.place_hold(ledger, overridden.id, "Exam", "Cy")[1], "Cy"
    )

    files = {"purged": purged, "referred": referred, "denied": denied, "corrected": corrected}
    ids = {name: file.id for name, file in (files | {"overridden": overridden}).items()}
    return SimpleNamespace(**ids, key=key, token=token, document=document)


def follow_loans(ledger):
    """Add four more decisions, which between them have every later event."""
    set_clock(ledger, "2025-03-05T11:00")
    publish_starter(ledger)
    funded, expired = submit(ledger, "casey", policy="personal-loan"), submit_for_an_offer(ledger)
    closed, withdrawn = submit(ledger, "casey"), submit_for_an_offer(ledger)
    for kind in ("completed", "consent_given"):
        happen(ledger, funded, kind)
    happen(ledger, funded, "notice_sent", method=events.Method.LINK)
    for kind in ("consent_withdrawn", "condition_cleared", "funded"):
        happen(ledger, funded, kind)
    for file in (expired, closed, withdrawn):
        happen(ledger, file, "notice_sent")
    for kind in ("counteroffer_accepted", "withdrawn"):
        happen(ledger, withdrawn, kind)

    set_clock(ledger, "2025-04-07T09:00")
    happen(ledger, expired, "expired")
    happen(ledger, closed, "closed_incomplete")
    return {"funded": funded.id, "expired": expired.id, "closed": closed.id, "withdrawn": withdrawn.id}


def read_papers(ledger):
    """Decide with an upload that is someone else's, so that a reading and a discrepancy are on record."""
    stub = documents.Document("stub.pdf", pdf(STUB))
    file, _ = documents.add(ledger, submit(ledger, "casey").id, stub, "Lee")
    with closing(Workers()) as workers:
        readings.decide_again(ledger, workers, file, "Lee")
