"""Dates as people spell them. Each ValueError names the cause and never repeats the date."""

import re
from datetime import date
from enum import StrEnum

HOW_TO_WRITE = "year-month-day, like 2026-01-31"

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_NO_SUCH_DAY = "is not a day in the calendar"
_ISO = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_TIME = r"(?:(?:,? |t)\d\d?:\d\d.*)?"
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?", r"(?P<year>\d{4}|\d\d)"
_IN_FIGURES = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2{_YEAR}{_TIME}", re.ASCII | re.IGNORECASE)
_SPELLINGS = [
    re.compile(spelling + _TIME, re.ASCII | re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_DAY}[- /]?{_MONTH},?[- /]?{_YEAR}",
        rf"(?:[a-z]+day, )?{_MONTH}[- /]{_DAY}(?:, ?|[- /]){_YEAR}",
    )
]


class Order(StrEnum):
    MONTH_FIRST = "month/day/year"
    DAY_FIRST = "day/month/year"


def read_spelling(written: str, order: Order | None = None, years: range | None = None) -> date:
    """Without an `order`, 01/02/2026 is refused. Without the `years` that it may mean, so is a short year."""
    if _ISO.fullmatch(written):
        try:
            return date.fromisoformat(written)
        except ValueError:
            raise ValueError(_NO_SUCH_DAY) from None
    text = " ".join(written[:100].split())
    if match := _IN_FIGURES.fullmatch(text):
        order = order or order_shown(text)
        if order is None and int(match[1]) != int(match[3]):
            raise ValueError(f"could be month first or day first; write it as {HOW_TO_WRITE}")
        month, day = match.group(3, 1) if order is Order.DAY_FIRST else match.group(1, 3)
    elif match := next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None):
        month, day = match.group("month", "day")
    else:
        raise ValueError(f"must be a date written as {HOW_TO_WRITE}")
    year = _year(match["year"], years)
    try:
        return date(year, _month(month), int(day))
    except ValueError:
        raise ValueError(_NO_SUCH_DAY) from None


def is_in_figures(text: str) -> bool:
    """Say whether this is a date such as 1/2/2026, which has an order."""
    return _IN_FIGURES.fullmatch(text) is not None


def order_shown(text: str) -> Order | None:
    """Return the order of a date such as 25/3/2026, which can have only one."""
    if not (match := _IN_FIGURES.fullmatch(text)) or (int(match[1]) > 12) == (int(match[3]) > 12):
        return None
    return Order.DAY_FIRST if int(match[1]) > 12 else Order.MONTH_FIRST


def _year(digits: str, years: range | None) -> int:
    if len(digits) == 4:
        return int(digits)
    if len(meant := [year for year in years or () if year % 100 == int(digits)]) != 1:
        raise ValueError(f"has a two-digit year that could be in either century; write it as {HOW_TO_WRITE}")
    return meant[0]


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    return next((number for number, name in enumerate(_MONTHS, 1) if name.startswith(text.lower())), 0)
