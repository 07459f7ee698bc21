"""A report as one HTML file, with no script and nothing to fetch. `charts.py` draws into it.

INVARIANT: text is escaped unless it is `Html`, which only `tag` and `join` make.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

NO_FIGURE = "\N{EN DASH}"
SCREEN_ONLY = (
    "These results are screens that show where to look. They are not a legal finding, and no figure here "
    "is a pass or a fail: no lending rule sets a threshold."
)
NO_PRIVILEGE = (
    "An analysis of existing loan files has no self-test privilege (12 CFR 1002.15, comment 15(b)(1)(ii)-2). "
    "An examiner or a court may ask for this report."
)

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2530; background: #fff; max-width: 62rem;
  margin: 2rem auto; padding: 0 1.25rem; overflow-wrap: break-word }
h1 { font-size: 1.8rem; margin: 0 } h3 { font-size: 1.05rem; margin: 1.8rem 0 .4rem }
h2 { font-size: 1.3rem; margin: 2.6rem 0 .6rem; padding-bottom: .25rem; border-bottom: 2px solid #1c2530 }
h2, h3, summary { break-after: avoid } tr, svg { break-inside: avoid }
p, li { max-width: 48rem } li { margin: .3rem 0 } .quiet { color: #55616e; font-size: .9rem }
.notice { background: #f2f5f8; border-left: 4px solid #55616e; padding: .2rem 1rem; margin: 1.2rem 0 }
.scroll { overflow-x: auto; margin: .6rem 0 }
table { border-collapse: collapse; width: 100%; font-size: .87rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #dde2e8; text-align: right }
th { vertical-align: bottom; border-bottom-color: #55616e } td { vertical-align: top; white-space: nowrap }
.words { text-align: left; white-space: normal } tr.marked { background: #fdf0e7 } tr.faint { color: #55616e }
tr.base { font-weight: 600 } tr.base td { border-top: 1px solid #55616e } code { font-size: .9em }
summary { cursor: pointer; font-weight: 600; margin: .7rem 0 }
pre { background: #f2f5f8; padding: .6rem .8rem; white-space: pre-wrap; font-size: .85rem }
svg { display: block; width: 100%; min-width: 36rem; max-width: 52rem; font-size: 12px; fill: #1c2530 }
svg .grid { stroke: #e3e7ec } svg .guide { stroke: #55616e; stroke-dasharray: 4 3 }
svg .plain { fill: #23598c; stroke: #23598c } svg .marked { fill: #b8480f; stroke: #b8480f }
svg .faint { fill: #fff; stroke: #7b8794 } svg rect.faint { fill: #b9c2cc; stroke: none }
@media print { body { margin: 0; font-size: 11px } .scroll { overflow: visible } }
"""


class Html(str):
    """Markup that is safe as it stands."""


class Table(NamedTuple):
    """What `table` takes. A terminal can show it too."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: Sequence[int] = (0,)
    tones: Sequence[str] = ()


Content: TypeAlias = str | None


def join(parts: Iterable[Content]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts if part))


def tag(name: str, *content: Content, **attributes: object) -> Html:
    """`class_` gives `class`, and `aria_label` gives `aria-label`. An empty attribute is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value not in (None, "")
    )
    return Html(f"<{name}{written}>{join(content)}</{name}>")


def page(title: str, subtitle: str, *content: Content) -> str:
    head = Html(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><style>{_STYLE}</style>'
    )
    notice = tag("div", paragraph(SCREEN_ONLY), paragraph(NO_PRIVILEGE), class_="notice")
    body = tag("body", tag("main", tag("h1", title), aside(subtitle), notice, *content))
    return f"<!doctype html>\n{tag('html', tag('head', head, tag('title', title)), body, lang='en')}\n"


def section(title: str, *content: Content) -> Html:
    return tag("section", tag("h2", title), *content)


def paragraph(*content: Content) -> Html:
    return tag("p", *content)


def aside(*content: Content) -> Html:
    return tag("p", *content, class_="quiet")


def prose(text: str) -> Html:
    """Set what stands between backticks as code."""
    if isinstance(text, Html) or text.count("`") % 2:
        return join([text])
    return join(tag("code", part) if index % 2 else part for index, part in enumerate(text.split("`")))


def bullets(items: Iterable[str]) -> Html:
    listed = [tag("li", prose(item)) for item in items]
    return tag("ul", *listed) if listed else Html()


def table(
    header: Sequence[str],
    rows: Sequence[Sequence[str]],
    words: Iterable[int] = (0,),
    tones: Sequence[str] = (),
) -> Html:
    """Columns in `words` hold text, and the others figures. A row's tone is a class in the style."""
    kinds = dict.fromkeys(words, "words")
    top = tag("tr", *(tag("th", cell, scope="col", class_=kinds.get(i)) for i, cell in enumerate(header)))
    body = (
        tag("tr", *(tag("td", cell, class_=kinds.get(i)) for i, cell in enumerate(row)), class_=tone)
        for row, tone in zip(rows, tones or [""] * len(rows), strict=True)
    )
    return tag("div", tag("table", tag("thead", top), tag("tbody", *body)), class_="scroll")


def figure(value: float | None, form: str = ",.0f") -> str:
    return NO_FIGURE if value is None else format(value, f"{form[0]}z{form[1:]}" if form[0] == "+" else form)


def ranged(value: float | None, low: float | None, high: float | None, form: str = ".2f") -> str:
    """Write a figure with its interval: `0.75 (0.63 to 0.89)`."""
    if value is None or low is None or low == high:
        return figure(value, form)
    return f"{figure(value, form)} ({figure(low, form)} to {figure(high, form)})"


def chance(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else figure(p, ".3f")
