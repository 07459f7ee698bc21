"""The graph is the only way to a fact, and it gives each role no more than its share."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial

import glassbox
from gates.applications import RECEIVED, sample
from gates.gate import Json, expect, expect_equal, gate
from gates.planting import PROTECTED, PROXIES, planted, planted_in
from gates.probes import handed, reachable, watching
from gates.sweep import Tally, check_all
from glassbox import Application, Decision, Policy, UsageError
from glassbox.agents import adjudicator, analysts, leak_scan, recourse, reviewer
from glassbox.domain.findings import Outcome
from glassbox.engine import pipeline
from glassbox.graph.export import RoleGraph
from glassbox.graph.schema import ROOT, EdgeType, NodeType, Role, fact_node

_KEPT_FROM = (
    (analysts, "assess", PROTECTED),
    (adjudicator, "adjudicate", PROTECTED),
    (reviewer, "review_blind", PROTECTED + PROXIES),
    (reviewer, "check_derivation", PROTECTED),
    (reviewer, "compare", PROTECTED),
    (recourse, "advise", PROTECTED + PROXIES),
)
_READERS = (Role.LENDER, Role.UNDERWRITER, Role.APPLICANT)


@gate("leak-scan-alerts")
def leak_scan_alerts() -> str:
    def born(day: str) -> Decision:
        application = sample("jordan")
        application["applicants"][0] |= {"email": "jordan1986@example.com", "date_of_birth": day}
        return glassbox.decide(application, "demo")

    leaky, clean = born("1986-09-03"), born("1971-09-03")
    alerts = _alerts(leaky.graph_for(Role.COMPLIANCE))
    expect_equal("the alerts", alerts, [("age", "email")])
    expect_equal("the alerts without a leak", _alerts(clean.graph_for(Role.COMPLIANCE)), [])
    expect_equal("the decision with an alert", leaky.to_dict(), clean.to_dict())
    for (role, seen), (_, wanted) in zip(_others_graphs(leaky), _others_graphs(clean), strict=True):
        expect_equal(f"the {role}'s graph with an alert", seen.to_dict(), wanted.to_dict())
    return "a birth year in an e-mail address alerts compliance alone; outcome and digest are unmoved"


@gate("cut-edge-hides-fact")
def cut_edge_hides_fact() -> str:
    policy, day = glassbox.load_policy("demo"), date.fromisoformat(RECEIVED)
    application = Application.parse(sample("maria") | {"applicants": sample("jordan")["applicants"]})
    whole = pipeline.judge(pipeline.open_file(application, policy, day)[0], policy, day)
    expect_equal("the outcome with every edge", whole.review.final.outcome, Outcome.APPROVE)
    keys = sorted({key for assessment in whole.assessments for key in assessment.cites} - {"zip_code"})
    hidden = []
    for key in keys:
        graph, _ = pipeline.open_file(application, policy, day)
        graph._graph.remove_edge(ROOT, fact_node(key), EdgeType.DERIVED_FROM)
        _, draft, review = pipeline.judge(graph, policy, day)
        expect_equal(f"the review without `{key}`", review.finding.value, "upheld")
        # Collateral that meets its rules passes them whether or not it is known to be pledged.
        if key != "has_collateral":
            for verdict in (draft, review.final):
                lacks = {k for r in verdict.rules if r.unknown is not None for k in r.unknown.lacks}
                expect_equal(f"what is unknown without `{key}`", lacks, {key})
                expect_equal(f"the outcome without `{key}`", verdict.outcome.value, "incomplete")
            hidden.append(key)
    expect(hidden, "the assessments cite nothing")
    return f"{len(hidden)} `derived_from` edges cut in turn: each fact turns unknown, and the file incomplete"


@gate("views-hold-nothing-protected")
def views_hold_nothing_protected() -> str:
    tally = check_all(check_views)
    return f"{tally['objects']:,} objects walked in {tally['calls']} calls of agents: no planted value"


@gate("exports-hold-nothing-protected")
def exports_hold_nothing_protected() -> str:
    tally = check_all(check_exports)
    return f"{tally['applications']} decisions and {tally['exports']} exports: only compliance sees them"


def check_views(application: Json, policy: Policy, rng: random.Random) -> Tally:
    tally: Tally = Counter()
    scanned: set[str] = set()

    def search(agent: str, barred: tuple[str, ...], /, *args: object, **kwargs: object) -> None:
        # The policy is searched once, below.
        objects = handed(*args, **kwargs)
        expect_equal(f"planted values within reach of `{agent}`", planted_in(objects, barred), [])
        tally.update(calls=1, objects=len(objects))

    def control(*args: object) -> None:
        scanned.update(planted_in(reachable(*args[:1]), PROTECTED + PROXIES))

    with ExitStack() as stack:
        for module, name, barred in _KEPT_FROM:
            stack.enter_context(watching(module, name, before=partial(search, name, barred)))
        stack.enter_context(watching(leak_scan, "scan", before=control))
        glassbox.decide(planted(application), policy)
    expect_equal("planted values in the policy", planted_in(reachable(policy), PROTECTED + PROXIES), [])
    # The walk proves nothing unless it finds the values in the one view that should hold them.
    wanted = set(planted_in([json.dumps(planted(application))], PROTECTED + PROXIES)) - {"xqdocument"}
    expect_equal("planted values that the leak scan cannot reach", wanted - scanned, set())
    return tally


def check_exports(application: Json, policy: Policy, rng: random.Random) -> Tally:
    application = planted(application)
    decision, exports = glassbox.decide(application, policy), 0
    shown = [json.dumps(decision.to_dict()), repr(decision)]
    expect_equal("planted values in the decision", planted_in(shown, PROTECTED), [])
    for role, graph in _others_graphs(decision):
        for export in _exports(graph):
            expect_equal(f"planted values in the {role}'s export", planted_in([export], PROTECTED), [])
            exports += 1
    held = planted_in([json.dumps(decision.graph_for(Role.COMPLIANCE).to_dict())], PROTECTED)
    expect_equal("what compliance sees", held, planted_in([json.dumps(application)], PROTECTED))
    return Counter(exports=exports)


def _others_graphs(decision: Decision) -> Iterator[tuple[Role, RoleGraph]]:
    """Yield the graph of every role but compliance. An agent's role may be refused; a person's may not."""
    for role in Role:
        if role is not Role.COMPLIANCE:
            try:
                graph = decision.graph_for(role)
            except UsageError:
                expect(role not in _READERS, f"the {role} is refused a graph")
            else:
                yield role, graph


def _exports(graph: RoleGraph) -> list[str]:
    return [json.dumps(graph.to_dict()), json.dumps(graph.to_prov()), graph.to_dot()]


def _alerts(graph: RoleGraph) -> list[tuple[str, str]]:
    nodes = graph.to_dict()["nodes"]
    return [(node["basis"], node["fact"]) for node in nodes if node["type"] == NodeType.ALERT]
