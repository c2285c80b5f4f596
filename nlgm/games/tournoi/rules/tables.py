"""One game in one step: its dice, its players' reports, and whether it now counts (T8, T28, TG16)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from nlgm.games.tournoi import events as e
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Place, Report, Score
from nlgm.games.tournoi.rules import reports
from nlgm.games.tournoi.rules.scoring import FIRST_LAST_TURN, last_turn
from nlgm.games.tournoi.rules.sheet import Dilemma, Sheet


@dataclass(frozen=True, slots=True)
class Said:
    """`by_mj` also marks an order that the MJ let through in a player's name."""

    author: str
    order: o.TableOrder
    by_mj: bool


def play_game(sheet: Sheet, place: Place, said: Sequence[Said]) -> None:
    """`said` is in posting order. The MJ has the last word, whenever it was posted."""
    game = _Game(sheet, place)
    game.rank_objectives([each for each in said if isinstance(each.order, o.ObjectiveRoll)])
    for each in said:
        if isinstance(each.order, o.EndRoll):
            game.roll_for_end(each.author, each.order)
    words = sorted((each for each in said if isinstance(each.order, o.Claim | o.Confirm | o.Dispute)), key=_is_ruling)
    for (author, _, is_claim), run in groupby(words, _run_key):
        game.hear(author, list(run), claims=is_claim)
    game.settle()


def _is_ruling(said: Said) -> bool:
    return said.by_mj


def _run_key(said: Said) -> tuple[str, str, bool]:
    return said.author, said.order.player, isinstance(said.order, o.Claim)


