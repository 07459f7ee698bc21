"""The facts behind a rule or a verdict."""

from collections.abc import Iterable

from glassbox.domain.findings import (
    Figure,
    Verdict,
)
from glassbox.engine.dossier import Dossier
from glassbox.graph.schema import FactClass


class Reads:
    """Follows what was read, through named values, to the taxonomy's names for the facts."""

    def __init__(self, dossier: Dossier, figures: Iterable[Figure]) -> None:
        self.taxonomy = dossier.policy.taxonomy
        self._figures = {figure.name: figure for figure in figures}

    def behind(self, reads: Iterable[str]) -> frozenset[str]:
        pending, unopened, names = list(reads), dict(self._figures), set()
        for key in pending:
            if key in unopened:
                pending += unopened.pop(key).reads
            elif key not in self._figures and (fact := self.taxonomy.type_of(key)):
                names.add(fact.name)
        # A list is read only on the way to its items' fields, unless it is empty or merely counted.
        return frozenset(names - {name.partition(".")[0] for name in names if "." in name})

    def behind_verdict(self, verdict: Verdict) -> frozenset[str]:
        return self.behind([*verdict.reads, *(key for result in verdict.rules for key in result.reads)])

    def proxies(self, names: Iterable[str]) -> list[str]:
        facts = (self.taxonomy.facts[name] for name in sorted(names))
        return [fact.label for fact in facts if fact.fact_class is FactClass.PROXY_RISK]
