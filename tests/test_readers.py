import json
import pickle
from datetime import date
from decimal import Decimal

import pytest

import glassbox
from glassbox.domain.errors import FileError, GlassboxError, Problem
from glassbox.readers import lines
from glassbox.readers.files import is_batch, open_batch, read_application
from glassbox.readers.tables.column_map import load_map

HEADER = "id,name,loan_amount,term_months"
TABLE = f'{HEADER}\nA,José Example,"$7,000",48\nB,"Example, Pat",500,12\n'


@pytest.fixture
def write(tmp_path):
    def write(content, name="loans.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def read(write):
    """Read a batch as {line: an application, or the message that refused it}."""

    def read(content, name="loans.csv", map_text=None):
        column_map = load_map(str(write(map_text, "map.yaml"))) if map_text else None
        with open_batch(write(content, name), column_map) as batch:
            parse = pickle.loads(pickle.dumps(batch.parse))
            return {line: checked(parse, content) for line, content in batch.records}

    def checked(parse, content):
        try:
            return str(content) if isinstance(content, Problem) else parse(content)
        except GlassboxError as error:
            return str(error)

    return read


def ids(rows):
    return {line: getattr(row, "id", "refused") for line, row in rows.items()}


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.encode("utf-8-sig"),
        TABLE.encode("utf-16"),
        TABLE.encode("cp1252"),
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.rstrip(),
        TABLE.replace("\n", ",\n"),
        TABLE.replace(HEADER, 'ID, Name ,"Loan Amount",Term-Months'),
        TABLE.replace("\nB", "\n\n,,,\n  \nB"),
        "Loans for March\n\n" + TABLE,
        "sep=;\nid;name;loan_amount;term_months\nA;José Example;7000;48\nB;Example, Pat;500;12\n",
        "id\tname\tloan_amount\tterm_months\nA\tJosé Example\t7000\t48\nB\tExample, Pat\t500\t12\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    rows = [(row.id, row.applicants[0].name, row.loan.amount) for row in read(content).values()]
    assert rows == [("A", "José Example", 7000), ("B", "Example, Pat", 500)]


def test_windows_1252_is_recognised_when_its_first_accent_comes_late(read):
    rows = read((HEADER + "\nA,Pat,1,1" * 5000 + "\nZ,José,1,1").encode("cp1252"))
    assert rows[5002].applicants[0].name == "José"


def test_text_above_the_header_is_reported_as_unread(write):
    with open_batch(write("Loans for March\n" + TABLE)) as batch:
        assert batch.notes[0].endswith("loans.csv:2; the text above it was not read.")


def test_a_row_is_numbered_by_the_line_on_which_it_starts(read):
    assert ids(read(f'{HEADER}\nA,"two\nlines",1,1\n\nB,Pat,1,1\n')) == {2: "A", 5: "B"}


def test_an_unquoted_comma_is_refused_even_where_it_only_pushes_out_a_blank_cell(read):
    rows = read("loan_amount,term_months,monthly_debt\n7,048,48,\n7000,48\n7000,48,\n")
    assert "has 4 cells, but the header has 3" in rows[2]
    assert "has 2 cells, but the header has 3" in rows[3]
    assert rows[4].loan.amount == 7000


@pytest.mark.parametrize("later", ["Pat", 'Pat"', '"Pat"'])
def test_an_unclosed_quote_costs_one_row_and_swallows_no_other(read, later):
    rows = read(f'{HEADER}\nA,"Pat,1,1\nB,Pat,1,1\nC,{later},1,1\nD,Pat,1,1\n')
    assert ids(rows) == {2: "refused", 3: "B", 4: "C", 5: "D"}
    assert "quote mark" in rows[2]


@pytest.mark.parametrize("name", ["loans.csv", "loans.jsonl"])
def test_a_line_past_the_limit_is_refused_in_place(read, monkeypatch, sample, name):
    monkeypatch.setattr(lines, "MAX_LINE", 2_000)
    first, row = (HEADER, "A,Pat,1,1") if name.endswith("csv") else ("", json.dumps(sample("sam")))
    rows = read(f"{first}\r\n{row:2000}\r\n{row:2001}\r\n{row:9000}\r\n{row}\r\n", name)
    assert [isinstance(row, str) for row in rows.values()] == [False, True, True, False]
    assert list(rows) == [2, 3, 4, 5]
    assert "longer than the limit" in rows[3]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        (HEADER + "\n,,,\n", "has a header but no rows"),
        ("A,Pat,7000,48\n", "has no column `loan_amount` or `term_months`"),
        (
            HEADER + ",Loan Amount\nA,Pat,1,1,2\n",
            "loans.csv:1: the header has the column `loan_amount` twice",
        ),
        (HEADER + ",credit_scor\nA,Pat,1,1,700\n", "did you mean `credit_score`?"),
        (b"PK\x03\x04\x14\x00", "is a damaged or cut-off workbook"),
        ("<html><table>", "is HTML or XML"),
        (TABLE.encode("utf-16-le"), "is not readable text"),
        (TABLE.encode("utf-32"), "is not readable text"),
    ],
)
def test_a_fault_of_the_whole_file_is_refused_once(read, content, message):
    with pytest.raises(FileError) as refused:
        read(content)
    assert message in str(refused.value)


