"""A book, screened: the JSON data from which the summary and the page are made."""

from collections import Counter

import polars as pl

from glassbox.domain.errors import Problem, UsageError, printable
from glassbox.policies.loading import load_taxonomy
from glassbox.portfolio.fairness import bisg, groups, matching, proxies, regression, words
from glassbox.portfolio.fairness.book import Book
from glassbox.portfolio.fairness.layout import settle
from glassbox.portfolio.fairness.options import Options
from glassbox.portfolio.fairness.tally import APPROVED, MAX_PERIODS, Tally
from glassbox.portfolio.groups import group_column
from glassbox.portfolio.pages import NO_PRIVILEGE, SCREEN_ONLY
from glassbox.portfolio.statistics import Json

_SHOWN = 10


def screen(book: Book, options: Options) -> Json:
    taxonomy = options.policy.taxonomy if options.policy else book.taxonomy or load_taxonomy()
    layout = settle(book, options, taxonomy)
    tally = Tally(layout, options.every, bisg.estimator(book, options))
    unreadable, refused = 0, list[Json]()
    for frame in book.frames:
        tally.add(frame.cells)
        unreadable += len(frame.unreadable)
        refused += [{"row": n, "error": p.message} for n, p in frame.unreadable[: _SHOWN - len(refused)]]
    counts = _counts(book, tally, options)
    report: Json = {
        "format": 1,
        "source": {"name": book.name, "kind": book.kind},
        **counts,
        "unreadable": unreadable,
        "unreadable_rows": refused,
        "sampled": tally.sample.height if 0 < tally.sample.height < counts["decided"] else None,
        **{key: [] for key in ("groups", "prices", "officers", "matches", "proxies", "proposals", "drift")},
        "regression": None,
        "bisg": tally.estimator and dict(tally.estimator.found),
    }
    chosen = groups.references(tally) if tally.outcomes else {}
    report["events"] = groups.events(tally, chosen)
    if counts["decided"]:
        periods = sorted(tally.periods) if 1 < len(tally.periods) <= MAX_PERIODS else []
        report |= {"groups": groups.approvals(tally, chosen), "prices": groups.prices(tally, chosen)}
        report |= {"officers": _officers(tally)}
        report |= {
            "matches": matching.matched_files(tally, chosen),
            "drift": groups.drift(tally, chosen, periods),
        }
        report["proxies"] = proxies.discover(tally, chosen, periods) if layout.facts else []
        report["proposals"] = proxies.proposals(report["proxies"], taxonomy)
        if layout.controls:
            report["regression"] = regression.adjust(tally, chosen, report["groups"], report["prices"])
    report["findings"] = words.findings(report)
    report["notes"] = [*words.gaps(report, tally), *book.notes]
    return report | {"cautions": [SCREEN_ONLY, NO_PRIVILEGE]}


def _counts(book: Book, tally: Tally, options: Options) -> Json:
    """Account for every row."""
    totals = Counter[float | None]()
    aside, denials = Counter(book.left_out), Counter[str]()
    for outcome, count in tally.outcomes.items():
        totals[meaning := tally.meaning(outcome)] += count
        quotable = count >= groups.QUOTABLE or (book.kind != "table" and not options.outcome)
        name = "no outcome" if outcome is None else printable(outcome) if quotable else "other values"
        if meaning != 1:
            (aside if meaning is None else denials)[name] += count
    # With no --denied, a misspelt --approved would make every row a denial.
    if totals.total() and not totals[1] and (options.approved or not totals[0]) and book.kind == "table":
        values = ", ".join(name for name, _ in (aside + denials).most_common(_SHOWN))
        message = (
            f"no row of `{printable(tally.layout.outcome)}` is an approval, so there is no rate to compare"
        )
        raise UsageError(
            Problem("--approved", message, f"give the value that means one; the column holds: {values}")
        )
    return {
        "rows": totals.total() + sum(book.left_out.values()),
        "decided": totals[1] + totals[0],
        "approved": totals[1],
        "denied": totals[0],
        "denied_as": _commonest(denials),
        "set_aside": _commonest(+aside),
    }


def _commonest(counts: Counter[str]) -> dict[str, int]:
    listed = sorted(counts.items(), key=lambda each: (-each[1], each[0]))
    return dict(
        Counter(dict(listed[:_SHOWN])) + Counter({"other values": sum(n for _, n in listed[_SHOWN:])})
    )


def _officers(tally: Tally) -> list[Json]:
    """Each officer's rulings by group, which examiners ask for."""
    if tally.layout.officer is None:
        return []
    ruled = tally.sample.drop_nulls(tally.layout.officer)
    return [
        {"attribute": attribute} | row
        for attribute in tally.layout.groups
        for row in ruled.group_by(officer=tally.layout.officer, group=group_column(attribute))
        .agg(rulings=pl.len(), approved=pl.col(APPROVED).sum().cast(pl.Int64))
        .sort("officer", "group")
        .to_dicts()
    ]
