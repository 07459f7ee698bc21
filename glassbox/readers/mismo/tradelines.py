"""The accounts on a credit report: each once, however many bureaus and borrowers it is listed for."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import product
from typing import NamedTuple

from glassbox.domain.fields import MAX_MONTHS, squeezed
from glassbox.domain.money import ZERO, round_half_up
from glassbox.readers.mismo.tree import Node, account_name, masked
from glassbox.readers.mismo.values import month_number

_NOT_LIABLE = ("AuthorizedUser", "Terminated")
_SETTLED = ("Paid", "Closed", "Transferred", "Refinanced")
_WRITTEN_OFF = ("Collection", "ChargeOff", "CollectionOrChargeOff")
_TAKEN_BACK = ("Repossession", "Foreclosure", "ForeclosureOrRepossession")
_ADVERSE = ("_HIGHEST_ADVERSE_RATING", "_MOST_RECENT_ADVERSE_RATING", "_PRIOR_ADVERSE_RATING")
_ACCOUNT_KINDS = {
    **dict.fromkeys(("Revolving", "CreditLine", "Open"), "revolving"),
    "Installment": "installment",
    "Mortgage": "housing",
}
# What a loan is for says more than how it is repaid.
_LOAN_KINDS = {
    "student": "education|student",
    "lease": "lease",
    "support": "support|alimony",
    "housing": "mortgage|realestate",
}
_DISPUTED = re.compile(r"\bdisput|consumer disagrees", re.IGNORECASE)
_QUOTED = ("_AccountType", "_MonthlyPaymentAmount", "_UnpaidBalanceAmount", "_MonthsRemainingCount")


@dataclass(frozen=True, eq=False)
class Owed:
    """An account that is a debt. INVARIANT: it holds nothing of the XML but its quote."""

    name: str | None
    kind: str
    payment: Decimal | None
    balance: Decimal | None
    payments_left: int | None
    liable: set[str]
    joint: bool
    quote: str


@dataclass(frozen=True, eq=False)
class Tradeline:
    """`listings` are the report's CREDIT_LIABILITY elements for one account, the latest first."""

    listings: tuple[Node, ...]

    @cached_property
    def liable(self) -> set[str]:
        """The ids of the borrowers who owe it. An authorized user does not."""
        owed = (n for n in self.listings if n.text("@_AccountOwnershipType") not in _NOT_LIABLE)
        return {borrower for listing in owed for borrower in ids(listing, "BorrowerID") or {""}}

    @cached_property
    def name(self) -> str | None:
        names = [
            account_name(n.text("_CREDITOR@_Name"), n.text("@_AccountIdentifier")) for n in self.listings
        ]
        return next((name for name in names if name and "..." in name), names[0])

    @cached_property
    def kind(self) -> str:
        latest = self.listings[0]
        kind = _ACCOUNT_KINDS.get(latest.text("@_AccountType") or "", "other")
        purpose = squeezed(latest.text("@CreditLoanType") or "")
        named = next((name for name, words in _LOAN_KINDS.items() if re.search(words, purpose)), kind)
        return kind if latest.text("@_AccountType") in ("Revolving", "CreditLine") else named

    @cached_property
    def payment(self) -> Decimal | None:
        payments = (listing.money("@_MonthlyPaymentAmount") for listing in self.listings)
        return next((payment for payment in payments if payment is not None), None)

    @cached_property
    def balance(self) -> Decimal | None:
        """A card that is in credit owes nothing."""
        balances = (listing.signed("@_UnpaidBalanceAmount") for listing in self.listings)
        return next((round_half_up(max(owed, ZERO)) for owed in balances if owed is not None), None)

    @property
    def opened(self) -> date | None:
        return min(filter(None, (n.day("@_AccountOpenedDate") for n in self.listings)), default=None)

    @property
    def owing(self) -> bool:
        settled = self.listings[0].text("@_AccountStatusType") in _SETTLED
        return not settled if self.balance is None else self.balance > 0

    @property
    def in_collection(self) -> bool:
        latest = self.listings[0]
        return (
            latest.text("_CURRENT_RATING@_Type") in _WRITTEN_OFF
            or (latest.text("@CreditLoanType") or "").startswith("Collection")
            or bool(latest.flag("@IsCollectionIndicator") or latest.flag("@IsChargeoffIndicator"))
        )

    @property
    def is_debt(self) -> bool:
        """A collection is a monthly debt only if it is being paid."""
        return self.owing and (bool(self.payment) or not self.in_collection)

    @property
    def repossessed(self) -> bool:
        ratings = (r for n in self.listings for name in ("_CURRENT_RATING", *_ADVERSE) for r in n.all(name))
        return any(rating.text("@_Type") in _TAKEN_BACK for rating in ratings)

    @property
    def disputed(self) -> bool:
        remarks = (remark.text() or "" for n in self.listings for remark in n.all("CREDIT_COMMENT/_Text"))
        flagged = any(listing.flag("@_ConsumerDisputeIndicator") for listing in self.listings)
        return flagged or any(map(_DISPUTED.search, remarks))

    def owed(self) -> Owed:
        latest = self.listings[0]
        return Owed(
            name=self.name,
            # A housing debt with no balance would pass for rent.
            kind="other" if self.kind == "housing" and not self.balance else self.kind,
            payment=self.payment,
            balance=self.balance,
            payments_left=min(latest.count("@_MonthsRemainingCount") or 0, MAX_MONTHS) or None,
            liable=self.liable,
            joint=any(listing.text("@_AccountOwnershipType") != "Individual" for listing in self.listings),
            quote=f"{self.name or latest.name}: {quoted(latest, *_QUOTED)}",
        )

    def late_payments(self, since: int) -> int | None:
        """Count the late months after month number `since`, or give None if some have no date."""
        months = set().union(*map(_late_months, self.listings))
        for listing in self.listings:
            counted = sum(listing.count(f"_LATE_COUNT@_{days}Days") or 0 for days in (30, 60, 90, 120))
            if counted > len(months) and not _shows_every_month(listing, since):
                return None
        return sum(month > since for month in months)


