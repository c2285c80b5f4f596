"""The pages that come before a game's first turn: home, creation, links; and the form of a position."""

from fastapi import FastAPI

from nlgm.web.pages.home import creating, positions, welcome


def add_home(app: FastAPI) -> None:
    for router in (welcome.router, welcome.uploads, creating.router, creating.uploads, positions.router):
        app.include_router(router)
