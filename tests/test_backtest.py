"""`glassbox backtest` as a user runs it. Every applicant here is invented."""

import csv
import json
import random
import re
from collections import Counter

import pytest
from typer.testing import CliRunner

pytest.importorskip("polars", reason="needs the `portfolio` extra")

import polars as pl

import glassbox
from glassbox.cli.commands import app
from glassbox.ledger import decisions, policies
from glassbox.ledger.store import Ledger
from glassbox.policies.loading import parse_policy, taxonomy_from
from glassbox.portfolio.alternatives import left_alone, variants_of
from glassbox.portfolio.backtest.run import Question, backtest_table
from glassbox.portfolio.backtest.trial import Written
from glassbox.portfolio.sources import load, open_frames
from glassbox.readers.tables.sources import open_table, without_totals
from tests import backtests

SOUND = {
    "id": "",
    "loan_amount": 5000,
    "term_months": 36,
    "monthly_income": 5000,
    "income_verified": "yes",
    "income_months": 24,
    "monthly_debt": 500,
    "credit_score": 720,
    "delinquencies_24m": 0,
    "identity_verified": "yes",
    "can_contract": "yes",
}


def run(*arguments, status=0):
    finished = CliRunner().invoke(app, ["backtest", *map(str, arguments)], catch_exceptions=False)
    assert finished.exit_code == status, finished.output
    return finished


def found(*arguments, status=0):
    return json.loads(run(*arguments, "--json", status=status).stdout)


@pytest.fixture
def table(tmp_path):
    """Write a table from pairs: how many rows, and how they differ from a sound applicant's."""

    def write(*kinds):
        rows = [SOUND | changes for count, changes in kinds for _ in range(count)]
        return backtests.write(
            tmp_path / "t.csv", [r | {"id": r["id"] or f"A{n}"} for n, r in enumerate(rows)]
        )

    return write


@pytest.fixture
def stricter(tmp_path):
    (path := tmp_path / "stricter.yaml").write_text(glassbox.load_policy("demo").text.replace("620", "660"))
    return path


@pytest.fixture
def history(table):
    return table(
        (50, {"race": "White", "loan_status": "Fully Paid"}),
        (5, {"race": "white", "loan_status": "Charged Off"}),
        (5, {"race": "White", "loan_status": "Current", "credit_score": 640}),
        (20, {"race": "Black", "loan_status": "Fully Paid"}),
        (10, {"race": "Black", "loan_status": "Charged Off", "credit_score": 640}),
        (6, {"race": "Black", "loan_status": "", "credit_score": 600}),
        (4, {"race": "Black", "loan_status": "", "credit_score": 600, "monthly_debt": 3000}),
        (2, {"race": "Not provided", "loan_status": "", "income_verified": "no"}),
    )


def test_outcomes_changes_and_each_rules_share_are_as_counted_by_hand(history, stricter):
    result = found(history, "--policy", "demo", "--challenger", stricter)
    assert (result["rows"], result["changed"], result["approved_amount"]) == (102, 15, "450000.00")
    assert result["outcomes"] == {"approve": 90, "refer": 0, "incomplete": 2, "deny": 10}
    assert result["challenger"]["outcomes"] == {"approve": 75, "refer": 0, "incomplete": 2, "deny": 25}
    assert result["changes"]["moves"] == [
        {"from": "approve", "to": "deny", "rows": 15, "rules": [{"rule": "score_floor", "rows": 15}]}
    ]
    assert result["changes"]["examples"][0] == {
        "row": 57,
        "id": "A55",
        "from": "approve",
        "to": "deny",
        "rules": ["score_floor"],
    }
    shares = [(r["rule"], r["denials"], r["share"], r["only_reason"]) for r in result["rules"][:2]]
    assert shares == [("score_floor", 10, 1.0, 6), ("debt_to_income", 4, 0.4, 0)]
    assert result["held_up_by"] == [{"rule": "income_proof", "outcome": "incomplete", "rows": 2}]


