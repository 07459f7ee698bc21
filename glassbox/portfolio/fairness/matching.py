"""Comparative file review: denied files beside approved ones of the reference group that were no better."""

import polars as pl

from glassbox.portfolio.fairness import bisg
from glassbox.portfolio.fairness.book import AND, Layout, Match
from glassbox.portfolio.fairness.cells import numbers
from glassbox.portfolio.fairness.groups import References
from glassbox.portfolio.fairness.tally import APPROVED, Tally
from glassbox.portfolio.groups import group_column
from glassbox.portfolio.sources import LINE
from glassbox.portfolio.statistics import UNKNOWN, Json

PAIRS_SHOWN = 5


def matched_files(tally: Tally, chosen: References) -> list[Json]:
    """The reference group's own denials are matched too, as a yardstick. An estimate names no one's group."""
    rows = []
    for match in tally.layout.matches:
        files = _files(tally.sample, tally.layout, match)
        for attribute, reference in chosen.items():
            if attribute == bisg.ATTRIBUTE or reference is None:
                continue
            grouped = files.with_columns(group=tally.sample[group_column(attribute)])
            paired = _paired(grouped, reference).filter(pl.col("group") != UNKNOWN)
            heading: Json = {
                "reason": match.reason,
                "factor": match.shown,
                "attribute": attribute,
                "reference": reference,
            }
            found = [heading | _summary(own, reference) for own in paired.partition_by("group")]
            rows += sorted(found, key=lambda row: (row["group"] != reference, -row["denied"], row["group"]))
    return rows


def _files(sample: pl.DataFrame, layout: Layout, match: Match) -> pl.DataFrame:
    line = pl.format("line {}", LINE)
    reasons = pl.col(layout.reason).fill_null("") if layout.reason else pl.lit("")
    listed = reasons.str.to_lowercase().str.split(AND).list.eval(pl.element().str.strip_chars())
    stated = listed.list.contains(match.reason.strip().lower()) if match.reason else pl.lit(True)
    return sample.select(
        file=pl.coalesce(layout.id, line) if layout.id else line,
        shown=pl.col(match.shown),
        # The higher, the worse.
        weakness=numbers(sample[match.factor]) * (1 if match.higher_is_worse else -1),
        product=pl.concat_str(
            pl.lit(""), *(pl.col(name).fill_null("") for name in layout.product), separator="|"
        ),
        approved=pl.col(APPROVED) == 1,
        denied=(pl.col(APPROVED) == 0) & stated,
        other_reasons=(listed.list.len() - 1 if match.reason else pl.lit(None, pl.Int64)),
    )


def _paired(files: pl.DataFrame, reference: str) -> pl.DataFrame:
    """Give each denial the nearest approval that was no better, and count all such approvals."""
    controls = (
        files.filter("approved", group=reference).drop_nulls("weakness").sort("weakness", maintain_order=True)
    )
    controls = controls.select(
        "product",
        "weakness",
        control="file",
        control_shown="shown",
        no_better=pl.col("weakness").rank("max", descending=True).over("product"),
    )
    denied = files.filter("denied").sort("weakness", maintain_order=True)
    known = denied.drop_nulls("weakness")
    paired = known.join_asof(
        controls, on="weakness", by="product", strategy="forward", check_sortedness=False
    )
    return pl.concat([paired, denied.filter(pl.col("weakness").is_null())], how="diagonal")


def _summary(denied: pl.DataFrame, reference: str) -> Json:
    """Files with no other stated reason come first, and then the best qualified."""
    group, overlaps = denied["group"][0], denied.drop_nulls("control")
    first = overlaps.sort("other_reasons", "weakness", maintain_order=True).head(
        PAIRS_SHOWN * (group != reference)
    )
    pairs = first.select(
        denied_file="file",
        denied_value="shown",
        other_reasons="other_reasons",
        approved_file="control",
        approved_value="control_shown",
        approvals_no_better="no_better",
    )
    counts = {"denied": denied.height, "without_the_factor": denied["weakness"].null_count()}
    return {"group": group, **counts, "overlaps": overlaps.height, "pairs": pairs.to_dicts()}
