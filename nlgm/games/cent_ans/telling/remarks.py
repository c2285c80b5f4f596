"""What an author should know about orders that stand."""

from collections.abc import Sequence

from nlgm.games.base import given_before
from nlgm.games.cent_ans import foresight
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import values
from nlgm.games.cent_ans.terms import USEFUL_BRIBE
from nlgm.models import Order
from nlgm.resolver.verdicts import Note


def notes(war: Campaign, author: str, orders: Sequence[Order], order: Order) -> list[Note]:
    if isinstance(order, o.Escape):
        odds = Note("odds", f"Bonus de +{order.tp // 2} : {values.escape_chances(order.tp)} chances sur 36.")
        waste = Note("wasted_tp", f"Au-delà de {USEFUL_BRIBE} TP, les chances n'augmentent plus.")
        return [odds, waste] if order.tp > USEFUL_BRIBE else [odds]
    before = foresight.after_own(war, author, given_before(order, orders))
    if not before.sure:
        return [Note("after_dice", "Cet ordre vient après un jet de dés : il ne sera joué que s'il reste possible.")]
    if "postponed" in foresight.then(before, author, order).told:
        return [Note("postponed", "Cet ordre attendra la réponse de l'adversaire ou du MJ.")]
    return []