def test_groups_and_defaults_are_as_counted_by_hand(history, stricter):
    result = found(history, "--policy", "demo", "--challenger", stricter)
    white, black, unknown = result["groups"]
    assert [(g["group"], g["n"]) for g in result["groups"]] == [("White", 60), ("Black", 40), ("Unknown", 2)]
    assert (black["air"], black["screen"], unknown["screen"]) == (0.75, "flagged", None)
    assert black["challenger"]["air"] == pytest.approx(0.5 / (55 / 60))
    assert (black["challenger"]["change"], white["challenger"]["no_longer_approved"]) == (-25, 5)
    loans = result["performance"]
    assert (loans["approved"]["closed"], loans["approved"]["defaulted"]) == (85, 15)
    assert (loans["approved"]["without_result"], loans["approved"]["lent_on_defaults"]) == (5, "75000.00")
    assert (loans["challenger"]["defaulted"], loans["no_longer_approved"]["default_rate"]) == (5, 1.0)
    assert loans["newly_approved"]["default_rate"] is None
    assert "Only loans that were approved" in loans["note"]


def test_the_summary_the_report_and_the_list_keep_a_users_text_as_text(table, stricter, tmp_path):
    odd = {"id": "=cmd()", "race": "<script>\x1b[2J", "credit_score": 640}
    path, html, changes = table((30, {"race": "White"}), (25, odd)), tmp_path / "r.html", tmp_path / "c.csv"
    shown = run(
        path, "--policy", "demo", "--challenger", stricter, "--html", html, "--changes", changes
    ).stdout
    assert "The outcome changes on 25 rows" in shown
    assert "self-test privilege" in " ".join(shown.split())
    assert "\x1b" not in shown
    page = html.read_text()
    assert ("<script" not in page, "&lt;script&gt;" in page, page.count("<svg")) == (True, True, 3)
    assert [row["id"] for row in csv.DictReader(changes.read_text().splitlines())] == ["'=cmd()"] * 25
    assert "is one of this run's inputs" in run(path, "--html", path, status=2).stderr
    assert "is one of this run's inputs" in run(path, "-o", path, status=2).stderr


def test_refused_rows_are_counted_by_cause_and_never_echoed(table):
    path = table((3, {}), (2, {"credit_score": "secret"}), (1, {"loan_amount": ""}))
    path.write_text(path.read_text() + "a,secret\n")
    result = found(path, "--policy", "demo", status=1)
    assert (result["rows"], result["decided"], result["refused"]) == (7, 3, 4)
    causes = [(r["place"], r["rows"], r["first_row"]) for r in result["refusals"]]
    assert causes == [("credit_score", 2, 5), ("loan_amount", 1, 7), ("row", 1, 8)]
    assert "secret" not in json.dumps(result)


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        ({}, "denies no one"),
        ({"income_verified": ""}, "approves no one"),
        ({"race": "Asian"}, "`race` has only one group"),
        ({"race": ""}, "`race` has no known group"),
        ({"loan_status": "?"}, "No loan in `loan_status` reads as defaulted"),
        ({"term_months": 0, "race": "x", "loan_status": "paid"}, "Every row was refused"),
    ],
)
def test_a_figure_that_cannot_be_had_is_explained(table, tmp_path, changes, explanation):
    options = ("--policy", "demo", "--challenger", "demo", "--alternatives", "--html", tmp_path / "r.html")
    shown = run(table((2, changes)), *options, status=int("term_months" in changes)).stdout
    for text in (" ".join(shown.split()), (tmp_path / "r.html").read_text()):
        assert explanation.replace("`", "") in re.sub("`|</?code>", "", text)
        assert "nan" not in text.lower().replace("%", " ").split()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--group", "rase"], "did you mean `race`?"),
        (["--group", "id"], "more than 60 different values"),
        (["--reference", "Green"], "no group is called"),
        (["--performance", "status"], "has no column `status`"),
        (["--changes", "c.csv"], "add --challenger"),
        (["--from", "2026-01-01"], "applies only to the ledger"),
    ],
)
def test_bad_usage_gets_a_plain_message(history, options, message):
    assert message in run(history, *options, status=2).stderr


