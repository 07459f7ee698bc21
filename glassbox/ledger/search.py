"""Lists, a page at a time. A cursor is the last row's place in an index, so a late page costs no more."""

import json
import re
from collections.abc import Sequence
from datetime import date
from typing import Any, TypeAlias

import sqlalchemy as sa

from glassbox.domain.errors import Problem
from glassbox.graph.schema import NodeType
from glassbox.ledger import tables
from glassbox.ledger.chain import Json, Kind, unpack
from glassbox.ledger.errors import Refused
from glassbox.ledger.indexes import searchable
from glassbox.ledger.loan_file import ReviewState
from glassbox.ledger.store import Ledger

Order: TypeAlias = Sequence[sa.ColumnElement[Any]]

_D, _V, _U, _R = tables.decisions.c, tables.reviews.c, tables.rulings.c, tables.records.c
_CLOSED = (ReviewState.RESOLVED, ReviewState.SUPERSEDED)
_FOR_COMPLIANCE = (
    *(Kind.RESTRICTED_READ, Kind.KEY_CREATED, Kind.KEY_REVOKED),
    *(Kind.HOLD_PLACED, Kind.HOLD_LIFTED),
)


def decisions(
    ledger: Ledger,
    *,
    limit: int,
    cursor: str | None = None,
    outcome: str | None = None,
    application_id: str | None = None,
    policy: str | None = None,
    received_from: date | None = None,
    received_to: date | None = None,
    shadow: bool | None = None,
    status: str | None = None,
) -> Json:
    broad: dict[sa.ColumnElement[Any], str | None] = {
        _D.standing: outcome,
        _D.policy: policy,
        _D.status: status,
    }
    if ledger.database.is_sqlite and (application_id is not None or received_from or received_to):
        # With no statistics, SQLite would take the index of a broad filter. An expression has none.
        broad = {column.concat(""): value for column, value in broad.items()}
    query = sa.select(
        *_D["seq", "id", "application_id", "received", "decided_at", "policy", "policy_version"],
        *_D["outcome", "finding", "amount", "shadow_outcome", "superseded_by", "status", "notice_due"],
        _D.standing.label("standing_outcome"),
    ).where(
        *_equal({_D.application_id: application_id, **broad}),
        *within(_D.received, received_from, received_to),
    )
    if shadow is not None:
        query = query.where(_D.shadow_outcome.is_not(None) if shadow else _D.shadow_outcome.is_(None))
    # In any other order, a range of days would have to be sorted whole for each page.
    order = [_D.received, _D.seq] if received_from or received_to else [_D.seq]
    page = _page(ledger, query, order, cursor, limit, descending=True)
    for item in page["items"]:
        item["policy"] = {"name": item["policy"], "version": item.pop("policy_version")}
        del item["seq"]
    return page


def reviews(
    ledger: Ledger,
    *,
    limit: int,
    cursor: str | None = None,
    state: str | None = None,
    kind: str | None = None,
    claimed_by: str | None = None,
    overdue: bool | None = None,
) -> Json:
    today = ledger.clock().date()
    query = sa.select(
        *_V["id", "decision_id", "kind", "state", "due", "opened_at", "closed_at", "claimed_by"],
        *(_of_decision(column, _V.decision_id) for column in (_D.application_id, _D.amount)),
    ).where(
        _V.closed == (state in _CLOSED), *_equal({_V.state: state, _V.kind: kind, _V.claimed_by: claimed_by})
    )
    if overdue is not None:
        late = sa.and_(~_V.closed, _V.due < today.isoformat())
        query = query.where(late if overdue else ~late)
    page = _page(ledger, query, [_V.due, _V.id], cursor, limit)
    for item in page["items"]:
        item["overdue"] = is_overdue(item["due"], item["closed_at"], today)
    return page


def notices(ledger: Ledger, *, limit: int, cursor: str | None = None, overdue: bool | None = None) -> Json:
    """List the decisions that are owed a notice, the most pressing first."""
    today = ledger.clock().date().isoformat()
    query = sa.select(
        _D.id.label("decision_id"), *_D["seq", "application_id", "status", "notice_due", "amount"]
    )
    query = query.where(_D.notice_due.is_not(None))
    if overdue is not None:
        query = query.where(_D.notice_due < today if overdue else _D.notice_due >= today)
    page = _page(ledger, query, [_D.notice_due, _D.seq], cursor, limit)
    for item in page["items"]:
        item["overdue"] = item["notice_due"] < today
        del item["seq"]
    return page


