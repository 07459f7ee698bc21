"""Under small policies, a range of moves allows just the best outcome that trying each move gives.

To allow less would miss a plan. To allow more would leave the search to try every dollar.
"""

from decimal import Decimal
from itertools import combinations_with_replacement, product

import pytest

from glassbox.agents.recourse.bounds import APPROVE, DENY, INCOMPLETE, REFER
from glassbox.agents.recourse.whole_numbers import is_whole
from glassbox.domain.plans import Lever
from tests.policy_writing import written
from tests.ranges import best_allowed, levers_of, rank_afresh

PAYOFF = Lever.PAY_OFF_DEBT
DENIES = "reason: bankruptcy"
# Sam names no rate, and his rent has no balance.
LACKS, UNDEFINED = "requested_rate > 0", "loan_amount / 0 > 0"
WAIVER = "exceptions: [{id: e, waives: [r], when: '%s'}]"
TWO_WAIVERS = (
    "exceptions: [{id: e, waives: [r], when: loan_amount < 4}, {id: f, waives: [r], when: score > 800}]"
)
BAND = "tables: {band: {keys: [%s], rows: [%s]}}"
CARDS = 'for d in debts if d.kind == "revolving"'


@pytest.fixture
def sam(sample):
    """Sam asks for $5, so that every amount can be tried, and can pay off two cards and one loan."""
    given = sample("sam")
    given["loan"]["amount"] = 5
    del given["debts"][1]
    return given


def rule(require, rest=DENIES):
    return f"require: '{require}', {rest}"


def check_every_range(application, policy, lever=Lever.LOWER_AMOUNT):
    """Return the rank at each notch."""
    levers = levers_of(application, policy)
    size, bounds = levers.dials[lever].size, levers.bounds({}, [lever])
    ranks = [rank_afresh(levers, {lever: notch}) for notch in range(size + 1)]
    for kept_within in (False, True):
        if kept_within:
            bounds.keep_within(levers.dial_ranges(lever, 0, size))
        for low, high in combinations_with_replacement(range(size + 1), 2):
            ranges, best = levers.dial_ranges(lever, low, high), min(ranks[low : high + 1])
            assert best_allowed(bounds, ranges) == best, (low, high)
            assert bounds.sure_to_deny(ranges) == ["r"] * (best == DENY), (low, high)
    return ranks


def check_true_and_false(application, require, section="", lever=Lever.LOWER_AMOUNT):
    for test in (require, f"not ({require})"):
        check_every_range(application, written(section, rule=rule(test)), lever)


@pytest.mark.parametrize(
    "require",
    [
        "loan_amount in [2, 4]",
        "loan_amount + requested_rate in [2, 4]",
        "loan_amount in []",
        "loan_amount + requested_rate in []",
        "loan_amount > 3 and score > 700",
        "loan_amount > 3 and score > 800",
        f"loan_amount > 3 and {LACKS}",
        f"loan_amount > 3 or {UNDEFINED}",
        "true if loan_amount > 3 else false",
        f"{LACKS} if loan_amount > 3 else false",
        "(1 if loan_amount > 3 else 2) > 1",
        "(1 if loan_amount > 3 else requested_rate) > 1",
        "(loan_amount if score > 700 else 0) > 3",
        "(0 if score > 800 else loan_amount) > 3",
        "default(requested_rate, loan_amount) > 3",
        "sum(default(d.balance, loan_amount) for d in debts) > 6503",
        "count(d.balance + loan_amount for d in debts) > 0",
    ],
)
def test_a_range_of_amounts_allows_just_the_best_outcome_in_it(sam, require):
    check_true_and_false(sam, require)


@pytest.mark.parametrize("item", ["loan_amount", "loan_amount + requested_rate"])
def test_a_list_that_is_not_yet_in_force_neither_holds_an_amount_nor_lacks_it(sam, item):
    policy = written("parameters: {sizes: {from: {2030-01-01: [2, 4]}}}", rule=rule(f"{item} in sizes"))
    levers = levers_of(sam, policy)
    bounds = levers.bounds({}, [Lever.LOWER_AMOUNT])
    assert best_allowed(bounds, levers.dial_ranges(Lever.LOWER_AMOUNT, 0, 4)) == REFER


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("loan_amount", "[..3, 1], ['>3', 2]"),
        ("loan_amount", "[..<3, 1], [3.., 2]"),
        ("'loan_amount > 3'", "[yes, 1], [no, 2]"),
        ("""'"a" if loan_amount > 3 else "b"'""", "[a, 1], [b, 2]"),
        ("collateral_kind, loan_amount", "[none, ..3, 1], [none, '>3', 2], [vehicle, '*', 1]"),
        ("has_collateral, loan_amount", "[no, ..3, 1], [no, '>3', 2], [yes, '*', 1]"),
    ],
)
def test_a_table_is_read_at_just_the_rows_that_a_range_meets(sam, keys, rows):
    check_true_and_false(sam, "band == 1", BAND % (keys, rows))


