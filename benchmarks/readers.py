"""Reading files, loading policies and making evidence: each at ten times its size, against ten of the usual.

Every input is invented. A job is given its size and a scratch folder, and returns what is to be timed.
"""

import csv
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter  # type: ignore[import-untyped]
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import glassbox
from benchmarks.decisions import sample
from benchmarks.timing import Result, median_ms
from glassbox.domain.application import Application
from glassbox.domain.readings import DocumentKind, ReadDocument, Reading
from glassbox.evidence import archive, export, verification
from glassbox.notices.lender import load_lender
from glassbox.policies.loading import parse_policy
from glassbox.readers import mismo
from glassbox.readers.files import open_batch
from glassbox.readers.packages.checks import ReadFile, check

Job = Callable[[], object]

_MISMO = Path(__file__).parent.parent / "tests" / "mismo"
_TODAY = date(2026, 12, 1)
_IN_STEP = 1.25
_HEADER = (
    *("id", "received", "loan_amount", "term_months", "annual_income", "income_verified", "income_months"),
    *("monthly_debt", "credit_score", "delinquencies_24m", "identity_verified", "can_contract", "zip_code"),
)
_LIABILITY = """<LIABILITY xlink:label="DEBT_{n}"><LIABILITY_DETAIL>
<LiabilityAccountIdentifier>7000{n:04}</LiabilityAccountIdentifier><LiabilityType>Revolving</LiabilityType>
<LiabilityMonthlyPaymentAmount>{payment}</LiabilityMonthlyPaymentAmount>
<LiabilityUnpaidBalanceAmount>{balance}</LiabilityUnpaidBalanceAmount></LIABILITY_DETAIL>
<LIABILITY_HOLDER><NAME><FullName>Lender {name}</FullName></NAME></LIABILITY_HOLDER></LIABILITY>"""
_LINK = '<RELATIONSHIP xlink:from="DEBT_{n}" xlink:to="INES"/>'
_LISTING = """<CREDIT_LIABILITY BorrowerID="B1" CreditFileID="{bureau}" _AccountIdentifier="7000{n:04}"
 _AccountOpenedDate="{opened}" _AccountOwnershipType="Individual" _AccountReportedDate="2026-11"
 _AccountType="Revolving" _MonthlyPaymentAmount="{payment}" _UnpaidBalanceAmount="{balance}">
<_CREDITOR _Name="{name}"/><_LATE_COUNT _30Days="00" _60Days="00" _90Days="00"/>
<_PAYMENT_PATTERN _Data="CCCCCCCCCCCCCCCCCCCCCCCC" _StartDate="2026-11"/></CREDIT_LIABILITY>"""
_POLICY = """format: 1
name: invented
version: 1
values:
  annual_rate: {rate}
  payment: amortized_payment(loan_amount, annual_rate, term_months)
"""
_RULE = "  - {{id: rule_{n}, agent: risk, require: ratio_{n} <= limit_{n}, reason: excessive_obligations}}\n"


def table(rows: int, folder: Path) -> Job:
    with (path := folder / f"{rows}.csv").open("w", newline="") as file:
        csv.writer(file).writerows(_rows(rows))
    return lambda: _read_rows(path)


def workbook(rows: int, folder: Path) -> Job:
    with xlsxwriter.Workbook(path := folder / f"{rows}.xlsx") as book:
        sheet = book.add_worksheet()
        for index, cells in enumerate(_rows(rows)):
            sheet.write_row(index, 0, cells)
    return lambda: _read_rows(path)


def loan_file(debts: int, _: Path) -> Job:
    text = (_MISMO / "loan-file.xml").read_text()
    for end, entry in (("</LIABILITIES>", _LIABILITY), ("</RELATIONSHIPS>", _LINK)):
        text = text.replace(end, "".join(entry.format(**_account(n)) for n in range(debts)) + end)
    content = text.encode()
    return lambda: mismo.read_loan_file(content, "loan-file.xml")


def credit_report(accounts: int, _: Path) -> Job:
    """Three bureaus list each account, and the application states every other one."""
    listings = (
        _LISTING.format(bureau=bureau, **_account(n))
        for n, bureau in product(range(accounts), ("B-EFX", "B-XPN", "B-TU"))
    )
    text, first = (_MISMO / "credit-report.xml").read_text(), "<CREDIT_LIABILITY "
    content = text.replace(first, "".join(listings) + first, 1).encode()
    given = sample("casey") | {"debts": [_debt(n) for n in range(0, accounts, 2)]}
    given["applicants"][0]["name"] = "Ines Quillfeather"
    application = Application.parse(given)
    return lambda: mismo.merge_credit_report(application, mismo.read_credit_report(content, "report.xml"))


