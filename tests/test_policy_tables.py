"""Rate and limit tables: what they give, what is refused, and how they are said and compared."""

import json
import random
from decimal import Decimal

import pytest
from typer.testing import CliRunner

import glassbox
from glassbox.cli.commands import app
from glassbox.policies.diff import compare
from glassbox.policies.english import describe
from tests.conftest import SAMPLES
from tests.policy_writing import refusal, written

ROWS = ["700.., ..60, 6.25%", "700.., 61..72, 6.75%", "..699, ..60, 9.75%", "..699, 61..72, N/A"]
NO_MATCH = "no_match: {agent: risk, reason: terms_not_offered}"


def table(rows=ROWS, keys="score, term_months", more="source: Sheet 1"):
    """The first row is on line 11."""
    listed = "".join(f"\n      - [{row}]" for row in rows)
    return f"tables:\n  base:\n    keys: [{keys}]\n    {more}\n    rows:{listed}"


def dated(*editions):
    rows = ", ".join(f"{day}: [[..699, 9%], [700.., {rate}]]" for day, rate in editions)
    return f"tables: {{base: {{keys: [score], from: {{{rows}}}}}}}"


@pytest.fixture
def decide(sample):
    def run(section, score=700, term=60, received="2026-06-01"):
        application = sample("jordan") | {"received": received}
        application["applicants"][0]["credit"] = {"score": score}
        application["loan"]["term_months"] = term
        return glassbox.decide(application, written(section, values="annual_rate: base")).to_dict()

    return run


@pytest.mark.parametrize(
    ("score", "term", "rate", "row"),
    [(700, 60, "0.0625", 1), (700, 61, "0.0675", 2), (990, 72, "0.0675", 2), (699, 60, "0.0975", 3)],
)
def test_a_range_includes_both_ends_and_the_row_is_cited(decide, score, term, rate, row):
    decision = decide(table(), score, term)
    cited = decision["review"]["table_rows"]["base"]
    assert (decision["terms"]["annual_rate"], cited["number"], cited["source"]) == (rate, row, "Sheet 1")


@pytest.mark.parametrize(("score", "term"), [(699, 61), (700, 73)])
def test_what_is_not_offered_is_a_reason_with_no_match_and_a_referral_without(decide, score, term):
    denied = decide(table(more=NO_MATCH), score, term)
    assert ([reason["rule"] for reason in denied["reasons"]], denied["referrals"]) == (["base"], [])
    assert decide(table(), score, term)["outcome"] == "refer"


def test_a_missing_key_is_asked_for_and_never_denied(decide):
    decision = decide(table(more=NO_MATCH), score=None)
    assert (decision["outcome"], decision["missing"][0]["text"]) == ("incomplete", "Credit score")


@pytest.mark.parametrize(
    ("day", "rate"),
    [("2025-12-31", None), ("2026-01-01", "0.06"), ("2026-02-28", "0.06"), ("2026-03-01", "0.07")],
)
def test_the_day_received_picks_the_rows(decide, day, rate):
    decision = decide(dated(("2026-03-01", "7%"), ("2026-01-01", "6%")), received=day)
    assert (decision["terms"]["annual_rate"], decision["outcome"]) == (rate, "approve" if rate else "refer")


@pytest.mark.parametrize(
    ("cell", "inside", "outside"),
    [
        (">0.8..0.9", "0.8001 0.9", "0.8 0.9001"),
        ("0.8..<0.9", "0.8 0.8999", "0.7999 0.9"),
        ("80-90%", "0.8 0.9", "0.7999 0.9001"),
        ("1-5%", "0.01 0.05", "0.0099 0.0501"),
        ("0.8..90%", "0.8 0.9", "0.7999"),
        ("over 80% to 90%", "0.9", "0.8"),
        ("100%+", "1 5", "0.9999"),
        ("\u226480%", "0 0.8", "0.8001"),
        ("under 80%", "0.7999", "0.8"),
        ("80% and below", "0.8", "0.8001"),
        ("*", "0 9", ""),
    ],
)
def test_each_spelling_of_a_range_holds_what_it_says(cell, inside, outside):
    (sheet,) = written(table([f'"{cell}", 1'], "loan_amount / collateral_value")).tables["base"].sheets
    assert [n for n in f"{inside} {outside}".split() if sheet.find([Decimal(n)])] == inside.split()


def test_look_ups_overlaps_and_holes_agree_with_trying_every_row():
    rng = random.Random(6)
    seen = set()
    for _ in range(150):
        boxes = [[sorted(rng.choices(range(1, 5), k=2)) for _ in "xy"] for _ in range(rng.randint(1, 3))]
        section = table([f"{a}..{b}, {c}..{d}, {n}" for n, ((a, b), (c, d)) in enumerate(boxes)])
        xs, ys = (range(min(b[k][0] for b in boxes), max(b[k][1] for b in boxes) + 1) for k in (0, 1))
        hits = {
            (x, y): [n for n, ((a, b), (c, d)) in enumerate(boxes) if a <= x <= b and c <= y <= d]
            for x in xs
            for y in ys
        }
        if max(map(len, hits.values())) > 1:
            seen.add("overlap")
            with pytest.raises(glassbox.PolicyError, match="overlaps"):
                written(section)
            continue
        policy = written(section)
        (sheet,) = policy.tables["base"].sheets
        assert {at: [row.value] if (row := sheet.find(at)) else [] for at in hits} == hits
        assert bool(policy.warnings) == (not all(hits.values()))
        seen.add(bool(policy.warnings))
    assert seen == {"overlap", True, False}


