"""A letter as text, HTML or PDF. The same letter gives the same bytes."""

import json
import re
import textwrap
import threading
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from glassbox.domain.errors import Problem
from glassbox.notices.letter import Block, Letter, NoticeError, Shape

if TYPE_CHECKING:
    import typst

_HERE = Path(__file__).parent
_COLUMNS = 78
# Typst's own fonts have Latin, Greek and Cyrillic, which end here.
_LAST_CYRILLIC = "\u052f"
_LONG_WORD = re.compile(r"[!-~\w]{36,}")
# A compiler holds the inputs of the letter in hand.
_ONE_AT_A_TIME = threading.Lock()


class Format(StrEnum):
    PDF = "pdf"
    HTML = "html"
    TXT = "txt"


def render(letter: Letter, form: Format) -> bytes:
    if form is Format.PDF:
        return _pdf(letter)
    return ("\n".join(_html(letter)) if form is Format.HTML else "\n\n".join(_text(letter))).encode() + b"\n"


def _pdf(letter: Letter) -> bytes:
    """Use Typst's own fonts, so that any machine gives the same bytes, unless they lack a script."""
    addressee = (c for line in letter.recipient for c in line if c.isalpha() and c > _LAST_CYRILLIC)
    pdf = None if any(map(_own_fonts_lack, addressee)) else _typeset(letter, system_fonts=False)
    if pdf := pdf or _typeset(letter, system_fonts=True):
        return pdf
    fix = "install the Noto fonts (on Debian, fonts-noto-core and fonts-noto-cjk), or send it as HTML"
    raise NoticeError(
        Problem("notice", "has a name or address in a script that no installed font can print", fix)
    )


@lru_cache(maxsize=4096)
def _own_fonts_lack(character: str) -> bool:
    """Typst tells only by failing, and an empty page fails sooner than a whole letter."""
    return _typeset(Letter("", 0, character, "", "", "", ("A",), ("A",), ()), system_fonts=False) is None


def _typeset(letter: Letter, *, system_fonts: bool) -> bytes | None:
    """Return None if these fonts lack a character."""
    import typst

    inputs = {"letter": json.dumps(_breakable(letter.to_dict()))}
    try:
        with _ONE_AT_A_TIME:
            # PDF/A is for keeping, and it refuses a character that would print as an empty box.
            pdf = _compiler(system_fonts).compile(sys_inputs=inputs, pdf_standards="a-2u", timestamp=0)
    except typst.TypstError as error:
        if "could not be displayed" in error.message:
            return None
        # Its message could quote the applicant's name.
        raise NoticeError(Problem("notice", "holds a character that a PDF cannot keep")) from None
    assert isinstance(pdf, bytes)
    return pdf


def _breakable(part: Any) -> Any:
    """Let a word that could run off the page break anywhere. In the template, this doubles the time."""
    if isinstance(part, dict):
        return {key: _breakable(value) for key, value in part.items()}
    if isinstance(part, list):
        return list(map(_breakable, part))
    return _LONG_WORD.sub(lambda word: "\u200b".join(word[0]), part) if isinstance(part, str) else part


@cache
def _compiler(system_fonts: bool) -> "typst.Compiler":
    import typst

    return typst.Compiler(
        str(_HERE / "letter.typ"), font_paths=typst.Fonts(include_system_fonts=system_fonts)
    )


def _html(letter: Letter) -> Iterator[str]:
    def lines(texts: tuple[str, ...]) -> str:
        return "<br>".join(f"<bdi>{escape(text)}</bdi>" for text in texts if text)

    yield '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{escape(letter.title)}</title>\n<style>\n{_style()}</style>\n<main>"
    if letter.banner:
        yield f'<p class="banner">{escape(letter.banner)}</p>'
    yield f"<header><strong>{lines(letter.sender[:1])}</strong>{lines(letter.sender[1:])}</header>"
    yield f'<div class="to"><p>{lines(letter.recipient)}</p>'
    yield f"<p>{lines((letter.dated, letter.reference))}</p></div>"
    yield f"<h1>{escape(letter.title)}</h1>"
    yield from map(_html_block, letter.blocks)
    yield "</main>\n</html>"


def _html_block(block: Block) -> str:
    text, rows = escape(block.text), [(escape(first), escape(second)) for first, second in block.rows]
    match Shape(block.shape):
        case Shape.PAGE:
            return f'<h1 class="page">{text}</h1>'
        case Shape.HEADING:
            return f"<h2>{text}</h2>"
        case Shape.PARAGRAPH:
            return f"<p>{text}</p>"
        case Shape.CLOSING:
            return f"<p>{text}<br>{rows[0][0]}</p>"
        case Shape.LIST:
            detailed = any(detail for _, detail in rows)
            items = (f"<strong>{item}</strong><br>{detail}" if detailed else item for item, detail in rows)
            return f"<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol>"
        case Shape.FIELDS:
            cells = (f'<tr><th scope="row">{name}</th><td>{value}</td></tr>' for name, value in rows)
            return f"<table>{''.join(cells)}</table>"
        case Shape.BARS:
            most = max((percent for _, percent in rows), key=float)
            bars = (
                f'<tr><th>{n}</th><td><meter max="{most}" value="{p}"></meter> {p}%</td></tr>'
                for n, p in rows
            )
            return f'<table class="bars"><caption>{text}</caption>{"".join(bars)}</table>'


@cache
def _style() -> str:
    return (_HERE / "letter.css").read_text("utf-8")


def _text(letter: Letter) -> Iterator[str]:
    opening = ((letter.banner,), letter.sender, (letter.dated, letter.reference), letter.recipient)
    yield from filter(None, ("\n".join(filter(None, lines)) for lines in opening))
    yield _underlined(letter.title, "=")
    yield from map(_text_block, letter.blocks)


def _text_block(block: Block) -> str:
    match Shape(block.shape):
        case Shape.PAGE:
            return "\f\n" + _underlined(block.text, "=")
        case Shape.HEADING:
            return _underlined(block.text, "-")
        case Shape.PARAGRAPH:
            return _wrapped(block.text)
        case Shape.CLOSING:
            return f"{block.text}\n{block.rows[0][0]}"
        case Shape.LIST:
            items = enumerate(block.rows, 1)
            return "\n".join(_wrapped(f"{n}. {item} {detail}", "  ", "     ") for n, (item, detail) in items)
        case Shape.FIELDS:
            rows = (f"{name}{'' if name.endswith('?') else ':'} {value}" for name, value in block.rows)
            return "\n".join(_wrapped(row, "  ", "    ") for row in rows)
        case Shape.BARS:
            bars = (
                f"  {name:16}{'#' * round(float(percent) / 2)} {percent}%" for name, percent in block.rows
            )
            return "\n".join([_wrapped(block.text), *bars])


def _underlined(text: str, mark: str) -> str:
    return f"{text}\n{mark * len(text)}"


def _wrapped(text: str, first: str = "", rest: str = "") -> str:
    return textwrap.fill(
        text,
        _COLUMNS,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
