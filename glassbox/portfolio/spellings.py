"""Which spellings are one group, and which are none."""

import re
from unicodedata import normalize

_UNKNOWN = re.compile(
    r"na|n/a|nan|null|unknown|missing|exempt|[.?]?|declined?( to .*)?|prefer not .*|free form text only"
    r"|.*\bnot (available|applicable|provided|reported|given|stated)\b.*|.*not wish to provide.*"
)
_SEXES = {"m": "male", "man": "male", "f": "female", "woman": "female"}


def folded(text: str) -> str:
    """Make `Not_Hispanic` the same as `not hispanic`, and `1.0` as `1`."""
    words = re.sub(r"[\s_]+|(?<=[a-z])-(?=[a-z])", " ", normalize("NFKC", text).casefold())
    return re.sub(r"^(-?\d+)\.0+$", r"\1", words.strip())


def group_key(text: str) -> str:
    """Also make `F` the same as `Female`: a group split in two could hide its gap."""
    return _SEXES.get(word := folded(text), word)


def is_unknown(text: str) -> bool:
    return text == "-" or bool(_UNKNOWN.fullmatch(folded(text[:200])))
