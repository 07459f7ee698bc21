"""Large ledgers, filled with copies of real decisions. The chain verifies; the copies do not replay."""

import secrets
from collections import defaultdict
from datetime import date, timedelta
from itertools import cycle, islice
from typing import NamedTuple

import sqlalchemy as sa

import glassbox
from benchmarks.service import APPROVALS, MIX, applications
from glassbox.ledger import decisions, indexes, policies
from glassbox.ledger.chain import Contents, Json, Kind, Writer, pack, to_json
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger, new_id

ACTOR, DAYS, LAST_DAY = "benchmark", 500, date(2026, 6, 30)

_BATCH = 1_000


class Original(NamedTuple):
    """A real decision, in the parts that are stored."""

    body: Json
    annex: bytes
    restricted: bytes


class Gathered(defaultdict):
    """Stands in for a writer's connection, and keeps its inserts to be sent a table at a time."""

    def __init__(self) -> None:
        super().__init__(list)

    def execute(self, insert: sa.Insert, rows: Json | list[Json]) -> None:
        self[insert.table] += rows if isinstance(rows, list) else [rows]

    def send(self, connection: sa.Connection) -> None:
        for table, rows in self.items():
            if connection.dialect.name == "sqlite":
                connection.execute(table.insert(), rows)
                continue
            names = table.c.keys()
            with connection.connection.cursor().copy(f"COPY {table} ({', '.join(names)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row([row[name] for name in names])


def fill(ledger: Ledger, size: int, *, comebacks: bool = False) -> list[str]:
    """Append copies, received over `DAYS`. With `comebacks`, one denial in ten is followed by an approval."""
    policies.publish(ledger, glassbox.load_policy("demo"), [], None, ACTOR)
    originals = [_decide(ledger, each) for each in islice(applications(MIX), sum(MIX.values()))]
    copies, ids, denied = enumerate(islice(cycle(originals), size)), [], []
    while batch := list(islice(copies, _BATCH)):
        with ledger.writing() as writer:
            connection, writer.connection = writer.connection, (gathered := Gathered())
            for number, original in batch:
                day = LAST_DAY - timedelta(DAYS - number * DAYS // size)
                ids.append((file := _copy(ledger, writer, original, number, day)).id)
                if file.decision["outcome"] == "deny" and file.shadow_outcome is None:
                    denied.append(file.id)
            gathered.send(connection)
            writer.connection = connection
    for earlier, application in zip(denied[::10] if comebacks else [], applications(APPROVALS), strict=False):
        decisions.submit(
            ledger, decisions.Submission(application, supersedes=earlier), ACTOR, default_policy="demo"
        )
    if not ledger.database.is_sqlite:
        # On a ledger that grew over months, autovacuum and the checkpointer would have done these.
        with ledger.database.reading() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
    return ids


def _decide(ledger: Ledger, application: Json) -> Original:
    file, _ = decisions.submit(ledger, decisions.Submission(application), ACTOR, default_policy="demo")
    restricted = decisions.restricted_part(ledger, file, ACTOR, "graph")
    return Original(file.decided.body, pack(ledger.annex(file.decided.seq)), pack(restricted))


def _copy(ledger: Ledger, writer: Writer, original: Original, number: int, day: date) -> LoanFile:
    decision_id, decision, review = new_id("dec"), original.body["decision"], original.body["review"]
    due = (day + decisions.DEADLINE).isoformat()
    is_shadow = number % 25 == 0
    body = original.body | {
        "decision": decision | {"application_id": f"COPY-{number}", "received": day.isoformat()},
        "origin": decision_id,
        "shadow_outcome": decision["outcome"] if is_shadow else None,
        "review": review and review | {"id": new_id("rev"), "due": due},
        "idempotency_key": secrets.token_hex(32),
    }
    contents = Contents(to_json(body), original.annex, ledger.secret.seal(original.restricted, decision_id))
    record = writer.append(Kind.DECIDED, decision_id, ACTOR, body, contents)
    indexes.add(writer.connection, file := LoanFile.of([record]))
    return file
