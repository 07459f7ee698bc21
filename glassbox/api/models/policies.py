"""Published policies."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from glassbox.api.models.base import Timestamp
from glassbox.api.models.decision import PolicyIdentity, Value
from glassbox.api.models.service import Problem
from glassbox.domain.money import Unit
from glassbox.graph.schema import FactClass


class PolicySummary(PolicyIdentity):
    published_at: Timestamp
    published_by: str


class PolicyList(BaseModel):
    items: list[PolicySummary]
    default: str = Field(description="The policy for an application that names none.")


class PolicyEntry(BaseModel):
    name: str
    sentences: list[str]


class PolicyChapter(BaseModel):
    title: str
    entries: list[PolicyEntry]


class ValueTerm(BaseModel):
    label: str
    unit: Unit
    formula: str


class RuleTerm(BaseModel):
    """`unit` and `operator` are null where the rule is no simple comparison."""

    unit: Unit | None
    operator: Literal["<", "<=", ">", ">=", "==", "!="] | None
    hard: bool


class Glossary(BaseModel):
    """How to show the names and numbers in this version's decisions."""

    facts: dict[str, Unit] = Field(description="Those that are numbers, by their names in the taxonomy.")
    values: dict[str, ValueTerm]
    rules: dict[str, RuleTerm]


class TableKey(BaseModel):
    name: str = Field(description="The expression, as the policy writes it.")
    label: str
    unit: Unit | None = Field(description="Null for a key that is no number.")


class EditionRow(BaseModel):
    number: int
    cells: list[str] = Field(description="One for each key, as the lender wrote it.")
    value: Value = Field(description="Null is not offered.")


class Edition(BaseModel):
    """A table's rows from one date on."""

    start: date | None = Field(alias="from")
    file: str | None
    source: str
    rows: list[EditionRow]


class PolicyTable(BaseModel):
    name: str
    label: str
    unit: Unit
    keys: list[TableKey]
    sets_rate: bool
    editions: list[Edition]


class OwnFact(BaseModel):
    """A fact that the policy adds to the application's format."""

    name: str
    path: str = Field(description="Its place in an application, such as `applicants[].banking.autopay`.")
    type: Literal["money", "ratio", "months", "number", "bool", "text"]
    fact_class: FactClass = Field(alias="class")
    label: str
    why: str
    optional: bool
    choices: list[str]


class Policy(PolicyIdentity):
    description: str
    demographics_basis: Literal["monitoring", "self_test"] | None = Field(
        description="The legal basis on which a form may ask for demographics. With none, it may not ask."
    )
    text: str = Field(description="The YAML, as published.")
    sheets: dict[str, str] = Field(description="The text of each `csv` file that it names.")
    tables: list[PolicyTable]
    own_facts: list[OwnFact]
    reads: list[str] = Field(description="Each place in an application that it may read.")
    chapters: list[PolicyChapter] = Field(description="All that it does, in plain English.")
    glossary: Glossary


class Publication(PolicyIdentity):
    cases_passed: int
    unexercised_rules: list[str]
    unapplied_exceptions: list[str]
    warnings: list[Problem]
