"""An application's levers, and the two answers to compare: what a range allows, and what a move gives."""

from glassbox import Application
from glassbox.agents.recourse.bounds import DENY, RANKED
from glassbox.agents.recourse.levers import Levers
from glassbox.domain.plans import Lever
from glassbox.engine import pipeline
from glassbox.graph.schema import Role
from glassbox.policies.verdict import judge_strictly


def levers_of(application, policy, offered=tuple(Lever)):
    parsed = Application.parse(application)
    graph, _ = pipeline.open_file(parsed, policy, parsed.received)
    return Levers(policy.blinded(graph.view(Role.BLIND_REVIEWER).values()), policy, parsed.received, offered)


def afresh(levers, position, papers=None):
    """Return the verdict after a move, with nothing kept from any other."""
    return judge_strictly(levers.policy, levers.policy.scope(levers.facts_at(position, papers), levers.day))


def rank_afresh(levers, position):
    return RANKED.index(afresh(levers, position).outcome)


def best_allowed(bounds, ranges):
    return next((goal for goal in range(DENY) if bounds.allows(ranges, goal)), DENY)