def test_age_comes_from_a_date_of_birth_as_of_the_day_received(table):
    born = [
        (n, {"received": "2026-06-01", "date_of_birth": day})
        for n, day in ((1, "1964-06-01"), (2, "1964-06-02"), (3, ""))
    ]
    sizes = {group["group"]: group["n"] for group in found(table(*born))["groups"]}
    assert sizes == {"62 or older": 1, "under 62": 2, "Unknown": 3}


def test_a_stated_band_of_ages_is_its_own_group(table):
    ages = [(n, {"age": age}) for n, age in ((1, "35-44"), (2, "55-64"), (3, "senior"), (4, "70"))]
    sizes = {group["group"]: group["n"] for group in found(table(*ages))["groups"]}
    assert sizes == {"35-44": 1, "55-64": 2, "senior": 3, "62 or older": 4}


def test_alternatives_find_the_planted_limit_and_not_the_one_that_holds_defaults_down(table):
    paid, bad = {"defaulted": 0}, {"defaulted": 1}
    path = table(
        (500, {"race": "White"} | paid),
        (70, {"race": "Black"} | paid),
        (15, {"race": "Black", "credit_score": 610} | paid),
        (15, {"race": "Black", "delinquencies_24m": 3} | bad),
    )
    search = found(path, "--policy", "demo", "--alternatives")["alternatives"]
    verdicts = {
        variant["text"]: (variant["candidate"], variant["lowest_air"]) for variant in search["variants"]
    }
    assert search["base"]["lowest_air"] == 0.7
    assert verdicts["Move min_credit_score from 620 to 600"] == (True, 0.85)
    assert verdicts["Move max_delinquencies from 2 to 3"] == (False, 0.85)


@pytest.mark.parametrize("name", ["personal-loan", "auto-loan"])
def test_alternatives_never_touch_what_the_law_sets(name):
    policy = glassbox.load_policy(name)
    legal = {"rate_ceiling", "military_cap", "capacity", "identity_alert"}
    assert legal <= left_alone(policy).keys()
    assert {variant.rule for variant in variants_of(policy)}.isdisjoint({*legal, "identity", *policy.tables})


def test_a_limit_whose_source_cites_a_statute_is_left_alone(demo_with):
    policy = demo_with(("Sample credit manual 6.1", "Example Fin. Code 12"))
    assert "loan_to_value" in left_alone(policy)
    assert "loan_to_value" in {variant.rule for variant in variants_of(glassbox.load_policy("demo"))}


def test_the_ledger_is_decided_again_and_demographics_are_read_only_on_request(sqlite_url, sample):
    ledger = Ledger(sqlite_url, create=True)
    policies.publish(ledger, glassbox.load_policy("demo"), [], None, "test")
    for name in ("maria", "jordan", "sam", "riley", "casey", "avery"):
        given = sample(name)
        given["applicants"][0]["demographics"] = {"Race": "Black" if name in ("maria", "sam") else "White"}
        decisions.submit(ledger, decisions.Submission(given), "test", default_policy="demo")

    def reads():
        with ledger.database.reading() as connection:
            return connection.exec_driver_sql(
                "SELECT count(*) FROM records WHERE kind = 'restricted_read'"
            ).scalar()

    result = found("--db", sqlite_url, "--policy", "demo")
    assert result["outcomes"] == {"approve": 2, "refer": 1, "incomplete": 1, "deny": 2}
    assert (result["recorded"]["changed"], result["groups"], reads()) == (0, [], 0)
    result = found("--db", sqlite_url, "--policy", "auto-loan", "--group", "race")
    assert [(group["group"], group["n"]) for group in result["groups"]] == [("White", 4), ("Black", 2)]
    assert (result["recorded"]["changed"] > 0, reads()) == (True, 6)
    assert found("--db", sqlite_url, "--to", "2001-01-01")["notes"][0] == "There are no applications."
    assert (
        "this run's inputs"
        in run("--db", sqlite_url, "-o", sqlite_url.removeprefix("sqlite:///"), status=2).stderr
    )
    ledger.close()


