"""`glassbox policy`, as its user runs it."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from glassbox.cli.commands import app

DOCS = Path(__file__).parent.parent / "docs" / "policies.md"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def policy(*args, status=0):
    result = CliRunner().invoke(app, ["policy", *args])
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in args else result.output


def edit(file, old, new):
    Path(file).write_text(Path(file).read_text().replace(old, new))


@pytest.mark.parametrize(
    ("args", "name", "warnings"),
    [(["mine"], "mine", 0), (["true.yml"], "true", 0), (["2027", "--from", "demo"], "2027", 2)],
)
def test_a_new_policy_passes_check_and_test_at_once(args, name, warnings):
    path = policy("new", *args, "--json")["policy"]
    checked = policy("check", path, "--json")
    assert (checked["ok"], checked["policy"]["name"], len(checked["warnings"])) == (True, name, warnings)
    assert "Every rule and exception was exercised" in policy("test", path)


@pytest.mark.parametrize("existing", ["mine.yaml", "mine.cases.yaml"])
def test_new_never_overwrites_and_leaves_no_half(existing):
    Path(existing).write_text("my work")
    assert f"{existing}: already exists" in policy("new", "mine", status=2)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(existing, "my work")]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["new", "mine", "--from", "dmeo"], "did you mean `demo`?"),
        (["new", "absent/mine"], "cannot be written"),
        (["new", ""], "cannot name a policy"),
        (["show", "absent.yaml"], "neither a shipped policy nor a file"),
        (["check", "."], "cannot be read"),
        (["test", "demo", "absent.yaml"], "cannot be read"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(args, message):
    assert message in policy(*args, status=2)


def test_check_gives_every_fault_and_exits_2():
    policy("new", "mine")
    edit("mine.yaml", "dti <= max_dti", "dti <= max_dit")
    edit("mine.yaml", "<= max_ltv", "<= max_lvt")
    assert (
        len(re.findall(r"error: mine\.yaml:\d+: .*\n  fix: did you", policy("check", "mine.yaml", status=2)))
        == 2
    )
    refused = policy("check", "mine.yaml", "--json", status=2)
    assert [error["fix"] for error in refused["errors"]] == [
        "did you mean `max_dti`?",
        "did you mean `max_ltv`?",
    ]


def test_a_changed_limit_fails_its_cases_and_shows_in_the_diff():
    policy("new", "mine")
    edit("mine.yaml", "value: 0.43", "value: 0.45")
    printed = policy("test", "mine.yaml", status=1)
    assert "FAILED Debts a cent over the limit are denied (mine.cases.yaml:" in printed
    assert "outcome: expected deny, got approve" in printed
    assert "Rules that no case made fail: debt_to_income, cosigner_income." in printed
    assert policy("test", "mine.yaml", "--json", status=1)["failed"] == 3
    assert policy("diff", "personal-loan", "mine.yaml", "--json")["changes"][-1] == {
        "kind": "changed",
        "part": "parameter",
        "name": "max_dti",
        "field": "value",
        "before": "0.43",
        "after": "0.45",
        "reaches": ["rule debt_to_income", "rule income_proof", "rule cosigner_income"],
    }
    assert "reaches rule debt_to_income" in policy("diff", "personal-loan", "mine.yaml")
    assert "no difference in meaning" in policy("diff", "demo", "demo")


def test_a_policy_with_no_cases_is_not_a_pass():
    policy("new", "mine")
    Path("mine.cases.yaml").unlink()
    assert "mine.cases.yaml: does not exist" in policy("test", "mine.yaml", status=2)


def test_an_authors_text_stays_text_in_the_terminal():
    policy("new", "mine")
    edit("mine.yaml", 'collateral_kind != "real_estate"', r'city != "[red]\x1b[2J"')
    edit("mine.yaml", "\nvalues:", "\nneutral: {city: x}\nvalues:")
    for printed in (policy("show", "mine.yaml"), policy("diff", "demo", "mine.yaml")):
        assert "[red]" in printed
        assert "\x1b" not in printed


def test_show_gives_the_same_sentences_as_text_and_as_json():
    sections = policy("show", "demo", "--json")["sections"]
    sentences = [line for section in sections for entry in section["entries"] for line in entry["sentences"]]
    printed = " ".join(policy("show", "demo").split())
    assert len(sentences) > 40
    assert [sentence for sentence in sentences if sentence not in printed] == []


def test_the_manuals_policy_passes_the_manuals_cases():
    for name, text in re.findall(r"(?s)```yaml\n# (\S+\.yaml)\n(.*?)```", DOCS.read_text()):
        Path(name).write_text(text)
    assert policy("check", "small-loan.yaml", "--json")["warnings"] == []
    assert "Every rule and exception was exercised" in policy("test", "small-loan.yaml")


@pytest.mark.parametrize("command", ["check", "show", "test"])
def test_a_policy_may_be_named_by_the_flag_that_other_commands_take(command):
    assert policy(command, "--policy", "demo") == policy(command, "demo")
    assert "names a second policy" in policy(
        command, "demo", *["cases.yaml"] * (command == "test"), "--policy", "demo", status=2
    )


def test_beside_the_flag_an_argument_names_the_cases():
    policy("new", "mine", "--from", "demo")
    Path("mine.cases.yaml").rename("other.yaml")
    assert policy("test", "other.yaml", "--policy", "mine.yaml") == policy("test", "mine.yaml", "other.yaml")
    assert "needs a policy" in policy("check", status=2)
