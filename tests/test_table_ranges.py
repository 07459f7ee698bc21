"""A table over ranges of its keys: what it could give, and whether it is sure to offer anything."""

from datetime import date
from decimal import Decimal

import pytest

from glassbox.agents.recourse import spans
from glassbox.agents.recourse.lookups import look_up
from glassbox.agents.recourse.spans import FALSE, LACKING, TRUE, UNDEFINED
from glassbox.policies.bands import Band
from tests.policy_writing import written

ANY_SPAN = spans.point(Decimal(0))
ROWS = "[none, 10..19, 3], [none, 20..29, 1], [none, 30..39, N/A], [vehicle, 10..19, 4], ['*', 50..59, 2]"


def found(rows, low, high, kinds=("none",), day=date(2026, 12, 1), kind_span=ANY_SPAN, point=spans.point):
    section = f"tables: {{band: {{keys: [collateral_kind, loan_amount], from: {{2026-01-01: [{rows}]}}}}}}"
    lookup, low, high = written(section).lookups["band"], Decimal(low), Decimal(high)
    cells = [kinds and frozenset(kinds), Band((low, 0), (high, 0))]
    return look_up(lookup.table.on(day), [kind_span, (low, high, 0)], cells, lookup.type, point)


@pytest.mark.parametrize(
    ("low", "high", "kinds", "least", "most", "sure"),
    [
        (10, 19, ["none"], 3, 3, True),
        (9, 19, ["none"], 3, 3, False),
        (20, 30, ["none"], 1, 1, False),
        (19, 20, ["none"], 1, 3, False),
        (19, 50, ["vehicle"], 2, 4, False),
        (20, 29, ["none", "vehicle"], 1, 1, False),
        (20, 29, None, 1, 1, False),
        (50, 59, None, 2, 2, True),
    ],
)
def test_an_offer_is_sure_only_where_one_row_holds_the_whole_range(low, high, kinds, least, most, sure):
    span, offered = found(ROWS, low, high, kinds)
    assert span == (least, most, 0 if sure else UNDEFINED)
    assert offered == (TRUE if sure else TRUE | FALSE)


@pytest.mark.parametrize(
    ("options", "gaps", "offered"),
    [
        ({}, UNDEFINED, FALSE),
        ({"day": date(2025, 12, 31)}, UNDEFINED, UNDEFINED),
        ({"kind_span": spans.never_known(LACKING)}, LACKING, LACKING),
    ],
)
def test_no_row_is_a_refusal_but_an_unknown_key_or_no_sheet_is_not(options, gaps, offered):
    (low, high, its_gaps), its_offer = found(ROWS, 30, 49, **options)
    assert (low > high, its_gaps, its_offer) == (True, gaps, offered)


def test_a_table_of_words_gives_just_the_words_of_the_rows_that_are_met():
    rows = "[none, 1, a], [vehicle, 1, b], [none, 2, c], [none, 3, d], [none, 4, e]"
    numbers = {"a": 3, "b": 9, "c": 1, "d": 2, "e": 0}
    span, _ = found(rows, 1, 3, point=lambda word: spans.point(Decimal(numbers[word])))
    assert span[:2] == (1, 3)
