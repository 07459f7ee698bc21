"""What may be asked of a portfolio. Each field is the command's flag of the same name.

INVARIANT: none names a file or a host.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, field_validator

from glassbox.api.models.base import Given
from glassbox.api.models.requests import Period
from glassbox.readers.tables.column_map import shipped_maps

Word = Annotated[str, Field(min_length=1, max_length=200)]
Words = Annotated[list[Word], Field(max_length=30, default_factory=list)]
Version = Annotated[int | None, Field(ge=1, le=10**9, description="Default: the newest.")]


class Run(Given):
    format: Literal["json", "html"] = "json"
    group: Words
    reference: Words


class Upload(Given):
    name: str = Field("table", min_length=1, max_length=255, description="What the report calls the table.")
    sheet: Word | None = None
    map: Word | None = Field(None, description="The name of a shipped map.")

    @field_validator("map")
    @classmethod
    def _is_shipped(cls, name: str | None) -> str | None:
        if name is not None and name not in shipped_maps():
            raise ValueError(f"must be a shipped map: {', '.join(shipped_maps())}")
        return name


class Screen(Run):
    controls: Words
    every: Literal["year", "quarter", "month"] = "quarter"


class LedgerScreen(Screen, Period):
    shadow: bool = False


class TableScreen(Screen, Upload):
    outcome: Word | None = None
    approved: Words
    denied: Words
    price: Words
    facts: Words
    period: Word | None = None


class Backtest(Run):
    policy: Word | None = Field(None, description="A published name. Default: the server's policy.")
    policy_version: Version = None
    challenger: Word | None = None
    challenger_version: Version = None
    alternatives: bool = False


class LedgerBacktest(Backtest, Period):
    pass


class TableBacktest(Backtest, Upload):
    performance: Word | None = None
    defaulted: Words
    repaid: Words


class PortfolioReport(BaseModel):
    """One run, as a summary in sentences, as data, and as a page."""

    headline: str
    findings: list[str]
    notes: list[str]
    results: dict[str, Any] = Field(description="What the command prints with `--json`.")
    html: str = Field(description="The self-contained report, which `format=html` gives alone.")
