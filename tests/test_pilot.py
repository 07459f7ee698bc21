"""The pilot guide's commands run as they are written, but for the port."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from glassbox.evidence import archive
from glassbox.ledger.store import Ledger
from tests.letters import pages_of
from tests.manual import ROOT, blocks


@pytest.mark.skipif(not all(map(shutil.which, ("bash", "curl", "jq"))), reason="needs bash, curl and jq")
def test_the_guide_takes_a_lender_from_a_policy_to_a_fairness_report(tmp_path):
    pytest.importorskip("polars", reason="needs the `portfolio` extra")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    guide = blocks(ROOT / "docs" / "pilot.md")
    script = "".join(block.code for block in guide if block.language == "sh").replace("8000", str(port))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with (tmp_path / "output").open("w") as output:
        # `wait` ends only if the guide has stopped its server.
        shell = subprocess.Popen(
            ["bash", "-euo", "pipefail", "-c", f"{script}wait"],
            cwd=tmp_path,
            env=os.environ | {"PATH": path, "no_proxy": "127.0.0.1"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        assert shell.wait(180) == 0, (tmp_path / "output").read_text()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)

    folder = tmp_path / "samples" / "used-car"
    decision, checkpoint, measures = (
        json.loads((folder / f"{name}.json").read_text()) for name in ("decision", "checkpoint", "measures")
    )
    with closing(Ledger(f"sqlite:///{folder / 'glassbox.db'}")) as ledger:
        file, first = ledger.file(decision["id"]), ledger.file(decision["supersedes"])
    [case] = file.reviews.values()
    assert (decision["outcome"], decision["policy"]["name"]) == ("refer", "used-car")
    assert (len(first.standing["conditions"]), decision["conditions"]) == (1, [])
    assert [referral["rule"] for referral in decision["referrals"]] == ["second_look"]
    assert (case.kind, case.state) == ("referral", "resolved")
    assert (file.standing["outcome"], file.standing["officer"]) == ("approve", "Ana Ruiz")
    letter = " ".join(pages_of((folder / "notice.pdf").read_bytes()))
    assert ("Your application is approved" in letter, "SAMPLE" in letter) == (True, False)
    notices = archive.from_json(archive.read((folder / "evidence.zip").read_bytes()).files["notices.json"])
    assert [each["sent"] for each in notices["letters"]] == [sent.seq for sent in file.events] != []
    for report in ("backtest.html", "fairness.html"):
        assert "62 or older" in (folder / report).read_text()
    assert checkpoint["ledger"] == ledger.id
    assert (measures["reviews"]["resolved"], measures["reviews"]["open"]) == (1, 1)
    assert measures["shadow"]["disagreements"] == [
        {"outcome": "approve", "shadow_outcome": "deny", "decisions": 1}
    ]
