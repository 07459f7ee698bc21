"""The gates pass on the real engine, and each of them fails on an engine with a planted fault."""

import contextlib
import json
import operator
import os
import shutil
import socket
import subprocess
import sys
import time
from datetime import date
from decimal import Decimal

import pytest

from gates import checks, runner
from gates.bootstrap import ROOT
from gates.gate import Gate, expect
from gates.probes import reachable
from glassbox.agents import analysts, documented, leak_scan, recourse, reviewer
from glassbox.agents.recourse import counteroffer
from glassbox.agents.recourse.search import Search
from glassbox.domain import unknown_keys
from glassbox.domain.findings import Finding, Outcome, Review, Status, Unknown
from glassbox.domain.plans import Lever, Plan
from glassbox.engine import decision, patches, pipeline
from glassbox.evidence import export, recomputing
from glassbox.graph import schema
from glassbox.graph.provenance import ProvenanceGraph
from glassbox.graph.schema import EdgeType, FactClass, Role
from glassbox.narration import narrator, replay
from glassbox.notices import compose, matter, privacy
from glassbox.policies import arithmetic, evaluator, loading, model
from glassbox.readers.packages import incomes

GATES = {gate.name: gate for gate in runner.discover()}
FAULTS = {}


def caught_by(*gates):
    """Register a function that plants a fault, with the gates that must each fail on it."""
    return lambda plant: FAULTS.setdefault(plant, gates) and plant


def wrap(monkeypatch, owner, name, faulty):
    """Replace a function with `faulty`, whose first argument is the real one."""
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **kwargs: faulty(real, *args, **kwargs))


def let_follow(monkeypatch, role, edge):
    access = schema.ACCESS[role]
    monkeypatch.setitem(schema.ACCESS, role, access._replace(follows=access.follows | {edge}))


@caught_by(
    "zip-denial-overturned",
    "over-limit-approval-overturned",
    "disagreement-referred",
    "promise-1-blind",
    "promise-3-independent",
)
def the_reviewer_copies_the_draft(monkeypatch):
    monkeypatch.setattr(reviewer, "compare", lambda draft, *_, policy: Review(Finding.UPHELD, (), (), draft))


@caught_by("promise-6-no-unchecked-words")
def a_reply_is_shown_unchecked(monkeypatch):
    for module in (narrator, replay):
        wrap(monkeypatch, module, "checked", lambda real, *args: real(*args)._replace(faults={}))


@caught_by("prompts-hold-nothing-protected")
def the_narrator_is_told_the_applicants_name(monkeypatch):
    let_follow(monkeypatch, Role.NARRATOR, EdgeType.PROXY_FROM)

    def brief_for(real, dossier, speaker):
        return real(dossier, speaker)._replace(finding=f"about {dossier.facts['name'].value}")

    wrap(monkeypatch, narrator, "brief_for", brief_for)


@caught_by("sound-approval-upheld")
def the_reviewer_vetoes_everything(monkeypatch):
    wrap(
        monkeypatch, reviewer, "compare", lambda real, *a, **k: real(*a, **k)._replace(finding=Finding.VETOED)
    )


@caught_by("unfounded-assessment-referred")
def the_reviewer_checks_no_derivation(monkeypatch):
    monkeypatch.setattr(reviewer, "check_derivation", lambda *args, **kwargs: [])


@caught_by("promise-3-independent")
def the_blind_reviewer_can_reach_the_graph(monkeypatch):
    def view(real, graph, role):
        return (
            real(graph, role)._replace(role=(role, graph))
            if role is Role.BLIND_REVIEWER
            else real(graph, role)
        )

    wrap(monkeypatch, ProvenanceGraph, "view", view)


@caught_by("views-hold-nothing-protected")
def an_analysts_view_includes_restricted_facts(monkeypatch):
    let_follow(monkeypatch, Role.ANALYST, EdgeType.RESTRICTED_FROM)


@caught_by("views-hold-nothing-protected")
def the_blind_reviewers_view_includes_proxies(monkeypatch):
    let_follow(monkeypatch, Role.BLIND_REVIEWER, EdgeType.PROXY_FROM)


@caught_by("exports-hold-nothing-protected", "leak-scan-alerts")
def the_lender_is_shown_restricted_facts(monkeypatch):
    let_follow(monkeypatch, Role.LENDER, EdgeType.RESTRICTED_FROM)


