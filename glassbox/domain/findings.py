"""What the agents find, from one figure up to the review. All of it is immutable."""

from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from glassbox.domain.money import Number, Unit

# `new(Figure, fields)` is `Figure(*fields)` in half the time, for records that are made by the dozen.
new = tuple.__new__


class Unknown(NamedTuple):
    """The third truth value, and why: the facts that are lacking, and any other cause."""

    lacks: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        raise TypeError("an unknown is neither true nor false")

    def join(self, other: "Unknown") -> "Unknown":
        return Unknown(
            tuple(dict.fromkeys(self.lacks + other.lacks)), tuple(dict.fromkeys(self.causes + other.causes))
        )


Result: TypeAlias = Number | bool | str | Unknown


class Outcome(StrEnum):
    APPROVE = "approve"
    REFER = "refer"
    INCOMPLETE = "incomplete"
    DENY = "deny"


class Status(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"
    NOT_APPLICABLE = "not_applicable"


UNMET = (Status.FAIL, Status.UNKNOWN)


class Analyst(StrEnum):
    AFFORDABILITY = "affordability"
    RISK = "risk"
    COLLATERAL = "collateral"


class Finding(StrEnum):
    UPHELD = "upheld"
    VETOED = "vetoed"
    DISAGREED = "disagreed"


class TableRow(NamedTuple):
    """The row of a table that a figure came from: its number in the list or its line in `file`."""

    number: int
    cells: tuple[tuple[str, str], ...]
    file: str | None
    start: date | None
    source: str


class Figure(NamedTuple):
    """One of the policy's named values, with the facts, values and parameters that it read."""

    name: str
    label: str
    value: Result
    unit: Unit
    reads: tuple[str, ...]
    row: TableRow | None = None


class Comparison(NamedTuple):
    """The two sides of a rule that sets one number against a limit."""

    label: str
    value: Number
    operator: str
    limit: Number
    unit: Unit


class RuleResult(NamedTuple):
    rule: str
    status: Status
    reads: tuple[str, ...]
    comparison: Comparison | None = None
    unknown: Unknown | None = None


class Assessment(NamedTuple):
    """An analyst's results. `cites` holds every fact that reaching them read."""

    agent: Analyst
    finding: Status
    rules: tuple[RuleResult, ...]
    figures: tuple[Figure, ...]
    cites: tuple[str, ...]
    assumptions: tuple[str, ...]


class Terms(NamedTuple):
    """What is asked for and its price. A part that could not be worked out is None."""

    amount: Decimal | None
    annual_rate: Number | None
    term_months: int | None
    payment: Decimal | None


class Disclosure(NamedTuple):
    """What Regulation Z has a lender state beside the terms. A part that could not be worked out is None."""

    apr: Decimal | None
    amount_financed: Decimal | None


class Reason(NamedTuple):
    rule: str
    code: str
    text: str
    comparison: Comparison | None


class Note(NamedTuple):
    """Something that a rule gives rise to: a missing item, a condition, a referral or a blocker."""

    rule: str
    text: str


class Waiver(NamedTuple):
    rule: str
    exception: str


class Verdict(NamedTuple):
    """An outcome with its grounds: the adjudicator's draft, or the reviewer's blind verdict."""

    outcome: Outcome
    terms: Terms
    disclosure: Disclosure
    reasons: tuple[Reason, ...]
    missing: tuple[Note, ...]
    conditions: tuple[Note, ...]
    referrals: tuple[Note, ...]
    waivers: tuple[Waiver, ...]
    rules: tuple[RuleResult, ...]
    figures: tuple[Figure, ...]
    reads: tuple[str, ...]
    assumptions: tuple[str, ...]


class Ground(NamedTuple):
    """Why the review did not uphold the draft. It names a proxy and never gives its value."""

    kind: str
    rule: str | None
    text: str
    facts: tuple[str, ...] = ()


class Review(NamedTuple):
    finding: Finding
    grounds: tuple[Ground, ...]
    proxies_read: tuple[str, ...]
    final: Verdict


class Alert(NamedTuple):
    """For compliance alone: a protected value has a giveaway where the analysts could see it."""

    basis: str
    fact: str
    text: str
