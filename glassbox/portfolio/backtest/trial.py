"""What a backtest is to run, in a form that can be sent to another machine."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple, Self

from glassbox.policies.loading import parse_policy, taxonomy_from
from glassbox.policies.model import Policy
from glassbox.portfolio.alternatives import Variant
from glassbox.portfolio.backtest.labels import Performance


class Written(NamedTuple):
    """A policy's text. Compiled rules cannot be pickled, so each process compiles its own."""

    text: str
    file: str
    sheets: tuple[tuple[str, str], ...]
    taxonomy: str

    @classmethod
    def of(cls, policy: Policy) -> Self:
        return cls(policy.text, policy.file, tuple(sorted(policy.sheets.items())), policy.taxonomy.text)

    def compiled(self) -> Policy:
        return parse_policy(self.text, self.file, taxonomy_from(self.taxonomy), self.sheets)


@dataclass(frozen=True)
class Trial:
    """The champion comes first, and `variants` are the champion's."""

    written: tuple[Written, ...]
    today: date
    variants: tuple[Variant, ...] = ()
    groups: tuple[str, ...] = ()
    performance: Performance | None = None
    all_changes: bool = False

    @property
    def policies(self) -> list[Policy]:
        return [each.compiled() for each in self.written]

    @property
    def varied(self) -> list[Policy]:
        return _varied(self.policies[0], self.variants)


@lru_cache(maxsize=4)
def _varied(champion: Policy, variants: tuple[Variant, ...]) -> list[Policy]:
    return [variant.of(champion) for variant in variants]