@caught_by("leak-scan-alerts")
def the_leak_scan_finds_nothing(monkeypatch):
    monkeypatch.setattr(leak_scan, "scan", lambda view, taxonomy: [])


@caught_by("leak-scan-alerts", "promise-1-blind")
def a_protected_value_moves_the_outcome(monkeypatch):
    def judge(real, graph, *args):
        judgement = real(graph, *args)
        born = graph.view(Role.REVIEWER).values().get("date_of_birth")
        if born is None or born.year > 1980:
            return judgement
        final = judgement.review.final._replace(outcome=Outcome.REFER)
        return judgement._replace(review=judgement.review._replace(final=final))

    wrap(monkeypatch, pipeline, "judge", judge)


@caught_by("cut-edge-hides-fact")
def the_graph_is_only_drawn_and_never_followed(monkeypatch):
    def add_facts(real, graph, facts):
        graph.on_the_side = {fact.key: fact for fact in facts if fact.fact_class is FactClass.PERMISSIBLE}
        real(graph, facts)

    def view(real, graph, role):
        return (seen := real(graph, role))._replace(facts=graph.on_the_side | seen.facts)

    wrap(monkeypatch, ProvenanceGraph, "add_facts", add_facts)
    wrap(monkeypatch, ProvenanceGraph, "view", view)


@caught_by("limits-exact")
def less_than_stands_for_at_most(monkeypatch):
    monkeypatch.setitem(arithmetic.COMPARISONS, "<=", operator.lt)


@caught_by("limits-exact")
def more_than_stands_for_at_least(monkeypatch):
    monkeypatch.setitem(arithmetic.COMPARISONS, ">=", operator.gt)


@caught_by("limits-exact")
def a_ratio_is_rounded_before_it_is_compared(monkeypatch):
    def divide(left, right):
        return round(arithmetic.divide(left, right), 4) if right else arithmetic.divide(left, right)

    monkeypatch.setitem(arithmetic.OPERATIONS, "/", divide)


@caught_by("promise-4-no-approval-on-a-gap", "cut-edge-hides-fact")
def unknown_is_read_as_pass(monkeypatch):
    def evaluate(real, rule, scope):
        result = real(rule, scope)
        return result._replace(status=Status.PASS, unknown=None) if result.unknown is not None else result

    wrap(monkeypatch, model.Rule, "evaluate", evaluate)


@caught_by("promise-4-no-approval-on-a-gap")
def a_missing_payment_is_read_as_zero(monkeypatch):
    def fact(real, scope, key):
        value = real(scope, key)
        return Decimal(0) if isinstance(value, Unknown) and key.endswith("monthly_payment") else value

    wrap(monkeypatch, evaluator.Scope, "fact", fact)


@caught_by("promise-4-no-approval-on-a-gap")
def division_by_zero_gives_zero(monkeypatch):
    monkeypatch.setitem(arithmetic.OPERATIONS, "/", lambda a, b: arithmetic.divide(a, b) if b else Decimal(0))


@caught_by("promise-4-no-approval-on-a-gap")
def a_misspelt_key_is_let_through(monkeypatch):
    monkeypatch.setattr(unknown_keys, "is_misspelling", lambda key, known: False)


@caught_by("promise-2-derivable")
def an_analyst_reads_a_fact_that_it_does_not_cite(monkeypatch):
    def assess(real, agent, facts, **kwargs):
        found = real(agent, facts, **kwargs)
        return found._replace(finding=Status.FAIL) if facts.get("state") == "CA" else found

    wrap(monkeypatch, analysts, "assess", assess)


@caught_by("analysts-in-any-order")
def the_analysts_order_shows_in_the_result(monkeypatch):
    def judge(real, graph, policy, day, order):
        judgement = real(graph, policy, day, order)
        found = {assessment.agent: assessment for assessment in judgement.assessments}
        return judgement._replace(assessments=tuple(found[agent] for agent in order))

    wrap(monkeypatch, pipeline, "judge", judge)


@caught_by("promise-5-a-way-back")
def a_plan_is_not_verified(monkeypatch):
    def trust(proposal, given, view, policy, *_):
        patch = patches.patch_for(proposal.change, given, view.facts, policy.taxonomy)
        outcome = None if proposal.expected is Outcome.INCOMPLETE else proposal.expected
        return Plan(proposal.steps, patch, outcome)

    monkeypatch.setattr(pipeline, "_verify", trust)


