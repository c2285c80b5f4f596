"""The team tournament, as the referee sees it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from nlgm.errors import InputError
from nlgm.french import name_key, quoted
from nlgm.games.base import Audience, Game, Outcome, RulingNeededError, Setup, Step
from nlgm.games.dice import Dice
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.consistency import checked
from nlgm.games.tournoi.events import Event
from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.rules import entries, legality
from nlgm.games.tournoi.rules.engine import play_step
from nlgm.games.tournoi.rules.sheet import Sheet
from nlgm.games.tournoi.telling import narration, prompts, views
from nlgm.games.tournoi.telling.canonical import canonical
from nlgm.games.tournoi.telling.narration import Played
from nlgm.games.tournoi.telling.remarks import notes
from nlgm.models import Json
from nlgm.posts import Post
from nlgm.report.document import Document, Paragraph, Table
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Note, Reading, Refusal


class Tournoi(Game[Tournament, o.AnyOrder, Event]):
    key = "tournoi"
    title = "Tournoi Warhammer Battle par équipes"
    pitch = "Des équipes de quatre jouent sur de vraies tables, en rondes suisses ; l'arbitre apparie et classe."
    seat_word = "équipe"
    options_model = Options
    position_model = Tournament
    order_adapter = o.ORDERS

    def load(self, data: Json) -> Tournament:
        return checked(super().load(data))

    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        return ()

    def names(self, position: Tournament) -> Mapping[str, Mapping[str, str]]:
        teams = (*position.teams, *(player.team for player in position.players.values()))
        return {"teams": {team: team for team in teams if team}}

    def opening(self, setup: Setup) -> Tournament:
        players = {name: {"team": team.strip()} for name, team in setup.players.items()}
        return self.load({"game": self.key, "mj": setup.mj, "players": players, "options": setup.options})

    def seat(self, position: Tournament, player: str) -> str:
        entry = position.players[player]
        return f"{entry.team} ({entry.army})" if entry.army else entry.team or "équipe à inscrire"

    def view(self, position: Tournament, audience: Audience) -> Json:
        return self.dump(views.visible(position, audience))

    def step(self, position: Tournament) -> Step:
        return prompts.step(position)

    def rename(self, position: Tournament, old: str, new: str) -> Tournament:
        if any(name != old and name_key(name) == name_key(new) for name in position.players):
            raise InputError(f"Un joueur s'appelle déjà {quoted(new)}.")
        return self.load(entries.renamed(position, old, new))

    def eliminate(self, position: Tournament, player: str) -> Tournament:
        sheet = Sheet(position, Dice(""))
        entries.eliminate(sheet, player)
        return sheet.position

    def read(self, position: Tournament, post: Post, context: Context) -> Iterator[Finding]:
        from nlgm.games.tournoi.reading.reader import read

        return read(self, position, post, context)

    def canonical(self, position: Tournament, order: o.AnyOrder) -> str:
        return canonical(position, order)

    def admit(
        self, position: Tournament, author: str, earlier: Sequence[o.AnyOrder], order: o.AnyOrder
    ) -> Refusal | None:
        return legality.admit(position, author, earlier, order)

    def slot(self, order: o.AnyOrder) -> Hashable | None:
        return o.slot(order)

    def notes(
        self, position: Tournament, author: str, orders: Sequence[o.AnyOrder], order: o.AnyOrder
    ) -> Sequence[Note]:
        return tuple(notes(position, author, orders, order))

    def is_roll(self, order: o.AnyOrder) -> bool:
        return isinstance(order, o.ObjectiveRoll | o.EndRoll) and order.die is None

    def needs_confirming(self, order: o.AnyOrder) -> bool:
        return isinstance(order, o.Withdraw | o.Forfeit)

    def resolve(self, position: Tournament, orders: Sequence[Accepted], dice: Dice, *, force: bool = False) -> Played:
        sheet = play_step(position, [(g.author, g.order) for g in orders if isinstance(g.order, o.AnyOrder)], dice)
        if sheet.dilemmas and not force:
            raise RulingNeededError([narration.question(sheet.position, dilemma) for dilemma in sheet.dilemmas])
        return Outcome(position, sheet.position, sheet.events)

    def results(self, outcome: Played, audience: Audience) -> list[Json]:
        return narration.results(outcome, audience)

    def summary(self, outcome: Played, reading: Reading) -> Document:
        return narration.summary(outcome, reading)

    def report(self, outcome: Played, reading: Reading, player: str) -> Document | None:
        return narration.private_report(outcome, player)

    def status(self, position: Tournament, audience: Audience) -> Document:
        lead = views.winners_text(position) if position.closed else prompts.waiting_line(position)
        return Document(prompts.title(position), [Paragraph(lead), *views.status_blocks(position, audience)])

    def standings(self, position: Tournament) -> Table:
        return views.standings_table(position)


GAME = Tournoi()