class _Marks(NamedTuple):
    """What tells one listing's account from another's. `sources` pairs borrowers with bureaus' files."""

    opened: str
    number: str
    creditor: str
    balance: str | None
    sources: set[tuple[str, str]]


def tradelines(response: Node) -> list[Tradeline]:
    groups: list[tuple[_Marks, list[Node]]] = []
    by_month_opened: dict[str, list[tuple[_Marks, list[Node]]]] = {}
    for listing in response.all("CREDIT_LIABILITY"):
        marks = _marks(listing)
        as_old = by_month_opened.setdefault(marks.opened, [])
        # A stacked report follows its merged account with each bureau's own copy.
        stacked = groups[-1:] if listing.text("@CreditTradeReferenceID") == "Secondary" else []
        if group := next(iter(stacked or (g for g in as_old if _is_repeat(marks, g[0]))), None):
            group[0].sources.update(marks.sources)
            group[1].append(listing)
        else:
            groups.append((marks, [listing]))
            as_old.append(groups[-1])
    return [Tradeline(tuple(sorted(listings, key=_reported, reverse=True))) for _, listings in groups]


def ids(node: Node, attribute: str) -> set[str]:
    return set(node.attributes.get(attribute, "").split()[:30])


def quoted(node: Node, *attributes: str) -> str:
    """Quote an element's attributes as they are written."""
    given = [name for name in attributes if node.attributes.get(name)]
    shown = {n: masked(node.attributes[n]) if n in ("_Name", "_Text") else node.attributes[n] for n in given}
    return " ".join(f'{name}="{value}"' for name, value in shown.items())[:500] or node.name


def _reported(listing: Node) -> date:
    return listing.day("@_AccountReportedDate") or date.min


def _marks(listing: Node) -> _Marks:
    given = listing.attributes
    bureaus = {bureau.attributes.get("_SourceType", "") for bureau in listing.all("CREDIT_REPOSITORY")}
    return _Marks(
        opened=given.get("_AccountOpenedDate", "")[:7],
        # Bureaus cut a number short, or mask either end of it.
        number=re.sub(r"[\s-]", "", given.get("_AccountIdentifier", "")).upper().strip("X*#"),
        creditor=squeezed(listing.text("_CREDITOR@_Name") or "")[:4],
        balance=given.get("_UnpaidBalanceAmount"),
        sources=set(product(ids(listing, "BorrowerID") or {""}, ids(listing, "CreditFileID") or bureaus)),
    )


def _is_repeat(one: _Marks, other: _Marks) -> bool:
    """Both were opened in one month. One bureau's file lists an account once, so two in it are two loans."""
    if not one.sources.isdisjoint(other.sources):
        return False
    alike = (one.creditor == other.creditor, one.balance == other.balance)
    short, long = sorted((one.number, other.number), key=len)
    if len(short) < 4:
        return all(alike) and bool(one.sources)
    return short == long or (any(alike) and (long.startswith(short) or long.endswith(short)))


def _pattern(listing: Node) -> dict[int, str]:
    """The pattern has a character for each month, going back from its start date."""
    start = listing.day("_PAYMENT_PATTERN@_StartDate") or listing.day("@_AccountReportedDate")
    data = listing.one("_PAYMENT_PATTERN").attributes.get("_Data", "")[:MAX_MONTHS]
    return {month_number(start) - back: code for back, code in enumerate(data)} if start else {}


def _late_months(listing: Node) -> set[int]:
    pattern = _pattern(listing)
    # Codes 1 to 6 are months behind. 8 and 9, a repossession or a write-off, repeat every month after it.
    months = {month for month, code in pattern.items() if code in "123456"}
    months |= set(sorted(month for month, code in pattern.items() if code in "89")[:1])
    dated = [(rating, rating.day("@_Date")) for name in _ADVERSE for rating in listing.all(name)]
    dated.append((listing.one("_CURRENT_RATING"), listing.day("@_AccountReportedDate")))
    late = (day for rating, day in dated if day and (rating.text("@_Type") or "").startswith("Late"))
    return months | set(map(month_number, late))


def _shows_every_month(listing: Node, since: int) -> bool:
    """Say whether a late payment after `since` would have shown, with its date."""
    ended = listing.day("@_AccountClosedDate") if listing.signed("@_UnpaidBalanceAmount") == 0 else None
    last = listing.day("_MOST_RECENT_ADVERSE_RATING@_Date") or ended or listing.day("@_AccountReportedDate")
    pattern = _pattern(listing)
    return (last is not None and month_number(last) <= since) or min(pattern, default=since + 2) <= since + 1
