"""Each plan shown has been run through the whole pipeline, and asks no more than needed."""

import random
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from decimal import Decimal
from typing import Any, NamedTuple

import jsonpatch

import glassbox
from gates.applications import verdict_on
from gates.gate import Json, expect, expect_equal, gate
from gates.probes import watching
from gates.sweep import Tally, check_all
from glassbox import Policy
from glassbox.domain.money import read_number
from glassbox.domain.plans import PROVIDE, USUAL_LEVERS, Lever
from glassbox.engine import pipeline
from glassbox.graph.provenance import ProvenanceGraph
from glassbox.graph.schema import Facts, Role

_BEST_FIRST = ("approve", "refer", "incomplete", "deny")
_PAPERS = ("verified", "identity_verified", "appraised")


class _Moves(NamedTuple):
    """What a plan tells the applicant to do: each step's amount, and the debts to pay off, by index."""

    amounts: dict[str, Decimal]
    debts: frozenset[int]


@gate("promise-5-a-way-back")
def a_way_back() -> str:
    tally = check_all(check, *USUAL_LEVERS, PROVIDE, "blocked", "counteroffers")
    return (
        f"{tally['plans']} plans and {tally['counteroffers']} counteroffers re-check as stated; "
        f"none of {tally['lesser plans']} lesser ones does as well"
    )


def check(application: Json, policy: Policy, rng: random.Random) -> Tally:
    judged: list[Facts] = []

    def note(graph: ProvenanceGraph, *args: object, **kwargs: object) -> None:
        judged.append(graph.view(Role.ANALYST).values())

    with watching(pipeline, "judge", before=note):
        decision = glassbox.decide(application, policy).to_dict()
        during_decision = judged.copy()
        plans = decision["recourse"]["plans"]
        for plan in plans:
            judged.clear()
            _check_it_works(application, plan, policy)
            expect(judged[0] in during_decision, f"the pipeline never ran the plan to {_title(plan)}")

    if decision["outcome"] == "deny":
        expect(plans or decision["recourse"]["blockers"], "a denial has neither a plan nor a blocker")
    tally = Counter(step["action"] for plan in plans for step in plan["steps"])
    tally.update(plans=len(plans), blocked=len(decision["recourse"]["blockers"]))
    # A search that met its limit on effort says so, and does not claim that its moves are the smallest.
    for plan in plans if decision["recourse"]["exhaustive"] else ():
        tally["lesser plans"] += _check_nothing_less_works(application, plan, policy)
    if decision["counteroffer"]:
        _check_counteroffer(application, decision["counteroffer"], policy)
        tally["counteroffers"] += 1
    return tally


def _check_counteroffer(application: Json, offer: Json, policy: Policy) -> None:
    """It is approved with nothing assumed, and a dollar more or a term less is not."""
    offered = {Lever.LOWER_AMOUNT: "amount", Lever.LONGER_TERM: "term_months"}
    moves = _Moves({lever: Decimal(offer["terms"][name]) for lever, name in offered.items()}, frozenset())
    taken = verdict_on(_after(moves, application), policy).to_dict()
    expect_equal("the counteroffer, once taken", taken["outcome"], "approve")
    for key in ("terms", "conditions"):
        expect_equal(f"the counteroffer's {key}", offer[key], taken[key])
    for change, nearer in _one_notch_less(moves, application, policy):
        approved = nearer != moves and verdict_on(_after(nearer, application), policy).outcome == "approve"
        expect(not approved, f"the counteroffer is not the nearest: {change} is approved")


def _check_it_works(application: Json, plan: Json, policy: Policy) -> None:
    subject = f"the plan to {_title(plan)}"
    rechecked = glassbox.recheck(application, plan["patch"], policy, rule_out=Lever)
    expect(rechecked.outcome != "deny", f"{subject} ends in a denial")
    expect_equal(f"the re-check of {subject}", rechecked.outcome, plan["outcome"] or "incomplete")
    # The applicant follows the steps and never sees the patch, so the two must come to the same facts.
    moves = _moves(plan)
    followed = verdict_on(_after(moves, jsonpatch.apply_patch(application, _papers(plan))), policy)
    expect(followed.digest == rechecked.digest, f"the steps of {subject} do not do what its patch does")
    cash = sum(read_number(application["debts"][index]["balance"]) for index in moves.debts)
    expect_equal(f"the cash for {subject}", moves.amounts.get(Lever.PAY_OFF_DEBT, 0), cash)
    for step in plan["steps"]:
        expect_equal(f"a prohibited basis in {subject}", policy.taxonomy.prohibited_word(step["text"]), None)


