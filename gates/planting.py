"""Values that are found nowhere else, planted in an application so that a leak shows."""

from collections.abc import Iterable
from copy import deepcopy
from datetime import date

from gates.applications import charges
from gates.gate import Json

PROTECTED = ("xqrace", "xqgender", "xqsource", "xqdebt", "xqpurpose", "xqnote", "xqdocument", "1931-07-23")
PROXIES = ("xqname", "xqstreet", "xqschool")


def planted(original: Json) -> Json:
    """Return a copy with a value that is found nowhere else in each kind of restricted or proxy field."""
    application = deepcopy(original)
    application |= {"officer_notes": {"first": ["xqnote"]}, "documents": ["xqdocument"]}
    application["loan"]["purpose"] = "xqpurpose"
    for debt in application.get("debts") or ():
        debt["name"] = "xqdebt"
    for charge in charges(application):
        charge["name"] = "xqpurpose"
    for person in application["applicants"]:
        person |= {"name": "xqname", "school": "xqschool", "Gender": "xqgender"}
        person |= {"demographics": {"race": "xqrace"}, "date_of_birth": "1931-07-23"}
        person["address"]["street"] = "xqstreet"
        for income in person.get("incomes") or ():
            income["source"] = "xqsource"
    return application


def planted_in(objects: Iterable[object], values: Iterable[str]) -> list[str]:
    text = "\n".join(str(held) for held in objects if isinstance(held, str | bytes | date)).lower()
    return [value for value in values if value in text]
