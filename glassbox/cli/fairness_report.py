"""A fair-lending screen, summed up for the terminal."""

from glassbox.cli.output import say, wrap
from glassbox.cli.portfolio_tables import print_figures
from glassbox.portfolio.fairness import words
from glassbox.portfolio.rates import grouped, rate_table
from glassbox.portfolio.statistics import Json

_FINDINGS_SHOWN = 15
_LONGEST_NAME = 25


def print_fairness(report: Json) -> None:
    say(f"Fair-lending screen of {report['source']['name']}", bold=True)
    say(wrap(words.headline(report)))
    main = (row for row in report["groups"] if not row["crossing"])
    for attribute, rows in grouped(main, "attribute"):
        say()
        table = rate_table(f"By {words.named(attribute)}", rows)
        print_figures(table._replace(rows=[[_short(group), *cells] for group, *cells in table.rows]))
    say("\nWhere to look", bold=True)
    findings = report["findings"] or [words.nothing_found(report)]
    for finding in findings[:_FINDINGS_SHOWN]:
        say(wrap(finding, "  - "))
    if len(findings) > _FINDINGS_SHOWN:
        say(f"  ... and {len(findings) - _FINDINGS_SHOWN} more.")
    if overlaps := [row for row in report["matches"] if row["pairs"]]:
        files = {pair["denied_file"] for row in overlaps for pair in row["pairs"]}
        say(
            wrap(
                f"Denied files matched with an approval that was no better, to read first: {len(files)}.",
                "  - ",
            )
        )
    say("\nNotes", bold=True)
    for note in (*report["notes"], *report["cautions"]):
        say(wrap(note, "  - "))
    say(
        wrap(
            "The HTML report (-o) and --json add crossings, prices, overrides, matched files and proxies.",
            "  - ",
        )
    )


def _short(group: str) -> str:
    """HMDA's names for races would push the figures off the screen."""
    return group if len(group) <= _LONGEST_NAME else f"{group[: _LONGEST_NAME - 3].rstrip()}..."
