"""XML as a small tree. INVARIANT: no DTD is read, so nothing is expanded and nothing is fetched."""

import codecs
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NoReturn, TypeVar
from xml.parsers import expat

from glassbox.domain.errors import FileError, Problem, printable
from glassbox.domain.fields import read_date, read_money, read_yes_no, whole
from glassbox.domain.money import read_number
from glassbox.domain.parsing import encoding_of

# A file may carry a PDF of itself, so the limit on bytes is loose and the one on markup is tight.
MAX_BYTES = 30_000_000
MAX_MARKUP = 200_000
MAX_DEPTH = 64

_T = TypeVar("_T")

# XML 1.0, appendix F. UTF-32 comes first, since its marks begin as UTF-16's do.
_WIDE = {
    start.encode(encoding): encoding
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
    for start in ("\ufeff", "<")
}
_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.-]{1,40})["']""")
# MISMO 2.x files often name their DTD. With that gone, an entity that it would define is an error.
_NAMED_DTD = re.compile(r"""<!DOCTYPE\s+[\w:.-]+\s+(?:SYSTEM|PUBLIC)(?:\s+["'][^"'<>]{0,300}["']){1,2}\s*>""")
_UNFILLED = re.compile(r"[$#]?\{.*\}|\[.*\]|<.*>|%.*%|[?_*-]+|n/?a|tbd|null|undefined|nan", re.IGNORECASE)
_MONTH_ONLY = re.compile(r"(\d{4})-(\d\d)|(\d\d?)/(\d{4})")
_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){4,}")


@dataclass(slots=True, eq=False)
class Node:
    """An element, named without its prefix. `unfilled` is shared by the whole file.

    A path is names joined by `/`, each at any depth below the last. It may end in `@attribute`.
    A value that is absent, blank or a placeholder such as `{LoanId}` is None.
    """

    name: str
    attributes: dict[str, str]
    place: str
    unfilled: dict[str, None]
    children: list["Node"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    def all(self, path: str) -> list["Node"]:
        found = [self]
        for name in filter(None, path.split("/")):
            found = [below for node in found for below in node._named(name)]
        return found

    def one(self, path: str) -> "Node":
        """Return the first that is found, or else an empty element."""
        return next(iter(self.all(path)), None) or Node("", {}, self.place, self.unfilled)

    def limit(self, most: int, *names: str) -> None:
        for name in names:
            if len(self.all(name)) > most:
                raise FileError(Problem(self.place, f"has more than the limit of {most:,} {name} elements"))

    def text(self, path: str = "") -> str | None:
        return self.read(path, str)

    def money(self, path: str) -> Decimal | None:
        return self.read(path, read_money)

    def signed(self, path: str) -> Decimal | None:
        return self.read(path, read_number)

    def count(self, path: str) -> int | None:
        return self.read(path, whole(0, 9_999))

    def flag(self, path: str) -> bool | None:
        return self.read(path, read_yes_no)

    def day(self, path: str) -> date | None:
        """MISMO lets a date give only its month, which is read as the first of it."""
        return self.read(path, _read_day)

    def read(self, path: str, convert: Callable[[str], _T]) -> _T | None:
        elements, _, attribute = path.partition("@")
        node = self.one(elements) if elements else self
        text = " ".join((node.attributes.get(attribute, "") if attribute else "".join(node.pieces)).split())
        if not text:
            return None
        if _UNFILLED.fullmatch(text):
            self.unfilled[attribute or node.name] = None
            return None
        try:
            return convert(text)
        except ValueError as error:
            raise FileError(Problem(node.place, f"`{attribute or node.name}` {error}")) from None

    def _named(self, name: str) -> Iterator["Node"]:
        for child in self.children:
            if child.name == name:
                yield child
            elif child.children:
                yield from child._named(name)


def is_xml(content: bytes) -> bool:
    """Say whether a file begins as XML does, whatever it is called."""
    start = content[:400]
    return start.decode(_wide(start) or "utf-8", errors="replace").lstrip("\ufeff \t\r\n").startswith("<")


def read_xml_bytes(path: Path) -> bytes:
    """Read no more of a file than it takes to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileError(Problem(printable(path, 200), f"cannot be read: {cause.lower()}")) from None


def parse_xml(content: bytes, name: str) -> Node:
    """Return a node that holds the root element. Raises FileError."""
    name = printable(name, 200)
    text = _NAMED_DTD.sub(lambda dtd: "\n" * dtd[0].count("\n"), _decoded(content, name), count=1)
    parser, top = expat.ParserCreate("utf-8"), Node("", {}, name, {})
    opened, lines_before = [top], text[: len(text) - len(text.lstrip())].count("\n")

    def place() -> str:
        return f"{name}:{parser.CurrentLineNumber + lines_before}"

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > MAX_DEPTH:
            raise FileError(Problem(place(), f"is nested more than {MAX_DEPTH} levels deep"))
        node = Node(_local(tag), {_local(key): v for key, v in attributes.items()}, place(), top.unfilled)
        opened[-1].children.append(node)
        opened.append(node)

    def refuse_dtd(*_: object) -> NoReturn:
        message = "has a DOCTYPE with declarations of its own, which could define entities"
        raise FileError(Problem(place(), message, "delete the <!DOCTYPE ...> declaration"))

    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_dtd
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda piece: opened[-1].pieces.append(piece)
    fault = "is not well-formed XML"
    try:
        parser.Parse(text.lstrip().encode(errors="replace"), False)
        fault = "is cut off"
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise FileError(
            Problem(place(), f"{fault}: {expat.ErrorString(error.code)}", "export it again")
        ) from None
    return top


def masked(text: str | None) -> str | None:
    """Cut any long number in free text, which may be an account's or an SSN, to its last four digits."""
    return text and _LONG_NUMBER.sub(lambda number: "..." + re.sub(r"\D", "", number[0])[-4:], text)


def account_name(creditor: str | None, account: str | None) -> str | None:
    """Name a debt by its creditor and the end of its account number: `Visa ...4444`."""
    ending = re.sub(r"[\s-]", "", account or "")[-4:]
    shown = len(ending) == 4 and ending.isalnum() and "X" not in ending.upper()
    return " ".join(filter(None, [masked(creditor and creditor[:200]), f"...{ending}" * shown])) or None


def _read_day(text: str) -> date:
    month = _MONTH_ONLY.fullmatch(text)
    return read_date(f"{month[1] or month[4]}-{month[2] or month[3]}-01" if month else text)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _wide(content: bytes) -> str | None:
    return next((encoding for start, encoding in _WIDE.items() if content.startswith(start)), None)


def _decoded(content: bytes, name: str) -> str:
    if len(content) > MAX_BYTES:
        raise FileError(Problem(name, f"is larger than the limit of {MAX_BYTES:,} bytes"))
    if not content.removeprefix(codecs.BOM_UTF8).strip():
        raise FileError(Problem(name, "is empty"))
    if not is_xml(content):
        raise FileError(Problem(name, "is not XML", "export it as MISMO XML, or correct the file's ending"))
    # Editors save a file in another encoding and leave its declaration alone, so the bytes come first.
    encoding = _wide(content) or encoding_of(content)
    declared = _DECLARED.match(content)
    if declared and encoding == "cp1252" and not declared[1].lower().startswith((b"utf", b"us-ascii")):
        encoding = declared[1].decode()
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise FileError(Problem(name, "is cut off, or is not readable text", "save it as UTF-8")) from None
    if text.count("<") + text.count("=") > MAX_MARKUP:
        raise FileError(Problem(name, f"has more than the limit of {MAX_MARKUP:,} tags and attributes"))
    return text
