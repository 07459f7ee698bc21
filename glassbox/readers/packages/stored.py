"""What was read from a document, as JSON data and back. INVARIANT: ledgers store this, so it only grows."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

from glassbox.domain.readings import DocumentKind, Doubt, ReadDocument, Reading
from glassbox.engine import report
from glassbox.engine.report import Json

_TYPES = {Decimal: "money", date: "date", int: "number", bool: "flag", str: "text"}
_READERS: dict[str, Callable[[Any], Any]] = {"money": Decimal, "date": date.fromisoformat}


def whole(document: ReadDocument) -> Json:
    restricted = {name: _reading(reading) for name, reading in document.restricted.items()}
    return quoted(document) | {"restricted": restricted}


def quoted(document: ReadDocument) -> Json:
    """Leave out the restricted facts."""
    return {
        "kind": document.kind.value,
        "pages": list(document.pages),
        "fields": {name: _reading(reading) for name, reading in document.fields.items()},
        "doubts": [
            {"field": doubt.field, "text": doubt.text, "readings": list(map(_reading, doubt.readings))}
            for doubt in document.doubts
        ],
    }


def figures_only(document: ReadDocument) -> Json:
    """Leave out every quote, name and other text too, for those who may not see the document itself."""
    data = quoted(document)
    # A date that is in doubt on an ID may be the birth date.
    veiled = {"text": "A part of this ID is in doubt."} if document.kind is DocumentKind.ID else {}
    return data | {
        "fields": {
            name: reading | {"quote": None, "box": None}
            for name, reading in data["fields"].items()
            if reading["type"] != "text" or name == "frequency"
        },
        "doubts": [doubt | veiled | {"readings": []} for doubt in data["doubts"]],
    }


def from_whole(data: Json) -> ReadDocument:
    fields, restricted = (
        {name: _from_json(reading) for name, reading in data[part].items()}
        for part in ("fields", "restricted")
    )
    doubts = (Doubt(d["field"], d["text"], tuple(map(_from_json, d["readings"]))) for d in data["doubts"])
    return ReadDocument(DocumentKind(data["kind"]), tuple(data["pages"]), fields, restricted, tuple(doubts))


def _reading(reading: Reading) -> Json:
    return report.reading(reading) | {"type": _TYPES[type(reading.value)]}


def _from_json(data: Json) -> Reading:
    value = _READERS[data["type"]](data["value"]) if data["type"] in _READERS else data["value"]
    return Reading(value, data["quote"], data["page"], data["box"] and tuple(data["box"]), data["confidence"])
