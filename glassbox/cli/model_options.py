"""The options that choose a model, for every command that takes one."""

from enum import StrEnum
from typing import Annotated

import typer

from glassbox.domain.errors import Problem, UsageError
from glassbox.llm.loading import DEFAULT_TIMEOUT, load_model
from glassbox.llm.model import Model

__all__ = [
    "DEFAULT_TIMEOUT",
    "BackendOption",
    "HostOption",
    "ModelOption",
    "TimeoutOption",
    "choose_model",
    "optional_model",
]

PANEL = "Model"
RECOMMENDED = "qwen3:4b-instruct"


class Backend(StrEnum):
    OLLAMA = "ollama"
    OPENROUTER = "openrouter"
    GROQ = "groq"
    OPENAI = "openai"
    LOCAL = "local"


ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME",
        help="PROVIDER/NAME for a served model, or a Hugging Face name or a folder to run here.",
        rich_help_panel=PANEL,
    ),
]
BackendOption = Annotated[
    Backend | None,
    typer.Option("--backend", help="The provider, if --model does not begin with it.", rich_help_panel=PANEL),
]
HostOption = Annotated[
    str | None,
    typer.Option(
        "--host", "--model-host", metavar="URL", help="The server's address.", rich_help_panel=PANEL
    ),
]
TimeoutOption = Annotated[
    float,
    typer.Option("--timeout", metavar="SECONDS", help="How long a server may take.", rich_help_panel=PANEL),
]


def choose_model(
    model: str | None,
    backend: Backend | None = None,
    host: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Model:
    """Load the model that the options name. With `--backend`, `--model` is the provider's name for it."""
    if model is None and backend is Backend.OLLAMA:
        model = RECOMMENDED
    if model is None:
        fix = f"add one, such as `--model ollama/{RECOMMENDED}`"
        raise UsageError(Problem("--model", "no model is named", fix))
    # OpenRouter has models of its own under its name, such as `openrouter/auto`.
    named = model.startswith(f"{backend}/") and (backend is not Backend.OPENROUTER or model.count("/") > 1)
    return load_model(model if backend is None or named else f"{backend}/{model}", host=host, timeout=timeout)


def optional_model(
    model: str | None, backend: Backend | None, host: str | None, timeout: float
) -> Model | None:
    """Return None if no option speaks of a model."""
    return choose_model(model, backend, host, timeout) if model or backend or host else None
