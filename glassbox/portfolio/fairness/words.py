"""A report in sentences: what deserves a look, and why a figure is absent."""

from collections.abc import Iterator

from glassbox.portfolio.fairness.tally import MAX_PERIODS, SET_ASIDE, Tally
from glassbox.portfolio.groups import ATTRIBUTES
from glassbox.portfolio.pages import ranged
from glassbox.portfolio.rates import ratio
from glassbox.portfolio.statistics import FOUR_FIFTHS, SMALL_GROUP, Json, is_significant

EVENTS = {
    SET_ASIDE: "Neither approved nor denied",
    "override": "Overridden by a person",
    "override_to_approve": "Denials overridden to approve",
    "override_to_deny": "Approvals overridden to deny",
    "referral_approved": "Referrals that a person approved",
    "veto": "Drafts that the reviewer vetoed",
}
_MANY_UNKNOWN = 0.2


def named(column: str) -> str:
    return column.replace("age_62", "age (62 and over)").replace("_", " ")


def who(row: Json) -> str:
    return f"{row['group']} ({row['attribute'].replace('age_62', 'age').replace('_', ' ')})"


def headline(report: Json) -> str:
    text = f"{report['rows']:,} applications: {report['approved']:,} approved, {report['denied']:,} denied."
    aside = ", ".join(f"{name} ({count:,})" for name, count in report["set_aside"].items())
    return f"{text} Set aside: {aside}." if aside else text


def findings(report: Json) -> list[str]:
    main, crossings = ([row for row in report["groups"] if row["crossing"] is kind] for kind in (False, True))
    return [*_approvals(main), *_treatment(report), *_proxies(report), *_approvals(crossings)]


def nothing_found(report: Json) -> str:
    if all(row["p_value"] is None for row in (*report["groups"], *report["prices"])):
        return "Nothing could be compared. The notes say why."
    return (
        "No screen was triggered. That does not show that lending is fair: a small file can hide a large gap."
    )


def gaps(report: Json, tally: Tally) -> Iterator[str]:
    """Explain what could not be measured, and what was assumed."""
    if report["unreadable"]:
        first = report["unreadable_rows"][0]
        yield (
            f"Rows that could not be read: {report['unreadable']:,}. The first, line {first['row']}, "
            f"{first['error']}."
        )
    if not report["decided"]:
        yield "No application was approved or denied, so there are no rates to compare."
        return
    unread = [name for name in report["set_aside"] if name != "no outcome"]
    if unread and not report["denied"] and report["source"]["kind"] == "table":
        yield (
            f"No row reads as a denial, so no ratio is given. These were set aside: {', '.join(unread)}. "
            "If any is a denial, name it with --denied."
        )
    elif not report["denied"] or not report["approved"]:
        absent = "approvals" if report["denied"] else "denials"
        yield f"There are no {absent} here, so approval rates cannot differ and no ratio is given."
    if len(report["denied_as"]) > 1 and not tally.layout.denied:
        yield (
            f"Counted as denials: {', '.join(report['denied_as'])}. To set some aside, name the true ones "
            "with --denied."
        )
    for attribute in tally.attributes:
        rows = [row for row in report["groups"] if row["attribute"] == attribute and not row["unknown"]]
        if len(rows) < 2:
            yield (
                f"{'Only one' if rows else 'No'} group is known by {named(attribute)}, so there is nothing "
                "to compare."
            )
        elif report["approved"] and not rows[0]["approved"]:
            yield (
                f"No one in the reference group, {who(rows[0])}, was approved, so no ratio can be taken "
                "against it."
            )
    unknown = (row for row in report["groups"] if row["unknown"] and not row["crossing"])
    shares = {named(row["attribute"]): row["n"] / report["decided"] for row in unknown}
    if many := [f"{name} for {share:.0%}" for name, share in shares.items() if _MANY_UNKNOWN <= share < 1]:
        yield f"Much is unknown, so the known groups may not speak for all: {', '.join(many)}."
    for price, count in (+tally.unpriced).items():
        yield f"Approvals left out of {named(price)} for lack of a figure that can be read: {count:,}."
    for event in sorted({*tally.layout.events} - {row["event"] for row in report["events"]}):
        yield f"No application has a yes or a no for {named(event)}."
    if tally.layout.matches and report["denied"] and not report["matches"]:
        yield (
            "No files were matched: no denial in a known group states a reason that has a figure to compare."
        )
    if tally.layout.facts and not report["proxies"]:
        yield (
            f"No proxies were sought: that needs {SMALL_GROUP} files in a group and in its reference, and a "
            "fact that varies."
        )
    if len(tally.periods) > MAX_PERIODS:
        yield f"There are more than {MAX_PERIODS} periods, so drift is not shown. Try --every year."
    if regression := report["regression"]:
        yield from _regression_gaps(regression)
    else:
        yield "No credit factor is held fixed. Name some with --controls."
    for name in tally.layout.controls:
        if name in (*ATTRIBUTES, *tally.layout.groups):
            yield (
                f"`{name}` is a group, not a credit factor. Holding it fixed can hide a gap, and the "
                f"comparison by {named(name)} does not hold it fixed. To compare by it, use --group."
            )
    if report["sampled"]:
        yield (
            "Rates use every row. Regressions, matched files and proxies use a random "
            f"{report['sampled']:,} of them."
        )
    if found := report["bisg"]:
        yield (
            f"Race is estimated from surname and area for {found['surname_and_area']:,} rows and from "
            f"surname alone for {found['surname_only']:,}; {found['no_surname']:,} are unknown. Counts are "
            "sums of probabilities, and label no one. Such estimates can understate a gap, and are weakest "
            "for Black applicants."
        )


