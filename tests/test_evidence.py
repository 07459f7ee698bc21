"""Exporting evidence, from a file and from a ledger."""

import hashlib
import io
import json
import re
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal

import pytest
from conftest import ROOT, SAMPLES
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

import glassbox
from gates.planting import PROTECTED, planted, planted_in
from glassbox.agents import unlisted
from glassbox.cli import main
from glassbox.evidence import archive, export, keys
from glassbox.evidence.verification import verify
from glassbox.ledger import decisions, events, evidence, retention
from glassbox.ledger.chain import Kind
from glassbox.ledger.errors import Conflict
from glassbox.ledger.store import Ledger
from glassbox.notices.lender import load_lender
from tests.evidence.make import HERE, LENDER, PUBLIC_KEY, THROWAWAY, fill
from tests.ledgers.history import sql, submit
from tests.narrators import Narrator

SAM = SAMPLES / "sam.json"
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.delenv(keys.VARIABLE, raising=False)
    monkeypatch.chdir(tmp_path)

    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main(["evidence", *map(str, args)])
        return ended.value.code, *(" ".join(text.split()) for text in capsys.readouterr())

    return run


def pack(given, policy="demo", *, lender=LENDER, model=None, restricted=False):
    application = glassbox.Application.parse(given)
    decision = glassbox.decide(application, policy)
    gathered = export.of_application(application, decision, lender, model, restricted=restricted)
    return gathered.signed_by(THROWAWAY.signer)


def checked(content):
    """Return the files of an archive that verifies with nothing to note."""
    result = verify(opened := archive.read(content))
    assert (result.difference, result.notes) == (None, [])
    return {
        name: json.loads(data) if name.endswith(".json") else data.decode()
        for name, data in opened.files.items()
    }


def kinds(files):
    return [(each["letter"]["kind"], bool(each["sent"])) for each in files["notices.json"]["letters"]]


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("maria", ["approval"]),
        ("jordan", ["approval"]),
        ("sam", ["adverse_action"]),
        ("riley", ["adverse_action"]),
        ("casey", ["incompleteness"]),
        ("avery", []),
    ],
)
def test_each_case_gives_the_same_bytes_twice_and_verifies(name, letters, sample):
    files = checked(content := pack(sample(name)))
    assert content == pack(sample(name))
    assert files["decision.json"] == glassbox.decide(sample(name), "demo").to_dict()
    assert kinds(files) == [(kind, False) for kind in letters]
    assert ("referred to a person, so" in files["report.html"]) == (not letters)


def test_restricted_facts_go_in_only_when_asked_for_and_then_in_one_file(sample):
    given = planted(sample("sam"))
    assert planted_in([pack(given, model=Narrator())], PROTECTED) == []
    files = checked(pack(given, model=Narrator(), restricted=True))
    assert planted_in([json.dumps(files.pop("restricted.json"))], PROTECTED) == list(PROTECTED)
    assert planted_in([json.dumps(files)], PROTECTED) == []
    assert all("privilege" in files[name] for name in ("README.txt", "report.html"))


@pytest.mark.parametrize(
    "memo", [Decimal("1.5"), date(2020, 1, 2), {"at": [datetime(2020, 1, 2, 3)]}, 7, 1.5]
)
def test_a_restricted_archive_verifies_whatever_an_unknown_key_holds(memo, sample):
    nodes = checked(pack(sample("jordan") | {"memo": memo}, restricted=True))["restricted.json"]["nodes"]
    (kept,) = (node["value"] for node in nodes if node["id"] == "fact:/memo")
    assert kept == ('{"at": ["2020-01-02T03:00:00"]}' if isinstance(memo, dict) else str(memo))


@pytest.mark.parametrize(("recorded", "verifies"), [('"1.5"', True), ('"2.5"', False)])
def test_a_number_that_an_earlier_release_kept_in_quote_marks_verifies(
    recorded, verifies, sample, monkeypatch
):
    with monkeypatch.context() as earlier:
        earlier.setattr(unlisted, "to_jsonable_python", lambda given: recorded)
        content = pack(sample("jordan") | {"memo": Decimal("1.5")}, restricted=True)
    assert (verify(archive.read(content)).difference is None) == verifies


