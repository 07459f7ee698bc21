"""How one table writes its numbers and dates, as its own cells show."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from glassbox.domain.dates import HOW_TO_WRITE, Order, is_in_figures, order_shown, read_spelling
from glassbox.domain.money import read_number
from glassbox.domain.workbooks import cell_text

# Between the digits there may be a space of any width, or the apostrophe that the Swiss use.
_GROUPS = r"[.\s']"
_COMMA_NUMBER = re.compile(rf"([-+$ ]*)([1-9]\d{{0,2}}(?:{_GROUPS}\d{{3}})+|\d+)(?:,(\d+))?(\s?[%$])?")
_ONLY_COMMA = re.compile(
    r"[^,]*,(\d\d?|\d{4,})\s?\$?|.*,\d+\s?%|(\D*0|.*\d{4}|.*\d[.\s']\d{3}),\d+\D*|.*\..*\..*"
)
_ONLY_POINT = re.compile(r"[-+$ ]*([\d,]*\.(\d\d?|\d{4,})%?|[\d,]*\.\d+ ?%|(0|\d{4,}|\d+(,\d{3})+)\.\d+)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+$ ]*[1-9]\d{0,2}[.,]\d{3}")
_CENTS_AFTER_COMMA = re.compile(r"[-+$ ]*\d[\d.\s]*,\d\d?\s?%?")
_EXPONENT = re.compile(r"[-+]?\d{1,9}(\.\d{1,20})?[eE][-+]?\d\d?", re.ASCII)
_EITHER = "could be thousands or decimals in a file with {}; write 1234 or 1.2340"
_SERIAL = re.compile(r"([1-9]\d{4})(\.\d+)?", re.ASCII)
_ADULT = 18


@dataclass(frozen=True)
class Conventions:
    """`orders` holds each column that has dates such as 1/2/2026, with None where its order is in doubt."""

    decimal_comma: bool
    orders: Mapping[str, Order | None]
    semicolons: bool = False
    day_zero: date | None = None

    def number(self, cell: str) -> str:
        """Write a cell of a column of numbers in plain digits, if its meaning is sure."""
        if cell.startswith("#"):
            raise ValueError("is a spreadsheet's error, or a formula that was never calculated")
        if _EXPONENT.fullmatch(cell):
            # Programs write 1e+05 with every digit, but a spreadsheet writes 15,249 as 1.52E+04.
            if "E" in cell and int(Decimal(cell).as_tuple().exponent) > 0:
                raise ValueError("is in scientific notation, which may have dropped digits; write it in full")
            return cell_text(Decimal(cell))
        if not self.decimal_comma and _CENTS_AFTER_COMMA.fullmatch(cell):
            raise ValueError("has a decimal comma, which the rest of the table does not use; write 1234.50")
        return self.with_point(cell)

    def with_point(self, cell: str) -> str:
        """Rewrite 1.234,5 as 1234.5 in a table with decimal commas. Any other cell is returned as it is."""
        if not self.decimal_comma or _ONLY_POINT.fullmatch(cell) or not (n := _COMMA_NUMBER.fullmatch(cell)):
            return cell
        # 7,000 may have been typed by someone who meant seven thousand.
        if n[3] and _THOUSANDS_OR_DECIMALS.fullmatch(cell):
            raise ValueError(_EITHER.format("decimal commas"))
        places = f".{n[3]}{'0' * (len(n[3]) == 3)}" if n[3] else ""
        return n[1] + re.sub(_GROUPS, "", n[2]) + places + (n[4] or "").strip().strip("$")

    def read_number(self, cell: str) -> Decimal:
        """Read a number that could be of any size, as a formula's may."""
        if self.semicolons and not self.decimal_comma and _THOUSANDS_OR_DECIMALS.fullmatch(cell):
            raise ValueError(_EITHER.format("semicolons"))
        return read_number(self.number(cell))

    def day(self, cell: str, column: str, today: date, *, birth: bool = False) -> date:
        if serial := _SERIAL.fullmatch(cell):
            if self.day_zero is None:
                raise ValueError(f"looks like a spreadsheet's serial number; write it as {HOW_TO_WRITE}")
            return self.day_zero + timedelta(int(serial[1]))
        # A short year that would make a child could as well make someone over a hundred.
        first, last = (today.year - 99, today.year - _ADULT) if birth else (today.year - 79, today.year + 20)
        return read_spelling(cell, self.orders.get(column), range(first, last + 1))


class Clues:
    """Gathers what rows show. `numbers` and `dates` give the position of each such column, by its name."""

    def __init__(self, numbers: Collection[int], dates: Mapping[str, int], delimiter: str | None) -> None:
        # Where commas part the cells, or cells have types, a lone 900,50 is a slip and no convention.
        self._numbers = numbers if delimiter not in (None, ",") else ()
        self._dates, self._delimiter = dates, delimiter
        self._comma = self._point = self._dotted = False
        self._shown: dict[str, set[Order | None]] = {}

    def add(self, cells: list[str]) -> None:
        for index in () if self._point else self._numbers:
            if ("," in (cell := cells[index].strip()) or "." in cell) and len(cell) < 40:
                self._point |= bool(_ONLY_POINT.fullmatch(cell))
                self._comma |= bool(_COMMA_NUMBER.fullmatch(cell) and _ONLY_COMMA.fullmatch(cell))
        for column, index in self._dates.items():
            if is_in_figures(cell := cells[index].strip()):
                self._shown.setdefault(column, set()).add(order_shown(cell))
                self._dotted |= "." in cell[:3]

    def conventions(self, stated: Mapping[str, Order], day_zero: date | None) -> Conventions:
        orders = {column: self._order(shown) for column, shown in self._shown.items()}
        return Conventions(
            self._comma and not self._point, {**orders, **stated}, self._delimiter == ";", day_zero
        )

    def _order(self, own: Iterable[Order | None]) -> Order | None:
        """A column's own dates decide, then the others'. Else month first, unless the table looks foreign."""
        shown = set(filter(None, own)) or set(filter(None, set().union(*self._shown.values())))
        if shown:
            return shown.pop() if len(shown) == 1 else None
        return None if self._dotted or self._comma else Order.MONTH_FIRST
