"""Faithfulness: does an answer rest on what it cites?

Erasure and sufficiency follow DeYoung et al., "ERASER" (2020), on labels in place of probabilities.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from glassbox.lenses.trials import Answer, Judge, Trial, compare, rule_out_noise

Item = TypeVar("Item")
Input = TypeVar("Input")


@dataclass(frozen=True)
class Faithfulness(Generic[Item]):
    """`probes` erase each cited item alone, `comprehensive` erases them all, and `alone` keeps only them."""

    probes: tuple[tuple[Item, Trial], ...] = ()
    comprehensive: Trial | None = None
    alone: Trial | None = None
    untestable: str | None = None

    @property
    def necessary(self) -> list[Item]:
        return [item for item, trial in self.probes if trial.flipped]

    @property
    def decorative(self) -> list[Item]:
        return [item for item, trial in self.probes if trial.flipped is False]

    @property
    def doubt(self) -> str | None:
        """Why the lens could not run in full."""
        trials = [self.comprehensive, self.alone, *(trial for _, trial in self.probes)]
        return self.untestable or next((trial.doubt for trial in trials if trial and trial.doubt), None)

    @property
    def load_bearing(self) -> bool:
        """The lens ran in full, and erasing all that was cited changes the answer."""
        return self.doubt is None and self.comprehensive is not None and bool(self.comprehensive.flipped)

    @property
    def sufficient(self) -> bool | None:
        """What was cited gives the same answer by itself. None if that is not known."""
        return None if self.alone is None or self.alone.flipped is None else not self.alone.flipped


def probe(
    baseline: Answer,
    cited: Sequence[Item],
    *,
    without: Callable[[Sequence[Item]], Input],
    only: Callable[[Sequence[Item]], Input],
    judge: Judge[Input],
    noisy: bool = False,
) -> Faithfulness[Item]:
    """Erase cited items and ask again, in one batch.

    Set `noisy` if the judge's labels may vary by chance: a flip on erasing everything must then repeat.
    """
    if baseline.error or not cited:
        return Faithfulness(untestable=baseline.error or "nothing is cited, so there is nothing to erase")
    inputs = [without(cited), only(cited)]
    if len(cited) > 1:
        inputs += [without([item]) for item in cited]
    comprehensive, alone, *singles = (compare(baseline, answer) for answer in judge(inputs))
    if noisy:
        [comprehensive] = rule_out_noise(baseline, without([]), inputs[:1], [comprehensive], judge)
    return Faithfulness(tuple(zip(cited, singles or [comprehensive], strict=True)), comprehensive, alone)