class _Game:
    def __init__(self, sheet: Sheet, place: Place) -> None:
        self.sheet = sheet
        self.place = place
        self.options = sheet.position.options
        self.duel = sheet.position.duel(place)
        self.reports = dict(self.duel.reports)
        self.spoken = self.ruled = self.disputed = False

    @property
    def title(self) -> str:
        return f"ronde {self.place.round}, {' contre '.join(self.duel.players)}"

    def rank_objectives(self, said: Sequence[Said]) -> None:
        """A die that the table rolled is worth more than a request for ours: the game was played with it."""
        rulings = [each for each in said if each.by_mj]
        rolls = [each.order for each in rulings[-1:] or said if isinstance(each.order, o.ObjectiveRoll)]
        told = {roll.die: roll for roll in rolls if roll.die is not None}
        if not rolls or (self.duel.die and not rulings):
            return
        if len(told) > 1:
            self.sheet.dilemmas.append(Dilemma("die_conflict", list(told.values()), self.duel))
            return
        die = next(iter(told), None) or self.sheet.dice.roll(f"Dé des objectifs, {self.title}")[0]
        self.duel = self.sheet.update_duel(self.place, die=die)
        self.sheet.events.append(e.ObjectivesRanked(self.duel, die, at_table=bool(told)))
        self.spoken = bool(self.reports)
        self.ruled = self.spoken and self.duel.score is not None

    def roll_for_end(self, author: str, order: o.EndRoll) -> None:
        rolled, index = self.duel.end_rolls, order.turn - FIRST_LAST_TURN
        if index < len(rolled):
            if order.die not in (None, rolled[index]):
                message = f"Le dé du tour {order.turn} est déjà lancé : il a donné {rolled[index]}."
                self.sheet.fail(author, order, "already_rolled", message)
        elif index > len(rolled) or last_turn(rolled):
            self.sheet.fail(
                author, order, "wrong_turn", "Ce dé ne se lance que si celui du tour 5 a prolongé la partie."
            )
        else:
            die = order.die or self.sheet.dice.roll(f"Dé de fin de partie, tour {order.turn}, {self.title}")[0]
            self.duel = self.sheet.update_duel(self.place, end_rolls=(*rolled, die))
            self.sheet.events.append(e.EndRolled(self.duel, at_table=order.die is not None))

    def hear(self, author: str, run: Sequence[Said], *, claims: bool) -> None:
        if claims:
            told = tuple(each.order for each in run if isinstance(each.order, o.Claim))
            self.sheet.events.append(e.Claimed(author, told))
            self._claim(told, by_mj=run[0].by_mj)
            return
        for each in run:
            if isinstance(each.order, o.Confirm):
                self._confirm(each, each.order)
            else:
                self._dispute(each)

    def _claim(self, claims: Sequence[o.Claim], *, by_mj: bool) -> None:
        player = claims[0].player
        standing = self.reports.get(player)
        theirs = self.reports.get(self.duel.opponent(player))
        if by_mj and theirs and not standing:
            standing = reports.mirrored(theirs)
        new = reports.combined(reports.report_of(claim, self.options) for claim in claims)
        self._file(player, reports.amended(standing, new, self.duel.die, self.options), by_mj=by_mj)

    def _file(self, player: str, report: Report, *, by_mj: bool) -> None:
        self.reports[player] = report
        if by_mj:
            self.reports[self.duel.opponent(player)] = reports.mirrored(report)
        self.spoken, self.disputed = True, False
        self.ruled |= by_mj

    def _confirm(self, said: Said, order: o.Confirm) -> None:
        player, opponent = order.player, self.duel.opponent(order.player)
        own, theirs = self.reports.get(player), self.reports.get(opponent)
        report = own if said.by_mj and own else reports.mirrored(theirs) if theirs else None
        score = self.duel.score or (report and self._score(report))
        if order.score and (report or score) and sorted(order.score) != sorted(score or ()):
            self.sheet.fail(said.author, order, "other_score", "Ce n'est pas le score qui a été annoncé.")
        elif self.duel.score:
            return
        elif report is None:
            self.sheet.fail(said.author, order, "nothing_to_confirm", f"{opponent} n'a annoncé aucun résultat.")
        else:
            self._file(player, reports.amended(own, report, self.duel.die, self.options), by_mj=said.by_mj)

    def _dispute(self, said: Said) -> None:
        """Against a game that counts, only the MJ's word has any effect: it reopens the game."""
        opponent = self.duel.opponent(said.order.player)
        if self.duel.score and not (said.by_mj and self.place.round == self.sheet.position.round):
            message = "Cette partie est déjà comptée : son score reste, sauf si le MJ en donne un autre."
            self.sheet.fail(said.author, said.order, "already_scored", message)
        elif said.by_mj or opponent in self.reports:
            self.reports = {} if said.by_mj else {p: r for p, r in self.reports.items() if p != opponent}
            self.duel = self.sheet.update_duel(self.place, score=None)
            self.spoken = self.disputed = True
        else:
            self.sheet.fail(said.author, said.order, "nothing_to_confirm", f"{opponent} n'a annoncé aucun résultat.")

    def _score(self, report: Report) -> Score | None:
        return reports.score_of(report, self.duel.die, self.options)

    def settle(self) -> None:
        if not self.spoken:
            return
        home, away = (self.reports.get(player) for player in self.duel.players)
        clash = reports.in_conflict(self.duel.changed(reports=self.reports), self.options)
        score = self._score(home) if home and away and self._score(away) and not clash else None
        if self.duel.score and not score:
            message = "Cette correction ne suffit pas à donner un score : il faut le résultat complet de la partie."
            self.sheet.fail(self.sheet.position.mj_name, o.Confirm(player=self.duel.players[0]), "incomplete", message)
            return
        self.duel = self.sheet.update_duel(self.place, reports=self.reports, score=score)
        if score:
            self.sheet.events.append(e.Scored(self.duel, self.place.round, "mj" if self.ruled else "agreed"))
        elif clash:
            choices = [o.Confirm(player=player) for player in self.duel.players]
            self.sheet.dilemmas.append(Dilemma("result_conflict", choices, self.duel))
            self.sheet.events.append(e.Pending(self.duel, "conflict"))
        else:
            self.sheet.events.append(self._pending())

    def _pending(self) -> e.Pending:
        filed = list(self.reports.values())
        if self.disputed:
            return e.Pending(self.duel, "disputed")
        if any(map(self._score, filed)):
            return e.Pending(self.duel, "unconfirmed")
        if self.duel.die is None and any(not reports.missing(report, None, self.options) for report in filed):
            return e.Pending(self.duel, "no_die")
        return e.Pending(self.duel, "incomplete")
