"""`glassbox explain` and `glassbox check-explanation`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import glassbox
from glassbox.agents.phrases import in_words
from glassbox.cli.cards import ConstitutionOption, print_card
from glassbox.cli.files import printing_to
from glassbox.cli.model_options import (
    DEFAULT_TIMEOUT,
    BackendOption,
    HostOption,
    ModelOption,
    TimeoutOption,
    optional_model,
)
from glassbox.cli.options import OneFile, PolicyOption
from glassbox.cli.output import JsonFlag, print_json, say, wrap
from glassbox.cli.report import Json, print_check, print_heading
from glassbox.domain.errors import Problem, UsageError
from glassbox.domain.parsing import encoding_of, read_data, read_text
from glassbox.policies.loading import DEFAULT_POLICY
from glassbox.readers.files import open_package

_MARKS = {"pass": "pass", "fail": "FAIL", "not_checked": "NOT CHECKED", "not_applicable": "-"}


def explain(
    file: OneFile,
    policy: PolicyOption = DEFAULT_POLICY,
    audit: Annotated[bool, typer.Option("--audit", help="Add the five lenses and the trust card.")] = False,
    record: Annotated[
        Path | None, typer.Option("--record", metavar="FILE", help="Save every prompt and reply.")
    ] = None,
    replay: Annotated[
        Path | None, typer.Option("--replay", metavar="FILE", help="Use saved replies in place of a model.")
    ] = None,
    constitution: ConstitutionOption = None,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    backend: BackendOption = None,
    host: HostOption = None,
    timeout: TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Give each agent's rationale and the applicant's explanation. Exits 1 if an audit does not pass."""
    named = bool(model or backend or host)
    if replay and (named or audit):
        fix = "an audit asks new questions, so it needs the model itself" if audit else "give one of the two"
        raise UsageError(Problem("--replay", f"cannot go with {'--audit' if audit else 'a model'}", fix))
    if record and not named:
        raise UsageError(Problem("--record", "has nothing to save without a model", "add --model"))
    if constitution and not (named or replay or audit):
        raise UsageError(Problem("--constitution", "has nothing to check", "add --audit or --model"))
    package, loaded = open_package(file), glassbox.load_policy(policy)
    application, decision = package.application, glassbox.decide(package, loaded)
    narrator = optional_model(model, backend, host, timeout)
    if replay:
        decision = glassbox.explain(decision, _transcript(replay), constitution=constitution)
    elif narrator:
        decision = glassbox.explain(decision, narrator, constitution=constitution)
    if record:
        with printing_to(record, [file, Path(loaded.file)], flag="--record"):
            print_json(decision.transcript())

    written = decision.to_dict()
    passages = _passages(written)
    card = glassbox.trust_card(decision, constitution=constitution) if audit else None
    if audit:
        from glassbox._public import house_rules
        from glassbox.lenses.loans.audit import audit_decision

        house = house_rules(constitution) if narrator else None
        for speaker, results in audit_decision(application, decision, narrator, house).items():
            passages[speaker]["lenses"] = {name: result.to_dict() for name, result in results.items()}
    statuses = [lens["status"] for said in passages.values() for lens in said.get("lenses", {}).values()]
    passed = (
        not {"fail", "not_checked"}.intersection(statuses) and card["verdict"] != "reject" if card else None
    )
    if as_json:
        print_json({"decision": written, "passages": passages, "card": card, "passed": passed})
    else:
        _print(written, passages, statuses)
        if card:
            say()
            print_card(card)
    if passed is False:
        raise typer.Exit(1)


def check_explanation(
    file: OneFile,
    text: Annotated[Path, typer.Argument(help="A text file that explains the decision, or - for stdin.")],
    policy: PolicyOption = DEFAULT_POLICY,
    constitution: ConstitutionOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a letter or a note against the decision that it explains. Exits 1 if it is rejected."""
    decision = glassbox.decide(open_package(file), policy)
    words = _piped() if str(text) == "-" else read_text(text)
    check = glassbox.check_explanation(decision, words, constitution=constitution)
    (print_json if as_json else print_check)(check.to_dict())
    if not check.accepted:
        raise typer.Exit(1)


def _piped() -> str:
    raw = sys.stdin.buffer.read()
    return raw.decode(encoding_of(raw), errors="replace")


def _transcript(path: Path) -> Json:
    if not isinstance(data := read_data(path).data, dict):
        raise UsageError(Problem("--replay", "needs a transcript", "give a file that --record wrote"))
    return data


def _passages(decision: Json) -> dict[str, dict[str, Any]]:
    parts = {
        "intake": decision["intake"],
        **{found["agent"]: found for found in decision["assessments"]},
        "adjudicator": decision["draft"],
        "reviewer": decision["review"],
        "recourse": decision["recourse"],
        "explanation": decision["explanation"],
    }
    return {
        speaker: {"text": part.get("rationale") or part["text"], "author": part["author"]}
        | {"model": part.get("model"), "setbacks": part.get("setbacks", [])}
        for speaker, part in parts.items()
    }


def _print(decision: Json, passages: Json, statuses: list[str]) -> None:
    print_heading(decision)
    for speaker, said in passages.items():
        author = said["model"] if said["author"] == "model" else "the template"
        say()
        say(
            f"{'To the applicant' if speaker == 'explanation' else speaker.capitalize()}, by {author}",
            bold=True,
        )
        say(wrap(said["text"], "  "))
        for number, setback in enumerate(said["setbacks"], 1):
            say(wrap(setback, f"  Try {number} was not used: ", "    "), colour="yellow")
        if said["setbacks"] and said["author"] == "template" and "lenses" in said:
            say("  The lenses looked at the model's last try, not at the template.")
        for name, lens in said.get("lenses", {}).items():
            line = wrap(lens["summary"], f"    {in_words(name):<14}{_MARKS[lens['status']]:<13}")
            say(line, colour="red" if lens["status"] in ("fail", "not_checked") else None)
    if statuses:
        say()
        say(
            "Lenses: " + ", ".join(f"{statuses.count(status)} {in_words(status)}" for status in _MARKS),
            bold=True,
        )
