"""A map as an HTTP response."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from starlette.requests import HTTPConnection
from starlette.responses import Response

from nlgm.models import Json
from nlgm.referee.stored.history import no_map
from nlgm.report.scene import Scene

PictureKind = Literal["svg", "png"]
PICTURE: dict[int | str, Json] = {200: {"content": {"image/svg+xml": {}, "image/png": {}}}}
"""For the OpenAPI document."""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; sandbox"


@dataclass(frozen=True, slots=True)
class _Drawn:
    """A scene that compares by the digest of its drawing."""

    digest: str
    scene: Scene = field(compare=False)


def picture(request: HTTPConnection, scene: Scene | None, kind: PictureKind, *, public: bool = False) -> Response:
    """A `public` map may be cached, but is checked each time: an undo changes what its address shows."""
    from nlgm.report.picture import as_svg

    if scene is None:
        raise no_map()
    svg = as_svg(scene)
    digest = hashlib.sha256(svg.encode()).hexdigest()[:32]
    headers = {"Content-Security-Policy": _POLICY}
    if public:
        headers |= {"Cache-Control": "no-cache", "ETag": f'"{digest}"'}
        if digest in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
    if kind == "svg":
        return Response(svg, media_type="image/svg+xml", headers=headers)
    return Response(_png(_Drawn(digest, scene)), media_type="image/png", headers=headers)


@lru_cache(maxsize=16)
def _png(drawn: _Drawn) -> bytes:
    from nlgm.report.picture import as_png

    return as_png(drawn.scene)
