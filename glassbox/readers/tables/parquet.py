"""A Parquet file as rows of text, a slice at a time."""

from collections.abc import Iterator
from pathlib import Path

from glassbox.domain.errors import FileError, Problem
from glassbox.domain.workbooks import cell_text, refusing_damage
from glassbox.extras import how_to_add

CELLS_IN_A_SLICE = 1_000_000
# A few bytes can stand for any number of equal rows.
MAX_ROWS = 100_000_000


class Parquet:
    def __init__(self, path: Path, name: str) -> None:
        try:
            import polars as pl
        except ImportError:
            fix = how_to_add("portfolio")
            raise FileError(Problem(name, "is a Parquet file, which needs polars", fix)) from None
        self._name = name
        with refusing_damage(name, "Parquet file, or an encrypted one"):
            # An absolute path with no globbing can name nothing but this one local file.
            frame = pl.scan_parquet(path.resolve(), glob=False, hive_partitioning=False)
            schema = frame.collect_schema()
            self.height: int = frame.select(pl.len()).collect().item()
        if self.height > MAX_ROWS:
            raise FileError(Problem(name, f"has more than the limit of {MAX_ROWS:,} rows", "split it"))
        self.header = schema.names()
        # Widened, a 32-bit 0.085 would be 0.0850000009. Its shortest text is what was meant.
        narrow = [pl.nth(index) for index, kind in enumerate(schema.dtypes()) if kind == pl.Float32]
        self._frame = frame.with_columns(column.cast(pl.String).cast(pl.Float64) for column in narrow)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row with its number, from 1."""
        step = CELLS_IN_A_SLICE // max(len(self.header), 1) + 1
        with refusing_damage(self._name, "Parquet file"):
            for start in range(0, self.height, step):
                for number, values in enumerate(self._frame.slice(start, step).collect().iter_rows(), start):
                    # pandas stores a missing number as NaN, the one value that differs from itself.
                    yield number + 1, [cell_text(value) if value == value else "" for value in values]
