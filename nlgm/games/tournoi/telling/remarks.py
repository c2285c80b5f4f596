"""Warnings about an order that stands."""

from collections.abc import Iterator, Sequence

from nlgm.french import de
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Duel, Tournament
from nlgm.games.tournoi.rules import counts, reports
from nlgm.games.tournoi.rules.legality import possibility
from nlgm.games.tournoi.rules.rounds import is_rematch
from nlgm.games.tournoi.telling.views import lack_text
from nlgm.games.tournoi.telling.words import score_text
from nlgm.resolver.verdicts import Note


def notes(position: Tournament, author: str, orders: Sequence[o.AnyOrder], order: o.AnyOrder) -> Iterator[Note]:
    if isinstance(order, o.Register):
        for entrant in order.players:
            if entrant.bravoure is not None and entrant.bravoure <= position.options.breaks_at:
                message = f"L'armée {de(entrant.name)} commence à {entrant.bravoure} de bravoure, donc déjà en déroute"
                yield Note("starts_broken", f"{message} : au MJ de dire si elle est admise.")
    elif isinstance(order, o.Pair) and is_rematch(position, order):
        told = "Ces équipes se sont déjà rencontrées." if order.opponent else "Cette équipe a déjà été exempte."
        yield Note("rematch", told)
    elif isinstance(order, o.Close) and not position.round_is_over:
        yield Note(
            "round_unfinished", "La ronde en cours n'est pas finie : ses rencontres inachevées ne compteront pas."
        )
    elif isinstance(order, o.Confirm | o.Claim) and (duel := position.duel_of(order.player, order.round)):
        if isinstance(order, o.Claim):
            yield from _claimed(position, duel, orders, order)
        elif not duel.score and not set(duel.reports) - ({order.player} if author != position.mj_name else set()):
            yield Note(
                "nothing_pending", "Cette confirmation vaut pour un résultat annoncé plus haut dans cette étape."
            )


def _claimed(position: Tournament, duel: Duel, orders: Sequence[o.AnyOrder], order: o.Claim) -> Iterator[Note]:
    """What the author's claims on this game come to, told once, under the last of them."""
    options = position.options
    if isinstance(order, o.Bravoure) and counts.rout_ending(order.points, options) is None:
        yield Note("both_broken", "Les deux armées sont en déroute : nul, sauf si l'une a cédé avant l'autre.")
    same = [
        each
        for each in orders
        if isinstance(each, o.AtTable) and (each.player, each.round) == (order.player, order.round)
    ]
    claims = [each for each in same if isinstance(each, o.Claim)]
    if claims[-1:] != [order] or any(possibility(position, claim) for claim in claims):
        return
    die = next((each.die for each in same if isinstance(each, o.ObjectiveRoll)), duel.die)
    die = die if die in range(1, 7) else None
    new = reports.combined(reports.report_of(claim, options) for claim in claims)
    report = reports.amended(duel.reports.get(order.player), new, die, options)
    if score := reports.score_of(report, die, options):
        yield Note("score", f"{order.player} contre {duel.opponent(order.player)} : {score_text(score)}.")
    else:
        yield Note("incomplete", f"Pour l'instant, {lack_text(report, die, options)}.")
