"""The opening of a day, in the order of MG14: assassins, buildings, equipment, income, upkeep, rates, reports."""

from collections import Counter

from nlgm.french import de
from nlgm.games.monarque.orders import Goods, banks
from nlgm.games.monarque.orders.rulings import Desertion
from nlgm.games.monarque.position import Today, Work
from nlgm.games.monarque.rules import deaths, economy, knights
from nlgm.games.monarque.rules.combat import spread
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.scenario import Reward
from nlgm.games.monarque.world import TOURNAMENT_DAYS, World

DESERTION_DAY = 3


def open_day(turn: Turn) -> None:
    world = turn.world
    world.day += 1
    deaths.send_assassins(turn)
    deaths.crown(world)
    if world.winners:
        return
    moves = _lingering_plays(world)
    for player in world.living:
        _deliver(turn, player)
    for player in world.living:
        pay_day(world, player)
        _desert(turn, player)
        _end_quests(turn, player)
    _end_tournament(turn)
    knights.judge_captives(turn)
    knights.recall_companies(turn)
    _publish(world)
    for player in world.living:
        realm = world.players[player]
        _report(world, player)
        realm.today = Today(extra_moves=moves[player] + realm.today.refunded_moves)
        if realm.today.extra_moves:
            world.tell(player, "moves_changed", amount=economy.moves_allowed(world, player))


def _lingering_plays(world: World) -> Counter[str]:
    """Pay the income of yesterday's plays, and give the moves that they add or take today."""
    moves: Counter[str] = Counter()
    for player in world.living:
        for play in world.players[player].today.plays:
            target = play.target or player
            if (subject := target if target in world.players else world.owners.get(target)) in world.living:
                world.change(str(subject), "power", play.effect.gold, play.effect.resources, name=play.name)
                moves[str(subject)] += play.effect.moves
    return moves


def _deliver(turn: Turn, player: str) -> None:
    world, realm = turn.world, turn.world.players[player]
    for work in [work for work in realm.works if work.ready <= world.day]:
        realm.works.remove(work)
        _finish(world, player, work)
    realm.equipped = {item: by for item, by in (realm.equipped | realm.today.equipment).items() if by is not None}
    for name in world.lasting(player):
        turn.mj.effect(player, name, lasting=True)
    for engine in realm.engines:
        world.tell(player, "engine_expired", name=engine)
    realm.engines = realm.today.engines
    world.change(player, "recruit", troops=realm.today.recruits)


def _finish(world: World, player: str, work: Work) -> None:
    first, last = work.site[0], work.site[-1]
    free = world.unbridged(first, last) if work.building == "pont" else world.kind(first) == "vierge"
    if not (free and any(world.friendly(player, at) for at in work.site)):
        world.tell(player, "work_lost", name=work.building, names=work.site)
        return
    if work.building == "pont":
        world.bridges.append(banks(first, last))
    else:
        world.buildings[first] = work.building
    world.announce("built", name=work.building, names=work.site)


def pay_day(world: World, player: str) -> None:
    """Income, then upkeep in full or not at all (M23, M26)."""
    realm = world.players[player]
    gold, resources = economy.land_income(world, player)
    world.change(player, "income", gold, resources)
    world.change(player, "tax", gold * economy.LEVY_PERCENT * ("tax" in realm.today.actions) // 100)
    world.change(
        player, "harvest", resources=resources * economy.LEVY_PERCENT * ("harvest" in realm.today.actions) // 100
    )
    for name in world.lasting(player):
        if effect := world.effect(name):
            world.change(player, "power", effect.gold, effect.resources, name=name)
    due = economy.upkeep(world, player)
    if due and (realm.today.skip_upkeep or due > realm.resources):
        realm.unpaid += 1
        reason = "skipped" if realm.today.skip_upkeep else "short"
        world.tell(player, "upkeep_unpaid", reason=reason, amount=due, figures=(max(0, 10 - realm.unpaid) / 10,))
        return
    world.change(player, "upkeep", resources=-due)
    if realm.unpaid:
        realm.unpaid = 0
        world.tell(player, "upkeep_restored")


def _desert(turn: Turn, player: str) -> None:
    world, realm = turn.world, turn.world.players[player]
    ruling, rate = realm.today.desertion, world.options.desertion_percent
    if ruling is None and realm.unpaid >= DESERTION_DAY and realm.armies:
        ruling = turn.mj.desertion(player) if rate is None else Desertion(player=player, percent=rate)
    if ruling is None:
        return
    armies = dict(realm.armies)
    losses = spread(ruling.troops or sum(armies.values()) * ruling.percent // 100, list(armies.values()))
    for at, loss in zip(armies, losses, strict=True):
        world.change(player, "desertion", troops=-loss, at=at)
    if any(losses):
        world.tell(player, "desertion", amount=sum(losses))


def _end_quests(turn: Turn, player: str) -> None:
    world, realm = turn.world, turn.world.players[player]
    for name in [name for name, day in realm.quests.items() if day <= world.day]:
        del realm.quests[name]
        kind = "quest" if name in world.offers("quest") else "special"
        offer = world.offers(kind)[name]
        purpose = f"{name}, pour {player}, réussite de 1 à {offer.chance}"
        won = offer.chance == 100 or turn.succeeds(purpose, offer.chance, [player])
        if won and offer.reward:
            _reward(world, player, offer.reward, kind, name)
            continue
        world.tell(player, "quest_ended", name=name, reason="won" if won else "lost")
        if won:
            turn.mj.reward(player, name)


def _end_tournament(turn: Turn) -> None:
    world, held, results = turn.world, turn.world.tournament, turn.world.scenario.tournament
    if held is None or world.day != held.day + TOURNAMENT_DAYS + 1:
        return
    world.announce("tournament_ended", player=held.host)
    for player in (name for name in held.entrants if name in world.living):
        if results:
            (face,) = turn.dice.roll(f"Tournoi {de(player)}", len(results), seen_by=[player])
            _reward(world, player, results[face - 1], "tournament_result")
        else:
            turn.mj.reward(player, None)


def _reward(world: World, player: str, reward: Reward, reason: str, *occasion: str) -> None:
    realm = world.players[player]
    done = world.change(player, reason, reward.gold, reward.resources, reward.troops)
    realm.items.extend(filter(None, [reward.item]))
    realm.spells.extend(filter(None, [reward.spell]))
    prizes = Goods(item=reward.item, spell=reward.spell)
    figures = (done.gold, done.resources, done.troops)
    world.tell(player, "reward", reason=reason, name=reward.text, goods=prizes, others=occasion, figures=figures)


def _publish(world: World) -> None:
    if world.next_rate is not None:
        world.rate, world.next_rate = world.next_rate, None
        world.announce("rate", amount=world.rate)
    for kind in ("quest", "special"):
        for name, offer in world.offers(kind).items():
            if offer.day == world.day:
                world.announce("offer", reason=kind, name=name)


def _report(world: World, player: str) -> None:
    realm = world.players[player]
    realm.sightings = {}
    for at in realm.today.watches:
        others = [party for party in world.parties(at) if party != player]
        realm.sightings[at] = sum(world.troops(party, at) for party in others)
        world.tell(
            player,
            "sighting",
            at=at,
            amount=economy.walls(world, at),
            names=tuple(others),
            figures=tuple(world.troops(party, at) for party in others),
            others=tuple(name for party in others for name in world.riders(party, at)),
        )
    for other, notes in realm.today.courts.items():
        world.tell(player, "court_report", player=other, names=tuple(notes))
