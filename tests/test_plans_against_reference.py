"""Plans and counteroffers against brute force, on the seeded cases of `comparison`."""

import math
import random
from fractions import Fraction
from itertools import islice

import jsonpatch
import pytest

import glassbox
from tests.comparison import (
    DEMO,
    FAMILIES,
    SCALE,
    SEARCHED_FAMILIES,
    Case,
    assert_agrees,
    batch,
    cases_in,
    denials_in,
    exact,
    rule_ids,
)
from tests.reference import evaluator, generators
from tests.reference.brute_force import LEVERS, Search, least_cash, least_loan, with_papers
from tests.reference.evaluator import Run
from tests.reference.facts import facts_of
from tests.reference.logic import MISSING


@pytest.fixture(params=FAMILIES)
def cases(request):
    return cases_in(request.param)


@pytest.fixture(params=SEARCHED_FAMILIES)
def denials(request):
    return denials_in(request.param)


def moving_steps(plan):
    return [step for step in plan["steps"] if step["action"] != "provide"]


def moves_of(plan):
    moves = {step["action"]: Fraction(step["amount"]) for step in moving_steps(plan)}
    if "pay_off_debt" in moves:
        removed = [op["path"] for op in plan["patch"] if op["op"] == "remove"]
        moves["pay_off_debt"] = tuple(sorted(int(path.removeprefix("/debts/")) for path in removed))
    return moves


def stated_outcome(plan):
    """A plan's outcome is null exactly where the patched application is still incomplete."""
    assert plan["outcome"] in ("approve", "refer", None)
    return plan["outcome"] or "incomplete"


def single_plans(plans):
    singles = [(moving_steps(plan)[0], plan) for plan in plans if len(moving_steps(plan)) == 1]
    found = {step["action"]: (Fraction(step["amount"]), stated_outcome(plan)) for step, plan in singles}
    assert len(found) == len(singles), "a lever has two plans"
    return found


def mixed_plans(plans):
    return [plan for plan in plans if len(moving_steps(plan)) > 1]


def test_the_kind_of_recourse_follows_the_outcome(cases):
    for case in cases:
        with case.shown_on_failure():
            kind = {"deny": "substantive", "incomplete": "fixable"}.get(case.expected.final.outcome, "none")
            assert case.decision["recourse"]["kind"] == kind
            assert kind != "none" or not case.plans


def test_a_denied_or_incomplete_application_has_a_plan_or_a_blocker(cases):
    for case in cases:
        with case.shown_on_failure():
            blockers = case.decision["recourse"]["blockers"]
            assert case.plans or blockers or case.expected.final.outcome in ("approve", "refer")
            assert set(rule_ids(blockers)) <= set(case.expected.final.results)


def test_every_patch_gives_the_outcome_that_its_plan_states(cases):
    for case in cases:
        with case.shown_on_failure():
            for plan in case.plans:
                patched = jsonpatch.apply_patch(case.application, plan["patch"])
                assert evaluator.decide(patched, case.rules).final.outcome == stated_outcome(plan), plan


def test_a_patch_makes_the_moves_that_its_steps_name_and_assumes_only_papers(cases):
    for case in cases:
        with case.shown_on_failure():
            for plan in case.plans:
                moves = moves_of(plan)
                patched = facts_of(jsonpatch.apply_patch(case.application, plan["patch"]), case.rules)
                assert with_papers(patched) == case.search.after(moves), plan
                for step in moving_steps(plan):
                    lever = step["action"]
                    assert Fraction(step["amount"]) == case.search.amount(lever, moves[lever]), plan


def test_every_move_is_within_the_policys_limits(cases):
    for case in cases:
        with case.shown_on_failure():
            for plan in case.plans:
                for lever, move in moves_of(plan).items():
                    assert lever in case.search.levers, plan
                    if lever != "pay_off_debt":
                        assert move.denominator == 1, plan
                        move = int(move)
                    assert move in case.search.moves(lever), plan


def test_a_recheck_agrees_with_the_reference_on_the_patched_application(denials):
    for case in denials:
        with case.shown_on_failure():
            for plan in case.plans:
                patched = jsonpatch.apply_patch(case.application, plan["patch"])
                rechecked = glassbox.recheck(case.application, plan["patch"], policy=case.policy)
                assert_agrees(rechecked.to_dict(), evaluator.decide(patched, case.rules))


def test_single_lever_plans_equal_brute_force(denials):
    for case in denials:
        with case.shown_on_failure():
            assert single_plans(case.plans) == case.single_plans


def test_the_ways_out_of_a_cell_that_is_not_offered_equal_brute_force():
    cases = (case for seed in range(100) for case in batch("full", seed))
    refused = (case for case in cases if case.rules["tables"].keys() & case.expected.final.reasons)
    mended = list(islice((case for case in refused if single_plans(case.plans)), 2))
    assert len(mended) == 2
    for case in mended:
        with case.shown_on_failure():
            assert single_plans(case.plans) == case.single_plans


def test_papers_are_the_only_plan_where_they_are_enough_and_no_plan_where_they_are_not(cases):
    for case in cases:
        with case.shown_on_failure():
            if case.expected.final.outcome in ("deny", "incomplete"):
                steps = [moving_steps(plan) for plan in case.plans]
                assert steps == [[]] if case.search.outcome({}) != "deny" else [] not in steps


def test_there_are_at_most_two_mixed_plans(cases):
    for case in cases:
        with case.shown_on_failure():
            assert len(mixed_plans(case.plans)) <= 2


