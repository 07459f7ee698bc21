"""The trust card over HTTP and in an evidence archive."""

import json
from contextlib import closing

import pytest
from api_support import Api
from test_evidence_forgeries import forged

import glassbox
from glassbox.evidence import archive
from glassbox.evidence.verification import verify
from glassbox.ledger import policies
from glassbox.ledger.store import Ledger
from glassbox.narration import gate
from glassbox.narration.gate import Check, Kind, TextProblem
from tests.evidence.make import make


@pytest.fixture(scope="module")
def honest():
    return archive.read(make(restricted=False))


def test_staff_get_a_card_for_the_stored_explanation_and_for_their_own_words(sqlite_url):
    with closing(Ledger(sqlite_url, create=True)) as ledger:
        policies.publish(ledger, glassbox.load_policy("demo"), [], None, "test")
        denial = (api := Api(ledger)).decide("sam")
        card = api.lender.get(url := f"{denial['url']}/card")
        assert (card["verdict"], card["answer"]) == ("trust", denial["explanation"]["text"])
        assert api.lender.post(url, {"text": f"{card['answer']} Your score is 512."})["verdict"] == "reject"
        api.lender.post(url, {"text": "a" * 20_001}, 422)


@pytest.mark.parametrize(
    ("place", "value", "difference"),
    [("/0/ecs/total", 1, "log id"), ("/0/verdict", "caution", "log id"), ("/0/answer", "Yes.", "not of the")],
)
def test_a_changed_card_is_found(honest, place, value, difference):
    assert difference in verify(forged(honest, ("cards.json", place, value))).difference


def test_an_honest_archive_verifies_under_a_stricter_gate(honest, monkeypatch):
    [card] = json.loads(honest.files["cards.json"])
    assert card["audit"]["log_id"].encode() in honest.files["report.html"]
    assert (card["verdict"], verify(honest).notes) == ("trust", [])
    monkeypatch.setattr(
        gate, "check_reading", lambda *_: Check((TextProblem(Kind.REASON, 0, 0, "", "New."),))
    )
    result = verify(honest)
    assert result.difference is None
    assert "this release would give a trust card another verdict: `reject`" in result.notes
