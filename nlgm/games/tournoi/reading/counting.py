"""From the numbers that a post gives for each side of one game to the orders that they make."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.facts import Heard, Tally, Won
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.games.tournoi.rules import counts
from nlgm.games.tournoi.rules.scoring import OBJECTIVES, ending_of, margin_of, possible_scores
from nlgm.models import Order
from nlgm.posts import Span, hull, overlap
from nlgm.resolver.findings import Doubt, Finding, Proposal
from nlgm.resolver.verdicts import Note

Pair = tuple[int, int]
_FAMILIES = {
    **dict.fromkeys(("control", "marker", "central", "camp", "home"), "control"),
    **dict.fromkeys(("rout", "bravoure", "banner"), "rout"),
    **dict.fromkeys(
        ("massacre", "unit", "character", "general", "standard", "small", "expendable", "models"), "massacre"
    ),
    **dict.fromkeys(("pv", "quarter", "gap"), "pv"),
    "snot": "snot",
}
_A_BONUS = 100
"""In victory points: so great a number counts no unit."""
_BOTH = "il faut le compte des deux joueurs. Quel est-il ?"
_VICTIMS = {
    "unit": counts.Victim(),
    "character": counts.Victim("character"),
    "standard": counts.Victim("character"),
    "general": counts.Victim("general"),
    "expendable": counts.Victim("expendable"),
    "small": counts.Victim(models=counts.SMALL_UNIT_MODELS, core=True, cost=0),
}


class UnclearError(Exception):
    """Counts that do not make an order. The message is the French question."""

    def __init__(self, question: str, choices: Sequence[Order] = ()) -> None:
        super().__init__(question)
        self.choices = choices


def _subject(fact: Tally) -> tuple[str, bool, bool]:
    return fact.thing, fact.own, fact.thing == "snot" and fact.deed in ("killed", "lost")


class Counts:
    """The numbers of one game. `told` are its orders that came whole, and `shaky` the counts not understood."""

    def __init__(self, reader: Sides, player: str, number: int | None, shaky: Sequence[Span]) -> None:
        self.shaky = shaky
        self.reader = reader
        self.table = {"player": player, "round": number}
        self.scenario = reader.position.scenario(number)
        self.options = reader.position.options
        self.heard: list[Heard] = []
        self.told: list[Proposal] = []
        self.notes: list[Note] = []

    def counted(self) -> list[Finding]:
        groups: dict[str, list[tuple[Span, Tally]]] = {}
        for span, fact in self.heard:
            if isinstance(fact, Tally):
                groups.setdefault(self._family(fact), []).append((span, fact))
        return [finding for family, said in groups.items() if (finding := self._count(family, said))]

    def _family(self, fact: Tally) -> str:
        if fact.thing in ("general", "standard") and fact.deed not in ("killed", "lost"):
            return "rout"
        return _FAMILIES.get(fact.thing, "score")

    @property
    def outcome(self) -> str | None:
        levels = [each.order.outcome for each in self.told if isinstance(each.order, o.Level)]
        return next(iter([*(fact.outcome for _, fact in self.heard if isinstance(fact, Won)), *levels][::-1]), None)

    def _count(self, family: str, said: list[tuple[Span, Tally]]) -> Finding | None:
        span, self.notes = hull([span for span, _ in said]), []
        last = max(
            (i for i in range(1, len(said)) if self.reader.corrected(said[i - 1][0][1], said[i][0][1])), default=0
        )
        facts = [fact for _, fact in said[last:]]
        builders: dict[str, Callable[[list[Tally]], Order]] = {
            "control": self._markers,
            "rout": self._bravoure,
            "massacre": self._kills,
            "snot": self._snots,
            "pv": self._victory_points,
            "score": self._score,
        }
        try:
            if family != "score" and any(number % 1 for fact in facts for number in fact.numbers):
                raise UnclearError("ces nombres doivent être entiers. Quels sont-ils ?")
            halves = self._oriented(facts, family)
            if last and family in ("pv", "snot"):
                # A correction replaces the counts that it gives again, and no other.
                given = set(map(_subject, halves))
                first = self._oriented([fact for _, fact in said[:last]], family)
                halves += [fact for fact in first if _subject(fact) not in given]
            order = builders[family](halves)
        except UnclearError as unclear:
            if self._is_colour(family, facts):
                return None
            return Doubt(span, "unclear_count", f"{self.reader.quote(span)} : {unclear}", unclear.choices)
        if any(family in ("snot", "pv") or self._near(span, doubt) for doubt in self.shaky):
            return Doubt(span, "unclear_count", f"{self.reader.quote(span)} : ce compte est-il complet ?", [order])
        return Proposal(span, order, tuple(self.notes))

    def _near(self, one: Span, other: Span) -> bool:
        extents = self.reader.extents
        first = bisect_right(extents, max(one[0], other[0]), key=lambda sentence: sentence[1])
        return any(overlap(one, sentence) and overlap(other, sentence) for sentence in extents[first : first + 1])

    def _is_colour(self, family: str, facts: Sequence[Tally]) -> bool:
        """Half a count is only a tale when the outcome is given too, or when its objective is not played."""
        subjects = {o.subject(each.order) for each in self.told if isinstance(each.order, o.Claim)}
        unplayed = family in OBJECTIVES and self.scenario != "objectives"
        given = family in subjects or "game" in subjects or len(subjects) >= len(OBJECTIVES)
        confirmed = any(isinstance(each.order, o.Confirm | o.Dispute) for each in self.told)
        return (
            (unplayed or given or confirmed)
            and not (self.scenario == "battle_line" and any(fact.numbers[0] >= _A_BONUS for fact in facts))
            and len({fact.own for fact in facts}) == 1
            and all(len(f.numbers) == 1 for f in facts)
        )

    def _oriented(self, facts: list[Tally], family: str) -> list[Tally]:
        """Each pair as two counts. One with no side follows the pair before it, or else the winner."""
        split: list[Tally] = []
        first_is_own: bool | None = None
        endings = {o.subject(e.order): e.order.outcome for e in self.told if isinstance(e.order, o.Result)}
        outcome = endings.get(family) if family in OBJECTIVES else self.outcome
        for fact in facts:
            if len(fact.numbers) == 1:
                split.append(fact)
                continue
            one, two = fact.numbers
            by_winner = (one > two) == (outcome == "win") if outcome in ("win", "loss") else None
            if fact.ordered and not (fact.deed == "lost" and fact.thing in ("pv", "score")):
                own = fact.own
            elif first_is_own is not None and (first_is_own or one == two):
                own = first_is_own
            elif by_winner is not None and first_is_own in (None, by_winner):
                own = by_winner
            elif outcome == "draw" and family in ("score", "pv", "control"):
                own = True
            elif fact.sided and first_is_own is None:
                own = fact.own
            else:
                raise UnclearError("qui a fait quel nombre ? Ajoutez « pour moi » ou « pour lui ».")
            first_is_own = own if one != two else first_is_own
            halves = ((own, one), (not own, two))
            split += [fact.model_copy(update={"own": side, "numbers": (n,), "sided": True}) for side, n in halves]
        return split

    def _pair(self, facts: Sequence[Tally], *, absent: int | None = None) -> tuple[float, float]:
        found = []
        for own in (True, False):
            values = {fact.numbers[0] for fact in facts if fact.own == own} or (
                {absent} if absent is not None else set()
            )
            if len(values) != 1:
                raise UnclearError("deux comptes se contredisent. Lequel est le bon ?" if values else _BOTH)
            found.append(values.pop())
        return found[0], found[1]

    def _summed(self, facts: Sequence[Tally], total: Sequence[str], worth: Callable[[Tally], float]) -> Pair:
        """Each side's stated total, or else the sum of its items."""
        sums = []
        for own in (True, False):
            said = [fact for fact in facts if fact.own == own]
            totals = [fact.numbers[0] for fact in said if fact.thing in total]
            if not said or len(set(totals)) > 1:
                raise UnclearError(_BOTH)
            sums.append(min(o.LIMIT, int(totals[0] if totals else sum(map(worth, said)))))
        return sums[0], sums[1]

    def _markers(self, facts: list[Tally]) -> Order:
        def worth(fact: Tally) -> float:
            speaker = self.table["player"] == self.reader.context.author
            if fact.thing in ("camp", "home"):
                if fact.thing == "camp" and not fact.own and speaker:
                    return 0
                return counts.marker_points(0, enemy_camp=fact.thing == "camp" or not fact.own)
            return counts.marker_points(int(fact.numbers[0]), enemy_camp=False)

        if any(fact.thing == "marker" for fact in facts):
            self.notes.append(Note("markers", "Les pions sont comptés en points : celui du camp adverse en vaut 2."))
        return o.Markers.model_validate({**self.table, "points": self._summed(facts, ["control"], worth)})

    def _bravoure(self, facts: list[Tally]) -> Order:
        if any(fact.deed in ("killed", "lost") for fact in facts):
            raise UnclearError("quelle bravoure reste-t-il à chacun ?")

        def worth(fact: Tally) -> float:
            return counts.bravoure(0, general=True) if fact.thing == "general" else fact.numbers[0]

        points = self._summed(facts, ["rout", "bravoure"], worth)
        told = any(o.subject(each.order) == "rout" for each in self.told if isinstance(each.order, o.Result))
        if counts.rout_ending(points, self.options) is None and not told:
            choices = [
                o.Result.model_validate({**self.table, "objective": "rout", "outcome": e})
                for e in ("win", "loss", "draw")
            ]
            raise UnclearError("les deux armées sont en déroute. Laquelle a cédé la première ?", choices)
        return o.Bravoure.model_validate({**self.table, "points": points})

    def _kills(self, facts: list[Tally]) -> Order:
        def worth(fact: Tally) -> float:
            if fact.thing == "models":
                raise UnclearError("combien d'unités et de personnages cela fait-il, sans les petites unités ?")
            points = counts.kill_points(fact.victim or _VICTIMS[fact.thing], self.options)
            if not points:
                self.notes = [Note("worthless_unit", "Certaines de ces unités ne rapportent aucun point.")]
            return points * fact.numbers[0]

        facts = [fact.model_copy(update={"own": not fact.own}) if fact.deed == "lost" else fact for fact in facts]
        return o.Kills.model_validate({**self.table, "points": self._summed(facts, ["massacre"], worth)})

    def _snots(self, facts: list[Tally]) -> Order:
        killed = [fact for fact in facts if fact.deed in ("killed", "lost")]
        if any(
            fact.numbers[0] and not fact.sided and not all(f.own for f in facts[: facts.index(fact)]) for fact in killed
        ):
            raise UnclearError("qui a tué ces snots ?")
        held = self._pair([fact for fact in facts if fact not in killed])
        if (
            len({fact.own for fact in killed}) < 2 and any(fact.numbers[0] or fact.sided for fact in killed)
        ) or not killed:
            self.notes.append(Note("assumed_zero", "Les snots tués qui ne sont pas mentionnés comptent pour 0."))
        return o.Snots.model_validate({**self.table, "held": held, "killed": self._pair(killed, absent=0)})

    def _victory_points(self, facts: list[Tally]) -> Order:
        facts = [fact for fact in facts if fact.thing != "gap" or not any(each.thing == "pv" for each in facts)]
        if any(fact.thing == "gap" or (fact.deed == "lost" and self.outcome is None) for fact in facts):
            raise UnclearError("quels sont les points de victoire de chacun ?")
        points = self._pair([fact for fact in facts if fact.thing == "pv"])
        quarters = [fact for fact in facts if fact.thing == "quarter"]
        if len({fact.own for fact in quarters}) < 2:
            self.notes.append(Note("assumed_zero", "Les quarts de table qui ne sont pas mentionnés comptent pour 0."))
        return o.VictoryPoints.model_validate(
            {**self.table, "points": points, "quarters": self._pair(quarters, absent=0)}
        )

    def _score(self, facts: list[Tally]) -> Order:
        if any(fact.thing != "score" for fact in facts):
            raise UnclearError("quelle est l'issue de cet objectif ?")
        own, theirs = points = self._pair(facts)
        if self.scenario == "snots" and points not in possible_scores("snots") and not own % 1 + theirs % 1:
            level = {"outcome": ending_of(own - theirs), "margin": margin_of("snots", int(own - theirs))}
            choices = [
                o.Level.model_validate(self.table | level),
                o.Snots.model_validate({**self.table, "held": points, "killed": (0, 0)}),
            ]
            raise UnclearError("s'agit-il de points ou de snots ?", list(filter(self.reader.legal, choices)))
        return o.GameScore.model_validate({**self.table, "points": points})
