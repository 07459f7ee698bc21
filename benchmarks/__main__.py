"""`python -m benchmarks [NAME ...]`: print one table row a measurement, and exit 1 if a target is missed."""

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
    print("| Job | Ours | Against | Its figure | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |")
    missed = False
    for name in names or SUITES:
        for result in import_module(f"benchmarks.{name}").run():
            target = f"{result.target:.3g}{' (missed)' * result.missed}" if result.target else ""
            ours, peer = (f"{figure:.3g} {result.unit}" for figure in (result.ours, result.peer))
            print(f"| {result.name} | {ours} | {result.peer_name} | {peer} | {result.ratio:.3g} | {target} |")
            missed |= result.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