@pytest.mark.parametrize("name", ["loans.ods", "loans.csv.gz"])
def test_a_format_that_is_not_read_yet_says_so(write, name):
    with pytest.raises(FileError, match="this version cannot read"):
        is_batch(write("", name))


def test_one_bad_line_of_json_does_not_stop_the_others(read, sample):
    good = json.dumps(sample("sam"))
    rows = read("\n".join([good, "{oops", "", "[]", '{"id": 1, "id": 2}', good]), "loans.jsonl")
    assert ids(rows) == {1: "SAM-003", 2: "refused", 4: "refused", 5: "refused", 6: "SAM-003"}
    assert "duplicate" in rows[5]


def test_one_application_is_read_from_yaml_with_exact_numbers(write):
    text = "loan: {amount: 7000.10, term_months: 48}\napplicants:\n  - address: {zip_code: 02134}\n"
    application = read_application(write(text, "one.yaml"))
    assert application.loan.amount == Decimal("7000.10")
    assert application.applicants[0].address.zip_code == "02134"


def test_a_list_of_applications_is_pointed_to_json_lines(write, sample):
    with pytest.raises(FileError, match=r"\.jsonl"):
        read_application(write(json.dumps([sample("sam")]), "many.json"))


MAP = """\
choices:
  Home: [RENT, OWN]
columns:
  loan_amount: Amount Asked
  term_months: {from: term, values: {3 years: 36, 5: 60}}
  annual_rate: {from: rate, percent: true}
  monthly_debt:
    formula: cards / 3 + (rent if home == "RENT" else 0)
    only_if: cards >= 0
  can_contract: {value: true, assumes: Checked at the branch.}
  state: {from: st, optional: true}
keep: [Gender]
"""
THEIRS = "id,Amount Asked,term,rate,cards,rent,home,gender,defaulted\n"


def test_a_map_converts_and_lets_through_only_what_it_names_or_what_has_our_name(read):
    assert read(THEIRS + "A,7000, 3 Years ,0.9,300,800,rent,F,yes\n", map_text=MAP)[2].to_dict() == {
        "id": "A",
        "loan": {"amount": "7000.00", "term_months": 36, "annual_rate": "0.009"},
        "applicants": [{"can_contract": True, "incomes": [{}], "gender": "F"}],
        "debts": [{"kind": "other", "monthly_payment": "900.00"}],
    }


