"""La Guerre de l'Anneau, as the referee sees it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from nlgm.games.anneau import foresight, land
from nlgm.games.anneau.consistency import checked
from nlgm.games.anneau.events import Event
from nlgm.games.anneau.options import Options
from nlgm.games.anneau.orders import ORDERS, Allocate, Resign
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules import engine, flow
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.setup import opening
from nlgm.games.anneau.telling import prompts, refusals, remarks, views
from nlgm.games.anneau.telling.canonical import canonical
from nlgm.games.anneau.terms import CHARACTERS, SIDES, enemy
from nlgm.games.base import Audience, Game, Outcome, RulingNeededError, Setup, Step
from nlgm.games.dice import Dice
from nlgm.games.sides import without_teammate
from nlgm.models import Json, Order
from nlgm.posts import Post
from nlgm.report import document
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Note, Reading, Refusal


class Anneau(Game[War, Order, Event]):
    key = "anneau"
    title = "La Guerre de l'Anneau"
    pitch = (
        "Les Peuples Libres mènent l'Anneau vers le Mordor pendant que l'Ombre les traque et assiège leurs forteresses."
    )
    seat_word = "camp"
    options_model = Options
    position_model = War
    order_adapter = ORDERS

    def load(self, data: Json) -> War:
        return checked(super().load(data))

    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        return SIDES

    def names(self, position: War) -> Mapping[str, Mapping[str, str]]:
        regions = {key: land.label(position, key) for key in land.known(position)}
        return {"regions": regions, "characters": {name: name for name in CHARACTERS}}

    def opening(self, setup: Setup) -> War:
        return opening(setup)

    def seat(self, position: War, player: str) -> str:
        return position.players[player]

    def view(self, position: War, audience: Audience) -> Json:
        shown = self.dump(position.changed(battle=None))
        return shown | ({"battle": views.battle_view(position.battle, position, audience)} if position.battle else {})

    def step(self, position: War) -> Step:
        return prompts.step(position)

    def eliminate(self, position: War, player: str) -> War:
        """A teammate plays on; a side's last player loses the game."""
        if others := without_teammate(position.players, player):
            return position.changed(players=others)
        table = Table(position, None)
        table.win(enemy(position.players[player]), "resigned")
        return table.war

    def read(self, position: War, post: Post, context: Context) -> Iterator[Finding]:
        from nlgm.games.anneau.reading.reader import read

        return read(self, position, post, context)

    def canonical(self, position: War, order: Order) -> str:
        return canonical(position, order)

    def foresee(self, position: War, orders: Sequence[Accepted]) -> War:
        """Where everyone's orders lead, as far as can be told without dice."""
        return foresight.after(position, ((given.author, given.order) for given in orders)).war

    def admit(self, position: War, author: str, earlier: Sequence[Order], order: Order) -> Refusal | None:
        breach: Event | None = Event("too_many_orders", total=foresight.MAX_ORDERS)
        if len(earlier) < foresight.MAX_ORDERS:
            breach = foresight.after_own(position, author, (*earlier, order)).refusal
        return Refusal(breach.type, refusals.explain(position, breach), breach.order) if breach else None

    def slot(self, order: Order) -> Hashable | None:
        return order.type if isinstance(order, Allocate) else None

    def notes(self, position: War, author: str, orders: Sequence[Order], order: Order) -> Sequence[Note]:
        return remarks.notes(position, author, orders, order)

    def remarks(self, position: War, author: str, orders: Sequence[Order]) -> Sequence[Note]:
        return remarks.remarks(position, author, orders)

    def needs_confirming(self, order: Order) -> bool:
        return isinstance(order, Resign)

    def resolve(
        self, position: War, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
    ) -> Outcome[War, Event]:
        table = Table(position, dice)
        flow.go_on(table)
        for given in orders:
            engine.try_play(table, engine.Speaker.of(position, given.author), given.order)
        engine.finish(table)
        while flow.pending(table.war).stage in ("ruling", "special_face"):
            if not force:
                raise RulingNeededError([prompts.ruling_question(table.war)])
            engine.waive(table)
            engine.finish(table)
        return Outcome(position, table.war, table.events)

    def results(self, outcome: Outcome[War, Event], audience: Audience) -> list[Json]:
        return views.results(outcome)

    def summary(self, outcome: Outcome[War, Event], reading: Reading) -> document.Document:
        return views.summary(outcome, reading)

    def status(self, position: War, audience: Audience) -> document.Document:
        return views.status(position)

    def standings(self, position: War) -> document.Table:
        return views.standings(position)


GAME = Anneau()
