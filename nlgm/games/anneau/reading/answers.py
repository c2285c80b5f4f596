"""What frames about the Communauté, dice, cards and the answers of a Hunt or a battle mean."""

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import rulings
from nlgm.games.anneau.reading.marches import ends
from nlgm.games.anneau.reading.meaning import Findings, Meaning, only_place, places
from nlgm.games.anneau.rules import combat, flow
from nlgm.games.anneau.terms import BALROG, FREE, SHADOW, Deck, enemy
from nlgm.grammar.frames import Frame
from nlgm.models import Order

_DECKS: tuple[Deck, ...] = ("Personnage", "Stratégie")


def fellowship(reader: Meaning, frame: Frame) -> Findings:
    war, die = reader.war, reader.die(frame)
    via = tuple(frame.values("via_place", "by_place"))
    stops = [part.value for part in places(frame) if part.kind in ("place", "to_place", "for_place")]
    to, via = (stops[0], (*via, *stops[1:])) if stops else (None, via)
    verb = frame.has("declare", "hide", "go", "enter", "put", "pass", "stay", "continue")
    if reader.rules_as_mj:
        if frame.has("hide"):
            return reader.say(frame, o.SetFellowship(revealed=False))
        if frame.has("go") and not to:
            return [
                reader.ask(
                    frame, "ambiguous", "faut-il augmenter la Progression, ou accorder une action ?", rulings.advances()
                )
            ]
        return reader.say(frame, o.SetFellowship(region=to)) if to and frame.has("put", "go") else []
    if reader.side == SHADOW and not any("i" in word for word in reader.clause(frame)) and not die:
        return reader.chatter(frame, "opponent", "parle de l'autre camp : ce n'est pas un ordre.")
    if frame.has("hide"):
        stays = frame.has("stay") and not war.fellowship.revealed
        return (
            reader.say(frame, o.Done() if stays else o.Hide(die=die))
            if len(frame.parts) > 1 or reader.is_plain(frame)
            else []
        )
    if (
        frame.has("mordor")
        and verb
        and war.fellowship.step is None
        and (frame.has("enter", "pass") or reader.stage in ("fellowship", "allocation"))
    ):
        return reader.say(frame, *([o.Declare(region=to, via=via)] if to else []), o.EnterMordor())
    if to and (
        frame.has("declare") or (frame.has("fellowship") and reader.stage in ("fellowship", "allocation", "reveal", ""))
    ):
        return reader.say(frame, o.Declare(region=to, via=via))
    if frame.has("declare"):
        here = o.Declare(region=war.fellowship.region)
        if not (frame.has("fellowship") or reader.is_plain(frame)):
            return []
        still = any(word.key in ("sur place", "ici") for word in reader.clause(frame)) or not war.fellowship.progress
        return (
            reader.say(frame, here) if still else [reader.ask(frame, "missing_target", "dans quelle région ?", [here])]
        )
    if frame.has("stay") and frame.has("fellowship"):
        return reader.say(frame, o.Stay()) if reader.stage in ("fellowship", "reveal") else []
    if frame.has("go", "continue") and (frame.has("fellowship") or war.fellowship.step is not None):
        return reader.say(frame, o.MoveFellowship(die=die))
    if die and frame.has("fellowship"):
        return (
            reader.say(frame, o.Hide(die=die) if war.fellowship.revealed else o.MoveFellowship(die=die))
            if reader.is_plain(frame)
            else []
        )
    return []


def separate(reader: Meaning, frame: Frame) -> Findings:
    who, to = reader.who(frame), only_place(frame)
    if not who:
        return []
    if reader.rules_as_mj:
        return reader.say(frame, *(o.SetCharacter(character=one, at=to or reader.war.fellowship.region) for one in who))
    order = o.Separate(die=reader.die(frame), characters=who, to=to)
    if to is None and reader.war.fellowship.step is None:
        return [reader.ask(frame, "missing_target", "vers quelle région ?", [order])]
    return reader.say(frame, order)


