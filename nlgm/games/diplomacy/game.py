"""What the two games have in common as a `Game`: everything but their position and their names."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Annotated, cast

from pydantic import Field, TypeAdapter

from nlgm.errors import InputError
from nlgm.french import capitalised, quoted
from nlgm.games.base import Audience, Game, Outcome, RulingNeededError, Setup, Step
from nlgm.games.dice import Dice
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.consistency import checked
from nlgm.games.diplomacy.events import Event
from nlgm.games.diplomacy.orders import AnyOrder, Disband, Resign, Retreat, slot, unit_slot
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.retreats import exits_by_preference
from nlgm.games.diplomacy.rules.turn import ExitsUndecidedError, Turn
from nlgm.games.diplomacy.setup import offered_names, opening
from nlgm.games.diplomacy.telling import remarks, scenes, views
from nlgm.games.diplomacy.telling.narration import narrator_of
from nlgm.games.diplomacy.telling.refusals import refusal
from nlgm.games.diplomacy.telling.summary import summary
from nlgm.games.diplomacy.telling.words import Words
from nlgm.models import Json
from nlgm.posts import Post
from nlgm.report.document import Document, Table
from nlgm.report.scene import Scene
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Choice, Note, Question, Reading, Refusal

WarOutcome = Outcome[WarPosition, Event]


class WarGame(Game[WarPosition, AnyOrder, Event]):
    order_adapter = TypeAdapter(Annotated[AnyOrder, Field(discriminator="type")])

    def load(self, data: Json) -> WarPosition:
        return checked(super().load(data))

    def dump(self, position: WarPosition) -> Json:
        """A reader should not need to know the defaults to tell the map, the date or who owns what."""
        always = position.model_dump(mode="json", include={"map", "year", "season", "players", "units", "centres"})
        rest = position.model_dump(mode="json", exclude=set(always), exclude_defaults=True)
        return {"game": self.key, **{key: always.pop(key) for key in ("map", "year", "season")}, **always, **rest}

    def _blank(self, map: str | Json | None, options: Json) -> Json:
        return {"map": map or self.maps[0], "options": options, "players": {}, "units": {}}

    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        return tuple(self.load(self._blank(map, {})).board.powers)

    def seat_aliases(self, map: str | Json | None = None) -> Mapping[str, str]:
        powers = self.load(self._blank(map, {})).board.powers
        return {alias: name for name, power in powers.items() for alias in power.aliases}

    def names(self, position: WarPosition) -> Mapping[str, Mapping[str, str]]:
        return offered_names(position)

    def opening(self, setup: Setup) -> WarPosition:
        blank = self._blank(setup.map, setup.options)
        return self.load(blank | opening(self.load(blank), setup) | {"mj": setup.mj})

    def seat(self, position: WarPosition, player: str) -> str:
        if player not in position.players:
            raise InputError(f"{quoted(player)} ne joue pas dans cette partie.", "unknown_player")
        return position.players[player]

    def view(self, position: WarPosition, audience: Audience) -> Json:
        """The board has no secret: only pending orders do, and a position holds none."""
        return self.dump(position)

    def step(self, position: WarPosition) -> Step:
        return views.step(position)

    def is_over(self, position: WarPosition) -> bool:
        return position.over

    def rename(self, position: WarPosition, old: str, new: str) -> WarPosition:
        self.seat(position, old)
        if new != old and new in position.players:
            raise InputError(f"{quoted(new)} joue déjà dans cette partie.", "name_taken")
        return self.load(self.dump(super().rename(position, old, new)))

    def eliminate(self, position: WarPosition, player: str) -> WarPosition:
        turn, power = Turn(position), self.seat(position, player)
        if not position.over and power not in position.eliminated:
            turn.expel(power)
        return turn.position

    def read(self, position: WarPosition, post: Post, context: Context) -> Iterator[Finding]:
        from nlgm.games.diplomacy.reading.reader import read

        return read(self, position, post, context)

    def canonical(self, position: WarPosition, order: AnyOrder) -> str:
        return Words(position).sentence(order)

    def admit(self, position: WarPosition, author: str, earlier: Sequence[AnyOrder], order: AnyOrder) -> Refusal | None:
        return refusal(position, author, earlier, order)

    def slot(self, order: AnyOrder) -> Hashable:
        return slot(order)

    def notes(self, position: WarPosition, author: str, orders: Sequence[AnyOrder], order: AnyOrder) -> Sequence[Note]:
        return remarks.notes(position, author, orders, order)

    def remarks(self, position: WarPosition, author: str, orders: Sequence[AnyOrder]) -> Sequence[Note]:
        return remarks.remarks(position, author, orders)

    def needs_confirming(self, order: AnyOrder) -> bool:
        return isinstance(order, Resign)

    def resolve(
        self, position: WarPosition, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
    ) -> WarOutcome:
        turn = Turn(position)
        given = [(o.author, cast(AnyOrder, o.order), any(note.code == "mj_ruling" for note in o.notes)) for o in orders]
        try:
            turn.play(given, force=force)
        except ExitsUndecidedError as open_exits:
            raise RulingNeededError([_exit_question(position, unit) for unit in open_exits.units]) from None
        return Outcome(position, turn.position, turn.events)

    def results(self, outcome: WarOutcome, audience: Audience) -> list[Json]:
        return list(map(narrator_of(outcome).result, outcome.events))

    def summary(self, outcome: WarOutcome, reading: Reading) -> Document:
        return summary(outcome, reading)

    def status(self, position: WarPosition, audience: Audience) -> Document:
        return views.status(position)

    def standings(self, position: WarPosition) -> Table:
        return views.standings(position)

    def scene(self, position: WarPosition, audience: Audience, orders: Sequence[Accepted] = ()) -> Scene:
        return scenes.pending_scene(position, audience, orders)

    def outcome_scene(self, outcome: WarOutcome, audience: Audience) -> Scene:
        return scenes.outcome_scene(outcome)


def _exit_question(position: WarPosition, unit: Unit) -> Question:
    """Its answer is an order of the unit's player, or the MJ's own for a power that nobody plays."""
    words, exits = Words(position), exits_by_preference(position, unit)
    orders: list[AnyOrder] = [*(Retreat(unit=unit.at, to=spot) for spot in exits), Disband(unit=unit.at)]
    message = f"{capitalised(words.unit(unit))} ({unit.power}) n'a pas d'ordre de repli. Où faut-il l'envoyer ?"
    choices = tuple(Choice(order, words.sentence(order)) for order in orders)
    author = position.player_of.get(unit.power, position.mj_name)
    return Question(None, author, (0, 0), "missing_retreat", message, choices, slot=unit_slot(unit.at))