@pytest.mark.parametrize(
    ("written_rule", "section", "ranks"),
    [
        (rule("loan_amount < 3", "needs: A letter"), "", [INCOMPLETE] * 3 + [APPROVE] * 2),
        (rule("loan_amount < 3", "refer: Look"), "", [REFER] * 3 + [APPROVE] * 2),
        (rule(f"loan_amount < 3 and {LACKS}", "refer: Look"), "", [REFER] * 3 + [INCOMPLETE] * 2),
        (rule("loan_amount < 3", "needs: A letter, before: funding"), "", [APPROVE] * 5),
        (rule("loan_amount < 3", f"when: score > 700, {DENIES}"), "", [DENY] * 3 + [APPROVE] * 2),
        (rule("loan_amount < 3", f"when: score > 800, {DENIES}"), "", [APPROVE] * 5),
        (rule("loan_amount < 3", f"when: {LACKS}, {DENIES}"), "", [INCOMPLETE] * 3 + [APPROVE] * 2),
        (rule("score > 800", f"when: loan_amount > 3, {DENIES}"), "", [DENY] * 2 + [APPROVE] * 3),
        (rule("score > 700", f"when: loan_amount > 3, {DENIES}"), "", [APPROVE] * 5),
        (rule("loan_amount < 2"), WAIVER % "loan_amount < 4", [DENY, DENY, REFER, REFER, APPROVE]),
        (rule("loan_amount < 2"), TWO_WAIVERS, [DENY, DENY, REFER, REFER, APPROVE]),
        (rule("loan_amount < 2", f"hard: true, {DENIES}"), WAIVER % "score > 0", [DENY] * 4 + [APPROVE]),
        (rule(f"loan_amount < 3 and {LACKS}"), WAIVER % "score > 0", [REFER] * 3 + [INCOMPLETE] * 2),
    ],
)
def test_each_kind_of_rule_holds_a_range_to_the_outcome_that_it_would_give(sam, written_rule, section, ranks):
    policy = written(section, rule=written_rule)
    assert check_every_range(sam, policy) == ranks
    levers = levers_of(sam, policy)
    assert [levers.rank({Lever.LOWER_AMOUNT: notch}) for notch in range(5)] == ranks


@pytest.mark.parametrize(("rate", "rank"), [("requested_rate", INCOMPLETE), ("loan_amount / 0", REFER)])
def test_amounts_that_cannot_be_priced_are_never_approved(sam, rate, rank):
    policy = written(values=f"annual_rate: {rate} if loan_amount > 3 else 0.1")
    assert check_every_range(sam, policy) == [rank] * 2 + [APPROVE] * 3


@pytest.mark.parametrize(
    "require",
    ["sum(i.monthly_amount for i in incomes) > 4001", "count(incomes) > 1"],
)
def test_a_range_of_added_income_holds_none_only_if_it_starts_at_zero(sam, require):
    check_true_and_false(sam, require, "recourse: {max_added_income: 3}", Lever.ADD_INCOME)


def test_a_range_of_down_payments_draws_on_the_savings(sam):
    require = "sum(x.balance for x in assets) > 6997"
    check_true_and_false(sam, require, lever=Lever.LARGER_DOWN_PAYMENT)


@pytest.mark.parametrize(
    "require",
    [
        f"sum(d.monthly_payment {CARDS}) < 100",
        f"count(d.balance {CARDS}) < 1",
        f"max(d.monthly_payment {CARDS}) < 50",
        f"any(d.monthly_payment > 100 {CARDS})",
        f"all(d.monthly_payment > 100 {CARDS})",
        f"any((false {CARDS}), default=true)",
        f"any((true {CARDS}), default=false)",
        f"all((true {CARDS}), default=false)",
        "sum(x.balance for x in assets) > 3000",
    ],
)
@pytest.mark.parametrize("sense", ["", "not"])
def test_debts_yet_to_be_decided_allow_just_the_best_outcome_of_any_choice_of_them(sam, sense, require):
    levers = levers_of(sam, written(rule=rule(f"{sense} ({require})".strip())))
    bounds, ranks = levers.bounds({}, [PAYOFF]), [rank_afresh(levers, {PAYOFF: mask}) for mask in range(8)]
    for paid, undecided in product(range(8), repeat=2):
        if not paid & undecided:
            best = min(ranks[paid | more & undecided] for more in range(8))
            ranges = levers.payoff_ranges(paid, undecided, levers.cents(paid))
            assert best_allowed(bounds, ranges) == best, (paid, undecided)


