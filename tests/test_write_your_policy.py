"""The guide's files and commands, followed as written."""

import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from glassbox.cli.commands import app
from glassbox.samples import FOLDER

GUIDE = Path(__file__).parent.parent / "docs" / "write-your-policy.md"


def follow_edit(file, diff):
    old, new = ("".join(re.findall(rf"(?m)^\{sign}(.*\n)", diff)) for sign in "-+")
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def run_session(session):
    """Run each command, and match what it prints, with `...` for whatever the guide leaves out."""
    commands = re.findall(r"(?m)^\$ glassbox (.*)\n((?:(?!\$ ).*\n)*)", session)
    for command, shown in commands:
        result = CliRunner().invoke(app, shlex.split(command))
        assert result.exit_code == 0, result.output
        pattern = "(?s:.*)".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, result.output), result.output
    return len(commands)


def test_the_guide_leads_from_a_rate_sheet_to_a_tested_policy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, ran = GUIDE.read_text(), 0
    for prose, language, block in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", text):
        if named := re.findall(r"`([\w.-]+\.(?:yaml|csv))`", prose):
            file = Path(named[-1])
        if language == "console":
            ran += run_session(block)
        elif language == "diff":
            if named:
                file.write_text(Path(named[-2]).read_text())
            follow_edit(file, block)
        else:
            file.write_text(block)
    assert ran == text.count("\n$ glassbox ") > 5
    for name in ("used-car.yaml", "used-car.cases.yaml", "rates.csv"):
        assert (FOLDER / "used-car" / name).read_text().endswith(Path(name).read_text()), name
