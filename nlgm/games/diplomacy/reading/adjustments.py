"""Frames that add or remove a unit, take an order back, or leave the game."""

from collections.abc import Iterator

from nlgm.games.diplomacy.orders import Build, Disband, Draw, Resign
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame, Part
from nlgm.models import Order
from nlgm.resolver.findings import Breach, Finding, Proposal, Withdrawal


def build(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    position, power = reader.position, reader.ground.power
    sites = frame.all("site")
    weak = all(part.value == "weak" for part in frame.parts if part.kind == "build")
    if not reader.inferable(frame) and position.builds_allowed(power) == 0:
        yield reader.chatter(frame)
    elif not sites:
        built = any(isinstance(order, Build) for said in reader.discourse.everything() for order in said.orders)
        if position.phase == "adjustment" and position.builds_allowed(power) and not built:
            yield reader.ask(frame, "missing_site", "où ?", [Build(at=site) for site in position.build_sites(power)])
        elif position.phase != "adjustment" and reader.is_first_person(frame) and not weak:
            message = (
                f"{reader.quote(reader.widened(frame.tokens))} : on ne lève des unités qu'au décompte des centres."
            )
            yield Breach(frame.span, "wrong_step", message)
    elif weak and not frame.has("group") and not all(part.value in position.centres.get(power, ()) for part in sites):
        yield reader.chatter(frame)
    else:
        for part in sites:
            yield from _build(reader, frame, part)


def _build(reader: Meaning, frame: Frame, site: Part) -> Iterator[Finding]:
    words = [word for word in reader.sentence_of(frame).tokens if word.start <= site.token.start]
    kinds = [kind for word in words if (kind := word.value("kind") or word.marks.get("kind"))]
    after = [part.token.value("kind") for part in frame.all("group") if "kind" in part.token]
    kind = next(iter(kinds[-1:] or after), None) if reader.position.naval else None
    if reader.position.naval and kind is None and reader.position.kinds_at(site.value) == ("A",):
        kind = "A"
    order = Build(at=reader.spot(site), kind=kind)
    last = reader.discourse.last
    if last and reader.corrected(last.span[1], frame.span[1]) and len(frame.all("site")) < 2:
        yield from _replacing(frame, last.orders[-1:])
    elif not last and reader.corrected(0, frame.span[1]) and not reader.legal(order):
        earlier = [given for given in reader.discourse.earlier if isinstance(given, Build)]
        yield from _replacing(frame, tuple(earlier) if len(earlier) == 1 else ())
    yield Proposal(frame.span, order)


def _replacing(frame: Frame, orders: tuple[Order, ...]) -> Iterator[Finding]:
    if orders:
        yield Withdrawal(frame.span, orders.__contains__)


def disband(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    units, ground = reader.subjects(frame, "unit", "spot"), reader.ground
    if units is None:
        owed = reader.position.phase == "retreat" or reader.position.removals_owed(ground.power)
        named = any(said.orders for said in reader.discourse.everything() if said.span != frame.span)
        if reader.position.phase != "movement" and owed and not named and reader.inferable(frame):
            yield reader.infer(frame, [Disband(unit=unit) for unit in reader.meant(frame)])
        return
    for unit in units:
        yield from _disband(reader, frame, unit)


def _disband(reader: Meaning, frame: Frame, unit: str) -> Iterator[Finding]:
    last, adjusting = reader.discourse.last, reader.position.phase == "adjustment"
    if adjusting and last and reader.corrected(last.span[1], frame.span[1]):
        yield from _replacing(frame, last.orders[-1:])
    elif adjusting and not last and reader.corrected(0, frame.span[1]) and len(reader.discourse.earlier) == 1:
        yield from _replacing(frame, tuple(reader.discourse.earlier))
    yield Proposal(frame.span, Disband(unit=unit))


def fragment(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """A place with no verb, when units are counted: an order after another, or in a post that says little else."""
    position, power, part = reader.position, reader.ground.power, frame.parts[-1]
    last, sentence = reader.discourse.last, reader.sentence_of(frame)
    follows = bool(
        last and last.orders and (last.sentence is sentence or reader.corrected(last.span[1], part.token.end))
    )
    terse = (
        sentence.bare
        or frame.has("group", "others")
        or part.token.marks.get("unit")
        or any(word.any("one", "number") for word in reader.lead(frame))
        or (part.kind == "to_place" and any("group" in word and word.mood is None for word in sentence.tokens))
    )
    if part.value in reader.ground.mine and position.removals_owed(power):
        if follows or (terse and not (last and last.orders)):
            yield from _disband(reader, frame, part.value)
    elif position.balance(power) > 0 or frame.has("group"):
        free = part.value in position.build_sites(power)
        if (follows and (free or part.kind == "to_place")) or (terse and (free or frame.has("group", "others"))):
            yield from _build(reader, frame, part)
        elif free and not reader.discourse.has_orders():
            yield reader.ask(frame, "not_understood", "faut-il y lever une unité ?", [Build(at=part.value)])


def resign(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """Only the author's own word takes them out of the game."""
    verb, lead = frame.parts[0], reader.lead(frame)
    own = reader.is_first_person(frame) or any(word.value("power") == reader.ground.power for word in lead)
    if not own and (lead or verb.token.features):
        return
    if verb.value == "resign":
        yield Proposal(frame.span, Resign())
    elif reader.widened(frame.tokens)[1] == frame.span[1]:
        yield reader.ask(frame, "resignation", "s'agit-il d'un abandon de la partie ?", [Resign()])


def draw(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    if reader.is_first_person(frame):
        yield Proposal(frame.span, Draw())


def again(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "Mêmes ordres que la dernière fois": each turn is read on its own."""
    if reader.ground.orderable and not reader.discourse.earlier and not reader.discourse.has_orders():
        yield reader.ask(frame, "same_as_before", "les ordres d'un autre tour ne sont pas repris. Que faut-il jouer ?")


def reversal(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "Je me suis trompé, c'est l'inverse", with no order to say how."""
    given = [said for said in reader.discourse.said if said.orders]
    restated = any(said.span > frame.span for said in reader.discourse.everything())
    since = given[-1].span[1] if given else 0
    if (given or reader.discourse.earlier) and not restated and reader.corrected(since, frame.span[1]):
        yield reader.ask(frame, "which_order", "quels ordres faut-il jouer à la place ?")


def cancel(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """Orders are named by their unit or, failing that, by any place in them."""
    given = [*reader.discourse.earlier, *(order for said in reader.discourse.said for order in said.orders)]
    places = frame.values("named")
    firm = frame.parts[0].token.key.startswith(("annul", "revoq", "retir", "supprim")) or frame.has("orders", "named")
    if places:
        of_units = [order for order in given if getattr(order, "unit", None) in places]
        targeted = frame.parts[-1].kind == "to_place" and len(frame.all("named", "goal", "aim")) == 1
        gone = (
            [o for o in given if not set(places).isdisjoint(o.to_json().values())]
            if targeted or not of_units
            else of_units
        )
    elif frame.has("all") or any(
        part.token.key.endswith("s") or "precedent" in part.token.key for part in frame.all("orders")
    ):
        gone = given
    else:
        last = reader.discourse.last
        replaced = any(said.span > frame.span for said in reader.discourse.everything())
        if firm and given and not replaced:
            yield reader.ask(frame, "which_order", "quel ordre faut-il annuler ?")
        gone = list(last.orders) if last and last.sentence is reader.sentence_of(frame) and firm and replaced else []
    if gone:
        yield Withdrawal(frame.span, gone.__contains__)
