"""Documents against the application: what they verify, what goes to a person, and who sees the quotes."""

import json
import os
from datetime import date
from decimal import Decimal
from functools import cache

import pytest
from typer.testing import CliRunner

import glassbox
from glassbox.cli.commands import app
from glassbox.domain.application import Application
from glassbox.domain.readings import Doubt, Reading
from glassbox.engine.separation import separate
from glassbox.llm.model import Model, Reply
from glassbox.readers.packages import stored
from glassbox.readers.packages.checks import ReadFile, check
from glassbox.readers.packages.names import same_person
from glassbox.readers.packages.reading import read_file
from tests.drawn import APPRAISAL, LICENCE, STATEMENT, STUB, W2, pdf
from tests.packages import CREDIT_REPORT, odile

TODAY = date(2026, 4, 10)
HOUSE = {"kind": "real_estate", "value": "340000"}


@cache
def _read(page):
    [document] = read_file(pdf(page), "file.pdf").documents
    return document


def paper(page, **changes):
    """Read a page, and give some fields other values. None takes a field out."""
    fields = _read(page).fields | {name: Reading(v, "quote", 1, None, 0.99) for name, v in changes.items()}
    return _read(page)._replace(fields={name: r for name, r in fields.items() if r.value is not None})


def checked(given, *documents):
    files = [ReadFile("file.pdf", [document]) for document in documents]
    return check(Application.parse(given), files, TODAY)


def found(package):
    return [(each.check, each.stated, each.documented) for each in package.application.discrepancies or ()]


def verified(package, applicant=0):
    return [bool(income.verified) for income in package.application.applicants[applicant].incomes]


def with_person(**changes):
    given = odile()
    given["applicants"][0] |= changes
    return given


@pytest.fixture
def saved(tmp_path):
    def save(given, *pages):
        (tmp_path / "papers.pdf").write_bytes(pdf(*pages))
        (path := tmp_path / "application.json").write_text(json.dumps({"documents": ["papers.pdf"]} | given))
        return path

    return save


def run(*args, status=0):
    result = CliRunner().invoke(app, list(map(str, args)))
    assert result.exit_code == status, result.output
    return result


def test_agreement_verifies_and_the_decision_is_that_of_a_file_verified_by_hand(saved):
    path = saved(odile(collateral=HOUSE), STUB, STATEMENT, LICENCE, APPRAISAL)
    by_hand = odile(collateral=HOUSE | {"appraised": True})
    by_hand["applicants"][0]["identity_verified"] = by_hand["applicants"][0]["incomes"][0]["verified"] = True
    decision = glassbox.decide(path, "demo")
    assert (decision.outcome, decision.to_dict()["warnings"]) == ("approve", [])
    assert decision.digest == glassbox.decide(by_hand, "demo").digest
    assert len(glassbox.decide(odile(collateral=HOUSE), "demo").to_dict()["missing"]) == 3


@pytest.mark.parametrize(
    ("gross", "agrees"), [("949.99", False), ("950", True), ("1100", True), ("1100.01", False)]
)
def test_pay_agrees_on_each_limit_and_a_stated_figure_is_never_replaced(gross, agrees):
    package = checked(odile(income="12000"), paper(STUB, gross_pay=Decimal(gross), frequency="monthly"))
    assert verified(package) == [agrees]
    assert found(package) == ([] if agrees else [("income", "1000", gross)])
    assert package.application.applicants[0].incomes[0].amount == 12_000


@pytest.mark.parametrize(
    ("page", "changes", "discrepancy"),
    [
        (STUB, {"name": "Otto Marsh"}, ("owner", None, None)),
        (STUB, {"name": None}, ("owner", None, None)),
        (STUB, {"pay_date": date(2026, 3, 2)}, ("stale", "2026-04-02", "2026-03-02")),
        (STUB, {"pay_date": date(2026, 4, 18)}, ("future", "2026-04-10", "2026-04-18")),
        (STUB, {"pay_date": None, "period_end": None}, ("reading", None, None)),
        (STUB, {"frequency": None}, ("reading", None, None)),
        (STUB, {"gross_pay": Decimal(0)}, ("reading", None, "0")),
        (W2, {"year": 2024}, ("stale", "2026-04-02", "2024-12-31")),
        (W2, {}, ("income", "4658.33", "4000")),
        (LICENCE, {"expires": date(2026, 4, 1)}, ("expired", "2026-04-02", "2026-04-01")),
        (STATEMENT, {"ending_balance": Decimal(-5)}, ("assets", "1800", "-5")),
        (APPRAISAL, {"value": Decimal(339_999)}, ("collateral", "340000", "339999")),
    ],
)
def test_a_conflict_verifies_nothing_and_goes_to_a_person_with_both_values(page, changes, discrepancy):
    given = odile(collateral=HOUSE)
    package = checked(given, paper(page, **changes))
    assert found(package) == [discrepancy]
    assert package.application.to_dict() | {"discrepancies": None} == (
        Application.parse(given | {"discrepancies": None}).to_dict()
    )
    [referral] = glassbox.decide(package, "demo").to_dict()["referrals"]
    assert all(
        value in referral["text"].replace(",", "") for value in discrepancy[1:] if value and value != "-5"
    )


