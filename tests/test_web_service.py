"""What the server does for the web page. The page itself is walked in web-ui/e2e."""

import pytest
from starlette.testclient import TestClient

import glassbox
from glassbox.api import web
from glassbox.api.app import create_app
from glassbox.ledger import policies
from glassbox.llm.model import Reply
from tests.narrators import Narrator

HTML = {"Accept": "text/html"}


@pytest.fixture
def serve(ledger):
    return lambda **options: TestClient(create_app(ledger, default_policy="demo", **{"demo": True} | options))


@pytest.fixture
def built(tmp_path, monkeypatch):
    (folder := tmp_path / "page" / "assets").mkdir(parents=True)
    (folder / "app-1a.js").write_text("start()")
    (folder.parent / "index.html").write_text("<main>page</main>")
    (tmp_path / "secret.txt").write_text("secret")
    monkeypatch.setattr(web, "FOLDER", folder.parent)


def test_each_view_is_the_page_under_a_strict_policy(serve, built):
    client = serve(demo=False)
    for path in ("/", "/queue", "/decisions/dec_1/agents/risk"):
        page = client.get(path, headers=HTML)
        assert (page.text, page.headers["cache-control"]) == ("<main>page</main>", "no-store")
        assert page.headers["content-security-policy"].startswith("default-src 'self';")
    script = client.get("/assets/app-1a.js")
    assert (script.text, script.headers["content-encoding"]) == ("start()", "gzip")
    assert "immutable" in script.headers["cache-control"]


@pytest.mark.parametrize("path", ["/v1/nothing", "/assets/gone.js", "/assets/%2e%2e/%2e%2e/secret.txt"])
def test_the_page_stands_in_for_no_route_or_file(serve, built, path):
    assert serve().get(path, headers=HTML).status_code == 404


def test_without_a_build_the_page_says_how_to_get_one(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(web, "FOLDER", tmp_path / "absent")
    assert "Node.js 20.19 or later" in serve().get("/").text


def test_only_a_demo_names_decisions_to_a_stranger(serve, sample):
    made = serve().post("/v1/decisions", json={"application": sample("maria")}).json()
    assert serve().get("/v1/site").json()["samples"][0]["decision_id"] == made["id"]
    assert serve(demo=False).get("/v1/site").json()["samples"] == []


def test_a_form_may_ask_for_demographics_only_where_the_policy_names_a_basis(serve, ledger, demo_with):
    policies.publish(
        ledger, demo_with(("version: 1", "version: 2\ndemographics_basis: self_test")), [], None, "c"
    )
    assert [serve().get(f"/v1/policies/demo/{n}").json()["demographics_basis"] for n in (1, 2)] == [
        None,
        "self_test",
    ]


def test_the_glossary_says_what_each_figure_measures(serve):
    glossary = serve().get("/v1/policies/demo/1").json()["glossary"]
    assert glossary["values"]["monthly_debt"] == {
        "label": "monthly debt",
        "unit": "money",
        "formula": "sum(d.monthly_payment for d in debts)",
    }
    assert glossary["rules"]["debt_to_income"] == {"unit": "ratio", "operator": "<=", "hard": True}
    assert glossary["rules"]["income_proof"]["unit"] is None
    assert glossary["facts"]["term_months"] == "months"
    assert "zip_code" not in glossary["facts"]


def test_an_applicants_figures_carry_their_units(serve, sample):
    client = serve()
    made = client.post("/v1/decisions", json={"application": sample("sam")}).json()
    token = client.post(f"/v1/decisions/{made['id']}/links", json={}).json()["token"]
    client.headers["Authorization"] = f"Bearer {token}"
    units = {fact["key"]: fact["unit"] for fact in client.get("/v1/applicant").json()["facts"]}
    assert (units["debts[1].balance"], units["term_months"], units["zip_code"]) == ("money", "months", None)
    reasons = client.post("/v1/applicant/recheck", json={"plan": 1}).json()["reasons"]
    assert [reason["unit"] for reason in reasons] == ["ratio"]


def test_a_models_passage_is_recorded_once_and_a_failed_call_is_not(serve, ledger, sample):
    made = serve().post("/v1/decisions", json={"application": sample("sam")}).json()
    path = f"/v1/decisions/{made['id']}/passages/affordability"
    plain = serve().get(path).json()
    assert (plain["text"], plain["author"]) == (made["assessments"][0]["rationale"], "template")
    assert plain["lenses"]["faithfulness"]["necessary"] == ["debt to income"]

    down = Narrator(lambda *_: Reply(fault="timed out"))
    assert serve(model=down).get(path).json()["lenses"]["grounding"]["status"] == "not_checked"
    written = serve(model=Narrator()).get(path).json()
    assert written["author"] == "model"
    assert serve(model=(idle := Narrator())).get(path).json() == written
    assert idle.calls == []
    [event] = [e for e in serve().get("/v1/events").json()["items"] if e["kind"] == "narrated"]
    assert "{percent1}" in ledger.annex(event["seq"])["exchanges"][0]["reply"]


def test_cards_and_a_models_explanation_are_held_to_the_lenders_constitution(serve, sample):
    made = serve().post("/v1/decisions", json={"application": sample("jordan")}).json()
    url, words = f"/v1/decisions/{made['id']}", made["explanation"]["text"]
    rules = glassbox.Constitution.from_intents(['never say "approved"'])
    strict = serve(constitution=rules, model=Narrator())
    assert serve().get(f"{url}/card").json()["verdict"] != "reject"
    for card in (strict.get(f"{url}/card"), strict.post(f"{url}/card", json={"text": words})):
        assert card.json()["constitution"]["evaluations"][-1]["status"] == "violated"
    passage = strict.get(f"{url}/passages/explanation").json()
    assert (passage["author"], "Rule r-1" in str(passage["setbacks"])) == ("template", True)
