"""Replies kept in a file as they come, so that an interrupted run need not ask for them again.

INVARIANT: a reply is filed under a hash of the model and the whole prompt, and only replies are kept.
So another model, option or row can meet no stale result, and every score is worked out anew.
"""

import codecs
import hashlib
import json
import os
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from glassbox.domain.errors import FileError, Problem, printable
from glassbox.llm.model import Model, Prompt, Reply

HEADER = b'{"glassbox_checkpoint": 1}'


class Checkpointed(Model):
    """`place` tells apart models of one name, such as those of two servers."""

    def __init__(self, model: Model, path: Path, place: str | None = None) -> None:
        super().__init__(model.name)
        self.path = path
        self.reused = 0
        self._model = model
        self._place = place
        self._stopped = False
        # A prompt that was asked again, to measure noise, has each of its replies here in turn.
        self._kept: defaultdict[str, deque[Reply]] = defaultdict(deque)
        with self._on_disk():
            self._load()

    def stop(self) -> None:
        """Start no more calls. The replies to those in hand are still kept."""
        self._stopped = True

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        if self._stopped:
            return [Reply(fault="the run was interrupted")] * len(prompts)
        keys = [self._key(prompt) for prompt in prompts]
        with self._lock:
            replies = {i: kept.popleft() for i, key in enumerate(keys) if (kept := self._kept.get(key))}
            self.reused += len(replies)
        if wanted := [index for index in range(len(prompts)) if index not in replies]:
            new = dict(zip(wanted, self._model.ask([prompts[i] for i in wanted], afresh=True), strict=True))
            lines = [json.dumps([keys[i], r.text, r.cut_off]) for i, r in new.items() if not r.fault]
            # Each line starts with its break, so that a torn one spoils no other.
            with self._on_disk():
                self._append("".join(f"\n{line}" for line in lines).encode())
            replies |= new
        return [replies[index] for index in range(len(prompts))]

    def _key(self, prompt: Prompt) -> str:
        return hashlib.sha256(json.dumps([self.name, self._place, prompt]).encode()).hexdigest()

    def _load(self) -> None:
        if not self.path.exists() or (self.path.is_file() and not self.path.stat().st_size):
            self._append(HEADER)
            return
        if not self.path.is_file():
            raise self._not_ours()
        with self.path.open("r+b") as file:
            if not file.readline(len(HEADER) + 5).removeprefix(codecs.BOM_UTF8).startswith(HEADER):
                raise self._not_ours()
            for line in file:
                try:
                    entry = json.loads(line)
                except ValueError:
                    continue
                match entry:
                    case [str(key), str(text), bool(cut_off)]:
                        self._kept[key].append(Reply(text, cut_off))

    @contextmanager
    def _on_disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message, fix = (
                f"cannot hold a checkpoint: {str(error.strerror).lower()}",
                "name another with --checkpoint",
            )
            raise FileError(Problem(printable(self.path, 200), message, fix)) from None

    def _not_ours(self) -> FileError:
        message = "is not a checkpoint, so it was left as it is"
        return FileError(Problem(printable(self.path, 200), message, "name a new file with --checkpoint"))

    def _append(self, data: bytes) -> None:
        # Replies quote the documents, so only their owner may read them.
        with (
            self._lock,
            open(self.path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
        ):
            file.write(data)
