"""All the pages."""

from fastapi import FastAPI

from nlgm.web.pages.assets import add_assets
from nlgm.web.pages.failures import show_failures


def add_pages(app: FastAPI) -> None:
    show_failures(app)
    add_assets(app)
