"""Tables as people save them: each gives the clean file's applications, or a message that names the cause."""

import json
import pickle
import random
from datetime import date

import pytest
from typer.testing import CliRunner

from glassbox.cli.commands import app
from glassbox.domain.errors import FileError, GlassboxError, Problem
from glassbox.domain.fields import read_date
from glassbox.domain.parsing import parse_json, parse_yaml
from glassbox.readers.files import open_batch
from glassbox.readers.tables import sources
from glassbox.readers.tables.column_map import parse_map

HEADER = "id;loan_amount;term_months;annual_rate;annual_income;income_verified;zip_code\n"
CLEAN = HEADER + "A;7000.50;48;0.08125;52000;yes;02134\nB;15000;36;0.43;1048000.125;no;94110\n"


def rows_of(path, map_text=None, sheet=None):
    """Return each row's application as JSON, or the message that refused it."""

    def checked(parse, content):
        try:
            return str(content) if isinstance(content, Problem) else parse(content).to_dict()
        except GlassboxError as error:
            return str(error)

    with open_batch(path, map_text and parse_map(map_text, "map.yaml"), sheet) as batch:
        parse = pickle.loads(pickle.dumps(batch.parse))
        return [checked(parse, content) for _, content in batch.records]


@pytest.fixture
def write(tmp_path):
    def write(content):
        (tmp_path / "t.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "t.csv"

    return write


@pytest.fixture
def births(write):
    def births(*cells):
        rows = rows_of(write("loan_amount;term_months;date_of_birth" + "".join(f"\n1;1;{c}" for c in cells)))
        return [row if isinstance(row, str) else row["applicants"][0]["date_of_birth"] for row in rows]

    return births


@pytest.mark.parametrize(
    "rows",
    [
        "A;7000,50;48;0,08125;52000;yes;02134\nB;15000;36;0,43;1048000,125;no;94110\n",
        "A;7.000,5;48;8,125%;52.000;Y;2134\nB;15.000;36;43 %;1.048.000,125;N;94110\n",
        "A;7\xa0000,50 $;48;8,125 %;52 000;T;2134\nB;15 000;36;43%;1 048 000,125;F;94110\n",
        "A;$7,000.50;48 months;8.125%;$52,000;TRUE;2134.0\nB;15,000;36 mos;43%;1,048,000.125;0.0;94110\n",
        "A;7.0005E+03;48;8.125e-2;5.2e+04;1.0;02134\nB;1.5e4;36;0.43;1048000.125;no;94110\n",
        CLEAN.removeprefix(HEADER) + ";;;;;;\nGrand total:;22,000.50;84;;;;\nTotal amount funded: 22000\n",
    ],
)
def test_numbers_and_answers_read_the_same_however_they_are_written(write, rows):
    assert rows_of(write(HEADER + rows)) == rows_of(write(CLEAN))


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("7.000", "900", "could mean thousands"),
        ("7,000", "900,50", "could be thousands or decimals"),
        ("7000,50", "900.50", "has a decimal comma"),
        ("1.52E+04", "900", "may have dropped digits"),
        ("#REF!", "900", "spreadsheet's error"),
    ],
)
def test_a_number_in_doubt_is_refused_with_its_cause(write, first, second, cause):
    refused, read = rows_of(write(f"loan_amount;term_months\n{first};12\n{second};12\n"))
    assert (refused.startswith("loan_amount: "), cause in refused, first in refused) == (True, True, False)
    assert read["loan"]["amount"].startswith("900.")


def test_decimal_commas_reach_a_formula_and_a_lenders_own_column_but_not_a_maps_own_values(write):
    path = write("amt;term;cards;deposits\n1.200;short;1.200,50;2.500\n")
    columns = (
        "loan_amount: amt, term_months: {from: term, values: {short: 12}}, monthly_debt: {formula: cards}"
    )
    columns += ", down_payment: {value: '1,000', assumes: Usual.}"
    [row] = rows_of(path, f"columns: {{{columns}}}\nkeep: [deposits]")
    assert row["loan"] == {"amount": "1200.00", "term_months": 12, "down_payment": "1000.00"}
    assert (row["debts"][0]["monthly_payment"], row["applicants"][0]["deposits"]) == ("1200.50", "2500")


def test_a_total_is_noted_and_an_applicant_of_that_name_is_kept(write):
    path = write("name,loan_amount,term_months,state\nTotal,5,5,CA\nTotal Auto,5,5,\nTOTAL,10,10,\n")
    assert [row["applicants"][0]["name"] for row in rows_of(path)] == ["Total", "Total Auto"]
    with open_batch(path) as batch:
        assert batch.notes == ("Lines of totals that were not read: 4.",)


@pytest.mark.parametrize(
    "cell",
    [
        *("1990-03-04", "1990.3.4", "19900304", "3/4/1990", "03-04-90", "3/4/1990 12:00:00 AM"),
        *("4-Mar-90", "04MAR1990", "4th March 1990", "Mar. 4, 1990", "Sunday, March 4, 1990"),
    ],
)
def test_the_usual_spellings_of_a_date_are_read(births, cell):
    assert births(cell) == ["1990-03-04"]


