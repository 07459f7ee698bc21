"""Arithmetic on ranges holds every exact result, and on small ranges it holds no more."""

import operator
from decimal import Decimal
from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from glassbox.agents.recourse import spans
from glassbox.agents.recourse.spans import FALSE, LACKING, TRUE, UNDEFINED
from glassbox.domain.findings import Unknown

RANGES = list(combinations_with_replacement((-2, -1, 0, 1, 2), 2))
NEVER = spans.never_known(LACKING)


def span(low, high, gaps=0):
    return Decimal(low), Decimal(high), gaps


def within(low, high):
    return range(low, high + 1)


def is_never_known(found, gaps):
    return found[0] > found[1] and found[2] == gaps


def bits(truth):
    return [bit for bit in (TRUE, FALSE, LACKING, UNDEFINED) if truth & bit]


def test_a_number_is_its_own_range_and_a_quotient_that_never_ends_lies_inside_one():
    assert spans.point(Decimal(3)) == span(3, 3)
    low, high, gaps = spans.point(Fraction(1, 3))
    assert (low < Fraction(1, 3) < high, high - low < 1e-40, gaps) == (True, True, 0)
    assert is_never_known(spans.point(Unknown(lacks=("debts",))), LACKING)
    assert is_never_known(spans.point(Unknown(causes=("it divides by zero",))), UNDEFINED)


def test_a_hull_holds_both_ranges_and_both_kinds_of_unknown():
    assert spans.hull(span(1, 5, LACKING), span(3, 9, UNDEFINED)) == span(1, 9, LACKING | UNDEFINED)
    assert spans.hull(span(3, 9), span(1, 5)) == span(1, 9)


def test_logic_gives_just_what_some_pair_of_possible_results_gives():
    for a, b in product(range(1, 16), repeat=2):
        for join, settled_by, otherwise in ((spans.both, FALSE, TRUE), (spans.either, TRUE, FALSE)):
            pairs = [{x, y} for x in bits(a) for y in bits(b)]
            results = [{settled_by} if settled_by in pair else pair - {otherwise} or pair for pair in pairs]
            assert join(a, b) == sum(set().union(*results))
        assert spans.negate(a) == sum({TRUE: FALSE, FALSE: TRUE}.get(bit, bit) for bit in bits(a))


@pytest.mark.parametrize(
    ("sign", "exact"), [("+", operator.add), ("-", operator.sub), ("*", operator.mul), ("/", Fraction)]
)
def test_arithmetic_reaches_the_least_and_the_most_that_the_ranges_can_give(sign, exact):
    for a, b in product(RANGES, repeat=2):
        if sign != "/" or 0 not in within(*b):
            results = [exact(x, y) for x in within(*a) for y in within(*b)]
            found = spans.operate(sign, span(*a), span(*b, LACKING))
            assert found == (min(results), max(results), LACKING)
    assert is_never_known(spans.operate(sign, NEVER, span(1, 1)), LACKING)
    assert is_never_known(spans.operate(sign, span(1, 1, UNDEFINED), NEVER), LACKING | UNDEFINED)


def test_a_divisor_that_may_be_zero_leaves_the_quotient_unbounded_and_one_that_must_be_leaves_none():
    for divisor in ((-1, 0), (0, 1), (-1, 1)):
        low, high, gaps = spans.operate("/", span(1, 1, LACKING), span(*divisor))
        assert (low < -(10**200), high > 10**200, gaps) == (True, True, LACKING | UNDEFINED)
    assert is_never_known(spans.operate("/", span(1, 1, LACKING), span(0, 0)), LACKING | UNDEFINED)


@pytest.mark.parametrize(
    ("sign", "name"), [("<", "lt"), ("<=", "le"), (">", "gt"), (">=", "ge"), ("==", "eq"), ("!=", "ne")]
)
def test_a_comparison_can_give_just_what_some_pair_of_values_gives(sign, name):
    for a, b in product(RANGES, repeat=2):
        results = {TRUE if getattr(operator, name)(x, y) else FALSE for x in within(*a) for y in within(*b)}
        assert spans.compare(sign, span(*a), span(*b, LACKING)) == sum(results) | LACKING
    assert spans.compare(sign, NEVER, span(1, 1)) == spans.compare(sign, span(1, 1), NEVER) == LACKING


