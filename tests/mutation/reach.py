"""Which lines a test reaches, counting those that a cache spared it."""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Line = tuple[str, int]


class Reach:
    def __init__(self, files: list[str]) -> None:
        self.files = {str(Path(file).absolute()): file for file in files}
        self.lines: set[Line] = set()
        self.caches: list[tuple[Callable, set[Line]]] = []
        self.tracing = True

    @contextmanager
    def traced(self) -> Iterator[set[Line]]:
        self.lines = lines = set()
        sys.settrace(self._on_call)
        try:
            yield lines
        finally:
            sys.settrace(None)

    def _on_call(self, frame, event, _):
        return self._on_line if frame.f_code.co_filename in self.files else None

    def _on_line(self, frame, event, _):
        self.lines.add((self.files[frame.f_code.co_filename], frame.f_lineno))

    def watch_caches(self) -> None:
        """Make each cache of the project remember the lines behind its values. Call it before any import."""
        real = functools.lru_cache

        def lru_cache(maxsize=128, typed=False):
            if callable(maxsize):
                return lru_cache()(maxsize)

            def decorate(function):
                if (getattr(function, "__module__", None) or "").startswith(("glassbox.", "tests.")):
                    return self._watched(function, real(None, typed))
                return real(maxsize, typed)(function)

            return decorate

        functools.lru_cache = lru_cache

    def _watched(self, function: Callable, cache: Callable) -> Callable:
        behind: set[Line] = set()

        @cache
        def with_lines(*args, **keywords):
            outer, self.lines = self.lines, set()
            try:
                return function(*args, **keywords), self.lines
            finally:
                behind.update(self.lines)
                outer.update(self.lines)
                self.lines = outer

        @functools.wraps(function)
        def cached(*args, **keywords):
            value, lines = with_lines(*args, **keywords)
            if self.tracing:
                self.lines.update(lines)
            return value

        cached.cache_clear, cached.cache_info = with_lines.cache_clear, with_lines.cache_info
        self.caches.append((cached, behind))
        return cached

    def forget(self, lines: set[Line] | None) -> None:
        """Empty the caches that hold the work of these lines, or all of them."""
        for cached, behind in self.caches:
            if lines is None or lines & behind:
                cached.cache_clear()
