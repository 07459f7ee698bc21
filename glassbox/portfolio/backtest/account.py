"""A backtest's JSON as sentences and tables. The terminal and the report both show just these."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from glassbox.domain.money import dollars
from glassbox.portfolio.backtest.findings import EXACT_CAUSES
from glassbox.portfolio.pages import Table, figure
from glassbox.portfolio.rates import RATIO_MEANING, grouped, rate_table
from glassbox.portfolio.statistics import SMALL_GROUP, Json

_VARIANTS_SHOWN = 12


class Section(NamedTuple):
    """A `detail` is left out of the terminal's summary."""

    key: str
    title: str
    parts: Sequence[str | Table]
    detail: Sequence[str | Table] = ()


def sides(found: Json) -> dict[str, Json]:
    return (
        {"Champion": found, "Challenger": found["challenger"]} if found["challenger"] else {"Policy": found}
    )


def heading(found: Json) -> str:
    named = " against ".join(
        f"{s['policy']['name']} version {s['policy']['version']}" for s in sides(found).values()
    )
    return f"{named}, over {found['source']}: {_rows(found['decided'])} decided, {found['refused']:,} refused"


def sections(found: Json) -> Iterator[Section]:
    if found["decided"]:
        yield _outcomes(found)
        if found["changes"]:
            yield _changes(found)
        if found["recorded"]:
            yield _recorded(found["recorded"])
        yield from _rules(found)
    if found["groups"]:
        yield _groups(found)
    if found["decided"] and found["performance"]:
        yield _performance(found)
    if found["alternatives"]:
        yield _alternatives(found["alternatives"])
    if found["refused"]:
        rows = [
            [f"{r['place']} {r['message']}".strip(), f"{r['rows']:,}", f"{r['first_row']}", r["fix"]]
            for r in found["refusals"]
        ]
        text = f"`decide` would refuse {_rows(found['refused'])}. No other figure counts a refused row."
        yield Section(
            "refused", "Refused rows", [text, Table(["Cause", "Rows", "First row", "Fix"], rows, (0, 3))]
        )
    yield Section("notes", "Notes", [*found["notes"], *_evaluation(found)])


def _outcomes(found: Json) -> Section:
    both, decided = sides(found).values(), found["decided"]
    rows = [
        [name.capitalize(), *(f"{s['outcomes'][name]:,} ({s['outcomes'][name] / decided:.1%})" for s in both)]
        for name in found["outcomes"]
    ]
    rows.append(["Amount approved", *(dollars(Decimal(s["approved_amount"])) for s in both)])
    rows.append(["Mean rate on approvals", *(figure(s["mean_rate"], ".2%") for s in both)])
    return Section("outcomes", "Outcomes", [Table(["", *sides(found)], rows)])


def _changes(found: Json) -> Section:
    changes, paid = found["changes"], found["changes"]["payments"]
    text = (
        f"The outcome changes on {_rows(found['changed'])} ({found['changed'] / found['decided']:.1%}). "
        f"Of those whom both approve, {paid['higher']:,} would pay more a month and {paid['lower']:,} less."
    )
    moves = [
        [
            m["from"],
            m["to"],
            f"{m['rows']:,}",
            ", ".join(f"{r['rule']} ({r['rows']:,})" for r in m["rules"]) or "the terms",
        ]
        for m in changes["moves"]
    ]
    examples = [
        [str(e["row"]), e["id"] or "", e["from"], e["to"], ", ".join(e["rules"])] for e in changes["examples"]
    ]
    detail: list[str | Table] = [
        f"The first {len(examples)} follow. `--changes FILE` lists every one.",
        Table(["Row", "Id", "Champion", "Challenger", "Rules"], examples, range(5)),
    ]
    by = Table(["Champion", "Challenger", "Rows", "Rules behind the stricter outcome"], moves, (0, 1, 3))
    return Section("changes", "Who changes outcome", [text, by], detail if examples else ())


def _recorded(recorded: Json) -> Section:
    rows = [[move["from"], move["to"], f"{move['rows']:,}"] for move in recorded["moves"]]
    text = f"The policy differs from the automatic outcome on record on {_rows(recorded['changed'])}."
    return Section(
        "recorded", "Against the record", [text, Table(["Recorded", "Policy", "Rows"], rows, (0, 1))]
    )


