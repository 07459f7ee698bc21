"""The manual as data: its pages, their code, and the command line that the code must fit."""

import re
from pathlib import Path
from typing import NamedTuple

import typer
from markdown_it import MarkdownIt

from glassbox.cli.commands import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUNNABLE = {"sh", "console", "python"}
GLASSBOX = typer.main.get_command(app)


class Block(NamedTuple):
    place: str
    language: str
    code: str
    # The `text` block that follows with nothing between, which is what this one prints.
    shown: str | None


def _tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def blocks(page):
    """An indented block is one with no language."""
    tokens = _tokens(page)
    return [
        Block(f"{page.name}:{token.map[0] + 1}", token.info, token.content, _shown(after))
        for token, after in zip(tokens, [*tokens[1:], None], strict=True)
        if token.type in ("fence", "code_block")
    ]


def _shown(token):
    return token.content if token and token.info == "text" else None


def spans(page):
    """Return each piece of code that stands in a sentence or a table."""
    return [
        part.content for token in _tokens(page) for part in token.children or () if part.type == "code_inline"
    ]


def lines_of(script):
    """Split a script into commands. One that ends in `\\` or `|` goes on."""
    return re.findall(r"(?m)^(?:.*[\\|]\n)*.+\n", script)


def scripts(block):
    """Return a block's shell scripts, each with what it is shown to print, or None."""
    if block.language == "console":
        assert block.code.startswith("$ "), f"{block.place}: begin each command with `$ `"
        return re.findall(r"(?m)^\$ ((?:.*[\\|]\n)*.*\n)((?:(?!\$ ).*\n)*)", block.code)
    return [(block.code, block.shown)] if block.language == "sh" else []


def is_as_shown(printed, shown):
    """A line of `...` stands for any lines."""
    return bool(re.fullmatch("(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown))), printed))


def find_command(words):
    """Return the command that the first words name, and the other words."""
    command, words = GLASSBOX, list(words)
    while words and words[0] in list(getattr(command, "commands", ())):
        command = command.commands[words.pop(0)]
    return command, words


def options_of(words):
    """Parse a command line as `glassbox` would, and run nothing."""
    command, rest = find_command(words)
    assert not hasattr(command, "commands"), f"no such command: {words}"
    return command.make_context(command.name, rest).params
