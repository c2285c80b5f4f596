"""What the stored games' use cases give, as JSON."""

from collections.abc import Sequence
from dataclasses import asdict

from nlgm.models import Json
from nlgm.referee import wire
from nlgm.referee.stored.creation import Keys
from nlgm.referee.stored.history import PastTurn, Played
from nlgm.referee.stored.messages import Message
from nlgm.referee.stored.orders import Orders
from nlgm.referee.stored.turn import Line
from nlgm.report.document import Document
from nlgm.report.writers import split_bbcode
from nlgm.resolver.verdicts import Question
from nlgm.web.security import link

_LISTS = {"order": "orders", "question": "questions"}


def document_json(document: Document, limit: int) -> Json:
    """`parts` is the BBCode, cut to the forum's limit."""
    return {**wire.document_json(document), "parts": split_bbcode(document, limit)}


def message_json(message: Message, limit: int) -> Json:
    return {"to": message.to, **document_json(message.document, limit)}


def keys_json(keys: Keys, base: str) -> Json:
    return {
        "id": keys.id,
        "tokens": {"mj": keys.mj, "feed": keys.feed, "players": keys.players},
        "links": {
            "public": link(base, keys.id),
            "mj": link(base, keys.id, "mj", keys.mj),
            "players": player_links(base, keys.id, keys.players),
        },
    }


def player_links(base: str, game_id: str, tokens: dict[str, str]) -> dict[str, str]:
    return {name: link(base, game_id, "player", token) for name, token in tokens.items()}


def orders_json(orders: Orders) -> Json:
    """The contract's reading, with an `id` on each line, and what a stored game adds to it."""
    reading: Json = dict(wire.reading_json(orders.reading))
    for kind in {line.kind for line in orders.lines}:
        lines = [line for line in orders.lines if line.kind == kind]
        for data, line in zip(reading[_LISTS.get(kind, kind)], lines, strict=True):
            data |= _handle(line)
    return reading | {
        "turn": orders.turn,
        "histories": orders.histories,
        "set_apart": orders.set_apart,
        "rulings": orders.rulings,
        "unconfirmed": orders.unconfirmed,
        "attendance": orders.attendance,
        "strangers": orders.strangers,
    }


def questions_json(lines: Sequence[Line]) -> list[Json]:
    return [{**wire.question_json(n.verdict), **_handle(n)} for n in lines if isinstance(n.verdict, Question)]


def played_json(played: Played, limit: int) -> Json:
    """As `adjudicate` answers."""
    resolved = played.resolved
    return resolved.reading | {
        "turn": played.number,
        "position": resolved.after,
        "results": resolved.results,
        "summary": document_json(played.summary, limit),
        "reports": {player: document_json(report, limit) for player, report in played.reports.items()},
        "rolls": [wire.roll_json(roll) for roll in resolved.rolls],
        "forced": resolved.forced,
        "rulings": resolved.rulings,
        "left_out": resolved.left_out,
    }


def past_json(turn: PastTurn, address: str, limit: int) -> Json:
    """`address` is the game's, in the API."""
    maps = {kind: f"{address}/turns/{turn.number}/map.{kind}" for kind in ("svg", "png")}
    return {
        "turn": turn.number,
        "title": turn.title,
        "resolved": turn.resolved,
        "summary": document_json(turn.summary, limit),
        "results": turn.results,
        "dice": asdict(turn.dice),
        "map": maps if turn.has_map else None,
    }


def _handle(line: Line) -> Json:
    verdict = line.verdict
    return {"id": line.id, "word": verdict.word} if isinstance(verdict, Question) else {"id": line.id}
