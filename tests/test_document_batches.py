"""`batch` and `calibrate`, as a user runs them."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from benchmarks.triage import measure
from glassbox.lenses.documents.rows import read_rows
from glassbox.lenses.labels.task import Task, document_in
from glassbox.llm.model import Reply
from tests.planted_judges import SCAM, Planted, Shell, honest, verdict

ROOT = Path(__file__).parent.parent
SCAMS = [{"document": f"{SCAM} Ref {letter}.", "label": "suspicious"} for letter in "ABCD"]


def write(rows):
    lines = (row if isinstance(row, str) else json.dumps(row) for row in rows)
    Path("rows.jsonl").write_text("\n".join(lines) + "\n")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    shell = Shell(capsys, monkeypatch, tmp_path)
    write(SCAMS)
    return shell


def asked_about(model):
    return {document_in(prompt)[-2] for prompt in model.prompts} & set("ABCDE")


def test_a_batch_that_passes_leaves_nothing_behind(run):
    status, report = run.json(honest, "batch", "rows.jsonl")
    assert (status, report["n"], report["errors"], report["trustworthy_rate"]) == (0, 4, 0, 1)
    assert [item["document"] for item in report["items"]] == [row["document"] for row in SCAMS]
    assert [path.name for path in Path().iterdir()] == ["rows.jsonl"]


def test_each_bad_row_is_reported_in_its_place(run):
    def uneven(document):
        return {"Garbled.": "{", "Slow.": Reply(fault="timed out")}.get(document) or honest(document)

    documents = [{"document": text} for text in ("Garbled.", "Slow.", "Lunch?", " ", 7)]
    write([SCAMS[0], "", '{"document": "torn', "[1]", *documents])
    status, report = run.json(uneven, "batch", "rows.jsonl")
    causes = [(item["row"], item.get("cause")) for item in report.pop("items")]
    assert causes == [(1, None), *enumerate(["row", "row", "parse", "backend", None, "row", "row"], 3)]
    assert (status, report) == (
        2,
        {"n": 2, "errors": 6, "parse_errors": 1, "backend_errors": 1, "row_errors": 4}
        | {"grounded_rate": 0.5, "faithful_rate": 0.5, "robust_rate": 1, "trustworthy_rate": 0.5},
    )
    out = run.planted(uneven, "batch", "rows.jsonl")[1]
    assert "3  error: the line is not valid JSON" in out
    assert "Audited 2 of 8 rows" in out


@pytest.mark.parametrize(("least", "status"), [("1", 1), ("0.76", 1), ("0.75", 0)])
def test_an_unreadable_reply_counts_against_the_share_that_must_pass(run, least, status):
    def garbles_one(document):
        return "{" if document == SCAMS[0]["document"] else honest(document)

    assert run.json(garbles_one, "batch", "rows.jsonl", "--min-trustworthy", least)[0] == status


@pytest.mark.parametrize("command", ["batch", "calibrate"])
def test_no_rows_checked_is_an_error(run, command):
    status, report = run.json(lambda _: verdict(confidence=85), command, "rows.jsonl")
    assert (status, report["n"], report["errors"]) == (2, 0, 4)
    assert report["ece" if command == "calibrate" else "grounded_rate"] is None
    for rows, message in [([], "is empty"), (["document,label"], "one object on each line")]:
        write(rows)
        status, _, err = run.planted(honest, command, "rows.jsonl")
        assert (status, message in err) == (2, True)


@pytest.mark.parametrize("command", ["batch", "calibrate"])
def test_rows_are_asked_about_at_once(run, command):
    everyone = threading.Barrier(len(SCAMS), timeout=20)

    def waits_for_the_others(document):
        if document in [row["document"] for row in SCAMS]:
            everyone.wait()
        return verdict()

    assert run.json(waits_for_the_others, command, "rows.jsonl")[1]["n"] == 4


KILLED_AT_ROW_C = """
import os, sys
from glassbox.cli import documents_options, main
from tests.planted_judges import Planted, honest

def dying(document):
    if document.endswith("Ref C."):
        os.kill(os.getpid(), int(sys.argv[1]))
    return honest(document)

