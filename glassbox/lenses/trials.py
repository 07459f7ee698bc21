"""What the lenses ask of whoever is audited, and how a changed answer is told from sampling noise."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

REPEATS = 2
UNSTEADY = "the answer to the unchanged input varies from call to call"
NOISY = "the answer varies from call to call"

Input = TypeVar("Input", contravariant=True)
T = TypeVar("T")


class Answer(NamedTuple):
    """Two answers agree if their labels are equal. One with an `error` has no label, and agrees with none."""

    label: Hashable = None
    confidence: float | None = None
    error: str | None = None
    payload: Any = None


class Judge(Protocol[Input]):
    """Answers inputs in one batch, in order. `afresh` forgoes remembered answers."""

    def __call__(self, inputs: Sequence[Input], /, *, afresh: bool = False) -> list[Answer]: ...


class Trial(NamedTuple):
    """The answer to a changed input. `flipped` is None, and `doubt` says why, if it shows nothing."""

    answer: Answer
    flipped: bool | None
    doubt: str | None = None
    noise: bool = False


NOT_RUN = Trial(Answer(), None)


def compare(baseline: Answer, answer: Answer) -> Trial:
    if error := baseline.error or answer.error:
        return Trial(answer, None, error)
    return Trial(answer, answer.label != baseline.label)


def rule_out_noise(
    baseline: Answer, original: T, inputs: Sequence[T], trials: Sequence[Trial], judge: Judge[T]
) -> list[Trial]:
    """Ask again about each input that flipped, and about the original. A flip stands only if both repeat."""
    settled = list(trials)
    suspects = [index for index, trial in enumerate(trials) if trial.flipped]
    if suspects:
        asked = [original, *(inputs[index] for index in suspects)]
        rounds = [judge(asked, afresh=True) for _ in range(REPEATS)]
        controls, *repeats = zip(*rounds, strict=True)
        for index, again in zip(suspects, repeats, strict=True):
            settled[index] = _settle(baseline, controls, trials[index], again)
    return settled


def _settle(baseline: Answer, controls: Sequence[Answer], trial: Trial, again: Sequence[Answer]) -> Trial:
    if error := next((answer.error for answer in (*controls, *again) if answer.error), None):
        return Trial(trial.answer, None, error)
    if any(answer.label != baseline.label for answer in controls):
        return Trial(trial.answer, None, UNSTEADY, noise=True)
    if all(answer.label != baseline.label for answer in again):
        return trial
    if all(answer.label == baseline.label for answer in again):
        return Trial(again[0], False, noise=True)
    return Trial(trial.answer, None, NOISY, noise=True)
