"""Seeded random games: players mix the examples that the game offers with orders picked blindly."""

import random

import pytest

from nlgm.games.anneau import land, suggestions
from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.orders import TRACKS
from nlgm.games.anneau.rules.flow import pending
from nlgm.games.anneau.terms import CHARACTERS, FREE, NATIONS, SHADOW, TILES
from nlgm.games.base import PUBLIC, Setup
from nlgm.games.dice import Dice
from nlgm.resolver.verdicts import Reading
from tests.games.anneau.tables import JO, MAP, MJ, PL, order, war
from tests.support import given

DICE = ("Personnage", "Armée", "Mobilisation", "Évènement", "Œil", "Balrog", "Action gratuite")


def blind(position, rng):
    """A well-formed order, with no regard for the rules."""

    def region():
        return rng.choice([*land.known(position), "Bree"])

    who, side, nation = rng.choice(list(CHARACTERS)), rng.choice((FREE, SHADOW)), rng.choice(NATIONS)
    troops = [{rng.choice(("regular", "regular", "elite", "units", "leaders", "nazgul")): rng.randint(1, 2)}]
    orders = {
        "declare": {"region": region(), "via": [region()] * rng.randint(0, 1)},
        "separate": {"characters": [who], "to": region()},
        "move_characters": {"characters": [who], "to": region()},
        "move": {"origin": region(), "to": region(), "troops": troops},
        "attack": {"origin": region(), "target": region(), "troops": troops},
        "recruit": {"at": region(), "troops": troops},
        "summon": {"character": who, "at": region()},
        "ring": {"die": rng.choice(DICE), "to": rng.choice(DICE)},
        "keeper_ring": {"ring": rng.choice(("Vilya", "Nenya", "Narya"))},
        "balrog": {"active": rng.random() < 0.5},
        "card": {},
        "losses": {"removed": troops},
        "odds": {"of": rng.choice(("hunt", "battle")), "origin": region(), "target": region()},
        "region": {"region": region(), "nation": nation, "settlement": rng.choice(("Forteresse", "Cité", None))},
        "army": {"region": region(), "troops": [troops[0] | {"nation": nation}]},
        "adjust": {"track": rng.choice(list(TRACKS)), "amount": rng.randint(-1, 1), "side": side},
        "troops": {rng.choice(("origin", "to")): region(), "troops": troops},
        "nation": {"nation": nation, "war": True},
        "character": {"character": who, "at": rng.choice((None, region()))},
        "fellowship": {"revealed": rng.random() < 0.5},
        "tile": {"tile": rng.choice((None, *TILES))},
        "die": {"side": side, "face": rng.choice(DICE), "gained": rng.random() < 0.5},
        "control": {"region": region(), "side": side},
    }
    kind = rng.choice(list(orders))
    return order(kind, **orders[kind])


def new(**setup):
    return GAME.opening(Setup({PL: FREE, JO: SHADOW}, mj=MJ, **setup))


STARTS = {
    "no map": lambda: new(),
    "map": lambda: new(map=MAP, options={"preset": "officiel"}),
    "reported dice": lambda: new(map=MAP, options={"reported_dice": True}),
    "expansion": lambda: war(options={"lords": True, "combat_cards": True}, characters={"Elrond": "Fondcombe"}),
}


def playthrough(position, seed):
    """Each position on the way to a victory."""
    rng = random.Random(seed)
    for number in range(3_000):
        if position.winner:
            return
        due = pending(position)
        author = PL if due.side == FREE else JO
        examples = suggestions.legal(position, author, due)
        assert examples, f"nothing can be said at {due}"
        orders = given(author, rng.choice(examples[:1] + examples))
        for _ in range(3):
            speaker, stray = rng.choice((author, author, MJ)), blind(position, rng)
            assert GAME.canonical(position, stray)
            if GAME.admit(position, speaker, [], stray) is None and rng.random() < 0.3:
                orders = given(speaker, stray) + orders
        outcome = GAME.resolve(position, orders, Dice(f"{seed}|{number}"), force=True)
        assert GAME.summary(outcome, Reading()).blocks if number % 5 == 0 else GAME.results(outcome, PUBLIC) is not None
        position = GAME.load(GAME.dump(outcome.after))
        assert position == outcome.after
        yield position
    pytest.fail("the game never ends")


@pytest.mark.parametrize("start", STARTS)
def test_a_random_game_never_crashes_or_stalls(start):
    *_, last = playthrough(STARTS[start](), seed=1)
    assert GAME.step(last).over
    assert GAME.standings(last).rows[0][-1] == "victoire"
