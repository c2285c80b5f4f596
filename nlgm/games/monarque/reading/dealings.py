"""What passes between players: gifts, alliances, ransoms, settlements, wills; and contracts with a company."""

from collections.abc import Sequence
from dataclasses import replace

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.classes import MONEY, PLACES
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parts import own_verbs, verbs
from nlgm.grammar.frames import Frame, Part
from nlgm.models import Order
from nlgm.resolver.findings import Finding

_GOODS = (*MONEY, "ware", "troops", *PLACES)


def _goods(reader: Meaning, frame: Frame, parts: Sequence[Part] | None = None) -> o.Goods | None:
    """None when a sum is left open."""
    own, lot = reader.after(), replace(frame, parts=tuple(frame.parts if parts is None else parts))
    wholes = {"gold": own.gold, "resources": own.resources, "troops": 0}
    sums = {kind: reader.amount(lot.value(kind), whole) for kind, whole in wholes.items() if lot.has(kind)}
    if None in sums.values() or not lot.has(*_GOODS):
        return None
    name, at = lot.value("ware"), lot.value("place", "of_place", "from_place", *["to_place"] * lot.has("troops"))
    named = {
        "spell" if name in reader.scenario.spells else "item": name,
        "at" if lot.has("troops") else "territory": at,
    }
    if not lot.has("troops", "place"):
        del named["territory"]
    return o.Goods.model_validate({**sums, **named})


def give(reader: Meaning, frame: Frame) -> list[Finding]:
    meant, player = verbs(frame), reader.player(frame)
    if (meant & {"sell", "swap"} and "give" not in meant) or any("against" in word for word in reader.words(frame)):
        return _exchange(reader, frame, player)
    goods = _goods(reader, frame)
    if goods is None or goods.empty:
        return reader.which(frame, "amount_needed", "que faut-il donner, et combien ?")
    gifts: list[Order] = [
        o.Lend(player=name, item=goods.item) if "lend" in meant and goods.item else o.Give(player=name, **dict(goods))
        for name in ([player] if player else reader.rivals)
    ]
    if player is None and any(word.key in ("allie", "alliee") for word in reader.words(frame)):
        gifts = [gift for gift in gifts if reader.world.allied(reader.author, getattr(gift, "player", None))]
        return [reader.one_of(frame, gifts, "player_needed", "à quel allié ?")]
    return reader.give(frame, *gifts) if player else reader.which(frame, "player_needed", "à quel joueur ?", gifts)


def _exchange(reader: Meaning, frame: Frame, player: str | None) -> list[Finding]:
    parts = frame.all(*_GOODS)
    pivots = (
        [word.start for word in reader.words(frame) if word.any("against", "for") and word.start > parts[0].token.start]
        if parts
        else []
    )
    gives = _goods(reader, frame, [part for part in parts if pivots and part.token.start < pivots[0]])
    gets = _goods(reader, frame, [part for part in parts if pivots and part.token.start >= pivots[0]])
    if player and gives and gets:
        return reader.give(frame, o.Exchange(player=player, gives=gives, gets=gets))
    return reader.which(frame, "terms_needed", "qui donne quoi, et contre quoi ?")


def alliance(reader: Meaning, frame: Frame) -> list[Finding]:
    meant, player, words = own_verbs(frame), reader.player(frame), reader.words(frame)
    secrecy = {word.value("secrecy") for word in words if "secrecy" in word}
    secrecy |= {"secret" for word in words if "alliance" in word and "secret" in word.key}
    secrecy = {"secret"} if any(word.key.startswith("secret") or " secret" in word.key for word in words) else secrecy
    if "expose" in meant and player:
        return reader.give(frame, o.Approach(type="expose", player=player))
    if meant & {"break", "leave"}:
        if player and ("secret" in secrecy or player in reader.after().pacts):
            return reader.give(frame, o.Approach(type="end_secret_alliance", player=player))
        return reader.which(
            frame, "which_alliance", "quelle alliance faut-il quitter ?", [o.Plain(type="leave_alliance")]
        )
    choices: list[Order] = []
    for name in [player] if player else reader.rivals:
        choices += [o.Approach(type="secret_alliance", player=name)] * (secrecy != {"public"})
        choices += [o.PublicAlliance(player=name, name=frame.value("title"))] * (secrecy != {"secret"})
    if player is None:
        return reader.which(frame, "player_needed", "avec quel joueur ?", choices) if secrecy else reader.chatter(frame)
    if len(choices) > 1:
        return reader.which(frame, "which_alliance", "cette alliance est-elle secrète ou publique ?", choices)
    return reader.give(frame, *choices)


