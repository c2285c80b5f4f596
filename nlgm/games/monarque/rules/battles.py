"""Fighting the day's battles, and what becomes of the armies and the land (M40 to M43, MG11 to MG13, MG25)."""

from nlgm.games.monarque.position import Arrival
from nlgm.games.monarque.rules import fronts, knights, powers
from nlgm.games.monarque.rules.combat import Camp, Force, survivors, value
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.world import World


def camps(world: World, at: str) -> list[list[str]]:
    """The sides of a battle: the defenders first (none, behind empty walls), then the others as they came."""
    came = [entry.party for entry in world.battles[at].arrivals]
    groups: list[list[str]] = []
    for party in sorted(fronts.combatants(world, at), key=lambda party: came.index(party) if party in came else -1):
        if (group := next((group for group in groups if world.allied(group[0], party)), None)) is None:
            groups.append(group := [])
        group.append(party)
    if holders := next((group for group in groups if world.friendly(group[0], at)), None):
        return [holders, *(group for group in groups if group is not holders)]
    return [[], *groups] if fronts.walled(world, at) else groups


def warn(world: World) -> None:
    """Tell each side, in private. Enemy numbers show only to a player who had them watched (M38)."""
    for at in world.battles:
        sides = camps(world, at)
        for player in world.concerned(at):
            own = [party for side in sides for party in side if world.allied(player, party)]
            foes = [party for side in sides for party in side if party not in own]
            defends = world.friendly(player, at) or any(party in own for party in sides[0])
            world.tell(
                player,
                "battle_declared",
                at=at,
                reason="defence" if defends else "attack",
                others=tuple(foes or [world.owners.get(at, "")]),
                amount=sum(world.troops(party, at) for party in own if world.master(party) == player),
                figures=(sum(world.troops(party, at) for party in foes),) if _watched(world, player, at) else (),
            )


def _watched(world: World, player: str, at: str) -> bool:
    """Whether the player had eyes on the field, or on a territory from which an enemy came."""
    origins = {entry.origin for entry in world.battles[at].arrivals if not world.allied(player, entry.party)}
    return player in world.players and bool(world.players[player].sightings.keys() & {at, *origins})


def fight_all(turn: Turn) -> None:
    """All battles resolve together: those who flee reach their refuge only once every one is over."""
    world = turn.world
    aimed = powers.aim(turn)
    refugees: list[tuple[Force, str]] = []
    for at in world.battles:
        holders, *waiting = camps(world, at) or [[]]
        plays, conqueror = aimed[at], None
        while waiting:
            attackers = waiting.pop(turn.mj.challenger(at, waiting) if len(waiting) > 1 else 0)
            fight = _Fight(turn, at, holders, attackers)
            holders, conqueror = fight.play(plays, refugees)
            plays = [(player, play) for player, play in plays if any(world.allied(player, c[0]) for c in waiting)]
        if conqueror and not world.friendly(conqueror, at):
            fronts.conquer(world, conqueror, at)
    for force, at in refugees:
        _flee(turn, force, at)
    world.battles.clear()


def _flee(turn: Turn, force: Force, at: str) -> None:
    world, realm = turn.world, turn.world.players[force.party]
    way_home = realm.citadel != at and world.owners.get(realm.citadel) == force.party
    if force.start and way_home:
        world.change(force.party, "retreat", troops=force.start)
        world.tell(force.party, "fell_back", at=realm.citadel, amount=force.start)
    for knight in force.knights:
        realm.knights[knight] = realm.citadel


