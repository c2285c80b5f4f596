"""Events in French: the public summary, the results that each audience may know, and the MJ's questions."""

from collections.abc import Iterator, Sequence

from nlgm.french import agree, capitalised, count, de, listed, number, quoted
from nlgm.games.base import Audience, Outcome
from nlgm.games.tournoi import events as e
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.rules.ranking import match_points
from nlgm.games.tournoi.rules.reports import report_of, totals
from nlgm.games.tournoi.rules.scoring import FIRST_LAST_TURN, last_turn
from nlgm.games.tournoi.rules.sheet import Dilemma
from nlgm.games.tournoi.telling import views
from nlgm.games.tournoi.telling.canonical import canonical, claim_text, roster_text
from nlgm.games.tournoi.telling.prompts import title, waiting_line
from nlgm.games.tournoi.telling.words import MARKS, card, cards, score_text, the_team
from nlgm.models import Json
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph
from nlgm.resolver.verdicts import Choice, Question, Reading

Played = Outcome[Tournament, e.Event]

SHEET = "Feuille de l'arbitre"
"""Heads every summary, which is so known again when the MJ posts it."""
_KINDS: dict[type[e.Event], tuple[str, str]] = {
    e.Registered: ("registered", "Équipes inscrites"),
    e.Chose: ("chose", "Appariement des armées"),
    e.Revealed: ("revealed", "Appariement des armées"),
    e.Forfeited: ("forfeit", "Forfaits"),
    e.Withdrew: ("withdrew", "Forfaits"),
    e.ObjectivesRanked: ("objectives", "Parties"),
    e.EndRolled: ("end_roll", "Parties"),
    e.Claimed: ("claimed", "Parties"),
    e.Pending: ("pending", "Parties"),
    e.Scored: ("scored", "Parties"),
    e.MatchOver: ("match_over", "Rencontres terminées"),
    e.Imposed: ("imposed", "Décisions du MJ"),
    e.Graded: ("graded", "Décisions du MJ"),
    e.Failed: ("failed", "Sans effet"),
    e.Paired: ("paired", ""),
    e.Closed: ("closed", ""),
}
_CHOSEN = {"first_army": "sa première armée", "offer": "les deux armées qu'elle propose", "pick": "son adversaire"}
_COUNTED = {"agreed": "résultat confirmé", "mj": "décision du MJ", "forfeit": "par forfait"}
_WON = {"win": "gagné", "draw": "nul", "loss": "perdu"}


def results(outcome: Played, audience: Audience) -> list[Json]:
    found = []
    for event in outcome.events:
        line: Json = {"type": _KINDS[type(event)][0], "message": tell(outcome, event, audience)}
        if isinstance(event, e.Failed):
            line["reason"] = event.refusal.code
        if isinstance(event, e.Pending | e.Scored):
            line |= {"reason": event.reason, "players": list(event.duel.players)}
        if isinstance(event, e.Scored):
            line["score"] = list(event.duel.score or ())
        found.append(line)
    return found


def summary(outcome: Played, reading: Reading) -> Document:
    after = outcome.after
    sections: dict[str, list[str]] = {heading: [] for _, heading in _KINDS.values() if heading}
    turned = {team for event in outcome.events if isinstance(event, e.Revealed) for team in event.match.teams}
    for event in outcome.events:
        if isinstance(event, e.Chose) and event.card.team in turned and not event.by_lot:
            continue
        if heading := _KINDS[type(event)][1]:
            sections[heading].append(tell(outcome, event, Audience()))
    sections["Sans effet"] += _left_out(reading)
    blocks: list[Block] = [b for name, lines in sections.items() if lines for b in (Heading(name), Bullets(lines))]
    paired = [event for event in outcome.events if isinstance(event, e.Paired)]
    closed = [event for event in outcome.events if isinstance(event, e.Closed)]
    if closed or any(isinstance(event, e.MatchOver) for event in outcome.events):
        blocks += [Heading(views.standings_title(after, paired=bool(paired))), views.standings_table(after)]
    blocks += [Paragraph(tell(outcome, event, Audience())) for event in closed]
    for event in paired[-1:]:
        blocks += [Heading(views.round_title(after) + (", appariements modifiés" if event.again else ""))]
        blocks += views.pairings(after)
    if not blocks:
        blocks.append(Paragraph("Rien de nouveau."))
    if not after.closed:
        blocks.append(Paragraph(waiting_line(after)))
    return Document(f"{SHEET} — {title(outcome.before)}", blocks)


