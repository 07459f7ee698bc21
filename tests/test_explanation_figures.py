"""How the gate reads figures and comparisons. Every applicant and text is invented."""

from functools import cache

import jsonpatch
import pytest

import glassbox
from benchmarks.decisions import sample
from benchmarks.gate import policy_of
from glassbox.narration.gate.text.numbers import read_number

FROZEN = "policies/personal-loan.yaml"
CASES = {
    # Debts of $1,605 (rent $840) and a payment of $473.51 take 52% of $4,000. The limit is 43%.
    "debt": ("sam", "demo", {}, "your debts are too high for your income"),
    "score": ("jordan", FROZEN, {"/applicants/0/credit/score": 611}, "your score is too low"),
    "late": ("jordan", "demo", {"/applicants/0/credit/delinquencies_24m": 6}, "you paid late"),
    "history": (
        "avery",
        FROZEN,
        {"/applicants/0/incomes/0/months_received": 2},
        "your income history is too short",
    ),
}


@cache
def decision(case):
    name, policy, changes, _ = CASES[case]
    patch = [{"op": "replace", "path": path, "value": value} for path, value in changes.items()]
    return glassbox.decide(jsonpatch.apply_patch(sample(name), patch), policy_of(policy))


def kinds(case, more):
    text = f"We declined the loan because {CASES[case][3]}. {more}"
    return {problem.kind for problem in glassbox.check_explanation(decision(case), text).problems}


@pytest.mark.parametrize(
    ("case", "text", "true", "false", "kind"),
    [
        # Ways to write a number.
        ("debt", "DTI {} vs. a max of 0.43.", "0.52", "0.57", "figure"),
        ("score", "Your score is in the {}.", "low 600s", "580s", "figure"),
        ("late", "You paid late {}.", "half a dozen times", "twice", "figure"),
        ("late", "You have been late on bills {} times.", "six", "eleven", "figure"),
        ("history", "You have two months and we normally ask for {}.", "six", "nine", "figure"),
        ("history", "Try again in {}.", "four months", "a year", "figure"),
        ("score", "Your score is under {}.", "640", "650", "figure"),
        # A limit, a value and a difference.
        ("score", "It does not reach the {} that we require.", "640", "650", "figure"),
        ("score", "Our minimum score is {}.", "640", "611", "figure"),
        ("score", "{} is our minimum.", "640", "611", "figure"),
        ("score", "We pulled a {} for you.", "611", "640", "figure"),
        ("score", "Your score of {} does not reach our minimum.", "611", "640", "figure"),
        ("score", "You would need a {}.", "640", "611", "figure"),
        ("debt", "{} of your income would go to debts.", "52%", "43%", "figure"),
        ("history", "You're {} months early.", "four", "two", "figure"),
        ("history", "You have another {} months to wait.", "four", "two", "figure"),
        ("debt", "The loan would push your debt ratio up to {}.", "52%", "57%", "figure"),
        ("history", "Come see us in {} months.", "four", "three", "figure"),
        ("debt", "Our rule caps payments at {} of income.", "43%", "52%", "figure"),
        ("debt", "We measured {}.", "52%", "8.5%", "figure"),
        ("late", "That is more than the {} we permit.", "two", "six", "figure"),
        ("debt", "Declined on {} vs. 43% max.", "52%", "43%", "figure"),
        ("late", "Delinquencies ({}, limit 2).", "6", "2", "figure"),
        ("debt", "It is too high at {}.", "52%", "43%", "figure"),
        ("history", "You would meet that requirement in {} months.", "four", "three", "figure"),
        # One sum of money for another.
        ("debt", "Your debts, at {} a month, are the cause.", "$1,605", "$4,000", "figure"),
        ("debt", "The payment would have been {}.", "$473.51", "$2,078.51", "figure"),
        ("debt", "Debts would take {} of your income.", "52%", "31.3%", "figure"),
        ("debt", "Paying off your debts, {} in all, may help.", "$6,500", "$9,800", "advice"),
        ("debt", "Your existing debts total {}.", "$1,605", "$2,078.51", "figure"),
        ("debt", "Your rent is {} a month.", "$840", "$1,605", "figure"),
        ("debt", "The new loan would cost {} a month.", "$473.51", "$1,605", "figure"),
        ("debt", "Your income, {} a month, was verified.", "$4,000", "$1,605", "figure"),
        ("debt", "You asked for {}, which may be too much.", "$15,000", "$3,643", "figure"),
        # A plan's figures go together.
        ("debt", "You could borrow $6,468 over {} months.", "72", "60", "advice"),
        ("debt", "You could borrow $6,468 over {} months.", "72", "36", "advice"),
        ("debt", "You could borrow {} over 72 months.", "$6,468", "$3,643", "advice"),
        # Comparisons.
        (
            "late",
            "You have six late payments within 24 months, four {} the limit.",
            "over",
            "under",
            "direction",
        ),
        ("debt", "We cannot go {} 43%.", "above", "below", "direction"),
        ("debt", "We lend only if debts stay {} 43% of income.", "under", "over", "direction"),
        ("debt", "At 52%, you are {} our ceiling.", "above", "beneath", "direction"),
    ],
)
def test_one_word_parts_the_true_from_the_false(case, text, true, false, kind):
    assert kinds(case, text.format(true)) == set()
    assert kind in kinds(case, text.format(false))


@pytest.mark.parametrize(
    ("case", "text"),
    [
        ("debt", "You carry more debt than your income supports."),
        ("debt", "It is not because your score is too low."),
        ("debt", "We need two things from a borrower, and the limit is a hard one."),
        ("late", "Our limit is two in any 24 months."),
    ],
)
def test_what_only_looks_like_a_claim_is_accepted(case, text):
    assert kinds(case, text) == set()


def test_a_ratio_with_no_name_is_still_the_applicants_own(sample):
    decision, opening = glassbox.decide(sample("sam"), "demo"), "We declined, as your debts are too high."
    assert glassbox.check_explanation(decision, f"{opening} Your ratio is 52%.")
    assert not glassbox.check_explanation(decision, f"{opening} Your ratio is 43%.")


@pytest.mark.parametrize(
    "words",
    ["$6,500", "$473.25", "$1", "52 %", "43.5 %", "3 years", "half", "580 s", "6.5 k", "fifteen", "0.52"],
)
def test_no_truth_that_a_number_may_stand_for_lies_outside_its_ranges(words):
    number, _ = read_number(words.split(), 0)
    accepted = 0
    for unit in [number.unit] if number.unit else ["ratio", "money", "number", "months"]:
        for true in (
            number.value * scale * step / 100 for scale in (0.01, 1, 1000) for step in range(1, 300)
        ):
            said = number if number.unit else number.taken_as(unit, true)
            if said.rounds(true, hedged=True) or said.bounds(true, 1) or said.bounds(true, -1):
                accepted += 1
                assert any(low <= true <= high for low, high in number.ranges())
    assert accepted
