"""What the checks of one package write on, and the tolerances that they go by."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from glassbox.domain.application import Application
from glassbox.domain.discrepancies import KINDS, Check, Discrepancy, Topic, figure
from glassbox.domain.papers import Paper
from glassbox.domain.parsing import parse_yaml
from glassbox.domain.readings import DocumentKind, ReadDocument

Json: TypeAlias = dict[str, Any]

# The fields that may date a document, best first.
DATED_BY = {
    DocumentKind.PAY_STUB: (Topic.PAY_DATE, Topic.PERIOD_END),
    DocumentKind.W2: (Topic.YEAR,),
    DocumentKind.BANK_STATEMENT: (Topic.PERIOD_END,),
    DocumentKind.APPRAISAL: (Topic.EFFECTIVE_DATE,),
}


@cache
def tolerances() -> Json:
    name = "tolerances.yaml"
    data: Json = parse_yaml(files(__package__).joinpath(name).read_text("utf-8"), name).data
    return data


def agrees(documented: Decimal, stated: Decimal, tolerance: str) -> bool:
    shares = tolerances()["figures"][tolerance]
    return bool(stated * (1 - shares["under"]) <= documented <= stated * (1 + shares["over"]))


@dataclass(eq=False)
class Exhibit:
    """One document, while it is checked."""

    file: int
    part: int
    read: ReadDocument
    owner: int | None = None
    bears_on: list[tuple[str, str]] = field(default_factory=list)

    def __getitem__(self, name: str) -> Any:
        """Return a field's value, or None if it was not read."""
        reading = self.read.fields.get(name) or self.read.restricted.get(name)
        return reading and reading.value

    @property
    def kind(self) -> DocumentKind:
        return self.read.kind

    @property
    def dated_by(self) -> Topic | None:
        return next((topic for topic in DATED_BY.get(self.kind, ()) if self[topic]), None)

    @property
    def day(self) -> date:
        """A document that has no date is the oldest."""
        if (topic := self.dated_by) is None:
            return date.min
        dated: date = date(self[topic], 12, 31) if topic is Topic.YEAR else self[topic]
        return dated

    def link(self, pointer: str, *fields: str) -> None:
        self.bears_on += [(pointer, str(name)) for name in fields]

    def as_paper(self) -> Paper:
        return Paper(self.file, self.part, self.read, self.owner, tuple(dict.fromkeys(self.bears_on)))


class Worksheet:
    """`data` starts as the application's JSON. INVARIANT: no figure in it is replaced in silence."""

    def __init__(self, application: Application, today: date) -> None:
        self.data = application.to_dict()
        self.received = application.received or today
        self.today = max(today, self.received)
        self.discrepancies = list(application.discrepancies or ())
        self.warnings: list[str] = []

    def is_ahead(self, day: date) -> bool:
        return bool((day - self.today).days > tolerances()["max_days_ahead"])

    def person(self, exhibit: Exhibit) -> tuple[Json, str]:
        """Return a document's owner, and the JSON Pointer to them."""
        return self.data["applicants"][exhibit.owner], f"/applicants/{exhibit.owner}"

    def refer(
        self,
        exhibit: Exhibit,
        check: Check,
        *fields: str,
        topic: Topic | None = None,
        stated: object = None,
        documented: object = None,
    ) -> None:
        """Leave something for a person to settle. `fields` are the readings that they should look at."""
        pages = (exhibit.read.fields[name].page for name in fields if name in exhibit.read.fields)
        found = Discrepancy(
            check=check,
            document=exhibit.file,
            kind=exhibit.kind,
            page=next(pages, next(iter(exhibit.read.pages), None)),
            applicant=exhibit.owner,
            topic=topic,
            stated=_figure(stated),
            documented=_figure(documented),
        )
        if found not in self.discrepancies:
            self.discrepancies.append(found)
        exhibit.link(f"/discrepancies/{self.discrepancies.index(found)}", *fields)

    def note(self, exhibit: Exhibit, text: str) -> None:
        where = "".join(f", page {page}," for page in exhibit.read.pages[:1])
        self.warnings.append(f"The {KINDS[exhibit.kind]} in document {exhibit.file}{where} {text}")


def _figure(value: object) -> str | None:
    """Text could be a name, so only a number or a date is kept."""
    with suppress(ValueError):
        return figure(value) if type(value) in (Decimal, int, date) else None
    return None
