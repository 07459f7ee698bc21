"""What the ledger asks of its database, on SQLite and on a real PostgreSQL."""

import json
import math
import os
import subprocess
import sys
import zlib
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from glassbox.ledger import decisions, documents, indexes, keys, queue, tables
from glassbox.ledger.chain import canonical_json, to_json
from glassbox.ledger.errors import LedgerError, Unavailable
from glassbox.ledger.secret import Secret
from glassbox.ledger.store import Ledger
from glassbox.ledger.verification import verify
from tests.ledgers.history import contents, fill, sql, submit

ROOT = Path(__file__).parent.parent
WRITER = """
import sys
import alembic.command, glassbox
from glassbox.ledger import policies
from glassbox.ledger.store import Ledger
from tests.ledgers.history import submit

print("ready", flush=True)
sys.stdin.read()
ledger = Ledger(sys.argv[1], create=True)
policies.publish(ledger, glassbox.load_policy("demo"), [], None, "test")
print(ledger.id, submit(ledger, "sam", idempotency_key="shared").id)
print(*(submit(ledger, "avery").id for _ in range(20)))
"""


def secret_file(ledger):
    return Path(os.environ["XDG_CONFIG_HOME"]) / "glassbox" / f"{ledger.id}.secret"


def test_a_failure_at_the_last_step_leaves_nothing_of_a_decision(ledger, monkeypatch):
    earlier = submit(ledger, "sam")
    before, add = contents(ledger), indexes.add

    def add_then_fail(connection, file):
        add(connection, file)
        if file.id != earlier.id:
            raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(indexes, "add", add_then_fail)
        with pytest.raises(MemoryError):
            submit(ledger, "avery", supersedes=earlier.id, idempotency_key="again")
    assert contents(ledger) == before
    submit(ledger, "avery", supersedes=earlier.id, idempotency_key="again")
    assert (verify(ledger).findings, verify(ledger).decisions) == ([], 2)


