"""A letter as an answer, in the format that its caller wants."""

import re
from typing import Any

from starlette.responses import Response

from glassbox.api import downloads
from glassbox.api.routing import Call, reply
from glassbox.ledger.errors import Conflict
from glassbox.notices.formats import Format, render
from glassbox.notices.letter import Letter, NoticeError

# In the order that settles a tie.
_TYPES = {"pdf": "application/pdf", "html": "text/html", "txt": "text/plain", "json": "application/json"}

RESPONSES: dict[int, Any] = {200: downloads.content("application/pdf", "text/html", "text/plain"), 409: {}}


def respond(call: Call, letter: Letter, decision_id: str, form: str | None) -> Response:
    form = form or _preferred(",".join(call.headers.getlist("accept")))
    headers = {"Vary": "Accept"}
    if form == "json":
        return reply(letter.to_dict(), headers=headers)
    try:
        content = render(letter, Format(form))
    except NoticeError as error:
        raise Conflict(*error.problems) from None
    if form == "html":
        return downloads.inert_page(content, headers)
    headers |= downloads.attachment(f"notice-{decision_id}-{letter.applicant}.{form}")
    return Response(content, headers=headers, media_type=_TYPES[form])


def _preferred(accept: str) -> str:
    """RFC 9110, 12.5.1: the most specific range gives a type its weight. If none is wanted, it is a PDF."""
    weights = {}
    for wanted in accept.lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.\d{0,3})?)", wanted)
        weights[wanted.partition(";")[0].strip()] = float(weight[1]) if weight else 1.0

    def rank(form: str) -> tuple[float, bool]:
        exact = _TYPES[form]
        ranges = (exact, f"{exact.partition('/')[0]}/*", "*/*")
        weight = next((weights[each] for each in ranges if each in weights), 0.0)
        return weight, weight > 0 and exact in weights

    return max(_TYPES, key=rank)
