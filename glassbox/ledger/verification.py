"""Checking a whole ledger, in one snapshot and a page at a time.

INVARIANT: no stored value is trusted, not even for its type. Nothing is unsealed, and no finding quotes
what a record holds.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from glassbox.domain.errors import GlassboxError, Problem, printable
from glassbox.ledger import checkpoints, indexes, tables
from glassbox.ledger.chain import Contents, Json, Kind, head_mac, link
from glassbox.ledger.checkpoints import Checkpoint
from glassbox.ledger.store import Ledger, file_of, histories, is_id

# Told how many are done, and how many there are.
Progress = Callable[[int, int], None]

MAX_FINDINGS = 100

_PAGE = 100
_MANGLED = (
    *(GlassboxError, ArithmeticError, AttributeError, LookupError),
    *(RecursionError, TypeError, ValueError),
)
_R, _V, _LATER = tables.records.c, tables.vault.c, tables.records.alias("later").c

# Nothing can follow a purge, so a record was purged just if its decision's last record says so.
LAST_KIND = (
    sa.select(_LATER.kind)
    .where(_LATER.subject == _R.subject)
    .order_by(_LATER.seq.desc())
    .limit(1)
    .scalar_subquery()
    .label("last_kind")
)


def _as_stored(table: sa.Table) -> Any:
    """Select with no conversion, which would make SQLite's 2 pass for true."""
    return sa.select(*(sa.column(column.name) for column in table.c)).select_from(table)


_SEALED: Any = sa.select(sa.column("sealed")).select_from(tables.vault)
# A document can be large, so its entry in the vault is fetched alone, and not with the page.
_SMALL_SEALED = _SEALED.where(_V.seq == _R.seq, _R.kind != Kind.DOCUMENT_ADDED.value)
_ONE_SEALED = _SEALED.where(_V.seq == sa.bindparam("seq"))
_RECORDS = (
    _as_stored(tables.records)
    .add_columns(LAST_KIND, _SMALL_SEALED.scalar_subquery().label("sealed"))
    .order_by(_R.seq)
    .limit(_PAGE)
)
_OWNED = {
    table: _as_stored(table).where(owner.in_(sa.bindparam("ids", expanding=True)))
    for table, owner in indexes.OWNERS.items()
}


@dataclass
class Verification:
    """`findings` holds the first `MAX_FINDINGS` of the `found`. `purged` counts decisions."""

    ledger: str
    head: str
    records: int = 0
    decisions: int = 0
    purged: int = 0
    found: int = 0
    findings: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.found


def verify(
    ledger: Ledger, held: Mapping[str, Checkpoint] | None = None, progress: Progress | None = None
) -> Verification:
    """`held` gives earlier checkpoints, each under the name that a finding should call it by."""
    with ledger.database.reading(snapshot=True) as connection, any_bytes(connection):
        check = _Check(ledger, connection, held or {})
        if check.has_tables():
            check.run(progress)
    return check.result


def checkpoint(ledger: Ledger, progress: Progress | None = None) -> tuple[Verification, Checkpoint | None]:
    """Sign the head that was just verified. A chain that fails is not signed."""
    now, result = ledger.clock(), verify(ledger, progress=progress)
    if not result.ok:
        return result, None
    return result, checkpoints.sign(ledger.secret, ledger.id, result.records, result.head, now)


