"""Words that lean on an earlier order: a correction, a cancellation, or one more of the same."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pydantic import ValidationError

from nlgm.french import quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.classes import MEN, MONEY, PLACES, is_aim, is_unknown, senses
from nlgm.games.monarque.reading.meaning import Meaning, Said
from nlgm.games.monarque.reading.parts import hinted, own_verbs
from nlgm.games.monarque.reading.ways import way_of
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token, at
from nlgm.models import Order
from nlgm.resolver.findings import Doubt, Finding, Withdrawal

_FAMILIES = {
    "move": ("move", "reinforce", "command"),
    "stay": (),
    "forced": ("forced_march",),
    "tournament": ("tournament", "join_tournament"),
    "upkeep": ("skip_upkeep",),
    "spy": ("spy_field", "spy_court", "scout"),
    "assassin": ("assassinate",),
    "thief": ("steal",),
    "bridge": ("build",),
    "ban": ("call_banners",),
    "ware": ("buy_spell", "buy_item", "buy_siege", "cast", "use_item", "use_ability", "equip"),
    "trade": ("buy_resources", "sell_resources"),
    "give": ("give", "lend", "exchange"),
    "alliance": ("secret_alliance", "public_alliance"),
    "offer": ("quest", "special"),
}
_SPIES = {"field": "spy_field", "court": "spy_court", "scout": "scout"}
_NAMED = (*PLACES, "ware", "building", "troops", "count", "knight", "company")
_ONE_MORE = ("autre", "second", "seconde", "deuxieme")
_NEAR = 8
"""Past so many words, struck-out ones included, "oubliez" may be about something else than the last order."""
_REACH = 160
"""How far, in characters, a change of mind governs."""


def given(reader: Meaning) -> list[Order]:
    """The author's orders, oldest first, those of this post that were refused included."""
    here = [order for said in reader.said for order in said.given]
    return [*(order for order in reader.context.orders if not any(order is other for other in here)), *here]


def kin(frame: Frame, order: Order) -> bool:
    if frame.kind == "deed":
        return bool(order.type == frame.value("deed"))
    return frame.kind == "fragment" or order.type in _FAMILIES.get(frame.kind, (frame.kind,))


def described(reader: Meaning, frame: Frame) -> list[Order]:
    """The orders given that these words describe: "les éclaireurs", "l'attaque sur le 10"."""
    named = {part.value for part in frame.all(*_NAMED)} | {"pont" for _ in frame.all("bridge")}
    spies = {_SPIES[kind] for kind in frame.values("spy") if kind in _SPIES}
    found = [order for order in given(reader) if kin(frame, order) and (not spies or order.type in spies)]
    if frame.kind == "move" and not frame.has(*PLACES, "knight") and not frame.has("verb"):
        return []
    players = {part.value for part in frame.all("player")}
    found = [order for order in found if not players or getattr(order, "player", None) in (None, *players)]
    return [order for order in found if named <= set(values_of(order.to_json()))]


def values_of(data: Any) -> Iterator[Any]:
    if isinstance(data, dict):
        yield from (value for pair in data.items() for each in pair for value in values_of(each))
    elif isinstance(data, list):
        yield from data
    else:
        yield data


def cues(reader: Meaning, frame: Frame) -> list[Token]:
    """The signs of a change of mind since the last order, up to the end of this frame's clause."""
    since = max(
        [frame.span[0] - _REACH, *(_end(reader, said, frame) for said in reader.said[-3:] if said.given or said.asked)]
    )
    until = reader.words(frame)[-1].end
    sentence = reader.sentence_of(frame)
    if all(word.any("correction", "and") for word in sentence.tokens if word.start >= until):
        until = sentence.tokens[-1].end
    if later := reader.next_frame(frame):
        until = min(until, later.span[0])
    near = reader.passage.sentences[max(0, sentence.number - 3) : sentence.number + 1]
    words = [word for each in near for word in each.tokens if since <= word.start < until]
    found = [
        word
        for word in words
        if word.any("correction", "instead")
        or ("replace" in senses(word) and not (is_aim(word) or (word.marks["it"] and word.key != "remplace")))
    ]
    found = [word for word in found if word.key != "non" or (word.end < frame.span[1] and _stands_alone(word, words))]
    found = [word for word in found if word in sentence.tokens or not (word.mood or "rather_than" in word)]
    found += [word for word in words if word.key == "enfin" and frame.kind == "fragment"]
    adding = any(word.any("addition", "also") for word in words if not word.marks.get("bracketed"))
    return [] if adding and not any("instead" in word and "non" not in word.key for word in words) else found


