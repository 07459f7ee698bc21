"""A credit report's place in a package: its facts go into the application, and its doubts to a person."""

from collections.abc import Sequence
from typing import Any

from glassbox.domain.application import Application
from glassbox.domain.discrepancies import Check, Topic
from glassbox.domain.errors import ApplicationError
from glassbox.domain.parsing import dotted
from glassbox.domain.readings import Doubt
from glassbox.readers.mismo import CreditReport, merge_credit_report
from glassbox.readers.packages.names import same_person
from glassbox.readers.packages.worksheet import Exhibit, Worksheet


def check_credit(sheet: Worksheet, report: CreditReport, people: Sequence[Exhibit]) -> None:
    """`people` holds an exhibit for each person on the report."""
    before = Application.parse(sheet.data)
    try:
        merged = merge_credit_report(before, report, sheet.received)
    except ApplicationError:
        sheet.refer(people[0], Check.READING)
        return
    for exhibit in people:
        # The merge hands each person's restricted facts back under the applicant whom it took them for.
        owners = (index for index, facts in merged.restricted.items() if facts is exhibit.read.restricted)
        exhibit.owner = owner = next(owners, None)
        if owner is None or not same_person(before.applicants[owner].name or "", exhibit["name"] or ""):
            sheet.refer(exhibit, Check.OWNER, "name")
    if sheet.is_ahead(report.dated):
        sheet.refer(people[0], Check.FUTURE, "date", stated=sheet.today, documented=report.dated)

    stated, sheet.data = sheet.data, merged.application.to_dict()
    doubted = {doubt.field for doubt in merged.doubts}
    for pointer, reading in merged.readings.items():
        exhibit, field = _source(people, pointer)
        exhibit.read = exhibit.read._replace(fields={field: reading, **exhibit.read.fields})
        exhibit.link(pointer, field)
        if pointer not in doubted and _at(stated, pointer) not in (None, _at(sheet.data, pointer)):
            sheet.note(exhibit, f"took the place of the stated `{dotted(_steps(pointer))}`")
    for doubt in merged.doubts:
        if doubt.field != "/applicants":
            _refer(sheet, doubt, *_source(people, doubt.field))


def _refer(sheet: Worksheet, doubt: Doubt, exhibit: Exhibit, field: str) -> None:
    name = doubt.field.rpartition("/")[2]
    topic = Topic(name) if name in list(Topic) else None
    if len(doubt.readings) != 2:
        sheet.refer(exhibit, Check.READING, field, topic=topic)
        return
    stated, reported = (reading.value for reading in doubt.readings)
    check = Check.STALE if name == "received" else Check.CREDIT
    sheet.refer(exhibit, check, field, topic=topic, stated=stated, documented=reported)


def _source(people: Sequence[Exhibit], pointer: str) -> tuple[Exhibit, str]:
    """Return the exhibit and the field behind a place. Debts go with the first applicant on the report."""
    first = next((exhibit for exhibit in people if exhibit.owner is not None), people[0])
    match steps := _steps(pointer):
        case ("applicants", owner, "credit", str(field)):
            return next((exhibit for exhibit in people if exhibit.owner == owner), first), field
    return first, dotted(steps)


def _steps(pointer: str) -> tuple[str | int, ...]:
    return tuple(int(step) if step.isdigit() else step for step in pointer.split("/")[1:])


def _at(data: Any, pointer: str) -> object:
    try:
        for step in _steps(pointer):
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data
