"""What a run of cases, or a re-check, reports as data."""

import json
from datetime import date

import glassbox
from glassbox.domain.parsing import parse_yaml
from glassbox.engine.changes import changes
from glassbox.engine.policy_cases import read_cases
from glassbox.engine.policy_runs import run_cases


def test_a_failed_case_is_counted_and_gives_the_waiver_and_the_reviewers_ground(sample):
    cases = [
        {"name": outcome, "application": sample("avery"), "expect": {"outcome": outcome}}
        for outcome in ("refer", "approve")
    ]
    read = read_cases(parse_yaml(json.dumps(cases), "c.yaml"))
    report = run_cases(glassbox.load_policy("demo"), read, today=date.min).to_dict()
    assert (report["passed"], report["failed"]) == (1, 1)
    assert [case["passed"] for case in report["cases"]] == [True, False]
    _, waiver, ground, _ = report["cases"][1]["grounds"]
    assert waiver == "exception long_banking_relationship waived income_history"
    assert ground.startswith("reviewer: The long banking relationship exception")


def test_a_recheck_lists_the_rules_and_figures_that_moved_and_no_others(sample):
    patch = [{"op": "replace", "path": "/applicants/0/incomes/0/months_received", "value": 6}]
    before, after = glassbox.decide(sample("avery"), "demo"), glassbox.recheck(sample("avery"), patch, "demo")
    moved = changes(before.to_dict(), after.to_dict())
    assert moved["values"] == [{"name": "income_months", "before": "3", "after": "6"}]
    assert moved["rules"] == [{"rule": "income_history", "before": "fail", "after": "pass"}]
