"""A report's table, for a terminal."""

from glassbox.cli.output import safe, say, wrap
from glassbox.portfolio.pages import Table


def print_figures(table: Table) -> None:
    """Figures line up on the right, and a last column of words wraps under itself."""
    rows = [list(map(safe, row)) for row in (table.header, *table.rows)]
    widths, last = [max(map(len, column)) for column in zip(*rows, strict=True)], len(table.header) - 1
    for row, tone in zip(rows, ("heading", *(table.tones or [""] * len(table.rows))), strict=True):
        cells = [
            cell.ljust(widths[n]) if n in table.words else cell.rjust(widths[n]) for n, cell in enumerate(row)
        ]
        start = "".join(f"  {cell}" for cell in cells[:last]) + "  "
        line = wrap(row[last], start) if last in table.words else start + cells[last]
        say(line, bold=tone == "heading", colour="yellow" if tone == "marked" else None)
