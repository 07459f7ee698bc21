"""HMDA data from 2018 on: as the FFIEC publishes it, as a modified LAR, or as a lender files it."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path

import polars as pl

from glassbox.domain.errors import FileError, Problem, printable
from glassbox.portfolio.fairness import cells as read
from glassbox.portfolio.fairness.book import AND, Book, Layout, Match
from glassbox.portfolio.fairness.hmda_groups import derived
from glassbox.portfolio.groups import OLDER, YOUNGER, age_62
from glassbox.portfolio.series import translated
from glassbox.portfolio.sources import LINE, Frame
from glassbox.portfolio.spellings import folded
from glassbox.readers.lines import open_lines


def _numbered(name: str, first: int, count: int = 5) -> dict[int, str]:
    return {first + index: f"{name}_{index + 1}" for index in range(count)}


# By the number of fields in a row: the Filing Instructions Guide's numbers, with the public file's names.
_FIELDS = {
    110: {2: "lei", 3: "id", 4: "application_date", 5: "loan_type", 6: "loan_purpose", 9: "occupancy_type"}
    | {10: "loan_amount", 11: "action_taken", 16: "zip_code", 17: "county_code", 18: "census_tract"}
    | (_numbered("applicant_ethnicity", 19) | _numbered("co_applicant_ethnicity", 25))
    | (_numbered("applicant_race", 33) | _numbered("co_applicant_race", 41))
    | {51: "applicant_sex", 52: "co_applicant_sex", 55: "applicant_age", 57: "income", 59: "rate_spread"}
    | {61: "lien_status", 62: "credit_score", **_numbered("denial_reason", 68, 4), 73: "total_loan_costs"}
    | {78: "interest_rate", 80: "debt_to_income_ratio", 81: "loan_to_value_ratio", 82: "loan_term"}
    | {88: "property_value"},
    85: {1: "activity_year", 2: "lei", 3: "loan_type", 4: "loan_purpose", 7: "occupancy_type"}
    | {8: "loan_amount", 9: "action_taken", 11: "county_code", 12: "census_tract"}
    | (_numbered("applicant_ethnicity", 13) | _numbered("co_applicant_ethnicity", 18))
    | (_numbered("applicant_race", 25) | _numbered("co_applicant_race", 30))
    | {37: "applicant_sex", 38: "co_applicant_sex", 41: "applicant_age", 42: "applicant_age_above_62"}
    | {45: "income", 47: "rate_spread", 49: "lien_status", **_numbered("denial_reason", 52, 4)}
    | {56: "total_loan_costs", 61: "interest_rate", 63: "debt_to_income_ratio", 64: "loan_to_value_ratio"}
    | {65: "loan_term", 71: "property_value"},
}
_FIRST_CELL = {110: "2", 85: r"20\d\d"}
_ROWS_IN_A_PART = 25_000

_APPROVED, _DENIED = "approved", "denied"
_ACTIONS = {"1": _APPROVED, "2": _APPROVED, "3": _DENIED, "4": "withdrawn", "5": "closed as incomplete"}
_ACTIONS |= {"6": "purchased loan", "7": "preapproval request", "8": "preapproval request"}
_REASONS = {"1": "Debt-to-income ratio", "2": "Employment history", "3": "Credit history", "4": "Collateral"}
_REASONS |= {"5": "Insufficient cash", "6": "Unverifiable information", "7": "Application incomplete"}
_REASONS |= {"8": "Mortgage insurance denied", "9": "Other"}
_DTI, _LTV = "debt_to_income_ratio", "loan_to_value_ratio"
_DTI_AS_GIVEN = "debt_to_income_as_given"
_DTI_BANDS = {"<20%": "15", "20%-<30%": "25", "30%-<36%": "33", "50%-60%": "55", ">60%": "65"}
_MATCHES = (
    Match(_REASONS["1"], _DTI, True, _DTI_AS_GIVEN),
    Match(_REASONS["3"], "credit_score", False, "credit_score"),
    Match(_REASONS["4"], _LTV, True, _LTV),
)
# Codes for "exempt" and "not applicable" in fields that otherwise hold figures.
_NO_FIGURE = {name: ["1111", "1111.0"] for name in ("interest_rate", "rate_spread", _DTI, _LTV)}
_NO_FIGURE["credit_score"] = ["1111", "7777", "8888", "9999"]
_PRODUCT = ("loan_type", "loan_purpose", "lien_status", "occupancy_type")
_FIGURES = ("credit_score", _DTI, _LTV, "income", "loan_amount")
_RENAMED = {"combined_loan_to_value_ratio": _LTV, "uli": "id"}
_SOURCES = {
    name: (f"derived_{name}", f"applicant_{name}_1", f"applicant_{name}")
    for name in ("race", "ethnicity", "sex")
}

COLUMNS = ("action_taken", *(name for names in _SOURCES.values() for name in names))


def is_hmda(columns: Collection[str]) -> bool:
    return "action_taken" in columns and any(name in columns for name in COLUMNS[1:])


def headerless(path: Path) -> tuple[tuple[str, ...], Iterator[Frame]] | None:
    """If the file is a filing, or a modified LAR with no header, return its columns and frames."""
    try:
        with open_lines(path) as lines:
            top = [line.text.split("|") for line in islice(lines, 50) if line.text]
    except FileError:
        return None
    for width, first in _FIRST_CELL.items():
        fits = [len(cells) == width and re.fullmatch(first, cells[0].strip()) for cells in top]
        if any(fits) and not any("action_taken" in cells for cells in top):
            return tuple(_FIELDS[width].values()), _by_position(path, width)
    return None


def book(name: str, given: tuple[str, ...], frames: Iterable[Frame], notes: tuple[str, ...] = ()) -> Book:
    columns = tuple(_readable(pl.DataFrame(schema=dict.fromkeys(given, pl.String))).columns)

    def held(*names: str) -> tuple[str, ...]:
        return tuple(name for name in names if name in columns)

    usual = Layout(
        outcome="outcome",
        approved=(_APPROVED,),
        denied=(_DENIED,),
        groups=held("race", "ethnicity", "sex", "age", "age_62"),
        controls=held(*_FIGURES, *_PRODUCT),
        banded=True,
        prices=held("interest_rate", "rate_spread"),
        facts=held(
            *_FIGURES, "property_value", "loan_term", *_PRODUCT, "county_code", "census_tract", "zip_code"
        ),
        matches=tuple(match for match in _MATCHES if {match.factor, "reasons"} <= {*columns}),
        product=held("lei", *_PRODUCT),
        id=next(iter(held("id")), None),
        reason=next(iter(held("reasons")), None),
        period=next(iter(held("application_date", "activity_year")), None),
    )
    notes += ("HMDA actions 1 and 2 count as approved, and 3 as denied. The others are set aside.",)
    if "credit_score" not in columns:
        notes += (
            "Public HMDA data holds no credit score, which may explain a gap that the other factors do not.",
        )
    readable = (frame._replace(cells=_readable(frame.cells)) for frame in frames)
    return Book(name=name, kind="hmda", columns=columns, frames=readable, usual=usual, notes=notes)


def _readable(cells: pl.DataFrame) -> pl.DataFrame:
    """Add columns that say in words what the codes mean."""
    cells = cells.rename({old: new for old, new in _RENAMED.items() if old in cells and new not in cells})
    actions = translated(cells["action_taken"], lambda cell: _ACTIONS.get(folded(cell)), pl.String)
    made: list[pl.Series | pl.Expr] = [actions.alias("outcome")]
    for attribute, (published, *coded) in _SOURCES.items():
        if published in cells:
            made.append(cells[published].alias(attribute))
        elif any(name in cells for name in coded):
            made.append(derived(cells, attribute))
    if "applicant_age" in cells:
        older = translated(cells["applicant_age"], age_62, pl.String)
        if "applicant_age_above_62" in cells:
            said = read.yes_or_no(cells["applicant_age_above_62"])
            older = said.replace_strict({1.0: OLDER, 0.0: YOUNGER}, default=older)
        made += [cells["applicant_age"].alias("age"), older.alias("age_62")]
    if reasons := [name for name in _numbered("denial_reason", 1, 4).values() if name in cells]:
        worded = pl.col(reasons).str.strip_suffix(".0").replace_strict(_REASONS, default=None)
        made.append(pl.concat_str(worded, separator=AND, ignore_nulls=True).alias("reasons"))
    cells = cells.with_columns(
        pl.col(c).replace(codes, None) for c, codes in _NO_FIGURE.items() if c in cells
    )
    if _DTI in cells:
        made += [pl.col(_DTI).alias(_DTI_AS_GIVEN), pl.col(_DTI).replace(_DTI_BANDS)]
    return cells.with_columns(made)


def _by_position(path: Path, width: int) -> Iterator[Frame]:
    """The Guide allows no quoting, so each pipe parts two fields."""
    count, fields = pl.col("fields").list.len(), pl.col("fields").list
    transmittal = (fields.first().str.strip_chars() == "1") & (count < min(_FIELDS))
    wanted = [
        fields.get(n - 1).str.strip_chars().replace("", None).alias(c) for n, c in _FIELDS[width].items()
    ]
    problem = Problem(printable(path, 200), f"does not have the {width} fields of a HMDA row")
    with open_lines(path) as lines:
        while some := list(islice(lines, _ROWS_IN_A_PART)):
            rows = pl.DataFrame(
                {LINE: [n for n, _ in some], "text": ["?" if t is None else t for _, t in some]}
            )
            rows = rows.filter(pl.col("text").str.contains(r"[^\s|]"))
            rows = rows.select(LINE, fields=pl.col("text").str.split("|")).filter(~transmittal)
            whole = rows.filter(count == width).select(*wanted, LINE)
            yield Frame(whole, [(line, problem) for line in rows.filter(count != width)[LINE]])
