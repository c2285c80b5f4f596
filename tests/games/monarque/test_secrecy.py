"""Changing one player's secrets changes no byte of what anybody else is shown."""

import pytest

from nlgm.games.base import PUBLIC, Audience
from nlgm.games.dice import Dice
from nlgm.games.monarque.game import GAME
from tests.games.monarque.campaign import MJ, A, G, R, Y, opening
from tests.games.monarque.examples import PLAYER_ORDERS
from tests.games.monarque.support import accepted, move, order, step

OTHERS = (A, Y, R)
"""Two enemies of Bastien's, and his ally."""
SECRETS = [
    {"gold": 9000, "resources": 9},
    {"armies": {"32": 777}, "knights": {"Brunehilde": "36", "Viviane des Neiges": "32"}},
    {"spells": ["Foudre"], "items": ["Pavois runique"], "equipped": {"Pavois runique": "Brunehilde"}},
    {"pacts": [A], "pledges": [Y], "will": [{"player": A}], "unpaid": 1, "engines": ["Bélier"]},
    {"works": [{"building": "fortin", "site": ["32"], "ready": 9}], "quests": {"Le tombeau du roi": 9}},
]
SHARED_SECRETS = [
    {"levels": {"37": 3}, "effects": {"Mirage": {"moves": 3}}},
    {"companies": {"Loups Gris": {"at": "18", "troops": 20, "employer": G, "pay": 900, "until": 5}}},
]
SECRET_ORDERS = [
    [order("recruit", troops=200), order("tax"), order("sell_resources", resources=100)],
    [move(37, 32, 150, knight="Brunehilde", forced=True), order("skip_upkeep")],
    [order("buy_spell", spell="Fureur"), order("cast", spell="Fureur"), order("dub", at="37")],
    [order("spy_court", player=A), order("spy_field", target="1"), order("secret_alliance", player=A)],
    [order("fortify", at="37"), order("will", player=Y), order("public_alliance", player=A)],
    [order("call_banners", troops={"36": 400}), order("hire", company="Loups Gris")],
    [order("buy_item", item="Pavois runique"), order("equip", item="Pavois runique")],
]
BACKGROUND = [(A, move(1, 5, 100), order("recruit", troops=50)), (R, move(34, 35, 50))]


def shown(position):
    """All that the public and the other players get from a position."""
    pages = [GAME.standings(position), GAME.step(position).title]
    pages += [awaited for awaited in GAME.step(position).awaited if not awaited.secret or awaited.author != G]
    for audience in (PUBLIC, *map(Audience, OTHERS)):
        scene = GAME.scene(position, audience)
        drawn = (scene.title, scene.sides, scene.owners, scene.landmarks, scene.pieces, scene.arrows, scene.bridges)
        pages += [GAME.view(position, audience), GAME.status(position, audience), drawn]
    for one in PLAYER_ORDERS:
        pages += [GAME.admit(position, A, [], one), GAME.notes(position, A, [one], one)]
        pages += [GAME.remarks(position, A, [one]), GAME.admit(position, R, [], one)]
    return repr(pages)


def published(position, *entries):
    played = step(position, *entries, dice=Dice("secret"))
    (resolution,) = played.steps
    pages = [shown(played.after), played.summary, *map(played.report, OTHERS)]
    for audience in (PUBLIC, *map(Audience, OTHERS)):
        pending = GAME.scene(position, audience, accepted(position, *entries))
        pages += [played.results(audience), pending.arrows, GAME.outcome_scene(resolution.outcome, audience).arrows]
    return pages


@pytest.fixture(scope="module")
def baseline():
    return published(opening(), *BACKGROUND)


def altered(own=None, shared=None):
    data = GAME.dump(opening())
    return GAME.load(data | (shared or {}) | {"players": data["players"] | {G: data["players"][G] | (own or {})}})


@pytest.mark.parametrize("secret", SECRETS, ids=lambda secret: "-".join(secret))
def test_a_players_hidden_state_shows_nowhere(baseline, secret):
    assert published(altered(own=secret), *BACKGROUND) == baseline


@pytest.mark.parametrize("secret", SHARED_SECRETS, ids=lambda secret: "-".join(secret))
def test_levels_contracts_and_rulings_show_nowhere(baseline, secret):
    assert published(altered(shared=secret), *BACKGROUND) == baseline


@pytest.mark.parametrize("orders", SECRET_ORDERS, ids=lambda orders: orders[0].type)
def test_a_players_secret_orders_show_nowhere(baseline, orders):
    assert published(opening(), (G, *orders), *BACKGROUND) == baseline


def test_a_ruling_on_one_player_shows_to_nobody_else(baseline):
    assert published(opening(), (MJ, order("adjust", player=G, troops=-50, gold=70)), *BACKGROUND) == baseline


def test_the_size_of_an_army_that_wins_stays_hidden_through_both_steps():
    def attack(garrison):
        position = altered(own={"territories": ["37", "5"], "armies": {"5": garrison}, "resources": 900})
        charge = (A, move(1, 5, 100))
        return published(position, charge), published(step(position, charge).after)

    assert attack(400) == attack(900)


def test_a_player_sees_their_own_secrets():
    position = altered(own=SECRETS[2])
    assert GAME.view(position, Audience(G))["players"][G]["spells"] == ["Foudre"]
    assert "Foudre" not in repr(GAME.view(position, Audience(R)))


def test_an_inline_scenario_keeps_the_mjs_secrets():
    scenario = opening().scenario.model_dump(mode="json", exclude_defaults=True)
    public = repr(GAME.view(altered(shared={"map": scenario}), PUBLIC))
    assert not any(secret in public for secret in ("'special'", "Sceptre", "tombeau", "Galéran"))
