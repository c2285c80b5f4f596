"""The Développer actions, but for purchases."""

from itertools import combinations

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.classes import MEN, PLACES, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parts import own_verbs, verbs
from nlgm.games.monarque.reading.ways import way_of
from nlgm.games.monarque.rules import economy
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Finding

_MOST_TIMES = 4


def times(frame: Frame) -> int:
    said = frame.value("times")
    return min(said, _MOST_TIMES) if isinstance(said, int) and said > 0 else 1


def recruit(reader: Meaning, frame: Frame) -> list[Finding]:
    own = reader.after()
    troops = reader.amount(frame.value("troops", "count"), 0)
    if not frame.has("troops", "count") and (gold := reader.amount(frame.value("gold"), own.gold)) is not None:
        troops = gold * economy.LOT // economy.LOT_PRICE
    if troops is None:
        choices = [o.Recruit(troops=lots * economy.LOT) for lots in (1, 2, 4)]
        return reader.which(frame, "amount_needed", "combien de troupes faut-il recruter ?", choices)
    order = o.Recruit(troops=reader.amount(troops * times(frame), 0) or 0)
    if frame.value("to_place", "place") not in (None, own.citadel):
        question = "les recrues arrivent toujours sur la citadelle de départ. Faut-il les recruter quand même ?"
        return reader.which(frame, "recruits_at_home", question, [order])
    return reader.give(frame, order)


def deed(reader: Meaning, frame: Frame) -> list[Finding]:
    if "skip" in own_verbs(frame):
        return reader.chatter(frame)
    return reader.give(frame, o.Plain(type=frame.value("deed")))


def tournament(reader: Meaning, frame: Frame) -> list[Finding]:
    meant, host = own_verbs(frame), o.Plain(type="tournament")
    join = o.Plain(type="join_tournament")
    if "join" in meant or frame.has("knight") or (frame.value("gold") == 100 and not frame.has("resources")):
        organised = any(token.key.startswith("organis") for token in frame.tokens)
        return reader.give(frame, *([host, join] if organised and "join" in meant else [join]))
    live = [other for other in reader.frames if other.mood is None]
    entering = any(other.kind == "tournament" and "join" in own_verbs(other) for other in live)
    if (entering and not frame.has("verb")) or any(order == host for said in reader.said for order in said.given):
        return reader.chatter(frame, "repeated", "redit un ordre déjà donné")
    return reader.give(frame, join if reader.legal(join) and meant & {"go"} else host)


def skips(reader: Meaning, frame: Frame) -> bool:
    """Whether the words refuse the upkeep: they negate it or skip it, but not both."""
    sentence = reader.sentence_of(frame).tokens
    after = sentence[sentence.index(frame.tokens[-1]) + 1 :][:2] if frame.tokens[-1] in sentence else []
    answered = any(word.key in ("non", "0", "zero", "aucun", "rien", "pas") for word in after[:1])
    answered &= bool(after) and after[0].marks.get("sign") in (":", "=", "?")
    answered |= any(word.key == "non" for word in reader.words(frame)[1:]) or 0 in frame.values("resources", "count")
    later = [word for word in sentence if word.start > frame.span[1] and word.marks["it"] and senses(word)]
    answered |= any(("skip" in senses(word)) != word.negated and senses(word) & {"skip", "pay"} for word in later[:1])
    skipping = [t for t in frame.tokens if senses(t) & {"skip", "cancel"} or t.value("upkeep") == "skipped"]
    if skipping:
        return answered or not skipping[0].negated
    return answered or frame.negated != bool(verbs(frame) & {"skip", "cancel"})


def upkeep(reader: Meaning, frame: Frame) -> list[Finding]:
    order = o.Plain(type="skip_upkeep")
    if skips(reader, frame):
        return reader.give(frame, order)
    if frame.negated or frame.has("resources", "count", "verb") or not reader.says(frame, "i", "not", "without"):
        return reader.chatter(frame, "automatic", "ne change rien : l'entretien est prélevé d'office")
    return reader.which(frame, "not_understood", "faut-il sauter le prochain entretien ?", [order])


def spy(reader: Meaning, frame: Frame) -> list[Finding]:
    kind = next((value for value in frame.values("spy") if value != "any"), None)
    way, player = way_of(frame), reader.player(frame)
    target = way.goals[0].value if way.goals else reader.site(frame)
    if not target and not player:
        target = reader.mentioned(frame, *PLACES) if kind != "court" else None
        player = reader.mentioned(frame, "player") if kind in ("court", None) else None
    if kind is None and (reader.says(frame, "court") or (frame.value("gold") == 150 and not target)):
        kind = "court"
    if kind == "court":
        if player := player or reader.world.owners.get(str(target)):
            return reader.give(frame, o.Approach(type="spy_court", player=player))
        choices = [o.Approach(type="spy_court", player=name) for name in reader.rivals]
        return reader.which(frame, "player_needed", "chez quel joueur ?", choices)
    if target:
        return reader.give(frame, o.Watch(type="scout" if kind == "scout" else "spy_field", target=target))
    if kind is None and not player and (later := reader.next_frame(frame)) and later.kind == "spy":
        return reader.chatter(frame, "topic", "annonce l'ordre qui suit")
    lands = reader.position.players[player].territories if player else []
    watches = [o.Watch(type="scout" if kind == "scout" else "spy_field", target=at) for at in lands]
    if kind is None and player:
        question = "un espion de cour, ou des espions de terrain, et sur quel territoire ?"
        return reader.which(frame, "which_spy", question, [o.Approach(type="spy_court", player=player), *watches])
    return reader.which(frame, "territory_needed", "sur quel territoire ?", watches)


