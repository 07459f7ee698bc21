"""Instruments for watching the real engine at work."""

import gc
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn
from unittest.mock import patch

from gates.gate import expect

_LOOK_UPS = ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr", "getnameinfo")


@contextmanager
def no_network() -> Iterator[None]:
    """Make sockets and name look-ups raise. An attempt is a failure even if its error is swallowed."""
    attempts = 0

    def refuse(*args: object, **kwargs: object) -> NoReturn:
        nonlocal attempts
        attempts += 1
        raise OSError("the gates allow no network")

    with ExitStack() as stack:
        stack.enter_context(patch.object(socket.socket, "__init__", refuse))
        for name in _LOOK_UPS:
            stack.enter_context(patch.object(socket, name, refuse))
        yield
    expect(not attempts, "something tried to use the network")


@contextmanager
def watching(
    module: ModuleType,
    name: str,
    *,
    before: Callable[..., object] = lambda *args, **kwargs: None,
    after: Callable[[Any], object] = lambda result: None,
) -> Iterator[None]:
    """Show `before` the arguments of each call of a function, and `after` its result.

    If it is never called then nothing was checked, and that is a failure.
    """
    real, calls = getattr(module, name), 0

    def watched(*args: Any, **kwargs: Any) -> Any:
        nonlocal calls
        calls += 1
        before(*args, **kwargs)
        after(result := real(*args, **kwargs))
        return result

    with patch.object(module, name, watched):
        yield
    expect(calls, f"`{module.__name__}.{name}` was never called")


@contextmanager
def tampering(module: ModuleType, name: str, change: Callable[[Any], object]) -> Iterator[None]:
    """Pass each result of a function through `change`."""
    real = getattr(module, name)
    with patch.object(module, name, lambda *args, **kwargs: change(real(*args, **kwargs))):
        yield


def reachable(*roots: object) -> list[object]:
    """Return every object that references lead to, short of classes, modules and a function's globals."""
    found = list(roots)
    seen = set(map(id, found))
    for holder in found:
        for held in _referents(holder):
            if id(held) not in seen:
                seen.add(id(held))
                found.append(held)
    return found


def handed(*args: object, policy: object = None, **kwargs: object) -> list[object]:
    """Return what an agent can reach from its arguments. The policy is large, and the same in every call."""
    return reachable(*args, *kwargs.values())


def _referents(holder: object) -> list[object]:
    if isinstance(holder, type | ModuleType | CodeType):
        return []
    if isinstance(holder, FunctionType):
        return [holder.__closure__, holder.__defaults__, holder.__kwdefaults__, holder.__dict__]
    # The collector leaves out a dict's keys when all of them are strings.
    return [*gc.get_referents(holder), *(holder if isinstance(holder, dict) else ())]
