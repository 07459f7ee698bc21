"""What a gate is: a function that says what it saw, or raises."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

Json: TypeAlias = dict[str, Any]


class Broken(AssertionError):
    """The engine did not do what a gate demands. Unlike `assert`, raising it survives `python -O`."""


class Gate(NamedTuple):
    name: str
    check: Callable[[], str]


def gate(name: str) -> Callable[[Callable[[], str]], Gate]:
    """Mark a function in `gates.checks` as a gate. Scripts match on `name`, so it must never change."""
    return lambda check: Gate(name, check)


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def expect_equal(subject: str, seen: object, wanted: object) -> None:
    """Demand equality. Between two large records, name the first place at which they differ."""
    if seen == wanted:
        return
    if isinstance(seen, dict) and isinstance(wanted, dict):
        for key in {**wanted, **seen}:
            expect_equal(f"{subject}, `{key}`", seen.get(key), wanted.get(key))
    if isinstance(seen, list) and isinstance(wanted, list) and len(seen) == len(wanted):
        for number, pair in enumerate(zip(seen, wanted, strict=True), 1):
            expect_equal(f"{subject}, item {number}", *pair)
    raise Broken(f"{subject}: saw {seen!r:.150}, not {wanted!r:.150}")
