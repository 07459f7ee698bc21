"""The fair-lending screen and the backtest, through the service."""

import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from glassbox.api.routes import portfolio as routes
from glassbox.extras import how_to_add
from glassbox.readers.workers import Workers
from tests.api_support import CASES, HAS_PORTFOLIO, PAST, Api, places, policy_version

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
needs_extra = pytest.mark.skipif(not HAS_PORTFOLIO, reason="needs the `portfolio` extra")


def run(api, route, table=None, status=200, **query):
    return api.compliance.post(f"/v1/portfolio/{route}", None, status, content=table, params=query)


def reads(api):
    events = api.compliance.get("/v1/events")["items"]
    return [(e["actor"], e["what"], e["decision_id"]) for e in events if e["kind"] == "restricted_read"]


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_without_the_extra_the_answer_gives_the_install_command(ledger, monkeypatch):
    monkeypatch.setattr(routes, "_NEEDS", ("not_installed",))
    [problem] = run(Api(ledger), "fairness", status=501)["problems"]
    assert problem["fix"] == how_to_add("portfolio")


@needs_extra
def test_reads_of_demographics_are_logged_and_small_groups_are_explained(ledger):
    api = Api(ledger)
    each = sorted(("Cy", "demographics", api.decide(name)["id"]) for name in CASES)
    assert run(api, "backtest")["results"]["decided"] == 6
    assert reads(api) == []
    for count, (route, query) in enumerate([("fairness", {}), ("backtest", {"group": "sex"})], 1):
        assert "too small" in " ".join(run(api, route, **query)["findings"])
        assert sorted(reads(api)) == sorted(each * count)


@needs_extra
def test_a_table_is_screened_and_nothing_of_it_is_kept(ledger, scratch):
    api = Api(ledger)
    before = api.compliance.get("/v1/events")
    titled = b"An invented lender\n" + PAST
    report = run(api, "fairness/table", titled, name="../<b>.csv", group="sex", reference="male")
    [women] = [row for row in report["results"]["groups"] if row["group"] == "female"]
    assert (women["n"], women["approved"], women["air"]) == (40, 12, pytest.approx(12 / 32))
    assert "too small" not in str(report["findings"])
    assert "../&lt;b&gt;.csv" in report["html"]
    refusal = run(api, "backtest/table", b"a,b\n1,2\n", 422)
    assert scratch.name not in f"{report}{refusal}"
    assert not list(scratch.iterdir())
    assert api.compliance.get("/v1/events") == before


@needs_extra
def test_the_html_report_is_the_same_and_can_run_nothing(ledger):
    api = Api(ledger)
    page = api.compliance.send("POST", "/v1/portfolio/fairness/table?format=html", content=PAST)
    assert page.text == run(api, "fairness/table", PAST)["html"]
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["content-security-policy"].startswith("sandbox; default-src 'none'")


@needs_extra
def test_one_published_version_is_tried_against_another(ledger):
    api = Api(ledger)
    api.compliance.post("/v1/policies", policy_version(2), 201)
    found = run(api, "backtest/table", PAST, policy_version=1, challenger="demo")["results"]
    assert [side["policy"]["version"] for side in (found, found["challenger"])] == [1, 2]
    assert (found["outcomes"]["deny"], found["changed"]) == (36, 0)


@needs_extra
def test_a_request_names_no_file_and_each_refusal_names_its_field(ledger, tmp_path):
    api = Api(ledger)
    (policy := tmp_path / "mine.yaml").write_text(policy_version(2)["policy"])
    for field in ("policy", "challenger", "map", "scheduler", "surnames", "group", "performance", "sheet"):
        assert places(run(api, "backtest/table", PAST, 422, **{field: str(policy)})) == [field]
    for field in ("policy_version", "challenger_version"):
        assert places(run(api, "backtest", status=422, **{field: 9})) == [field]
    too_long = {"Content-Length": str(routes.MAX_BYTES + 1)}
    api.compliance.post("/v1/portfolio/fairness/table", None, 413, content=PAST, headers=too_long)


@needs_extra
def test_a_run_holds_up_no_request_but_another_run(ledger, monkeypatch):
    api, began, may_end, work = Api(ledger), threading.Event(), threading.Event(), routes._worker.run
    api.decide("sam")

    def slowly(*arguments):
        answer = work(*arguments)
        began.set()
        may_end.wait(30)
        return answer

    monkeypatch.setattr(routes._worker, "run", slowly)
    with api.http, ThreadPoolExecutor() as pool:
        first = pool.submit(run, api, "backtest", group="sex")
        assert began.wait(30)
        api.decide("jordan")
        assert "is running" in run(api, "fairness/table", PAST, 503)["detail"]
        may_end.set()
        assert first.result()["results"]["decided"] == 1
    assert run(api, "backtest")["results"]["decided"] == 2


@needs_extra
def test_a_run_that_takes_too_long_is_stopped_and_its_table_erased(ledger, scratch, monkeypatch):
    monkeypatch.setattr(routes, "_worker", Workers(seconds=0.01))
    api = Api(ledger)
    for route, table in [("fairness/table", PAST), ("fairness", None), ("backtest", None)]:
        assert "took more than" in run(api, route, table, 422)["detail"]
    assert not list(scratch.iterdir())
