"""What an author should know about orders that stand."""

from collections.abc import Sequence

from nlgm.games.anneau import foresight
from nlgm.games.anneau.orders import Action, Deploy, Describe, Odds, Summon
from nlgm.games.anneau.position import War
from nlgm.games.anneau.telling import prompts
from nlgm.games.anneau.telling.narration import narrate
from nlgm.games.base import given_before
from nlgm.models import Order
from nlgm.resolver.verdicts import Note


def notes(war: War, author: str, orders: Sequence[Order], order: Order) -> list[Note]:
    before = foresight.after_own(war, author, given_before(order, orders))
    if not before.sure and not isinstance(order, Describe | Deploy):
        return [
            Note("after_dice", "Cet ordre vient après un jet de dés : il ne sera joué que si le résultat le permet.")
        ]
    events = foresight.then(before, author, order).events
    found = [Note("odds", narrate(war, event)) for event in events if isinstance(order, Odds)]
    found += [Note("held_refused", narrate(war, event)) for event in events if event.type == "refused"]
    if isinstance(order, Action) and order.die is None:
        found += [Note("die_chosen", narrate(war, event)) for event in events if event.type == "die_spent"]
    if isinstance(order, Summon):
        found.append(Note("entry_conditions", "Les conditions d'entrée en jeu de sa carte sont à vérifier par le MJ."))
    return found


def remarks(war: War, author: str, orders: Sequence[Order]) -> list[Note]:
    after = foresight.after_own(war, author, orders).war
    if after.held and after.held.side == war.players.get(author):
        return [Note("region_to_declare", prompts.declaration(after))]
    return []
