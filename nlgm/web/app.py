"""The web application: its routers, behind the guards."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi_swagger import patch_fastapi  # type: ignore[import-untyped]

from nlgm.web.api import stateless
from nlgm.web.api.stored import add_stored_games
from nlgm.web.errors import handle_errors
from nlgm.web.guards import Guards, request_rate
from nlgm.web.pages.site import add_pages


def create_app() -> FastAPI:
    app = FastAPI(
        title="nlgm",
        summary="A referee for French forum games.",
        version=version("nlgm"),
        docs_url=None,
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    handle_errors(app)
    app.add_middleware(Guards, rate=request_rate())
    app.add_api_route("/healthz", healthz, tags=["service"])
    patch_fastapi(app, redirect_from_root_to_docs=False, swagger_ui_parameters={"validatorUrl": None})
    app.include_router(stateless.router)
    add_stored_games(app)
    add_pages(app)
    return app


async def healthz() -> dict[str, str]:
    """Answers as long as the service is up."""
    return {"status": "ok"}
