"""A loan application. An absent or null field is unknown; an empty list is none."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce
from itertools import islice
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from glassbox.domain import fields
from glassbox.domain.discrepancies import Discrepancy
from glassbox.domain.errors import ApplicationError, Problem, printable
from glassbox.domain.fields import Count, Day, Money, Months, Score, Text, YesNo, one_of, squeezed
from glassbox.domain.money import EXACT, ZERO
from glassbox.domain.parsing import Steps, dotted
from glassbox.domain.unknown_keys import not_plain_data, typo_among

PAYS_A_YEAR = {"weekly": 52, "biweekly": 26, "semimonthly": 24, "monthly": 12, "annual": 1}
DEBT_KINDS = ("housing", "revolving", "installment", "student", "lease", "support", "other")
COLLATERAL_KINDS = ("none", "vehicle", "real_estate", "other")
ASSET_KINDS = (
    *("cash", "checking", "savings", "money_market", "certificate", "gift"),
    *("investment", "brokerage", "stocks", "bonds", "crypto", "retirement", "life_insurance", "trust"),
    *("vehicle", "real_estate", "other"),
)
LOAN_USES = ("purchase", "refinance", "consolidation", "other")
OCCUPANCIES = ("primary", "second_home", "investment")
ROLES = ("borrower", "co_borrower", "cosigner", "guarantor")
CREDIT_STATUSES = ("scored", "no_score", "no_file", "frozen")
UNSCORED = ("no_score", "no_file")
LEGAL_BASES = ("monitoring", "self_test", "unsolicited")

MAX_APPLICANTS = 10
MAX_ITEMS = 200


class Part(BaseModel):
    """A part of an application. It keeps keys that it does not know, unless they look like typos."""

    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True, hide_input_in_errors=True)


class Charge(Part):
    """A fee or an add-on. One that is `financed` is part of the loan's amount, never on top of it."""

    name: Text | None = None
    amount: Money | None = None
    finance_charge: YesNo | None = None
    financed: YesNo | None = None


class Loan(Part):
    amount: fields.LoanAmount
    term_months: fields.Term
    annual_rate: fields.Rate | None = None
    purpose: Text | None = None
    use: Annotated[str, one_of(LOAN_USES)] | None = None
    down_payment: Money | None = None
    cash_to_close: Money | None = None
    housing_costs: fields.Payment | None = None
    first_payment_date: Day | None = None
    fees: Annotated[list[Charge], Field(max_length=MAX_ITEMS)] | None = None
    add_ons: Annotated[list[Charge], Field(max_length=MAX_ITEMS)] | None = None

    @property
    def charges(self) -> list[Charge]:
        return [*(self.fees or ()), *(self.add_ons or ())]

    @model_validator(mode="after")
    def _charges_leave_something_to_lend(self) -> Self:
        if total(c.amount for c in self.charges if c.financed or c.finance_charge) >= self.amount:
            raise ValueError("has fees and add-ons that leave nothing of its `amount`, which includes them")
        return self


class Address(Part):
    street: Text | None = None
    city: Text | None = None
    state: fields.State | None = None
    zip_code: fields.ZipCode | None = None


class Income(Part):
    source: Text | None = None
    amount: fields.Earnings | None = None
    frequency: Annotated[str, one_of(tuple(PAYS_A_YEAR))] | None = None
    months_received: Months | None = None
    verified: YesNo | None = None
    taxable: YesNo | None = None
    variable: YesNo | None = None


