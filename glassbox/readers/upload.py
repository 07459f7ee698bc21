"""Reading one application from a file that was sent, and that is nowhere on disk."""

import re
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from glassbox.domain.errors import FileError, GlassboxError, Problem
from glassbox.readers import mismo
from glassbox.readers.files import is_batch, open_batch, read_application


def read_upload(content: bytes, name: str) -> mismo.LoanFile:
    """Read MISMO XML, JSON, YAML or a table of one row. Of `name` only the ending is used."""
    if mismo.is_xml(content):
        return mismo.read_loan_file(content, "file")
    ending = re.search(r"\.[A-Za-z]{1,8}\Z", name)
    # The other readers stream from a path. Only this user can enter the folder.
    with TemporaryDirectory(prefix="glassbox-") as folder:
        (path := Path(folder, f"file{ending[0] if ending else ''}")).write_bytes(content)
        try:
            return _read(path)
        except GlassboxError as error:
            places = (
                problem._replace(place=problem.place.replace(str(path), "file")) for problem in error.problems
            )
            raise type(error)(*places) from None


def _read(path: Path) -> mismo.LoanFile:
    if not is_batch(path):
        return mismo.LoanFile(read_application(path), {}, ())
    with open_batch(path) as batch:
        first, *others = islice(batch.records, 2)
        if others:
            raise FileError(Problem("file", "holds more than one application", "send one row at a time"))
        if isinstance(first.content, Problem):
            raise FileError(first.content)
        return mismo.LoanFile(batch.parse(first.content), {}, batch.notes)
