"""The explanation gate: its speed, and its error rates on labelled texts.

python -m benchmarks.gate [--misses] FILE.yaml ...
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import jsonpatch
import yaml

import glassbox
from benchmarks.decisions import sample
from benchmarks.timing import Result, median_ms
from glassbox.engine.decision import dossier_of
from glassbox.narration.gate import Check, check

SOUND = "sound"
CORPUS = Path(__file__).parents[1] / "tests" / "explanations"
LETTER = (
    "Dear Sam, thank you for applying. We are sorry that we cannot approve your loan. With the new payment, "
    "your debts would take about 52 percent of your monthly income, and our limit is 43%. Your credit score "
    "of 705 was fine. Paying off three debts, $6,500 in all, could bring you within the limit. That is an "
    "estimate and not a guarantee. Please call us with any questions."
)


class Case(NamedTuple):
    """Each of `texts` is a label and the words."""

    name: str
    decision: glassbox.Decision
    texts: list[tuple[str, str]]


class Judged(NamedTuple):
    """`label` is SOUND, or the kind of fault that the text's writer put in it."""

    case: str
    label: str
    text: str
    check: Check

    @property
    def missed(self) -> bool:
        return self.check.accepted != (self.label == SOUND)


def cases(files: Iterable[Path]) -> Iterator[Case]:
    """Read files of `{sample, policy, patch, sound: [text], faulty: [{fault, text}]}`."""
    for file in files:
        data = yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for number, case in enumerate(data, start=1):
            application = jsonpatch.apply_patch(sample(case["sample"]), case.get("patch") or [])
            texts = [(SOUND, text) for text in case.get("sound") or ()]
            texts += [(entry["fault"], entry["text"]) for entry in case.get("faulty") or ()]
            yield Case(
                f"{file.name} case {number}", glassbox.decide(application, policy_of(case["policy"])), texts
            )


def judge(files: Iterable[Path]) -> Iterator[Judged]:
    for name, decision, texts in cases(files):
        dossier = dossier_of(decision)
        yield from (Judged(name, label, text, check(dossier, text)) for label, text in texts)


@cache
def policy_of(name: str) -> glassbox.Policy:
    """Load a shipped policy by its name, or one that the corpus keeps frozen by its path from there."""
    return glassbox.load_policy(CORPUS / name if name.endswith(".yaml") else name)


def loans() -> list[dict]:
    """Return loans that LETTER is true of. No two are the same, so that no cache can answer for a job."""
    application = sample("sam")
    amount = Decimal(application["loan"]["amount"])
    return [application | {"loan": application["loan"] | {"amount": str(amount - n)}} for n in range(100)]


def tenfold(name: str, job: Callable[[int], object]) -> Result:
    """Time a job on a text of ten times the usual length, against ten of the usual one."""
    ms = median_ms({"long": lambda: job(10), "usual": lambda: [job(1) for _ in range(10)]}, calls=2)
    return Result(f"{name}, ten times as long", ms["long"], ms["usual"], "ms", "ten of the usual", 1.25)


def run() -> Iterator[Result]:
    policy = glassbox.load_policy("demo")
    applications, decisions = cycle(loans()), cycle([glassbox.decide(loan, policy) for loan in loans()])

    def gate(copies: int = 1) -> None:
        assert glassbox.check_explanation(next(decisions), "\n".join([LETTER] * copies)).accepted

    ms = median_ms({"gate": gate, "denial": lambda: glassbox.decide(next(applications), policy)})
    yield Result(
        f"gate, a letter of {len(LETTER.split())} words", ms["gate"], ms["denial"], "ms", "a denial", 1
    )
    yield tenfold("gate, a letter", gate)
    denials = {scale: _many_debts(20 * scale, policy) for scale in (1, 10)}
    yield tenfold("gate, a denial that lists its debts", lambda n: glassbox.check_explanation(*denials[n]))


def _many_debts(count: int, policy: glassbox.Policy) -> tuple[glassbox.Decision, str]:
    """Return a denial whose plan pays off about half of the debts, and its own explanation."""
    application = sample("sam")
    debts = [
        {"kind": "installment", "balance": 900 + 37 * n, "monthly_payment": 40 + n} for n in range(count)
    ]
    application["debts"] = debts
    application["applicants"][0]["incomes"][0]["amount"] = sum(d["monthly_payment"] for d in debts) * 2 // 3
    decision = glassbox.decide(application, policy)
    assert decision.outcome == "deny"
    return decision, decision.to_dict()["explanation"]["text"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the gate's error rates on labelled texts.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="also print each text that it got wrong")
    arguments = parser.parse_args()
    results = list(judge(arguments.files))
    for result in results:
        if arguments.misses and result.missed:
            print(f"{result.case}, {result.label}: {result.text.strip()}")
            print("".join(f"    {problem}\n" for problem in result.check.problems))
    texts = Counter(result.label for result in results)
    rejected = Counter(result.label for result in results if not result.check.accepted)
    faults = sorted(texts.keys() - {SOUND})
    rows = [(fault, [fault]) for fault in faults] + [("all faulty", faults), (SOUND, [SOUND])]
    print("| Texts | Number | Rejected | Rate |\n| --- | --- | --- | --- |")
    for name, labels in rows:
        if number := sum(texts[label] for label in labels):
            caught = sum(rejected[label] for label in labels)
            print(f"| {name} | {number} | {caught} | {caught / number:.1%} |")


if __name__ == "__main__":
    main()
