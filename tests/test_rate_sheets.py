"""Rate sheets as people save them: each gives the clean file's rates, or a message that names the cause."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

import glassbox
from glassbox.cli.commands import app
from glassbox.policies import table_reading
from tests.policy_writing import refusal, written

TABLE = "tables: {base: {keys: [score, term_months], csv: r.csv}}"
GRID = "Score \\ Term,12-36,37-60\n700+,5.5%,6.125%\n600-699,9%,N/A\n"
LIST = "score,term_months,base\n700+,12-36,5.5%\n700+,37-60,6.125%\n600-699,12-36,9%\n600-699,37-60,N/A\n"


def rates(csv, section=TABLE):
    return {(row.cells, row.value) for row in written(section, csv=csv).tables["base"].sheets[0].rows}


def keyed(keys):
    return TABLE.replace("score, term_months", keys)


def columns(csv, *order):
    return "\n".join(",".join(line.split(",")[column] for column in order) for line in csv.splitlines())


@pytest.mark.parametrize(
    "csv",
    [
        GRID,
        GRID.replace("Score \\ Term", ""),
        GRID.replace("Score \\ Term,12-36,37-60", "FICO,12 to 36 mos.,37\u201360 months"),
        GRID.replace("N/A", ""),
        GRID.replace(",", ";").replace("\n", "\r\n"),
        GRID.replace(",", "\t"),
        f'Sample rates,,\nEffective,"March 1, 2026",\n,Term,\n{GRID},,\n"Loans above $5,000, as of 2026",,\n',
        "".join(f",{line},\n" for line in GRID.splitlines()),
        LIST.partition("\n")[2],
        LIST.replace("score,term_months,base", "FICO,Length,Rate"),
        columns(LIST, 2, 1, 0),
        columns(LIST.replace("score,term_months,base", "Credit Score,Term,APR"), 1, 0, 2),
        LIST.replace("\n", ",x\n").replace("base,x", "Rate,Notes"),
        f"Prime rate,7.5%\n{LIST}",
        f"Auto loans,Rate sheet\n{GRID}",
        "Auto loans,,,March\n" + GRID.replace("\n", ",\n"),
        GRID.replace("Score \\ Term", "Bureau"),
        GRID.replace(",6.125%", ', "6.125%"'),
        "".join(f"Notes,{line}\n" for line in LIST.splitlines()),
        LIST.replace("score,term_months,base", "Credit score,Term,Rate for that score"),
    ],
)
def test_another_way_of_saving_a_sheet_gives_the_same_rates(csv):
    assert rates(csv) == rates(LIST)
    assert len(rates(csv)) == 4


@pytest.mark.parametrize(
    ("keys", "csv", "rows"),
    [
        ("score, term_months", "700+,36,1\n", "[700.., 36, 1]"),
        ("score, term_months", "700+,36,N/A\n700+,60,1\n", "[700.., 36, N/A], [700.., 60, 1]"),
        ("term_months, score", "36 months,700+,1\n", "[36, 700.., 1]"),
        ("loan_use, score", "purchase,700+,1\nother,700+,2\n", "[purchase, 700.., 1], [other, 700.., 2]"),
        ("loan_use", "purchase,A\nother,B\n", "[purchase, A], [other, B]"),
        ("score", "700+;1\n..699;2\n", "[700.., 1], [..699, 2]"),
        # As wide as a row, and it ends in one number, but its corner names a key.
        ("score, term_months", "Score,36,60\n700+,1,2\n", "[700.., 36, 1], [700.., 60, 2]"),
    ],
)
def test_the_first_line_of_a_list_with_no_heading_is_a_rate_and_that_of_a_grid_is_not(keys, csv, rows):
    inline = f"tables: {{base: {{keys: [{keys}], rows: [{rows}]}}}}"
    assert rates(csv, keyed(keys)) == rates(None, inline)


@pytest.mark.parametrize(
    "csv", ["Loan amount,Loan use,Rate\n500,other,1\n", "Loan purpose,Loan size,Rate\nother,500,1\n"]
)
def test_keys_that_share_a_word_are_matched_by_their_whole_names_or_else_by_their_order(csv):
    section = keyed("loan_use, loan_amount")
    assert rates(csv, section) == rates("other,500,1\n", section)


def test_a_grid_that_lost_its_heading_is_refused_with_the_two_ways_to_head_it():
    problem = refusal(keyed("loan_use, score, term_months"), csv="other,700+,1,2,3\nother,..699,4,5,6\n")
    assert problem.message == "holds no rows that fit the table `base`"
    assert problem.fix == (
        "head the columns `loan_use,score,term_months,base`, or make a grid with `term_months` across the top"
    )


def test_a_sheet_may_hold_as_many_rates_as_the_limit_and_no_more(monkeypatch):
    assert refusal(TABLE, csv="score,term_months,base\n").fix == "give it from 1 to 10,000"
    monkeypatch.setattr(table_reading, "MAX_ROWS", 2)
    assert len(rates("1,36,1\n2,36,1\n")) == 2
    assert "has 3 rows" in refusal(TABLE, csv="1,36,1\n2,36,1\n3,36,1\n").message


def test_a_misspelt_csv_key_is_named_before_any_sheet_is_looked_for(tmp_path):
    (path := tmp_path / "p.yaml").write_text(written(TABLE, csv=GRID).text.replace("csv:", "cvs:"))
    with pytest.raises(glassbox.PolicyError, match="unknown key `cvs`"):
        glassbox.load_policy(path)


def test_a_grid_may_have_merged_cells_and_its_side_columns_in_any_order():
    section = "tables: {base: {keys: [loan_use, score, term_months], csv: r.csv}}"
    merged = "Use,Score,..36,37..\npurchase,700+,1,2\n,..699,3,4\nother,*,5,6\n"
    turned = "Score,Use,..36,37..\n700+,purchase,1,2\n..699,purchase,3,4\n*,other,5,6\n"
    assert rates(merged, section) == rates(turned, section)
    assert len(rates(merged, section)) == 6


@pytest.mark.parametrize(
    ("csv", "place", "message"),
    [
        ("", "r.csv", "holds no rows"),
        (GRID.replace("5.5%,", ""), "r.csv:2", "has 2 cells, but line 1 has 3"),
        (GRID.replace("5.5%", "5,5%"), "r.csv:2", "has 4 cells"),
        (GRID.replace("6.125%", '"6,125%"'), "r.csv:2", "`6,125%`"),
        (GRID.replace("5.5%", '"5.5%'), "r.csv:2", "is not valid CSV"),
        (GRID.replace("600-699,9%,N/A", "600-699;9%;N/A"), "r.csv:3", "has 1 cell"),
        (GRID.replace("600-699,9%,N/A", ",9%,"), "r.csv:3", "is empty"),
        (GRID.replace("12-36", "Dec-36"), "r.csv:2", "the cell `Dec-36`"),
        (GRID.replace("9%", "#REF!"), "r.csv:3", "`#REF!`"),
        (GRID.replace("9%", "9"), "r.csv:3", "among percentages"),
        ("Term,600-699,700+\n12-36,9%,5.5%\n", "r.csv:1", "has `term_months` down the side"),
        (",600-699,700+\n12-36,9%,5.5%\n", "r.csv:2", "may be another key's"),
        ("Score,12-36,,61-72\n700+,5%,6%,7%\n600-699,8%,9%,10%\n", "r.csv", "holds no rows"),
        (LIST.partition("\n")[2].replace("700+,12-36", ",12-36"), "r.csv:2", "all numbers or all words"),
        (",36,0.055\n700,60,0.06\n", "r.csv:2", "not a whole number of months"),
        ("FICO,Length,Region,Rate\n700+,36,1,5%\n", "r.csv:2", "the cell `Length`"),
        ("FICO,Length,Price\n700+,36,5%\n", "r.csv:2", "the cell `Length`"),
        ("700+,36,5.5E-02\n", "r.csv:1", "`5.5E-02`"),
        (LIST.replace("700+,37-60", ",37-60"), "r.csv:3", "is empty"),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused_with_its_line(csv, place, message):
    problem = refusal(TABLE, csv=csv)
    assert (problem.place, message in problem.message) == (place, True), problem


def test_a_blank_rate_is_warned_of():
    (warning,) = written(TABLE, csv=GRID.replace("N/A", "")).warnings
    assert (warning.place, "read as not offered" in warning.message) == ("r.csv:3", True)


@pytest.mark.parametrize(
    ("keys", "csv", "doubted"),
    [
        ("state", "CA,Tier A\nNV,Tier B\n", ["r.csv:1"]),
        ("state", "CA,A\nNV,B\nTX,Grade C\nOR,D\n", ["r.csv:3"]),
        ("collateral_kind", "LA,Tier A\nother,Tier B\n", ["r.csv:1"]),
        ("loan_use, state", "Use,Where,Tier\nother,CA,A\n", []),
        ("loan_use, score", "purchase,any,Tier A\nother,700+,Tier B\n", ["r.csv:1"]),
        ("state", "Borrower state,Tier\nCA,A\n", []),
        ("loan_use", "Purpose,base\nother,A\n", []),
        ("state", "Where,Rate\nCA,5%\nNV,N/A\n", []),
        ("collateral_price, collateral_value", "Collateral value,..9,>9\n..4,1,2\n>4,3,4\n", ["r.csv:1"]),
        ("collateral_price, collateral_value", "Collateral price,..9,>9\n..4,1,2\n>4,3,4\n", []),
    ],
)
def test_a_heading_that_may_be_a_row_or_be_turned_is_warned_of(keys, csv, doubted):
    warnings = written(f"tables: {{base: {{keys: [{keys}], csv: r.csv}}}}", csv=csv).warnings
    assert [warning.place for warning in warnings if warning.fix.startswith("head the columns")] == doubted


def test_the_digest_follows_the_rates_and_not_how_they_were_saved():
    same, other = GRID.replace(",", ";").replace("5.5%", "5.50%"), GRID.replace("5.5%", "5.6%")
    clean, resaved, changed = (written(TABLE, csv=csv).digest for csv in (GRID, same, other))
    assert clean == resaved != changed


@pytest.mark.parametrize(
    ("name", "message"), [("absent.csv", "there is no file"), ("r.ods", "is a kind of workbook")]
)
def test_a_sheet_that_cannot_be_opened_is_placed_in_the_policy(tmp_path, name, message):
    (path := tmp_path / "p.yaml").write_text(written(TABLE, csv=GRID).text.replace("r.csv", name))
    with pytest.raises(glassbox.PolicyError, match=f"p.yaml:6: .*{message}"):
        glassbox.load_policy(path)


def test_each_new_policy_gets_its_own_copy_of_the_sheet_and_none_is_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("taken.rates.csv").write_text("my work")
    results = [
        CliRunner().invoke(app, ["policy", "new", n, "--from", "auto-loan"]) for n in ("a", "b", "taken")
    ]
    assert [result.exit_code for result in results] == [0, 0, 2]
    (shipped,) = glassbox.load_policy("auto-loan").sheets.values()
    assert glassbox.load_policy("b.yaml").sheets == {"b.rates.csv": shipped}
    assert [path.read_text() for path in Path().glob("taken*")] == ["my work"]
