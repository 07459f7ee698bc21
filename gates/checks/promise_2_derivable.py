"""Every assessment can be recomputed from the facts that it cites, and from nothing else."""

import random
from collections import Counter
from datetime import date
from itertools import permutations

from gates.gate import Json, expect_equal, gate
from gates.sweep import Tally, check_all
from glassbox import Application, Policy
from glassbox.agents import analysts
from glassbox.domain.findings import Analyst
from glassbox.engine import pipeline, recording
from glassbox.graph.schema import Role


@gate("promise-2-derivable")
def derivable() -> str:
    tally = check_all(check, "citations")
    return f"{tally['assessments']} assessments recomputed from their {tally['citations']} citations alone"


@gate("analysts-in-any-order")
def analysts_in_any_order() -> str:
    tally = check_all(check_any_order)
    return f"{tally['applications']} applications judged in {tally['orders']} orders, each with one result"


def check(application: Json, policy: Policy, rng: random.Random) -> Tally:
    day = date.fromisoformat(application["received"])
    graph, _ = pipeline.open_file(Application.parse(application), policy, day)
    assessments, _, review = pipeline.judge(graph, policy, day)
    facts = graph.view(Role.ANALYST).values()
    tally: Tally = Counter()
    for assessment in assessments:
        subject = f"the {assessment.agent} assessment"
        linked = {fact.key for fact in graph.facts_behind(recording.assessment_node(assessment.agent))}
        expect_equal(f"the `cites` edges of {subject}", sorted(linked), sorted(assessment.cites))
        again = analysts.assess(assessment.agent, {key: facts[key] for key in linked}, policy=policy, day=day)
        expect_equal(f"{subject}, from its citations", again._asdict(), assessment._asdict())
        tally.update(assessments=1, citations=len(linked))
    doubts = [ground.text for ground in review.grounds if ground.kind == "derivation"]
    expect_equal("the reviewer's doubts", doubts, [])
    return tally


def check_any_order(application: Json, policy: Policy, rng: random.Random) -> Tally:
    parsed, day = Application.parse(application), date.fromisoformat(application["received"])
    judgements = {
        order: pipeline.judge(pipeline.open_file(parsed, policy, day)[0], policy, day, order)._asdict()
        for order in permutations(Analyst)
    }
    for order, judgement in judgements.items():
        expect_equal(f"in the order {', '.join(order)}", judgement, judgements[tuple(Analyst)])
    return Counter(orders=len(judgements))
