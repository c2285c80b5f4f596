"""Where the day's spells, items, engines and abilities strike, and what they do to a fight (M37, M46, M51, M52)."""

from collections.abc import Sequence

from nlgm.games.monarque.position import Play
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.combat import Camp, Force, spread
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.scenario import Effect
from nlgm.games.monarque.world import World

Aimed = list[tuple[str, Play]]


def aim(turn: Turn) -> dict[str, Aimed]:
    """The plays of each battle. Those that find none strike their target as it stands, or are wasted."""
    world = turn.world
    aimed: dict[str, Aimed] = {at: [] for at in world.battles}
    for player, realm in world.players.items():
        for play in (play for play in realm.today.plays if play.effect.for_battle):
            fronts = _fronts(world, player, play)
            if usable := [at for at in fronts if _at_hand(world, player, play.name, at)]:
                aimed[usable[0] if len(usable) == 1 else turn.mj.aim(player, play.name, usable)].append((player, play))
            elif fronts:
                world.tell(player, "play_wasted", name=play.name, reason=_requirement(world, play.name))
            elif play.effect.kills and play.target in world.scenario.territories and _reaches(world, player, play):
                _strike(world, player, play, str(play.target))
            else:
                world.tell(player, "play_wasted", name=play.name, reason="no_battle")
    return aimed


def _fronts(world: World, player: str, play: Play) -> list[str]:
    if play.target in world.scenario.territories:
        return [at for at in world.battles if at == play.target]
    fronts = [at for at in world.battles if (play.target or player) in world.concerned(at)]
    return [at for at in fronts if player in world.concerned(at)] or fronts


def _requirement(world: World, name: str) -> str:
    scenario = world.scenario
    if name in scenario.siege:
        return "no_army"
    if name in scenario.abilities:
        return "no_bearer"
    return "no_knight" if name in scenario.items else "none"


def _at_hand(world: World, player: str, name: str, at: str) -> bool:
    own = [party for party in world.parties(at) if world.master(party) == player]
    match _requirement(world, name):
        case "no_army":
            return bool(own)
        case "no_knight":
            return bool(world.riders(player, at))
        case "no_bearer":
            bearers = (world.players[player].lord, *world.riders(player, at), *own)
            return any(name in world.scenario.abilities_of(bearer) for bearer in bearers)
    return True


def _reaches(world: World, player: str, play: Play) -> bool:
    """Outside a battle, a spell or an item carries anywhere; an engine or a chevalier, only next door."""
    if _requirement(world, play.name) in ("none", "no_knight"):
        return True
    return any(_at_hand(world, player, play.name, at) for at in world.scenario.territories[str(play.target)].borders)


def _strike(world: World, player: str, play: Play, at: str) -> None:
    victims = [party for party in world.parties(at) if party in world.players and world.hostile(player, party)]
    losses = spread(play.effect.kills, [world.troops(victim, at) for victim in victims])
    for victim, loss in zip(victims, losses, strict=True):
        if loss:
            world.change(victim, "struck", troops=-loss, at=at, name=play.name)
            world.tell(victim, "struck", at=at, name=play.name, amount=loss)
    world.tell(player, "strike", at=at, name=play.name)


def muster(world: World, party: str, at: str) -> Force:
    riders, heroes = world.riders(party, at), world.scenario.heroes
    efficiency = 10 + sum(effect.efficiency for effect in world.bonuses(party, at))
    if realm := world.players.get(party):
        tired = realm.today.forced and (world.options.forced_march_tires_all or at in realm.today.reached)
        efficiency -= realm.unpaid + tired
    knights = [name for name in riders if name not in heroes]
    return Force(party, world.troops(party, at), knights, [name for name in riders if name in heroes], efficiency)


def prepare(world: World, at: str, defence: Camp, attack: Camp, plays: Aimed) -> None:
    """Apply the ground, then what each army always has, then what was played."""
    if defence.keeper:
        defence.walls = economy.walls(world, at)
        for effect in world.ground(at):
            _favour(defence, effect.changed(defence=0))
            _hinder(attack, effect)
    for camp, enemy in ((defence, attack), (attack, defence)):
        for party in camp.parties:
            for effect in world.bonuses(party, at):
                _favour(camp, effect.changed(efficiency=0))
                _hinder(enemy, effect)
    for player, play in plays:
        friend, foe = _sides(world, player, play, (defence, attack))
        _favour(friend, play.effect)
        _hinder(foe, play.effect)
    attack.walls, defence.walls = 0, max(0, defence.walls)
    for camp in (defence, attack):
        _frighten(world, at, camp)


def _sides(world: World, player: str, play: Play, camps: Sequence[Camp]) -> tuple[Camp, Camp]:
    """The camp that a play helps and the one that it harms. Aimed at a player, it does both to that player's."""

    def camp_of(name: str | None) -> Camp | None:
        return next((camp for camp in camps if any(world.allied(name, party) for party in camp.parties)), None)

    if play.target in world.players and play.target != player and (target := camp_of(play.target)):
        return target, target
    own = camp_of(player)
    return (own, camps[own is camps[0]]) if own else (camps[0], camps[0])


def _favour(camp: Camp, effect: Effect) -> None:
    camp.walls += effect.defence
    for force in camp.forces:
        force.efficiency += effect.efficiency


def _hinder(camp: Camp, effect: Effect) -> None:
    camp.walls += effect.enemy_defence
    kills = spread(effect.kills, [force.start - force.killed for force in camp.forces])
    fears = spread(effect.frightens, [force.start for force in camp.forces])
    for force, killed, afraid in zip(camp.forces, kills, fears, strict=True):
        force.efficiency += effect.enemy_efficiency
        force.killed += killed
        force.afraid += afraid


def _frighten(world: World, at: str, camp: Camp) -> None:
    """Add the MJ's Peur and Terreur, then the chevalier's protection. A routed camp's Terreur comes after the rout."""
    for force in camp.forces:
        if realm := world.players.get(force.party):
            force.afraid += realm.today.fear.pop(at, 0)
            if not camp.routed and (terror := realm.today.terror.pop(at, 0)) and not camp.guarded:
                force.terrified = min(terror, force.start - force.killed)
        force.afraid = min(force.afraid // (2 if camp.guarded else 1), force.start - force.killed - force.terrified)


def terrify(world: World) -> None:
    """Terreur that the MJ laid on an army outside any battle. Peur, which only lasts a battle, does nothing there."""
    for player, realm in world.players.items():
        for at, troops in realm.today.terror.items():
            riders = [name for ally in world.side(player) for name in world.riders(ally, at)]
            if any(name not in world.scenario.heroes for name in riders):
                world.tell(player, "terror_resisted", at=at)
            else:
                world.change(player, "terror", troops=-troops, at=at)
        for at in realm.today.fear:
            world.tell((), "fear_wasted", player=player, at=at)
