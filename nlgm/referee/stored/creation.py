"""Opening a game: from a position, from its players, with sign-ups, or as a demonstration."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from pydantic import Field, model_validator

from nlgm.errors import InputError
from nlgm.files import read_text
from nlgm.french import count, quoted
from nlgm.games.base import AnyGame, Position, Setup
from nlgm.games.registry import game_named
from nlgm.models import Json, validate
from nlgm.referee.demos import demo_position, demo_threads
from nlgm.referee.intake import PostBody, PostsBody, load_position, thread_posts
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Access, Sitting, issue_tokens, row_of, store, with_seats
from nlgm.referee.stored.feeding import feed
from nlgm.referee.stored.log import Act
from nlgm.referee.stored.resolving import resolve
from nlgm.referee.stored.state import FEED, MAX_PLAYERS, MJ_SEAT, Body, Enlisting, Name, Secrets, Settings, State, Turn
from nlgm.store.ledger import Row

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class NewGame(Body):
    """A `position`; or a `game` with its `players`, or with `signups` to read them from the forum."""

    name: Name = Field(title="Nom de la partie")
    position: Json | None = None
    game: str | None = Field(None, max_length=100)
    players: dict[Name, str | None] | list[Name] | None = Field(
        None,
        title="Joueurs",
        max_length=MAX_PLAYERS,
        description="Forum names, each with what it plays; else the first free seat.",
    )
    signups: bool = False
    places: int | None = Field(
        None, title="Nombre de places", ge=1, le=MAX_PLAYERS, description="How many may sign up."
    )
    map: str | Json | None = None
    options: Json = Field(default_factory=dict)
    mj: Name | None = Field(None, title="Pseudo du MJ")
    settings: Settings = Field(default_factory=Settings)
    deadline: clock.WallTime | None = Field(
        None, title="Première date limite", description="By default it follows the rhythm."
    )

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.position is not None:
            if self.players or self.signups or self.map or self.options:
                raise ValueError("une « position » contient déjà ses joueurs, sa carte et ses options.")
        elif self.game is None or bool(self.players) == self.signups:
            raise ValueError("donnez « position », ou bien « game » avec soit « players », soit « signups ».")
        return self


@dataclass(frozen=True, slots=True)
class Keys:
    """A game's tokens, shown once: only their hashes are kept."""

    id: str
    mj: str = field(repr=False)
    feed: str = field(repr=False)
    players: dict[str, str] = field(repr=False)


def create_game(new: NewGame) -> Keys:
    """Whoever calls this has checked that the caller may create games."""
    now, settings = clock.now(), new.settings
    game, position = first_position(new)
    deadline = clock.in_zone(new.deadline, settings.zone) if new.deadline else None
    if position and settings.rhythm and not deadline and not game.step(position).in_turn:
        deadline = clock.next_deadline(settings.rhythm, settings.zone, now)
    state = State(
        name=new.name,
        game=game.key,
        created=now,
        settings=settings,
        turn=Turn(number=1 if position else 0, secrets=Secrets.drawn(), opened=now, deadline=deadline),
        position=game.dump(position) if position else None,
        enlisting=None if position else Enlisting(map=new.map, options=new.options, mj=new.mj, places=new.places),
        seats=with_seats({}, position.players if position else ()),
    )
    created = row_of(Act(at=now, code="game_created", message="La partie est créée."), state.turn.number)
    return store_new(state, [created], position.players if position else ())


def store_new(state: State, rows: Sequence[Row], players: Collection[str], game_id: str | None = None) -> Keys:
    """Store a game with new tokens, under `game_id` if that is free."""
    tokens, hashes = issue_tokens({}, [MJ_SEAT, FEED, *(state.seats[name] for name in players)])
    data = state.changed(tokens=hashes).model_dump(mode="json")
    while game_id is None or not store().create(game_id, data, rows):
        game_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(12))
    return Keys(game_id, tokens[MJ_SEAT], tokens[FEED], {name: tokens[state.seats[name]] for name in players})


def create_demo(key: str, turns: int = 0) -> Keys:
    """The game's bundled example, with so many `turns` played and the posts of the next waiting on the desk."""
    game = game_named(key)
    threads = demo_threads(game)
    if not threads:
        raise InputError(f"{game.title} n'a pas de partie de démonstration.", "not_found")
    position = game.dump(demo_position(game))
    keys = create_game(NewGame(name=f"Démonstration : {game.title}"[:100], position=position))
    access = Access(keys.id, keys.mj)
    for number, thread in enumerate(threads[: turns + 1], 1):
        access.change(_load_demo_dice)
        feed(access, _demo_posts(access, number, read_text(thread)))
        if number <= turns:
            resolve(access, number, force=True, confirming=True)
    return keys


def opening(game: AnyGame, players: Mapping[str, str | None], setup: Enlisting) -> Position:
    """The opening position. Those who chose nothing take the free seats in order."""
    seats = game.seats(setup.map)
    free = iter([seat for seat in seats if seat not in players.values()])
    if seats and len(players) > len(seats) and not all(players.values()):
        raise InputError(f"Trop de joueurs : cette carte n'a que {count(len(seats), 'place')}.")
    seated = {name: seat or next(free, "") for name, seat in players.items()}
    position: Position = game.opening(Setup(seated, setup.map, setup.options, setup.mj))
    return position


def first_position(new: NewGame) -> tuple[AnyGame, Position | None]:
    """There is none while sign-ups are open."""
    if new.position is not None:
        game, position = load_position(new.position | ({"mj": new.mj} if new.mj else {}))
        if new.game not in (None, game.key):
            raise InputError(f"Cette position est celle d'un autre jeu : {game.title}.")
        return game, position
    game, setup = game_named(new.game or ""), Enlisting(map=new.map, options=new.options, mj=new.mj)
    if isinstance(new.players, list):
        if twice := next((name for name in new.players if new.players.count(name) > 1), None):
            raise InputError(f"{quoted(twice)} figure deux fois parmi les joueurs.")
        return game, opening(game, dict.fromkeys(new.players), setup)
    if new.players:
        return game, opening(game, new.players, setup)
    game.seats(new.map)
    validate(game.options_model, new.options, "Options invalides")
    return game, None


def _demo_posts(access: Access, number: int, thread: str) -> PostsBody:
    """With ids, as a forum gives them: words that are said again in a later turn are then a new post."""
    posts = enumerate(thread_posts(thread, list(access.read().speakers.values())), 1)
    return PostsBody(
        posts=[PostBody(id=f"{number}-{n}", author=p.author, text=p.text, channel=p.channel) for n, p in posts]
    )


def _load_demo_dice(sitting: Sitting) -> None:
    """The example's later posts answer what these dice gave."""
    dice = Secrets(public=f"demo|{sitting.turn}", hidden=f"demo|{sitting.turn}|hidden")
    sitting.update(turn=sitting.state.turn.changed(secrets=dice))
    sitting.act("demo_dice", "Les dés de ce tour de démonstration sont fixés d'avance.")
