"""What the borrowers of a MISMO 3 file owe and own. INVARIANT: no payment and no asset counts twice."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from glassbox.domain.fields import MAX_MONTHS, squeezed
from glassbox.domain.money import EXACT, ZERO
from glassbox.readers.mismo.borrowers import in_words, residence
from glassbox.readers.mismo.deal import Deal
from glassbox.readers.mismo.tree import account_name
from glassbox.readers.mismo.values import added, known

_DEBT_KINDS = {
    **dict.fromkeys(("Revolving", "Open30DayChargeAccount", "HELOC"), "revolving"),
    **dict.fromkeys(("Alimony", "ChildSupport", "SeparateMaintenanceExpense"), "support"),
    "Installment": "installment",
    "DeferredStudentLoan": "student",
    "LeasePayment": "lease",
    "MortgageLoan": "housing",
}
# In the order in which a plan draws on them.
_ASSET_KINDS = {
    "CheckingAccount": "checking",
    "SavingsAccount": "savings",
    "IndividualDevelopmentAccount": "savings",
    "MoneyMarketFund": "money_market",
    "GiftOfCash": "gift",
    "Grant": "gift",
    "CashOnHand": "cash",
    "PendingNetSaleProceedsFromRealEstateAssets": "cash",
    "ProceedsFromSaleOfNonRealEstateAsset": "cash",
    "CertificateOfDepositTimeDeposit": "certificate",
    "MutualFund": "investment",
    "Stock": "stocks",
    "Bond": "bonds",
    "SavingsBond": "bonds",
    "TrustAccount": "trust",
    "RetirementFund": "retirement",
    "LifeInsurance": "life_insurance",
    "Automobile": "vehicle",
}
_NO_LONGER_HELD = ("Sold", "PendingSale")
_FIRST, _JUNIOR = "FirstMortgagePrincipalAndInterest", "OtherMortgageLoanPrincipalAndInterest"
_PAYMENT, _BALANCE = "LiabilityMonthlyPaymentAmount", "LiabilityUnpaidBalanceAmount"
_NET_RENT = "OwnedPropertyRentalIncomeNetAmount"


class Finances:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._homes = [asset for asset in deal.node.all("ASSET") if asset.all("OWNED_PROPERTY")]
        self._subject = [home for home in self._homes if home.flag("OwnedPropertySubjectIndicator")]
        self._sold = [
            h for h in self._homes if h.text("OwnedPropertyDispositionStatusType") in _NO_LONGER_HELD
        ]
        self._kept = [home for home in self._homes if home not in self._subject + self._sold]
        self.rented_out = [home for home in self._kept if home.signed(_NET_RENT)]
        self._liabilities = deal.node.all("LIABILITY")
        self._paid = [debt for debt in self._liabilities if debt.flag("LiabilityPayoffStatusIndicator")]
        self._staying_liens = [
            debt
            for debt in self._liabilities
            if (deal.linked(debt, self._subject) or debt.flag("LiabilitySecuredBySubjectPropertyIndicator"))
            and debt not in self._paid
        ]

    def liabilities(self, amount: Decimal) -> Iterator[dict[str, Any]]:
        """One that does not count is still listed, so that a credit report cannot bring it back."""
        deal, left = self._deal, amount
        for debt in self._liabilities:
            balance, months = debt.money(_BALANCE), debt.count("LiabilityRemainingTermMonthsCount")
            kind = _DEBT_KINDS.get(debt.text("LiabilityType") or "", "other")
            paid = debt in self._paid
            by_loan = paid and (balance or 0) <= left and not deal.linked(debt, self._sold)
            left = EXACT.subtract(left, balance or ZERO) if by_loan else left
            counted_elsewhere = debt in self._staying_liens or bool(deal.linked(debt, self.rented_out))
            set_aside = bool(debt.flag("LiabilityExclusionIndicator"))
            if set_aside and not paid:
                deal.warn(debt, "the file excludes this liability, so it is marked `excluded`")
            yield known(
                {
                    "name": account_name(debt.text("FullName"), debt.text("LiabilityAccountIdentifier")),
                    # A housing debt with no balance would pass for rent.
                    "kind": "other" if kind == "housing" and not balance else kind,
                    "monthly_payment": debt.money(_PAYMENT),
                    "balance": balance,
                    # Systems write 0 months for a debt that has no term.
                    "payments_left": min(months, MAX_MONTHS) if months else None,
                    "paid_by_loan": by_loan or None,
                    "excluded": (not by_loan and (paid or counted_elsewhere or set_aside)) or None,
                    "owner": deal.owner(debt),
                }
            )

    def other_obligations(self, *, moving_in: bool) -> Iterator[dict[str, Any]]:
        deal = self._deal
        for expense in deal.node.all("EXPENSES/EXPENSE"):
            kind = expense.text("ExpenseType")
            yield obligation(
                in_words(kind), expense.money("ExpenseMonthlyPaymentAmount"), deal.owner(expense)
            ) | known(
                {
                    "kind": _DEBT_KINDS.get(kind or ""),
                    "payments_left": expense.count("ExpenseRemainingTermMonthsCount") or None,
                }
            )
        # A net rent has the property's upkeep and mortgages taken off already.
        for home in self._kept:
            for upkeep in home.all("OwnedPropertyMaintenanceExpenseAmount"):
                if home not in self.rented_out and (cost := upkeep.money("")) != 0:
                    yield obligation("Upkeep of another property", cost, deal.owner(home))
        rents = {}
        for _, role in deal.borrowers:
            home, stays = residence(role), not moving_in or role.text("IntentToOccupyType") == "No"
            if stays and home.text("BorrowerResidencyBasisType") == "Rent":
                # Borrowers who share a home each state the whole of its rent.
                rent = home.money("MonthlyRentAmount")
                rents[rent, squeezed(home.text("AddressLineText") or "")[:6]] = rent
        # Its kind is not `housing`, since this loan does not replace it.
        yield from (obligation("Rent", rent, None) for rent in rents.values())

    def net_rents(self) -> Iterator[tuple[int, Decimal | None]]:
        """Yield each rented property's net rent with its owner, unless an income item gives it already."""
        if "NetRentalIncome" not in (kind.text() for kind in self._deal.node.all("IncomeType")):
            yield from ((self._deal.owner(home) or 0, home.signed(_NET_RENT)) for home in self.rented_out)

    def assets(self) -> list[dict[str, Any]]:
        # A deposit is a credit against the cash to close, and a gift that was paid in is in its account.
        held = [
            (_ASSET_KINDS.get(kind or "", "other"), asset.money("AssetCashOrMarketValueAmount"))
            for asset in self._deal.node.all("ASSET")
            if asset not in self._homes
            and not (kind := asset.text("AssetType") or "").startswith("EarnestMoney")
            and not asset.flag("IncludedInAssetAccountIndicator")
        ]
        order = [*_ASSET_KINDS.values(), "other"]
        return [known({"kind": k, "balance": b}) for k, b in sorted(held, key=lambda a: order.index(a[0]))]

    def payoffs(self) -> Decimal | None:
        return added(d.money(_BALANCE) for d in self._paid if not self._deal.linked(d, self._sold))

    def new_liens(self) -> Decimal | None:
        drawn = [
            loan.money("HELOCBalanceAmount" if loan.all("HELOCBalanceAmount") else "NoteAmount")
            for loan in self._deal.other_loans
        ]
        stated = self._deal.loan.all("TotalSubordinateFinancingAmount")
        return added(drawn if drawn or self._staying_liens else (amount.money("") for amount in stated))

    def other_liens(self) -> Decimal | None:
        return added([self.new_liens(), *(lien.money(_BALANCE) for lien in self._staying_liens)])

    def proposed_housing(self) -> list[tuple[str | None, Decimal | None]]:
        return [
            (cost.text("HousingExpenseType"), cost.money("HousingExpensePaymentAmount"))
            for cost in self._deal.node.all("HOUSING_EXPENSE")
            if cost.text("HousingExpenseTimingType") == "Proposed"
        ]

    def housing_costs(self) -> Decimal | None:
        """Everything but this loan's own payment. Every home is taxed, so a list of none is unknown."""
        proposed = self.proposed_housing()
        costs = [amount for kind, amount in proposed if kind not in (_FIRST, _JUNIOR)]
        others = _JUNIOR if self._deal.loan.text("LienPriorityType") in ("FirstLien", None) else _FIRST
        stated = [amount for kind, amount in proposed if kind == others]
        liens = [loan.money("InitialPrincipalAndInterestPaymentAmount") for loan in self._deal.other_loans]
        liens += [lien.money(_PAYMENT) for lien in self._staying_liens]
        # The other liens' payments are given twice: with each lien, and as a housing expense.
        figures = [
            figure for figure in (added(liens), added(stated) if stated else None) if figure is not None
        ]
        on_liens = max(figures) if figures and (liens or None not in stated) else None
        return added([*costs, on_liens]) if costs else None


def obligation(name: str | None, payment: Decimal | None, owner: int | None) -> dict[str, Any]:
    return known({"name": name, "kind": "other", "monthly_payment": payment, "owner": owner})
