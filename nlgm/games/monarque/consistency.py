"""What makes a position inconsistent, told in French."""

from collections.abc import Collection, Iterable, Iterator

from nlgm.boards.checks import unknown
from nlgm.french import name_key
from nlgm.games.base import DEFAULT_MJ
from nlgm.games.monarque.position import MAX_LEVEL, MonarquePosition, Player
from nlgm.games.monarque.world import FORUM_QUEST
from nlgm.models import refuse_faults


def checked(position: MonarquePosition) -> MonarquePosition:
    """Unknown names come first, since one of them also causes the other faults."""
    refuse_faults("Position invalide", list(_strangers(position)) or _contradictions(position))
    return position


def _among(where: str, what: str, names: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
    return (f"{where}, {what} : {unknown(name, known)}" for name in names if name is not None and name not in known)


def _strangers(position: MonarquePosition) -> Iterator[str]:
    scenario, players = position.scenario, position.players
    for name, player in players.items():
        yield from _player_strangers(position, f"chez {name}", player)
    battles, bands = position.battles, position.companies.values()
    arrivals = [entry for battle in battles for entry in battle.arrivals]
    terms = [goods for held in position.captives for goods in (held.demand, held.offer) if goods]
    places: dict[str, Iterable[str | None]] = {
        "dans les bâtiments": [
            *position.buildings,
            *position.levels,
            *(at for pair in position.bridges for at in pair),
        ],
        "dans les batailles": [*(battle.at for battle in battles), *(entry.origin for entry in arrivals)],
        "dans les compagnies": [band.at for band in bands],
        "dans les rançons": [key for goods in terms for key in (goods.at, goods.territory)],
    }
    for where, keys in places.items():
        yield from _among(where, "territoire inconnu", keys, scenario.territories)
    held = position.tournament
    people: dict[str, Iterable[str | None]] = {
        "dans les compagnies": [name for band in bands for name in (band.employer, *band.hostile)],
        "dans les prisonniers": [name for captive in position.captives for name in (captive.player, captive.captor)],
        "dans le tournoi": [held.host, *held.entrants] if held else [],
        "dans les vainqueurs": position.winners,
    }
    for where, names in people.items():
        yield from _among(where, "joueur inconnu", names, players)
    parties = (*players, *scenario.companies)
    yield from _among("dans les batailles", "camp inconnu", (entry.party for entry in arrivals), parties)
    yield from _among("dans les compagnies", "compagnie inconnue", position.companies, scenario.companies)


def _player_strangers(position: MonarquePosition, where: str, player: Player) -> Iterator[str]:
    scenario, today = position.scenario, player.today
    keys = [player.citadel, *player.territories, *player.armies, *player.knights.values(), *player.sightings]
    keys += [*today.watches, *today.fear, *today.terror, *(at for work in player.works for at in work.site)]
    keys += [at for bequest in player.will for at in bequest.territories]
    yield from _among(where, "territoire inconnu", keys, scenario.territories)
    names = [*player.pacts, *player.pledges, *player.bound, *player.borrowed.values(), *today.courts]
    names += [*(bequest.player for bequest in player.will), *(plot.player for plot in today.plots)]
    yield from _among(where, "joueur inconnu", names, position.players)
    targets = (*scenario.territories, *position.players)
    yield from _among(where, "cible inconnue", (play.target for play in today.plays), targets)
    quests = (*scenario.quests, *scenario.specials, *position.quests, *position.specials, FORUM_QUEST)
    yield from _among(where, "quête inconnue", player.quests, quests)
    yield from _among(where, "arme de siège inconnue", (*player.engines, *today.engines), scenario.siege)
    if scenario.spells:
        yield from _among(where, "sort inconnu", player.spells, scenario.spells)
    if scenario.items:
        yield from _among(where, "objet inconnu", player.items, scenario.items)
    worn = (*player.equipped.items(), *today.equipment.items())
    yield from _among(where, "objet porté sans être possédé", (item for item, _ in worn), player.items)
    yield from _among(where, "porteur inconnu", (bearer for _, bearer in worn), (player.lord, *player.knights))


def _contradictions(position: MonarquePosition) -> Iterator[str]:
    owners: dict[str, str] = {}
    for name, player in position.players.items():
        for at in player.territories:
            if at in owners:
                yield f"le territoire {at} est compté deux fois, chez {owners[at]} et chez {name}"
            owners[at] = name
        yield from _player_contradictions(position, name, player)
    for at, level in position.levels.items():
        if level > MAX_LEVEL:
            yield f"la citadelle du territoire {at} dépasse le niveau {MAX_LEVEL}"
    for one, other in position.bridges:
        if not position.scenario.river(one, other):
            yield f"un pont relie {one} et {other}, qu'aucune rivière ne sépare"
    yield from _dead_ties(position)
    if len({battle.at for battle in position.battles}) < len(position.battles):
        yield "deux batailles ont lieu sur le même territoire"


def _dead_ties(position: MonarquePosition) -> Iterator[str]:
    for held in position.captives:
        if held.player == held.captor or position.players[held.player].dead or position.players[held.captor].dead:
            yield f"la captivité de « {held.knight} » demande deux joueurs distincts et encore en jeu"
    for name, band in position.companies.items():
        if band.employer and position.players[band.employer].dead:
            yield f"la compagnie {name} sert un joueur qui n'est plus en jeu"


def _player_contradictions(position: MonarquePosition, name: str, player: Player) -> Iterator[str]:
    scenario = position.scenario
    if position.mj is None and name_key(name) == name_key(DEFAULT_MJ):
        yield f"un joueur ne peut s'appeler « {name} » que si la position nomme son MJ"
    if name in scenario.companies or name in scenario.territories:
        yield f"le joueur « {name} » porte le nom d'une compagnie ou d'un territoire"
    if player.dead and (player.territories or player.armies or player.knights):
        yield f"{name} n'est plus en jeu mais garde des territoires, des troupes ou des chevaliers"
    if not player.dead and player.citadel not in player.territories and not position.battles:
        yield f"la citadelle de départ ({player.citadel}) manque aux territoires chez {name}"
    if name in (*player.pacts, *player.pledges, *player.bound):
        yield f"{name} figure parmi ses propres alliés"
    for at in (*player.territories, *player.armies, *player.knights.values()):
        if scenario.territories[at].impassable:
            yield f"{name} occupe le territoire {at}, qui est infranchissable"
    for work in player.works:
        if len(work.site) != (2 if work.building == "pont" else 1):
            yield f"chez {name}, un pont doit avoir deux rives, et tout autre chantier un seul territoire"
