"""The options that all the lenses on documents share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

import typer

from glassbox.cli.model_options import (
    DEFAULT_TIMEOUT,
    RECOMMENDED,
    BackendOption,
    HostOption,
    ModelOption,
    TimeoutOption,
    choose_model,
)
from glassbox.cli.output import JsonFlag, say
from glassbox.domain.errors import Problem, UsageError
from glassbox.lenses.labels.task import LABELS, MAX_TOKENS, Task
from glassbox.llm.model import Model

PANEL = "Task"


class Style(StrEnum):
    PLAIN = "plain"
    FEW_SHOT = "few-shot"


@dataclass(frozen=True, kw_only=True)
class Options:
    demo: Annotated[
        bool, typer.Option("--demo", help="Use a toy model, and invented text if no FILE is given.")
    ] = False
    as_json: JsonFlag = False
    model: ModelOption = None
    backend: BackendOption = None
    host: HostOption = None
    timeout: TimeoutOption = DEFAULT_TIMEOUT
    prompt: Annotated[Style, typer.Option(help="few-shot adds worked examples.", rich_help_panel=PANEL)] = (
        Style.PLAIN
    )
    labels: Annotated[
        str, typer.Option(metavar="A,B", help="The labels to choose from.", rich_help_panel=PANEL)
    ] = ",".join(LABELS)
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What to ask of a document.", rich_help_panel=PANEL)
    ] = None
    max_tokens: Annotated[
        int, typer.Option(min=1, metavar="N", help="The longest reply.", rich_help_panel=PANEL)
    ] = MAX_TOKENS

    def task(self) -> Task:
        labels = tuple(label.strip() for label in self.labels.split(","))
        return Task(labels, self.question, self.prompt is Style.FEW_SHOT, self.max_tokens)

    def load_model(self) -> Model:
        if self.demo:
            return self._toy()
        if self.model is None and self.backend is None:
            fix = f"add one, such as `--model ollama/{RECOMMENDED}`, or try a toy with --demo"
            raise UsageError(Problem("--model", "no model is named", fix))
        return choose_model(self.model, self.backend, self.host, self.timeout)

    def require_demo(self) -> None:
        if not self.demo:
            raise UsageError(Problem("FILE", "none is given", "name one, or try invented text with --demo"))

    def _toy(self) -> Model:
        from glassbox.lenses.documents.toy import ToyModel

        if self.model or self.backend or self.host:
            fix = "leave out --demo, or else --model, --backend and --host"
            raise UsageError(Problem("--demo", "has a toy model of its own", fix))
        labels = self.task().labels
        if set(labels) == set(LABELS):
            labels = LABELS
        if self.question or labels != LABELS:
            say(f"note: the toy model only looks for scams, and calls them `{labels[0]}`", err=True)
        return ToyModel(labels)


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of `Options` in place of a command's first parameter."""
    shared = inspect.signature(Options).parameters
    _, *own = inspect.signature(command).parameters.values()

    def run(**given: Any) -> None:
        command(Options(**{name: given.pop(name) for name in shared}), **given)

    run.__name__, run.__doc__ = command.__name__, command.__doc__
    vars(run)["__signature__"] = inspect.Signature([*own, *shared.values()])
    return run
