"""A MISMO 3.4 loan file, as a URLA or a DU submission is exported, read as one application."""

from decimal import Decimal
from typing import Any, NamedTuple

from glassbox.domain.application import MAX_APPLICANTS, MAX_ITEMS, Application
from glassbox.domain.errors import ApplicationError, FileError, Problem
from glassbox.domain.fields import read_rate, write_money
from glassbox.domain.money import EXACT, ZERO
from glassbox.readers.mismo.borrowers import applicant, income
from glassbox.readers.mismo.deal import Deal
from glassbox.readers.mismo.finances import Finances, obligation
from glassbox.readers.mismo.tree import Node, parse_xml
from glassbox.readers.mismo.values import added, known

_USES = {"Purchase": "purchase", "Refinance": "refinance"}
_OCCUPANCIES = {"PrimaryResidence": "primary", "SecondHome": "second_home", "Investment": "investment"}
_AMOUNTS = ("BaseLoanAmount", "NoteAmount", "BorrowerRequestedLoanAmount")
_COSTS = (
    *("EstimatedClosingCostsAmount", "PrepaidItemsEstimatedAmount", "MIAndFundingFeeTotalAmount"),
    *("BorrowerPaidDiscountPointsTotalAmount", "AlterationsImprovementsAndRepairsAmount"),
)
_CREDITS = ("PurchaseCreditAmount", "ClosingAdjustmentItemAmount", "URLATotalSellerCreditsAmount")
_NOT_LEVEL = ("InterestOnlyIndicator", "BalloonIndicator", "NegativeAmortizationIndicator")
_LISTED = ("ASSET", "LIABILITY", "EXPENSE", "LOAN", "PARTY", "EMPLOYER", "CURRENT_INCOME_ITEM")


class LoanFile(NamedTuple):
    """`totals` holds decimal strings, and None for a sum with an unknown part. No warning holds a value."""

    application: Application
    totals: dict[str, str | None]
    warnings: tuple[str, ...]


def read_loan_file(content: bytes, name: str) -> LoanFile:
    """Raises FileError, or ApplicationError for an impossible value."""
    top = parse_xml(content, name)
    top.limit(MAX_ITEMS, *_LISTED)
    deal = Deal(top)
    if len(deal.borrowers) > MAX_APPLICANTS:
        raise FileError(Problem(top.place, f"has more than the limit of {MAX_APPLICANTS} borrowers"))
    finances, (base, insurance) = Finances(deal), _amounts(deal)
    amount, collateral = EXACT.add(base, insurance), _collateral(deal, finances)
    applicants, losses = _applicants(deal, finances)
    liabilities = list(finances.liabilities(amount))
    others = [*finances.other_obligations(moving_in=collateral.get("occupancy") == "primary"), *losses]
    given = {
        "id": _reference(deal.loan),
        "received": deal.received,
        "loan": _loan(deal, finances, base, insurance),
        "applicants": applicants,
        "debts": liabilities + others,
        "assets": finances.assets(),
        "collateral": collateral,
    }
    try:
        application = Application.parse(known(given))
    except ApplicationError as error:
        problems = (p._replace(place=f"{top.place}: {p.place}") for p in error.problems)
        raise ApplicationError(*problems) from None
    counted = [debt for debt in liabilities if not debt.keys() & {"paid_by_loan", "excluded"}]
    proposed = [cost for _, cost in finances.proposed_housing()]
    totals = {
        "monthly_income": added(i.get("amount") for person in applicants for i in person["incomes"]),
        "loan_amount": base,
        "financed_insurance": insurance,
        "property_value": collateral.get("value"),
        "proposed_housing": added(proposed) if proposed else None,
        "monthly_liabilities": added(debt.get("monthly_payment") for debt in counted),
        "other_obligations": added(debt.get("monthly_payment") for debt in others),
    }
    unfilled = [f"The loan file's `{field}` holds a placeholder, so it is unknown" for field in top.unfilled]
    written = {key: None if figure is None else write_money(figure) for key, figure in totals.items()}
    return LoanFile(application, written, (*unfilled, *deal.warnings))


def _applicants(deal: Deal, finances: Finances) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """Return the applicants, and their monthly losses as debts."""
    people, losses = [applicant(deal, party, role) for party, role in deal.borrowers], []
    for owner, rent in finances.net_rents():
        people[owner]["incomes"].append(income("Net Rental Income", rent))
    for owner, person in enumerate(people):
        lost = [each for each in person["incomes"] if each.get("amount", 0) < 0]
        losses += [obligation("Monthly loss", each["amount"].copy_abs(), owner) for each in lost]
        person["incomes"] = [each for each in person["incomes"] if each not in lost]
    return people, losses


