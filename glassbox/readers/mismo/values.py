"""Sums, months and readings, as both the loan file and the credit report need them."""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from glassbox.domain.application import total
from glassbox.domain.readings import Reading


def known(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None and value != {}}


def added(amounts: Iterable[Decimal | None]) -> Decimal | None:
    """Add amounts up. One that is unknown makes the sum unknown."""
    listed = list(amounts)
    return None if None in listed else total(listed)


def months_between(start: date, end: date) -> int:
    return max(0, (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day))


def month_number(day: date) -> int:
    return day.year * 12 + day.month


def reading(value: object, quote: str) -> Reading:
    """XML is read exactly, and has no pages."""
    return Reading(value, quote, None, None, 1.0)  # type: ignore[arg-type]
