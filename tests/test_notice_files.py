"""A letter in each format, the lender's profile, and `glassbox notice`."""

import json
import os
import subprocess
import sys
import unicodedata
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2
import pytest

from glassbox.cli import main
from glassbox.domain.errors import FileError
from glassbox.notices import formats
from glassbox.notices.compose import compose
from glassbox.notices.formats import Format, render
from glassbox.notices.lender import load_lender
from glassbox.notices.letter import Letter, NoticeError
from tests.ledgers.history import SAMPLES
from tests.letters import LENDER, join, matter_of, pages_of, read

PROFILE = Path(LENDER.file).read_text()
MARKUP = [
    '#read("letter.typ") $x$ *b* _i_ @ref <l> ] \\ // -- ~',
    "<script>alert(1)</script> &amp; <b x=\"'> {agency} {0} %s",
]
# A reader gives the letters of a joined or reordered script in an order of its own, so they are counted.
NAMES = [
    "Nguyễn Thị Hồng Đào",
    "Жанна Щербакова",
    "王小明",
    "김민준",
    "محمد عبد الله",
    "प्रिया शर्मा",
    "Zoë 😀",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html.decode())

    def handle_starttag(self, tag, _):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def named(sample, name):
    given = sample("casey")
    given["applicants"][0]["name"] = name
    return compose(matter_of(given), LENDER)


