"""`python -m benchmarks.narration MODEL [CASES.yaml ...]`: how a model's words fare on loan cases.

With files of cases it prints how often the words pass the gate. Without, it audits the six samples.
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import glassbox
from benchmarks.decisions import sample
from benchmarks.gate import cases
from glassbox.cli.demo import CASES
from glassbox.engine.decision import dossier_of
from glassbox.lenses.calibration import calibrate
from glassbox.lenses.loans.audit import audit_decision
from glassbox.lenses.loans.lenses import Status
from glassbox.llm.model import Model
from glassbox.narration.narrator import narrate


def survival(model: Model, files: list[str]) -> None:
    decisions = [case.decision for case in cases(map(Path, files))]
    with ThreadPoolExecutor(4) as pool:
        narrations = list(pool.map(lambda decision: narrate(dossier_of(decision), model), decisions))
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for decision, narration in zip(decisions, narrations, strict=True):
        for speaker, passage in narration.passages.items():
            fate = "template" if passage.author == "template" else "retry" if passage.setbacks else "first"
            tallies[speaker][fate] += 1
            if speaker == "explanation" and decision.outcome == "deny":
                tallies["explanation, denials alone"][fate] += 1
    print("| Passage | Used at once | Used after a retry | Template used |\n| --- | --- | --- | --- |")
    for name, tally in tallies.items():
        print(f"| {name} | {tally['first']} | {tally['retry']} | {tally['template']} |")


def lenses(model: Model) -> None:
    tallies: dict[str, Counter[Status]] = defaultdict(Counter)
    answers, errors = [], 0
    for name in CASES:
        application = glassbox.Application.parse(sample(name))
        for results in audit_decision(application, glassbox.decide(application, "demo"), model).values():
            for lens, result in results.items():
                tallies[lens][result.status] += 1
            if scored := results["calibration"].detail:
                answers += [(answer["confidence"], answer["correct"]) for answer in scored["answers"]]
                errors += scored["errors"]
    print("| Lens | Pass | Fail | Not checked | Not applicable |\n| --- | --- | --- | --- | --- |")
    for lens, tally in tallies.items():
        print(f"| {lens} | {' | '.join(str(tally[status]) for status in Status)} |")
    pooled = calibrate(answers, errors).to_dict()
    print("\nCalibration, pooled:", {key: value for key, value in pooled.items() if key != "reliability"})


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    loaded = glassbox.load_model(sys.argv[1])
    survival(loaded, sys.argv[2:]) if sys.argv[2:] else lenses(loaded)
