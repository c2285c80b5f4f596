"""Small positions, orders written briefly, and a whole day played in one call."""

from dataclasses import dataclass

from nlgm.games.base import Audience
from nlgm.games.monarque.game import GAME
from nlgm.games.monarque.orders.rulings import ORDERS
from nlgm.referee.adjudication import resolve_step
from nlgm.report.writers import as_text
from nlgm.resolver.verdicts import Accepted, Reading
from tests.support import LoadedDice

HOMES = {"A": "1", "B": "2", "C": "3", "D": "4"}


def order(type, **fields):
    return ORDERS.validate_python({"type": type, **fields})


def move(origin, to, troops, **fields):
    return order("move", origin=str(origin), to=str(to), troops=troops, **fields)


def arena(size=12, lands=None, **scenario):
    """Citadelles 1 to 4, then open ground. All territories touch, except the last, which touches only 5."""
    keys = [str(number) for number in range(1, size + 1)]
    territories = {key: {"borders": [other for other in keys[:-1] if other != key]} for key in keys[:-1]}
    territories[keys[-1]] = {"borders": ["5"]}
    territories["5"]["borders"].append(keys[-1])
    for key in HOMES.values():
        territories[key]["kind"] = "citadelle"
    for key, fields in (lands or {}).items():
        territories[str(key)] |= fields
    return {"territories": territories, **scenario}


def realm(map=None, options=None, extra=None, **players):
    """Four players with 1 000 PO and 1 000 ressources. `lands` are held besides the Citadelle."""
    seated = {}
    for name, home in HOMES.items():
        fields = dict(players.get(name, {}))
        lands = [home, *map_keys(fields.pop("lands", ()))]
        start = {"lord": f"Sire {name}", "citadel": home, "gold": 1000, "resources": 1000, "territories": lands}
        seated[name] = start | fields
    data = {"game": "monarque", "map": map or arena(), "mj": "MJ", "players": seated, "options": options or {}}
    return GAME.load(data | (extra or {}))


def map_keys(numbers):
    return [str(number) for number in numbers]


def accepted(position, *entries, check=True):
    """Orders from (author, order, order…) entries, each of them admitted first."""
    given = []
    for author, *orders in entries:
        for one in orders:
            earlier = [other.order for other in given if other.author == author]
            refused = GAME.admit(position, author, earlier, one) if check else None
            assert refused is None, f"J{position.day}, {author}, {one.to_json()}: {refused.message}"
            given.append(Accepted(None, author, (0, 0), one, GAME.canonical(position, one)))
    return given


def refusal(position, author, *orders):
    """What refuses the last order, once the others are admitted."""
    accepted(position, (author, *orders[:-1]))
    return GAME.admit(position, author, orders[:-1], orders[-1])


@dataclass
class Played:
    steps: list

    @property
    def after(self):
        return self.steps[-1].outcome.after

    @property
    def events(self):
        return [event for step in self.steps for event in step.outcome.events]

    def __getitem__(self, player):
        return self.after.players[player]

    def report(self, player):
        return "\n".join(as_text(step.reports[player]) for step in self.steps if player in step.reports)

    @property
    def summary(self):
        return "\n".join(as_text(step.summary) for step in self.steps)

    def results(self, audience=Audience(mj=True)):  # noqa: B008
        return [result for step in self.steps for result in GAME.results(step.outcome, audience)]

    @property
    def failures(self):
        return [result["reason"] for result in self.results() if result.get("success") is False]


def step(position, *entries, dice=None, force=False, check=True):
    reading = Reading(orders=accepted(position, *entries, check=check))
    resolution = resolve_step(GAME, position, reading, dice or LoadedDice(), force=force)
    after = resolution.outcome.after
    assert GAME.load(GAME.dump(after)) == after
    return Played([resolution])


def day(position, *entries, then=(), faces=(), force=False, check=True):
    """The day's orders, then its battles with the preparations in `then`."""
    dice = LoadedDice(*faces)
    played = step(position, *entries, dice=dice, force=force, check=check)
    if played.after.battles:
        played.steps += step(played.after, *then, dice=dice, force=force, check=check).steps
    assert not dice.left
    return played


def wait(position, days, **kwargs):
    for _ in range(days - 1):
        position = day(position).after
    return day(position, **kwargs)


def duel(attack, defence, *orders, A=None, B=None, then=(), faces=(), force=False, **setting):
    """A attacks 6, which B holds, from 5."""
    position = realm(
        A={"lands": [5], "armies": {"5": attack}} | (A or {}),
        B={"lands": [6], "armies": {"6": defence} if defence else {}} | (B or {}),
        **setting,
    )
    knight = next((name for name, at in position.players["A"].knights.items() if at == "5"), None)
    return day(position, ("A", move(5, 6, attack, knight=knight), *orders), then=then, faces=faces, force=force)
