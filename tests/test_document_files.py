"""Bad files, scans, and public samples."""

import io
import random
import struct
import subprocess
import sys
import zlib

import pypdfium2
import pytest
from PIL import Image

from glassbox.domain.errors import FileError
from glassbox.readers.documents import limits, ocr, page_image, read_documents
from glassbox.readers.documents.files import opened
from glassbox.readers.documents.levelling import levelled
from glassbox.readers.documents.package import read_pages
from tests.drawn import LICENCE, STUB, W2, gray_image, pdf, stream, text

needs_ocr = pytest.mark.skipif(not ocr.installed(), reason="needs the `ocr` extra: make install-models")
FULL_PAGE = b"q 612 0 0 792 0 0 cm /I Do Q\n"
LOCKED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<01> <01>]"


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def noise(kind, frames=1):
    picture = Image.frombytes("L", (40, 40), random.Random(1).randbytes(1600))
    return saved(
        picture, kind, **({"save_all": True, "append_images": [picture] * (frames - 1)} if frames > 1 else {})
    )


def png_claiming(side):
    png = noise("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def packed_twice():
    packer = zlib.compressobj(1)
    inner = b"".join(packer.compress(bytes(2**20)) for _ in range(33)) + packer.flush()
    return pdf(STUB, extra=stream(zlib.compress(inner, 1), "/Filter [/FlateDecode /FlateDecode]"))


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "installed", lambda: False)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"name,amount\n", "not a PDF or an image"),
        (lambda: b"PK\x03\x04" + pdf(STUB), "ZIP archive"),
        (lambda: b"<!DOCTYPE html><p>Sign in", "a web page"),
        (lambda: b"\0\0\0\x18ftypheic", "HEIC"),
        (lambda: pdf(STUB)[:-200], "cut off"),
        (lambda: b"%PDF-1.7\n%%EOF", "damaged PDF"),
        (lambda: pdf(STUB, trailer=LOCKED), "is encrypted"),
        (lambda: pdf(*[""] * 201), "more than 200 pages"),
        (lambda: noise("TIFF", frames=201), "more than 200 pages"),
        (lambda: b"%PDF-" + bytes(limits.MAX_BYTES), "larger than 50 MB"),
        (lambda: pdf("\n".join(["word " * 2000] * 6)), "more than 50,000 characters"),
        (lambda: noise("JPEG")[:-400], "cut-off image"),
        (lambda: noise("PNG")[:-400], "cut-off image"),
        (lambda: png_claiming(10_000), "80 million pixels"),
        (lambda: png_claiming(60_000), "80 million pixels"),
        (lambda: pdf(FULL_PAGE, image=gray_image(30_000, 30_000, b"\0")), "80 million pixels"),
        (packed_twice, "unpacks to more than"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_a_fix(make, cause):
    with pytest.raises(FileError, match=cause) as refused:
        read_documents(make(), "stub.pdf")
    (problem,) = refused.value.problems
    assert problem.place == "stub.pdf"
    assert problem.fix


def test_the_bytes_decide_the_format():
    assert read_documents(pdf(STUB), "stub.jpg")[0].kind == "pay_stub"


@pytest.mark.parametrize("page", [0, 2])
def test_there_is_no_picture_of_a_page_that_is_not_there(page):
    with pytest.raises(FileError, match=f"no page {page}"):
        page_image(pdf(STUB), page)


@pytest.mark.usefixtures("without_ocr")
def test_damaged_files_are_read_or_refused_and_never_crash():
    chance, refused = random.Random(8), 0
    files = [pdf(STUB, W2), noise("PNG"), noise("JPEG"), noise("TIFF", 3), noise("WEBP"), noise("BMP")]
    for _ in range(400):
        file = bytearray(chance.choice(files))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(chance.choice([150, len(file)]))
            file[at : at + chance.choice([1, 1, 1, 9])] = chance.randbytes(1)
        try:
            assert read_documents(bytes(file), "file")
        except FileError as error:
            refused += "`ocr`" not in str(error)
    assert 50 < refused < 350


@pytest.mark.usefixtures("without_ocr")
def test_a_scan_without_the_extra_gives_the_install_command():
    with pytest.raises(FileError, match=r"`ocr`.*pip install"):
        read_documents(noise("PNG"), "photo.png")
    stub, scan = read_documents(pdf(STUB, FULL_PAGE, image=gray_image(1, 1, b"\xff")), "package.pdf")
    assert "gross_pay" in stub.fields
    assert "`ocr`" in scan.doubts[0].text


@pytest.mark.usefixtures("without_ocr")
def test_a_hidden_text_layer_counts_only_where_it_adds_up():
    def fields(page):
        file = pdf(FULL_PAGE + text(page, mode=3), image=gray_image(1, 1, b"\xff"))
        return read_documents(file, "scan.pdf")[0].fields

    assert "gross_pay" in fields(STUB)
    assert "pay_date" not in fields(STUB)
    assert "gross_pay" not in fields(STUB.replace("2,150.00", "2,750.00"))


def test_a_text_pdf_loads_no_ocr(tmp_path):
    (tmp_path / "stub.pdf").write_bytes(pdf(STUB))
    script = (
        "import sys; from glassbox.readers.documents import read_documents as read;"
        "assert 'pypdfium2' not in sys.modules; read(open(sys.argv[1], 'rb').read(), '');"
        "assert not {'rapidocr', 'onnxruntime', 'PIL'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "stub.pdf"], check=True)


def photo(page):
    return Image.open(io.BytesIO(page_image(pdf(page), 1))).convert("L")


@needs_ocr
def test_each_frame_of_a_tiff_is_read_however_it_is_turned():
    card = photo(LICENCE).crop((40, 40, 1000, 360))
    turned = [card.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255) for angle in (94, 177)]
    file = saved(turned[0], "TIFF", save_all=True, append_images=turned[1:])
    (document,) = read_documents(file, "licence.tif")
    assert (document.pages, str(document.fields["expires"].value)) == ((1, 2), "2029-04-09")
    expires = document.fields["expires"]
    picture = Image.open(io.BytesIO(page_image(file, expires.page)))
    box = [share * side for share, side in zip(expires.box, picture.size * 2, strict=True)]
    assert picture.crop(box).convert("L").getextrema()[0] < 100


@needs_ocr
def test_the_scan_is_believed_over_its_hidden_text():
    scan = photo(W2)
    hidden = text(W2.replace("5,100.00", "5,700.00"), mode=3)
    file = pdf(FULL_PAGE + hidden, image=gray_image(*scan.size, scan.tobytes()))
    assert str(read_documents(file, "w2.pdf")[0].fields["federal_tax_withheld"].value) == "5100.00"


@pytest.mark.parametrize(
    ("name", "pages", "known", "doubted"),
    [
        ("google_lending_multi_document.pdf", [3, 4], {"gross_pay": "501.90", "net_pay": "411.27"}, False),
        ("google_lending_multi_document.pdf", [8], {"gross_pay": "1963.76", "gross_ytd": "24596.36"}, False),
        *(
            pytest.param(*case, marks=needs_ocr)
            for case in [
                (
                    "aws_paystub.jpg",
                    None,
                    {"gross_pay": "452.43", "gross_ytd": "23526.80", "net_pay": "291.90"},
                    False,
                ),
                (
                    "azure_w2-single.png",
                    None,
                    {"year": "2018", "wages": "37160.56", "federal_tax_withheld": "3894.54"},
                    False,
                ),
                ("aws_lending_package.pdf", [4], {"wages": "100.00", "federal_tax_withheld": "500.00"}, True),
            ]
        ),
    ],
)
def test_public_samples_give_their_known_answers(outside_data, name, pages, known, doubted):
    content = outside_data(f"documents/{name}").read_bytes()
    if pages:
        part, file = pypdfium2.PdfDocument.new(), io.BytesIO()
        part.import_pages(pypdfium2.PdfDocument(content), pages)
        part.save(file)
        content = file.getvalue()
    *others, document = read_documents(content, name)
    assert all(other.kind == "unrelated" for other in others)
    assert {field: str(document.fields[field].value) for field in known} == known
    assert bool(document.doubts) == doubted


def test_a_page_too_crowded_to_read_says_so():
    page = b"".join(text("Total|1.00|2.00|3.00|4.00", f"0.1 0 0 0.1 0 {2 * row}") for row in range(301))
    (document,) = read_documents(pdf(page), "crowded.pdf")
    assert "more than 1,500 labels" in document.doubts[0].text


@needs_ocr
def test_rows_that_fan_out_are_levelled_and_their_boxes_stay_put():
    with opened(pdf(STUB), "stub.pdf") as file:
        flat = file.page(1)
    drops = [(word.left - 270) * (word.top + 640) / 2500 for word in flat.words]
    words = [w._replace(top=w.top + d, bottom=w.bottom + d) for w, d in zip(flat.words, drops, strict=True)]
    fanned = flat._replace(words=words)
    (clean,), (askew,), (mended,) = (read_pages([page]) for page in (flat, fanned, levelled(fanned)))
    assert len(askew.fields) < len(mended.fields) == len(clean.fields)
    (net,) = (word for word in words if word.text == "1,775.52")
    assert mended.fields["net_pay"].box == pytest.approx(flat.frame.box(*net[1:5]), abs=0.003)