def test_a_stub_on_its_last_day_counts_and_an_older_one_is_passed_over():
    package = checked(odile(), paper(STUB, pay_date=date(2026, 1, 2)), paper(STUB, pay_date=date(2026, 3, 3)))
    assert (verified(package), found(package)) == ([True], [])
    assert "passed over for a later one" in package.papers.warnings[0]


def test_last_years_w2_may_trail_a_pay_stub():
    assert found(checked(odile(), paper(W2), paper(STUB))) == []


@pytest.mark.parametrize(
    ("page", "changes", "verifies"),
    [
        (W2, {"wages": Decimal(55_900), "employer": "Heron Bakery LLC"}, False),
        (STUB, {"pay_date": date(2026, 3, 6)}, False),
        (STUB, {"pay_date": date(2026, 3, 6), "employer": "Heron Bakery LLC"}, True),
    ],
    ids=["last year", "same job", "second job"],
)
def test_an_older_paper_does_not_verify_what_the_latest_stub_contradicts(page, changes, verifies):
    package = checked(odile(), paper(page, **changes), paper(STUB, gross_pay=Decimal(1000)))
    assert (verified(package), len(found(package))) == ([verifies], 1)


def test_one_job_verifies_one_income_however_many_papers_it_has():
    given = odile()
    given["applicants"][0]["incomes"] *= 2
    same = [paper(STUB), paper(STUB, employer="JUNIPER TILE"), paper(STUB, employer=None)]
    assert verified(checked(given, *same, paper(W2, wages=Decimal(55_900)))) == [True, False]
    assert verified(checked(given, paper(STUB), paper(STUB, employer="Heron Bakery LLC"))) == [True, True]
    again = checked(given, paper(STUB)).application.to_dict()
    assert verified(checked(again, paper(STUB))) == [True, False]


def test_a_document_goes_to_the_one_applicant_whom_it_names():
    given = odile()
    given["applicants"].insert(0, given["applicants"][0] | {"name": "Otto Marsh"})
    package = checked(given, paper(STUB))
    assert (verified(package, 0), verified(package, 1)) == ([False], [True])
    given["applicants"][0]["name"] = "Odile A. Marsh"
    assert found(checked(given, paper(STUB))) == [("owner", None, None)]


@pytest.mark.parametrize(
    ("stated", "printed", "same"),
    [
        ("José O'Neil-Díaz", "JOSE ONEIL DIAZ", True),
        ("Mrs. Ann Beth Lee", "LEE, ANN B.", True),
        ("Ann Lee", "LEE ANN B", True),
        ("Al Lee, Jr.", "AL LEE JR", True),
        ("Al Lee Jr", "Al Lee", False),
        ("Ann Beth Lee", "Ann Cleo Lee", False),
        ("Ann Lee", "A. Lee", False),
        ("Ann Lee", "Anna Lee", False),
        ("Lee", "Ann Lee", False),
        ("", "", False),
    ],
)
def test_names(stated, printed, same):
    assert same_person(stated, printed) is same


def test_what_is_absent_is_filled_in_and_said_to_be():
    given = with_person(incomes=None, date_of_birth=None) | {
        "assets": None,
        "collateral": {"kind": "real_estate"},
    }
    application, papers = checked(given, *map(paper, (STUB, STATEMENT, LICENCE, APPRAISAL)))
    data = application.to_dict()
    assert data["applicants"][0]["incomes"] == [
        {"amount": "2150.00", "frequency": "biweekly", "verified": True}
    ]
    assert data["applicants"][0]["date_of_birth"] == "1988-04-09"
    assert (data["assets"], data["collateral"]["value"]) == ([{"balance": "1839.04"}], "340000.00")
    assert len(papers.warnings) == 3
    assert found(checked(with_person(incomes=[]), paper(STUB))) == [("income", None, "4658.33")]


@pytest.mark.parametrize(
    "born", [{"date_of_birth": "1988-09-04"}, {"date_of_birth": None, "dob": "1988-09-04"}]
)
def test_another_birth_date_is_a_doubt_that_shows_neither(born):
    package = checked(with_person(**born), paper(LICENCE))
    assert found(package) == [("identity", None, None)]
    decision = glassbox.decide(package, "demo")
    assert "1988" not in json.dumps([separate(package.application, decision).open, decision.to_dict()])


