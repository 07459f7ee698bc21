"""Whether two printings are of one name. A nickname or a slip is no match: a person must look at those."""

import re
import unicodedata
from typing import NamedTuple

_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr"})
_GENERATIONS = frozenset({"jr", "sr", "ii", "iii", "iv"})
_COMPANY_WORDS = frozenset(
    {"the", "of", "and", "inc", "llc", "llp", "ltd", "co", "corp", "company", "corporation"}
)


class _Name(NamedTuple):
    words: list[str]
    generation: frozenset[str]


def same_person(stated: str, printed: str) -> bool:
    """The first and last names must agree, in either order. A middle name may be left out or an initial."""
    ours, theirs = _parse(stated), _parse(printed)
    if len(ours.words) < 2 or ours.generation != theirs.generation:
        return bool(ours.words) and ours == theirs
    family_last = theirs.words[1:] + theirs.words[:1]
    return _agree(ours.words, theirs.words) or _agree(ours.words, family_last)


def different_employers(one: str | None, other: str | None) -> bool:
    """Say so only if both are known and have no word in common, since forms cut a name short."""
    ours, theirs = ([w for w in _words(name or "") if w not in _COMPANY_WORDS] for name in (one, other))
    if not (ours and theirs):
        return False
    return set(ours).isdisjoint(theirs) and "".join(ours)[:4] != "".join(theirs)[:4]


def _agree(ours: list[str], theirs: list[str]) -> bool:
    # OCR drops spaces.
    if "".join(ours) == "".join(theirs):
        return True
    if len(theirs) < 2 or (ours[0], ours[-1]) != (theirs[0], theirs[-1]):
        return False
    middles = zip(ours[1:-1], theirs[1:-1], strict=False)
    return all(a == b or a == b[0] or a[0] == b for a, b in middles)


def _parse(name: str) -> _Name:
    family, _, given = name.partition(",")
    words = _words(given) + _words(family)
    return _Name([w for w in words if w not in _TITLES | _GENERATIONS], _GENERATIONS.intersection(words))


def _words(text: str) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", "".join(letters)))
