"""A new game (A33, A40)."""

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.games.anneau import land
from nlgm.games.anneau.consistency import NAMED_BY_THE_RULES, checked
from nlgm.games.anneau.options import Options
from nlgm.games.anneau.position import Army, Camp, Fellowship, FreeCamp, Region, Stance, War
from nlgm.games.anneau.rules import flow
from nlgm.games.anneau.rules.rulings import EMPTY_WITH_EREBOR
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import (
    COMPANIONS,
    FREE,
    GREY,
    KEEPER,
    RIVENDELL,
    SHADOW,
    SIDES,
    SMEAGOL,
    Side,
)
from nlgm.games.base import Setup
from nlgm.games.sides import take_sides
from nlgm.models import validate

_SEAT_ALIASES: dict[str, Side] = {
    **dict.fromkeys(("les Peuples Libres", "PL"), FREE),
    **dict.fromkeys(("l'Ombre", "JO", "joueur de l'Ombre"), SHADOW),
}
_EXTRA_CITIES = {
    "Ered Luin": Region(nation="Nains", settlement="Cité"),
    "Rhûn Méridional": Region(nation="Orientaux", settlement="Cité"),
}


def opening(setup: Setup) -> War:
    players = take_sides(setup.players, SIDES, _SEAT_ALIASES)
    options = validate(Options, setup.options, "Règles maison invalides")
    data = {"players": players, "mj": setup.mj, "map": setup.map, "options": options, "phase": "draw"}
    war = _with_land(validate(War, data, "Partie invalide"))
    companions = tuple(KEEPER if (who, options.first_guide) == (GREY, KEEPER) else who for who in COMPANIONS)
    war = war.changed(
        free=FreeCamp(hand=0),
        shadow=Camp(hand=0),
        fellowship=Fellowship(
            region=_key(war, RIVENDELL),
            companions=without(companions, "Gimli") if options.gimli_start else companions,
            guide=options.first_guide,
        ),
        characters={"Gimli": _key(war, options.gimli_start)} if options.gimli_start else {},
        nations={"Nains": Stance(steps=war.stance("Nains").steps, active=True)} if options.erebor else {},
        pool=(*options.tiles, SMEAGOL, SMEAGOL) if options.lords else None,
    )
    table = Table(checked(war), None)
    flow.go_on(table)
    return table.war


def _key(war: War, name: str) -> str:
    if key := land.find(war, name):
        return key
    raise InputError(f"La carte doit avoir une région nommée {quoted(name)} (son nom ou un autre nom).", "invalid_map")


def _with_land(war: War) -> War:
    """With no map, only the regions that the rules name exist; armies come from the map or are declared later."""
    chart, options = land.board(war), war.options
    cities = _EXTRA_CITIES if options.erebor_cities else {}
    if chart is None:
        home: dict[str, Region] = (
            {options.gimli_start: Region(nation="Nains", settlement="Ville")} if options.gimli_start else {}
        )
        regions = {**NAMED_BY_THE_RULES, **home, **cities}
        return war.changed(regions=regions, undeclared=tuple(regions))
    emptied = {(land.find(war, name), nation) for name, nation in EMPTY_WITH_EREBOR.items() if options.erebor}
    armies = tuple(
        Army(region=key, **dict(troops))
        for key, territory in chart.territories.items()
        for troops in territory.troops
        if (key, troops.nation) not in emptied
    )
    return war.changed(
        regions={_key(war, name): city for name, city in cities.items()},
        armies=armies,
        undeclared=() if armies else tuple(chart.territories),
    )
