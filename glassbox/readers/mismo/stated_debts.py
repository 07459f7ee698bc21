"""Finding each of a report's accounts among the debts that were stated, so that none counts twice."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from glassbox.domain.application import Application, Debt, total
from glassbox.domain.money import dollars
from glassbox.domain.readings import Doubt, Reading
from glassbox.readers.mismo.credit_report import CreditReport
from glassbox.readers.mismo.same_debt import (
    Sureness,
    are_close,
    clues,
    distance,
    is_a_sum,
    may_overlap,
    parts_of,
    sureness_of,
)
from glassbox.readers.mismo.tradelines import Owed
from glassbox.readers.mismo.values import added, known, reading


def stated(value: object) -> Reading:
    return reading(value, "As stated in the application")


class StatedDebts:
    """`items` is the application's list of debts, as plain data. `take` adds to it."""

    def __init__(self, application: Application, items: list[dict[str, Any]]) -> None:
        self._application, self._debts = application, application.debts or []
        self.items = items
        self.readings: dict[str, Reading] = {}
        self.doubts: list[Doubt] = []

    def take(self, report: CreditReport, whose: Mapping[str, int]) -> None:
        everyone = len(report.people) == 1
        owners = {
            account: {index for key, index in whose.items() if everyone or account.liable & {key, ""}}
            for account in report.debts
            if account.liable
        }
        unlisted = [account for account in owners if owners[account]]
        unmatched = set(range(len(self._debts)))
        reported_clues = {account: clues(account.name) for account in unlisted}

        def open_to(index: int) -> list[Owed]:
            owner = self._application.owner_of(index)
            return [account for account in unlisted if account.joint or owner in (None, *owners[account])]

        def namesakes(index: int) -> list[Owed]:
            ours = clues(self._debts[index].name)
            return [account for account in open_to(index) if not ours.isdisjoint(reported_clues[account])]

        def match(index: int, accounts: list[Owed], sureness: Sureness) -> None:
            unmatched.remove(index)
            self._reconcile(index, _as_one(accounts, self._debts[index]), sureness)
            for account in accounts:
                unlisted.remove(account)
                if self._application.owner_of(index) not in (None, *owners[account]):
                    self.items[index]["owner"] = "joint"

        def match_singly(least: Sureness, candidates: Callable[[int], list[Owed]]) -> None:
            """Match the surest pairs first, and of those the nearest."""
            fits = [
                (sureness, distance(self._debts[index], account), index, account)
                for index in sorted(unmatched)
                for account in candidates(index)
                if (sureness := sureness_of(self._debts[index], account)) >= least
            ]
            for sureness, _, index, account in sorted(fits, key=lambda fit: (-fit[0], fit[1])):
                if index in unmatched and account in unlisted:
                    match(index, [account], sureness)

        # A table's row, or a short form, gives all of the monthly debts as one sum.
        if len(self._debts) == 1 and is_a_sum(self._debts[0]):
            self._reconcile_sum(unlisted)
            return
        # Names settle most debts, and only the rest are then set against every account.
        match_singly(Sureness.BY_BOTH, namesakes)
        match_singly(Sureness.BY_FIGURES, open_to)
        for index in sorted(unmatched):
            if parts := parts_of(self._debts[index], open_to(index)):
                match(index, parts, Sureness.BY_FIGURES)
        match_singly(Sureness.PERHAPS, open_to)
        for index in sorted(unmatched):
            self._doubt_overlap(index, open_to(index))
        for account in unlisted:
            self._add(account, owners[account])

    def _doubt_overlap(self, index: int, accounts: list[Owed]) -> None:
        """Both count, but a person is told, where a debt that matched nothing may be on the report."""
        debt = self._debts[index]
        if (ours := debt.monthly_payment) and (like := [a for a in accounts if may_overlap(debt, a)]):
            said = reading(total(account.payment for account in like), _quote(like))
            self._conflict(f"/debts/{index}/monthly_payment", "A payment that may count twice", ours, said)

    def _add(self, account: Owed, owners: set[int]) -> None:
        self.items.append({"owner": min(owners) if len(owners) == 1 else "joint"})
        self._fill(len(self.items) - 1, account, _facts(account))

    def _fill(self, index: int, account: Owed, facts: Mapping[str, Any]) -> None:
        self.items[index] |= facts
        self.readings |= {f"/debts/{index}/{name}": reading(facts[name], account.quote) for name in facts}

    def _reconcile(self, index: int, account: Owed, sureness: Sureness) -> None:
        debt, reported = self._debts[index], _facts(account)
        taken = {name: value for name, value in reported.items() if getattr(debt, name) in (None, value)}
        if (account.payment or 0) > (debt.monthly_payment or 0):
            taken["monthly_payment"] = account.payment
        # A loan is dropped from the ratios when few payments are left, so the longer count stands.
        if (account.payments_left or 0) > (debt.payments_left or 0):
            taken["payments_left"] = account.payments_left
        if debt.paid_by_loan and debt.balance is None:
            taken.pop("balance", None)  # A payoff is the creditor's to quote.
        self._fill(index, account, taken)
        for name in ("monthly_payment", "balance"):
            ours, theirs = getattr(debt, name), reported.get(name)
            unsure = sureness is Sureness.PERHAPS and name == "monthly_payment"
            if ours is not None and theirs is not None and (unsure or not are_close(name, ours, theirs)):
                what = f"The {name.replace('_', ' ')} of what {'may be' if unsure else 'is'} one debt"
                self._conflict(f"/debts/{index}/{name}", what, ours, reading(theirs, account.quote))

    def _reconcile_sum(self, accounts: list[Owed]) -> None:
        ours, theirs = self._debts[0].monthly_payment, total(account.payment for account in accounts)
        said, place = reading(theirs, _quote(accounts)), "/debts/0/monthly_payment"
        if any(account.payment is None for account in accounts):
            self.doubts.append(Doubt(place, "The credit report has a debt with no monthly payment", (said,)))
        if ours is None or theirs > ours:
            self.items[0]["monthly_payment"], self.readings[place] = theirs, said
            if ours is not None and not are_close("monthly_payment", ours, theirs):
                self._conflict(place, "The sum of the monthly debts", ours, said)

    def _conflict(self, place: str, what: str, ours: Decimal, said: Reading) -> None:
        assert isinstance(said.value, Decimal)
        text = f"{what} is {dollars(ours)} on the application and {dollars(said.value)} on the report"
        self.doubts.append(Doubt(place, text, (stated(ours), said)))


def _facts(account: Owed) -> dict[str, Any]:
    figures = {"monthly_payment": account.payment, "balance": account.balance}
    return known(
        {"name": account.name, "kind": account.kind, **figures, "payments_left": account.payments_left}
    )


def _quote(accounts: list[Owed]) -> str:
    return "; ".join(account.quote for account in accounts)[:500]


def _as_one(accounts: list[Owed], debt: Debt) -> Owed:
    if len(accounts) == 1:
        return accounts[0]
    return replace(
        accounts[0],
        name=None,
        kind=debt.kind or "other",
        payment=total(account.payment for account in accounts),
        balance=None if is_a_sum(debt) else added(account.balance for account in accounts),
        payments_left=None,
        quote=_quote(accounts),
    )
