"""`glassbox keys` and `glassbox ledger`, as an operator runs them."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from glassbox.cli import main
from glassbox.ledger import documents, keys
from glassbox.ledger.store import Ledger
from tests.ledgers.history import contents, fill, set_clock, sql, submit

MANUAL = Path(__file__).parent.parent / "docs" / "ledger.md"
SOME_ID = "dec_" + "0" * 24
COMMANDS = [
    *("keys list", f"keys revoke {SOME_ID}", "ledger verify", "ledger checkpoint", "ledger replay"),
    *("ledger export", f"ledger hold {SOME_ID} --reason Suit", f"ledger release {SOME_ID} {SOME_ID}"),
    *("ledger purge --yes", "ledger backup copy.db"),
]
only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in an empty folder, and return (status, stdout, stderr)."""
    monkeypatch.delenv("GLASSBOX_DEBUG", raising=False)
    monkeypatch.setenv("LOGNAME", "pat")
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        with pytest.raises(SystemExit) as ended:
            main([*line.split(), *more])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def made(ledger, database_url, monkeypatch):
    monkeypatch.setenv("GLASSBOX_DB", database_url)
    return fill(ledger)


def test_a_key_is_printed_alone_then_listed_and_revoked(run, database_url):
    db = f"--db={database_url}"
    status, out, _ = run("keys create --role underwriter --name", "Uma Diaz", db)
    [key] = out.splitlines()
    other = json.loads(run("keys create --role lender --json", db)[1])
    with closing(Ledger(database_url)) as ledger:
        assert (status, keys.holder_of(ledger, key)[1:]) == (0, ("underwriter", "Uma Diaz"))
        assert run("keys revoke", key, db) == (0, f"{key[:28]} is revoked.\n", "")
        assert keys.holder_of(ledger, key) is None
        assert keys.holder_of(ledger, other["key"]).key_id == other["id"]
        assert {row.actor for row in contents(ledger)["records"]} == {"command:pat"}
    listed = run("keys list", db)[1]
    assert re.search(r"underwriter +revoked .* Uma Diaz", listed)
    assert key not in listed
    assert [bool(k["revoked_at"]) for k in json.loads(run("keys list --json", db)[1])["keys"]] == [
        True,
        False,
    ]
    assert json.loads(run("keys revoke --json", other["id"], db)[1]) == {"id": other["id"], "revoked": True}
    assert run("keys revoke key_1", db) == (2, "", "error: there is no such key\n")


def test_only_keys_create_makes_a_database(run, tmp_path):
    for line in COMMANDS:
        status, out, err = run(line)
        assert (status, out, "holds no ledger" in err) == (2, "", True), line
    assert "did you mean `lender`" in run("keys create --role lendr")[2]
    assert list(tmp_path.iterdir()) == []
    assert run("keys create --role lender")[0] == run("ledger verify")[0] == 0
    assert (tmp_path / "glassbox.db").exists()


def test_no_command_makes_tables_or_shows_a_password(run, postgres, postgres_url):
    for line in COMMANDS:
        assert "holds no ledger" in run(line, f"--db={postgres_url}")[2]
    right = postgres.password
    for url, said in [
        (postgres_url.replace(right, "hunter2"), "password authentication failed"),
        (f"{postgres_url}_absent", "does not exist"),
        (postgres_url.replace(right, "hunter2@127.0.0.1"), "write it as %40"),
        (postgres_url.replace("postgresql", "mysql"), "cannot be `mysql`"),
        (postgres_url.replace("://", ":"), "is not a database URL"),
    ]:
        status, out, err = run("ledger verify", f"--db={url}")
        assert (status, out, said in err) == (2, "", True), err
        assert right not in err
        assert "hunter2" not in err


def test_a_file_that_is_no_database_is_refused_untouched(run):
    Path("glassbox.db").write_text("not a database\n" * 100)
    assert run("ledger verify") == (2, "", "error: database: cannot be used: file is not a database\n")
    assert Path("glassbox.db").read_text() == "not a database\n" * 100


