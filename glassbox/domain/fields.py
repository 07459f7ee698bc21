"""The kinds of field in an application, each read as people type it."""

import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from glassbox.domain.dates import HOW_TO_WRITE, read_spelling
from glassbox.domain.money import EXACT, plain, read_number, read_ratio, round_half_up

MAX_TEXT = 2_000
MAX_MONTHS = 1_200

STATES = frozenset(
    "AK AL AR AZ CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH NJ NM NV "  # noqa: SIM905
    "NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY AS GU MP PR VI AA AE AP".split()
)

_YES_NO = dict.fromkeys(("true", "yes", "y", "t", "1", "1.0"), True)
_YES_NO |= dict.fromkeys(("false", "no", "n", "f", "0", "0.0"), False)
_PLAIN_DOLLARS = re.compile(r"\d{1,9}(\.\d\d?)?", re.ASCII)
_THOUSANDS_OR_CENTS = re.compile(r"\$? ?[1-9]\d{0,2}\.\d{3}")
_ZIP_CODE = re.compile(r"(\d{3,5})|(\d{5})[- ]?\d{4}", re.ASCII)
_MONTHS = re.compile(r"(?<=\d)\s?(months?|mos?\.?)\s*$", re.IGNORECASE)


def read_money(given: object) -> Decimal:
    if isinstance(given, str) and _PLAIN_DOLLARS.fullmatch(given):
        return Decimal(given)
    if isinstance(given, str) and _THOUSANDS_OR_CENTS.fullmatch(given.strip()):
        raise ValueError("has three digits after the point, which could mean thousands; write 1234 or 1.23")
    amount = read_number(given)
    if amount < 0:
        raise ValueError("cannot be negative")
    return amount


def write_money(amount: Decimal) -> str:
    """Write an amount exactly, in a form that `read_money` reads back."""
    cents = round_half_up(amount)
    if cents == amount:
        return str(cents)
    return plain(amount) + ("0" if round_half_up(amount, 3) == amount else "")


def _whole_cents(given: object) -> Decimal:
    amount = read_money(given)
    if round_half_up(amount) != amount:
        raise ValueError("must be in whole cents")
    return amount


def _above_zero(read: Callable[[object], Decimal]) -> Callable[[object], Decimal]:
    def checked(given: object) -> Decimal:
        if not (amount := read(given)):
            raise ValueError("must be above 0")
        return amount

    return checked


def read_rate(given: object) -> Decimal:
    rate = read_ratio(given)
    if rate < 0:
        raise ValueError("cannot be negative")
    if rate >= 1 and "%" not in str(given):
        raise ValueError("would be 100% or more; write a rate as 0.085 or 8.5%")
    return rate


def _write_rate(rate: Decimal) -> str:
    return plain(rate) if rate < 1 else f"{plain(rate.scaleb(2, EXACT))}%"


def whole(low: int, high: int) -> Callable[[object], int]:
    def checked(given: object) -> int:
        number = given if type(given) is int else read_number(given)
        if not low <= number <= high or number != int(number):
            raise ValueError(f"must be a whole number from {low} to {high}")
        return int(number)

    return checked


def _months(low: int, high: int) -> Callable[[object], int]:
    read = whole(low, high)
    return lambda given: read(_MONTHS.sub("", given) if isinstance(given, str) else given)


def read_yes_no(given: object) -> bool:
    if isinstance(given, bool):
        return given
    if isinstance(given, str | Decimal) or given in (0, 1):
        answer = _YES_NO.get(str(given).strip().lower())
        if answer is not None:
            return answer
    raise ValueError("must be true or false")


def read_date(given: object) -> date:
    if isinstance(given, date):
        return given.date() if isinstance(given, datetime) else given
    if not isinstance(given, str):
        raise ValueError(f"must be a date written as {HOW_TO_WRITE}")
    return read_spelling(given)


def read_text(given: object) -> str:
    if not isinstance(given, str):
        if isinstance(given, bool) or not isinstance(given, int | Decimal):
            raise ValueError("must be text")
        given = str(given)
    if len(given) > MAX_TEXT:
        raise ValueError(f"is longer than the limit of {MAX_TEXT:,} characters")
    # Half of a surrogate pair is valid in JSON but can be neither hashed nor printed.
    return given if given.isascii() else given.encode(errors="replace").decode()


@lru_cache(maxsize=1024)
def squeezed(spelling: str) -> str:
    """Return a name with no regard to its letter case or separators."""
    return re.sub(r"[\W_]", "", spelling.lower())


def one_of(choices: tuple[str, ...]) -> BeforeValidator:
    spellings = {choice.replace("_", ""): choice for choice in choices}

    def checked(given: object) -> str:
        if isinstance(given, str) and given in choices:
            return given
        choice = spellings.get(re.sub(r"[\s_-]", "", given.lower())) if isinstance(given, str) else None
        if choice is None:
            raise ValueError(f"must be one of: {', '.join(choices)}")
        return choice

    return BeforeValidator(checked)


def _state(given: object) -> str:
    if (code := read_text(given).strip().upper()) not in STATES:
        raise ValueError("must be the two-letter postal code of a US state or territory, such as CA")
    return code


def _zip_code(given: object) -> str:
    # Any text is kept: a proxy must not be able to get an application refused.
    text = read_text(f"{given:.15g}" if isinstance(given, float) else given).strip().removesuffix(".0")
    digits = _ZIP_CODE.fullmatch(text)
    return (digits[1] or digits[2]).zfill(5) if digits else text


def _person(given: object) -> int | str:
    if isinstance(given, str) and not given.strip().isdecimal():
        return read_text(given)
    return whole(0, 99)(given)


_AS_MONEY: Any = PlainSerializer(write_money, return_type=str, when_used="json")

Money = Annotated[Decimal, BeforeValidator(_whole_cents), _AS_MONEY]
LoanAmount = Annotated[Decimal, BeforeValidator(_above_zero(_whole_cents)), _AS_MONEY]
# An income or a payment may be another system's quotient, so it may run past the cent.
Payment = Annotated[Decimal, BeforeValidator(read_money), _AS_MONEY]
Earnings = Annotated[Decimal, BeforeValidator(_above_zero(read_money)), _AS_MONEY]
Rate = Annotated[Decimal, BeforeValidator(read_rate), PlainSerializer(_write_rate, when_used="json")]
Term = Annotated[int, BeforeValidator(_months(1, 600))]
Months = Annotated[int, BeforeValidator(_months(0, MAX_MONTHS))]
Count = Annotated[int, BeforeValidator(whole(0, 9_999))]
# The widest range among US bureau scores. Codes such as 0 and 9999 mean "no score", not a score.
Score = Annotated[int, BeforeValidator(whole(150, 990))]
Year = Annotated[int, BeforeValidator(whole(1900, 2200))]
Miles = Annotated[int, BeforeValidator(whole(0, 9_999_999))]
Person = Annotated[int | str, BeforeValidator(_person)]
YesNo = Annotated[bool, BeforeValidator(read_yes_no)]
Day = Annotated[date, BeforeValidator(read_date)]
Text = Annotated[str, BeforeValidator(read_text)]
State = Annotated[str, BeforeValidator(_state)]
ZipCode = Annotated[str, BeforeValidator(_zip_code)]