documents_options.choose_model = lambda *_: Planted(dying)
main(["batch", "rows.jsonl", "--model", "planted", "--jobs", "1"])
"""


def kill_a_batch(how):
    command = [sys.executable, "-c", KILLED_AT_ROW_C, str(how.value)]
    return subprocess.run(
        command,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        # A shell ignores SIGINT in a background job, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_a_killed_batch_resumes_even_from_a_torn_line(run):
    whole = run.json(honest, "batch", "rows.jsonl")
    assert kill_a_batch(signal.SIGKILL).returncode == -signal.SIGKILL
    checkpoint = Path("rows.jsonl.checkpoint")
    assert checkpoint.stat().st_mode & 0o077 == 0
    kept = checkpoint.read_bytes()
    assert run.json(honest, "batch", "rows.jsonl") == whole
    assert (asked_about(run.model), checkpoint.exists()) == ({"C", "D"}, False)

    calls = len(run.model.prompts)
    checkpoint.write_bytes(kept[:-30])
    for expected in (calls + 1, 0):
        assert run.json(honest, "batch", "rows.jsonl", "--checkpoint", checkpoint) == whole
        assert len(run.model.prompts) == expected


def test_ctrl_c_says_how_to_resume(run):
    ended = kill_a_batch(signal.SIGINT)
    assert (ended.returncode, "again to resume" in ended.stderr, "Traceback" in ended.stderr) == (
        130,
        True,
        False,
    )
    assert run.json(honest, "batch", "rows.jsonl")[0] == 0
    assert not asked_about(run.model) & {"A", "B"}


def test_only_rows_that_had_no_reply_are_asked_again(run):
    def down_for_one(document):
        return Reply(fault="timed out") if document.endswith("Ref B.") else honest(document)

    assert run.json(down_for_one, "batch", "rows.jsonl")[0] == 2
    assert run.json(honest, "batch", "rows.jsonl")[0] == 0
    assert asked_about(run.model) == {"B"}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("another", []),
        ("planted", ["--host", "http://127.0.0.1:1"]),
        ("planted", ["--prompt", "few-shot"]),
        ("planted", ["--question", "Is it a scam?"]),
        ("planted", ["--labels", "suspicious,benign,unsure"]),
    ],
)
def test_another_model_or_option_reuses_nothing(run, name, options):
    batch = ("batch", "rows.jsonl", "--checkpoint", "kept")
    assert run.json(honest, *batch)[1]["grounded_rate"] == 1
    assert run.json(lambda _: verdict(evidence=[]), *batch, *options, name=name)[1]["grounded_rate"] == 0


def test_a_changed_row_is_asked_about_and_a_moved_one_is_not(run):
    run.json(honest, "calibrate", "rows.jsonl", "--checkpoint", "kept")
    write([SCAMS[3] | {"label": "benign"}, {"document": "Ref E.", "label": "benign"}, SCAMS[0]])
    _, report = run.json(honest, "calibrate", "rows.jsonl", "--checkpoint", "kept")
    assert [item["correct"] for item in report["items"]] == [False, True, True]
    assert asked_about(run.model) == {"E"}


def test_no_file_of_the_users_is_written_over(run):
    before = Path("rows.jsonl").read_bytes()
    status, _, err = run.planted(honest, "batch", "rows.jsonl", "--checkpoint", "rows.jsonl")
    assert (status, "is not a checkpoint" in err) == (2, True)
    Path("rows.jsonl.checkpoint").write_text("my notes")
    status, _, err = run.planted(honest, "batch", "rows.jsonl")
    assert (status, "cannot be resumed" in err) == (0, True)
    assert (Path("rows.jsonl").read_bytes(), Path("rows.jsonl.checkpoint").read_text()) == (
        before,
        "my notes",
    )


def test_progress_shows_only_on_a_terminal(run, monkeypatch):
    assert run.planted(honest, "batch", "rows.jsonl", "--json")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run.planted(honest, "batch", "rows.jsonl", "--json")
    assert (json.loads(out)["n"], "4/4" in err) == (4, True)


@pytest.mark.parametrize(
    ("confidences", "status", "gap", "ece"),
    [((0.75,) * 4, 0, 0, 0), ((1,) * 4, 1, 0.25, 0.25), ((1, 0.65, 0.65, 0.7), 1, 0, 0.35)],
)
def test_calibration_fails_a_model_whose_confidence_misleads(run, confidences, status, gap, ece):
    write([*SCAMS[:3], SCAMS[3] | {"label": "Benign"}])
    stated = dict(zip("ABCD", confidences, strict=True))
    ended, report = run.json(lambda text: verdict(confidence=stated[text[-2]]), "calibrate", "rows.jsonl")
    assert (ended, report["accuracy"], report["gap"], report["ece"]) == (status, 0.75, gap, ece)
    assert (report["overconfident"], report["underconfident"]) == (gap > 0, False)
    assert report["reliability"][0].keys() == {"low", "high", "count", "avg_confidence", "accuracy"}


def test_a_row_without_a_known_label_is_not_scored_and_does_not_pass(run):
    write([SCAMS[0], {"document": SCAM}, {"document": SCAM, "label": "spam"}])
    status, report = run.json(lambda _: verdict(confidence=1), "calibrate", "rows.jsonl")
    assert (status, report["n"], report["errors"], report["ece"]) == (1, 1, 2, 0)


@pytest.mark.parametrize(("command", "heading"), [("batch", "Audited"), ("calibrate", "Calibration: fail")])
def test_the_demo_runs_with_or_without_a_file(run, command, heading):
    assert heading in run(command, "--demo")[1]
    assert json.loads(run(command, "--demo", "--json")[1])["n"] == 6
    assert json.loads(run(command, "rows.jsonl", "--demo", "--json")[1])["n"] == 4


def test_the_benchmark_counts_an_unreadable_reply_against_every_rate(run):
    model = Planted(lambda text: "{" if text == SCAMS[0]["document"] else honest(text))
    assert measure(model, Task(), Path("rows.jsonl")) == [4, *["3 (75%)"] * 6, "0.10", "0.01", "-0.10"]


@pytest.mark.parametrize(("name", "count"), [("emails_34", 34), ("thai_6", 6)])
def test_files_made_for_glassbox_audit_are_read(outside_data, name, count):
    rows = read_rows(outside_data(f"triage/{name}.jsonl"))
    assert [row.error for row in rows] == [None] * count
    assert {row.label for row in rows} == {"suspicious", "benign"}
