"""The two tables that govern a graph: what each edge may join, and what each role may follow."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

ROOT = "application"

# None is unknown. A list's value is the keys of its items: `("debts[0]", "debts[1]")`.
FactValue: TypeAlias = Decimal | bool | str | date | tuple[Any, ...] | None
Facts: TypeAlias = Mapping[str, FactValue]


class NodeType(StrEnum):
    APPLICATION = "application"
    DOCUMENT = "document"
    QUOTE = "quote"
    FACT = "fact"
    VALUE = "value"
    ASSESSMENT = "assessment"
    DRAFT = "draft"
    VERDICT = "verdict"
    REVIEW = "review"
    ALERT = "alert"
    DECISION = "decision"
    PLAN = "plan"
    STEP = "step"
    COUNTEROFFER = "counteroffer"
    EXPLANATION = "explanation"


class EdgeType(StrEnum):
    DERIVED_FROM = "derived_from"
    PROXY_FROM = "proxy_from"
    RESTRICTED_FROM = "restricted_from"
    CITES = "cites"
    SUPPORTS = "supports"
    DRAFTS = "drafts"
    REVIEWS = "reviews"
    VETOES = "vetoes"
    FINALIZES = "finalizes"
    ADVISES = "advises"
    STEP_OF = "step_of"
    TARGETS_FACT = "targets_fact"
    EXTRACTED_FROM = "extracted_from"
    EXPLAINS = "explains"


class FactClass(StrEnum):
    PERMISSIBLE = "PERMISSIBLE"
    PROXY_RISK = "PROXY_RISK"
    PROHIBITED_BASIS = "PROHIBITED_BASIS"
    # Free text and unknown keys: no basis in themselves, but they could hold one.
    RESTRICTED = "RESTRICTED"


class Role(StrEnum):
    ANALYST = "analyst"
    ADJUDICATOR = "adjudicator"
    BLIND_REVIEWER = "blind_reviewer"
    REVIEWER = "reviewer"
    RECOURSE = "recourse"
    NARRATOR = "narrator"
    LENDER = "lender"
    UNDERWRITER = "underwriter"
    APPLICANT = "applicant"
    COMPLIANCE = "compliance"


class Fact(NamedTuple):
    """One thing that is known, or known to be lacking.

    `path` is the JSON Pointer of its source in the application. `owner` is the index of the applicant
    whom it is about, or None if it is about the application as a whole.
    """

    key: str
    value: FactValue
    fact_class: FactClass
    label: str
    path: str
    owner: int | None = None


class Access(NamedTuple):
    """The edges that a role may follow from the application, and the agents' records that it may read.

    With `quotes` it may read what documents say, except where they show a fact that it may not.
    """

    follows: frozenset[EdgeType]
    reads: frozenset[NodeType] = frozenset()
    quotes: bool = False


EDGE_TO_CLASS = {
    FactClass.PERMISSIBLE: EdgeType.DERIVED_FROM,
    FactClass.PROXY_RISK: EdgeType.PROXY_FROM,
    FactClass.PROHIBITED_BASIS: EdgeType.RESTRICTED_FROM,
    FactClass.RESTRICTED: EdgeType.RESTRICTED_FROM,
}

_N = NodeType
_JOINS = {
    EdgeType.DERIVED_FROM: ([_N.APPLICATION], [_N.FACT]),
    EdgeType.PROXY_FROM: ([_N.APPLICATION], [_N.FACT]),
    EdgeType.RESTRICTED_FROM: ([_N.APPLICATION], [_N.FACT, _N.DOCUMENT, _N.QUOTE, _N.ALERT]),
    EdgeType.CITES: ([_N.VALUE, _N.ASSESSMENT, _N.DRAFT, _N.VERDICT, _N.ALERT], [_N.FACT, _N.VALUE]),
    EdgeType.SUPPORTS: ([_N.ASSESSMENT], [_N.DRAFT]),
    EdgeType.DRAFTS: ([_N.DRAFT], [_N.APPLICATION]),
    EdgeType.REVIEWS: ([_N.REVIEW], [_N.DRAFT, _N.VERDICT]),
    EdgeType.VETOES: ([_N.REVIEW], [_N.DRAFT]),
    EdgeType.FINALIZES: ([_N.VERDICT], [_N.DECISION]),
    EdgeType.ADVISES: ([_N.PLAN, _N.COUNTEROFFER], [_N.DECISION]),
    EdgeType.STEP_OF: ([_N.STEP], [_N.PLAN]),
    EdgeType.TARGETS_FACT: ([_N.STEP], [_N.FACT]),
    EdgeType.EXTRACTED_FROM: ([_N.FACT, _N.QUOTE], [_N.QUOTE, _N.DOCUMENT]),
    EdgeType.EXPLAINS: ([_N.EXPLANATION], [_N.DECISION]),
}
SCHEMA: Mapping[tuple[NodeType | None, EdgeType], frozenset[NodeType]] = {
    (source, edge): frozenset(targets) for edge, (sources, targets) in _JOINS.items() for source in sources
}

# These types hang from the application, so that only the edge to each decides who sees it.
_GUARDED = frozenset({_N.FACT, _N.DOCUMENT, _N.QUOTE, _N.ALERT})

_PERMISSIBLE = frozenset({EdgeType.DERIVED_FROM})
_UNRESTRICTED = _PERMISSIBLE | {EdgeType.PROXY_FROM}
_EVERYTHING = _UNRESTRICTED | {EdgeType.RESTRICTED_FROM}
_EVERY_RECORD = frozenset(NodeType) - _GUARDED - {_N.APPLICATION}

ACCESS = {
    Role.ANALYST: Access(_UNRESTRICTED),
    Role.ADJUDICATOR: Access(_UNRESTRICTED, frozenset({_N.ASSESSMENT})),
    Role.BLIND_REVIEWER: Access(_PERMISSIBLE),
    Role.REVIEWER: Access(_EVERYTHING, _EVERY_RECORD),
    Role.RECOURSE: Access(_PERMISSIBLE, frozenset({_N.DECISION})),
    Role.NARRATOR: Access(_PERMISSIBLE),
    Role.LENDER: Access(_UNRESTRICTED, _EVERY_RECORD),
    Role.UNDERWRITER: Access(_UNRESTRICTED, _EVERY_RECORD, quotes=True),
    Role.APPLICANT: Access(_UNRESTRICTED, frozenset({_N.DECISION, _N.PLAN, _N.STEP, _N.COUNTEROFFER})),
    Role.COMPLIANCE: Access(_EVERYTHING, _EVERY_RECORD),
}

# A node rests on the targets of these edges, and on the sources of those.
RESTS_ON_TARGET = frozenset(
    {EdgeType.CITES, EdgeType.REVIEWS, EdgeType.ADVISES, EdgeType.TARGETS_FACT, EdgeType.EXPLAINS}
    | {EdgeType.EXTRACTED_FROM}
)
RESTS_ON_SOURCE = frozenset({EdgeType.SUPPORTS, EdgeType.FINALIZES, EdgeType.STEP_OF})


@lru_cache(maxsize=4096)
def fact_node(key: str) -> str:
    return f"fact:{key}"