def _check_nothing_less_works(application: Json, plan: Json, policy: Policy) -> int:
    moves, papers, tried = _moves(plan), _papers(plan), 0
    reached = _BEST_FIRST.index(plan["outcome"] or "incomplete")
    for change, lesser in _one_notch_less(moves, application, policy):
        outcome = verdict_on(_after(lesser, _with_every_paper(application)), policy).outcome
        cause = f"the plan to {_title(plan)} asks too much: {change} gives {outcome}"
        expect(_BEST_FIRST.index(outcome) > reached, cause)
        tried += 1

    def result(given: list[Json]) -> list[object]:
        decision = verdict_on(_after(moves, jsonpatch.apply_patch(application, given)), policy).to_dict()
        return [decision[key] for key in ("outcome", "terms", "missing")]

    for paper in papers:
        fewer = [other for other in papers if other is not paper]
        expect(result(fewer) != result(papers), f"the plan to {_title(plan)} has no need of {paper['path']}")
    return tried + len(papers)


def _one_notch_less(moves: _Moves, application: Json, policy: Policy) -> Iterator[tuple[str, _Moves]]:
    for index in sorted(moves.debts):
        yield f"leaving debt {index + 1} unpaid", moves._replace(debts=moves.debts - {index})
    asked, months = read_number(application["loan"]["amount"]), application["loan"]["term_months"]
    for action, amount in moves.amounts.items():
        if action == Lever.LOWER_AMOUNT:
            less = min(amount + 1, asked)
        elif action == Lever.LONGER_TERM:
            less = Decimal(max([months, *(term for term in policy.recourse.terms_months if term < amount)]))
        elif action in (Lever.ADD_INCOME, Lever.WAIT):
            less = amount - 1
        else:
            continue
        yield f"{action} {less}", moves._replace(amounts=moves.amounts | {action: less})


def _after(moves: _Moves, original: Json) -> Json:
    """Carry out the moves as the applicant would, with none of the engine's code."""
    application, amounts = deepcopy(original), moves.amounts
    loan, people = application["loan"], application["applicants"]
    loan["amount"] = amounts.get(Lever.LOWER_AMOUNT, loan["amount"])
    loan["term_months"] = amounts.get(Lever.LONGER_TERM, loan["term_months"])
    for person in people:
        histories = [(income, "months_received") for income in person.get("incomes") or ()]
        for holder, key in [*histories, (person.get("banking") or {}, "months")]:
            if holder.get(key) is not None:
                holder[key] += amounts.get(Lever.WAIT, 0)
    if added := amounts.get(Lever.ADD_INCOME):
        income = {"amount": added, "frequency": "monthly", "months_received": 0, "verified": True}
        people[0]["incomes"].append(income)
    owed = sum(read_number(application["debts"].pop(i)["balance"]) for i in sorted(moves.debts, reverse=True))
    for asset in application.get("assets") or ():
        if asset.get("balance") is not None:
            held = read_number(asset["balance"])
            asset["balance"], owed = max(held - owed, 0), max(owed - held, 0)
    return application


def _with_every_paper(original: Json) -> Json:
    application = deepcopy(original)
    for person in application["applicants"]:
        person["identity_verified"] = True
        for income in person.get("incomes") or ():
            income["verified"] = True
    if application.get("collateral") is not None:
        application["collateral"]["appraised"] = True
    return application


def _moves(plan: Json) -> _Moves:
    amounts = {step["action"]: Decimal(step["amount"]) for step in plan["steps"] if step["amount"]}
    removed = (operation["path"] for operation in plan["patch"] if operation["op"] == "remove")
    return _Moves(amounts, frozenset(int(path.removeprefix("/debts/")) for path in removed))


def _papers(plan: Json) -> list[Any]:
    papers = [operation for operation in plan["patch"] if operation["path"].rpartition("/")[2] in _PAPERS]
    asks = any(step["action"] == PROVIDE for step in plan["steps"])
    expect(asks or not papers, f"the plan to {_title(plan)} assumes papers that it does not ask for")
    return papers


def _title(plan: Json) -> str:
    return " and ".join(f"{step['action']} {step['amount'] or 'papers'}" for step in plan["steps"])
