"""Uploads: kept first, read apart from the server, and decided with."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from glassbox.api.routes import documents
from glassbox.domain.errors import FileError
from glassbox.evidence import archive, verification
from glassbox.ledger import replay
from glassbox.readers.workers import Busy, Workers
from tests.api_support import Api, application, words_in
from tests.drawn import LICENCE, STUB, pdf
from tests.packages import CREDIT_REPORT, odile

sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def upload(api, decision, content):
    added = api.lender.post(f"{decision['url']}/documents", None, 201, content=content)
    return f"{decision['url']}/documents/{added['id']}"


def again(api, decision):
    new = api.lender.post(f"{decision['url']}/redecide", None, 201)
    return new | {"url": f"/v1/decisions/{new['id']}"}


def logged(api, actor):
    events = api.compliance.get("/v1/events", limit=200)["items"]
    return sum(event["kind"] == "restricted_read" and event["actor"] == actor for event in events)


def test_uploads_complete_a_file_and_the_new_decision_replays_and_verifies(ledger):
    api, given = Api(ledger), odile()
    del given["applicants"][0]["credit"]
    first = api.decide(given)
    api.lender.post(f"{first['url']}/redecide", None, 409)
    upload(api, first, pdf(STUB))
    second = again(api, first)
    assert (second["outcome"], second["supersedes"], second["reviews"]) == ("incomplete", first["id"], [])
    api.lender.post(f"{first['url']}/redecide", None, 409)

    for content in (pdf(LICENCE), b"Not a document"):
        upload(api, second, content)
    assert api.lender.get(f"{upload(api, second, CREDIT_REPORT)}/reading")["documents"][0]["pages"] == []
    listed = api.lender.get(f"{second['url']}/documents")["items"]
    assert [(each["number"], each["checked"]) for each in listed] == [
        (1, True),
        (2, False),
        (3, False),
        (4, False),
    ]
    third = again(api, second)
    assert (third["outcome"], third["received"]) == ("approve", first["received"])
    assert third["warnings"][0].startswith("Document 3 was not read")
    assert len(api.lender.get(f"{third['url']}/application")["debts"]) == 2

    assert {each.result for each in replay.replay(ledger)} == {"same"}
    for decision in (second, third):
        evidence = api.compliance.send("GET", f"{decision['url']}/evidence", params={"restricted": True})
        assert verification.verify(archive.read(evidence.content)).difference is None


@sqlite
def test_a_discrepancy_opens_a_review_on_an_incomplete_file_and_a_correction_settles_it(ledger):
    api = Api(ledger)
    upload(api, first := api.decide(odile(income="90000")), pdf(STUB, LICENCE))
    doubted = again(api, first)
    [review], [referral] = doubted["reviews"], doubted["referrals"]
    assert (doubted["outcome"], review["state"]) == ("incomplete", "open")
    assert "$4,658.33 a month, and the application states $7,500" in referral["text"]
    assert "4,658" not in api.link(doubted).send("GET", "/v1/applicant").text
    api.underwriter.post(f"/v1/reviews/{review['id']}", {"outcome": "approve", "reason": "Fine"}, 422)
    api.underwriter.post(f"/v1/reviews/{review['id']}", {"outcome": "unchanged", "reason": "We asked"})

    corrected = api.lender.get(f"{doubted['url']}/application")
    corrected["applicants"][0]["incomes"][0]["amount"] = "55900"
    carried = api.decide(corrected, supersedes=doubted["id"])
    assert carried["referrals"] == [referral]
    assert (again(api, carried)["outcome"], len(api.underwriter.everything("/v1/reviews"))) == ("approve", 0)


@sqlite
def test_quotes_and_pages_are_for_underwriters_and_compliance_and_each_read_is_logged(ledger):
    api = Api(ledger)
    url = upload(api, first := api.decide(odile()), pdf(STUB, LICENCE))
    figures = api.lender.get(f"{url}/reading")
    fields = figures["documents"][0]["fields"]
    assert (fields["gross_pay"]["value"], fields["gross_pay"]["quote"], "name" in fields) == (
        "2150.00",
        None,
        False,
    )
    api.lender.get(f"{url}/reading", 403, quotes=True)
    assert (api.underwriter.get(f"{url}/reading"), logged(api, "Uma")) == (figures, 0)

    base = again(api, first)["url"]
    for path in (
        f"{base}/graph",
        f"{base}/graph?role=underwriter",
        f"{base}/evidence",
        f"{first['url']}/evidence",
        base,
        "/v1/events",
    ):
        assert "2,150.00" not in words_in(api.lender.send("GET", path))
    for count, path in enumerate((f"{url}/reading?quotes=true", f"{base}/graph"), 1):
        text = api.underwriter.send("GET", path).text
        assert ("2,150.00" in text, "1988" in text, logged(api, "Uma")) == (True, False, count)
    assert "1988" in api.compliance.send("GET", f"{base}/graph").text
    assert api.underwriter.send("GET", f"{url}/pages/2").content.startswith(b"\x89PNG")
    assert logged(api, "Uma") == 3
    api.underwriter.get(f"{url}/pages/3", 422)


@sqlite
def test_while_a_file_is_read_the_server_decides_and_a_reader_that_dies_loses_nothing(ledger, monkeypatch):
    reading, done = threading.Event(), threading.Event()

    class Slow(Workers):
        def run(self, *_):
            reading.set()
            assert done.wait(30)
            return super().run(os._exit, 1)

    monkeypatch.setattr(documents, "workers", Slow())
    api = Api(ledger)
    url = upload(api, api.decide(odile()), content := pdf(STUB))
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(api.lender.get, f"{url}/reading")
        assert reading.wait(30)
        assert api.decide("jordan")["outcome"] == "approve"
        done.set()
    assert "stopped its reader" in answer.result()["refusal"]
    monkeypatch.undo()
    assert api.underwriter.send("GET", url).content == content
    assert api.lender.get(f"{url}/reading")["documents"][0]["kind"] == "pay_stub"


@sqlite
def test_with_too_many_waiting_the_answer_is_503(ledger, monkeypatch):
    monkeypatch.setattr(documents, "workers", Workers(places=0))
    response = Api(ledger).lender.send("POST", "/v1/applications/read", content=b"{}")
    assert (response.status_code, response.headers["retry-after"]) == (503, "1")


def test_a_worker_is_kept_until_it_hangs_and_then_replaced():
    workers = Workers(places=1)
    first = workers.run(os.getpid)
    assert workers.run(os.getpid) == first != os.getpid()
    workers.seconds = 0.05
    with pytest.raises(FileError, match="took more than"):
        workers.run(time.sleep, 60)
    workers.seconds = 60
    assert workers.run(os.getpid) != first
    workers.close()
    with pytest.raises(Busy):
        Workers(places=0).run(os.getpid)


@sqlite
def test_a_loan_file_is_read_into_an_application_that_can_be_submitted(ledger, outside_data):
    api = Api(ledger)
    content = outside_data("mismo/du_c01_purchase.xml").read_bytes()
    read = api.lender.post("/v1/applications/read", content=content)
    assert api.decide(read["application"])["terms"]["amount"] == read["totals"]["loan_amount"]


@sqlite
def test_json_and_one_row_are_read_and_no_refusal_names_the_servers_folders(ledger):
    api, url, rows = Api(ledger), "/v1/applications/read?name=../a.csv", b"loan_amount,term_months\n5000,36\n"
    assert api.lender.post("/v1/applications/read", application("sam"))["application"]["id"] == "SAM-003"
    assert api.lender.post(url, content=rows)["application"]["loan"]["term_months"] == 36
    for content in (rows + b"1,2\n", b"", b"a,b\n1,2\n", CREDIT_REPORT, pdf(STUB)):
        assert "glassbox-" not in str(api.lender.post(url, None, 422, content=content))
