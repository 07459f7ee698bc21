"""A table's columns as the facts that the blind reviewer would see. It mirrors `agents/derived.py`.

What no column can change is taken from the real intake of a row that says next to nothing.
"""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache, partial

import polars as pl

from glassbox.agents import derived, unlisted
from glassbox.domain.application import UNSCORED
from glassbox.domain.apr import MONTH, days_until
from glassbox.domain.errors import ApplicationError
from glassbox.domain.fields import MAX_TEXT
from glassbox.domain.row import DATE_COLUMNS, REQUIRED_COLUMNS, TEXT_COLUMNS, application_from_row
from glassbox.graph.schema import FactClass, FactValue
from glassbox.policies.model import Policy
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import FactType
from glassbox.portfolio.columnar.arithmetic import FUNCTIONS, ZERO, compare, rounded
from glassbox.portfolio.columnar.cells import INCOMES, PATHS, Cells
from glassbox.portfolio.columnar.evaluator import Facts, day_number
from glassbox.portfolio.columnar.values import (
    CAUSE,
    LACKS,
    Column,
    any_of,
    choice,
    column_of,
    constant,
    gathered,
    given,
    pick,
    unknown,
)
from glassbox.portfolio.exact import blind_facts
from glassbox.portfolio.series import as_text, distinct, spread

_LEAST = dict.fromkeys(REQUIRED_COLUMNS, "1")
_OF_A_PLEDGE = ("collateral_value", "collateral_book_value", "collateral_price", "collateral_appraised")
_OF_A_VEHICLE = ("model_year", "vehicle_age", "mileage")
_YEAR = 10_000


def take_in(cells: Cells, policy: Policy, today: date) -> Facts:
    """Each row that cannot be vouched for is added to `cells.doubts`."""
    facts = {
        name: constant(bool(value) if isinstance(value, tuple) else value)
        for name, value in _facts_of(policy, _LEAST).items()
        if value is not None
    }
    for column in cells.names:
        if column not in PATHS:
            facts |= _stranger(cells, column, policy)
        elif column not in (*INCOMES, *DATE_COLUMNS):
            if not (held := _held_in(column, policy)):
                _check(cells, column)
            for fact in held:
                read = cells.column(column, fact.type)
                facts[fact.name] = read if fact.default is None else _or_else(read, constant(fact.default))
    cells.doubts += [facts[name].value.is_null() for name in REQUIRED_COLUMNS]
    day = cells.column("received", Type.NUMBER).value.fill_null(day_number(today))
    facts |= _income(cells) | _credit(cells, facts) | _collateral(cells, policy, facts, day)
    facts["applicants.can_contract"] = _can_contract(cells, policy, day)
    facts["first_period_days"] = _first_period(cells, day)
    return Facts(facts, day)


def _facts_of(policy: Policy, row: Mapping[str, str]) -> dict[str, FactValue]:
    facts, _ = blind_facts(application_from_row(row), policy, date.min)
    return {key.replace("[0]", ""): value for key, value in facts.items()}


@lru_cache(maxsize=4096)
def _held_in(column: str, policy: Policy) -> list[FactType]:
    facts = (
        f for f in policy.taxonomy.facts.values() if f.path == PATHS[column] and f.name != "has_collateral"
    )
    return [fact for fact in facts if fact.fact_class is FactClass.PERMISSIBLE]


def _check(cells: Cells, column: str) -> None:
    """Find the cells that would be refused, in a column that no rule reads."""
    if column in TEXT_COLUMNS and (text := cells.as_written(column)) is not None:
        if not text.dtype.is_integer():
            text = text if text.dtype == pl.String else as_text(text)
            cells.doubts.append(text.str.len_bytes() > MAX_TEXT)
    else:
        cells.column(column, Type.BOOL, partial(_is_readable, column))


def _is_readable(column: str, cell: object) -> bool:
    application_from_row({**_LEAST, column: cell})
    return True


def _stranger(cells: Cells, column: str, policy: Policy) -> dict[str, Column]:
    """A column that is not ours is one of the policy's own facts, or plays no part, or is left to intake."""
    fact, effect = policy.own_facts.get(column), _effect_of(column, policy)
    if fact and effect == {fact.name}:
        return {fact.name: cells.column(column, fact.type, partial(unlisted.read_fact, fact))}
    if effect != set() or cells.needs_reading(column):
        filled = cells.column(column, Type.BOOL, _is_filled).where(True)
        cells.doubts += [filled] if effect != set() else []
    return {}


def _is_filled(cell: object) -> bool:
    return True


@lru_cache(maxsize=4096)
def _effect_of(column: str, policy: Policy) -> set[str] | None:
    """Try a column on the real intake. Name the facts that it moves, or give None if the row is refused."""
    fact, moved = policy.own_facts.get(column), set()
    samples = (fact.choices[:1] or ("1",)) if fact else ("1", "?")
    for row in (_LEAST, {**_LEAST, "collateral_kind": "vehicle"}):
        before = _facts_of(policy, row)
        for sample in samples:
            try:
                after = _facts_of(policy, {**row, column: sample})
            except ApplicationError:
                return None
            moved |= {name for name, value in after.items() if value != before.get(name)}
    return moved


