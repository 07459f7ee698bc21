"""Reading the files that an application names, and checking it against them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from glassbox.domain.application import Application
from glassbox.domain.errors import FileError, Problem, printable
from glassbox.domain.papers import Package
from glassbox.readers import documents, mismo
from glassbox.readers.documents.limits import MAX_BYTES
from glassbox.readers.packages.checks import ReadFile, check

Pointer = Callable[[str], str]

_PICTURES = frozenset({".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".heic"})


def read_package(
    application: Application, folder: Path, *, today: date, model: Pointer | None = None
) -> Package:
    """A file that cannot be read gives a warning and verifies nothing. It never stops a decision."""
    files = []
    for name in application.documents or ():
        try:
            files.append(read_file(content_of(folder / name), name, model))
        except FileError as error:
            files.append(refused(name, error))
    return check(application, files, today) if files else Package(application)


def read_file(content: bytes, name: str, model: Pointer | None = None) -> ReadFile:
    """Read a PDF, an image or a credit report. Raises FileError."""
    if mismo.is_xml(content):
        report = mismo.read_credit_report(content, name)
        return ReadFile(name, list(report.people.values()), report=report)
    return ReadFile(name, documents.read_documents(content, name, model))


def holds_documents(path: Path) -> bool:
    """Tell what `read_file` is for from an application or a table, by its first bytes or else its ending."""
    if is_xml(path):
        return mismo.is_credit_report(content_of(path), printable(path, 200))
    return path.suffix.lower() in _PICTURES or _start(path).startswith(
        (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff")
    )


def is_xml(path: Path) -> bool:
    return path.suffix.lower() == ".xml" or mismo.is_xml(_start(path))


def _start(path: Path) -> bytes:
    """A pipe is left unread, for the reader of tables."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(400)
    return b""


def refused(name: str, error: FileError) -> ReadFile:
    """A problem's place is the file's name, which can show anything, so it is left out."""
    _, message, fix = error.problems[0]
    return ReadFile(name, refusal=f"{message} ({fix})" if fix else message)


def content_of(path: Path) -> bytes:
    name = printable(path, 200)
    try:
        # To open a pipe or a device could take for ever.
        if path.exists() and not path.is_file():
            raise FileError(Problem(name, "is not a file"))
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "that is no path"
        raise FileError(Problem(name, f"cannot be read: {cause.lower()}")) from None
    if len(content) > MAX_BYTES:
        raise FileError(Problem(name, f"is larger than {MAX_BYTES >> 20} MB", "split it into smaller files"))
    return content