def test_a_date_far_down_the_file_settles_the_order_of_those_above(births, monkeypatch):
    monkeypatch.setattr(sources, "ROWS_SEEN_IN_A_PIPE", 2)
    assert births(*["3/4/1990"] * 3, "25/4/1990") == [*["1990-04-03"] * 3, "1990-04-25"]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (("3/4/1990", "25/4/1990", "4/25/1990"), "could be month first or day first"),
        (("03.04.1990",), "could be month first or day first"),
        ((f"3/4/{date.today().year % 100 - 5}",), "either century"),
        (("32936",), "serial number"),
        (("2/30/1990",), "not a day in the calendar"),
    ],
)
def test_a_date_in_doubt_is_refused_with_its_cause(births, cells, cause):
    assert cause in births(*cells)[0]


def test_a_date_that_stands_alone_is_read_only_if_it_has_one_meaning():
    assert (
        read_date("3/25/2026") == read_date("25.03.2026") == read_date("March 25, 2026") == date(2026, 3, 25)
    )
    for spelling, cause in (("3/4/2026", "month first or day first"), ("3/25/26", "either century")):
        with pytest.raises(ValueError, match=cause):
            read_date(spelling)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_last_line_can_show_how_a_whole_file_is_written(write, encoding):
    text = "Loans, March\n\nName;Loan amount;Term months\n" + "Pat;1.000;2\n" * 50 + "José;1,5;2\n"
    first, *_, last = rows_of(path := write(text.encode(encoding)))
    assert (first["loan"]["amount"], last["loan"]["amount"]) == ("1000.00", "1.50")
    assert last["applicants"][0]["name"] == "José"
    with sources.open_table(path) as source:
        assert (source.delimiter, source.place) == (";", f"{path}:3")
        assert source.columns == ("name", "loan_amount", "term_months")


def test_a_suggested_map_can_be_saved_and_used(write, tmp_path):
    path, saved = (
        str(write('Export\nApp No,Amount ($),Term,FICO,"a: #b"\nA,7000,48,712,x\n')),
        tmp_path / "m.yaml",
    )
    with pytest.raises(FileError, match=r"`amount_\(\$\)` for `loan_amount`.*--suggest-map"):
        rows_of(tmp_path / "t.csv")
    assert CliRunner().invoke(app, ["decide", path, "--suggest-map", "-o", str(saved)]).exit_code == 0
    [row] = rows_of(tmp_path / "t.csv", saved.read_text())
    assert (row["id"], row["loan"]["amount"], row["applicants"][0]["credit"]) == (
        "A",
        "7000.00",
        {"score": 712},
    )


def test_a_guess_is_never_applied_and_two_candidates_are_left_to_a_person(write):
    path = write("loan_amount,term_months,fico,beacon\n7000,48,712,690\n")
    with open_batch(path) as batch:
        assert "`fico` for `credit_score`" in batch.notes[0]
    draft = json.loads(CliRunner().invoke(app, ["decide", str(path), "--suggest-map", "--json"]).stdout)[
        "map"
    ]
    assert draft.count("# credit_score:") == 2
    assert "credit" not in rows_of(path)[0]["applicants"][0] | rows_of(path, draft)[0]["applicants"][0]


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_json, '```json\n{"a": 1}\n```', "```"),
        (parse_json, '// note\n{"a": 1}', "comment"),
        (parse_json, '{"a": [1, 2,\n]}', "comma after the last item"),
        (parse_json, "{\u201ca\u201d: 1}", "straight double quotes"),
        (parse_json, '{"a": 1}\n{"a": 2}', ".jsonl"),
        (parse_json, '{"a": [1', "cut off"),
        (parse_yaml, "a:\n\tb: 1", "tab"),
        (parse_yaml, "a:\xa01\nb: 2", "no-break space"),
        (parse_yaml, "collateral:\n\xa0\xa0kind: vehicle", "no-break space"),
    ],
)
def test_a_slip_in_json_or_yaml_is_named(parse, text, cause):
    with pytest.raises(FileError) as refused:
        parse(text, "file")
    assert cause in refused.value.problems[0].fix


def test_a_damaged_table_is_read_or_refused_and_never_crashes(write):
    chance, outcomes = random.Random(8), set()
    pieces = [*'";,.\n\r\t/-%$#eE09 \0\xa0\u0663', "Total", "1/2/", "Mar", "e99", "9" * 70]
    for _ in range(400):
        text = list(CLEAN.replace("zip_code", "received").replace("02134", "3/4/26"))
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(HEADER) - 12, len(text))
            text[at : at + chance.randint(0, 2)] = chance.choice(pieces)
        try:
            outcomes |= set(map(type, rows_of(write("".join(text)))))
        except FileError:
            outcomes.add(FileError)
    assert outcomes == {dict, str, FileError}
