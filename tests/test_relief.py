"""The most that a budget can take off a sum over debts, against trying every set of them."""

import math
import random
from fractions import Fraction
from itertools import combinations

import pytest

from glassbox.agents.recourse.relief import BestValueFirst, Relief


def drawn(seed):
    """Up to five debts, some of them free, some that take nothing off and some that add."""
    rng = random.Random(seed)
    count, largest = rng.randint(0, 5), rng.choice((1, 3, 9))
    weights = [rng.randint(0, 6) for _ in range(count)]
    return weights, [rng.randint(-1, largest) for _ in range(count)], rng.randint(0, 14)


def most_of_any_set(weights, shares, budget):
    debts = list(zip(weights, shares, strict=True))
    sets = (chosen for size in range(len(debts) + 1) for chosen in combinations(debts, size))
    return max(sum(s for _, s in chosen) for chosen in sets if sum(w for w, _ in chosen) <= budget)


def test_the_relief_from_any_debt_on_is_that_of_the_best_set_within_the_budget():
    for weights, shares, ceiling in map(drawn, range(60)):
        relief = Relief(weights, shares, ceiling)
        for first in range(len(weights) + 1):
            for budget in range(ceiling + 1):
                assert relief.most(first, budget) == most_of_any_set(weights[first:], shares[first:], budget)


def test_the_budgets_worth_trying_are_those_up_to_the_ceiling_that_buy_more_than_a_smaller_one():
    for weights, shares, ceiling in map(drawn, range(60)):
        most = [most_of_any_set(weights, shares, budget) for budget in range(ceiling + 1)]
        assert Relief(weights, shares, ceiling).budgets() == sorted({most.index(each) for each in most})


def test_paying_the_best_value_first_gives_what_paying_debts_in_part_would_rounded_up():
    for weights, shares, budget in map(drawn, range(200)):
        debts = [(weight, share) for weight, share in zip(weights, shares, strict=True) if share > 0]
        free = sum(share for weight, share in debts if not weight)
        each_unit = sorted((Fraction(s, w) for w, s in debts for _ in range(w)), reverse=True)
        most = BestValueFirst(weights, shares).most(budget)
        assert most == free + math.ceil(sum(each_unit[:budget])) >= most_of_any_set(weights, shares, budget)


@pytest.mark.parametrize(
    ("budget", "debts"),
    [(0, []), (10, [1]), (11, [1, 3]), (12, [1, 3]), (13, [1, 0]), (30, [1, 0]), (99, [1, 0, 3])],
)
def test_a_debt_paid_in_part_gives_way_to_the_cheapest_whole_one_that_does_as_much(budget, debts):
    assert BestValueFirst([20, 10, 1, 5], [20, 30, 0, 2]).rounded_up(budget) == debts