def guide(reader: Meaning, frame: Frame) -> Findings:
    who = reader.who(frame)
    if len(who) == 2 and reader.war.fellowship.guide in who:
        who = tuple(one for one in who if one != reader.war.fellowship.guide)
    if not who and frame.has("keep", "stay", "become") and reader.stage == "fellowship":
        return (
            reader.say(frame, o.Done())
            if frame.negated or not frame.has("become")
            else [reader.ask(frame, "missing_name", "quel Guide ?")]
        )
    if who == (reader.war.fellowship.guide,) and reader.stage not in ("fellowship", "allocation"):
        return reader.chatter(frame, "reminder", "rappelle qui est le Guide : ce n'est pas un ordre.")
    return reader.either(frame, [o.Guide(character=one) for one in who], "ambiguous", "quel Guide ?") if who else []


def sacrifice(reader: Meaning, frame: Frame) -> Findings:
    who, both = reader.who(frame), [o.HuntLoss(loss="guide"), o.HuntLoss(loss="random")]
    if reader.rules_as_mj:
        named = who or ((reader.war.fellowship.guide or "",) if frame.has("guide") else ())
        return (
            reader.say(frame, *(o.SetCharacter(character=one) for one in named if one))
            if frame.has("remove", "sacrifice")
            else []
        )
    if frame.has("random"):
        return reader.say(frame, both[1])
    if frame.has("draw", "take") or not (frame.has("sacrifice") or reader.stage == "damage"):
        return []
    if frame.has("guide") and not who or who == (reader.war.fellowship.guide,):
        return reader.say(frame, both[0])
    if who or frame.has("companion") or reader.is_plain(frame):
        return [
            reader.ask(frame, "which_companion", "on sacrifie le Guide ou un Compagnon tiré au sort. Lequel ?", both)
        ]
    return []


def endure(reader: Meaning, frame: Frame) -> Findings:
    hunt, amount = reader.war.hunt, frame.value("number")
    if reader.rules_as_mj:
        return rulings.adjust(reader, frame)
    if not set(frame.values("track")) <= {"corruption", "damage"}:
        return []
    if not frame.has("track") and not (reader.stage == "damage" and reader.is_plain(frame)):
        return []
    if any(isinstance(order, o.HuntLoss) for order in reader.earlier):
        return reader.chatter(frame, "reminder", "rappelle le reste des dégâts : il est compté d'office.")
    order = o.HuntLoss(loss="none")
    if reader.stage == "damage" and hunt and amount not in (None, hunt.damage):
        return [
            reader.ask(
                frame,
                "wrong_amount",
                f"les dégâts sont de {hunt.damage}. Faut-il tout prendre en Corruption ?",
                [order],
            )
        ]
    return reader.say(frame, order)


def allocate(reader: Meaning, frame: Frame) -> Findings:
    amounts = [value for value in frame.values("dice", "number") if value not in (None, "dice")]
    if reader.rules_as_mj:
        return rulings.adjust(reader, frame)
    if reader.side == FREE and not frame.has("put") or not (frame.has("hunt") or reader.stage == "allocation"):
        return []
    if len(amounts) == 1 and amounts[0] in range(100):
        reminder = reader.war.phase == "actions" and not frame.has("put")
        return (
            reader.chatter(frame, "reminder", "rappelle l'état de la Traque.")
            if reminder
            else reader.say(frame, o.Allocate(dice=amounts[0]))
        )
    return [reader.ask(frame, "missing_number", "combien de dés ?")] if frame.has("put") or amounts else []


def ring(reader: Meaning, frame: Frame) -> Findings:
    faces = frame.values("die")
    if len(faces) == 2:
        wanted_first = any(word.key in ("a la place de", "au lieu de") for word in reader.sentence_of(frame).tokens)
        return [] if wanted_first else reader.say(frame, o.Ring(die=faces[0], to=faces[1]))
    if faces or frame.has("play"):
        pool = dict.fromkeys(reader.war.camp(reader.side).dice)
        orders = [o.Ring(die=die, to=face) for face in faces for die in pool if die != face]
        return [reader.ask(frame, "which_die", "quel dé devient quelle face ?", list(filter(reader.legal, orders)))]
    return []


def discard(reader: Meaning, frame: Frame) -> Findings:
    if frame.has("die"):
        return reader.say(frame, o.Discard(die=frame.value("die")))
    if any("card" in word for word in reader.clause(frame)):
        return reader.chatter(frame, "hand", "parle de la main : seul le nombre de cartes est tenu, d'office.")
    if not frame.has("dice") and not reader.is_plain(frame):
        return []
    orders = [o.Discard(die=die) for die in dict.fromkeys(reader.war.camp(reader.side).dice)]
    return reader.either(frame, orders, "which_die", "quel dé ?")


