"""A table in words. They come from how each cell was read, not how it was written, so a misreading shows."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from glassbox.domain.money import Unit
from glassbox.policies import syntax
from glassbox.policies.bands import HIGHEST, LOWEST, Band, Cell
from glassbox.policies.phrases import listed, say_constant
from glassbox.policies.tables import Row, Sheet


def say_cells(row: Row, lookup: syntax.Lookup) -> tuple[str, ...]:
    keys = zip(lookup.table.keys, lookup.keys, row.cells, strict=True)
    return tuple(f"{name} {_say_cell(cell, key.type.unit)}" for name, key, cell in keys)


def say_value(row: Row, unit: Unit) -> str:
    return "not offered" if row.value is None else say_constant(row.value, unit)


def say_rows(sheet: Sheet, lookup: syntax.Lookup) -> Iterator[str]:
    """Give a sentence for each run of rows that differ in their last key alone, as a line of a grid does."""
    said = [(say_cells(row, lookup), say_value(row, lookup.type.unit)) for row in sheet.as_written]
    for shared, rows in groupby(said, key=lambda pair: pair[0][:-1]):
        if len(lookup.keys) == 1:
            yield from (f"For {cells[0]}: {value}." for cells, value in rows)
        else:
            yield f"For {listed(shared)}: {'; '.join(f'{value} at {cells[-1]}' for cells, value in rows)}."


def count_rows(sheets: Sequence[Sheet]) -> str:
    rows = sum(len(sheet.rows) for sheet in sheets)
    return f"{rows:,} cell{'' if rows == 1 else 's'}"


def _say_cell(cell: Cell, unit: Unit) -> str:
    if cell is None or cell == Band(LOWEST, HIGHEST):
        return "of any value"
    if not isinstance(cell, Band):
        return listed(sorted(map(say_constant, cell)), "or")
    # The key's name stands before the cell, and says `months` if they are.
    unit = Unit.NUMBER if unit is Unit.MONTHS else unit
    low, high = ("" if end in (LOWEST, HIGHEST) else say_constant(end[0], unit) for end in cell)
    above, below = cell.low[1], cell.high[1]
    if not high:
        return f"above {low}" if above else f"{low} or more"
    if not low:
        return f"below {high}" if below else f"up to {high}"
    if cell.low == cell.high:
        return low
    return f"{'above ' if above else ''}{low} to {'below ' if below else ''}{high}"