def test_abs_is_least_at_zero_or_at_the_nearer_end():
    for ends in RANGES:
        results = list(map(abs, within(*ends)))
        assert spans.call("abs", [span(*ends, LACKING)]) == (min(results), max(results), LACKING)
    assert is_never_known(spans.call("abs", [NEVER]), LACKING)


def test_a_payment_is_least_for_the_least_amount_over_the_longest_term():
    found = spans.call("amortized_payment", [span(1200, 2400, LACKING), span(0, 0), span(12, 24, UNDEFINED)])
    assert found == span(50, 200, LACKING | UNDEFINED)
    assert is_never_known(spans.call("max", [span(1, 2), NEVER]), LACKING)


def test_an_apr_falls_as_the_amount_financed_rises_and_as_the_first_payment_is_put_off():
    def apr(*arguments):
        return spans.call("apr", [span(*ends) for ends in arguments])[:2]

    loan = (100, 100), (12, 12)
    assert apr((900, 1000), *loan) == (apr((1000, 1000), *loan)[0], apr((900, 900), *loan)[0])
    late, soon = (apr((900, 900), *loan, (days, days))[0] for days in (60, 30))
    assert apr((900, 900), *loan, (30, 60)) == (late, soon)


def test_a_range_that_takes_in_a_loan_that_cannot_be_rules_nothing_out():
    low, high, gaps = spans.call("amortized_payment", [span(-1, 1200), span(0, 0), span(12, 12, LACKING)])
    assert (low <= 0, high >= 100, gaps) == (True, True, LACKING | UNDEFINED)
    low, high, gaps = spans.call("amortized_payment", [span(1200, 1200), span(0, 0), span(0, 12)])
    assert (low <= 100, high >= 1200, gaps) == (True, True, UNDEFINED)
    impossible = spans.call("amortized_payment", [span(-1, -1), span(0, 0), span(12, 12, LACKING)])
    assert is_never_known(impossible, LACKING | UNDEFINED)


@pytest.mark.parametrize(
    ("function", "exact"),
    [("sum", sum), ("min", min), ("max", max), ("avg", lambda numbers: Fraction(sum(numbers), len(numbers)))],
)
def test_an_aggregate_reaches_the_least_and_the_most_over_every_list_that_could_be_left(function, exact):
    empty = span(0, 0) if function == "sum" else spans.never_known(UNDEFINED)
    for ranges in ([(-12, 6), (18, 30), (-36, -24)], [(6, 12), (24, 60), (18, 42)], [(-12, -6)] * 3):
        for kept in product((TRUE, FALSE, TRUE | FALSE), repeat=3):
            choices = [
                [*ends] * bool(k & TRUE) + [None] * bool(k & FALSE)
                for k, ends in zip(kept, ranges, strict=True)
            ]
            lists = [[number for number in chosen if number is not None] for chosen in product(*choices)]
            results = [exact(numbers) for numbers in lists if numbers or function == "sum"]
            found = spans.aggregate(function, zip(kept, (span(*ends) for ends in ranges), strict=True), empty)
            assert found[2] == (UNDEFINED if [] in lists and function != "sum" else 0)
            assert found[:2] == (min(results), max(results)) if results else is_never_known(found, UNDEFINED)


def test_an_unknown_item_spoils_a_sum_unless_it_can_be_left_out():
    def total(*item):
        return spans.aggregate("sum", [(TRUE, span(5, 5)), item], span(0, 0))

    assert is_never_known(total(TRUE, NEVER), LACKING)
    assert is_never_known(total(UNDEFINED, span(1, 1)), UNDEFINED)
    assert total(TRUE | FALSE, NEVER) == span(5, 5, LACKING)
    assert total(FALSE, NEVER) == span(5, 5)
    unbounded = spans.operate("/", span(1, 1), span(-1, 1))
    found = spans.aggregate("sum", [(TRUE, unbounded), (TRUE, NEVER)], span(0, 0))
    assert is_never_known(found, LACKING | UNDEFINED)


def test_only_a_range_with_room_inside_may_be_undefined_within():
    assert spans.undefined_within(span(18, 24, LACKING)) == span(18, 24, LACKING | UNDEFINED)
    assert spans.undefined_within(span(18, 18)) == span(18, 18)
