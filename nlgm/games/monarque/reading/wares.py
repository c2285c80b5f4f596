"""Spells, items, engines and abilities, bought or played; and the market."""

from fractions import Fraction
from math import floor

from nlgm.french import de, quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.actions import times
from nlgm.games.monarque.reading.classes import MOTION, PLACES, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parts import HANDLING, hinted, others, own_verbs, verbs
from nlgm.games.monarque.reading.ways import way_of
from nlgm.games.monarque.rules import economy
from nlgm.grammar.frames import Frame
from nlgm.models import Order
from nlgm.resolver.findings import Finding


def ware(reader: Meaning, frame: Frame) -> list[Finding]:
    name = frame.value("ware") or _pointed_at(reader, frame)
    if name is None:
        return _unnamed(reader, frame)
    meant, later = verbs(frame), reader.next_frame(frame)
    buy, use = purchase(reader, name), _use(reader, frame, name)
    if not frame.has("ware") and not meant & (HANDLING | {"buy"}):
        return []
    if not frame.has("ware") and "use" in meant and any(_plays(order, name) for s in reader.said for order in s.given):
        return reader.chatter(frame, "repeated", "redit un ordre déjà donné")
    stolen = any(_speaks_of_it(other) for other in reader.frames if other.kind == "thief" and other.span > frame.span)
    stolen &= "buy" not in meant
    if not own_verbs(frame) & (HANDLING | {"buy"}) and (stolen or (later and _speaks_of_it(later))):
        return reader.chatter(frame, "topic", "annonce l'ordre qui suit")
    if frame.value("count") not in (None, getattr(reader.scenario.power(name), "price", None)):
        return reader.which(frame, "not_understood", "que compte ce nombre ?", [buy, use])
    own = reader.after()
    owned = name in (*own.spells, *own.items, *own.engines) or name in reader.scenario.abilities
    if "stay" in meant and not meant & (HANDLING | {"buy"}) and owned:
        return reader.chatter(frame, "kept", "ne change rien")
    if orders := _handled(reader, frame, name, owned=owned):
        return reader.give(frame, *orders)
    choices = [buy, use, o.Equip(item=name, knight=_bearer(reader, frame))]
    return reader.which(frame, "not_understood", f"que faut-il faire {de(quoted(name))} ?", choices)


def _plays(order: Order, name: str) -> bool:
    return isinstance(order, o.Use) and o.power_of(order) == name


def _speaks_of_it(later: Frame) -> bool:
    """ "Ce cor d'ivoire, j'engage un voleur pour le dérober"."""
    return later.kind in ("thief", "give", "ware") and not later.has("ware") and hinted(later, "it")


def _handled(reader: Meaning, frame: Frame, name: str, *, owned: bool) -> list[Order]:
    """What its verb does with it. With a vague verb or none, it is played if owned, and otherwise bought."""
    meant, use = verbs(frame), _use(reader, frame, name)
    wear, buy = o.Equip(item=name, knight=_bearer(reader, frame)), [purchase(reader, name)] * times(frame)
    engine = name in reader.scenario.siege
    item = isinstance(use, o.UseItem) and not engine
    if "buy" in meant and not (owned and "buy" not in own_verbs(frame) and frame.has(*PLACES)):
        apart = [senses(token) for token in frame.tokens if "buy" not in senses(token) and not token.mood]
        played = any("use" in sense and not sense & {"go", "do"} for sense in apart)
        worn = item and any("equip" in sense and not sense & MOTION for sense in apart)
        return [*buy, *([wear] if worn else [use] if played else [])]
    if item and "unequip" in meant:
        return [o.Unequip(item=name)]
    if item and (
        ("equip" in meant and (owned or not meant & {"shop", "get"})) or (frame.has("knight") and "give" in meant)
    ):
        return [wear]
    if (
        not owned
        and (meant & {"shop", "get", "pay", "build", "hire"} or frame.has("gold"))
        and "use" not in own_verbs(frame)
    ):
        return buy
    if not owned and engine and "use" not in meant and "stay" not in meant:
        return buy
    aimed = frame.has(*PLACES) and isinstance(use, o.Cast)
    marching = any(
        isinstance(x, o.Move) for s in reader.said if s.sentence is reader.sentence_of(frame) for x in s.given
    )
    spell = (
        isinstance(use, o.Cast)
        and not meant
        and (frame.has("army") or (reader.sentence_of(frame).bare and not reader.mentioned(frame, *PLACES)))
    )
    aimed |= (
        owned
        and not own_verbs(frame)
        and (spell or (marching and reader.legal(use) and not reader.says(frame, "with")))
    )
    if (
        "use" in meant
        or aimed
        or (owned and (reader.site(frame) or reader.says(frame, "battle") or "send" in own_verbs(frame)))
    ):
        return [use]
    listed = not meant - {"do"} and reader.sentence_of(frame).bare and not reader.says(frame, "mine")
    return buy if listed and not owned else []


