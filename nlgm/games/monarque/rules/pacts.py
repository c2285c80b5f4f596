"""What takes two players: alliances, félonie, exchanges and settlements (M28 to M30, M45, M53, MG24)."""

from itertools import count

from nlgm.french import de, name_key
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.means import lacking
from nlgm.games.monarque.rules import battles, fronts
from nlgm.games.monarque.rules.booking import transfer
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.world import World


def break_away(world: World, player: str, news: str, reason: str = "") -> None:
    """Leave one's public alliance. Those bound by a resurrection leave together."""
    realm = world.players[player]
    realm.alliance, realm.pledges = None, []
    world.announce(news, player=player, reason=reason)
    party = [player]
    for member in party:
        party.extend(name for name in world.players[member].bound if name not in party)
    if len(party) > 1:
        unite(world, party, _new_name(world, player, None))


def betray(world: World, player: str, victim: str | None, reason: str) -> None:
    if victim is not None and victim != player and world.allied(player, victim):
        for one, other in ((player, victim), (victim, player)):
            world.players[one].bound = [name for name in world.players[one].bound if name != other]
        break_away(world, player, "felony", reason)


def expose(turn: Turn, accuser: str, accused: str) -> None:
    world = turn.world
    if turn.mj.exposure(accuser, accused, [name for name in world.living if world.in_pact(accused, name)]):
        break_away(world, accused, "felony", "exposed")
    else:
        world.tell(accuser, "exposure_dismissed", player=accused)


def _new_name(world: World, founder: str, wish: str | None) -> str:
    """Never that of an alliance that exists, which would let its founders into it."""
    taken = {realm.alliance for realm in world.players.values()}
    base = (wish or f"Ligue {de(world.players[founder].lord)}")[:140]
    return next(name for n in count(1) if (name := base if n == 1 else f"{base} {n}") not in taken)


def unite(world: World, members: list[str], name: str) -> None:
    for member in members:
        world.players[member].alliance = name
    world.announce("alliance", names=tuple(world.side(members[0])), name=name)


def ally(world: World, player: str, other: str, wish: str | None = None) -> None:
    """Merge two sides, under the name of the larger."""
    first, second = sorted((world.side(player), world.side(other)), key=len, reverse=True)
    name = world.players[first[0]].alliance if len(first) > 1 else None
    unite(world, first + second, name or _new_name(world, player, wish))


def form_alliances(turn: Turn) -> None:
    """Two sides merge when every member of each has declared for someone of the other."""
    world = turn.world
    for player in world.living:
        for other in list(world.players[player].pledges):
            if other in world.living and not world.allied(player, other) and _agreed(world, player, other):
                ally(world, player, other, turn.alliance_names.get(player) or turn.alliance_names.get(other))
    for player, realm in world.players.items():
        realm.pledges = [name for name in realm.pledges if not world.allied(player, name)]


def _agreed(world: World, player: str, other: str) -> bool:
    if not world.options.alliance_needs_all:
        return player in world.players[other].pledges
    sides = (world.side(player), world.side(other))
    return all(set(world.players[name].pledges) & set(far) for near, far in (sides, sides[::-1]) for name in near)


def exchange(turn: Turn) -> None:
    world, waiting = turn.world, list(turn.exchanges)
    while waiting:
        player, order = waiting.pop(0)
        other = order.player
        mirror = next((e for e in waiting if e[0] == other and _mirrors(player, order, e[1])), None)
        if mirror is None:
            world.tell(player, "exchange_failed", other=other, reason="unmatched")
            continue
        waiting.remove(mirror)
        lots = ((player, other, order.gives), (other, player, mirror[1].gives))
        if any(next(lacking(world, giver, goods), None) for giver, _, goods in lots):
            for giver, taker, _ in lots:
                world.tell(giver, "exchange_failed", other=taker, reason="lacking")
            continue
        for giver, taker, goods in lots:
            transfer(world, giver, taker, goods, "exchange")
            world.tell(taker, "received", player=giver, goods=goods, reason="exchange")


def _mirrors(player: str, order: o.Exchange, other: o.Exchange) -> bool:
    def lot(goods: o.Goods) -> o.Goods:
        return goods.changed(at=None)

    return other.player == player and (lot(order.gives), lot(order.gets)) == (lot(other.gets), lot(other.gives))


def settle(turn: Turn) -> None:
    world = turn.world
    for at in dict.fromkeys(order.at for _, order in turn.settlements):
        said = [(player, _explicit(player, order)) for player, order in turn.settlements if order.at == at]
        if at not in world.battles:
            continue
        if fault := _fault(turn, at, said):
            world.tell([player for player, _ in said], "settlement_failed", at=at, reason=fault)
        else:
            _make_peace(world, at, said)


def _explicit(player: str, order: o.Settle) -> o.Settle:
    return order.changed(payer=(order.payer or player) if order.gold or order.resources else None)


def _fault(turn: Turn, at: str, said: list[tuple[str, o.Settle]]) -> str | None:
    world, terms = turn.world, said[0][1]
    sides = [side or [world.owners[at]] for side in battles.camps(world, at)]
    if not all(any(world.allied(player, side[0]) for player, _ in said) for side in sides):
        return "one_sided"
    versions = {(order.payer, order.gold, order.resources, order.cede, name_key(order.terms)) for _, order in said}
    if len(versions) > 1 and not (any(order.terms for _, order in said) and turn.mj.same_terms(at, said)):
        return "different"
    if terms.payer and terms.payer not in dict(said):
        return "one_sided"
    if terms.payer and next(lacking(world, terms.payer, o.Goods(gold=terms.gold, resources=terms.resources)), None):
        return "unpaid"
    return "home" if terms.cede and any(world.players[name].citadel == at for name in world.living) else None


def _make_peace(world: World, at: str, said: list[tuple[str, o.Settle]]) -> None:
    terms = said[0][1]
    defenders, *attackers = battles.camps(world, at)
    if terms.payer:
        payee = next(player for player, _ in said if not world.allied(player, terms.payer))
        transfer(world, terms.payer, payee, o.Goods(gold=terms.gold, resources=terms.resources), "settlement")
    world.tell(world.concerned(at), "settled", at=at)
    if terms.terms:
        world.tell((), "terms_to_apply", at=at, name=terms.terms)
    heir = world.master(attackers.pop(0)[0]) if terms.cede else None
    for party in (*(defenders if terms.cede else ()), *(party for side in attackers for party in side)):
        _withdraw(world, party, at, refund=party not in defenders)
    del world.battles[at]
    if heir is not None and heir in world.players:
        if former := world.owners.get(at):
            world.announce("ceded", player=former, other=heir, at=at)
        else:
            world.announce("conquered", player=heir, at=at)
        world.hand_over(at, heir)


def _withdraw(world: World, party: str, at: str, *, refund: bool) -> None:
    """Go back the way one came. The day is over, so a refunded move is tomorrow's (MG25)."""
    came = [entry for entry in world.battles[at].arrivals if entry.party == party]
    if party in world.companies:
        world.companies[party].at = came[0].origin if came else at
        return
    realm = world.players[party]
    refuges = [fronts.fall_back(world, party, at, entry.troops, entry.origin) for entry in came]
    fronts.fall_back(world, party, at, world.troops(party, at))
    for knight in world.riders(party, at):
        realm.knights[knight] = next(filter(None, refuges), realm.citadel)
    if refund:
        realm.today.refunded_moves += sum(entry.kind == "move" for entry in came)
