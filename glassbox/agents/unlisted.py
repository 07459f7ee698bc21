"""Intake of keys that are not in the application's format. In doubt, one is kept as a restricted fact."""

import json
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from pydantic_core import to_jsonable_python

from glassbox.domain.application import Application
from glassbox.domain.errors import ApplicationError, Problem, printable
from glassbox.domain.fields import MAX_MONTHS, read_text, read_yes_no, squeezed, whole
from glassbox.domain.money import read_number, read_ratio
from glassbox.domain.parsing import Steps, dotted
from glassbox.domain.unknown_keys import is_misspelling
from glassbox.graph.schema import Fact, FactClass, FactValue
from glassbox.policies.syntax import Type
from glassbox.policies.taxonomy import FactType, Taxonomy

_READERS: dict[Type, Callable[[object], FactValue]] = {
    Type.BOOL: read_yes_no,
    Type.TEXT: read_text,
    Type.MONEY: read_number,
    Type.MONTHS: lambda given: Decimal(whole(0, MAX_MONTHS)(given)),
}


class Unlisted:
    """Adds to the `facts` and `warnings` that it is given."""

    def __init__(self, taxonomy: Taxonomy, facts: dict[str, Fact], warnings: list[str]) -> None:
        self._taxonomy, self._facts, self._warnings = taxonomy, facts, warnings
        self._own = {fact.path: fact for fact in taxonomy.own}
        self._keys: dict[str, str] = {}

    def keep(self, application: Application, own_keys: Mapping[str, str]) -> None:
        """`own_keys` gives the key of each of the lender's own facts, by the pointer to its place."""
        self._keys = dict(own_keys)
        for steps, part in application.with_unknown_keys():
            self._keep(steps, part.model_extra or {})

    def _keep(self, steps: Steps, values: Mapping[str, Any]) -> None:
        for name, given in values.items():
            if given is not None and not (self._own and self._kept_as_own(steps, name, values)):
                self._keep_stranger(steps, name, given)

    def _kept_as_own(self, steps: Steps, name: str, values: Mapping[str, Any]) -> bool:
        here, given = (*steps, name), values[name]
        inside = _pointer(steps) + "/"
        expected = {
            place.removeprefix(inside).split("/")[0] for place in self._keys if place.startswith(inside)
        }
        if name not in expected:
            for meant in sorted(expected - values.keys()):
                if is_misspelling(name, meant):
                    message = f"has an unknown key `{printable(name)}`; did you mean `{meant}`?"
                    raise ApplicationError(Problem(dotted(steps) or "application", message))
            return steps == ("applicants", 0) and self._kept_as_column(here, given)
        if (key := self._keys.get(_pointer(here))) is not None:
            self._set(key, here, given)
        elif isinstance(given, dict):
            self._keep(here, given)
        else:
            raise ApplicationError(Problem(dotted(here), "must be an object with named fields"))
        return True

    def _kept_as_column(self, here: Steps, given: object) -> bool:
        """A table puts each column that it does not know on its one applicant."""
        keys = (here[-1], *(f"{item}[0].{here[-1]}" for item in ("applicants", "incomes", "debts")))
        if (key := next((key for key in self._keys.values() if key in keys), None)) is not None:
            self._set(key, here, given)
        return key is not None

    def _set(self, key: str, here: Steps, given: object) -> None:
        known = self._taxonomy.type_of(key)
        assert known is not None
        if self._facts[key].value is not None:
            raise ApplicationError(Problem(dotted(here), "is given twice", "keep one of the two"))
        try:
            value = read_fact(known, given)
        except ValueError as error:
            if known.fact_class is FactClass.PERMISSIBLE:
                raise ApplicationError(Problem(dotted(here), str(error))) from None
            # What may play no part in a decision must not be able to get an application refused.
            self._keep_restricted(here, given, FactClass.RESTRICTED, known.label)
        else:
            self._facts[key] = self._facts[key]._replace(value=value, path=_pointer(here))

    def _keep_stranger(self, steps: Steps, name: str, given: object) -> None:
        owner = _owner(steps)
        place = steps[2:] if owner is not None else None
        known, here = self._taxonomy.find(name), (*steps, name)
        is_proxy = known and (known.fact_class is FactClass.PROXY_RISK or known.reclassified)
        if known and is_proxy and place in ((), ("address",)):
            key = f"applicants[{owner}].{known.name}" if owner else known.name
            if (key not in self._facts or self._facts[key].value is None) and _is_readable(known, given):
                value = read_fact(known, given)
                self._facts[key] = Fact(key, value, known.fact_class, known.label, _pointer(here), owner)
                return
        if known and known.fact_class is FactClass.PROHIBITED_BASIS:
            self._keep_restricted(here, given, known.fact_class, known.label)
        elif place == ("demographics",) or self._taxonomy.prohibited_word(name.replace("_", " ")):
            self._keep_restricted(here, given, FactClass.PROHIBITED_BASIS, name)
        else:
            self._keep_restricted(here, given, FactClass.RESTRICTED, name)
            self._warnings.append(f"`{dotted(here)}` is not a known field: it is kept as a restricted fact")

    def _keep_restricted(self, here: Steps, given: object, fact_class: FactClass, label: str) -> None:
        # INVARIANT: the text is the same once the application has been stored as JSON and read again.
        stored = given if isinstance(given, str) else to_jsonable_python(given)
        text = stored if isinstance(stored, str) else json.dumps(stored, ensure_ascii=False)
        # The key is the path, so that no name of a user's choosing can stand in for a real fact.
        path = _pointer(here)
        self._facts[path] = Fact(path, text, fact_class, label, path, _owner(here))


def read_fact(fact: FactType, given: object) -> FactValue:
    value = _READERS.get(fact.type, read_ratio)(given)
    if not fact.choices:
        return value
    if choice := next((c for c in fact.choices if squeezed(c) == squeezed(str(value))), None):
        return choice
    raise ValueError(f"must be one of: {', '.join(fact.choices)}")


def _is_readable(fact: FactType, given: object) -> bool:
    try:
        read_fact(fact, given)
    except ValueError:
        return False
    return True


def _owner(steps: Steps) -> int | None:
    return int(steps[1]) if steps[:1] == ("applicants",) else None


def _pointer(steps: Steps) -> str:
    return "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in steps)