class Credit(Part):
    score: Score | None = None
    delinquencies_24m: Count | None = None
    score_date: Day | None = None
    score_range: Annotated[list[Score], Field(min_length=2, max_length=2)] | None = None
    key_factors: Annotated[list[Text], Field(max_length=20)] | None = None
    bureau: Text | None = None
    bureau_address: Text | None = None
    bureau_phone: Text | None = None
    status: Annotated[str, one_of(CREDIT_STATUSES)] | None = None
    tradelines: Count | None = None
    history_months: Months | None = None
    inquiries_6m: Count | None = None
    collections_balance: Money | None = None
    repossessions: Count | None = None
    bankruptcies: Count | None = None
    months_since_bankruptcy: Months | None = None
    identity_alert: YesNo | None = None

    @model_validator(mode="after")
    def _score_is_in_its_range(self) -> Self:
        if self.score and self.score_range and not self.score_range[0] <= self.score <= self.score_range[1]:
            raise ValueError("has a `score` outside its `score_range`")
        if self.score and self.status in UNSCORED:
            raise ValueError("has a `score`, and a `status` which says that there is none")
        return self


class Banking(Part):
    months: Months | None = None


class Demographics(Part):
    basis: Annotated[str, one_of(LEGAL_BASES)] | None = None


class Applicant(Part):
    name: Text | None = None
    role: Annotated[str, one_of(ROLES)] | None = None
    mla_covered: YesNo | None = None
    date_of_birth: Day | None = None
    can_contract: YesNo | None = None
    identity_verified: YesNo | None = None
    address: Address | None = None
    incomes: Annotated[list[Income], Field(max_length=MAX_ITEMS)] | None = None
    credit: Credit | None = None
    banking: Banking | None = None
    demographics: Demographics | None = None


class Debt(Part):
    name: Text | None = None
    kind: Annotated[str, one_of(DEBT_KINDS)] | None = None
    monthly_payment: fields.Payment | None = None
    balance: Money | None = None
    payments_left: Months | None = None
    paid_by_loan: YesNo | None = None
    excluded: YesNo | None = None
    with_us: YesNo | None = None
    owner: fields.Person | None = None


class Asset(Part):
    kind: Text | None = None
    balance: Money | None = None


class Collateral(Part):
    kind: Annotated[str, one_of(COLLATERAL_KINDS)] | None = None
    value: Money | None = None
    appraised: YesNo | None = None
    price: Money | None = None
    model_year: fields.Year | None = None
    mileage: fields.Miles | None = None
    occupancy: Annotated[str, one_of(OCCUPANCIES)] | None = None
    other_liens: Money | None = None


