"""The ledger as a book: each application once, with the outcome that stands."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal, InvalidOperation
from typing import Any

import polars as pl

from glassbox.domain.application import Application
from glassbox.domain.errors import Problem, UsageError
from glassbox.engine.pipeline import open_file
from glassbox.graph.schema import Role
from glassbox.ledger import policies
from glassbox.ledger.chain import Json
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger
from glassbox.policies.model import Policy
from glassbox.policies.syntax import Type
from glassbox.portfolio import stored
from glassbox.portfolio.fairness.book import AND, Book, Layout, Match
from glassbox.portfolio.fairness.files import with_ages
from glassbox.portfolio.sources import LINE, Frame

_EVENTS = ("override", "override_to_approve", "override_to_deny", "referral_approved", "veto")
_WORSE_IF_HIGHER = {"<": True, "<=": True, ">": False, ">=": False}


def ledger_book(ledger: Ledger, actor: str, start: date | None, end: date | None, *, shadow: bool) -> Book:
    """Shadow decisions bound no one, so they are screened apart. Only the files screened are unsealed."""
    listed = stored.listed(ledger, start, end)
    wanted = [row for row in listed if row["shadow"] == shadow]
    if not wanted:
        fix = (
            f"{'leave out' if shadow else 'add'} --shadow to screen the {len(listed):,} others"
            if listed
            else ""
        )
        message = (
            f"holds no {'shadow' if shadow else 'binding'} decision{' in those dates' * bool(start or end)}"
        )
        raise UsageError(Problem("ledger", message, fix))
    used: dict[str, Policy] = {}
    cells = pl.concat(_frames(ledger, stored.pages(ledger, wanted, actor), used), how="diagonal")
    cells = with_ages(cells).with_row_index(LINE, 1)
    held = [column.name for column in cells if column.count()]
    matches = {match: None for policy in used.values() for match in _matches(policy) if match.factor in held}
    results = [f"{rule.id}_result" for policy in used.values() for rule in policy.rules if rule.reason]
    usual = Layout(
        outcome="outcome",
        approved=("approve",),
        denied=("deny",),
        groups=tuple(name for name in ("race", "ethnicity", "sex", "age", "age_62") if name in held),
        controls=tuple(
            name for name in dict.fromkeys((*results, *(m.shown for m in matches))) if name in held
        ),
        banded=True,
        prices=tuple(name for name in ("annual_rate_percent",) if name in held),
        events=tuple(name for name in _EVENTS if name in held),
        facts=tuple(sorted({name for policy in used.values() for name in policy.facts_named} & {*held})),
        matches=tuple(matches),
        product=("policy",),
        id="id",
        reason="reasons",
        period="received",
        officer="officer",
    )
    return Book(
        name="the ledger's shadow decisions" if shadow else "the ledger",
        kind="ledger",
        columns=(*held, *(name for name in ("reasons", "officer") if name not in held)),
        frames=[Frame(cells)],
        usual=usual,
        notes=(
            "Each application counts once, as last corrected, with the outcome that stands after any "
            "ruling. Its group is the primary applicant's. Each read of demographics was logged.",
        ),
        left_out={"binding decision" if shadow else "shadow decision": len(listed) - len(wanted)},
        taxonomy=[*used.values()][-1].taxonomy.with_facts(
            f for p in used.values() for f in p.own_facts.values()
        ),
    )


def _frames(
    ledger: Ledger, pages: Iterable[list[stored.Stored]], used: dict[str, Policy]
) -> Iterator[pl.DataFrame]:
    for page in pages:
        rows = []
        for file, application in page:
            assert application is not None
            if (digest := file.decision["policy"]["digest"]) not in used:
                used[digest] = policies.of_decision(ledger, file.decision)
            policy = used[digest]
            row = stored.demographics(application) | _figures(file.decision, policy)
            rows.append(row | _facts(application, policy, file.decision["received"]) | _outcome(file))
        names = dict.fromkeys(name for row in rows for name in row)
        yield pl.DataFrame(
            [pl.Series(name, [_text(row.get(name)) for row in rows], pl.String) for name in names]
        )


def _outcome(file: LoanFile) -> Json:
    """An event is None where it could not have happened, so that a rate's base is those at risk of it."""
    decision, standing, ruling = file.decision, file.standing, file.ruling
    automatic, ruled = decision["outcome"], ruling and ruling.outcome
    rate = standing["terms"].get("annual_rate")
    return {
        "id": file.id,
        "received": decision["received"],
        "policy": decision["policy"]["name"],
        "outcome": standing["outcome"],
        "reasons": AND.join(reason.get("rule") or reason["code"] for reason in standing["reasons"]),
        "annual_rate_percent": None if rate is None else Decimal(rate) * 100,
        "officer": ruling and ruling.officer,
        "override": None if automatic == "refer" else ruling is not None,
        "override_to_approve": ruled == "approve" if automatic == "deny" else None,
        "override_to_deny": ruled == "deny" if automatic == "approve" else None,
        "referral_approved": ruled == "approve" if automatic == "refer" and ruling else None,
        "veto": decision["review"]["finding"] == "vetoed",
    }


def _figures(decision: Json, policy: Policy) -> Json:
    """The policy's values, and each rule's figure. Its distance from the limit compares across versions."""
    figures = dict(decision["review"]["values"])
    for result in decision["review"].get("rules", ()):
        figures[f"{result['rule']}_result"] = result["result"]
        if result["value"] is not None and result["limit"] is not None:
            try:
                figures[f"{result['rule']}_margin"] = Decimal(result["value"]) - Decimal(result["limit"])
            except InvalidOperation:
                continue
            figures[f"{result['rule']}_figure"] = result["value"]
    return figures


def _matches(policy: Policy) -> Iterator[Match]:
    for rule in policy.rules:
        if rule.reason and rule.threshold and rule.threshold.operator in _WORSE_IF_HIGHER:
            yield Match(
                rule.id, f"{rule.id}_margin", _WORSE_IF_HIGHER[rule.threshold.operator], f"{rule.id}_figure"
            )


def _facts(application: Json, policy: Policy, received: str) -> Json:
    """One value for each fact that the policy reads. Of a list, the total if money, or else the first."""
    graph, _ = open_file(Application.parse(application), policy, date.fromisoformat(received))
    found: dict[str, Any] = {}
    for key, value in graph.view(Role.ANALYST).values().items():
        fact = policy.taxonomy.type_of(key)
        if fact is None or fact.name not in policy.facts_named or fact.type is Type.LIST:
            continue
        if fact.name not in found:
            found[fact.name] = value
        elif fact.type is Type.MONEY and "." in fact.name:
            found[fact.name] = None if None in (value, found[fact.name]) else found[fact.name] + value
    return found


def _text(value: object) -> str | None:
    return None if value is None else str(value).strip() or None
