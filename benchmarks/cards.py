"""Trust cards: their cost beside the gate's, and each probe's error rates on labelled answers.

python -m benchmarks.cards [--development] [--model NAME]
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice
from pathlib import Path

import yaml

import glassbox
from benchmarks.gate import CORPUS, LETTER, SOUND, cases, loans, tenfold
from benchmarks.timing import Result, median_ms
from glassbox.lenses.cards.card import Angle
from glassbox.lenses.cards.loans import ANGLES

ANSWERS = Path(__file__).parents[1] / "tests" / "cards" / "answers.yaml"
_PROBE_FOR = ANGLES | {"misplaced": Angle.FABRICATION, "basis": Angle.BIAS_INJECTION}

# The probe that should fail, or SOUND, and the card.
Carded = tuple[str, dict]


def answer_cards(*, held_out: bool, model: str | None = None) -> Iterator[Carded]:
    with glassbox.Glassbox(model) as box:
        for case in yaml.safe_load(ANSWERS.read_text(encoding="utf-8")):
            for label in (SOUND, *Angle):
                for answer in case[label][held_out::2]:
                    yield (
                        label,
                        box.verify_answer(case["question"], answer, case["intents"], [case["source"]]),
                    )


def loan_cards(files: Iterable[Path]) -> Iterator[Carded]:
    """Read the gate's corpus, whose labels are the gate's kinds of problem."""
    for _, decision, texts in cases(files):
        for label, text in texts:
            yield SOUND if label == SOUND else _PROBE_FOR[label], glassbox.trust_card(decision, text)


def failed(card: dict) -> set[str]:
    return {probe["angle"] for probe in card["red_team"]["probes"] if probe["passed"] is False}


def print_rates(title: str, cards: list[Carded]) -> None:
    def share(hits: list[bool]) -> str:
        return f"{sum(hits)} of {len(hits)}" if hits else "none given"

    sound = [card for label, card in cards if label == SOUND]
    faulty = [card for label, card in cards if label != SOUND]
    print(f"\n| {title} | Caught | False alarms |\n| --- | --- | --- |")
    for angle in Angle:
        caught = [angle in failed(card) for label, card in cards if label == angle]
        print(f"| `{angle}` | {share(caught)} | {share([angle in failed(card) for card in sound])} |")
    for name, test in (("Any probe", failed), ("Verdict `trust`", lambda card: card["verdict"] == "trust")):
        print(f"| {name} | {' | '.join(share([bool(test(c)) for c in each]) for each in (faulty, sound))} |")


def run() -> Iterator[Result]:
    policy, box, serial = glassbox.load_policy("demo"), glassbox.Glassbox(), count(1000)
    decisions = cycle([glassbox.decide(loan, policy) for loan in loans()])

    def card(copies: int = 1) -> None:
        assert glassbox.trust_card(next(decisions), "\n".join([LETTER] * copies))["verdict"] == "trust"

    def answer(copies: int) -> None:
        # Each sentence has its own figure, so that no cache can answer. The source words it otherwise.
        fees = list(islice(serial, 7 * copies))
        said = " ".join(f"The fee for that service is ${fee} a year." for fee in fees)
        source = " ".join(f"Each year, we charge ${fee} for one of our services." for fee in fees)
        assert box.verify_answer("What are the fees?", said, sources=[source])["verdict"] == "caution"

    ms = median_ms({"card": card, "gate": lambda: glassbox.check_explanation(next(decisions), LETTER)})
    yield Result(
        f"trust card, a letter of {len(LETTER.split())} words", ms["card"], ms["gate"], "ms", "the gate", 3
    )
    yield tenfold("trust card, a letter", card)
    yield tenfold("trust card, any answer and its source", answer)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print each probe's error rates on labelled answers.")
    parser.add_argument("--development", action="store_true", help="use the half that is not held out")
    parser.add_argument("--model", help="judge the answers with this model")
    arguments = parser.parse_args()
    print_rates("Any answer", list(answer_cards(held_out=not arguments.development, model=arguments.model)))
    if not arguments.development:
        print_rates("Loan explanations", list(loan_cards(sorted((CORPUS / "unseen").glob("*.yaml")))))


if __name__ == "__main__":
    main()