class Application(Part):
    """A checked application. Make one with `Application.parse`."""

    id: Text | None = None
    received: Day | None = None
    completed: Day | None = None
    loan: Loan
    applicants: Annotated[list[Applicant], Field(min_length=1, max_length=MAX_APPLICANTS)]
    debts: Annotated[list[Debt], Field(max_length=MAX_ITEMS)] | None = None
    assets: Annotated[list[Asset], Field(max_length=MAX_ITEMS)] | None = None
    collateral: Collateral | None = None
    documents: Annotated[list[Text], Field(max_length=MAX_ITEMS)] | None = None
    discrepancies: Annotated[list[Discrepancy], Field(max_length=MAX_ITEMS)] | None = None

    @model_validator(mode="after")
    def _has_no_typo(self) -> Self:
        for steps, part in self.with_unknown_keys():
            unknown = part.model_extra or {}
            fault = not_plain_data(unknown)
            if not fault and not isinstance(part, Demographics):
                absent = [name for name, value in vars(part).items() if value is None]
                fault = typo_among(unknown, absent) or self._misplaced(unknown)
            if fault:
                raise ApplicationError(Problem(dotted(steps) or "application", fault))
        return self

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.role_of(0) in ("cosigner", "guarantor"):
            message = "is that of the primary applicant, who must be a borrower"
            raise ApplicationError(Problem("applicants[0].role", message, "list the borrower first"))
        payoffs = []
        for index, debt in enumerate(self.debts or ()):
            payoffs += [debt.balance] if debt.paid_by_loan else []
            if debt.owner is not None:
                self.owner_of(index)
        if payoffs and total(payoffs) > self.loan.amount:
            fix = "raise `loan.amount`, or take `paid_by_loan` off a debt"
            raise ApplicationError(
                Problem("debts", "that this loan pays off come to more than its amount", fix)
            )
        return self

    def role_of(self, applicant: int) -> str:
        return self.applicants[applicant].role or ("co_borrower" if applicant else "borrower")

    def owner_of(self, debt: int) -> int | None:
        """Return the index of the applicant who owes a debt, or None if it is the borrowers' together."""
        owner = (self.debts or [])[debt].owner
        if owner is None or (isinstance(owner, str) and squeezed(owner) == "joint"):
            return None
        meant = [
            index
            for index, person in enumerate(self.applicants)
            if owner == index
            or (
                isinstance(owner, str)
                and squeezed(owner) in (squeezed(self.role_of(index)), person.name and squeezed(person.name))
            )
        ]
        if len(meant) != 1:
            fix = "give an applicant's index, counted from 0, or their role or name, or `joint`"
            raise ApplicationError(Problem(f"debts[{debt}].owner", "does not pick out one applicant", fix))
        return meant[0]

    def _misplaced(self, unknown: dict[str, Any]) -> str | None:
        """Absent collateral and an absent price hold nothing up, so no stray key may pass for either."""
        pledge = self.collateral
        if pledge and (pledge.kind == "none" or pledge.price is not None):
            return None
        word, field = ("price", "collateral.price") if pledge else ("collateral", "collateral")
        stray = next(
            (key for key, value in unknown.items() if word in key.lower() and value is not None), None
        )
        return stray and f"has an unknown key `{printable(stray)}`; did you mean `{field}`? If not, rename it"

    def with_unknown_keys(self) -> list[tuple[Steps, Part]]:
        """Return each part that holds a key which is not in the format, with its path."""
        parts: list[tuple[Steps, Any]] = [((), self)]
        for steps, part in parts:
            for name in _INNER_PARTS.get(type(part), ()):
                if type(member := part.__dict__[name]) is list:
                    for index, item in enumerate(member):
                        if item.__pydantic_extra__ or type(item) in _INNER_PARTS:
                            parts.append(((*steps, name, index), item))
                elif member is not None and (member.__pydantic_extra__ or type(member) in _INNER_PARTS):
                    parts.append(((*steps, name), member))
        return [(steps, part) for steps, part in parts if part.__pydantic_extra__]

    @classmethod
    def parse(cls, given: object) -> Self:
        """Check plain data. Raises ApplicationError, naming each field that is wrong."""
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise ApplicationError(*map(_problem, error.errors()[:20])) from None

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form, with just the keys that were given."""
        return self.model_dump(mode="json", exclude_unset=True)


_INNER_PARTS: dict[type, tuple[str, ...]] = {
    Application: ("loan", "applicants", "debts", "assets", "collateral"),
    Loan: ("fees", "add_ons"),
    Applicant: ("address", "incomes", "credit", "banking", "demographics"),
}


def total(amounts: Iterable[Decimal | None]) -> Decimal:
    """Add up the amounts that are known, which gives the least that the whole can be."""
    return reduce(EXACT.add, filter(None, amounts), ZERO)


def _problem(error: ErrorDetails) -> Problem:
    context = error.get("ctx", {})
    messages = {
        "value_error": str(context.get("error")),
        "missing": "is required",
        "invalid_key": "is a key that is not text",
        "model_type": "must be an object with named fields",
        "list_type": "must be a list",
        "too_short": f"must hold at least {context.get('min_length')}",
        "too_long": f"may hold at most {context.get('max_length')}",
    }
    message = messages.get(error["type"], error["msg"])
    if error["type"] == "missing" and (
        typo := typo_among(islice(error["input"], 100), [str(error["loc"][-1])])
    ):
        return Problem(dotted(error["loc"]), f"is required, and what should hold it {typo}")
    if error["loc"] and error["input"] is None and isinstance(error["loc"][-1], str):
        message = "is required"
    return Problem(dotted(error["loc"]) or "application", message)