def draw(reader: Meaning, frame: Frame) -> Findings:
    if not (frame.has("deck", "card") or (frame.has("draw") and reader.is_plain(frame))):
        return []
    if reader.stage in ("fellowship", "allocation"):
        return reader.chatter(frame, "hand", "parle de la pioche du début du tour : elle est comptée d'office.")
    orders = [o.Draw(die=reader.die(frame), deck=deck) for deck in frame.values("deck") or _DECKS]
    if frame.value("number") not in (None, 1) or len(frame.values("deck")) > 1:
        return [reader.ask(frame, "ambiguous", "un dé ne fait piocher qu'une carte. Laquelle ?", orders)]
    return reader.either(frame, orders, "which_deck", "dans quel paquet ?")


def card(reader: Meaning, frame: Frame) -> Findings:
    titled = frame.has("title") and (frame.has("card", "die") or frame.all("title")[0].token.marks.get("quoted"))
    if not (titled or frame.has("play", "put")) or not (frame.has("title") or reader.is_plain(frame)):
        return []
    order = o.Card(die=reader.die(frame), title=frame.value("title") or "")
    if titled or frame.has("card") or reader.awaited:
        return reader.say(frame, order)
    return []


def rolled(reader: Meaning, frame: Frame) -> Findings:
    numbers, faces = frame.values("number"), frame.values("die")
    if frame.has("tile"):
        told = reader.war.options.reported_dice or (frame.has("draw") and not reader.war.hunt)
        return (
            reader.say(frame, o.Rolled(tile=frame.value("tile")))
            if told
            else reader.chatter(frame, "reminder", "rappelle une tuile.")
        )
    if any(number not in range(100) for number in numbers) or len(frame.parts) > 21:
        return [reader.ask(frame, "ambiguous", "quel est le résultat de chaque dé ?")]
    if not reader.war.options.reported_dice and not reader.is_plain(frame):
        return []
    return reader.say(frame, o.Rolled(numbers=tuple(numbers), faces=tuple(faces)))


def numbers(reader: Meaning, frame: Frame) -> Findings:
    """Numbers alone answer the question of the moment."""
    if not reader.is_plain(frame):
        return []
    return rolled(reader, frame) if flow.pending(reader.war).roll else allocate(reader, frame)


def retreat(reader: Meaning, frame: Frame) -> Findings:
    battle, to = reader.war.battle, only_place(frame)
    if frame.has("enter") and not (battle and battle.side != reader.side) or reader.rules_as_mj:
        return []
    if frame.has("figure"):
        return [
            reader.ask(frame, "ambiguous", "toute l'armée se replie, ou personne. Que faut-il jouer ?", [o.Withdraw()])
        ]
    if to and not (battle and to == battle.target):
        return reader.say(frame, o.Retreat(to=to))
    if to or frame.has("settlement", "battle"):
        return reader.say(frame, o.Withdraw())
    if not reader.is_plain(frame):
        return []
    if battle and battle.side == reader.side:
        return reader.say(frame, o.Stop())
    refuges = [o.Retreat(to=name) for name in land.known(reader.war)] if battle and battle.round > 1 else []
    if refuges and not reader.war.map:
        return [reader.ask(frame, "missing_target", "où ?", list(filter(reader.legal, [o.Withdraw(), *refuges])))]
    return reader.either(frame, [o.Withdraw(), *refuges], "missing_target", "où ?")


