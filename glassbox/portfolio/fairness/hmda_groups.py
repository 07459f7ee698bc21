"""Race, ethnicity and sex from a filing's codes, for the applicant and any co-applicant together.

These follow the CFPB's derived fields, so a lender's own filing gives the groups that the public will see.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import polars as pl

from glassbox.portfolio.series import distinct

_Codes: TypeAlias = Sequence[str | None]

JOINT, _WHITE = "Joint", "White"
_RACES = {
    "1": "American Indian or Alaska Native",
    **dict.fromkeys(("2", "21", "22", "23", "24", "25", "26", "27"), "Asian"),
    "3": "Black or African American",
    **dict.fromkeys(("4", "41", "42", "43", "44"), "Native Hawaiian or Other Pacific Islander"),
    "5": _WHITE,
}
_HISPANIC = "Hispanic or Latino"
_ETHNICITIES = {**dict.fromkeys(("1", "11", "12", "13", "14"), _HISPANIC), "2": f"Not {_HISPANIC}"}
_BOTH_SEXES = "Both chosen"
_SEXES = {"1": "Male", "2": "Female", "6": _BOTH_SEXES}


def derived(cells: pl.DataFrame, attribute: str) -> pl.Series:
    own, other = (
        [
            name
            for suffix in ("", *(f"_{n}" for n in range(1, 6)))
            if (name := f"{who}_{attribute}{suffix}") in cells
        ]
        for who in ("applicant", "co_applicant")
    )
    rows, places = distinct([cells[name] for name in own + other])
    groups = [_RULES[attribute](row[: len(own)], row[len(own) :]) for row in rows]
    return pl.Series(attribute, groups, pl.String).gather(places)


def _named(codes: _Codes, names: dict[str, str]) -> set[str]:
    return {names[code] for code in codes if code in names}


def _race(applicant: _Codes, co_applicant: _Codes) -> str | None:
    own, other = _named(applicant, _RACES), _named(co_applicant, _RACES)
    minority = own - {_WHITE}
    if (minority and _WHITE in other) or (own == {_WHITE} and other - {_WHITE}):
        return JOINT
    return "2 or more minority races" if len(minority) > 1 else next(iter(minority or own), None)


def _ethnicity(applicant: _Codes, co_applicant: _Codes) -> str | None:
    own, other = _named(applicant, _ETHNICITIES), _named(co_applicant, _ETHNICITIES)
    return JOINT if own and len(own | other) > 1 else next(iter(own), None)


def _sex(applicant: _Codes, co_applicant: _Codes) -> str | None:
    own, other = _named(applicant, _SEXES), _named(co_applicant, _SEXES)
    return JOINT if own and (len(own | other) > 1 or _BOTH_SEXES in own) else next(iter(own), None)


_RULES: dict[str, Callable[[_Codes, _Codes], str | None]] = {
    "race": _race,
    "ethnicity": _ethnicity,
    "sex": _sex,
}
