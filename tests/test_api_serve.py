"""`glassbox serve`, as a real process on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import httpx
import pytest

from glassbox.api.startup import publish_policies
from glassbox.domain.errors import PolicyError
from glassbox.ledger import keys, policies
from glassbox.ledger.errors import Conflict
from glassbox.ledger.store import Ledger
from tests.api_support import ONE_CASE, POLICY, application

SERVE = [sys.executable, "-c", "from glassbox.cli import main; main()", "serve"]


@contextmanager
def serving(folder, *options, **environment):
    with subprocess.Popen(
        [*SERVE, "--port", "0", *options],
        cwd=folder,
        env=os.environ | environment,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert address, server.stderr.read()
            with httpx.Client(base_url=address[0], trust_env=False, timeout=30) as client:
                yield server, client
        finally:
            server.kill()


@pytest.fixture
def empty(sqlite_url):
    with closing(Ledger(sqlite_url, create=True)) as ledger:
        yield ledger


def test_the_demo_holds_six_cases_and_leaves_nothing_behind(tmp_path):
    places = {"TMPDIR": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path), "GLASSBOX_DB": "sqlite:///real.db"}
    with serving(tmp_path, "--demo", **places) as (server, client):
        listed = client.get("/v1/decisions", params={"policy": "demo"}).json()["items"]
        assert [item["outcome"] for item in reversed(listed)] == [
            *("approve", "approve", "deny", "deny", "incomplete", "refer")
        ]
        owed = client.get("/v1/notices").json()["items"]
        assert {item["decision_id"] for item in owed} == {item["id"] for item in listed}
        assert len(list(tmp_path.iterdir())) == 1
        server.send_signal(signal.SIGTERM)
        _, log = server.communicate(timeout=30)
    assert (server.returncode, list(tmp_path.iterdir())) == (0, [])
    assert re.fullmatch(r"(\S+Z INFO GET /v1/\w+ status=200 ms=\S+ key=demo request=\w+\n){2}", log)


def test_with_no_set_up_it_makes_a_ledger_that_needs_keys(tmp_path):
    with (
        serving(tmp_path) as (server, client),
        closing(Ledger(f"sqlite:///{tmp_path}/glassbox.db")) as ledger,
    ):
        body = {"application": application("jordan")}
        assert client.post("/v1/decisions", json=body).status_code == 401
        client.headers["Authorization"] = f"Bearer {keys.create(ledger, keys.StaffRole.LENDER, None, 'test')}"
        assert client.post("/v1/decisions", json=body).json()["policy"]["name"] == "personal-loan"
        assert client.post("/v1/decisions", content=iter([b" " * 600_000] * 2)).status_code == 413
        server.terminate()
        assert "marked SAMPLE: give --lender" in server.communicate(timeout=30)[1]


def test_a_demo_on_a_real_database_a_bad_profile_and_a_busy_port_are_plain_errors(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, message in (
            (["--demo", "--db", "sqlite:///real.db"], "cannot go with --db"),
            (["--lender", "absent.yaml"], "absent.yaml"),
            (["--constitution", "no-rules.yaml"], "no-rules.yaml"),
            (["--port", str(taken.getsockname()[1])], "address already in use"),
        ):
            done = subprocess.run(
                [*SERVE, *options], cwd=tmp_path, text=True, capture_output=True, timeout=60
            )
            assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert not list(tmp_path.iterdir())


def test_a_policy_file_is_published_once_and_never_changes(empty, tmp_path, caplog):
    (path := tmp_path / "mine.yaml").write_text(POLICY.replace("name: demo", "name: mine"))
    assert publish_policies(empty, str(path)) == "mine"
    assert "published untested" in caplog.text
    assert publish_policies(empty, str(path)) == publish_policies(empty, "mine") == "mine"
    assert [row["name"] for row in policies.listed(empty)] == [
        "auto-loan",
        "demo",
        "mine",
        "mortgage",
        "personal-loan",
    ]
    path.write_text(path.read_text().replace("value: 620", "value: 640"))
    with pytest.raises(Conflict, match="write `version: 2`"):
        publish_policies(empty, str(path))


def test_a_file_may_keep_a_shipped_name_and_its_cases_must_pass(empty, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(text := POLICY.replace("value: 620", "value: 640"))
    (cases := tmp_path / "mine.cases.yaml").write_text(ONE_CASE.replace("outcome: approve", "outcome: deny"))
    with pytest.raises(PolicyError, match="expects outcome deny"):
        publish_policies(empty, str(path))
    cases.write_text(ONE_CASE)
    assert policies.latest(empty, publish_policies(empty, str(path))).text == text