@pytest.mark.parametrize(
    ("keys", "rows", "hole"),
    [
        ("score", ["..698, 1", "700.., 2"], "score 699"),
        ("score", ["600..649, 1", "651..699, 2"], "score 650"),
        ("score, term_months", ["..698, 36, 1", "700.., 36, 2"], "covers score 699"),
        ("score, term_months", ["..700, 36..60, 1", "over 700, 36, 2"], "score 701 and term_months 37"),
        ("loan_amount", ["..9999, 1", "10000.., 2"], "loan_amount 9999.01"),
        ("loan_amount / collateral_value", ["..80%, 1", "81%.., 2"], "0.805"),
        ("score, term_months", ROWS[:3], "score 698 and term_months 61"),
    ],
)
def test_a_hole_is_warned_of(keys, rows, hole):
    assert hole in str(written(table(rows, keys)).warnings[0])


def test_a_hole_is_warned_of_once_however_many_bands_lead_to_it():
    rows = ["any, any, ..10, 1", "700.., 61.., 10.01.., 2"]
    assert len(written(table(rows, "score, term_months, loan_amount")).warnings) == 1


def test_a_star_stands_for_every_word_in_a_look_up_and_in_an_overlap():
    rows, keys = ["CA, ..699, 1", "NV, ..699, 2", '"*", 700.., 3'], "state, score"
    (sheet,) = written(table(rows, keys)).tables["base"].sheets
    found = [sheet.find([state, score]) for score in (699, 700) for state in ("CA", "NV", "TX")]
    assert [row and row.value for row in found] == [1, 2, None, 3, 3, 3]
    for state in ("CA", "NV"):
        others = [row.replace("..699", "..700") if row.startswith(state) else row for row in rows]
        assert f"overlaps [{state}, ..700]" in refusal(table(others, keys)).message


def test_a_text_key_that_could_be_anything_meets_each_row_and_no_more():
    (sheet,) = written(table(["CA, 1", "NV, 2", "TX, 3"], "state")).tables["base"].sheets
    assert sheet.meeting([None]) == 0b111


def test_rows_from_a_date_cite_their_own_source_or_else_the_tables():
    editions = "2026-01-01: [[700, 1]], 2026-03-01: {rows: [[700, 2]], source: Minutes}"
    policy = written(f"tables: {{base: {{keys: [score], source: Manual, from: {{{editions}}}}}}}")
    assert [sheet.rows[0].cited.source for sheet in policy.tables["base"].sheets] == ["Manual", "Minutes"]


def test_a_rate_with_no_percent_sign_is_warned_of():
    for rate in ("base", "0.01 + base"):
        (warning,) = written(table(["700.., 6.5"], "score"), values=f"annual_rate: {rate}").warnings
        assert warning.fix == "if 6.5% is meant, write 0.065"


@pytest.mark.parametrize(
    ("section", "line", "message"),
    [
        (table([*ROWS, "700..710, 60, 1%"]), 15, "[700..710, 60] overlaps [700.., ..60] at p.yaml:11"),
        (table(["700.., 5%"]), 11, "has 2 cells"),
        (table(["good, ..60, 5%"]), 11, "is not a number or a range"),
        (table(["739..700, ..60, 5%"]), 11, "write the lower end first"),
        (table(["null, ..60, 5%"]), 11, "is empty"),
        (table(["700.., 5 years, 5%"]), 11, "is in years"),
        (table(["36 months, 700.., 5%"]), 11, "is in months"),
        (table(["..60, 700.., 5%"]), 11, "may be another key's"),
        (table(["700.., 6%, 5%"]), 11, "is in percent"),
        (table(["..80, 5%"], "loan_amount / collateral_value"), 11, "a ratio with no % sign"),
        (table(["..15.000, 5%"], "loan_amount"), 11, "could be read in two ways"),
        (table(["purchse, 5%"], "loan_use"), 11, "which it can never be"),
        (table(["maybe, 5%"], "has_collateral"), 11, "must be true or false"),
        (table([ROWS[0], "..699, ..60, Call"]), 12, "all numbers or all words"),
        (table(["700.., ..60, 5% APR"]), 11, "all numbers or all words"),
        (table([ROWS[0], "..699, ..60, 9.75"]), 12, "`9.75` among percentages"),
        (table(["700.., ..60, N/A"]), 7, "offers nothing"),
        (table(keys="scor, term_months"), 8, "`scor`, which is not a fact"),
        (table(keys="age, term_months"), 8, "a restricted fact"),
        (table(keys="base, term_months"), 7, "form a cycle"),
        (table(keys=""), 8, "from 1 to 6 keys"),
        (table(more="csv: r.csv"), 7, "exactly one of `rows`, `csv` and `from`"),
        (table(more="no_macth: 1"), 9, "unknown key `no_macth`"),
        (table(more="no_match: {agent: risk, reason: nope}"), 9, "unknown reason code"),
        (table(more="no_match: {reason: terms_not_offered}"), 9, "has no `agent`"),
        (table(['"94112", 5%'], "zip_code"), 7, "has no `neutral` value"),
        ("tables: {base: {keys: [score], csv: r.csv}}", 6, "did not come with the policy"),
        ("tables: {score: {keys: [term_months], rows: [[1, 1]]}}", 6, "is already a fact"),
        ("tables: {base: 5}", 6, "must be a mapping"),
        (dated(("March", "6%")), 6, "year-month-day"),
        (dated(("2026-03-01", "6%"), ("2026/3/1", "7%")), 6, "a date is a duplicate"),
    ],
)
def test_a_fault_is_refused_with_its_line(section, line, message):
    problem = refusal(section)
    assert (problem.place, message in problem.message) == (f"p.yaml:{line}", True), problem


