import json
import os
import subprocess
import sys

import pytest
import yaml
from conftest import SAMPLES

import glassbox
from glassbox.cli import main

SAM, MARIA = SAMPLES / "sam.json", SAMPLES / "maria.json"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command in an empty folder, at 80 columns, and return (status, stdout, stderr)."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("GLASSBOX_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)

    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return ended.value.code, *capsys.readouterr()

    return run


def flowed(text):
    return " ".join(text.split())


def test_help_puts_lending_first_and_version_names_the_release(run):
    status, out, _ = run("--help")
    assert status == 0
    assert out.index("Lending") < out.index("recheck") < out.index("Policies")
    assert run("--version") == (0, f"glassbox {glassbox.__version__}\n", "")


def test_the_demo_shows_the_six_cases_both_vetoes_and_a_recheck(run):
    status, out, _ = run("demo")
    assert status == 0
    for expected in [
        "Maria $7,000 $172.54 24.8% deny vetoed approve",
        "Jordan $15,000 $293.49 11.9% approve upheld approve",
        "Sam $15,000 $473.51 52.0% deny upheld deny",
        "Riley $40,000 $672.40 48.0% approve vetoed deny",
        "Casey $10,000 $246.48 24.8% incomplete upheld incomplete",
        "Avery $9,000 $284.11 30.2% approve disagreed refer",
        "ZIP code",
        "hard rule",
        "Outcome deny approve",
    ]:
        assert expected in flowed(out)


def test_the_report_folds_assumed_facts_and_repeats_no_referral(run, sample, tmp_path):
    application = sample("jordan") | {"branch_code": 7}
    (file := tmp_path / "jordan.json").write_text(json.dumps(application))
    warnings = json.loads(run("decide", file, "--json")[1])["warnings"]
    assert sum("default is assumed" in warning for warning in warnings) > 5
    shown = flowed(run("decide", file)[1]).partition("Warnings")[2]
    assert shown.count("default is assumed") == 1
    assert "`branch_code` is not a known field" in shown
    assert "; balance in collections; number of repossessions;" in shown

    application["applicants"][0]["credit"] = {"status": "no_file"}
    file.write_text(json.dumps(application))
    shown = flowed(run("decide", file, "--policy", "demo")[1]).partition("What each agent found")[0]
    assert shown.count("an applicant has no credit score") == 1


def test_the_demos_json_holds_the_decisions_and_a_hypothetical_approval(run):
    demo = json.loads(run("demo", "--json")[1])
    assert demo["decisions"]["sam"] == glassbox.decide(SAM, "demo").to_dict()
    after = demo["recheck"]["decision"]
    assert (after["outcome"], after["hypothetical"]) == ("approve", True)


