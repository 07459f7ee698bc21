"""The rows that were kept, as arrays."""

from typing import Any, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from glassbox.portfolio.fairness import bisg
from glassbox.portfolio.fairness.tally import weight_column
from glassbox.portfolio.groups import group_column

Array: TypeAlias = NDArray[Any]


def members(sample: pl.DataFrame, attribute: str) -> dict[str, Array]:
    """Give each row's weight in each group: true or false, or a probability if the group is estimated."""
    if attribute == bisg.ATTRIBUTE:
        return {group: sample[weight_column(group)].to_numpy() for group in bisg.GROUPS}
    column = sample[group_column(attribute)]
    return {group: (column == group).to_numpy() for group in sorted(column.unique())}


def levels(column: pl.Series) -> Array:
    """Number the different values from 1. An unknown one is 0."""
    return column.rank("dense").fill_null(0).cast(pl.Int64).to_numpy()


def bands(column: pl.Series, count: int) -> Array:
    """Number bands that hold about as many rows each. A value that many rows share has a band to itself."""
    if column.dtype == pl.String or column.n_unique() <= count:
        return levels(column)
    return levels((column.rank("average") * count / (column.count() + 1)).floor())


def standard(values: Array) -> tuple[Array, float]:
    """Return the values with mean 0 and spread 1, and the spread that they had."""
    mean, spread = float(np.mean(values)), float(np.std(values)) or 1.0
    return (values - mean) / spread, spread
