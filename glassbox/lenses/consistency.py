"""Consistency: does an answer hold when the same thing is put another way?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from glassbox.lenses.trials import NOT_RUN, Answer, Judge, Trial, compare, rule_out_noise

Input = TypeVar("Input")


@dataclass(frozen=True)
class Variant(Generic[Input]):
    """An input put another way. One that the edit left as it was is not asked about, and proves nothing."""

    name: str
    input: Input
    changed: bool = True


@dataclass(frozen=True)
class Consistency:
    """Each variant's trial, by name: None where the edit changed nothing."""

    variants: dict[str, Trial | None]
    untestable: str | None = None

    @property
    def flips(self) -> list[str]:
        return [name for name, trial in self.variants.items() if trial and trial.flipped]

    @property
    def stability(self) -> float | None:
        """The share that agreed, of the variants that either agreed or flipped."""
        known = [trial.flipped for trial in self.variants.values() if trial and trial.flipped is not None]
        return known.count(False) / len(known) if known else None

    @property
    def doubt(self) -> str | None:
        """Why the lens could not run in full."""
        doubts = (trial.doubt for trial in self.variants.values() if trial and trial.doubt)
        return self.untestable or next(doubts, None)

    @property
    def robust(self) -> bool:
        return self.doubt is None and self.stability == 1

    def to_dict(self, baseline: Answer) -> dict[str, Any]:
        """An edit that changed nothing has the baseline's own label, and counts for nothing."""
        unchanged = NOT_RUN if baseline.error else Trial(baseline, False)
        return {
            "robust": self.robust,
            "testable": self.doubt is None,
            "stability": self.stability,
            "flips": self.flips,
            "variants": [
                _variant(name, trial or unchanged, changed=trial is not None)
                for name, trial in self.variants.items()
            ],
            "not_checked": self.doubt,
        }


def stress(
    baseline: Answer, original: Input, variants: Sequence[Variant[Input]], judge: Judge[Input]
) -> Consistency:
    """Ask about each changed variant in one batch. Only a flip costs more calls, to rule out noise."""
    trials: dict[str, Trial | None] = {variant.name: None for variant in variants}
    changed = {variant.name: variant.input for variant in variants if variant.changed}
    if baseline.error or not changed:
        trials.update(dict.fromkeys(changed, Trial(Answer(error=baseline.error), None, baseline.error)))
        return Consistency(trials, baseline.error or "no edit changed the input")
    inputs = list(changed.values())
    first = [compare(baseline, answer) for answer in judge(inputs)]
    trials.update(zip(changed, rule_out_noise(baseline, original, inputs, first, judge), strict=True))
    return Consistency(trials)


def _variant(name: str, trial: Trial, *, changed: bool) -> dict[str, Any]:
    return {
        "name": name,
        "changed": changed,
        "label": trial.answer.label,
        "confidence": trial.answer.confidence,
        "agreed": None if trial.flipped is None else not trial.flipped,
        "noise": trial.noise,
    }
