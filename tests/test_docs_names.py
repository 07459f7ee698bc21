"""What the manual names exists, from headings to flags and routes. No command passes for data."""

import json
import re
from functools import cache
from importlib.util import find_spec

import pytest
import yaml

import glassbox
from glassbox.api.app import ROUTES
from tests.manual import GLASSBOX, PAGES, ROOT, RUNNABLE, blocks, find_command, spans

DATA = {"text", "yaml", "json", "csv", "diff"}
PARSERS = {"yaml": yaml.safe_load, "json": json.loads}
PROGRAM = re.compile(
    r"(?m)^\s*(\$ |import |from \S+ import |(\S*/)?(glassbox|make|python3?|pip|curl|docker|npm|git|pg_\w+) )"
)
FLAG = re.compile(r"(?<![\w-])--?[a-z][\w-]*")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def flags_of(command):
    """A group has those of its commands."""
    own = {flag for option in command.params for flag in (*option.opts, *option.secondary_opts)}
    return own.union({"-h", "--help"}, *map(flags_of, getattr(command, "commands", {}).values()))


def is_real(span):
    """Whether a command, or a piece of one, names only what there is. Other code passes."""
    match span.split():
        case ["make", "-s", target] | ["make", target, *_]:
            return bool(re.search(rf"(?m)^{target}:", (ROOT / "Makefile").read_text()))
        case ["npm", "run", script]:
            return script in json.loads((ROOT / "web-ui/package.json").read_text())["scripts"]
        case ["python", "-m", module, *_]:
            return find_spec(module) is not None
        case ["glassbox", *words]:
            return is_glassbox(words)
        case [first, _, *_] as words if first in list(GLASSBOX.commands):
            return is_glassbox(words)
        case [first, *_] as words if re.match(r"--\w|-o$", first):
            return is_glassbox(words)
        case ["GET" | "POST" | "DELETE" as method, path] if not path.endswith("…"):
            path = path.replace("…", "/v1/decisions/ID").partition("?")[0]
            return any(method in route.methods and route.path_regex.match(path) for route in ROUTES)
        case [first, *_] if name := re.match(r"glassbox\.(?!db)(\w+)", first):
            return name[1] in glassbox.__all__
        case [path] if re.fullmatch(r"(glassbox|tests|gates|benchmarks|web-ui|docs|\.ci)/[\w./-]*", path):
            return (ROOT / path).exists() or path.startswith("glassbox/api/page")
    return True


def is_glassbox(words):
    command, rest = find_command(words)
    if hasattr(command, "commands") and rest and rest[0][0].isalpha() and rest[0].islower():
        return False
    return set(FLAG.findall(" ".join(rest))) <= flags_of(command)


@each_page
def test_code_in_a_sentence_names_real_commands_flags_and_files(page):
    assert [span for span in spans(page) if not is_real(span)] == []


@pytest.mark.parametrize(
    "span",
    [
        *("glassbox decided FILE", "glassbox decide FILE --plan 1", "ledger check", "keys list --role R"),
        *("--polcy NAME", "make tests", "npm run start", "python -m benchmarks.none", "tests/none.py"),
        *("glassbox.approve(path)", "DELETE …/notice", "GET /v1/loans"),
    ],
)
def test_a_wrong_name_is_noticed(span):
    assert not is_real(span)


@each_page
def test_a_block_is_run_or_is_data_with_no_command_in_it(page):
    for block in blocks(page):
        if block.language not in RUNNABLE:
            assert block.language in DATA, f"{block.place}: mark it as one of {RUNNABLE | DATA}"
            assert not PROGRAM.search(block.code), f"{block.place}: mark it as one of {RUNNABLE}"
            if block.language in PARSERS:
                assert PARSERS[block.language](block.code)


def test_the_page_of_commands_lists_them_all():
    named = {span.removeprefix("glassbox ").split()[0] for span in spans(ROOT / "docs/commands.md")}
    assert set(GLASSBOX.commands) - named == set()


def test_the_readme_lists_each_page_once():
    listed = re.findall(r"(?m)^\| \[.*?\]\(docs/([\w-]+\.md)\)", PAGES[0].read_text())
    assert sorted(listed) == sorted(page.name for page in PAGES[1:])


@each_page
def test_each_link_leads_to_a_page_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        text = (page.parent / target if target else page).read_text(errors="replace")
        headings = [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-")
            for h in re.findall(r"^#+ (.*)", text, re.MULTILINE)
        ]
        assert not anchor or anchor in headings
