"""The stylesheets, the scripts, and the fonts that the maps are lettered in."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FONTS = [("font_source_sans_pro", "files"), ("font_source_serif_pro", "files")]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".otf": "font/otf"}


class CachedFiles(StaticFiles):
    """Kept by the browser, which asks each time whether they have changed."""

    caching = "no-cache"

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = self.caching
        return response


class _Fonts(CachedFiles):
    caching = "max-age=2592000"


def add_assets(app: FastAPI) -> None:
    # Windows takes these types from its registry, where scripts are often plain text, which browsers refuse to run.
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static/fonts", _Fonts(packages=[*_FONTS]))
    app.mount("/static", CachedFiles(directory=Path(__file__).parent.parent / "static"))
