"""The container's files use commands, variables and paths that exist. `.ci/installed.py` tries the wheel."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
import sqlalchemy
import typer
import yaml

from glassbox.cli.commands import app
from glassbox.evidence.keys import own_key
from glassbox.extras import how_to_add
from glassbox.ledger.secret import find_secret
from tests.service_process import Server

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
GLASSBOX, DB = SERVICES["glassbox"], SERVICES["db"]


def instructions(name):
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
    return re.findall(rf"^{name} (.*)", text, re.MULTILINE)


def options_of(arguments):
    """Parse a command line as `glassbox` would, and run nothing."""
    name, *rest = arguments
    root = typer.main.get_command(app)
    return root.get_command(typer.Context(root), name).make_context(name, rest).params


def test_the_image_and_compose_serve_on_the_port_that_they_publish():
    assert json.loads(*instructions("ENTRYPOINT")) == list(PROJECT["scripts"])
    for arguments in (json.loads(*instructions("CMD")), GLASSBOX["command"]):
        options = options_of(arguments)
        assert (options["host"], options["demo"]) == ("0.0.0.0", False)
        assert instructions("EXPOSE") == [port := str(options["port"])]
        assert GLASSBOX["ports"] == [f"127.0.0.1:{port}:{port}"]


def test_compose_gives_serve_its_database_which_is_unpublished_and_has_no_default_password(monkeypatch):
    for name, value in GLASSBOX["environment"].items():
        monkeypatch.setenv(name, value)
    url, wanted = sqlalchemy.make_url(options_of(GLASSBOX["command"])["db"]), DB["environment"]
    assert (url.username, url.database) == (wanted["POSTGRES_USER"], wanted["POSTGRES_DB"])
    assert SERVICES[url.host] is DB
    assert GLASSBOX["environment"]["PGPASSWORD"] == wanted["POSTGRES_PASSWORD"]
    assert wanted["POSTGRES_PASSWORD"].startswith("${POSTGRES_PASSWORD:?")
    assert "ports" not in DB


def test_the_secret_and_the_evidence_key_are_made_on_the_keys_volume(tmp_path, monkeypatch):
    for name, value in re.findall(r"(\w+)=/(\w+)\s", *instructions("ENV")):
        monkeypatch.setenv(name, str(tmp_path / value))
    monkeypatch.delenv("GLASSBOX_EVIDENCE_KEY", raising=False)
    find_secret("ledger", create=True)
    own_key()
    made = sorted(f"/{path.relative_to(tmp_path)}" for path in tmp_path.rglob("*.*"))
    assert made == ["/keys/glassbox/evidence.key", "/keys/glassbox/ledger.secret"]
    assert "/keys" in json.loads(*instructions("VOLUME"))
    assert "keys:/keys" in GLASSBOX["volumes"]


def test_the_health_check_passes_on_a_real_server(sqlite_url, tmp_path):
    _, *arguments = json.loads(instructions("HEALTHCHECK")[0].partition(" CMD ")[2])
    [port] = instructions("EXPOSE")
    assert f"('127.0.0.1', {port})" in arguments[-1]
    with Server.glassbox(sqlite_url, tmp_path / "log") as server:
        command = [sys.executable, *(each.replace(port, str(server.port)) for each in arguments)]
        assert subprocess.run(command).returncode == 0


def test_what_the_image_copies_exists_and_is_sent_to_the_build():
    sent = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    copied = [path for line in instructions("COPY") if "--from" not in line for path in line.split()[:-1]]
    assert {path.partition("/")[0] for path in copied} == set(sent)
    assert [path for path in copied if not (ROOT / path).exists()] == []
    [extras] = instructions("ARG")
    assert {"postgres"} <= set(extras.partition("=")[2].split(",")) <= set(PROJECT["optional-dependencies"])


def test_the_advice_for_an_extra_names_its_packages_and_no_others(monkeypatch):
    declared = ["rich>=13", "psycopg[binary]>=3.2; extra == 'post'", "polars>=2; extra == 'post-2'"]
    monkeypatch.setattr(metadata, "requires", lambda name: {PROJECT["name"]: declared}[name])
    assert shlex.split(how_to_add("post").partition("run: ")[2]) == ["pip", "install", "psycopg[binary]>=3.2"]


@pytest.mark.parametrize("error", [metadata.PackageNotFoundError, None], ids=["not installed", "out of date"])
def test_a_clone_that_does_not_know_an_extra_is_told_to_install_itself(error, monkeypatch):
    def requires(name):
        if error:
            raise error(name)
        return ["rich>=13"]

    monkeypatch.setattr(metadata, "requires", requires)
    assert how_to_add("ocr").endswith('pip install ".[ocr]"')
