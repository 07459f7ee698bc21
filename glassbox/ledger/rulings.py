"""A person's decision on a loan file: an override, or the answer to a review, and its second approval."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from glassbox.domain.application import Application
from glassbox.domain.errors import Problem
from glassbox.domain.findings import Outcome, Terms
from glassbox.engine import rulings
from glassbox.engine.rulings import NewTerms
from glassbox.ledger import decisions, policies
from glassbox.ledger.chain import Json, Kind
from glassbox.ledger.errors import Conflict, Refused
from glassbox.ledger.loan_file import LoanFile, ReviewKind, RulingState
from glassbox.ledger.store import Amendment, Ledger, new_id, not_found
from glassbox.policies.loading import load_taxonomy
from glassbox.policies.model import Direction, Policy

UNCHANGED = "unchanged"
MAX_REASON = 2_000


class Choice(NamedTuple):
    """`outcome` is `approve`, `deny` or `unchanged`. `own_reasons` maps a reason code to its evidence."""

    outcome: str
    reason: str
    reason_codes: Sequence[str] = ()
    own_reasons: Mapping[str, str] | None = None
    terms: NewTerms | None = None


def override(ledger: Ledger, decision_id: str, choice: Choice, actor: str) -> LoanFile:
    basis = basis_of(ledger, ledger.file(decision_id))
    with ledger.amending(decision_id, actor) as amendment:
        if not rule(amendment, basis, choice, review_id=None):
            raise Refused(Problem("outcome", "changes neither the outcome nor the terms"))
    return amendment.file


def second(
    ledger: Ledger, decision_id: str, ruling_id: str, actor: str, reason: str, *, agree: bool
) -> LoanFile:
    """Confirm or reject a ruling that awaits a second approver. Its author may only withdraw it."""
    with ledger.amending(decision_id, actor) as amendment:
        if (ruling := amendment.file.rulings.get(ruling_id)) is None:
            raise not_found("ruling")
        if ruling.state != RulingState.PENDING:
            raise Conflict(Problem("ruling", f"is already {ruling.state}"))
        if agree and same_person(ruling.officer, actor):
            raise Conflict(Problem("ruling", "needs a second person, and this key's holder made it"))
        kind = Kind.RULING_CONFIRMED if agree else Kind.RULING_REJECTED
        amendment.add(kind, {"id": ruling_id, "reason": checked_reason(reason)})
    return amendment.file


def basis_of(ledger: Ledger, file: LoanFile) -> tuple[Application, Policy]:
    """Neither ever changes, so both are read before the writer's turn begins."""
    return decisions.application_of(ledger, file), policies.of_decision(ledger, file.decision)


def rule(
    amendment: Amendment, basis: tuple[Application, Policy], choice: Choice, review_id: str | None
) -> bool:
    """Record a ruling. Return false, and record nothing, if it leaves the decision as it stands."""
    (application, policy), file = basis, amendment.file
    reason, standing = checked_reason(choice.reason), file.standing
    if choice.outcome != Outcome.APPROVE and any(part is not None for part in choice.terms or ()):
        raise Refused(Problem("terms", "go only with an approval"))
    if choice.outcome != Outcome.DENY and (choice.reason_codes or choice.own_reasons):
        raise Refused(Problem("reason_codes", "go only with a denial"))
    if choice.outcome == UNCHANGED:
        return False
    _check_open_to_rulings(file, review_id)
    if choice.outcome == Outcome.APPROVE:
        grounds = rulings.approval(application, policy, _terms(file, basis, choice.terms or NewTerms()))
    else:
        found = {
            code: checked_reason(words, "own_reasons") for code, words in (choice.own_reasons or {}).items()
        }
        grounds = rulings.denial(application, policy, choice.reason_codes, found)
    new_terms = choice.outcome == Outcome.APPROVE and any(
        grounds.terms[part] != standing["terms"][part] for part in Terms._fields
    )
    if choice.outcome == standing["outcome"] and not new_terms:
        if {given["code"] for given in grounds.reasons} != {given["code"] for given in standing["reasons"]}:
            fix = f"to uphold it, resolve its review as `{UNCHANGED}`"
            raise Refused(Problem("reason_codes", "differ from those of the denial that stands", fix))
        return False
    direction = _direction(standing["outcome"], choice.outcome)
    asks = policy.second_approver & {direction, *([Direction.TERMS] if new_terms else [])}
    state = RulingState.PENDING if asks else RulingState.APPLIED
    ruling = {
        "id": new_id("rul"),
        "review_id": review_id,
        "outcome": choice.outcome,
        "direction": direction.value,
    }
    amendment.add(Kind.RULED, ruling | grounds._asdict() | {"reason": reason, "state": state.value})
    return True


def required_reason(text: str, place: str = "reason") -> str:
    reason = text.strip()
    if not any(map(str.isalnum, reason)) or len(reason) > MAX_REASON:
        raise Refused(Problem(place, f"is required, in up to {MAX_REASON:,} characters"))
    return reason


def checked_reason(text: str, place: str = "reason") -> str:
    """A ruling's reason is stored in the open and read by other staff, so it may name no prohibited basis."""
    if load_taxonomy().prohibited_word(reason := required_reason(text, place)):
        fix = "give the grounds in terms of credit alone; for a benefit or a pension, write `income`"
        raise Refused(Problem(place, "names a prohibited basis, which may play no part in a decision", fix))
    return reason


def same_person(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _check_open_to_rulings(file: LoanFile, review_id: str | None) -> None:
    if file.shadow_outcome is not None:
        fix = f"resolve its review as `{UNCHANGED}`, with what you found as the reason"
        raise Conflict(Problem("decision", "was made in shadow mode, and binds no one", fix))
    if file.superseded_by:
        raise Conflict(Problem("decision", f"is superseded by `{file.superseded_by}`"))
    if file.closed:
        raise Conflict(Problem("decision", f"is closed, as `{file.closed.kind}`", "submit a new application"))
    if file.pending:
        raise Conflict(
            Problem("decision", f"has a ruling, `{file.pending.id}`, that awaits a second approver")
        )
    if referral := next((r for r in file.open_reviews(ReviewKind.REFERRAL) if r.id != review_id), None):
        raise Conflict(Problem("decision", "is referred", f"resolve the review `{referral.id}`"))


def _terms(file: LoanFile, basis: tuple[Application, Policy], asked: NewTerms) -> NewTerms:
    """Build on the terms that were last approved or accepted. A rate is kept only if a person set it."""
    if file.standing_since is None or file.standing["outcome"] != Outcome.APPROVE:
        return asked
    last: Json = file.standing["terms"]
    amount, months, rate = Decimal(last["amount"]), last["term_months"], last["annual_rate"]
    by_hand = rate != rulings.policy_rate(*basis, amount, months)
    kept = NewTerms(amount, months, Decimal(rate) if by_hand else None)
    return kept._replace(**{name: part for name, part in asked._asdict().items() if part is not None})


def _direction(before: str, after: str) -> Direction:
    if before == Outcome.REFER:
        return Direction.REFERRAL
    if after == Outcome.DENY:
        return Direction.TO_DENY
    return Direction.TERMS if before == Outcome.APPROVE else Direction.TO_APPROVE
