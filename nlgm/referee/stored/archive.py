"""A whole game in one versioned file, and back."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import Field

from nlgm.errors import InputError
from nlgm.files import parse_data
from nlgm.games.registry import game_named
from nlgm.models import Json, Model, validate
from nlgm.referee.intake import check_nesting, each_text, storable
from nlgm.referee.orders import load_order
from nlgm.referee.stored.access import GAME_ID, Access, row_of, store
from nlgm.referee.stored.creation import Keys, store_new
from nlgm.referee.stored.log import ENTRIES, Decision, Entry, KeptBoard, Published, Record, Resolved, Undone
from nlgm.referee.stored.state import State
from nlgm.store.ledger import Row

FORMAT = "nlgm-game"
VERSION = 1
_INVALID = "Fichier de partie invalide"


class _Item(Model):
    turn: int = Field(ge=0, le=1_000_000)
    kind: str
    data: Json


class _Archive(Model):
    format: Literal["nlgm-game"]
    version: Literal[1]
    id: str = Field(pattern=f"^{GAME_ID.pattern}$")
    state: State
    log: list[_Item]


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    name: str
    game: str
    turn: int
    created: datetime


def list_games() -> list[Listed]:
    """For the host, oldest first."""
    states = {game_id: State.model_validate(store().read(game_id).state) for game_id in store().game_ids()}
    listed = [Listed(game_id, s.name, s.game, s.turn.number, s.created) for game_id, s in states.items()]
    return sorted(listed, key=lambda game: game.created)


def export_game(access: Access) -> str:
    """JSON that holds every secret of the game, and the hashes of its tokens."""
    ledger = access.read("mj").ledger
    head = _compact({"format": FORMAT, "version": VERSION, "id": access.game_id, "state": ledger.state})
    log = ",".join(_compact({"turn": row.turn, "kind": row.kind, "data": row.data}) for row in ledger.whole_log())
    return f'{head.removesuffix("}")},"log":[{log}]}}'


def _compact(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def parse_archive(text: str, name: str) -> Json:
    """An export's JSON to the letter: tidying its spaces or accents would part posts from the rulings made on them."""
    tidied = parse_data(text, name)
    try:
        exact: Json = json.loads(text)
    except ValueError:
        return tidied
    return exact


def import_game(data: Json) -> Keys:
    """Store an exported game with new tokens, under its own id if that is free. The caller may create games."""
    archive, rows, players = _checked(data)
    return store_new(archive.state, rows, players, archive.id)


def restore_game(data: Json) -> str:
    """Store an exported game as it was, so that everyone's links work again. Gives its id."""
    archive, rows, _ = _checked(data)
    if not store().create(archive.id, archive.state.model_dump(mode="json"), rows):
        raise InputError(f"La partie {archive.id} existe déjà ici : rien n'a été remplacé.", "conflict")
    return archive.id


def _checked(data: Json) -> tuple[_Archive, list[Row], list[str]]:
    if data.get("format") != FORMAT:
        raise InputError("Ce fichier n'est pas une partie exportée par nlgm.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError("Cette partie a été exportée par une version plus récente de nlgm : mettez-le à jour.")
    check_nesting(data)
    archive = validate(_Archive, each_text(data, storable), _INVALID)
    if any(item.kind not in ENTRIES for item in archive.log):
        raise InputError(f"{_INVALID} : son journal contient une entrée inconnue.")
    entries = [(item.turn, validate(ENTRIES[item.kind], item.data, _INVALID)) for item in archive.log]
    state, game = archive.state, game_named(archive.state.game)
    players = list(game.load(state.position).players) if state.position is not None else []
    if any(name not in state.seats for name in players) or not _is_whole(state, entries):
        raise InputError(f"{_INVALID} : il en manque une partie.")
    attempts: dict[int, int] = {}
    rows = []
    for turn, entry in entries:
        if isinstance(entry, Decision):
            for order in (*(one.order for one in entry.orders), *(c for kept in entry.spared for c in kept.choices)):
                load_order(game, order)
        attempts[turn] = attempts.get(turn, 0) + isinstance(entry, Resolved)
        rows.append(row_of(entry, turn, Resolved.once(turn, attempts[turn]) if isinstance(entry, Resolved) else None))
    return archive, rows, players


def _is_whole(state: State, entries: list[tuple[int, Entry]]) -> bool:
    """Every past turn is resolved once more than it was undone, and every map has its board."""
    counts = Counter((turn, type(entry)) for turn, entry in entries)
    turns = {turn for turn, _ in entries if turn} | set(range(1, min(state.turn.number, len(entries) + 2)))
    scenes = [entry.scene for _, entry in entries if isinstance(entry, Published | Resolved | Record)]
    boards = {entry.id for _, entry in entries if isinstance(entry, KeptBoard)}
    return all(scene.board in boards for scene in scenes if scene) and all(
        counts[turn, Resolved] == counts[turn, Published] == counts[turn, Undone] + (turn < state.turn.number)
        for turn in turns
    )
