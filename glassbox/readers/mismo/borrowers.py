"""The borrowers of a MISMO 3 file, as applicants. No taxpayer number is read."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from glassbox.domain.application import total
from glassbox.domain.fields import MAX_MONTHS, STATES, whole
from glassbox.readers.mismo.deal import Deal
from glassbox.readers.mismo.tree import Node
from glassbox.readers.mismo.values import known, months_between

_VARIABLE = ("Overtime", "Bonus", "Commissions", "TipIncome")
_FROM_WORK = ("Base", "MilitaryBasePay", "SelfEmploymentIncome", *_VARIABLE)
_LOST_HOME = ("PriorPropertyForeclosureCompletedIndicator", "PriorPropertyDeedInLieuConveyedIndicator")
_DEMOGRAPHICS = {
    "race": ("HMDARaceType", "HMDARaceDesignationType"),
    "ethnicity": ("HMDAEthnicityType", "HMDAEthnicityOriginType"),
    "sex": ("HMDAGenderType", "GenderType"),
    "marital_status": ("MaritalStatusType",),
    "children": ("DependentCount",),
    "citizenship": ("CitizenshipResidencyType",),
    "military_status": ("MilitaryStatusType",),
}


def applicant(deal: Deal, party: Node, role: Node) -> dict[str, Any]:
    """A loss is among the `incomes`, below zero, for the caller to move to the debts."""
    name = _name(party)
    parts = (name.text(part) for part in ("FirstName", "MiddleName", "LastName", "SuffixName"))
    return known(
        {
            "name": " ".join(filter(None, parts)) or name.text("FullName"),
            "role": "cosigner" if role.text("PartyRoleType") == "Cosigner" else None,
            "date_of_birth": role.day("BorrowerBirthDate"),
            "address": _address(residence(role).one("ADDRESS")) or _address(party.one("ADDRESSES/ADDRESS")),
            "incomes": list(_incomes(deal, role)),
            "credit": _credit(role),
            "demographics": _demographics(role),
        }
    )


def residence(role: Node) -> Node:
    homes = (home for home in role.all("RESIDENCE") if home.text("BorrowerResidencyType") != "Prior")
    return next(homes, role.one("CURRENT_RESIDENCE"))


def income(source: str | None, amount: Decimal | None) -> dict[str, Any]:
    return known({"source": source, "amount": amount, "frequency": "monthly"})


def in_words(code: str | None) -> str | None:
    """`BlackOrAfricanAmerican` gives `Black or African American`."""
    words = code and re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", code)
    return words and words.replace(" Or ", " or ").replace(" And ", " and ")


def _name(party: Node) -> Node:
    """A person's other names are in the same element, one level down."""
    person = party.one("INDIVIDUAL")
    return next((child for child in person.children if child.name == "NAME"), person.one("NAME"))


def _address(address: Node) -> dict[str, Any]:
    street = " ".join(filter(None, map(address.text, ("AddressLineText", "AddressUnitIdentifier"))))
    state = (address.text("StateCode") or "").upper()
    return known(
        {
            "street": street or None,
            "city": address.text("CityName"),
            "state": state if state in STATES else None,
            "zip_code": address.text("PostalCode"),
        }
    )


def _incomes(deal: Deal, role: Node) -> Iterator[dict[str, Any]]:
    jobs = [job for job in role.all("EMPLOYER") if job.text("EmploymentStatusType") != "Previous"]
    earned = []
    for item in role.all("CURRENT_INCOME_ITEM"):
        kind, amount = item.text("IncomeType"), item.signed("CurrentIncomeMonthlyTotalAmount")
        from_work = item.flag("EmploymentIncomeIndicator") or kind in _FROM_WORK
        earned += [amount] * from_work
        paid_by = deal.linked(item, jobs) or (jobs if from_work and len(jobs) == 1 else [])
        if kind == "SelfEmploymentLoss" and amount:
            amount = amount.copy_abs().copy_negate()
        if amount != 0:
            yield income(in_words(kind), amount) | known(
                {
                    "months_received": _months_at(deal, paid_by[0]) if paid_by else None,
                    "variable": kind in _VARIABLE or None,
                    "taxable": False if item.flag("IncomeFederalTaxExemptIndicator") else None,
                }
            )
    # An employer's figure repeats the items where there are any. A loss is never among them.
    stated = {job: pay for job in jobs if (pay := job.signed("EmploymentMonthlyIncomeAmount"))}
    for job, pay in stated.items():
        if not earned or (pay < 0 and pay not in earned):
            yield income("Employment", pay) | known({"months_received": _months_at(deal, job)})
    if earned and total(stated.values()) > total(earned):
        deal.warn(role, "the employers' monthly pay is more than the income items, and only the items count")


def _months_at(deal: Deal, job: Node) -> int | None:
    start = job.day("EmploymentStartDate")
    return min(months_between(start, deal.as_of), MAX_MONTHS) if start and deal.as_of else None


def _credit(role: Node) -> dict[str, Any]:
    """A declaration can show that there was a bankruptcy or a foreclosure. Only a report shows none."""
    values = (score.read("", whole(0, 9_999)) for score in role.all("CreditScoreValue"))
    scores = sorted(value for value in values if value and 150 <= value <= 990)
    return known(
        {
            "score": scores[(len(scores) - 1) // 2] if scores else None,
            "bankruptcies": 1 if role.flag("BankruptcyIndicator") else None,
            "repossessions": 1 if any(map(role.flag, _LOST_HOME)) else None,
        }
    )


def _demographics(role: Node) -> dict[str, str]:
    answers = {
        key: ", ".join(filter(None, (in_words(node.text()) for name in names for node in role.all(name))))
        for key, names in _DEMOGRAPHICS.items()
    }
    given = {key: answer for key, answer in answers.items() if answer}
    # 12 CFR 1002.13 has a lender ask for these on a home loan.
    return {"basis": "monitoring", **given} if given else {}
