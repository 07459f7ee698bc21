"""A person's credit score, and what a notice must say of it and of its bureau."""

import re
from collections.abc import Iterator

from glassbox.domain.fields import squeezed
from glassbox.domain.readings import Reading
from glassbox.readers.mismo.tradelines import quoted
from glassbox.readers.mismo.tree import Node
from glassbox.readers.mismo.values import reading

# Lists stand in a Reading as one text.
SEPARATOR = "; "

_BUREAU = "CreditRepositorySourceType"
_ADDRESS = ("_StreetAddress", "_StreetAddress2", "_City", "_State", "_PostalCode")
_ENDS = (re.compile("minimum|min$|rangelow"), re.compile("maximum|max$|rangehigh"))
_SAID_RANGE = re.compile(r"range\D{0,20}(\d{3})\D{1,20}(\d{3})\b", re.IGNORECASE)
# Some vendors put the narrow band of a percentile where others put the model's range.
_NARROWEST_RANGE = 300


def representative(scores: list[Node]) -> Node | None:
    """Take the middle of three bureaus' scores, or the lower of two. A bureau's first score is its own."""
    by_bureau: dict[object, Node] = {}
    for score in filter(_value, scores):
        by_bureau.setdefault(score.text(f"@{_BUREAU}") or score, score)
    ranked = sorted(by_bureau.values(), key=_value)
    return ranked[(len(ranked) - 1) // 2] if ranked else None


def score_facts(score: Node, top: Node) -> Iterator[tuple[str, Reading]]:
    yield "score", reading(_value(score), quoted(score, _BUREAU, "_ModelNameType", "_Value"))
    if day := score.day("@_Date"):
        yield "score_date", reading(day, quoted(score, "_Date"))
    for low, high, quote in _ranges(score, top):
        if 150 <= low <= _value(score) <= high <= 990 and high - low >= _NARROWEST_RANGE:
            yield "score_range", reading(f"{low}{SEPARATOR}{high}", quote)
            break
    factors = [
        (f.text("@_Text") or f.text("_Text"), quoted(f, "_Code", "_Text")) for f in score.all("_FACTOR")
    ]
    # 15 USC 1681g(f)(9): the number of inquiries is given too, if it was a factor.
    if score.flag("@_FACTAInquiriesIndicator") and not any("nquir" in (t or "").lower() for t, _ in factors):
        factors.append(("Number of recent inquiries", quoted(score, "_FACTAInquiriesIndicator")))
    if all(text for text, _ in factors):
        texts = SEPARATOR.join((text or "").replace(";", ",")[:200] for text, _ in factors[:20])
        yield "key_factors", reading(texts, " ".join(quote for _, quote in factors[:20]) or score.name)


def bureau_facts(source: Node, files: list[Node], response: Node) -> Iterator[tuple[str, Reading]]:
    """Name the bureau behind a score or a file. If it has no address, name the report's seller."""
    name = source.text(f"@{_BUREAU}")
    owners = [o for file in files if file.text(f"@{_BUREAU}") == name for o in file.all("_OWNING_BUREAU")]
    referrals = response.all("CREDIT_CONSUMER_REFERRAL")
    own = [r for r in referrals if name and squeezed(name) in squeezed(r.text("@_Name") or "")] + owners
    contacts = [n for n in own + response.all("CREDIT_BUREAU") if n.text("@_StreetAddress")]
    contact = contacts[0] if contacts else response.one("CREDIT_BUREAU")
    if name and (contact in own or not contacts):
        yield "bureau", reading(name[:200], quoted(source, _BUREAU))
    elif seller := contact.text("@_Name"):
        yield "bureau", reading(seller[:200], quoted(contact, "_Name"))
    if contacts:
        street, more, city, state, zip_code = (contact.text(f"@{part}") for part in _ADDRESS)
        lines = [street, more, city, " ".join(filter(None, [state, zip_code]))]
        yield "bureau_address", reading(", ".join(filter(None, lines))[:200], quoted(contact, *_ADDRESS))
        phones = [point for point in contact.all("CONTACT_POINT") if point.text("@_Type") == "Phone"]
        if phones and (number := phones[0].text("@_Value")):
            yield "bureau_phone", reading(number[:40], quoted(phones[0], "_Type", "_Value"))


def _value(score: Node) -> int:
    """Return 0 where there is no score: bureaus put their reason, such as 4 or 9002, in its place."""
    given = re.fullmatch(r"\+?0{0,3}(\d{3})", score.text("@_Value") or "", re.ASCII)
    return int(given[1]) if given and 150 <= int(given[1]) <= 990 and not excluded(score) else 0


def excluded(score: Node) -> str | None:
    return score.text("@_ExclusionReasonType")


def _ranges(score: Node, top: Node) -> Iterator[tuple[int, int, str]]:
    """MISMO 2 has no place for the range, so vendors use an attribute, a KEY or a comment."""
    model = score.text("@_ModelNameTypeOtherDescription") or score.text("@_ModelNameType")
    keys = {key.attributes.get("_Name", ""): key.attributes.get("_Value", "") for key in top.all("KEY")}
    for pairs in (score.attributes, {name: keys[name] for name in keys if name.startswith(f"{model}_")}):
        ends = [next((name for name in pairs if end.search(squeezed(name))), "") for end in _ENDS]
        if all(re.fullmatch(r"\d{3}", pairs.get(name, ""), re.ASCII) for name in ends):
            yield int(pairs[ends[0]]), int(pairs[ends[1]]), " ".join(f'{n}="{pairs[n]}"' for n in ends)
    for comment in score.all("CREDIT_COMMENT/_Text"):
        if said := _SAID_RANGE.search(comment.text() or ""):
            yield int(said[1]), int(said[2]), said[0]
