"""GlassBox as a user gets it: the last commit, with no extra, in an empty environment outside the checkout.

`make dist-test` runs these. They download packages, so they are not among `make test`'s.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tarfile
import tomllib
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGE = "glassbox/api/page/"
SAM = "samples/sam.json"


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class Installed:
    """The environment, and a home folder to work in. Nothing of the caller's is on its PATH."""

    def __init__(self, home):
        self.home, self.bin = home, home / "venv/bin"
        self.options = {"cwd": home, "env": {"HOME": str(home), "PATH": str(self.bin)}, "text": True}

    def run(self, line):
        return subprocess.run(["glassbox", *line.split()], capture_output=True, **self.options)

    @property
    def site(self):
        return next(self.home.glob("venv/lib/*/site-packages"))


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    call("git", "clone", "--quiet", ROOT, folder := tmp_path_factory.mktemp("clone"))
    return folder


@pytest.fixture(scope="module")
def dist(clone):
    """`build` makes the source archive, and the wheel from that."""
    call(sys.executable, "-m", "build", clone)
    return clone / "dist"


@pytest.fixture(scope="module", params=["wheel", "sdist", "git"])
def installed(request, clone, tmp_path_factory):
    environment = dict(os.environ)
    if request.param == "git":
        source = f"git+{clone.as_uri()}"
    else:
        [source] = request.getfixturevalue("dist").glob("*.whl" if request.param == "wheel" else "*.tar.gz")
        folders = [folder for folder in os.get_exec_path() if not shutil.which("npm", path=folder)]
        environment["PATH"] = os.pathsep.join(folders)
    installed = Installed(tmp_path_factory.mktemp("home"))
    call(sys.executable, "-m", "venv", installed.bin.parent)
    call(installed.bin / "pip", "install", "-c", clone / "constraints.txt", source, env=environment)
    shutil.copytree(installed.site / "glassbox/samples", installed.home / "samples")
    return installed


def tracked(clone, *paths):
    return set(call("git", "ls-files", *paths, cwd=clone).splitlines())


def test_the_wheel_is_built_from_an_archive_of_the_tracked_files_and_the_page(clone, dist):
    with tarfile.open(*dist.glob("*.tar.gz")) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert {name for name in held if not name.startswith(PAGE)} == tracked(clone) | {"PKG-INFO"}
    assert f"{PAGE}index.html" in held


def test_it_holds_every_tracked_file_and_its_licence_and_nothing_stray(installed, clone):
    [about] = installed.site.glob("glassbox_lending-*.dist-info")
    recorded = [line.partition(",")[0] for line in (about / "RECORD").read_text().splitlines()]
    held = {name for name in recorded if not name.startswith((PAGE, about.name)) and not name.endswith("pyc")}
    assert held == tracked(clone, "glassbox") | {"../../../bin/glassbox"}
    assert (about / "licenses/LICENSE").read_text() == (clone / "LICENSE").read_text()


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["demo"], "vetoed"),
        ([f"explain {SAM} --policy demo --audit"], "debt"),
        (["policy test auto-loan"], "pass"),
        ([f"notice {SAM} --policy demo --lender sample -o sam.pdf", "read sam.pdf --json"], "documents"),
        ([f"evidence export {SAM} --policy demo -o sam.zip", "evidence verify sam.zip"], "pass  hashes"),
        (["keys create --role lender", "ledger verify"], "record"),
    ],
    ids=["demo", "explain", "policy", "notice", "evidence", "ledger"],
)
def test_the_core_runs(installed, lines, words):
    for line in lines:
        finished = installed.run(line)
        assert finished.returncode == 0, finished.stderr
    assert words in finished.stdout


@pytest.mark.parametrize(
    ("extra", "line"),
    [
        ("portfolio", "backtest loans.csv --policy demo"),
        ("portfolio", "fairness loans.csv"),
        ("portfolio", "decide loans.parquet"),
        ("postgres", "ledger verify --db postgresql://ADDRESS/glassbox"),
        ("ocr", "read scan.png"),
        ("llm", f"explain {SAM} --model ollama/any --host http://ADDRESS"),
        ("local", f"explain {SAM} --model ./samples"),
        ("mcp", "mcp"),
    ],
)
def test_a_command_that_needs_an_extra_names_the_packages_to_install(installed, clone, extra, line):
    (installed.home / "loans.csv").write_text("loan_amount,term_months\n5000,36\n")
    (installed.home / "loans.parquet").write_bytes(b"PAR1" * 4)
    shutil.copy(clone / "docs/images/veto.png", installed.home / "scan.png")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        finished = installed.run(line.replace("ADDRESS", f"127.0.0.1:{unanswered.getsockname()[1]}"))
    wanted = tomllib.loads((clone / "pyproject.toml").read_text())["project"]["optional-dependencies"][extra]
    assert finished.returncode == 2
    assert f"the extra `{extra}`" in finished.stderr
    assert re.findall(r'"([\w\[\]]+)[^"]*"', finished.stderr) == [name.partition(">")[0] for name in wanted]


def test_it_serves_the_compiled_page_and_every_asset_that_the_page_leads_to(installed):
    command = ["glassbox", "serve", "--demo", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **installed.options) as server:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
            assert len(json.loads(fetch(port, "/v1/site"))["samples"]) == 6
            served = crawl(port)
        finally:
            server.terminate()
    held = {f"/assets/{path.name}" for path in (installed.site / PAGE / "assets").iterdir()}
    assert {Path(name).suffix for name in served} >= {".js", ".css", ".woff2"}
    # The licences are there for people, and no script leads to them.
    assert served == {name for name in held if not name.endswith("licences.txt")}


def crawl(port):
    """Fetch the page, each asset that it names, each that those name, and so on."""
    paths = ["/"]
    for path in paths:
        text = fetch(port, path).decode(errors="replace")
        names = re.findall(r"(?:assets|\.)/([\w-]+-[\w-]{8}\.\w+)", text)
        paths += {f"/assets/{name}" for name in names} - set(paths)
    return set(paths[1:])


def fetch(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        assert reply.status == 200, path
        return reply.read()
