"""The white-box lens: what each layer of a local model would say, and which input its output rests on."""

import math
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from glassbox.domain.errors import Problem, UsageError
from glassbox.llm.model import Message, Prompt

if TYPE_CHECKING:
    from glassbox.llm.local import LocalModel

Tokens = tuple[int, ...]


class OpenModel(Protocol):
    """A model whose insides can be read."""

    name: str

    def encode(self, text: str) -> Tokens: ...
    def spell(self, token: int) -> str: ...
    def guesses(self, tokens: Tokens) -> list[tuple[int, float]]: ...
    def log_probs(self, prompts: Sequence[Tokens], target: Tokens) -> list[float]: ...


class LayerGuess(NamedTuple):
    """The next token if the model stopped at this layer, counted from 1. The last is its real prediction."""

    layer: int
    token: str
    prob: float


class Attribution(NamedTuple):
    """The fall in the prediction's probability, and in its log, without a token. None for the only one."""

    position: int
    token: str
    delta: float | None
    log_delta: float | None


class Sight(NamedTuple):
    model: str
    layer_trace: list[LayerGuess]
    attributions: list[Attribution]

    def to_dict(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "predicted": self.layer_trace[-1].token,
            "predicted_prob": self.layer_trace[-1].prob,
            "prompt_tokens": [attribution.token for attribution in self.attributions],
            "layer_trace": [guess._asdict() for guess in self.layer_trace],
            "attributions": [
                {"index": position, "token": token, "delta": delta, "log_delta": log_delta}
                for position, token, delta, log_delta in self.attributions
            ],
        }


def open_up(model: "LocalModel") -> OpenModel:
    from glassbox.llm.insides import Insides

    return Insides(model)


def look(model: OpenModel, text: str) -> Sight:
    """Trace the token that follows `text` through the layers, and delete each token of `text` in turn."""
    if not text.strip() or not (tokens := model.encode(text)):
        raise UsageError(Problem("prompt", "is empty", "give the start of a sentence"))
    guesses = model.guesses(tokens)
    if len(tokens) == 1:
        return Sight(model.name, _spelt(model, guesses), [Attribution(0, model.spell(tokens[0]), None, None)])
    shorter = [tokens[:index] + tokens[index + 1 :] for index in range(len(tokens))]
    whole, *without = model.log_probs([tokens, *shorter], (guesses[-1][0],))
    attributions = [
        Attribution(index, model.spell(token), math.exp(whole) - math.exp(score), whole - score)
        for index, (token, score) in enumerate(zip(tokens, without, strict=True))
    ]
    return Sight(model.name, _spelt(model, guesses), attributions)


def layer_trace(model: "LocalModel", prompt: Prompt, written_so_far: str) -> list[LayerGuess]:
    """Trace the token that follows `written_so_far`, which is the start of a reply, opening included."""
    tokens = model.encode_chat(prompt.messages, written_so_far or prompt.opening)
    insides = open_up(model)
    return _spelt(insides, insides.guesses(tokens))


def occlude(model: "LocalModel", prompt: Prompt, lines: Sequence[str], written: str) -> list[float]:
    """Return the fall in the log-probability of `written`, in nats, when each line leaves the last message.

    The prompt's opening is not scored, since the model did not choose it.
    """
    prompts, target = occlusions(model, prompt, lines, written)
    whole, *without = open_up(model).log_probs(prompts, target)
    return [whole - score for score in without]


def occlusions(
    model: "LocalModel", prompt: Prompt, lines: Sequence[str], written: str
) -> tuple[list[Tokens], Tokens]:
    """Return the tokens of the whole prompt and of the prompt without each line, and those to be scored."""
    *earlier, (role, content) = prompt.messages
    contents = [content, *(_without(content, line) for line in lines)]
    chats = [model.encode_chat([*earlier, Message(role, text)], written) for text in contents]
    given = model.encode_chat(prompt.messages, prompt.opening if written.startswith(prompt.opening) else "")
    # The reply's first token may have merged with the last that was given.
    start = len(given) - (chats[0][: len(given)] != given)
    if not (target := chats[0][start:]):
        raise UsageError(Problem("reply", "is empty, so there is nothing to attribute"))
    return [chat[: -len(target)] for chat in chats], target


def _without(content: str, line: str) -> str:
    if not line or line not in content:
        raise UsageError(Problem("lines", "a line to occlude is not in the prompt's last message"))
    # Whole lines come first, so that taking out `debt: 5` leaves `other debt: 50` alone.
    shorter, found = re.subn(rf"^{re.escape(line)}$\n?", "", content, flags=re.MULTILINE)
    return shorter if found else content.replace(line, "")


def _spelt(model: OpenModel, guesses: Sequence[tuple[int, float]]) -> list[LayerGuess]:
    return [LayerGuess(layer, model.spell(token), prob) for layer, (token, prob) in enumerate(guesses, 1)]
