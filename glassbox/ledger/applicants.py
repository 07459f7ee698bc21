"""An applicant's link, and all that it shows. INVARIANT: a view is built up key by key, never cut down."""

import hmac
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from glassbox.domain.errors import Problem
from glassbox.domain.findings import Outcome
from glassbox.ledger import decisions, letters, lifecycle, policies, queue
from glassbox.ledger.chain import Json, Kind, timestamp
from glassbox.ledger.discretion import Discretion
from glassbox.ledger.errors import Conflict, NotFound, Purged, Refused
from glassbox.ledger.loan_file import LoanFile, Review
from glassbox.ledger.store import Ledger, new_id
from glassbox.notices.lender import Lender
from glassbox.notices.letter import Letter
from glassbox.policies.glossary import fact_unit, rule_unit
from glassbox.policies.model import Policy
from glassbox.policies.table_layout import behind_the_rate, keys_of

DEFAULT_DAYS = 30
MAX_DAYS = 90

_TOKEN = re.compile(r"(lnk_[0-9a-f]{24})\.(dec_[0-9a-f]{24})\.(\d{1,2})\.(\d{1,12})\.[0-9a-f]{64}", re.ASCII)


class Visit(NamedTuple):
    """Someone who holds a good link. `applicant` is their index in the application."""

    link_id: str
    file: LoanFile
    applicant: int

    @property
    def actor(self) -> str:
        return f"applicant {self.applicant + 1}"


def issue_link(ledger: Ledger, decision_id: str, applicant: int, days: int, actor: str) -> Json:
    """Return a token, which is stored nowhere, and when it expires."""
    decisions.check_applicant(ledger, decision_id, applicant)
    if not 1 <= days <= MAX_DAYS:
        raise Refused(Problem("days", f"must be from 1 to {MAX_DAYS}"))
    with ledger.amending(decision_id, actor) as amendment:
        if amendment.file.shadow_outcome is not None:
            raise Conflict(
                Problem("decision", "was made in shadow mode, so it is not the applicant's answer")
            )
        link_id, expires = new_id("lnk"), (amendment.writer.now + timedelta(days=days)).replace(microsecond=0)
        amendment.add(
            Kind.LINK_ISSUED, {"id": link_id, "applicant": applicant, "expires_at": timestamp(expires)}
        )
    claims = f"{link_id}.{decision_id}.{applicant}.{int(expires.timestamp())}"
    return {"token": f"{claims}.{ledger.secret.mac('link', claims)}", "expires_at": timestamp(expires)}


def revoke_links(ledger: Ledger, decision_id: str, actor: str) -> None:
    with ledger.amending(decision_id, actor) as amendment:
        if amendment.file.links:
            amendment.add(Kind.LINKS_REVOKED, {})


def visit(ledger: Ledger, token: str) -> Visit | None:
    """Return None for a token that is forged, expired or revoked."""
    claims, _, mac = token.rpartition(".")
    if not (parts := _TOKEN.fullmatch(token)) or not hmac.compare_digest(
        mac, ledger.secret.mac("link", claims)
    ):
        return None
    if ledger.clock().timestamp() >= int(parts[4]):
        return None
    try:
        file = ledger.file(parts[2])
    except (NotFound, Purged):
        return None
    return Visit(parts[1], file, int(parts[3])) if parts[1] in file.links else None


def view(ledger: Ledger, visitor: Visit, rule_out: Iterable[str] = (), lender: Lender | None = None) -> Json:
    file, levers = visitor.file, list(rule_out)
    decision, standing, policy = file.decision, file.standing, policies.of_decision(ledger, file.decision)
    everyones = queue.facts_of(ledger, file, None)
    discretion = Discretion(policy, everyones, visitor.applicant)
    recourse: Json = {"gaps": [], "plans": [], "blockers": []}
    if _plans_stand(file):
        recourse = (decisions.recheck(ledger, file, rule_out=levers) if levers else decision)["recourse"]
    denied = standing["outcome"] == Outcome.DENY
    since, open_until = file.standing_since, lifecycle.offer_open_until(file)
    if file.closed or file.superseded_by or (open_until and open_until < ledger.clock().date()):
        open_until = None
    return {
        **{key: decision[key] for key in ("application_id", "received")},
        "policy": {key: decision["policy"][key] for key in ("name", "version")},
        "outcome": standing["outcome"],
        "terms": standing["terms"],
        "decided_by": "person" if file.ruling else "rules",
        "superseded": file.superseded_by is not None,
        "status": lifecycle.status(file),
        "counteroffer_accepted": since is not None and since.kind == Kind.COUNTEROFFER_ACCEPTED,
        "has_letter": _has_letter(ledger, visitor, lender),
        "explanation": None if since else discretion.explanation(decision),
        "reasons": [discretion.reason(reason) for reason in standing["reasons"] if denied],
        "missing": [item["text"] for item in decision["missing"] if not (since or file.closed)],
        "conditions": [
            item["text"] for item in lifecycle.open_conditions(file) if not (denied or file.closed)
        ],
        "counteroffer": _offer(file.offer) if open_until else None,
        "offer_open_until": open_until and open_until.isoformat(),
        "rate_rows": [] if since else _rate_rows(policy, decision, discretion),
        "gaps": [gap["text"] for gap in recourse["gaps"] if gap["rule"] not in discretion.rules],
        "blockers": [blocker["text"] for blocker in recourse["blockers"]],
        "plans": [
            {"steps": discretion.steps(plan), "outcome": plan["outcome"]} for plan in recourse["plans"]
        ],
        "facts": [
            {key: fact[key] for key in ("key", "label", "value")} | {"unit": fact_unit(policy, fact["key"])}
            for fact in everyones
            if fact["applicant"] in (None, visitor.applicant) and not isinstance(fact["value"], list)
        ],
        "requests": [request(each) for each in file.reviews.values() if each.applicant == visitor.applicant],
    }


