"""What an applicant's link shows. A figure that may be a co-applicant's is null."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from glassbox.api.models.base import Number, Timestamp
from glassbox.api.models.decision import Explained, Offer, PlanSummary, PolicyVersion, Side, Step, Value
from glassbox.api.models.notices import LoanStatus
from glassbox.api.models.policies import TableKey
from glassbox.domain.findings import Status
from glassbox.domain.money import Unit


class ApplicantFact(BaseModel):
    key: str
    label: str
    value: Value
    unit: Unit | None = Field(description="Null for a fact that is no number.")


class ApplicantRequest(BaseModel):
    id: str
    kind: Literal["dispute", "appeal"]
    fact: str | None
    opened_at: Timestamp
    due: date
    closed_at: Timestamp | None


class ApplicantOffer(Offer):
    conditions: list[str]


class ApplicantCell(TableKey):
    cell: str


class ApplicantRow(BaseModel):
    label: str
    cells: list[ApplicantCell]


class ApplicantView(Side):
    application_id: str | None
    received: date
    policy: PolicyVersion
    decided_by: Literal["rules", "person"]
    superseded: bool
    status: LoanStatus
    counteroffer_accepted: bool = Field(description="The `terms` are those of an offer that was taken.")
    has_letter: bool = Field(description="Whether `applicantNotice` has a letter for this applicant.")
    explanation: str | None
    reasons: list[Explained]
    missing: list[str]
    conditions: list[str] = Field(description="Papers still wanted before funding.")
    counteroffer: ApplicantOffer | None
    offer_open_until: date | None
    rate_rows: list[ApplicantRow] = Field(description="The rows of the tables that set the rate.")
    gaps: list[str]
    blockers: list[str]
    plans: list[PlanSummary] = Field(description="Estimates, not offers. They are counted from 1.")
    facts: list[ApplicantFact]
    requests: list[ApplicantRequest]


class RecheckedReason(Explained):
    result: Status
    value_after: Number | None
    unit: Unit | None


class ApplicantRecheck(BaseModel):
    hypothetical: Literal[True]
    steps: list[Step]
    before: Side
    after: Side
    reasons: list[RecheckedReason] = Field(description="Each first reason, and how its rule now fares.")
    missing: list[str]
