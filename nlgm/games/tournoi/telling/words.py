"""What things are called in the sentences that we write."""

from collections.abc import Iterable

from nlgm.french import listed, number
from nlgm.games.tournoi.options import Options, Scenario
from nlgm.games.tournoi.orders import Margin, MarkKind
from nlgm.games.tournoi.position import Ending, Objective, Rank, Tournament

SCENARIOS: dict[Scenario, str] = {
    "objectives": "Trois objectifs",
    "snots": "Capture des snots",
    "battle_line": "Lignes de bataille",
}
RANK_NAMES: dict[str, str] = {"primary": "primaire", "secondary": "secondaire", "tertiary": "tertiaire"}
MARKS: dict[MarkKind, str] = {"composition": "Composition", "painting": "Peinture", "conduct": "Note d'orga"}
_MARGINS: dict[Margin | None, str] = {"massacre": " par massacre", "major": " majeure", "minor": " mineure", None: ""}


def objective_name(key: Objective | Rank, options: Options) -> str:
    """Both names of an objective: the one that describes it and the one on the die (TG1)."""
    if key in RANK_NAMES:
        return f"objectif {RANK_NAMES[key]}"
    if key == "massacre":
        return "Massacre"
    described = "Contrôle de la table" if key == "control" else "Déroute"
    return f"{described} ({'capture' if key == options.capture else 'suprématie'})"


def the_objective(key: Objective | Rank, options: Options) -> str:
    return ("l'" if key in RANK_NAMES else "la " if key == "rout" else "le ") + objective_name(key, options)


def at_objective(key: Objective | Rank, options: Options) -> str:
    return ("à l'" if key in RANK_NAMES else "à la " if key == "rout" else "au ") + objective_name(key, options)


def level_name(ending: Ending, margin: Margin | None) -> str:
    if ending == "draw":
        return "match nul"
    return ("victoire" if ending == "win" else "défaite") + _MARGINS[margin]


def card(position: Tournament, player: str) -> str:
    """ "Léa (Nains)"."""
    known = position.players.get(player)
    return f"{player} ({known.army})" if known and known.army else player


def cards(position: Tournament, players: Iterable[str], last: str = "et") -> str:
    return listed((card(position, player) for player in players), last)


def the_team(name: str) -> str:
    return f"l'équipe « {name} »"


def score_text(score: tuple[float, float]) -> str:
    return f"{number(score[0])} à {number(score[1])}"
