"""Each page's commands and programs run as they are printed, in order, in a folder like a clone.

Only the server's port is changed. Each must exit with 0, and print what the page shows.
"""

import os
import re
import runpy
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from gates.gate import Gate
from gates.runner import discover
from glassbox.cli import main
from tests.conftest import SMALL_MODEL
from tests.manual import PAGES, ROOT, RUNNABLE, blocks, is_as_shown, lines_of, options_of, scripts

FROM_THE_CLONE = ("glassbox/samples", "benchmarks", "tests")
PATIENCE_SECONDS = 300

# These blocks are run by a test of their own, which checks more.
FOLLOWED_ELSEWHERE = {
    ("pilot.md", "sh"): "test_pilot.py",
    ("write-your-policy.md", "console"): "test_write_your_policy.py",
}


def check_make(words):
    """It would run this suite again, or install packages. `.ci/run` runs the target, or all that it does."""
    _, target, *_ = words
    in_ci = re.findall(r"(?m)^make ([\w-]+)", (ROOT / ".ci/run").read_text())
    if target == "serve":  # It never ends. api.md runs its command, and `make page-test` builds its page.
        assert re.search(r"(?m)^serve:.*\n\t\S+/glassbox serve --demo$", (ROOT / "Makefile").read_text())
    else:
        assert target in in_ci


def check_gates(words):
    """`.ci/run` runs it as `make gates`, and it is slow. A test below checks the lines that are shown."""
    check_make(["make", "gates"])
    assert re.search(rf"(?m)^gates:.*\n\t\S+/{shlex.join(words)}$", (ROOT / "Makefile").read_text())


def check_install(words):
    """It downloads packages. `.ci/installed.py` takes the same steps, with a wheel built from the clone."""
    program, *arguments = words
    if program.endswith("/pip"):
        assert arguments == ["install", "-c", "constraints.txt", "."]
    elif program.endswith("/glassbox"):
        options_of(arguments)
    else:
        assert arguments[:-1] == ["-m", "venv"]


def check_docker(words):
    """CI has no Docker engine, and the page says so. What a line names must be in compose.yaml."""
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    match [word for word in words[2:] if not word.startswith("-")]:
        case ["up"]:
            assert "The image has never been built" in (ROOT / "docs/install.md").read_text()
        case ["exec", "glassbox", "glassbox", *_]:
            options_of(words[words.index("glassbox") + 2 :])
        case ["exec", "db", "pg_dump", user, *_]:
            assert user == services["db"]["environment"]["POSTGRES_USER"]
        case ["cp", source, _]:
            service, _, path = source.partition(":")
            assert any(path.startswith(volume.partition(":")[2]) for volume in services[service]["volumes"])
        case _:
            pytest.fail(f"nothing checks {words}")


# The only commands that are not run, by how they begin. Each check gives the reason.
NOT_RUN = {
    "make ": check_make,
    "python verify_gates.py": check_gates,
    "python3 -m venv ../glassbox-env": check_install,
    "../glassbox-env/bin/": check_install,
    "docker compose ": check_docker,
}

# What a script needs beyond the core, by the words that show it.
PROGRAMS = ("curl", "jq", "openssl")
MODULES = {"polars": r"glassbox (backtest|fairness)|/v1/portfolio"}
MODELS = {"small_model": f"--model {SMALL_MODEL}", "gpt2": "--model gpt2"}


class Reader:
    """Someone who follows one page. Files last from block to block, and variables do not."""

    def __init__(self, request, capfd):
        self._request, self._capfd = request, capfd

    def follow(self, block):
        if block.language == "python":
            self._compare(block, self._python(block.code), block.shown)
        for script, shown in scripts(block):
            if lines := [line for line in lines_of(script) if not _checked_instead(line)]:
                self._compare(block, self._shell(lines), shown)

    def _compare(self, block, status, shown):
        printed, errors = self._capfd.readouterr()
        assert status == 0, f"{block.place} exits with {status}:\n{printed}{errors}"
        assert shown is None or is_as_shown(printed, shown), f"{block.place} prints:\n{printed}"

    def _python(self, code):
        Path("example.py").write_text(code)
        for value in runpy.run_path("example.py", run_name="__main__").values():
            if isinstance(value, Gate):
                value.check()
        return 0

    def _shell(self, lines):
        self._provide("".join(lines))
        commands = [_plain_command(line) for line in lines]
        if None in commands:
            return _in_bash("".join(lines))
        # Starting Python again for each would take most of the time.
        return next(filter(None, map(_in_this_process, commands)), 0)

    def _provide(self, script):
        for program in PROGRAMS:
            if re.search(rf"\b{program} ", script) and not shutil.which(program):
                pytest.skip(f"needs {program}")
        for module, words in MODULES.items():
            if re.search(words, script):
                pytest.importorskip(module, reason=f"needs {module}, from an extra")
        for fixture, words in MODELS.items():
            if words in script:
                self._request.getfixturevalue(fixture)
        if "$LEDGER_URL" in script:
            self._provide_postgres(
                *map(self._request.getfixturevalue, ("postgres", "postgres_url", "monkeypatch"))
            )

    def _provide_postgres(self, postgres, url, monkeypatch):
        assert _in_this_process(["keys", "create", "--role", "lender", "--db", url]) == 0
        monkeypatch.setenv("LEDGER_URL", url)
        monkeypatch.setenv("EMPTY_URL", postgres.create_database())
        monkeypatch.setenv("PATH", str(postgres.binaries), prepend=os.pathsep)


