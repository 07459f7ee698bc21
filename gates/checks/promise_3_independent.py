"""The reviewer's verdict exists before anything that holds the draft can reach it."""

import random
from collections import Counter

from gates.applications import FINAL, OUTCOMES, verdict_on
from gates.gate import Json, expect, expect_equal, gate
from gates.probes import handed, reachable, tampering, watching
from gates.sweep import Tally, check_all
from glassbox import Policy
from glassbox.agents import adjudicator, recourse, reviewer
from glassbox.domain.findings import Assessment, Outcome, Review, Verdict
from glassbox.graph.provenance import ProvenanceGraph


@gate("promise-3-independent")
def independent() -> str:
    tally = check_all(check, *OUTCOMES)
    return (
        f"{tally['applications']} blind verdicts came before their drafts; "
        f"{tally['forged drafts']} forged drafts changed no decision"
    )


def check(application: Json, policy: Policy, rng: random.Random) -> Tally:
    wanted = _watched(application, policy)
    forgeries = [outcome for outcome in Outcome if outcome != wanted["outcome"]]
    for outcome in forgeries:
        seen = _with_forged_draft(application, policy, outcome)
        expect_equal("the forged draft", seen["draft"]["outcome"], outcome.value)
        expect(seen["review"]["finding"] != "upheld", f"a forged draft to {outcome} was upheld")
        for key in FINAL:
            expect_equal(f"after a forged draft to {outcome}, `{key}`", seen[key], wanted[key])
    return Counter({wanted["outcome"]: 1, "forged drafts": len(forgeries)})


def _watched(application: Json, policy: Policy) -> Json:
    verdicts: list[Verdict] = []
    drafts: list[Verdict] = []

    def before_verdict(*args: object, **kwargs: object) -> None:
        barred = Assessment | Verdict | Review | ProvenanceGraph
        work = [held for held in handed(*args, **kwargs) if isinstance(held, barred)]
        expect_equal("what the blind reviewer can reach", [type(held).__name__ for held in work], [])

    def before_draft(*args: object, **kwargs: object) -> None:
        expect(len(verdicts) > len(drafts), "the draft was begun before the blind verdict existed")

    def before_recourse(view: object, **kwargs: object) -> None:
        expect(not any(held is drafts[0] for held in reachable(view)), "recourse can reach the draft")

    with (
        watching(reviewer, "review_blind", before=before_verdict, after=verdicts.append),
        watching(adjudicator, "adjudicate", before=before_draft, after=drafts.append),
        watching(recourse, "advise", before=before_recourse),
    ):
        decision = verdict_on(application, policy)
    expect_equal("the outcome, against the blind verdict", decision.outcome, verdicts[0].outcome.value)
    return decision.to_dict()


def _with_forged_draft(application: Json, policy: Policy, outcome: Outcome) -> Json:
    def forged(draft: Verdict) -> Verdict:
        return draft._replace(outcome=outcome, reasons=(), missing=(), referrals=())

    with tampering(adjudicator, "adjudicate", forged):
        return verdict_on(application, policy).to_dict()
