"""The files that a command reads and writes. INVARIANT: no run writes over one of its own inputs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from glassbox.domain.errors import FileError, Problem, UsageError, printable

if TYPE_CHECKING:
    from glassbox.policies.model import Policy


def files_of(policy: "Policy") -> list[Path]:
    """A policy's own file, and its rate sheets."""
    from glassbox.policies.loading import sheet_file

    file = Path(policy.file)
    return [file, *(file.parent / sheet_file(name)[0] for name in policy.sheets)]


@contextmanager
def writing(path: Path, inputs: Iterable[Path] = (), *, flag: str = "-o") -> Iterator[None]:
    """Refuse a path that is an input, and name it in any failure of the block."""
    name = printable(path, 200)
    try:
        if path.is_file() and any(map(path.samefile, inputs)):
            raise UsageError(Problem(name, "is one of this run's inputs", f"give {flag} another file"))
        yield
    except OSError as error:
        raise FileError(Problem(name, _unwritable(error))) from None


@contextmanager
def printing_to(output: Path | None, inputs: list[Path], *, flag: str = "-o") -> Iterator[None]:
    """Send standard output to a file. It is opened only now, so that bad input leaves an old one intact."""
    if output is None:
        yield
        return
    with writing(output, inputs, flag=flag):
        file = output.open("w", encoding="utf-8")
    with file, redirect_stdout(file):
        yield


def create(files: Mapping[Path, bytes]) -> None:
    """Write all of the files or none, and never over one that exists."""
    created: list[Path] = []
    for path, content in files.items():
        try:
            with path.open("xb") as file:
                created.append(path)
                file.write(content)
        except OSError as error:
            for written in created:
                written.unlink()
            why = "already exists" if isinstance(error, FileExistsError) else _unwritable(error)
            raise FileError(Problem(printable(path, 200), why, "choose another name or folder")) from None


def _unwritable(error: OSError) -> str:
    return f"cannot be written: {str(error.strerror).lower()}"