class _Fight:
    def __init__(self, turn: Turn, at: str, defenders: list[str], attackers: list[str]) -> None:
        world = turn.world
        self.turn, self.world, self.at = turn, world, at
        self.arrivals: list[Arrival] = world.battles[at].arrivals
        keeps = not defenders or world.friendly(defenders[0], at)
        self.defence = Camp([powers.muster(world, p, at) for p in defenders], world.owners.get(at) if keeps else None)
        self.attack = Camp([powers.muster(world, party, at) for party in attackers])
        self.hammer = self._is_hammer(attackers)

    def _is_hammer(self, attackers: list[str]) -> bool:
        came = [entry for entry in self.arrivals if entry.party in attackers and entry.troops]
        players = list(dict.fromkeys(entry.party for entry in came if entry.party in self.world.players))
        origins = {entry.origin for entry in came if entry.party in players}
        if len(origins) < 2 or (len(players) < 2 and not self.world.options.hammer_alone):
            return False
        return len(players) <= 2 or self.turn.mj.wide_hammer(self.at, players)

    def play(self, plays: powers.Aimed, refugees: list[tuple[Force, str]]) -> tuple[list[str], str | None]:
        """The parties left holding the field, and the one that would take the land."""
        world, defence, attack = self.world, self.defence, self.attack
        if not defence.forces and not (defence.keeper and fronts.walled(world, self.at)):
            return attack.parties, self._leader(attack)
        self._prepare(plays)
        winner, rout = self._verdict()
        self._report(winner, rout, plays)
        leader = self._leader(winner) if winner else None
        if winner:
            loser = attack if winner is defence else defence
            hammer = self.hammer and winner is attack
            spared = [force.standing + force.afraid for force in winner.forces]
            kept = spared if rout else survivors(winner, loser, world.options, hammer=hammer)
            for force, left in zip(winner.forces, kept, strict=True):
                self._leave(force, left)
        captor = world.master(leader or winner.parties[0]) if winner else None
        for camp, enemy in ((defence, attack), (attack, defence)):
            if camp is not winner:
                jailer = captor or (world.master(enemy.parties[0]) if world.options.tie_captures else None)
                refugees.extend(self._beaten(camp, jailer, rout=rout, tie=winner is None))
        return ([force.party for force in winner.forces] if winner else []), leader

    def _prepare(self, plays: powers.Aimed) -> None:
        world = self.world
        powers.prepare(world, self.at, self.defence, self.attack, plays)
        for force in self.defence.forces:
            force.efficiency -= self.hammer
        for force in self.attack.forces:
            if any(entry.party == force.party and world.unbridged(entry.origin, self.at) for entry in self.arrivals):
                force.efficiency -= world.scenario.river_penalty

    def _verdict(self) -> tuple[Camp | None, bool]:
        """The winner, if any, and whether it is by rout (M42)."""
        defence, attack, options = self.defence, self.attack, self.world.options
        if defence.routed != attack.routed:
            return (attack if defence.routed else defence), True
        defending, attacking = ((value(camp, options), not _lone_heroes(camp)) for camp in (defence, attack))
        return (None if defending == attacking else defence if defending > attacking else attack), False

    def _leader(self, camp: Camp) -> str | None:
        """Who takes the land: the largest army of a player, and a company only when it is alone (MG11, M56)."""
        world, owner = self.world, self.world.owners.get(self.at)
        able = [force for force in camp.forces if force.start or (force.knights and world.options.lone_knight_conquers)]
        able = [force for force in able if force.party in world.players] or able
        if not able or (owner and not world.hostile(able[0].party, owner) and not world.allied(able[0].party, owner)):
            return None
        return (able[0] if world.options.land_to_first else max(able, key=lambda force: force.start)).party

    def _report(self, winner: Camp | None, rout: bool, plays: powers.Aimed) -> None:
        world, defence, attack = self.world, self.defence, self.attack
        reason = "tie" if winner is None else ("won" if winner is attack else "repelled") + "_by_rout" * rout
        world.announce("battle", at=self.at, reason=reason, names=tuple(attack.parties), others=tuple(defence.parties))
        for camp, enemy in ((attack, defence), (defence, attack)):
            afraid = sum(force.afraid for force in camp.forces)
            own = (camp.start, camp.efficiency / 10, camp.walls, afraid, value(camp, world.options) / 10)
            for player in dict.fromkeys(map(world.master, camp.parties)):
                # A victorious army is still on the field, and its numbers are still a secret (M38).
                shown = enemy is not winner or _watched(world, player, self.at)
                world.tell(
                    player,
                    "battle_figures",
                    at=self.at,
                    reason="hammer" if self.hammer else "",
                    names=tuple(dict.fromkeys(play.name for _, play in plays)),
                    figures=(*own, value(enemy, world.options) / 10) if shown else own,
                )
        kind = world.kind(self.at)
        if (
            defence.keeper
            and kind in ("fortin", "citadelle")
            and kind not in {*world.effects, *world.scenario.buildings}
        ):
            world.tell((), "walls_undeclared", at=self.at, name=kind)

    def _leave(self, force: Force, left: int) -> None:
        """Bring an army down to what it keeps, one cause at a time."""
        world, at = self.world, self.at
        if force.party in world.companies:
            world.companies[force.party].troops = left
            if not left:
                knights.scatter(world, force.party)
            return
        world.change(force.party, "struck", troops=-force.killed, at=at)
        world.change(force.party, "terror", troops=-force.terrified, at=at)
        world.change(force.party, "battle", troops=left - world.troops(force.party, at), at=at)
        if force.start:
            world.tell(force.party, "battle_losses", at=at, amount=left, figures=(force.start, force.killed))

    def _beaten(self, camp: Camp, captor: str | None, *, rout: bool, tie: bool) -> list[tuple[Force, str]]:
        """Destroy a camp's armies, and give what gets away."""
        world, away = self.world, []
        for force in camp.forces:
            if force.party in world.companies:
                self._leave(force, 0)
                continue
            saved = force.start // 10 if world.options.loser_retreats and not tie else 0
            saved = self._spared_by_terror(camp, force) if rout else min(saved, force.standing)
            world.change(force.party, "retreat", troops=-saved, at=self.at)
            self._leave(force, 0)
            fled = knights.meet_fate(self.turn, force, self.at, captor)
            away.append((Force(force.party, saved, fled), self.at))
        return away

    def _spared_by_terror(self, camp: Camp, force: Force) -> int:
        left = force.start - force.killed
        ruled = self.world.players[force.party].today.terror.pop(self.at, None)
        if camp.guarded:
            self.world.tell(force.party, "terror_resisted", at=self.at)
        elif left:
            force.terrified = min(left, self.turn.mj.terror(force.party, self.at, left) if ruled is None else ruled)
        return left - force.terrified


def _lone_heroes(camp: Camp) -> bool:
    """M58: alone, a Héros loses to any enemy."""
    return bool(camp.forces) and not camp.start and not camp.guarded
