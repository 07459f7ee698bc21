"""Documents against the application. The readings are given, so that no gate needs a PDF library or OCR."""

import json
from datetime import date
from decimal import Decimal

import glassbox
from gates.applications import sample
from gates.gate import expect, expect_equal, gate
from glassbox.domain.papers import Package
from glassbox.domain.readings import DocumentKind, ReadDocument, Reading
from glassbox.engine.separation import separate
from glassbox.readers.packages.checks import ReadFile, check

_PAID = date(2026, 11, 27)


def _with_stub(gross: int, name: str = "Casey Doe") -> Package:
    """Casey lacks only proof of $70,000 a year."""
    values: dict[str, Decimal | date | str] = {"gross_pay": Decimal(gross), "frequency": "biweekly"}
    values |= {"pay_date": _PAID, "name": name}
    fields = {field: Reading(value, "xqquote", 1, (0, 0, 1, 1), 0.99) for field, value in values.items()}
    restricted = {"marital_status": Reading("xqmarried", "xqmarried", 1, (0, 0, 1, 1), 0.99)}
    stub = ReadDocument(DocumentKind.PAY_STUB, (1,), fields, restricted, ())
    return check(glassbox.Application.parse(sample("casey")), [ReadFile("stub.pdf", [stub])], _PAID)


@gate("documents-checked")
def documents_checked() -> str:
    approval = glassbox.decide(_with_stub(2_692), "demo")
    expect_equal("the outcome with a pay stub that agrees", approval.outcome, "approve")
    for secret, readers in (("xqquote", ["underwriter", "compliance"]), ("xqmarried", ["compliance"])):
        roles = ("applicant", "lender", "underwriter", "compliance")
        seen = [role for role in roles if secret in json.dumps(approval.graph_for(role).to_dict())]
        expect_equal(f"the roles that see `{secret}`", seen, readers)

    proved = [{"op": "replace", "path": "/applicants/0/incomes/0/verified", "value": True}]
    for what, package in (("less pay", _with_stub(2_000)), ("another name", _with_stub(2_692, "Cory Doe"))):
        decision = glassbox.decide(package, "demo")
        expect_equal(f"the outcome with {what}", decision.outcome, "incomplete")
        expect(decision.to_dict()["referrals"], f"a stub with {what} goes to no person")
        expect_equal(f"a re-check with {what}", glassbox.recheck(package, proved, "demo").outcome, "refer")
        replayed = glassbox.decide(separate(package.application, decision).open["application"], "demo")
        expect_equal("the digest without the document", replayed.digest, decision.digest)
    return "a stub that agrees verifies; less pay or another name goes to a person, past any re-check"