def test_a_models_prompts_replies_and_rejected_words_are_kept(sample):
    liar = Narrator(lambda finding, lines: "We guarantee that you will be approved.")
    [transcript] = checked(pack(sample("sam"), model=liar))["transcripts.json"]
    assert len(transcript["exchanges"]) == len(liar.calls) == 16
    assert {said["author"] for said in transcript["passages"].values()} == {"template"}


def test_a_policys_sheets_go_in_and_an_edited_one_is_found(sample):
    content = pack(sample("jordan"), ROOT / "tests/credit_union/policy.yaml")
    assert list(checked(content)["sheets.json"]) == ["rates.csv"]
    manifest, files = archive.read(content)
    files["sheets.json"] = re.sub(rb"\.(\d\d)", rb".9\1", files["sheets.json"], count=1)
    forged = archive.write(files, None, manifest.digest, manifest.layout, THROWAWAY.signer)
    assert "is not the policy" in verify(archive.read(forged)).difference


def test_a_letter_that_is_refused_is_stated_without_the_lenders_paths(sample):
    lacking = LENDER._replace(bureaus=(LENDER.bureaus[0]._replace(address=()),))
    notices = checked(pack(sample("sam"), lender=lacking))["notices.json"]
    [absent] = notices["absent"]
    assert (notices["letters"], absent["applicant"]) == ([], 0)
    assert "address" in absent["why"]
    assert "sample-lender" not in absent["why"]


def test_markup_in_any_field_stays_text_in_the_report(sample):
    given = sample("sam") | {"id": "<script>alert(1)</script>"}
    given["applicants"][0]["name"] = '<img src=x onerror="alert(1)"> 李'
    page = checked(pack(given, model=Narrator(lambda *_: "</pre><script>")))["report.html"]
    assert not re.search("<script|<img", page)
    assert "&lt;img src=x onerror=&quot;alert(1)&quot;&gt; 李" in page


def test_a_stored_decision_has_its_history_and_every_letter(ledger):
    file = fill(ledger)
    retention.place_hold(ledger, file.id, "xqcounsel", "Cy")
    records = sql(ledger, "SELECT count(*) FROM records")
    content = evidence.export(ledger, file, LENDER._replace(name="Renamed"), "Cy")
    files = checked(content)
    assert kinds(files) == [("counteroffer", True), ("approval", False)]
    assert [each["letter"]["sender"][0] for each in files["notices.json"]["letters"]] == [
        LENDER.name,
        "Renamed",
    ]
    assert [record["kind"] for record in files["history.json"]][-2:] == ["ruled", "ruling_confirmed"]
    assert "Uma, by the ruling in record" in files["report.html"]
    assert planted_in([content], ["xqcounsel", "manage with less"]) == []
    assert (
        archive.read(content).manifest.public_key
        == ledger.secret.signer.public_key().public_bytes_raw().hex()
    )
    assert sql(ledger, "SELECT count(*) FROM records") == records


@on_sqlite
def test_an_accepted_offer_stands_and_a_lenders_own_letter_is_not_made_up(ledger, sample):
    fill(ledger)
    file, _ = decisions.submit(ledger, decisions.Submission(sample("sam")), "Lee", default_policy="sample")
    for kind in (Kind.COUNTEROFFER_ACCEPTED, Kind.NOTICE_SENT, Kind.FUNDED):
        events.record(ledger, file.id, events.Event(kind, date(2026, 12, 4)), load_lender("sample"), "Lee")
    files = checked(evidence.export(ledger, file, LENDER, "Cy"))
    assert kinds(files) == []
    assert "a letter of its own on 2026-12-04" in files["report.html"]
    assert "Funded on 2026-12-04" in files["report.html"]
    assert "The counteroffer, accepted in record" in files["report.html"]


@on_sqlite
def test_the_ledgers_key_does_not_sign_a_row_that_was_edited(ledger):
    file = submit(ledger, "sam")
    sql(ledger, "UPDATE records SET body = replace(body, 'Excessive', 'Modest') WHERE kind = 'decided'")
    with pytest.raises(Conflict, match="not as it was written"):
        evidence.export(ledger, file, LENDER, "Cy")