def _or_else(column: Column, fallback: Column) -> Column:
    return choice(Column(column.value.is_null()), lambda: fallback, lambda: column)


def _is(column: Column, *words: str) -> Column:
    return Column(any_of(column.value == word for word in words))


def _income(cells: Cells) -> dict[str, Column]:
    annual, monthly = (cells.column(column, Type.MONEY) for column in INCOMES)
    # Two incomes must agree to a cent, or to the nearest dollar.
    if set(INCOMES) <= set(cells.names):
        a_month = monthly.rough()[0]
        apart = (annual.rough()[0] / 12.0 - a_month).abs()
        whole = (a_month == a_month.floor()) & (monthly.error is None)
        cells.doubts.append((apart > 0.0099) & ~(whole & (apart < 0.49)))
    by_month = Column(annual.value.is_null())
    amount = choice(by_month, lambda: monthly, lambda: annual)
    return {
        **dict.fromkeys(("incomes", "applicants.incomes"), Column((amount.value != 0).fill_null(True))),
        "incomes.monthly_amount": choice(
            by_month, lambda: rounded(monthly), lambda: rounded(annual, over=12)
        ),
    }


def _credit(cells: Cells, facts: Mapping[str, Column]) -> dict[str, Column]:
    status, score = cells.column("credit_status", Type.TEXT), cells.column("credit_score", Type.NUMBER)
    cells.doubts.append(_is(status, *UNSCORED).value & score.value.is_not_null())
    score = choice(_is(status, "frozen"), lambda: unknown(Type.NUMBER, LACKS), lambda: score)
    found = {
        "credit_score": choice(_is(status, *UNSCORED), lambda: unknown(Type.NUMBER, CAUSE), lambda: score)
    }
    no_file = _is(status, "no_file").value
    for name in derived.BUREAU_RECORDS if no_file.any() else ():
        record = facts.get(f"applicants.{name}") or unknown(Type.NUMBER, LACKS)
        found[name] = _or_else(record, ZERO.unless(~no_file, LACKS))
    return {f"applicants.{name}": column for name, column in found.items()}


def _collateral(
    cells: Cells, policy: Policy, facts: Mapping[str, Column], day: pl.Series
) -> dict[str, Column]:
    if not (named := [name for name in cells.names if PATHS.get(name, "").startswith("collateral.")]):
        return {}
    kind, price = cells.column("collateral_kind", Type.TEXT), cells.column("collateral_price", Type.MONEY)
    book, year = cells.column("collateral_value", Type.MONEY), cells.column("model_year", Type.NUMBER)
    filled = any_of(cells.column(name, _held_in(name, policy)[0].type).value.is_not_null() for name in named)
    unsecured = Column(~filled | _is(kind, "none").value)
    pledged = {name: facts[name] for name in (*_OF_A_PLEDGE, *_OF_A_VEHICLE) if name in facts}
    pledged["collateral_value"] = FUNCTIONS["min"](book, _or_else(price, book))
    pledged["vehicle_age"] = given(((day.cast(pl.Int64) // _YEAR).cast(pl.Float64) - year.value).clip(0))
    return {
        "has_collateral": choice(
            unsecured, lambda: constant(False), lambda: compare("!=", kind, constant("none"))
        ),
        "collateral_kind": choice(unsecured, lambda: constant("none"), lambda: kind),
        **{name: column.unless(unsecured.value, LACKS) for name, column in pledged.items()},
    }


def _can_contract(cells: Cells, policy: Policy, day: pl.Series) -> Column:
    stated, born = cells.column("can_contract", Type.BOOL), cells.column("date_of_birth", Type.NUMBER).value
    if born.is_null().all():
        return stated
    cells.doubts.append(born > day)
    age, by_state = (day - born).cast(pl.Int64) // _YEAR, policy.taxonomy.age_of_majority
    state = cells.column("state", Type.TEXT).value
    majority = state.replace_strict(by_state, default=0, return_dtype=pl.Int64)
    majority = pick(state.is_null(), pl.Series([max(by_state.values())]), majority)
    unable = (age < policy.taxonomy.contract_age) | stated.where(False)
    return given(pick(unable, pl.Series([False]), pick(age >= majority, pl.Series([True]), stated.value)))


def _first_period(cells: Cells, day: pl.Series) -> Column:
    first = cells.column("first_payment_date", Type.NUMBER).value
    if first.is_null().all():
        return constant(MONTH)
    pairs, places = distinct([spread(dates, max(len(day), len(first))) for dates in (day, first)])
    days = gathered(column_of([_days_between(*pair) for pair in pairs], Type.NUMBER), places)
    cells.doubts.append(days.value.is_null())
    return days


def _days_between(received: float, first_payment: float | None) -> int | None:
    if first_payment is None:
        return MONTH
    start, end = (date.fromisoformat(f"{day:08.0f}") for day in (received, first_payment))
    return days_until(start, end) if 0 < (end - start).days <= 3_650 else None
