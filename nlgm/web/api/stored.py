"""All the routes of stored games, with the protection that they need."""

from fastapi import FastAPI

from nlgm.web.api import desk, games, halle, posts, turns
from nlgm.web.security import Security, check_settings


def add_stored_games(app: FastAPI) -> None:
    check_settings()
    app.add_middleware(Security)
    for module in (games, halle, posts, desk, turns):
        app.include_router(module.router)