def _regression_gaps(regression: Json) -> Iterator[str]:
    if missing := regression["missing_a_control"]:
        yield f"Left out of the regression for lack of a control: {missing:,}."
    if not regression["controls"]:
        yield "No credit factor varies here, so there is no regression."
    notes: dict[str, list[str]] = {}
    for model in regression["models"]:
        if model["note"]:
            notes.setdefault(model["note"], []).append(named(model["attribute"]))
    for note, attributes in notes.items():
        yield f"Regression by {', '.join(attributes)}: {note}"


def _approvals(groups: list[Json]) -> Iterator[str]:
    for row in sorted(groups, key=lambda row: row["screen"] != "flagged"):
        remains = is_significant(row.get("adjusted_p_corrected")) and row["adjusted_odds_ratio"] < 1
        if row["screen"] == "flagged" or remains or (row["screen"] == "significant" and not row["crossing"]):
            text = f"{who(row)}: {row['rate']:.1%} approved, {abs(row['gap']):.1f} points "
            text += f"{'below' if row['gap'] < 0 else 'above'} {row['reference']}; ratio {ratio(row)}."
            if row.get("adjusted_odds_ratio") is not None:
                text += f" With credit factors held fixed the gap is {row['adjusted_gap']:+z.1f} points, "
                text += "which is significant." if remains else "which is no significant shortfall."
            yield text + " The group is small." * row["small"]
        elif not row["crossing"] and is_significant(row["p_corrected"]) and _far_ahead(row):
            behind = who(row | {"group": row["reference"]})
            yield (
                f"{behind}, the reference group, is approved at under four fifths of the rate of "
                f"{row['group']}."
            )


def _far_ahead(row: Json) -> bool:
    return bool(row["air"] is None or row["air"] * FOUR_FIFTHS > 1)


def pays_more(row: Json) -> bool:
    prefix = _best_measure(row)
    return is_significant(row[f"{prefix}p_corrected"]) and bool(row[f"{prefix}difference"] > 0)


def _best_measure(row: Json) -> str:
    return "" if row.get("adjusted_p_value") is None else "adjusted_"


def _treatment(report: Json) -> Iterator[str]:
    for row in report["prices"]:
        if pays_more(row):
            prefix = _best_measure(row)
            figures = [row[f"{prefix}difference{end}"] for end in ("", "_low", "_high")]
            more = ranged(figures[0], figures[1], figures[2], ",.3f")
            basis = "with credit factors held fixed" if prefix else "before credit factors"
            yield f"{who(row)}: {named(row['price'])} is {more} above {row['reference']}, {basis}."
    for row in report["events"]:
        if is_significant(row["p_corrected"]):
            event = EVENTS.get(row["event"], named(row["event"])).lower()
            yield (
                f"{who(row)}: {event}, {row['rate']:.1%}, is {row['gap']:+z.1f} points from "
                f"{row['reference']}."
            )
    for row in report["drift"]:
        if is_significant(row["p_corrected"]):
            yield f"{who(row)}: the ratio differs between periods, {_range(row['periods'], 'air')}."


def _proxies(report: Json) -> Iterator[str]:
    for row in report["proposals"]:
        strength = ranged(row["auc"], row["auc_low"], row["auc_high"])
        yield f"`{row['fact']}` predicts {who(row)}, with an AUC of {strength}. {row['text']}"
    for row in drifting(report):
        yield (
            f"How well `{row['fact']}` predicts {who(row)} differs between periods, "
            f"{_range(row['periods'], 'auc')}."
        )


def drifting(report: Json) -> list[Json]:
    """In a large file even a trifling change is significant, so it must also span 0.05."""
    changed = (row for row in report["proxies"] if is_significant(row["drift_p_corrected"]))
    return [row for row in changed if max(a := [p["auc"] for p in row["periods"]]) - min(a) >= 0.05]


def _range(points: list[Json], key: str) -> str:
    ends = sorted((f(points, key=lambda point: point[key]) for f in (min, max)), key=points.index)
    return "from " + " to ".join(f"{point[key]:.2f} in {point['period']}" for point in ends)