def _end(reader: Meaning, said: Said, frame: Frame) -> int:
    """A cue that closes an order's clause is that order's: "sur Clairval plutôt, …"."""
    last = reader.words(said.frame)[-1]
    return (
        last.end
        if last.end <= frame.span[0] and "correction" in last and last.key != "non" and said.corrects
        else said.frame.span[1]
    )


def _stands_alone(no: Token, words: Sequence[Token]) -> bool:
    """ "Non, plutôt…" takes something back; "entretien : non" and "non loin" do not."""
    after = at(words, words.index(no) + 1)
    return no.marks.get("sign") != ":" and bool(after.gap or after.any("correction", "i", "verb", "count", "troops"))


def redirects(reader: Meaning, frame: Frame) -> bool:
    """ "Envoie-les plutôt sur le 10" names no army: it is about the order before, whatever that is."""
    last = given(reader)[-1:]
    bare = (
        not frame.has(*MEN, "army", "knight", "company")
        and not way_of(frame).origins
        and "attack" not in own_verbs(frame)
    )
    return bare and bool(last) and not isinstance(last[0], o.March) and bool(cues(reader, frame))


def corrected(reader: Meaning, frame: Frame) -> list[Order]:
    """The orders whose place this frame takes."""
    signs, orders = cues(reader, frame), given(reader)
    if not signs or not orders or frame.kind in ("stay", "cancel", "forced"):
        return []
    if any("rather_than" in word and word.start >= frame.span[1] for word in signs):
        later = reader.next_frame(frame)
        if later and reader.sentence_of(later) is reader.sentence_of(frame):
            return described(reader, later)[-1:]
    last = reader.said[-1] if reader.said else None
    if last and last.meant and not last.given and last.sentence is reader.sentence_of(frame):
        return []
    alike = [order for order in orders if kin(frame, order)]
    sharp = any("instead" in word for word in signs)
    if frame.kind == "fragment":
        return [order for order in alike if patched(frame, order)][-1:]
    if frame.kind == "move":
        alike = _same_march(frame, alike, sharp=sharp)
    elif frame.kind in ("build", "ware", "spy", "give"):
        named = {part.value for part in frame.all(*_NAMED, "player")}
        close = [order for order in alike if named & set(values_of(order.to_json()))]
        if frame.kind == "ware" and own_verbs(frame) & {"use", "equip"}:
            close = alike = [order for order in alike if not order.type.startswith("buy")]
        alike = close or (alike if sharp or alike[-1:] == orders[-1:] else [])
    if alike:
        return alike[-1:]
    just_before = reader.said[-1].given if reader.said else ()
    effort = o.ACTIONS if frame.kind not in ("move", "trade", "give", "upkeep", "alliance") else _FAMILIES[frame.kind]
    same_effort = all(order.type in effort for order in just_before)
    return list(just_before) if sharp and same_effort else []


def _same_march(frame: Frame, marches: list[Order], *, sharp: bool) -> list[Order]:
    way = way_of(frame)
    origins, goals = {part.value for part in way.origins}, set(way.route)
    ways = [(order, order.origin in origins, order.to in goals) for order in marches if isinstance(order, o.March)]
    ridden = [order for order in marches if getattr(order, "knight", None) in (frame.values("knight") or [0])]
    return (
        [order for order, leaves, arrives in ways if leaves and arrives]
        or [order for order, leaves, _ in ways if leaves]
        or ridden[:1]
        or [order for order, _, arrives in ways if arrives and (sharp or not origins)]
        or (marches if sharp or not origins else [])
    )


