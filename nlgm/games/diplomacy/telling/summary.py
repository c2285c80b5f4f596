"""The post that the MJ publishes after a step."""

from collections.abc import Iterator, Sequence

from nlgm.french import agree, count, listed, quoted
from nlgm.games.base import Outcome
from nlgm.games.diplomacy.events import Acted, Captured, Dislodged, Ended, Event, Left, Trapped, Voided, Voted, Waived
from nlgm.games.diplomacy.orders import Move
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.telling.narration import narrator_of, played_by
from nlgm.games.diplomacy.telling.refusals import SUGGESTION
from nlgm.games.diplomacy.telling.views import next_step, standings
from nlgm.games.diplomacy.telling.words import step_title
from nlgm.games.unplayed import PublicWords
from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Styled
from nlgm.resolver.verdicts import Reading

_PRIVATE = "un passage d'un message privé"
_ORDERS_HEADING = {"movement": "Ordres", "retreat": "Replis", "adjustment": "Renforts et retraits"}


def summary(outcome: Outcome[WarPosition, Event], reading: Reading) -> Document:
    return _Summary(outcome, reading).document()


class _Summary:
    def __init__(self, outcome: Outcome[WarPosition, Event], reading: Reading) -> None:
        self.before, self.after, self.events = outcome.before, outcome.after, outcome.events
        self.reading = reading
        self.public = PublicWords(reading)
        self.narrator = narrator_of(outcome)
        self.words, self.terms = self.narrator.words, self.narrator.terms
        self.own: dict[str, list[Event]] = {}
        self.later: dict[str, list[Event]] = {}
        for event in self.events:
            self._file(event)

    def _file(self, event: Event) -> None:
        """What answers this step's orders goes under its power, and what followed under a heading of its own.

        A unit that is trapped as it is dislodged has one line for both.
        """
        match event:
            case Acted() | Waived() | Voided() if self._phase(event) == self.before.phase:
                self.own.setdefault(event.power, []).append(event)
                return
            case Trapped() if self.before.phase == "movement":
                return
            case Acted() | Waived() | Dislodged() | Trapped():
                heading = "Renforts et retraits" if self._phase(event) == "adjustment" else "Délogements"
            case Captured():
                heading = "Centres"
            case Left():
                heading = "Départs"
            case _:
                heading = "Partie nulle" if isinstance(event, Voted) else ""
        self.later.setdefault(heading, []).append(event)

    def _phase(self, event: Event) -> str:
        if isinstance(event, Acted):
            return event.phase
        return {Waived: "adjustment", Voided: self.before.phase}.get(type(event), "retreat")

    def document(self) -> Document:
        blocks: list[Block] = list(self._lead())
        if by_power := list(self._by_power()):
            blocks += [Heading(_ORDERS_HEADING[self.before.phase]), *by_power]
        if self._was_counted():
            self.later.setdefault("Centres", [])
        for heading in ("Délogements", "Centres", "Départs", "Renforts et retraits", "Partie nulle"):
            if heading in self.later:
                lines = [self._aside(event) for event in self.later[heading]]
                blocks += [Heading(heading), Bullets(lines) if lines else Paragraph("Aucun centre ne change de mains.")]
        blocks += [Heading("Classement"), standings(self.after, self.before)]
        if not self.after.over:
            blocks += [Heading("La suite"), *next_step(self.after)]
        return Document(f"{step_title(self.before)} : résultats", blocks)

    def _was_counted(self) -> bool:
        second = self.before.seasons[1]
        return self.before.season == second and self.after.season != second and bool(self.before.all_centres)

    def _lead(self) -> Iterator[Block]:
        for event in self.events:
            if isinstance(event, Ended):
                yield Paragraph(Styled(self.narrator.sentence(event), "strong"))
        moves = [event.success for event in self.events if isinstance(event, Acted) and isinstance(event.order, Move)]
        beaten = sum(isinstance(event, Dislodged) for event in self.events)
        taken = len(self.later.get("Centres", ()))
        terms = self.terms
        figures = [
            (sum(moves), "mouvement réussi", "mouvements réussis"),
            (len(moves) - sum(moves), "mouvement manqué", "mouvements manqués"),
            (beaten, f"{terms.unit} délogé{terms.e}", f"{terms.units} délogé{terms.e}s"),
            (taken, "centre conquis", "centres conquis"),
        ]
        if told := [count(*figure) for figure in figures if figure[0]]:
            yield Paragraph(f"En bref : {listed(told)}.")

    def _by_power(self) -> Iterator[Block]:
        unplayed = self._unplayed_lines()
        for power in dict.fromkeys((*self.before.powers, *self.own, *unplayed)):
            if lines := [*self._orders(self.own.get(power, ())), *unplayed.get(power, ())]:
                yield Heading(power + played_by(self.before, power), 2)
                yield Bullets(lines)

    def _orders(self, events: Sequence[Event]) -> Iterator[Line]:
        """Units that had no order and were left alone share one line."""
        idle = []
        for event in sorted(events, key=lambda event: isinstance(event, Voided)):
            if not isinstance(event, Acted):
                yield self.narrator.sentence(event)
            elif event.default and event.result == "held":
                idle.append(self.words.unit(event.unit))
            else:
                yield self.narrator.deed(event)
        if idle:
            yield f"Sans ordre, {listed(idle)} {agree(len(idle), 'reste', 'restent')} sur place."

    def _aside(self, event: Event) -> Line:
        if isinstance(event, Acted):
            return [f"{event.power} : ", *self.narrator.deed(event)]
        return self.narrator.sentence(event)

    def _unplayed_lines(self) -> dict[str, list[Line]]:
        """Refused and doubtful lines. A private post is never quoted: its words may hold more than an order."""
        lines: dict[str, list[Line]] = {}
        seats = self.before.players
        for refused in self.reading.rejected:
            words = quoted(refused.understood.canonical, 200) if refused.understood else self.public.quote(refused)
            why = refused.message.partition(SUGGESTION)[0].strip() if words else ""
            line: Line = [Styled("Refusé", "bad"), f" : {words or _PRIVATE}. {why}".rstrip()]
            lines.setdefault(seats.get(refused.author, refused.author), []).append(line)
        for asked in self.reading.questions:
            line = [Styled("Non joué", "bad"), f", faute d'être clair : {self.public.quote(asked) or _PRIVATE}."]
            lines.setdefault(seats.get(asked.author, asked.author or "Auteur inconnu"), []).append(line)
        return lines