def _rules(found: Json) -> Iterator[Section]:
    for name, side in sides(found).items():
        denying = [rule for rule in side["rules"] if rule["denials"]]
        rows = [
            [r["rule"], f"{r['denials']:,}", f"{r['share']:.1%}", f"{r['only_reason']:,}"] for r in denying
        ]
        held = [[r["rule"], r["outcome"], f"{r['rows']:,}"] for r in side["held_up_by"]]
        parts: list[str | Table] = [
            "A denial may have several reasons, so shares can pass 100% together."
            if rows
            else "It denies no one.",
            Table(["Rule", "Denials", "Share", "Only reason"], rows),
            Table(["Held up by", "Outcome", "Rows"], held, (0, 1)),
        ]
        idle = ", ".join(rule["rule"] for rule in side["rules"] if not rule["denials"])
        yield Section(
            name, f"The {name.lower()}'s rules", parts, [f"Rules that deny no one: {idle}."] if idle else ()
        )


def groups_by_side(found: Json) -> dict[str, list[Json]]:
    """Give each policy's rows, by what follows a group's name to tell the two apart."""
    groups = found["groups"]
    if not found["challenger"]:
        return {"": groups}
    return {", champion": groups, ", challenger": [group | group["challenger"] for group in groups]}


def _groups(found: Json) -> Section:
    parts: list[str | Table] = [
        rate_table(f"By {attribute}{side}", rows)
        for side, groups in groups_by_side(found).items()
        for attribute, rows in grouped(groups, "attribute")
    ]
    if found["challenger"]:
        moved = [
            [
                f"{g['attribute']}: {g['group']}",
                figure(new["change"], "+.1f"),
                f"{new['newly_approved']:,}",
                f"{new['no_longer_approved']:,}",
            ]
            for g in found["groups"]
            if (new := g["challenger"])
        ]
        parts.append(Table(["Change", "Points", "Newly approved", "No longer approved"], moved))
    method = (
        f"{RATIO_MEANING} A referral or an incomplete file counts as not approved. p is corrected for many "
        f"tests (Holm). A small group has under {SMALL_GROUP} rows."
    )
    return Section("groups", "By group", parts, [method])


def loans(found: Json) -> dict[str, Json]:
    names = {
        "all": "Every loan in the table",
        "approved": f"Approved by the {next(iter(sides(found))).lower()}",
        "challenger": "Approved by the challenger",
        "newly_approved": "By the challenger alone",
        "no_longer_approved": "By the champion alone",
    }
    return {label: found["performance"][key] for key, label in names.items() if found["performance"][key]}


def _performance(found: Json) -> Section:
    rows = [
        [
            label,
            f"{each['closed']:,}",
            f"{each['defaulted']:,}",
            figure(each["default_rate"], ".1%"),
            figure(each.get("without_result")),
        ]
        for label, each in loans(found).items()
    ]
    header = ["Loans", "Repaid or defaulted", "Defaulted", "Default rate", "No result"]
    return Section(
        "performance", "Defaults among those approved", [found["performance"]["note"], Table(header, rows)]
    )


def _alternatives(search: Json) -> Section:
    def table(variants: Sequence[Json]) -> Table:
        rows = [
            [
                v["text"],
                f"{v['approval_rate']:.1%}",
                figure(v["lowest_air"], ".3f"),
                figure(v["default_rate"], ".1%"),
                "candidate" * v["candidate"],
            ]
            for v in variants
        ]
        tones = ["marked" if v["candidate"] else "plain" for v in variants]
        return Table(["Variant", "Approved", "Lowest ratio", "Default rate", ""], rows, (0, 4), tones)

    first, rest = search["variants"][:_VARIANTS_SHOWN], search["variants"][_VARIANTS_SHOWN:]
    base = {**search["base"], "text": "The policy as it stands", "candidate": False}
    fixed = Table(
        ["Never moved or dropped", "Why"], [[r["rule"], r["why"]] for r in search["left_alone"]], (0, 1)
    )
    parts: list[str | Table] = [search["summary"], table([base, *first])]
    return Section("alternatives", "Alternatives", parts, [search["method"], table(rest), fixed])


def _evaluation(found: Json) -> Iterator[str]:
    for cause, count in found["evaluation"]["exact"].items():
        yield f"The exact evaluator decided {_rows(count)} that {EXACT_CAUSES[cause]}."


def _rows(count: int) -> str:
    return f"{count:,} row{'s' * (count != 1)}"