def assassin(reader: Meaning, frame: Frame) -> list[Finding]:
    player, knight = reader.player(frame) or reader.mentioned(frame, "player"), frame.value("knight")
    gold = reader.amount(frame.value("gold") or frame.value("count"), reader.after().gold)
    if not frame.has("gold", "count") and (percent := frame.value("percent")):
        gold = reader.amount(int(percent * 100), 0)
    if player is None:
        choices = [o.Assassinate(player=name, gold=gold, knight=knight) for name in reader.rivals if gold]
        return reader.which(frame, "player_needed", "quel joueur l'assassin vise-t-il ?", choices)
    if gold is None:
        choices = [o.Assassinate(player=player, gold=stake, knight=knight) for stake in (100, 500, 1_000)]
        return reader.which(frame, "amount_needed", "quelle somme pour l'assassin (50 PO par 0,5 %) ?", choices)
    return reader.give(frame, o.Assassinate(player=player, gold=gold, knight=knight))


def thief(reader: Meaning, frame: Frame) -> list[Finding]:
    player, item, gold = (
        reader.player(frame) or reader.mentioned(frame, "player"),
        frame.value("ware") or reader.mentioned(frame, "ware"),
        reader.amount(frame.value("gold"), 0) or 0,
    )
    if player and item:
        return reader.give(frame, o.Steal(player=player, item=item, gold=gold))
    players, items = [player] if player else reader.rivals, [item] if item else list(reader.scenario.items)
    choices = [o.Steal(player=name, item=thing, gold=gold) for name in players for thing in items if player or item]
    if player:
        return reader.which(frame, "item_needed", "quel objet faut-il voler ?", choices)
    return reader.which(
        frame, "player_needed", "à quel joueur, et quel objet ?" if not item else "à quel joueur ?", choices
    )


def fortify(reader: Meaning, frame: Frame) -> list[Finding]:
    order, sentence = o.Fortify(at=reader.site(frame) or reader.after().citadel), reader.sentence_of(frame)
    starred = reader.post.text[: frame.span[0]].endswith("*") and len(frame.parts) == 1  # "*consolide" mends a typo
    said = any(order in said.given and (starred or said.sentence is sentence) for said in reader.said)
    if said and not any(word.any("then", "addition", "also") or word.key in ("et", "+") for word in sentence.tokens):
        return reader.chatter(frame, "repeated", "redit un ordre déjà donné")
    return reader.give(frame, *[order] * times(frame))


def build(reader: Meaning, frame: Frame) -> list[Finding]:
    building = frame.value("building")
    if at := reader.site(frame):
        return reader.give(frame, o.Build(building=building, at=at))
    choices = [o.Build(building=building, at=at) for at in reader.after().territories]
    return reader.which(frame, "territory_needed", "sur quel territoire ?", choices)


def bridge(reader: Meaning, frame: Frame) -> list[Finding]:
    banks = list(dict.fromkeys(frame.values(*PLACES)))
    rivers = [river for river in reader.scenario.rivers if set(banks) <= set(river)]
    choices = [o.Build(building="pont", between=o.banks(*pair)) for pair in list(combinations(banks, 2)) or rivers]
    if banks and len(choices) == 1:
        return reader.give(frame, *choices)
    return reader.which(frame, "territory_needed", "entre quels territoires ?", choices)


def dub(reader: Meaning, frame: Frame) -> list[Finding]:
    name, own = frame.value("title"), reader.after()
    armies = [at for at, troops in own.armies.items() if troops == frame.value("troops")] or list(own.armies)
    at = reader.site(frame) or own.knights.get(frame.value("knight")) or reader.mentioned(frame, "to_place", "of_place")
    if at or len(armies) == 1:
        return reader.give(frame, *[o.Dub(at=at or armies[0], name=name)] * times(frame))
    return reader.which(
        frame, "territory_needed", "quelle armée rejoint-il ?", [o.Dub(at=at, name=name) for at in armies]
    )


def ban(reader: Meaning, frame: Frame) -> list[Finding]:
    places, shares = list(dict.fromkeys(frame.values(*PLACES))), frame.values(*MEN)
    if len(shares) > max(1, len(places)) and shares[0] in (economy.BAN, "all"):
        shares = shares[1:]
    if len(shares) > max(1, len(places)) and shares[-1] in (economy.BAN, "all"):
        shares = shares[:-1]
    if len(places) == 1 and not shares:
        shares = ["all"]
    if len(shares) < len(places) and "half" in shares:
        shares = [economy.BAN // len(places)] * len(places)
    if len(shares) == 1 and any(token.marks.get("each") for token in frame.tokens):
        shares *= len(places)
    troops: dict[str, int] = {}
    for at, share in zip(places, shares, strict=False):
        whole = economy.BAN - sum(troops.values()) * (share == "rest")
        size = list(troops.values())[-1] if share == "same" and troops else reader.amount(share, max(0, whole))
        if size is not None:
            troops[at] = size
    if troops and len(troops) == len(places) == len(shares):
        return reader.give(frame, o.CallBanners(troops=troops))
    choices = [o.CallBanners(troops={at: economy.BAN}) for at in places or [reader.after().citadel]]
    return reader.which(frame, "amount_needed", f"comment répartir les {economy.BAN} troupes du ban ?", choices)


def offer(reader: Meaning, frame: Frame) -> list[Finding]:
    return reader.give(frame, o.Undertake(type=frame.value("offer"), name=frame.value("title")))