def request(review: Review) -> Json:
    """Show a dispute or an appeal to the one who made it."""
    return {key: getattr(review, key) for key in ("id", "kind", "fact", "opened_at", "due", "closed_at")}


def own_letter(ledger: Ledger, visitor: Visit, lender: Lender | None) -> Letter:
    """Return the letter that was sent, or else the one that `lender` would send."""
    _, file, applicant = visitor
    if not lifecycle.has_consented(file, applicant):
        message = "can be shown here only once you have agreed to electronic notices"
        raise Conflict(Problem("notice", message, "tell your lender, or ask for it on paper"))
    if not file.superseded_by:
        if sent := letters.sent_letter(ledger, file, applicant):
            return sent
        # Notice was given and no letter kept, so the lender sent its own, which ours must not pass for.
        told = any(applicant in notice.body["applicants"] for notice in lifecycle.notices_sent(file))
        if lender and (lender.sample or not told):
            # The reason is for staff: it may name the lender's profile.
            with suppress(Conflict):
                return letters.letter(ledger, file, lender, applicant)
    raise Conflict(Problem("notice", "is not available here", "ask your lender"))


def recheck(ledger: Ledger, visitor: Visit, number: int, rule_out: Iterable[str] = ()) -> Json:
    """Only a plan may be tried: a no can owe the applicant a notice (Regulation B comment 2(f)-3)."""
    file = visitor.file
    if not _plans_stand(file):
        raise Conflict(Problem("plan", "this decision has been replaced, so its plans no longer apply"))
    plan = decisions.plan(ledger, file, number, rule_out)
    after = decisions.recheck(ledger, file, plan["patch"])
    policy = policies.of_decision(ledger, after)
    discretion = Discretion(policy, queue.facts_of(ledger, file, None), visitor.applicant)
    now = {result["rule"]: result for result in after["review"]["rules"]}
    cleared = [
        discretion.reason(reason)
        | {"result": now[reason["rule"]]["result"], "unit": rule_unit(policy, reason["rule"])}
        | {"value_after": None if reason["rule"] in discretion.rules else now[reason["rule"]]["value"]}
        for reason in file.decision["reasons"]
    ]
    sides = {"before": file.decision, "after": after}
    return {
        "hypothetical": True,
        "steps": discretion.steps(plan),
        **{side: {key: decision[key] for key in ("outcome", "terms")} for side, decision in sides.items()},
        "reasons": cleared,
        "missing": [item["text"] for item in after["missing"]],
    }


def _has_letter(ledger: Ledger, visitor: Visit, lender: Lender | None) -> bool:
    try:
        own_letter(ledger, visitor, lender)
    except Conflict:
        return False
    return True


def _plans_stand(file: LoanFile) -> bool:
    return file.standing_since is None and file.superseded_by is None


def _offer(offer: Json | None) -> Json | None:
    if offer is None:
        return None
    conditions = [item["text"] for item in offer["conditions"]]
    return {key: offer[key] for key in ("terms", "valid_days", "text")} | {"conditions": conditions}


def _rate_rows(policy: Policy, decision: Json, discretion: Discretion) -> list[Json]:
    return [
        {
            "label": policy.values[name].label,
            "cells": [key | {"cell": row["cells"][key["name"]]} for key in keys_of(policy, name)],
        }
        for name, row in decision["review"].get("table_rows", {}).items()
        if name in behind_the_rate(policy) and discretion.shows_row(name)
    ]
