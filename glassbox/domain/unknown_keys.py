"""Keys that are not in the application's format are kept, unless they are slips or could not be stored."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from difflib import SequenceMatcher
from typing import Any

from glassbox.domain.errors import printable
from glassbox.domain.parsing import MAX_DEPTH

MAX_UNKNOWN_VALUES = 1_000


def is_misspelling(key: str, known: str) -> bool:
    """Say whether `key` is more likely a slip for `known` than a field of the lender's own."""
    written, meant = (re.sub(r"[\s_-]", "", word.lower()) for word in (key[:100], known))
    if written == f"{meant}2":
        return False
    if sorted(written) == sorted(meant):
        return True
    # Absent, these two hold nothing up, and they are too short for the ratio to catch one wrong letter.
    if meant in ("role", "fees") and len(written) == len(meant):
        return sum(a != b for a, b in zip(written, meant, strict=True)) == 1
    return SequenceMatcher(None, written, meant).ratio() >= 0.8


def typo_among(unknown: Iterable[object], absent: list[str]) -> str | None:
    for key in unknown:
        for name in absent:
            if is_misspelling(str(key), name):
                return f"has an unknown key `{printable(key)}`; did you mean `{name}`?"
    return None


def not_plain_data(unknown: dict[str, Any]) -> str | None:
    pending: list[tuple[object, int]] = [(unknown, 0)]
    for value, depth in pending:
        if isinstance(value, dict):
            if not all(isinstance(key, str) and _is_plain(key) for key in value):
                return "has a key that is not text"
            pending += [(member, depth + 1) for member in value.values()]
        elif isinstance(value, (list, tuple)):
            pending += [(member, depth + 1) for member in value]
        elif not _is_plain(value):
            return "has an unknown key whose value is not text, a number, a list or an object"
        if depth > MAX_DEPTH:
            return f"is nested more than {MAX_DEPTH} levels deep"
        if len(pending) > MAX_UNKNOWN_VALUES:
            return f"has more than {MAX_UNKNOWN_VALUES:,} values under unknown keys"
    return None


def _is_plain(value: object) -> bool:
    """Say whether a value can be written out again, which a huge integer or half a character cannot."""
    if isinstance(value, str):
        return value.isascii() or value.encode(errors="replace").decode() == value
    return (
        abs(value) < 10**100 if isinstance(value, int) else isinstance(value, float | Decimal | date | None)
    )
