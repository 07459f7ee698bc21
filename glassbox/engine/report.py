"""The agents' records as JSON data, in which money and ratios are decimal strings."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from glassbox.agents.phrases import say_comparison, say_terms
from glassbox.domain import findings
from glassbox.domain.fields import write_money
from glassbox.domain.findings import Comparison, Figure, Note, RuleResult, TableRow, Unknown, Verdict
from glassbox.domain.money import Number, Unit, plain, round_half_up, write_against, write_number
from glassbox.domain.narration import Narration, Passage
from glassbox.domain.plans import Counteroffer, Lever, Plan, Recourse, Step
from glassbox.domain.readings import Reading
from glassbox.graph.schema import Fact, NodeType
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import Taxonomy

Json: TypeAlias = dict[str, Any]

_NOT_A_NUMBER = (Unknown, bool, str)


class Heading(NamedTuple):
    """The application node's record."""

    id: str | None
    received: date
    completed: date | None
    taxonomy_version: int


def terms(given: findings.Terms) -> Json:
    amount, rate, months, payment = given
    return {
        "amount": None if amount is None else write_money(amount),
        "annual_rate": None
        if rate is None
        else plain(rate if isinstance(rate, Decimal) else round_half_up(rate, 8)),
        "term_months": months,
        "payment": None if payment is None else write_money(payment),
    }


def disclosed_terms(given: Verdict) -> Json:
    apr, financed = given.disclosure
    return terms(given.terms) | {
        "apr": None if apr is None else f"{apr:f}",
        "amount_financed": None if financed is None else write_money(financed),
    }


def counteroffer(given: Counteroffer) -> Json:
    return {
        "terms": disclosed_terms(given.verdict),
        "conditions": notes(given.verdict.conditions),
        "valid_days": given.valid_days,
        "patch": deepcopy(list(given.patch)),
        "text": f"We can offer you {say_terms(given.verdict.terms)}.",
    }


def reasons(given: Iterable[findings.Reason]) -> list[Json]:
    return [
        {"rule": rule, "code": code, "text": text, **_sides(comparison)}
        | {"detail": say_comparison(comparison) if comparison else None}
        for rule, code, text, comparison in given
    ]


def notes(given: Iterable[Note]) -> list[Json]:
    return [note._asdict() for note in given]


def assessment(given: findings.Assessment) -> Json:
    return {
        "agent": given.agent.value,
        "finding": given.finding.value,
        "values": values(given.figures, given.rules),
        "rules": list(map(_rule, given.rules)),
        "cites": list(given.cites),
        "assumptions": list(given.assumptions),
    }


def verdict(given: Verdict) -> Json:
    return {
        "outcome": given.outcome.value,
        "terms": disclosed_terms(given),
        "reasons": reasons(given.reasons),
        "missing": notes(given.missing),
        "conditions": notes(given.conditions),
        "referrals": notes(given.referrals),
        "waivers": [waiver._asdict() for waiver in given.waivers],
    }


def review(given: findings.Review) -> Json:
    return {
        "finding": given.finding.value,
        "grounds": [ground._asdict() | {"facts": list(ground.facts)} for ground in given.grounds],
        "proxies_read": list(given.proxies_read),
        "values": values(given.final.figures, given.final.rules),
        "rules": list(map(_rule, given.final.rules)),
        "table_rows": {figure.name: _row(figure.row) for figure in given.final.figures if figure.row},
    }


def recourse(given: Recourse) -> Json:
    return {
        "kind": given.kind,
        "gaps": [gap._asdict() for gap in given.gaps],
        "blockers": notes(given.blockers),
        "plans": [
            {
                "steps": list(map(_step, plan.steps)),
                "patch": deepcopy(list(plan.patch)),
                "outcome": _outcome(plan),
            }
            for plan in given.plans
        ],
        "exhaustive": given.exhaustive,
    }


def passage(given: Passage, key: str) -> Json:
    asked = {} if given.model is None else {"model": given.model, "setbacks": list(given.setbacks)}
    return {key: given.text, "author": given.author, **asked}


def transcript(given: Narration, digest: str) -> Json:
    exchanges = [
        exchange._asdict()
        | {"speaker": exchange.speaker.value, "figures": dict(exchange.figures)}
        | {"messages": [{"role": role, "content": content} for role, content in exchange.messages]}
        for exchange in given.exchanges
    ]
    return {"format": 1, "decision": digest, "model": given.model, "exchanges": exchanges}


