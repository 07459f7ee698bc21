"""What is read from text PDFs, and what goes to a person."""

import io
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from PIL import Image

from glassbox.readers.documents import figures, page_image, read_documents
from glassbox.readers.documents.files import opened
from glassbox.readers.documents.package import read_pages
from tests.drawn import APPRAISAL, LICENCE, SAVINGS, STATEMENT, STUB, W2, pdf, stream, text

ENDS_ALONE = STATEMENT[: STATEMENT.index("Deposits")] + STATEMENT[STATEMENT.index("Ending") :]


def read(*pages, model=None):
    return read_documents(pdf(*pages), "file.pdf", model)


def values(readings):
    return {name: str(reading.value) for name, reading in readings.items()}


def one(*pages, model=None):
    (document,) = read(*pages, model=model)
    return values(document.fields), document.doubts


def test_a_pay_stub_gives_every_field():
    assert one(STUB) == (
        {
            "gross_pay": "2150.00",
            "gross_ytd": "12450.00",
            "net_pay": "1775.52",
            "deductions": "374.48",
            "period_start": "2026-03-01",
            "period_end": "2026-03-14",
            "pay_date": "2026-03-20",
            "frequency": "biweekly",
            "name": "Odile Marsh",
            "employer": "Juniper Tile Works LLC",
        },
        (),
    )


def test_a_package_is_split_and_an_unrelated_page_is_named():
    later = STUB.replace("03/20/2026", "03/27/2026")
    documents = read(STUB, later, "Soup\nTwo onions|$1.50", W2, STATEMENT, SAVINGS, LICENCE, APPRAISAL)
    assert [(str(document.kind), document.pages) for document in documents] == [
        ("pay_stub", (1,)),
        ("pay_stub", (2,)),
        ("unrelated", (3,)),
        ("w2", (4,)),
        ("bank_statement", (5, 6)),
        ("id", (7,)),
        ("appraisal", (8,)),
    ]
    assert not any(document.doubts for document in documents)
    w2, statement, licence, appraisal = (values(document.fields) for document in documents[3:])
    assert w2 == {
        "wages": "48000.00",
        "federal_tax_withheld": "5100.00",
        "year": "2025",
        "name": "Odile Marsh",
        "employer": "Juniper Tile Works LLC",
        "ssn_last4": "4329",
    }
    assert statement == {
        "beginning_balance": "6200.00",
        "ending_balance": "6939.04",
        "deposits": "3651.04",
        "withdrawals": "2912.00",
        "period_start": "2026-03-01",
        "period_end": "2026-03-31",
        "name": "Odile Marsh",
        "account_last4": "6789",
    }
    assert licence == {"name": "ODILE MARSH", "state": "OH", "expires": "2029-04-09"}
    assert appraisal == {"value": "340000.00", "effective_date": "2026-02-11", "name": "Odile Marsh"}


def test_the_heading_decides_which_column_is_the_year():
    rows = [line.split("|") for line in STUB.split("\n")]
    fields, doubts = one("\n".join("|".join(row[:3] + row[:2:-1]) for row in rows))
    assert (fields["gross_pay"], fields["gross_ytd"], doubts) == ("2150.00", "12450.00", ())


