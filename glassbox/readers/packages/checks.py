"""Setting what was read against what the application states. No I/O and no clock here.

Agreement sets `verified`, `identity_verified` or `appraised`, and what is absent may be filled in. A conflict
or a doubt becomes one of the application's `discrepancies`.
"""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from glassbox.agents.derived import birth_date
from glassbox.domain.application import MAX_ITEMS, Applicant, Application, total
from glassbox.domain.discrepancies import Check, Topic
from glassbox.domain.fields import squeezed, write_money
from glassbox.domain.papers import Package, Papers
from glassbox.domain.readings import DocumentKind, ReadDocument
from glassbox.policies.loading import load_taxonomy
from glassbox.readers.mismo import CreditReport
from glassbox.readers.packages.credit import check_credit
from glassbox.readers.packages.incomes import check_incomes
from glassbox.readers.packages.names import same_person
from glassbox.readers.packages.worksheet import DATED_BY, Exhibit, Worksheet, agrees, tolerances

_NEEDED = {
    DocumentKind.PAY_STUB: (Topic.GROSS_PAY, Topic.FREQUENCY),
    DocumentKind.W2: (Topic.WAGES,),
    DocumentKind.BANK_STATEMENT: (Topic.ENDING_BALANCE,),
    DocumentKind.ID: (Topic.EXPIRES,),
    DocumentKind.APPRAISAL: (Topic.VALUE,),
}
_DEPOSITS = frozenset({"cash", "checking", "savings", "moneymarket", "certificate", ""})


class ReadFile(NamedTuple):
    """What one file held, or else why it could not be read. INVARIANT: `refusal` holds no name or quote."""

    name: str
    documents: Sequence[ReadDocument] = ()
    refusal: str | None = None
    report: CreditReport | None = None


def check(application: Application, files: Sequence[ReadFile], today: date) -> Package:
    """Return the application as its documents leave it."""
    sheet, exhibits = Worksheet(application, today), []
    for number, file in enumerate(files, 1):
        if file.refusal:
            sheet.warnings.append(f"Document {number} was not read, and verifies nothing: it {file.refusal}")
        exhibits += (held := [Exhibit(number, part, read) for part, read in enumerate(file.documents, 1)])
        if file.report:
            check_credit(sheet, file.report, held)

    printed = (exhibit for exhibit in exhibits if exhibit.kind is not DocumentKind.CREDIT_REPORT)
    owned = [exhibit for exhibit in printed if _find_owner(sheet, exhibit, application)]
    latest = {(each.kind, each.owner): each.day for each in sorted(owned, key=lambda each: each.day)}
    sound = [e for e in owned if _is_current(sheet, e, latest[e.kind, e.owner]) and _is_clear(sheet, e)]

    def of(*kinds: DocumentKind) -> list[Exhibit]:
        return [exhibit for exhibit in sound if exhibit.kind in kinds]

    for exhibit in of(DocumentKind.ID):
        _check_identity(sheet, exhibit)
    for owner in range(len(application.applicants)):
        check_incomes(sheet, [e for e in of(DocumentKind.PAY_STUB, DocumentKind.W2) if e.owner == owner])
    _check_assets(sheet, of(DocumentKind.BANK_STATEMENT))
    for exhibit in of(DocumentKind.APPRAISAL):
        _check_collateral(sheet, exhibit)

    if found := sheet.discrepancies[:MAX_ITEMS]:
        sheet.data["discrepancies"] = [each.model_dump(mode="json", exclude_none=True) for each in found]
    names, papers = tuple(file.name for file in files), tuple(exhibit.as_paper() for exhibit in exhibits)
    return Package(Application.parse(sheet.data), Papers(names, papers, tuple(sheet.warnings)))


def _find_owner(sheet: Worksheet, exhibit: Exhibit, application: Application) -> bool:
    if exhibit.kind is DocumentKind.UNRELATED:
        what = "could not be read" if exhibit.read.doubts else "is no kind of document that is read"
        sheet.warnings += [
            f"Page {page} of document {exhibit.file} {what}" for page in exhibit.read.pages[:1]
        ]
        return False
    owners = [
        index
        for index, person in enumerate(application.applicants)
        if same_person(person.name or "", exhibit["name"] or "")
    ]
    if len(owners) == 1:
        exhibit.owner = owners[0]
    else:
        sheet.refer(exhibit, Check.OWNER, "name")
    return exhibit.owner is not None


def _is_current(sheet: Worksheet, exhibit: Exhibit, latest: date) -> bool:
    """`latest` is the date of its owner's newest document of its kind."""
    if (topic := exhibit.dated_by) is None:
        return True
    if sheet.is_ahead(exhibit.day):
        sheet.refer(exhibit, Check.FUTURE, topic, stated=sheet.today, documented=exhibit.day)
    elif (sheet.received - exhibit.day).days <= tolerances()["max_age_days"][exhibit.kind]:
        return True
    elif latest > exhibit.day:
        sheet.note(exhibit, "was passed over for a later one")
    else:
        sheet.refer(exhibit, Check.STALE, topic, stated=sheet.received, documented=exhibit.day)
    return False


