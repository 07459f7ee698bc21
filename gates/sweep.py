"""Running one check over every invented application."""

import random
from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from gates.applications import cases
from gates.gate import Json, expect
from glassbox import Policy

# A check raises if its promise is broken on one application, and otherwise counts what it tried.
Tally: TypeAlias = Counter[str]
Check: TypeAlias = Callable[[Json, Policy, random.Random], Tally]


def check_all(check: Check, *needed: str) -> Tally:
    """Run a check on every case. Fail if it never came to try one of the things that are `needed`."""
    tally: Tally = Counter()
    for application, policy in cases():
        place = f"{application['id']} under {policy.name}"
        try:
            tally += check(application, policy, random.Random(place)) + Counter(applications=1)
        except Exception as error:
            error.add_note(place)
            raise
    untried = [name for name in needed if not tally[name]]
    expect(not untried, f"no application exercised: {', '.join(untried)}")
    return tally
