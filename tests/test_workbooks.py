"""Workbooks and Parquet files give what their clean CSV gives, or are refused with the cause."""

import random
import re
import struct
import sys
import zipfile
from datetime import date, datetime
from decimal import Decimal

import pytest
import xlsxwriter

import glassbox
from glassbox.domain.errors import FileError, UsageError
from glassbox.policies.loading import parse_policy
from glassbox.readers.files import is_batch, open_batch
from glassbox.readers.tables import parquet
from tests.policy_writing import written
from tests.test_saved_tables import rows_of

HEADER = ["id", "loan_amount", "term_months", "annual_rate", "monthly_debt", "date_of_birth", "zip_code"]
# A pair is a value and its number format.
ROW = [
    (7, "000"),
    (7000.1, "$#,##0.00"),
    48,
    (0.0850, "0.0%"),
    52.025 + 0.1,
    (date(1990, 3, 4), "d/m/yy"),
    2134,
]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def clean(tmp_path):
    (tmp_path / "clean.csv").write_text(",".join(HEADER) + "\n007,7000.10,48,0.085,52.1250,1990-03-04,02134")
    return rows_of(tmp_path / "clean.csv")


@pytest.fixture
def book(tmp_path):
    def book(name="b.xlsx", at=(0, 0), options=None, **sheets):
        with xlsxwriter.Workbook(tmp_path / name, options) as workbook:
            for title, rows in sheets.items():
                sheet = workbook.add_worksheet(title)
                if title == "Hidden":
                    sheet.hide()
                for row, cells in enumerate(rows, at[0]):
                    for column, cell in enumerate(cells, at[1]):
                        value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                        sheet.write(row, column, value, workbook.add_format({"num_format": shown}))
        return tmp_path / name

    return book


def edited(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | {part: change(parts.get(part))}).items():
            archive.writestr(name, content)
    return path


def replaced(old, new):
    return lambda content: re.sub(old, new, content, count=1)


@pytest.mark.parametrize(
    "saved",
    [
        {"Loans": [HEADER, ROW]},
        {"Loans": [HEADER, ROW], "name": "renamed.csv"},
        {"Loans": [HEADER, ROW], "name": "renamed.json"},
        {"Loans": [["Loans for March"], [], HEADER, [], ROW, ["Total", 7000.1]], "at": (2, 3)},
        {"Notes": [["Read me", "first"]], "Loans": [HEADER, ROW], "Empty": [], "Hidden": [HEADER, ROW]},
        {"Loans": [HEADER, [*ROW[:5], 32936, 2134]]},
        {"Loans": [HEADER, [*ROW[:5], 31474, 2134]], "options": {"date_1904": True}},
        {"Loans": [HEADER, [*ROW[:5], (datetime(1990, 3, 4, 13, 30), "m/d/yy h:mm"), 2134]]},
        {"Loans": [HEADER, ["007", "$7,000.10", "48", (8.5, '0.0"%"'), 52.125, "3/4/1990", "2134"]]},
    ],
)
def test_a_workbook_reads_as_its_clean_csv(book, clean, saved):
    assert is_batch(path := book(**saved))
    assert rows_of(path) == clean


def test_a_percent_cell_is_not_divided_again_by_a_map(book):
    path = book(Loans=[["loan_amount", "term_months", "rate"], [1, 1, (0.1199, "0.00%")], [1, 1, 11.99]])
    rows = rows_of(path, "columns: {annual_rate: {from: rate, percent: true}}")
    assert [row["loan"]["annual_rate"] for row in rows] == ["0.1199", "0.1199"]


@pytest.mark.parametrize(
    "cell",
    [b'<c r="C2" t="e"><v>#REF!</v></c>', b'<c r="C2"><f>A2</f></c>', b'<c r="C2"><f>A2</f><v>0</v></c>'],
)
def test_an_error_or_an_uncalculated_formula_is_neither_blank_nor_zero(book, cell):
    path = book(Loans=[["loan_amount", "term_months", "collateral_value"], [1, 1, 5]])
    [refusal] = rows_of(edited(path, SHEET, replaced(rb'<c r="C2".*?</c>', cell)))
    assert refusal.startswith("collateral_value: is a spreadsheet's error, or a formula")


def test_rows_keep_the_numbers_that_the_sheet_gives_them(book):
    with open_batch(book(Loans=[HEADER, ROW, [], ROW], at=(3, 1))) as batch:
        assert [record.line for record in batch.records] == [5, 7]


def test_of_two_sheets_that_fit_one_must_be_named(book, clean, tmp_path):
    path = book(March=[HEADER, ["x"]], April=[HEADER, ROW])
    with pytest.raises(FileError, match=r"(?s)March, April.*--sheet"):
        rows_of(path)
    with pytest.raises(FileError, match="did you mean `April`"):
        rows_of(path, sheet="Aprl")
    with pytest.raises(UsageError, match="only to a workbook"):
        rows_of(tmp_path / "clean.csv", sheet="April")
    assert rows_of(path, sheet="april") == clean


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        (SHEET, lambda xml: xml + b" " * 6_000_000, "unpacks to more than"),
        (SHEET, replaced(b'r="G2"', b'r="XFD1048576"'), "spans more than"),
        (SHEET, replaced(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet'), "XML entities"),
        (SHEET, lambda xml: xml[:-200], "damaged or cut-off"),
        ("xl/sharedStrings.xml", replaced(rb'uniqueCount="\d+', b'uniqueCount="99999999999'), "unpacks to"),
    ],
)
def test_a_bomb_or_a_damaged_part_is_refused(book, part, change, message):
    with pytest.raises(FileError, match=message):
        rows_of(edited(book(Loans=[HEADER, ROW]), part, change))


