"""How many troops march, and when the post leaves that open."""

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.classes import MEN, PLACES
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parties import Party, last_march
from nlgm.games.monarque.reading.ways import way_of
from nlgm.grammar.frames import Frame
from nlgm.models import Order


def headcount(reader: Meaning, frame: Frame, party: Party, there: int) -> int | None:
    kept = _kept(reader, frame, str(party.origin))
    if isinstance(party.size, int):
        excepted = frame.has("share", "army") and any("except" in word for word in reader.words(frame))
        return reader.amount(max(0, there - party.size) if excepted else party.size, there)
    if party.size == "half" and (found := last_march(reader)) and found[1].origin == party.origin:
        return there if found[0].frame.value("share") == "half" else there // 2
    if (
        kept is None
        or _has_stray_number(reader, frame)
        or (party.size in (None, "all") and recruits(reader, party.origin) > 0)
        or (party.size == "rest" and reader.said and reader.said[-1].asked)
    ):
        return None
    return reader.amount(
        party.size or "all", there - kept if party.size in (None, "all", "rest") and kept < there else there
    )


def recruits(reader: Meaning, at: str | None) -> int:
    """Those raised there earlier in the post, whom "toute l'armée" may or may not include."""
    raised = [order.troops for said in reader.said for order in said.given if isinstance(order, o.Recruit)]
    return sum(raised) if at == reader.after().citadel else 0


def _has_stray_number(reader: Meaning, frame: Frame) -> bool:
    """A number of troops that no order took for sure may be this move's, so the whole army does not leave."""
    if frame.has("share"):
        return False
    number, later = reader.sentence_of(frame).number, reader.next_frame(frame)
    others = [said.frame for said in reader.said if said.given or said.frame.kind == "stay" or said.frame.negated]
    counted = {token for other in (*others, frame) for token in other.tokens}
    earlier = [word for word in reader.sentence_of(frame).tokens if word.start < frame.span[0] and not word.mood]
    if any("troops" in word and word not in counted for word in earlier):
        return True
    for said in reader.said[-1:]:
        unsure = said.asked or (said.frame.kind == "move" and not all(map(_is_sourced, said.given)))
        if unsure and said.sentence.number == number and said.frame.has("troops", "count"):
            return True
    if later is None or reader.sentence_of(later).number > number + 1:
        return False
    stray = later.kind == "fragment" or (later.kind == "move" and not way_of(later).goals and not way_of(later).origins)
    return stray and later.has(*MEN) and later.mood is None and not reader.says(later, "except", "correction")


def _is_sourced(order: Order) -> bool:
    return not isinstance(order, o.March) or order.origin != order.to


def _kept(reader: Meaning, frame: Frame, origin: str) -> int | None:
    """The troops that the words next to the frame leave behind: "… en laissant 50 hommes en garnison"."""
    frames = reader.frames
    index = next((index for index, other in enumerate(frames) if other.span == frame.span), 0)
    for other in frames[max(0, index - 1) : index + 2]:
        excepted = other.kind != "move" and reader.says(other, "except") and other.span > frame.span
        if (other.kind == "stay" or excepted) and other.has(*MEN) and not other.negated:
            here = origin in other.values(*PLACES)
            if here or (
                not other.has(*PLACES)
                and reader.sentence_of(other).number - reader.sentence_of(frame).number in (-1, 0, 1)
            ):
                size = other.value("troops", "count") or other.value("share")
                return 0 if size in ("rest", "all") else reader.amount(size, reader.after().armies.get(origin, 0))
    return 0