def private_report(outcome: Played, player: str) -> Document | None:
    """A captain's receipt for a choice that is still face down."""
    lines = [
        tell(outcome, event, Audience(player))
        for event in outcome.events
        if isinstance(event, e.Chose) and outcome.before.teams[event.card.team].captain == player
    ]
    return Document(f"Rapport {de(player)}", [Bullets(lines)]) if lines else None


def _left_out(reading: Reading) -> Iterator[str]:
    """Who said something that was not played, but never what: it may have been a secret choice."""
    for lines, what in ((reading.questions, "était douteux et n'a pas été joué"), (reading.rejected, "a été refusé")):
        for author in dict.fromkeys(line.author for line in lines):
            yield f"Un passage {de(author) if author else 'sans auteur'} {what}."


def tell(outcome: Played, event: e.Event, audience: Audience) -> str:
    position = outcome.after
    match event:
        case e.Registered(order=order):
            return f"{capitalised(the_team(order.team))} est inscrite : {roster_text(order)}."
        case e.Withdrew():
            return f"{capitalised(the_team(event.team))} quitte le tournoi."
        case e.Forfeited():
            return f"{event.player} déclare forfait pour la ronde {event.round}."
        case e.Chose():
            return _chose(position, event, audience)
        case e.Revealed():
            return _revealed(position, event)
        case e.Failed():
            return _failed(position, event, audience)
        case e.ObjectivesRanked() | e.EndRolled() | e.Claimed() | e.Pending() | e.Scored():
            return _at_table(outcome, event)
    return _of_the_field(position, event)


def _chose(position: Tournament, event: e.Chose, audience: Audience) -> str:
    team = event.card.team
    told = f"{capitalised(the_team(team))} a choisi {_CHOSEN[event.card.type]}"
    if event.by_lot:
        told = f"Faute de réponse du capitaine, le sort a choisi pour {the_team(team)}"
    if event.shown or audience.mj or audience.player == position.teams[team].captain:
        return f"{told} : {cards(position, o.cards(event.card))}."
    return f"{told}, face cachée."


def _revealed(position: Tournament, event: e.Revealed) -> str:
    match = event.match
    if event.stage == "pick":
        games = " ; ".join(cards(position, duel.players, "contre") for duel in match.games)
        return f"{listed(match.teams, 'contre')}, les quatre parties : {games}."
    sides = []
    for team in match.teams:
        own, theirs = match.chosen(team), match.chosen(match.opponent(team))
        if event.stage == "first_army":
            sides.append(f"{the_team(team)} pose {card(position, own.first_army or '')}")
        else:
            against = card(position, theirs.first_army or "")
            sides.append(f"contre {against}, {the_team(team)} propose {cards(position, own.offer or ())}")
    return f"Cartes révélées : {' ; '.join(sides)}."


def _failed(position: Tournament, event: e.Failed, audience: Audience) -> str:
    if isinstance(event.order, o.Card) and not (audience.mj or audience.player == event.author):
        return f"Un choix d'armée {de(event.author)} n'a pas pu être joué."
    return f"{event.author}, {quoted(canonical(position, event.order), 200)} : {event.refusal.message}"


def _at_table(outcome: Played, event: e.ObjectivesRanked | e.EndRolled | e.Claimed | e.Pending | e.Scored) -> str:
    position = outcome.after
    if isinstance(event, e.Claimed):
        return f"Selon {event.author} : {' ; '.join(_claim(position, claim) for claim in event.claims)}."
    duel = event.duel
    game = listed(duel.players, "contre")
    if isinstance(event, e.Scored):
        past = f"Ronde {event.round}, " if event.round < outcome.before.round else ""
        return f"{past}{game} : {score_text(duel.score or (0, 0))} ({_COUNTED[event.reason]})."
    if isinstance(event, e.Pending):
        disputed = "résultat contesté, à annoncer de nouveau"
        return f"{game} : {disputed if event.reason == 'disputed' else views.state_of(position, duel)}."
    source = "lancé à la table" if event.at_table else "lancé par l'arbitre"
    if isinstance(event, e.ObjectivesRanked):
        return (
            f"{game} : {event.die} au dé des objectifs, {source}. {views.objectives_text(event.die, position.options)}."
        )
    turn, last = FIRST_LAST_TURN + len(duel.end_rolls) - 1, last_turn(duel.end_rolls)
    sequel = "La partie s'arrête" if last == turn else f"On joue le tour {turn + 1}{', le dernier' if last else ''}"
    return f"{game} : {duel.end_rolls[-1]} au dé de fin de partie du tour {turn}, {source}. {sequel}."