def test_a_known_floor_under_a_sum_rules_a_range_out_and_is_not_kept_for_the_next(sam):
    policy = written(rule=rule("sum(d.monthly_payment for d in debts) <= 1000"))
    levers, owed = levers_of(sam, policy), policy.rule["r"].require.node.left
    bounds, anything = levers.bounds({}, [PAYOFF]), levers.payoff_ranges(0, levers.every_debt, 0)
    floors = [{owed: Decimal(1000)}, {owed: Decimal(1001)}, {}]
    assert [best_allowed(bounds, anything | floor) for floor in floors] == [APPROVE, DENY, APPROVE]


def test_the_savings_range_from_the_least_drawn_by_both_levers_to_the_most(sam):
    levers = levers_of(sam, written(rule=rule("sum(x.balance for x in assets) > 0")))
    # The card of $3,400 is paid, and the one of $1,900 may be.
    ranges = levers.payoff_ranges(0b001, 0b010, 340_000, down=(1, 4))
    assert ranges["assets[0].balance"] == (7000 - 3400 - 1900 - 4, 7000 - 3400 - 1, 0)


def test_keeping_within_a_range_goes_by_that_range_and_not_by_the_last_one_asked_about(sam):
    levers = levers_of(sam, written(rule=rule("loan_amount < 3")))
    bounds = levers.bounds({}, [Lever.LOWER_AMOUNT])
    passing, failing, whole = (
        levers.dial_ranges(Lever.LOWER_AMOUNT, *ends) for ends in ((3, 4), (0, 2), (0, 4))
    )
    assert best_allowed(bounds, passing) == APPROVE
    bounds.keep_within(whole)
    assert best_allowed(bounds, failing) == DENY


@pytest.mark.parametrize(
    ("months", "ranks"),
    [
        ("term_months / 2", [DENY, REFER, DENY]),
        ("half", [DENY, REFER, DENY]),
        ("term_months * 0.5 + 1", [DENY, REFER, DENY]),
        ("min(whole - 3, 60)", [DENY, DENY, DENY]),
    ],
)
def test_a_payment_is_undefined_between_two_terms_only_where_its_months_are_a_fraction(sam, months, ranks):
    policy = written(
        "recourse: {terms_months: [45, 48]}",
        values="annual_rate: 0.1, half: term_months / 2, whole: term_months * 2",
        rule=rule(f"amortized_payment(1200, 0, {months}) < 10"),
    )
    levers, term = levers_of(sam, policy), Lever.LONGER_TERM
    assert [rank_afresh(levers, {term: notch}) for notch in range(3)] == ranks
    assert best_allowed(levers.bounds({}, [term]), levers.dial_ranges(term, 0, 2)) == min(ranks)


@pytest.mark.parametrize(
    ("whole", "not_whole"),
    [
        ("term_months - 3", "term_months - 0.5"),
        ("term_months * grace", "term_months * share"),
        ("ceil(loan_amount / 100) + floor(term_months / 2)", "loan_amount / 100"),
        ("round(term_months / 2) + round(term_months, 1)", "round(term_months / 2, 1)"),
        ("min(term_months, longest)", "min(term_months, odd)"),
        ("abs(term_months) if loan_amount > 0.5 else 60", "term_months if loan_amount > 1 else 0.5"),
        ("max(i.months_received for i in incomes)", "avg(i.months_received for i in incomes)"),
        ("count(d for d in debts)", "max((i.months_received for i in incomes), default=0.5)"),
        ("default(mileage, 12)", "default(mileage, 0.5)"),
        ("score", "points"),
    ],
)
def test_months_are_whole_only_if_all_that_they_are_made_of_is(whole, not_whole):
    section = """
parameters: {grace: 2, share: {from: {2020-01-01: 1, 2021-01-01: 0.5}}}
facts: {points: {path: points, type: number, class: PERMISSIBLE, why: Earned by saving with us}}
tables:
  longest: {keys: [score], rows: [[..699, N/A], [700.., 72]]}
  odd: {keys: [score], rows: [[..699, 60], [700.., 72.5]]}
"""
    policy = written(section, values=f"annual_rate: 0.1, a: '{whole}', b: '{not_whole}'")
    assert [is_whole(policy, policy.values[name].node) for name in "ab"] == [True, False]


def test_an_apr_may_be_undefined_between_two_terms_too(sam):
    policy = written(
        "recourse: {terms_months: [45, 48]}", rule=rule("apr(1000, 100, term_months / 2) < 0.01")
    )
    levers, term = levers_of(sam, policy), Lever.LONGER_TERM
    assert best_allowed(levers.bounds({}, [term]), levers.dial_ranges(term, 0, 2)) == REFER
