"""One column of cells: as text, and by its different values, so that Python sees each only once."""

from collections.abc import Callable, Sequence
from typing import Any

import polars as pl

from glassbox.domain.workbooks import cell_text

# What Python strips, which is a little more than polars would.
WHITE_SPACE = "".join(filter(str.isspace, map(chr, range(0x3001))))

_SAMPLE, _FEW = 10_000, 12


def text_of(cell: object) -> str:
    """Write one cell as `decide` sees it."""
    return cell_text(cell).strip()


def as_text(column: pl.Series) -> pl.Series:
    """Write each cell as `text_of` does, but a blank one as null."""
    kind = column.dtype
    if kind == pl.String:
        text = column.str.strip_chars(WHITE_SPACE)
        return text.set(blank.fill_null(False), None) if (blank := text == "").any() else text
    if kind.is_integer() or kind in (pl.Boolean, pl.Date):
        return column.cast(pl.String)
    if not kind.is_numeric():
        return pl.Series(column.name, [text_of(cell) or None for cell in column.to_list()], pl.String)
    text = column.cast(pl.String).str.replace(r"\.0+$|(\.[0-9]*[1-9])0+$", "$1")
    odd = (~text.str.contains(r"^[0-9]{1,12}(\.[0-9]{1,2})?$")).arg_true()
    return text.scatter(odd, list(map(text_of, column[odd]))) if len(odd) else text


def distinct(columns: Sequence[pl.Series]) -> tuple[list[tuple[Any, ...]], pl.Series]:
    """Return the different rows, and each row's place among them."""
    if not columns:
        return [()], pl.Series([0], dtype=pl.UInt32)
    if [column.dtype for column in columns] == [pl.UInt16] and not columns[0].has_nulls():
        # So narrow a number can be its own place in a table.
        found = columns[0].unique()
        table = pl.zeros(1 << 16, pl.UInt32, eager=True).scatter(found, list(range(len(found))))
        return [(value,) for value in found], table.gather(columns[0])
    if len(columns) == 1 and len(few := columns[0].head(_SAMPLE).unique()) <= _FEW:
        # Most columns show all their values early, and comparing with each is far quicker than a join.
        places, seen = pl.Series([0], dtype=pl.UInt8), 0
        for place in range(len(few)):
            same = columns[0].eq_missing(few.slice(place, 1))
            places, seen = places + same.cast(pl.UInt8) * place, seen + int(same.sum())
        if seen == len(columns[0]) > 0:
            return [(value,) for value in few], places.cast(pl.UInt32)
    frame = pl.DataFrame([column.alias(str(index)) for index, column in enumerate(columns)])
    different = frame.unique()
    numbered = different.with_row_index("place")
    places = frame.join(numbered, frame.columns, "left", nulls_equal=True, maintain_order="left")["place"]
    return different.rows(), places


def translated(column: pl.Series, translate: Callable[[str], object], kind: type[pl.DataType]) -> pl.Series:
    """Put each cell's text through a function. A blank stays null."""
    rows, places = distinct([column])
    made = [translate(text) if (text := text_of(cell)) else None for (cell,) in rows]
    return pl.Series(column.name, made, dtype=kind).gather(places)


def spread(column: pl.Series, height: int) -> pl.Series:
    """A column of length one stands for every row."""
    return column if len(column) == height else column.new_from_index(0, height)