def _checked_instead(line):
    for start, check in NOT_RUN.items():
        if line.startswith(start):
            check(shlex.split(line, comments=True))
            return True
    return False


def _plain_command(line):
    """Return the arguments of a `glassbox` command that ends by itself and leaves a shell nothing to do."""
    line = line.replace("\\\n", "")
    bare = re.sub(r"""'[^']*'|"[^"$`\\]*"| #.*""", "", line)
    if re.fullmatch(r"glassbox (?!serve)[\w ./,%=:-]*\n", bare):
        return shlex.split(line, comments=True)[1:]
    return None


def _in_this_process(arguments):
    with pytest.raises(SystemExit) as ended:
        main(arguments)
    return ended.value.code


def _in_bash(script):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    usual = f"127.0.0.1:{options_of(['serve'])['port']}"
    assert set(re.findall(r"https?://([^/\s]*)", script)) <= {usual}, (
        "an example may call only its own server"
    )
    script = script.replace(usual, f"127.0.0.1:{port}")
    script = script.replace("glassbox serve", f"glassbox serve --port {port}")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # `wait` ends only if the script has stopped its server.
    shell = subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", f"{script}wait"],
        env=os.environ | {"PATH": path, "no_proxy": "127.0.0.1", "PIP_NO_INDEX": "1"},
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        return shell.wait(PATIENCE_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


def to_run(page):
    return [
        block
        for block in blocks(page)
        if block.language in RUNNABLE and (page.name, block.language) not in FOLLOWED_ELSEWHERE
    ]


@pytest.fixture
def follow(request, capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def follow(page):
        for block in to_run(page):
            Reader(request, capfd).follow(block)

    return follow


@pytest.mark.parametrize("page", [page for page in PAGES if to_run(page)], ids=lambda page: page.name)
def test_the_page_can_be_followed(page, follow):
    for folder in FROM_THE_CLONE:
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("test_*"))
    follow(page)


def test_the_gates_say_what_their_page_shows():
    [shown] = [block.shown for block in blocks(ROOT / "docs/gates.md") if block.language == "sh"]
    checks = {gate.name: gate.check for gate in discover()}
    lines = re.findall(r"(?m)^PASS +(\S+) +(.*)", shown)
    assert [(name, checks[name]()) for name, _ in lines] == lines != []


@pytest.mark.parametrize(("name", "language"), FOLLOWED_ELSEWHERE)
def test_a_page_that_is_left_to_another_test_is_read_by_it(name, language):
    assert f'"{name}"' in (ROOT / "tests" / FOLLOWED_ELSEWHERE[name, language]).read_text()
    left = [block for block in blocks(ROOT / "docs" / name) if block.language == language]
    assert left
    if language == "console":  # That test has no shell.
        assert {script.split()[0] for block in left for script, _ in scripts(block)} == {"glassbox"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```sh\nglassbox apr 100 2x60\nglassbox apr 100 2x60 --weekly\n```", "exits with 2"),
        ("- In a list:\n  ~~~sh\n  false | cat\n  echo on\n  ~~~", "exits with 1"),
        ("```console\n$ echo one; echo two\n...\nthree\n```", "prints"),
        ("```python\nprint(1)\n```\n\n```text\n2\n```", "prints"),
        ("```python\nassert False, 'untrue'\n```", "untrue"),
        ("```sh\nmake nothing\n```", "nothing"),
        ("```sh\ndocker compose exec glassbox glassbox keys make\n```", "no such command"),
        ("```sh\necho http://127.0.0.1:1\n```", "only its own server"),
    ],
)
def test_a_wrong_example_fails(text, complaint, follow):
    (page := Path("planted.md")).write_text(f"{text}\n")
    with pytest.raises(AssertionError, match=complaint):
        follow(page)