def losses(reader: Meaning, frame: Frame) -> Findings:
    removed, reduced, verb = [], [], frame.first("remove", "reduce", "sacrifice", "become", "pass")
    for part in frame.parts:
        verb = part if part.kind in ("remove", "reduce", "sacrifice", "become", "pass") else verb
        if part.kind == "figure" and verb:
            demoted = verb.kind in ("reduce", "become") or part.token.marks.get("demoted")
            if verb.kind == "pass" and not demoted:
                return []
            if not (demoted and part.value.kind == "regular" and reduced):
                (reduced if demoted else removed).append(part)
    gone, lowered = reader.troops(frame, parts=removed), reader.troops(frame, parts=reduced)
    if not removed and not reduced:
        return []
    if gone is None or lowered is None:
        return [reader.ask(frame, "which_figures", "combien de figurines, et lesquelles ?")]
    if reader.rules_as_mj:
        return rulings.casualties(reader, frame, gone, lowered)
    one = (*gone, *lowered)
    extends = len(one) == 1 and one[0] == o.Figures(nation=one[0].nation, elite=1)
    if extends and (reader.stage == "press" or (frame.has("continue") and reader.stage != "losses")):
        return reader.say(frame, o.ExtendSiege(nation=one[0].nation))
    onward = [o.PressOn()] * frame.has("continue")
    return reader.say(frame, o.Losses(removed=gone, reduced=lowered), *onward)


def answer(reader: Meaning, frame: Frame) -> Findings:
    head, war, to = frame.parts[0].kind, reader.war, only_place(frame)
    if head in ("nocard", "noeffect"):
        if head == "noeffect" and not (reader.rules_as_mj and war.played):
            return []
        return reader.say(frame, o.NoCard() if head == "nocard" else o.NoEffect())
    if head == "done":
        useful = reader.awaited and reader.stage in ("fellowship", "cards") and reader.is_plain(frame)
        alone = (
            len(reader.passage.sentences) == 1
            and len(reader.clause(frame)) == len(reader.sentence_of(frame).tokens) == 1
        )
        return reader.say(frame, o.NoCard() if reader.stage == "cards" else o.Done()) if useful or alone else []
    order: Order = {"pass": o.Pass(), "stay": o.Stay(), "continue": o.PressOn()}.get(head, o.Stop())
    if head == "quit" and not frame.has("attack", "battle"):
        choices = [o.Resign(), *filter(reader.legal, [o.Stop()])]
        return (
            [reader.ask(frame, "ambiguous", "est-ce l'abandon de la partie ?", choices)]
            if reader.is_plain(frame)
            else []
        )
    if head in ("stay", "continue", "stop") and not (war.battle or reader.stage in ("fellowship", "reveal")):
        if not frame.has("attack", "battle") and not (
            len(reader.passage.sentences) == 1 and reader.is_plain(frame) and not to
        ):
            return []
    if frame.has("figure") or (to and war.battle and to not in (war.battle.origin, war.battle.target)):
        return []
    if head == "continue" and reader.stage == "press" and combat.kind(war) == "assault":
        order = o.ExtendSiege()
    if head == "continue" and war.battle and war.battle.side == enemy(reader.side):
        order = o.Stay()
    if reader.is_plain(frame):
        return reader.say(frame, order)
    doubtful = (
        reader.awaited and reader.stage != "action" and reader.legal(order) and len(reader.passage.sentences) == 1
    )
    return [reader.not_understood(frame.tokens, [order])] if doubtful else []


def balrog(reader: Meaning, frame: Frame) -> Findings:
    if frame.value("character") != BALROG:
        return []
    return reader.say(frame, o.Balrog(die=reader.die(frame), active=frame.has("activate")))


def odds(reader: Meaning, frame: Frame) -> Findings:
    dice = next((value for value in frame.values("dice") if value in range(100)), None)
    rerolls, needs = frame.value("rerolls"), frame.value("needs")
    if rerolls not in (None, *range(100)) or needs not in (None, *range(21)):
        return []
    if frame.has("hunt", "fellowship", "mordor"):
        return reader.say(frame, o.Odds(of="hunt", dice=dice, rerolls=rerolls, needs=needs))
    origin, target = ends(frame)
    if origin and not target:
        origin, target = None, origin
    if dice is not None or (reader.war.battle and target in (None, reader.war.battle.target)):
        return reader.say(frame, o.Odds(of="battle", dice=dice, rerolls=rerolls, needs=needs))
    if not target:
        return reader.say(frame, o.Odds(of="battle")) if frame.has("battle", "attack") else []
    near = [
        name
        for name in land.occupied(reader.war, reader.side)
        if name == target or land.adjacent(reader.war, name, target)
    ]
    orders = [o.Odds(of="battle", origin=start, target=target) for start in ([origin] if origin else near)]
    return [reader.one_of(frame, orders, "missing_origin", "depuis quelle région ?")]
