"""Amounts and dates as US documents print them, and as OCR gives them back."""

import re
from datetime import date
from decimal import Decimal

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:19|20)\d\d"
_MINUS = "-\u2212\u2013"
TO = r"(?:[-\u2013\u2014]|to|through|thru)"

_DATE = rf"""
    (?<![\d/.])(?: \d\d?/\d\d?/(?:{_YEAR}|\d\d) | \d\d?[-.]\d\d?[-.]{_YEAR} | (?<!-)\d\d-\d\d-\d\d(?!-)
                 | {_YEAR}[-/]\d\d[-/]\d\d | \d\d?[- ]?{_MONTH}[- ,]*{_YEAR} | \d\d?-{_MONTH}-\d\d )(?![\d/])
    | \b{_MONTH}\ ?{_DAY}(?:[,.]\ ?|\ ){_YEAR}(?!\d)"""
# "March 1 - 31, 2026" or "1-31 MAR 26": neither end is a date by itself.
_RANGE = rf"\b(?P<from>{_MONTH}\ ?{_DAY})\ ?{TO}\ ?(?P<to>(?:{_MONTH}\ ?)?{_DAY},?\ ?{_YEAR})"
_RANGE += rf"|(?<![\d/-])(?P<first>\d\d?)\ ?{TO}\ ?(?P<last>\d\d?\ {_MONTH}\ (?:{_YEAR}|\d\d)\b)"
_AMOUNT = rf"""
    (?:(?<![\w/])[{_MINUS}+(]\ ?)? (?:\$\ ?[{_MINUS}(]?\**)? (?<![\d.,/#])
    (?: \d{{1,3}}(?:[,.]\ ?\d{{3}}){{1,3}}[.,]\d\d | \d{{1,9}}\.\d\d | (?<=\$)\.\d\d
      | \d{{1,3}}(?:,\d{{3}}){{1,3}}(?:\ \d\d)?
      | (?:(?<=\$)|(?<=\$\ ))(?: \d{{1,3}}(?:\ ?,\ ?\d{{3}}){{1,3}}(?:\ ?\.\ ?\d\d)?
                                | \d{{1,9}} (?!\ ?[,.]{{2}}\d|\ [,.]\ ?\d) ) )
    (?![\d%/]|[.,]\d|\ %) (?:\)|-(?![\w$])|\ ?(?:cr|dr|od)\b)?"""
FIGURE = re.compile(
    rf"(?=[\d$(+jfmasond{_MINUS[1:]}-])(?:(?P<date>{_DATE})|{_RANGE}|(?P<amount>{_AMOUNT}))",
    re.I | re.X | re.A,
)
# Some payroll printers rule a line in place of the point and the commas.
UNPOINTED = re.compile(r"-?\$?\d{1,3}(?:[,. ]\d{3}){0,2} \d\d[-*]?", re.A)

_NEGATIVE = re.compile(rf"[{_MINUS}]|\(.*\)|dr|od", re.I)
_CENTS = re.compile(r"[., ]\d\d\D*$")
_NOT_DIGITS = re.compile(r"[^0-9]")
_PARTS = re.compile(r"[0-9]+|" + "|".join(_MONTHS))
# Nine digits or more in one run or in groups, or seven with nothing between them.
_LONG_NUMBER = re.compile(
    r"(?<![\d.,/])(?:\d{3}[- ]\d\d[- ]\d{4}|\d{7,}|\d{3,}(?:[- ]\d{3,}){2,})(?![\d/]|\.\d)"
)


def amount(text: str) -> Decimal:
    digits = _NOT_DIGITS.sub("", text) + ("" if _CENTS.search(text) else "00")
    return Decimal(-int(digits) if _NEGATIVE.search(text) else int(digits)).scaleb(-2)


def day(text: str) -> date | None:
    """Read a date, month first where it is all digits. An impossible one is None."""
    parts = _PARTS.findall(text.lower())
    if len(parts) != 3:
        return None
    if len(parts[0]) == 4:
        parts = [*parts[1:], parts[0]]
    elif parts[1] in _MONTHS:
        parts = [parts[1], parts[0], parts[2]]
    month, number, year = (_MONTHS.index(part) + 1 if part in _MONTHS else int(part) for part in parts)
    try:
        # Two digits turn the century where POSIX has them do so.
        return date(year if year > 99 else year + (1900 if year > 68 else 2000), month, number)
    except ValueError:
        return None


def days(first: str, last: str) -> tuple[date | None, date | None]:
    """Read a range whose start has no year. One of its ends may have no month."""
    end = day(last) or day(f"{first[:3]} {last}")
    if not end:
        return None, None
    first = f"{end.month}/{first}" if first.isdigit() else first
    start = day(f"{first} {end.year}")
    return (day(f"{first} {end.year - 1}") if start and start > end else start), end


def masked(text: str) -> str:
    """Keep only the last four digits of anything that could be an SSN or an account number."""
    return _LONG_NUMBER.sub(lambda number: "****" + _NOT_DIGITS.sub("", number[0])[-4:], text)
