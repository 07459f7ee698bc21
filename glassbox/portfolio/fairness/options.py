"""What the user asks for. Whatever is left out is taken from the kind of file, or from its columns' names."""

from dataclasses import dataclass
from pathlib import Path

from glassbox.policies.model import Policy
from glassbox.readers.tables.column_map import ColumnMap


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the flag of the same name. `references` go with `groups`, in order."""

    outcome: str | None = None
    approved: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    controls: tuple[str, ...] = ()
    prices: tuple[str, ...] = ()
    override: str | None = None
    veto: str | None = None
    reason: str | None = None
    matches: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    policy: Policy | None = None
    period: str | None = None
    every: str = "quarter"
    surnames: Path | None = None
    areas: tuple[Path, ...] = ()
    surname: str | None = None
    area: str | None = None
    column_map: ColumnMap | None = None
    sheet: str | None = None
    shadow: bool = False
