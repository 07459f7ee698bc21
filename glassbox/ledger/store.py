"""An open ledger: reading a loan file, adding to it, and opening its vault."""

import json
import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from glassbox.domain.errors import GlassboxError, Problem
from glassbox.ledger import indexes, tables
from glassbox.ledger.batches import Batches
from glassbox.ledger.chain import Contents, Json, Kind, Record, Writer, head_mac, to_json, unpack
from glassbox.ledger.database import Database
from glassbox.ledger.errors import LedgerError, NotFound, Purged, no_ledger
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.secret import Secret, find_secret

_ID = re.compile(r"[a-z]{3}_[0-9a-f]{24}")
_R = tables.records.c
_FILED = (
    sa.select(_R.seq, _R.at, _R.kind, _R.subject, _R.actor, _R.body)
    .where(_R.kind != Kind.RESTRICTED_READ.value)
    .order_by(_R.subject, _R.seq)
)
_HISTORY = _FILED.where(_R.subject == sa.bindparam("id"))
_HISTORIES = _FILED.where(_R.subject.in_(sa.bindparam("ids", expanding=True)))


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(12)}"


def is_id(given: object) -> bool:
    return isinstance(given, str) and bool(_ID.fullmatch(given))


def checked_id(given: str, noun: str) -> str:
    if not is_id(given):
        raise not_found(noun)
    return given


def not_found(noun: str) -> NotFound:
    return NotFound(Problem("", f"there is no such {noun}"))


class Ledger:
    """Threads may share one, and any number of processes may have the same ledger open."""

    def __init__(self, url: str, *, create: bool = False, secret: Secret | None = None) -> None:
        self.clock: Callable[[], datetime] = lambda: datetime.now(UTC)
        self.database = Database(url, create=create)
        self.batches = Batches(self.writing)
        try:
            self.id, self.secret = self._open(create, secret)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.database.engine.dispose()

    @contextmanager
    def writing(self) -> Iterator[Writer]:
        with self.database.writing() as connection:
            yield (writer := Writer(connection, self.secret, self.clock()))
            writer.move_head()

    def file(self, decision_id: str) -> LoanFile:
        with self.database.reading() as connection:
            return load_file(connection, decision_id)

    @contextmanager
    def amending(self, decision_id: str, actor: str) -> Iterator["Amendment"]:
        """INVARIANT: no one else writes between the reading of this file and the commit of what is added."""
        with self.writing() as writer:
            yield Amendment(writer, self.secret, load_file(writer.connection, decision_id), actor)

    def annex(self, seq: int) -> Json:
        with self.database.reading() as connection:
            packed = connection.scalar(sa.select(_R.annex).where(_R.seq == seq))
        if packed is None:
            raise _purged()
        annex: Json = unpack(packed)
        return annex

    def unseal(self, entries: Sequence[tuple[str, int]], actor: str, what: str) -> list[bytes]:
        """Open vault entries, each given as its decision's id and its record's number.

        INVARIANT: this is the only way to what is sealed, and each read is committed before it is answered.
        """
        opened = []
        with self.writing() as writer:
            for decision_id, seq in entries:
                sealed = writer.connection.scalar(
                    sa.select(tables.vault.c.sealed).where(tables.vault.c.seq == seq)
                )
                if sealed is None:
                    raise _purged()
                opened.append(self.secret.unseal(sealed, decision_id))
                writer.append(Kind.RESTRICTED_READ, decision_id, actor, {"what": what, "record": seq})
        return opened

    def _open(self, create: bool, secret: Secret | None) -> tuple[str, Secret]:
        with self.database.reading() as connection:
            found = self.database.format(connection)
        if found is None and not create:
            raise no_ledger("--db")
        if found != tables.FORMAT:
            with self.database.writing() as connection:
                is_new = self.database.format(connection) is None
                self.database.upgrade(connection)
                if is_new:
                    _begin_chain(connection, secret)
                _fill_in_progress(connection)
        with self.database.reading() as connection:
            head = connection.execute(sa.select(tables.head)).first()
        if head is None:
            raise LedgerError(Problem("ledger", "has lost its head row", "restore it from a backup"))
        secret = secret or find_secret(head.ledger_id, create=False)
        if secret.fingerprint != head.fingerprint:
            fix = "check GLASSBOX_SECRET and GLASSBOX_SECRET_FILE"
            raise LedgerError(Problem("secret", "is not the one that this ledger was made with", fix))
        return head.ledger_id, secret


class Amendment:
    """One person's additions to one loan file, inside the open transaction."""

    def __init__(self, writer: Writer, secret: Secret, file: LoanFile, actor: str) -> None:
        self.writer, self.file, self.actor, self._secret = writer, file, actor, secret

    def add(self, kind: Kind, body: Json, *, annex: bytes | None = None, seal: bytes | None = None) -> None:
        sealed = None if seal is None else self._secret.seal(seal, self.file.id)
        contents = Contents(to_json(body), annex, sealed)
        self.file.apply(self.writer.append(kind, self.file.id, self.actor, body, contents))
        indexes.remove(self.writer.connection, self.file.id)
        indexes.add(self.writer.connection, self.file)


def load_file(connection: sa.Connection, decision_id: str) -> LoanFile:
    return file_of(connection.execute(_HISTORY, {"id": checked_id(decision_id, "decision")}).all())


def histories(connection: sa.Connection, decision_ids: Sequence[str]) -> dict[str, list[Any]]:
    """Fetch many decisions' records in one query, each list ready for `file_of`."""
    found = defaultdict(list)
    for row in connection.execute(_HISTORIES, {"ids": decision_ids}).all():
        found[row.subject].append(row)
    return found


def file_of(rows: Sequence[Any]) -> LoanFile:
    if not rows:
        raise not_found("decision")
    if rows[0].body is None:
        raise _purged()
    return LoanFile.of(
        [Record(seq, at, kind, subject, by, json.loads(body)) for seq, at, kind, subject, by, body in rows]
    )


def _begin_chain(connection: sa.Connection, secret: Secret | None) -> None:
    ledger_id = new_id("led")
    secret = secret or find_secret(ledger_id, create=True)
    head = {"seq": 0, "hash": ledger_id, "mac": head_mac(secret, 0, ledger_id)}
    connection.execute(
        tables.head.insert(), {"ledger_id": ledger_id, "fingerprint": secret.fingerprint, **head}
    )


def _fill_in_progress(connection: sa.Connection) -> None:
    """Work out the columns that a ledger of format 1 lacked."""
    columns = tables.decisions.c
    update = tables.decisions.update().where(columns.id == sa.bindparam("decision_id"))
    for decision_id in connection.scalars(sa.select(columns.id).where(columns.status.is_(None))).all():
        # A damaged file must not keep the rest from opening. `ledger verify` names it.
        with suppress(GlassboxError, LookupError, TypeError, ValueError):
            progress = indexes.progress(load_file(connection, decision_id))
            connection.execute(update, {"decision_id": decision_id, **progress})


def _purged() -> Purged:
    return Purged(Problem("", "this decision was purged at the end of its retention period"))
