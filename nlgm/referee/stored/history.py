"""Past turns, as they were written down. Nothing here reads a post or applies a rule again."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from nlgm.errors import InputError
from nlgm.games.dice import Roll, commitment
from nlgm.models import Json
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.log import Act, History, KeptBoard, KeptLine, Published, Record, Resolved, Ruling
from nlgm.referee.stored.scenes import KeptScene, restore_scene
from nlgm.report.document import Document
from nlgm.report.scene import Scene
from nlgm.report.writers import document_from_json


@dataclass(frozen=True, slots=True)
class Proof:
    """The rolls, and the secrets from which anyone can make them again. Hidden ones appear when the game is over."""

    commitment: str
    secret: str
    hidden_commitment: str
    hidden_secret: str | None
    rolls: Sequence[Roll]


@dataclass(frozen=True, slots=True)
class PastTurn:
    """The same for everyone."""

    number: int
    title: str
    resolved: datetime
    summary: Document
    results: Sequence[Json]
    dice: Proof
    has_map: bool


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    """What settles a dispute: the words, their times and edits, the reading and the MJ's rulings."""

    number: int
    title: str
    player: str
    posts: Sequence[History]
    lines: Sequence[KeptLine]
    rulings: Sequence[Ruling]
    results: Sequence[Json]
    report: Document | None


@dataclass(frozen=True, slots=True)
class Played:
    """All of a resolved turn, for the MJ."""

    number: int
    resolved: Resolved
    published: Published
    records: Sequence[Record]

    @property
    def summary(self) -> Document:
        return document_from_json(self.published.summary)

    @property
    def reports(self) -> dict[str, Document]:
        return {record.player: document_from_json(record.report) for record in self.records if record.report}


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the MJ did to the game."""

    turn: int
    at: datetime
    code: str
    message: str
    public: bool


def past_turns(access: Access) -> list[PastTurn]:
    sitting = access.read()
    last = {row.turn: row for row in sitting.ledger.rows([Published.kind]) if row.turn < sitting.turn}
    return [_past(sitting, number, Published.model_validate(last[number].data)) for number in sorted(last)]


def past_turn(access: Access, number: int) -> PastTurn:
    sitting = access.read()
    return _past(sitting, number, _published(sitting, number))


def past_scene(access: Access, number: int) -> Scene:
    """The map after a turn, as the caller could see it."""
    sitting = access.read()
    kept: KeptScene | None = _published(sitting, number).scene
    if sitting.role == "mj":
        kept = sitting.entries(Resolved, number)[-1].scene or kept
    elif own := _record_of(sitting, number, sitting.holder):
        kept = own.scene or kept
    if kept is None:
        raise no_map()
    return restore_scene(kept, next(sitting.ledger.keyed(KeptBoard.kind, [kept.board])).data["board"])


def record(access: Access, number: int, player: str | None = None) -> PlayerRecord:
    """A player's own record of a turn, or for the MJ that of `player`. A replacement inherits the seat's."""
    sitting = access.read("mj", "player")
    title, seat = _published(sitting, number).title, sitting.seat_of(sitting.concerned(player))
    if (kept := _record_of(sitting, number, seat)) is None:
        raise InputError("Ce joueur n'était pas dans la partie à ce tour.", "not_found")
    report = document_from_json(kept.report) if kept.report else None
    return PlayerRecord(number, title, kept.player, kept.posts, kept.lines, kept.rulings, kept.results, report)


def played_turn(access: Access, number: int) -> Played:
    return played(access.read("mj"), number)


def played(sitting: Sitting, number: int) -> Played:
    published = _published(sitting, number)
    resolved = sitting.entries(Resolved, number)[-1]
    last = {entry.seat: entry for entry in sitting.entries(Record, number)}
    return Played(number, resolved, published, [last[seat] for seat in resolved.seats if seat in last])


def notices(access: Access) -> list[Notice]:
    """The MJ's acts since the game began, oldest first: all of them for the MJ, the public ones for others."""
    return told_acts(access.read(), None)


def told_acts(sitting: Sitting, turn: int | None) -> list[Notice]:
    acts = [(row.turn, Act.model_validate(row.data)) for row in sitting.ledger.rows([Act.kind], turn)]
    return [Notice(n, a.at, a.code, a.message, a.public) for n, a in acts if a.public or sitting.role == "mj"]


def no_map() -> InputError:
    return InputError("Il n'y a pas de carte à montrer pour cette partie.", "not_found")


def _published(sitting: Sitting, number: int) -> Published:
    if not 0 < number < sitting.turn:
        raise InputError(f"Le tour {number} n'a pas été résolu.", "not_found")
    return sitting.entries(Published, number)[-1]


def _record_of(sitting: Sitting, number: int, seat: str | None) -> Record | None:
    rows = [row for row in sitting.ledger.rows([Record.kind], number) if row.data["seat"] == seat] if seat else []
    return Record.model_validate(rows[-1].data) if rows else None


def _past(sitting: Sitting, number: int, published: Published) -> PastTurn:
    secret, rolls = None, published.rolls
    if sitting.over:
        resolved = sitting.entries(Resolved, number)[-1]
        secret, rolls = resolved.turn.secrets.hidden, resolved.rolls
    proof = Proof(commitment(published.secret), published.secret, published.hidden_commitment, secret, rolls)
    summary, has_map = document_from_json(published.summary), published.scene is not None
    return PastTurn(number, published.title, published.at, summary, published.results, proof, has_map)