def test_processes_that_start_together_make_one_ledger_and_keep_one_chain(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    command, pipes = (
        [sys.executable, "-c", WRITER, database_url],
        dict.fromkeys(("stdin", "stdout"), subprocess.PIPE),
    )
    with ExitStack() as stack:
        writers = [
            stack.enter_context(subprocess.Popen(command, cwd=ROOT, text=True, **pipes)) for _ in range(3)
        ]
        assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 3
        for writer in writers:
            writer.stdin.close()
        said = [writer.stdout.read().splitlines() for writer in writers]
    assert [writer.returncode for writer in writers] == [0] * 3

    [(ledger_id, retried)] = {tuple(first.split()) for first, _ in said}
    acknowledged = [retried, *(each for _, ids in said for each in ids.split())]
    with closing(Ledger(database_url)) as ledger:
        assert (ledger.id, verify(ledger).findings) == (ledger_id, [])
        assert sorted(row.id for row in contents(ledger)["decisions"]) == sorted(acknowledged)
        assert len(acknowledged) == 61
        assert list(secret_file(ledger).parent.iterdir()) == [secret_file(ledger)]


def test_no_restricted_value_key_or_secret_is_in_the_clear_in_any_table(ledger, sample):
    application = sample("maria") | {"id": "open-reference", "own_field": "plant-unknown"}
    application["loan"]["purpose"], application["debts"][0]["name"] = "plant-purpose", "plant-debt"
    application["applicants"][0]["demographics"]["religion"] = "plant-religion"
    sent = decisions.Submission(application)
    file, _ = decisions.submit(ledger, sent, "Lee", default_policy="demo", idempotency_key="plant-retry")
    documents.add(ledger, file.id, documents.Document("plant-name", b"plant-content"), "Lee")
    queue.appeal(ledger, file.id, "plant-message", "applicant 1", 0)
    key = keys.create(ledger, keys.StaffRole.LENDER, "Lee", "test")

    stored = []
    for name, rows in contents(ledger).items():
        # A policy's record holds the taxonomy, which lists the words that a restricted fact may take.
        for row in (row for row in rows if name != "records" or row.kind != "policy_published"):
            for value in row:
                stored.append(value if isinstance(value, bytes) else str(value).encode())
                with suppress(zlib.error):
                    stored.append(zlib.decompress(stored[-1]))
    everything = b"\n".join(stored)
    assert b"open-reference" in everything
    assert b'"zip_code":"94112"' in everything, "the search must reach inside the annex"
    hidden = ["plant-", "1996-05-14", "female", "Hispanic", "unmarried", "public_assistance", key[29:]]
    for value in [*hidden, secret_file(ledger).read_text().strip()]:
        assert value.encode() not in everything
    whole = str(decisions.restricted_part(ledger, file, "Cy", "graph"))
    assert all(value in whole for value in hidden[:-1])


def test_each_read_of_the_vault_is_logged_and_no_other_read_is(ledger):
    made = fill(ledger)
    file, appealed, start = ledger.file(made.overridden), ledger.file(made.denied), verify(ledger).records
    decisions.graph(ledger, file, "lender", "Lee")
    decisions.recheck(ledger, file)
    decisions.graph(ledger, file, "compliance", "Cy")
    documents.read(ledger, file.id, made.document, "Uma")
    queue.message_of(ledger, appealed, *appealed.reviews.values(), "Una")
    assert [(row.kind, row.subject, row.actor) for row in contents(ledger)["records"][start:]] == [
        ("restricted_read", file.id, "Cy"),
        ("restricted_read", file.id, "Uma"),
        ("restricted_read", appealed.id, "Una"),
    ]


def test_a_vault_entry_moved_to_another_decision_does_not_open(ledger):
    one, other = submit(ledger, "maria"), submit(ledger, "sam")
    move = "UPDATE vault SET sealed = (SELECT sealed FROM vault WHERE seq = :one)"
    sql(ledger, move, one=one.decided.seq)
    with pytest.raises(LedgerError, match="damaged vault entry"):
        decisions.restricted_part(ledger, other, "Cy", "graph")


def test_a_wrong_or_missing_secret_is_refused_and_never_replaced(ledger, database_url, monkeypatch):
    path = secret_file(ledger)
    assert path.stat().st_mode & 0o777 == 0o600
    true = path.read_text()
    path.unlink()
    with pytest.raises(LedgerError, match="should hold this ledger's secret"):
        Ledger(database_url, create=True)
    assert not path.exists()
    with pytest.raises(LedgerError, match="not the one that this ledger was made with"):
        Ledger(database_url, secret=Secret.fresh())
    for given, said in [("ab" * 32, "not the one"), (true[:40], "64 hex digits")]:
        monkeypatch.setenv("GLASSBOX_SECRET", given)
        with pytest.raises(LedgerError, match=said) as refused:
            Ledger(database_url)
        assert given not in str(refused.value)
    monkeypatch.setenv("GLASSBOX_SECRET", true)
    with closing(Ledger(database_url)) as reopened:
        assert verify(reopened).ok


@pytest.mark.parametrize("found", [str(int(tables.FORMAT) + 1), "3f2a91c0"])
def test_a_newer_format_or_another_programs_database_is_refused_untouched(ledger, database_url, found):
    sql(ledger, "UPDATE alembic_version SET version_num = :found", found=found)
    before = contents(ledger)
    with pytest.raises(LedgerError, match=f"has format `{found}`"):
        Ledger(database_url, create=True)
    assert contents(ledger) == before
    assert sql(ledger, "SELECT version_num FROM alembic_version") == [(found,)]


def test_the_migrations_make_just_the_tables_that_the_code_describes(ledger):
    def differences():
        with ledger.database.reading() as connection:
            return compare_metadata(MigrationContext.configure(connection), tables.metadata)

    assert differences() == []
    sql(ledger, "DROP INDEX records_by_kind")
    assert [kind for kind, _ in differences()] == ["add_index"]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_commit_outlives_a_crash_of_postgresql_and_work_resumes(ledger, postgres):
    first = submit(ledger, "sam")
    postgres.stop(crash=True)
    with pytest.raises(Unavailable) as refused:
        submit(ledger, "jordan")
    assert postgres.password not in str(refused.value)
    postgres.start()
    second = submit(ledger, "jordan")
    assert [row.id for row in contents(ledger)["decisions"]] == [first.id, second.id]
    assert verify(ledger).ok


@pytest.mark.parametrize("value", ["plain", "Zo\u00eb", "\ud800", "\x00\x7f", "NaN", 1e-7, 10**30, None])
def test_stored_json_is_ascii_and_reads_back_as_it_was(value):
    text = to_json({"values": (value,)})
    assert (text.isascii(), "\x00" in text, json.loads(text)) == (True, False, {"values": [value]})


@pytest.mark.parametrize("write", [to_json, canonical_json])
@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
def test_a_number_that_json_lacks_is_refused(write, number):
    with pytest.raises(ValueError, match="JSON compliant"):
        write([number])
