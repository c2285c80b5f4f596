"""Reading a game as of one instant, and changing it all at once or not at all."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, exc, insert, select, update

from nlgm.models import Json
from nlgm.store.database import connected, open_engine, writing
from nlgm.store.tables import entries, games

T = TypeVar("T")
_KEYS_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Row:
    turn: int
    kind: str
    data: Json
    key: str = ""
    once: str | None = None


class UnknownGameError(LookupError):
    pass


class Ledger:
    """One game as it stood when it was opened: entries that others add later stay out of sight.

    What is put in `state` and `added` is written by `Store.change`, and is not seen by the searches.
    """

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]], game_id: str) -> None:
        with connect() as connection:
            found = connection.execute(select(games.c.length, games.c.state).where(games.c.id == game_id)).first()
        if found is None:
            raise UnknownGameError(game_id)
        self.connect = connect
        self.game_id = game_id
        self.length: int = found.length
        self.state: Json = json.loads(found.state)
        self.added: list[Row] = []

    def rows(self, kinds: Collection[str] | None = None, turn: int | None = None) -> list[Row]:
        """Oldest first."""
        of_kinds = [] if kinds is None else [entries.c.kind.in_(kinds)]
        return list(self._select(*of_kinds, *([] if turn is None else [entries.c.turn == turn])))

    def whole_log(self) -> Iterator[Row]:
        """Oldest first, decoded one at a time: a long game is much larger as Python objects."""
        return self._select()

    def keyed(self, kind: str, keys: Collection[str]) -> Iterator[Row]:
        """The entries under these keys, whatever their turn; oldest first within a key."""
        wanted = sorted(set(keys))
        for start in range(0, len(wanted), _KEYS_AT_ONCE):
            yield from self._select(entries.c.kind == kind, entries.c.key.in_(wanted[start : start + _KEYS_AT_ONCE]))

    def _select(self, *conditions: ColumnElement[bool]) -> Iterator[Row]:
        # Bounded and sorted here: given `number`, a planner walks the whole game by its primary key.
        query = select(entries).where(entries.c.game_id == self.game_id, *conditions)
        with self.connect() as connection:
            found = sorted(connection.execute(query), key=lambda row: row.number)
        return (Row(r.turn, r.kind, json.loads(r.data), r.key, r.once) for r in found if r.number <= self.length)


class Store:
    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)

    def game_ids(self) -> list[str]:
        with connected(self.engine) as connection:
            return list(connection.scalars(select(games.c.id).order_by(games.c.id)))

    def create(self, game_id: str, state: Json, rows: Sequence[Row]) -> bool:
        """False when the id is taken."""
        try:
            with writing(self.engine) as connection:
                connection.execute(insert(games).values(id=game_id, length=len(rows), state=json.dumps(state)))
                _append(connection, game_id, 0, rows)
        except exc.IntegrityError:
            return False
        return True

    def read(self, game_id: str) -> Ledger:
        return Ledger(partial(connected, self.engine), game_id)

    def change(self, game_id: str, work: Callable[[Ledger], T]) -> T:
        """Run `work` and write what it did in one transaction. It may run twice, so it must do nothing else.

        The first run holds no lock, so a long reading keeps nobody waiting. If the game changed meanwhile,
        the second runs under the game's lock and cannot lose the race again.
        """
        ledger = self.read(game_id)
        result = work(ledger)
        if not ledger.added:
            return result
        with writing(self.engine) as connection:
            length = connection.scalar(select(games.c.length).where(games.c.id == game_id).with_for_update())
            if length != ledger.length:
                ledger = Ledger(lambda: nullcontext(connection), game_id)
                result = work(ledger)
            written = {"length": ledger.length + len(ledger.added), "state": json.dumps(ledger.state)}
            connection.execute(update(games).where(games.c.id == game_id).values(written))
            _append(connection, game_id, ledger.length, ledger.added)
        ledger.connect = partial(connected, self.engine)  # the result may go on reading once the lock is let go
        return result


def _append(connection: Connection, game_id: str, length: int, rows: Sequence[Row]) -> None:
    values = [
        {"number": number, "turn": r.turn, "kind": r.kind, "key": r.key, "once": r.once, "data": json.dumps(r.data)}
        for number, r in enumerate(rows, length + 1)
    ]
    if values:
        connection.execute(insert(entries).values(game_id=game_id), values)


@cache
def store_at(url: str) -> Store:
    """One store, hence one pool of connections, for each process."""
    return Store(url)
