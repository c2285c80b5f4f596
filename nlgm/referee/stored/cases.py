"""The questions that an MJ settled, as corpus cases from which the reader can be improved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlgm.models import Json
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.log import Resolved, Ruling
from nlgm.referee.stored.turn import OpenTurn
from nlgm.referee.wire import reading_json


@dataclass(frozen=True, slots=True)
class Cases:
    """Each case names one of `positions`. They hold private orders."""

    cases: list[Json]
    positions: dict[str, Json]


def settled_cases(access: Access) -> Cases:
    """One case for each post with a settled question, labelled with the orders that the MJ found in it."""
    sitting, found = access.read("mj"), Cases([], {})
    for number, position, reading, rulings in _turns(sitting):
        name = f"{sitting.game.key}-{access.game_id}-{number}"
        for post in reading.get("posts", ()):
            if settled := [r for r in rulings if r.post == post["id"] and r.question and not r.lapsed]:
                found.positions[name] = position
                case = {"id": f"{name}-{len(found.cases) + 1}", "position": name, "author": settled[0].author}
                found.cases.append(case | _label(post, reading) | {"tags": _tags(settled)})
    return found


def _turns(sitting: Sitting) -> Iterator[tuple[int, Json, Json, Sequence[Ruling]]]:
    for number in range(1, sitting.turn):
        resolved = sitting.entries(Resolved, number)[-1]
        yield number, resolved.before, resolved.reading, resolved.rulings
    if sitting.state.position:
        turn = OpenTurn(sitting)
        yield sitting.turn, sitting.state.position, dict(reading_json(turn.reading)), turn.rulings


def _label(post: Json, reading: Json) -> Json:
    """An order that only a later post replaced is still what this one says."""
    standing = [given for given in reading["orders"] if given["post"] == post["id"]]
    replaced = [given for given in reading["superseded"] if given["post"] == post["id"]]
    flag = any(line["post"] == post["id"] for line in (*reading["questions"], *reading["rejected"]))
    orders = sorted(standing + replaced, key=lambda given: given["span"])
    return {"text": post["text"], "orders": [given["order"] for given in orders], "flag": flag}


def _tags(settled: Sequence[Ruling]) -> list[str]:
    return ["settled", *sorted({ruling.question for ruling in settled if ruling.question})]
