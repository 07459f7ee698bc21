"""The same facts and policy give the same decision and digest, with no network."""

import decimal
import json
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial
from typing import Any

import glassbox
from gates.applications import OUTCOMES, cases, verdict_on
from gates.bootstrap import ROOT
from gates.gate import Json, expect, expect_equal, gate
from gates.sweep import Tally, check_all
from glassbox import Application, Policy
from glassbox.domain.money import read_number
from glassbox.engine import pipeline

# These zones are 26 hours apart, so they never agree on today's date.
_ELSEWHERE = ({"PYTHONHASHSEED": "1", "TZ": "EAST-14"}, {"PYTHONHASHSEED": "2", "TZ": "WEST+12"})
_PATIENCE_SECONDS = 300


@gate("promise-7-replayable")
def replayable() -> str:
    tally = check_all(check, *OUTCOMES) + check_in_other_processes(list(cases()))
    return (
        f"{tally['applications']} decisions and digests are the same on a replay, "
        f"and in {tally['processes']} processes with other hash seeds and dates"
    )


def check(application: Json, policy: Policy, rng: random.Random) -> Tally:
    first = glassbox.decide(application, policy)
    # The stored form, with its keys in another order, on another day, in a program with other decimal habits.
    stored = _shuffled(Application.parse(application).to_dict(), rng)
    with decimal.localcontext(prec=4, rounding=decimal.ROUND_DOWN):
        again = pipeline.decide(Application.parse(stored), policy, today=date.max)
        replayed = again.to_dict()
    expect_equal("the replayed decision", replayed, first.to_dict())
    expect_equal("the replayed graph", again.graph.to_dict(), first.graph.to_dict())

    loan = application["loan"] | {"amount": read_number(application["loan"]["amount"]) + 1}
    other = verdict_on(application | {"loan": loan}, policy)
    expect(other.digest != first.digest, "a loan of another amount has the same digest")
    return Counter([first.outcome])


def check_in_other_processes(pairs: Sequence[tuple[Json, Policy]]) -> Tally:
    request = json.dumps([(application, policy.text, dict(policy.sheets)) for application, policy in pairs])
    with ThreadPoolExecutor() as pool:
        answers = pool.map(partial(_decided_elsewhere, request), _ELSEWHERE)
        here = [glassbox.decide(application, policy).to_dict() for application, policy in pairs]
        for settings, there in zip(_ELSEWHERE, answers, strict=True):
            for seen, wanted in zip(there, here, strict=True):
                subject = f"{wanted['application_id']} under {wanted['policy']['name']} with {settings}"
                expect_equal(subject, seen, wanted)
                expect(json.dumps(seen) == json.dumps(wanted), f"{subject}: its keys are in another order")
    return Counter(processes=len(_ELSEWHERE))


def _decided_elsewhere(request: str, settings: dict[str, str]) -> Any:
    process = subprocess.run(
        [sys.executable, "-m", "gates.replay"],
        input=request,
        capture_output=True,
        text=True,
        cwd=ROOT,
        env=os.environ | settings,
        timeout=_PATIENCE_SECONDS,
    )
    expect(process.returncode == 0, f"the other process failed: {process.stderr[-300:]}")
    return json.loads(process.stdout)


def _shuffled(part: Any, rng: random.Random) -> Any:
    if isinstance(part, dict):
        return {key: _shuffled(part[key], rng) for key in rng.sample(list(part), len(part))}
    return [_shuffled(item, rng) for item in part] if isinstance(part, list) else part