def purchase(reader: Meaning, name: str) -> Order:
    if name in reader.scenario.spells or name in reader.after().spells:
        return o.BuySpell(spell=name)
    return o.Buy(type="buy_siege" if name in reader.scenario.siege else "buy_item", item=name)


def _use(reader: Meaning, frame: Frame, name: str) -> Order:
    goals = way_of(frame).goals
    aimed = [part.value for part in others(frame) if part.token.marks.get("link") in ("to", "against")]
    target = goals[0].value if goals else reader.site(frame) or next(iter(aimed), None)
    if name in reader.scenario.spells or name in reader.after().spells:
        return o.Cast(spell=name, target=target)
    if name in reader.scenario.abilities:
        return o.UseAbility(ability=name, target=target)
    return o.UseItem(item=name, target=target)


def _bearer(reader: Meaning, frame: Frame) -> str | None:
    return (frame.value("knight") or next(iter(reader.after().knights), None)) if frame.has("knight") else None


def _pointed_at(reader: Meaning, frame: Frame) -> str | None:
    """ "je la lance", "mon sort"."""
    if (
        not frame.has("wareword")
        or reader.says(frame, "mine")
        or any(w.key in ("ce", "cet") for w in reader.words(frame))
    ):
        own = reader.after()
        held = {"spell": own.spells, "item": own.items, "siege": own.engines}.get(frame.value("wareword"), [])
        named = [word.value("ware") for word in reader.recent_words(frame) if "ware" in word]
        return named[-1] if named else held[0] if len(set(held)) == 1 and "buy" not in verbs(frame) else None
    return None


def _unnamed(reader: Meaning, frame: Frame) -> list[Finding]:
    scenario, kind = reader.scenario, frame.value("wareword")
    later = reader.next_frame(frame)
    if (
        later
        and later.has("ware")
        and not any(word.text.istitle() and not word.senses for word in reader.words(frame)[1:])
    ):
        return reader.chatter(frame, "topic", "annonce l'ordre qui suit")
    catalogue = {"spell": [*scenario.spells], "item": [*scenario.items], "siege": [*scenario.siege]}.get(kind, [])
    playing = verbs(frame) & HANDLING and "buy" not in verbs(frame)
    choices = [_use(reader, frame, name) if playing else purchase(reader, name) for name in catalogue]
    return reader.which(frame, "name_needed", "aucun sort, objet ou engin de la partie n'est nommé. Lequel ?", choices)


def trade(reader: Meaning, frame: Frame) -> list[Finding]:
    meant, own, rate = verbs(frame), reader.after(), Fraction(str(reader.position.rate))
    if not own_verbs(frame) and _is_a_cost(reader, frame):
        return reader.chatter(frame, "cost", "rappelle un coût")
    resources = reader.amount(frame.value("resources", "count"), own.resources)
    if not frame.has("resources", "count") and (gold := reader.amount(frame.value("gold"), own.gold)):
        resources = reader.amount(floor(gold / rate), 0)
    if resources and (later := reader.next_frame(frame)) and reader.says(later, "except"):
        kept = later.value("count", "resources")
        resources = max(0, resources - kept) if isinstance(kept, int) and frame.value("resources") == "all" else None
    first = frame.first("gold", "resources", "stock")
    spends_gold = first is not None and "gold" in (first.kind, first.value)
    both = frame.has("gold") or len(frame.all("resources", "stock")) > 1
    if {"give", "market"} <= meant:
        sells: bool | None = not spends_gold
    elif "sell" in meant or ("buy" in meant and "gold" in frame.values("stock") and spends_gold):
        sells = not ("sell" in meant and spends_gold and frame.has("resources") and reader.says(frame, "against"))
    elif meant & {"buy", "get"}:
        sells = False
    else:
        sells = not spends_gold if both or "swap" in meant or "send" in meant else None
    choices = [o.Trade(type=kind, resources=resources or 100) for kind in ("sell_resources", "buy_resources")]
    if sells is None:
        return reader.which(frame, "buy_or_sell", "faut-il acheter ou vendre ?", choices if resources else [])
    if resources is None:
        return reader.which(frame, "amount_needed", "combien de ressources ?")
    return reader.give(frame, choices[not sells])


def _is_a_cost(reader: Meaning, frame: Frame) -> bool:
    if frame.tokens[0].marks.get("bracketed"):
        return True
    orders = [order for said in reader.said[-2:] if said.sentence is reader.sentence_of(frame) for order in said.meant]
    priced = [order for order in orders if isinstance(order, o.Build | o.Fortify | o.Watch | o.Plain | o.Trade)]
    return any(economy.cost(reader.world, order)[1] == frame.value("resources") for order in priced)
