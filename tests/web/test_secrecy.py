"""Changing one player's secret orders changes no byte that a rival, the feed or the public receives."""

import pytest

from nlgm.referee.stored import orders
from nlgm.referee.stored.state import Secrets
from tests.stored import POSITION, START, Table
from tests.support import position_data
from tests.web.roles import ROUTES, bearing, call, tokens, visit

PAGES = ("", "/tours/1", "/joueur", "/joueur/tours", "/joueur/tours/1", "/mj", "/mj/apercu", "/position")
READS = ("GET ", "GET /log", "GET /map.{kind}", "GET /orders", "GET /orders/map.{kind}", "GET /standings.csv")
PAST = ("GET /turns", "GET /turns/{number}/map.{kind}")


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr(Secrets, "drawn", classmethod(lambda cls: cls(public="a", hidden="b")))


def received(table, answers):
    return repr([(a.status_code, a.headers.multi_items(), a.content) for a in answers]).replace(table.keys.id, "")


def pages(web, table, token, turn, draft):
    yield from (visit(web, table, token, page) for page in PAGES)
    yield visit(web, table, token, "/joueur/lecture", {"text": draft, "turn": turn})


def seen_on_every_route(web, time, secret):
    time.time = START
    table, answers = Table(position=POSITION), []
    if secret:
        orders.submit(table["Ana"], secret)
        table.post(("8", "Ana", secret), ("2", "Ana", "bla"), by=table["Ana"])
    time.time = START.replace(hour=13)
    for turn in (1, 2):
        for token in map(tokens(table).get, ("rival", "feed", "stranger")):
            answers += [call(web, table, route, token) for route in ROUTES if "session" not in route]
            answers += pages(web, table, token, turn, "Je pille Ana")
        table.resolve(force=True)
    return received(table, answers)


def test_on_every_route_and_page_before_and_after_the_turn(web, time):
    assert seen_on_every_route(web, time, "J'épargne 7 et 50. Je pille Zed") == seen_on_every_route(web, time, None)


def seen_in_game(web, time, position, player, rival, draft, secret, resolved):
    time.time = START
    table = Table(position=position)
    if secret:
        assert orders.submit(table[player], secret).orders.reading.orders
    time.time = START.replace(hour=13)
    if resolved:
        table.resolve()
    answers, own = [], table.keys.players[rival]
    for token in (own, None):
        answers += [call(web, table, route, token) for route in (*READS, *PAST)]
    answers += pages(web, table, own, 1 + resolved, draft)
    answers.append(web.get(f"/api/v1/games/{table.keys.id}/turns/1/record", headers=bearing(own)))
    assert answers[-2].is_success
    return received(table, answers)


def at_the_cards():
    position = position_data("anneau-defense")
    return position | {"battle": position["battle"] | {"stage": "cards"}}


CARDS = ("Je joue la carte « Grond »", "Je joue la carte « Terreur »")
GAMES = {
    "rr": (position_data("rr-1452"), "Aldric", "Dame Ysabeau", "Poitiers va à Guéret"),
    "monarque": (position_data("monarque-j6"), "Isaure", "DarkMordred", "Je recrute 100 troupes"),
    "tournoi": (position_data("tournoi-armees"), "Léa", "Bastien", "Je propose Inès et Karim."),
    "anneau": (at_the_cards(), "Grishnakh", "Éowyn77", "Pas de carte. Je continue."),
}


@pytest.mark.parametrize(
    ("game", "secrets", "resolved"),
    [
        ("rr", ("Guéret attaque Poitiers et Limoges le soutient", None), False),
        ("monarque", ("Je recrute 100 troupes", "Je lève un impôt exceptionnel"), True),
        ("tournoi", ("Je propose Max et Tom.", "Je propose Tom et Zoé."), True),
        ("anneau", (CARDS[0], None), False),
        ("anneau", CARDS, True),
    ],
)
def test_in_the_real_games_for_as_long_as_the_rules_keep_the_secret(web, time, game, secrets, resolved):
    one, other = (seen_in_game(web, time, *GAMES[game], secret, resolved) for secret in secrets)
    assert one == other
