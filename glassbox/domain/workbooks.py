"""An .xlsx workbook's sheets as rows of text, each cell written as a clean CSV file would hold it."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import IO, Any

from glassbox.domain.errors import FileError, GlassboxError, Problem, printable, suggest
from glassbox.domain.money import EXACT, plain
from glassbox.domain.parsing import COMPOUND_FILE, MAX_BYTES
from glassbox.domain.workbook_survey import ERROR, NOT_CALCULATED, PERCENT, PERCENT_SIGN, Marks, Survey


class Workbook:
    """`day_zero` is the day from which its serial dates count. Every fault is a FileError."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self.name = name
        if file.read(4) == COMPOUND_FILE:
            fix = "take off any password, and save it as .xlsx or CSV"
            raise FileError(Problem(name, "is an encrypted workbook, or one in the old .xls format", fix))
        with refusing_damage(name, "workbook"):
            self._survey = Survey(file, name)
            file.seek(0)
            self._book = CalamineWorkbook.from_filelike(file)
        self.day_zero = date(1904, 1, 1) if self._survey.from_1904 else date(1899, 12, 30)
        self._shown = {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self._book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }

    def sheets(self, named: str | None = None) -> list["Sheet"]:
        """Return the sheet of this name, or else each one that is neither hidden nor empty."""
        if named is None:
            sheets = [self._sheet(title) for title, shown in self._shown.items() if shown]
        elif titles := [title for title in self._shown if title.casefold() == named.casefold()]:
            sheets = [self._sheet(titles[0])]
        else:
            fix = suggest(named, map(printable, self._shown))
            raise FileError(Problem(self.name, f"has no sheet `{printable(named)}`", fix))
        if not (filled := [sheet for sheet in sheets if not sheet.is_empty]):
            raise FileError(Problem(self.name, "is empty"))
        return filled

    def _sheet(self, title: str) -> "Sheet":
        with refusing_damage(self.name, "workbook"):
            marks = self._survey.marks(title)
            return Sheet(self.name, title, self._book.get_sheet_by_name(title), marks)


class Sheet:
    def __init__(self, file: str, title: str, values: Any, marks: Marks) -> None:
        self.title = printable(title)
        self.is_empty = values.start is None
        self.height: int = 0 if self.is_empty else values.end[0] + 1
        self._file, self._values, self._marks = file, values, marks
        # Formulas with no value may lie beyond the last cell that has one.
        self._width = max((column + 1 for _, column in marks), default=0)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield every row, from row 1 and column A, with its number. All are of one width."""
        before = [""] * self._values.start[1]
        after = [""] * (self._width - self._values.end[1] - 1)
        with refusing_damage(self._file, "workbook"):
            for row, values in enumerate(self._values.iter_rows()):
                cells = enumerate((*before, *values, *after))
                yield row + 1, [_shown(value, self._marks.get((row, column))) for column, value in cells]

    def as_csv(self) -> str:
        """Return the sheet as CSV text, in which each row keeps its number."""
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        for _, cells in self.rows():
            writer.writerow(" ".join(cell.split()) for cell in cells)
            if text.tell() > MAX_BYTES:
                raise FileError(
                    Problem(self._file, f"is larger than the limit of {MAX_BYTES:,} bytes as CSV")
                )
        return text.getvalue()


@contextmanager
def refusing_damage(name: str, kind: str) -> Iterator[None]:
    """Refuse the file whatever its library raises, whose own message could quote a cell."""
    try:
        yield
    except (GlassboxError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException:  # A panic in Rust is no Exception.
        raise FileError(Problem(name, f"is a damaged or cut-off {kind}", "save or fetch it again")) from None


def cell_text(value: object) -> str:
    """Write a typed cell as text that reads back as the same value."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and _is_whole(value):
        return str(int(value))
    if isinstance(value, float | Decimal) and (number := _exact(value)).is_finite():
        text = plain(number)
        # As text, 52.125 could be thousands. A fourth place says that it is not.
        return text + "0" if text[-4:-3] == "." else text
    return "" if value is None else str(value).removesuffix(" 00:00:00")


def _shown(value: object, mark: str | None) -> str:
    if mark is None:
        return cell_text(value)
    if mark in (ERROR, NOT_CALCULATED):
        return mark
    if isinstance(value, bool) or not isinstance(value, float | int):
        return cell_text(value)
    if mark in (PERCENT, PERCENT_SIGN):
        return f"{plain(_exact(value).scaleb(2 if mark == PERCENT else 0, EXACT))}%"
    return cell_text(value).zfill(len(mark))


def _exact(value: float | Decimal) -> Decimal:
    """Fifteen digits is what a float holds faithfully, and all that Excel shows."""
    if isinstance(value, Decimal):
        return value
    return Decimal(int(value)) if _is_whole(value) else Decimal(f"{value:.15g}")


def _is_whole(value: float) -> bool:
    return value % 1 == 0 and abs(value) <= 2**53
