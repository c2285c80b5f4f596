"""Orders that would be legal now, to show as examples."""

from collections.abc import Iterator
from itertools import islice

from nlgm.games.anneau import foresight, land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules import battle, combat, fellowship, hunt, lords, turn
from nlgm.games.anneau.rules.flow import Pending
from nlgm.games.anneau.terms import FREE, NATIONS, SHADOW, UNITS, Side, enemy, side_of
from nlgm.models import Order

_TRIED = 12
"""Candidates of one kind that are tried before giving that kind up."""


def legal(war: War, author: str, due: Pending) -> list[Order]:
    """One order of each kind that its author may give, with no region left to declare."""
    sight, found = foresight.start(war), []
    for kind in _candidates(war, due):
        for order in islice(kind, _TRIED):
            tried = foresight.then(sight, author, order)
            if tried.refusal is None and (tried.war.held is None or due.stage == "describe"):
                found.append(order)
                break
    return found


def _each(*orders: Order) -> list[Iterator[Order]]:
    return [iter((order,)) for order in orders]


def _candidates(war: War, due: Pending) -> list[Iterator[Order]]:
    side, company = due.side or FREE, war.fellowship
    if due.roll:
        return _each(_report(war, due))
    match due.stage:
        case "fellowship":
            others = (o.Guide(character=who) for who in fellowship.guides(war) if who != company.guide)
            return [*_each(o.Done()), _declarations(war), others, *_each(o.EnterMordor())]
        case "reveal":
            return [_declarations(war), *_each(o.Stay())]
        case "action":
            return _actions(war, side)
        case "stand":
            return [*_each(o.Stay(), o.Withdraw()), (o.Retreat(to=name) for name in battle.refuges(war))]
        case "losses" | "excess":
            return _each(*_losses(war, side, due))
        case "describe" if not land.exists(war, due.region):
            town = o.Describe(region=due.region, nation="Gondor", settlement="Ville")
            return _each(town, o.Describe(region=due.region), o.Cancel())
        case "describe":
            nation = land.region(war, due.region).nation or ("Gondor" if side == FREE else "Sauron")
            troops = (o.Figures(nation=nation, regular=2, elite=1),)
            return _each(o.Deploy(region=due.region, troops=troops), o.Deploy(region=due.region), o.Cancel())
    elites = [o.ExtendSiege(nation=nation) for nation in NATIONS if side_of(nation) == side]
    return {
        "allocation": _each(o.Allocate(dice=min(2, turn.allocation(war)[1]))),
        "guide": _each(*(o.Guide(character=who) for who in fellowship.guides(war))),
        "keep_die": _each(*(o.Keep(character=die.character) for die in lords.rolled(war, side))),
        "damage": _each(o.HuntLoss(loss="none"), o.HuntLoss(loss="guide"), o.HuntLoss(loss="random"), o.Ability()),
        "cards": _each(o.NoCard(), o.Card()),
        "press": [*_each(o.PressOn()), iter((o.ExtendSiege(), *elites)), *_each(o.Stop())],
        "advance": _each(o.Advance(), o.Stay()),
        "ongoing": _each(o.Done()),
    }.get(due.stage, [])


def _report(war: War, due: Pending) -> Order:
    if due.stage == "tile":
        return o.Rolled(tile=hunt.drawable(war)[0])
    numbers = tuple((3, 5, 1, 6, 2, 4)[index % 6] for index in range(min(20, due.amount)))
    if due.stage == "action_roll":
        return o.Rolled(faces=tuple(turn.faces(war, due.side or FREE)[number - 1] for number in numbers))
    return o.Rolled(numbers=numbers)


def _near(war: War, name: str) -> list[str]:
    return [other for other in land.known(war) if land.adjacent(war, name, other)]


def _declarations(war: War) -> Iterator[Order]:
    here = war.fellowship.region
    return (o.Declare(region=name) for name in (*(_near(war, here) if war.fellowship.progress else ()), here))


def _actions(war: War, side: Side) -> list[Iterator[Order]]:
    own, other = land.occupied(war, side), land.occupied(war, enemy(side))
    homes = [name for name in land.known(war) if land.holder(war, name) == side and name not in war.undeclared]
    mustering = [name for name in homes if war.at_war(land.region(war, name).nation or "Nord")]
    return [
        *_each(o.MoveFellowship(), o.Hide()),
        (o.Attack(origin=a, target=b) for a in own for b in other if a == b or land.adjacent(war, a, b)),
        (o.Move(origin=a, to=b) for a in own for b in _near(war, a) if b not in other),
        (o.Recruit(at=name, troops=(o.Figures(elite=1),)) for name in mustering),
        (o.Politics(nation=nation) for nation in NATIONS if (side_of(nation) == SHADOW) == (side == SHADOW)),
        *_each(o.Draw(deck="Stratégie"), o.Pass(), o.Discard(die=war.camp(side).dice[0])),
    ]


def _losses(war: War, side: Side, due: Pending) -> Iterator[Order]:
    figures = combat.engaged(war, side)[0] if due.stage == "losses" else land.force(war, due.region, side)
    mixed = len({nation for nation, kind in figures if kind in UNITS}) > 1
    for (nation, kind), amount in figures.items():
        if kind in UNITS:
            some = (o.Figures(nation=nation if mixed else None, **{kind: min(amount, due.amount)}),)
            yield o.Losses(reduced=some) if (kind, due.stage) == ("elite", "losses") else o.Losses(removed=some)
