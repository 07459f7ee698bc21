"""A backtest as one self-contained HTML report."""

from collections.abc import Iterable, Iterator

from glassbox.portfolio import charts, pages
from glassbox.portfolio.backtest.account import groups_by_side, heading, loans, sections, sides
from glassbox.portfolio.charts import Mark, Point
from glassbox.portfolio.pages import Html, Table
from glassbox.portfolio.rates import RATIO_GUIDES, tone_of
from glassbox.portfolio.statistics import Count, Json, rate_interval


def page(found: Json) -> str:
    written = []
    for section in sections(found):
        if section.key == "notes":
            digests = [
                f"The digest of {s['policy']['name']} is {s['policy']['digest']}."
                for s in sides(found).values()
            ]
            content = [pages.bullets([*map(str, section.parts), *digests])]
        else:
            # A policy's chart is of its denials, so it goes above the table of files that are held up.
            above = 2 if section.key in sides(found) else len(section.parts)
            below = [*section.parts[above:], *section.detail]
            content = [*_shown(section.parts[:above]), _chart(section.key, found), *_shown(below)]
        written.append(pages.section(section.title, *content))
    return pages.page("Policy backtest", f"{heading(found)}. Run on {found['date']}.", *written)


def _shown(parts: Iterable[str | Table]) -> Iterator[Html]:
    for part in parts:
        if isinstance(part, str):
            yield pages.paragraph(pages.prose(part))
        elif part.rows:
            yield pages.table(*part)


def _chart(key: str, found: Json) -> Html:
    both = sides(found)
    if key in both:
        marks = [Mark(rule["rule"], rule["share"]) for rule in both[key]["rules"] if rule["denials"]]
        return charts.bars("Share of denials that cite the rule", marks, ".0%")
    if key == "changes":
        marks = [Mark(f"{move['from']} to {move['to']}", move["rows"]) for move in found["changes"]["moves"]]
        return charts.bars("Rows that change outcome", marks)
    if key == "groups":
        title = "Adverse impact ratio, with its 95% interval"
        return charts.intervals(title, list(_ratios(found)), RATIO_GUIDES)
    if key == "performance":
        marks = [
            Mark(label, each["default_rate"], *rate_interval(Count(each["closed"], each["defaulted"])))
            for label, each in loans(found).items()
            if each["closed"]
        ]
        return charts.intervals("Default rate, with its 95% interval", marks, form=".1%")
    return _trade_off(found["alternatives"]) if key == "alternatives" else Html()


def _ratios(found: Json) -> Iterator[Mark]:
    both = groups_by_side(found)
    for rows in zip(*both.values(), strict=True):
        for side, row in zip(both, rows, strict=True):
            if row["air"] is not None and row["group"] != row["reference"]:
                label = f"{row['attribute']}: {row['group']}"[:30] + side
                yield Mark(label, row["air"], row["air_low"], row["air_high"], tone_of(row))


def _trade_off(search: Json) -> Html:
    base, drawn = search["base"], []
    for key, name, form in (("lowest_air", "Lowest ratio", ".2f"), ("default_rate", "Default rate", ".1%")):
        if base[key] is not None:
            points = [
                Point(v["text"], v["approval_rate"], v[key], "plain" if v["candidate"] else "faint")
                for v in search["variants"]
                if v[key] is not None
            ]
            points.append(Point("As it stands", base["approval_rate"], base[key], "marked"))
            drawn.append(
                charts.scatter("Approval rate. A filled blue dot is a candidate", name, points, (".1%", form))
            )
    return pages.join(drawn)
