"""What refuses an order about one game: a die, a result, a confirmation, a forfeit."""

from nlgm.french import de, listed
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.options import Scenario
from nlgm.games.tournoi.position import Duel, Tournament
from nlgm.games.tournoi.rules import counts
from nlgm.games.tournoi.rules.scoring import ENDS_ON, FIRST_LAST_TURN, LEVELS, last_turn, possible_scores
from nlgm.games.tournoi.telling.words import SCENARIOS, score_text
from nlgm.resolver.verdicts import Refusal

_SUITS: dict[type[o.AtTable], tuple[Scenario, ...]] = {
    **dict.fromkeys((o.ObjectiveRoll, o.Result, o.Markers, o.Bravoure, o.Kills), ("objectives",)),
    **dict.fromkeys((o.EndRoll, o.Snots), ("snots",)),
    o.VictoryPoints: ("battle_line",),
    o.Level: ("snots", "battle_line"),
}
_EXPECTED: dict[Scenario, str] = {
    "objectives": "donnez l'issue du Contrôle de la table, de la Déroute et du Massacre",
    "snots": "donnez les snots tenus et tués par chacun",
    "battle_line": "donnez les points de victoire et les quarts de table de chacun",
}


def table_refusal(position: Tournament, order: o.TableOrder) -> Refusal | None:
    number = order.round or position.round
    if number > len(position.options.scenarios):
        return Refusal("wrong_round", f"Le tournoi n'a pas de ronde {number}.")
    if isinstance(order, o.Forfeit) and number > position.round:
        return None
    if not 1 <= number <= position.round:
        return Refusal("wrong_round", f"La ronde {number or 1} n'est pas encore appariée.")
    duel = position.duel_of(order.player, number)
    if duel is None:
        return _no_game(position, order, number)
    scenario = position.scenario(number)
    if scenario not in _SUITS.get(type(order), (scenario,)):
        return Refusal(
            "wrong_scenario", f"La ronde {number} se joue en « {SCENARIOS[scenario]} » : {_EXPECTED[scenario]}."
        )
    if isinstance(order, o.ObjectiveRoll | o.EndRoll):
        return _roll(duel, order)
    return counts_refusal(order, scenario)


def table_authority(position: Tournament, author: str, order: o.TableOrder) -> Refusal | None:
    """A player speaks for their own game and a captain for the team's; what counts already is the MJ's to change."""
    if author not in (order.player, position.captain_of(order.player)):
        return Refusal("not_your_game", f"Seuls {order.player}, son capitaine et le MJ parlent pour {order.player}.")
    if order.round is not None and order.round < position.round:
        return Refusal("past_round", f"La ronde {order.round} est terminée : seul le MJ peut la corriger.")
    duel = position.duel_of(order.player, order.round)
    if duel is None:
        return None
    if duel.score and not isinstance(order, o.Confirm | o.Dispute):
        told = f"{listed(duel.players, 'contre')}, {score_text(duel.score)}"
        return Refusal("already_scored", f"Cette partie est déjà comptée ({told}) : seul le MJ peut la corriger.")
    if isinstance(order, o.ObjectiveRoll) and duel.die not in (None, order.die):
        return Refusal("already_rolled", f"Le dé des objectifs de cette partie est déjà lancé : il a donné {duel.die}.")
    return None


def counts_refusal(order: o.TableOrder, scenario: Scenario) -> Refusal | None:
    """Counts that no table can give."""
    match order:
        case o.Markers() if not counts.markers_fit(order.points):
            message = f"Les six pions ne peuvent pas donner {score_text(order.points)}."
        case o.Snots() if (total := sum(order.held) + sum(order.killed)) > counts.SNOTS:
            message = f"Cela fait {total} snots, tenus ou tués, alors qu'il y en a {counts.SNOTS} sur la table."
        case o.VictoryPoints() if sum(order.quarters) > counts.QUARTERS:
            message = f"Cela fait {sum(order.quarters)} quarts de table, alors qu'il y en a {counts.QUARTERS}."
        case o.Level() if (order.outcome == "draw") != (order.margin is None):
            message = "Une victoire est mineure, majeure ou par massacre, et un match nul n'a pas d'ampleur."
        case o.GameScore() if order.points not in possible_scores(scenario):
            scale = "" if scenario == "objectives" else f" : {listed(map(score_text, LEVELS.values()), 'ou')}"
            message = f"{score_text(order.points)} n'est pas un score possible dans ce scénario{scale}."
        case _:
            return None
    return Refusal("impossible_count", message)


def _no_game(position: Tournament, order: o.TableOrder, number: int) -> Refusal | None:
    if number < position.round or position.match_of(position.team_of(order.player)) is None:
        return Refusal("no_match", f"L'équipe {de(order.player)} ne joue pas la ronde {number}.")
    if isinstance(order, o.Forfeit):
        return None
    return Refusal(
        "wrong_stage",
        f"{order.player} n'a pas encore d'adversaire : les capitaines n'ont pas fini d'apparier les armées.",
    )


def _roll(duel: Duel, order: o.ObjectiveRoll | o.EndRoll) -> Refusal | None:
    if order.die is not None and not 1 <= order.die <= 6:
        return Refusal("impossible_count", f"Un dé à six faces ne donne pas {order.die}.")
    if isinstance(order, o.ObjectiveRoll):
        return None
    if not 0 <= order.turn - FIRST_LAST_TURN < len(ENDS_ON):
        return Refusal("wrong_turn", "Le dé de fin de partie se lance après le tour 5, puis après le tour 6.")
    if (last := last_turn(duel.end_rolls)) is not None:
        return Refusal("already_rolled", f"Les dés ont déjà fixé la fin de cette partie au tour {last}.")
    if order.turn < FIRST_LAST_TURN + len(duel.end_rolls):
        return Refusal("already_rolled", f"Le dé du tour {order.turn} est déjà lancé : il a donné {duel.end_rolls[0]}.")
    return None