@pytest.mark.parametrize(
    ("page", "old", "new", "shown"),
    [
        (STUB, "2,150.00", "3,150.00", ("3150.00", "1775.52")),
        (STUB, "12,450.00", "1,245.00", ("2150.00", "1245.00")),
        (STUB, "\nNet pay", "\nNet pay|||1,975.52|10,237.57\nNet pay", ("1775.52", "1975.52")),
        (STUB, "12,450.00", "4,300.00", ("2150.00", "4300.00")),
        (STUB, "03/20/2026", "09/20/2026", ("2026-09-20", "2026-03-14")),
        (STUB, "Filing status: Married", "Pay frequency: Weekly", ("2026-03-01", "2026-03-14")),
        (W2, "5,100.00", "51,000.00", ("51000.00", "48000.00")),
        (W2, "48,000.00", "98,000.00", ("98000.00", "50000.00")),
        (W2, "3,100.00", "2,100.00", ("2100.00", "3100.00")),
        (W2 + W2.replace("48,000.00", "x"), "||x", "||49,000.00", ("48000.00", "49000.00")),
        (W2, "725.00", "925.00", ("925.00", "725.00")),
        (STATEMENT, "$1,839.04", "$11,839.04", ("11839.04", "1839.04")),
        (
            STATEMENT + SAVINGS,
            "Checking s",
            "Total ending balance||$9,000.00\nChecking s",
            ("9000.00", "6939.04"),
        ),
        (APPRAISAL, "Contract price", "Appraised value", ("335000.00", "340000.00")),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_figures_that_disagree_go_to_a_person_with_both(page, old, new, shown):
    _, doubts = one(page.replace(old, new))
    assert any(all(figure in doubt.text for figure in shown) for doubt in doubts)


def test_two_blocks_that_both_add_up_are_told_apart_by_their_headings_or_not_at_all():
    blocks = """
Earnings Statement|Pay date: 03/20/2026
{}||{}
Gross pay|12,450.00|Gross pay|2,150.00
Total deductions|2,212.43|Total deductions|374.48
Net pay|10,237.57|Net pay|1,775.52
"""
    fields, doubts = one(blocks.format("Year to date", "This period"))
    assert (fields["gross_pay"], fields["gross_ytd"], doubts) == ("2150.00", "12450.00", ())
    fields, doubts = one(blocks.format("Hours", "So far"))
    assert not {"gross_pay", "net_pay", "deductions"} & fields.keys()
    assert "12450.00 and 2150.00" in doubts[0].text


def test_a_field_that_is_missing_is_left_out_and_flagged():
    fields, doubts = one(STATEMENT.replace("$1,839.04", ""))
    assert "ending_balance" not in fields
    assert [doubt.field for doubt in doubts] == ["ending_balance"]


def test_copies_of_a_w2_are_one_document_and_different_forms_are_two():
    assert one(W2 + "\n" + W2)[0]["wages"] == "48000.00"
    other = W2.replace("48,000.00", "47,000.00").replace("Juniper Tile Works", "Osprey Freight")
    forms = [values(document.fields) for document in read(W2 + "\n" + other)]
    assert [(form["wages"], form["employer"]) for form in forms] == [
        ("48000.00", "Juniper Tile Works LLC"),
        ("47000.00", "Osprey Freight LLC"),
    ]


def test_a_table_of_accounts_counts_each_once_and_no_loan():
    table = """
Account|Beginning balance|Ending balance
Checking|1,200.00|1,839.04
Savings|5,000.00|5,100.00
Auto loan|9,000.00|8,700.00
"""
    fields, doubts = one(STATEMENT + table + SAVINGS)
    assert (fields["beginning_balance"], fields["ending_balance"], doubts) == ("6200.00", "6939.04", ())


CAR = """
ID 20 2022 Hatchback
Balance forward||9,000.00
Ending balance||8,700.00
"""


@pytest.mark.parametrize(
    "loan", [CAR + "Annual percentage rate 5.99%", CAR.replace("back\n", "back\nDate|Principal|Balance\n")]
)
def test_a_loan_that_is_titled_by_what_it_bought_is_known_by_its_terms(loan):
    fields, doubts = one(STATEMENT + SAVINGS + loan)
    assert (fields["beginning_balance"], fields["ending_balance"], doubts) == ("6200.00", "6939.04", ())


def test_a_deposit_account_is_no_loan_for_the_terms_of_its_overdraft():
    assert (
        one(STATEMENT + "Overdraft annual percentage rate 18%\n" + SAVINGS)[0]["ending_balance"] == "6939.04"
    )


def test_a_loan_with_no_sign_of_being_one_fails_the_total_of_shares():
    fields, doubts = one(STATEMENT + SAVINGS + CAR + "\nTotal shares||6,939.04")
    assert "ending_balance" not in fields
    assert [doubt.field for doubt in doubts] == ["ending_balance", "beginning_balance"]


@pytest.mark.parametrize("loan", [CAR, CAR.replace("Ending", "Payments||-300.00\nEnding")])
def test_a_sum_over_an_account_of_no_known_kind_is_doubted(loan):
    _, doubts = one(STATEMENT + SAVINGS + loan)
    assert [doubt.field for doubt in doubts] == ["beginning_balance", "ending_balance"]


@pytest.mark.parametrize("block", ["Name|Odile Marsh\nWork Unit|4410", "Name|Work Unit\nOdile Marsh|4410"])
def test_an_unknown_label_that_could_be_the_name_is_doubted(block):
    fields, doubts = one(
        STUB.replace("Mrs. Odile Marsh", "").replace("\nEarnings|", f"\n{block}\n\nEarnings|")
    )
    assert ("name" in fields, [doubt.field for doubt in doubts]) == (False, ["name"])


def test_an_unknown_label_does_not_outrank_the_addressee():
    fields, doubts = one(STUB + "\nEmployee|Quick Links")
    assert ("name" in fields, [doubt.field for doubt in doubts]) == (False, ["name"])


@pytest.mark.parametrize(
    ("other", "total"), [("Savings 7001", "12039.04"), ("Savings 9910", "6939.04"), ("Savings", "6939.04")]
)
def test_two_accounts_with_the_same_balances_are_told_apart_by_their_titles(other, total):
    twins = [SAVINGS.replace("Savings summary", title) for title in ("Savings 9910", other)]
    assert one(STATEMENT + "".join(twins))[0]["ending_balance"] == total


def test_a_numbered_account_that_equals_the_sum_of_two_others_is_no_total():
    parts = {"Savings 9910": "500.00", "Savings 7001": "700.00", "Checking 4410": "1,200.00"}
    page = "".join(f"{title}\nBeginning balance||{n}\nEnding balance||{n}\n\n" for title, n in parts.items())
    assert one(STATEMENT.partition("Checking summary")[0] + page)[0]["ending_balance"] == "2400.00"


def test_the_town_of_an_address_just_above_is_no_name():
    assert one(STATEMENT.replace("|||Account", "Dayton, OH 45401|||Account"))[0]["name"] == "Odile Marsh"


def test_a_footnote_does_not_hide_a_tables_title():
    stub = STUB.replace("Earnings|Rate", "Earnings *Not in totals\nDescription|Rate").replace(
        "Gross pay", "Total"
    )
    assert one(stub)[0]["gross_ytd"] == "12450.00"


def test_an_employers_name_may_start_with_a_digit():
    assert one(W2.replace("Juniper", "3D"))[0]["employer"] == "3D Tile Works LLC"


@pytest.mark.parametrize(
    ("block", "employer"),
    [
        ("Company:|0KX42 - Juniper Tile", "Juniper Tile"),
        ("Company:|Juniper Tile (4471)", "Juniper Tile"),
        ("Company:|Juniper Tile\n|Works LLC", "Juniper Tile Works LLC"),
        ("Company:|Juniper Tile &\n|Slate", "Juniper Tile & Slate"),
        ("Company:|Juniper Tile\nSite:|Eastern Group", "Juniper Tile"),
        ("Company:|Juniper Tile\n|Payroll Office", "Juniper Tile"),
        ("Juniper Tile Makers\n\nCompany:|Juniper Tile\n|Makers", "Juniper Tile Makers"),
        ("Company:|Juniper Tile\n|Makers", None),
        ("Company:|Juniper Tile\n|Machine Works", None),
        ("Company:|Juniper Tile\n|Denver, CO", "Juniper Tile"),
        ("Company:|Juniper Tile\n|Paychex Inc", "Juniper Tile"),
        ("Company:|Juniper Tile\n|One Kiln Plaza", "Juniper Tile"),
        ("Company:|Juniper Tile Works\n|Odile Marsh", "Juniper Tile Works"),
        ("Company:|Juniper Tile,\n|TANF Work Program", "Juniper Tile,"),
        ("Company:|School District #27", "School District #27"),
    ],
)
def test_an_employers_name_is_read_whole_or_not_at_all(block, employer):
    page = f"{block}\n\nEarnings Statement|||Pay date: 03/20/2026\n{STUB[STUB.index('Mrs.') - 1 :]}"
    assert one(page)[0].get("employer") == employer


@pytest.mark.parametrize(("lines", "name"), [("O'DELL,\nKWAME", "KWAME O'DELL"), ("O'DELL", None)])
def test_half_a_name_is_no_name(lines, name):
    card = LICENCE.replace("1 MARSH\n2 ODILE\n8 77 ALDER STREET", f"Name\n{lines}")
    assert one(card)[0].get("name") == name


@pytest.mark.parametrize("below", ["An Unmarried Woman", "SSI Rep Payee", "Mrs. Ann Marsh", "Paul Marsh"])
def test_the_line_under_a_whole_name_is_no_part_of_it(below):
    (document,) = read(APPRAISAL.replace("Borrower: Odile Marsh", f"Borrower:|Odile Marsh,\n|{below}"))
    assert document.fields["name"][:2] == ("Odile Marsh", "Borrower: Odile Marsh")


@pytest.mark.parametrize("name", ["Odile Gross", "Odile Branch", "Minsu O"])
def test_a_family_name_may_be_a_word_or_a_letter(name):
    assert one(STUB.replace("Odile Marsh", name))[0]["name"] == name


@pytest.mark.parametrize(("last", "flows"), [("1,650.00", ("500.00", "50.00")), ("1,650.01", (None, None))])
def test_flows_that_are_not_summed_up_come_from_an_unbroken_running_balance(last, flows):
    listed = f"""
Date|Description|Amount|Balance
03/01|Opening balance||1,200.00
03/04|Payroll|500.00|1,700.00
03/09|Grocer|50.00|{last}
03/31|Closing balance||1,650.00"""
    fields, _ = one(STATEMENT[: STATEMENT.index("Beginning")] + listed)
    assert (fields["ending_balance"], fields.get("deposits"), fields.get("withdrawals")) == (
        "1650.00",
        *flows,
    )


def test_a_w2s_worksheet_gives_the_wages_that_it_ends_with():
    worksheet = """
Form W-2 Wage and Tax Statement||2025

|Wages, tips, other comp||Social security wages
|Box 1 of W-2||Box 3 of W-2
Gross pay|51,000.00||51,000.00
Less 401(k)|3,000.00||1,000.00
Reported W-2 Wages|48,000.00||50,000.00"""
    assert one(worksheet)[0]["wages"] == "48000.00"


def test_the_employee_is_not_also_the_employer():
    fields, _ = one(W2.replace("Juniper Tile Works LLC", "Odile Marsh"))
    assert (fields["name"], fields.get("employer")) == ("Odile Marsh", None)


def test_a_name_is_not_cut_where_ocr_put_a_digit_for_a_letter():
    assert "name" not in one(APPRAISAL.replace("Odile Marsh", "Odile A 0kafor"))[0]


@pytest.mark.parametrize(("kept", "doubted"), [(STATEMENT, False), (ENDS_ALONE, True)], ids=["sum", "no sum"])
def test_a_scanned_balance_that_nothing_confirms_is_doubted(kept, doubted):
    with opened(pdf(kept), "file.pdf") as file:
        page = file.page(1)
    (document,) = read_pages([page._replace(words=[word._replace(score=0.999) for word in page.words])])
    assert [doubt.field for doubt in document.doubts] == ["ending_balance"] * doubted
    assert one(kept)[1] == ()


def test_a_town_is_no_name():
    assert "name" not in one(STUB.replace("Mrs. Odile Marsh", ""))[0]


@pytest.mark.parametrize(
    ("opening", "closing", "start"),
    [("02/28", "03/31", "2026-03-01"), ("02/18", "03/18", "2026-02-19"), ("03/01", "03/31", "2026-03-01")],
)
def test_a_period_starts_the_day_after_the_last_statement_closed(opening, closing, start):
    page = STATEMENT.replace("Statement period: March 1 - March 31, 2026", "")
    page = page.replace("Beginning balance", f"Previous balance as of {opening}/2026")
    page = page.replace("Ending balance", f"New balance as of {closing}/2026")
    assert one(page)[0]["period_start"] == start


def test_restricted_things_and_long_numbers_stand_in_no_field():
    statement = STATEMENT.replace("and additions", "(with SSA)") + "03/03|SSA TREAS 310|1,400.00"
    documents = read(STUB, W2, statement, LICENCE)
    assert "deposits" in documents[2].fields
    assert [values(document.restricted) for document in documents] == [
        {"marital_status": "married"},
        {},
        {"public_assistance": "SSA"},
        {"sex": "F", "date_of_birth": "1988-04-09"},
    ]
    shown = repr([(document.fields, document.doubts) for document in documents])
    for secret in ("Mrs", "Married", "Child", "SSA", "1988", "987-65", "12345"):
        assert secret not in shown


def test_a_figure_drawn_invisibly_is_not_read():
    unseen = text("|\n" * 30 + "Gross pay|||9,150.00|52,450.00", mode=3)
    assert one(text(STUB) + unseen) == one(STUB)


def test_what_was_typed_into_a_form_is_read():
    drawn = b"BT /F 8 Tf 0 2 Td (48,000.00) Tj ET"
    look = stream(drawn, "/Subtype /Form /BBox [0 0 80 10] /Resources << /Font << /F 3 0 R >> >>")
    widget = "<< /Subtype /Widget /FT /Tx /T (a) /F 4 /Rect [290 736 370 746] /AP << /N 5 0 R >> >>"
    blank = W2.replace("48,000.00", "")
    file = pdf(blank, page_entries=f"/Annots [{widget}]", extra=look, catalog="/AcroForm << /Fields [] >>")
    assert str(read_documents(file, "w2.pdf")[0].fields["wages"].value) == "48000.00"


@pytest.mark.parametrize(
    ("matrix", "entries"),
    [
        ("1 0 0 1 0 0", "/CropBox [20 300 600 780]"),
        ("1 0 0 1 0 0", "/Rotate 90"),
        ("1 0 0 1 0 0", "/Rotate 180"),
        ("0 1 -1 0 792 0", "/Rotate 90"),
        ("0 -1 1 0 -200 700", "/Rotate 270"),
        ("0.9986 0.0523 -0.0523 0.9986 30 -30", ""),
    ],
)
def test_a_box_lies_on_its_figure_however_the_page_is_turned(matrix, entries):
    file = pdf(text(STUB, matrix), page_entries=entries)
    (document,) = read_documents(file, "stub.pdf")
    assert values(document.fields) == one(STUB)[0]
    without = pdf(text(STUB.replace("1,775.52", ""), matrix), page_entries=entries)
    inks = []
    for content in (file, without):
        picture = Image.open(io.BytesIO(page_image(content, 1)))
        box = [
            share * side for share, side in zip(document.fields["net_pay"].box, picture.size * 2, strict=True)
        ]
        inks.append(picture.crop(box).convert("L").getextrema()[0] < 100)
    assert inks == [True, False]


def test_an_unknown_label_counts_only_where_the_arithmetic_confirms_it():
    stub = STUB.replace("Gross pay", "Gross for the fortnight").replace("Net pay", "Net due")
    assert one(stub)[0]["gross_pay"] == "2150.00"
    assert "gross_pay" not in one(stub.replace("2,150.00", "2,950.00").replace("2,000.00", "2,800.00"))[0]
    statement = STATEMENT.replace("Beginning balance", "Balance on March 1").replace(
        "Ending balance", "Balance on March 31"
    )
    assert one(statement)[0]["ending_balance"] == "1839.04"
    assert "ending_balance" not in one(statement.replace("1,839.04", "2,839.04"))[0]


ODD_STUB = STUB.replace("Net pay", "Yours to keep")


def pointing_at(figure):
    return lambda prompt: next(line.split(".")[0] for line in prompt.split("\n") if f" {figure} (" in line)


def test_a_model_can_point_at_a_figure_that_the_arithmetic_confirms():
    page = ODD_STUB.replace("Yours to keep", "Time off\nYours to keep")
    assert "net_pay" not in one(page)[0]
    fields, doubts = one(page, model=pointing_at("1775.52"))
    assert (fields["net_pay"], doubts) == ("1775.52", ())


@pytest.mark.parametrize(
    "model", [pointing_at("10237.57"), lambda _: "9999.00", lambda _: "999", lambda _: "0"]
)
def test_a_model_that_is_wrong_sets_nothing(model):
    fields, doubts = one(ODD_STUB, model=model)
    assert "net_pay" not in fields
    assert "net_pay" in [doubt.field for doubt in doubts]


def test_a_model_is_asked_only_for_what_is_missing_and_sees_no_long_number():
    prompts = []
    read(STUB, model=prompts.append)
    assert not prompts
    read(
        ODD_STUB + "Acct 000123456789|5.00\nSSI benefit|6.00",
        model=lambda prompt: prompts.append(prompt) or "",
    )
    (prompt,) = prompts
    assert "****6789" in prompt
    assert "12345" not in prompt
    assert "SSI" not in prompt


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("$1,234.56", "1234.56"),
        ("(1,234.56)", "-1234.56"),
        ("1,234.56-", "-1234.56"),
        ("-$ 5.00", "-5.00"),
        ("$-5.00", "-5.00"),
        ("1.234.56", "1234.56"),
        ("1,963 76", "1963.76"),
        ("$340,000", "340000.00"),
        ("$ 468 , 000", "468000.00"),
        ("$****411.27", "411.27"),
        ("$12 ,.142.68", None),
        ("6.20%", None),
        ("41.2167", None),
        ("1,23.45", None),
    ],
)
def test_an_amount_is_read_whole_or_not_at_all(printed, value):
    match = figures.FIGURE.search(printed)
    assert (match and str(figures.amount(match["amount"]))) == value


