"""The Hundred Years War variant, as the referee sees it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from nlgm.games.base import Audience, Game, Outcome, RulingNeededError, Setup, Step
from nlgm.games.cent_ans import foresight, suggestions
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.consistency import checked
from nlgm.games.cent_ans.events import Event, RefusedError
from nlgm.games.cent_ans.foresight import MAX_ORDERS
from nlgm.games.cent_ans.options import Options
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import engine, geography, rulings
from nlgm.games.cent_ans.rules.checks import Speaker
from nlgm.games.cent_ans.rules.reactions import subject
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.games.cent_ans.setup import SEAT_ALIASES, opening
from nlgm.games.cent_ans.telling import prompts, refusals, remarks, views
from nlgm.games.cent_ans.telling.canonical import canonical
from nlgm.games.cent_ans.terms import SIDES, enemy, lore
from nlgm.games.dice import Dice
from nlgm.games.sides import without_teammate
from nlgm.models import Json, Order
from nlgm.posts import Post
from nlgm.report import document
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Note, Reading, Refusal


class CentAns(Game[Campaign, Order, Event]):
    key = "cent-ans"
    title = views.TITLE
    pitch = (
        "France contre Angleterre : nlgm tient les règles optionnelles et les comptes, "
        "le MJ annonce les combats et les événements du jeu de base."
    )
    seat_word = "camp"
    options_model = Options
    position_model = Campaign
    order_adapter = o.ORDERS

    def load(self, data: Json) -> Campaign:
        return checked(super().load(data))

    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        return SIDES

    def seat_aliases(self, map: str | Json | None = None) -> Mapping[str, str]:
        return SEAT_ALIASES

    def names(self, position: Campaign) -> Mapping[str, Mapping[str, str]]:
        known = {
            "leaders": [*position.leaders, *lore().leaders],
            "forces": [*position.forces, *position.leaders],
            "provinces": geography.provinces(position),
        }
        return {kind: {name: name for name in names} for kind, names in known.items()}

    def opening(self, setup: Setup) -> Campaign:
        return opening(setup)

    def seat(self, position: Campaign, player: str) -> str:
        return position.players[player]

    def view(self, position: Campaign, audience: Audience) -> Json:
        return views.view(position, audience)

    def step(self, position: Campaign) -> Step:
        return prompts.step(position)

    def eliminate(self, position: Campaign, player: str) -> Campaign:
        """A side plays on as long as it has a player."""
        if others := without_teammate(position.players, player):
            return position.changed(players=others)
        table = Table(position, None)
        rulings.win(table, enemy(position.players[player]))
        return table.war

    def read(self, position: Campaign, post: Post, context: Context) -> Iterator[Finding]:
        from nlgm.games.cent_ans.reading.reader import read

        return read(self, position, post, context)

    def canonical(self, position: Campaign, order: Order) -> str:
        return canonical(position, order)

    def foresee(self, position: Campaign, orders: Sequence[Accepted]) -> Campaign:
        return foresight.after(position, ((given.author, given.order) for given in orders)).war

    def admit(self, position: Campaign, author: str, earlier: Sequence[Order], order: Order) -> Refusal | None:
        if len(earlier) >= MAX_ORDERS:
            return Refusal("too_many_orders", f"Une étape compte au plus {MAX_ORDERS} ordres par auteur.")
        sight = foresight.after_own(position, author, [*earlier, order])
        cause = sight.refusal
        return Refusal(cause.type, refusals.explain(sight.war, cause), cause.facts.get("instead")) if cause else None

    def slot(self, order: Order) -> Hashable | None:
        if isinstance(order, o.Escape):
            return order.type, order.leader
        if isinstance(order, o.Evade | o.Decline) and subject(order) == "evade" and not order.standing:
            return "evade"
        return order.type if isinstance(order, o.RoyalArmy | o.RollActivation) else None

    def notes(self, position: Campaign, author: str, orders: Sequence[Order], order: Order) -> Sequence[Note]:
        return remarks.notes(position, author, orders, order)

    def needs_confirming(self, order: Order) -> bool:
        return isinstance(order, o.Resign)

    def resolve(
        self, position: Campaign, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
    ) -> Outcome[Campaign, Event]:
        table = Table(position, dice)
        engine.go_on(table)
        for given in orders:
            speaker = Speaker.of(position, given.author)
            try:
                engine.play(table, speaker, given.order)
            except RefusedError as refusal:
                engine.tell_refusal(table, speaker.side, given.order, refusal.cause)
        now = due(table.war)
        if not table.events and not now.sides and not table.war.winner:
            if not force:
                raise RulingNeededError([prompts.ruling_question(table.war)])
            table.tell("default")
            engine.play(table, Speaker(None, is_mj=True), suggestions.for_the_mj(table.war, now.stage)[0])
        return Outcome(position, table.war, table.events)

    def results(self, outcome: Outcome[Campaign, Event], audience: Audience) -> list[Json]:
        return views.results(outcome, audience)

    def summary(self, outcome: Outcome[Campaign, Event], reading: Reading) -> document.Document:
        return views.summary(outcome, reading)

    def report(self, outcome: Outcome[Campaign, Event], reading: Reading, player: str) -> document.Document | None:
        return views.report(outcome, reading, player)

    def status(self, position: Campaign, audience: Audience) -> document.Document:
        return views.status(position, audience)

    def standings(self, position: Campaign) -> document.Table:
        return views.standings(position)


GAME = CentAns()
