"""How far orders can be played with no dice, so that the next one is judged where it will stand."""

from collections.abc import Iterable

from nlgm.games.cent_ans.events import Event, RefusedError
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import engine
from nlgm.games.cent_ans.rules.checks import Speaker, check
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import enemy
from nlgm.games.dice import DiceNeededError
from nlgm.models import Order

MAX_ORDERS = 100


class BeforeTheDice(Campaign):
    """The last position known before a roll. Orders read against it are judged when the step is resolved."""


class Rehearsal:
    """A game played on without dice. As a player sees it, the rival has left no secret order."""

    def __init__(self, war: Campaign, seen_by: str | None = None) -> None:
        self._table = Table(war, None)
        if seen_by in war.players and seen_by != war.mj_name:
            self._table.realm(enemy(war.players[seen_by]), plans=(), standing=())
        self.refusal: Event | None = None
        """Why the last order was not played."""
        self.told: list[str] = []
        """The types of the last order's events."""
        if self.sure:
            try:
                engine.go_on(self._table)
            except DiceNeededError:
                self._lose_sight()

    @property
    def war(self) -> Campaign:
        return self._table.war

    @property
    def sure(self) -> bool:
        return not isinstance(self.war, BeforeTheDice)

    def play(self, author: str, orders: Iterable[Order]) -> "Rehearsal":
        speaker = Speaker.of(self.war, author)
        for order in orders:
            self.refusal = None
            self._table.events.clear()
            try:
                engine.play(self._table, speaker, order) if self.sure else check(self.war, speaker, order)
            except RefusedError as error:
                self.refusal = error.cause
            except DiceNeededError:
                self._lose_sight()
            for event in self._table.events:
                if event.type == "refused" and event.facts["order"] == order:
                    self.refusal = event.facts["cause"]
            self.told = [event.type for event in self._table.events]
        return self

    def _lose_sight(self) -> None:
        self._table.war = BeforeTheDice.model_construct(**dict(self.war))
