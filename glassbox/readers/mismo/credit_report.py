"""A MISMO 2 CREDIT_RESPONSE, read as each person's credit facts and the accounts that they owe."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from glassbox.domain.application import MAX_APPLICANTS
from glassbox.domain.errors import FileError, Problem
from glassbox.domain.fields import MAX_MONTHS
from glassbox.domain.readings import DocumentKind, Doubt, ReadDocument, Reading
from glassbox.readers.mismo.scores import bureau_facts, excluded, representative, score_facts
from glassbox.readers.mismo.tradelines import Owed, Tradeline, ids, quoted, tradelines
from glassbox.readers.mismo.tree import Node, parse_xml
from glassbox.readers.mismo.values import added, month_number, months_between, reading

MAX_LISTINGS = 1_000
MAX_FILES = 100

_NAME = ("_FirstName", "_MiddleName", "_LastName", "_NameSuffix")
_DATES = ("@CreditReportLastUpdatedDate", "@CreditReportFirstIssuedDate", "CREDIT_SCORE@_Date")
_BUREAUS = ("Equifax", "Experian", "TransUnion")
_CLEARED = re.compile("Satisfied|Released|Paid|Dismissed|Vacated|Settled|Discharged|Withdrawn|Cancel")
# 15 USC 1681c-1 (fraud and active duty alerts) and 1681c(h) (an address that differs).
_IDENTITY = re.compile(
    r"fraud ?(victim|alert)|active ?duty|(id|identity) ?(theft|security)|address ?(discrepancy|mismatch)"
    r"|death ?claim|deceased|(initial|extended|security) alert",
    re.IGNORECASE,
)
_ALL_CLEAR = re.compile(r"\W*(no|none)\b|.{0,80}\b(clear|not found|none found)\W*$", re.IGNORECASE)


class CreditReport(NamedTuple):
    """`people` holds a document for each borrower, by the report's id for them.

    Its `fields` are `name`, `date`, and those of an application's `credit`.
    """

    dated: date
    people: dict[str, ReadDocument]
    debts: tuple[Owed, ...]


def is_credit_report(content: bytes, name: str) -> bool:
    """Tell a credit report from a loan file. Raises FileError if the XML cannot be read."""
    top = parse_xml(content, name)
    return not top.all("DEAL") and bool(top.all("CREDIT_RESPONSE") or top.all("RESPONSE_GROUP"))


def read_credit_report(content: bytes, name: str) -> CreditReport:
    """Raises FileError. Of an account number only the last four characters are given, and of an SSN none."""
    top = parse_xml(content, name)
    top.limit(MAX_LISTINGS, "CREDIT_LIABILITY", "CREDIT_INQUIRY", "CREDIT_PUBLIC_RECORD")
    top.limit(MAX_FILES, "CREDIT_FILE", "CREDIT_SCORE", "CREDIT_CONSUMER_REFERRAL", "CREDIT_BUREAU")
    response = _only_response(top)
    dated = next(filter(None, map(response.day, _DATES)), None) or top.day("RESPONSE@ResponseDateTime")
    if dated is None:
        raise FileError(Problem(top.place, "has no date", "ask for it with `CreditReportFirstIssuedDate`"))
    accounts = tradelines(response)
    borrowers = {borrower.attributes.get("BorrowerID", ""): borrower for borrower in response.all("BORROWER")}
    people = {
        key: _Person(top, response, key, dated, alone=len(borrowers) == 1).read(borrower, accounts)
        for key, borrower in borrowers.items()
    }
    return CreditReport(dated, people, tuple(account.owed() for account in accounts if account.is_debt))


def _only_response(top: Node) -> Node:
    response, fix = top.one("CREDIT_RESPONSE"), ""
    if top.all("DEAL") or not response.name:
        fault, fix = "is not a MISMO 2 credit report", "ask for it as MISMO 2.3.1 or 2.4 XML"
    elif len(top.all("CREDIT_RESPONSE")) > 1:
        fault, fix = "holds more than one credit report", "save each to a file of its own"
    elif not any(map(response.all, ("CREDIT_FILE", "CREDIT_SCORE", "CREDIT_LIABILITY"))):
        what = "the vendor's error" if response.all("CREDIT_ERROR_MESSAGE") else "no file, score or account"
        fault, fix = f"holds {what} in place of a report", "order the report again"
    elif not 0 < len(response.all("BORROWER")) <= MAX_APPLICANTS:
        fault = f"must name from 1 to {MAX_APPLICANTS} borrowers"
    else:
        return response
    raise FileError(Problem(top.place, fault, fix))


class _Person:
    def __init__(self, top: Node, response: Node, key: str, dated: date, *, alone: bool) -> None:
        self._top, self._response, self._key, self._dated, self._alone = top, response, key, dated, alone
        self._files, self._scores = self._own("CREDIT_FILE"), self._own("CREDIT_SCORE")
        self._doubts: list[Doubt] = []

    def read(self, borrower: Node, accounts: list[Tradeline]) -> ReadDocument:
        own = [a for a in accounts if a.liable & {self._key, ""} or (self._alone and a.liable)]
        name = " ".join(filter(None, (borrower.text(f"@{part}") for part in _NAME)))
        name = name or borrower.text("@_UnparsedName") or ""
        fields = {"name": reading(name, quoted(borrower, *_NAME, "_UnparsedName"))} if name else {}
        fields["date"] = reading(self._dated, self._dated.isoformat())
        score = representative(self._scores)
        if status := self._status(score, own):
            fields["status"] = status
        if status and status.value != "frozen":
            fields |= score_facts(score, self._top) if score else ()
            fields |= [*self._accounts(own), *self._public_records(), self._inquiries()]
        source = score or next(iter(self._files + self._scores), self._response)
        fields |= [*bureau_facts(source, self._files, self._response), self._alert()]
        restricted = dict(self._restricted(borrower, own))
        return ReadDocument(DocumentKind.CREDIT_REPORT, (), fields, restricted, tuple(self._doubts))

    def _own(self, name: str) -> list[Node]:
        """What names no borrower is everyone's."""
        found = self._response.all(name)
        return [n for n in found if self._alone or self._key in (ids(n, "BorrowerID") or {self._key})]

    def _doubt(self, field: str, text: str, *readings: Reading) -> None:
        self._doubts.append(Doubt(field, text, readings))

    def _status(self, score: Node | None, accounts: list[Tradeline]) -> Reading | None:
        results = [file.text("@_ResultStatusType") or "FileReturned" for file in self._files]
        quote = " ".join(quoted(f, "CreditRepositorySourceType", "_ResultStatusType") for f in self._files)
        flags = self._response.one("CREDIT_FROZEN_STATUS")
        frozen = any("Freeze" in result or "Frozen" in result for result in results) or any(
            flags.flag(f"@_{bureau}Indicator") for bureau in _BUREAUS
        )
        failed = any("Error" in result for result in results)
        if score or accounts or ("FileReturned" in results and not frozen):
            if frozen or failed:
                why = "is frozen" if frozen else "was not returned"
                self._doubt("status", f"One bureau's file {why}, so the credit report may be incomplete")
            # A report that was ordered without a score says nothing of whether there is one.
            return reading("scored" if score or not self._scores else "no_score", quote or "CREDIT_SCORE")
        if frozen:
            return reading("frozen", quote or flags.name)
        if results and all("NoHit" in result for result in results):
            return reading("no_file", quote)
        if any(map(excluded, self._scores)) and not failed:
            return reading("no_score", quoted(self._scores[0], "_ExclusionReasonType"))
        self._doubt("status", "The bureau returned no file for a person on the credit report")
        return None

    def _accounts(self, accounts: list[Tradeline]) -> Iterator[tuple[str, Reading]]:
        def counted(value: object, among: list[Tradeline]) -> Reading:
            names = "; ".join(account.name or "CREDIT_LIABILITY" for account in among)
            return reading(value, names[:500] or "No such CREDIT_LIABILITY")

        opened = [account for account in accounts if not account.in_collection or account.kind != "other"]
        yield "tradelines", counted(len(opened), opened)
        if first := min(filter(None, (account.opened for account in opened)), default=None):
            months = min(months_between(first, self._dated), MAX_MONTHS)
            yield "history_months", reading(months, f'_AccountOpenedDate="{first}"')
        late = {account: account.late_payments(month_number(self._dated) - 24) for account in accounts}
        if undated := [account for account in accounts if late[account] is None]:
            text = "The credit report counts late payments without saying when they were"
            self._doubt("delinquencies_24m", text, counted(len(undated), undated))
        else:
            months = min(sum(filter(None, late.values())), 9_999)
            yield "delinquencies_24m", counted(months, [account for account in accounts if late[account]])
        collections = [account for account in accounts if account.in_collection and account.owing]
        if (balance := added(account.balance for account in collections)) is None:
            self._doubt("collections_balance", "The credit report has a collection with no balance")
        else:
            yield "collections_balance", counted(balance, collections)
        taken = [account for account in accounts if account.repossessed]
        yield "repossessions", counted(len(taken), taken)

    def _public_records(self) -> Iterator[tuple[str, Reading]]:
        filings: dict[object, list[Node]] = {}
        for record in self._own("CREDIT_PUBLIC_RECORD"):
            if "Bankruptcy" in (record.text("@_Type") or ""):
                # Each bureau lists the same case.
                filed = record.day("@_FiledDate")
                filings.setdefault(filed and month_number(filed), []).append(record)
            elif not _CLEARED.match(record.text("@_DispositionType") or ""):
                said = reading(1, quoted(record, "_Type", "_DispositionType", "_LegalObligationAmount"))
                self._doubt("public_records", "The credit report has an open judgment, lien or suit", said)
        records = [record for same in filings.values() for record in same]
        quote = " ".join(quoted(r, "_Type", "_FiledDate", "_DispositionDate") for r in records[:5])
        yield "bankruptcies", reading(min(len(filings), 9_999), quote or "No such CREDIT_PUBLIC_RECORD")
        ends = [record.day("@_DispositionDate") or record.day("@_FiledDate") for record in records]
        if ends and all(ends):
            months = min(months_between(max(filter(None, ends)), self._dated), MAX_MONTHS)
            yield "months_since_bankruptcy", reading(months, quote)

    def _inquiries(self) -> tuple[str, Reading]:
        """Bureaus spell a creditor differently, so a day's count is the most that any one of them shows."""
        by_bureau: dict[str, Counter[date | None]] = {}
        for inquiry in self._own("CREDIT_INQUIRY"):
            if (day := inquiry.day("@_Date")) is None or months_between(day, self._dated) < 6:
                bureau = inquiry.text("CREDIT_REPOSITORY@_SourceType") or ""
                for file in ids(inquiry, "CreditFileID") or {bureau}:
                    by_bureau.setdefault(file, Counter())[day] += 1
        days: Counter[date | None] = Counter()
        for counts in by_bureau.values():
            days |= counts
        quote = " ".join(f'_Date="{day or ""}"' for day in days)[:500] or "No such CREDIT_INQUIRY"
        return "inquiries_6m", reading(min(days.total(), 9_999), quote)

    def _alert(self) -> tuple[str, Reading]:
        alerts = [alert for file in self._files for alert in file.all("_ALERT_MESSAGE")]
        alerts += [c for file in self._files for c in file.all("CREDIT_COMMENT")] + self._own("ALERT_MESSAGE")
        for check in self._own("REGULATORY_PRODUCT"):
            if (result := check.text("@_ResultStatusType") or "Clear") in ("Match", "PossibleMatch", "Hit"):
                said = reading(result, quoted(check, "_SourceType", "_ResultStatusType"))
                self._doubt("watch_list", "The credit report shows a possible match on a watch list", said)
        for alert in alerts:
            codes = " ".join(alert.attributes.get(name, "") for name in ("_CategoryType", "_Type"))
            text = " ".join(filter(None, (line.text() for line in alert.all("_Text"))))
            text = text or alert.text("@MessageText") or ""
            if alert.flag("@_AdverseIndicator") is False and _ALL_CLEAR.match(text):
                continue
            said_so = None if _ALL_CLEAR.match(text) else _IDENTITY.search(text)
            if said_so or _IDENTITY.search(codes):
                # The rest of an alert's text may hold a birth date, an age or an SSN.
                return "identity_alert", reading(True, f"{codes} {said_so[0] if said_so else ''}".strip())
        return "identity_alert", reading(False, "No such _ALERT_MESSAGE")

    def _restricted(self, borrower: Node, accounts: list[Tradeline]) -> Iterator[tuple[str, Reading]]:
        """INVARIANT: none of these raises a doubt or changes a figure, 12 CFR 1002.2(z)."""
        if born := borrower.attributes.get("_BirthDate"):
            yield "date_of_birth", reading(born[:10], quoted(borrower, "_BirthDate"))
        if (married := borrower.text("@MaritalStatusType")) not in (None, "NotProvided", "Unknown"):
            yield "marital_status", reading(married, quoted(borrower, "MaritalStatusType"))
        if disputed := [account.name or "CREDIT_LIABILITY" for account in accounts if account.disputed]:
            yield "consumer_rights_exercised", reading("Disputed account", "; ".join(disputed)[:500])
