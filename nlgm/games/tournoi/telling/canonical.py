"""Each order as a French sentence that the reader takes back, whoever writes it."""

from nlgm.french import capitalised, count, de, number
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.telling.words import (
    MARKS,
    at_objective,
    card,
    cards,
    level_name,
    score_text,
    the_objective,
    the_team,
)

_PLAIN: dict[type[o.Ruling], str] = {
    o.Start: "Je lance l'appariement de la ronde suivante",
    o.AllowRematch: "J'autorise les revanches",
    o.Close: "Je clos le tournoi",
}


def canonical(position: Tournament, order: o.AnyOrder) -> str:
    match order:
        case o.Register():
            return f"J'inscris {the_team(order.team)} : {roster_text(order)}"
        case o.Withdraw():
            return f"{capitalised(the_team(order.team))} se retire du tournoi"
        case o.FirstArmy():
            return f"Je pose en premier {card(position, order.player)}"
        case o.Offer():
            return f"Je propose {cards(position, order.players)}"
        case o.Pick():
            return f"Je choisis d'affronter {card(position, order.player)}"
        case o.AtTable():
            sentence = claim_text(position, order) if isinstance(order, o.Claim) else _at_table(order)
            return f"Ronde {order.round} : {sentence}" if order.round else sentence
    return _ruling(order)


def roster_text(order: o.Register) -> str:
    def entry(entrant: o.Entrant) -> str:
        bravoure = [] if entrant.bravoure is None else [f"bravoure {entrant.bravoure}"]
        captain = ["capitaine"] if entrant.name == order.captain else []
        return f"{entrant.name} ({', '.join([entrant.army, *bravoure, *captain])})"

    return ", ".join(map(entry, order.players))


def claim_text(position: Tournament, claim: o.Claim) -> str:
    options, who = position.options, claim.player
    match claim:
        case o.Result(outcome="draw"):
            return f"{who} fait nul {at_objective(claim.objective, options)}"
        case o.Result():
            return f"{who} {'gagne' if claim.outcome == 'win' else 'perd'} {the_objective(claim.objective, options)}"
        case o.Markers(points=(own, theirs)) | o.Kills(points=(own, theirs)):
            where = at_objective("control" if isinstance(claim, o.Markers) else "massacre", options)
            return f"{who} marque {count(own, 'point')} {where}, son adversaire {theirs}"
        case o.Bravoure(points=(own, theirs)):
            return f"{who} finit à {own} de bravoure, son adversaire à {theirs}"
        case o.Snots(held=held, killed=killed):
            return (
                f"{who} tient {count(held[0], 'snot')} et en a tué {killed[0]}, "
                f"son adversaire en tient {held[1]} et en a tué {killed[1]}"
            )
        case o.VictoryPoints():
            own_, theirs_ = (
                f"{number(p)} PV et {count(q, 'quart')}" for p, q in zip(claim.points, claim.quarters, strict=True)
            )
            return f"{who} a {own_}, son adversaire {theirs_}"
        case o.Level():
            return (
                f"{who} annonce {'un' if claim.outcome == 'draw' else 'une'} {level_name(claim.outcome, claim.margin)}"
            )
    return f"{who} marque {count(claim.points[0], 'point')} de bataille, son adversaire {number(claim.points[1])}"


def _at_table(order: o.AtTable) -> str:
    who = order.player
    match order:
        case o.ObjectiveRoll() | o.EndRoll():
            die = f"dé de fin de partie du tour {order.turn}" if isinstance(order, o.EndRoll) else "dé des objectifs"
            return f"{who} lance le {die}" if order.die is None else f"{who} a fait {order.die} au {die}"
        case o.Confirm():
            return f"Je confirme le résultat côté {who}" + (f" ({score_text(order.score)})" if order.score else "")
        case o.Dispute():
            return f"Je conteste le résultat côté {who}"
    return f"{who} déclare forfait"


def _ruling(order: o.Ruling) -> str:
    match order:
        case o.Pair():
            meets = f"affronte {the_team(order.opponent)}" if order.opponent else "est exempte"
            return f"Ronde {order.round} : {the_team(order.team)} {meets}"
        case o.DrawLots():
            return f"Je tire au sort le choix de {the_team(order.team)}"
        case o.Mark():
            return f"{MARKS[order.kind]} de {the_team(order.team)} : {number(order.points)}"
        case o.PlayerMark():
            return f"Composition {de(order.player)} : {number(order.points)}"
        case o.Penalty():
            return f"Pénalité de {count(order.points, 'point')} pour {the_team(order.team)}"
    return _PLAIN[type(order)]