def test_a_date_in_doubt_on_an_id_is_kept_from_the_lender():
    doubt = Doubt("expires", "Perhaps 1988-04-09.", (Reading(date(1988, 4, 9), "quote", 1, None, 0.5),))
    licence = paper(LICENCE, expires=None)._replace(doubts=(doubt,))
    assert found(checked(odile(), licence)) == [("reading", None, None)]
    assert "1988" not in json.dumps(stored.figures_only(licence))


def test_a_copy_of_an_id_does_not_clear_an_identity_alert():
    package = checked(with_person(credit={"identity_alert": True}), paper(LICENCE))
    assert package.application.applicants[0].identity_verified is False


def test_a_readers_doubt_goes_to_a_person_unless_it_is_of_a_protected_fact():
    values = [Reading(value, "quote", 1, None, 0.5) for value in (Decimal(2150), Decimal("2750.10"))]
    doubted = checked(odile(), paper(STUB)._replace(doubts=(Doubt("gross_pay", "Two figures", values),)))
    assert (verified(doubted), found(doubted)) == ([False], [("reading", "2150", "2750.10")])
    blind = checked(
        odile(), paper(STUB)._replace(doubts=(Doubt("marital_status", "Unclear"),), restricted={})
    )
    assert blind.application == checked(odile(), paper(STUB)).application


@pytest.mark.parametrize("policy", ["demo", "personal-loan"])
def test_no_policy_plan_or_patch_gets_past_a_discrepancy(policy):
    package = checked(odile(income="90000"), paper(STUB), paper(LICENCE))
    decision = glassbox.decide(package, policy)
    assert decision.outcome != "approve"
    assert {plan["outcome"] for plan in decision.to_dict()["recourse"]["plans"]} <= {"refer"}
    proved = [{"op": "add", "path": "/applicants/0/incomes/0/verified", "value": True}]
    assert glassbox.recheck(package, proved, policy).outcome == "refer"
    for path in ("/discrepancies", "/discrepancies/0", "/documents"):
        with pytest.raises(glassbox.PatchError):
            glassbox.recheck(package, [{"op": "remove", "path": path}], policy)
    replayed = glassbox.decide(separate(package.application, decision).open["application"], policy)
    assert replayed.digest == decision.digest


def test_a_discrepancy_can_hold_no_words_of_anyones_choosing():
    sound = {"check": "income", "document": 1, "kind": "pay_stub"}
    assert Application.parse(odile(discrepancies=[sound])).discrepancies
    for more in ({"stated": "Odile"}, {"topic": "religion"}, {"note": "widow"}, {"documented": "1e999999"}):
        with pytest.raises(glassbox.ApplicationError):
            Application.parse(odile(discrepancies=[sound | more]))


def test_each_role_sees_its_share_of_the_quotes(saved):
    decision = glassbox.decide(saved(odile(), STUB, LICENCE), "demo")
    shown = {
        r: json.dumps(decision.graph_for(r).to_dict())
        for r in ("applicant", "lender", "underwriter", "compliance")
    }
    assert [role for role, text in shown.items() if "2,150.00" in text] == ["underwriter", "compliance"]
    for secret in ("04/09/1988", "Married", "papers.pdf"):
        assert [role for role, text in shown.items() if secret.lower() in text.lower()] == ["compliance"]
    graph = decision.graph_for("compliance")
    quote = graph.nodes["quote:1.1.gross_pay"]
    assert (quote["page"], len(quote["box"]), quote["confidence"] > 0.9) == (1, 4, True)
    assert graph.has_edge("fact:incomes[0].verified", "quote:1.1.gross_pay", "extracted_from")
    assert graph.has_edge("quote:1.1.gross_pay", "document:1", "extracted_from")
    assert graph.has_edge("application", "fact:/documents/0/1/sex", "restricted_from")


def test_a_credit_report_fills_in_and_refers_what_differs():
    report = read_file(CREDIT_REPORT, "report.xml")
    package = check(Application.parse(with_person(credit=None)), [report], TODAY)
    assert (package.application.applicants[0].credit.score, found(package)) == (724, [])
    assert package.application.debts[1].monthly_payment == 45
    graph = glassbox.decide(package, "demo").graph_for("compliance")
    assert graph.has_edge("fact:debts[1].monthly_payment", "quote:1.1.debts[1].monthly_payment")
    assert graph.nodes["fact:/documents/0/0/marital_status"]["class"] == "PROHIBITED_BASIS"
    assert found(check(Application.parse(with_person(credit={"score": 790})), [report], TODAY)) == [
        ("credit", "790", "724")
    ]
    for name in ("Otto Marsh", "Odi Marsh", None):
        assert ("owner", None, None) in found(
            check(Application.parse(with_person(name=name)), [report], TODAY)
        )


def test_what_was_read_can_be_stored_and_had_back():
    for document in (*map(paper, (STUB, W2, LICENCE)), *read_file(CREDIT_REPORT, "report.xml").documents):
        assert stored.from_whole(json.loads(json.dumps(stored.whole(document)))) == document


