"""From a model's name to a model. INVARIANT: only a name that begins with a provider sends a prompt out."""

import math
from importlib.util import find_spec
from typing import TYPE_CHECKING

from glassbox.domain.errors import ModelError, Problem, printable
from glassbox.extras import how_to_add
from glassbox.llm.model import Model
from glassbox.llm.providers import PROVIDERS, endpoint

if TYPE_CHECKING:
    from glassbox.llm.local import LocalModel

LOCAL = "local"
DEFAULT_TIMEOUT = 60.0
LONGEST_TIMEOUT = 86_400
EXTRAS = {"llm": ("litellm",), "local": ("torch", "transformers")}


def load_model(name: str, *, host: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> Model:
    """Load a language model, or raise `ModelError`.

    `ollama/NAME`, `groq/NAME`, `openrouter/NAME` and `openai/NAME` (any OpenAI-compatible server at
    `host`) are served, and each request may take `timeout` seconds. Any other name is a Hugging Face
    name or a folder, and runs in this process; `local/NAME` forces that.
    """
    if not (math.isfinite(timeout) and 0 < timeout <= LONGEST_TIMEOUT):
        raise ModelError(Problem("timeout", f"must be above 0 and at most {LONGEST_TIMEOUT} seconds"))
    provider, served_name = _split(name)
    if provider == LOCAL:
        if host is not None:
            fix = f"for that server's model, write `openai/{printable(served_name)}` or begin with `ollama/`"
            raise ModelError(Problem("host", "a local model has no host", fix))
        return load_local(name)
    server = endpoint(provider, host)
    require_extra("llm")
    from glassbox.llm.served import ServedModel

    return ServedModel(name, served_name, server, timeout)


def load_local(name: str) -> "LocalModel":
    """Load a model whose layers can be read."""
    provider, source = _split(name)
    if provider != LOCAL:
        fix = "name a Hugging Face model or a folder, such as `gpt2`; `local/NAME` forces that"
        raise ModelError(Problem("model", f"`{printable(name)}` is served, so its layers are hidden", fix))
    require_extra("local")
    from glassbox.llm.local import LocalModel

    return LocalModel(source)


def require_extra(extra: str) -> None:
    if absent := [module for module in EXTRAS[extra] if find_spec(module) is None]:
        message = f"this needs {' and '.join(absent)}, from the extra `{extra}`"
        raise ModelError(Problem("model", message, how_to_add(extra)))


def _split(name: str) -> tuple[str, str]:
    provider, slash, rest = name.partition("/")
    if not slash or provider not in (*PROVIDERS, LOCAL):
        provider, rest = LOCAL, name
    if not rest.strip() or not rest.isprintable():
        fix = "write a name such as `ollama/qwen3:4b-instruct` or `HuggingFaceTB/SmolLM2-360M-Instruct`"
        raise ModelError(Problem("model", f"`{printable(name)}` names no model", fix))
    return provider, rest
