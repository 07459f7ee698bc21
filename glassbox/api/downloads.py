"""Answers that are not JSON: files that a browser must save, and pages that can run nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import quote

from starlette.responses import Response, StreamingResponse

from glassbox.domain.errors import Problem
from glassbox.ledger.chain import Json
from glassbox.ledger.errors import Unavailable
from glassbox.ledger.spreadsheet import csv_lines

# A page's text is escaped. Were that ever to fail, this leaves it no script, request, form or origin.
_SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_CHUNK = 1_000_000


def content(*media_types: str) -> Json:
    """Describe such a body for the OpenAPI document."""
    text, binary = {"type": "string"}, {"type": "string", "format": "binary"}
    return {
        "content": {each: {"schema": text if each.startswith("text/") else binary} for each in media_types}
    }


UPLOAD = {"requestBody": {"required": True, **content("application/octet-stream")}}


def inert_page(html: str | bytes, headers: Mapping[str, str] | None = None) -> Response:
    return Response(html, 200, {**(headers or {}), "Content-Security-Policy": _SANDBOX}, "text/html")


def attachment(name: str) -> dict[str, str]:
    """RFC 6266: the exact name, percent-encoded, after a plain one for clients that cannot read that."""
    plain = re.sub(r"[^\w.-]|^\.", "_", name, flags=re.ASCII)
    return {
        "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
    }


def spreadsheet(name: str, columns: Sequence[str], rows: Iterable[Json]) -> Response:
    """Write it whole first, so that a fault gets its status and a slow reader holds no connection."""
    spool = SpooledTemporaryFile(_CHUNK)  # noqa: SIM115 (it outlives this call)
    try:
        for line in csv_lines(columns, rows):
            spool.write(line.encode())
    except OSError:
        raise Unavailable(Problem("", "the server has no room to write this file")) from None
    headers = attachment(name) | {"Content-Length": str(spool.tell())}
    return StreamingResponse(_chunks(spool), headers=headers, media_type="text/csv")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk
