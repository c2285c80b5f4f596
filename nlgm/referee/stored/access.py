"""Who is calling, and the game as that call finds it."""

import re
import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

from nlgm.errors import InputError
from nlgm.french import name_key, quoted
from nlgm.games.base import MJ, PUBLIC, Audience, Position
from nlgm.games.registry import game_named
from nlgm.lazy import lazy
from nlgm.models import Json
from nlgm.referee.reading import Guidance, speakers
from nlgm.referee.stored import clock
from nlgm.referee.stored.log import Act, Entry
from nlgm.referee.stored.state import FEED, MJ_SEAT, State, token_hash
from nlgm.store.database import configured_url
from nlgm.store.ledger import Ledger, Row, Store, UnknownGameError, store_at

T = TypeVar("T")
EntryT = TypeVar("EntryT", bound=Entry)
Role = Literal["mj", "feed", "player", "public"]
GAME_ID = re.compile(r"[a-z0-9]{1,32}")


def store() -> Store:
    """Opened, and migrated, the first time that a stored game is needed."""
    return store_at(configured_url())


@dataclass(frozen=True, slots=True)
class Access:
    """A game, and the token shown for it. `host` is the command line, which stands for the MJ.

    `who` is the player for whom a page was drawn: another tab may have changed the browser's token since.
    """

    game_id: str
    token: str | None = field(default=None, repr=False)
    host: bool = False
    who: str | None = None

    def read(self, *roles: Role) -> "Sitting":
        """The game as it is now. With no `roles`, anyone may look."""
        return self.change(lambda sitting: sitting, *roles)

    def change(self, work: Callable[["Sitting"], T], *roles: Role) -> T:
        """Run `work` as one transaction. It may run twice."""
        try:
            if GAME_ID.fullmatch(self.game_id):
                return store().change(self.game_id, lambda ledger: work(Sitting(ledger, self, roles)))
        except UnknownGameError:
            pass
        raise InputError("Cette partie n'existe pas sur ce serveur.", "not_found")


