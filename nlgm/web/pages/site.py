"""All the pages."""

from fastapi import FastAPI

from nlgm.web.pages import halle, player
from nlgm.web.pages.assets import add_assets
from nlgm.web.pages.desk import routes as desk
from nlgm.web.pages.failures import show_failures
from nlgm.web.pages.guides import add_guides
from nlgm.web.pages.home import add_home


def add_pages(app: FastAPI) -> None:
    show_failures(app)
    add_assets(app)
    add_home(app)
    add_guides(app)
    app.include_router(halle.router)
    app.include_router(desk.router)
    app.include_router(player.router)
