"""A transformers model in this process."""

import re
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch

from glassbox.llm.decoding import Job, decode_alone, decode_together
from glassbox.llm.model import Message, Model, Prompt, Reply, failure
from glassbox.llm.packing import Reader, Tokens, can_pack
from glassbox.llm.weights import read_weights

BATCH = 16
# Threads that start together reach the model a moment apart.
GATHER_SECONDS = 0.02
# A model with no chat template continues a transcript, and would go on to write the user's part.
NEXT_TURN = "\nUser:"


@dataclass
class _Request:
    prompt: Prompt
    reply: Reply | None = None


class LocalModel(Model):
    """`parts` is a network and its tokenizer; without it they are read from the hub name or folder."""

    def __init__(self, name: str, parts: tuple[Any, Any] | None = None) -> None:
        super().__init__(name)
        self.network, self.tokenizer = parts or read_weights(name)
        config = self.network.config.get_text_config()
        self.context: int = getattr(config, "max_position_embeddings", None) or sys.maxsize
        self.reader = Reader(self.network) if can_pack(self.network) else None
        # INVARIANT: whoever runs the network, the reader or the tokenizer holds this.
        self.busy = threading.RLock()
        self._waiting: list[_Request] = []
        ends = self.network.generation_config.eos_token_id
        self._ends = {self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        controls = [token.content for token in self.tokenizer.added_tokens_decoder.values() if token.special]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")

    def encode(self, text: str, *, whole: bool = True) -> Tokens:
        """`whole` adds what the tokenizer puts at the start of a text."""
        valid = text.encode(errors="replace").decode()
        with self.busy:
            return tuple(self.tokenizer.encode(valid, add_special_tokens=whole, verbose=False))

    def encode_chat(self, messages: Sequence[Message], opening: str = "") -> Tokens:
        """Return the conversation's tokens, up to the end of the reply's `opening`."""
        # A control token in a user's text would end the turn and let it speak as the system.
        turns = [
            {"role": role, "content": self._controls.sub(lambda m: f"{m[0][0]} {m[0][1:]}", content)}
            for role, content in messages
        ]
        if not self.tokenizer.chat_template:
            transcript = "".join(f"{turn['role'].title()}: {turn['content']}\n" for turn in turns)
            return self.encode(f"{transcript}Assistant: {opening}".rstrip(" "))
        chat = self.tokenizer.apply_chat_template(
            turns, tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
        # A space belongs to the token after it, so a model seldom sees one last.
        return self.encode(chat + opening.rstrip(" "), whole=False)

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        """Whichever thread gets the network answers for all that are waiting, as one batch."""
        mine = [_Request(prompt) for prompt in prompts]
        with self._lock:
            self._waiting += mine
        time.sleep(GATHER_SECONDS)
        with self.busy:
            if any(request.reply is None for request in mine):
                with self._lock:
                    requests, self._waiting = self._waiting, []
                self._answer(requests)
        return [request.reply or Reply(fault="the call was interrupted") for request in mine]

    def _answer(self, requests: Sequence[_Request]) -> None:
        ready = []
        for request in requests:
            job = self._prepare(request.prompt)
            if isinstance(job, Job):
                ready.append((job, request))
            else:
                request.reply = job
        ready.sort(key=lambda pair: pair[0])
        for start in range(0, len(ready), BATCH):
            jobs, batch = zip(*ready[start : start + BATCH], strict=True)
            try:
                for job, request, written in zip(jobs, batch, self._decode(jobs), strict=True):
                    request.reply = self._reply(request.prompt.opening, job, written)
            except Exception as error:
                # Out of memory, most often. The batch may hold other threads' requests.
                for request in batch:
                    request.reply = failure(error)

    def _prepare(self, prompt: Prompt) -> Job | Reply:
        try:
            tokens = self.encode_chat(prompt.messages, prompt.opening)
        except Exception as error:
            return Reply(fault=f"the model's chat template refused the prompt ({type(error).__name__})")
        if len(tokens) >= self.context:
            return Reply(
                fault=f"the prompt is too long: {len(tokens)} tokens, for a context of {self.context}"
            )
        if prompt.max_tokens < 1:
            return Reply(prompt.opening, cut_off=True)
        return Job(tokens, min(prompt.max_tokens, self.context - len(tokens)))

    def _decode(self, jobs: Sequence[Job]) -> list[list[int]]:
        with torch.inference_mode():
            if self.reader:
                return decode_together(self.reader, jobs, self._has_ended)
            return [decode_alone(self.network, job, self._has_ended) for job in jobs]

    def _has_ended(self, written: Sequence[int]) -> bool:
        return written[-1] in self._ends or (
            not self.tokenizer.chat_template and NEXT_TURN in self._text(written[-len(NEXT_TURN) :])
        )

    def _reply(self, opening: str, job: Job, written: Sequence[int]) -> Reply:
        # Some tokenizers drop the space before the first token of a text, so decode with a lead.
        lead = job.tokens[-4:]
        kept = [token for token in written if token not in self._ends]
        text = self._text([*lead, *kept])[len(self._text(lead)) :]
        if not self.tokenizer.chat_template:
            text = text.partition(NEXT_TURN)[0]
        if not opening or opening.endswith(" "):
            text = text.lstrip(" ")
        return Reply(opening + text.rstrip(), cut_off=not self._has_ended(written))

    def _text(self, tokens: Sequence[int]) -> str:
        return str(
            self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        )
