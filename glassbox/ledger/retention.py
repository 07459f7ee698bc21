"""Legal holds, and erasing an application once the law no longer asks that it be kept."""

import calendar
from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from glassbox.domain.errors import Problem
from glassbox.ledger import indexes, lifecycle, tables
from glassbox.ledger.chain import Kind, Writer, unpack
from glassbox.ledger.errors import Refused
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.rulings import required_reason
from glassbox.ledger.store import Ledger, load_file, new_id, not_found
from glassbox.notices.deadlines import DAYS_TO_NOTIFY, days_after

# 12 CFR 1002.12(b)(1): 25 months from the notice.
MIN_MONTHS = 25
MAX_MONTHS = 1_200

_PAGE = 500
_D, _R = tables.decisions.c, tables.records.c
_FAMILY = sa.select(_D.id).where(_D.origin == sa.bindparam("origin")).order_by(_D.seq)


class Obstacle(StrEnum):
    HOLD = "hold"
    PENDING_RULING = "pending_ruling"
    OPEN_REVIEW = "open_review"


class Expired(NamedTuple):
    """An application past its retention period: its decisions, oldest first, and what keeps it even so."""

    decision_ids: list[str]
    kept_for: Obstacle | None


def place_hold(ledger: Ledger, decision_id: str, reason: str, actor: str) -> tuple[LoanFile, str]:
    """Keep an application from any purge, and return the hold's id."""
    reason = required_reason(reason)
    with ledger.amending(decision_id, actor) as amendment:
        amendment.add(Kind.HOLD_PLACED, {"id": (hold_id := new_id("hld")), "reason": reason})
    return amendment.file, hold_id


def lift_hold(ledger: Ledger, decision_id: str, hold_id: str, actor: str) -> LoanFile:
    with ledger.amending(decision_id, actor) as amendment:
        if hold_id not in amendment.file.holds:
            raise not_found("hold on this decision")
        amendment.add(Kind.HOLD_LIFTED, {"id": hold_id})
    return amendment.file


def expired(ledger: Ledger, months: int = MIN_MONTHS) -> Iterator[Expired]:
    """Say what a purge would find, and change nothing."""
    for origin in _old_origins(ledger, months):
        with ledger.database.reading(snapshot=True) as connection:
            found = _examine(connection, origin, months, ledger.clock().date())
        if found:
            yield found


def purge(ledger: Ledger, actor: str, months: int = MIN_MONTHS) -> Iterator[Expired]:
    """Erase each expired application that nothing keeps, and give it once that is committed.

    INVARIANT: a decision goes together with its corrections, or none of them goes.
    """
    for origin in _old_origins(ledger, months):
        # Examined in the writer's turn, so that a hold placed a moment ago is seen.
        with ledger.writing() as writer:
            found = _examine(writer.connection, origin, months, writer.now.date())
            if found and not found.kept_for:
                for decision_id in found.decision_ids:
                    _erase(writer, decision_id, months, actor)
        if found:
            yield found


def scrub(ledger: Ledger) -> bool:
    """Rid SQLite's files of what was purged. Return false if a reader kept the log from being emptied.

    `secure_delete` is not enough: it misses the copies that a page keeps of cells that were moved off it.
    """
    with ledger.database.reading() as connection:
        connection.exec_driver_sql("VACUUM")
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()


def kept_until(start: date, months: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    if year > date.max.year:
        return date.max
    return date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))


def _old_origins(ledger: Ledger, months: int) -> Iterator[str]:
    """Give the first decision of each application that could be old enough."""
    if not MIN_MONTHS <= months <= MAX_MONTHS:
        why = f"12 CFR 1002.12(b) asks for {MIN_MONTHS} months from the notice"
        raise Refused(Problem("months", f"must be from {MIN_MONTHS} to {MAX_MONTHS:,}", why))
    # No month is shorter than 28 days.
    before = ledger.clock().date() - timedelta(days=28 * months)
    old = sa.select(_D.seq, _D.id).where(_D.id == _D.origin, _D.decided_at < before.isoformat())
    after = 0
    while True:
        with ledger.database.reading() as connection:
            page = connection.execute(old.where(_D.seq > after).order_by(_D.seq).limit(_PAGE)).all()
        if not page:
            return
        yield from (row.id for row in page)
        after = page[-1].seq


def _examine(connection: sa.Connection, origin: str, months: int, today: date) -> Expired | None:
    files = [load_file(connection, each) for each in connection.scalars(_FAMILY, {"origin": origin}).all()]
    if not files or any(today <= kept_until(_start(connection, file), months) for file in files):
        return None
    obstacles = {
        Obstacle.HOLD: any(file.holds for file in files),
        Obstacle.PENDING_RULING: any(file.pending for file in files),
        Obstacle.OPEN_REVIEW: any(file.open_reviews() for file in files),
    }
    return Expired([file.id for file in files], next(filter(obstacles.get, obstacles), None))


def _start(connection: sa.Connection, file: LoanFile) -> date:
    """Return the day to count from: that of the notice or any later event, or of the last payment."""
    annex = connection.execute(sa.select(_R.annex).where(_R.seq == file.decided.seq)).scalar_one()
    days = (file.last_changed[:10], file.decision["received"], unpack(annex)["application"].get("completed"))
    start = max([date.fromisoformat(max(filter(None, days))), *map(lifecycle.day_of, file.events)])
    if funded := file.events_of(Kind.FUNDED):
        return max(start, kept_until(lifecycle.day_of(funded[0]), file.standing["terms"]["term_months"]))
    # A notice that was never recorded is taken as sent on its last day.
    return start if lifecycle.is_notified(file) else days_after(start, DAYS_TO_NOTIFY)


def _erase(writer: Writer, decision_id: str, months: int, actor: str) -> None:
    about = _R.subject == decision_id
    writer.connection.execute(
        tables.vault.delete().where(tables.vault.c.seq.in_(sa.select(_R.seq).where(about)))
    )
    writer.connection.execute(tables.records.update().where(about).values(salt=None, body=None, annex=None))
    indexes.remove(writer.connection, decision_id)
    writer.append(Kind.PURGED, decision_id, actor, {"months": months})
