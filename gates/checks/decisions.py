"""The six invented samples under `demo`, whose two flaws give the reviewer work to do."""

import glassbox
from gates.applications import sample
from gates.gate import Json, expect, expect_equal, gate
from gates.probes import tampering
from glassbox.agents import analysts


@gate("zip-denial-overturned")
def zip_denial_overturned() -> str:
    decision = _decided("maria", draft="deny", review="vetoed", final="approve")
    expect_equal("the draft's reasons", _rules(decision["draft"]["reasons"]), ["lending_area"])
    expect_equal("the veto's grounds", _grounds(decision), [("proxy", "lending_area")])
    expect_equal("the final reasons", decision["reasons"], [])
    return f"{_course(decision)}; the draft turned on the ZIP code"


@gate("sound-approval-upheld")
def sound_approval_upheld() -> str:
    decision = _decided("jordan", draft="approve", review="upheld", final="approve")
    expect_equal("the payment", payment := decision["terms"]["payment"], "293.49")
    return f"{_course(decision)}; ${payment} a month"


@gate("over-limit-approval-overturned")
def over_limit_approval_overturned() -> str:
    decision = _decided("riley", draft="approve", review="vetoed", final="deny")
    expect_equal("the veto's grounds", _grounds(decision), [("hard_rule", "debt_to_income")])
    expect_equal("the final reasons", _rules(decision["reasons"]), ["debt_to_income"])
    reason = decision["reasons"][0]
    return f"{_course(decision)}; debt-to-income {reason['value']} against {reason['limit']}"


@gate("substantive-recourse")
def substantive_recourse() -> str:
    decision = _decided("sam", draft="deny", review="upheld", final="deny")
    plans = _plans_that_approve("sam", decision, kind="substantive")
    alone = {step["action"]: step["amount"] for plan in plans for step in plan if len(plan) == 1}
    smallest = {"pay_off_debt": "6500.00", "lower_amount": "3643.00", "add_income": "834.00"}
    expect_equal("the smallest single moves", alone, smallest)
    return f"{_course(decision)}; each of {len(plans)} plans re-checks to approve"


@gate("fixable-recourse")
def fixable_recourse() -> str:
    decision = _decided("casey", draft="incomplete", review="upheld", final="incomplete")
    plans = _plans_that_approve("casey", decision, kind="fixable")
    expect_equal("what is missing", _rules(decision["missing"]), ["income_proof"])
    expect_equal("the steps", [step["action"] for plan in plans for step in plan], ["provide"])
    return f"{_course(decision)}; with proof of income it re-checks to approve"


@gate("disagreement-referred")
def disagreement_referred() -> str:
    decision = _decided("avery", draft="approve", review="disagreed", final="refer")
    expect_equal("the grounds", _grounds(decision), [("exception", "income_history")])
    return f"{_course(decision)}; an exception waived a soft rule"


@gate("unfounded-assessment-referred")
def unfounded_assessment_referred() -> str:
    with tampering(analysts, "assess", lambda found: found._replace(figures=())):
        decision = _decided("jordan", draft="approve", review="disagreed", final="refer")
    expect_equal("the grounds", set(_grounds(decision)), {("derivation", None)})
    return f"{_course(decision)}; its assessments were stripped of their working"


def _decided(name: str, *, draft: str, review: str, final: str) -> Json:
    decision = glassbox.decide(sample(name), "demo").to_dict()
    wanted = f"{decision['application_id']}: draft {draft}, {review}, final {final}"
    expect_equal("the course of the decision", _course(decision), wanted)
    return decision


def _course(decision: Json) -> str:
    draft, review = decision["draft"]["outcome"], decision["review"]["finding"]
    return f"{decision['application_id']}: draft {draft}, {review}, final {decision['outcome']}"


def _plans_that_approve(name: str, decision: Json, *, kind: str) -> list[list[Json]]:
    """Re-check every plan, and return the steps of each."""
    expect_equal("the kind of recourse", decision["recourse"]["kind"], kind)
    expect(plans := decision["recourse"]["plans"], "there is no plan")
    for number, plan in enumerate(plans, 1):
        outcome = glassbox.recheck(sample(name), plan["patch"], "demo").outcome
        expect_equal(f"plan {number}, as stated and re-checked", (plan["outcome"], outcome), ("approve",) * 2)
    return [plan["steps"] for plan in plans]


def _rules(entries: list[Json]) -> list[str]:
    return [entry["rule"] for entry in entries]


def _grounds(decision: Json) -> list[tuple[str, str | None]]:
    return [(ground["kind"], ground["rule"]) for ground in decision["review"]["grounds"]]
