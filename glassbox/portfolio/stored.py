"""The ledger's applications, a page at a time, and the groups that they state."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from glassbox.domain.row import column_name
from glassbox.ledger import export
from glassbox.ledger.chain import Json, unpack
from glassbox.ledger.loan_file import LoanFile
from glassbox.ledger.store import Ledger, file_of, histories

PAGE = 500
SEVERAL = "2 or more"

_OTHER_NAMES = {"gender": "sex", "dob": "date_of_birth", "last_name": "surname", "tract": "census_tract"}
_DEMOGRAPHICS = {*_OTHER_NAMES.values(), "race", "ethnicity", "age", "marital_status", "name"}
_DEMOGRAPHICS |= {"block_group", "zip_code"}


class Stored(NamedTuple):
    """`whole` is the application with its restricted facts, if it was unsealed."""

    file: LoanFile
    whole: Json | None


def listed(ledger: Ledger, start: date | None, end: date | None) -> list[Json]:
    """Give each application's row once, as last corrected.

    The snapshot ends here, before the first read is logged, which is a write.
    """
    kept = ("decision_id", "shadow")
    return [{key: row[key] for key in kept} for row in export.rows(ledger, start, end)]


def pages(ledger: Ledger, rows: Sequence[Json], unsealed_for: str | None) -> Iterator[list[Stored]]:
    """Restricted facts are read, and each read is logged, only if `unsealed_for` names who asks."""
    for start in range(0, len(rows), PAGE):
        ids = [row["decision_id"] for row in rows[start : start + PAGE]]
        with ledger.database.reading() as connection:
            records = histories(connection, ids)
        files = [file_of(records[decision_id]) for decision_id in ids]
        entries = [(file.id, file.decided.seq) for file in files]
        opened = ledger.unseal(entries, unsealed_for, "demographics") if unsealed_for else ()
        wholes = [unpack(sealed)["application"] for sealed in opened] or [None] * len(files)
        yield list(map(Stored, files, wholes))


def demographics(application: Json) -> Json:
    """Give what the primary applicant stated. One who chose several races, say, is in the group `SEVERAL`."""
    applicant, found = application["applicants"][0], {}
    for holder in (applicant, applicant.get("address"), applicant.get("demographics")):
        for key, value in (holder or {}).items():
            name = _OTHER_NAMES.get(column_name(key), column_name(key))
            if name in _DEMOGRAPHICS and value and not isinstance(value, Mapping):
                chosen = value if isinstance(value, list) else [value]
                found[name] = chosen[0] if len(chosen) == 1 else SEVERAL
    return found
