"""Seeded games of random orders, legal or forced: the books balance, and every position can be shown."""

import random
from collections import Counter

import pytest

from nlgm.games.base import MJ, PUBLIC, Audience, Setup
from nlgm.games.dice import Dice
from nlgm.games.monarque.events import Change
from nlgm.games.monarque.game import GAME
from nlgm.games.monarque.options import Options
from nlgm.games.monarque.telling.phrases import CAUSES
from tests.games.monarque import campaign
from tests.games.monarque.examples import PLAYER_ORDERS, RULINGS
from tests.games.monarque.support import move, order, step

PLAYERS = [campaign.A, campaign.G, campaign.Y, campaign.R, "Erwan", "Sibylle"]
TRANSFERS = ("move", "reinforce", "give", "exchange", "ransom", "settlement", "resurrect", "bequest")


def start(rng):
    """Armies of every side crowded around the centre, under random house rules."""
    options = {name: rng.random() < 0.5 for name, field in Options.model_fields.items() if field.annotation is bool}
    data = GAME.dump(GAME.opening(Setup(dict.fromkeys(PLAYERS, ""), options=options, mj=campaign.MJ)))
    scenario = campaign.opening().scenario
    for player, front in zip(data["players"].values(), ("12", "26", "13", "25", "18", "20"), strict=True):
        player |= {"gold": 5000, "resources": rng.choice([0, 5000]), "spells": [*scenario.spells]}
        player |= {"items": rng.sample([*scenario.items], 4), "knights": dict.fromkeys(player["knights"], front)}
        player["territories"].append(front)
        player["armies"] = {front: rng.randrange(50, 600), player["citadel"]: rng.randrange(100)}
    return GAME.load(data)


def improvise(rng, position, author):
    """An example order with its names drawn anew, mostly among those that could suit."""
    realm = position.players.get(author) or position.players[rng.choice(PLAYERS)]
    here = rng.choice([*realm.armies, *realm.knights.values()] or [realm.citadel])
    near = rng.choice(position.scenario.territories[here].borders)
    fronts = [battle.at for battle in position.battles] or [near]
    if author in PLAYERS and rng.random() < 0.3:
        knight = next((name for name, at in realm.knights.items() if at == here), None)
        return move(here, near, rng.choice([realm.armies.get(here, 0), 30]), knight=knight, betray=rng.random() < 0.1)
    pools = {
        "player": PLAYERS,
        "payer": PLAYERS,
        "from": [here],
        "to": [near, *fronts, "19"],
        "at": [here, *fronts, *realm.territories[-1:]],
        "territory": realm.territories or ["1"],
        "target": [*fronts, rng.choice(PLAYERS)],
        "spell": [*position.scenario.spells],
        "item": [*realm.items, *realm.engines, "Bélier"],
        "knight": [*realm.knights, *realm.fallen, *(held.knight for held in position.captives), "Aubin"],
        "company": [*position.scenario.companies],
    }
    data = rng.choice(PLAYER_ORDERS if author in PLAYERS else RULINGS).to_json()
    if data["type"] in ("resign", "tournament") and rng.random() < 0.8:
        return order("tax")
    return GAME.load_order(data | {key: rng.choice(pools[key]) for key in data if key in pools})


def holdings(position):
    held = Counter()
    for name, player in position.players.items():
        held.update({(name, "gold"): player.gold, (name, "resources"): player.resources})
        held.update({(name, at): troops for at, troops in player.armies.items()})
    return held


@pytest.mark.parametrize("seed", range(8))
def test_gold_resources_and_troops_change_only_by_an_event_that_says_why(seed):
    rng = random.Random(seed)
    position = start(rng)
    for number in range(12):
        if position.over:
            break
        authors = [*PLAYERS * 6, campaign.MJ, campaign.MJ]
        entries = [(author, improvise(rng, position, author)) for author in rng.sample(authors, len(authors))]
        entries = [(a, one) for a, one in entries if GAME.admit(position, a, [], one) is None or rng.random() < 0.2]
        before = GAME.dump(position)
        played = step(position, *entries, dice=Dice(f"{seed}|{number}"), force=True, check=False)
        assert GAME.dump(position) == before

        books, transfers = holdings(position), Counter()
        for change in (event for event in played.events if isinstance(event, Change)):
            assert change.reason in (*CAUSES, "power")
            name = change.player
            books.update({(name, "gold"): change.gold, (name, "resources"): change.resources})
            books.update({(name, change.at): change.troops})
            if change.reason in TRANSFERS:
                transfers.update(gold=change.gold, resources=change.resources, troops=change.troops)
        position = played.after
        assert books == holdings(position)
        assert not any(transfers.values())

        assert all(result["message"] for result in played.results())
        assert GAME.step(position).title
        for audience in (MJ, PUBLIC, Audience(rng.choice(PLAYERS))):
            assert GAME.status(position, audience).blocks
            assert GAME.view(position, audience)["day"] == position.day
            assert GAME.outcome_scene(played.steps[0].outcome, audience).sides