def test_a_file_that_cannot_be_read_gives_a_warning_that_does_not_name_it(tmp_path, sample):
    (tmp_path / "xq-notes.txt").write_text("Notes")
    (tmp_path / "xq-cut.pdf").write_bytes(pdf(STUB)[:300])
    os.mkfifo(tmp_path / "xq-pipe")
    names = ["xq-absent.pdf", "xq-notes.txt", "xq-cut.pdf", "xq-pipe", "", "xq\0", "xq" * 900]
    (path := tmp_path / "jordan.json").write_text(json.dumps(sample("jordan") | {"documents": names}))
    decision = glassbox.decide(path, "demo")
    assert decision.digest == glassbox.decide(sample("jordan"), "demo").digest
    warnings = decision.to_dict()["warnings"]
    assert [("verifies nothing" in each, "xq" in each) for each in warnings] == [(True, False)] * len(names)


def test_a_dict_has_no_folder_so_its_documents_are_not_read(saved):
    papers = saved(odile(), STUB, LICENCE).with_name("papers.pdf")
    decision = glassbox.decide(odile(documents=[str(papers)]), "demo").to_dict()
    assert (decision["outcome"], "not read" in decision["warnings"][0]) == ("incomplete", True)


def test_every_command_reads_the_documents(saved, tmp_path):
    path, demo = saved(odile(), STUB, LICENCE), ("--policy", "demo")
    (lines := tmp_path / "many.jsonl").write_text(path.read_text())
    (patch := tmp_path / "patch.json").write_text("[]")
    for command in (["decide", path], ["decide", lines], ["recheck", path, "--patch", patch]):
        assert json.loads(run(*command, *demo, "--json").stdout)["outcome"] == "approve"
    assert "quote:1.1.gross_pay" in run("graph", path, *demo, "--role", "underwriter").stdout
    for command in (["explain", path], ["notice", path, "--lender", "sample"]):
        assert "approved" in run(*command, *demo).stdout


@pytest.mark.parametrize("flags", [[], ["--restricted"]])
def test_the_evidence_of_a_referral_verifies_without_its_documents(saved, tmp_path, flags):
    path, archive = saved(odile(income="90000"), STUB, LICENCE), tmp_path / "evidence.zip"
    run("evidence", "export", path, "--policy", "demo", "-o", archive, *flags)
    path.with_name("papers.pdf").unlink()
    assert "other words" not in run("evidence", "verify", archive).stdout


def test_read_gives_documents_applications_and_rows(saved, tmp_path):
    path = saved(odile(income="90000"), STUB, "Soup\nTwo onions", LICENCE)
    text = run("read", path.with_name("papers.pdf"), "--json").stdout
    stub, soup, licence = json.loads(text)["documents"]
    assert (stub["fields"]["gross_pay"]["value"], soup["kind"], soup["pages"]) == (
        "2150.00",
        "unrelated",
        [2],
    )
    assert ("sex" in licence["restricted"], "1988" in text) == (True, False)
    assert (
        json.loads(run("read", path, "--json").stdout)["application"]["discrepancies"][0]["stated"] == "7500"
    )
    assert "$4,658.33" in run("read", path).stdout

    (report := tmp_path / "report.xml").write_bytes(CREDIT_REPORT)
    assert "724" in run("read", report).stdout
    (table := tmp_path / "rows.csv").write_text("loan_amount,term_months\n5000,36\nmuch,36\n")
    good, bad = map(json.loads, run("read", table, "--json", status=1).stdout.splitlines())
    assert (good["application"]["loan"]["amount"], bad["row"], "error" in bad) == ("5000.00", 3, True)
    assert "cannot be read" in run("read", tmp_path / "absent.pdf", status=2).stderr


def test_read_gives_a_loan_files_totals(outside_data):
    read = json.loads(run("read", outside_data("mismo/du_c01_purchase.xml"), "--json").stdout)
    assert Decimal(read["totals"]["loan_amount"]) == Decimal(read["application"]["loan"]["amount"])
    assert all(Decimal(read["totals"][name]) > 0 for name in ("monthly_income", "property_value"))


def test_read_warns_before_anything_goes_to_a_served_model(saved, monkeypatch, capsys):
    from glassbox.cli import read

    class Served(Model):
        origin = "https://models.invalid"

        def _generate(self, prompts):
            said_before.append(capsys.readouterr().err)
            return [Reply("0")] * len(prompts)

    said_before = []
    monkeypatch.setattr(read, "choose_model", lambda *_: Served("groq/any"))
    read.read(saved(odile(), STUB.replace("Net pay", "Zorp")).with_name("papers.pdf"), model="groq/any")
    assert "sends" in said_before[0]
    assert "https://models.invalid" in said_before[0]