def package(documents: int, _: Path) -> Job:
    """The checks alone, on weekly pay stubs and bank statements. The `documents` suite times the reading."""
    application = Application.parse(sample("casey"))
    files: list[ReadFile] = []
    for n in range(documents // 2):
        day = _TODAY - timedelta(weeks=n)
        stub = _document(DocumentKind.PAY_STUB, pay_date=day, gross_pay=Decimal(1346), frequency="weekly")
        statement = _document(DocumentKind.BANK_STATEMENT, period_end=day, ending_balance=Decimal(4000))
        files = [ReadFile("stub.pdf", [stub]), ReadFile("statement.pdf", [statement]), *files]
    return lambda: check(application, files, _TODAY)


def policy(rules: int, _: Path) -> Job:
    """Each rule has a value and a parameter of its own."""
    parts = (
        "  ratio_{n}: (sum(d.monthly_payment for d in debts) + payment + {n}) / loan_amount\n",
        "  limit_{n}: {{value: 43%, source: Manual {n}}}\n",
        _RULE,
    )
    values, limits, listed = ("".join(part.format(n=n) for n in range(rules)) for part in parts)
    return _loading(f"{_POLICY.format(rate='0.1')}{values}parameters:\n{limits}rules:\n{listed}")


def rate_sheet(rates: int, _: Path) -> Job:
    """A grid of scores by twenty terms."""
    lines = [["Score", *(f"{6 * n + 1}-{6 * n + 6}" for n in range(20))]]
    for row in range(rates // 20):
        lines.append([str(300 + row), *(f"{2500 - 3 * row + n:,}%".replace(",", ".") for n in range(20))])
    text = _POLICY.format(rate="rate") + (
        "tables: {rate: {keys: [score, term_months], csv: rates.csv}}\n"
        "rules: [{id: term, agent: risk, require: term_months <= 120, reason: terms_not_offered}]\n"
    )
    text = text.replace("values:\n", "values:\n  score: min(a.credit_score for a in applicants)\n")
    return _loading(text, ("rates.csv", "\n".join(map(",".join, lines))))


def making_evidence(debts: int, _: Path, outcome: str = "approve") -> Callable[[], bytes]:
    """From a decision that is made, to the signed bytes. A denial's plans are sought again on the way."""
    given = sample("sam")
    given["debts"] = [_debt(n) for n in range(debts)]
    # Paid twice a month: plenty, or so little that about half of the debts must go.
    payments = sum(debt["monthly_payment"] for debt in given["debts"])
    given["applicants"][0]["incomes"][0]["amount"] = (
        10 * payments if outcome == "approve" else payments * 2 // 3
    )
    decision = glassbox.decide(application := Application.parse(given), "demo")
    assert decision.outcome == outcome
    lender, key = load_lender("sample"), Ed25519PrivateKey.generate()
    return lambda: export.of_application(application, decision, lender).signed_by(key)


def verifying_evidence(debts: int, folder: Path, outcome: str = "approve") -> Job:
    content = making_evidence(debts, folder, outcome)()

    def verify() -> None:
        if difference := verification.verify(archive.read(content)).difference:
            raise AssertionError(difference)

    return verify


JOBS: dict[str, tuple[Callable[[int, Path], Job], int]] = {
    "CSV table, {:,} rows": (table, 500),
    "Workbook, {:,} rows": (workbook, 500),
    "MISMO loan file, {:,} debts": (loan_file, 19),
    "Credit report, {:,} accounts": (credit_report, 19),
    "Package checks, {:,} documents": (package, 20),
    "Loading a policy, {:,} rules": (policy, 49),
    "Loading a rate sheet, {:,} rates": (rate_sheet, 1_000),
    "Making evidence, approval with {:,} debts": (making_evidence, 20),
    "Verifying evidence, approval with {:,} debts": (verifying_evidence, 20),
    "Making evidence, denial with {:,} debts": (partial(making_evidence, outcome="deny"), 5),
    "Verifying evidence, denial with {:,} debts": (partial(verifying_evidence, outcome="deny"), 5),
}


def run() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        for name, (prepare, size) in JOBS.items():
            usual, large = prepare(size, Path(folder)), prepare(10 * size, Path(folder))
            ms = median_ms({"ten": partial(_ten_times, usual), "large": large}, rounds=5, calls=1)
            yield Result(name.format(10 * size), ms["large"], ms["ten"], "ms", f"ten of {size:,}", _IN_STEP)


def _ten_times(job: Job) -> None:
    for _ in range(10):
        job()


def _rows(rows: int) -> Iterator[tuple[object, ...]]:
    yield _HEADER
    for n in range(rows):
        loan = (f"INVENTED-{n}", f"11/{n % 28 + 1}/2026", 5000 + n, 48)
        yield *loan, 40_000 + 7 * n, "yes", n % 90, 900.5, 600 + n % 200, n % 3, "yes", "yes", "02134"


def _read_rows(path: Path) -> None:
    with open_batch(path) as batch:
        for record in batch.records:
            batch.parse(record.content)


def _account(n: int) -> dict[str, object]:
    name = "Creditor" + "".join(chr(ord("a") + int(digit)) for digit in str(n))
    opened = f"{2005 + n % 20}-{n % 12 + 1:02}"
    return {"n": n, "name": name, "opened": opened, "payment": 90 + 3 * n, "balance": 2000 + 170 * n}


def _debt(n: int) -> dict[str, object]:
    account = _account(n)
    figures = {"monthly_payment": account["payment"], "balance": account["balance"]}
    return {"name": account["name"], "kind": "revolving", **figures}


def _document(kind: DocumentKind, **values: Decimal | date | str) -> ReadDocument:
    shown = {"name": "Casey Doe", **values}
    fields = {name: Reading(value, str(value), 1, None, 0.99) for name, value in shown.items()}
    return ReadDocument(kind, (1,), fields, {}, ())


def _loading(text: str, *sheets: tuple[str, str]) -> Job:
    """Each call names another file, so that no cache answers it."""
    calls = count()
    return lambda: parse_policy(text, f"{next(calls)}.yaml", sheets=sheets)
