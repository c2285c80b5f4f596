"""What the referee needs of a game, whether its players act together or in turn. Private to the package."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field, TypeAdapter, model_validator

from nlgm.french import name_key
from nlgm.games.dice import Dice
from nlgm.models import Json, Model, Order, validate
from nlgm.posts import Post
from nlgm.report.document import Document, Table
from nlgm.report.scene import Scene
from nlgm.resolver.findings import Context, Finding
from nlgm.resolver.verdicts import Accepted, Note, Question, Reading, Refusal

DEFAULT_MJ = "MJ"


class Position(Model):
    """A game's whole state between two steps. `players` is keyed by forum name."""

    game: str
    mj: str | None = Field(None, title="Pseudo du MJ", min_length=1, max_length=100)
    players: Mapping[str, Any] = Field(title="Joueurs")

    @property
    def mj_name(self) -> str:
        """The author of rulings. When the position names no MJ, no post can hold one."""
        return self.mj or DEFAULT_MJ

    @model_validator(mode="after")
    def _distinct_names(self) -> Self:
        seen: dict[str, str] = {}
        for name in self.players:
            if not name.strip():
                raise ValueError("un joueur n'a pas de nom.")
            if (other := seen.setdefault(name_key(name), name)) != name:
                raise ValueError(f"les joueurs « {other} » et « {name} » portent le même nom.")
        return self


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is looking: the MJ, one player, or by default the public."""

    player: str | None = None
    mj: bool = False


PUBLIC = Audience()
MJ = Audience(mj=True)


@dataclass(frozen=True, slots=True)
class Awaited:
    """Someone who may speak now. `expected` says in French what about; `examples` are sentences they could write."""

    author: str
    expected: str
    examples: tuple[str, ...] = ()
    secret: bool = False
    """True when rivals must not learn that this player is awaited."""


@dataclass(frozen=True, slots=True)
class Step:
    """Where a game stands. `title` ("Printemps 1452") is public."""

    title: str
    awaited: tuple[Awaited, ...]
    in_turn: bool = False
    """True when the step can be resolved as soon as its posts are in, with no deadline to wait for."""
    over: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """A new game: each forum name with the seat that it takes (one of `Game.seats`, or free text if none)."""

    players: Mapping[str, str]
    map: str | Json | None = None
    options: Json = field(default_factory=dict)
    mj: str | None = None


PositionT = TypeVar("PositionT", bound=Position)
OrderT = TypeVar("OrderT", bound=Order)
EventT = TypeVar("EventT")


@dataclass(frozen=True, slots=True)
class Outcome(Generic[PositionT, EventT]):
    """One resolved step. Events are data with reasons; the game's narration puts them into French."""

    before: PositionT
    after: PositionT
    events: Sequence[EventT]


