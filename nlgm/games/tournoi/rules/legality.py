"""What refuses an order: who gives it (`authority`), then what it asks (`possibility`). No secret is consulted."""

from collections.abc import Sequence

from nlgm.french import capitalised, name_key, number, quoted
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import (
    MAX_CONDUCT,
    MAX_MARK,
    MAX_PLAYER_COMPOSITION,
    MAX_TEAMS,
    TEAM_SIZE,
    Match,
    Stage,
    Tournament,
)
from nlgm.games.tournoi.rules import draft
from nlgm.games.tournoi.rules.table_legality import table_authority, table_refusal
from nlgm.games.tournoi.telling.words import card, cards, the_team
from nlgm.resolver.verdicts import Refusal

_STAGES: dict[Stage, str] = {
    "first_army": "chaque capitaine doit d'abord poser sa première armée",
    "offer": "les premières armées sont révélées, et chaque capitaine doit en proposer deux autres",
    "pick": "les propositions sont révélées, et chaque capitaine doit choisir l'une des deux armées adverses",
    "games": "l'appariement des armées est terminé",
    "done": "la rencontre est terminée",
}


def admit(position: Tournament, author: str, earlier: Sequence[o.AnyOrder], order: o.AnyOrder) -> Refusal | None:
    return possibility(position, order) or authority(position, author, order) or _after(earlier, order)


def possibility(position: Tournament, order: o.AnyOrder) -> Refusal | None:
    """What no word of the MJ's can get round."""
    if position.closed:
        return Refusal("game_over", "Le tournoi est terminé.")
    if refusal := _unknown_name(position, order):
        return refusal
    if isinstance(order, o.Register):
        return _registration(position, order)
    if isinstance(order, o.Card):
        return _card(position, order)
    if isinstance(order, o.TableOrder):
        return table_refusal(position, order)
    if isinstance(order, o.Grade):
        return _grade(order)
    return _pair(position, order) if isinstance(order, o.Pair) else _timing(position, order)


def authority(position: Tournament, author: str, order: o.AnyOrder) -> Refusal | None:
    """Why this author may not give an order that is possible. The MJ may give any."""
    if author == position.mj_name:
        return None
    if isinstance(order, o.Ruling):
        return Refusal("mj_only", "Seul le MJ apparie les équipes, donne les notes et inflige les pénalités.")
    if isinstance(order, o.Register):
        return _registrar(position, author, order)
    if isinstance(order, o.TableOrder):
        return table_authority(position, author, order)
    if (team := order.team) != position.team_of(author):
        return Refusal("other_team", "Vous ne pouvez décider que pour votre équipe.")
    if (captain := position.teams[team].captain) != author:
        return Refusal("captain_only", f"C'est à {captain}, capitaine, de décider pour {the_team(team)}.")
    return None


def has_begun(match: Match) -> bool:
    """Once the first armies are shown, a match can no longer be paired otherwise."""
    return match.stage != "first_army"


def _unknown_name(position: Tournament, order: o.AnyOrder) -> Refusal | None:
    if isinstance(order, o.Register):
        return None
    fields = dict(order)
    for team in filter(None, (fields.get("team"), fields.get("opponent"))):
        if team not in position.teams:
            return Refusal("unknown_team", f"{capitalised(the_team(team))} n'est pas inscrite.")
        if position.teams[team].withdrawn and not isinstance(order, o.Grade):
            return Refusal("withdrawn", f"{capitalised(the_team(team))} a quitté le tournoi.")
    for player in filter(None, (fields.get("player"), *fields.get("players", ()))):
        if position.team_of(player) is None:
            return Refusal("unknown_player", f"{quoted(player)} ne fait partie d'aucune équipe inscrite.")
    return None


def replaced_team(position: Tournament, order: o.Register) -> str | None:
    """The registration that this one corrects: its captain's."""
    return next((name for name, team in position.teams.items() if team.captain == order.captain), None) or next(
        (name for name in position.teams if name == order.team and position.team_of(order.captain) == name), None
    )


def _registration(position: Tournament, order: o.Register) -> Refusal | None:
    if position.rounds:
        return Refusal("registration_closed", "Les inscriptions sont closes : la première ronde est appariée.")
    if len(order.players) != TEAM_SIZE:
        return Refusal("team_size", f"Une équipe compte {TEAM_SIZE} joueurs, et celle-ci en a {len(order.players)}.")
    if not all(text.strip() for each in order.players for text in (order.team, each.name, each.army)):
        return Refusal("blank_name", "L'équipe, ses joueurs et leurs armées doivent tous avoir un nom.")
    if order.captain not in [entrant.name for entrant in order.players]:
        return Refusal("captain_outside", f"{order.captain}, capitaine, doit être l'un des {TEAM_SIZE} joueurs.")
    replaced = replaced_team(position, order)
    others = [name for name in position.teams if name != replaced]
    if len(others) >= MAX_TEAMS or len(position.players) > (MAX_TEAMS - 1) * TEAM_SIZE + 1:
        return Refusal("too_many_teams", f"Le tournoi est complet : {MAX_TEAMS} équipes au plus.")
    taken = {name_key(name): player.team for name, player in position.players.items() if player.team in others}
    if position.mj is None and any(entrant.name == position.mj_name for entrant in order.players):
        return Refusal("duplicate_player", f"Le nom {quoted(position.mj_name)} est réservé au meneur de jeu.")
    return _clashing_names(order, others, taken)


