"""Which levers are open, how far each goes, and what a move leaves as it was.

Sam asks for $15,000 over 36 months, earns $4,000 a month and has $7,000.
"""

from itertools import combinations

import pytest

from glassbox.agents.recourse.bounds import APPROVE, DENY
from glassbox.domain.application import MAX_ITEMS
from glassbox.domain.plans import Lever
from tests.policy_writing import written
from tests.ranges import afresh, best_allowed, levers_of
from tests.small_denials import plans

DOWN = Lever.LARGER_DOWN_PAYMENT
VERIFIED = "sum(i.monthly_amount for i in incomes if i.verified)"
# Each reads one thing that some lever moves, and holds only until that moves.
STILL = {
    "amount": "loan_amount == 15000",
    "term": "term_months == 36",
    "down": "down_payment == 100",
    "savings": "sum(x.balance for x in assets) == 7000",
    "owing": "count(debts) == 5",
    "own_owing": "all(count(a.debts) == 5 for a in applicants)",
    "earning": "count(incomes) == 1",
    "own_earning": "all(count(a.incomes) == 1 for a in applicants)",
    "tenure": "max(i.months_received for i in incomes) == 40",
    "banking": "all(a.banking_months == 30 for a in applicants)",
}


def furthest(application, lever, caps):
    """Return the amount of the largest step, or None if the lever is not open."""
    levers = levers_of(application, written(f"recourse: {{{caps}}}"), [lever])
    return (dial := levers.dials[lever]).amount(dial.size) if levers.open else None


@pytest.mark.parametrize(
    ("lever", "caps", "amount"),
    [
        (Lever.LOWER_AMOUNT, "min_loan_amount: 14999", 14999),
        (Lever.LOWER_AMOUNT, "min_loan_amount: 15000", None),
        (Lever.LONGER_TERM, "terms_months: [24, 36]", None),
        (Lever.ADD_INCOME, "max_added_income: 0", None),
        (Lever.ADD_INCOME, "max_added_income: cash_to_close + requested_rate", None),
        (Lever.ADD_INCOME, "max_added_income: 999999999999 * 10", 1_000_000_000),
        (Lever.WAIT, "max_wait_months: 0", None),
        (DOWN, "min_loan_amount: 14000.50", 999),
        (DOWN, "min_loan_amount: 1", 7000),
    ],
)
def test_a_lever_goes_as_far_as_its_cap_and_is_closed_with_no_room(sample, lever, caps, amount):
    assert furthest(sample("sam"), lever, caps) == amount


@pytest.mark.parametrize(("payoff", "amount"), [(None, None), ("14000.50", 999), (100, 7000)])
def test_a_down_payment_is_whole_dollars_at_hand_and_leaves_a_loan_that_covers_its_payoffs(
    sample, payoff, amount
):
    application = sample("sam") | {"assets": [{"kind": "savings", "balance": "7000.99"}]}
    application["debts"][1] |= {"paid_by_loan": True, "balance": payoff}
    assert furthest(application, DOWN, "") == amount


def test_an_amount_with_cents_is_first_lowered_by_just_those(sample):
    application = sample("sam")
    application["loan"]["amount"] = "15000.50"
    assert plans(application, "loan_amount <= 15000", "levers: [lower_amount]") == [{"lower_amount": 15000}]


def test_an_income_is_added_only_to_a_list_that_is_known_and_has_room(sample):
    def open_with(count):
        application = sample("sam")
        person = application["applicants"][0]
        person["incomes"] = count and person["incomes"] * count
        return furthest(application, Lever.ADD_INCOME, "") is not None

    assert [open_with(count) for count in (None, MAX_ITEMS - 1, MAX_ITEMS)] == [False, True, False]


def test_no_debt_is_paid_under_a_cap_that_cannot_be_worked_out(sample):
    application = sample("sam")
    application["debts"][1]["balance"] = 0
    for caps, found in (("", [{"pay_off_debt": 0}]), ("max_payoff: cash_to_close + requested_rate", [])):
        assert plans(application, "owed <= 1215", f"levers: [pay_off_debt], {caps}") == found


def test_a_cap_takes_the_papers_to_check_out_as_the_plan_does(sample):
    application = sample("sam")
    application["applicants"][0]["incomes"][0]["verified"] = False
    assert furthest(application, Lever.ADD_INCOME, f"max_added_income: {VERIFIED} / 4") == 1000


@pytest.mark.parametrize(("collateral", "asked"), [({"kind": "vehicle"}, True), ({"kind": "none"}, False)])
def test_an_appraisal_is_assumed_only_where_there_is_something_to_appraise(sample, collateral, asked):
    levers = levers_of(sample("sam") | {"collateral": collateral}, written())
    assert ("collateral_appraised" in levers.papers) == asked


@pytest.fixture
def watched(sample):
    """Sam's levers, under a policy that reads each of `STILL` as a requirement and as a `when`."""
    application = sample("sam")
    application["loan"]["down_payment"] = 100
    application["applicants"][0]["incomes"][0]["verified"] = False
    values = {**STILL, "proved": f"{VERIFIED} > 0"}
    rules = [f"{name}_holds, agent: risk, require: {name}" for name in values]
    rules += [f"{name}_applies, agent: risk, when: not {name}, require: score > 800" for name in values]
    policy = written(
        "recourse: {terms_months: [48]}",
        values=", ".join(["annual_rate: 0.1", *(f"{name}: '{test}'" for name, test in values.items())]),
        rule="require: score > 700"
        + "".join(f", reason: bankruptcy}}, {{id: {rule}" for rule in rules)
        + ", reason: bankruptcy",
    )
    return levers_of(application, policy)


@pytest.mark.parametrize("papers", [None, ()])
def test_the_verdict_after_any_one_or_two_moves_is_what_deciding_afresh_gives(watched, papers):
    assert watched.open == list(Lever)
    for moved in [*combinations(Lever, 2), *combinations(Lever, 1), ()]:
        position = dict.fromkeys(moved, 1)
        kept, fresh = watched.verdict(position, papers), afresh(watched, position, papers)
        assert kept._replace(figures=set(kept.figures)) == fresh._replace(figures=set(fresh.figures))


@pytest.mark.parametrize("held", Lever)
def test_a_range_sees_the_rules_that_a_lever_held_still_has_broken(watched, held):
    broken = [reason.rule for reason in afresh(watched, {held: 1}).reasons]
    assert broken
    assert watched.bounds({held: 1}, []).sure_to_deny({}) == broken


def test_a_rule_that_fails_out_of_every_levers_reach_still_rules_a_range_out(sample):
    for least, best in ((705, APPROVE), (706, DENY)):
        levers = levers_of(sample("sam"), written(rule=f"require: score >= {least}, reason: bankruptcy"))
        bounds = levers.bounds({}, [Lever.WAIT])
        bounds.keep_within(ranges := levers.dial_ranges(Lever.WAIT, 0, 12))
        assert best_allowed(bounds, ranges) == best