class RulingNeededError(Exception):
    """The step cannot be resolved until the MJ answers. Each answer is one more order, of the question's author."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__(questions[0].message)
        self.questions = questions


def given_before(order: OrderT, orders: Sequence[OrderT]) -> Sequence[OrderT]:
    """For `Game.notes`. The order is found by identity, since an author may give two that are equal."""
    return orders[: next((index for index, given in enumerate(orders) if given is order), len(orders))]


class Game(ABC, Generic[PositionT, OrderT, EventT]):
    """One game's rules, reading and narration. Instances hold no state.

    tests/games/fair/game.py is the smallest whole one.
    """

    key: ClassVar[str]
    """Its key in the registry, in a position's `game`, and in corpus/demos/."""
    title: ClassVar[str]
    pitch: ClassVar[str]
    """One French sentence that says what the game is."""
    seat_word: ClassVar[str]
    """What a player takes: "patrie", "seigneur", "camp"."""
    maps: ClassVar[tuple[str, ...]] = ()
    """The bundled maps that suit it, the default first."""
    options_model: ClassVar[type[Model]]
    """The house rules that `Setup.options` holds; `Model` itself when there are none."""
    position_model: type[PositionT]
    order_adapter: TypeAdapter[OrderT]
    """Validates any order of the game, the MJ's included."""

    # Positions

    def load(self, data: Json) -> PositionT:
        """A checked position, or an `InputError` that names the cause. Extend it with `refuse_faults`."""
        return validate(self.position_model, data, "Position invalide")

    def dump(self, position: PositionT) -> Json:
        """What `load` takes back. Fields left at their default are left out."""
        return {"game": self.key, **position.model_dump(mode="json", by_alias=True, exclude_defaults=True)}

    @abstractmethod
    def seats(self, map: str | Json | None = None) -> Sequence[str]:
        """What players can take in a new game; empty when they name it themselves."""

    def seat_aliases(self, map: str | Json | None = None) -> Mapping[str, str]:
        """Other words by which someone may ask for a seat, and the seat that each means."""
        return {}

    def names(self, position: PositionT) -> Mapping[str, Mapping[str, str]]:
        """What the position's form offers for each `Called.among`: the keys, and how each reads in French."""
        return {}

    @abstractmethod
    def opening(self, setup: Setup) -> PositionT:
        """The first position, or an `InputError`. The seats and options of `setup` are as the MJ typed them."""

    @abstractmethod
    def seat(self, position: PositionT, player: str) -> str:
        """What this player plays, as the public knows it."""

    @abstractmethod
    def view(self, position: PositionT, audience: Audience) -> Json:
        """The position as this audience may see it, built from what may be shown, never by blanking secrets."""

    @abstractmethod
    def step(self, position: PositionT) -> Step:
        """Who is awaited. The referee asks this often, and resolves no step that is `over`."""

    def is_over(self, position: PositionT) -> bool:
        """For a game that knows it without working out the whole step."""
        return self.step(position).over

    def rename(self, position: PositionT, old: str, new: str) -> PositionT:
        """The position with another forum name in this player's place.

        Override it if the position holds forum names anywhere but as the keys of `players`.
        """
        return position.changed(players={new if name == old else name: seat for name, seat in position.players.items()})

    @abstractmethod
    def eliminate(self, position: PositionT, player: str) -> PositionT:
        """The position once the MJ has put this player out."""

    # Orders

    def load_order(self, data: object) -> OrderT:
        return validate(self.order_adapter, data, "Ordre invalide")

    @abstractmethod
    def read(self, position: PositionT, post: Post, context: Context) -> Iterator[Finding]:
        """What the post says, in order. It may depend only on what its author may see.

        Import the reader inside this method: it is slow to load, and the rules do not need it.
        """

    @abstractmethod
    def canonical(self, position: PositionT, order: OrderT) -> str:
        """The order as a French sentence that `read` takes back, even if it names something unknown."""

    @abstractmethod
    def admit(self, position: PositionT, author: str, earlier: Sequence[OrderT], order: OrderT) -> Refusal | None:
        """The rule that refuses this order after the author's `earlier` ones, from what the author may see.

        Any well-formed order may come here, with names that do not exist. The MJ's come as `position.mj_name`.
        """

    def foresee(self, position: PositionT, orders: Sequence[Accepted]) -> PositionT | None:
        """In a game played in turn, the position against which the next author is read.

        It is the one after everyone's `orders`, played as far as they can be without dice, and serves only for
        reading. With None, every author is read against the step's own position.
        """
        return None

    def slot(self, order: OrderT) -> Hashable | None:
        """Orders with the same slot replace one another (a unit has one order); None when they add up."""
        return None

    def notes(self, position: PositionT, author: str, orders: Sequence[OrderT], order: OrderT) -> Sequence[Note]:
        """Warnings about one of the author's final `orders`."""
        return ()

    def remarks(self, position: PositionT, author: str, orders: Sequence[OrderT]) -> Sequence[Note]:
        """What the author's final orders come to as a whole."""
        return ()

    def is_roll(self, order: OrderT) -> bool:
        """Whether this order asks for one of the game's own rolls, whose words are then no free roll."""
        return False

    def needs_confirming(self, order: OrderT) -> bool:
        """Whether the desk should have the MJ confirm this order, because it takes a player out of the game."""
        return False

    # Resolution

    @abstractmethod
    def resolve(
        self, position: PositionT, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
    ) -> Outcome[PositionT, EventT]:
        """Play one step, purely. Raises `RulingNeededError` unless `force`, which takes the rules' default.

        `orders` are everyone's, in posting order, without the free rolls, which the referee throws.
        An order that the MJ forced past `admit` is played if it can be, and otherwise fails with a reason.
        """

    @abstractmethod
    def results(self, outcome: Outcome[PositionT, EventT], audience: Audience) -> list[Json]:
        """The events that this audience may know, each with a `type`, a `reason` code if any and a French `message`."""

    @abstractmethod
    def summary(self, outcome: Outcome[PositionT, EventT], reading: Reading) -> Document:
        """The public summary. `reading.questions` were dropped by force. The referee appends the public dice."""

    def report(self, outcome: Outcome[PositionT, EventT], reading: Reading, player: str) -> Document | None:
        """One player's private report, in games that have secrets. The referee appends that player's dice."""
        return None

    @abstractmethod
    def status(self, position: PositionT, audience: Audience) -> Document:
        """The position in words and tables, for a page."""

    @abstractmethod
    def standings(self, position: PositionT) -> Table:
        """The public ranking."""

    def scene(self, position: PositionT, audience: Audience, orders: Sequence[Accepted] = ()) -> Scene | None:
        """The map with these pending orders on it; None for a game with no map."""
        return None

    def outcome_scene(self, outcome: Outcome[PositionT, EventT], audience: Audience) -> Scene | None:
        """The map after a step, with what happened."""
        return self.scene(outcome.after, audience)


AnyGame = Game[Any, Any, Any]
