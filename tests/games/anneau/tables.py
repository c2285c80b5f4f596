"""Positions and shorthands that the tests of La Guerre de l'Anneau share."""

from nlgm.games.anneau import land
from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.rules.flow import pending
from nlgm.games.anneau.terms import FREE, SHADOW
from tests.support import LoadedDice, given, position_data

PL, JO, MJ = "Éowyn77", "Grishnakh", "Bilbon"
AT_WAR = {"steps": 0, "active": True}

# An invented strip of land, with the three regions that the rules name.
MAP = {
    "name": "Essai",
    "territories": {
        "Fondcombe": {"nation": "Elfes", "settlement": "Forteresse", "borders": ["Lande"]},
        "Lande": {"borders": ["Fondcombe", "Tour Noire", "Marais"]},
        "Tour Noire": {"nation": "Sauron", "settlement": "Forteresse", "borders": ["Lande", "Vallon"]},
        "Marais": {"borders": ["Lande", "Bosquet"]},
        "Bosquet": {"borders": ["Marais", "Vallon"]},
        "Vallon": {"borders": ["Tour Noire", "Bosquet", "Port", "Morannon"]},
        "Port": {
            "nation": "Gondor",
            "settlement": "Cité",
            "borders": ["Vallon", "Donjon"],
            "troops": [{"nation": "Gondor", "regular": 2}],
        },
        "Donjon": {
            "nation": "Gondor",
            "settlement": "Forteresse",
            "borders": ["Port", "Minas Morgul"],
            "troops": [{"nation": "Gondor", "regular": 3, "elite": 1, "leaders": 1}],
        },
        "Minas Morgul": {
            "nation": "Sauron",
            "settlement": "Forteresse",
            "borders": ["Donjon", "Morannon"],
            "troops": [{"nation": "Sauron", "regular": 6, "elite": 2, "nazgul": 1}],
        },
        "Morannon": {
            "nation": "Sauron",
            "settlement": "Forteresse",
            "borders": ["Minas Morgul", "Vallon"],
            "troops": [{"nation": "Sauron", "regular": 5, "nazgul": 1}],
        },
    },
}


def war(**changes):
    """The corpus's middle game, with no combat cards to ask for. Objects are merged, the rest replaced."""
    data = position_data("anneau-actions") | {"options": {"combat_cards": False}, "characters": {}}
    for key, value in changes.items():
        data[key] = data.get(key, {}) | value if isinstance(value, dict) else value
    return GAME.load(data)


def shadow(**changes):
    return war(to_act=SHADOW, **changes)


def mapped(**changes):
    data = {key: value for key, value in position_data("anneau-actions").items() if key not in ("regions", "armies")}
    return GAME.load(data | {"map": MAP, "characters": {}, "fellowship": {}} | changes)


def army(region, nation, regular=0, elite=0, **leaders):
    return {"region": region, "nation": nation, "regular": regular, "elite": elite, **leaders}


def order(kind, **fields):
    return GAME.load_order({"type": kind, **fields})


def resolve(position, *said, dice=(), force=False):
    """Play (author, order) pairs with loaded dice; every order must be accepted and every face used."""
    loaded = LoadedDice(*dice)
    outcome = GAME.resolve(position, [g for author, one in said for g in given(author, one)], loaded, force=force)
    assert [event.cause for event in outcome.events if event.type == "refused"] == []
    assert loaded.left == []
    assert all(result["message"] for result in GAME.results(outcome, None))
    assert GAME.load(GAME.dump(outcome.after)) == outcome.after
    return outcome


def after(position, *said, **keywords):
    return resolve(position, *said, **keywords).after


def refused(position, author, *orders):
    """The code that refuses the last of these orders."""
    refusal = GAME.admit(position, author, orders[:-1], orders[-1])
    return refusal and refusal.code


def figures(position, region, side=None):
    """(régulières, élites, leaders) in a region."""
    force = sum((land.force(position, region, one) for one in ([side] if side else [FREE, SHADOW])), land.force_of([]))
    return land.tally(force, "regular"), land.tally(force, "elite"), land.tally(force, "leaders", "nazgul")


def waiting(position):
    due = pending(position)
    return due.stage, due.side


def tile(position, code):
    """The face that draws this tile."""
    return position.tiles.index(code) + 1