@pytest.mark.parametrize(
    ("cells", "debt"),
    [("300,,OWN", 100), ("300,,RENT", None), (",800,RENT", None), ("300,800,", None), ("-1,800,RENT", None)],
)
def test_a_formula_is_unknown_where_a_cell_that_it_needs_is_blank(read, cells, debt):
    assert read(THEIRS + f"A,7000,5.0,9%,{cells},,\n", map_text=MAP)[2].debts[0].monthly_payment == debt


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("A,52k,5,9,300,800,RENT,,", "amount_asked (read as loan_amount): is not a number"),
        ("A,7000,52k,9,300,800,RENT,,", "term: holds a value that the map does not list"),
        ("A,7000,5,9,52k,800,RENT,,", "cards: is not a number"),
        ("A,7000,5,9,300,800,52k,,", "home: holds a value that the map does not list"),
    ],
)
def test_a_mapped_row_is_refused_under_the_files_own_column_name(read, row, message):
    refusal = read(THEIRS + row, map_text=MAP)[2]
    assert refusal.startswith(message)
    assert "52k" not in refusal


def test_a_formula_does_not_guess_at_thousands_in_a_file_with_semicolons(read):
    rows = read((THEIRS + "A,7000,5,9,300,1.200,RENT,,").replace(",", ";"), map_text=MAP)
    assert rows[2].startswith("rent: could be thousands or decimals")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("loan_amount:", "loan_amont:", 4, "did you mean `loan_amount`?"),
        ("Amount Asked", "Amount Askd", 4, "did you mean `amount_asked`?"),
        ("36", "0", 5, "must be a whole number from 1 to 600"),
        ("percent:", "precent:", 6, "did you mean `percent`?"),
        ("from: rate,", "from: rate, value: 1,", 6, "exactly one of"),
        ('"RENT"', '"RNT"', 8, "which it can never be"),
        ("cards / 3", "cards /", 8, "formula"),
        ("cards / 3", "open(cards)", 8, "not a function"),
        ("Home:", "House:", 8, "under `choices`"),
        ("cards >= 0", "cards", 9, "true or false is needed"),
        (", assumes: Checked at the branch.", "", 10, "without saying why"),
        ("value: true", "value: maybe", 10, "must be true or false"),
    ],
)
def test_a_fault_in_a_map_is_given_with_its_file_and_line(read, old, new, line, message):
    with pytest.raises(FileError) as refused:
        read(THEIRS + "A,7000,5,9,300,800,RENT,,", map_text=MAP.replace(old, new))
    assert refused.value.problems[0].place.endswith(f"map.yaml:{line}")
    assert message in str(refused.value)


@pytest.mark.parametrize(
    ("order", "born"), [("month/day/year", "1990-01-02"), ("day/month/year", "1990-02-01")]
)
def test_a_map_settles_the_order_of_a_date_but_not_a_century_in_doubt(read, order, born):
    table = f"loan_amount,term_months,born\n1,1,1/2/1990\n1,1,1/2/{date.today().year % 100 - 5}"
    rows = read(table, map_text=f"columns: {{date_of_birth: {{from: born, date: {order}}}}}")
    assert rows[2].applicants[0].date_of_birth.isoformat() == born
    assert rows[3].startswith("born (read as date_of_birth): has a two-digit year")


def test_a_misspelt_map_name_gets_a_suggestion():
    with pytest.raises(FileError, match="did you mean `lendingclub`"):
        load_map("lending-club")


def test_the_python_api_reads_one_application_under_any_ending_and_places_a_fault_at_its_field(write, sample):
    assert glassbox.decide(write(json.dumps(sample("sam")), "sam.txt"), "demo").outcome == "deny"
    for data, place in ((sample("sam") | {"loan": {"term_months": 36}}, "loan.amount"), ([], "application")):
        with pytest.raises(glassbox.ApplicationError) as caught:
            glassbox.decide(write(json.dumps(data), "bad.json"), "demo")
        assert [problem.place for problem in caught.value.problems] == [place]
