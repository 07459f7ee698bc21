"""python -m tests.mutation RESULTS.jsonl TEST_FILE..."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.mutation.mutants import mutants_of
from tests.mutation.reach import Reach
from tests.mutation.trial import Trial

PACKAGES = [f"glassbox/{name}" for name in ("graph", "policies", "agents", "engine")]
UNUSED_PLUGINS = ["cacheprovider", "logging", "xdist", "schemathesis", "anyio", "hypothesispytest"]


def ends(results: Path) -> dict[str, str]:
    """Return the last word on each mutant."""
    lines = results.read_text().splitlines() if results.exists() else []
    return {record["mutant"]: record["end"] for record in map(json.loads, lines)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Plant one fault at a time, and see whether a test fails.")
    parser.add_argument("results", type=Path, help="a file to add to; mutants that it shows dead are skipped")
    parser.add_argument("tests", nargs="+", help="test files")
    parser.add_argument("--only", nargs="+", default=[""], help="pick mutants by parts of their names")
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.25, 2], help="CPU a mutant, by round")
    options = parser.parse_args()

    files = sorted(str(file) for package in PACKAGES for file in Path(package).rglob("*.py"))
    dead = {name for name, end in ends(options.results).items() if end in ("killed", "hung")}
    alive = (mutant for file in files for mutant in mutants_of(file) if mutant.name not in dead)
    mutants = [mutant for mutant in alive if any(text in mutant.name for text in options.only)]
    # These start threads, and a fork would wait for ever on a lock that one of them held.
    sys.modules.update(dict.fromkeys(["polars", "torch", "onnxruntime"]))
    reach = Reach(files)
    reach.watch_caches()
    quiet = ["-q", "--capture=sys", "--assert=plain", *(f"-pno:{name}" for name in UNUSED_PLUGINS)]
    pytest.main([*quiet, *options.tests], [Trial(mutants, reach, options.seconds, options.results)])

    last = ends(options.results)
    for package in PACKAGES:
        print(package, dict(Counter(end for name, end in last.items() if name.startswith(package))))


if __name__ == "__main__":
    main()