def test_decisions_that_the_first_release_stored_export_and_verify(tmp_path, monkeypatch):
    folder = ROOT / "tests/ledgers/format-1"
    monkeypatch.setenv("GLASSBOX_SECRET_FILE", str(folder / "throwaway.secret"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((folder / "ledger.sql").read_text())
    made = json.loads((folder / "made.json").read_text())
    with closing(Ledger(f"sqlite:///{tmp_path / 'old.db'}")) as old:
        for name in ("referred", "denied", "corrected", "overridden"):
            opened = archive.read(evidence.export(old, old.file(made[name]), LENDER, "Cy", restricted=True))
            assert verify(opened).difference is None
            assert b"\nversion: 1\n" in opened.files["taxonomy.yaml"]


def test_the_sample_of_format_1_verifies():
    result = verify(archive.load(HERE / "format-1.zip"), PUBLIC_KEY)
    assert result.difference is None
    made = {"policy", "assessments", "decision", "restricted", "transcripts", "rulings", "notices"}
    assert made <= {check.check for check in result.checks}


def test_format_1_is_signed_as_the_manual_says():
    """This follows docs/evidence.md, and calls none of GlassBox."""
    with zipfile.ZipFile(io.BytesIO((HERE / "format-1.zip").read_bytes())) as opened:
        files = {name: opened.read(name) for name in opened.namelist()}
    manifest = json.loads(files.pop("manifest.json"))
    assert manifest["files"] == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    signature = bytes.fromhex(manifest.pop("signature"))
    message = "glassbox evidence 1\n" + json.dumps(manifest, sort_keys=True, separators=(",", ":"))
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(manifest["public_key"])).verify(
        signature, message.encode()
    )


def test_verifying_loads_no_database_or_model():
    code = (
        "import sys, glassbox.cli\ntry: glassbox.cli.main(sys.argv[1:])\n"
        "finally: print({'sqlalchemy', 'sqlite3', 'torch', 'litellm', 'httpx', 'typst'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, "evidence", "verify", HERE / "format-1.zip"]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert (finished.returncode, finished.stdout.splitlines()[-1]) == (0, "set()")


def test_the_commands_keep_one_key_and_say_what_it_proves(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    status, out, err = run("export", SAM, "--policy", "demo", "-o", "a.zip")
    key = out.split()[-1]
    assert (status, "not for applicants" in out, "give --lender" in err) == (0, True, True)
    assert json.loads(run("export", SAM, "--policy", "demo", "-o", "b.zip", "--json")[1])["public_key"] == key
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("a.zip", "glassbox/evidence.key")} == {
        0o600
    }

    assert "not who made it" in run("verify", "a.zip")[1]
    status, out, _ = run("verify", "a.zip", "--key", key.upper())
    assert (status, "not who made it" in out) == (0, False)
    status, out, _ = run("verify", "a.zip", "--key", PUBLIC_KEY, "--json")
    assert (status, json.loads(out)["ok"]) == (1, False)
    assert "another key" in json.loads(out)["difference"]

    monkeypatch.setenv(keys.VARIABLE, "11" * 32)
    assert run("export", SAM, "-o", "b.zip")[1].split()[-1] != key


@on_sqlite
def test_a_restricted_export_warns_and_is_logged(run, ledger, database_url):
    file, reads = submit(ledger, "maria"), "SELECT body FROM records WHERE kind = 'restricted_read'"
    status, _, err = run("export", file.id, "--db", database_url, "-o", "a.zip")
    assert (status, "privilege" in err, sql(ledger, reads)) == (0, False, [])
    status, _, err = run("export", file.id, "--db", database_url, "-o", "a.zip", "--restricted")
    assert (status, "privilege" in err) == (0, True)
    assert [json.loads(body)["what"] for (body,) in sql(ledger, reads)] == ["evidence"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("export", SAM, "-o", "a.json"), "must name a .zip file"),
        (("export", SAM, "-o", "no/folder/a.zip"), "cannot be written"),
        (("export", "absent.json", "-o", "a.zip"), "cannot be read"),
        (("export", "dec_" + "0" * 24, "--policy", "demo", "-o", "a.zip"), "--policy: is for a file"),
        (("verify", "."), "not its unpacked folder"),
        (("verify", SAM), "is not a ZIP"),
        (("verify", HERE / "format-1.zip", "--key", ""), "must be 64 hex digits"),
    ],
)
def test_bad_usage_is_refused_and_leaves_no_file(run, arguments, message, tmp_path):
    status, _, err = run(*arguments)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert message in err