def values(figures: Iterable[Figure], rules: Iterable[RuleResult] = ()) -> Json:
    """Write named values. One that a rule sets against a limit is never rounded onto or across it."""
    limits: dict[str, list[Number]] = {}
    for result in rules:
        if result.comparison:
            limits.setdefault(result.comparison.label, []).append(result.comparison.limit)
    return {figure.name: _figure(figure, limits.get(figure.label, ())) for figure in figures}


def _figure(figure: Figure, limits: Sequence[Number] = ()) -> str | bool | None:
    value, unit = figure.value, figure.unit
    if isinstance(value, _NOT_A_NUMBER):
        return None if isinstance(value, Unknown) else value
    if limits:
        return max([write_number(value, unit, limit=limit) for limit in limits], key=len)
    return write_number(value, unit)


def reading(given: Reading) -> Json:
    value: object = given.value
    if isinstance(value, Decimal | date):
        value = write_money(value) if isinstance(value, Decimal) else value.isoformat()
    return given._asdict() | {"value": value, "box": given.box and list(given.box)}


def node(node_type: NodeType, record: Any, taxonomy: Taxonomy) -> Json:
    """Describe one node of the graph. Those that an applicant may read hold no one person's figures."""
    match node_type:
        case NodeType.FACT:
            return _fact(record, taxonomy)
        case NodeType.APPLICATION:
            completed = record.completed and record.completed.isoformat()
            return {
                "application_id": record.id,
                "received": record.received.isoformat(),
                "completed": completed,
            }
        case NodeType.DOCUMENT:
            return {"agent": "intake", "path": record}
        case NodeType.QUOTE:
            source = {"document": record.file, "kind": record.kind.value, "field": record.field}
            return {"agent": "intake", **source, **reading(record.reading)}
        case NodeType.VALUE:
            figure = {"name": record.name, "label": record.label, "value": _figure(record)}
            return figure | ({"row": _row(record.row)} if record.row else {})
        case NodeType.ASSESSMENT:
            return assessment(record)
        case NodeType.DRAFT | NodeType.VERDICT:
            return {"agent": "adjudicator" if node_type is NodeType.DRAFT else "reviewer"} | verdict(record)
        case NodeType.REVIEW:
            return {"agent": "reviewer"} | review(record)
        case NodeType.ALERT:
            return {"agent": "reviewer", **record._asdict()}
        case NodeType.DECISION:
            stated = [{"code": reason.code, "text": reason.text} for reason in record.reasons]
            summary = {"outcome": record.outcome.value, "terms": disclosed_terms(record), "reasons": stated}
            return {
                "agent": "reviewer",
                **summary,
                "missing": notes(record.missing),
                "conditions": notes(record.conditions),
            }
        case NodeType.COUNTEROFFER:
            return {"agent": "recourse"} | counteroffer(record)
        case NodeType.PLAN:
            return {"agent": "recourse", "outcome": _outcome(record)}
        case NodeType.STEP:
            return {"agent": "recourse"} | _step(record)
        case NodeType.EXPLANATION:
            return {"text": record}


def _fact(fact: Fact, taxonomy: Taxonomy) -> Json:
    value: object = fact.value
    if isinstance(value, Decimal):
        known = taxonomy.type_of(fact.key)
        value = write_money(value) if known and known.type is Type.MONEY else plain(value)
    elif isinstance(value, date | tuple):
        value = value.isoformat() if isinstance(value, date) else list(value)
    return {
        "agent": "intake",
        "key": fact.key,
        "label": fact.label,
        "value": value,
        "class": str(fact.fact_class),
        "path": fact.path,
        "applicant": fact.owner,
    }


def _row(row: TableRow) -> Json:
    start = row.start and row.start.isoformat()
    return {
        "number": row.number,
        "cells": dict(row.cells),
        "file": row.file,
        "from": start,
        "source": row.source,
    }


def _rule(result: RuleResult) -> Json:
    return {
        "rule": result.rule,
        "result": str(result.status),
        **_sides(result.comparison),
        "reads": list(result.reads),
    }


def _sides(comparison: Comparison | None) -> Json:
    if comparison is None:
        return {"value": None, "limit": None}
    value, limit = write_against(comparison.value, comparison.limit, comparison.unit)
    return {"value": value, "limit": limit}


def _step(step: Step) -> Json:
    unit = Unit.MONTHS if step.action in (Lever.LONGER_TERM, Lever.WAIT) else Unit.MONEY
    amount = None if step.amount is None else write_number(step.amount, unit)
    shortfall = {} if step.shortfall is None else {"shortfall": write_money(step.shortfall)}
    return {"action": str(step.action), "amount": amount, "text": step.text, **shortfall}


def _outcome(plan: Plan) -> str | None:
    return plan.outcome.value if plan.outcome else None
