"""Templates, and what they may call. Every value is escaped unless one of our writers made it."""

from datetime import datetime
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from nlgm import french
from nlgm.referee.stored import clock
from nlgm.referee.stored.stories import WHY_APART
from nlgm.report.document import Document, Table
from nlgm.report.scene import Scene
from nlgm.report.writers import as_html, as_text, split_bbcode
from nlgm.web.pages import marking
from nlgm.web.routing import JsonRoute


def page_router() -> APIRouter:
    """Its routes should be plain functions, which run off the event loop."""
    return APIRouter(include_in_schema=False, default_response_class=HTMLResponse, route_class=JsonRoute)


def render(request: Request, template: str, *, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_environment().get_template(template).render(request=request, **values), status)


def _html(content: Document | Table) -> Markup:
    document = content if isinstance(content, Document) else Document("", [content])
    scrolling = '<div class="scrolls" tabindex="0"><table>'
    return Markup(as_html(document).replace("<table>", scrolling).replace("</table>", "</table></div>"))


def _svg(scene: Scene, pickable: bool = False) -> Markup:
    from nlgm.report.picture import as_svg

    return Markup(as_svg(scene, pickable=pickable))


def _when(instant: datetime | str | None, zone: str | None = None) -> str:
    """An instant, or a post's date, which may be a bare day. Empty when there is none."""
    zone = zone or "Europe/Paris"
    moment = instant if isinstance(instant, datetime) else clock.written_at(instant, zone)
    if moment is None:
        return ""
    told = clock.in_french(moment, zone).partition(" (")[0]
    return told.partition(" à ")[0] if isinstance(instant, str) and len(instant) <= len("2008-03-03") else told


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("nlgm.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "html": _html,
        "text": as_text,
        "bbcode_parts": split_bbcode,
        "svg": _svg,
        "when": _when,
        "zone_name": clock.zone_name,
        "counted": french.count,
        "agree": french.agree,
        "listed": french.listed,
        "number": french.number,
        "de": french.de,
        "capitalised": french.capitalised,
    }
    environment.globals |= {
        "KINDS": marking.KINDS,
        "WHY_APART": WHY_APART,
        "spans_by_post": marking.spans_by_post,
        "stretches": marking.stretches,
    }
    return environment
