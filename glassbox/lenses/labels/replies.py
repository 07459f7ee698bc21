"""A model's reply as a verdict. INVARIANT: nothing is repaired, clamped or guessed."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from glassbox.domain.errors import printable
from glassbox.llm.model import Reply

_THINKING = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_OBJECT = re.compile(r'\{\s*"')
_DECIMAL = re.compile(r"\d*\.?\d+")


class Verdict(NamedTuple):
    label: str
    confidence: float
    evidence: tuple[str, ...]
    rationale: str


class Unreadable(Exception):
    """A reply that holds no verdict. Its text finishes the sentence "the reply ..."."""


def read_verdict(reply: Reply, labels: tuple[str, ...]) -> Verdict:
    """Read the one verdict in a reply. Prose and code fences may stand around it."""
    if reply.cut_off:
        raise Unreadable("was cut off at the limit on tokens")
    found = {_verdict(data, labels) for data in _objects(_THINKING.sub("", reply.text))}
    # One of two may be the document's own, echoed.
    if len(found) != 1:
        raise Unreadable("holds more than one verdict" if found else "holds no JSON object")
    return found.pop()


def match_label(given: object, labels: tuple[str, ...]) -> str | None:
    """Return the label that is meant, whatever its case and the space around it."""
    wanted = given.strip().casefold() if isinstance(given, str) else None
    return next((label for label in labels if label.casefold() == wanted), None)


def _objects(text: str) -> Iterator[dict[str, Any]]:
    # Numbers stay as written, so that the labels 0 and 1 can be told and "0.9" is 0.9.
    decoder = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_float=str, strict=False)
    position = 0
    while start := _OBJECT.search(text, position):
        try:
            data, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            raise Unreadable("is not valid JSON") from None
        yield data


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        raise Unreadable("gives a key twice")
    return data


def _verdict(data: dict[str, Any], labels: tuple[str, ...]) -> Verdict:
    if absent := [key for key in ("label", "confidence") if data.get(key) is None]:
        raise Unreadable(f"gives no {absent[0]}")
    if (label := match_label(data["label"], labels)) is None:
        raise Unreadable(f"gives the unknown label `{printable(data['label'], 30)}`")
    confidence = str(data["confidence"])
    if not (_DECIMAL.fullmatch(confidence) and float(confidence) <= 1):
        raise Unreadable(f"gives a confidence of `{printable(confidence, 30)}`, not a number from 0 to 1")
    evidence, rationale = data.get("evidence") or [], data.get("rationale") or ""
    quotes = evidence if isinstance(evidence, list) else [evidence]
    if not all(isinstance(text, str) for text in (*quotes, rationale)):
        raise Unreadable("gives evidence or a rationale that is not text")
    return Verdict(label, float(confidence), tuple(dict.fromkeys(quotes)), rationale)
