"""What makes a position inconsistent, told in French."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from nlgm.boards.checks import unknown
from nlgm.french import listed, quoted
from nlgm.games.anneau import land
from nlgm.games.anneau.orders import ORDERS
from nlgm.games.anneau.position import Region, War
from nlgm.games.anneau.terms import (
    CHARACTERS,
    COMPANIONS,
    GATES,
    GOLLUM,
    KEEPER,
    RIVENDELL,
    SHADOW,
    SIDES,
    SMEAGOL,
    side_of,
)
from nlgm.games.sides import vacant_sides
from nlgm.models import refuse_faults, validate

NAMED_BY_THE_RULES = {
    RIVENDELL: Region(nation="Elfes", settlement="Forteresse"),
    **dict.fromkeys(GATES, Region(nation="Sauron", settlement="Forteresse")),
}


def checked(war: War) -> War:
    if war.map is None:
        missing = {name: place for name, place in NAMED_BY_THE_RULES.items() if land.find(war, name) is None}
        war = war.changed(regions=war.regions | missing, undeclared=(*war.undeclared, *_empty(war, missing)))
    for faults in (_unknown_names, _faults_of_regions, _faults_of_armies, _faults_of_characters, _faults_of_play):
        refuse_faults("Position invalide", islice(faults(war), 1))
    return war


def _empty(war: War, regions: dict[str, Region]) -> list[str]:
    taken = {*war.undeclared, *(army.region for army in war.armies)}
    return [name for name in regions if name not in taken]


def _unknown_names(war: War) -> Iterator[str]:
    fight = (war.battle.origin, war.battle.target) if war.battle else ()
    regions = (*war.regions, *war.undeclared, *war.captured, *war.characters.values(), war.fellowship.region, *fight)
    for name in (*regions, *(army.region for army in war.armies)):
        if not land.exists(war, name):
            where = "sur la carte" if war.map else "dans « regions »"
            yield f"la région {unknown(name, land.known(war))} ne figure pas {where}"
    lords = war.lords
    dice = (*(die.character for die in (*lords.rolled, *lords.faces)), *lords.doomed, *lords.lost)
    for who in (*war.characters, *war.fallen, *war.fellowship.companions, *dice):
        if who not in CHARACTERS:
            yield f"le personnage {unknown(who, CHARACTERS)} n'existe pas"
        elif CHARACTERS[who].expansion and not war.options.lords:
            yield f"{who} demande l'extension Seigneurs de la Terre du Milieu"
    yield from vacant_sides(war.players, SIDES)


def _faults_of_regions(war: War) -> Iterator[str]:
    for name in land.known(war):
        place = land.region(war, name)
        if place.nation is None and place.settlement not in (None, "Fortification"):
            yield f"la {place.settlement} {quoted(name)} n'a pas de nation"
    for name, times in Counter(war.captured).items():
        if times > 1 or land.holder(war, name) is None:
            yield f"{quoted(name)} figure deux fois parmi les conquêtes, ou n'a pas de colonie à conquérir"


def _faults_of_armies(war: War) -> Iterator[str]:
    for (name, nation), times in Counter((army.region, army.nation) for army in war.armies).items():
        if times > 1:
            yield f"la nation {quoted(nation)} a deux armées dans la région {quoted(name)}"
    for army in war.armies:
        if (army.nazgul and army.nation != "Sauron") or (army.leaders and side_of(army.nation) == SHADOW):
            yield f"région {quoted(army.region)} : seul Sauron a des Nazgûl, et l'Ombre n'a pas de Capitaines"
    for name in land.sieges(war):
        if land.region(war, name).settlement != "Forteresse":
            yield f"les deux camps ont des unités dans la région {quoted(name)}, qui n'a pas de Forteresse"
    for nation, stance in war.nations.items():
        if not stance.steps and not stance.active:
            yield f"la nation {quoted(nation)} est En Guerre sans être active"


def _faults_of_characters(war: War) -> Iterator[str]:
    company = war.fellowship
    in_play = (*company.companions, *war.characters)
    for person, times in Counter(CHARACTERS[who].person for who in in_play).items():
        if times > 1:
            yield f"{person} est en jeu deux fois : retirez-le des Compagnons (« companions ») ou de la carte"
    for who in in_play:
        if who in war.fallen:
            yield f"{who} est à la fois en jeu et éliminé"
    for who in company.companions:
        if who not in (*COMPANIONS, KEEPER, SMEAGOL):
            yield f"{who} ne peut pas faire partie de la Communauté"
    if company.guide not in (None, *(company.companions or (GOLLUM,))):
        yield f"le Guide (« guide »), {company.guide}, doit être {listed(company.companions or (GOLLUM,), 'ou')}"


def _faults_of_play(war: War) -> Iterator[str]:
    if "Œil" in (*war.free.dice, *war.shadow.dice):
        yield "un Œil ne reste pas parmi les dés d'action : comptez-le parmi les dés en Traque"
    if war.hunt and war.hunt.stage == "reveal" and war.fellowship.step is not None:
        yield "en Mordor, la Communauté révélée ne se déplace pas"
    if war.battle and war.battle.origin == war.battle.target and war.battle.stage == "advance":
        yield "on n'avance ni après un assaut ni après une sortie"
    for data in war.held.orders if war.held else ():
        validate(ORDERS, data, "Position invalide, ordre en attente")