def patched(frame: Frame, old: Order) -> Order | None:
    """The order with the frame's details in place of its own; None if one of them has no place in it."""
    fields, way = old.model_dump(), way_of(frame)
    changes: dict[str, Any] = {}
    wanted: list[tuple[Any, tuple[str, ...]]] = [(part.value, ("to", "at", "target")) for part in way.goals]
    wanted += [(part.value, ("origin", "at", "target")) for part in way.origins]
    wanted += [(part.value, ("troops",)) for part in frame.all("troops")]
    wanted += [(part.value, ("troops", "resources", "gold")) for part in frame.all("count")]
    wanted += [(part.value, ("knight",)) for part in frame.all("knight")]
    wanted += [(part.value, (part.kind,)) for part in frame.all(*MONEY) if not part.token.marks.get("bracketed")]
    wanted += [(part.value, ("player",)) for part in frame.all("player") if not wanted or "player" in fields]
    for value, names in wanted:
        free = [name for name in names if name in fields and name not in changes]
        name = next((name for name in free if fields[name]), free[0] if free else None)
        if name is None or isinstance(fields[name], dict):
            return None
        changes[name] = value
    if isinstance(old, o.Give) and changes.keys() & set(MONEY) and "player" in changes:
        fields |= {"gold": 0, "resources": 0, "item": None}
    try:
        return type(old).model_validate(fields | changes) if changes else None
    except ValidationError:
        return None


def fragment(reader: Meaning, frame: Frame) -> list[Finding]:
    """ "Non, plutôt 250" changes the last order; "… et sur le 8" repeats it."""
    previous = reader.said[-1] if reader.said else None
    if reader.says(frame, "except") and previous and (previous.given or previous.asked):
        return reader.chatter(frame, "kept", "est mis de côté") if previous.frame.kind in ("move", "trade") else []
    if (
        not reader.replaced
        and given(reader)
        and cues(reader, frame)
        and frame.has("troops", "count")
        and not (previous and previous.meant and not previous.given)
    ):
        return reader.which(frame, "not_understood", "quel ordre faut-il corriger, et comment ?")
    if reader.replaced:
        amended = list(filter(None, [patched(frame, reader.replaced[0])]))
        lead = [word for word in reader.sentence_of(frame).tokens if word.start < frame.span[0]]
        if previous and previous.sentence is not reader.sentence_of(frame) and sum(map(is_unknown, lead)) > 3:
            return reader.which(frame, "not_understood", "est-ce une correction ?", [*amended, *reader.replaced])
        return reader.give(frame, *amended)
    if previous is None or not previous.meant:
        return []
    old, words = previous.meant[-1], reader.words(frame)
    new = patched(frame, old)
    if new is not None and not previous.given and not previous.asked and previous.frame.mood is None:
        return reader.give(frame, new) if new != old and previous.sentence is reader.sentence_of(frame) else []
    if new == old:
        return reader.chatter(frame, "repeated", "redit un ordre déjà donné")
    sentence = reader.sentence_of(frame).tokens
    before = sentence[: sentence.index(words[0])][-1:] if words[0] in sentence else []
    again = any("also" in word for word in (*before, *words)) or any(
        "one" in word and after.key in _ONE_MORE for word, after in pairwise(words)
    )
    joined = again or any(word.key in ("et", "+", "&", "puis", "ainsi que") for word in (*before, *words))
    listed = previous.sentence is reader.sentence_of(frame) or bool(reader.sentence_of(frame).bullet) or joined
    story = hinted(frame, "story") or (hinted(frame, "tale") and previous.sentence is not reader.sentence_of(frame))
    if new is None or not previous.given or not listed or story:
        return []
    later = reader.next_frame(frame)
    shared = later is not None and later.tokens[0] in words  # "… et 500 de plus dans un pont"
    if shared or not frame.has(*PLACES, *MEN, "player") or frame.tokens[0].marks.get("bracketed"):
        return []
    sized = again or frame.has("troops", "count") or frame.value("share") == "same"
    whole = sized and frame.has(*PLACES) and not getattr(new, "knight", None)
    if (isinstance(old, o.March) and not (whole and joined)) or not (joined or reader.sentence_of(frame).bullet):
        return reader.which(frame, "not_understood", "est-ce un ordre de plus ?", [new]) if joined else []
    return reader.give(frame, new)


