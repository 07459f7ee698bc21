"""Serving the compiled web page. INVARIANT: a request picks from a table, and never names a file."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

FOLDER = Path(__file__).parent / "page"

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
_HEADERS = {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer", "Vary": "Accept-Encoding"}
# The system's own table of types can be wrong, and with `nosniff` a browser would then run no script.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_NOT_BUILT = b"""<!doctype html>
<html lang="en"><meta charset="utf-8"><title>GlassBox</title>
<main><h1>GlassBox is running, without its web page</h1>
<p>It was installed from source on a machine with no Node.js, which builds the page.
The commands and <a href="/openapi.json">the API</a> work as they are.</p>
<p>To get the page, install GlassBox again from a wheel or source archive that holds it, or with
Node.js 20.19 or later on the PATH (in a clone, <code>make page</code>), and restart the server.</p>
</main></html>
"""


class _File(NamedTuple):
    content: bytes
    zipped: bytes
    media_type: str


def respond(request: Request) -> Response | None:
    """Answer with one of the page's files, or with the page itself for any view's own address."""
    path, files = request.scope["path"], _files(FOLDER)
    is_view = path == "/" or "text/html" in request.headers.get("accept", "")
    if request.method not in ("GET", "HEAD") or path.startswith("/v1/"):
        return None
    hashed = path.startswith("/assets/")
    if (file := files.get(path) or (files["/index.html"] if is_view and not hashed else None)) is None:
        return None
    headers = _HEADERS | ({"Cache-Control": "public, max-age=31536000, immutable"} if hashed else {})
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)


@cache
def _files(folder: Path) -> dict[str, _File]:
    built = {f"/{p.relative_to(folder).as_posix()}": p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    return {
        name: _File(
            content, gzip.compress(content), _TYPES.get(Path(name).suffix, "application/octet-stream")
        )
        for name, content in ({"/index.html": _NOT_BUILT} | built).items()
    }