def inquire(reader: Meaning, frame: Frame) -> list[Finding]:
    player = reader.player(frame)
    return reader.give(frame, o.Approach(type="inquire", player=player)) if player else []


def will(reader: Meaning, frame: Frame) -> list[Finding]:
    sums = {kind: value for kind in MONEY if isinstance(value := frame.value(kind), int)}
    whole = [kind for kind in MONEY if frame.value(kind) == "all" or kind in frame.values("stock")]
    whole += ["territories"] * frame.has("lands") + ["troops"] * frame.has("army")
    fields = {**sums, "territories": frame.values(*PLACES), "whole": whole}
    player = reader.player(frame)
    wills = [o.Will.model_validate({"player": name, **fields}) for name in ([player] if player else reader.rivals)]
    if frame.has("troops", "ware") or any(frame.has(kind) and kind not in (*sums, *whole) for kind in MONEY):
        return reader.which(
            frame, "terms_needed", "un testament lègue des sommes, des terres ou toute l'armée. Lesquelles ?"
        )
    return reader.give(frame, *wills) if player else reader.which(frame, "player_needed", "qui hérite ?", wills)


def ransom(reader: Meaning, frame: Frame) -> list[Finding]:
    goods = _goods(reader, frame) if frame.has(*_GOODS) else o.Goods()
    knights = [frame.value("knight")] if frame.value("knight") else [held.knight for held in reader.world.captives]
    if goods is None or not knights:
        return reader.which(frame, "terms_needed", "quelle rançon, et pour quel chevalier ?")
    choices = [o.Ransom(knight=name, **dict(goods)) for name in knights]
    return [reader.one_of(frame, choices, "knight_needed", "pour quel chevalier ?")]


def settle(reader: Meaning, frame: Frame) -> list[Finding]:
    sums = {kind: reader.amount(frame.value(kind), 0) or 0 for kind in MONEY}
    payer = next((part.value for part in frame.all("player") if part.token.marks.get("link") is None), None)
    fronts = frame.values(*PLACES)[:1] or list(reader.world.battles)
    fields = {"payer": payer, "cede": frame.has("cede"), "terms": frame.value("title") or "", **sums}
    if not fronts:
        return reader.chatter(frame)
    choices = [o.Settle.model_validate({"at": at, **fields}) for at in fronts]
    return [reader.one_of(frame, choices, "territory_needed", "pour quelle bataille ?")]


def release(reader: Meaning, frame: Frame) -> list[Finding]:
    knight = frame.value("knight")
    return reader.give(frame, o.KnightOrder(type="release", knight=knight)) if knight else []


def revive(reader: Meaning, frame: Frame) -> list[Finding]:
    if knight := frame.value("knight"):
        return reader.give(frame, o.KnightOrder(type="raise_knight", knight=knight))
    if (player := reader.player(frame)) is None:
        return []
    choices = [o.Resurrect(player=player, at=at) for at in frame.values(*PLACES)[:1] or reader.after().territories]
    if frame.has(*PLACES):
        return reader.give(frame, *choices)
    return reader.which(frame, "territory_needed", "quelle place forte lui offrir ?", choices)


def hire(reader: Meaning, frame: Frame) -> list[Finding]:
    gold = reader.amount(frame.value("gold", "count"), 0) or 0
    return reader.give(frame, o.Hire(company=frame.value("company"), gold=gold))
