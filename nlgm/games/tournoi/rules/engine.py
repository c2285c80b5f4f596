"""One step: whatever has been said is played, each table moves at its own pace, and what is due follows."""

from collections.abc import Sequence

from nlgm.games.dice import Dice
from nlgm.games.tournoi import events as e
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Place, Tournament
from nlgm.games.tournoi.rules import draft, entries, rounds
from nlgm.games.tournoi.rules.legality import authority, possibility
from nlgm.games.tournoi.rules.ranking import unmarked
from nlgm.games.tournoi.rules.sheet import Dilemma, Sheet
from nlgm.games.tournoi.rules.tables import Said, play_game

Given = tuple[str, o.AnyOrder]


def play_step(before: Tournament, given: Sequence[Given], dice: Dice) -> Sheet:
    """`given` holds each order with its author, in posting order."""
    sheet = Sheet(before, dice)
    for author, order in given:
        if isinstance(order, o.Register) and _is_possible(sheet, author, order):
            entries.register(sheet, order, author)
    rest = [(author, order) for author, order in given if not isinstance(order, o.Register)]
    rest = [(author, order) for author, order in rest if _is_possible(sheet, author, order)]
    _play_games(sheet, rest)
    _override(sheet, rest)
    _play_drafts(sheet, rest)
    _book(sheet, rest)
    entries.apply_forfeits(sheet)
    _report_matches(sheet, before)
    _advance(sheet, before, given, rest)
    return sheet


def _is_possible(sheet: Sheet, author: str, order: o.AnyOrder) -> bool:
    if refusal := possibility(sheet.position, order):
        sheet.events.append(e.Failed(author, order, refusal))
    return refusal is None


def _play_games(sheet: Sheet, given: Sequence[Given]) -> None:
    position = sheet.position
    said: dict[Place, list[Said]] = {}
    for author, order in given:
        if isinstance(order, o.TableOrder) and not isinstance(order, o.Forfeit):
            by_mj = author == position.mj_name or authority(position, author, order) is not None
            if place := position.place_of(order.player, order.round):
                said.setdefault(place, []).append(Said(author, order, by_mj))
    for place in sorted(said):
        play_game(sheet, place, said[place])


def _override(sheet: Sheet, given: Sequence[Given]) -> None:
    rounds.impose(sheet, [order for _, order in given if isinstance(order, o.Pair)])


def _play_drafts(sheet: Sheet, given: Sequence[Given]) -> None:
    """A captain's latest choice stands. Lots are drawn only for one who has still made none."""
    position = sheet.position
    cards: dict[str, o.Card] = {
        order.team: order for author, order in given if isinstance(order, o.Card) and _is_possible(sheet, author, order)
    }
    late = {order.team for _, order in given if isinstance(order, o.DrawLots)}
    for index, match in enumerate(position.matches):
        stage, played = match.stage, match
        shown = stage == "pick" and not position.options.secret_picks
        for team in match.teams:
            card = cards.get(team)
            if by_lot := card is None and team in late and team in match.late:
                open_ = draft.playable(position, match, team)
                purpose = f"Choix tiré au sort pour {team}, ronde {position.round}"
                card = open_[sheet.dice.roll(purpose, len(open_), seen_by=[position.teams[team].captain])[0] - 1]
            if card:
                played = draft.with_card(played, card)
                sheet.events.append(e.Chose(card, by_lot, shown))
        if stage == "pick" and not played.late:
            played = played.changed(games=draft.line_up(position, played))
        if played.stage != stage:
            sheet.events.append(e.Revealed(played, stage))
        if played is not match:
            sheet.set_match(position.round, index, played)


def _book(sheet: Sheet, given: Sequence[Given]) -> None:
    for author, order in given:
        if isinstance(order, o.Forfeit) and _is_possible(sheet, author, order):
            entries.forfeit(sheet, order)
        elif isinstance(order, o.Grade):
            rounds.grade(sheet, order)
    for team in dict.fromkeys(order.team for _, order in given if isinstance(order, o.Withdraw)):
        entries.withdraw(sheet, team)


def _report_matches(sheet: Sheet, before: Tournament) -> None:
    """Tell the score of each match that has just ended, or that the MJ has corrected."""
    for number, (old, new) in enumerate(zip(before.rounds, sheet.position.rounds, strict=True), 1):
        scores = {match.teams: [duel.score for duel in match.games] for match in old.matches}
        for match in new.matches:
            if match.stage == "done" and scores.get(match.teams) != [duel.score for duel in match.games]:
                sheet.events.append(e.MatchOver(match, number))


def _advance(sheet: Sheet, before: Tournament, given: Sequence[Given], played: Sequence[Given]) -> None:
    position = sheet.position
    kinds = {type(order) for _, order in played}
    if o.Close in kinds:
        rounds.close(sheet)
    elif position.phase == "marks":
        _end(sheet, idle=not given and before.phase == "marks")
    elif position.round_is_over and len(position.active) > 1 and (o.Start in kinds or _is_due(position, given)):
        rounds.open_next_round(sheet, rematch_allowed=o.AllowRematch in kinds)
    elif o.Start in kinds:
        cause = (
            "La ronde en cours n'est pas terminée." if position.rounds else "Il faut au moins deux équipes inscrites."
        )
        sheet.fail(position.mj_name, o.Start(), "not_ready", cause)


def _is_due(position: Tournament, given: Sequence[Given]) -> bool:
    """Registration closes by itself with the last captain, unless the MJ is still entering teams."""
    entering = any(author == position.mj_name and isinstance(order, o.Register) for author, order in given)
    return bool(position.rounds) or not (position.unregistered or entering)


def _end(sheet: Sheet, *, idle: bool) -> None:
    """The last mark closes the event. A step in which nothing is said asks the MJ for those that are missing."""
    lacking = [(team,) for team in unmarked(sheet.position)]
    if lacking and idle:
        sheet.dilemmas.append(Dilemma("marks_missing", [o.Close()], teams=lacking))
    if idle or not lacking:
        rounds.close(sheet)