def _clashing_names(order: o.Register, teams: Sequence[str], taken: dict[str, str]) -> Refusal | None:
    if name_key(order.team) in map(name_key, teams):
        return Refusal("duplicate_team", f"Une équipe s'appelle déjà {quoted(order.team)} : choisissez un autre nom.")
    for entrant in order.players:
        if team := taken.get(name_key(entrant.name)):
            return Refusal(
                "duplicate_player",
                f"Il y a déjà un joueur nommé {quoted(entrant.name)} dans {the_team(team)}. "
                "S'il s'agit d'un homonyme, donnez son pseudo du forum.",
            )
        taken[name_key(entrant.name)] = order.team
    return None


def _registrar(position: Tournament, author: str, order: o.Register) -> Refusal | None:
    if name_key(author) not in [name_key(entrant.name) for entrant in order.players]:
        players = [e.changed(name=author) if e.name == order.captain else e for e in order.players]
        return Refusal(
            "not_in_team",
            f"Votre pseudo, {quoted(author)}, doit figurer parmi les joueurs de l'équipe que vous inscrivez.",
            order.changed(players=tuple(players), captain=author),
        )
    replaced = replaced_team(position, order)
    if replaced and (captain := position.teams[replaced].captain) != author:
        return Refusal("captain_only", f"C'est à {captain}, capitaine, de modifier l'inscription de son équipe.")
    return None


def _card(position: Tournament, order: o.Card) -> Refusal | None:
    team = order.team
    match = position.match_of(team)
    if match is None:
        return Refusal("no_match", f"{capitalised(the_team(team))} n'a pas de rencontre en cours.")
    if match.stage != order.type:
        return Refusal("wrong_stage", f"Ce choix n'est pas attendu maintenant : {_STAGES[match.stage]}.")
    open_ = draft.playable(position, match, team)
    if any(sorted(o.cards(choice)) == sorted(o.cards(order)) for choice in open_):
        return None
    names = list(dict.fromkeys(name for choice in open_ for name in o.cards(choice)))
    if isinstance(order, o.Pick):
        offered = cards(position, names, "ou")
        return Refusal("not_offered", f"{card(position, order.player)} n'est pas une armée proposée : {offered}.")
    wanted = "proposer deux armées différentes" if isinstance(order, o.Offer) else "poser une armée de l'équipe,"
    return Refusal("not_available", f"Il faut {wanted} parmi {cards(position, names)}.")


def _grade(order: o.Grade) -> Refusal | None:
    if isinstance(order, o.PlayerMark):
        most, what = MAX_PLAYER_COMPOSITION, "La note de composition d'un joueur"
    elif isinstance(order, o.Penalty):
        most, what = MAX_CONDUCT, "Une pénalité se retire de la note d'orga : elle"
    else:
        most, what = MAX_CONDUCT if order.kind == "conduct" else MAX_MARK, "Cette note"
    if order.points > most:
        return Refusal("mark_too_high", f"{what} va de 0 à {most}, et non jusqu'à {number(order.points)}.")
    return None


def _pair(position: Tournament, order: o.Pair) -> Refusal | None:
    last = len(position.options.scenarios)
    if order.team == order.opponent:
        return Refusal("same_team", "Une équipe ne peut pas se rencontrer elle-même.")
    if not position.round <= order.round <= last:
        return Refusal("wrong_round", f"La ronde {order.round} n'est ni en cours ni à venir.")
    if order.opponent is None and position.rounds and len(position.active) % 2 == 0:
        return Refusal("no_bye", "Les équipes sont en nombre pair : aucune ne peut être exempte.")
    if order.round > position.round:
        return None
    for team in filter(None, (order.team, order.opponent)):
        if (match := position.match_of(team)) and has_begun(match):
            later = order.changed(round=order.round + 1) if order.round < last else None
            return Refusal("match_begun", f"La rencontre de {the_team(team)} a déjà commencé.", later)
    if order.opponent is None and position.rounds[-1].bye is None:
        return Refusal("no_bye", "Cette ronde n'a pas d'équipe exempte.")
    return None


def _timing(position: Tournament, order: o.AnyOrder) -> Refusal | None:
    if isinstance(order, o.Start) and position.phase == "marks":
        return Refusal("no_round_left", "Toutes les rondes sont jouées.")
    if isinstance(order, o.DrawLots) and order.team not in [team for each in position.matches for team in each.late]:
        return Refusal("not_late", f"Aucun choix n'est attendu du capitaine de {the_team(order.team)}.")
    if isinstance(order, o.Close) and not position.rounds:
        return Refusal("not_begun", "Le tournoi n'a pas commencé : aucune ronde n'est appariée.")
    return None


def _after(earlier: Sequence[o.AnyOrder], order: o.AnyOrder) -> Refusal | None:
    """What the author's own earlier orders rule out."""
    if isinstance(order, o.Register):
        before = [each for each in earlier if isinstance(each, o.Register)]
        taken = {name_key(entrant.name): each.team for each in before for entrant in each.players}
        return _clashing_names(order, [each.team for each in before], taken)
    if isinstance(order, o.Pair):
        for each in earlier:
            if isinstance(each, o.Pair) and each.round == order.round and each != order:
                for team in {each.team, each.opponent} & {order.team, order.opponent}:
                    who = capitalised(the_team(team)) + " est déjà appariée" if team else "Une équipe est déjà exempte"
                    return Refusal("already_paired", f"{who} à la ronde {order.round}.")
    return None
