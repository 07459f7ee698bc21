"""A pytest plugin that times each test once, then tries the mutants against them, each in a fork."""

import ast
import gc
import json
import os
import random
import resource
import signal
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from traceback import walk_stack

import pytest
from _pytest.runner import runtestprotocol

from tests.mutation.mutants import Mutant, Planter
from tests.mutation.reach import Line, Reach

LONGEST_TEST = 0.6
"""Seconds of CPU. A longer test is cut short, and counts as passed if it has not failed by then."""
OUTSIDE = {
    "subprocess.Popen",
    "os.posix_spawn",
    "os.fork",
    "socket.bind",
    "socket.connect",
    "sqlite3.connect",
}


class CutShort(BaseException):
    pass


class LeftTheProcess(BaseException):
    pass


@dataclass(eq=False)
class Timed:
    item: pytest.Item
    seconds: float
    whole: bool


class Trial:
    def __init__(self, mutants: list[Mutant], reach: Reach, seconds: list[float], results: Path) -> None:
        self.mutants, self.reach, self.seconds, self.results = mutants, reach, seconds, results
        self.reaching: dict[Line, list[Timed]] = defaultdict(list)
        self.kills: dict[object, Counter] = defaultdict(Counter)
        self.testing, self.limit = False, LONGEST_TEST
        self.raised: type[BaseException] | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        """Note a failure, and spare pytest the cost of describing it."""
        if call.excinfo:
            self.raised, call.excinfo = self.raised or call.excinfo.type, None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        signal.setitimer(signal.ITIMER_PROF, self.limit, 0.05)
        try:
            return (yield)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def pytest_runtestloop(self, session):
        sys.addaudithook(self._stay_inside)
        signal.signal(signal.SIGPROF, _cut_short)
        self._survey(session.items)
        gc.unfreeze()
        gc.collect()
        self.planter = Planter(gc.get_objects())
        gc.freeze()
        left = random.Random(0).sample(self.mutants, len(self.mutants))
        for seconds in self.seconds:
            # One in fifty is run again with no fault planted. If a test still fails, the harness is wrong.
            left = [m for at, m in enumerate(left) if self._try(m, seconds, at % 50 == 0) == "out of time"]
        return True

    def _stay_inside(self, event, _):
        if self.testing and event in OUTSIDE:
            raise LeftTheProcess

    def _run(self, item: pytest.Item, seconds: float) -> type[BaseException] | None:
        self.raised, self.testing, self.limit = None, True, seconds
        runtestprotocol(item, log=False, nextitem=self.idle)
        self.testing = False
        return self.raised

    def _survey(self, items: list[pytest.Item]) -> None:
        # As the next item, the session keeps its own fixtures and loses those of the module.
        self.idle, ends = items[0].session, Counter()
        gc.freeze()
        for item in items:
            started = time.process_time()
            with self.reach.traced() as lines:
                raised = self._run(item, LONGEST_TEST)
            timed = Timed(item, time.process_time() - started, whole=not raised)
            ends[raised.__name__ if raised else "passed"] += 1
            for line in lines if raised in (None, CutShort) else ():
                self.reaching[line].append(timed)
            if raised not in (None, CutShort, LeftTheProcess, pytest.skip.Exception):
                print("Left out, as it fails with no fault planted:", item.nodeid, flush=True)
        self.reach.tracing = False
        print(f"\n{dict(ends)} in {time.process_time():.0f} s; {len(self.mutants)} mutants", flush=True)

    def _lines(self, mutant: Mutant) -> set[Line]:
        if isinstance(mutant.top, ast.Assign | ast.AnnAssign):
            return {
                (file, number)
                for file in self.reach.files.values()
                for number, text in enumerate(Path(file).read_text().splitlines(), 1)
                if mutant.function in text
            }
        return {next((line for n in mutant.lines if (line := (mutant.file, n)) in self.reaching), ("", 0))}

    def _likeliest_first(self, mutant: Mutant, lines: set[Line]) -> list[Timed]:
        near, far = self.kills[mutant.file, mutant.function], self.kills[mutant.file]
        cases, promise = Counter(), {}
        tests = list(dict.fromkeys(test for line in sorted(lines) for test in self.reaching.get(line, ())))
        for test in random.Random(mutant.name).sample(tests, len(tests)):
            cases[function := test.item.nodeid.partition("[")[0]] += 1
            odds = cases[function] ** -0.5 + 30 * near[test] + 4 * far[test]
            promise[test] = odds / (test.seconds + 0.01)
        return sorted(promise, key=promise.get, reverse=True)

    def _try(self, mutant: Mutant, seconds: float, control: bool) -> str:
        lines = self._lines(mutant)
        tests = self._likeliest_first(mutant, lines)
        started = sum(os.times()[:4])
        end, at = self._in_a_fork(mutant, lines, tests, seconds) if tests else ("not reached", 0)
        by = tests[at].item.nodeid if end in ("killed", "hung") else None
        if by:
            self.kills[mutant.file, mutant.function][tests[at]] += 1
            self.kills[mutant.file][tests[at]] += 1
        record = {"mutant": mutant.name, "end": end, "by": by, "tried": at, "of": len(tests)}
        record["seconds"] = round(sum(os.times()[:4]) - started, 2)
        if by and control:
            sound = replace(mutant, faulty=type(mutant.node)(**vars(mutant.node)))
            record["control"] = self._in_a_fork(sound, lines, tests[: at + 1], seconds)[0]
        with self.results.open("a") as file:
            print(json.dumps(record), file=file)
        return end

    def _in_a_fork(self, mutant: Mutant, lines: set[Line], tests: list[Timed], seconds: float):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))
                signal.alarm(60)
                resource.setrlimit(resource.RLIMIT_CPU, (int(seconds) + 8,) * 2)
                os.write(writer, json.dumps(self._until_one_fails(mutant, lines, tests, seconds)).encode())
            finally:
                os._exit(0)
        os.close(writer)
        os.waitpid(child, 0)
        with os.fdopen(reader) as answer:
            return json.loads(answer.read() or '["crashed", 0]')

    def _until_one_fails(self, mutant: Mutant, lines: set[Line], tests: list[Timed], seconds: float):
        gc.disable()
        self.planter.plant(mutant)
        # What a policy or the taxonomy works out once is kept on it, so each must be loaded again.
        keeps = isinstance(mutant.top, ast.ClassDef) and mutant.top.name in ("Policy", "Rule", "Taxonomy")
        self.reach.forget(None if keeps else lines)
        deadline = time.process_time() + seconds
        for at, test in enumerate(tests):
            if time.process_time() > deadline:
                return "out of time", at
            raised = self._run(test.item, 2 + 3 * test.seconds if test.whole else LONGEST_TEST)
            if raised is CutShort and test.whole:
                return "hung", at
            if raised not in (None, CutShort, LeftTheProcess):
                return "killed", at
        return "survived", len(tests)


def _cut_short(_, frame):
    # A module that is half imported would fail every later test.
    if not any("importlib._bootstrap" in caller.f_code.co_filename for caller, _ in walk_stack(frame)):
        raise CutShort