def squashed(text):
    return "".join(text.replace("\u200b", "").split())


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.delenv("GLASSBOX_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)

    def run(file, *args, lender="sample"):
        with pytest.raises(SystemExit) as ended:
            main(["notice", str(file), "--policy", "demo", "--lender", lender, *args])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def profile(tmp_path):
    def load(old, new):
        assert PROFILE.count(old) == 1
        (tmp_path / "lender.yaml").write_text(PROFILE.replace(old, new))
        return load_lender(tmp_path / "lender.yaml")

    return load


@pytest.mark.parametrize("name", ["sam", "jordan"])
def test_every_format_holds_every_word_and_a_stored_letter_is_the_same(sample, name):
    letter = compose(matter_of(sample(name)), LENDER)
    assert Letter.from_dict(json.loads(json.dumps(letter.to_dict()))) == letter
    pdf, html, txt = (render(letter, form) for form in Format)
    words = [cell for block in letter.blocks for row in [(block.text,), *block.rows] for cell in row]
    words += [letter.title, letter.banner, letter.dated, letter.reference, *letter.sender, *letter.recipient]
    for text in map(squashed, (" ".join(pages_of(pdf)), Page(html).text, txt.decode())):
        assert [each for each in words if squashed(each) not in text] == []


@pytest.mark.parametrize("markup", MARKUP)
def test_markup_in_any_field_comes_out_as_text(sample, demo_with, markup):
    def letter(text):
        given = sample("sam") | {"id": f"id{text}"}
        person = given["applicants"][0] | {"name": f"name{text}"}
        person["address"] |= {"street": f"street{text}", "city": f"city{text}"}
        person["credit"] |= {"key_factors": [f"factor{text}"], "score": 600}
        policy = demo_with(("Credit bureau score below our minimum", json.dumps(f"Reason{text}")))
        bureau = LENDER.bureaus[0]._replace(name=f"bureau{text}", address=(f"box{text}",), phone=f"tel{text}")
        own = {key: f"{key}{text}" for key in ("phone", "agency")} | {"address": (f"road{text}",)}
        lender = LENDER._replace(name=f"bank{text}", bureaus=(bureau,), **own)
        return compose(matter_of(given | {"applicants": [person]}, policy), lender)

    pdf, html, txt = (render(letter(markup), form) for form in Format)
    fields = (
        "id",
        "name",
        "street",
        "city",
        "factor",
        "Reason",
        "bureau",
        "box",
        "tel",
        "phone",
        "agency",
        "road",
        "bank",
    )
    for text in map(squashed, (" ".join(pages_of(pdf)), Page(html).text, txt.decode())):
        assert [field for field in fields if squashed(field + markup) not in text] == []
    assert Page(html).tags == Page(render(letter(""), Format.HTML)).tags


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_any_script_is_printed(sample, name):
    letter = named(sample, name)
    assert all(f"Dear {name}:" in render(letter, form).decode() for form in (Format.HTML, Format.TXT))
    try:
        [page] = pages_of(render(letter, Format.PDF))
    except NoticeError:
        if name in NAMES[:2]:
            raise
        pytest.skip("needs the Noto fonts")
    wanted, printed = (Counter(unicodedata.normalize("NFKC", squashed(text))) for text in (name * 2, page))
    assert wanted <= printed


def test_a_script_with_no_font_is_refused_and_never_printed_as_boxes(sample, monkeypatch):
    own_fonts_only = formats._compiler(False)
    monkeypatch.setattr(formats, "_compiler", lambda _: own_fonts_only)
    with pytest.raises(NoticeError, match="no installed font") as refused:
        render(named(sample, "王小明"), Format.PDF)
    assert "王" not in str(refused.value)


@pytest.mark.parametrize(("name", "system_fonts"), [(NAMES[0], False), ("王小明", True)])
def test_a_letter_is_typeset_once_in_the_fonts_that_its_name_needs(sample, monkeypatch, name, system_fonts):
    letter, typeset, tried = named(sample, name), formats._typeset, []

    def noted(given, *, system_fonts):
        if given is not letter:
            return typeset(given, system_fonts=system_fonts)
        tried.append(system_fonts)
        return b"%PDF"

    monkeypatch.setattr(formats, "_typeset", noted)
    render(letter, Format.PDF)
    assert tried == [system_fonts]


def test_a_name_cannot_add_a_line_or_turn_one_round(sample):
    letter = named(sample, "Pat\nAPPROVED\u202e\x1b\u2028Doe")
    assert letter.recipient[0] == "Pat APPROVED Doe"


@pytest.mark.parametrize("name", ["W" * 190, "Wolfeschlegelstein " * 10], ids=["one word", "many"])
def test_a_very_long_name_stays_on_the_page(sample, name):
    letter = named(sample, name)
    letter = letter._replace(sender=(name, *letter.sender[1:]), reference=f"Application {name[:90]}")
    pdf = render(letter, Format.PDF)
    assert squashed(" ".join(pages_of(pdf))).count(squashed(name)) >= 3
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        assert all(left > 70 and right < 545 and bottom > 10 for left, bottom, right, _ in boxes)


def test_another_process_on_another_day_writes_the_same_bytes(sample, tmp_path):
    letter = compose(matter_of(sample("sam")), LENDER)
    command = [sys.executable, "-m", "glassbox", "notice", SAMPLES / "sam.json", "--policy", "demo"]
    elsewhere = {
        "PYTHONHASHSEED": "7",
        "TZ": "Pacific/Kiritimati",
        "LC_ALL": "C",
        "SOURCE_DATE_EPOCH": "99999",
    }
    subprocess.run(
        [*command, "--lender", "sample", "-o", tmp_path / "sam.pdf"], env=os.environ | elsewhere, check=True
    )
    render(named(sample, "One in between"), Format.PDF)
    assert (tmp_path / "sam.pdf").read_bytes() == render(letter, Format.PDF)


@pytest.mark.parametrize(
    ("regulator", "address"),
    [
        ("cfpb", "Bureau of Consumer Financial Protection, 1700 G Street NW, Washington, DC 20552"),
        ("OCC", "Customer Assistance Group, P.O. Box 53570, Houston, TX 77052"),
        ("Federal Reserve", "Federal Reserve Consumer Help Center, P.O. Box 1200, Minneapolis, MN 55480"),
        ("fdic", "Federal Deposit Insurance Corporation, 1100 Walnut Street, Box #11, Kansas City, MO 64106"),
        ("ftc", "Consumer Response Center, 600 Pennsylvania Avenue NW, Washington, DC 20580"),
        ("{name: Some Agency, address: [1 Road, Town]}", "Some Agency, 1 Road, Town"),
    ],
)
def test_a_profile_names_its_agency(profile, regulator, address):
    assert profile("regulator: ncua", f"regulator: {regulator}").agency.endswith(address)


def test_only_a_sample_profile_marks_its_letters(profile, sample):
    assert "NOT TO BE SENT" in read(matter := matter_of(sample("casey")))
    assert "SAMPLE" not in read(matter, lender=profile("sample: true", ""))


def test_an_address_in_parts_keeps_its_zip_codes_zero(profile):
    parts = "{street: 1 Road, city: Amherst, state: MA, zip_code: 01002}"
    assert profile('[100 Example Avenue, "Springfield, IL 62701"]', parts).address == (
        "1 Road",
        "Amherst, MA 01002",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("regulator: ncua", "regulator: ncau", "did you mean `ncua`"),
        ("regulator: ncua", "", "has no `regulator`"),
        ("name: Example Valley Federal Credit Union", 'name: " "', "`name` must be some text"),
        ('[100 Example Avenue, "Springfield, IL 62701"]', "[]", "`address` must be some text"),
        ("days_to_complete: 30", "days_to_complete: 0", "days_to_complete"),
        ("bureaus:", "bureaux:", "unknown key `bureaux`"),
        ("[unverified_employment,", "[unverified_employmnt,", "did you mean `unverified_employment`"),
        ("550-599: 7%", "560-599: 7%", "no gap or overlap"),
        ("550-599: 7%", "550-599: 17%", "does not add up"),
        ("550-599: 7%", "fair: 7%", "no range of scores"),
        ("800-850: 23%", "800..: 23%", "no range of scores"),
    ],
)
def test_a_faulty_profile_is_refused_with_its_line(profile, old, new, message):
    with pytest.raises(FileError, match=message) as refused:
        profile(old, new)
    assert "lender.yaml:" in str(refused.value)


