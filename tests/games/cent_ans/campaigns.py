"""Small games to play on, in French."""

from nlgm.games.base import MJ as THE_MJ
from nlgm.games.cent_ans.game import GAME
from tests.support import LoadedDice, play, position_data, read

FR, EN, MJ = "Aliénor", "Godefroy", "Froissart"


def merged(data, changes):
    """Nested fields are changed in place of being replaced, and None removes one."""
    result = dict(data)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(data.get(key, {}), value) if isinstance(value, dict) else value
    return result


class War:
    """A position of corpus/positions, with changes, that moves on with each step."""

    def __init__(self, name, **changes):
        self.now = GAME.load(merged(position_data(f"cent-ans-{name}"), changes))

    def step(self, *posts, dice=(), force=False):
        """Every post must be played, and every die used."""
        loaded = LoadedDice(*dice)
        self.resolution = play(GAME, self.now, *posts, dice=loaded, force=force)
        assert not self.resolution.reading.rejected, self.resolution.reading.rejected[0].message
        assert not loaded.left
        self.now = GAME.load(GAME.dump(self.resolution.outcome.after))
        self.results = GAME.results(self.resolution.outcome, THE_MJ)
        return self

    def say(self, author, text, *dice):
        return self.step((author, text), dice=dice)

    def refusal(self, author, text):
        (rejection,) = read(GAME, self.now, (author, text)).rejected
        return rejection.code

    @property
    def told(self):
        return [result["type"] for result in self.results]

    def facts(self, kind):
        return next(event.facts for event in self.resolution.outcome.events if event.type == kind)

    @property
    def awaited(self):
        return [one.author for one in GAME.step(self.now).awaited]

    def __getitem__(self, force):
        return self.now.forces[force]