class _Check:
    def __init__(self, ledger: Ledger, connection: sa.Connection, held: Mapping[str, Checkpoint]) -> None:
        self.result = Verification(ledger.id, head=ledger.id)
        self._secret, self._connection, self._held = ledger.secret, connection, held
        self._seq = 0
        # The last record's hash as stored and as worked out. Taking either keeps one edit to one finding.
        self._previous = [ledger.id]
        self._hashes_at = dict.fromkeys(each.records for each in held.values()) | {0: ledger.id}
        self._keys: dict[str, Json] = {}
        self._policies: list[Json] = []
        # Of the decisions on the page in hand, by their ids.
        self._histories: dict[str, list[Any]] = {}
        self._indexed: dict[tuple[sa.Table, str], list[sa.RowMapping]] = {}

    def has_tables(self) -> bool:
        inspector = sa.inspect(self._connection)
        for name, table in tables.metadata.tables.items():
            if not inspector.has_table(name):
                self._find(f"table {name}", "is missing")
            elif lost := set(table.c.keys()) - {column["name"] for column in inspector.get_columns(name)}:
                self._find(f"table {name}", f"has lost its column `{min(lost)}`")
        return self.result.ok

    def run(self, progress: Progress | None) -> None:
        total = self._connection.execute(sa.select(sa.func.count()).select_from(tables.records)).scalar_one()
        query = _RECORDS
        while page := self._connection.execute(query).all():
            self._fetch_files(page)
            for row in page:
                self._record(row)
            query = _RECORDS.where(_R.seq > page[-1].seq)
            if progress:
                progress(self.result.records, total)
        self._head()
        self._checkpoints()
        self._strays()
        for table, rows in {tables.keys: self._keys.values(), tables.policies: self._policies}.items():
            self._compare(table, rows, self._connection.execute(_as_stored(table)).mappings())

    def _fetch_files(self, page: Sequence[Any]) -> None:
        ids = [row.subject for row in page if row.kind == Kind.DECIDED and is_id(row.subject)]
        self._histories, self._indexed = histories(self._connection, ids), defaultdict(list)
        for table, owner in indexes.OWNERS.items():
            for row in self._connection.execute(_OWNED[table], {"ids": ids}).mappings():
                self._indexed[table, row[owner.name]].append(row)

    def _record(self, row: Any) -> None:
        self.result.records += 1
        place = f"record {printable(row.seq)}" + (f" of {printable(row.subject)}" if row.subject else "")
        for step in (self._link, self._contents):
            try:
                fault = step(row)
            except _MANGLED:
                fault = "was edited, and cannot be read"
            if fault:
                self._find(place, fault)
                return
        try:
            self._fold(row)
        except _MANGLED:
            self._find(place, "cannot be set against the indexes, as a record that it needs is damaged")

    def _link(self, row: Any) -> str | None:
        if row.seq < 1:
            return "stands before the start of the chain"
        due, previous = self._seq + 1, self._previous
        self._seq, self._previous, self.result.head = row.seq, [row.hash], row.hash
        if row.seq in self._hashes_at:
            self._hashes_at[row.seq] = row.hash
        if row.seq > due:
            self._find(_span(due, row.seq - 1), "deleted")
            return None
        hashes = [
            link(p, row.seq, row.at, row.kind, row.subject, row.actor, row.commitment) for p in previous
        ]
        if row.hash in hashes:
            return None
        self._previous.append(hashes[0])
        return "does not match its hash: it was edited, or the record before it was replaced"

    def _contents(self, row: Any) -> str | None:
        sealed = row.sealed
        if row.kind == Kind.DOCUMENT_ADDED:
            sealed = self._connection.scalar(_ONE_SEALED, {"seq": row.seq})
        parts = (row.salt, row.body, row.annex, sealed)
        if row.last_kind == Kind.PURGED and row.kind != Kind.PURGED:
            return None if all(part is None for part in parts) else "was purged, yet holds contents"
        if row.salt is None or row.body is None:
            return "was emptied, and no purge is recorded"
        # An empty part hashes as an absent one does, and none is ever written.
        if not all(part is None or part for part in parts) or (
            Contents(row.body, row.annex, sealed).commitment(row.salt) != row.commitment
        ):
            return "does not match its commitment: its salt, body, annex or vault entry was changed"
        return None

    def _fold(self, row: Any) -> None:
        match row.kind:
            case Kind.DECIDED if row.body is None:
                self.result.purged += 1
            case Kind.DECIDED:
                self.result.decisions += 1
                for table, rows in indexes.rows_of(file_of(self._histories[row.subject])).items():
                    self._compare(table, rows, self._indexed[table, row.subject])
            case Kind.KEY_CREATED:
                key = json.loads(row.body)
                self._keys[key["id"]] = key | {"created_at": row.at, "revoked_at": None}
            case Kind.KEY_REVOKED:
                self._keys[json.loads(row.body)["id"]]["revoked_at"] = row.at
            case Kind.POLICY_PUBLISHED:
                body = json.loads(row.body) | {"seq": row.seq}
                self._policies.append({column.name: body[column.name] for column in tables.policies.c})

    def _compare(self, table: sa.Table, due: Iterable[Json], stored: Iterable[sa.RowMapping]) -> None:
        def name(row: Mapping[Any, Any]) -> object:
            return row["id"] if "id" in row else f"{row['name']} {row['version']!r}"

        unseen = {name(row): row for row in due}
        for row in stored:
            place = f"{table.name} row {printable(name(row), 120)}"
            if (wanted := unseen.pop(name(row), None)) is None:
                self._find(place, "is in no record")
            elif changed := [f"`{column}`" for column, value in wanted.items() if row[column] != value]:
                self._find(place, f"differs from the records in {', '.join(changed)}")
        for missing in unseen:
            self._find(f"{table.name} row {printable(missing, 120)}", "is missing")

    def _strays(self) -> None:
        """Find the rows that no record led to."""
        for table, owner in indexes.OWNERS.items():
            kept = sa.exists().where(_R.subject == owner, _R.body.is_not(None), _R.kind != Kind.PURGED.value)
            for row_id in self._connection.scalars(sa.select(table.c.id).where(~kept).limit(MAX_FINDINGS)):
                self._find(f"{table.name} row {printable(row_id)}", "belongs to no decision that is kept")
        unchained = sa.select(_V.seq).where(~sa.exists().where(_R.seq == _V.seq))
        for seq in self._connection.scalars(unchained.limit(MAX_FINDINGS)):
            self._find(f"vault row {printable(seq)}", "belongs to no record")

    def _head(self) -> None:
        heads = self._connection.execute(_as_stored(tables.head).limit(2)).all()
        if len(heads) != 1:
            self._find("head", "must be one row")
            return
        [head] = heads
        if not isinstance(head.seq, int) or head.mac != head_mac(self._secret, head.seq, head.hash):
            self._find("head", "was changed without the secret, so the chain may be rewritten or cut short")
        elif head.seq > self._seq:
            self._find(_span(self._seq + 1, head.seq), "cut from the end")
        elif head.seq < self._seq:
            self._find(_span(head.seq + 1, self._seq), "past the head, and so not vouched for by the secret")
        elif head.hash not in self._previous:
            self._find("head", "is not the last record's hash, so the chain was rewritten")

    def _checkpoints(self) -> None:
        for name, held in self._held.items():
            if held.ledger != self.result.ledger:
                self._find(name, f"is a checkpoint of another ledger, {held.ledger}")
            elif not held.is_signed_by(self._secret):
                self._find(name, "does not bear this ledger's signature")
            elif held.records > self._seq:
                self._find(name, f"saw {held.records:,} records at {held.at}: the ledger was rolled back")
            elif held.hash != self._hashes_at[held.records]:
                self._find(name, f"saw another record {held.records} at {held.at}: the history was replaced")

    def _find(self, place: str, message: str) -> None:
        self.result.found += 1
        if len(self.result.findings) < MAX_FINDINGS:
            self.result.findings.append(Problem(place, message))


def _span(first: int, last: int) -> str:
    return f"record {first}" if first == last else f"records {first} to {last}"


@contextmanager
def any_bytes(connection: sa.Connection) -> Iterator[None]:
    """SQLite stores text that is not UTF-8, and its driver would then fail a whole page."""
    if connection.dialect.name != "sqlite":
        yield
        return
    driver: Any = connection.connection.driver_connection
    driver.text_factory = lambda stored: stored.decode(errors="surrogateescape")
    try:
        yield
    finally:
        driver.text_factory = str
