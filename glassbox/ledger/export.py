"""An examiner's table: one row an application, and no restricted fact."""

from collections.abc import Iterator
from datetime import date, datetime

import sqlalchemy as sa

from glassbox.domain.errors import Problem
from glassbox.ledger import indexes, lifecycle, tables
from glassbox.ledger.chain import Json
from glassbox.ledger.errors import Refused
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger, file_of, histories, load_file

_TERMS = ("amount", "annual_rate", "term_months", "payment")
_DISCLOSED = ("apr", "amount_financed")
COLUMNS = (
    *("decision_id", "application_id", "received", "decided_at", "replaces", "followed_by"),
    *("policy", "policy_version"),
    *("automatic_outcome", "standing_outcome", *_TERMS, "reason_codes", "reasons"),
    *("officer", "second_approver", "ruled_at", "ruling_reason", "ruling_pending"),
    *("reviews", "review_opened_at", "review_closed_at", "review_hours"),
    *("digest", "shadow", "shadow_outcome"),
    *(*_DISCLOSED, "conditions", *(f"counteroffer_{term}" for term in _TERMS)),
    *("status", "notice_due", "notice_sent"),
)

_PAGE = 500
_D, _NEXT = tables.decisions.c, tables.decisions.alias("next").c
_CORRECTED = sa.exists().where(_NEXT.id == _D.superseded_by, _NEXT.received == _D.received)


def rows(ledger: Ledger, first: date | None = None, last: date | None = None) -> Iterator[Json]:
    """Give the applications received from `first` to `last`, both included, by date and from one snapshot.

    A corrected application stands once, as its latest decision. One who came back on another day made a new
    application, which must not hide the old one's denial. Close the iterator if you leave it early.
    """
    first, last = first or date.min, last or date.max
    if first > last:
        raise Refused(Problem("from", "is later than `to`"))
    return _rows(ledger, first.isoformat(), last.isoformat())


def _rows(ledger: Ledger, first: str, last: str) -> Iterator[Json]:
    latest = sa.select(_D.received, _D.seq, _D.id).where(~_CORRECTED)
    latest = latest.where(_D.received <= last).order_by(_D.received, _D.seq).limit(_PAGE)
    after = (first, 0)
    with ledger.database.reading(snapshot=True) as connection:
        while page := connection.execute(latest.where(sa.tuple_(_D.received, _D.seq) > after)).all():
            records = histories(connection, [found.id for found in page])
            for found in page:
                yield _row(_versions(connection, file_of(records[found.id])))
            after = (page[-1].received, page[-1].seq)


def _versions(connection: sa.Connection, latest: LoanFile) -> list[LoanFile]:
    """Return one application's decisions, oldest first."""
    files = [latest]
    while earlier_id := files[0].decided.body["supersedes"]:
        earlier = load_file(connection, earlier_id)
        if earlier.decision["received"] != files[0].decision["received"]:
            break
        files.insert(0, earlier)
    return files


def _row(files: list[LoanFile]) -> Json:
    *earlier, file = files
    decision, standing, ruling = file.decision, file.standing, file.ruling
    offer, sent = decision["counteroffer"], lifecycle.notices_sent(file)
    return {
        "decision_id": file.id,
        "application_id": decision["application_id"],
        "received": decision["received"],
        "decided_at": file.decided.at,
        "replaces": [replaced.id for replaced in earlier],
        "followed_by": file.superseded_by,
        "policy": decision["policy"]["name"],
        "policy_version": decision["policy"]["version"],
        "automatic_outcome": decision["outcome"],
        "standing_outcome": standing["outcome"],
        **{term: standing["terms"][term] for term in _TERMS},
        "reason_codes": [reason["code"] for reason in standing["reasons"]],
        "reasons": [reason["text"] for reason in standing["reasons"]],
        "officer": ruling and ruling.officer,
        "second_approver": ruling and ruling.second and ruling.second["by"],
        "ruled_at": ruling and ruling.at,
        "ruling_reason": ruling and ruling.reason,
        "ruling_pending": file.pending is not None,
        **_review_times(files),
        "digest": decision["digest"],
        "shadow": file.shadow_outcome is not None,
        "shadow_outcome": file.shadow_outcome,
        **{term: standing["terms"].get(term) for term in _DISCLOSED},
        "conditions": [condition["text"] for condition in standing["conditions"]],
        **{f"counteroffer_{term}": offer and offer["terms"][term] for term in _TERMS},
        **indexes.progress(file),
        "notice_sent": min((notice.body["date"] for notice in sent), default=None),
    }


def _review_times(files: list[LoanFile]) -> Json:
    """Count the reviews of replaced decisions too: a dispute is often what led to the correction."""
    reviews = [review for file in files for review in file.reviews.values()]
    closed = [(review.opened_at, review.closed_at) for review in reviews if review.closed_at]
    done = bool(reviews) and len(closed) == len(reviews)
    seconds = sum((datetime.fromisoformat(b) - datetime.fromisoformat(a)).total_seconds() for a, b in closed)
    return {
        "reviews": len(reviews),
        "review_opened_at": min((review.opened_at for review in reviews), default=None),
        "review_closed_at": max(at for _, at in closed) if done else None,
        "review_hours": round(seconds / 3600, 2) if done else None,
    }
