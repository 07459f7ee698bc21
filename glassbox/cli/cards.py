"""`glassbox verify`, `extract-claims`, `constitution`, `tools` and `mcp`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

import glassbox
from glassbox.agents.phrases import counted, in_words
from glassbox.cli.model_options import (
    DEFAULT_TIMEOUT,
    BackendOption,
    HostOption,
    ModelOption,
    TimeoutOption,
    optional_model,
)
from glassbox.cli.options import PolicyOption
from glassbox.cli.output import JsonFlag, print_json, say, wrap
from glassbox.cli.report import Json
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.parsing import read_text
from glassbox.extras import how_to_add
from glassbox.policies.loading import DEFAULT_POLICY

Question = Annotated[str, typer.Option("--question", "-q", help="What was asked.")]
Answer = Annotated[str, typer.Option("--answer", "-a", help="What was answered.")]
Intents = Annotated[
    list[str] | None, typer.Option("--intent", "-i", help="A rule in plain words. May be repeated.")
]
SourceFiles = Annotated[
    list[Path] | None,
    typer.Option("--source", metavar="FILE", help="A text that the answer should rest on. May be repeated."),
]
ConstitutionOption = Annotated[
    Path | None, typer.Option("--constitution", metavar="FILE", help="Rules that `constitution` saved.")
]

_COLOURS = {"trust": "green", "caution": "yellow", "reject": "red"}
_MARKS = {True: "pass", False: "FAIL", None: "not checked"}


def verify(
    question: Question,
    answer: Answer,
    intent: Intents = None,
    source: SourceFiles = None,
    constitution: ConstitutionOption = None,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Give a trust card for any question and answer. Exits 1 if the verdict is `reject`."""
    sources = list(map(read_text, source or ()))
    judge = optional_model(model, backend, host, timeout)
    card = glassbox.Glassbox(judge, constitution).verify_answer(question, answer, intent or (), sources)
    (print_json if as_json else print_card)(card)
    if card["verdict"] == "reject":
        raise typer.Exit(1)


def extract_claims(
    question: Question,
    answer: Answer,
    source: SourceFiles = None,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """List an answer's claims, each with what supports it and what would falsify it."""
    sources = list(map(read_text, source or ()))
    judge = optional_model(model, backend, host, timeout)
    (print_json if as_json else _print_claims)(
        glassbox.Glassbox(judge).extract_claims(question, answer, sources)
    )


def constitution(
    intents: Annotated[list[str], typer.Argument(help='Rules in plain words: "never promise approval".')],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Save to a new YAML file.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Turn intents into rules, for a person to read and edit."""
    made = glassbox.Constitution.from_intents(intents)
    if output:
        made.save(output)
    if as_json:
        print_json(made.to_dict())
    else:
        say(f"Wrote {counted(len(made.rules), 'rule')} to {output}." if output else made.to_yaml().rstrip())
    for rule in made.rules:
        if rule.check == "model":
            say(f"note: only a model can apply {rule.id}, unless you give it another `check`", err=True)


def tools(as_json: JsonFlag = False) -> None:
    """List the tools that `glassbox mcp` serves."""
    from glassbox.cli.mcp_tools import Tools

    listed = Tools(None, None, glassbox.load_policy()).listed()
    if as_json:
        print_json({"tools": listed})
    for tool in () if as_json else listed:
        say(wrap(tool["description"], f"{tool['name']:<30}"))


def mcp(
    policy: PolicyOption = DEFAULT_POLICY,
    constitution: ConstitutionOption = None,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Serve the tools to an MCP client, over standard input and output."""
    if find_spec("mcp") is None:
        raise UsageError(Problem("mcp", "this needs the extra `mcp`", how_to_add("mcp")))
    from glassbox.cli.mcp_server import serve
    from glassbox.cli.mcp_tools import Tools

    judge = optional_model(model, backend, host, timeout)
    serve(Tools(judge, glassbox.Constitution.given(constitution), glassbox.load_policy(policy)))


def print_card(card: Json) -> None:
    say(f"Trust card: {card['verdict'].upper()}", bold=True, colour=_COLOURS[card["verdict"]])
    say(wrap(card["verdict_rationale"], "  "))
    say("\nScore", bold=True)
    for line in (card["ecs"]["formula"], *card["ecs"]["notes"]):
        say(wrap(line, "  "))
    say("\nProbes", bold=True)
    for probe in card["red_team"]["probes"]:
        finding = " ".join([probe["finding"], *(f'"{words}"' for words in probe["evidence"])])
        start = f"  {in_words(probe['angle']):<26}{_MARKS[probe['passed']]:<13}"
        say(
            wrap(finding.removeprefix("Not checked: "), start),
            colour="red" * (probe["passed"] is False) or None,
        )
    if rules := card["constitution"]["rules"]:
        say("\nConstitution", bold=True)
        for rule, evaluation in zip(rules, card["constitution"]["evaluations"], strict=True):
            say(wrap(rule["source_intent"], f"  {rule['id']:<25} {in_words(evaluation['status']):<12} "))
    say()
    _print_claims(card)
    say(f"\n{card['audit']['log_id']}")


def _print_claims(card: Json) -> None:
    say("Claims" if card["claims"] else "It makes no claim.", bold=True)
    for claim in card["claims"]:
        say(wrap(f"{claim['text']} ({claim['status']})", f"  {claim['id']:<6}"))
        say(wrap(claim["reasoning"], " " * 10))
