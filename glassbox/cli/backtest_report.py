"""A backtest's summary, for a terminal."""

from typing import Any

from glassbox.cli.output import say, wrap
from glassbox.cli.portfolio_tables import print_figures
from glassbox.portfolio.backtest.account import heading, sections


def print_backtest(found: dict[str, Any]) -> None:
    say(wrap(heading(found)), bold=True)
    for section in sections(found):
        if section.parts:
            say(f"\n{section.title}", bold=True)
        for index, part in enumerate(section.parts):
            if isinstance(part, str):
                say(wrap(part, "  - " if section.key == "notes" else "  "))
            elif part.rows:
                if index:
                    say()
                print_figures(part)
    say("\n" + wrap(" ".join(found["cautions"])))
