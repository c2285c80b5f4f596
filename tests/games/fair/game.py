"""The smallest whole game, and the example of docs/architecture.md: merchants buy wares for three days."""

from pydantic import TypeAdapter

from nlgm.french import count, quoted, à
from nlgm.games.base import PUBLIC, Awaited, Game, Outcome, Step
from nlgm.report.document import Bullets, Document, Table
from nlgm.resolver.verdicts import Refusal
from tests.games.fair.model import TOWNS, Buy, Market, Options

_DAYS = 3
_EXAMPLE = "J'achète 2 tonneaux à Troyes."


def _wares(order):
    return f"{count(order.amount, *{'vin': ('tonneau', 'tonneaux'), 'drap': ('drap',)}[order.ware])} {à(order.town)}"


class Fair(Game[Market, Buy, tuple[str, Buy]]):
    key = "fair"
    title = "Les Foires de Champagne"
    pitch = "Des marchands ont trois jours pour vider leur bourse."
    seat_word = "métier"
    options_model = Options
    position_model = Market
    order_adapter = TypeAdapter(Buy)

    def seats(self, map=None):
        return ()

    def opening(self, setup):
        purses = dict.fromkeys(setup.players, 10)
        return self.load({"game": self.key, "mj": setup.mj, "players": purses, "options": setup.options})

    def seat(self, position, player):
        return "marchand"

    def view(self, position, audience):
        return self.dump(position)

    def step(self, position):
        over = position.day > _DAYS
        awaited = [
            Awaited(name, "Ses achats du jour.", (_EXAMPLE,)) for name, purse in position.players.items() if purse
        ]
        return Step(f"Jour {position.day}", () if over else tuple(awaited), over=over)

    def eliminate(self, position, player):
        return position.changed(players=position.players | {player: 0})

    def read(self, position, post, context):
        from tests.games.fair.reader import FairReader

        return FairReader(self, position, post, context).read()

    def canonical(self, position, order):
        return f"J'achète {_wares(order)}."

    def admit(self, position, author, earlier, order):
        if order.town not in TOWNS:
            return Refusal("no_fair", f"{quoted(order.town)} n'a pas de foire.")
        if sum(each.amount for each in (*earlier, order)) * position.options.price > position.players.get(author, 0):
            return Refusal("too_poor", "La bourse n'y suffit pas.")
        return None

    def resolve(self, position, orders, dice, *, force=False):
        purses, sales = dict(position.players), []
        for given in orders:
            if given.author in purses:
                purses[given.author] = max(0, purses[given.author] - given.order.amount * position.options.price)
                sales.append((given.author, given.order))
        return Outcome(position, position.changed(players=purses, day=position.day + 1), sales)

    def results(self, outcome, audience):
        return [{"type": "sale", "message": f"{buyer} achète {_wares(order)}."} for buyer, order in outcome.events]

    def summary(self, outcome, reading):
        sales = [result["message"] for result in self.results(outcome, PUBLIC)]
        return Document(self.step(outcome.before).title, [Bullets(sales or ["Rien n'a été vendu."])])

    def status(self, position, audience):
        return Document(self.step(position).title, [self.standings(position)])

    def standings(self, position):
        ranked = sorted(position.players, key=position.players.get)
        return Table(["Marchand", "Bourse"], [[name, str(position.players[name])] for name in ranked])


GAME = Fair()