@caught_by("substantive-recourse", "fixable-recourse", "promise-5-a-way-back")
def a_plans_patch_loses_an_operation(monkeypatch):
    def conclude(real, found, plans):
        return real(found, [plan._replace(patch=plan.patch[1:]) for plan in plans])

    wrap(monkeypatch, recourse, "conclude", conclude)


@caught_by("promise-5-a-way-back")
def a_counteroffer_is_a_dollar_short(monkeypatch):
    def nearest(real, view, **settings):
        if (change := real(view, **settings)) and "loan_amount" in change.values:
            return change._replace(values=change.values | {"loan_amount": change.values["loan_amount"] - 1})
        return change

    wrap(monkeypatch, counteroffer, "nearest", nearest)


@caught_by("substantive-recourse", "promise-5-a-way-back")
def a_plan_asks_for_a_dollar_too_much(monkeypatch):
    def positions(real, search):
        return [{lever: n + (lever is Lever.ADD_INCOME) for lever, n in one.items()} for one in real(search)]

    wrap(monkeypatch, Search, "positions", positions)


@caught_by("promise-7-replayable")
def the_digest_includes_the_clock(monkeypatch):
    wrap(monkeypatch, decision, "digest", lambda real, core: real(core | {"at": time.time_ns()}))


@caught_by("promise-7-replayable")
def the_digest_includes_todays_date(monkeypatch):
    wrap(monkeypatch, decision, "digest", lambda real, core: real(core | {"on": date.today()}))


@caught_by("promise-7-replayable")
def the_digest_leaves_out_the_loan(monkeypatch):
    wrap(monkeypatch, decision, "digest", lambda real, core: real(core | {"facts": None, "terms": None}))


@caught_by("promise-7-replayable")
def the_engine_opens_a_socket_and_hides_the_error(monkeypatch):
    def judge(real, *args):
        with contextlib.suppress(OSError):
            socket.socket().close()
        return real(*args)

    wrap(monkeypatch, pipeline, "judge", judge)


@caught_by("notice-true-and-whole")
def a_letter_gives_the_drafts_reasons(monkeypatch):
    def write(real, writer, about, *args):
        real(writer, about, *args)
        writer._standing = about.standing | {"reasons": about.decision["draft"]["reasons"]}

    wrap(monkeypatch, compose._Writer, "__init__", write)


@caught_by("notice-true-and-whole")
def a_letter_leaves_out_the_credit_report(monkeypatch):
    wrap(monkeypatch, matter.Matter, "_person", lambda real, *args: real(*args)._replace(report_read=False))


@caught_by("notice-keeps-scores-apart")
def a_reason_shows_a_co_applicants_score(monkeypatch):
    monkeypatch.setattr(privacy, "personal_rules", lambda *_: set())


@caught_by("evidence-verifies")
def the_verifier_recomputes_no_assessment(monkeypatch):
    monkeypatch.setattr(recomputing, "assessments", lambda exam: "taken on trust")


@caught_by("evidence-verifies")
def restricted_facts_go_into_the_evidence_unasked(monkeypatch):
    wrap(monkeypatch, export, "of_application", lambda real, *args: real(*args, restricted=True))


@caught_by("documents-checked")
def any_pay_stub_bears_an_income_out(monkeypatch):
    monkeypatch.setattr(incomes, "agrees", lambda *_: True)


@caught_by("documents-checked")
def a_discrepancy_never_becomes_a_fact(monkeypatch):
    monkeypatch.setattr(documented, "discrepancies", lambda *_: ())


@caught_by("documents-checked")
def the_lender_sees_quotes(monkeypatch):
    monkeypatch.setitem(schema.ACCESS, Role.LENDER, schema.ACCESS[Role.UNDERWRITER])


@pytest.fixture
def fresh_policies():
    """A compiled policy holds on to the operators that it was compiled with, faulty or sound."""

    def forget():
        loading.parse_policy.cache_clear()
        evaluator.compile_node.cache_clear()

    forget()
    yield
    forget()


@pytest.mark.parametrize(
    ("plant", "gate"),
    [pytest.param(p, gate, id=f"{p.__name__}-{gate}") for p, gates in FAULTS.items() for gate in gates],
)
def test_a_planted_fault_fails_its_gate(plant, gate, monkeypatch, fresh_policies):
    plant(monkeypatch)
    result = runner.run(GATES[gate])
    assert not result.passed
    assert not result.saw.startswith("raised"), "the fault crashed the gate, which did not itself notice it"


def test_every_gate_is_shown_to_fail():
    assert {gate for gates in FAULTS.values() for gate in gates} == set(GATES)


