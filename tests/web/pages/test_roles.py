"""Every page of a game, as MJ, player, rival, feed and stranger."""

import pkgutil
from importlib import import_module

import pytest

from nlgm.web import pages
from tests.web.roles import tokens, visit

GAME = "/parties/{game_id}"
MODULES = [import_module(found.name) for found in pkgutil.walk_packages(pages.__path__, f"{pages.__name__}.")]
ROUTES = {
    (min(route.methods), route.path.removeprefix(GAME))
    for module in MODULES
    for route in getattr(getattr(module, "router", None), "routes", ())
    if route.path.startswith(GAME)
}
DRAFT = {"text": "Je pille Zed", "turn": 2}
BODIES = {"/joueur/lecture": DRAFT, "/joueur/correction": DRAFT | {"line": "x", "offer": 0}}


def allowed(path):
    if path in ("", "/tours/{number}", "/liens"):
        return {"mj", "player", "rival", "feed", "stranger"}
    return {"player", "rival"} if path.startswith("/joueur") else {"mj"}


def test_the_pages_are_found():
    assert {("GET", ""), ("GET", "/joueur"), ("GET", "/mj"), ("GET", "/position")} <= ROUTES


@pytest.mark.parametrize(("method", "path"), sorted(ROUTES))
def test_a_page_opens_to_its_own_people_only_and_stores_nothing(web, table, method, path):
    table.post(("1", "Ana", "J'épargne 7"))
    table.resolve()
    table.post(("2", "Ana", "J'épargne 7"))
    before = table.mj.read().ledger.length
    for who, token in tokens(table).items():
        body = BODIES.get(path, {"position": {}}) if method == "POST" else None
        answer = visit(web, table, token, path.format(number=1), body)
        if who in allowed(path):
            assert answer.status_code in ((200, 409, 422) if body else (200,)), who
        else:
            assert answer.status_code == (401 if who == "stranger" else 403), who
        assert who in ("mj", "player") or "épargne 7" not in answer.text
        assert answer.headers["cache-control"] == "no-store"
    assert table.mj.read().ledger.length == before
