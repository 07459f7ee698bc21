"""The report as one HTML file that an examiner could read."""

from collections.abc import Iterator

from glassbox.portfolio import pages
from glassbox.portfolio.fairness import words
from glassbox.portfolio.fairness.page_parts import chart_of, interval_of, label_of, table_of
from glassbox.portfolio.fairness.proxies import PROXY_LINE
from glassbox.portfolio.fairness.words import named, who
from glassbox.portfolio.pages import (
    Html,
    aside,
    bullets,
    chance,
    figure,
    paragraph,
    section,
    table,
    tag,
)
from glassbox.portfolio.rates import RATIO_GUIDES, RATIO_MEANING, grouped, marks, ratio, tone_of
from glassbox.portfolio.statistics import SMALL_GROUP, Json, is_significant

_P = "Corrected p"
_METHOD = (
    "Intervals are 95%, each on its own, and a grey one may run off its chart. A rate's is Wilson's, a "
    "ratio's the log interval, and a gap's Newcombe's.",
    "Approvals are compared by a pooled z test, or by Fisher's exact test where a cell expects fewer than "
    "five. Prices are compared by Welch's test. All tests are two-sided.",
    "Each p is corrected by Holm's method for the other tests of its kind. Below 0.05 is called significant.",
    f"A group of fewer than {SMALL_GROUP} is marked small. Applicants whose group is unknown are counted and "
    "shown, and are not screened.",
    "The four-fifths line comes from employment guidance, 29 CFR 1607.4(D). It is no test of lending.",
)


def render_html(report: Json) -> str:
    parts = {
        "Approvals by group": _approvals,
        "With credit factors held fixed": _regression,
        "Prices": _prices,
        "How files were handled": _events,
        "Matched files": _matches,
        "Proxies": _proxies,
        "Change between periods": _drift,
        "Crossings": _crossings,
    }
    return pages.page(
        "Fair-lending screen",
        f"Of {report['source']['name']}. {words.headline(report)}",
        section("Where to look", bullets(report["findings"] or [words.nothing_found(report)])),
        section("Notes", bullets(report["notes"])) if report["notes"] else None,
        *(section(title, *content) for title, part in parts.items() if (content := list(part(report)))),
        section("Method", bullets(_METHOD)),
    )


def _approvals(report: Json) -> Iterator[Html]:
    if rows := [row for row in report["groups"] if not row["crossing"]]:
        yield paragraph(f"{RATIO_MEANING} These figures allow for no credit factor.")
    for attribute, own in grouped(rows, "attribute"):
        yield tag("h3", f"By {named(attribute)}")
        if len(own) > 1:
            yield chart_of("Adverse impact ratio", own, "air", RATIO_GUIDES)
        yield _rates(own)


def _crossings(report: Json) -> Iterator[Html]:
    for attribute, own in grouped((row for row in report["groups"] if row["crossing"]), "attribute"):
        yield tag("h3", f"By {named(attribute)}")
        yield _rates(own)


def _rates(rows: list[Json]) -> Html:
    header = ("Group", "Decided", "Approved", "Rate", "Ratio (interval)", "Gap, points", _P, "Screen")
    return table_of(
        header,
        rows,
        lambda r: (
            *(r["group"], figure(r["n"]), figure(r["approved"]), figure(r["rate"], ".1%"), ratio(r)),
            *(figure(r["gap"], "+.1f"), chance(r["p_corrected"]), marks(r)),
        ),
        words=(0, 7),
    )


def _regression(report: Json) -> Iterator[Html]:
    rows = [r for r in report["groups"] if r.get("adjusted_p_value") is not None or r.get("adjusted_note")]
    if not any(row["adjusted_odds_ratio"] for row in rows):
        return
    regression, key = report["regression"], "adjusted_odds_ratio"
    yield paragraph(
        f"A logistic regression of approval on {regression['rows']:,} files, holding fixed: "
        f"{', '.join(map(named, regression['controls']))}{', each in bands' * regression['banded']}. An "
        "odds ratio below 1 means lower odds of approval than the reference group's. A factor that is not "
        "listed may explain what remains, and a listed one may itself carry bias."
    )

    def tone(row: Json) -> str:
        return tone_of(row, is_significant(row["adjusted_p_corrected"]) and row[key] < 1)

    large = [row for row in rows if not row["small"] and not row["unknown"]]
    yield chart_of("Odds ratio of approval", large, key, ((1.0, "equal"),), who, tone)
    yield table_of(
        ("Group", "Against", "Gap before", "Gap after", "Odds ratio (interval)", _P, "Note"),
        rows,
        lambda r: (
            *(who(r), r["reference"] or "", figure(r["gap"], "+.1f"), figure(r["adjusted_gap"], "+.1f")),
            *(
                interval_of(r, key),
                chance(r["adjusted_p_corrected"]),
                r["adjusted_note"] or "small group" * r["small"],
            ),
        ),
        words=(0, 1, 6),
        tone=tone,
    )


def _prices(report: Json) -> Iterator[Html]:
    if report["prices"]:
        yield paragraph(
            "Means among approved applications, in the column's own unit. A standardized difference of 0.2 "
            "is usually read as small, 0.5 as medium and 0.8 as large."
        )
    held = bool(report["regression"])
    header = ("Group", "Loans", "Mean", "Difference (interval)", "Standardized", _P)
    for price, rows in grouped(report["prices"], "price"):
        yield tag("h3", named(price).capitalize())
        large = [row for row in rows if not row["small"] and not row["unknown"]]
        yield chart_of(
            "Difference from the reference group", large, "difference", ((0, "equal"),), who, _price_tone
        )
        yield table_of(
            header + ("Factors held fixed", _P) * held,
            rows,
            lambda r: (
                *(
                    label_of(r),
                    figure(r["n"]),
                    figure(r["mean"], ",.3f"),
                    interval_of(r, "difference", "+,.3f"),
                ),
                *(figure(r["standardized"], "+.2f"), chance(r["p_corrected"])),
                *(
                    (interval_of(r, "adjusted_difference", "+,.3f"), chance(r["adjusted_p_corrected"]))
                    if held
                    else ()
                ),
            ),
            tone=_price_tone,
        )