def _claim(position: Tournament, claim: o.Claim) -> str:
    """The claim, with what its counts come to."""
    told = claim_text(position, claim)
    if isinstance(claim, o.Snots | o.VictoryPoints):
        own, theirs = totals(claim)
        return f"{told} (soit {score_text((own, theirs))}, écart de {number(abs(own - theirs))})"
    if isinstance(claim, o.Markers | o.Bravoure | o.Kills):
        report = report_of(claim, position.options)
        return f"{told} (objectif {_WON[report.control or report.rout or report.massacre or 'draw']})"
    return told


def _of_the_field(position: Tournament, event: e.MatchOver | e.Imposed | e.Paired | e.Graded | e.Closed) -> str:
    match event:
        case e.MatchOver(match=played):
            points = score_text(match_points(played, position.options))
            return f"Ronde {event.round}, {listed(played.teams, 'contre')} : {points} en points de bataille."
        case e.Imposed(fixture=fixture):
            return canonical(position, o.Pair(**dict(fixture))) + "."
        case e.Paired():
            bye = [f"{the_team(event.round.bye)} est exempte"] if event.round.bye else []
            matches = [listed(match.teams, "contre") for match in event.round.matches]
            return f"Ronde {event.number} : {' ; '.join(matches + bye)}."
        case e.Graded(order=order):
            left = position.teams.get(order.team) if isinstance(order, o.Penalty) else None
            tail = f" ({MARKS['conduct'].lower()} : {number(left.conduct)})" if left else ""
            return f"{canonical(position, order)}{tail}."
    lacking = f" Les notes manquantes comptent pour 0 ({listed(event.unmarked)})." if event.unmarked else ""
    return f"Le tournoi est terminé. {views.winners_text(position)}{lacking}"


def question(position: Tournament, dilemma: Dilemma) -> Question:
    choices = tuple(Choice(order, canonical(position, order)) for order in dilemma.choices)
    return Question(None, position.mj_name, (0, 0), dilemma.code, _asked(position, dilemma), choices)


def _asked(position: Tournament, dilemma: Dilemma) -> str:
    if duel := dilemma.duel:
        game = listed(duel.players, "contre")
        if dilemma.code == "die_conflict":
            faces = listed(str(order.die) for order in dilemma.choices if isinstance(order, o.ObjectiveRoll))
            return f"{game} : deux dés des objectifs sont annoncés, {faces}. Lequel compte ? À défaut, aucun."
        return f"{game} : {views.state_of(position, duel)}. Lequel compte ? À défaut, la partie reste en attente."
    if dilemma.code == "marks_missing":
        teams = [str(team) for (team,) in dilemma.teams]
        return (
            f"Il manque des notes de composition ou de peinture pour {count(len(teams), 'équipe')} "
            f"({views.some(teams)}). Donnez-les, ou terminez le tournoi : elles compteront pour 0."
        )
    return (
        f"La ronde suivante ne peut pas être appariée sans {_repeats(dilemma.teams)}. Autorisez-vous les revanches ? "
        "Vous pouvez aussi imposer les rencontres. À défaut, cet appariement est retenu."
    )


def _repeats(pairs: Sequence[tuple[str | None, ...]]) -> str:
    matches = [listed(filter(None, pair), "contre") for pair in pairs if None not in pair]
    byes = [f"nouvelle exemption ({listed(filter(None, pair))})" for pair in pairs if None in pair]
    rematches = [f"{agree(len(matches), 'revanche')} ({' ; '.join(matches)})"] if matches else []
    return listed(rematches + byes, "ni")
