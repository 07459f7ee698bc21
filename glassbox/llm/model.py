"""What every model is: prompts in, replies out, and never the same call twice."""

import threading
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Literal, NamedTuple

from glassbox.domain.errors import GlassboxError

REMEMBERED = 10_000


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(NamedTuple):
    """`opening` is how the reply should begin. A local model is made to begin so; a server cannot be."""

    messages: tuple[Message, ...]
    max_tokens: int
    opening: str = ""


class Reply(NamedTuple):
    """`fault` says why there is no reply at all. INVARIANT: it holds no key and nothing from the prompt."""

    text: str = ""
    cut_off: bool = False
    fault: str | None = None


def failure(error: Exception) -> Reply:
    """Name only the exception's type: its text could hold a prompt."""
    return Reply(fault=f"the model failed ({type(error).__name__})")


class Model(ABC):
    """A language model, decoding greedily. Get one from `load_model`. Threads may share it."""

    # The server that its prompts go to, or None if it runs in this process.
    origin: str | None = None

    def __init__(self, name: str) -> None:
        self.name = name
        self._replies: OrderedDict[Prompt, Future[Reply]] = OrderedDict()
        self._lock = threading.Lock()

    def __repr__(self) -> str:
        return f"<Model {self.name}>"

    def ask(self, prompts: Sequence[Prompt], *, afresh: bool = False) -> list[Reply]:
        """Answer prompts concurrently, in order. `afresh` forgoes remembered replies, to measure noise."""
        if afresh:
            return self._call(prompts)
        with self._lock:
            new = {prompt: Future[Reply]() for prompt in prompts if prompt not in self._replies}
            self._replies.update(new)
            awaited = [self._replies[prompt] for prompt in prompts]
            for prompt in prompts:
                self._replies.move_to_end(prompt)
            while len(self._replies) > REMEMBERED:
                self._replies.popitem(last=False)
        replies = [Reply(fault="the call was interrupted")] * len(new)
        try:
            replies = self._call(list(new)) if new else []
        finally:
            # Other threads may be waiting for these, and a fault may have passed by the next call.
            for (prompt, future), reply in zip(new.items(), replies, strict=True):
                if reply.fault:
                    with self._lock:
                        self._replies.pop(prompt, None)
                future.set_result(reply)
        return [future.result() for future in awaited]

    def _call(self, prompts: Sequence[Prompt]) -> list[Reply]:
        """A model that raises, or returns something else, has failed like any other."""
        try:
            replies = list(self._generate(prompts))
        except GlassboxError:
            raise
        except Exception as error:
            return [failure(error)] * len(prompts)
        if len(replies) != len(prompts) or not all(isinstance(reply, Reply) for reply in replies):
            return [Reply(fault="the model did not give one Reply for each prompt")] * len(prompts)
        return replies

    @abstractmethod
    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        """Make the calls. One that fails gives a Reply with a `fault`."""
