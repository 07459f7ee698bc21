"""Reading a stranger's file in another process, which may hang or crash and leave the server as it was."""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from glassbox.domain.errors import FileError, GlassboxError, Problem

T = TypeVar("T")

TIME_LIMIT = 120
MEMORY_LIMIT = 4 << 30


class Busy(GlassboxError):
    """Too many files are waiting to be read."""


class Workers:
    """A few processes, each started when it is first needed and kept for the next file.

    Each caller that waits holds a thread, so only `places` may be at work or waiting at once.
    """

    def __init__(self, processes: int = 2, places: int = 10, seconds: float = TIME_LIMIT) -> None:
        self.seconds = seconds
        self._places, self._turns = threading.Semaphore(places), threading.Semaphore(processes)
        self._idle: list[subprocess.Popen[bytes]] = []

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a module's function. Raises its GlassboxError, or FileError if it does not come back."""
        if not self._places.acquire(blocking=False):
            raise Busy(Problem("", "the server is reading as many files as it can", "try again shortly"))
        try:
            with self._turns:
                answer = self._ask(self._take(), (function, arguments, self.seconds))
        finally:
            self._places.release()
        if isinstance(answer, GlassboxError):
            raise answer
        result: T = answer
        return result

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                _end(self._idle.pop())

    def _take(self) -> "subprocess.Popen[bytes]":
        with suppress(IndexError):
            while (worker := self._idle.pop()).poll() is not None:
                _end(worker)
            return worker
        # What a library prints could quote the file, and -P keeps the current folder off the path.
        command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)

    def _ask(self, worker: "subprocess.Popen[bytes]", job: object) -> Any:
        assert worker.stdin is not None
        assert worker.stdout is not None
        timer = threading.Timer(self.seconds, worker.kill)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(job, worker.stdin)
            worker.stdin.flush()
            answer = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _end(worker)
            message = f"stopped its reader, or took more than {self.seconds:g} seconds to read"
            raise FileError(Problem("file", message, "split it, or print it to a new PDF")) from None
        finally:
            timer.cancel()
        self._idle.append(worker)
        return answer


def _end(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()


def _serve() -> None:
    """Answer until the server closes the pipe, as it does by ending in any way."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        os.nice(10)
        for limit, most in ((resource.RLIMIT_DATA, MEMORY_LIMIT), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError):
                resource.setrlimit(limit, (most, most))
    with suppress(EOFError):
        while True:
            function, arguments, seconds = pickle.load(sys.stdin.buffer)
            # A server that was killed cannot end a worker that hangs.
            faulthandler.dump_traceback_later(seconds + 5, exit=True)
            try:
                answer = function(*arguments)
            except GlassboxError as error:
                answer = error
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
