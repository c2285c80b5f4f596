"""What makes a position inconsistent, told in French."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from nlgm.french import name_key, quoted
from nlgm.games.cent_ans.orders import ORDERS, Reaction
from nlgm.games.cent_ans.position import Campaign, Leader
from nlgm.games.cent_ans.rules import geography
from nlgm.games.cent_ans.terms import JEANNE, SIDES, lore
from nlgm.games.sides import vacant_sides
from nlgm.models import refuse_faults, validate

_PLANNED = ("activate", "move", "attack", "siege", "raid", "hold_op", "stop", "pass", "withdraw", "roll_activation")


def checked(war: Campaign) -> Campaign:
    """A force named after a leader holds him, and the leaders of a force need no entry of their own."""
    known = {*war.leaders, *lore().leaders}
    forces = {
        name: force.changed(leaders=(name, *force.leaders)) if name in known and name not in force.leaders else force
        for name, force in war.forces.items()
    }
    implied = {name: Leader(side=force.side) for force in forces.values() for name in force.leaders}
    leaders = war.leaders | {name: leader for name, leader in implied.items() if name not in war.leaders}
    war = war.changed(forces=forces, leaders=leaders)
    for faults in (_of_names, _of_forces, _of_the_map, _of_play, _of_kept_orders):
        refuse_faults("Position invalide", islice(faults(war), 1))
    return war


def _of_names(war: Campaign) -> Iterator[str]:
    yield from vacant_sides(war.players, SIDES)
    usual = {name_key(word): name for name, figure in lore().leaders.items() for word in (name, *figure.aliases)}
    for name in (*war.leaders, *war.forces):
        if usual.get(name_key(name), name) != name:
            yield f"écrivez {quoted(usual[name_key(name)])} à la place de {quoted(name)}"


def _of_forces(war: Campaign) -> Iterator[str]:
    for leader, times in Counter(name for force in war.forces.values() for name in force.leaders).items():
        if times > 1:
            yield f"{leader} figure plusieurs fois dans les armées"
    for name, force in war.forces.items():
        if force.knights > force.sp:
            yield f"l'armée {quoted(name)} a plus de chevaliers que de points de force"
        for leader in force.leaders:
            if (war.leaders[leader].side, war.leaders[leader].status) != (force.side, "active"):
                yield f"{leader} doit être en jeu, et du même camp, pour figurer dans l'armée {quoted(name)}"
    for side in SIDES:
        if sum(war.forces[name].royal for name in war.forces_of(side)) > 1:
            yield f"le camp {quoted(side)} a plusieurs armées royales"


def _of_the_map(war: Campaign) -> Iterator[str]:
    used = [name for land in war.provinces.values() for name in (*land.neighbours, *land.crossings)]
    for name in (*used, *geography.provinces(war)) if used else ():
        if name not in war.provinces:
            yield f"la province {quoted(name)} manque dans la liste des provinces"


def _of_play(war: Campaign) -> Iterator[str]:
    segment, meeting = war.segment, war.encounter
    for name in (*([segment.force] if segment else ()), *(meeting.forces if meeting else ())):
        if name not in war.forces:
            yield f"l'armée {quoted(name)} n'existe pas"
    if (war.grant or segment or meeting) and war.phase != "activation":
        yield "des opérations ne peuvent être en cours que pendant la phase d'activation"
    if war.grant and segment and war.forces[segment.force].side != war.grant.side:
        yield "l'armée active n'est pas du camp qui a la main"
    if meeting:
        alone = (meeting.stage == "intercept" and not meeting.rolling) or (
            meeting.stage == "battle" and meeting.fortress
        )
        if len({war.forces[name].side for name in meeting.forces}) < 2 and (meeting.other or not alone):
            yield "une rencontre oppose une armée de chaque camp"
    for attempt in war.attempts:
        if attempt.leader not in war.leaders:
            yield f"le chef {quoted(attempt.leader)} n'existe pas"
    if war.fate_due and not war.present(JEANNE):
        yield "le sort de Jeanne d'Arc ne se tire que si elle est en jeu"


def _of_kept_orders(war: Campaign) -> Iterator[str]:
    for realm in (war.france, war.england):
        for data in realm.plans:
            order = validate(ORDERS, data, "Position invalide, ordre en attente")
            if order.type not in (*_PLANNED, "merge", "detach"):
                yield "un ordre en attente n'est pas une opération"
        for data in realm.standing:
            if not isinstance(validate(ORDERS, data, "Position invalide, consigne"), Reaction):
                yield "une consigne ne peut porter que sur une esquive, une interception ou un repli"
