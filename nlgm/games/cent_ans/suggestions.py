"""Orders that fit the moment: the examples shown to whoever is awaited, and the MJ's choices, the default first."""

from collections.abc import Iterator
from typing import get_args

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import calendar, charge, crown, geography, reactions
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, ROYAL_COST, SIDES, Side, enemy
from nlgm.models import Order


def for_the_mj(war: Campaign, stage: str) -> list[Order]:
    if stage == "op" and war.segment:
        return [o.CollectOp(force=war.segment.force, op=op) for op in range(1, 9)]
    if stage == "target":
        return [*(o.Target(leader=name) for name in charge.targets(war)[:7]), o.Target(leader=None)]
    if stage == "rating":
        return [o.SetLeader(leader=reactions.unrated(war)[0], military=value) for value in range(5)]
    if stage == "battle":
        return [o.BattleResult(loser=loser) for loser in (None, FRANCE, ENGLAND)]
    if stage == "event":
        return [o.RandomEvent(), *(o.RandomEvent(name=name) for name in get_args(o.Happening))]
    return [o.NextPhase(phase="income" if stage == "administration" else None)]


def to_place(war: Campaign) -> list[str]:
    return [name for side in SIDES for name in war.leaders_of(side, "arriving")]


def placings(war: Campaign, leader: str) -> list[Order]:
    hosts = war.forces_of(war.leaders[leader].side)[:1]
    return [*(o.SetLeader(leader=leader, force=host) for host in hosts), o.SetLeader(leader=leader, status="active")]


def for_a_player(war: Campaign, side: Side, stage: str) -> Iterator[Order]:
    if stage in ("income", "diplomacy"):
        yield from _at_court(war, side)
        yield o.Pass()
    elif stage == "orders":
        yield from _in_the_field(war, side)
    elif war.encounter and stage in ("intercept", "evade", "withdraw"):
        if stage == "withdraw":
            here = war.forces[war.encounter.defender].province
            yield from (o.Withdraw(fortress=name) for name in geography.shelters(war, side, here)[:2])
        elif stage == "intercept":
            yield from (o.Intercept(force=name) for name in reactions.interceptors(war, war.encounter)[:2])
        else:
            yield o.Evade()
        yield o.Decline.model_validate({"what": stage})
    else:
        if stage == "roll":
            yield o.RollActivation()
        if war.options.reported_dice:
            yield o.Rolled(dice=(4,) if stage in ("test", "contest") else (3, 5))


def _at_court(war: Campaign, side: Side) -> Iterator[Order]:
    realm = war.realm(side)
    if realm.tp >= ROYAL_COST:
        yield from (o.RoyalArmy(force=name) for name in crown.royal_candidates(war, side)[:1])
    if war.phase == "income" and war.royal_army(side) and realm.levy:
        yield o.AssignRecruits()
    if war.phase == "diplomacy":
        yield from (o.Escape(leader=name, tp=4 if realm.tp >= 4 else 0) for name in crown.prisoners(war, side)[:1])
    if side == FRANCE and war.options.slow_reform and crown.may_centralise(war):
        yield o.Centralise()


def _in_the_field(war: Campaign, side: Side) -> Iterator[Order]:
    if war.segment and war.segment.target:
        yield from charge.duties(war)
        return
    if war.segment:
        name, force = war.segment.force, war.forces[war.segment.force]
        foes = [foe for foe in war.forces_of(enemy(side), force.province) if war.forces[foe].naval == force.naval]
        yield from (o.Attack(force=name, target=foe) for foe in foes[:1])
        costs = geography.distances(war, force.province)
        yield from [o.Move(force=name, to=to) for to, cost in costs.items() if 0 < cost <= (force.op or 0)][:1]
        if war.options.hold_op:
            yield o.HoldOp(op=force.op)
        yield o.Stop()
    else:
        yield from (o.Activate(force=name) for name in calendar.available(war, side)[:2])
    yield o.Pass()