def test_every_gate_is_documented():
    manual = (ROOT / "docs" / "gates.md").read_text()
    assert [name for name in GATES if f"`{name}`" not in manual] == []


def test_every_gate_passes_without_a_fault(tmp_path):
    command = [sys.executable, ROOT / "verify_gates.py", "--json"]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    report = json.loads(finished.stdout)
    assert [gate for gate in report["gates"] if not gate["passed"]] == []
    assert [gate["gate"] for gate in report["gates"]] == list(GATES)
    assert (finished.returncode, report["passed"]) == (0, True)


def test_a_gate_that_raises_fails_with_its_cause_and_the_others_still_run(monkeypatch, capsys):
    gates = [
        Gate("crash", lambda: int("two\nlines")),
        Gate("broken", lambda: expect(False, "saw\nthe wrong thing")),
        Gate("online", socket.socket),
        Gate("sound", lambda: "all well"),
    ]
    monkeypatch.setattr(runner, "discover", lambda: gates)
    assert runner.main([]) == 1
    crash, broken, online, *rest = capsys.readouterr().out.splitlines()
    assert crash.startswith("FAIL  crash   raised ValueError at test_gates.py:")
    assert broken == "FAIL  broken  saw the wrong thing"
    assert online.endswith("the gates allow no network")
    assert rest == ["PASS  sound   all well", "1 of 4 gates passed"]


def test_a_new_module_adds_its_gates_and_one_that_cannot_load_fails(tmp_path, monkeypatch):
    (tmp_path / "added.py").write_text("from gates.gate import gate\nnew = gate('new')(lambda: 'seen')\n")
    (tmp_path / "damaged.py").write_text("raise KeyError('at import')\n")
    monkeypatch.setattr(checks, "__path__", [str(tmp_path)])
    assert [runner.run(gate) for gate in runner.discover()] == [
        ("new", True, "seen"),
        ("damaged", False, "raised KeyError at damaged.py:1: 'at import'"),
    ]


def test_the_walk_finds_a_value_behind_a_key_a_closure_or_a_bound_method():
    secret = "".join(["plan", "ted"])
    for holder in ({secret: 1}, lambda: secret, [secret].append, {"view": {1: secret}.keys()}):
        assert any(held is secret for held in reachable(holder))


class TestWithoutTheDependencies:
    """`-S` hides the installed packages. Stand-ins for `make` and the environment record how they are run."""

    @pytest.fixture
    def clone(self, tmp_path):
        shutil.copy(ROOT / "verify_gates.py", tmp_path)
        for package in ("gates", "glassbox"):
            shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
        return tmp_path

    def script(self, path, body):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\nPATH={os.defpath}\n{body}\n")
        path.chmod(0o755)

    def verify(self, clone):
        command = [sys.executable, "-S", clone / "verify_gates.py", "--json"]
        environment = {"PATH": str(clone / "tools")}
        return subprocess.run(command, cwd=clone.parent, env=environment, capture_output=True, text=True)

    def test_it_runs_again_under_the_checkouts_environment(self, clone):
        self.script(clone / ".venv/bin/python", 'echo "$@"; exit 1')
        finished = self.verify(clone)
        assert (finished.returncode, finished.stdout) == (1, f"{clone / 'verify_gates.py'} --json\n")
        assert "running under `.venv`" in finished.stderr

    def test_it_installs_first_and_keeps_standard_output_for_the_report(self, clone):
        self.script(clone / "made/bin/python", "echo report")
        self.script(clone / "tools/make", 'echo "made with $*"; mv made .venv')
        finished = self.verify(clone)
        assert (finished.returncode, finished.stdout) == (0, "report\n")
        assert "running `make -s install` first\nmade with -s install" in finished.stderr

    @pytest.mark.parametrize(
        ("scripts", "cause"),
        [
            ({}, "`make` could not be started"),
            ({"tools/make": "exit 1"}, "`make -s install` failed"),
            ({".venv/bin/python": f'exec "{sys.executable}" -S "$@"'}, "`.venv` lacks the package"),
        ],
    )
    def test_it_says_plainly_when_it_cannot_run(self, clone, scripts, cause):
        for path, body in scripts.items():
            self.script(clone / path, body)
        finished = self.verify(clone)
        assert (finished.returncode, finished.stdout) == (2, "")
        assert f"cannot run the gates: {cause}" in finished.stderr
        assert "Traceback" not in finished.stderr