def test_show_says_each_cell_as_it_was_read():
    chapters = {chapter.title: chapter.entries for chapter in describe(written(table(more=NO_MATCH)))}
    assert chapters["Tables"][0].sentences == (
        "The base is looked up by the score and the term.",
        "For score 700 or more: 6.25% at term_months up to 60; 6.75% at term_months 61 to 72.",
        "For score up to 699: 9.75% at term_months up to 60; not offered at term_months 61 to 72.",
        "Where it offers nothing, the rule base fails.",
    )
    assert (
        chapters["Risk rules"][0].sentences[0]
        == "Passes when the table base has a value for the application."
    )


def changes(old, new):
    policies = (written(section, values="annual_rate: base") for section in (old, new))
    return [change[2:] for change in compare(*policies).changes]


def test_a_diff_names_the_cells_that_changed_and_no_others():
    respelt = ["up to 699, 61-72, null", "..699, <=60, 0.0975", "700+, 61-72, 0.0675", "700+, ..60, 0.0625"]
    assert changes(table(), table(respelt)) == []
    terms = ("term annual_rate", "term payment")
    assert changes(table(), table([*ROWS[1:3], "..699, 61..72, 11%", "700.., 73..84, 8%"])) == [
        ("score up to 699, term_months 61 to 72", "not offered", "11%", terms),
        ("score 700 or more, term_months 73 to 84", None, "8%", terms),
        ("score 700 or more, term_months up to 60", "6.25%", None, terms),
    ]


def test_a_table_of_one_row_is_said_and_compared_with_its_source():
    old, new = (table(["700.., 5%"], "score", f"source: Sheet {number}") for number in (1, 2))
    assert changes(old, new) == [("source", "Sheet 1", "Sheet 2", ())]
    assert "(source: Sheet 1)" in dict(describe(written(old)))["Tables"][0].sentences[1]


def test_new_rates_from_a_date_are_compared_with_those_that_they_replace():
    old = dated(("2026-01-01", "6%"))
    (change,) = changes(old, dated(("2026-01-01", "6%"), ("2026-03-01", "7%")))
    assert change[:3] == ("score 700 or more from 2026-03-01", "6%", "7%")
    (change,) = changes(old, dated(("2026-02-01", "6%")))
    assert change[:3] == ("rows from 2026-01-01", "2 cells", None)


def test_the_report_gives_the_apr_the_row_the_condition_and_a_counteroffer_to_try(tmp_path):
    rule = "require: loan_amount <= 12000, reason: insufficient_income}, "
    rule += "{id: title, agent: risk, require: has_collateral, needs: The title, before: funding"
    offer = "counteroffer: {levers: [lower_amount], min_share: 0.5, valid_days: 30}"
    (path := tmp_path / "p.yaml").write_text(
        written(f"{table()}\n{offer}", values="annual_rate: base", rule=rule).text
    )

    def run(command, *args, policy=path):
        line = [command, str(SAMPLES / "sam.json"), "--policy", str(policy), *args]
        return " ".join(CliRunner().invoke(app, line).output.split())

    report = run("decide")
    assert "APR 6.25%; amount financed $15,000" in report
    assert "Needed before funding - The title" in report
    assert "APR 6.25%; amount financed $12,000; open for 30 days. - Before funding: The title" in report
    assert "base: score 700.., term_months ..60 (row 1; Sheet 1)" in report
    taken = json.loads(run("recheck", "--counteroffer", "--json"))
    assert (taken["outcome"], taken["terms"]["amount"]) == ("approve", "12000.00")
    assert "has no counteroffer" in run("recheck", "--counteroffer", policy="demo")
    assert "give one of the three" in run("recheck", "--counteroffer", "--plan", "1")
