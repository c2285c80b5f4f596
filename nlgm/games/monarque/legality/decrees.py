"""Why a ruling cannot be applied to the game as it stands."""

from nlgm.french import quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.means import Refusals
from nlgm.games.monarque.legality.names import unknown_name
from nlgm.games.monarque.legality.obstacles import command_obstacles
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Refusal


def misfit(world: World, ruling: r.MjOrder | o.Command) -> Refusal | None:
    if refusal := unknown_name(world, ruling):
        return refusal
    if isinstance(ruling, o.Command):
        return next(command_obstacles(world, None, ruling), None)
    return next(_misfits(world, ruling), None)


def _misfits(world: World, ruling: r.MjOrder) -> Refusals:
    if (player := getattr(ruling, "player", None)) and world.players[player].dead:
        yield Refusal("wrong_player", f"{player} n'est plus en jeu.")
    match ruling:
        case r.Adjust() if ruling.troops < 0:
            yield from _army(world, ruling.player, ruling.at or world.players[ruling.player].citadel)
        case r.Fright():
            yield from _army(world, ruling.player, ruling.at)
        case r.Grant(lost=True):
            realm = world.players[ruling.player]
            if ruling.name not in (*realm.spells, *realm.items, *realm.engines):
                yield Refusal("not_owned", f"{ruling.player} ne possède pas {quoted(ruling.name)}.")
        case r.SendHero() if any(ruling.hero in realm.knights for realm in world.players.values()):
            yield Refusal("already_done", f"{ruling.hero} sert déjà un seigneur.")
        case r.Slay(knight=str(name)) if (
            name not in world.players[ruling.player].knights.keys() - world.scenario.heroes
        ):
            yield Refusal("not_your_knight", f"{ruling.player} n'a pas de chevalier mortel nommé {quoted(name)}.")
        case r.Felony() if world.players[ruling.player].alliance is None:
            yield Refusal("not_allied", f"{ruling.player} n'a pas d'alliance publique à perdre.")


def _army(world: World, player: str, at: str) -> Refusals:
    if not world.troops(player, at):
        yield Refusal("no_army", f"{player} n'a aucune troupe sur {w.place(world.scenario, at)}.")