def is_overdue(due: str, closed_at: str | None, today: date) -> bool:
    return closed_at is None and due < today.isoformat()


def rulings(ledger: Ledger, *, state: str, limit: int, cursor: str | None = None) -> Json:
    query = sa.select(
        *_U["id", "decision_id", "at", "officer", "direction", "rules", "state"],
        _of_decision(_D.application_id, _U.decision_id),
    ).where(*_equal({_U.state: state}))
    page = _page(ledger, query, [_U.at, _U.id], cursor, limit)
    for item in page["items"]:
        item["rules"] = json.loads(item["rules"])
    return page


def alerts(ledger: Ledger, actor: str, *, limit: int, cursor: str | None = None) -> Json:
    """Alerts are sealed, so this logs a read of each decision on the page."""
    query = sa.select(_D.seq, _D.id.label("decision_id"), _D.application_id, _D.decided_at)
    page = _page(ledger, query.where(_D.has_alerts == sa.true()), [_D.seq], cursor, limit, descending=True)
    if entries := [(item["decision_id"], item.pop("seq")) for item in page["items"]]:
        for item, opened in zip(page["items"], ledger.unseal(entries, actor, "alerts"), strict=True):
            found = (node for node in unpack(opened)["nodes"] if node["type"] == NodeType.ALERT)
            item["alerts"] = [{key: node[key] for key in ("basis", "fact", "text")} for node in found]
    return page


def events(ledger: Ledger, *, everything: bool, limit: int, cursor: str | None = None) -> Json:
    """INVARIANT: records commit in the order of their numbers, so one who polls can miss none."""
    read = sa.case((_R.kind == Kind.RESTRICTED_READ.value, _R.body)).label("what")
    query = sa.select(_R.seq, _R.at, _R.kind, _R.subject.label("decision_id"), _R.actor, read)
    if not everything:
        query = query.where(_R.kind.not_in([kind.value for kind in _FOR_COMPLIANCE]))
    page = _page(ledger, query, [_R.seq], cursor, limit)
    for item in (items := page["items"]):
        item["what"] = item["what"] and json.loads(item["what"])["what"]
    reached = str(items[-1]["seq"]) if items else cursor or "0"
    return {"items": items, "next_cursor": reached, "has_more": page["next_cursor"] is not None}


def first_decisions(ledger: Ledger, count: int) -> list[str]:
    with ledger.database.reading() as connection:
        return list(connection.scalars(sa.select(_D.id).order_by(_D.seq).limit(count)))


def last_seq(ledger: Ledger) -> int:
    with ledger.database.reading() as connection:
        seq: int = connection.execute(sa.select(tables.head.c.seq)).scalar_one()
    return seq


def within(column: sa.ColumnElement[str], first: date | None, last: date | None) -> list[Any]:
    """Keep a column of days between two days, each of which is included and may be left open."""
    return [
        *([column >= first.isoformat()] if first else []),
        *([column <= last.isoformat()] if last else []),
    ]


def _equal(wanted: dict[sa.ColumnElement[Any], str | None]) -> list[Any]:
    return [column == searchable(value) for column, value in wanted.items() if value is not None]


def _of_decision(column: sa.ColumnElement[Any], decision_id: sa.ColumnElement[str]) -> sa.Label[Any]:
    return sa.select(column).where(_D.id == decision_id).scalar_subquery().label(column.name)


def _page(
    ledger: Ledger, query: Any, order: Order, cursor: str | None, limit: int, *, descending: bool = False
) -> Json:
    if cursor is not None:
        place, last = sa.tuple_(*order), sa.tuple_(*_read_cursor(cursor, order))
        query = query.where(place < last if descending else place > last)
    query = query.order_by(*(column.desc() if descending else column for column in order)).limit(limit + 1)
    with ledger.database.reading() as connection:
        rows = [dict(row) for row in connection.execute(query).mappings()]
    following = "~".join(str(rows[limit - 1][column.name]) for column in order) if rows[limit:] else None
    return {"items": rows[:limit], "next_cursor": following}


def _read_cursor(cursor: str, order: Order) -> list[Any]:
    shape = "~".join(r"(\d{1,18})" if column.name == "seq" else r"([\w:.-]+)" for column in order)
    if not (parts := re.fullmatch(shape, cursor, re.ASCII)):
        raise Refused(Problem("cursor", "is not from this list", "send `next_cursor` with the same filters"))
    return [
        sa.literal(int(part) if column.name == "seq" else part, column.type)
        for column, part in zip(order, parts.groups(), strict=True)
    ]