class Sitting:
    """One call's hold on a game."""

    def __init__(self, ledger: Ledger, access: Access, roles: Collection[Role]) -> None:
        self.ledger = ledger
        self.now = clock.now()
        self._read: dict[tuple[str, int], list[Any]] = {}
        self.state = State.model_validate(ledger.state)
        self.game = game_named(self.state.game)
        self.holder = MJ_SEAT if access.host else self.state.tokens.get(token_hash(access.token or ""))
        self.player = self.seated.get(self.holder or "")
        holders: dict[str | None, Role] = {MJ_SEAT: "mj", FEED: "feed"}
        self.role: Role = "player" if self.player else holders.get(self.holder, "public")
        if self.role == "public" and access.token is not None:
            raise InputError("Ce lien n'est pas, ou n'est plus, valable pour cette partie.", "unauthorized")
        if self.role == "public" and roles:
            raise InputError("Il faut ici votre lien personnel, ou son jeton.", "unauthorized")
        if roles and self.role not in roles:
            raise InputError("Votre lien ne donne pas ce droit.", "forbidden")
        if access.who not in (None, self.player):
            raise InputError(
                "Le lien d'un autre joueur a été ouvert dans ce navigateur : rouvrez le vôtre.", "forbidden"
            )

    @property
    def audience(self) -> Audience:
        return MJ if self.role == "mj" else Audience(self.player) if self.player else PUBLIC

    @property
    def turn(self) -> int:
        return self.state.turn.number

    @lazy
    def position(self) -> Position:
        if self.state.position is None:
            raise InputError("La partie n'a pas commencé : les inscriptions sont ouvertes.", "not_started")
        position: Position = self.game.load(self.state.position)
        return position

    @property
    def over(self) -> bool:
        return self.game.is_over(self.position)

    def next_deadline(self, *, afresh: bool = False) -> datetime | None:
        """What the rhythm gives for the present position. A step that is played in turn has none."""
        settings, step = self.state.settings, self.game.step(self.position)
        if settings.rhythm is None or step.in_turn or step.over:
            return None
        previous = None if afresh else self.state.turn.deadline
        return clock.next_deadline(settings.rhythm, settings.zone, self.now, previous)

    def require_open(self, turn: int | None = None) -> None:
        """Refuse what was meant for another turn, or for a game that is over."""
        if self.over:
            raise InputError("La partie est terminée.", "game_over")
        if turn is not None and turn != self.turn:
            raise InputError(f"Le tour en cours est le tour {self.turn}, pas le tour {turn}.", "wrong_turn")

    # People

    @lazy
    def seated(self) -> dict[str, str]:
        """The name in each seat."""
        playing = self.position.players if self.turn else ()
        return {seat: name for name, seat in self.state.seats.items() if name in playing}

    @lazy
    def guidance(self) -> Guidance:
        behind = {other: self.name_in(seat) for other, seat in self.state.pseudonyms.items()}
        return Guidance(aliases=self.state.aliases, pseudonyms={other: n for other, n in behind.items() if n})

    @lazy
    def speakers(self) -> dict[str, str]:
        return speakers(self.position, self.guidance) if self.turn else {}

    def name_in(self, seat: str | None) -> str | None:
        return self.position.mj_name if seat == MJ_SEAT else self.seated.get(seat or "")

    def seat_of(self, author: str) -> str:
        """The seat of a player, or the MJ's."""
        wanted = name_key(author)
        if seat := next((seat for seat, name in self.seated.items() if name_key(name) == wanted), None):
            return seat
        if wanted == name_key(self.position.mj_name):
            return MJ_SEAT
        raise InputError(f"{quoted(author)} ne joue pas dans cette partie.", "unknown_player")

    def player_named(self, name: str) -> str:
        """A player's name as the position spells it."""
        if (seat := self.seat_of(name)) == MJ_SEAT:
            raise InputError(f"{quoted(name)} est le MJ, pas un joueur.", "unknown_player")
        return self.seated[seat]

    def concerned(self, player: str | None) -> str:
        """The player whom the MJ names, or the one who is calling."""
        if self.player and player is not None and name_key(player) != name_key(self.player):
            raise InputError("Votre lien ne donne pas ce droit.", "forbidden")
        if (name := self.player or player) is None:
            raise InputError("Précisez de quel joueur il s'agit.", "unknown_player")
        return self.player_named(name)

    # The log

    def entries(self, shape: type[EntryT], turn: int | None = None) -> list[EntryT]:
        """Those of one turn, by default the open one, as they were before this call logged anything."""
        place = (shape.kind, self.turn if turn is None else turn)
        if place not in self._read:
            self._read[place] = [shape.model_validate(row.data) for row in self.ledger.rows([shape.kind], place[1])]
        return self._read[place]

    def log(self, entry: Entry, turn: int | None = None, once: str | None = None) -> None:
        self.ledger.added.append(row_of(entry, self.turn if turn is None else turn, once))

    def act(self, code: str, message: str, *, public: bool = True, details: Json | None = None) -> None:
        self.log(Act(at=self.now, code=code, message=message, public=public, details=details or {}))

    def update(self, **changes: object) -> None:
        """Change the present state. It is written only together with an entry that tells why."""
        self.state = self.state.changed(**changes)
        self.ledger.state = self.state.model_dump(mode="json")
        for derived in ("position", "seated", "guidance", "speakers"):
            self.__dict__.pop(derived, None)

    def place(self, position: Position, **changes: object) -> None:
        """Make this the position, and seat the players who are new in it."""
        self.update(position=self.game.dump(position), seats=with_seats(self.state.seats, position.players), **changes)


def row_of(entry: Entry, turn: int, once: str | None = None) -> Row:
    return Row(turn, entry.kind, entry.model_dump(mode="json"), entry.key(), once)


def with_seats(seats: dict[str, str], players: Collection[str]) -> dict[str, str]:
    newcomers = [name for name in players if name not in seats]
    first = max(map(int, seats.values()), default=0) + 1
    return seats | {name: str(seat) for seat, name in enumerate(newcomers, first)}


def issue_tokens(hashes: dict[str, str], holders: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
    """A new token for each holder, and the hashes to store, from which their former ones are gone."""
    tokens = {holder: secrets.token_urlsafe(32) for holder in holders}
    kept = {digest: holder for digest, holder in hashes.items() if holder not in tokens}
    return tokens, kept | {token_hash(token): holder for holder, token in tokens.items()}
