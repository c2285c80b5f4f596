"""What refuses an order whatever the dice say: who speaks, the switches, and names."""

from dataclasses import dataclass

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import forces, geography, reactions
from nlgm.games.cent_ans.terms import FRANCE, Side
from nlgm.models import Order

ANYONES = (o.RollActivation, o.Rolled, o.CollectOp, o.Detach, o.Merge, o.Centralise)
"""The players' orders that the MJ may give too."""
_SWITCHES = {
    "roll_activation": "random_activation",
    "hold_op": "hold_op",
    "evade": "evasion",
    "intercept": "interception",
    "royal_army": "royal_army",
    "assign_recruits": "royal_army",
    "escape": "escape",
}


@dataclass(frozen=True, slots=True)
class Speaker:
    side: Side | None
    is_mj: bool

    @classmethod
    def of(cls, war: Campaign, author: str) -> "Speaker":
        return cls(war.players.get(author), author == war.mj_name)


def check(war: Campaign, speaker: Speaker, order: Order) -> None:
    require(war.winner is None, "game_over")
    if isinstance(order, o.Ruling):
        require(speaker.is_mj, "mj_only")
    else:
        require(speaker.side or (speaker.is_mj and isinstance(order, ANYONES)), "not_a_player")
    if switch := _SWITCHES.get(order.type):
        require(getattr(war.options, switch), "switched_off", switch=switch)
    require(not isinstance(order, o.Rolled) or war.options.reported_dice or speaker.is_mj, "own_dice")
    require(not isinstance(order, o.Centralise) or speaker.side == FRANCE or speaker.is_mj, "france_only")
    if isinstance(order, o.Escape):
        require(order.tp % 2 == 0, "odd_bribe", instead=order.changed(tp=order.tp // 2 * 2))
    _check_places(war, order)
    if speaker.side and isinstance(order, o.Operation | o.Reaction | o.RoyalArmy):
        _check_forces(war, speaker.side, order)


def _check_places(war: Campaign, order: Order) -> None:
    named = [getattr(order, field, None) for field in ("origin", "to", "province")]
    for province in filter(None, [*named, *getattr(order, "via", ())]) if geography.is_mapped(war) else ():
        require(province in geography.provinces(war), "unknown_province", name=province)
    if isinstance(order, o.Siege | o.Withdraw) and war.fortresses:
        require(order.fortress in geography.fortresses(war), "unknown_fortress", name=order.fortress)


def _check_forces(war: Campaign, side: Side, order: o.Operation | o.Reaction | o.RoyalArmy) -> None:
    for name in filter(None, (order.force, getattr(order, "leader", None))):
        forces.named(war, name, side)
    for name in filter(None, (getattr(order, "target", None), getattr(order, "against", None))):
        key = forces.named(war, name)
        require(war.forces[key].side != side, "own_force", force=key)
    if isinstance(order, o.Withdraw):
        _check_shelter(war, side, order)
    if isinstance(order, o.Decline) and order.standing and (switch := _SWITCHES.get(reactions.subject(order))):
        require(getattr(war.options, switch), "switched_off", switch=switch)


def _check_shelter(war: Campaign, side: Side, order: o.Withdraw) -> None:
    """While a force is under attack, the fortress must be in its province."""
    walls, meeting = war.fortresses.get(order.fortress), war.encounter
    if walls is None:
        return
    require(walls.side == side, "enemy_fortress", fortress=order.fortress)
    if meeting and meeting.other and order.force in (None, meeting.defender):
        attacked = war.forces[meeting.defender]
        near = attacked.side != side or attacked.province == walls.province
        require(near, "far_fortress", fortress=order.fortress, province=walls.province)
