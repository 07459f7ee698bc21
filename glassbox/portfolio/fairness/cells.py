"""Text cells as numbers, ages and periods. What cannot be read is null, and never zero."""

import re
from datetime import date

import polars as pl

from glassbox.portfolio.groups import YOUNGEST
from glassbox.portfolio.series import translated
from glassbox.portfolio.spellings import folded, is_unknown

YES, NO = ("1", "true", "yes", "y", "t"), ("0", "false", "no", "n", "f")

_CODE = re.compile(r"(^|_)(id|lei|code|type|zip\d?|zcta5?|tract|county|block_group|phone)$")
_SHARE_OF_NUMBERS = 0.9
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
# Read as a date, a code such as 20241 would fall before this.
_EARLIEST_PERIOD = date(1980, 1, 1)


def known(column: pl.Series) -> pl.Series:
    worded = column.filter(column.str.contains(r"^[^0-9]*$")).unique()
    return column.replace([cell for cell in worded if is_unknown(cell)], None)


def yes_or_no(column: pl.Series) -> pl.Series:
    meanings = dict.fromkeys(YES, 1.0) | dict.fromkeys(NO, 0.0)
    return translated(column, lambda cell: meanings.get(folded(cell)), pl.Float64)


def numbers(column: pl.Series) -> pl.Series:
    """Read `1234.5`, `$1,234.50`, `(12)`, `7.5%` (as 7.5) or, among decimal commas, `1.234,5`."""
    read = column.cast(pl.Float64, strict=False)
    if read.null_count() > column.null_count():
        text = column.str.normalize("NFKC").str.replace_all(r"[$%\s]", "").str.replace(r"^\((.*)\)$", "-$1")
        text = text.str.replace("\N{MINUS SIGN}", "-")
        if text.str.contains(r"^[-+]?([\d.]+,(\d{1,2}|\d{4,})|0,\d+)$").any() and not (
            text.str.contains(r"^[-+]?[\d,]*\.(\d{1,2}|\d{4,})$").any()
        ):
            text = text.str.replace_all(".", "", literal=True).str.replace(",", ".")
        grouped = text.str.contains(r"^[-+]?\d{1,3}(,\d{3})+(\.\d*)?$").fill_null(False)
        read = text.str.replace_all(",", "").zip_with(grouped, text).cast(pl.Float64, strict=False)
    # A square of anything larger could overflow, and no loan has such a figure.
    return read.set(~(read.abs() < 1e15).fill_null(True), None)


def typed(column: pl.Series) -> pl.Series:
    """Return numbers if nearly all the known cells are numbers and the name is not a code's, or else text."""
    text = known(column)
    if not _CODE.search(column.name):
        read = numbers(text)
        if read.count() >= _SHARE_OF_NUMBERS * text.count():
            return read
    return text.str.to_lowercase()


def dates(column: pl.Series) -> pl.Series:
    """A date with slashes is month first, unless the column shows otherwise. A short year is in the past."""
    text = column.str.replace(r"[T ]\d\d?:.*$", "").str.replace(r"^(\d{4})(\d\d)(\d\d)$", "$1-$2-$3")
    text = text.str.replace_all("[/., ]+", "-")
    day_first = text.str.contains(r"^(1[3-9]|2\d|3[01])-\d\d?-\d+$").any()
    short, cell = pl.col("cell").str.extract(r"^\w{1,2}-\w+-([0-9]{2})$").cast(pl.Int64), pl.col("cell")
    year = short + pl.when(short > date.today().year % 100).then(1900).otherwise(2000)
    cell = pl.coalesce(cell.str.head(-2) + year.cast(pl.String), cell)
    forms = ("%d-%m-%Y" if day_first else "%m-%d-%Y", "%d-%B-%Y", "%B-%d-%Y")
    serial = cell.str.extract(r"^([0-9]{5})$").cast(pl.Int64)
    read = pl.coalesce(
        cell.str.extract(r"^([0-9]{4}-.*)").str.to_date("%Y-%m-%d", strict=False),
        *(cell.str.extract(r"(.*-[0-9]{4})$").str.to_date(form, strict=False) for form in forms),
        pl.lit(_SPREADSHEET_DAY_ZERO) + pl.duration(days=serial),
    )
    return text.to_frame("cell").select(read.cast(pl.Date)).to_series()


def periods(column: pl.Series, every: str) -> pl.Series:
    """Put dates in years, quarters or months. A column with no date names its own periods."""
    cells = column.unique().drop_nulls()
    days = dates(cells)
    if not (days >= _EARLIEST_PERIOD).any():
        return known(column)
    year, quarter = days.dt.to_string("%Y"), days.dt.quarter().cast(pl.String)
    names = {"year": year, "quarter": year + " Q" + quarter, "month": days.dt.to_string("%Y-%m")}
    return column.replace_strict(cells, names[every], default=None, return_dtype=pl.String)


def years_between(births: pl.Series, days: pl.Series | None) -> pl.Series:
    """Give ages as text. Where the day is unknown, it is today."""
    born = dates(births)
    on = born.clear(len(born)) if days is None else dates(days)
    later, earlier = (d.dt.to_string("%Y%m%d").cast(pl.Int64) for d in (on.fill_null(date.today()), born))
    years = (later - earlier) // 10_000
    return years.set((years < YOUNGEST).fill_null(False), None).cast(pl.String)
