"""`python -m benchmarks [NAME ...]`: print one table row a measurement, and exit 1 if a target is missed."""

import subprocess
import sys
from importlib import import_module

SUITES = (
    "decisions",
    "commands",
    "readers",
    "notices",
    "documents",
    "gate",
    "cards",
    "occlusion",
    "service",
    "scale",
    "fairness",
    "backtest",
)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SUITES):
        sys.exit(f"no benchmark `{unknown.pop()}`; use any of: {', '.join(SUITES)}")
    if len(names) == 1:
        return int(_missed_in(names[0]))
    # A process each, or the garbage collector would walk one suite's peers while the next is timed.
    runs = [
        subprocess.run([sys.executable, "-m", "benchmarks", name], check=False) for name in names or SUITES
    ]
    return int(any(run.returncode for run in runs))


def _missed_in(suite: str) -> bool:
    print(f"\n## {suite}\n\n| Job | Ours | Against | Its figure | Ratio | Target |\n{'| --- ' * 6}|")
    missed = False
    for result in import_module(f"benchmarks.{suite}").run():
        target = f"{result.target:.3g}{' (missed)' * result.missed}" if result.target else ""
        ours, peer = (f"{figure:.3g} {result.unit}" for figure in (result.ours, result.peer))
        print(f"| {result.name} | {ours} | {result.peer_name} | {peer} | {result.ratio:.3g} | {target} |")
        missed |= result.missed
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