@pytest.mark.parametrize(
    "printed", ["3/5/2026", "03/05/26", "2026-03-05", "Mar. 5, 2026", "5 MARCH 2026", "05-Mar-26"]
)
def test_the_usual_spellings_of_a_date(printed):
    assert figures.day(figures.FIGURE.fullmatch(printed)["date"]) == date(2026, 3, 5)


def test_a_range_may_cross_the_new_year():
    assert figures.days("Dec 20", "Jan 19, 2026") == (date(2025, 12, 20), date(2026, 1, 19))


def test_threads_may_read_at_once():
    file = pdf(STUB, STATEMENT)
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(read_documents, [file] * 30, ["a.pdf"] * 30))
    assert results == [read_documents(file, "a.pdf")] * 30


def test_shuffled_cells_never_crash_the_reader_or_unmask_a_number():
    chance = random.Random(8)
    pages = [STUB, W2, STATEMENT + SAVINGS, LICENCE, APPRAISAL]
    cells = [cell for page in pages for line in page.split("\n") for cell in line.split("|")]
    cells += [
        "0.00",
        "-0.00",
        "99/99/9999",
        "Feb 30 - 31, 2026",
        "Total",
        ":",
        "$",
        "1 2",
        "Page 2 of 2",
        "Balance",
    ]
    for _ in range(250):
        rows = [line.split("|") for line in chance.choice(pages).split("\n")]
        for row in chance.choices(rows, k=chance.randint(1, 12)):
            row.insert(chance.randint(0, len(row)), chance.choice(cells))
            row[chance.randrange(len(row))] += " " + chance.choice(cells)
        documents = read("\n".join(map("|".join, rows)), chance.choice(pages), model=lambda _: "2")
        assert "987-65" not in repr(documents)
        assert "000123456789" not in repr(documents)
        for reading in (reading for document in documents for reading in document.fields.values()):
            assert 0.85 <= reading.confidence < 1
            assert all(0 <= edge <= 1 for edge in reading.box)