def test_with_no_table_and_no_ledger_the_fix_names_both(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "name a table of applications, or a ledger" in run(status=2).stderr


def test_a_policy_is_tried_under_the_taxonomy_that_it_was_stored_with():
    demo = glassbox.load_policy("demo")
    older = taxonomy_from(demo.taxonomy.text.replace("everywhere: 18", "everywhere: 30"))
    stored = parse_policy(demo.text, "demo", older)
    assert Written.of(stored).compiled().taxonomy.contract_age == 30 != demo.taxonomy.contract_age


def test_the_way_a_table_is_parted_or_stored_makes_no_difference(tmp_path):
    rng = random.Random(3)
    path = backtests.write(tmp_path / "t.csv", [backtests.row(rng, large=True) for _ in range(120)])
    question = Question(glassbox.load_policy("demo"), backtests.TODAY, glassbox.load_policy("auto-loan"))
    whole, parted = (backtest_table(path, question, part_size=size) for size in (1 << 20, 6000))
    assert whole | {"evaluation": None} == parted | {"evaluation": None}
    pl.read_csv(path, infer_schema=False).write_parquet(tmp_path / "t.parquet")
    assert backtest_table(tmp_path / "t.parquet", question, part_size=30_000)["rules"] == whole["rules"]


def test_partitions_hold_just_the_rows_that_decide_reads(tmp_path):
    lines = [
        b"a,b,c",
        b" a ,,\xc2\xa0",
        b'"x,y","""",""',
        b"",
        b",,",
        b"Total,1,2",
        b"1,2",
        b"1,2,3,4",
        b"1,2,3,",
        b"1,2,",
        b'"p\nq",1,2',
    ]
    lines += [
        b'"open,1,2',
        b'5" pipe,1,2',
        b"Jos\xe9,1,2",
        b"\xef\xbb\xbf1,2,3",
        b'1, "2,3",4',
        b"1\r2,3,4",
        b"#1,\x1c,\t",
    ]
    for seed in range(60):
        rng = random.Random(seed)
        odd = rng.sample(lines, 2)
        body = [
            rng.choice(odd) if rng.random() < 0.03 else b"%d,2,3" % n for n in range(rng.choice((40, 700)))
        ]
        ending = rng.choice((b"\n", b"\r\n"))
        (path := tmp_path / "t.csv").write_bytes(
            ending.join([b"A title", b"id,x,y", *body, *odd[: seed % 3]])
        )
        ours = {}
        with open_frames(path, ("id", "x"), size=rng.choice((2000, 1 << 20))) as table:
            for frame, unreadable in map(load, table.parts()):
                ours |= dict(unreadable) | {line: [c or "" for c in cells] for *cells, line in frame.rows()}
        with open_table(path, ("id", "x")) as source:
            rows = without_totals(source.rows)
            assert ours == {n: list(map(str.strip, r)) if isinstance(r, list) else r for n, r in rows}, odd


def test_typed_parquet_cells_read_as_decide_reads_them(tmp_path):
    numbers = [1.0, 0.1 + 0.2, 52.125, 1e15, 1e-7, -3.5, float("nan"), None, 1234.56]
    frame = pl.DataFrame({"wide": numbers, "narrow": pl.Series(numbers, dtype=pl.Float32), "id": range(9)})
    exact = pl.col("wide").fill_nan(None).cast(pl.Decimal(30, 4))
    frame.with_columns(
        exact=exact, hundreds=pl.lit(100, pl.Decimal(9, 0)), yes=pl.col("id") > 2, day=pl.date(2026, 1, 2)
    ).write_parquet(path := tmp_path / "t.parquet")
    with open_frames(path) as table, open_table(path) as source:
        ours = [(line, [c or "" for c in cells]) for *cells, line in load(next(table.parts())).cells.rows()]
        assert ours == list(source.rows)


def test_lendingclubs_defaults_are_those_in_the_file(outside_data):
    path = outside_data("lendingclub/accepted_5000.csv")
    statuses = Counter(row["loan_status"] for row in csv.DictReader(path.read_text().splitlines()))
    result = found(path, "--map", "lendingclub")
    assert (result["rows"], result["performance"]["all"]["closed"]) == (5000, 5000)
    assert result["performance"]["all"]["defaulted"] == 5000 - statuses["Fully Paid"]
    assert result["performance"]["approved"]["closed"] == result["outcomes"]["approve"]