def test_one_long_text_used_many_times_is_refused(book):
    with pytest.raises(FileError, match="unpacks to more than"):
        rows_of(book(Loans=[HEADER, *[["x" * 30_000] * 7] * 30]))


def test_a_part_that_understates_its_size_is_refused(book):
    path = book(Loans=[HEADER, ROW])
    with zipfile.ZipFile(path) as archive:
        honest = archive.getinfo(SHEET)
    content = bytearray(edited(path, SHEET, lambda xml: xml + b" " * 6_000_000).read_bytes())
    entry = content.rindex(SHEET.encode()) - 46
    struct.pack_into("<I", content, entry + 16, honest.CRC)
    struct.pack_into("<I", content, entry + 24, honest.file_size)
    path.write_bytes(content)
    with pytest.raises(FileError, match="damaged"):
        rows_of(path)


def test_a_file_that_is_no_readable_workbook_says_what_it_is(book):
    whole = (path := book(Loans=[HEADER, ROW])).read_bytes()
    for content, message in [
        (b"", "is empty"),
        (whole[:-100], "damaged or cut-off"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "encrypted"),
        (whole.replace(b"xl/workbook.xml", b"xl/workbook.bin"), "not an .xlsx workbook"),
    ]:
        path.write_bytes(content)
        with pytest.raises(FileError, match=message):
            rows_of(path)


def test_a_workbook_with_damaged_xml_is_read_or_refused_and_never_crashes(book):
    chance, outcomes = random.Random(8), set()
    whole = (path := book(Loans=[HEADER, ROW, ROW])).read_bytes()
    values = [
        b"",
        b"0",
        b"-1",
        b"1e400",
        b"1e300",
        b"NaN",
        b"A0",
        b"ZZZZ9",
        b"e",
        b"s",
        b"d",
        b"b",
        b"9" * 12,
    ]

    def damage(xml):
        start, end = chance.choice([m.span() for m in re.finditer(rb'(?<==")[^"]*|(?<=<v>)[^<]*', xml)])
        return xml[:start] + chance.choice(values) + xml[end:]

    for _ in range(150):
        path.write_bytes(whole)
        try:
            part = chance.choice([SHEET, SHEET, SHEET, "xl/styles.xml", "xl/workbook.xml"])
            outcomes |= set(map(type, rows_of(edited(path, part, damage))))
        except FileError:
            outcomes.add(FileError)
    assert outcomes == {dict, str, FileError}


def test_a_rate_table_comes_from_a_workbook_and_is_kept_as_csv(book, tmp_path):
    grid = [["Score \\ Term", "12-36", 60], ["700+", (0.055, "0.0%"), (0.06125, "0.000%")]]
    csv = "Score \\ Term,12-36,60\n700+,5.5%,6.125%\n"
    plain = written("tables: {base: {keys: [score, term_months], csv: r.csv}}", csv=csv)
    book(Auto=grid, Boats=[["x"]])
    (path := tmp_path / "p.yaml").write_text(plain.text.replace("r.csv", "b.xlsx"))
    with pytest.raises(glassbox.PolicyError, match=r"csv: b\.xlsx#Auto"):
        glassbox.load_policy(path)
    path.write_text(plain.text.replace("r.csv", "b.xlsx#Auto"))
    policy = glassbox.load_policy(path)
    assert policy.sheets == {"b.xlsx#Auto": csv}
    stored = parse_policy(policy.text, "stored", sheets=tuple(policy.sheets.items()))
    assert [row.value for row in stored.tables["base"].sheets[0].rows] == [
        Decimal("0.055"),
        Decimal("0.06125"),
    ]


def test_parquet_reads_as_its_clean_csv_a_slice_at_a_time(tmp_path, clean, monkeypatch):
    pl = pytest.importorskip("polars", reason="needs the `portfolio` extra")
    monkeypatch.setattr(parquet, "CELLS_IN_A_SLICE", 8)
    cells = ["007", Decimal("7000.10"), 48.0, 0.085, 52.125, datetime(1990, 3, 4), 2134]
    frame = pl.DataFrame([cells] * 5, schema=HEADER, orient="row").cast({"annual_rate": pl.Float32})
    frame.with_columns(credit_score=float("nan"), state=None).write_parquet(path := tmp_path / "a[1].parquet")
    assert rows_of(path) == clean * 5
    monkeypatch.setattr(parquet, "MAX_ROWS", 4)
    with pytest.raises(FileError, match="limit of 4 rows"):
        rows_of(path)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(FileError, match="damaged or cut-off Parquet"):
        rows_of(path)


def test_parquet_without_polars_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "polars", None)
    (tmp_path / "a.parquet").write_bytes(b"PAR1")
    with pytest.raises(FileError, match=r"`portfolio`.*pip install"):
        rows_of(tmp_path / "a.parquet")
