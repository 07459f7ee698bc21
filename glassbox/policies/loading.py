"""Finding a policy by name or path, and loading it."""

import os
import re
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from glassbox.domain.errors import FileError, PolicyError, Problem, printable, suggest
from glassbox.domain.parsing import kind_of, parse_yaml, read_data, read_text
from glassbox.domain.sections import Section
from glassbox.policies import checks
from glassbox.policies.builder import PolicyBuilder, read_reasons
from glassbox.policies.model import Policy, ReasonCode
from glassbox.policies.table_reading import sheets_named
from glassbox.policies.taxonomy import Taxonomy

DEFAULT_POLICY = "personal-loan"

_HERE = Path(__file__).parent


def load_policy(policy: str | os.PathLike[str] = DEFAULT_POLICY) -> Policy:
    """Load a shipped policy by name, or any policy by path. Raises PolicyError, with file, line and a fix."""
    path = find_policy(policy)
    try:
        text = read_text(path)
        named = _sheets_named(text, str(path))
        sheets = tuple((name, _read_sheet(named[name], path.parent)) for name in sorted(named))
        return parse_policy(text, str(path), sheets=sheets)
    except FileError as error:
        raise PolicyError(*error.problems) from None


def find_policy(policy: str | os.PathLike[str]) -> Path:
    shipped = shipped_policies()
    if isinstance(policy, str) and policy in shipped:
        return shipped[policy]
    if not isinstance(policy, str | os.PathLike):
        raise PolicyError(Problem("policy", "must be a shipped policy's name or a path"))
    if not os.path.exists(policy):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        message = "is neither a shipped policy nor a file"
        file = f"{policy}.yaml"
        is_here = os.path.isfile(file)  # noqa: PTH113
        fix = f"did you mean `{printable(file, 200)}`?" if is_here else suggest(str(policy), shipped)
        raise PolicyError(Problem(printable(policy, 200), message, fix))
    return Path(policy)


@cache
def shipped_policies() -> dict[str, Path]:
    return {path.stem: path for path in sorted((_HERE / "shipped").glob("*.yaml")) if "." not in path.stem}


@lru_cache(maxsize=32)
def parse_policy(
    text: str, file: str, taxonomy: Taxonomy | None = None, sheets: tuple[tuple[str, str], ...] = ()
) -> Policy:
    """Check and compile a policy's text. `file` is the name that its errors give.

    `sheets` gives the name and text of each spreadsheet that it names. INVARIANT: no file is opened here.
    """
    try:
        parsed = parse_yaml(text, file)
    except FileError as error:
        raise PolicyError(*error.problems) from None
    policy = PolicyBuilder(parsed, taxonomy or load_taxonomy(), reason_catalogue(), dict(sheets)).build(text)
    if refusals := list(checks.refusals(policy, parsed)):
        raise PolicyError(*refusals)
    return replace(policy, warnings=(*policy.warnings, *checks.warnings(policy, parsed)))


@lru_cache(maxsize=32)
def _sheets_named(text: str, file: str) -> dict[str, Section]:
    if "csv" not in text or not isinstance((parsed := parse_yaml(text, file)).data, dict):
        return {}
    return {entry.text(): entry for entry in sheets_named(Section.whole(parsed, PolicyError)["tables"])}


def sheet_file(name: str) -> tuple[str, str | None]:
    """Part `rates.xlsx#Auto` into a file and the title of one of its sheets."""
    named = re.fullmatch(r"(.*?\.xls[xm])#(.+)", name, re.IGNORECASE)
    return (named[1], named[2]) if named else (name, None)


def _read_sheet(entry: Section, folder: Path) -> str:
    """Return a rate sheet as CSV text, which is how a policy carries and stores it."""
    name, title = sheet_file(entry.text())
    if name.lower().endswith((".xlsb", ".ods", ".numbers")):
        message = f"`{printable(name)}` is a kind of workbook that cannot be read"
        raise entry.refuse(message, "save the sheet as CSV or .xlsx, and name that file")
    if not os.path.isfile(path := folder / name):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise entry.refuse(f"there is no file `{printable(name)}`", "give its path from the policy's folder")
    if kind_of(path) != "workbook":
        return read_text(path)

    from glassbox.domain.workbooks import Workbook

    with path.open("rb") as file:
        sheets = Workbook(file, printable(path, 200)).sheets(title)
        if len(sheets) > 1:
            message = (
                f"`{printable(name)}` has the sheets {printable(', '.join(s.title for s in sheets), 200)}"
            )
            raise entry.refuse(message, f"name one, as in `csv: {printable(name)}#{sheets[0].title}`")
        return sheets[0].as_csv()


@cache
def load_taxonomy() -> Taxonomy:
    return _parse_taxonomy(read_text(_HERE / "taxonomy.yaml"))


@lru_cache(maxsize=8)
def taxonomy_from(text: str) -> Taxonomy:
    """Read a stored taxonomy. Today's stands in for any version that it holds, and decides as that did."""
    stored, current = _parse_taxonomy(text), load_taxonomy()
    return current if current.digest(stored.version) == stored.digest(stored.version) else stored


def _parse_taxonomy(text: str) -> Taxonomy:
    return Taxonomy(parse_yaml(text, "taxonomy.yaml").data, text)


@cache
def reason_catalogue() -> dict[str, ReasonCode]:
    return read_reasons(Section.whole(read_data(_HERE / "reasons.yaml"), PolicyError))