def test_a_denial_is_a_result_and_its_json_is_the_librarys(run):
    status, out, err = run("decide", SAM, "--policy", "demo", "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == glassbox.decide(SAM, "demo").to_dict()


def test_yaml_gives_the_same_decision_as_json(run, sample, tmp_path):
    (tmp_path / "sam.yaml").write_text(yaml.safe_dump(sample("sam")))
    assert run("decide", "sam.yaml", "--json") == run("decide", SAM, "--policy", "personal-loan", "--json")


@pytest.mark.parametrize("case", ["maria", "jordan", "sam", "riley", "casey", "avery"])
def test_the_report_fits_80_columns_and_leaves_out_nothing_that_an_officer_needs(run, case):
    status, out, _ = run("decide", SAMPLES / f"{case}.json", "--policy", "demo")
    decision = glassbox.decide(SAMPLES / f"{case}.json", "demo").to_dict()
    recourse = decision["recourse"]
    told = [*decision["reasons"], *decision["missing"], *decision["review"]["grounds"], *recourse["gaps"]]
    told += [step for plan in recourse["plans"] for step in plan["steps"]]
    agents = [*decision["assessments"], *(decision[key] for key in ("intake", "draft", "review", "recourse"))]
    assert status == 0
    assert max(map(len, out.splitlines())) < 80
    for text in [item["text"] for item in told] + [agent["rationale"] for agent in agents]:
        assert text in flowed(out)


def test_a_users_text_cannot_act_on_the_terminal_or_forge_a_line(run, sample, tmp_path):
    application = sample("sam") | {"id": "[red]X\x1b[2J\x9b\u202e\nAPPROVED", "\x1b]0;x\x07": 1}
    (tmp_path / "odd.json").write_text(json.dumps(application))
    out = run("decide", "odd.json", "--policy", "demo")[1]
    assert out.startswith("[red]X?[2J?? APPROVED: DENIED\n")
    assert all(line.isprintable() for line in out.split("\n"))
    assert json.loads(run("decide", "odd.json", "--json")[1])["application_id"] == application["id"]


def test_a_lever_that_is_ruled_out_is_in_no_plan(run):
    ruled_out = ["--rule-out", "pay_off_debt", "--rule-out", "add_income"]
    plans = json.loads(run("decide", SAM, "--policy", "demo", "--json", *ruled_out)[1])["recourse"]["plans"]
    actions = {step["action"] for plan in plans for step in plan["steps"]}
    assert "lower_amount" in actions
    assert not actions & {"pay_off_debt", "add_income"}
    after = json.loads(run("recheck", SAM, "--policy", "demo", "--plan", 1, "--json", *ruled_out)[1])
    assert (after["outcome"], after["terms"]["amount"]) == ("approve", "3643.00")


@pytest.mark.parametrize(("amount", "outcome"), [(3643, "approve"), (3644, "deny")])
def test_a_recheck_decides_a_patch_of_ones_own(run, tmp_path, amount, outcome):
    patch = [{"op": "replace", "path": "/loan/amount", "value": amount}]
    (tmp_path / "patch.json").write_text(json.dumps(patch))
    status, out, _ = run("recheck", SAM, "--policy", "demo", "--patch", "patch.json")
    assert status == 0
    assert f"Outcome deny {outcome}" in flowed(out)


@pytest.mark.parametrize("form", ["json", "prov", "dot"])
def test_only_compliance_gets_restricted_facts_in_an_export(run, form):
    command = ["graph", MARIA, "--policy", "demo", "--format", form]
    assert "Hispanic" in run(*command, "--role", "compliance")[1]
    status, out, _ = run(*command)
    assert (status, "94112" in out, "Hispanic" in out) == (0, True, False)
    assert out.startswith("digraph") if form == "dot" else ("entity" in json.loads(out)) == (form == "prov")


def test_lineage_shows_that_the_zip_code_led_to_the_draft_and_not_to_the_decision(run):
    command = ["graph", MARIA, "--policy", "demo", "--lineage"]
    assert "zip_code 94112 PROXY_RISK" in flowed(run(*command, "draft")[1])
    keys = [fact["key"] for fact in json.loads(run(*command, "decision", "--json")[1])["facts"]]
    assert "loan_amount" in keys
    assert "zip_code" not in keys


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"46000.00"', '"-46000"', "applicants[0].incomes[0].amount: cannot be negative"),
        ('"46000.00"', '"52k"', "applicants[0].incomes[0].amount: is not a number"),
        ('"46000.00"', "NaN", "applicants[0].incomes[0].amount: must be a finite number"),
        ('"46000.00"', "1e999999999", "applicants[0].incomes[0].amount: is too large"),
        ('"46000.00"', '1, "amount": 2', "the key `amount` is a duplicate"),
        ('"46000.00"', "[" * 50_000, "nested more than"),
        ('"collateral"', '"colateral"', "did you mean `collateral`?"),
        (MARIA.read_text(), "", "is empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_application_gets_a_message_and_no_decision(run, tmp_path, old, new, message):
    (tmp_path / "bad.json").write_text(MARIA.read_text().replace(old, new))
    status, out, err = run("decide", "bad.json", "--json")
    assert (status, out) == (2, "")
    assert err.startswith("error: bad.json: ")
    assert message in err


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["decide", "absent.json"], "absent.json: cannot be read: no such file"),
        (["decide", "absent.csv"], "absent.csv: cannot be read: no such file"),
        (["decide", "."], "cannot be read"),
        (["decide", "absent.xlsx"], "absent.xlsx: cannot be read: no such file"),
        (["decide", SAM, "--policy", "dmeo"], "did you mean `demo`?"),
        (["decide", SAM, "--map", "lendingclub"], "applies only to a table"),
        (["decide", SAM, "--rule-out", "marry"], "pay_off_debt"),
        (["decide", SAM, "--jobs", "0"], "jobs"),
        (["decide", SAM, "-o", "absent/out.json"], "cannot be written"),
        (["recheck", SAM], "either --plan N or --patch FILE"),
        (["recheck", SAM, "--plan", "1", "--patch", SAM], "either --plan N or --patch FILE"),
        (["recheck", SAM, "--policy", "demo", "--plan", "0"], "no plan 0"),
        (["recheck", SAM, "--policy", "demo", "--plan", "99"], "no plan 99"),
        (["recheck", MARIA, "--policy", "demo", "--plan", "1"], "no plans; its outcome is approve"),
        (["recheck", SAM, "--patch", SAM], "must be a list"),
        (["recheck", "loans.csv", "--plan", "1"], "is a batch"),
        (["graph", SAM, "--lineage", "drafts"], "did you mean `draft`?"),
        (["graph", SAM, "--role", "reviewer"], "compliance"),
        (["graph", SAM, "--format", "dot", "--json"], "cannot go with"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(run, args, message):
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert message in flowed(err)


def test_output_goes_to_a_file_but_never_over_an_input_or_after_bad_input(run, tmp_path):
    assert run("decide", SAM, "--policy", "demo", "-o", "out.json") == (0, "", "")
    written = (tmp_path / "out.json").read_text()
    assert json.loads(written)["outcome"] == "deny"
    assert run("decide", "absent.json", "-o", "out.json")[0] == 2
    assert (tmp_path / "out.json").read_text() == written

    (tmp_path / "sam.json").write_text(SAM.read_text())
    assert "is one of this run's inputs" in run("decide", "sam.json", "-o", tmp_path / "sam.json")[2]
    assert (tmp_path / "sam.json").read_text() == SAM.read_text()


def test_a_fault_in_the_program_gives_no_traceback_and_none_of_its_text(run, monkeypatch):
    monkeypatch.setattr(glassbox, "decide", lambda *args, **options: {}["Maria Alvarez"])
    status, out, err = run("decide", MARIA)
    assert (status, out) == (2, "")
    assert "GlassBox itself failed (KeyError)" in err
    assert "Maria" not in err


def test_one_decision_as_json_loads_no_terminal_or_process_machinery():
    command = [sys.executable, "-X", "importtime", "-m", "glassbox", "decide", str(SAM), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "glassbox.engine.pipeline" in loaded
    assert not loaded & {"rich", "multiprocessing", "glassbox.cli.batch", "glassbox.policies.english"}


@pytest.mark.parametrize("args", [["--version"], ["apr", "5000", "24x230"], ["policy", "check", "demo"]])
def test_a_command_that_decides_nothing_loads_no_graph(args):
    code = "import sys, glassbox.cli\ntry: glassbox.cli.main()\nfinally: print('networkx' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "False"


def test_the_samples_are_copied_whole_and_never_over_a_users_edit(run, tmp_path):
    status, out, _ = run("samples", "try", "--json")
    assert (status, "try/lender.yaml" in json.loads(out)["files"]) == (0, True)
    assert not list(tmp_path.rglob("*.py*"))
    read = json.loads(run("read", "try/used-car/application.json", "--json")[1])
    assert [document["kind"] for document in read["documents"]] == ["pay_stub", "bank_statement"]
    assert read["application"]["applicants"][0]["incomes"][0]["verified"] is True
    assert read["referrals"] == read["warnings"] == []

    (tmp_path / "try" / "avery.json").unlink()
    (edited := tmp_path / "try" / "sam.json").write_text("mine")
    status, _, err = run("samples", "try")
    assert (status, "already exists" in err, edited.read_text()) == (2, True, "mine")
    assert not (tmp_path / "try" / "avery.json").exists()
    assert "cannot be written" in run("samples", edited)[2]


def test_a_graph_is_written_to_a_file_but_not_over_its_application(run, tmp_path):
    assert run("graph", SAM, "-o", "graph.json") == (0, "", "")
    assert (tmp_path / "graph.json").read_text() == run("graph", SAM)[1]
    (own := tmp_path / "sam.json").write_bytes(SAM.read_bytes())
    assert "is one of this run's inputs" in run("graph", own, "-o", own)[2]
    assert own.read_bytes() == SAM.read_bytes()


def test_a_terminal_that_knows_only_ascii_still_gets_the_report(sample, tmp_path):
    (tmp_path / "one.json").write_text(json.dumps(sample("sam") | {"id": "申請-1"}))
    command = [sys.executable, "-m", "glassbox", "decide", tmp_path / "one.json", "--policy", "demo"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"\u7533\u8acb-1: DENIED")
