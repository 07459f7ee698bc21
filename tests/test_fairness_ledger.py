"""Screens of a ledger of invented applicants."""

import json
from contextlib import closing
from datetime import date

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

pytest.importorskip("polars", reason="needs the extra `portfolio`")
pytest.importorskip("scipy", reason="needs the extra `portfolio`")

from glassbox import GlassboxError, load_policy
from glassbox.cli.commands import app
from glassbox.ledger import decisions, rulings, tables
from glassbox.ledger.chain import Kind
from glassbox.ledger.store import Ledger
from glassbox.portfolio.backtest.ledger import backtest_ledger
from glassbox.portfolio.backtest.run import Question
from glassbox.portfolio.fairness import Options, render_html, screen_ledger
from tests.portfolios import rows_of
from tests.test_ledger_format import KEPT, LEDGERS, load

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def submit(ledger, sample):
    def decide(name, race, zip_code=None, score=None, **more):
        application = sample(name)
        applicant = application["applicants"][0]
        applicant["demographics"] = {"basis": "monitoring", "Race": race}
        applicant["address"]["zip_code"] = zip_code or applicant["address"]["zip_code"]
        applicant["credit"]["score"] = score or applicant["credit"]["score"]
        submission = decisions.Submission(application, **more)
        return decisions.submit(ledger, submission, "lender", default_policy="demo")[0].id

    return decide


def readers(ledger):
    with ledger.database.reading() as connection:
        records = tables.records.c
        query = sa.select(records.subject, records.actor).where(records.kind == Kind.RESTRICTED_READ)
        return sorted(map(tuple, connection.execute(query)))


def test_each_application_counts_once_as_it_stands_and_each_read_is_logged(ledger, submit):
    corrected = submit("jordan", "Black", supersedes=submit("jordan", "White", score=500))
    shadow = submit("sam", "Black", shadow_outcome="approve")
    excused, refused = submit("jordan", "White", score=590), submit("jordan", "Black", score=610)
    others = [submit("maria", "Black"), submit("avery", "White"), submit("jordan", None)]
    rulings.override(ledger, excused, rulings.Choice("approve", "A member for thirty years"), "olive")

    report = screen_ledger(ledger, "carol")
    counts = {group: (row["approved"], row["n"]) for group, row in rows_of(report).items()}
    assert counts == {"White": (1, 1), "Black": (2, 3), "Unknown": (1, 1)}
    assert report["set_aside"] == {"refer": 1, "shadow decision": 1}
    assert readers(ledger) == sorted((each, "carol") for each in (corrected, excused, refused, *others))

    def events(event):
        return {g: (row["count"], row["n"]) for g, row in rows_of(report, "events", event=event).items()}

    assert events("override_to_approve") == {"White": (1, 1), "Black": (0, 1)}
    assert events("veto") == {"White": (0, 2), "Black": (1, 3), "Unknown": (0, 1)}
    assert rows_of(report, "officers", officer="olive")["White"]["approved"] == 1
    (pair,) = rows_of(report, "matches", reason="score_floor")["Black"]["pairs"]
    shown = [pair[f"{side}_{key}"] for side in ("denied", "approved") for key in ("file", "value")]
    assert shown == [refused, "610", excused, "590"]
    assert rows_of(report, "prices")["White"]["mean"] == 15.5
    assert "Rulings by officer" in render_html(report)

    assert rows_of(screen_ledger(ledger, "dana", Options(shadow=True)))["Black"]["denied"] == 1
    assert [subject for subject, actor in readers(ledger) if actor == "dana"] == [shadow]


@on_sqlite
def test_a_proxy_that_the_policy_reads_is_found_in_the_ledger(ledger, submit, database_url):
    for index in range(32):
        submit("jordan", "Black", "94124", 700 + index)
        submit("jordan", "White", "94107", 700 + index)
    report = json.loads(CliRunner().invoke(app, ["fairness", "--db", database_url, "--json"]).stdout)
    assert [(row["fact"], row["class"]) for row in report["proposals"]] == [("zip_code", "PROXY_RISK")]
    assert "applicants.credit_score" in {row["fact"] for row in report["proxies"]}
    assert rows_of(report, "events", event="veto")["Black"]["p_corrected"] < 0.001


@on_sqlite
def test_a_screen_and_a_backtest_put_several_races_in_one_group(ledger, submit):
    for race in (["Asian", "White"], ["Black", "Asian"], ["White"]):
        submit("jordan", race)
    tried = backtest_ledger(ledger, Question(load_policy("demo"), date.today(), groups=("race",)), "carol")
    for report in (tried, screen_ledger(ledger, "carol")):
        assert {group: row["n"] for group, row in rows_of(report).items()} == {"White": 1, "2 or more": 2}


@on_sqlite
def test_an_approval_that_a_person_took_back_is_a_denial(ledger, submit):
    evidence = {"unverified_income": "The employer has no record of this person"}
    choice = rulings.Choice("deny", "The pay stub is not genuine", own_reasons=evidence)
    rulings.override(ledger, submit("jordan", "White"), choice, "olive")
    report = screen_ledger(ledger, "carol")
    assert (report["denied"], report["prices"]) == (1, [])
    assert rows_of(report, "events", event="override_to_deny")["White"]["count"] == 1


@on_sqlite
def test_a_ledger_with_nothing_to_screen_says_why_and_reads_nothing(ledger, submit):
    submit("jordan", "White", shadow_outcome="deny")
    with pytest.raises(GlassboxError, match="add --shadow"):
        screen_ledger(ledger, "carol")
    with pytest.raises(GlassboxError, match="in those dates"):
        screen_ledger(ledger, "carol", Options(shadow=True), end=date(2001, 1, 1))
    assert not readers(ledger)


def test_a_ledger_of_the_first_format_is_screened(tmp_path, monkeypatch):
    folder = LEDGERS / "format-1"
    load(folder, tmp_path / "old.db")
    monkeypatch.setenv("GLASSBOX_SECRET_FILE", str(folder / "throwaway.secret"))
    with closing(Ledger(f"sqlite:///{tmp_path / 'old.db'}")) as ledger:
        report = screen_ledger(ledger, "carol")
    assert report["rows"] == len(KEPT["format-1"])
    assert report["decided"] == sum(row["n"] for row in rows_of(report, attribute="age").values()) > 0