def test_a_sound_ledger_verifies_and_replays(run, made):
    assert "4 decisions kept, 1 purged" in run("ledger verify")[1]
    assert run("ledger replay") == (0, "5 decisions: 4 same, 0 different, 1 purged.\n", "")
    assert json.loads(run("ledger verify --json")[1]).items() >= {"ok": True, "purged": 1, "found": 0}.items()


def test_an_edited_ledger_exits_1_and_is_neither_signed_nor_purged(run, ledger, made):
    set_clock(ledger, "2020-01-01")
    old = submit(ledger, "sam")
    sql(ledger, "UPDATE records SET body = replace(body, 'deny', 'approve') WHERE subject = :id", id=old.id)
    before = contents(ledger)
    for line in ("ledger verify", "ledger replay"):
        status, out, _ = run(line)
        assert (status, old.id in out) == (1, True)
    for line in ("ledger checkpoint", "ledger purge --yes"):
        status, out, err = run(line)
        assert (status, out, "Nothing was" in err) == (1, "", True)
    for line in ("ledger verify", "ledger replay", "ledger checkpoint", "ledger purge --yes"):
        status, out, _ = run(line, "--json")
        assert (status, json.loads(out)["ok"], old.id in out) == (1, False, True)
    assert contents(ledger) == before


@only_sqlite
def test_a_checkpoint_is_read_back_and_its_holder_can_check_it_as_the_manual_says(run, made):
    assert run("ledger checkpoint -o checkpoint.json") == (0, "", "Wrote checkpoint.json.\n")
    assert "already exists" in run("ledger checkpoint --output checkpoint.json")[2]
    text = Path("checkpoint.json").read_text()
    assert json.loads(run("ledger checkpoint")[1])["hash"] == json.loads(text)["hash"]
    # What `>` writes in Windows PowerShell.
    Path("other.txt").write_text(run("ledger checkpoint --json")[1], encoding="utf-16")
    assert (
        "matches 2 checkpoints" in run("ledger verify --checkpoint checkpoint.json --checkpoint other.txt")[1]
    )

    [code] = re.findall(r"^```python\n(.*?)^```", MANUAL.read_text(), re.MULTILINE | re.DOTALL)
    exec(code, {})
    Path("checkpoint.json").write_text(json.dumps(json.loads(text) | {"records": 3}))
    with pytest.raises(Exception, match=r"^$") as refused:
        exec(code, {})
    assert refused.typename == "InvalidSignature"
    assert run("ledger verify --checkpoint checkpoint.json")[0] == 1

    for bad in ["", "[]", text[:50], *(json.dumps(json.loads(text) | {key: -1}) for key in json.loads(text))]:
        Path("bad.json").write_text(bad)
        status, _, err = run("ledger verify --checkpoint bad.json")
        assert (status, err.startswith("error: bad.json: ")) == (2, True), bad


def test_an_export_is_csv_or_json_lines_with_no_formula_and_no_restricted_fact(run, ledger, made):
    submit(ledger, "maria", id="=HYPERLINK(1)", received="2025-03-09")
    status, out, _ = run("ledger export")
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["application_id"] for row in rows[2:]] == ["SAM-003", "MARIA-001", "'=HYPERLINK(1)"]
    assert (status, rows[1]["decision_id"], rows[1]["followed_by"]) == (0, made.denied, made.corrected)
    assert not re.search("Alvarez|1996|female|Hispanic|assistance|94112", out)
    [line] = run("ledger export --json --from 2025-03-06 --to 2025-03-09")[1].splitlines()
    assert json.loads(line)["application_id"] == "=HYPERLINK(1)"

    assert run("ledger export -o out.csv")[:2] == (0, "")
    for bad in ("-o out.csv", "-o no/folder.csv", "--from 3/4/2025", "--from 2025-03-05 --to 2025-03-04"):
        assert run(f"ledger export {bad}")[:2] == (2, "")
    assert Path("out.csv").read_bytes().decode() == out


