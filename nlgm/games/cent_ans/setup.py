"""A new game."""

from nlgm.games.base import Setup
from nlgm.games.cent_ans.consistency import checked
from nlgm.games.cent_ans.options import Options
from nlgm.games.cent_ans.position import Campaign, Leader
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, SIDES, lore
from nlgm.games.sides import take_sides
from nlgm.models import validate

SEAT_ALIASES = {"Français": FRANCE, "Valois": FRANCE, "Anglais": ENGLAND, "Plantagenêt": ENGLAND}


def opening(setup: Setup) -> Campaign:
    """No force and no treasury: the MJ reports those of the base game's scenario."""
    players = take_sides(setup.players, SIDES, SEAT_ALIASES)
    options = validate(Options, setup.options, "Règles maison invalides")
    leaders = {
        name: Leader(side=figure.side, status="waiting", entry=figure.entry)
        for name, figure in lore().leaders.items()
        if figure.entry or figure.royal
    }
    data = {"players": players, "mj": setup.mj, "options": options, "year": options.first_year, "leaders": leaders}
    return checked(validate(Campaign, data, "Partie invalide"))