def test_no_step_of_a_mixed_plan_can_be_dropped_or_made_smaller(denials):
    for case in denials:
        with case.shown_on_failure():
            for plan in mixed_plans(case.plans):
                assert case.search.smaller_plan(moves_of(plan)) is None, plan


def test_a_denial_has_a_plan_whenever_brute_force_finds_a_mixed_one(denials):
    for case in denials:
        with case.shown_on_failure():
            if not case.plans:
                assert case.search.mixed_plan() is None


@pytest.mark.parametrize(("seed", "index"), [(54, 0), (101, 5)])
def test_a_mixed_plan_is_found_though_a_cap_on_the_apr_cuts_the_first_search_short(seed, index):
    case = batch("full", seed)[index]
    assert not case.decision["recourse"]["exhaustive"]
    assert case.search.outcome(moves_of(mixed_plans(case.plans)[0])) != "deny"


def test_ruling_out_a_lever_removes_it_and_leaves_the_other_single_plans(denials):
    for case in denials:
        used = [lever for plan in case.plans for lever in moves_of(plan)]
        if not used:
            continue
        lever = random.Random(case.application["id"]).choice(used)
        with case.shown_on_failure():
            decision = glassbox.decide(case.application, policy=case.policy, rule_out=[lever]).to_dict()
            plans = decision["recourse"]["plans"]
            assert_agrees(decision, case.expected)
            assert not any(lever in moves_of(plan) for plan in plans), lever
            assert single_plans(plans) == {k: v for k, v in case.single_plans.items() if k != lever}, lever
            if not plans:
                assert decision["recourse"]["blockers"], lever
                assert Search(case.application, case.rules, rule_out=[lever]).mixed_plan() is None, lever


def test_the_counteroffer_is_the_nearest_that_brute_force_finds_and_null_only_where_there_is_none():
    for case in denials_in("full"):
        with case.shown_on_failure():
            offer = case.decision["counteroffer"]
            seen = offer and tuple(exact(offer["terms"], ["amount", "term_months"]).values())
            assert seen == case.counteroffer


def test_a_counteroffer_follows_a_denial_and_is_approved_on_its_own_terms_with_no_paper_assumed():
    offered = [case for case in cases_in("full") if case.decision["counteroffer"]]
    for case in offered:
        with case.shown_on_failure():
            offer = case.decision["counteroffer"]
            assert case.expected.final.outcome == "deny"
            assert {op["path"] for op in offer["patch"]} <= {"/loan/amount", "/loan/term_months"}
            after = evaluator.decide(
                jsonpatch.apply_patch(case.application, offer["patch"]), case.rules
            ).final
            assert (after.outcome, after.conditions) == ("approve", rule_ids(offer["conditions"]))
            assert exact(offer["terms"], after.terms) == after.terms
    assert {op["path"] for case in offered for op in case.decision["counteroffer"]["patch"]} == {
        "/loan/amount",
        "/loan/term_months",
    }


def test_the_full_denials_cover_payoffs_and_counteroffers():
    denials = denials_in("full")
    assert {lever for case in denials for lever in case.single_plans} == set(LEVERS)
    assert {case.counteroffer is None for case in denials if "counteroffer" in case.rules} == {True, False}
    floors = [least_loan(case.search.facts) for case in denials]
    assert any(floor is not MISSING and floor > 300 for floor in floors)


def test_the_denials_cover_every_lever_and_every_kind_of_plan():
    denials = denials_in(*SEARCHED_FAMILIES)
    assert {lever for case in denials for lever in case.single_plans} == set(LEVERS)
    outcomes = {outcome for case in denials for _, outcome in case.single_plans.values()}
    assert outcomes == {"approve", "refer", "incomplete"}
    assert any(not case.single_plans and mixed_plans(case.plans) for case in denials)
    assert any(not case.plans for case in denials)


def test_the_tiered_denials_include_ones_where_borrowing_less_still_can_fail():
    def fails_further_down(case):
        amount, _ = case.single_plans["lower_amount"]
        smaller = [move for move in case.search.moves("lower_amount")[::25] if move < amount]
        return any(case.search.outcome({"lower_amount": move}) == "deny" for move in smaller)

    denials = denials_in("tiered")
    assert any(fails_further_down(case) for case in denials if "lower_amount" in case.single_plans)


@pytest.mark.parametrize("shape", ["unrelated", "proportional", "near_equal"])
@pytest.mark.parametrize(
    ("counts", "tolerance"),
    [((5, 9, 11, 12), 0), ((13, 18, 24, 30), Fraction(1, 100)), ((31, 45), Fraction(1, 100))],
    ids=["few", "many", "very many"],
)
def test_a_payoff_is_the_least_cash_up_to_12_debts_and_within_1_percent_of_it_beyond(
    shape, counts, tolerance
):
    rules, policy = evaluator.read_policy(DEMO), glassbox.load_policy("demo")
    for count in counts:
        for seed in range(SCALE):
            application = generators.many_debts(random.Random(f"{shape}-{count}-{seed}"), count, shape)
            facts = facts_of(application)
            cut = Run(rules, facts, blind=True).value("monthly_debt + payment - max_dti * monthly_income")
            debts = [
                (int(d["monthly_payment"] * 100), int(d["balance"] * 100)) for d in facts["debts"][:count]
            ]
            least = Fraction(least_cash(debts, math.ceil(cut * 100)), 100)
            case = Case(application, DEMO, rules, policy)
            with case.shown_on_failure():
                (moves,) = [moves for moves in map(moves_of, case.plans) if list(moves) == ["pay_off_debt"]]
                assert case.search.outcome(moves) == "approve"
                assert least <= single_plans(case.plans)["pay_off_debt"][0] <= least * (1 + tolerance)
