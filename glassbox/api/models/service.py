"""Refusals, the caller, and the service itself."""

from typing import Literal

from pydantic import BaseModel, Field

from glassbox.ledger.keys import StaffRole


class Problem(BaseModel):
    place: str = Field(description="A field's path, a header, or a policy's line. It may be empty.")
    message: str
    fix: str


class ProblemDocument(BaseModel):
    """RFC 9457."""

    type: str
    title: str
    status: int
    detail: str
    problems: list[Problem]


class Me(BaseModel):
    key_id: str | None = Field(description="Null for the demo's keyless caller.")
    name: str
    roles: list[StaffRole] = Field(description="A key has one. The demo's keyless caller has all.")
    demo: bool


class Sample(BaseModel):
    """An invented application."""

    name: str
    story: str
    decision_id: str


class Site(BaseModel):
    version: str
    demo: bool
    model: str | None = Field(description="The demo's language model. Another server does not say.")
    samples: list[Sample] = Field(description="Empty, but in the demo.")


class Health(BaseModel):
    status: Literal["ok"]
