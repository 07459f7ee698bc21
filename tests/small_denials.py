"""Denials under a policy of one rule, and their plans."""

import glassbox
from tests.policy_writing import written

VALUES = (
    "annual_rate: 0, income: sum(i.monthly_amount for i in incomes), "
    "owed: sum(d.monthly_payment for d in debts)"
)


def decided(application, require, recourse, section="", **rest):
    rule = f"require: '{require}', reason: bankruptcy"
    policy = written(f"{section}recourse: {{{recourse}}}", values=VALUES, rule=rule)
    return glassbox.decide(application, policy, **rest).to_dict()


def plans(*args):
    found = decided(*args)["recourse"]
    assert found["exhaustive"]
    return [{step["action"]: float(step["amount"]) for step in plan["steps"]} for plan in found["plans"]]
