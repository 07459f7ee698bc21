"""Who is in which group, and with whom each is compared. Both reports go by these rules."""

import re
from collections.abc import Iterable, Mapping

from glassbox.domain.errors import Problem, UsageError, printable
from glassbox.portfolio.spellings import group_key
from glassbox.portfolio.statistics import UNKNOWN

ATTRIBUTES = ("race", "ethnicity", "sex", "gender", "age")
MAX_GROUPS = 60
OLDER, YOUNGER = "62 or older", "Under 62"
# A smaller number in a column of ages is a code for a band.
YOUNGEST = 14

# Regulation B's "elderly", 12 CFR 1002.2(o).
_ELDERLY = 62
# HMDA's bands. Its codes for an unknown age, such as 8888, fall past the last.
_AGE_BANDS = {25: "<25", 35: "25-34", 45: "35-44", 55: "45-54", 65: "55-64", 75: "65-74", 130: ">74"}
# As `group_key` gives them, in order of preference.
_USUAL_REFERENCES = (
    *("white", "non hispanic white", "white non hispanic", "caucasian"),
    *("not hispanic or latino", "not hispanic", "non hispanic", "male", "under 62", "35-44"),
)


def group_column(attribute: str) -> str:
    """No table's own column comes out in capitals."""
    return f"GROUP {attribute}"


def check_size(attribute: str, groups: int) -> None:
    if groups > MAX_GROUPS:
        message = f"`{printable(attribute)}` has more than {MAX_GROUPS} different values"
        raise UsageError(Problem("--group", message, "name a column of a few groups, such as race or sex"))


def reference_among(sizes: Mapping[str, float], named: Iterable[str] = ()) -> str | None:
    """Choose the first of `named` that is here, or the customary group, or else the largest."""
    by_size = sorted(sizes.keys() - {UNKNOWN}, key=lambda group: (-sizes[group], group))
    known = {group_key(group): group for group in by_size}
    wanted = (*map(group_key, named), *_USUAL_REFERENCES, *known)
    return next((known[name] for name in wanted if name in known), None)


def age_band(cell: str) -> str | None:
    """What is not an age in years is a band already."""
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", cell) or (years := float(cell)) < YOUNGEST:
        return cell
    return next((band for end, band in _AGE_BANDS.items() if years < end), None)


def age_62(cell: str) -> str | None:
    """Of a band, say so only if all of it is on one side."""
    ends = [int(end) for end in re.findall(r"(?<![\d.])\d{2,3}(?!\d)", cell[:40])]
    if not ends or max(ends) < YOUNGEST or age_band(cell) is None:
        return None
    if min(ends) >= _ELDERLY and not re.search("(?i)<|under", cell):
        return OLDER
    if re.fullmatch(rf"(?i)(<|under) ?{_ELDERLY}", cell):
        return YOUNGER
    return YOUNGER if max(ends) < _ELDERLY and not re.search(r"(?i)[>+]|over|older", cell) else None
