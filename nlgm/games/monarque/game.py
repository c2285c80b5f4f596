"""Monarque behind the referee's protocol."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from nlgm.boards.loading import load_board
from nlgm.games.base import Audience, Game, Outcome, Setup, Step
from nlgm.games.dice import Dice
from nlgm.games.monarque import projection, roster
from nlgm.games.monarque.consistency import checked
from nlgm.games.monarque.events import Event
from nlgm.games.monarque.options import Options
from nlgm.games.monarque.orders import rulings
from nlgm.games.monarque.orders.rulings import AnyOrder
from nlgm.games.monarque.orders.slots import slot
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.rules import day
from nlgm.games.monarque.scenario import Scenario
from nlgm.games.monarque.telling import prompts, remarks, reports, scenes, status, views
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.models import Json
from nlgm.posts import Post
from nlgm.report.document import Document, Table
from nlgm.report.scene import Scene
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Note, Reading, Refusal

DayOutcome = Outcome[MonarquePosition, Event]


class Monarque(Game[MonarquePosition, AnyOrder, Event]):
    key = "monarque"
    title = "Monarque - Au Nom du Roi"
    pitch = "Des seigneurs lèvent des armées, intriguent et se disputent un royaume, journée après journée, en secret."
    seat_word = "seigneur"
    maps = (roster.DEFAULT_MAP, "marches")
    options_model = Options
    position_model = MonarquePosition
    order_adapter = rulings.ORDERS

    def load(self, data: Json) -> MonarquePosition:
        return checked(super().load(data))

    def dump(self, position: MonarquePosition) -> Json:
        return views.dump(position)

    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        return list(roster.lords(load_board(Scenario, map or roster.DEFAULT_MAP)))

    def seat_aliases(self, map: str | Json | None = None) -> Mapping[str, str]:
        return roster.first_names(load_board(Scenario, map or roster.DEFAULT_MAP))

    def names(self, position: MonarquePosition) -> Mapping[str, Mapping[str, str]]:
        return roster.offered_names(position)

    def opening(self, setup: Setup) -> MonarquePosition:
        return roster.opening(setup)

    def seat(self, position: MonarquePosition, player: str) -> str:
        return position.players[player].lord

    def view(self, position: MonarquePosition, audience: Audience) -> Json:
        return views.view(position, audience)

    def step(self, position: MonarquePosition) -> Step:
        return prompts.step(position)

    def rename(self, position: MonarquePosition, old: str, new: str) -> MonarquePosition:
        return roster.rename(position, old, new)

    def eliminate(self, position: MonarquePosition, player: str) -> MonarquePosition:
        return roster.eliminate(position, player)

    def read(self, position: MonarquePosition, post: Post, context: Context) -> Iterator[Finding]:
        from nlgm.games.monarque.reading.reader import read

        return read(self, position, post, context)

    def canonical(self, position: MonarquePosition, order: AnyOrder) -> str:
        return canonical(position.scenario, order)

    def admit(
        self, position: MonarquePosition, author: str, earlier: Sequence[AnyOrder], order: AnyOrder
    ) -> Refusal | None:
        return projection.admit(position, author, earlier, order)

    def slot(self, order: AnyOrder) -> Hashable | None:
        return slot(order)

    def notes(
        self, position: MonarquePosition, author: str, orders: Sequence[AnyOrder], order: AnyOrder
    ) -> Sequence[Note]:
        return remarks.notes(position, author, orders, order)

    def remarks(self, position: MonarquePosition, author: str, orders: Sequence[AnyOrder]) -> Sequence[Note]:
        return remarks.remarks(position, author, orders)

    def needs_confirming(self, order: AnyOrder) -> bool:
        return order.type == "resign" or (isinstance(order, rulings.Slay) and order.knight is None)

    def resolve(
        self, position: MonarquePosition, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
    ) -> DayOutcome:
        return day.resolve(position, orders, dice, force=force)

    def results(self, outcome: DayOutcome, audience: Audience) -> list[Json]:
        return reports.results(outcome, audience)

    def summary(self, outcome: DayOutcome, reading: Reading) -> Document:
        return reports.summary(outcome)

    def report(self, outcome: DayOutcome, reading: Reading, player: str) -> Document | None:
        return reports.report(outcome, reading, player)

    def status(self, position: MonarquePosition, audience: Audience) -> Document:
        return status.status(position, audience)

    def standings(self, position: MonarquePosition) -> Table:
        return status.standings(position)

    def scene(self, position: MonarquePosition, audience: Audience, orders: Sequence[Accepted] = ()) -> Scene:
        return scenes.orders_scene(position, audience, orders)

    def outcome_scene(self, outcome: DayOutcome, audience: Audience) -> Scene:
        return scenes.outcome_scene(outcome, audience)


GAME = Monarque()