def _reference(loan: Node) -> str | None:
    ours = (n for n in loan.all("LOAN_IDENTIFIER") if n.text("LoanIdentifierType") in ("LenderLoan", None))
    return next((identifier.text("LoanIdentifier") for identifier in ours), None)


def _amounts(deal: Deal) -> tuple[Decimal, Decimal]:
    """Return the loan before financed mortgage insurance, and that insurance."""
    loan = deal.loan
    if (source := next((name for name in _AMOUNTS if loan.money(name)), None)) is None:
        raise FileError(Problem(loan.place, "gives no loan amount", "fill in `BaseLoanAmount`"))
    amount, financed = loan.money(source) or ZERO, loan.one("MIAndFundingFeeFinancedAmount")
    if (insurance := financed.money("")) is None and "".join(financed.pieces).strip():
        message = "`MIAndFundingFeeFinancedAmount` is part of the loan amount, and holds a placeholder"
        raise FileError(Problem(financed.place, message, "fill it in, or delete it"))
    insurance = insurance or ZERO
    return EXACT.subtract(amount, insurance) if source == "NoteAmount" else amount, insurance


def _loan(deal: Deal, finances: Finances, base: Decimal, insurance: Decimal) -> dict[str, Any]:
    loan, purpose = deal.loan, deal.loan.text("LoanPurposeType")
    if loan.text("AmortizationType") not in ("Fixed", None) or any(map(loan.flag, _NOT_LEVEL)):
        deal.warn(loan, "the loan's payments are not level, and it is decided as if they were")
    price, amount = deal.home.money("SalesContractAmount"), EXACT.add(base, insurance)
    borrowed = added([base, finances.new_liens()])
    premium = {"name": "Mortgage insurance", "amount": insurance, "finance_charge": True, "financed": True}
    return known(
        {
            "amount": amount,
            "term_months": _term(loan),
            "annual_rate": loan.read("NoteRatePercent", lambda text: read_rate(text.removesuffix("%") + "%")),
            "use": _USES.get(purpose, "other") if purpose else None,
            "down_payment": _less(price, borrowed) if purpose == "Purchase" else None,
            "fees": [premium] if insurance else None,
            "housing_costs": finances.housing_costs(),
            "cash_to_close": _cash_to_close(deal, finances, amount, price if purpose == "Purchase" else ZERO),
        }
    )


def _term(loan: Node) -> int:
    for period in ("LoanAmortizationPeriod", "LoanMaturityPeriod"):
        count, unit = loan.count(f"{period}Count"), loan.text(f"{period}Type")
        if count and unit in ("Month", "Year", None):
            return count * 12 if unit == "Year" else count
    raise FileError(Problem(loan.place, "gives no term in months or years", "fill in `AMORTIZATION_RULE`"))


def _cash_to_close(deal: Deal, finances: Finances, amount: Decimal, price: Decimal | None) -> Decimal | None:
    """Take the file's figure, or else work it out as section L4 of the URLA does."""
    loan = deal.loan
    if (stated := loan.signed("CashFromBorrowerAtClosingAmount")) is not None:
        return max(stated, ZERO)
    if loan.money("CashToBorrowerAtClosingAmount"):
        return ZERO
    if not loan.all("EstimatedClosingCostsAmount"):
        return None
    costs, credits = ([n.money("") for name in names for n in loan.all(name)] for names in (_COSTS, _CREDITS))
    return _less(added([price, finances.payoffs(), *costs]), added([amount, finances.new_liens(), *credits]))


def _less(whole: Decimal | None, part: Decimal | None) -> Decimal | None:
    return None if whole is None or part is None else max(EXACT.subtract(whole, part), ZERO)


def _collateral(deal: Deal, finances: Finances) -> dict[str, Any]:
    home = deal.home
    appraisals = list(filter(None, (value.money("") for value in home.all("PropertyValuationAmount"))))
    purchase = deal.loan.text("LoanPurposeType") != "Refinance"
    price = (home.money("SalesContractAmount") or None) if purchase else None
    return known(
        {
            "kind": "real_estate",
            "value": min(appraisals, default=None) or home.money("PropertyEstimatedValueAmount") or price,
            "appraised": bool(appraisals),
            "price": price,
            "occupancy": _OCCUPANCIES.get(home.text("PropertyUsageType") or ""),
            "other_liens": finances.other_liens(),
        }
    )