def test_a_purge_asks_first_and_spares_a_held_file(run, ledger, database_url, monkeypatch):
    monkeypatch.setenv("GLASSBOX_DB", database_url)
    set_clock(ledger, "2020-01-01")
    going, held = submit(ledger, "sam", id="gone-for-good"), submit(ledger, "sam")
    assert run("ledger hold --reason", " ", held.id)[0] == 2
    hold = json.loads(run("ledger hold --json --reason Suit", held.id)[1])["hold"]
    before = contents(ledger)
    said = f"Kept for a legal hold: {held.id}\nWould purge 1 application.\n"
    assert run("ledger purge --dry-run --yes") == (0, said, "")
    assert run("ledger purge --yes --months 24")[0] == 2
    status, _, err = run("ledger purge")
    assert (status, "add --yes" in err) == (2, True)

    def answer(word):
        terminal = io.StringIO(f"{word}\n")
        terminal.isatty = lambda: True
        monkeypatch.setattr(sys, "stdin", terminal)
        return run("ledger purge")

    assert answer("")[0] == 1
    assert contents(ledger) == before
    assert "Purged 1 application." in answer("y")[1]
    assert not any(b"gone-for-good" in path.read_bytes() for path in Path().glob("ledger.db*"))
    assert "was purged" in run("ledger hold --reason Suit", going.id)[2]

    assert json.loads(run("ledger release --json", held.id, hold)[1])["holds"] == []
    assert json.loads(run("ledger purge --yes --json")[1])["applications"] == 1
    assert "0 decisions kept, 2 purged" in run("ledger verify")[1]


def check_restored(run, url, ledger, made, monkeypatch):
    """Go on as a new machine would, which has the backup, a checkpoint and a copy of the secret."""
    shutil.copy(Path(os.environ["XDG_CONFIG_HOME"], "glassbox", f"{ledger.id}.secret"), "kept.secret")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("new home").resolve()))
    monkeypatch.setenv("GLASSBOX_DB", url)
    assert "should hold this ledger's secret" in run("ledger verify")[2]
    monkeypatch.setenv("GLASSBOX_SECRET_FILE", "kept.secret")
    assert run("ledger verify --checkpoint checkpoint.json")[0] == run("ledger replay")[0] == 0
    with closing(Ledger(url)) as restored:
        assert contents(restored) == contents(ledger)
        assert documents.read(restored, made.overridden, made.document, "Cy").content == b"Invented pay stub"
        submit(restored, "jordan")
    assert "5 decisions kept" in run("ledger verify --checkpoint checkpoint.json")[1]


@only_sqlite
def test_a_sqlite_backup_taken_during_a_write_restores_and_never_overwrites(run, ledger, made, monkeypatch):
    Path("checkpoint.json").write_text(run("ledger checkpoint")[1])
    with ledger.database.writing() as half_done:
        half_done.exec_driver_sql("DELETE FROM vault")
        assert json.loads(run("ledger backup --json", "it's a copy.db")[1])["ledger"] == ledger.id
        half_done.rollback()
    copy = Path("it's a copy.db")
    assert copy.stat().st_mode & 0o777 == 0o600
    for name in (copy.name, "ledger.db"):
        assert run("ledger backup", name)[2].startswith(f"error: {name}: already exists")
    check_restored(run, f"sqlite:///{shutil.copy(copy, 'restored.db')}", ledger, made, monkeypatch)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_postgresql_dump_restores(run, postgres, database_url, ledger, made, monkeypatch):
    assert "pg_dump --format=custom" in run("ledger backup ledger.dump")[2]
    Path("checkpoint.json").write_text(run("ledger checkpoint")[1])
    empty = postgres.create_database()
    for tool, *arguments in (
        ["pg_dump", "--format=custom", "--file", "ledger.dump", "--dbname", database_url],
        ["pg_restore", "--single-transaction", "--no-owner", "--dbname", empty, "ledger.dump"],
    ):
        subprocess.run([postgres.binaries / tool, *arguments], check=True)
    check_restored(run, empty, ledger, made, monkeypatch)


def test_the_commands_load_no_database_or_web_library_until_one_is_run():
    code = "import sys, glassbox.cli.commands; print(*{'sqlalchemy', 'fastapi'} & {*sys.modules})"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout == b"\n"
