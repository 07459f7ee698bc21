"""A brief as a prompt, and a reply as text. INVARIANT: no figure is sent; each goes as a placeholder."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from glassbox.llm.model import Message, Prompt
from glassbox.narration import ANALYSTS
from glassbox.narration.briefs import Brief, Line

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
# A number in a label, as in `late payments in 24 months:`, is the policy's wording and stays.
_FIGURE = re.compile(
    rf"(?P<money>-?\${_NUMBER})|(?P<percent>(?<!\w)-?{_NUMBER}%)"
    rf"|(?P<number>(?:(?<!\w)-?{_NUMBER}|\d+)(?![\w ]*:))"
)
# Models often write the unit again, though the figure brings its own.
_PLACEHOLDER = re.compile(r"\$?\{(money\d+)\}|\{(percent\d+)\}(?:%| percent\b)?|\{(number\d+|plan)\}")


class Request(NamedTuple):
    """A prompt, with the figures that were kept back from it and the brief's lines as they stand in it."""

    prompt: Prompt
    figures: Mapping[str, str]
    lines: tuple[str, ...]

    def fill(self, reply: str) -> str:
        """Put the figures in. A placeholder that stands for nothing stays, for the gate to reject."""
        filled = _PLACEHOLDER.sub(
            lambda found: self.figures.get(found[found.lastindex or 0], found[0]), reply
        )
        return " ".join(filled.split())


def request_for(brief: Brief, faults: Sequence[str] = ()) -> Request:
    """Ask for a speaker's words. `faults` are the kinds of problem that a first reply had."""
    wording = _wording()
    voice = wording["voices"]["analyst" if brief.speaker in ANALYSTS else brief.speaker.value]
    messages = [Message("system", f"{voice['task']} {wording['rules']}")]
    topics = {line.label or line.topic for line in brief.sent}
    for example in (e for e in voice["examples"][brief.kind] if e.get("only_with") in (None, *topics)):
        messages += [Message("user", example["notes"].strip()), Message("assistant", example["text"])]
    finding, lines, figures = notes_for(brief)
    notes = "\n".join([f"Finding: {finding}", *lines])
    retry = wording["retry"].format(faults=", ".join(faults)) + "\n\n" if faults else ""
    messages.append(Message("user", retry + notes))
    # A token is about four characters, so this leaves room for twice the length of the notes.
    return Request(Prompt(tuple(messages), max_tokens=60 + len(notes) // 2), figures, tuple(lines))


def notes_for(brief: Brief) -> tuple[str, list[str], dict[str, str]]:
    """Return the finding and the lines with a placeholder for each figure, and what each stands for."""
    figures: dict[str, str] = {}
    counts: Counter[str | None] = Counter()

    def placeholder(found: re.Match[str]) -> str:
        counts[found.lastgroup] += 1
        figures[name := f"{found.lastgroup}{counts[found.lastgroup]}"] = found[0]
        return f"{{{name}}}"

    def masked(line: Line) -> str:
        if line.verbatim:
            figures["plan"] = line.detail
            return f"- {line.topic}: {{plan}}"
        return _FIGURE.sub(placeholder, f"- {' '.join(str(line).split())}")

    return _FIGURE.sub(placeholder, brief.finding), list(map(masked, brief.sent)), figures


@cache
def _wording() -> Any:
    return yaml.safe_load(files(__package__).joinpath("prompts.yaml").read_text(encoding="utf-8"))