def _price_tone(row: Json) -> str:
    return tone_of(row, words.pays_more(row))


def _events(report: Json) -> Iterator[Html]:
    for event, rows in grouped(report["events"], "event"):
        yield tag("h3", words.EVENTS.get(event, named(event).capitalize()))
        if not any(row["count"] for row in rows):
            yield paragraph("None, in any group.")
            continue
        yield table_of(
            ("Group", "Files", "Count", "Rate (interval)", "Gap, points", _P),
            rows,
            lambda r: (
                *(label_of(r), figure(r["n"]), figure(r["count"]), interval_of(r, "rate", ".1%")),
                *(figure(r["gap"], "+.1f"), chance(r["p_corrected"])),
            ),
            tone=lambda r: tone_of(r, is_significant(r["p_corrected"])),
        )
    if rows := report["officers"]:
        yield tag("h3", "Rulings by officer")
        cells = [(r["officer"], who(r), figure(r["rulings"]), figure(r["approved"])) for r in rows]
        yield table(
            ("Officer", "Group", "Rulings", "Approved"), sorted(cells, key=lambda c: c[0]), words=(0, 1)
        )


def _matches(report: Json) -> Iterator[Html]:
    if report["matches"]:
        yield paragraph(
            "An overlap is a denial for which some approved applicant of the reference group, with the "
            "same kind of loan, was no better on the stated reason. It calls for reading both files, which "
            "may well explain it. The reference group's own denials are the yardstick."
        )
    for factor, rows in grouped(report["matches"], "factor"):
        yield tag(
            "h3", f"Denied for: {named(rows[0]['reason'])}" if rows[0]["reason"] else f"By {named(factor)}"
        )
        counts = [
            (label_of(r), *(figure(r[key]) for key in ("denied", "without_the_factor", "overlaps")))
            for r in rows
        ]
        yield table(
            ("Group", "Denied", "With no figure", "Overlaps"),
            counts,
            tones=["base" * (r["group"] == r["reference"]) for r in rows],
        )
        pairs = [
            (
                *(who(row), p["denied_file"], p["denied_value"], figure(p["other_reasons"])),
                *(p["approved_file"], p["approved_value"], figure(p["approvals_no_better"])),
            )
            for row in rows
            for p in row["pairs"]
        ]
        if pairs:
            header = ("Group", "Denied file", "Its figure", "Other reasons", "Approved file", "Its figure")
            listed = table((*header, "Approvals no better"), pairs, words=(0, 1, 4))
            yield tag(
                "details", tag("summary", f"Files to read first ({len(pairs)} pairs)"), listed, open=True
            )


def _proxies(report: Json) -> Iterator[Html]:
    if not (strongest := [rows[0] for _, rows in grouped(report["proxies"], "fact")]):
        return
    yield paragraph(
        "How well each fact alone tells a group from its reference, on files that the measure did not "
        "learn from. An AUC of 0.5 is a coin toss, and 1 gives the group away. Each fact is shown with the "
        "group that it predicts best; the table adds any other that is past the proposal line."
    )

    strongest.sort(key=lambda row: -row["auc"])

    def tone(row: Json) -> str:
        return "marked" if row["proxy"] else "plain"

    guides = ((0.5, "chance"), (PROXY_LINE, "proposal line"))
    yield chart_of("AUC", strongest, "auc", guides, lambda row: row["fact"], tone)
    listed = strongest + [row for row in report["proxies"] if row["proxy"] and row not in strongest]
    header = ("Fact", "Group", "Against", "AUC (interval)")
    yield table_of(
        header,
        listed,
        lambda r: (r["fact"], who(r), r["reference"], interval_of(r, "auc")),
        (0, 1, 2),
        tone,
    )
    if report["proposals"]:
        yield tag("h3", "Proposals, for a person to accept or refuse")
        cells = [
            (row["fact"], row["class"] or "not in the taxonomy", pages.prose(row["text"]))
            for row in report["proposals"]
        ]
        yield table(("Fact", "Class today", "Proposal"), cells, words=(0, 1, 2))


def _drift(report: Json) -> Iterator[Html]:
    facts = [rows[0] for _, rows in grouped((row for row in report["proxies"] if row["periods"]), "fact")]
    facts += [row for row in words.drifting(report) if row not in facts]
    for title, rows, key, p in (
        ("Adverse impact ratio", report["drift"], "air", "p_corrected"),
        ("How well facts predict groups (AUC)", facts, "auc", "drift_p_corrected"),
    ):
        if rows:
            periods = sorted({point["period"] for row in rows for point in row["periods"]})
            cells = []
            for row in rows:
                values = {point["period"]: point[key] for point in row["periods"]}
                label = f"{row['fact']}: {who(row)}" if "fact" in row else who(row)
                cells.append(
                    (label, *(figure(values.get(period), ".2f") for period in periods), chance(row[p]))
                )
            yield tag("h3", title)
            tones = ["marked" * is_significant(row[p]) for row in rows]
            yield table(("Group", *periods, _P), cells, tones=tones)
            yield aside("A small p says that the periods differ by more than chance would make them.")
