"""Opening a file as one application, or as a batch that is read while it is decided."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from glassbox.domain.application import Application
from glassbox.domain.errors import ApplicationError, FileError, Problem, UsageError, printable
from glassbox.domain.papers import Package, Papers
from glassbox.domain.parsing import kind_of, parse_json, read_data
from glassbox.readers.lines import TOO_LONG, Lines, open_lines
from glassbox.readers.tables.column_map import ColumnMap

_JSON_LINES = (".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv", ".tab", ".psv", ".txt", ".xlsx", ".xlsm", ".xls", ".parquet", ".pq")
_ONE_APPLICATION = (".json", ".yaml", ".yml", ".xml")
_NOT_READ_YET = dict.fromkeys((".ods", ".xlsb", ".numbers"), "a kind of workbook")
_NOT_READ_YET |= {".pdf": "a PDF"}
_NOT_READ_YET |= dict.fromkeys((".gz", ".zip"), "a compressed file")


class Record(NamedTuple):
    """One application of a batch, as yet unchecked: a line of JSON, a row's cells, or why it is neither."""

    line: int
    content: str | list[str] | Problem


@dataclass(frozen=True)
class Batch:
    """`parse` turns a record's content into an application. It can be sent to another process."""

    records: Iterator[Record]
    parse: Callable[[Any], Application]
    share_read: Callable[[], float | None]
    notes: tuple[str, ...] = ()


def is_batch(path: Path, column_map: ColumnMap | None = None) -> bool:
    """Say whether a file holds many applications. Raises a GlassboxError for a kind that cannot be read."""
    suffix = path.suffix.lower()
    if suffix in _NOT_READ_YET:
        message = f"is {_NOT_READ_YET[suffix]}, which this version cannot read"
        fix = "save a table as CSV or .xlsx, or one application as JSON or YAML"
        raise FileError(Problem(printable(path, 200), message, fix))
    if column_map and suffix in _JSON_LINES + _ONE_APPLICATION:
        raise UsageError(Problem("--map", "applies only to a table, such as a CSV file", "leave it out"))
    if suffix == ".xml":
        return False
    return column_map is not None or suffix in _JSON_LINES + _TABLES or kind_of(path) != "text"


def read_application(path: Path) -> Application:
    """Read a file that holds one application, and leave its documents unread."""
    return _one_application(path, strict=True).application


def open_package(path: Path, *, strict: bool = True) -> Package:
    """Read one application, and the documents that it names.

    If `strict`, a batch or a list is refused as such, and each problem names the file. The Python API is not.
    """
    package = _one_application(path, strict=strict)
    return package if package.papers else with_documents(package.application, path)


def with_documents(application: Application, file: Path) -> Package:
    """Read the documents that an application names, relative to the file that it came from."""
    if not application.documents:
        return Package(application)
    from glassbox.readers.packages.reading import read_package

    return read_package(application, file.parent, today=date.today())


def _one_application(path: Path, *, strict: bool) -> Package:
    name = printable(path, 200)
    if path.suffix.lower() == ".xml":
        from glassbox.readers import mismo

        application, _, warnings = mismo.read_loan_file(mismo.read_xml_bytes(path), name)
        return Package(application, Papers((), (), warnings) if warnings else None)
    if strict and is_batch(path):
        raise FileError(Problem(name, "is a batch", "give one application, as a .json or .yaml file"))
    given = read_data(path).data
    if strict and isinstance(given, list):
        fix = "put each application on its own line of a .jsonl file"
        raise FileError(Problem(name, "holds a list, not one application", fix))
    try:
        return Package(Application.parse(given))
    except ApplicationError as error:
        named = (problem._replace(place=f"{name}: {problem.place}") for problem in error.problems)
        raise (ApplicationError(*named) if strict else error) from None


@contextmanager
def open_batch(path: Path, column_map: ColumnMap | None = None, sheet: str | None = None) -> Iterator[Batch]:
    """Open JSON Lines or a table. A fault of the whole file is raised here, before any record is given."""
    if path.suffix.lower() in _JSON_LINES and sheet is None and kind_of(path) == "text":
        with open_lines(path) as lines:
            yield _json_lines(lines)
    else:
        with _table(path, column_map, sheet) as batch:
            yield batch


def _json_lines(lines: Lines) -> Batch:
    records = (Record(number, text or TOO_LONG) for number, text in lines if text is None or text.strip())
    return Batch(_at_least_one(records, lines.name, "is empty"), _parse_line, lines.share_read)


def _parse_line(text: str) -> Application:
    return Application.parse(parse_json(text, "line"))


@contextmanager
def _table(path: Path, column_map: ColumnMap | None, sheet: str | None) -> Iterator[Batch]:
    # Imported late, since one application needs none of this.
    from glassbox.readers.tables.rows import expected_columns, prepare
    from glassbox.readers.tables.sources import open_table, without_totals

    with open_table(path, expected_columns(column_map), sheet) as source:
        parse, notes = prepare(source, column_map)
        rows = map(Record._make, without_totals(source.rows))
        records = _at_least_one(rows, source.name, "has a header but no rows")
        yield Batch(records, parse, source.share_read, tuple(notes))


def _at_least_one(records: Iterator[Record], name: str, otherwise: str) -> Iterator[Record]:
    if (first := next(records, None)) is None:
        raise FileError(Problem(name, otherwise))
    return chain([first], records)