def cancel(reader: Meaning, frame: Frame) -> list[Finding]:
    """ "J'annule tout", "oubliez ça", "annulez le déplacement"."""
    orders, words = given(reader), reader.words(frame)
    if own_verbs(frame) & {"go", "attack"}:
        orders = [order for order in orders if isinstance(order, o.March)]
        plural = any(word.key in ("mes", "les") for word in words)
        return taken_back(reader, frame, orders, every=plural or frame.has("share"))
    if not orders or any(token.marks.get("story") for token in frame.tokens):
        return []
    if frame.has("share") or any(word.key in ("ordres", "message", "mp", "post", "ce qui precede") for word in words):
        return [Withdrawal.of(frame.span, orders)]
    last = list(reader.said[-1].given) if reader.said else orders[-1:]
    if last and reader.said and len(reader.post.text[reader.said[-1].frame.span[1] : frame.span[0]].split()) > _NEAR:
        return [reader.ask(frame, "which_order", "faut-il annuler un ordre, et lequel ?")]
    return [Withdrawal.of(frame.span, last)] if last else []


def taken_back(reader: Meaning, frame: Frame, orders: Sequence[Order], *, every: bool = False) -> list[Finding]:
    if len(orders) > 1 and not every and any(order != orders[0] for order in orders):
        return [reader.ask(frame, "which_order", "plusieurs ordres répondent à ces mots. Lequel faut-il annuler ?")]
    return (
        [Withdrawal.of(frame.span, orders)]
        if orders
        else reader.chatter(frame, "nothing_to_cancel", "n'annule aucun ordre donné")
    )


def unclear_corrections(reader: Meaning, findings: Sequence[Finding]) -> Iterator[Finding]:
    """A correction that could not be read still withdraws the order before it."""
    for doubt in (finding for finding in findings if isinstance(finding, Doubt) and finding.code == "not_understood"):
        earlier = [said for said in reader.said if said.given and said.frame.span[1] <= doubt.span[0]]
        between = [
            word
            for word in reader.passage.places
            if earlier and earlier[-1].frame.span[1] <= word.start < doubt.span[1]
        ]
        signs = [word for word in between if "instead" in word and (word.key != "non" or _stands_alone(word, between))]
        if (
            signs
            and doubt.span[0] - signs[-1].end < _REACH // 4
            and not any(
                said.frame.span[0] >= doubt.span[0] and said.frame.span[1] <= doubt.span[1] for said in reader.said
            )
        ):
            yield Withdrawal.of(earlier[-1].frame.span, earlier[-1].given)


def retractions(reader: Meaning) -> Iterator[Finding]:
    """ "J'envoie des éclaireurs… non, inutile": an order that is taken back and not replaced is asked about."""
    for said in (said for said in reader.said if said.given):
        later = reader.next_frame(said.frame)
        rest = [
            word
            for word in said.sentence.tokens
            if word.start >= said.frame.span[1] and not word.marks.get("bracketed")
        ]
        rest = [word for word in rest if later is None or later.mood or word.start < later.span[0]]
        sign = next((word for word in rest[:8] if "retraction" in word and word.marks["scope"] is word), None)
        if sign and not said.corrects:
            message = f"{reader.quote(said.frame.span)} est suivi de {quoted(sign.text)}. Faut-il le jouer ?"
            yield Withdrawal.of(said.frame.span, said.given)
            yield Doubt(said.frame.span, "hedge", message, said.given)
