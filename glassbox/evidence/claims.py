"""What a decision's JSON claims, prose and plans aside, and the first claim on which two of them differ.

INVARIANT: an honest archive of any age must pass, so nothing goes in here that a release may change.
"""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, TypeAlias

from glassbox.domain.errors import printable
from glassbox.engine.report import Json
from glassbox.evidence.contents import Differs, number

Claims: TypeAlias = Iterator[tuple[str, object]]

_FIGURE = re.compile(r"(\d{1,30}(?:,\d{3}){0,9}(?:\.\d{1,30})?)(%?)", re.ASCII)


class _IfGiven(str):
    """The name of a claim that one release may make and another leave out."""


def compare(subject: str, recorded: Claims, worked_out: Claims, source: str) -> None:
    then, now = dict(recorded), dict(worked_out)
    for name in then | now:
        if isinstance(name, _IfGiven) and not (name in then and name in now):
            continue
        was, became = (json.dumps(claims.get(name), sort_keys=True) for claims in (then, now))
        if was != became:
            raise Differs(
                f"in {subject}, {printable(name, 120)} is recorded as {printable(was, 200)}, "
                f"but {source} {printable(became, 200)}"
            )


def compare_words(subject: str, recorded: list[Json], worked_out: list[Json]) -> None:
    """A reason's `detail` may be put in other words, but not with other figures."""
    for reason, true in zip(recorded, worked_out, strict=True):
        if has_stray_figure(reason["detail"] or "", true):
            raise Differs(f"in {subject}, the words of the reason `{true['code']}` give another figure")


def of_heading(decision: Json) -> Claims:
    for part in ("application_id", "received", "hypothetical", "digest"):
        yield f"`{part}`", decision[part]


def of_verdict(verdict: Json) -> Claims:
    yield "the outcome", verdict["outcome"]
    yield from of_terms(verdict["terms"])
    yield from of_reasons(verdict["reasons"])
    for part in ("missing", "conditions", "referrals", "waivers"):
        yield f"the list `{part}`", sorted({note["rule"] for note in verdict.get(part, ())})


def of_terms(terms: Json) -> Claims:
    for name in ("amount", "annual_rate", "term_months", "payment"):
        yield f"the term `{name}`", terms[name]
    for name in ("apr", "amount_financed"):
        if name in terms:
            yield _IfGiven(f"the term `{name}`"), terms[name]


def of_reasons(reasons: list[Json]) -> Claims:
    """A reason's `text` is Regulation B's wording or the policy's own, so it counts as a claim."""
    yield "the list of reasons", [reason["code"] for reason in reasons]
    for order, reason in enumerate(reasons, 1):
        for part in ("rule", "text", "value", "limit"):
            yield f"the {part} of reason {order}", reason.get(part)


def of_findings(findings: Json) -> Claims:
    """An assessment, or the review. Figures come before the rules that rest on them."""
    for name, value in findings["values"].items():
        yield _IfGiven(f"the figure `{name}`"), value
    for table, row in findings.get("table_rows", {}).items():
        yield from _of_row(f"the row of the table `{table}`", row)
    for rule in findings["rules"]:
        for part in ("value", "limit", "result"):
            yield f"the {part} of the rule `{rule['rule']}`", rule[part]
    yield "the list of rules", sorted(rule["rule"] for rule in findings["rules"])
    yield "the finding", findings["finding"]


def of_node(node: Json) -> Claims:
    match node.get("type"):
        case "application":
            yield from ((f"`{part}`", node[part]) for part in ("application_id", "received", "completed"))
        case "value":
            yield "the value", node["value"]
            yield from _of_row("the row", node["row"]) if "row" in node else ()
        case "assessment" | "review":
            yield from of_findings(node)
        case "draft" | "verdict" | "decision":
            yield from of_verdict(node)


def _of_row(name: str, row: Json) -> Claims:
    yield _IfGiven(name), [*(row[part] for part in ("file", "number", "from", "source")), row["cells"]]


def figures_in(text: str) -> list[Decimal]:
    """Read each number that prose shows, keeping its last place. A percentage becomes a ratio."""
    return [Decimal(digits.replace(",", "") + "e-2" * len(sign)) for digits, sign in _FIGURE.findall(text)]


def stands_for(shown: Decimal, values: Iterable[object]) -> bool:
    """Say whether one of the values rounds to a figure as it is shown."""
    half = Decimal(5).scaleb(int(shown.as_tuple().exponent) - 1)
    return any(abs(shown - abs(number(value))) <= half for value in values if value is not None)


def has_stray_figure(text: str, *reasons: Json) -> bool:
    """Say whether words about some reasons show a number that is not theirs."""
    own = [shown for reason in reasons for shown in figures_in(reason["detail"] or "")]
    sides = [reason[side] for reason in reasons for side in ("value", "limit")]
    return any(shown not in own and not stands_for(shown, sides) for shown in figures_in(text))


def first_change(then: Any, now: Any) -> str | None:
    """Give the path to the first part of `then` that `now` has otherwise. What `now` adds is no change."""
    if then == now:
        return None
    if isinstance(then, dict) and isinstance(now, dict):
        parts = [(f".{printable(key)}", part, now.get(key)) for key, part in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = [(f"[{index}]", part, now[index]) for index, part in enumerate(then)]
    else:
        return ""
    return next((step + rest for step, *pair in parts if (rest := first_change(*pair)) is not None), None)
