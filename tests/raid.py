"""The smallest game that has all that the stored games must cope with: secrets, dice, doubts, rulings and an end.

"Je pille Bea" raids a rival, "j'épargne 3" saves in secret, "j'abandonne" resigns. Raids that cross need a ruling.
"""

import re
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from nlgm.boards.loading import load_board
from nlgm.boards.model import Board, Territory
from nlgm.games.base import Awaited, Game, Outcome, Position, RulingNeededError, Step
from nlgm.models import Model, Order
from nlgm.report.document import Bullets, Document, Table
from nlgm.report.scene import Piece, Scene, Side
from nlgm.resolver.findings import Chatter, Doubt, Proposal
from nlgm.resolver.verdicts import Choice, Question, Refusal

MOST = 9
MAP = {"territories": {"Nord": {"borders": ["Sud"], "at": [0, 1]}, "Sud": {"borders": ["Nord"], "at": [1, 0]}}}
_SAID = re.compile(
    r"(?i)(?P<past>hier )?(?:je pille (?P<target>\w+)|j'épargne (?P<gold>\d+(?: et \d+)*)( et je pille (?P<too>\w+))?"
    r"|(?P<resign>j'abandonne))"
)


class Raid(Order):
    type: Literal["raid"] = "raid"
    target: str


class Save(Order):
    type: Literal["save"] = "save"
    gold: int


class Resign(Order):
    type: Literal["resign"] = "resign"


class Purses(Position):
    players: dict[str, int]
    day: int = 1
    out: tuple[str, ...] = ()
    hiding: tuple[str, ...] = ()


class RaidGame(Game):
    key, title, pitch, seat_word = "raid", "Pillage", "On se pille.", "bande"
    options_model, position_model = Model, Purses
    order_adapter = TypeAdapter(Annotated[Raid | Save | Resign, Field(discriminator="type")])

    def seats(self, map=None):
        return ()

    def opening(self, setup):
        return Purses(game="raid", mj=setup.mj, players=dict.fromkeys(setup.players, 0))

    def seat(self, position, player):
        return "bande"

    def view(self, position, audience):
        return {"day": position.day, "gold": position.players.get(audience.player)}

    def step(self, position):
        playing = [name for name in position.players if name not in position.out]
        awaited = tuple(Awaited(name, "un ordre", secret=name in position.hiding) for name in playing)
        return Step(f"Journée {position.day}", awaited, over=len(playing) < 2)

    def eliminate(self, position, player):
        return position.model_copy(update={"out": (*position.out, player)})

    def read(self, position, post, context):
        for said in _SAID.finditer(post.text):
            if said["past"]:
                yield Chatter(said.span(), "past", "C'est un souvenir.")
                continue
            for gold in said["gold"].split(" et ") if said["gold"] else ():
                yield Proposal(said.span(), Save(gold=int(gold)))
            if word := said["target"] or said["too"]:
                yield self._raid(position, context, said.span(), word)
            if said["resign"]:
                yield Proposal(said.span(), Resign())

    def _raid(self, position, context, span, word):
        if (target := context.aliases.get(word, word)) in position.players:
            return Proposal(span, Raid(target=target))
        rivals = [name for name in position.players if name != context.author]
        choices = [Raid(target=name) for name in rivals]
        return Doubt(span, "unknown_name", f"Qui est « {word} » ?", choices, word=word, names=dict(enumerate(rivals)))

    def canonical(self, position, order):
        if isinstance(order, Raid):
            return f"Je pille {order.target}"
        return f"J'épargne {order.gold}" if isinstance(order, Save) else "J'abandonne"

    def admit(self, position, author, earlier, order):
        return Refusal("too_much", "C'est trop.", Save(gold=MOST)) if getattr(order, "gold", 0) > MOST else None

    def slot(self, order):
        return "raid" if isinstance(order, Raid) else None

    def needs_confirming(self, order):
        return isinstance(order, Resign)

    def resolve(self, position, orders, dice, *, force=False):
        raids = {given.author: given.order.target for given in orders if isinstance(given.order, Raid)}
        if any(raids.get(target) == name for name, target in raids.items()) and position.mj_name not in raids:
            choices = tuple(Choice(Raid(target=name), f"Je pille {name}") for name in raids)
            if not force:
                raise RulingNeededError([Question(None, position.mj_name, (0, 0), "crossed", "Qui perd ?", choices)])
        gold = {name: held + dice.roll(f"Rente {name}", seen_by=[name])[0] for name, held in position.players.items()}
        for given in orders:
            gold |= {given.author: gold[given.author] + given.order.gold} if isinstance(given.order, Save) else {}
        events = [f"{name} pille {target} : {dice.roll(f'Pillage {name}', 1000)[0]}" for name, target in raids.items()]
        out = (*position.out, *(given.author for given in orders if isinstance(given.order, Resign)))
        return Outcome(
            position, position.model_copy(update={"players": gold, "day": position.day + 1, "out": out}), events
        )

    def results(self, outcome, audience):
        return [{"type": "raid", "message": event} for event in outcome.events]

    def summary(self, outcome, reading):
        return Document(f"Journée {outcome.before.day}", [Bullets(outcome.events)])

    def report(self, outcome, reading, player):
        return self.status(outcome.after, type("Own", (), {"player": player}))

    def status(self, position, audience):
        return Document("Bourse", [Bullets([f"Or : {position.players.get(audience.player, '?')}"])])

    def standings(self, position):
        return Table(["Joueur"], [[name] for name in position.players])

    def scene(self, position, audience, orders=()):
        own = audience.player
        pieces = [Piece("Nord", own, label=str(position.players[own] + len(orders)))] if own else []
        sides = [Side(name) for name in position.players]
        return Scene(load_board(Board[Territory], MAP), f"Journée {position.day}", sides, {}, pieces=pieces)


GAME = RaidGame()
