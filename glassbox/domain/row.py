"""An application as one row of a table: one applicant, one income and one debt. A blank cell is unknown."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from typing import Any

from glassbox.domain.application import Applicant, Application
from glassbox.domain.errors import ApplicationError, Problem, printable
from glassbox.domain.fields import read_money
from glassbox.domain.money import round_half_up
from glassbox.domain.parsing import Steps, dotted
from glassbox.domain.unknown_keys import is_misspelling

_APPLICANT = ("applicants", 0)
_INCOME = (*_APPLICANT, "incomes", 0)
COLUMN_STEPS: dict[str, Steps] = {
    "id": ("id",),
    "received": ("received",),
    "name": (*_APPLICANT, "name"),
    "loan_amount": ("loan", "amount"),
    "term_months": ("loan", "term_months"),
    "annual_rate": ("loan", "annual_rate"),
    "annual_income": (*_INCOME, "amount"),
    "monthly_income": (*_INCOME, "amount"),
    "income_verified": (*_INCOME, "verified"),
    "income_months": (*_INCOME, "months_received"),
    "monthly_debt": ("debts", 0, "monthly_payment"),
    "credit_score": (*_APPLICANT, "credit", "score"),
    "delinquencies_24m": (*_APPLICANT, "credit", "delinquencies_24m"),
    "identity_verified": (*_APPLICANT, "identity_verified"),
    "can_contract": (*_APPLICANT, "can_contract"),
    "date_of_birth": (*_APPLICANT, "date_of_birth"),
    "state": (*_APPLICANT, "address", "state"),
    "zip_code": (*_APPLICANT, "address", "zip_code"),
    "banking_months": (*_APPLICANT, "banking", "months"),
    "collateral_kind": ("collateral", "kind"),
    "collateral_value": ("collateral", "value"),
    "collateral_price": ("collateral", "price"),
    "collateral_appraised": ("collateral", "appraised"),
    "model_year": ("collateral", "model_year"),
    "mileage": ("collateral", "mileage"),
    "loan_use": ("loan", "use"),
    "down_payment": ("loan", "down_payment"),
    "cash_to_close": ("loan", "cash_to_close"),
    "housing_costs": ("loan", "housing_costs"),
    "occupancy": ("collateral", "occupancy"),
    "other_liens": ("collateral", "other_liens"),
    "first_payment_date": ("loan", "first_payment_date"),
    "mla_covered": (*_APPLICANT, "mla_covered"),
    "credit_status": (*_APPLICANT, "credit", "status"),
    **{
        column: (*_APPLICANT, "credit", column)
        for column in (
            *("tradelines", "history_months", "inquiries_6m", "collections_balance", "repossessions"),
            *("bankruptcies", "months_since_bankruptcy", "identity_alert"),
        )
    },
}

COLUMNS = tuple(COLUMN_STEPS)
REQUIRED_COLUMNS = ("loan_amount", "term_months")
DATE_COLUMNS = ("received", "date_of_birth", "first_payment_date")
TEXT_COLUMNS = ("id", "name", "zip_code")

_ASIDE = "other_columns"
_FREQUENCIES = {"annual_income": "annual", "monthly_income": "monthly"}
_SPELLINGS = {column.replace("_", ""): column for column in COLUMNS}
_COLUMN_AT = {dotted(path): column for column, path in COLUMN_STEPS.items()}


def application_from_row(row: Mapping[str, object]) -> Application:
    """Check one row. Raises ApplicationError, naming each column that is wrong."""
    names = check_columns(tuple(row))
    cells = {name: cell for name, cell in zip(names, row.values(), strict=True) if not is_blank(cell)}
    income, problems = _take_income(cells)
    applicant: dict[str, Any] = {"incomes": [income]}
    given: dict[str, Any] = {"loan": {}, "applicants": [applicant], "debts": [{"kind": "other"}]}
    for name, cell in cells.items():
        _put(given, COLUMN_STEPS.get(name) or _path_of_stranger(name), cell)
    if income.get("amount") == 0:
        applicant["incomes"] = []
    try:
        application = Application.parse(given)
    except ApplicationError as error:
        problems += [p._replace(place=_COLUMN_AT.get(p.place, "row")) for p in error.problems]
    if problems:
        raise ApplicationError(*problems)
    return application


def column_name(header: str) -> str:
    """Return the name that a header stands for: `Loan Amount` and `LoanAmount` are `loan_amount`."""
    name = re.sub(r"[\s_-]+", "_", header.strip().lower())
    return _SPELLINGS.get(name.replace("_", ""), name)


@lru_cache(maxsize=64)
def check_columns(headers: tuple[str, ...]) -> tuple[str, ...]:
    """Return each header's column name. Raises ApplicationError for a duplicate or a likely misspelling."""
    names = tuple(column_name(str(header)) for header in headers)
    absent = [column for column in COLUMNS if column not in names]
    problems = [Problem(printable(name), "is given twice", "keep one of the two") for name in repeated(names)]
    for name in names:
        if name not in COLUMN_STEPS and (meant := _meant(name, absent)):
            problems.append(Problem(printable(name), "is not a known column", f"did you mean `{meant}`?"))
    if problems:
        raise ApplicationError(*problems[:20])
    return names


def repeated(names: Iterable[str]) -> list[str]:
    seen: dict[str, bool] = {}
    for name in names:
        seen[name] = name in seen
    return [name for name, again in seen.items() if again]


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def _meant(name: str, absent: list[str]) -> str | None:
    near = [column for column in absent if is_misspelling(name, column)]
    # With no collateral column a loan reads as unsecured, so `collateral_type` must not pass for a stranger.
    if not near and name.startswith("collateral") and {"collateral_kind", "collateral_value"} <= set(absent):
        near = ["collateral_kind", "collateral_value"]
    return next(iter(get_close_matches(name[:100], near, n=1, cutoff=0)), None)


def _take_income(cells: dict[str, object]) -> tuple[dict[str, Any], list[Problem]]:
    """Remove the two income columns from `cells`, and return the one amount that they give."""
    amounts, problems = {}, []
    for column, frequency in _FREQUENCIES.items():
        if column in cells:
            try:
                amounts[frequency] = read_money(cells.pop(column))
            except ValueError as error:
                problems.append(Problem(column, str(error)))
    if len(amounts) == 2:
        twelfth = Fraction(amounts["annual"]) / 12
        if abs(twelfth - Fraction(amounts["monthly"])) * 100 >= 1 and (
            round_half_up(twelfth, 0) != amounts["monthly"]
        ):
            problems.append(Problem("monthly_income", "is not a twelfth of `annual_income`", "keep one"))
    given = [{"amount": amount, "frequency": frequency} for frequency, amount in amounts.items()]
    return (given[0] if given else {}), problems


@lru_cache(maxsize=1024)
def _path_of_stranger(name: str) -> Steps:
    """Place an unknown column on the applicant, where it can be taken for none of the applicant's fields."""
    clashes = name == _ASIDE or any(is_misspelling(name, field) for field in Applicant.model_fields)
    return (*_APPLICANT, _ASIDE, name) if clashes else (*_APPLICANT, name)


def _put(data: Any, path: Steps, value: object) -> None:
    for step in path[:-1]:
        data = data[step] if isinstance(step, int) else data.setdefault(step, {})
    data[path[-1]] = value