def _is_clear(sheet: Worksheet, exhibit: Exhibit) -> bool:
    """Refer each of the reader's doubts, and each field that a check needs and was not read."""
    taxonomy = load_taxonomy()
    # Whether a protected fact could be read may move no outcome.
    doubts = [d for d in exhibit.read.doubts if not ((fact := taxonomy.find(d.field)) and fact.restricted)]
    for doubt in doubts:
        topic = Topic(doubt.field) if doubt.field in list(Topic) else Topic.CONTENTS
        # A date that is in doubt on an ID may be the birth date.
        shown = () if exhibit.kind is DocumentKind.ID else doubt.readings
        one, other, *_ = (*(reading.value for reading in shown), None, None)
        sheet.refer(exhibit, Check.READING, doubt.field, topic=topic, stated=one, documented=other)
    unread = [topic for topic in _NEEDED.get(exhibit.kind, ()) if exhibit[topic] is None]
    unread += DATED_BY.get(exhibit.kind, ())[:1] if exhibit.dated_by is None else ()
    for topic in unread:
        if all(doubt.field != topic for doubt in doubts):
            sheet.refer(exhibit, Check.READING, topic=topic)
    return not (doubts or unread)


def _check_identity(sheet: Worksheet, exhibit: Exhibit) -> None:
    person, pointer = sheet.person(exhibit)
    applicant, born = Applicant.model_validate(person), exhibit["date_of_birth"]
    stated = birth_date(applicant, exhibit.owner or 0, load_taxonomy())
    if exhibit[Topic.EXPIRES] < sheet.received:
        expiry = exhibit[Topic.EXPIRES]
        sheet.refer(exhibit, Check.EXPIRED, Topic.EXPIRES, stated=sheet.received, documented=expiry)
    elif not isinstance(born, date) or born > sheet.received or stated not in (None, born):
        sheet.refer(exhibit, Check.IDENTITY, "name")
    elif applicant.credit and applicant.credit.identity_alert and not applicant.identity_verified:
        # 15 USC 1681c-1(h): an alert may call for the consumer to be contacted, which no copy of a card does.
        sheet.note(exhibit, "does not clear the identity alert on the credit file: a person must")
    else:
        person["identity_verified"] = True
        exhibit.link(f"{pointer}/identity_verified", "name", Topic.EXPIRES)
        if stated is None:
            person["date_of_birth"] = born.isoformat()
            exhibit.link(f"{pointer}/date_of_birth", "date_of_birth")


def _check_assets(sheet: Worksheet, statements: Sequence[Exhibit]) -> None:
    """The latest statement of each account must bear out one stated deposit, or all of them their sum."""
    by_account = {e["account_last4"] or e.owner: e for e in sorted(statements, key=lambda e: e.day)}
    balances: dict[Exhibit, Decimal] = {e: e[Topic.ENDING_BALANCE] for e in by_account.values()}
    if sheet.data.get("assets") is None and balances and min(balances.values()) >= 0:
        sheet.data["assets"] = [{"balance": write_money(balance)} for balance in balances.values()]
        for index, exhibit in enumerate(balances):
            sheet.note(exhibit, f"gave `assets[{index}]`, as the application listed no assets")
    stated = {
        index: Decimal(asset["balance"])
        for index, asset in enumerate(sheet.data.get("assets") or ())
        if asset.get("balance") is not None and squeezed(asset.get("kind") or "") in _DEPOSITS
    }
    shown, whole = total(balances.values()), total(stated.values())
    covered = shown >= whole or agrees(shown, whole, DocumentKind.BANK_STATEMENT)
    for exhibit, balance in balances.items():
        nearest = min(stated, key=lambda index: abs(stated[index] - balance), default=None)
        against = None if nearest is None else stated.pop(nearest)
        if covered or (against is not None and agrees(balance, against, DocumentKind.BANK_STATEMENT)):
            if nearest is not None:
                exhibit.link(f"/assets/{nearest}/balance", Topic.ENDING_BALANCE)
        else:
            sheet.refer(exhibit, Check.ASSETS, Topic.ENDING_BALANCE, stated=against, documented=balance)


def _check_collateral(sheet: Worksheet, exhibit: Exhibit) -> None:
    pledge, value = sheet.data.get("collateral"), exhibit[Topic.VALUE]
    if pledge is None or pledge.get("kind") == "none":
        sheet.note(exhibit, "was passed over, as the loan has no collateral")
        return
    if pledge.get("value") is None and value > 0:
        pledge["value"] = write_money(value)
        exhibit.link("/collateral/value", Topic.VALUE)
        sheet.note(exhibit, "gave `collateral.value`, which had no figure")
    stated = pledge.get("value") and Decimal(pledge["value"])
    if stated and agrees(value, stated, DocumentKind.APPRAISAL):
        pledge["appraised"] = True
        exhibit.link("/collateral/appraised", "name", Topic.VALUE)
    else:
        sheet.refer(exhibit, Check.COLLATERAL, Topic.VALUE, stated=stated, documented=value)