def test_the_command_writes_a_file_for_each_applicant_and_says_when_they_are_due(run, sample):
    Path("joint.json").write_text(json.dumps(join(sample("sam")) | {"completed": "2026-12-10"}))
    status, out, err = run("joint.json", "-o", "letter.PDF")
    assert (status, out.splitlines()[-1], err) == (0, "Due by 2027-01-09.", "")
    assert "December 10, 2026" in pages_of("letter.PDF")[0]
    assert "Kit Specimen" in pages_of("letter-applicant-2.PDF")[0]
    said = json.loads(run("joint.json", "--json")[1])
    assert [letter["kind"] for letter in said["notices"]] == ["adverse_action", "credit_report"]


def test_the_command_prints_text_and_warns_of_a_late_letter(run):
    status, out, err = run(SAMPLES / "sam.json", "--date", "2027-01-05")
    assert (status, "January 5, 2027" in out, "dated after" in err) == (0, True, True)
    assert all(line.isprintable() and len(line) <= 78 for line in out.splitlines())
    assert "\ufffd" not in out


@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("avery", ["-o", "a.pdf"], "due by 2026-12-31"),
        ("sam", ["-o", "a.docx"], "must name a .pdf, .html or .txt"),
        ("sam", ["-o", "nowhere/a.txt"], "cannot be written"),
        ("sam", ["-o", "a.txt", "--date", "2026-11-30"], "before the application was received"),
    ],
)
def test_a_refusal_exits_2_and_writes_nothing(run, tmp_path, name, args, message):
    status, out, err = run(SAMPLES / f"{name}.json", *args)
    assert (status, out, message in " ".join(err.split()), list(tmp_path.iterdir())) == (2, "", True, [])


def test_one_applicants_refusal_leaves_no_half_of_a_set(run, sample):
    Path("joint.json").write_text(json.dumps(join(sample("sam"), score_date=None)))
    status, _, err = run("joint.json", "-o", "a.txt")
    assert (status, "applicants[1].credit.score_date" in err, Path("a.txt").exists()) == (2, True, False)
