"""A game small enough to test the referee and its interfaces apart from any real rules or grammar.

Each player says "va à PLACE". The sea is forbidden, "va quelque part" is doubtful, and the tower needs the MJ's
ruling ("porte ouverte" or "porte fermée").
"""

import re
from typing import Literal

from pydantic import TypeAdapter

from nlgm.games.base import Awaited, Game, Outcome, Position, RulingNeededError, Step
from nlgm.models import Model, Order
from nlgm.report.document import Bullets, Document, Paragraph, Table
from nlgm.resolver.findings import Doubt, Proposal
from nlgm.resolver.verdicts import Choice, Question, Refusal

POSITION = {"game": "toy", "mj": "Arbitre", "players": {"Aldric": "Limousin", "Mahaut": "Bourgogne"}}


class ToyPosition(Position):
    players: dict[str, str]
    day: int = 1
    map: str | dict | None = None


class Go(Order):
    type: Literal["go"] = "go"
    to: str


class Gate(Order):
    type: Literal["gate"] = "gate"
    open: bool


class Toy(Game):
    key, title, pitch, seat_word = "toy", "Jouet", "Un jeu minuscule.", "patrie"
    options_model, position_model, order_adapter = Model, ToyPosition, TypeAdapter(Go | Gate)

    def seats(self, map=None):
        return ["Limousin", "Bourgogne", "Berry"]

    def opening(self, setup):
        return ToyPosition(game="toy", mj=setup.mj, players=setup.players)

    def seat(self, position, player):
        return position.players[player]

    def view(self, position, audience):
        return self.dump(position)

    def step(self, position):
        return Step(f"Journée {position.day}", tuple(Awaited(p, "") for p in position.players), over=position.day > 9)

    def eliminate(self, position, player):
        return position

    def read(self, position, post, context):
        if context.trace is not None:
            context.trace.append(f"texte : {post.text}")
        for found in re.finditer(r"va à (\w+)|va quelque part|porte (ouverte|fermée)", post.text):
            if found[1]:
                yield Proposal(found.span(), Go(to=found[1]))
            elif found[2]:
                yield Proposal(found.span(), Gate(open=found[2] == "ouverte"))
            else:
                yield Doubt(found.span(), "where", "Où donc ?", [Go(to="Tours"), Go(to="Blois")], "go")

    def canonical(self, position, order):
        return f"va à {order.to}" if isinstance(order, Go) else f"porte {'ouverte' if order.open else 'fermée'}"

    def admit(self, position, author, earlier, order):
        assert all(isinstance(each, Go | Gate) for each in (*earlier, order))
        return Refusal("sea", "La mer est interdite.", Go(to="Tours")) if order == Go(to="Mer") else None

    def slot(self, order):
        return order.type

    def resolve(self, position, orders, dice, *, force=False):
        (weather,) = dice.roll("Météo", 1000)
        given = [each.order for each in orders]
        if Go(to="Tour") in given and not force and not any(isinstance(order, Gate) for order in given):
            choices = tuple(
                Choice(gate, self.canonical(position, gate)) for gate in (Gate(open=True), Gate(open=False))
            )
            question = Question(None, position.mj_name, (0, 0), "gate", f"Météo {weather} : et la porte ?", choices)
            raise RulingNeededError([question])
        events = [f"{each.author} {self.canonical(position, each.order)}" for each in orders]
        return Outcome(position, position.model_copy(update={"day": position.day + 1}), events)

    def results(self, outcome, audience):
        return [{"type": "event", "message": event} for event in outcome.events]

    def summary(self, outcome, reading):
        return Document(self.step(outcome.before).title, [Bullets(outcome.events or ["Rien."])])

    def report(self, outcome, reading, player):
        return Document("Rapport", [Paragraph(f"Secret de {player}")])

    def status(self, position, audience):
        return Document("État", [])

    def standings(self, position):
        return Table(["Joueur"], [[player] for player in position.players])


GAME = Toy()
