"""The schedule, and the rules about miniatures, which are applied at the table and only recalled here."""

from nlgm.french import capitalised
from nlgm.games.tournoi.options import Options, Scenario
from nlgm.games.tournoi.telling.words import SCENARIOS, objective_name
from nlgm.report.document import Table

_STARTS = ((0, "9 h"), (0, "12 h 30"), (0, "15 h 30"), (1, "9 h"), (1, "13 h"))
_AROUND: dict[int, tuple[tuple[int, str, str], ...]] = {
    1: ((0, "12 h", "Pause"),),
    3: ((0, "18 h 30", "Fin de la journée"),),
    4: ((1, "12 h", "Pause"),),
    5: ((1, "16 h", "Fin des parties"), (1, "16 h 30", "Résultats et remise des prix"), (1, "17 h", "Clôture")),
}


def start_of(number: int, options: Options) -> str:
    day, hour = _STARTS[number - 1]
    return f"{(options.first_day, options.second_day)[day]}, {hour}"


def schedule(options: Options) -> Table:
    lines = [(0, "8 h 30", "Accueil")]
    for number, scenario in enumerate(options.scenarios, 1):
        lines += [(*_STARTS[number - 1], f"Ronde {number} : {SCENARIOS[scenario]}"), *_AROUND.get(number, ())]
    days = (options.first_day, options.second_day)
    return Table(["Jour", "Heure", "Programme"], [[capitalised(days[day]), hour, what] for day, hour, what in lines])


def table_rules(scenario: Scenario, options: Options) -> list[str]:
    """A few French lines on one scenario, under this event's settings."""
    if scenario == "objectives":
        return _objectives(options)
    return _snots(options) if scenario == "snots" else list(_BATTLE_LINE)


def _objectives(options: Options) -> list[str]:
    contesting = "n'importe quelle unité" if options.anyone_contests else "une telle unité"
    fleeing = "compte aussi" if options.fleeing_destroyed else "ne compte que si elle a quitté la table"
    return [
        "Le déploiement, le premier tour et la durée sont ceux de « Lignes de bataille » (livre de règles, p. 144).",
        "Un dé lancé avant le déploiement classe les trois objectifs. Gagnés, ils valent 10, 6 et 4 points ; "
        "nuls, la moitié ; perdus, le quart.",
        f"{objective_name('control', options)} : chacun, en commençant par celui qui joue en premier, place un pion "
        "dans son camp (à 6 ps au moins de son grand bord et à 12 ps des petits) et deux entre les camps (à plus de "
        "12 ps des autres et des petits bords), jamais dans un décor. Le pion du camp adverse vaut 2, ceux du milieu "
        "1, le sien 0. Il faut 2 points d'avance pour gagner.",
        "Un pion est tenu par une unité qui a encore sa bannière, ou par la Grande Bannière, à 3 ps ou moins "
        f"(mesurés depuis le bord de l'unité). Il ne vaut rien si {contesting} adverse le conteste à la même distance.",
        f"{objective_name('rout', options)} : la bravoure compte 1 par bannière, Grande Bannière comprise, et 2 pour "
        f"le général, même en fuite ou hors de la table pour un temps. La première armée tombée à {options.breaks_at} "
        "ou moins perd l'objectif, et la partie continue.",
        f"Massacre : 1 point par unité ou personnage détruit, 2 pour le général. Une unité en fuite {fleeing}. "
        f"Une unité de base sans bannière, d'au moins 5 figurines et de moins de {options.small_unit_cost} points, "
        "ne rapporte rien.",
        "Ne rapportent rien non plus : un Croc de Sabre seul, un Grand Aigle, un seul socle de nuées de la jungle, "
        "deux socles de nuées de rats, 5 ou 6 harpies des Hommes-Bêtes qui ne sont pas éclaireuses, "
        "les chauves-souris vampires et les nuées de chauves-souris.",
    ]


def _snots(options: Options) -> list[str]:
    carrying = "un seul test pour tous ceux qu'elle porte" if options.several_snots else "elle n'en porte qu'un"
    return [
        "Chacun se déploie dans un quart de table, à plus de 12 ps du centre. Six snots sont posés auparavant : "
        "quatre sur la diagonale des quarts vides, tous les 12 ps depuis le centre, et deux à 12 ps des autres. "
        "Le MJ fixe leur place exacte et dit qui lance leurs dés.",
        "Au début de chaque tour, un snot libre fait 1d6 ps au hasard et s'arrête à 1 ps des unités, des bâtiments "
        "et des terrains infranchissables.",
        "Une unité qui en touche un peut tenter un test de Commandement, avec ses bonus habituels : réussi, elle "
        "l'attrape et s'arrête ; raté, elle le tue. Si elle s'arrête dessus sans essayer, on écarte le snot au plus "
        "court, à plus de 1 ps de tout obstacle.",
        f"Une unité porteuse refait le test au début de chacun de ses tours ({carrying}) ; un échec tue le snot. "
        "Celle qui la détruit ou la fait fuir le lui prend.",
        "Un porteur qui fuit une charge lâche son snot à 1 ps derrière lui, avant de bouger. L'unité qui charge peut "
        "l'ignorer, ou s'arrêter dessus pour le test si sa charge va assez loin ; sinon, la charge est ratée.",
        "La partie s'arrête sur 5+ après le tour 5, sur 3+ après le tour 6, et au plus tard après le tour 7.",
        "Un snot tenu à la fin vaut 2 points, et un snot tué en donne 1 à l'adversaire. Écart de 1 : victoire "
        "mineure (13 à 8,5) ; de 4 : majeure (17 à 6,5) ; de 8 : massacre (20 à 5). Match nul : 10 à 10.",
    ]


_BATTLE_LINE = (
    "Scénario et points de victoire du livre de règles (p. 143 et 144), plus 100 PV par quart de table contrôlé.",
    "Toute unité qui n'est pas en fuite contrôle le quart où se trouvent le plus de ses figurines. Un quart disputé "
    "revient à la plus forte bravoure (1 par bannière, 2 pour le général), et à personne en cas d'égalité. "
    "L'arbitre tranche les litiges.",
    "Écart de 100 PV : victoire mineure (13 à 8,5) ; de 625 : majeure (17 à 6,5) ; de 1 250 : massacre (20 à 5). "
    "En dessous de 100, match nul : 10 à 10.",
)
