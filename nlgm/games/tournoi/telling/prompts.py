"""Whose move it is at each table, and what they may say."""

from collections.abc import Iterator

from nlgm.french import de, listed
from nlgm.games.base import Awaited, Step
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.options import Scenario
from nlgm.games.tournoi.position import Duel, Match, Tournament
from nlgm.games.tournoi.rules import draft, reports
from nlgm.games.tournoi.rules.ranking import unmarked
from nlgm.games.tournoi.telling.canonical import canonical
from nlgm.games.tournoi.telling.views import round_title, some, state_of
from nlgm.games.tournoi.telling.words import card, cards

_RESULTS: dict[Scenario, tuple[str, ...]] = {
    "objectives": (
        "Je gagne la déroute, nul au massacre, je perds la capture.",
        "Primaire pour moi, secondaire pour lui, égalité sur le tertiaire.",
    ),
    "snots": ("J'ai 3 snots et j'en ai tué un ; lui n'en a aucun et en a tué deux.", "Victoire majeure pour moi."),
    "battle_line": ("1 450 à 780 pour moi, plus deux quarts contre un.", "Défaite mineure pour moi."),
}
_DIE = ("Je lance le dé des objectifs.", "On a fait 4 au dé des objectifs.")
_MARKED: tuple[o.MarkKind, ...] = ("composition", "painting")
_ANSWERS = ("Je confirme le score.", "Je conteste le score.")


def title(position: Tournament) -> str:
    phases = {
        "registration": "Inscriptions",
        "marks": "Notes de composition et de peinture",
        "over": "Classement final",
    }
    return phases.get(position.phase) or round_title(position)


def step(position: Tournament) -> Step:
    return Step(title(position), tuple(_awaited(position)), in_turn=True, over=position.closed)


def waiting_line(position: Tournament) -> str:
    by_need: dict[str, list[str]] = {}
    for awaited in _awaited(position):
        by_need.setdefault(awaited.expected.partition(" : ")[0], []).append(awaited.author)
    return " ".join(f"{need} : à {some(authors)} de parler." for need, authors in by_need.items())


def _awaited(position: Tournament) -> Iterator[Awaited]:
    """Each `expected` starts with a few words that are the same for everyone in that situation."""
    mj = position.mj_name
    if position.phase == "registration":
        yield from (_registration(name, position.players[name].team) for name in position.unregistered)
        if not position.unregistered:
            expected = "Fin des inscriptions : inscrire une autre équipe, ou lancer la première ronde"
            yield Awaited(mj, expected, ("Les inscriptions sont closes.", *_registration("Chef", "").examples))
    elif position.phase == "marks":
        teams = list(unmarked(position))
        marks: list[o.AnyOrder] = [o.Mark(kind=kind, team=team, points=15) for team in teams[:1] for kind in _MARKED]
        examples = tuple(f"{canonical(position, order)}." for order in [*marks, o.Close()])
        yield Awaited(mj, f"Notes finales : {some(teams) or 'toutes sont données, il reste à clore'}", examples)
    elif position.phase == "round":
        for match in position.matches:
            yield from _at_match(position, match)
        if position.round_is_over:
            yield Awaited(mj, "Ronde suivante : lancer l'appariement", (f"{canonical(position, o.Start())}.",))


def _registration(captain: str, team: str) -> Awaited:
    mates = ("Skavens", "Empire", "Ogres")
    roster = ", ".join(f"Équipier{rank} ({army})" for rank, army in enumerate(mates, 1))
    example = f"J'inscris l'équipe « {team or 'Les Braves'} » : {captain} (Nains, capitaine), {roster}."
    return Awaited(captain, "Inscription : le nom de l'équipe, ses quatre joueurs et leurs armées", (example,))


def _at_match(position: Tournament, match: Match) -> Iterator[Awaited]:
    for team in match.late:
        open_ = draft.playable(position, match, team)
        names = cards(position, dict.fromkeys(name for choice in open_ for name in o.cards(choice)))
        own, theirs = (card(position, match.chosen(each).first_army or "") for each in (team, match.opponent(team)))
        if match.stage == "first_army":
            expected = f"Première armée : à poser en secret, parmi {names}"
        elif match.stage == "offer":
            expected = f"Deux armées à proposer : en secret, contre {theirs}, parmi {names}"
        else:
            expected = f"Choix de l'adversaire : qui affronte {own}, entre {names}"
        yield Awaited(position.teams[team].captain, expected, tuple(f"{canonical(position, c)}." for c in open_))
    if match.stage == "pick" and not match.late:
        yield Awaited(position.mj_name, "Fin de l'appariement des armées : résoudre l'étape")
    for duel in match.games:
        if duel.score is None:
            yield from _at_game(position, duel)


def _at_game(position: Tournament, duel: Duel) -> Iterator[Awaited]:
    options, scenario = position.options, position.scenario()
    scores = {name: reports.score_of(report, duel.die, options) for name, report in duel.reports.items()}
    game, state = listed(duel.players, "contre"), state_of(position, duel)
    if reports.in_conflict(duel, options):
        examples = tuple(f"{canonical(position, o.Confirm(player=name))}." for name in duel.players)
        yield Awaited(position.mj_name, f"Litige : {game}, {state}", examples)
    dice = _DIE if scenario == "objectives" and duel.die is None else ()
    for name in duel.players:
        opponent = duel.opponent(name)
        if scores.get(opponent):
            yield Awaited(name, f"Confirmation : {state}", _ANSWERS)
        elif not scores.get(name):
            need = "Dé des objectifs et résultat" if dice else "Résultat"
            detail = state if duel.reports else f"partie {de(name)} contre {card(position, opponent)}"
            yield Awaited(name, f"{need} : {detail}", (*dice, *_RESULTS[scenario]))
